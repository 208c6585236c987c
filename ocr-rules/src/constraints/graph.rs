//! Tests over the project's graph of calls and types, and of what a change broke.

use ocr_uast::{BreakageKind, ConstraintFn, Kind, Node, Parameter, Query, Role};
use rustc_hash::FxHashSet;

/// How many functions `reaches` looks into.
const MAX_REACHED: usize = 512;
/// How many functions `leads_to` looks into, and how many calls deep.
const MAX_LED_TO: usize = 32;
const MAX_LEAD_DEPTH: usize = 5;
/// An annotation that makes its function run apart from the caller.
const DETACHED: &str = "task.detached";
const NAMES: &[Parameter] = &[Parameter::Text];

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("uses_removed_symbol", &[], |query| is_broken(query, BreakageKind::Removed))
        .about_the_change(),
    ConstraintFn::new("misfits_signature", &[], |query| is_broken(query, BreakageKind::Signature))
        .about_the_change(),
    ConstraintFn::new("calls", NAMES, |query| {
        targets(query, query.node).into_iter().flat_map(calls_in).any(|call| is_named(query, call))
    })
    .variadic(),
    ConstraintFn::new("reaches", NAMES, |query| reaches(query, vec![query.node])).variadic(),
    ConstraintFn::new("leads_to", &[Parameter::Concept], leads_to).variadic(),
    ConstraintFn::new("called_by", NAMES, called_by).variadic(),
    ConstraintFn::new("has_annotation", NAMES, has_annotation).variadic(),
    ConstraintFn::new("overrides", NAMES, overrides).variadic(),
    ConstraintFn::new("preceded_by", NAMES, preceded_by).variadic(),
];

fn is_broken(query: &Query<'_, '_>, kind: BreakageKind) -> bool {
    query.semantics.breakage(query.node).is_some_and(|it| it.kind == kind)
}

fn is_named<'a>(query: &Query<'_, 'a>, node: Node<'a>) -> bool {
    query.texts().any(|name| query.semantics.is_named(node, name))
}

/// The functions that a call may run, or any other node itself.
fn targets<'a>(query: &Query<'_, 'a>, node: Node<'a>) -> Vec<Node<'a>> {
    if node.kind().is_call() { query.semantics.targets(node) } else { vec![node] }
}

fn calls_in(code: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let code = Some(code).filter(|it| it.kind() != Kind::TypeDecl);
    code.into_iter().flat_map(Node::subtree).filter(|it| it.kind().is_call())
}

fn reaches<'a>(query: &Query<'_, 'a>, starts: Vec<Node<'a>>) -> bool {
    let mut pending = Vec::from_iter(starts.into_iter().flat_map(|it| targets(query, it)));
    let mut seen = FxHashSet::default();
    while let Some(code) = pending.pop().filter(|_| seen.len() < MAX_REACHED) {
        if seen.insert(code) {
            if calls_in(code).any(|call| is_named(query, call)) {
                return true;
            }
            pending.extend(calls_in(code).flat_map(|call| targets(query, call)));
        }
    }
    false
}

/// Whether the function that a call runs, or one below it, holds one of the concepts.
fn leads_to(query: &Query<'_, '_>) -> bool {
    let semantics = query.semantics;
    let mut calls = vec![query.node];
    let mut seen = FxHashSet::default();
    for _ in 0..MAX_LEAD_DEPTH {
        let functions = calls.iter().flat_map(|&it| semantics.targets(it)).filter(|&it| {
            seen.len() < MAX_LED_TO
                && seen.insert(it)
                && !it.children_in(Role::Annotation).any(|it| semantics.is_concept(it, DETACHED))
        });
        let code = functions.filter_map(|it| it.child(Role::Body)).flat_map(Node::own_code);
        calls =
            code.filter(|it| it.kind().is_call() && it.enclosing(Kind::Spawn).is_none()).collect();
        if calls.iter().any(|&call| query.texts().any(|it| semantics.is_concept(call, it))) {
            return true;
        }
    }
    false
}

fn called_by(query: &Query<'_, '_>) -> bool {
    let function = Some(query.node)
        .filter(|it| it.kind() == Kind::Function)
        .or_else(|| query.node.enclosing(Kind::Function));
    let calls = function.map(|it| query.semantics.callers(it)).unwrap_or_default();
    calls
        .into_iter()
        .flat_map(Node::ancestors)
        .any(|it| it.kind() == Kind::Function && is_named(query, it))
}

/// On the declaration or on what the call runs; also on the method that it overrides, or its type.
fn has_annotation(query: &Query<'_, '_>) -> bool {
    let is_annotated = |declaration| {
        let class = Node::parent(declaration)
            .filter(|it| it.kind() == Kind::TypeDecl && declaration.kind() == Kind::Function);
        let holders =
            query.semantics.overridden(declaration).into_iter().chain([declaration]).chain(class);
        holders
            .flat_map(|it| it.children_in(Role::Annotation))
            .any(|annotation| is_named(query, annotation))
    };
    targets(query, query.node).into_iter().any(is_annotated)
}

fn overrides(query: &Query<'_, '_>) -> bool {
    let methods = targets(query, query.node).into_iter();
    let names = Vec::from_iter(methods.flat_map(|it| query.semantics.inherited_names(it)));
    let ends_in = |full: &String, name| {
        full.strip_suffix(name).is_some_and(|it| it.is_empty() || it.ends_with(['.', '/']))
    };
    query.texts().any(|name| names.iter().any(|full| ends_in(full, name)))
}

/// Whether a call that is, or reaches, one of the names runs on every path to the node.
fn preceded_by(query: &Query<'_, '_>) -> bool {
    let node = query.node;
    let Some(function) = node.enclosing(Kind::Function) else { return false };
    let is_branch = |it: &Node<'_>| {
        let is_optional = |outer: Node<'_>| {
            matches!(outer.kind(), Kind::Loop | Kind::ForEach | Kind::Function)
                && it.role() == Role::Body
                || it.role() == Role::Right && matches!(outer.text(), "&&" | "||" | "??")
        };
        matches!(it.role(), Role::Then | Role::Else | Role::Case | Role::Catch)
            || it.parent().is_some_and(is_optional)
    };
    let always_runs = |call: &Node<'_>| {
        let around = std::iter::once(*call).chain(call.ancestors());
        !around.take_while(|it| !it.contains(node)).any(|it| is_branch(&it))
    };
    let earlier = function.subtree().filter(|it| {
        it.kind().is_call() && *it != node && !it.contains(node) && it.span().end <= node.span().end
    });
    let earlier: Vec<Node<'_>> = earlier.filter(always_runs).collect();
    earlier.iter().any(|&call| is_named(query, call)) || reaches(query, earlier)
}
