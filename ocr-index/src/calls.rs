//! What a call can reach, and who calls a function.

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::members::MAX_ANCESTORS;

impl<'a> Resolver<'a> {
    /// The function that `callee` runs. For a type, that is its constructor, or else the type.
    pub fn called_declaration(&self, callee: Node<'a>) -> Option<Node<'a>> {
        let called = match self.value(callee) {
            Meaning::Object(of_type) if callee.kind() == Kind::SelfRef => (*of_type).clone(),
            value => self.as_callable(value),
        };
        let declaration = called.declaration()?;
        if declaration.kind() != Kind::TypeDecl {
            return Some(declaration);
        }
        // A class without a constructor has its base's, unless it has to spell its own out.
        let depth =
            if self.file_of(declaration).profile().own_constructors { 1 } else { MAX_ANCESTORS };
        let mut lineage =
            std::iter::successors(Some(declaration), |&it| self.bases(it).first()?.declaration())
                .take(depth);
        let inherited = lineage.find_map(|class| {
            let is_implied = self.file_of(class).language.adapter().has_implied_constructors(class);
            class
                .children()
                .find(|it| it.form() == Form::Constructor)
                .or(is_implied.then_some(class))
        });
        inherited.or(Some(declaration))
    }

    /// The methods of the same name in the project's types that `method`'s type extends.
    pub(crate) fn overridden(&self, method: Node<'a>) -> Vec<Node<'a>> {
        let Some(class) =
            self.own_type(method).declaration().filter(|_| method.form() == Form::Method)
        else {
            return Vec::new();
        };
        let mut lineage = vec![class];
        for at in 0..MAX_ANCESTORS {
            let bases = lineage.get(at).map(|&it| self.bases(it)).unwrap_or_default();
            lineage.extend(
                bases
                    .iter()
                    .filter_map(Meaning::declaration)
                    .filter(|it| !lineage.contains(it))
                    .collect::<Vec<_>>(),
            );
        }
        let members = lineage.into_iter().skip(1).flat_map(Node::children);
        members.filter(|it| it.kind() == Kind::Function && it.text() == method.text()).collect()
    }

    /// The calls of a function, or of one that it overrides, in the files that hold its name.
    pub(crate) fn calls_of(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let held_by = function
            .parent()
            .filter(|_| function.role() == Role::Value)
            .and_then(|it| it.child(Role::Pattern));
        let name = if function.form() == Form::Constructor { function.parent() } else { held_by }
            .unwrap_or(function)
            .text();
        let mut targets = self.overridden(function);
        targets.push(function);
        let language = self.file_of(function).language;
        let holders =
            if name.is_empty() { Vec::new() } else { self.project.files_with(language, &[name]) };
        let nodes = holders
            .into_iter()
            .filter_map(|path| self.open(path))
            .flat_map(Node::subtree)
            .filter(|it| it.kind().is_call());
        // An import can give it another name.
        let may_be_alias = |callee: Node<'a>| {
            let file = self.file_of(callee);
            file.scopes()
                .lookup(callee, callee.text(), file.profile())
                .is_some_and(|it| it.kind() == Kind::Bind)
        };
        let may_be_it = |callee: &Node<'a>| match callee.kind() {
            Kind::Member => callee.text() == name,
            Kind::VariableRef => callee.text() == name || may_be_alias(*callee),
            _ => true,
        };
        nodes
            .filter(|call| {
                call.callee()
                    .filter(may_be_it)
                    .and_then(|it| self.called_declaration(it))
                    .is_some_and(|it| targets.contains(&it))
            })
            .collect()
    }
}
