//! Hooks for items and types.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role};

use crate::patterns;

/// The grammar makes an attribute the sibling of what it stands on.
pub(crate) fn attach_attributes(draft: &mut Draft<'_>, id: DraftId) {
    draft.attach_annotations(id);
}

/// A macro that only wraps items, as `cfg_unix! { … }` does, declares them where it stands.
pub(crate) fn items(draft: &mut Draft<'_>, id: DraftId) {
    let mut pending: Vec<DraftId> = draft.take_children(id).rev().collect();
    let role = if draft.kind(id) == Kind::File { Role::Item } else { Role::Child };
    while let Some(item) = pending.pop() {
        let is_item = |it| {
            use Kind::{Function, Impl, Import, MacroCall, Module, Opaque, TypeDecl};
            matches!(
                draft.kind(it),
                Function | Impl | Import | MacroCall | Module | Opaque | TypeDecl
            ) || draft.modifiers(it).contains(Modifiers::STATIC)
        };
        let block = draft
            .child(item, Role::Argument)
            .filter(|&it| draft.kind(item) == Kind::MacroCall && draft.kind(it) == Kind::Block);
        match block.filter(|&block| draft.children(block).all(is_item)) {
            Some(block) => pending.extend(draft.children(block).rev()),
            None => draft.add(id, role, item),
        }
    }
    draft.attach_annotations(id);
}

/// `mod name;` has its body in another file.
pub(crate) fn module(draft: &mut Draft<'_>, id: DraftId) {
    if draft.has_token(";") {
        draft.add_modifiers(id, Modifiers::ABSTRACT);
    }
}

pub(crate) fn constant(draft: &mut Draft<'_>, id: DraftId) {
    if !draft.has_token("mut") {
        draft.add_modifiers(id, Modifiers::CONST);
    }
}

pub(crate) fn function(draft: &mut Draft<'_>, id: DraftId) {
    for parameter in draft.children_in(id, Role::Parameter) {
        if draft.kind(parameter) != Kind::Param {
            let role =
                if draft.kind(parameter) == Kind::TypeRef { Role::Type } else { Role::Pattern };
            draft.wrap(parameter, Kind::Param, role);
        }
        if draft.child(parameter, Role::Pattern).is_some_and(|it| draft.kind(it) == Kind::SelfRef) {
            draft.set_role(parameter, Role::Receiver);
        }
    }
}

pub(crate) fn closure_parameters(draft: &mut Draft<'_>, id: DraftId) {
    draft.attach_annotations(id);
    patterns::elements(draft, id);
}

pub(crate) fn methods(draft: &mut Draft<'_>, id: DraftId) {
    for member in draft.children_in(id, Role::Member) {
        if draft.kind(member) == Kind::Function {
            draft.set_form(member, Form::Method);
            if draft.child(member, Role::Receiver).is_none() {
                draft.add_modifiers(member, Modifiers::STATIC);
            }
        }
    }
}

/// The fields of a tuple struct are called `0`, `1`, and so on.
pub(crate) fn tuple_fields(draft: &mut Draft<'_>, id: DraftId) {
    for (index, field) in draft.children_in(id, Role::Type).into_iter().enumerate() {
        let name = draft.create(Kind::Bind, draft.span(field));
        draft.set_text(name, &index.to_string());
        draft.wrap(field, Kind::VarDecl, Role::Type);
        draft.add_first(field, Role::Pattern, name);
        draft.set_role(field, Role::Member);
    }
}

pub(crate) fn type_parameter(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(name) = draft.child(id, Role::Pattern) {
        draft.set_kind(name, Kind::Bind);
    }
    draft.one_type(id);
}

pub(crate) fn scoped_type(draft: &mut Draft<'_>, id: DraftId) {
    let parts: Vec<String> =
        draft.take_children(id).filter_map(|it| draft.dotted_name(it)).collect();
    draft.set_qualified_name(id, &parts.join("."));
}

pub(crate) fn generic_type(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(name) = draft.take(id, Role::Type) {
        draft.copy_text(id, name);
    }
}
