//! Hooks for statements and patterns.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role};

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
