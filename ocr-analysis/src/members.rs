//! Finds the members of types, through their bases.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Analyzer;
use crate::meaning::{Meaning, qualify};
use crate::names::receiver_type_name;
use crate::scopes::owner;

/// Bounds the walk up a hierarchy, which broken code can make circular.
const MAX_ANCESTORS: usize = 32;

impl<'a> Analyzer<'a> {
    /// The member `name` of `whole`, as the code at `from` asks for it.
    pub(crate) fn member(&self, from: Node<'a>, whole: &Meaning<'a>, name: &str) -> Meaning<'a> {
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
                Kind::TypeDecl => self.type_member(*node, name),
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
        let models = self.unit_of(from).language.models();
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

    pub(crate) fn type_member(&self, class: Node<'a>, name: &str) -> Meaning<'a> {
        self.remember(&self.members, (class, name.to_owned()), Meaning::Unknown, || {
            if let Some(member) = self.own_member(class, name) {
                return self.declared(member);
            }
            let mut library_names = Vec::new();
            for base in self.bases(class) {
                match self.member(class, &base.instance(), name) {
                    Meaning::Library(names) => library_names.extend(names.iter().cloned()),
                    Meaning::Unknown => {}
                    found => return found,
                }
            }
            Meaning::library(library_names)
        })
    }

    fn own_member(&self, class: Node<'a>, name: &str) -> Option<Node<'a>> {
        let scopes = self.unit_of(class).scopes();
        let added_elsewhere = || {
            class.parent()?.children().find_map(|item| match item.kind() {
                Kind::Impl if item.child(Role::Type)?.text() == class.text() => {
                    scopes.declared_in(item, name).next()
                }
                Kind::Function if item.text() == name => {
                    (receiver_type_name(item.child(Role::Receiver)?)? == class.text())
                        .then_some(item)
                }
                _ => None,
            })
        };
        let set_by_a_method = || {
            scopes.mentions(class, name).find(|&it| {
                it.enclosing(Kind::TypeDecl) == Some(class)
                    && (is_property_parameter(it) || self.is_own_field_target(it))
            })
        };
        scopes.declared_in(class, name).next().or_else(added_elsewhere).or_else(set_by_a_method)
    }

    /// `self.name = …`, in a language where that declares the field.
    fn is_own_field_target(&self, member: Node<'a>) -> bool {
        let profile = self.unit_of(member).profile();
        let is_self = |object: Node<'a>| {
            let declaration = || self.referent(object).declaration().and_then(owner);
            object.kind() == Kind::SelfRef
                || object.kind() == Kind::VariableRef
                    && declaration().is_some_and(|it| it.role() == Role::Receiver)
        };
        !profile.implicit_receiver
            && member.role() == Role::Target
            && member.child(Role::Object).is_some_and(is_self)
    }

    /// The types whose members `class` has too.
    pub(crate) fn bases(&self, class: Node<'a>) -> Vec<Meaning<'a>> {
        let written = class.children().filter_map(|child| match child.role() {
            Role::Base | Role::Type => Some(child),
            Role::Member if child.modifiers().contains(Modifiers::EMBEDDED) => {
                child.child(Role::Type)
            }
            _ => None,
        });
        let anonymous_base =
            class.parent().filter(|it| it.kind() == Kind::New).and_then(Node::callee);
        written.chain(anonymous_base).filter_map(|base| self.resolve_type(base).known()).collect()
    }

    /// The names of a type and of all that it extends, nearest first.
    pub(crate) fn type_names(&self, from: Node<'a>, of_type: &Meaning<'a>) -> Vec<String> {
        let models = self.unit_of(from).language.models();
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
fn is_property_parameter(bind: Node<'_>) -> bool {
    let marks = Modifiers::PUBLIC | Modifiers::PRIVATE | Modifiers::PROTECTED | Modifiers::CONST;
    bind.parent().is_some_and(|parameter| {
        parameter.kind() == Kind::Param
            && parameter.modifiers().intersects(marks)
            && parameter.parent().is_some_and(|it| it.form() == Form::Constructor)
    })
}
