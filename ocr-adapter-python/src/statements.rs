//! Hooks for statements and match patterns.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role, Span};

pub(crate) fn nest_elifs(draft: &mut Draft<'_>, id: DraftId) {
    let mut last = id;
    for branch in draft.take_all(id, Role::Else) {
        draft.add(last, Role::Else, branch);
        last = branch;
    }
}

pub(crate) fn handler(draft: &mut Draft<'_>, id: DraftId) {
    for mut caught in draft.take_all(id, Role::Value).into_iter().rev() {
        if draft.kind(caught) == Kind::VarDecl {
            if let Some(name) = draft.child(caught, Role::Pattern) {
                draft.add_first(id, Role::Pattern, name);
            }
            caught = draft.child(caught, Role::Value).unwrap_or(caught);
        }
        let is_tuple = draft.kind(caught) == Kind::Collection;
        let types = if is_tuple { draft.children(caught).collect() } else { vec![caught] };
        types.into_iter().rev().for_each(|it| draft.add_first(id, Role::Caught, it));
    }
}

/// An annotated name is a declaration.
pub(crate) fn assignment(draft: &mut Draft<'_>, id: DraftId) {
    let (Some(target), Some(annotation)) =
        (draft.child(id, Role::Target), draft.child(id, Role::Type))
    else {
        return;
    };
    crate::annotations::unquote(draft, id);
    if draft.kind(target) == Kind::VariableRef {
        draft.set_kind(id, Kind::VarDecl);
        draft.set_role(target, Role::Pattern);
    } else {
        draft.take(id, Role::Type);
        if let Some(value) = draft.child(id, Role::Value) {
            draft.wrap(value, Kind::Cast, Role::Value);
            draft.add(value, Role::Type, annotation);
        }
    }
}

pub(crate) fn print(draft: &mut Draft<'_>, id: DraftId) {
    let Some((_, keyword)) = draft.tokens().next() else { return };
    let callee = draft.create_leaf(Kind::VariableRef, keyword);
    draft.add_first(id, Role::Callee, callee);
}

pub(crate) fn match_cases(draft: &mut Draft<'_>, id: DraftId) {
    let body = draft.take(id, Role::Body);
    draft.tuple_if_several(id, Role::Subject);
    for case in body.map(|body| draft.children(body)).into_iter().flatten() {
        draft.add(id, Role::Case, case);
    }
}

pub(crate) fn case(draft: &mut Draft<'_>, id: DraftId) {
    draft.tuple_if_several(id, Role::Alternative);
    if let Some(pattern) = draft.child(id, Role::Alternative) {
        draft.make_pattern(pattern);
    }
    if let Some(guard) = draft.child(id, Role::Condition)
        && let Some(condition) = draft.child(guard, Role::Condition)
    {
        draft.replace(guard, condition);
    }
}

pub(crate) fn case_pattern(draft: &mut Draft<'_>, id: DraftId) {
    let Some(pattern) = draft.children(id).next() else {
        let wildcard = draft.create(Kind::Wildcard, draft.span(id));
        return draft.dissolve_into(id, [wildcard]);
    };
    match draft.kind(pattern) {
        Kind::NumberLiteral => draft.set_text_span(pattern, draft.span(id)),
        Kind::VarDecl => {
            let (Some(name), Some(inner)) =
                (draft.child(pattern, Role::Pattern), draft.child(pattern, Role::Value))
            else {
                return;
            };
            draft.add(name, Role::Pattern, inner);
            draft.replace(pattern, name);
        }
        _ => draft.make_pattern(pattern),
    }
}

pub(crate) fn or_pattern(draft: &mut Draft<'_>, id: DraftId) {
    for alternative in draft.children(id) {
        let span = draft.span(alternative);
        let signed = Span { start: span.start.saturating_sub(1), ..span };
        if draft.kind(alternative) == Kind::NumberLiteral
            && draft.source_at(signed).starts_with('-')
        {
            draft.set_text_span(alternative, signed);
        }
        draft.make_pattern(alternative);
    }
}

pub(crate) fn dict_pattern(draft: &mut Draft<'_>, id: DraftId) {
    let mut entries = draft.take_children(id);
    while let Some(mut entry) = entries.next() {
        if draft.role(entry) == Role::Key {
            entry = draft.create_around(Kind::Pair, Role::Key, entry);
            entries.next().into_iter().for_each(|value| draft.add(entry, Role::Value, value));
        }
        draft.add(id, Role::Element, entry);
    }
}
