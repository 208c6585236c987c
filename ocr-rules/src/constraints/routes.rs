//! Compares a route with those that are declared beside it.

use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Query, Role};

use crate::code::snake_case;

const ROUTE: &str = "route";
/// Fewer guarded routes than this are no habit.
const MIN_GUARDED: usize = 3;
/// There must be this many guarded routes for each open one.
const GUARDED_PER_OPEN: usize = 3;

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("lacks_guard_of_siblings", &[Parameter::Regex], lacks_guard_of_siblings)];

fn lacks_guard_of_siblings(query: &Query<'_, '_>) -> bool {
    let route = query.node;
    if has_guard(query, route) || may_guard_itself(query, route) {
        return false;
    }
    // Many applications let anyone read, so a read is held only against other reads.
    let is_sibling = |it: &Node<'_>| group(*it) == group(route) && (!reads(route) || reads(*it));
    let siblings = query.semantics.concept_nodes(route, ROUTE).into_iter().filter(is_sibling);
    let (guarded, open): (Vec<_>, Vec<_>) = siblings.partition(|&it| has_guard(query, it));
    let open = open.into_iter().filter(|&it| !may_guard_itself(query, it)).count();
    guarded.len() >= MIN_GUARDED.max(open * GUARDED_PER_OPEN)
}

/// The function that an annotation makes a route of.
fn annotated(route: Node<'_>) -> Option<Node<'_>> {
    route.parent().filter(|_| route.kind() == Kind::Annotation)
}

/// The type or block that declares a route, and the router that it is added to.
fn group(route: Node<'_>) -> (Option<Node<'_>>, Option<&str>) {
    let router = std::iter::successors(route.receiver(), |it| it.receiver()).last();
    (annotated(route).unwrap_or(route.statement()).parent(), router.map(Node::source))
}

fn reads(route: Node<'_>) -> bool {
    let head = route.own_code().map(|it| snake_case(it.text()));
    let writes =
        |name: String| matches!(name.split('_').next(), Some("post" | "put" | "patch" | "delete"));
    let method = route.callee().map_or(String::new(), |it| snake_case(it.text()));
    method.starts_with("get") || !head.into_iter().any(writes)
}

fn names_guard(query: &Query<'_, '_>, node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::VariableRef | Kind::Member | Kind::TypeRef)
        && query.matches(&snake_case(node.text()))
}

/// In the handler's annotations and parameters, or among the middleware.
fn has_guard<'a>(query: &Query<'_, 'a>, route: Node<'a>) -> bool {
    let Some(handler) = annotated(route) else {
        let last = route.children_in(Role::Argument).last();
        let is_bare_handler = |it: Node<'a>| Some(it) == last && !it.kind().is_call();
        let wrappers = route.children_in(Role::Argument).filter(|&it| !is_bare_handler(it));
        let written = wrappers.chain(route.receiver().filter(|it| it.kind().is_call()));
        let mut parts =
            written.flat_map(|it| [it, query.semantics.origin(it)]).flat_map(Node::own_code);
        return parts.any(|it| names_guard(query, it));
    };
    let head =
        handler.children().filter(|it| matches!(it.role(), Role::Annotation | Role::Parameter));
    head.flat_map(Node::subtree).any(|it| names_guard(query, it))
}

/// Whether the handler's code, or its type, speaks of a guard.
fn may_guard_itself<'a>(query: &Query<'_, 'a>, route: Node<'a>) -> bool {
    let given = || {
        let last = route.children_in(Role::Argument).last()?;
        query.semantics.declaration(last).filter(|it| it.kind() == Kind::Function).or(Some(last))
    };
    let Some(handler) = annotated(route).or_else(given) else { return true };
    let of_type = handler.parent().into_iter().flat_map(|it| it.children_in(Role::Annotation));
    handler.kind() == Kind::TypeDecl
        || of_type.chain([handler]).flat_map(Node::subtree).any(|it| names_guard(query, it))
}
