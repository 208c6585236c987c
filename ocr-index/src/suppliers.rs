//! Where any code can give an object a member: whether some code might.

use ocr_uast::{Kind, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::members::MAX_ANCESTORS;
use crate::scopes::is_stored_into;

/// A type that more files name may have any subtype.
const MAX_FILES: usize = 64;

impl<'a> Resolver<'a> {
    /// Whether other code may give `name` to a module, or to an object of a type.
    pub(crate) fn may_be_given(&self, holder: Node<'a>, name: &str) -> bool {
        let file = self.file_of(holder);
        let lineage = self.ancestors(holder);
        let supplies = |it: &Node<'a>| {
            self.type_member(*it, *it, name).declaration().is_some()
                || !self.has_known_members(*it, name)
                || file.language.adapter().has_dynamic_fields(*it)
        };
        let is_of_another_type = |member: Node<'a>| matches!(self.owner_of(member), Some(Meaning::Object(class)) if class.declaration().is_some_and(|it| !lineage.contains(&it)));
        let is_defined_by = |call: Node<'a>| {
            call.callee().is_some_and(|it| file.profile().member_definers.contains(&it.text()))
        };
        let gives = |it: Node<'a>| match it.kind() {
            _ if it.text() != name => false,
            Kind::Member => is_stored_into(it) && !is_of_another_type(it),
            // A module's object can be merged with any other, and text in the file may list its members.
            Kind::StringLiteral => {
                holder.kind() != Kind::TypeDecl
                    || holder.contains(it)
                    || it.parent().is_some_and(is_defined_by)
            }
            // Declarations of one name are merged.
            _ => {
                (it.role() == Role::Member
                    || it.parent().is_some_and(|it| it.role() == Role::Member))
                    && it
                        .ancestors()
                        .any(|it| it.kind() == Kind::TypeDecl && it.text() == holder.text())
            }
        };
        let is_given_somewhere = || {
            let paths = self.project.files_with(file.language, &[name]);
            paths.iter().any(|path| self.open(path).is_none_or(|root| root.subtree().any(gives)))
        };
        let question = || format!("{}:{:?} is given {name}", file.path, holder.id());
        lineage.iter().any(|it| file.language.adapter().has_dynamic_fields(*it))
            || holder.kind() == Kind::TypeDecl
                && self.subtypes(holder).is_none_or(|it| it.iter().any(supplies))
            || *self.project.fact(&question()).get_or_init(is_given_somewhere)
    }

    /// Whether a subtype may have a method of its own in the place of `method`.
    pub fn is_overridden(&self, method: Node<'a>) -> bool {
        let declares = |it: &Node<'a>| {
            self.file_of(*it).scopes().declared_in(*it, method.text()).next().is_some()
        };
        let class = self.own_type(method).declaration();
        class.and_then(|it| self.subtypes(it)).is_none_or(|it| it.iter().any(declares))
    }

    /// A type and the project's types that it extends.
    pub fn ancestors(&self, class: Node<'a>) -> Vec<Node<'a>> {
        let mut lineage = Vec::from_iter(Some(class).filter(|it| it.kind() == Kind::TypeDecl));
        for at in 0..MAX_ANCESTORS {
            let bases = lineage.get(at).map(|it| self.bases(*it)).unwrap_or_default();
            lineage.extend(bases.iter().filter_map(Meaning::declaration));
        }
        lineage
    }

    /// The project's types that extend `class`. `None` if they cannot all be listed.
    fn subtypes(&self, class: Node<'a>) -> Option<Vec<Node<'a>>> {
        if let Some(known) = self.subtypes.borrow().get(&class) {
            return known.clone();
        }
        let found = self.search_subtypes(class);
        self.subtypes.borrow_mut().insert(class, found.clone());
        found
    }

    fn search_subtypes(&self, class: Node<'a>) -> Option<Vec<Node<'a>>> {
        let language = self.file_of(class).language;
        let (mut found, mut next) = (vec![class], 0);
        while let Some(&base) = found.get(next) {
            next += 1;
            if next > MAX_ANCESTORS
                || self.project.is_common(language, None, base.text(), MAX_FILES)
            {
                return None;
            }
            for path in self.project.files_with(language, &[base.text()]) {
                let root = self.open(path)?;
                let extends = |it: &Node<'a>| {
                    it.kind() == Kind::TypeDecl
                        && self.bases(*it).contains(&Meaning::Declared(base))
                };
                let direct: Vec<_> = self
                    .file_of(root)
                    .items()
                    .nodes(root.tree())
                    .filter(extends)
                    .filter(|it| !found.contains(it))
                    .collect();
                found.extend(direct);
            }
        }
        Some(found.split_off(1))
    }
}
