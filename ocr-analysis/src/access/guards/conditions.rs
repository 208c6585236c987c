//! Finds the branches that refuse, and says what their conditions ask of the caller.

use ocr_index::returned_values;
use ocr_uast::{Kind, Node, Role, Semantics};

use super::identity::{Caller, KEY};
use super::refusals::{Refusal, passes_on};
use super::{Guard, Level, constant_arguments};
use crate::access::Access;
use crate::access::syntax::{arguments, bare, links, name_of, spellings};
use crate::access::vocabulary::{
    CREATION, CREDENTIAL, MUTATION, PERSON, Words, is_about_a_key, is_about_rights, is_lookup,
    names_demand, words,
};
use crate::checks::syntax::{ends_in_jump, next_sibling, null_comparison, statements};

/// How many variables and predicates a condition is followed through.
const MAX_STEPS: u8 = 4;
const MAX_WAY_OUT_NODES: usize = 16;
static QUESTION: Words = Words::new("is can may has");
const MAX_PREDICATE_NODES: usize = 600;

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

/// What one part of a condition asks.
#[derive(Clone, Copy)]
pub(super) struct Demand<'a> {
    pub(super) level: Level,
    /// The call, comparison or value that decides.
    pub(super) subject: Node<'a>,
    pub(super) needs_caller: bool,
}

/// The parts of a condition, each with the truth that it has when the whole has `truth`.
pub(crate) fn atoms(condition: Node<'_>, truth: bool) -> Vec<(Node<'_>, bool)> {
    let (mut open, mut found) = (vec![(condition, truth)], Vec::new());
    while let Some((part, truth)) = open.pop() {
        let part = bare(part);
        match (part.kind(), part.text()) {
            (Kind::Binary, "&&" | "||") => open.extend(
                [Role::Right, Role::Left].iter().filter_map(|it| Some((part.child(*it)?, truth))),
            ),
            (Kind::Unary, "!") => open.extend(part.child(Role::Value).map(|it| (it, !truth))),
            _ => found.push((part, truth)),
        }
    }
    found
}

/// The parts that must each have some truth for a condition to have `truth`.
pub(super) fn necessary_parts(condition: Node<'_>, truth: bool) -> Vec<(Node<'_>, bool)> {
    let (mut open, mut found) = (vec![(condition, truth)], Vec::new());
    while let Some((part, truth)) = open.pop() {
        match (part.kind(), part.text(), truth) {
            (Kind::Binary, "&&", true) | (Kind::Binary, "||", false) => {
                open.extend(part.children().map(|it| (it, truth)))
            }
            (Kind::Unary, "!", _) => open.extend(part.children().map(|it| (it, !truth))),
            _ => found.push((part, truth)),
        }
    }
    found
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
                (node.child(Role::Subject)?, false, bodies.filter_map(arm).max_by_key(|it| it.1)?)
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
        let demand = |level, needs_caller| Some(Demand { level, subject: value, needs_caller });
        if let Some((one, other, is_equality)) = comparison(value) {
            let callers = [one, other].map(|it| self.caller_in(it));
            let is_assumed = callers.iter().flatten().all(|it| it.is_assumed);
            let by_names = Level::by_names(spellings(value));
            let is_of_owner = [one, other]
                .iter()
                .zip(callers)
                .any(|(side, it)| it.is_none_or(|it| it.is_assumed) && self.is_data(*side))
                || callers.iter().all(Option::is_some)
                    && (callers.iter().flatten().any(|it| it.is_assumed)
                        || callers.iter().flatten().any(|it| it.is_whole)
                            && callers.iter().flatten().any(|it| !it.is_whole));
            let is_proof = callers.iter().flatten().any(|it| it.is_whole)
                && self.is_about_proof(value)
                && !spellings(value).any(|it| PERSON.are_in(it));
            let refuses_other = is_equality != truth;
            return match callers.iter().flatten().next() {
                Some(_) if is_proof && by_names == Level::Identity => {
                    demand(Level::Identity, is_assumed).filter(|_| is_denial)
                }
                Some(_)
                    if is_of_owner
                        && (refuses_other
                            && (is_denial
                                || callers.iter().flatten().any(|it| it.is_whole)
                                || spellings(value).take(6).any(|it| {
                                    KEY.end(it) || matches!(it, "email" | "username")
                                }))
                            || by_names > Level::Identity) =>
                {
                    demand(Level::Object, is_assumed)
                }
                Some(_) if by_names > Level::Identity => {
                    demand(if refuses_other { by_names } else { Level::Privilege }, is_assumed)
                        .filter(|_| is_denial || refuses_other)
                }
                Some(caller)
                    if caller.is_whole
                        && !is_of_owner
                        && !refuses_other
                        && [one, other].iter().any(|it| it.kind().is_literal()) =>
                {
                    demand(Level::Identity, is_assumed)
                }
                Some(_) if is_denial && !is_of_owner => demand(Level::Privilege, is_assumed),
                None if is_denial
                    && by_names > Level::Identity
                    && !is_setting(value)
                    && spellings(value)
                        .any(|it| is_about_rights(it) && it.contains(char::is_lowercase)) =>
                {
                    demand(Level::Privilege, false)
                }
                _ => self.demand_of_denial(value).filter(|_| is_denial),
            };
        }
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

/// The value whose presence or truth an atom tests. An error counts as the absence of a result.
pub(super) fn tested_value(atom: Node<'_>, truth: bool) -> (Node<'_>, bool) {
    static ABSENCE: Words = Words::new("is_none is_err isempty is_empty isnull isblank isnil");
    static PRESENCE: Words = Words::new("is_some is_ok ispresent nonnull isnotempty isnotblank");
    let inner =
        || atom.receiver().filter(|_| arguments(atom).next().is_none()).or(arguments(atom).next());
    let flag = || {
        let (one, other, is_equality) = comparison(atom)?;
        (other.kind() == Kind::BooleanLiteral)
            .then(|| (one, (truth == is_equality) == other.text().eq_ignore_ascii_case("true")))
    };
    let (value, truth) = match (null_comparison(atom), atom.kind()) {
        (Some((value, is_null)), _) => (value, truth != is_null),
        (_, Kind::Is) => {
            let variant = atom
                .child(Role::Pattern)
                .map_or("", |it| it.child(Role::Type).unwrap_or(it).text());
            (atom.child(Role::Value).unwrap_or(atom), truth != matches!(variant, "Err" | "None"))
        }
        (_, Kind::FunctionCall) if ABSENCE.has(name_of(atom)) => (inner().unwrap_or(atom), !truth),
        (_, Kind::FunctionCall) if PRESENCE.has(name_of(atom)) => (inner().unwrap_or(atom), truth),
        _ => flag().unwrap_or((atom, truth)),
    };
    let value = bare(value);
    (value, truth != is_error(value))
}

fn is_error(value: Node<'_>) -> bool {
    static ERROR: Words = Words::new("err error");
    value.kind() == Kind::VariableRef && ERROR.are_in(value.text())
}

/// The two sides, and whether the test is true if they agree.
fn comparison(test: Node<'_>) -> Option<(Node<'_>, Node<'_>, bool)> {
    static EQUAL: Words =
        Words::new("equals equalsignorecase equal eq includes contains has compare_digest");
    match (test.kind(), test.text()) {
        (Kind::Binary, "==" | "===" | "in" | ">=" | ">") => {
            Some((test.child(Role::Left)?, test.child(Role::Right)?, true))
        }
        (Kind::Binary, "!=" | "!==" | "not in" | "<" | "<=") => {
            Some((test.child(Role::Left)?, test.child(Role::Right)?, false))
        }
        (Kind::FunctionCall, _) if EQUAL.has(name_of(test)) => match arguments(test).nth(1) {
            Some(second) => Some((arguments(test).next()?, second, true)),
            None => Some((test.receiver()?, arguments(test).next()?, true)),
        },
        _ => None,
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

/// What is tested, by names alone: a literal may be a secret.
fn describe(subject: Node<'_>) -> String {
    let tail = |it: Node<'_>| {
        let spelled = bare(it).spelling().replace("()", "");
        let start = spelled.rmatch_indices('.').nth(1).map_or(0, |(at, _)| at + 1);
        spelled[start..].to_owned()
    };
    match comparison(subject) {
        Some((one, other, _)) => {
            Vec::from_iter([one, other].map(tail).into_iter().filter(|it| !it.is_empty()))
                .join(" = ")
        }
        None if subject.kind().is_call()
            && (is_about_rights(name_of(subject)) || subject.receiver().is_none()) =>
        {
            name_of(subject).to_owned()
        }
        // `first()` says less than the query before it.
        None => tail(
            subject
                .receiver()
                .filter(|it| {
                    it.kind().is_call()
                        && subject.kind().is_call()
                        && name_of(subject).len() <= "first".len()
                })
                .unwrap_or(subject),
        ),
    }
}
