//! What a call can reach, and who calls a function.

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::members::MAX_ANCESTORS;
use crate::names::receiver_type_name;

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
            if self.file_of(declaration).profile().implicit_receiver { 1 } else { MAX_ANCESTORS };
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

    /// A declaration, with its overloads and the twins that other build settings pick.
    pub fn twins(&self, declaration: Node<'a>) -> Vec<Node<'a>> {
        let (file, name) = (self.file_of(declaration), declaration.text());
        let is_twin = |it: &Node<'a>| it.kind() == Kind::Function && it.text() == name;
        if !is_twin(&declaration) || declaration.role() == Role::Value {
            return vec![declaration];
        }
        let mut twins: Vec<Node<'a>> = file
            .scopes()
            .declared_in(file.scopes().scope_of(declaration), name)
            .filter(is_twin)
            .collect();
        if let Meaning::Declared(class) = self.own_type(declaration) {
            twins.extend(
                self.extensions(class, name).into_iter().flat_map(Node::children).filter(is_twin),
            );
        }
        if file.profile().separate_method_names {
            twins.extend(self.overridden(declaration));
        }
        if file.profile().shared_package_variables {
            let receiver = |it: Node<'a>| it.child(Role::Receiver).and_then(receiver_type_name);
            let items =
                self.neighbours(file.tree.root(), name).into_iter().flat_map(Node::children);
            twins.extend(items.filter(|it| is_twin(it) && receiver(*it) == receiver(declaration)));
        }
        twins.push(declaration);
        twins.sort_by_key(|it| (self.file_of(*it).path, it.id()));
        twins.dedup();
        twins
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
