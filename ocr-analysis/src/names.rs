//! Resolves a name: through scopes, then imports, then the project's other files.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Analyzer;
use crate::meaning::{Meaning, qualify};
use crate::scopes::{is_type_scope, owner};

impl<'a> Analyzer<'a> {
    /// What a name refers to. For a variable, that is its declaration and not its value.
    pub(crate) fn referent(&self, node: Node<'a>) -> Meaning<'a> {
        self.remember(&self.referents, node, Meaning::Unknown, || match node.kind() {
            Kind::VariableRef => self.lookup(node, node.text()),
            Kind::Bind => self.redeclared(node),
            Kind::Member => match node.child(Role::Object) {
                Some(object) => self.member(node, &self.value(object), node.text()),
                None => Meaning::Unknown,
            },
            Kind::TypeRef if node.form() == Form::Plain => {
                let mut segments = node.text().split('.');
                let first = self.lookup(node, segments.next().unwrap_or_default());
                segments.fold(first, |outer, name| self.member(node, &self.value_of(outer), name))
            }
            Kind::Import => self.imported(node),
            Kind::Function | Kind::TypeDecl => Meaning::Declared(node),
            _ => Meaning::Unknown,
        })
    }

    /// Where declaring again only assigns, every bind stands for the first.
    fn redeclared(&self, bind: Node<'a>) -> Meaning<'a> {
        let unit = self.unit_of(bind);
        let first = unit.scopes().declared_in(unit.scopes().home(bind), bind.text()).next();
        self.declared(first.filter(|_| unit.profile().redeclaration_assigns).unwrap_or(bind))
    }

    /// A name that an import binds means what was imported.
    pub(crate) fn declared(&self, declaration: Node<'a>) -> Meaning<'a> {
        match declaration.parent().filter(|parent| parent.kind() == Kind::Import) {
            Some(import) => self.referent(import),
            None => Meaning::Declared(declaration),
        }
    }

    fn lookup(&self, from: Node<'a>, name: &str) -> Meaning<'a> {
        let unit = self.unit_of(from);
        let profile = unit.profile();
        if profile.own_type_name == Some(name) {
            return self.own_type(from);
        }
        if let Some(declaration) = unit.scopes().lookup(from, name, profile) {
            let meaning = self.declared(declaration);
            // In `use serde::serde`, or `use rand;`, the path starts outside the name that it binds.
            if meaning != Meaning::Unknown || !profile.paths_need_no_import {
                return meaning;
            }
        }
        self.inherited(from, name).unwrap_or_else(|| self.unbound(from, name))
    }

    fn inherited(&self, from: Node<'a>, name: &str) -> Option<Meaning<'a>> {
        if !self.unit_of(from).profile().implicit_receiver || from.role() == Role::Base {
            return None;
        }
        let classes = from.ancestors().filter(|it| it.kind() == Kind::TypeDecl);
        classes.map(|class| self.type_member(class, name)).find(|member| {
            member
                .declaration()
                .is_some_and(|it| (it.kind() == Kind::Function) == (from.role() == Role::Callee))
        })
    }

    /// A name that its file does not declare.
    fn unbound(&self, from: Node<'a>, name: &str) -> Meaning<'a> {
        let unit = self.unit_of(from);
        let root = unit.tree.root();
        if let Some(found) = self.in_neighbours(root, name) {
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
        let profile = unit.profile();
        if profile.paths_need_no_import
            && name.starts_with(char::is_lowercase)
            && from.role() != Role::Callee
        {
            return self.module(from, name);
        }
        let implied =
            profile.prelude.iter().copied().chain([""]).map(|module| qualify(module, name));
        Meaning::library(candidates.into_iter().chain(implied))
    }

    pub(crate) fn wildcard_imports(&self, from: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let scopes = self.unit_of(from).scopes();
        let imports = scopes.wildcard_imports.iter().map(move |&id| from.tree().node(id));
        imports.filter(move |&import| scopes.scope_of(import).contains(from))
    }

    /// The type whose code `node` stands in.
    pub(crate) fn own_type(&self, node: Node<'a>) -> Meaning<'a> {
        let is_object_method =
            |it: &Node<'a>| it.form() == Form::Method && it.role() == Role::Value;
        match node.ancestors().find(|it| is_type_scope(*it) || is_object_method(it)) {
            Some(block) if block.kind() == Kind::Impl => {
                block.child(Role::Type).map_or(Meaning::Unknown, |it| self.resolve_type(it))
            }
            Some(class) if class.kind() == Kind::TypeDecl => Meaning::Declared(class),
            _ => Meaning::Unknown,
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
    pub(crate) fn qualified_name(&self, declaration: Node<'a>) -> String {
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
        let unit = self.unit_of(declaration);
        let stem = unit.path.rsplit_once('.').map_or(unit.path, |(stem, _)| stem).replace('/', ".");
        names.push(Some(unit.tree.root().text()).filter(|it| !it.is_empty()).unwrap_or(&stem));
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
        let unit = self.unit_of(node);
        let mut declarations = unit.scopes().declared_in(unit.tree.root(), root);
        let is_imported =
            declarations.any(|it| owner(it).is_some_and(|it| it.kind() == Kind::Import));
        let start =
            std::iter::successors(Some(node), |it| it.child(Role::Object)).last().unwrap_or(node);
        let is_variable = self.referent(start).declaration().is_some_and(|it| {
            !matches!(it.kind(), Kind::TypeDecl | Kind::Module)
                && !it.modifiers().contains(Modifiers::STATIC)
        });
        is_variable && (is_imported || unit.language.models().is_library_root(root))
    }
}

/// The name of a receiver's declared type, through any pointer.
pub(crate) fn receiver_type_name(receiver: Node<'_>) -> Option<&str> {
    receiver.child(Role::Type)?.subtree().map(Node::text).find(|name| !name.is_empty())
}
