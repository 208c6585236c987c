//! Hooks for imports, classes, functions and type aliases.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role, Span};

use crate::annotations;

/// Makes one import for each name that the statement binds.
pub(crate) fn imports(draft: &mut Draft<'_>, id: DraftId) {
    let from = match draft.take(id, Role::Object) {
        Some(module) => draft.dotted_name(module),
        None => draft.has_token("__future__").then(|| "__future__".to_owned()),
    };
    let mut imports: Vec<DraftId> =
        draft.children(id).map(|name| import(draft, name, from.as_deref())).collect();
    if let Some(module) = from.filter(|_| draft.has_token("*")) {
        let import = draft.create(Kind::Import, draft.span(id));
        draft.set_text(import, &module);
        draft.set_form(import, Form::Global);
        imports.push(import);
    }
    draft.dissolve_into(id, imports);
}

fn import(draft: &mut Draft<'_>, item: DraftId, from: Option<&str>) -> DraftId {
    let is_aliased = draft.kind(item) == Kind::Import;
    let import = if is_aliased { item } else { draft.create(Kind::Import, draft.span(item)) };
    let name = if is_aliased { draft.take(item, Role::Imported).unwrap_or(item) } else { item };
    let dotted = draft.dotted_name(name).unwrap_or_default();
    draft.set_text(import, from.unwrap_or(&dotted));
    if from.is_some() {
        let member = draft.create_leaf(Kind::Name, draft.span(name));
        draft.add_first(import, Role::Imported, member);
    }
    if !is_aliased {
        let bound = draft.create(Kind::Bind, draft.span(name));
        draft.set_text(bound, dotted.split('.').next().unwrap_or_default());
        draft.add(import, Role::Pattern, bound);
        if dotted.contains('.') {
            draft.set_form(import, Form::Root);
        }
    }
    import
}

pub(crate) fn decorated(draft: &mut Draft<'_>, id: DraftId) {
    let Some(definition) = draft.take(id, Role::Item) else { return };
    for decorator in draft.take_children(id).rev() {
        draft.add_first(definition, Role::Annotation, decorator);
        let name = draft.child(decorator, Role::Callee).map(|callee| draft.text(callee));
        let modifiers = match name.unwrap_or_default() {
            "staticmethod" | "classmethod" => Modifiers::STATIC,
            "property" | "cached_property" | "setter" => Modifiers::PROPERTY,
            "abstractmethod" => Modifiers::ABSTRACT,
            _ => Modifiers::empty(),
        };
        draft.add_modifiers(definition, modifiers);
    }
    draft.dissolve_into(id, [definition]);
}

pub(crate) fn decorator(draft: &mut Draft<'_>, id: DraftId) {
    draft.absorb_call(id);
}

pub(crate) fn class(draft: &mut Draft<'_>, id: DraftId) {
    type_parameters(draft, id);
    let Some(body) = draft.take(id, Role::Body) else { return };
    for member in draft.children(body) {
        methods_in(draft, member);
        draft.add(id, Role::Member, member);
    }
}

/// A class may define a method only on some platforms, under an `if` or a `try`.
fn methods_in(draft: &mut Draft<'_>, member: DraftId) {
    let mut waiting = vec![member];
    while let Some(id) = waiting.pop() {
        match draft.kind(id) {
            Kind::Function if draft.form(id) != Form::Lambda => method(draft, id),
            Kind::If | Kind::Block | Kind::Try | Kind::Catch => waiting.extend(draft.children(id)),
            _ => {}
        }
    }
}

fn method(draft: &mut Draft<'_>, id: DraftId) {
    let form = if draft.text(id) == "__init__" { Form::Constructor } else { Form::Method };
    draft.set_form(id, form);
    let has_no_receiver = draft.children_in(id, Role::Annotation).into_iter().any(|decorator| {
        draft.child(decorator, Role::Callee).is_some_and(|name| draft.text(name) == "staticmethod")
    });
    if let Some(first) = draft.child(id, Role::Parameter)
        && !has_no_receiver
        && matches!(draft.form(first), Form::Plain | Form::PositionalOnly)
    {
        draft.set_role(first, Role::Receiver);
    }
}

pub(crate) fn function(draft: &mut Draft<'_>, id: DraftId) {
    type_parameters(draft, id);
    annotations::unquote(draft, id);
}

fn type_parameters(draft: &mut Draft<'_>, id: DraftId) {
    for parameter in draft.children_in(id, Role::TypeParameter) {
        if draft.kind(parameter) != Kind::Param {
            draft.wrap(parameter, Kind::Param, Role::Pattern);
        }
    }
}

/// Makes every entry a parameter, and turns the `*` and `/` markers into forms.
pub(crate) fn parameters(draft: &mut Draft<'_>, id: DraftId) {
    let mut parameters: Vec<DraftId> = Vec::new();
    let mut form = Form::Plain;
    for entry in draft.children(id) {
        match (draft.kind(entry), draft.source(entry)) {
            (Kind::Name, "/") => {
                parameters.iter().for_each(|&before| draft.set_form(before, Form::PositionalOnly));
            }
            (Kind::Name, _) => form = Form::KeywordOnly,
            (kind, _) => {
                if kind != Kind::Param {
                    draft.wrap(entry, Kind::Param, Role::Pattern);
                }
                draft.set_form(entry, form);
                if draft.absorb_rest(entry) {
                    form = Form::KeywordOnly;
                }
                annotations::unquote(draft, entry);
                parameters.push(entry);
            }
        }
    }
    draft.dissolve_into(id, parameters);
}

/// The grammar also reads `type(x).y = 1` as an alias, whose name is `(x).y`.
pub(crate) fn type_alias(draft: &mut Draft<'_>, id: DraftId) {
    let (Some(left), Some(right)) = (draft.child(id, Role::Target), draft.child(id, Role::Value))
    else {
        return;
    };
    let span = draft.span(id);
    let keyword = Span { start: span.start, end: (span.start + 4).min(span.end) };
    let after_keyword = draft.source_at(Span { start: keyword.end, ..span }).trim_start();
    if after_keyword.starts_with(['(', '[']) {
        let rest = Span { start: keyword.start + 1, ..span };
        let Some(file) = draft.parse_fragment("_", rest, "") else { return };
        let Some(statement) = draft.child(file, Role::Item) else { return };
        let name = draft.create_leaf(Kind::VariableRef, keyword);
        let first =
            std::iter::successors(Some(statement), |&node| draft.children(node).next()).last();
        first.into_iter().for_each(|first| draft.replace(first, name));
        return draft.dissolve_into(id, [statement]);
    }
    let alias = draft.create(Kind::TypeDecl, span);
    draft.set_form(alias, Form::Alias);
    draft.copy_text(alias, left);
    draft.add(alias, Role::Type, right);
    draft.dissolve_into(id, [alias]);
}
