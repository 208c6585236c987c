//! Hooks for expressions.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role, Span};

pub(crate) fn raw_string(draft: &mut Draft<'_>, id: DraftId) {
    draft.set_raw_text(id, draft.inner_span(id, 1, 1));
}

pub(crate) fn slice(draft: &mut Draft<'_>, id: DraftId) {
    let Some(object) = draft.take(id, Role::Object) else { return };
    let range = draft.create(Kind::Range, Span { start: draft.span(object).end, ..draft.span(id) });
    draft.take_children(id).for_each(|bound| draft.add(range, draft.role(bound), bound));
    draft.add(id, Role::Object, object);
    draft.add(id, Role::Element, range);
}

/// `new(T)` constructs. In `a[i](x, y)`, the grammar takes the subscript for type arguments.
pub(crate) fn call(draft: &mut Draft<'_>, id: DraftId) {
    let Some(callee) = draft.child(id, Role::Callee) else { return };
    if draft.source(callee) == "new"
        && let [made] = draft.children_in(id, Role::Argument)[..]
        && draft.kind(made) == Kind::TypeRef
    {
        draft.take_children(id).for_each(drop);
        draft.set_kind(id, Kind::New);
        return draft.add(id, Role::Type, made);
    }
    let subscripts = draft.take_all(id, Role::TypeArgument);
    subscript(draft, callee, subscripts);
}

/// The grammar reads `F[int](x)` and `a[i](x)` as conversions to a generic type. Only names can
/// tell the two apart, so both become a call of a subscript.
pub(crate) fn conversion(draft: &mut Draft<'_>, id: DraftId) {
    let Some(callee) = draft.child(id, Role::Type) else { return };
    if draft.kind(callee) != Kind::TypeRef || draft.form(callee) != Form::Plain {
        return;
    }
    let subscripts = draft.take_all(callee, Role::TypeArgument);
    draft.make_expression(callee);
    subscript(draft, callee, subscripts);
    draft.set_kind(id, Kind::FunctionCall);
    draft.set_role(callee, Role::Callee);
    if let Some(argument) = draft.child(id, Role::Value) {
        draft.set_role(argument, Role::Argument);
    }
}

fn subscript(draft: &mut Draft<'_>, object: DraftId, subscripts: Vec<DraftId>) {
    if !subscripts.is_empty() {
        draft.wrap(object, Kind::Index, Role::Object);
    }
    for subscript in subscripts {
        if draft.child(subscript, Role::TypeArgument).is_none() {
            draft.make_expression(subscript);
        }
        draft.add(object, Role::Element, subscript);
    }
}

/// Gives the literal its type, and nested literals the element type that they leave out.
pub(crate) fn composite_literal(draft: &mut Draft<'_>, id: DraftId) {
    let (Some(written), Some(literal)) = (draft.child(id, Role::Type), draft.child(id, Role::Body))
    else {
        return;
    };
    draft.set_span(literal, draft.span(id));
    let mut pending = vec![(literal, written)];
    while let Some((value, of_type)) = pending.pop() {
        match draft.form(of_type) {
            Form::Pointer => pending.extend(draft.children(of_type).next().map(|it| (value, it))),
            form @ (Form::List | Form::Map) => {
                draft.set_form(value, form);
                let Some(element_type) = draft.children(of_type).next_back() else { continue };
                pending.extend(elided_literals(draft, value).map(|inner| (inner, element_type)));
            }
            _ => {
                struct_literal(draft, value);
                if value != literal && draft.form(of_type) == Form::Plain {
                    let start = draft.span(value).start;
                    let implied = draft.create(Kind::TypeRef, Span { start, end: start });
                    draft.copy_text(implied, of_type);
                    draft.add_first(value, Role::Type, implied);
                }
            }
        }
    }
    draft.add_first(literal, Role::Type, written);
    draft.dissolve_into(id, [literal]);
}

fn elided_literals(draft: &Draft<'_>, literal: DraftId) -> impl Iterator<Item = DraftId> {
    draft
        .children(literal)
        .filter_map(|it| {
            if draft.kind(it) == Kind::Pair { draft.child(it, Role::Value) } else { Some(it) }
        })
        .filter(|&it| draft.kind(it) == Kind::Collection && draft.child(it, Role::Type).is_none())
}

fn struct_literal(draft: &mut Draft<'_>, id: DraftId) {
    draft.set_kind(id, Kind::New);
    draft.set_form(id, Form::Plain);
    for field in draft.children(id) {
        draft.set_role(field, Role::Argument);
        if let Some(key) = draft.child(field, Role::Key)
            && draft.kind(key) == Kind::VariableRef
        {
            draft.take(field, Role::Key);
            draft.set_kind(field, Kind::Arg);
            draft.copy_text(field, key);
        }
    }
}
