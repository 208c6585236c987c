//! Whether a guard that seems to be gone has left work unguarded, or only moved or went with that work.

use ocr_index::called_name;
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashSet;

use super::Comparison;
use super::losses::asks_as_much;
use super::sides::Sides;
use crate::access::Access;
use crate::access::guards::{Guard, Level, Seat, atoms, only_logs};
use crate::access::syntax::{arguments, name_of, spellings};
use crate::checks::syntax::next_sibling;

impl<'a> Comparison<'_, 'a> {
    /// Whether a check's code stands as it did, and ocr only fails to see a guard in it now.
    fn is_still_there(&self, guard: &Guard<'a>, before: Node<'a>, code: Node<'a>) -> bool {
        let tested = guard.test.map(|it| it.subject);
        let origin = tested
            .into_iter()
            .flat_map(Node::own_code)
            .filter(|it| it.kind() == Kind::VariableRef)
            .filter_map(|it| self.old.last_value(it));
        let mut candidates =
            tested.unwrap_or(guard.node).own_code().chain(origin.flat_map(Node::own_code));
        let call = candidates.find(|it| it.kind().is_call() && guard.name.ends_with(name_of(*it)));
        let is_alike = |it: &Node<'a>| match call {
            Some(call) => {
                it.kind() == call.kind()
                    && name_of(*it) == name_of(call)
                    && it.subtree().len() >= call.subtree().len()
                    && it.role() != Role::Item
                    || it.role() == Role::Item && it.source() == call.source()
            }
            None => it.role() == Role::Condition && Some(it.source()) == tested.map(Node::source),
        };
        let is_ignored = |it: &Node<'a>| it.enclosing(Kind::If).is_some_and(only_logs);
        let count =
            |code: Node<'a>| code.subtree().filter(|it| is_alike(it) && !is_ignored(it)).count();
        let tests = |access: Access<'_, 'a>, code: Node<'a>| {
            code.subtree().filter(|it| access.test_at(*it).is_some()).count()
        };
        count(before) > 0
            && count(code) >= count(before)
            && (call.is_none() || tests(self.new, code) >= tests(self.old, before))
    }

    /// Whether a function has a new condition about the caller, or about what the guard looked at.
    fn has_new_test(&self, guard: &Guard<'a>, before: Node<'a>, code: Node<'a>) -> bool {
        let checked = guard.test.map_or(guard.node, |it| it.subject);
        let variables = FxHashSet::from_iter(
            checked
                .own_code()
                .filter(|it| it.kind() == Kind::VariableRef && !matches!(it.text(), "err" | "ok"))
                .map(Node::text),
        );
        let tested = code
            .subtree()
            .filter(|it| it.kind() != Kind::If)
            .filter_map(|it| self.new.test_at(it))
            .map(|it| it.subject)
            .filter(|it| !before.source().contains(it.source()));
        let conditions = code
            .subtree()
            .filter(|it| it.role() == Role::Condition)
            .chain(tested)
            .flat_map(|it| atoms(it, true));
        let old = FxHashSet::from_iter(
            before
                .subtree()
                .filter(|it| it.role() == Role::Condition)
                .flat_map(|it| atoms(it, true))
                .map(|(atom, truth)| (atom.source(), truth)),
        );
        conditions
            .filter(|(atom, truth)| !old.contains(&(atom.source(), *truth)))
            .flat_map(|it| it.0.own_code())
            .any(|it| {
                it.kind() == Kind::VariableRef && variables.contains(it.text())
                    || self.new.caller_in(it).is_some()
            })
    }

    /// Whether the work behind a guard is still done. A guard that goes with its work is no loss.
    pub(super) fn guards_what_remains(&self, guard: &Guard<'a>, sides: &Sides<'a>) -> bool {
        let (Some(before), code, Seat::Body) = (sides.code.0, sides.code.1, guard.seat) else {
            return !guard.is_indirect;
        };
        if went_with_its_branch(guard.node, before, code)
            || self.is_still_there(guard, before, code)
            || self.has_new_test(guard, before, code)
        {
            return false;
        }
        let names = FxHashSet::from_iter(code.subtree().map(name_of));
        let statement = guard
            .node
            .ancestors()
            .take_while(|it| {
                it.child(Role::Init).is_some_and(|it| it.contains(guard.node))
                    || guard.node.statement().contains(*it)
            })
            .last()
            .unwrap_or(guard.node);
        let is_a_plain_check =
            |it: &Node<'a>| it.kind() == Kind::If && self.old.test_at(*it).is_some();
        let mut around = std::iter::once(statement)
            .chain(statement.ancestors())
            .take_while(|it| *it != before)
            .filter(|it| it.role() == Role::Item);
        let rest = |it: Node<'a>| {
            Vec::from_iter(
                std::iter::successors(next_sibling(it), |it| next_sibling(*it))
                    .filter(|it| !is_a_plain_check(it)),
            )
        };
        let inside = guard
            .test
            .filter(|it| !it.refuses_on)
            .and_then(|it| it.branch.child(Role::Then))
            .map(|it| vec![it]);
        let work = inside
            .or_else(|| around.find_map(|it| Some(rest(it)).filter(|it| !it.is_empty())))
            .unwrap_or_else(|| vec![statement]);
        let checked = guard.test.map_or(guard.node, |it| it.subject);
        let called = Vec::from_iter(
            work.iter()
                .flat_map(|it| it.subtree())
                .filter(|it| it.kind().is_call() && !checked.contains(*it))
                .map(name_of),
        );
        let remains =
            called.iter().filter(|it| names.contains(*it)).count() * 4 >= called.len() * 3;

        let mut objects = checked
            .own_code()
            .filter(|it| {
                it.kind() == Kind::VariableRef
                    && self.old.is_data(*it)
                    && !matches!(it.text(), "err" | "ok")
            })
            .filter(|object| {
                work.iter()
                    .flat_map(|it| it.subtree())
                    .any(|it| it.kind() == Kind::VariableRef && it.text() == object.text())
            })
            .peekable();
        let has_its_object = guard.level != Level::Object
            || objects.peek().is_none()
            || objects.any(|it| {
                names.contains(it.text())
                    || self.old.last_value(it).is_some_and(|it| {
                        it.own_code().any(|it| {
                            it.kind() == Kind::VariableRef
                                && self.old.local(it).is_some()
                                && self.old.caller_in(it).is_none()
                                && names.contains(it.text())
                        })
                    })
            });
        // The caller may now be handed to the store, which then finds only what is theirs.
        let handed = |access: Access<'_, 'a>, code: Node<'a>| {
            FxHashSet::from_iter(
                code.subtree()
                    .filter(|it| {
                        it.kind().is_call()
                            && arguments(*it)
                                .flat_map(Node::own_code)
                                .any(|it| access.caller_in(it).is_some())
                    })
                    .map(name_of),
            )
        };
        let is_handed_on = !handed(self.new, code).is_subset(&handed(self.old, before));
        let is_inlined = || {
            let callees = |code: Node<'a>| {
                FxHashSet::from_iter(
                    code.subtree()
                        .filter_map(Node::callee)
                        .filter(|it| it.kind() == Kind::Member)
                        .map(Node::spelling),
                )
            };
            let helper = self.old.function_called(guard.node).map(callees).unwrap_or_default();
            let (were, are) = (callees(before), callees(code));
            guard.node.callee().is_some_and(|it| !are.contains(&it.spelling()))
                && are.difference(&were).any(|it| helper.contains(it))
        };
        let is_swapped = || {
            statement.child(Role::Pattern).or(statement.child(Role::Target)).is_some_and(|it| {
                it.subtree().any(|it| {
                    !it.text().is_empty() && it.text() != "err" && names.contains(it.text())
                })
            }) && !names.contains(name_of(guard.node))
        };
        remains
            && has_its_object
            && !is_handed_on
            && (!guard.is_indirect
                || guard.level > Level::Identity
                    && guard.is_constant
                    && (is_swapped() || is_inlined()))
    }

    /// Whether the change puts a like guard into a middleware, a caller or a helper.
    pub(super) fn has_moved(&self, guard: &Guard<'a>, from: &Sides<'a>, all: &[Sides<'a>]) -> bool {
        let (code, name) = (from.code.1, called_name(from.code.1));
        let mentions =
            |code: Node<'a>, name: &str| !name.is_empty() && spellings(code).any(|it| it == name);
        let takes_over = |other: &Sides<'a>| {
            let is_related = other.is_shared
                || from.is_shared
                || mentions(other.code.1, name)
                || mentions(code, called_name(other.code.1))
                || code.contains(other.code.1)
                || other.code.1.contains(code);
            let is_a_layer = other.route.is_none()
                && from.route.as_ref().is_some_and(|route| {
                    self.new
                        .protection(route)
                        .guards
                        .iter()
                        .any(|it| it.name == called_name(other.code.1))
                });
            let is_heir = |it: &&Guard<'a>| {
                (is_related || is_a_layer) && asks_as_much(it, guard)
                    || (other.route.is_none() || from.route.is_none())
                        && (it.id() == guard.id() || it.parts.contains(&guard.id()))
            };
            !std::ptr::eq(other, from) && other.unmatched().1.iter().any(is_heir)
        };
        let was_declared = guard.test.is_none() && !guard.is_indirect && !guard.parts.is_empty();
        all.iter().any(takes_over) || was_declared && !self.is_still_written(&guard.name, code)
    }
}

/// Whether a check stood in a branch that did other things too, and that `code` no longer has.
fn went_with_its_branch(check: Node<'_>, before: Node<'_>, code: Node<'_>) -> bool {
    let mut arms = check
        .ancestors()
        .take_while(|it| *it != before)
        .filter(|it| it.role() == Role::Then && it.children().count() > 2);
    arms.any(|arm| {
        let has_own_exit = arm.children().last().is_some_and(|it| it.kind() == Kind::Return);
        has_own_exit
            && arm
                .parent()
                .and_then(|it| it.child(Role::Condition))
                .is_some_and(|it| !code.source().contains(it.source()))
    })
}
