//! Hooks for statements.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role};

pub(crate) fn tuples(draft: &mut Draft<'_>, id: DraftId) {
    for target in draft.children_in(id, Role::Target) {
        if draft.kind(target) == Kind::VariableRef && draft.text(target) == "_" {
            draft.set_kind(target, Kind::Wildcard);
        }
    }
    for role in [Role::Pattern, Role::Target, Role::Value] {
        draft.tuple_if_several(id, role);
    }
}

pub(crate) fn receive(draft: &mut Draft<'_>, id: DraftId) {
    if draft.has_token(":=") {
        draft.set_kind(id, Kind::VarDecl);
        for name in draft.children_in(id, Role::Target) {
            draft.set_role(name, Role::Pattern);
        }
    } else if draft.child(id, Role::Target).is_none() {
        return draft.dissolve_into(id, draft.children(id));
    }
    tuples(draft, id);
}

/// `for _, item := range items` is every language's loop over items; a lone name takes the keys.
pub(crate) fn for_statement(draft: &mut Draft<'_>, id: DraftId) {
    if draft.child(id, Role::Iterable).is_none() {
        return;
    }
    draft.set_kind(id, Kind::ForEach);
    match draft.children_in(id, Role::Pattern)[..] {
        [_] => draft.set_form(id, Form::Keys),
        [key, _] if draft.kind(key) == Kind::Wildcard => {
            draft.take(id, Role::Pattern);
        }
        _ => draft.tuple_if_several(id, Role::Pattern),
    }
}

pub(crate) fn case(draft: &mut Draft<'_>, id: DraftId) {
    for statement in draft.take_all(id, Role::Item) {
        if draft.native_kind(statement) == "fallthrough_statement" {
            draft.add_modifiers(id, Modifiers::FALLS_THROUGH);
        } else {
            draft.add(id, Role::Item, statement);
        }
    }
    Draft::case_body(draft, id);
}
