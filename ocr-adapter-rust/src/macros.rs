//! Macro arguments. The grammar leaves them as tokens, so they are parsed again, never expanded.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role, Span};

use crate::format_strings;

/// Ways to read the tokens: as a call's arguments, an array's `value; count`, and statements.
const READINGS: &[(&str, &str, Role)] =
    &[("f(", "\n);", Role::Argument), ("[", "\n];", Role::Element), ("{", "\n}", Role::Body)];

/// Tokens that cannot be parsed keep their names and literals, under one opaque node.
fn unparsed(draft: &mut Draft<'_>, tokens: DraftId) -> Vec<DraftId> {
    let mut pending: Vec<DraftId> = draft.take_children(tokens).rev().collect();
    while let Some(token) = pending.pop() {
        if draft.kind(token) == Kind::Opaque {
            pending.extend(draft.children(token).rev());
        } else {
            draft.add(tokens, Role::Child, token);
        }
    }
    vec![tokens]
}

pub(crate) fn invocation(draft: &mut Draft<'_>, id: DraftId) {
    let Some(tokens) = draft.take(id, Role::Body) else { return };
    let name = draft
        .child(id, Role::Callee)
        .map(|callee| draft.text(callee).to_owned())
        .unwrap_or_default();
    let inside = draft.inner_span(tokens, 1, 1);
    let arguments = match name.as_str() {
        "matches" | "assert_matches" => pattern_test(draft, inside),
        _ => None,
    };
    let arguments = arguments.or_else(|| {
        // Braces usually hold statements or items, and one inner macro would also read as an argument.
        let has_braces = draft.source(tokens).starts_with('{');
        has_braces
            .then(|| parse_arguments(draft, inside, &READINGS[2..]))
            .flatten()
            .or_else(|| parse_arguments(draft, inside, READINGS))
    });
    for argument in arguments.unwrap_or_else(|| unparsed(draft, tokens)) {
        draft.add(id, Role::Argument, argument);
    }
    format_strings::lower(draft, id, &name);
}

pub(crate) fn attribute(draft: &mut Draft<'_>, id: DraftId) {
    let Some(tokens) = draft.take(id, Role::Body) else { return };
    let arguments = parse_arguments(draft, draft.inner_span(tokens, 1, 1), &READINGS[..1]);
    for argument in arguments.unwrap_or_else(|| unparsed(draft, tokens)) {
        draft.add(id, Role::Argument, argument);
    }
}

fn parse_arguments(
    draft: &mut Draft<'_>,
    inside: Span,
    readings: &[(&str, &str, Role)],
) -> Option<Vec<DraftId>> {
    if draft.source_at(inside).trim().is_empty() {
        return Some(Vec::new());
    }
    let (whole, role) = readings.iter().find_map(|&(prefix, suffix, role)| {
        let file = draft.parse_fragment(prefix, inside, suffix)?;
        Some((draft.child(file, Role::Item)?, role))
    })?;
    if role == Role::Body {
        return Some(vec![whole]);
    }
    let arguments = draft.children_in(whole, role);
    arguments.iter().for_each(|&argument| name_argument(draft, argument));
    Some(arguments)
}

/// In a macro, `name = value` names an argument.
fn name_argument(draft: &mut Draft<'_>, id: DraftId) {
    if draft.kind(id) == Kind::Assign
        && draft.text(id) == "="
        && let Some(name) =
            draft.child(id, Role::Target).filter(|&it| draft.kind(it) == Kind::VariableRef)
    {
        draft.take(id, Role::Target);
        draft.set_kind(id, Kind::Arg);
        draft.copy_text(id, name);
    }
}

/// `matches!(value, pattern if guard)` is a match with one arm.
fn pattern_test(draft: &mut Draft<'_>, inside: Span) -> Option<Vec<DraftId>> {
    const MAX_COMMAS_TRIED: usize = 8;
    let text = draft.source_at(inside).trim_end().trim_end_matches(',');
    text.match_indices(',').take(MAX_COMMAS_TRIED).find_map(|(at, _)| {
        let comma = inside.start + at as u32;
        let subject =
            *parse_arguments(draft, Span { end: comma, ..inside }, &READINGS[..1])?.first()?;
        let arm = Span { start: comma + 1, end: inside.start + text.len() as u32 };
        let file = draft.parse_fragment("match x {", arm, "\n=> true }")?;
        let test = draft.child(file, Role::Item)?;
        draft.take(test, Role::Subject);
        draft.add_first(test, Role::Subject, subject);
        Some(vec![test])
    })
}
