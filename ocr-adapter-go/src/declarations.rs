//! Hooks for imports, variables, fields and types.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role};

use crate::modules::package_name;

pub(crate) fn import(draft: &mut Draft<'_>, id: DraftId) {
    if draft.has_token(".") {
        draft.set_form(id, Form::Global);
    } else if draft.child(id, Role::Pattern).is_none() {
        let name = package_name(draft.text(id)).to_owned();
        let bound = draft.create(Kind::Bind, draft.span(id));
        draft.set_text(bound, &name);
        draft.add(id, Role::Pattern, bound);
    }
}

/// `a, b int` declares two things of one type.
pub(crate) fn one_per_name(draft: &mut Draft<'_>, id: DraftId) {
    if draft.children_in(id, Role::Pattern).len() < 2 {
        return;
    }
    let (names, values) = (draft.take_all(id, Role::Pattern), draft.take_all(id, Role::Value));
    let mut declarations = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let declaration = draft.duplicate(id);
        draft.add_first(declaration, Role::Pattern, name);
        if let Some(&value) = values.get(index) {
            draft.add(declaration, Role::Value, value);
        }
        declarations.push(declaration);
    }
    draft.dissolve_into(id, declarations);
}

pub(crate) fn variables(draft: &mut Draft<'_>, id: DraftId) {
    if draft.children_in(id, Role::Value).len() == 1 {
        draft.tuple_if_several(id, Role::Pattern);
    } else {
        one_per_name(draft, id);
    }
}

pub(crate) fn field(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(tag) = draft.child(id, Role::Annotation) {
        draft.wrap(tag, Kind::Annotation, Role::Argument);
    }
    if draft.child(id, Role::Pattern).is_some() {
        return one_per_name(draft, id);
    }
    let Some(embedded) = draft.child(id, Role::Type) else { return };
    let name = draft.text(embedded).rsplit('.').next().unwrap_or_default().to_owned();
    let bound = draft.create(Kind::Bind, draft.span(embedded));
    draft.set_text(bound, &name);
    draft.add_first(id, Role::Pattern, bound);
    draft.add_modifiers(id, Modifiers::EMBEDDED);
}

/// A struct's or an interface's members belong to the declaration that names it.
pub(crate) fn type_declaration(draft: &mut Draft<'_>, id: DraftId) {
    let Some(defined) = draft.child(id, Role::Type) else { return };
    let form = draft.form(defined);
    if !matches!(form, Form::Struct | Form::Interface) {
        return draft.set_form(id, if draft.has_token("=") { Form::Alias } else { Form::Plain });
    }
    draft.set_form(id, form);
    draft.take(id, Role::Type);
    for member in draft.children(defined) {
        let role = if draft.role(member) == Role::Member { Role::Member } else { Role::Base };
        draft.add(id, role, member);
    }
}

/// The grammar wraps even a lone type in the node for `A | B`.
pub(crate) fn union(draft: &mut Draft<'_>, id: DraftId) {
    if let [only] = draft.children_in(id, Role::TypeArgument)[..] {
        draft.replace(id, only);
    }
}
