//! Tests of how long a backtracking engine can take over a regular expression.

mod ambiguity;
mod automaton;

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};

use self::automaton::{Anchors, Automaton};

const PATTERN: &str = "regex.pattern";
/// Quadratic patterns are everywhere, and mostly harmless on text of a request's size.
const MIN_DEGREE: usize = 3;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("meets_slow_regex", &[], |query| meets_slow_regex(query, query.node)),
    ConstraintFn::new("file_runs_slow_regex", &[], |query| {
        let subjects = || query.semantics.concept_nodes(query.node, "regex.subject");
        let answer = || subjects().into_iter().any(|it| meets_slow_regex(query, it));
        query.semantics.once_for_file(query.node, "runs a slow regex", &answer)
    }),
    ConstraintFn::new("is_slow_regex", &[], |query| is_slow(query, query.node, Anchors::NONE)),
];

/// Whether the call that matches `subject` does so with a pattern that can take very long.
fn meets_slow_regex<'a>(query: &Query<'_, 'a>, subject: Node<'a>) -> bool {
    let Some(call) = subject.ancestors().take(2).find(|it| it.kind().is_call()) else {
        return false;
    };
    let operands = call.receiver().into_iter().chain(call.children_in(Role::Argument));
    let pattern = operands.filter(|it| !it.contains(subject)).find_map(|it| pattern_in(query, it));
    // These methods of JavaScript's strings compile a text that they are given.
    let compiles = query.semantics.profile(call).host_globals
        && call.callee().is_some_and(|it| matches!(it.text(), "match" | "matchAll" | "search"));
    let pattern = pattern.or(call.child(Role::Argument).filter(|_| compiles));
    pattern.is_some_and(|it| is_slow(query, it, anchors_of(query, call)))
}

fn is_slow<'a>(query: &Query<'_, 'a>, pattern: Node<'a>, anchors: Anchors) -> bool {
    let automaton = text_of(query, pattern).and_then(|it| Automaton::new(&it, anchors));
    automaton.is_some_and(|it| it.is_exponential() || it.degree() >= MIN_DEGREE)
}

/// The pattern that an operand is, or was compiled from.
fn pattern_in<'a>(query: &Query<'_, 'a>, operand: Node<'a>) -> Option<Node<'a>> {
    let operand =
        operand.child(Role::Value).filter(|_| operand.kind() == Kind::Arg).unwrap_or(operand);
    let origin = query.semantics.origin(operand);
    let compiled = origin.children_in(Role::Argument).chain([operand]);
    let mut patterns = compiled.filter(|it| query.semantics.is_concept(*it, PATTERN));
    Some(origin).filter(|it| it.kind() == Kind::RegexLiteral).or_else(|| patterns.next())
}

fn text_of<'a>(query: &Query<'_, 'a>, pattern: Node<'a>) -> Option<String> {
    if pattern.kind() == Kind::RegexLiteral {
        let inner = pattern.text().strip_prefix('/').and_then(|it| it.rsplit_once('/'));
        return Some(inner.map_or(pattern.text(), |it| it.0).to_owned());
    }
    // With this flag, spaces and comments are no part of the pattern.
    let is_verbose = |it: Node<'a>| matches!(it.text(), "VERBOSE" | "X" | "COMMENTS");
    let flags = if pattern.parent()?.subtree().any(is_verbose) { "(?x)" } else { "" };
    Some(format!("{flags}{}", query.semantics.constant(pattern)?.as_text()?))
}

/// What a call adds to its pattern. A matcher object is asked in the call after it.
fn anchors_of<'a>(query: &Query<'_, 'a>, call: Node<'a>) -> Anchors {
    let next = call.parent().filter(|it| it.role() == Role::Callee && call.role() == Role::Object);
    let is_whole = call
        .callee()
        .into_iter()
        .chain(next)
        .any(|it| matches!(it.text(), "matches" | "fullmatch"));
    let is_literal = query.semantics.profile(call).host_globals;
    let is_at_start = call.callee().is_some_and(|it| it.text() == "match" && !is_literal);
    Anchors { start: is_whole || is_at_start, end: is_whole }
}
