//! Hooks for patterns. The grammar has no node for `_`, and cannot tell `None` from a new name.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role};

/// By convention, a name that starts with a capital is a variant or a constant.
fn settle_name(draft: &mut Draft<'_>, id: DraftId) {
    if matches!(draft.kind(id), Kind::VariableRef | Kind::Bind) {
        let is_constant = draft.text(id).starts_with(char::is_uppercase);
        draft.set_kind(id, if is_constant { Kind::VariableRef } else { Kind::Bind });
    }
}

pub(crate) fn settle(draft: &mut Draft<'_>, id: DraftId) {
    match draft.child(id, Role::Pattern) {
        Some(pattern) => settle_name(draft, pattern),
        None => {
            let span = draft.tokens().find(|(token, _)| *token == "_").map(|(_, span)| span);
            let wildcard = draft.create(Kind::Wildcard, span.unwrap_or(draft.span(id)));
            draft.add_first(id, Role::Pattern, wildcard);
        }
    }
}

pub(crate) fn elements(draft: &mut Draft<'_>, id: DraftId) {
    let role =
        if draft.native_kind(id) == "match_pattern" { Role::Alternative } else { Role::Element };
    let blanks: Vec<_> = draft.tokens().filter(|(token, _)| *token == "_").collect();
    let mut children: Vec<DraftId> = draft.take_children(id).collect();
    for (_, span) in blanks {
        let wildcard = draft.create(Kind::Wildcard, span);
        draft.set_role(wildcard, role);
        children.push(wildcard);
    }
    children.sort_by_key(|&child| draft.span(child).start);
    for child in children {
        if draft.role(child) != Role::Condition {
            settle_name(draft, child);
        }
        draft.add(id, draft.role(child), child);
    }
}

pub(crate) fn field(draft: &mut Draft<'_>, id: DraftId) {
    let Some(name) = draft.take(id, Role::Key) else { return };
    draft.copy_text(id, name);
    if !draft.has_token(":") {
        draft.add(id, Role::Value, name);
    }
    if let Some(value) = draft.child(id, Role::Value) {
        settle_name(draft, value);
    }
}
