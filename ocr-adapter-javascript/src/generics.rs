//! Puts right the trees that the TypeScript grammar gets wrong around type arguments.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role, Span};

use crate::expressions::tag_template;

/// In `await g<T>(x).y` the grammar binds `await` to `g`. An operator that no parenthesis holds
/// belongs around the whole chain, so each link passes it outwards.
pub(crate) fn lift_prefix(draft: &mut Draft<'_>, id: DraftId) {
    let Some(head) = draft.child(id, Role::Callee).or_else(|| draft.child(id, Role::Object)) else {
        return;
    };
    let is_prefix = matches!(draft.kind(head), Kind::Await | Kind::Unary);
    if !is_prefix || draft.span(head).start != draft.span(id).start {
        return;
    }
    let mut prefixes = Vec::new();
    while matches!(draft.kind(head), Kind::Await | Kind::Unary)
        && let Some(operand) = draft.child(head, Role::Value)
    {
        let prefix = draft.duplicate(head);
        draft.take_children(prefix).for_each(drop);
        draft.set_span(prefix, draft.span(head).cover(draft.span(id)));
        prefixes.push(prefix);
        draft.replace(head, operand);
    }
    draft.set_span(id, Span { start: draft.span(head).start, ..draft.span(id) });
    for prefix in prefixes.into_iter().rev() {
        let inner = draft.duplicate(id);
        draft.add(prefix, Role::Value, inner);
        draft.replace(id, prefix);
    }
}

/// The grammar reads ``sql<Row>`x` `` as two comparisons.
pub(crate) fn typed_tag(draft: &mut Draft<'_>, id: DraftId, left: DraftId, right: DraftId) {
    if draft.kind(left) != Kind::Binary
        || draft.text(left) != "<"
        || !draft.source(right).starts_with('`')
    {
        return;
    }
    let Some(tag) = draft.child(left, Role::Left) else { return };
    // What follows the template, as in ``sql<Row>`x`.execute(db)``, was bound to it alone.
    let next_link = |&link: &DraftId| {
        draft.child(link, Role::Callee).or_else(|| draft.child(link, Role::Object))
    };
    let chain: Vec<DraftId> = std::iter::successors(Some(right), next_link).collect();
    let Some(&template) = chain.last().filter(|&&it| draft.native_kind(it) == "template_string")
    else {
        return;
    };
    let (text, tag_span) = (draft.duplicate(template), draft.span(tag));
    tag_template(draft, template, tag, text);
    for &link in chain.iter().rev() {
        draft.set_span(link, tag_span.cover(draft.span(link)));
        lift_prefix(draft, link);
    }
    draft.replace(id, right);
}
