//! Follows imports into the project's other files.

use std::rc::Rc;

use ocr_uast::{Exports, Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::{Meaning, qualify};
use crate::scopes::owner;

const DEFAULT_EXPORT: &str = "default";

impl<'a> Resolver<'a> {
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
    pub(crate) fn module_path(&self, import: Node<'a>, path: &str) -> Meaning<'a> {
        let file = self.file_of(import);
        if !file.profile().paths_need_no_import {
            let is_own = !self.files_of(import.tree().root(), path).is_empty();
            return self.module(
                import,
                if is_own { path } else { file.language.adapter().canonical_module(path) },
            );
        }
        let mut segments = path.split('.');
        let first = segments.next().unwrap_or(path);
        let in_scope = file
            .scopes()
            .lookup(import, first, file.profile())
            .filter(|_| file.profile().scoped_import_paths);
        let start = in_scope
            .and_then(|it| self.declared(it).known())
            .unwrap_or_else(|| self.module(import, first));
        segments.fold(start, |outer, name| self.member(import, &outer, name))
    }

    pub(crate) fn module(&self, from: Node<'a>, path: &str) -> Meaning<'a> {
        // Inside `mod tests { … }`, the parent module is in this very file.
        match from.enclosing(Kind::Module).zip(self.file_of(from).profile().relative_modules) {
            Some((inline, (own, _))) if path == own => Meaning::Declared(inline),
            Some((inline, (_, parent))) if path == parent => {
                Meaning::Declared(inline.enclosing(Kind::Module).unwrap_or(from.tree().root()))
            }
            _ => Meaning::Module { path: path.into(), spelled_in: from.tree().root() },
        }
    }

    pub fn files_of(&self, spelled_in: Node<'a>, path: &str) -> Rc<[String]> {
        self.remember(&self.modules, (spelled_in, path.to_owned()), Rc::default(), || {
            let file = self.file_of(spelled_in);
            let modules = self.project.modules(file.language);
            modules.map(|it| it.resolve(self.project, file.path, path)).unwrap_or_default().into()
        })
    }

    pub(crate) fn module_member(
        &self,
        spelled_in: Node<'a>,
        path: &Rc<str>,
        name: &str,
    ) -> Meaning<'a> {
        let file = self.file_of(spelled_in);
        let files = self.files_of(spelled_in, path);
        let modules = self.project.modules(file.language);
        let declaring =
            modules.map(|it| it.declaring(self.project, file.path, path, name)).unwrap_or_default();
        if let Some(found) =
            self.first_export(&files, name).or_else(|| self.first_export(&declaring, name))
        {
            return found;
        }
        // The default import of a CommonJS module, or of a library, is the whole module.
        let is_whole = |path: &String| {
            self.open(path).is_none_or(|root| !root.children().any(is_exported_by_keyword))
        };
        if name == DEFAULT_EXPORT && file.profile().default_exports && files.iter().all(is_whole) {
            return Meaning::Module { path: Rc::clone(path), spelled_in };
        }
        let inner = qualify(path, name);
        let has_submodule =
            || !file.profile().modules_are_paths && !self.files_of(spelled_in, &inner).is_empty();
        if !files.is_empty() && !has_submodule() {
            return Meaning::Unknown;
        }
        let models = file.language.models();
        if models.returned(path).is_some() || models.lineage(path).nth(1).is_some() {
            return self.library_member(spelled_in, &[path.to_string()], name);
        }
        Meaning::Module { path: inner.into(), spelled_in }
    }

    /// A test by a file's text, which saves parsing most of those that only use a name.
    pub(crate) fn may_declare(&self, path: &str, name: &str) -> bool {
        let adapter = self.first.language.adapter();
        self.project.may_mention(path, name)
            && (!self.first.profile().packages_are_folders
                || self.project.is_lowered(path)
                || self.project.text(path).is_none_or(|text| adapter.may_declare(&text, name)))
    }

    /// The other files of the package that may declare `name`.
    pub(crate) fn neighbours(&self, root: Node<'a>, name: &str) -> Vec<Node<'a>> {
        self.remember(&self.neighbours, (root, name.to_owned()), Vec::new(), || {
            let file = self.file_of(root);
            let modules = self.project.modules(file.language);
            let paths = modules
                .map(|it| it.neighbours(self.project, file.path, root.text(), name))
                .unwrap_or_default();
            let roots = paths
                .iter()
                .filter(|path| self.may_declare(path, name))
                .filter_map(|path| self.open(path));
            roots.filter(|other| other.text() == root.text()).collect()
        })
    }

    pub(crate) fn in_neighbours(&self, root: Node<'a>, name: &str) -> Option<Meaning<'a>> {
        self.neighbours(root, name)
            .into_iter()
            .find_map(|other| self.own_declaration(other, name))
            .map(Meaning::Declared)
    }

    /// A file's imports are its own, not its package's.
    pub(crate) fn own_declaration(&self, module: Node<'a>, name: &str) -> Option<Node<'a>> {
        self.file_of(module)
            .scopes()
            .declared_in(module, name)
            .find(|it| it.parent().is_none_or(|it| it.kind() != Kind::Import))
    }

    pub(crate) fn first_export(&self, files: &[String], name: &str) -> Option<Meaning<'a>> {
        let holders = files.iter().filter(|path| files.len() == 1 || self.may_declare(path, name));
        holders.filter_map(|path| self.open(path)).find_map(|root| self.export(root, name).known())
    }

    /// The declaration, import or export by which a module itself offers `name`.
    pub fn offer(&self, module: Node<'a>, name: &str) -> Option<Node<'a>> {
        let file = self.file_of(module);
        if file.profile().exports != Exports::Marked {
            return file.scopes().declared_in(module, name).next();
        }
        let is_export_object =
            |node: Node<'a>| file.profile().export_objects.contains(&node.spelling().as_str());
        // `var tools = exports`, or `var tools = module.exports = {}`.
        let stands_for_exports = |node: Node<'a>| {
            let declared = file.scopes().declared_in(module, node.text()).next();
            let value = declared
                .filter(|_| node.kind() == Kind::VariableRef)
                .and_then(|it| it.parent()?.child(Role::Value));
            is_export_object(node)
                || value.is_some_and(|it| is_export_object(it.child(Role::Target).unwrap_or(it)))
        };
        let explicit = module.children().find_map(|item| match item.kind() {
            Kind::Export => item.child(Role::Value).filter(|_| item.text() == name),
            Kind::Assign => {
                let target = item.child(Role::Target)?;
                match (is_export_object(target), self.follow(item.child(Role::Value)?)) {
                    (true, whole) if name == DEFAULT_EXPORT => {
                        item.child(Role::Value).filter(|_| whole.kind() != Kind::Collection)
                    }
                    (true, whole) => whole.named(name),
                    (false, _) => Some(target).filter(|it| {
                        it.text() == name && it.child(Role::Object).is_some_and(stands_for_exports)
                    }),
                }
            }
            _ => (name == DEFAULT_EXPORT && item.modifiers().contains(Modifiers::DEFAULT))
                .then_some(item),
        });
        let is_exported = |it: &Node<'a>| {
            let modifiers =
                if it.kind() == Kind::Bind { owner(*it).unwrap_or(*it) } else { *it }.modifiers();
            modifiers.contains(Modifiers::PUBLIC) && !modifiers.contains(Modifiers::DEFAULT)
                || file.language.adapter().exports_everything(file.path)
        };
        explicit.or_else(|| file.scopes().declared_in(module, name).find(is_exported))
    }

    /// A module that is called or extended stands for what it exports as a whole.
    pub fn as_callable(&self, meaning: Meaning<'a>) -> Meaning<'a> {
        match &meaning {
            Meaning::Module { path, spelled_in }
                if self.file_of(*spelled_in).profile().default_exports =>
            {
                self.value_of(self.module_member(*spelled_in, path, DEFAULT_EXPORT))
            }
            _ => meaning,
        }
    }

    /// What a file or an inline module offers under `name`.
    pub(crate) fn export(&self, module: Node<'a>, name: &str) -> Meaning<'a> {
        self.remember(&self.members, (module, name.to_owned()), Meaning::Unknown, || {
            let profile = self.file_of(module).profile();
            if profile.exports == Exports::Declarations {
                return self
                    .own_declaration(module, name)
                    .map_or(Meaning::Unknown, Meaning::Declared);
            }
            let offered = self.offer(module, name).map(|offer| match offer.role() {
                Role::Value => self.referent(offer).known().unwrap_or_else(|| self.value(offer)),
                _ => self.declared(offer),
            });
            // `mod name;` hides whatever a wildcard brings in by that name.
            if offered.is_none()
                && module.children().any(|item| item.kind() == Kind::Module && item.text() == name)
            {
                return Meaning::Unknown;
            }
            let through_wildcards = || {
                let imports = module
                    .children()
                    .filter(|it| it.kind() == Kind::Import && it.form() == Form::Global);
                imports
                    .map(|import| self.member(import, &self.referent(import), name))
                    .find(|it| self.module_roots(it).is_some())
            };
            // `module.exports = Parser` offers the class's static members.
            let of_the_whole = || {
                let whole = self
                    .offer(module, DEFAULT_EXPORT)
                    .filter(|it| it.parent().is_some_and(|it| it.kind() == Kind::Assign))?;
                self.member(whole, &self.value(whole), name).known()
            };
            let earlier = || {
                self.earlier_tree(module)
                    .filter(|_| module.kind() == Kind::File)
                    .map(|root| self.export(root, name))
            };
            offered
                .or_else(through_wildcards)
                .or_else(of_the_whole)
                .or_else(earlier)
                .unwrap_or(Meaning::Unknown)
        })
    }
}

fn is_exported_by_keyword(item: Node<'_>) -> bool {
    item.kind() == Kind::Export || item.modifiers().contains(Modifiers::PUBLIC)
}
