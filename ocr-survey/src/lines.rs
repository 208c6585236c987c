//! Which lines of a file differ, indentation aside.

use std::ops::Range;

use gix_imara_diff::{Algorithm, Diff, InternedInput};

/// For each edit, the lines that it deleted and added, counted from 1.
#[derive(Default)]
pub(crate) struct Edits(Vec<[Range<u32>; 2]>);

impl Edits {
    pub(crate) fn new(old: &str, new: &str) -> Self {
        let mut input = InternedInput::default();
        input.update_before(old.lines().map(str::trim));
        input.update_after(new.lines().map(str::trim));
        let mut diff = Diff::compute(Algorithm::Myers, &input);
        diff.postprocess_no_heuristic(&input);
        Edits(
            diff.hunks()
                .map(|it| [it.before, it.after].map(|it| it.start + 1..it.end + 1))
                .collect(),
        )
    }

    pub(crate) fn lines(&self, side: usize) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(move |it| it[side].clone())
    }

    pub(crate) fn holds(&self, side: usize, line: u32) -> bool {
        let next = self.0.get(self.0.partition_point(|it| it[side].end <= line));
        next.is_some_and(|it| it[side].contains(&line))
    }

    /// Whether one edit deletes the line `old` and adds the line `new`.
    pub(crate) fn replaces(&self, old: u32, new: u32) -> bool {
        let next = self.0.get(self.0.partition_point(|it| it[0].end <= old));
        next.is_some_and(|it| it[0].contains(&old) && it[1].contains(&new))
    }

    /// The first new line that an edit touches.
    pub(crate) fn first(&self) -> u32 {
        self.0.first().map_or(1, |it| it[1].start)
    }

    /// The new line that stands where an old one stood.
    pub(crate) fn in_place_of(&self, line: u32) -> u32 {
        match self.0[..self.0.partition_point(|it| it[0].start <= line)].last() {
            Some([old, new]) if line < old.end => new.start,
            Some([old, new]) => line - old.end + new.end,
            None => line,
        }
    }
}
