//! Finds the branches that refuse a request.

use ocr_uast::{Form, Kind, Node, Role, Semantics};

use super::refusals::{Refusal, passes_on};
use crate::access::Access;
use crate::access::syntax::{arguments, name_of};
use crate::access::vocabulary::{MUTATION, Words, names_demand};
use crate::checks::syntax::{ends_in_jump, next_sibling, statements};

const MAX_WAY_OUT_NODES: usize = 16;

/// Code that refuses, depending on a value.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Test<'a> {
    pub(in crate::access) branch: Node<'a>,
    pub(in crate::access) subject: Node<'a>,
    /// The truth of the subject that leads to the refusal.
    pub(in crate::access) refuses_on: bool,
    pub(in crate::access) refusal: Refusal,
    pub(in crate::access) is_thrown: bool,
}

impl<'a> Access<'_, 'a> {
    /// The test that `node` is, if one of its outcomes is a refusal.
    pub(in crate::access) fn test_at(&self, node: Node<'a>) -> Option<Test<'a>> {
        static INSISTING: Words = Words::new(
            "ok_or ok_or_else map_err orelsethrow ensure assert invariant istrue checkstate",
        );
        let arm = |arm: Node<'a>| Some((arm, self.refusal(arm)?));
        let (subject, refuses_on, (arm, refusal)) = match node.kind() {
            Kind::If => {
                let (condition, then) = (node.child(Role::Condition)?, node.child(Role::Then)?);
                let otherwise = || match node.child(Role::Else) {
                    Some(other) => arm(other).or_else(|| self.refusal_of_last_arm(other)),
                    None => self.refusal_after(node).filter(|it| {
                        statements(then).any(passes_on)
                            || ends_in_jump(then)
                                && (it.1 == Refusal::Denial || it.0.kind() == Kind::Throw)
                    }),
                };
                match (arm(then), otherwise()) {
                    (Some(first), other) if other.is_none_or(|it| it.1 <= first.1) => {
                        (condition, true, first)
                    }
                    (_, Some(other)) => (condition, false, other),
                    (_, None) => return self.gate(node),
                }
            }
            Kind::Match => {
                let bodies = node.children_in(Role::Case).filter_map(|it| it.child(Role::Body));
                // A switch on the type of anything but the caller refuses a value, whoever sends it.
                let is_guard = |subject: &Node<'a>| {
                    node.form() != Form::Type || self.caller_in(*subject).is_some()
                };
                (
                    node.child(Role::Subject).filter(is_guard)?,
                    false,
                    bodies.filter_map(arm).max_by_key(|it| it.1)?,
                )
            }
            Kind::VarDecl => (node.child(Role::Value)?, false, arm(node.child(Role::Else)?)?),
            Kind::Try => {
                let handlers = node.children_in(Role::Catch).filter_map(|it| it.child(Role::Body));
                let denial = handlers.filter_map(arm).find(|it| it.1 == Refusal::Denial)?;
                let tried = || node.child(Role::Body).into_iter().flat_map(Node::own_code);
                let check = tried().find(|it| it.kind().is_call() && names_demand(name_of(*it)));
                let is_proof = |it: &Node<'a>| {
                    matches!(it.kind(), Kind::FunctionCall | Kind::Index | Kind::Member)
                        && self.caller_in(*it).is_some()
                };
                (tried().find(is_proof).map(|it| check.unwrap_or(it))?, false, denial)
            }
            Kind::Assert => (node.child(Role::Condition)?, false, (node, Refusal::Failure)),
            Kind::FunctionCall | Kind::MacroCall if INSISTING.has(name_of(node)) => {
                let takes_subject = node.receiver().is_none() || arguments(node).count() > 1;
                let subject = if takes_subject { arguments(node).next() } else { node.receiver() }?;
                let said = arguments(node)
                    .skip(takes_subject.into())
                    .filter_map(|it| self.refusal_in(it, true));
                (subject, false, (node, said.max().unwrap_or(Refusal::Failure)))
            }
            _ => return None,
        };
        let is_thrown = !self.resolver.profile(node).errors_are_values
            && arm.own_code().all(|it| it.kind() != Kind::Return);
        Some(Test { branch: node, subject, refuses_on, refusal, is_thrown })
    }

    /// The final `else` of a chain in which each other arm lets the caller in.
    fn refusal_of_last_arm(&self, other: Node<'a>) -> Option<(Node<'a>, Refusal)> {
        let last = std::iter::successors(Some(other), |it| {
            it.child(Role::Else).filter(|_| it.kind() == Kind::If)
        })
        .last()?;
        self.refusal(last)
            .filter(|it| last.kind() != Kind::If && *it == Refusal::Denial)
            .map(|it| (last, it))
    }

    /// The refusal that a block ends in, once its other ways out are passed.
    fn refusal_after(&self, branch: Node<'a>) -> Option<(Node<'a>, Refusal)> {
        let rest = std::iter::successors(next_sibling(branch), |it| next_sibling(*it));
        let rest =
            rest.skip_while(|it| it.kind() == Kind::If).filter(|_| branch.role() == Role::Item);
        let rest = Vec::from_iter(rest.take(4));
        let last = *rest.last().filter(|it| next_sibling(**it).is_none())?;
        let refusal = self.refusal_of(rest.into_iter(), true)?;
        Some((last, refusal))
    }

    /// A branch that gives no error, and still decides whether its function does its work.
    fn gate(&self, branch: Node<'a>) -> Option<Test<'a>> {
        let (subject, then) = (branch.child(Role::Condition)?, branch.child(Role::Then)?);
        let has_other_work =
            branch.child(Role::Else).is_some_and(|it| it.subtree().len() > MAX_WAY_OUT_NODES);
        let function = branch
            .enclosing(Kind::Function)
            .filter(|_| branch.role() == Role::Item && !has_other_work)?;
        let writes = |code: Node<'a>| {
            code.subtree()
                .filter(|it| {
                    it.kind() == Kind::FunctionCall
                        && it.role() == Role::Item
                        && (MUTATION.start(name_of(*it))
                            && !name_of(*it).starts_with("set")
                            && name_of(*it) != "put"
                            || name_of(*it).starts_with("create"))
                })
                .count()
        };
        let is_way_out = ends_in_jump(then)
            && then.subtree().len() <= MAX_WAY_OUT_NODES
            && !statements(then).any(passes_on)
            && statements(then).last().is_some_and(|it| it.kind() == Kind::Return)
            && branch.parent() == function.child(Role::Body);
        let holds_the_work = then.subtree().len() * 2 > function.subtree().len()
            && !ends_in_jump(then)
            || writes(then) > 0 && writes(then) == writes(function)
            || statements(then).any(passes_on)
                && function
                    .subtree()
                    .filter(|it| {
                        it.role() == Role::Item && it.kind() != Kind::If && !then.contains(*it)
                    })
                    .all(|it| !passes_on(it));
        (is_way_out || holds_the_work).then_some(Test {
            branch,
            subject,
            refuses_on: is_way_out && !holds_the_work,
            refusal: Refusal::Silence,
            is_thrown: false,
        })
    }
}
