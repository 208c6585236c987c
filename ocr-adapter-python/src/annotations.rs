//! Reads types that are written in quotes.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role, Span};

/// Replaces each string in the annotations of `holder` with the type that it spells.
pub(crate) fn unquote(draft: &mut Draft<'_>, holder: DraftId) {
    let mut pending =
        Vec::from_iter([Role::Type, Role::Result].iter().filter_map(|it| draft.child(holder, *it)));
    while let Some(written) = pending.pop() {
        if draft.kind(written) == Kind::StringLiteral
            && let Some(spelled) = spelled_type(draft, written)
        {
            draft.replace(written, spelled);
        }
        // The other arguments are values.
        let types = match draft.text(written).rsplit('.').next() {
            Some("Literal") => 0,
            Some("Annotated") => 1,
            _ => usize::MAX,
        };
        pending.extend(draft.children_in(written, Role::TypeArgument).into_iter().take(types));
    }
}

fn spelled_type(draft: &mut Draft<'_>, string: DraftId) -> Option<DraftId> {
    let text = draft.text(string);
    let start = draft.span(string).start + u32::try_from(draft.source(string).find(text)?).ok()?;
    let inside = Span { start, end: start + u32::try_from(text.len()).ok()? };
    let file = draft.parse_fragment("(", inside, ")")?;
    let spelled = draft.child(file, Role::Item)?;
    draft.make_type(spelled);
    (draft.kind(spelled) == Kind::TypeRef).then_some(spelled)
}
