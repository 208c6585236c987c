//! The changes before this one, and each file's way through them.

use std::sync::Arc;

use ocr_uast::sentence::Sentence;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::measure::Measure;

/// How many earlier changes a trend may rest on.
pub const WINDOW: usize = 1000;
pub const YEAR_SECONDS: i64 = 365 * 86_400;

/// A commit against its first parent, so a merged branch is one change.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PastChange {
    pub commit: String,
    /// Seconds since 1970.
    pub time: i64,
    /// Its message says that it mends a fault.
    pub is_fix: bool,
    pub files: Vec<PastFile>,
}

/// Each pair is for the old side and the new.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PastFile {
    /// Places in [`Past::paths`]. They differ if the file was moved.
    pub paths: [u32; 2],
    /// The starts of the contents' ids, or 0 for a side that lacks the file.
    pub contents: [u64; 2],
}

/// The functions of a path's content. `None` if that cannot be read.
type Measures<'p> = dyn Fn(&str, u64) -> Option<Arc<[Measure]>> + Sync + 'p;

/// What trends are found in.
#[derive(Clone, Copy)]
pub struct Past<'p> {
    pub paths: &'p [String],
    /// The newest first.
    pub changes: &'p [PastChange],
    pub measures: &'p Measures<'p>,
    /// Whether it is news that a change leaves a file out.
    pub is_worth_naming: &'p (dyn Fn(&str) -> bool + Sync),
    /// Why there is less of it than there should be.
    pub gap: Option<&'p Sentence>,
}

/// One change of one file.
#[derive(Clone, Copy)]
pub struct Step<'p> {
    pub change: &'p PastChange,
    pub(super) file: &'p PastFile,
    /// How many changes came after it.
    pub(super) age: usize,
}

/// Follows files back through their moves.
pub struct Timeline<'p> {
    paths: &'p [String],
    places: FxHashMap<&'p str, usize>,
    /// By the place of a file's latest path, the newest first.
    steps: Vec<Vec<Step<'p>>>,
    /// For each change, the places of its files' latest paths.
    members: Vec<Vec<usize>>,
}

impl<'p> Timeline<'p> {
    pub fn new(paths: &'p [String], changes: &'p [PastChange]) -> Self {
        let mut latest = Vec::from_iter((0..paths.len()).map(Some));
        let (mut steps, mut members) = (vec![Vec::new(); paths.len()], Vec::new());
        for (age, change) in changes.iter().take(WINDOW).enumerate() {
            let files = change.files.iter();
            let followed =
                files.filter_map(|file| Some((file, latest[file.paths[1] as usize].take()?)));
            let followed = Vec::from_iter(followed.filter(|(file, _)| file.contents[1] != 0));
            for &(file, place) in &followed {
                steps[place].push(Step { change, file, age });
                // Before a file was made, its path was another file's.
                latest[file.paths[0] as usize] = Some(place).filter(|_| file.contents[0] != 0);
            }
            members.push(followed.into_iter().map(|(_, place)| place).collect());
        }
        let places = paths.iter().map(String::as_str).zip(0..).collect();
        Timeline { paths, places, steps, members }
    }

    /// The changes of the file that is now at `path`, the newest first.
    pub fn of(&self, path: &str) -> &[Step<'p>] {
        self.places.get(path).map_or(&[], |&place| &self.steps[place])
    }

    /// The present paths of the files that changed in a step's change.
    pub(super) fn beside(&self, step: Step<'_>) -> impl Iterator<Item = &'p str> {
        self.members[step.age].iter().map(|&place| self.paths[place].as_str())
    }
}
