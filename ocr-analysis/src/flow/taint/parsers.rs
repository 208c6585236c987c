//! What a parser of numbers or dates shows about its text: that it is harmless, if the parser took it.

use ocr_uast::{Behaviour, Form, Kind, Node, Role};

use super::run::Run;
use super::value::Value;
use crate::flow::Mask;

impl Run<'_, '_, '_> {
    pub(super) fn parse(&mut self, text: &Value) -> Value {
        let facts = self.harmless(text, Mask::MAX);
        match self.truth_of_success() {
            Some(truth) => self.influence(text).showing(truth, &facts),
            None => {
                self.state.assume(&facts);
                self.influence(text)
            }
        }
    }

    /// What a test of the running call's outcome gives if it succeeded. `None` if the function may
    /// not go on after a failure.
    fn truth_of_success(&self) -> Option<bool> {
        let resolver = self.engine.resolver;
        let profile = resolver.file_of(self.node).profile();
        let user = self.node.parent().filter(|_| profile.errors_are_values)?;
        if user.kind() == Kind::Binary && user.children().any(|it| it.kind() == Kind::NullLiteral) {
            return Some(true);
        }
        if profile.success_variants.is_empty() {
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
