//! Whether a guard that is still there refuses in fewer cases, by the truth table of its conditions.

use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashSet;

use super::Comparison;
use crate::access::Access;
use crate::access::guards::{Guard, atoms};
use crate::access::syntax::{bare, spellings};
use crate::access::vocabulary::is_about_access;
use crate::checks::syntax::{code_digest, ends_in_jump};

const MAX_ATOMS: usize = 10;
const MAX_CONDITION_NODES: usize = 200;

/// Conditions, each with the truth that it must have for a guard to refuse.
type Premises<'a> = Vec<(Node<'a>, bool)>;

impl<'a> Comparison<'_, 'a> {
    /// The successor of a guard among those of `function`, and why it lets more callers pass.
    pub(super) fn loosening(
        &self,
        old: &Guard<'a>,
        after: &[Guard<'a>],
        function: Node<'a>,
    ) -> Option<(Node<'a>, Sentence)> {
        let own_atoms = |guard: &Guard<'a>| {
            FxHashSet::from_iter(
                guard.test.into_iter().flat_map(|it| atoms(it.subject, true)).map(|it| key(it.0).0),
            )
        };
        let likeness = |new: &Guard<'a>| {
            (
                new.node.source() == old.node.source(),
                own_atoms(new).intersection(&own_atoms(old)).count(),
            )
        };
        let successors = Vec::from_iter(
            after.iter().filter(|it| function.contains(it.node) && likeness(it) != (false, 0)),
        );
        let best = successors.iter().map(|it| likeness(it)).max()?;
        let mut verdicts = successors
            .into_iter()
            .filter(|it| likeness(it) == best)
            .map(|new| Some((new.node, self.why_looser(old, new)?)));
        verdicts.next()?.filter(|_| verdicts.all(|it| it.is_some()))
    }

    fn why_looser(&self, old: &Guard<'a>, new: &Guard<'a>) -> Option<Sentence> {
        let (before, after) = (premises(self.old, old)?, premises(self.new, new)?);
        let parts = |premises: &Premises<'a>| {
            Vec::from_iter(premises.iter().flat_map(|it| atoms(it.0, true)).map(|it| it.0))
        };
        let (were, are) = (parts(&before), parts(&after));
        let only_in = |one: &[Node<'a>], other: &[Node<'a>]| {
            Vec::from_iter(
                one.iter()
                    .copied()
                    .filter(|it| other.iter().all(|other| key(*other).0 != key(*it).0)),
            )
        };
        let (dropped, added) = (only_in(&were, &are), only_in(&are, &were));
        let mut keys = Vec::from_iter(were.iter().chain(&added).map(|it| key(*it).0));
        keys.sort_unstable();
        keys.dedup();
        if keys.len() > MAX_ATOMS {
            return None;
        }
        let refuses = |premises: &Premises<'a>, case: u32| {
            premises.iter().all(|(condition, truth)| holds(*condition, &keys, case) == *truth)
        };
        let outcomes = FxHashSet::from_iter(
            (0..1 << keys.len()).map(|case| (refuses(&before, case), refuses(&after, case))),
        );
        if !outcomes.contains(&(true, false)) || outcomes.contains(&(false, true)) {
            return None;
        }
        match (&dropped[..], &added[..]) {
            ([], []) => {
                Some(say!("its conditions are combined in another way", "其条件的组合方式变了"))
            }
            (dropped, []) => dropped
                .iter()
                .any(|it| {
                    spellings(*it).any(is_about_access)
                        || it.own_code().any(|it| self.old.caller_in(it).is_some())
                })
                .then(|| say!("a part of its condition is gone", "其部分条件被去掉了")),
            // An exception for another role or a setting is a decision. One that any client can claim is a hole.
            ([], added) => added
                .iter()
                .all(|it| it.kind() == Kind::BooleanLiteral || self.new.is_claimed_by_client(*it))
                .then(|| {
                    say!("a value from the request can now bypass it", "现在可以用请求中的值绕过它")
                }),
            _ => None,
        }
    }
}

/// The guard's own condition, those of the branches around it, and those of earlier ways out.
fn premises<'a>(access: Access<'_, 'a>, guard: &Guard<'a>) -> Option<Premises<'a>> {
    let mut found = Vec::from_iter(guard.test.map(|it| (it.subject, it.refuses_on)));
    for part in std::iter::once(guard.node)
        .chain(guard.node.ancestors())
        .take_while(|it| it.kind() != Kind::Function)
    {
        let parent = part.parent()?;
        if parent.kind() == Kind::If && matches!(part.role(), Role::Then | Role::Else) {
            found.push((parent.child(Role::Condition)?, part.role() == Role::Then));
        }
        let earlier = parent
            .children_in(Role::Item)
            .take_while(|it| it.id() < part.id())
            .filter(|it| it.kind() == Kind::If);
        let exits = earlier.filter(|it| {
            it.child(Role::Then).is_some_and(|it| ends_in_jump(it) && access.refusal(it).is_none())
        });
        found.extend(exits.filter_map(|it| Some((it.child(Role::Condition)?, false))));
    }
    found.iter().all(|it| it.0.subtree().len() <= MAX_CONDITION_NODES).then_some(found)
}

/// What an atom is known by, and whether it says the opposite of that.
fn key(atom: Node<'_>) -> (u64, bool) {
    let sides = || atom.children().fold(0, |sum: u64, it| sum.wrapping_add(code_digest(it)));
    match (atom.kind(), atom.text()) {
        (Kind::Binary, "==" | "===" | "in") => (sides(), false),
        (Kind::Binary, "!=" | "!==" | "not in") => (sides(), true),
        _ => (code_digest(atom), false),
    }
}

/// `case` has one bit for each of `keys`.
fn holds(condition: Node<'_>, keys: &[u64], case: u32) -> bool {
    let condition = bare(condition);
    let mut parts = condition.children().map(|it| holds(it, keys, case));
    match (condition.kind(), condition.text()) {
        (Kind::Binary, "&&") => parts.all(|it| it),
        (Kind::Binary, "||") => parts.any(|it| it),
        (Kind::Unary, "!") => !parts.all(|it| it),
        (Kind::BooleanLiteral, truth) => truth.eq_ignore_ascii_case("true"),
        _ => {
            let (key, is_negated) = key(condition);
            keys.binary_search(&key).is_ok_and(|at| case >> at & 1 == 1) != is_negated
        }
    }
}
