//! Hooks for expressions.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role};

pub(crate) fn dotted_name(draft: &mut Draft<'_>, id: DraftId) {
    let chain = draft.take_children(id).reduce(|object, member| {
        draft.set_kind(member, Kind::Member);
        draft.set_span(member, draft.span(object).cover(draft.span(member)));
        draft.add(member, Role::Object, object);
        member
    });
    draft.dissolve_into(id, chain);
}

pub(crate) fn string(draft: &mut Draft<'_>, id: DraftId) {
    let prefix = draft.source(id).split(['"', '\'']).next().unwrap_or_default();
    let (is_raw, is_format) = (prefix.contains(['r', 'R']), prefix.contains(['f', 'F', 't', 'T']));
    for piece in draft.children(id) {
        if draft.native_kind(piece) != "string_content" {
            continue;
        }
        if is_raw {
            draft.set_raw_text(piece, draft.span(piece));
        } else {
            draft.set_unescaped_text(piece, draft.span(piece));
        }
        if is_format && draft.text(piece).contains(['{', '}']) {
            let text = draft.text(piece).replace("{{", "{").replace("}}", "}");
            draft.set_text(piece, &text);
        }
    }
    Draft::join_template(draft, id);
}

pub(crate) fn concatenated_string(draft: &mut Draft<'_>, id: DraftId) {
    for string in draft.take_children(id) {
        if draft.kind(string) == Kind::Template {
            draft.children(string).for_each(|piece| draft.add(id, Role::Element, piece));
        } else {
            draft.add(id, Role::Element, string);
        }
    }
    Draft::join_template(draft, id);
}

pub(crate) fn slice(draft: &mut Draft<'_>, id: DraftId) {
    for bound in draft.children(id) {
        let start = draft.span(bound).start;
        let colons_before = draft.tokens().filter(|(_, colon)| colon.end <= start).count();
        draft.set_role(bound, [Role::Start, Role::End, Role::Step][colons_before.min(2)]);
    }
}

/// `a < b < c` is `a < b && b < c`.
pub(crate) fn comparison(draft: &mut Draft<'_>, id: DraftId) {
    let operands: Vec<DraftId> = draft.take_children(id).collect();
    let operators: Vec<&str> = draft.tokens().map(|(operator, _)| operator).collect();
    let mut whole = None;
    for (pair, operator) in operands.windows(2).zip(operators) {
        let words: Vec<&str> = operator.split_whitespace().collect();
        let operator = match words[..] {
            ["is"] => "===",
            ["is", ..] => "!==",
            ["not", ..] => "not in",
            ["<>"] => "!=",
            _ => operator,
        };
        let left = draft.duplicate(pair[0]);
        let link = draft.create_binary(left, operator, pair[1]);
        whole = Some(whole.map_or(link, |before| draft.create_binary(before, "&&", link)));
    }
    if let Some(whole) = whole {
        draft.set_span(whole, draft.span(id));
        draft.replace(id, whole);
    }
}
