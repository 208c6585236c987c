//! A function's own past: that it keeps growing, or that fixes keep coming back to it.

use std::cell::Cell;

use super::measure::{Measure, Size};
use super::past::{Past, PastChange, Step, YEAR_SECONDS};

/// With the change under review.
const LEAST_GROWING_CHANGES: usize = 3;
/// A longer run is not followed to its start.
pub(super) const MOST_GROWING_CHANGES: usize = 6;
/// How many of its file's versions are searched for a function's last changes.
const MOST_VERSIONS: usize = 40;
const LEAST_FIXES: usize = 3;
/// How many of its file's fixes are read.
const MOST_FIXES: usize = 15;
/// A larger change does more than to mend one fault.
const MOST_FILES_OF_A_FIX: usize = 10;

pub(super) struct Growth<'p> {
    pub(super) size: Size,
    /// From before the first change to now.
    pub(super) counts: Vec<u32>,
    /// The earlier ones, the newest first.
    pub(super) changes: Vec<&'p PastChange>,
}

/// The earlier versions of one file.
pub(super) struct Versions<'v, 'p> {
    pub(super) past: &'v Past<'p>,
    pub(super) steps: &'v [Step<'p>],
    /// Set when one could not be read.
    pub(super) has_gap: &'v Cell<bool>,
}

impl<'p> Versions<'_, 'p> {
    /// `None` if that side of the step lacks the function.
    fn function(&self, step: &Step<'_>, side: usize, function: &Measure) -> Option<Measure> {
        let (path, content) =
            (&self.past.paths[step.file.paths[side] as usize], step.file.contents[side]);
        let measures = (content != 0).then(|| (self.past.measures)(path, content))?;
        self.has_gap.update(|has_gap| has_gap || measures.is_none());
        function.among(&measures?)
    }

    /// The longest run of changes, up to this one, that each made the function larger in one way.
    pub(super) fn growth(&self, [old, new]: [Measure; 2]) -> Option<Growth<'p>> {
        let grown = |sizes: &[Size], before: &Measure, after: &Measure| {
            Vec::from_iter(
                sizes.iter().copied().filter(|&size| before.size(size) < after.size(size)),
            )
        };
        let mut growing = grown(&Size::ALL, &old, &new);
        let (mut versions, mut changes) = (vec![new, old], Vec::new());
        // Each change needs something left to have added.
        let can_go_back = |growing: &[Size], versions: &[Measure]| {
            let needed = (LEAST_GROWING_CHANGES + 1).saturating_sub(versions.len()).max(1);
            versions.len() <= MOST_GROWING_CHANGES
                && growing
                    .iter()
                    .any(|&size| versions[versions.len() - 1].size(size) as usize >= needed)
        };
        for step in self.steps.iter().take(MOST_VERSIONS) {
            let after = versions[versions.len() - 1];
            let before = can_go_back(&growing, &versions).then(|| self.function(step, 0, &after));
            let Some(before) = before.flatten() else { break };
            if before.differs_from(&after) {
                let still = grown(&growing, &before, &after);
                if still.is_empty() {
                    break;
                }
                growing = still;
                versions.push(before);
                changes.push(step.change);
            }
        }
        let size = *growing.first().filter(|_| changes.len() + 1 >= LEAST_GROWING_CHANGES)?;
        Some(Growth {
            size,
            counts: versions.iter().rev().map(|version| version.size(size)).collect(),
            changes,
        })
    }

    /// The fixes that edited the function in the year before the last change, if there are enough.
    pub(super) fn fixes(&self, function: Measure) -> Option<Vec<&'p PastChange>> {
        let since = self.past.changes.first()?.time - YEAR_SECONDS;
        let is_recent_fix = |Step { change, .. }: &&Step<'_>| {
            change.is_fix && change.time >= since && change.files.len() <= MOST_FILES_OF_A_FIX
        };
        let of_file = Vec::from_iter(self.steps.iter().filter(is_recent_fix).take(MOST_FIXES));
        let edits_it = |step: &Step<'_>| {
            let after = self.function(step, 1, &function)?;
            Some(self.function(step, 0, &after)?.differs_from(&after))
        };
        let mut fixes = Vec::new();
        for (done, step) in of_file.iter().enumerate() {
            if fixes.len() + of_file.len() - done < LEAST_FIXES {
                break;
            }
            fixes.extend(edits_it(step).filter(|edits| *edits).map(|_| step.change));
        }
        (fixes.len() >= LEAST_FIXES).then_some(fixes)
    }
}
