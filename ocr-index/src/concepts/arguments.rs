//! The calls, arguments and options that a model describes.

use ocr_uast::{Form, Kind, Node, Role};

use super::ConceptFinder;
use crate::models::{Place, Row};

/// What a call has in the place that a row describes.
enum Given<'a> {
    This(Node<'a>),
    Nothing,
    /// A spread, or options that are built elsewhere, could hold it.
    Hidden,
}

impl<'a> ConceptFinder<'a> {
    pub(super) fn call(&mut self, call: Node<'a>) {
        let Some(callee) = call.callee() else { return };
        let callee = if callee.kind() == Kind::Index {
            callee.child(Role::Object).unwrap_or(callee)
        } else {
            callee
        };
        if !self.may_be_modelled(callee) && !self.may_be_alias(callee) {
            return;
        }
        for row in self.rows(callee, Place::Call) {
            match self.given(call, row) {
                Given::This(node) => {
                    self.add(call, row, node == call);
                    self.add(node, row, true);
                    let later = call.positional_arguments().skip(row.position.unwrap_or_default());
                    later.filter(|_| row.is_onward).for_each(|it| self.add(it, row, true));
                }
                Given::Hidden => self.add(call, row, false),
                Given::Nothing => {}
            }
        }
    }

    fn given(&self, call: Node<'a>, row: &Row) -> Given<'a> {
        if row.is_receiver {
            return call.receiver().map_or(Given::Nothing, Given::This);
        }
        let picks_argument = row.position.is_some() || row.keyword.is_some();
        let named = row.keyword.as_deref().and_then(|keyword| call.named(keyword));
        let is_spread = |it: &Node<'a>| it.kind() == Kind::Spread;
        let positional =
            || call.positional_arguments().take_while(|it| row.is_onward || !is_spread(it));
        let picked = named.or_else(|| positional().nth(row.position?));
        let found = match (&row.option, picked) {
            (None, _) if !picks_argument => return Given::This(call),
            (None, Some(argument)) => return Given::This(argument),
            (Some(option), Some(argument)) => return self.option(argument, option),
            (Some(option), None) if !picks_argument => positional()
                .map(|it| self.option(it, option))
                .find(|it| matches!(it, Given::This(_))),
            (_, None) => None,
        };
        let is_hidden = call.children_in(Role::Argument).any(|it| is_spread(&it));
        found.unwrap_or(if is_hidden { Given::Hidden } else { Given::Nothing })
    }

    fn option(&self, argument: Node<'a>, path: &str) -> Given<'a> {
        let mut holder = argument;
        for key in path.split('.') {
            let literal = self.resolver.follow(holder);
            if literal.form() != Form::Map || literal.kind() != Kind::Collection {
                let is_no_object = literal.kind().is_literal()
                    || matches!(literal.kind(), Kind::Template | Kind::Function);
                return if is_no_object { Given::Nothing } else { Given::Hidden };
            }
            holder = match literal.named(key) {
                Some(value) => value,
                None if literal != holder && self.is_changed_later(holder) => return Given::Hidden,
                None if literal.children().any(|it| it.kind() == Kind::Spread) => {
                    return Given::Hidden;
                }
                None => return Given::Nothing,
            };
        }
        if holder.tree().root() == argument.tree().root() {
            Given::This(holder)
        } else {
            Given::Hidden
        }
    }

    fn is_changed_later(&self, variable: Node<'a>) -> bool {
        let uses =
            self.resolver.referent(variable).declaration().map(|it| self.resolver.mentions_of(it));
        uses.unwrap_or_default()
            .iter()
            .any(|it| it.parent().is_some_and(|access| access.role() == Role::Target))
    }
}
