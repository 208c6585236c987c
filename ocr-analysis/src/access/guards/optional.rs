//! Layers that find the caller if there is one, and let strangers in too.

use ocr_uast::{Kind, Node, Role};

use super::Guard;
use super::logic::{atoms, necessary_parts, tested_value};
use super::refusals::{Refusal, passes_on};
use crate::access::Access;
use crate::access::syntax::{name_of, parameters, spellings};
use crate::access::vocabulary::{Words, is_about_access};
use crate::checks::syntax::{ends_in_jump, statements};

impl<'a> Access<'_, 'a> {
    /// Whether a request can pass an extractor with nobody in it: `Auth { user: None }`, `Viewer::Guest`.
    pub(super) fn may_be_empty(&self, class: &str, method: Node<'a>) -> bool {
        static NOBODY: Words = Words::new("none anonymous guest");
        let is_empty = |value: Node<'a>| match value.kind() {
            Kind::Member => NOBODY.has(value.text()),
            _ => {
                value.child(Role::Argument).is_some()
                    && value
                        .children_in(Role::Argument)
                        .all(|it| NOBODY.has(it.child(Role::Value).unwrap_or(it).source()))
            }
        };
        // A way in that only the server's state opens, as before the first account exists, is not the client's to take.
        let depends_on_request = |value: &Node<'a>| {
            value.enclosing(Kind::If).and_then(|it| it.child(Role::Condition)).is_none_or(
                |condition| {
                    let origins = condition
                        .own_code()
                        .filter_map(|it| self.last_value(it))
                        .flat_map(Node::own_code);
                    condition
                        .own_code()
                        .chain(origins)
                        .any(|it| self.is_request(it) || self.caller_in(it).is_some())
                },
            )
        };
        let successes = method
            .subtree()
            .filter(|it| it.kind().is_call() && matches!(name_of(*it), "Ok" | "Success"));
        let made = successes
            .filter_map(|it| it.child(Role::Argument))
            .filter(|it| spellings(*it).take(2).any(|it| it == "Self" || it == class));
        made.filter(depends_on_request).any(is_empty)
    }

    /// Whether a request with no credentials gets past all the `places` where a layer may refuse.
    pub(super) fn admits_strangers(
        &self,
        layer: Node<'a>,
        places: impl IntoIterator<Item = Node<'a>>,
    ) -> bool {
        let is_presence = |(atom, truth), wanted: bool| {
            let (value, truth) = tested_value(atom, truth);
            let (value, truth) = match value.child(Role::Right).filter(|it| it.kind().is_literal())
            {
                Some(_) => (
                    value.child(Role::Left).unwrap_or(value),
                    truth == value.text().starts_with('!'),
                ),
                None => (value, truth),
            };
            truth == wanted && self.caller_in(value).is_some_and(|it| it.is_whole)
        };
        let tests_presence = |branch: Node<'a>, wanted| {
            branch
                .child(Role::Condition)
                .is_some_and(|it| atoms(it, true).into_iter().all(|it| is_presence(it, wanted)))
        };
        let waves_through = |branch: Node<'a>| {
            let then = branch
                .child(Role::Then)
                .filter(|it| ends_in_jump(*it) && self.refusal(*it).is_none());
            then.is_some_and(|it| {
                statements(it)
                    .all(|it| passes_on(it) || it.kind() == Kind::Return && it.subtree().len() <= 3)
            }) && tests_presence(branch, false)
        };
        let first_exit = layer.subtree().find(|it| it.kind() == Kind::If && waves_through(*it));
        let is_for_the_known = |arm: Node<'a>| {
            arm.role() == Role::Then
                && arm.parent().is_some_and(|branch| {
                    tests_presence(branch, true)
                        && self.test_at(branch).is_none_or(|it| it.refusal == Refusal::Silence)
                })
        };
        places.into_iter().all(|place| {
            first_exit.is_some_and(|it| it.id() < place.id())
                || place.ancestors().any(is_for_the_known)
        })
    }

    /// Whether a layer hands some requests on before `guard`, for a reason that has nothing to do with access.
    pub(super) fn is_bypassed(&self, layer: Node<'a>, guard: Node<'a>) -> bool {
        static EXEMPTION: Words = Words::new(
            "config cfg conf settings enabled disabled options method path url route public skip skipper",
        );
        let is_exemption = |condition: Node<'a>| {
            spellings(condition).any(|it| EXEMPTION.are_in(it) || is_about_access(it))
                || condition.own_code().any(|it| self.caller_in(it).is_some())
        };
        let mut earlier = layer
            .subtree()
            .take_while(|it| *it != guard)
            .filter(|it| it.kind() == Kind::If && !it.contains(guard));
        earlier.any(|branch| {
            branch
                .child(Role::Then)
                .is_some_and(|it| ends_in_jump(it) && statements(it).any(passes_on))
                && !branch.child(Role::Condition).is_some_and(is_exemption)
        })
    }
}

/// Whether a guard in `maker` depends on a flag that `call` gives the other value.
pub(super) fn is_switched_off_by(guard: &Guard<'_>, maker: Node<'_>, call: Node<'_>) -> bool {
    let given = |name: &str| {
        let (position, parameter) = parameters(maker)
            .enumerate()
            .find(|it| it.1.child(Role::Pattern).is_some_and(|it| it.text() == name))?;
        let value = call
            .named(name)
            .or(call.positional_arguments().nth(position))
            .or(parameter.child(Role::Value))?;
        (value.kind() == Kind::BooleanLiteral).then(|| value.text().eq_ignore_ascii_case("true"))
    };
    let arms = std::iter::once(guard.node)
        .chain(guard.node.ancestors())
        .filter(|it| matches!(it.role(), Role::Then | Role::Else));
    let around = arms
        .filter_map(|arm| Some((arm.parent()?.child(Role::Condition)?, arm.role() == Role::Then)));
    let mut needed = guard
        .test
        .map(|it| (it.subject, it.refuses_on))
        .into_iter()
        .chain(around)
        .flat_map(|(condition, truth)| necessary_parts(condition, truth));
    needed
        .any(|(flag, truth)| flag.kind() == Kind::VariableRef && given(flag.text()) == Some(!truth))
}
