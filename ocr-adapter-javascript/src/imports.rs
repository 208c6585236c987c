//! Hooks for imports and exports.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role};

const DEFAULT: &str = "default";

pub(crate) fn import_statement(draft: &mut Draft<'_>, id: DraftId) {
    let source = draft.take(id, Role::Object);
    let mut imports: Vec<DraftId> = draft.children(id).collect();
    if imports.is_empty() {
        imports.push(draft.create(Kind::Import, draft.span(id)));
    }
    for &import in &imports {
        if draft.kind(import) != Kind::Import {
            draft.wrap(import, Kind::Import, Role::Pattern);
            let member = draft.create(Kind::Name, draft.span(import));
            draft.set_text(member, DEFAULT);
            draft.add_first(import, Role::Imported, member);
        } else if let Some(member) = draft.child(import, Role::Imported) {
            if draft.child(import, Role::Pattern).is_none() {
                let bound = draft.duplicate(member);
                draft.add(import, Role::Pattern, bound);
            }
            draft.set_kind(member, Kind::Name);
        }
        bind_underscore(draft, import);
        source.into_iter().for_each(|source| draft.copy_text(import, source));
    }
    draft.dissolve_into(id, imports);
}

pub(crate) fn required(draft: &mut Draft<'_>, variable: DraftId) {
    if draft.child(variable, Role::Value).is_some_and(|it| draft.kind(it) == Kind::Import) {
        bind_underscore(draft, variable);
    }
}

/// As the name of a module, `_` is lodash's and no wildcard.
fn bind_underscore(draft: &mut Draft<'_>, holder: DraftId) {
    if let Some(name) =
        draft.child(holder, Role::Pattern).filter(|it| draft.kind(*it) == Kind::Wildcard)
    {
        draft.set_kind(name, Kind::Bind);
    }
}

pub(crate) fn export_statement(draft: &mut Draft<'_>, id: DraftId) {
    let is_default = draft.has_token(DEFAULT) || draft.has_token("=");
    let decorators = draft.take_all(id, Role::Annotation);
    let source = draft.take(id, Role::Object);
    let mut exports: Vec<DraftId> = draft.children(id).collect();
    for &export in &exports {
        for &decorator in decorators.iter().rev() {
            draft.add_first(export, Role::Annotation, decorator);
        }
        if draft.role(export) == Role::Item {
            let default = if is_default { Modifiers::DEFAULT } else { Modifiers::empty() };
            draft.add_modifiers(export, Modifiers::PUBLIC | default);
        } else if draft.kind(export) == Kind::Export {
            specifier(draft, export, source);
        } else {
            draft.wrap(export, Kind::Export, Role::Value);
            draft.set_text(export, DEFAULT);
        }
    }
    if let Some(source) = source.filter(|_| draft.has_token("*")) {
        let all = draft.create(Kind::Import, draft.span(id));
        draft.copy_text(all, source);
        draft.set_form(all, Form::Global);
        draft.add_modifiers(all, Modifiers::PUBLIC);
        exports.push(all);
    }
    draft.dissolve_into(id, exports);
}

/// `export { a as b } from "m"` exports, as `b`, an import of `a`.
fn specifier(draft: &mut Draft<'_>, export: DraftId, source: Option<DraftId>) {
    if let Some(name) = draft.take(export, Role::Key).or(draft.child(export, Role::Value)) {
        draft.copy_text(export, name);
    }
    let Some(source) = source else { return };
    let import = draft.create(Kind::Import, draft.span(export));
    draft.copy_text(import, source);
    if let Some(member) = draft.take(export, Role::Value) {
        draft.set_kind(member, Kind::Name);
        draft.add(import, Role::Imported, member);
    }
    draft.add(export, Role::Value, import);
}

/// `require("m")` and `import("m")` are imports that stand as expressions.
pub(crate) fn dynamic_import(draft: &mut Draft<'_>, call: DraftId, callee: DraftId) {
    if matches!(draft.source(callee), "require" | "import")
        && let Some(module) = draft.child(call, Role::Argument)
        && draft.kind(module) == Kind::StringLiteral
    {
        draft.take_children(call).for_each(drop);
        draft.set_kind(call, Kind::Import);
        draft.copy_text(call, module);
    }
}
