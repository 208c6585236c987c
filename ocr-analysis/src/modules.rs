//! Follows imports into the project's other files.

use std::rc::Rc;

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Analyzer;
use crate::meaning::{Meaning, qualify};

const DEFAULT_EXPORT: &str = "default";

impl<'a> Analyzer<'a> {
    pub(crate) fn imported(&self, import: Node<'a>) -> Meaning<'a> {
        let written = import.text();
        let path = if import.form() == Form::Root {
            written.split('.').next().unwrap_or(written)
        } else {
            written
        };
        let module = self.module_path(import, path);
        match import.child(Role::Imported) {
            Some(member) => self.member(import, &module, member.text()),
            None => module,
        }
    }

    /// Where paths are code, a module's path may start with a name in scope, and end in a type.
    fn module_path(&self, import: Node<'a>, path: &str) -> Meaning<'a> {
        let unit = self.unit_of(import);
        if !unit.profile().paths_need_no_import {
            return self.module(import, unit.language.adapter().canonical_module(path));
        }
        let mut segments = path.split('.');
        let first = segments.next().unwrap_or(path);
        let in_scope = unit
            .scopes()
            .lookup(import, first, unit.profile())
            .filter(|_| unit.profile().closed_modules);
        let start = in_scope
            .and_then(|it| self.declared(it).known())
            .unwrap_or_else(|| self.module(import, first));
        segments.fold(start, |outer, name| self.member(import, &outer, name))
    }

    pub(crate) fn module(&self, from: Node<'a>, path: &str) -> Meaning<'a> {
        // Inside `mod tests { … }`, the parent module is in this very file.
        match from.enclosing(Kind::Module).filter(|_| self.unit_of(from).profile().closed_modules) {
            Some(inline) if path == "self" => Meaning::Declared(inline),
            Some(inline) if path == "super" => {
                Meaning::Declared(inline.enclosing(Kind::Module).unwrap_or(from.tree().root()))
            }
            _ => Meaning::Module { path: path.into(), spelled_in: from.tree().root() },
        }
    }

    pub(crate) fn files_of(&self, spelled_in: Node<'a>, path: &str) -> Rc<[String]> {
        self.remember(&self.modules, (spelled_in, path.to_owned()), Rc::default(), || {
            let unit = self.unit_of(spelled_in);
            let resolver = self.project.resolver(unit.language);
            resolver.map(|it| it.resolve(self.project, unit.path, path)).unwrap_or_default().into()
        })
    }

    pub(crate) fn module_member(
        &self,
        spelled_in: Node<'a>,
        path: &Rc<str>,
        name: &str,
    ) -> Meaning<'a> {
        let unit = self.unit_of(spelled_in);
        let files = self.files_of(spelled_in, path);
        let resolver = self.project.resolver(unit.language);
        let declaring = resolver
            .map(|it| it.declaring(self.project, unit.path, path, name))
            .unwrap_or_default();
        if let Some(found) =
            self.first_export(&files, name).or_else(|| self.first_export(&declaring, name))
        {
            return found;
        }
        if name == DEFAULT_EXPORT && !unit.profile().export_objects.is_empty() {
            return Meaning::Module { path: Rc::clone(path), spelled_in };
        }
        let inner = qualify(path, name);
        if !files.is_empty() && self.files_of(spelled_in, &inner).is_empty() {
            return Meaning::Unknown;
        }
        let models = unit.language.models();
        if models.returned(path).is_some() || models.lineage(path).nth(1).is_some() {
            return self.library_member(spelled_in, &[path.to_string()], name);
        }
        Meaning::Module { path: inner.into(), spelled_in }
    }

    pub(crate) fn in_neighbours(&self, root: Node<'a>, name: &str) -> Option<Meaning<'a>> {
        let unit = self.unit_of(root);
        let resolver = self.project.resolver(unit.language)?;
        let neighbours = resolver.neighbours(self.project, unit.path, root.text(), name);
        let roots = neighbours.iter().filter_map(|path| self.open(path));
        let mut same_package = roots.filter(|other| other.text() == root.text());
        // A file's imports are its own, not the package's.
        same_package.find_map(|other| {
            let mut declarations = self.unit_of(other).scopes().declared_in(other, name);
            declarations
                .find(|it| it.parent().is_none_or(|it| it.kind() != Kind::Import))
                .map(Meaning::Declared)
        })
    }

    fn first_export(&self, files: &[String], name: &str) -> Option<Meaning<'a>> {
        files
            .iter()
            .filter_map(|path| self.open(path))
            .find_map(|root| self.export(root, name).known())
    }

    /// What a file or an inline module offers under `name`.
    pub(crate) fn export(&self, module: Node<'a>, name: &str) -> Meaning<'a> {
        self.remember(&self.members, (module, name.to_owned()), Meaning::Unknown, || {
            let declared = || {
                self.unit_of(module)
                    .scopes()
                    .declared_in(module, name)
                    .next()
                    .map(|it| self.declared(it))
            };
            let through_wildcards = || {
                let imports = module
                    .children()
                    .filter(|it| it.kind() == Kind::Import && it.form() == Form::Global);
                let mut members =
                    imports.map(|import| self.member(import, &self.referent(import), name));
                members.find(|member| member.declaration().is_some())
            };
            self.explicit_export(module, name)
                .or_else(declared)
                .or_else(through_wildcards)
                .unwrap_or(Meaning::Unknown)
        })
    }

    fn explicit_export(&self, module: Node<'a>, name: &str) -> Option<Meaning<'a>> {
        let objects = self.unit_of(module).profile().export_objects;
        if objects.is_empty() {
            return None;
        }
        let referent =
            |value: Node<'a>| self.referent(value).known().unwrap_or_else(|| self.value(value));
        module.children().find_map(|item| match item.kind() {
            Kind::Export if item.text() == name => item.child(Role::Value).map(referent),
            Kind::Assign => {
                let (target, value) = (item.child(Role::Target)?, item.child(Role::Value)?);
                let is_export_object = |node: Node<'a>| objects.contains(&node.spelling().as_str());
                if !is_export_object(target) {
                    let is_named = target.text() == name
                        && target.child(Role::Object).is_some_and(is_export_object);
                    is_named.then_some(Meaning::Declared(target))
                } else if name == DEFAULT_EXPORT {
                    Some(referent(value))
                } else {
                    self.member(item, &self.value(value), name).known()
                }
            }
            _ => (name == DEFAULT_EXPORT && item.modifiers().contains(Modifiers::DEFAULT))
                .then_some(Meaning::Declared(item)),
        })
    }
}
