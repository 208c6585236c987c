//! Hooks for statements and patterns.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Modifiers, Role};

use crate::declarations::drop_inferred_type;

/// For the places where the universal tree has no room for annotations.
pub(crate) fn drop_annotations(draft: &mut Draft<'_>, id: DraftId) {
    draft.take_all(id, Role::Annotation);
}

pub(crate) fn for_each(draft: &mut Draft<'_>, id: DraftId) {
    drop_annotations(draft, id);
    drop_inferred_type(draft, id);
    Draft::block_bodies(draft, id);
}

/// Resources are closed before any handler runs, so their `with` stands inside the `try`.
pub(crate) fn resources(draft: &mut Draft<'_>, id: DraftId) {
    if draft.child(id, Role::Resource).is_none() {
        return;
    }
    let with = draft.gather(id, Role::Resource, Kind::With, Role::Resource);
    if let Some(body) = draft.take(id, Role::Body) {
        draft.add(with, Role::Body, body);
    }
    if draft.children(id).next().is_none() {
        draft.set_span(with, draft.span(id));
        return draft.replace(id, with);
    }
    let body = draft.create_around(Kind::Block, Role::Item, with);
    draft.add_first(id, Role::Body, body);
}

pub(crate) fn resource(draft: &mut Draft<'_>, id: DraftId) {
    if draft.child(id, Role::Pattern).is_some() {
        drop_inferred_type(draft, id);
    } else {
        draft.dissolve_into(id, draft.children(id));
    }
}

pub(crate) fn type_pattern(draft: &mut Draft<'_>, id: DraftId) {
    drop_annotations(draft, id);
    let mut parts = draft.children(id).rev();
    let Some(name) = parts.next() else { return };
    draft.make_pattern(name);
    if let Some(tested) = parts.next() {
        if draft.kind(name) == Kind::Wildcard {
            draft.set_kind(name, Kind::Destructure);
        }
        draft.add(name, Role::Type, tested);
        drop_inferred_type(draft, name);
    }
    draft.dissolve_into(id, [name]);
}

/// After `if (!(a instanceof B b)) return;`, the name `b` is still bound.
pub(crate) fn conditional(draft: &mut Draft<'_>, id: DraftId) {
    Draft::block_bodies(draft, id);
    let mut pending = Vec::from_iter(draft.child(id, Role::Condition).map(|it| (it, false)));
    while let Some((test, is_negated)) = pending.pop() {
        match (draft.kind(test), draft.text(test), is_negated) {
            (Kind::Unary, "!", _) => {
                pending.extend(draft.children(test).map(|it| (it, !is_negated)))
            }
            (Kind::Binary, "||", false) | (Kind::Binary, "&&", true) => {
                pending.extend(draft.children(test).map(|it| (it, is_negated)));
            }
            (Kind::Is, _, true) if draft.child(test, Role::Pattern).is_some() => {
                draft.add_modifiers(test, Modifiers::HOISTED);
            }
            _ => {}
        }
    }
}
