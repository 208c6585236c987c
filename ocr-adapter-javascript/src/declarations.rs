//! Hooks for variables, functions, classes and patterns.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role, Span};

use crate::expressions;

pub(crate) fn namespace(draft: &mut Draft<'_>, id: DraftId) {
    let Some(body) = draft.take(id, Role::Body) else { return };
    draft.children(body).for_each(|item| draft.add(id, Role::Item, item));
}

/// `declare global { … }` is the module `global`. Any other `declare` adds nothing to its declaration.
pub(crate) fn ambient(draft: &mut Draft<'_>, id: DraftId) {
    if draft.has_token("global") {
        draft.set_text(id, "global");
        let Some(body) = draft.take(id, Role::Child) else { return };
        draft.children(body).for_each(|item| draft.add(id, Role::Item, item));
    } else {
        draft.dissolve(id);
    }
}

pub(crate) fn variables(draft: &mut Draft<'_>, id: DraftId) {
    for variable in draft.children(id) {
        draft.add_modifiers(variable, draft.modifiers(id));
    }
    if let Some(first) = draft.children(id).next() {
        draft.set_span(first, Span { start: draft.span(id).start, ..draft.span(first) });
    }
}

/// TypeScript's grammar takes `using name = value` for an assignment.
pub(crate) fn using(draft: &mut Draft<'_>, id: DraftId) {
    let name = draft.child(id, Role::Target).filter(|it| draft.kind(*it) == Kind::VariableRef);
    if let Some(name) = name.filter(|_| draft.has_token("using")) {
        draft.set_kind(id, Kind::VarDecl);
        draft.set_text(id, "");
        draft.set_kind(name, Kind::Bind);
        draft.set_role(name, Role::Pattern);
    }
}

pub(crate) fn field(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(name) = draft.child(id, Role::Pattern).filter(|&it| draft.kind(it).is_literal()) {
        draft.set_kind(name, Kind::Bind);
    }
    if draft.has_token("?") {
        draft.add_modifiers(id, Modifiers::OPTIONAL);
    }
}

pub(crate) fn function(draft: &mut Draft<'_>, id: DraftId) {
    if draft.form(id) == Form::Method && draft.text(id) == "constructor" {
        draft.set_form(id, Form::Constructor);
    }
    for parameter in draft.children_in(id, Role::Parameter) {
        if draft.kind(parameter) != Kind::Param {
            let has_default = draft.kind(parameter) != Kind::Spread;
            let default = has_default.then(|| draft.take(parameter, Role::Value)).flatten();
            draft.wrap(parameter, Kind::Param, Role::Pattern);
            default.into_iter().for_each(|default| draft.add(parameter, Role::Value, default));
        }
        draft.absorb_rest(parameter);
        if draft.child(parameter, Role::Pattern).is_some_and(|it| draft.kind(it) == Kind::SelfRef) {
            draft.set_role(parameter, Role::Receiver);
        }
    }
}

pub(crate) fn type_parameter(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(name) = draft.child(id, Role::Pattern) {
        draft.set_kind(name, Kind::Bind);
    }
}

/// The TypeScript grammar makes a method's decorators its siblings.
pub(crate) fn class_body(draft: &mut Draft<'_>, id: DraftId) {
    draft.attach_annotations(id);
}

pub(crate) fn decorator(draft: &mut Draft<'_>, id: DraftId) {
    draft.absorb_call(id);
}

pub(crate) fn enum_body(draft: &mut Draft<'_>, id: DraftId) {
    draft.children(id).for_each(|variant| draft.set_kind(variant, Kind::Variant));
}

pub(crate) fn destructure(draft: &mut Draft<'_>, id: DraftId) {
    if draft.form(id) == Form::Map {
        expressions::object(draft, id);
    }
    draft.children(id).for_each(|element| draft.make_pattern(element));
}

pub(crate) fn default_value(draft: &mut Draft<'_>, id: DraftId) {
    let (Some(pattern), Some(default)) =
        (draft.child(id, Role::Pattern), draft.child(id, Role::Value))
    else {
        return;
    };
    if matches!(draft.kind(pattern), Kind::Bind | Kind::Destructure) {
        draft.add(pattern, Role::Value, default);
    }
    draft.dissolve_into(id, [pattern]);
}
