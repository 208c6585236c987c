//! What the condition of a refusal asks of the caller.

use ocr_index::returned_values;
use ocr_uast::{Kind, Node, Role, Semantics};

use super::branches::Test;
use super::identity::{Caller, KEY};
use super::logic::{atoms, comparison, describe, is_error, necessary_parts, tested_value};
use super::refusals::Refusal;
use super::{Guard, Level, constant_arguments};
use crate::access::Access;
use crate::access::syntax::{arguments, bare, links, name_of, spellings};
use crate::access::vocabulary::{
    CREATION, CREDENTIAL, MUTATION, PERSON, Words, is_about_a_key, is_about_rights, is_lookup,
    names_demand, words,
};

/// How many variables and predicates a condition is followed through.
const MAX_STEPS: u8 = 4;
static QUESTION: Words = Words::new("is can may has");
const MAX_PREDICATE_NODES: usize = 600;

/// What one part of a condition asks.
#[derive(Clone, Copy)]
pub(super) struct Demand<'a> {
    pub(super) level: Level,
    /// The call, comparison or value that decides.
    pub(super) subject: Node<'a>,
    pub(super) needs_caller: bool,
}

impl<'a> Access<'_, 'a> {
    /// One guard for each part of a test that looks at the caller and is enough to refuse them, with
    /// the values that it goes by.
    pub(super) fn guards_of_test(&self, test: Test<'a>) -> Vec<(Guard<'a>, Vec<Node<'a>>)> {
        let reasons = necessary_parts(test.subject, !test.refuses_on).into_iter();
        reasons
            .filter_map(|(reason, passes_on)| self.guard_of_reason(test, reason, !passes_on))
            .collect()
    }

    fn guard_of_reason(
        &self,
        test: Test<'a>,
        reason: Node<'a>,
        refuses_on: bool,
    ) -> Option<(Guard<'a>, Vec<Node<'a>>)> {
        let demands = self.demands(reason, refuses_on, test.refusal, MAX_STEPS);
        let is_silent = test.refusal == Refusal::Silence;
        let demands = Vec::from_iter(
            demands.into_iter().filter(|it| !is_silent || !self.is_own_lookup(it.subject)),
        );
        let strongest = *demands.iter().rev().max_by_key(|it| it.level)?;
        // Whoever is no administrator may still get in by another part of the condition.
        let has_choice = atoms(reason, true).len()
            > demands
                .iter()
                .filter(|it| matches!(it.level, Level::Admin | Level::Identity))
                .count();
        let other =
            demands.iter().rev().filter(|it| it.level != Level::Admin).max_by_key(|it| it.level);
        let demand = match other {
            _ if strongest.level != Level::Admin || !has_choice => strongest,
            Some(other) if other.level > Level::Identity => *other,
            _ => Demand { level: Level::Privilege, ..strongest },
        };
        let given = if demand.level > Level::Identity {
            constant_arguments(demand.subject)
        } else {
            Vec::new()
        };
        let guard = Guard {
            arguments: given,
            needs_caller: demands.iter().all(|it| it.needs_caller),
            is_returned: !test.is_thrown,
            refusal: test.refusal,
            test: Some(test),
            ..Guard::new(test.branch, describe(demand.subject), demand.level)
        };
        Some((guard, demands.iter().map(|it| it.subject).collect()))
    }

    fn demands(
        &self,
        condition: Node<'a>,
        truth: bool,
        refusal: Refusal,
        steps: u8,
    ) -> Vec<Demand<'a>> {
        let Some(steps) = steps.checked_sub(1) else { return Vec::new() };
        let of_atom = |(atom, truth): (Node<'a>, bool)| {
            let (value, truth) = tested_value(atom, truth);
            let origin =
                (value.kind() == Kind::VariableRef).then(|| self.last_value(value)).flatten();
            // A flag stands for the condition under which it is set.
            let origin = origin.map(|it| {
                it.enclosing(Kind::If)
                    .filter(|branch| it.kind() == Kind::BooleanLiteral && !branch.contains(value))
                    .and_then(|it| it.child(Role::Condition))
                    .unwrap_or(it)
            });
            // Any lookup can fail. That refuses a caller only where it is said to.
            if refusal <= Refusal::Failure
                && is_error(value)
                && origin.is_none_or(|it| {
                    !is_predicate(bare(it))
                        && !names_demand(name_of(bare(it)))
                        && !self.is_own_lookup(it)
                })
            {
                return Vec::new();
            }
            match origin.map(|it| self.demands(it, truth, refusal, steps)) {
                Some(found) if !found.is_empty() => found,
                _ => Vec::from_iter(self.demand(value, truth, refusal, steps)),
            }
        };
        atoms(condition, truth).into_iter().flat_map(of_atom).collect()
    }

    /// `truth` is that of `value` when the request is refused.
    fn demand(
        &self,
        value: Node<'a>,
        truth: bool,
        refusal: Refusal,
        steps: u8,
    ) -> Option<Demand<'a>> {
        let is_denial = refusal == Refusal::Denial;
        if let Some((one, other, is_equality)) = comparison(value) {
            return self.demand_of_comparison(value, [one, other], is_equality != truth, is_denial);
        }
        let demand = |level, needs_caller| Some(Demand { level, subject: value, needs_caller });
        let name = name_of(value);
        let is_lacking = truth == is_negative(name);
        let given =
            || value.receiver().or(value.child(Role::Object)).into_iter().chain(arguments(value));
        let caller = given()
            .filter_map(|it| self.caller_in(it))
            .min_by_key(|it| it.is_assumed)
            .or_else(|| self.caller_in(value));
        let is_query = !MUTATION.start(name) && !CREATION.start(name)
            || name.starts_with("Can")
            || name.starts_with("can");
        if is_lacking && self.is_own_lookup(value) {
            return demand(Level::Object, self.callers_given(value).all(|it| it.is_assumed));
        }
        // A question that is asked of the caller and an object is about their right to it.
        let is_asked_of_caller = value.kind().is_call()
            && QUESTION.start(name)
            && !CREDENTIAL.are_in(name)
            && !is_about_a_key(name)
            && arguments(value)
                .any(|it| self.caller_in(it).is_some_and(|it| it.is_whole && !it.is_assumed));
        if (is_about_rights(name) || is_asked_of_caller)
            && is_query
            && (is_denial || is_lacking && is_predicate(value))
        {
            let has_data = given().any(|it| self.is_data(it));
            let looks_at_caller = caller.is_some()
                || self.callers_given(value).next().is_some()
                || !has_data && value.kind().is_call()
                || given().any(|it| {
                    self.is_request(it)
                        || self
                            .last_value(it)
                            .is_some_and(|it| it.own_code().any(|it| self.caller_in(it).is_some()))
                });
            let by_names =
                Level::by_names(constant_arguments(value).iter().map(String::as_str).chain([name]));
            if looks_at_caller
                || is_denial && value.kind().is_call() && self.resolver.target(value).is_none()
            {
                return demand(
                    if has_data { Level::Object } else { by_names.max(Level::Privilege) },
                    caller.is_some_and(|it| it.is_assumed),
                );
            }
        }
        if let Some(whole) = self
            .caller_in(value)
            .filter(|it| it.is_whole && (is_lacking || is_denial && !CREDENTIAL.are_in(name)))
        {
            return demand(Level::Identity, whole.is_assumed);
        }
        let predicate = value
            .kind()
            .is_call()
            .then(|| self.resolver.target(value))
            .flatten()
            .filter(|_| is_lacking || is_denial);
        if let Some(inner) = predicate
            .and_then(|it| self.demand_of_predicate(it, steps))
            .filter(|it| !it.needs_caller || caller.is_some())
        {
            let is_about_data =
                inner.level == Level::Privilege && given().any(|it| self.is_data(it));
            return demand(
                if is_about_data { Level::Object } else { inner.level },
                inner.needs_caller && caller.is_some_and(|it| it.is_assumed),
            );
        }
        self.demand_of_denial(value).filter(|_| is_denial)
    }

    /// `refuses_other` says that the request is refused where the sides differ.
    fn demand_of_comparison(
        &self,
        value: Node<'a>,
        sides: [Node<'a>; 2],
        refuses_other: bool,
        is_denial: bool,
    ) -> Option<Demand<'a>> {
        let of_sides = sides.map(|it| self.caller_in(it));
        let callers = || of_sides.iter().flatten();
        let by_names = Level::by_names(spellings(value));
        let demand = |level, needs_caller| Some(Demand { level, subject: value, needs_caller });
        let Some(first) = callers().next() else {
            let names_a_right =
                spellings(value).any(|it| is_about_rights(it) && it.contains(char::is_lowercase));
            return match is_denial {
                true if by_names > Level::Identity && names_a_right && !is_setting(value) => {
                    demand(Level::Privilege, false)
                }
                true => self.demand_of_denial(value),
                false => None,
            };
        };
        let (is_assumed, is_whole) =
            (callers().all(|it| it.is_assumed), callers().any(|it| it.is_whole));
        let has_data = sides
            .iter()
            .zip(of_sides)
            .any(|(side, it)| it.is_none_or(|it| it.is_assumed) && self.is_data(*side));
        let are_two_people = callers().count() == 2
            && (callers().any(|it| it.is_assumed) || is_whole && callers().any(|it| !it.is_whole));
        let is_of_owner = has_data || are_two_people;
        let is_proof =
            is_whole && self.is_about_proof(value) && !spellings(value).any(|it| PERSON.are_in(it));
        let compares_keys =
            || spellings(value).take(6).any(|it| KEY.end(it) || matches!(it, "email" | "username"));
        let insists_on_owner = refuses_other && (is_denial || is_whole || compares_keys());
        let refuses_a_stranger =
            first.is_whole && !refuses_other && sides.iter().any(|it| it.kind().is_literal());
        let level = match by_names {
            Level::Identity if is_proof => is_denial.then_some(Level::Identity)?,
            _ if is_of_owner && (insists_on_owner || by_names > Level::Identity) => Level::Object,
            Level::Identity if is_of_owner => {
                return self.demand_of_denial(value).filter(|_| is_denial);
            }
            Level::Identity if refuses_a_stranger => Level::Identity,
            named if named > Level::Identity && refuses_other => named,
            _ => is_denial.then_some(Level::Privilege)?,
        };
        demand(level, is_assumed)
    }

    /// Before a 401 or a 403, it is enough that the value has to do with the caller at all.
    fn demand_of_denial(&self, value: Node<'a>) -> Option<Demand<'a>> {
        let origins = || {
            value
                .own_code()
                .filter(|it| it.kind() == Kind::VariableRef)
                .filter_map(|it| self.last_value(it))
        };
        let caller =
            value.own_code().filter_map(|it| self.caller_in(it)).min_by_key(|it| it.is_assumed);
        let is_proof = self.is_about_proof(value);
        let level = match caller {
            Some(_) if !is_proof && self.is_data(value) => Level::Object,
            Some(_) if !is_proof && self.caller_in(value).is_none_or(|it| !it.is_whole) => {
                Level::Privilege
            }
            None if is_about_rights(name_of(value))
                && value.kind() != Kind::Member
                && !MUTATION.start(name_of(value)) =>
            {
                Level::Privilege
            }
            None if !is_proof && self.is_verdict_on_caller(value) => {
                if self.is_data(value) {
                    Level::Object
                } else {
                    Level::Privilege
                }
            }
            None if !is_proof => return None,
            _ => Level::Identity,
        };
        // A setting is the same for each caller.
        let reads_request = || {
            std::iter::once(value)
                .chain(origins())
                .flat_map(Node::own_code)
                .any(|it| self.is_request(it) || self.caller_in(it).is_some())
        };
        let varies = caller.is_some()
            || !is_setting(value)
                && (reads_request() || value.kind() == Kind::VariableRef && self.is_data(value));
        varies.then_some(Demand {
            level,
            subject: value,
            needs_caller: caller.is_some_and(|it| it.is_assumed),
        })
    }

    /// Whether a call's function has the request to look at, and looks at the caller.
    fn is_verdict_on_caller(&self, call: Node<'a>) -> bool {
        let is_given_request = call.kind() == Kind::FunctionCall
            && (arguments(call).any(|it| self.is_request(it))
                || call.receiver().is_none_or(|it| it.kind() == Kind::SelfRef))
            && !MUTATION.start(name_of(call))
            && !CREATION.start(name_of(call));
        let function = is_given_request
            .then(|| self.function_called(call))
            .flatten()
            .filter(|it| it.subtree().len() <= MAX_PREDICATE_NODES);
        function.is_some_and(|it| {
            it.own_code().any(|it| {
                matches!(it.kind(), Kind::Member | Kind::VariableRef)
                    && self.caller_in(it).is_some_and(|it| !it.is_assumed)
            })
        })
    }

    /// Whether a call looks for an object among the caller's own: it is given both.
    pub(super) fn is_own_lookup(&self, call: Node<'a>) -> bool {
        let call = bare(call);
        let given = || links(call).flat_map(arguments).flat_map(Node::own_code);
        call.kind() == Kind::FunctionCall
            && is_lookup(name_of(call))
            && self.callers_given(call).any(|it| it.is_whole)
            && given().any(|it| {
                matches!(it.kind(), Kind::VariableRef | Kind::Member)
                    && it.role() != Role::Object
                    && self.caller_in(it).is_none_or(|it| it.is_assumed)
                    && self.is_data(it)
                    || it.kind() == Kind::Member
                        && KEY.end(it.text())
                        && self.caller_in(it).is_none()
            })
    }

    pub(super) fn callers_given(&self, call: Node<'a>) -> impl Iterator<Item = Caller> {
        let given = links(bare(call)).flat_map(arguments).flat_map(Node::own_code);
        let derived = |value: Node<'a>| {
            self.is_verdict_on_caller(value).then_some(Caller { is_whole: true, is_assumed: false })
        };
        given
            .filter(|it| !matches!(it.role(), Role::Object | Role::Callee))
            .filter_map(move |it| self.caller_in(it).or_else(|| derived(it)))
    }

    /// Whether a value is a credential, or is made of one.
    fn is_about_proof(&self, value: Node<'a>) -> bool {
        let origins = value
            .own_code()
            .filter(|it| it.kind() == Kind::VariableRef)
            .filter_map(|it| self.last_value(it));
        let parts = std::iter::once(value).chain(origins).flat_map(|it| it.own_code().take(16));
        // The name of a package says nothing of its functions' results.
        let mut names = parts
            .filter(|it| {
                it.role() != Role::Object
                    || it.kind() != Kind::VariableRef
                    || self.local(*it).is_some()
            })
            .map(Node::text);
        names.any(|it| {
            CREDENTIAL.end(it) && !MUTATION.start(it)
                || is_about_a_key(it)
                || it.ends_with("ecurityContext")
        })
    }

    /// What a function that answers yes or no asks of the caller.
    pub(super) fn demand_of_predicate(&self, function: Node<'a>, steps: u8) -> Option<Demand<'a>> {
        let results = returned_values(function);
        let is_answer = |it: &Node<'a>| {
            let value = bare(*it);
            matches!(value.kind(), Kind::BooleanLiteral | Kind::Binary | Kind::Unary)
                || is_predicate(value) && !name_of(value).is_empty()
                || name_of(value) == "bool"
        };
        if function.kind() != Kind::Function
            || function.subtree().len() > MAX_PREDICATE_NODES
            || !results.iter().any(is_answer)
        {
            return None;
        }
        let conditions = function
            .own_code()
            .filter(|it| it.kind() == Kind::If)
            .filter_map(|it| it.child(Role::Condition));
        let tested =
            conditions.chain(results.into_iter().map(|it| {
                it.child(Role::Argument).filter(|_| name_of(it) == "bool").unwrap_or(it)
            }));
        let all = tested
            .flat_map(|it| {
                [true, false].map(|truth| self.demands(it, truth, Refusal::Failure, steps))
            })
            .flatten();
        let all = Vec::from_iter(all);
        let below_admin = all
            .iter()
            .filter(|it| matches!(it.level, Level::Privilege | Level::Object))
            .max_by_key(|it| it.level);
        below_admin.or_else(|| all.iter().max_by_key(|it| it.level)).copied()
    }
}

fn is_negative(name: &str) -> bool {
    static NEGATIVE: Words =
        Words::new("not no cannot denied lacks anonymous guest unauthorized unauthenticated");
    NEGATIVE.are_in(name)
}

/// Whether a value is a yes or a no, or the verdict of a check, and not a thing that is loaded.
fn is_predicate(value: Node<'_>) -> bool {
    static ASKING: Words = Words::new(
        "is has have can cannot may allowed permitted check verify validate authorize authorized ensure enforce require owns not no granted",
    );
    let name = name_of(value);
    ASKING.are_in(name)
        || Level::by_names([name].into_iter()) == Level::Admin && words(name).count() <= 2
}

fn is_setting(value: Node<'_>) -> bool {
    static SETTING: Words =
        Words::new("config cfg conf settings setting enabled disabled options opts");
    spellings(value).any(|it| SETTING.are_in(it))
}
