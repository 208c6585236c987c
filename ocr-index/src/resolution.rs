//! The four answers to what a name stands for.

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::absence::is_built_in;
use crate::meaning::Meaning;

use crate::written_types::last_name;

/// How many imports of imports a name is followed through.
const MAX_REEXPORTS: u32 = 4;

#[derive(Debug, Clone, PartialEq)]
#[doc(hidden)]
pub enum Resolved<'a> {
    /// The project declares it. A module is given by its tree.
    Project(Node<'a>),
    /// It is a library's or the language's own, under one of these names.
    Library(Vec<String>),
    /// Every place that could supply it was read, and none does. Only this may cause a finding.
    Undefined,
    Unknown,
}

impl<'a> Resolver<'a> {
    /// What a variable, a member, a type's name or an import stands for.
    pub fn resolve(&self, node: Node<'a>) -> Resolved<'a> {
        self.resolve_within(node, MAX_REEXPORTS)
    }

    fn resolve_within(&self, node: Node<'a>, reexports: u32) -> Resolved<'a> {
        let name = looked_up_name(node);
        let meaning = self.referent(node);
        if let Some(own) = meaning.declaration().or_else(|| self.module_roots(&meaning)?.pop()) {
            return Resolved::Project(own);
        }
        let file = self.file_of(node);
        let bind = || file.scopes().lookup(node, name, file.profile());
        let (is_absent, is_library) = match self.owner_of(node) {
            Some(owner) => {
                let is_own = self.module_roots(&owner).is_some();
                (
                    self.lacks(node, &owner, name, reexports),
                    !is_own || matches!(meaning, Meaning::Library(_)),
                )
            }
            None if node.kind() == Kind::Import => (false, true),
            None => match bind().and_then(Node::parent) {
                Some(import) if import.kind() == Kind::Import => {
                    return self.resolve_within(import, reexports);
                }
                Some(_) => (false, false),
                None if is_built_in(file.profile(), name) => (false, true),
                None => (
                    self.is_supplied_nowhere(node, name, reexports),
                    matches!(meaning, Meaning::Module { .. }),
                ),
            },
        };
        match meaning {
            _ if is_absent => Resolved::Undefined,
            Meaning::Library(names) if is_library => Resolved::Library(names.to_vec()),
            Meaning::Module { path, .. } if is_library => Resolved::Library(vec![path.to_string()]),
            _ => Resolved::Unknown,
        }
    }

    /// Whether a type or a module of the project surely has no member `name`.
    fn lacks(&self, node: Node<'a>, owner: &Meaning<'a>, name: &str, reexports: u32) -> bool {
        let owner = if let Meaning::Object(of_type) = owner { of_type } else { owner };
        let profile = self.file_of(node).profile();
        let lacks_it = |holder: &Node<'a>| match holder.kind() {
            Kind::TypeDecl => {
                // A type that is made of another has that one's fields.
                holder.child(Role::Type).is_none_or(|_| node.role() == Role::Callee)
                    && holder.form() != Form::Alias
                    && self.has_known_members(*holder, name)
                    && !self.file_of(*holder).language.adapter().has_dynamic_fields(*holder)
                    && !self.may_be_of_the_wrapper(node)
                    // A library's trait can give any type a method.
                    && !(profile.impl_blocks && node.role() == Role::Callee)
            }
            Kind::File | Kind::Module => {
                let file = self.file_of(*holder);
                let adapter = file.language.adapter();
                let is_any_modules = profile.dynamic_members && adapter.may_inherit("", name);
                !is_any_modules && self.is_not_offered(*holder, name, reexports)
            }
            _ => false,
        };
        // A file of declarations need not be complete.
        let is_given = |holder: &Node<'a>| {
            let file = self.file_of(*holder);
            file.language.adapter().exports_everything(file.path)
                || profile.dynamic_members && self.may_be_given(*holder, name)
        };
        self.module_roots(owner)
            .is_some_and(|it| it.iter().all(lacks_it) && !it.iter().any(is_given))
    }

    /// A module that imports the name itself offers it, unless that import finds nothing either.
    fn is_not_offered(&self, module: Node<'a>, name: &str, reexports: u32) -> bool {
        let file = self.file_of(module);
        let Some(offer) = self.offer(module, name).filter(|_| !file.profile().shared_package_scope)
        else {
            return file.tree.syntax_error().is_none() && self.has_known_exports(module, name);
        };
        let import = offer.parent().filter(|_| offer.kind() == Kind::Bind).unwrap_or(offer);
        import.kind() == Kind::Import
            && reexports > 0
            && self.resolve_within(import, reexports - 1) == Resolved::Undefined
    }

    fn is_supplied_nowhere(&self, node: Node<'a>, name: &str, reexports: u32) -> bool {
        let file = self.file_of(node);
        let profile = file.profile();
        let may_supply = |import: Node<'a>| {
            let roots = self.module_roots(&self.referent(import));
            roots.is_none_or(|roots| {
                roots.iter().any(|it| {
                    it.kind() == Kind::TypeDecl || !self.is_not_offered(*it, name, reexports)
                })
            })
        };
        // Another source root or a library may add to a package, and a path may start at any library.
        let starts_a_path =
            node.role() == Role::Object && (profile.open_packages || profile.paths_need_no_import);
        profile.lists_all_built_ins
            && file.tree.syntax_error().is_none()
            && !starts_a_path
            && !(profile.open_packages && node.kind() == Kind::TypeRef)
            && self.is_unbound(node, name)
            && !self.wildcard_imports(node).any(may_supply)
    }
}

/// The name that a node looks up last.
pub fn looked_up_name(node: Node<'_>) -> &str {
    match node.kind() {
        Kind::Import => node.child(Role::Imported).map_or("", Node::text),
        Kind::TypeRef => last_name(node),
        _ => node.entry_name().unwrap_or(node.text()),
    }
}
