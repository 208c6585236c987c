//! Resolves a name: through scopes, then imports, then the project's other files.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::{Meaning, qualify};
use crate::scopes::{is_type_scope, owner};

impl<'a> Resolver<'a> {
    /// What a name refers to. For a variable, that is its declaration and not its value.
    pub fn referent(&self, node: Node<'a>) -> Meaning<'a> {
        self.remember(&self.referents, node, Meaning::Unknown, || match node.kind() {
            Kind::VariableRef => self.lookup(node, node.text()),
            Kind::Bind => self.redeclared(node),
            Kind::TypeRef if node.form() == Form::Plain && !node.text().contains('.') => {
                self.lookup(node, node.text())
            }
            Kind::Member | Kind::TypeRef | Kind::Arg | Kind::Pair => {
                let name = node
                    .entry_name()
                    .unwrap_or_else(|| node.text().rsplit('.').next().unwrap_or_default());
                self.owner_of(node)
                    .map_or(Meaning::Unknown, |owner| self.member(node, &owner, name))
            }
            Kind::Import => self.imported(node),
            Kind::Function | Kind::TypeDecl => Meaning::Declared(node),
            _ => Meaning::Unknown,
        })
    }

    /// What a node looks its name up in. `None` for a name that stands alone.
    pub fn owner_of(&self, node: Node<'a>) -> Option<Meaning<'a>> {
        match node.kind() {
            Kind::Member => node.child(Role::Object).map(|it| self.value(it)),
            Kind::Import => node.child(Role::Imported).map(|_| self.module_path(node, node.text())),
            Kind::TypeRef => {
                let mut segments = node.text().rsplit_once('.')?.0.split('.');
                let first = match segments.next()? {
                    "this" => self.own_type(node).instance(),
                    name => self.value_of(self.lookup(node, name)),
                };
                Some(
                    segments
                        .fold(first, |outer, name| self.value_of(self.member(node, &outer, name))),
                )
            }
            Kind::Pair if node.parent().is_some_and(|it| it.kind() == Kind::Collection) => {
                let literal = node
                    .parent()
                    .filter(|_| self.file_of(node).profile().map_literals_are_objects)?;
                self.object_of(node, self.expected_type(literal)?).known()
            }
            Kind::Arg | Kind::Pair => {
                let whole = node
                    .parent()
                    .filter(|it| matches!(it.kind(), Kind::New | Kind::Destructure))?;
                let taken_apart = || {
                    whole
                        .parent()
                        .filter(|_| whole.role() == Role::Pattern)?
                        .child(Role::Value)
                        .map(|it| self.value(it))
                };
                self.declared_type(whole).or_else(taken_apart).or(Some(Meaning::Unknown))
            }
            _ => None,
        }
    }

    /// Where declaring again only assigns, every bind stands for the first.
    fn redeclared(&self, bind: Node<'a>) -> Meaning<'a> {
        let file = self.file_of(bind);
        let first = file.scopes().declared_in(file.scopes().home(bind), bind.text()).next();
        self.declared(first.filter(|_| file.profile().redeclaration_assigns).unwrap_or(bind))
    }

    /// A name that an import binds means what was imported.
    pub(crate) fn declared(&self, declaration: Node<'a>) -> Meaning<'a> {
        match declaration.parent().filter(|parent| parent.kind() == Kind::Import) {
            Some(import) => self.referent(import),
            None => Meaning::Declared(declaration),
        }
    }

    pub fn lookup(&self, from: Node<'a>, name: &str) -> Meaning<'a> {
        let file = self.file_of(from);
        let profile = file.profile();
        if profile.own_type_name == Some(name) {
            return self.own_type(from);
        }
        if let Some(declaration) = file.scopes().lookup(from, name, profile) {
            let meaning = self.declared(declaration);
            // In `use serde::serde`, or `use rand;`, the path starts outside the name that it binds.
            if meaning != Meaning::Unknown || !profile.paths_need_no_import {
                return meaning;
            }
        }
        self.inherited(from, name).unwrap_or_else(|| self.unbound(from, name))
    }

    fn inherited(&self, from: Node<'a>, name: &str) -> Option<Meaning<'a>> {
        if !self.file_of(from).profile().implicit_receiver || from.role() == Role::Base {
            return None;
        }
        let classes = from.ancestors().filter(|it| it.kind() == Kind::TypeDecl);
        classes.map(|class| self.type_member(from, class, name)).find(|member| {
            member
                .declaration()
                .is_some_and(|it| (it.kind() == Kind::Function) == (from.role() == Role::Callee))
        })
    }

    /// A name that its file does not declare.
    fn unbound(&self, from: Node<'a>, name: &str) -> Meaning<'a> {
        let file = self.file_of(from);
        let root = file.tree.root();
        let earlier =
            || self.own_declaration(self.earlier_tree(from)?, name).map(Meaning::Declared);
        if let Some(found) = self.in_neighbours(root, name).or_else(earlier) {
            return found;
        }
        let mut candidates = Vec::new();
        for import in self.wildcard_imports(from) {
            match self.member(import, &self.referent(import), name) {
                Meaning::Module { path, .. } => candidates.push(path.to_string()),
                Meaning::Library(names) => candidates.extend(names.iter().cloned()),
                Meaning::Unknown => {}
                found => return found,
            }
        }
        let profile = file.profile();
        if profile.paths_need_no_import
            && name.starts_with(char::is_lowercase)
            && from.role() != Role::Callee
        {
            return self.module(from, name);
        }
        let mut in_prelude =
            profile.prelude.iter().map(|module| self.module_member(root, &(*module).into(), name));
        if let Some(found) = in_prelude.find(|it| it.declaration().is_some()) {
            return found;
        }
        // A library's base may have it, as a controller has `redirect`.
        let classes =
            from.ancestors().filter(|it| it.kind() == Kind::TypeDecl && profile.implicit_receiver);
        for class in classes.filter(|_| {
            name.starts_with(char::is_lowercase) && file.language.models().may_have_members(name)
        }) {
            if let Meaning::Library(names) = self.type_member(from, class, name) {
                candidates.extend(names.iter().cloned());
            }
        }
        let implied =
            profile.prelude.iter().copied().chain([""]).map(|module| qualify(module, name));
        Meaning::library(candidates.into_iter().chain(implied))
    }

    pub fn wildcard_imports(&self, from: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let scopes = self.file_of(from).scopes();
        let imports = scopes.wildcard_imports.iter().map(move |&id| from.tree().node(id));
        imports.filter(move |&import| scopes.scope_of(import).contains(from))
    }

    /// The type whose code `node` stands in.
    pub fn own_type(&self, node: Node<'a>) -> Meaning<'a> {
        let is_object_method =
            |it: &Node<'a>| it.form() == Form::Method && it.role() == Role::Value;
        match node.ancestors().find(|it| is_type_scope(*it) || is_object_method(it)) {
            Some(block) if block.kind() == Kind::Impl => {
                block.child(Role::Type).map_or(Meaning::Unknown, |it| self.resolve_type(it))
            }
            Some(class) if class.kind() == Kind::TypeDecl => Meaning::Declared(class),
            Some(_) => Meaning::Unknown,
            None => {
                let receiver = node.child(Role::Receiver).and_then(|it| it.child(Role::Type));
                receiver.map_or(Meaning::Unknown, |it| self.resolve_type(it))
            }
        }
    }

    /// The names that libraries have for `node`, and the name that the project has.
    pub(crate) fn library_and_own_names(&self, node: Node<'a>) -> (Vec<String>, Option<String>) {
        let meaning = match self.value(node) {
            Meaning::Unknown | Meaning::Object(_) => self.referent(node),
            _ if node.kind() == Kind::TypeRef => self.resolve_type(node),
            value => value,
        };
        match meaning {
            Meaning::Module { path, .. } => (vec![path.to_string()], None),
            Meaning::Library(names) => (names.to_vec(), None),
            Meaning::Declared(declaration) => {
                (self.overridden_names(declaration), Some(self.qualified_name(declaration)))
            }
            _ => (Vec::new(), None),
        }
    }

    /// A library may implement what an interface of the project only declares.
    fn overridden_names(&self, method: Node<'a>) -> Vec<String> {
        let is_declared_only =
            method.kind() == Kind::Function && method.child(Role::Body).is_none();
        let Some(interface) =
            method.parent().filter(|it| is_declared_only && it.kind() == Kind::TypeDecl)
        else {
            return Vec::new();
        };
        let bases = self.type_names(method, &Meaning::Declared(interface));
        bases.iter().skip(1).map(|base| qualify(base, method.text())).collect()
    }

    /// A local is called by its own name. All else has its file's package, or path, in front.
    pub fn qualified_name(&self, declaration: Node<'a>) -> String {
        let is_variable = !matches!(declaration.kind(), Kind::Function | Kind::TypeDecl);
        if is_variable
            && declaration.kind() != Kind::Member
            && declaration.enclosing(Kind::Function).is_some()
        {
            return declaration.text().to_owned();
        }
        let mut names = vec![declaration.text()];
        names.extend(declaration.child(Role::Receiver).and_then(receiver_type_name));
        names.extend(declaration.ancestors().filter_map(|outer| match outer.kind() {
            Kind::TypeDecl | Kind::Module => Some(outer.text()),
            Kind::Impl => outer.child(Role::Type).map(Node::text),
            _ => None,
        }));
        let file = self.file_of(declaration);
        let stem = file.path.rsplit_once('.').map_or(file.path, |(stem, _)| stem).replace('/', ".");
        names.push(Some(file.tree.root().text()).filter(|it| !it.is_empty()).unwrap_or(&stem));
        names.reverse();
        names.join(".")
    }

    pub(crate) fn has_name(&self, node: Node<'a>, name: &str) -> bool {
        let ends_in_name = |full: &str| {
            full.strip_suffix(name)
                .is_some_and(|before| before.is_empty() || before.ends_with(['.', '/']))
        };
        // An alias can rename a variable, but never a member.
        if node.kind() == Kind::Member && name.rsplit('.').next() != Some(node.text()) {
            return false;
        }
        if ends_in_name(&node.spelling()) && !self.hides_library(node, name) {
            return true;
        }
        let (library, own) = self.library_and_own_names(node);
        library.iter().chain(&own).any(|full| ends_in_name(full))
    }

    /// Whether `name` starts with a library, so that only the resolved name can match it.
    fn hides_library(&self, node: Node<'a>, name: &str) -> bool {
        let Some((root, _)) = name.split_once('.') else { return false };
        let file = self.file_of(node);
        let mut declarations = file.scopes().declared_in(file.tree.root(), root);
        let is_imported =
            declarations.any(|it| owner(it).is_some_and(|it| it.kind() == Kind::Import));
        let start =
            std::iter::successors(Some(node), |it| it.child(Role::Object)).last().unwrap_or(node);
        let is_variable = self.referent(start).declaration().is_some_and(|it| {
            !matches!(it.kind(), Kind::TypeDecl | Kind::Module)
                && !it.modifiers().contains(Modifiers::STATIC)
        });
        is_variable && (is_imported || file.language.models().is_library_root(root))
    }
}

/// The name of a receiver's declared type, through any pointer.
pub fn receiver_type_name(receiver: Node<'_>) -> Option<&str> {
    receiver.child(Role::Type)?.subtree().map(Node::text).find(|name| !name.is_empty())
}
