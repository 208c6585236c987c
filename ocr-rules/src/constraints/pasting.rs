//! Tests of the text that a value is pasted into.

use std::sync::LazyLock;

use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Role};
use regex::Regex;

/// Stands for a part of the text that is not known.
const UNKNOWN: &str = "?";
const MAX_PARTS: usize = 32;
const FORMATTERS: [&str; 4] = ["format", "formatted", "Sprintf", "Fprintf"];

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"%[-+ #0-9.]*[a-zA-Z]|\{\}").expect("the pattern is valid"));

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("text_before_matches", &[Parameter::Regex], |query| {
        text_before(query.node).is_some_and(|it| query.matches(&it))
    })];

/// What comes before a value in the sum, template or format that it is part of.
fn text_before(value: Node<'_>) -> Option<String> {
    let whole = value.parent()?;
    let earlier = || whole.children_in(value.role()).take_while(|it| *it != value);
    match (whole.kind(), value.role()) {
        (Kind::Template, Role::Element) if whole.callee().is_none() => {
            Some(earlier().map(known_text).collect())
        }
        (Kind::Binary, Role::Right) if whole.text() == "+" => Some(sum(whole.child(Role::Left)?)),
        (Kind::Binary, Role::Right) => up_to_placeholder(percent_format(value)?, 0),
        (Kind::Collection, Role::Element) => {
            up_to_placeholder(percent_format(whole)?, earlier().count())
        }
        (Kind::FunctionCall, Role::Argument) if is_append(whole) => {
            let calls = std::iter::successors(whole.receiver(), |it| it.receiver());
            let parts = calls.take_while(|it| is_append(*it)).take(MAX_PARTS);
            let parts = Vec::from_iter(parts.filter_map(|it| it.child(Role::Argument)));
            Some(parts.into_iter().rev().map(sum).collect())
        }
        (Kind::FunctionCall, Role::Argument) if FORMATTERS.contains(&whole.callee()?.text()) => {
            let mut operands = whole.receiver().into_iter().chain(earlier());
            let format =
                operands.find(|it| matches!(it.kind(), Kind::StringLiteral | Kind::Binary))?;
            up_to_placeholder(format, operands.count())
        }
        _ => None,
    }
}

fn is_append(call: Node<'_>) -> bool {
    call.callee().is_some_and(|it| it.text() == "append")
}

fn percent_format(values: Node<'_>) -> Option<Node<'_>> {
    let whole = values.parent().filter(|it| it.kind() == Kind::Binary && it.text() == "%")?;
    whole.child(Role::Left).filter(|it| *it != values)
}

fn up_to_placeholder(format: Node<'_>, position: usize) -> Option<String> {
    let text = sum(format);
    let start = PLACEHOLDER.find_iter(&text).nth(position)?.start();
    Some(text[..start].to_owned())
}

/// The end of a chain of `+`.
fn sum(last: Node<'_>) -> String {
    let is_sum = |it: &Node<'_>| it.kind() == Kind::Binary && it.text() == "+";
    let sums = std::iter::successors(Some(last), |it| Some(*it).filter(is_sum)?.child(Role::Left));
    let parts =
        sums.map(|it| Some(it).filter(is_sum).and_then(|it| it.child(Role::Right)).unwrap_or(it));
    Vec::from_iter(parts.take(MAX_PARTS)).into_iter().rev().map(known_text).collect()
}

fn known_text(part: Node<'_>) -> &str {
    if part.kind() == Kind::StringLiteral { part.text() } else { UNKNOWN }
}
