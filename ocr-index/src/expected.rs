//! The type that the place of an expression asks for, which gives lambdas and object literals theirs.

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::types::{Shape, Type};
use crate::written_types::with_arguments_of;

impl<'a> Resolver<'a> {
    /// The declared type of the variable, parameter or result that `node` becomes.
    pub(crate) fn expected_type(&self, node: Node<'a>) -> Option<Type<'a>> {
        let parent = node.parent()?;
        match (parent.kind(), node.role()) {
            (Kind::VarDecl | Kind::Param, Role::Value) => self.annotated_type(parent),
            (Kind::Return, _) => self.annotated_type(parent.enclosing(Kind::Function)?),
            (Kind::FunctionCall | Kind::New, Role::Argument) => {
                let callee = parent.callee()?;
                let [function] =
                    self.overloads_for(self.called_declaration(callee)?, parent, false)[..]
                else {
                    return None;
                };
                let before = parent.children_in(Role::Argument).take_while(|it| *it != node);
                let position = before
                    .map(|it| (it.kind() != Kind::Spread).then_some(1))
                    .sum::<Option<usize>>()?;
                let parameter = function.children_in(Role::Parameter).nth(position);
                let written =
                    self.annotated_type(parameter.filter(|it| it.form() != Form::Rest)?)?;
                Some(self.as_seen_by(callee, written))
            }
            _ => None,
        }
    }

    /// The type of a lambda's parameter that has no annotation.
    pub(crate) fn given_type(&self, parameter: Node<'a>) -> Option<Type<'a>> {
        let lambda = parameter.parent().filter(|it| it.form() == Form::Lambda)?;
        let position = lambda.children_in(Role::Parameter).position(|it| it == parameter)?;
        let declared = || self.parameter_of(lambda, self.expected_type(lambda)?, position);
        let item = self.item_given_to(lambda).filter(|it| position == 0 && !it.is_unknown());
        item.or_else(declared).filter(|it| parameter.form() != Form::Rest && !it.is_unknown())
    }

    /// The items that a library's method hands to its callback.
    fn item_given_to(&self, lambda: Node<'a>) -> Option<Type<'a>> {
        let call = lambda.parent().filter(|it| it.child(Role::Argument) == Some(lambda))?;
        let (profile, callee) = (self.file_of(call).profile(), call.callee()?);
        if !profile.types.item_callbacks.contains(&callee.text())
            || self.referent(callee).declaration().is_some()
        {
            return None;
        }
        let receiver = self.type_of(call.receiver()?);
        if receiver.is_nullable && profile.lacks_null {
            return Some(receiver.nullable(false));
        }
        // A wrapper's own `map` hands over what it holds, and not the items of that.
        self.wrapped(call, &receiver).is_none().then(|| self.item_type(call, receiver, false))
    }

    fn parameter_of(
        &self,
        from: Node<'a>,
        function: Type<'a>,
        position: usize,
    ) -> Option<Type<'a>> {
        let function = self.underlying(from, function);
        let words = &self.file_of(from).profile().types;
        let parameters = match function.arguments.split_last() {
            _ if function.declaration().is_some() => {
                return self.parameter_of_interface(&function, position);
            }
            _ if words.consumers.contains(&function.name()) => &function.arguments[..],
            Some((_, parameters)) if function.shape == Shape::Function => parameters,
            Some((_, [listed])) if listed.shape == Shape::Tuple => &listed.arguments[..],
            Some((_, parameters)) if words.functions.contains(&function.name()) => parameters,
            _ => &[],
        };
        parameters.get(position).cloned()
    }

    /// A lambda stands for the one method that an interface leaves open.
    fn parameter_of_interface(&self, interface: &Type<'a>, position: usize) -> Option<Type<'a>> {
        let members = interface.declaration()?.children_in(Role::Member);
        let mut open =
            members.filter(|it| it.kind() == Kind::Function && it.child(Role::Body).is_none());
        let (Some(method), None) = (open.next(), open.next()) else { return None };
        let written = self.annotated_type(method.children_in(Role::Parameter).nth(position)?)?;
        Some(with_arguments_of(interface, &written))
    }
}
