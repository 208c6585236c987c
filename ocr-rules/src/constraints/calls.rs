//! Tests of a call's arguments and result.

use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Query, Role};

use crate::code::snake_case;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("has_argument", &[Parameter::Text], |query| {
        query.texts().any(|it| has_argument(query, it))
    })
    .variadic(),
    ConstraintFn::new("has_parameterized_args", &[], has_parameterized_args),
    ConstraintFn::new("is_discarded", &[], is_discarded),
    ConstraintFn::new("is_external", &[], |query| query.semantics.target(query.node).is_none()),
    ConstraintFn::new("receiver_is", &[Parameter::Concept], |query| {
        let maker = query.node.receiver().map(|it| query.semantics.origin(it));
        maker.is_some_and(|it| query.texts().any(|concept| query.semantics.is_concept(it, concept)))
    }),
    // An adapter whose calls share their default values has its own version.
    ConstraintFn::new("is_mutated_default", &[], |_| false),
    ConstraintFn::new("is_pasted_into_sql", &[], |query| {
        query.semantics.pasted_into_sql(query.node).is_some()
    }),
    ConstraintFn::new("is_pasted_into_page", &[], |query| {
        query.semantics.pasted_into_page(query.node).is_some()
    }),
];

/// Languages without named arguments show the name in other ways, and a spread may hold any.
fn has_argument(query: &Query<'_, '_>, name: &str) -> bool {
    let wanted = snake_case(name);
    let is_wanted = |name: &str| snake_case(name) == wanted;
    let is_or_hides =
        |it: Node<'_>| it.kind() == Kind::Spread || it.entry_name().is_some_and(is_wanted);
    let is_given = query.node.children_in(Role::Argument).any(|argument| {
        is_or_hides(argument)
            || matches!(argument.kind(), Kind::VariableRef | Kind::Member)
                && is_wanted(argument.text())
            || query.semantics.origin(argument).children().any(is_or_hides)
    });
    let parameters = query
        .semantics
        .declaration(query.node)
        .into_iter()
        .flat_map(|it| it.children_in(Role::Parameter));
    let mut filled = parameters.take(query.node.positional_arguments().count());
    is_given || filled.any(|it| it.child(Role::Pattern).is_some_and(|it| is_wanted(it.text())))
}

/// Whether values are passed beside the first argument, which is the statement's text.
fn has_parameterized_args(query: &Query<'_, '_>) -> bool {
    let is_value = |it: Node<'_>| match it.kind() {
        Kind::Function => false,
        Kind::Collection => it.child(Role::Element).is_some(),
        _ => true,
    };
    query.node.children_in(Role::Argument).skip(1).any(is_value)
}

/// Whether the call's error, which is its last result, is thrown away.
fn is_discarded(query: &Query<'_, '_>) -> bool {
    let result = query.node.parent().filter(|it| it.kind() == Kind::Await).unwrap_or(query.node);
    let Some(user) = result.parent() else { return false };
    match user.kind() {
        Kind::VarDecl | Kind::Assign => {
            let target = user.child(Role::Pattern).or_else(|| user.child(Role::Target));
            let last = target.map(|it| it.children_in(Role::Element).last().unwrap_or(it));
            last.is_some_and(|it| it.kind() == Kind::Wildcard)
        }
        Kind::Member => {
            user.text() == "ok" && user.parent().is_some_and(|call| call.role() == Role::Item)
        }
        Kind::Block => {
            result.role() == Role::Item && query.semantics.profile(result).errors_are_values
        }
        _ => false,
    }
}
