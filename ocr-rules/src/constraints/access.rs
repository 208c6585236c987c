//! What rules ask about routes, their guards, a node's siblings, and the old side of a function.

use ocr_uast::route::RouteFacts;
use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Query};

/// Fewer siblings than this have no habit.
const MIN_SIBLINGS: usize = 2;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("is_route", &[], |query| {
        routes(query).any(|it| it.declaration == query.node)
    }),
    ConstraintFn::new("route_matches", &[Parameter::Regex], |query| {
        routes(query).any(|it| query.matches(&format!("{} {}", it.method, it.path)))
    }),
    ConstraintFn::new("has_guard", &[Parameter::Regex], |query| {
        let routes = Vec::from_iter(routes(query));
        !routes.is_empty() && routes.iter().all(|it| has_guard(query, it))
    }),
    ConstraintFn::new("siblings_have_guard", &[Parameter::Regex], |query| {
        are_most(query.semantics.sibling_routes(query.node).iter().map(|it| has_guard(query, it)))
    }),
    ConstraintFn::new("siblings_call", &[Parameter::Text], siblings_call).variadic(),
    ConstraintFn::new("had_guard", &[Parameter::Regex], |query| {
        query
            .semantics
            .past(query.node)
            .is_some_and(|past| past.guards.iter().any(|it| query.matches(it)))
    })
    .about_the_change(),
    ConstraintFn::new("called_before", &[Parameter::Text], called_before)
        .variadic()
        .about_the_change(),
];

fn routes<'a>(query: &Query<'_, 'a>) -> impl Iterator<Item = RouteFacts<'a>> + use<'a> {
    query.semantics.routes(query.node).into_iter()
}

fn has_guard(query: &Query<'_, '_>, route: &RouteFacts<'_>) -> bool {
    route.guards.iter().any(|it| query.matches(&it.label()))
}

/// Three in four, or more.
fn are_most(answers: impl Iterator<Item = bool>) -> bool {
    let (yes, no): (Vec<_>, Vec<_>) = answers.partition(|it| *it);
    yes.len() >= MIN_SIBLINGS.max(no.len() * 3)
}

/// A handler's siblings are those of its route. Another function's are declared beside it.
fn siblings_call<'a>(query: &Query<'_, 'a>) -> bool {
    let mut around = std::iter::once(query.node).chain(query.node.ancestors());
    let function = around.find(|it| it.kind() == Kind::Function);
    let mut siblings = Vec::from_iter(
        query.semantics.sibling_routes(query.node).iter().filter_map(|it| it.handler),
    );
    if siblings.is_empty() {
        let beside = function.and_then(Node::parent).into_iter().flat_map(Node::children);
        siblings.extend(beside.filter(|it| it.kind() == Kind::Function && Some(*it) != function));
    }
    let is_wanted = |call: Node<'a>| {
        (call.kind().is_call() || call.kind() == Kind::Annotation)
            && query.texts().any(|name| query.semantics.is_named(call, name))
    };
    are_most(siblings.into_iter().map(|it| it.subtree().any(is_wanted)))
}

fn called_before(query: &Query<'_, '_>) -> bool {
    let is_wanted = |spelled: &String| {
        query.texts().any(|name| {
            spelled.strip_suffix(name).is_some_and(|it| it.is_empty() || it.ends_with('.'))
        })
    };
    query.semantics.past(query.node).is_some_and(|it| it.calls.iter().any(is_wanted))
}
