//! Hooks for expressions.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role, Span};

use crate::patterns;

pub(crate) fn block(draft: &mut Draft<'_>, id: DraftId) {
    draft.attach_annotations(id);
    if let Some(last) = draft.children(id).next_back().filter(|&last| gives_value(draft, last)) {
        draft.set_role(last, Role::Tail);
    }
    labeled(draft, id);
}

fn gives_value(draft: &Draft<'_>, last: DraftId) -> bool {
    let after =
        draft.source_after(last).trim_start_matches(|it: char| it == ')' || it.is_whitespace());
    let is_expression = match draft.kind(last) {
        Kind::Function => draft.form(last) == Form::Lambda,
        Kind::TypeDecl | Kind::Impl | Kind::Module | Kind::Import | Kind::VarDecl => false,
        Kind::Name | Kind::ForEach => false,
        Kind::Loop => draft.child(last, Role::Condition).is_none(),
        _ => true,
    };
    is_expression && !after.starts_with(';')
}

/// `unsafe { … }` and `async { … }` are blocks with a modifier.
pub(crate) fn marked_block(draft: &mut Draft<'_>, id: DraftId) {
    for block in draft.children(id) {
        draft.add_modifiers(block, draft.modifiers(id));
        draft.set_span(block, draft.span(id));
    }
}

pub(crate) fn labeled(draft: &mut Draft<'_>, id: DraftId) {
    let Some(label) = draft.children(id).next().filter(|&it| draft.kind(it) == Kind::Name) else {
        return;
    };
    draft.take(id, draft.role(label));
    draft.wrap(id, Kind::Labeled, Role::Body);
    draft.copy_text(id, label);
}

pub(crate) fn for_each(draft: &mut Draft<'_>, id: DraftId) {
    labeled(draft, id);
    let inner =
        if draft.kind(id) == Kind::Labeled { draft.child(id, Role::Body) } else { Some(id) };
    inner.into_iter().for_each(|inner| patterns::settle(draft, inner));
}

pub(crate) fn let_chain(draft: &mut Draft<'_>, id: DraftId) {
    let chain =
        draft.take_children(id).reduce(|left, right| draft.create_binary(left, "&&", right));
    draft.dissolve_into(id, chain);
}

pub(crate) fn string(draft: &mut Draft<'_>, id: DraftId) {
    let source = draft.source(id);
    let quote = source.find(['"', '\'']).unwrap_or(0);
    let prefix = &source[..quote];
    let content = draft.inner_span(id, quote + 1, prefix.matches('#').count() + 1);
    if prefix.contains('r') {
        draft.set_raw_text(id, content);
    } else {
        draft.set_unescaped_text(id, content);
    }
}

/// In `Vec::<u8>::new` the path starts with a type, and in `::std` with nothing.
pub(crate) fn path(draft: &mut Draft<'_>, id: DraftId) {
    match draft.child(id, Role::Object) {
        Some(object) if draft.kind(object) == Kind::SelfRef => {
            draft.set_kind(object, Kind::VariableRef)
        }
        Some(object) => draft.make_expression(object),
        None => {
            draft.set_kind(id, Kind::VariableRef);
            draft.remove_modifiers(id, draft.modifiers(id));
        }
    }
}

/// Type arguments belong to a call, so a function that is only named loses them.
pub(crate) fn generic_function(draft: &mut Draft<'_>, id: DraftId) {
    if !draft.source_after(id).trim_start().starts_with('(') {
        draft.take_all(id, Role::TypeArgument);
    }
}

pub(crate) fn shorthand_field(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(value) = draft.child(id, Role::Value) {
        draft.copy_text(id, value);
    }
}

pub(crate) fn assignment(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(target) = draft.child(id, Role::Target).filter(|&it| draft.source(it) == "_") {
        draft.set_kind(target, Kind::Wildcard);
    }
    // The grammar reads `|a| _ = b` as an assignment to a closure.
    if let Some(closure) =
        draft.child(id, Role::Target).filter(|&it| draft.kind(it) == Kind::Function)
    {
        let (whole, end) = (draft.span(id), draft.span(closure).end);
        draft.take(id, Role::Target);
        let Some(value) = draft.take(id, Role::Value) else { return };
        let target = draft.create_leaf(Kind::Wildcard, Span { start: end - 1, end });
        let body = draft.create(Kind::Assign, Span { start: end - 1, end: whole.end });
        draft.set_text(body, "=");
        draft.add(body, Role::Target, target);
        draft.add(body, Role::Value, value);
        draft.add(closure, Role::Body, body);
        draft.set_span(closure, whole);
        draft.replace(id, closure);
    }
}

pub(crate) fn range(draft: &mut Draft<'_>, id: DraftId) {
    let Some((_, dots)) = draft.tokens().next() else { return };
    for bound in draft.children(id) {
        draft.set_role(
            bound,
            if draft.span(bound).end <= dots.start { Role::Start } else { Role::End },
        );
    }
}

/// The grammar reads `|a| a..(b).c()` as calls on the closure `|a| a..`. They belong to the range's end.
pub(crate) fn postfix(draft: &mut Draft<'_>, id: DraftId) {
    let whole = draft.span(id);
    let is_bare_closure =
        |it: &DraftId| draft.kind(*it) == Kind::Function && draft.span(*it).start == whole.start;
    let Some(closure) = draft.children(id).next().filter(is_bare_closure) else { return };
    let Some(range) = draft.child(closure, Role::Body).filter(|&it| draft.kind(it) == Kind::Range)
    else {
        return;
    };
    let role = draft.role(closure);
    draft.take(id, role);
    let end = match (draft.take(range, Role::End), &draft.children_in(id, Role::Argument)[..]) {
        (None, &[only]) => only,
        (operand, _) => {
            let end = draft.duplicate(id);
            draft.set_span(end, Span { start: draft.span(operand.unwrap_or(range)).end, ..whole });
            match operand {
                Some(operand) => draft.add_first(end, role, operand),
                None => draft.set_kind(end, Kind::Opaque),
            }
            end
        }
    };
    draft.add(range, Role::End, end);
    draft.set_span(range, Span { end: whole.end, ..draft.span(range) });
    draft.set_span(closure, whole);
    draft.replace(id, closure);
}
