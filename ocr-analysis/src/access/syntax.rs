//! Small questions about the shape of calls and values.

use ocr_uast::{Kind, Node, Role};

/// A value without the `await`, `?`, cast or borrow around it.
pub fn bare(node: Node<'_>) -> Node<'_> {
    let inner = |it: &Node<'_>| match it.kind() {
        Kind::Await | Kind::Propagate | Kind::Cast => true,
        Kind::Unary => matches!(it.text(), "&" | "*"),
        _ => false,
    };
    std::iter::successors(Some(node), |it| it.child(Role::Value).filter(|_| inner(it)))
        .last()
        .unwrap_or(node)
}

/// The last name of what a node is, or calls.
pub fn name_of(node: Node<'_>) -> &str {
    let named = std::iter::successors(Some(node), |it| {
        it.callee().or_else(|| it.child(Role::Object).filter(|_| it.kind() == Kind::Index))
    });
    let named = named.last().unwrap_or(node);
    match named.kind() {
        Kind::TypeRef => named.text().rsplit('.').next().unwrap_or_default(),
        Kind::VariableRef | Kind::Member | Kind::Function | Kind::TypeDecl | Kind::Bind => {
            named.text()
        }
        _ => "",
    }
}

/// By position and by name.
pub fn arguments(call: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    call.children_in(Role::Argument)
}

/// The value of a named argument or an entry, or else the node itself.
pub fn value_of(entry: Node<'_>) -> Node<'_> {
    entry
        .child(Role::Value)
        .filter(|_| matches!(entry.kind(), Kind::Arg | Kind::Pair))
        .unwrap_or(entry)
}

/// The named arguments of a call, and the entries of the options objects that it is given.
pub fn options(call: Node<'_>) -> impl Iterator<Item = (&str, Node<'_>)> {
    let entries = call.children().flat_map(|it| {
        std::iter::once(it).chain(it.children().filter(move |_| it.kind() == Kind::Collection))
    });
    entries.filter_map(|it| Some((it.entry_name()?, it.child(Role::Value)?)))
}

/// The call that is made on the result of `call`, or on a value.
pub(super) fn next_link(value: Node<'_>) -> Option<Node<'_>> {
    let member =
        value.parent().filter(|it| value.role() == Role::Object && it.role() == Role::Callee)?;
    member.parent()
}

/// The calls after `value` in its chain, in order.
pub fn later_links(value: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    std::iter::successors(next_link(value), |it| next_link(*it))
}

/// `call` and the calls before it in its chain, last first.
pub fn links(call: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    std::iter::successors(Some(call), |it| it.receiver().map(bare))
        .take_while(|it| it.kind().is_call())
}

/// The names and texts in some code.
pub(super) fn spellings(code: Node<'_>) -> impl Iterator<Item = &str> {
    let is_spelled = |it: &Node<'_>| {
        use Kind::{Member, NumberLiteral, StringLiteral, TypeRef, VariableRef};
        matches!(it.kind(), VariableRef | Member | TypeRef | StringLiteral | NumberLiteral)
    };
    code.subtree().filter(is_spelled).map(Node::text)
}

pub(super) fn parameters(function: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    function.children_in(Role::Parameter)
}

/// Its decorators, attributes and tags.
pub fn annotations(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    declaration.children_in(Role::Annotation)
}

/// A declaration's line is that of its name.
pub fn line_of(node: Node<'_>) -> u32 {
    let is_named = matches!(node.kind(), Kind::Function | Kind::TypeDecl);
    node.tree().lines().line(if is_named { node.text_span() } else { node.span() }.start)
}
