//! Decides which findings are new, by pairing them with the old side's.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Outcome;
use super::candidate::Candidate;
use super::line_map::Place;
use crate::Side;

/// A candidate, by the index of its file and its own.
pub(super) type Index = (usize, usize);

/// What two findings must share to be paired in one round. `None` fields are not compared.
#[derive(PartialEq, Eq, Hash)]
struct Key<'c> {
    rule_id: &'c str,
    home: Option<(usize, &'c str)>,
    identity: Option<blake3::Hash>,
    far_end: Option<blake3::Hash>,
    place: Option<(usize, Place)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    /// The same code in the same function, on the same line of the diff. This tells twins apart.
    Untouched,
    /// The same code in the same function.
    Shifted,
    /// The same code, in a function that only one side has: a rename, a move or an extraction.
    FromVanished,
    IntoFresh,
    /// The same code at the top of two files.
    BetweenTops,
    /// Edited in place, so the problem was there before.
    Edited,
    /// Edited in place, in a function that was renamed too.
    EditedAndRenamed,
    /// About a whole function, whose body stayed under another header.
    SameBody,
}

/// The new side's candidates that have no partner on the old side.
pub(super) fn new_candidates(outcomes: &[Outcome<'_>]) -> FxHashSet<Index> {
    let all = |side| -> Vec<Index> {
        let counts = outcomes.iter().map(|outcome| candidates(outcome, side).len());
        counts.enumerate().flat_map(|(file, count)| (0..count).map(move |at| (file, at))).collect()
    };
    let (mut old, mut new) = (all(Side::Old), all(Side::New));
    use Round::{
        BetweenTops, Edited, EditedAndRenamed, FromVanished, IntoFresh, SameBody, Shifted,
        Untouched,
    };
    let rounds = [
        Untouched,
        Shifted,
        Edited,
        EditedAndRenamed,
        SameBody,
        FromVanished,
        IntoFresh,
        BetweenTops,
    ];
    // Flows with the same source pair first, so that the one left over is the new source's.
    for (minds_source, round) in
        [true, false].into_iter().flat_map(|it| rounds.map(|round| (it, round)))
    {
        let key = |outcomes, round, side, index| {
            let key = key(outcomes, round, side, index)?;
            Some(Key { far_end: key.far_end.filter(|_| minds_source), ..key })
        };
        let mut waiting: FxHashMap<Key<'_>, VecDeque<Index>> = FxHashMap::default();
        for &index in &old {
            if let Some(key) = key(outcomes, round, Side::Old, index) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        let mut paired = FxHashSet::default();
        new.retain(|&index| {
            let partner = key(outcomes, round, Side::New, index)
                .and_then(|key| waiting.get_mut(&key)?.pop_front());
            paired.extend(partner);
            partner.is_none()
        });
        old.retain(|index| !paired.contains(index));
    }
    new.into_iter().collect()
}

fn candidates<'o>(outcome: &'o Outcome<'_>, side: Side) -> &'o [Candidate] {
    if side == Side::Old { &outcome.old.candidates } else { &outcome.new.candidates }
}

/// `None` if the candidate takes no part in the round.
fn key<'o>(
    outcomes: &'o [Outcome<'_>],
    round: Round,
    side: Side,
    (file, at): Index,
) -> Option<Key<'o>> {
    let outcome = &outcomes[file];
    let candidate = &candidates(outcome, side)[at];
    let (other, other_path) = if side == Side::Old {
        (&outcome.new, &outcome.file.new)
    } else {
        (&outcome.old, &outcome.file.old)
    };
    let is_top = candidate.container.is_empty();
    let is_on_one_side =
        other_path.is_none() || !is_top && !other.containers.contains(&candidate.container);
    let takes_part = match round {
        Round::Untouched | Round::Shifted => true,
        // No code moved into a file that did not change, or out of it.
        _ if outcome.file.is_dependent => false,
        Round::FromVanished => side == Side::New || is_on_one_side,
        Round::IntoFresh => side == Side::Old || is_on_one_side,
        Round::BetweenTops => is_top,
        Round::SameBody => true,
        // Another secret in the same place is another leak.
        Round::Edited => candidate.secret.is_none(),
        Round::EditedAndRenamed => candidate.secret.is_none() && is_on_one_side,
    };
    let is_edit = matches!(round, Round::Edited | Round::EditedAndRenamed | Round::SameBody);
    let place = match round {
        Round::SameBody => {
            Some(outcome.lines.longest_kept(side, candidate.function_lines.as_ref()?)?)
        }
        _ => (is_edit || round == Round::Untouched)
            .then(|| outcome.lines.place(side, candidate.start.line)),
    };
    (takes_part && !candidate.is_about_the_change).then(|| Key {
        rule_id: &candidate.rule_id,
        far_end: candidate.far_end,
        home: matches!(round, Round::Untouched | Round::Shifted | Round::Edited)
            .then_some((file, &candidate.container)),
        identity: (!is_edit).then(|| candidate.secret.unwrap_or(candidate.shape)),
        place: place.map(|it| (file, it)),
    })
}
