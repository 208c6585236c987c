//! Flattens `use` trees into one import for each name.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role};

pub(crate) fn use_declaration(draft: &mut Draft<'_>, id: DraftId) {
    let mut imports = Vec::new();
    let mut pending: Vec<(String, DraftId)> =
        draft.children(id).rev().map(|it| (String::new(), it)).collect();
    while let Some((prefix, item)) = pending.pop() {
        let is_tree = draft.kind(item) == Kind::Import;
        let written = if is_tree { draft.child(item, Role::Object) } else { Some(item) };
        let tail = written.and_then(|path| draft.dotted_name(path)).unwrap_or_default();
        let path = match (prefix.as_str(), tail.as_str()) {
            ("", _) => tail,
            (_, "" | "self") => prefix,
            _ => format!("{prefix}.{tail}"),
        };
        if is_tree && draft.form(item) == Form::List {
            let inner = draft.children_in(item, Role::Element).into_iter().rev();
            pending.extend(inner.map(|it| (path.clone(), it)));
        } else {
            let import = import(draft, item, &path);
            draft.add_modifiers(import, draft.modifiers(id));
            imports.push(import);
        }
    }
    draft.dissolve_into(id, imports);
}

fn import(draft: &mut Draft<'_>, item: DraftId, path: &str) -> DraftId {
    let span = draft.span(item);
    let import = draft.create(Kind::Import, span);
    draft.set_text(import, path);
    if draft.form(item) == Form::Global {
        draft.set_form(import, Form::Global);
        return import;
    }
    let last = path.rsplit('.').next().unwrap_or(path);
    if let Some((module, _)) = path.rsplit_once('.') {
        draft.set_text(import, module);
        let member = draft.create(Kind::Name, span);
        draft.set_text(member, last);
        draft.add(import, Role::Imported, member);
    }
    let bound = draft.child(item, Role::Pattern).unwrap_or_else(|| {
        let bound = draft.create(Kind::Bind, span);
        draft.set_text(bound, last);
        bound
    });
    draft.add(import, Role::Pattern, bound);
    import
}
