//! Tests of keys that can lead from an object to its prototype.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("is_written_through", &[], |query| is_written_through(query, query.node)),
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
    // In `a = a[key] || {}`, it is still what the variable gets.
    let is_choice = |it: &Node<'a>| {
        it.kind() == Kind::If || it.kind() == Kind::Binary && matches!(it.text(), "||" | "??")
    };
    let value = entry.ancestors().take_while(is_choice).last().unwrap_or(entry);
    let holder = match (value.role(), value.parent()) {
        (Role::Value, Some(statement)) if entry.role() != Role::Condition => {
            statement.child(Role::Target).or(statement.child(Role::Pattern))
        }
        (Role::Argument, Some(call)) => own_parameter(query, call, value),
        _ => None,
    };
    is_written(entry)
        || holder.is_some_and(|it| query.semantics.uses(it).into_iter().any(is_written))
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
