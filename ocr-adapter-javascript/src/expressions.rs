//! Hooks for expressions.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role, Span};

use crate::{generics, imports};

pub(crate) fn template_piece(draft: &mut Draft<'_>, id: DraftId) {
    draft.set_unescaped_text(id, draft.span(id));
}

/// Runs of white space in markup mean one space, however a formatter wraps them.
pub(crate) fn markup_text(draft: &mut Draft<'_>, id: DraftId) {
    let words: Vec<&str> = draft.source(id).split_whitespace().collect();
    if words.is_empty() {
        return draft.dissolve(id);
    }
    draft.set_text(id, &words.join(" "));
}

pub(crate) fn call(draft: &mut Draft<'_>, id: DraftId) {
    let Some(callee) = draft.child(id, Role::Callee) else { return };
    if !draft.source(id).ends_with('`') {
        imports::dynamic_import(draft, id, callee);
    } else if let Some(template) = draft.child(id, Role::Argument) {
        tag_template(draft, id, callee, template);
    }
    generics::lift_prefix(draft, id);
}

/// Makes `id` the template, with `tag` as its callee.
pub(crate) fn tag_template(draft: &mut Draft<'_>, id: DraftId, tag: DraftId, template: DraftId) {
    draft.take_children(id).for_each(drop);
    draft.set_kind(id, Kind::Template);
    draft.add(id, Role::Callee, tag);
    if draft.kind(template) == Kind::Template {
        draft.children(template).for_each(|piece| draft.add(id, Role::Element, piece));
    } else {
        draft.add(id, Role::Element, template);
    }
}

/// Spells out `{ name }` and `{ method() {} }` as pairs.
pub(crate) fn object(draft: &mut Draft<'_>, id: DraftId) {
    for entry in draft.children(id) {
        match draft.kind(entry) {
            Kind::VariableRef | Kind::Bind | Kind::Function => {
                let start = draft.span(entry).start;
                let is_computed = draft.text(entry).is_empty();
                let key = draft.create(
                    if is_computed { Kind::Name } else { Kind::StringLiteral },
                    Span { start, end: start },
                );
                draft.copy_text(key, entry);
                draft.wrap(entry, Kind::Pair, Role::Value);
                draft.add_first(entry, Role::Key, key);
            }
            Kind::Spread => draft.set_form(entry, Form::Map),
            _ => {}
        }
    }
}

/// `[key]` converts a value to a name, which is known only if the value is a literal.
pub(crate) fn computed_key(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(key) = draft.child(id, Role::Value).filter(|&it| draft.kind(it).is_literal()) {
        draft.replace(id, key);
    }
}

pub(crate) fn pair(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(key) = draft.child(id, Role::Key)
        && draft.native_kind(key) == "property_identifier"
    {
        draft.set_kind(key, Kind::StringLiteral);
    }
}

pub(crate) fn binary(draft: &mut Draft<'_>, id: DraftId) {
    let (Some(left), Some(right)) = (draft.child(id, Role::Left), draft.child(id, Role::Right))
    else {
        return;
    };
    match draft.text(id) {
        "instanceof" => {
            draft.set_kind(id, Kind::Is);
            draft.set_role(left, Role::Value);
            draft.set_role(right, Role::Type);
        }
        ">" => generics::typed_tag(draft, id, left, right),
        _ => {}
    }
}

pub(crate) fn sequence(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(last) = draft.children(id).next_back() {
        draft.set_role(last, Role::Tail);
    }
}
