//! A file that nearly always changes with another, and that this change leaves out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ocr_uast::paths;
use rustc_hash::FxHashSet;

use super::past::{Past, PastChange, Step, Timeline};

/// How many of a file's changes are looked at.
const RECENT: usize = 20;
const LEAST_TOGETHER: usize = 5;
/// The other file may be missing from one change in so many.
const CHANGES_PER_MISS: usize = 8;
/// A change of more files ties none of them to another.
const MOST_FILES: usize = 30;
/// Nor does a sweep over more files of one folder and type, as over all translations.
const MOST_SIBLINGS: usize = 5;

pub(super) struct LeftOut<'p> {
    /// The changed file's place in the list that was given.
    pub(super) changed: usize,
    /// The most faithful first.
    pub(super) paths: Vec<&'p str>,
    /// The changed file's last changes that had the first of them.
    pub(super) together: Vec<&'p PastChange>,
    /// How many of them the least faithful one was in.
    pub(super) least: usize,
    pub(super) out_of: usize,
}

/// `edited` has the files' paths before the change, and `is_absent` says which files it leaves as they were.
pub(super) fn find<'p>(
    past: &Past<'p>,
    timeline: &Timeline<'p>,
    edited: &[&str],
    is_absent: &dyn Fn(&str) -> bool,
) -> Vec<LeftOut<'p>> {
    let mut named = FxHashSet::default();
    let of_file = |(changed, path): (usize, &&str)| {
        let telling = timeline.of(path).iter().filter(|step| is_telling(past, step));
        let recent = Vec::from_iter(telling.take(RECENT).copied());
        let mut shared: BTreeMap<&str, Vec<Step<'_>>> = BTreeMap::new();
        for &step in &recent {
            timeline.beside(step).for_each(|other| shared.entry(other).or_default().push(step));
        }
        // Once the two have parted, the habit has to show itself again.
        let is_habit = |steps: &[Step<'_>]| {
            steps.len() >= LEAST_TOGETHER
                && (recent.len() - steps.len()) * CHANGES_PER_MISS <= recent.len()
                && steps[0].age == recent[0].age
        };
        let mut missing = Vec::from_iter(shared.into_iter().filter(|(other, steps)| {
            is_habit(steps)
                && is_absent(other)
                && (past.is_worth_naming)(other)
                && named.insert(*other)
        }));
        missing.sort_by_key(|(_, steps)| Reverse(steps.len()));
        Some(LeftOut {
            changed,
            together: missing.first()?.1.iter().map(|step| step.change).collect(),
            least: missing.last()?.1.len(),
            out_of: recent.len(),
            paths: missing.into_iter().map(|(other, _)| other).collect(),
        })
    };
    edited.iter().enumerate().filter_map(of_file).collect()
}

fn is_telling(past: &Past<'_>, step: &Step<'_>) -> bool {
    let family = |place: u32| {
        let path = &past.paths[place as usize];
        (paths::folder(path), paths::extension(path))
    };
    let (files, own) = (&step.change.files, family(step.file.paths[1]));
    files.len() <= MOST_FILES
        && files.iter().filter(|file| family(file.paths[1]) == own).count() <= MOST_SIBLINGS
}
