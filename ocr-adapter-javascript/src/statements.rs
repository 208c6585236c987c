//! Hooks for statements.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role};

pub(crate) fn for_each(draft: &mut Draft<'_>, id: DraftId) {
    if draft.has_token("in") {
        draft.set_form(id, Form::Keys);
    }
    Draft::block_bodies(draft, id);
}

/// Other languages enter the debugger by a call, so this is one too.
pub(crate) fn debugger(draft: &mut Draft<'_>, id: DraftId) {
    let Some((_, keyword)) = draft.tokens().next() else { return };
    let callee = draft.create_leaf(Kind::VariableRef, keyword);
    draft.add(id, Role::Callee, callee);
}
