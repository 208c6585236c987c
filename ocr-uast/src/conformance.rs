//! Checks that every adapter should pass. Call them from the adapter's tests; they panic on failure.

use crate::lower::{Grammar, ParseLimits};
use crate::{Adapter, Kind, Node, Role, Tree};

/// A small program that every language can express, and that must lower to one shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
#[non_exhaustive]
pub enum Program {
    /// `db.query("a\n", id, 1, true)`
    MethodCall,
    /// `if ready && !done { start() } else if late { warn() } else { stop() }`
    Branch,
    /// `while count < 3 { count += 1; break }`
    While,
    /// `for item in items { use_item(item); continue }`
    ForEach,
    /// `rows[key] = user.name`. Where objects have no public fields, `user.name` may be a call.
    Assignment,
    /// `return (a + b) * c == d`
    Return,
    /// A function `add` with parameters `a` and `b`, whose body is `return a + b`.
    Function,
}

impl Program {
    fn fits(self, shape: &str) -> bool {
        const WITH_GETTER: &str = r#"Assign"="(target:Index(object:rows elements:key) value:FunctionCall(function:Member"name"(object:user)))"#;
        shape == self.shape() || self == Program::Assignment && shape == WITH_GETTER
    }

    fn shape(self) -> &'static str {
        match self {
            Program::MethodCall => {
                r#"FunctionCall(function:Member"query"(object:db) arguments:"a\n" arguments:id arguments:1 arguments:true)"#
            }
            Program::Branch => {
                r#"If(condition:Binary"&&"(left:ready right:Unary"!"(value:done)) then:Block(items:FunctionCall(function:start)) else:If(condition:late then:Block(items:FunctionCall(function:warn)) else:Block(items:FunctionCall(function:stop))))"#
            }
            Program::While => {
                r#"Loop(condition:Binary"<"(left:count right:3) body:Block(items:Assign"+="(target:count value:1) items:Break))"#
            }
            Program::ForEach => {
                r#"ForEach(pattern:Bind"item" iterable:items body:Block(items:FunctionCall(function:use_item arguments:item) items:Continue))"#
            }
            Program::Assignment => {
                r#"Assign"="(target:Index(object:rows elements:key) value:Member"name"(object:user))"#
            }
            Program::Return => {
                r#"Return(value:Binary"=="(left:Binary"*"(left:Binary"+"(left:a right:b) right:c) right:d))"#
            }
            Program::Function => {
                r#"Function"add"(parameters:Param(pattern:Bind"a") parameters:Param(pattern:Bind"b") body:Block(items:Return(value:Binary"+"(left:a right:b))))"#
            }
        }
    }
}

/// Checks that `adapter` lowers its spelling of each [`Program`] to the shared shape.
///
/// `spell` gives a whole file that holds the program. Declared types are not compared. A program
/// that it gives `None` for is left out, so that programs added later break no adapter's tests.
pub fn check_programs(
    adapter: &dyn Adapter,
    path: &str,
    spell: impl Fn(Program) -> Option<String>,
) {
    for &program in <Program as strum::VariantArray>::VARIANTS {
        let Some(source) = spell(program) else { continue };
        let tree = lower_clean(adapter, path, &source);
        assert!(
            tree.nodes().any(|node| program.fits(&shape(node))),
            "{program:?} should hold\n{}\nbut lowers to\n{}",
            program.shape(),
            shape(tree.root()),
        );
    }
}

/// Checks that every named kind of the grammar has a row, and that the table's regexes compile.
pub fn check_grammar(grammar: &Grammar) {
    assert_eq!(grammar.unmapped_kinds(), [""; 0], "these kinds have no row");
    assert_eq!(grammar.regex_errors(), []);
}

/// Checks that valid `source` lowers to a tree whose debug form holds `expected`.
pub fn check_lowering(adapter: &dyn Adapter, path: &str, source: &str, expected: &str) {
    let printed = format!("{:?}", lower_clean(adapter, path, source).root());
    assert!(
        printed.contains(expected),
        "{source}\nshould hold\n{expected}\nbut lowers to\n{printed}"
    );
}

/// Checks what holds even for damaged source: every span lies on characters, inside its parent's.
pub fn check_spans(tree: &Tree) {
    for node in tree.nodes() {
        assert!(tree.source().get(node.span().range()).is_some(), "{node:?} is not on characters");
        let parent = node.parent().unwrap_or(node);
        assert!(parent.span().contains(node.span()), "{node:?} is not inside its parent");
    }
}

/// The nodes that were given no role that their parent takes. Valid source should have none.
pub fn misplaced_nodes(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    tree.nodes().filter(|node| {
        node.role() == Role::Child
            && node.parent().is_some_and(|it| !matches!(it.kind(), Kind::Opaque | Kind::Error))
    })
}

fn lower_clean(adapter: &dyn Adapter, path: &str, source: &str) -> Tree {
    let tree = match adapter.lower(path, source.into(), &ParseLimits::default()) {
        Ok(tree) => tree,
        Err(error) => panic!("cannot lower {source}: {error}"),
    };
    assert_eq!(tree.syntax_error(), None, "{source}\nlowers to\n{:?}", tree.root());
    assert_eq!(misplaced_nodes(&tree).next(), None, "{source}\nlowers to\n{:?}", tree.root());
    check_spans(&tree);
    tree
}

fn shape(node: Node<'_>) -> String {
    let text = node.text();
    let head = match node.kind() {
        Kind::VariableRef | Kind::NumberLiteral | Kind::BooleanLiteral => text.to_owned(),
        Kind::StringLiteral => format!("{text:?}"),
        kind if text.is_empty() => kind.name().to_owned(),
        kind => format!("{}{text:?}", kind.name()),
    };
    let children: Vec<String> = node
        .children()
        .filter(|child| !matches!(child.role(), Role::Type | Role::Result))
        .map(|child| format!("{}:{}", child.role().field(), shape(child)))
        .collect();
    if children.is_empty() { head } else { format!("{head}({})", children.join(" ")) }
}
