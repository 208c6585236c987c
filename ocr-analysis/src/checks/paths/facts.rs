//! What the tests and assignments on a path have shown, so that a repeated test comes out the same.

use ocr_index::digest;
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Event;
use crate::checks::syntax::{code_digest, is_name, null_comparison, outwards, value_given};

/// Beyond this, the oldest fact is forgotten.
const MAX_FACTS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Claim {
    IsTrue,
    IsNull,
    /// It equals a literal or a named constant, by its digest. No two of them are equal.
    Equals(u64),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fact {
    subject: u64,
    claim: Claim,
    holds: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Facts(SmallVec<[Fact; 4]>);

/// An expression that is tested.
struct Subject<'a> {
    code: Node<'a>,
    /// How often it is tested or given a known value.
    count: usize,
    /// No test of it runs after the code has passed this byte.
    needed_until: u32,
}

pub(super) struct Tests<'a> {
    subjects: FxHashMap<u64, Subject<'a>>,
    /// What each test says when it is true, and what each assignment makes true.
    facts: FxHashMap<Node<'a>, Fact>,
}

impl<'a> Tests<'a> {
    pub(super) fn new(events: impl Iterator<Item = Event<'a>>) -> Self {
        let mut tests = Tests { subjects: FxHashMap::default(), facts: FxHashMap::default() };
        for event in events {
            let (node, found) = match event {
                Event::Test(test, true) => (test, tested(test)),
                Event::Set(target) => (target, stored(target).map(|it| (target, it))),
                _ => continue,
            };
            let Some((code, fact)) = found else { continue };
            let subject = tests.subjects.entry(fact.subject).or_insert(Subject {
                code,
                count: 0,
                needed_until: 0,
            });
            subject.count += 1;
            if matches!(event, Event::Test(..)) {
                let repeated = outwards(node)
                    .filter(|it| matches!(it.kind(), Kind::Loop | Kind::ForEach))
                    .last();
                subject.count += usize::from(repeated.is_some());
                subject.needed_until =
                    subject.needed_until.max(repeated.unwrap_or(node).span().end);
            }
            tests.facts.insert(node, fact);
        }
        tests.subjects.retain(|_, it| it.count > 1 && it.needed_until > 0);
        tests.facts.retain(|_, it| tests.subjects.contains_key(&it.subject));
        tests
    }

    pub(super) fn store(&self, facts: &mut Facts, target: Node<'a>) {
        let name = outermost_name(target);
        facts.0.retain(|it| {
            !self.subjects[&it.subject].code.subtree().any(|it| is_name(it) && it.text() == name)
        });
        let Some(&fact) = self.facts.get(&target) else { return };
        facts.add(fact);
        if let Some(truth) = value_given(target).and_then(truth_of) {
            facts.add(Fact { claim: Claim::IsTrue, holds: truth, ..fact });
            facts.add(Fact { claim: Claim::IsNull, holds: fact.claim == Claim::IsNull, ..fact });
        }
    }

    /// Notes how a test came out. `false` if it cannot come out so on this path.
    pub(super) fn assume(&self, facts: &mut Facts, test: Node<'a>, truth: bool) -> bool {
        facts.0.retain(|it| self.subjects[&it.subject].needed_until >= test.span().end);
        let Some(said) = self.facts.get(&test) else { return true };
        let fact = Fact { holds: said.holds == truth, ..*said };
        let contradicts = |it: &Fact| match (it.claim, fact.claim) {
            (old, new) if old == new => it.holds != fact.holds,
            (Claim::Equals(_) | Claim::IsNull, Claim::Equals(_) | Claim::IsNull) => {
                it.holds && fact.holds
            }
            _ => false,
        };
        if facts.0.iter().any(|it| it.subject == fact.subject && contradicts(it)) {
            return false;
        }
        facts.add(fact);
        // Authors use a test for truth and a test for null in each other's place.
        match fact.claim {
            Claim::IsTrue => facts.add(Fact { claim: Claim::IsNull, holds: !fact.holds, ..fact }),
            Claim::IsNull => facts.add(Fact { claim: Claim::IsTrue, holds: !fact.holds, ..fact }),
            Claim::Equals(_) => {}
        }
        true
    }
}

impl Facts {
    fn add(&mut self, fact: Fact) {
        if !self.0.iter().any(|it| (it.subject, it.claim) == (fact.subject, fact.claim)) {
            if self.0.len() == MAX_FACTS {
                self.0.remove(0);
            }
            self.0.push(fact);
        }
    }
}

fn outermost_name(target: Node<'_>) -> &str {
    target.subtree().find(|it| is_name(*it)).map_or("", Node::text)
}

/// A variable is the same subject where it is declared and where it is read.
fn subject(code: Node<'_>) -> u64 {
    if matches!(code.kind(), Kind::Bind | Kind::VariableRef) {
        digest(code.text())
    } else {
        code_digest(code)
    }
}

fn tested(test: Node<'_>) -> Option<(Node<'_>, Fact)> {
    let about = |code, claim, holds| Some((code, Fact { subject: subject(code), claim, holds }));
    if let Some((code, is_null)) = null_comparison(test) {
        return about(code, Claim::IsNull, is_null);
    }
    let switched = test
        .parent()
        .filter(|_| test.role() == Role::Alternative)
        .and_then(|it| it.parent()?.child(Role::Subject));
    if let Some(code) = switched {
        return about(code, Claim::Equals(code_digest(test)), true).filter(|_| is_constant(test));
    }
    let Some((left, right)) = test.child(Role::Left).zip(test.child(Role::Right)) else {
        return about(test.child(Role::Target).unwrap_or(test), Claim::IsTrue, true);
    };
    let (relation, holds) = match test.text() {
        "==" | "===" => ("==", true),
        "!=" | "!==" => ("==", false),
        ">=" => ("<", false),
        "<=" => (">", false),
        "not in" => ("in", false),
        other => (other, true),
    };
    if relation == "==" && is_constant(right) {
        return about(left, Claim::Equals(code_digest(right)), holds);
    }
    let subject = digest((relation, code_digest(left), code_digest(right)));
    Some((test, Fact { subject, claim: Claim::IsTrue, holds }))
}

fn is_constant(node: Node<'_>) -> bool {
    node.kind().is_literal() || is_name(node) && !node.text().contains(char::is_lowercase)
}

fn stored(target: Node<'_>) -> Option<Fact> {
    let fact = |claim, holds| Some(Fact { subject: subject(target), claim, holds });
    match value_given(target) {
        Some(value) if value.kind() == Kind::NullLiteral => fact(Claim::IsNull, true),
        Some(value) if is_constant(value) => fact(Claim::Equals(code_digest(value)), true),
        Some(value) => truth_of(value).and_then(|it| fact(Claim::IsTrue, it)),
        None if target.parent()?.kind() == Kind::VarDecl => fact(Claim::IsTrue, false),
        None => None,
    }
}

fn truth_of(value: Node<'_>) -> Option<bool> {
    match value.kind() {
        Kind::NullLiteral => Some(false),
        Kind::BooleanLiteral => Some(value.text().eq_ignore_ascii_case("true")),
        Kind::NumberLiteral | Kind::StringLiteral => Some(!matches!(value.text(), "" | "0")),
        Kind::New | Kind::Function => Some(true),
        Kind::Unary if value.text() == "&" => Some(true),
        _ => None,
    }
}
