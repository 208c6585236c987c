//! Hooks for packages, imports, variables and types.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role, Span};

pub(crate) fn package(draft: &mut Draft<'_>, id: DraftId) {
    let Some(name) = draft.children(id).next() else { return };
    let dotted = draft.dotted_name(name).unwrap_or_default();
    draft.set_text(name, &dotted);
}

pub(crate) fn import(draft: &mut Draft<'_>, id: DraftId) {
    let Some(path) = draft.take_children(id).next() else { return };
    let dotted = draft.dotted_name(path).unwrap_or_default();
    if draft.has_token("*") {
        draft.set_form(id, Form::Global);
        return draft.set_text(id, &dotted);
    }
    let (module, member) = dotted.rsplit_once('.').unwrap_or(("", &dotted));
    draft.set_text(id, module);
    let end = draft.span(path).end;
    let span = Span { start: end.saturating_sub(member.len() as u32), end };
    for (kind, role) in [(Kind::Name, Role::Imported), (Kind::Bind, Role::Pattern)] {
        let name = draft.create_leaf(kind, span);
        draft.add(id, role, name);
    }
}

/// `int a = 1, b` declares two variables, each with the type and the modifiers.
pub(crate) fn declarators(draft: &mut Draft<'_>, id: DraftId) {
    drop_inferred_type(draft, id);
    let declarators = draft.take_all(id, Role::Item);
    let declarations: Vec<DraftId> = declarators
        .into_iter()
        .map(|declarator| {
            let declaration = draft.duplicate(id);
            draft.children(declarator).for_each(|it| draft.add(declaration, draft.role(it), it));
            declaration
        })
        .collect();
    draft.dissolve_into(id, declarations);
}

pub(crate) fn drop_inferred_type(draft: &mut Draft<'_>, id: DraftId) {
    if draft.child(id, Role::Type).is_some_and(|written| draft.text(written) == "var") {
        draft.take(id, Role::Type);
    }
}

pub(crate) fn lambda(draft: &mut Draft<'_>, id: DraftId) {
    for parameter in draft.children_in(id, Role::Parameter) {
        if draft.kind(parameter) != Kind::Param {
            draft.wrap(parameter, Kind::Param, Role::Pattern);
        }
    }
}

pub(crate) fn type_parameter(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(name) = draft.child(id, Role::Pattern) {
        draft.set_kind(name, Kind::Bind);
    }
    draft.one_type(id);
}

pub(crate) fn cast(draft: &mut Draft<'_>, id: DraftId) {
    draft.one_type(id);
}

pub(crate) fn scoped_type(draft: &mut Draft<'_>, id: DraftId) {
    let parts = draft.take_children(id).filter(|&part| draft.kind(part) == Kind::TypeRef);
    let name = parts.map(|part| draft.text(part)).collect::<Vec<_>>().join(".");
    draft.set_qualified_name(id, &name);
}
