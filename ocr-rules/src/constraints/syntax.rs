//! Tests of how code is written.

use ocr_uast::{ConstraintFn, Kind, Modifiers, Node, Parameter, Query, Role};

use crate::code::{is_pure, same_code};

/// Each branch or entry is compared with only this many others, so that huge tables stay cheap.
const MAX_COMPARED: usize = 256;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("has_comment", &[], |query| has_comment(query.node)),
    ConstraintFn::new("is_explained", &[], |query| notes(query.node).next().is_some()),
    ConstraintFn::new("comment_matches", &[Parameter::Regex], |query| {
        notes(query.node).any(|it| query.matches(it))
    }),
    ConstraintFn::new("is_pure", &[], |query| is_pure(query.node)),
    ConstraintFn::new("same_as", &[Parameter::Capture], |query| {
        query.capture().is_some_and(|it| same_code(it, query.node))
    }),
    ConstraintFn::new("source_matches", &[Parameter::Regex], |query| {
        query.matches(query.node.source())
    }),
    ConstraintFn::new("path_matches", &[Parameter::Regex], |query| {
        query.matches(query.semantics.path(query.node))
    }),
    ConstraintFn::new("in_test", &[], |query| query.semantics.is_test(query.node)),
    ConstraintFn::new("is_statement", &[], |query| query.node.role() == Role::Item),
    // Only an adapter knows its language's conventions.
    ConstraintFn::new("is_misnamed", &[], |_| false),
    ConstraintFn::new("repeats_condition", &[], repeats_condition),
    ConstraintFn::new("repeats_key", &[], |query| repeats_key(query.node)),
];

/// A suppression explains nothing to a rule: it has to leave a finding to suppress.
fn explains(comment: &str) -> bool {
    !["ocr-ignore", "ocr-expect"].iter().any(|marker| comment.contains(marker))
}

/// The comments from `start` to the end of the line where `node` ends.
fn comments_from(node: Node<'_>, start: u32) -> impl Iterator<Item = &str> {
    let (source, comments) = (node.tree().source(), node.tree().comments());
    let end = node.span().end as usize;
    let line_end = source[end..].find(['\n', '\r']).map_or(source.len(), |at| end + at);
    let later = comments[comments.partition_point(|it| it.start < start)..].iter();
    later.take_while(move |it| (it.start as usize) < line_end).map(|it| &source[it.range()])
}

fn has_comment(node: Node<'_>) -> bool {
    comments_from(node, node.span().start).any(explains)
}

/// The comments in the node's statement, after it, and on the lines directly above it.
fn notes(node: Node<'_>) -> impl Iterator<Item = &str> {
    let own = node.statement();
    comments_from(own, start_of_notes(own)).filter(|it| explains(it))
}

/// The comments directly above a declaration, with no blank line between.
pub(super) fn comments_above(declaration: Node<'_>) -> impl Iterator<Item = &str> {
    let (source, comments) = (declaration.tree().source(), declaration.tree().comments());
    let first =
        declaration.children().fold(declaration.span().start, |at, it| at.min(it.span().start));
    // Keywords such as `export` or `type` may stand before the node.
    let mut start =
        source[..first as usize].trim_end_matches(|it: char| it.is_alphabetic() || it == ' ').len();
    let above = comments[..comments.partition_point(|it| it.end <= first)].iter().rev();
    above.map_while(move |comment| {
        let gap = source.get(comment.end as usize..start).unwrap_or_default();
        start = comment.start as usize;
        let is_alone = source[..start]
            .trim_end_matches([' ', '\t'])
            .chars()
            .last()
            .is_none_or(|it| it == '\n');
        (is_alone && gap.trim().is_empty() && gap.matches('\n').count() < 2)
            .then(|| &source[comment.range()])
    })
}

fn start_of_notes(own: Node<'_>) -> u32 {
    let (source, comments) = (own.tree().source(), own.tree().comments());
    let mut start = own.span().start;
    for above in comments[..comments.partition_point(|it| it.end <= own.span().start)].iter().rev()
    {
        let before = source[..above.start as usize].trim_end_matches([' ', '\t']);
        let is_alone = before.is_empty() || before.ends_with(['\n', '\r', '{']);
        if !is_alone || !source[above.end as usize..start as usize].trim().is_empty() {
            break;
        }
        start = above.start;
    }
    start
}

/// Whether an earlier branch of the same `else if` chain tests the same thing.
fn repeats_condition(query: &Query<'_, '_>) -> bool {
    let branch = query.node;
    let Some(condition) = branch.child(Role::Condition) else { return false };
    let earlier = std::iter::successors(Some(branch), |it| {
        it.parent().filter(|outer| {
            it.role() == Role::Else && outer.kind() == Kind::If && it.child(Role::Init).is_none()
        })
    });
    let conditions = earlier.skip(1).take(MAX_COMPARED).filter_map(|it| it.child(Role::Condition));
    is_pure(condition)
        && conditions.take_while(|&it| is_pure(it)).any(|it| same_code(it, condition))
}

/// Whether an earlier entry of the same map literal has this entry's key.
fn repeats_key(entry: Node<'_>) -> bool {
    fn key(entry: Node<'_>) -> Option<(&str, bool)> {
        let is_accessor = entry.child(Role::Value)?.modifiers().contains(Modifiers::PROPERTY);
        let is_bytes = ["b'", "b\""].iter().any(|prefix| entry.source().starts_with(prefix));
        Some((entry.entry_name().filter(|_| !is_accessor)?, is_bytes))
    }
    let Some((map, own)) = entry.parent().zip(key(entry)) else { return false };
    map.children().take(MAX_COMPARED).take_while(|&it| it != entry).any(|it| key(it) == Some(own))
}
