//! The guards in a function's own code and in its helpers.

use std::rc::Rc;

use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use super::logic::atoms;
use super::refusals::{Refusal, is_log, reads_marks};
use super::{Guard, Level, Seat};
use crate::access::Access;
use crate::access::syntax::{annotations, arguments, links, name_of, spellings};
use crate::access::vocabulary::{
    CREDENTIAL, DEMAND, PERSON, REFUSAL, is_about_rights, is_bystander, is_lookup, names_demand,
    names_opening,
};
use crate::checks::syntax::statements;

/// How many calls deep a guard is looked for.
pub(in crate::access) const HELPER_DEPTH: u8 = 4;

impl<'a> Access<'_, 'a> {
    pub(in crate::access) fn guards_in(&self, function: Node<'a>, depth: u8) -> Rc<[Guard<'a>]> {
        if let Some(known) = self.memos.bodies.borrow().get(&(function, depth)) {
            return Rc::clone(known);
        }
        let found: Rc<[_]> = self.find_guards_in(function, depth).into();
        self.memos.bodies.borrow_mut().insert((function, depth), Rc::clone(&found));
        found
    }

    fn find_guards_in(&self, function: Node<'a>, depth: u8) -> Vec<Guard<'a>> {
        let code = function.child(Role::Body).into_iter().flat_map(Node::subtree);
        let (mut guards, mut tests) = (Vec::new(), Vec::new());
        for node in code {
            tests.extend(self.test_at(node).into_iter().flat_map(|it| self.guards_of_test(it)));
            if node.kind().is_call() {
                guards.extend(self.guards_of_call(node, depth));
            }
        }
        // The test of a guard's result is no second guard.
        tests.retain(|(test, subjects)| {
            let is_of_a_guard = |subject: &Node<'a>| {
                guards.iter().any(|it| {
                    subject.contains(it.node) && it.level >= test.level.min(Level::Privilege)
                })
            };
            !subjects.iter().all(is_of_a_guard)
        });
        guards.extend(tests.into_iter().map(|it| it.0));
        guards.sort_by_key(|it| it.node.id());
        guards.retain(|it| it.is_returned || !self.is_swallowed(it.node, function));
        let places = Vec::from_iter(guards.iter().map(|it| (it.node, it.level)));
        for guard in &mut guards {
            let is_also_in = |arm: Node<'a>| {
                places.iter().any(|(node, level)| {
                    *level >= guard.level.min(Level::Privilege) && arm.contains(*node)
                })
            };
            guard.is_constant &= self.is_on_every_path(guard.node, function, &is_also_in);
        }
        guards
    }

    fn guards_of_call(&self, call: Node<'a>, depth: u8) -> Vec<Guard<'a>> {
        let name = name_of(call);
        if self.is_modelled(call, "access.guard") {
            return vec![self.at_call(Guard::applying(call, &[]))];
        }
        // A lookup that fails with 404 needs no branch.
        if (name.ends_with("404") || name.ends_with("OrFail") || name.ends_with("OrThrow"))
            && self.is_own_lookup(call)
        {
            return vec![Guard {
                refusal: Refusal::Failure,
                ..Guard::new(call, name, Level::Object)
            }];
        }
        let given = || call.receiver().into_iter().chain(arguments(call));
        let is_named = names_demand(name) || is_about_rights(name) || CREDENTIAL.are_in(name);
        let gives_caller =
            || given().any(|it| it.own_code().any(|it| self.caller_in(it).is_some()));
        let is_promising = || {
            depth == HELPER_DEPTH
                || depth + 1 == HELPER_DEPTH
                    && call.enclosing(Kind::Function).is_some_and(|it| {
                        it.modifiers().contains(Modifiers::PRIVATE)
                            && !self.resolver.profile(it).impl_blocks
                    })
                || is_named
                || self.caller_in(call).is_some()
                || gives_caller()
                || arguments(call).any(|it| self.is_request(it))
        };
        let Some(below) = depth.checked_sub(1).filter(|_| is_promising()) else {
            return Vec::new();
        };
        let target = self.function_called(call);
        let mut inner = target.map(|it| self.guards_of_helper(it, below)).unwrap_or_default();
        let is_heeded = is_heeded(self, call);
        inner.retain(|it| it.refusal > Refusal::Silence);
        inner.retain(|it| {
            (is_heeded || !it.is_returned || !has_result(target))
                && (!it.needs_caller || gives_caller())
        });
        let needs_caller = |all: &[Guard<'a>]| {
            all.iter().all(|it| it.needs_caller)
                && !given().any(|it| self.caller_in(it).is_some_and(|it| !it.is_assumed))
        };
        let is_returned =
            self.resolver.profile(call).errors_are_values || inner.iter().any(|it| it.is_returned);
        if inner.is_empty() {
            let can_refuse = target.is_none_or(|it| self.may_refuse(it));
            let is_for_effect = call.statement() == outermost(call)
                || is_heeded && self.resolver.profile(call).errors_are_values;
            let is_of_caller = || {
                gives_caller()
                    || !given().any(|it| self.is_data(it))
                    || is_about_rights(name)
                    || given().any(|it| self.is_request(it))
            };
            let insists_on_caller = (DEMAND.start(name) || name.starts_with("raise_"))
                && !is_bystander(name)
                && !names_opening(name)
                && self.callers_given(call).any(|it| it.is_whole && !it.is_assumed)
                && given().any(|it| self.is_data(it))
                && match target {
                    Some(function) => {
                        PERSON.are_in(name)
                            && self.may_refuse(function)
                            && !name.starts_with("valid")
                    }
                    None => call.receiver().is_some_and(|it| self.is_data(it)),
                };
            if insists_on_caller && is_for_effect {
                return vec![Guard { is_returned, ..Guard::new(call, name, Level::Object) }];
            }
            // `AuthCheck::default().check(request)` is named by both its ends.
            let start = links(call).last().and_then(Node::receiver).map_or("", name_of);
            if DEMAND.has(name) && names_demand(start) && is_for_effect {
                return vec![Guard {
                    is_returned,
                    ..Guard::new(call, start, Level::by_names([start].into_iter()))
                }];
            }
            let is_guard = names_demand(name) && can_refuse && is_for_effect && is_of_caller();
            return Vec::from_iter(
                is_guard.then(|| self.at_call(Guard { is_returned, ..Guard::applying(call, &[]) })),
            );
        }
        // What is looked up and then dropped is looked up for its refusal.
        let is_probe = call.statement() == outermost(call)
            && is_lookup(name)
            && inner.iter().all(|it| it.is_constant);
        if names_demand(name)
            || is_probe
            || (is_named
                || DEMAND.start(name)
                    && inner.iter().any(|it| it.is_constant || it.level > Level::Identity))
                && call.statement() == outermost(call)
            || (self.caller_in(call).is_some()
                || call
                    .receiver()
                    .is_some_and(|it| self.caller_in(it).is_some_and(|it| it.is_whole)))
                && inner.iter().any(|it| it.is_constant)
        {
            let guard = Guard {
                needs_caller: needs_caller(&inner),
                is_returned,
                ..Guard::applying(call, &inner)
            };
            return vec![self.at_call(guard)];
        }
        let through = |it: &Guard<'a>| Guard {
            node: call,
            needs_caller: needs_caller(std::slice::from_ref(it)),
            is_returned,
            is_indirect: true,
            test: None,
            seat: Seat::Body,
            ..it.clone()
        };
        inner
            .iter()
            .filter(|it| it.is_constant || it.level > Level::Identity)
            .map(through)
            .collect()
    }

    /// A right that is asked for a piece of the request's data is a right to that object.
    fn at_call(&self, guard: Guard<'a>) -> Guard<'a> {
        let has_data = guard
            .node
            .receiver()
            .into_iter()
            .chain(arguments(guard.node))
            .any(|it| self.is_data(it));
        let level = match guard.level {
            Level::Privilege if has_data => Level::Object,
            Level::Object if !has_data && !arguments(guard.node).any(|it| self.is_request(it)) => {
                Level::Privilege
            }
            Level::Admin
                if has_data
                    && guard.arguments.is_empty()
                    && Level::by_names([&*guard.name].into_iter()) != Level::Admin =>
            {
                Level::Object
            }
            level => level,
        };
        Guard { level, ..guard }
    }

    /// Those of its annotations too, as a service's method may have.
    fn guards_of_helper(&self, helper: Node<'a>, depth: u8) -> Vec<Guard<'a>> {
        let marks = annotations(helper)
            .flat_map(|it| self.nested(|| self.guards_of_layer(it, None)).unwrap_or_default());
        marks.chain(self.guards_in(helper, depth).iter().cloned()).collect()
    }

    /// The one function of the project that a call runs.
    pub(in crate::access) fn function_called(&self, call: Node<'a>) -> Option<Node<'a>> {
        let declared = self.resolver.target(call).map(|first| {
            match self.resolver.profile(call).overloading && first.kind() == Kind::Function {
                true => self
                    .resolver
                    .overloads_for(first, call, false)
                    .into_iter()
                    .find(|it| !it.contains(call))
                    .unwrap_or(first),
                false => first,
            }
        });
        self.runnable(declared, call.callee()?)
            .filter(|it| it.kind() == Kind::Function && it.form() != Form::Constructor)
    }

    /// What stands in for a declaration that is abstract, or that only a `name` leads to.
    pub(in crate::access) fn runnable(
        &self,
        declared: Option<Node<'a>>,
        name: Node<'a>,
    ) -> Option<Node<'a>> {
        let candidates = match declared {
            Some(method)
                if method.child(Role::Body).is_none() && method.kind() == Kind::Function =>
            {
                self.resolver.implementations(method)
            }
            None if name.kind() == Kind::Member
                && self.resolver.referent(name).known().is_none() =>
            {
                self.resolver.namesakes(name)
            }
            _ => return declared,
        };
        let found = candidates.iter().filter_map(|it| self.resolver.code(*it));
        // Of a service and its mock or wrapper, the one that does the work.
        found.take(3).max_by_key(|it| it.subtree().len()).or(declared)
    }

    /// Whether a function has any way to turn a request away, or leaves that to other code.
    pub(super) fn may_refuse(&self, function: Node<'a>) -> bool {
        function.child(Role::Body).is_none_or(|body| {
            body.subtree().any(|it| {
                matches!(it.kind(), Kind::Throw | Kind::Propagate)
                    || REFUSAL.are_in(it.text())
                    || it.kind().is_call() && names_demand(name_of(it))
                    || self.test_at(it).is_some_and(|it| it.refusal > Refusal::Silence)
                    || it.kind().is_call()
                        && it.role() == Role::Item
                        && self.refusal(it) == Some(Refusal::Denial)
            })
        })
    }

    /// Whether a refusal that is thrown is caught, and the function goes on.
    fn is_swallowed(&self, guard: Node<'a>, function: Node<'a>) -> bool {
        let tried = guard
            .ancestors()
            .take_while(|it| *it != function)
            .filter(|it| it.role() == Role::Body)
            .filter_map(Node::parent)
            .filter(|it| it.kind() == Kind::Try);
        let is_for_refusals = |handler: &Node<'a>| {
            handler
                .children_in(Role::Caught)
                .flat_map(spellings)
                .any(|it| REFUSAL.are_in(it) || is_about_rights(it))
        };
        let mut handlers = tried
            .flat_map(|it| it.children_in(Role::Catch))
            .filter(is_for_refusals)
            .filter_map(|it| it.child(Role::Body));
        handlers.any(|it| self.refusal(it).is_none())
    }

    fn is_on_every_path(
        &self,
        guard: Node<'a>,
        function: Node<'a>,
        is_also_in: &dyn Fn(Node<'a>) -> bool,
    ) -> bool {
        let around =
            std::iter::once(guard).chain(guard.ancestors()).take_while(|it| *it != function);
        let is_forced = |part: Node<'a>| {
            let Some(branch) = part.parent() else { return true };
            match (branch.kind(), part.role()) {
                (Kind::If, Role::Then | Role::Else) => {
                    let other = branch.child(if part.role() == Role::Then {
                        Role::Else
                    } else {
                        Role::Then
                    });
                    // Where administrators skip a check, it still decides on everyone else.
                    let is_exemption = || {
                        branch.child(Role::Condition).is_some_and(|it| {
                            atoms(it, part.role() == Role::Then)
                                .iter()
                                .all(|(it, truth)| !truth && is_about_rights(name_of(*it)))
                        })
                    };
                    let is_gate = || {
                        self.test_at(branch).is_some_and(|it| {
                            it.refuses_on != (part.role() == Role::Then)
                                && !self.guards_of_test(it).is_empty()
                        })
                    };
                    other.is_some_and(|it| is_also_in(it) || self.refusal(it).is_some())
                        || is_exemption()
                        || is_gate()
                        || branch.child(Role::Condition).is_some_and(reads_marks)
                }
                (Kind::Case, Role::Body) => branch.parent().is_some_and(|it| {
                    it.children_in(Role::Case)
                        .filter(|it| *it != branch)
                        .all(|it| it.child(Role::Body).is_some_and(|it| self.refusal(it).is_some()))
                }),
                (Kind::Catch, Role::Body) | (Kind::Loop, Role::Body) => false,
                _ => true,
            }
        };
        around.into_iter().all(is_forced)
    }
}

fn has_result(function: Option<Node<'_>>) -> bool {
    function.is_some_and(|it| {
        it.child(Role::Result).is_some_and(|it| !matches!(it.text(), "void" | "None"))
            || it.own_code().any(|it| it.kind() == Kind::Return && it.child(Role::Value).is_some())
    })
}

/// The call with the `await` and the `?` around it.
fn outermost(call: Node<'_>) -> Node<'_> {
    call.ancestors()
        .take_while(|it| matches!(it.kind(), Kind::Await | Kind::Propagate))
        .last()
        .unwrap_or(call)
}

/// Whether a call's result can end the function that makes it.
fn is_heeded<'a>(access: &Access<'_, 'a>, call: Node<'a>) -> bool {
    let statement = call.statement();
    let within =
        || std::iter::once(call).chain(call.ancestors()).take_while(|it| statement.contains(*it));
    let branch = statement.parent().filter(|_| statement.role() == Role::Init).unwrap_or(statement);
    if only_logs(branch) {
        return false;
    }
    let decides = |it: Node<'a>| {
        matches!(it.kind(), Kind::Propagate | Kind::Return)
            || matches!(
                it.role(),
                Role::Condition | Role::Subject | Role::Tail | Role::Init | Role::Body
            )
    };
    let stored = statement
        .child(Role::Pattern)
        .or(statement.child(Role::Target))
        .into_iter()
        .flat_map(Node::subtree);
    let mut uses = stored
        .filter_map(|it| access.local(it))
        .flat_map(|it| access.resolver.mentions_of(it).to_vec());
    within().any(decides)
        || statement.child(Role::Else).is_some()
        || uses.any(|it| {
            it.id() > call.id()
                && std::iter::once(it).chain(it.ancestors()).take(4).any(|it| {
                    matches!(it.role(), Role::Condition | Role::Subject)
                        && !it.parent().is_some_and(only_logs)
                })
        })
}

/// Whether a branch takes note of an error, and the function goes on.
pub(in crate::access) fn only_logs(branch: Node<'_>) -> bool {
    let goes_on = |it: Node<'_>| {
        is_log(it) && !name_of(it).starts_with("Fatal") && !name_of(it).starts_with("Panic")
    };
    branch.kind() == Kind::If
        && branch.child(Role::Else).is_none()
        && branch.child(Role::Then).is_some_and(|it| statements(it).all(goes_on))
}
