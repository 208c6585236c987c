//! Tests of keys that can lead from an object to its prototype.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};
use rustc_hash::FxHashSet;

/// From a function to its test of a key, and from that to the list of refused keys.
const MAX_HOPS: usize = 2;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("is_written_through", &[], |query| is_written_through(query, query.node)),
    ConstraintFn::new("is_walked_through", &[], |query| {
        let is_same =
            |it: Node<'_>| query.node.child(Role::Object).map(Node::text) == Some(it.text());
        is_written_through(query, query.node) && holder(query, query.node).is_some_and(is_same)
    }),
    ConstraintFn::new("minds_prototype", &[], minds_prototype),
    ConstraintFn::new("file_writes_through_keys", &[], |query| {
        let answer = || query.node.tree().nodes().any(|it| is_written_through(query, it));
        query.semantics.once_for_file(query.node, "writes through keys", &answer)
    }),
];

/// Whether `entry` is `object[key]`, and what it gives is then written to under another computed key.
fn is_written_through<'a>(query: &Query<'_, 'a>, entry: Node<'a>) -> bool {
    if !has_computed_key(entry) || entry.role() == Role::Target {
        return false;
    }
    let is_written = |object: Node<'a>| {
        object.role() == Role::Object
            && object.parent().is_some_and(|it| has_computed_key(it) && it.role() == Role::Target)
    };
    is_written(entry)
        || holder(query, entry)
            .is_some_and(|it| query.semantics.uses(it).into_iter().any(is_written))
}

/// The variable or the parameter that gets what `entry` gives.
fn holder<'a>(query: &Query<'_, 'a>, entry: Node<'a>) -> Option<Node<'a>> {
    // In `a = a[key] || {}`, it is still what the variable gets.
    let is_choice = |it: &Node<'a>| {
        it.kind() == Kind::If || it.kind() == Kind::Binary && matches!(it.text(), "||" | "??")
    };
    let value = entry.ancestors().take_while(is_choice).last().unwrap_or(entry);
    match (value.role(), value.parent()) {
        (Role::Value, Some(statement)) if entry.role() != Role::Condition => {
            statement.child(Role::Target).or(statement.child(Role::Pattern))
        }
        (Role::Argument, Some(call)) => own_parameter(query, call, value),
        _ => None,
    }
}

/// Whether `__proto__` is spelt in the node's function, in a caller beside it, or in what they use.
fn minds_prototype(query: &Query<'_, '_>) -> bool {
    let spells = |it: Node<'_>| it.source().contains("__proto__");
    let root = query.node.tree().root();
    let Some(function) = query.node.enclosing(Kind::Function) else { return spells(root) };
    // `__proto__` is inherited, so a test for an own property of the object keeps it out.
    let object = query.node.child(Role::Object).map(Node::source);
    let tests_owner = |call: Node<'_>| {
        let owner = match call.callee().map(Node::text) {
            Some("hasOwnProperty") => call.receiver(),
            Some("hasOwn" | "call") if call.source().contains("hasOwn") => {
                call.child(Role::Argument)
            }
            _ => None,
        };
        owner.is_some() && owner.map(Node::source) == object
    };
    if function.own_code().any(tests_owner) {
        return true;
    }
    let calls = query.semantics.callers(function).into_iter().filter(|it| it.tree().root() == root);
    let mut near = Vec::from_iter(calls.filter_map(|it| it.enclosing(Kind::Function)));
    near.push(function);
    for _ in 0..MAX_HOPS {
        let names = near.iter().flat_map(|it| it.subtree());
        let names = names.filter(|it| matches!(it.kind(), Kind::VariableRef | Kind::Member));
        let declared = names.filter_map(|it| query.semantics.declaration(it));
        let code = declared.map(|it| if it.kind() == Kind::Function { it } else { it.statement() });
        let fresh =
            FxHashSet::from_iter(code.filter(|it| !near.iter().any(|known| known.contains(*it))));
        near.extend(fresh);
    }
    near.into_iter().any(spells)
}

fn has_computed_key(node: Node<'_>) -> bool {
    node.kind() == Kind::Index
        && node.child(Role::Element).is_some_and(|it| {
            !it.kind().is_literal() && !matches!(it.kind(), Kind::Binary | Kind::Template)
        })
}

/// The parameter that gets `argument`, where a function calls itself.
fn own_parameter<'a>(
    query: &Query<'_, 'a>,
    call: Node<'a>,
    argument: Node<'a>,
) -> Option<Node<'a>> {
    let function = query.semantics.target(call).filter(|it| it.contains(call))?;
    let position = call.positional_arguments().position(|it| it == argument)?;
    function.children_in(Role::Parameter).nth(position)?.child(Role::Pattern)
}
