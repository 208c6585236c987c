//! Finds the members of types, through their bases.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::{Meaning, qualify};
use crate::names::receiver_type_name;
use crate::scopes::{is_stored_into, owner};

/// Bounds the walk up a hierarchy, which broken code can make circular.
pub const MAX_ANCESTORS: usize = 32;

impl<'a> Resolver<'a> {
    /// The member `name` of `whole`, as the code at `from` asks for it.
    pub fn member(&self, from: Node<'a>, whole: &Meaning<'a>, name: &str) -> Meaning<'a> {
        match whole {
            Meaning::Unknown => Meaning::Unknown,
            Meaning::Module { path, spelled_in } => self.module_member(*spelled_in, path, name),
            Meaning::Library(names) => self.library_member(from, names, name),
            Meaning::Object(of_type) => match &**of_type {
                Meaning::Module { path, .. } => {
                    self.library_member(from, &[path.to_string()], name)
                }
                of_type => self.member(from, of_type, name),
            },
            Meaning::Declared(node) => match node.kind() {
                Kind::File | Kind::Module => self.export(*node, name),
                Kind::TypeDecl => self.type_member(from, *node, name),
                Kind::Collection => {
                    let entry = node.children().filter(|it| it.entry_name() == Some(name)).last();
                    entry.map_or(Meaning::Unknown, Meaning::Declared)
                }
                _ => Meaning::Unknown,
            },
        }
    }

    pub(crate) fn library_member(
        &self,
        from: Node<'a>,
        owners: &[String],
        name: &str,
    ) -> Meaning<'a> {
        let models = self.file_of(from).language.models();
        let held = owners.iter().filter_map(|owner| models.returned(owner));
        let types = owners.iter().map(String::as_str).chain(held).flat_map(|it| models.lineage(it));
        let mut names: Vec<String> = Vec::new();
        for member in types.map(|owner| qualify(owner, name)).take(MAX_ANCESTORS) {
            if !names.contains(&member) {
                names.push(member);
            }
        }
        Meaning::library(names)
    }

    pub(crate) fn type_member(&self, from: Node<'a>, class: Node<'a>, name: &str) -> Meaning<'a> {
        let is_called = from.role() == Role::Callee && from.kind() != Kind::TypeRef;
        let key = (class, if is_called { format!("{name}()") } else { name.to_owned() });
        self.remember(&self.members, key, Meaning::Unknown, || {
            if let Some(member) = self.own_member(from, class, name, is_called) {
                return self.declared(member);
            }
            let mut library_names = Vec::new();
            for base in self.bases(class) {
                match self.member(from, &base.instance(), name) {
                    Meaning::Library(names) => library_names.extend(names.iter().cloned()),
                    Meaning::Unknown => {}
                    found => return found,
                }
            }
            let is_same = |it: &Node<'a>| it.kind() == Kind::TypeDecl && it.text() == class.text();
            let earlier = self.earlier_tree(class).and_then(|root| root.subtree().find(is_same));
            earlier.map_or_else(
                || Meaning::library(library_names),
                |it| self.type_member(from, it, name),
            )
        })
    }

    fn own_member(
        &self,
        from: Node<'a>,
        class: Node<'a>,
        name: &str,
        is_called: bool,
    ) -> Option<Node<'a>> {
        let file = self.file_of(class);
        let (scopes, profile) = (file.scopes(), file.profile());
        // Where a field and a method can share a name, a call means the method. A reference may mean either.
        let is_strict = profile.separate_field_names && from.kind() != Kind::Import;
        let fits = |it: &Node<'a>| {
            !is_strict || (it.kind() == Kind::Function) == is_called || it.kind() == Kind::Variant
        };
        let added_elsewhere = || {
            self.extensions(class, name).into_iter().find_map(|part| match part.kind() {
                Kind::Impl => self.file_of(part).scopes().declared_in(part, name).next(),
                _ => Some(part).filter(|it| it.text() == name),
            })
        };
        let implied = || file.members().implied(class, name);
        let set_by_a_method = || {
            scopes.mentions(class, name).find(|&it| {
                it.enclosing(Kind::TypeDecl) == Some(class)
                    && (is_property_parameter(it) || self.is_own_field_target(it))
            })
        };
        let referenced = || scopes.declared_in(class, name).find(|_| !is_called);
        scopes
            .declared_in(class, name)
            .find(fits)
            .or_else(added_elsewhere)
            .or_else(implied)
            .or_else(set_by_a_method)
            .or_else(referenced)
    }

    /// The `impl` blocks that declare `member`, or all if it is empty, and its methods outside the type.
    pub(crate) fn extensions(&self, class: Node<'a>, member: &str) -> Vec<Node<'a>> {
        let file = self.file_of(class);
        if !file.profile().methods_outside_types {
            return Vec::new();
        }
        self.remember(&self.extensions, (class, member.to_owned()), Vec::new(), || {
            let modules = self.project.modules(file.language);
            let others = modules
                .map(|it| it.extending(self.project, file.path, class.text()))
                .unwrap_or_default();
            let holders = others
                .iter()
                .filter(|path| self.may_declare(path, member))
                .filter_map(|path| self.open(path));
            // When the old project is asked about a new tree, that tree's own methods come first.
            let roots = class.parent().into_iter().chain(holders);
            let items = roots.flat_map(|root| {
                let is_within = move |it: &Node<'a>| {
                    it.parent().is_some_and(|it| {
                        it == root || it.kind() == Kind::Module && it.parent() == Some(root)
                    })
                };
                self.file_of(root).members().extensions(root.tree(), member).filter(is_within)
            });
            let extends = |item: &Node<'a>| match item.kind() {
                Kind::Impl => item.child(Role::Type).is_some_and(|written| {
                    written.text().ends_with(class.text())
                        && self.is_same_type(self.resolve_type(written), class)
                }),
                Kind::Function if item.text() == member => {
                    item.child(Role::Receiver).and_then(receiver_type_name) == Some(class.text())
                }
                _ => false,
            };
            items.filter(extends).collect()
        })
    }

    /// A file's old and new tree hold the same type twice.
    fn is_same_type(&self, meaning: Meaning<'a>, class: Node<'a>) -> bool {
        meaning.declaration().is_some_and(|it| {
            it.text() == class.text() && self.file_of(it).path == self.file_of(class).path
        })
    }

    /// `self.name = …`, in a language where that declares the field.
    fn is_own_field_target(&self, member: Node<'a>) -> bool {
        let profile = self.file_of(member).profile();
        let is_self = |object: Node<'a>| {
            let declaration = || self.referent(object).declaration().and_then(owner);
            object.kind() == Kind::SelfRef
                || object.kind() == Kind::VariableRef
                    && declaration().is_some_and(|it| it.role() == Role::Receiver)
        };
        profile.assignment_declares_fields
            && is_stored_into(member)
            && member.child(Role::Object).is_some_and(is_self)
    }

    /// The types whose members `class` has too.
    pub fn bases(&self, class: Node<'a>) -> Vec<Meaning<'a>> {
        self.remember(&self.bases, class, Vec::new(), || {
            self.written_bases(class)
                .into_iter()
                .filter_map(|base| self.resolve_type(base).known())
                .collect()
        })
    }

    pub(crate) fn written_bases(&self, class: Node<'a>) -> Vec<Node<'a>> {
        let written = self.type_facts(class).bases.clone().into_iter();
        let anonymous_base =
            class.parent().filter(|it| it.kind() == Kind::New).and_then(Node::callee);
        let has_impls = self.file_of(class).profile().impl_blocks;
        let impls = if has_impls { self.extensions(class, "") } else { Vec::new() };
        written
            .chain(anonymous_base)
            .chain(impls.into_iter().filter_map(|it| it.child(Role::Base)))
            .collect()
    }

    /// The names of a type and of all that it extends, nearest first.
    pub fn type_names(&self, from: Node<'a>, of_type: &Meaning<'a>) -> Vec<String> {
        let models = self.file_of(from).language.models();
        let mut names = Vec::new();
        let mut types = vec![of_type.clone()];
        for at in 0..MAX_ANCESTORS {
            match types.get(at).cloned() {
                Some(Meaning::Declared(class)) => {
                    names.push(self.qualified_name(class));
                    types.extend(self.bases(class));
                }
                Some(Meaning::Module { path, .. }) => {
                    names.extend(models.lineage(&path).map(str::to_owned))
                }
                Some(Meaning::Library(all)) => {
                    names.extend(all.iter().flat_map(|it| models.lineage(it)).map(str::to_owned))
                }
                Some(Meaning::Object(inner)) => types.push((*inner).clone()),
                Some(Meaning::Unknown) => {}
                None => break,
            }
        }
        names
    }
}

/// `constructor(private db: Db)` declares a field.
pub fn is_property_parameter(bind: Node<'_>) -> bool {
    let marks = Modifiers::PUBLIC | Modifiers::PRIVATE | Modifiers::PROTECTED | Modifiers::CONST;
    bind.parent().is_some_and(|parameter| {
        parameter.kind() == Kind::Param
            && parameter.modifiers().intersects(marks)
            && parameter.parent().is_some_and(|it| it.form() == Form::Constructor)
    })
}
