//! Whether the annotations of a function leave what it takes and gives as it is.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::values::returned_values;

impl<'a> Resolver<'a> {
    /// Whether callers meet the signature that `function` spells out.
    pub fn keeps_signature(&self, function: Node<'a>) -> bool {
        let adapter = self.file_of(function).language.adapter();
        function.children_in(Role::Annotation).all(|annotation| {
            !adapter.may_change_signature(annotation)
                || self.decorator(annotation).is_some_and(|it| self.passes_through(it, function))
        })
    }

    /// The project's function that gets what an annotation stands on.
    pub(crate) fn decorator(&self, annotation: Node<'a>) -> Option<Node<'a>> {
        let named = self.function_value(annotation.callee()?)?;
        let is_factory = annotation.span().end > annotation.callee()?.span().end;
        match returned_values(named)[..] {
            _ if !is_factory => Some(named),
            [made] => self.function_value(made),
            _ => None,
        }
    }

    fn function_value(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.value(node).declaration().filter(|it| it.kind() == Kind::Function)
    }

    /// Whether a decorator gives back its argument, or a wrapper that only hands its own on.
    fn passes_through(&self, decorator: Node<'a>, decorated: Node<'a>) -> bool {
        let Some(given) = decorator.child(Role::Parameter).and_then(|it| it.child(Role::Pattern))
        else {
            return false;
        };
        let is_async = |it: Node<'a>| it.modifiers().contains(Modifiers::ASYNC);
        let is_faithful = |wrapper: Node<'a>| {
            is_async(wrapper) == is_async(decorated) && self.forwards(wrapper, given)
        };
        let returned = returned_values(decorator);
        !returned.is_empty()
            && self.writes(given).len() == 1
            && returned.iter().all(|it| {
                self.referent(*it).declaration() == Some(given)
                    || self.function_value(*it).is_some_and(is_faithful)
            })
    }

    /// Whether `wrapper` takes any arguments, and calls `wrapped` with just those, untouched.
    fn forwards(&self, wrapper: Node<'a>, wrapped: Node<'a>) -> bool {
        let parameters = Vec::from_iter(wrapper.children_in(Role::Parameter));
        let names = Vec::from_iter(parameters.iter().filter_map(|it| it.child(Role::Pattern)));
        let calls = Vec::from_iter(wrapper.subtree().filter(|it| {
            it.kind() == Kind::FunctionCall
                && it.callee().is_some_and(|it| self.referent(it).declaration() == Some(wrapped))
        }));
        let hands_all_on = |call: &Node<'a>| {
            let arguments = call.children_in(Role::Argument);
            let passed = arguments
                .map(|it| self.referent(it.child(Role::Value).unwrap_or(it)).declaration());
            passed.eq(names.iter().map(|it| Some(*it)))
        };
        // Any other use of the collected arguments could add or take one.
        let is_untouched = |name: &Node<'a>| {
            let is_collected =
                name.parent().is_some_and(|it| matches!(it.form(), Form::Rest | Form::Map));
            !is_collected
                || self
                    .mentions_of(*name)
                    .iter()
                    .all(|it| it == name || it.parent().is_some_and(|it| it.kind() == Kind::Spread))
        };
        parameters.iter().any(|it| it.form() == Form::Rest)
            && !calls.is_empty()
            && calls.iter().all(hands_all_on)
            && names.iter().all(is_untouched)
    }
}
