//! Hooks for expressions.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role};

pub(crate) fn string(draft: &mut Draft<'_>, id: DraftId) {
    if !draft.source(id).starts_with(r#"""""#) {
        return Draft::unquote(draft, id);
    }
    draft.set_unescaped_text(id, draft.inner_span(id, 3, 3));
    let text = without_indentation(draft.text(id));
    draft.set_text(id, &text);
}

/// A text block starts on its second line, and its common indentation is not part of it.
fn without_indentation(block: &str) -> String {
    let lines: Vec<&str> = block.split('\n').skip(1).collect();
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let measured = lines.iter().filter(|line| !line.trim().is_empty()).chain(lines.last());
    let common = measured.map(indent).min().unwrap_or(0);
    lines
        .iter()
        .map(|line| line.get(common..).unwrap_or("").trim_end())
        .collect::<Vec<_>>()
        .join("\n")
}

pub(crate) fn method_call(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(method) = draft.child(id, Role::Callee)
        && let Some(object) = draft.take(id, Role::Object)
    {
        draft.set_kind(method, Kind::Member);
        draft.add(method, Role::Object, object);
    }
}

pub(crate) fn method_reference(draft: &mut Draft<'_>, id: DraftId) {
    match draft.take(id, Role::Child) {
        Some(method) => draft.copy_text(id, method),
        None => draft.set_text(id, "new"),
    }
}

pub(crate) fn anonymous_class(draft: &mut Draft<'_>, id: DraftId) {
    if draft.child(id, Role::Member).is_none() {
        return;
    }
    let class = draft.gather(id, Role::Member, Kind::TypeDecl, Role::Member);
    draft.set_form(class, Form::Class);
    draft.add(id, Role::Body, class);
}

pub(crate) fn array(draft: &mut Draft<'_>, id: DraftId) {
    let Some(written) = draft.child(id, Role::Type) else { return };
    draft.wrap(written, Kind::TypeRef, Role::TypeArgument);
    draft.set_form(written, Form::List);
    if let Some(elements) = draft.take(id, Role::Value) {
        draft.add_first(elements, Role::Type, written);
        draft.set_span(elements, draft.span(id));
        draft.replace(id, elements);
    }
}
