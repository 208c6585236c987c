//! The functions that share a name, and which of them a call means.

use std::mem::discriminant;

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::names::receiver_type_name;
use crate::types::Type;

impl<'a> Resolver<'a> {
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
        let class = self.own_type(declaration).declaration();
        let parts = class.into_iter().flat_map(|it| self.extensions(it, name));
        twins.extend(
            parts
                .flat_map(|it| {
                    std::iter::once(it).chain(self.file_of(it).scopes().declared_in(it, name))
                })
                .filter(is_twin),
        );
        if file.profile().overloading {
            twins.extend(self.overridden(declaration));
        }
        if file.profile().shared_package_scope && class.is_none() {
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

    /// Those of a function's overloads that fit a call best. A type stands for itself.
    pub fn overloads_for(
        &self,
        declared: Node<'a>,
        call: Node<'a>,
        is_super: bool,
    ) -> Vec<Node<'a>> {
        let scopes = self.file_of(declared).scopes();
        let beside = scopes.declared_in(scopes.scope_of(declared), declared.text());
        let has_body =
            |it: &Node<'a>| it.kind() == Kind::Function && it.child(Role::Body).is_some();
        let mut overloads: Vec<_> =
            beside.filter(|it| declared.role() != Role::Value && has_body(it)).collect();
        if declared.kind() != Kind::Function || !self.file_of(declared).profile().overloading {
            // Without overloading, the others are signatures of the one that has a body.
            let only = overloads.pop().filter(|_| {
                declared.kind() == Kind::Function && declared.child(Role::Body).is_none()
            });
            return vec![only.unwrap_or(declared)];
        }
        let arguments: Vec<_> = call.positional_arguments().collect();
        overloads = if is_super { overloads } else { self.twins(declared) };
        // Only a choice is worth the arguments' types.
        let is_choice = overloads.len() > 1;
        let fit = |it: Node<'a>| {
            takes(it, arguments.len()).then(|| if is_choice { self.fit(it, &arguments) } else { 0 })
        };
        let best = overloads.iter().filter_map(|it| fit(*it)).max();
        overloads.retain(|it| best.is_some() && fit(*it) == best);
        // What the type itself declares hides what it inherits.
        if overloads.iter().any(|it| it.parent() == declared.parent()) {
            overloads.retain(|it| it.parent() == declared.parent());
        }
        overloads
    }

    /// How well arguments of the right number fit a function's parameters.
    fn fit(&self, function: Node<'a>, arguments: &[Node<'a>]) -> i32 {
        let parameters = function.children_in(Role::Parameter);
        let has_rest = parameters.clone().any(|it| it.form() == Form::Rest);
        let fits = parameters.zip(arguments).map(|(it, given)| self.closeness(it, *given));
        2 * fits.sum::<i32>() + i32::from(!has_rest)
    }

    /// Most for the parameter's very type, less for a subtype, and least for one that cannot be passed.
    fn closeness(&self, parameter: Node<'a>, argument: Node<'a>) -> i32 {
        const MISFIT: i32 = -1000;
        let (wanted, given) =
            (self.annotated_type(parameter).unwrap_or_default(), self.type_of(argument));
        let words = &self.file_of(parameter).profile().types;
        let family = |name| match [words.text, words.truth].iter().position(|it| it.contains(&name))
        {
            None if words.integers.contains(&name) || words.fractions.contains(&name) => Some(2),
            family => family,
        };
        let is_wanted = |it: &Type<'a>| {
            !it.is_unknown()
                && it.name() == wanted.name()
                && discriminant(&it.shape) == discriminant(&wanted.shape)
        };
        match (family(wanted.name()), family(given.name())) {
            _ if is_wanted(&given) => 2,
            (Some(wanted), Some(given)) if wanted == given => 1,
            (Some(_), Some(_)) => MISFIT,
            (Some(_), None) if given.declaration().is_some() => MISFIT,
            (None, Some(_)) if wanted.declaration().is_some() => MISFIT,
            _ => i32::from(self.lineage(given).iter().any(is_wanted)),
        }
    }
}

fn takes(function: Node<'_>, arguments: usize) -> bool {
    let mut parameters = function.children_in(Role::Parameter);
    let count = parameters.clone().count();
    count == arguments || count <= arguments + 1 && parameters.any(|it| it.form() == Form::Rest)
}
