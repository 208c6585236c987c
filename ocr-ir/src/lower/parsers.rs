//! How a function learns whether a parser of numbers or dates took its text.

use ocr_uast::{Behaviour, Form, Kind, Node, Role};

use super::builder::Builder;

impl<'a> Builder<'_, 'a> {
    /// What a test of a call's outcome gives if it succeeded. `None` if the function may
    /// not go on after a failure.
    pub(super) fn truth_of_success(&self, call: Node<'a>) -> Option<bool> {
        let (resolver, profile) = (self.resolver, self.profile);
        let user = call.parent().filter(|_| profile.errors_are_values)?;
        if user.kind() == Kind::Binary && user.children().any(|it| it.kind() == Kind::NullLiteral) {
            return Some(true);
        }
        if profile.multiple_results {
            let results = user.child(Role::Pattern).or(user.child(Role::Target));
            let error = results.filter(|it| it.form() == Form::Tuple)?.children().last()?;
            return (!is_handed_on(error, user)).then_some(false);
        }
        let may_unwrap =
            user.kind() == Kind::Member && resolver.behaviour(user) == Some(Behaviour::Same);
        (!may_unwrap).then_some(true)
    }
}

/// `must(err)`, as the next statement.
fn is_handed_on(error: Node<'_>, statement: Node<'_>) -> bool {
    let siblings = statement.parent().into_iter().flat_map(Node::children);
    siblings.skip_while(|it| *it != statement).nth(1).is_some_and(|next| {
        next.kind() == Kind::FunctionCall
            && next.positional_arguments().any(|it| it.text() == error.text())
    })
}
