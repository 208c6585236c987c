//! Which lines of a file a change touched.

use std::ops::{Range, RangeInclusive};

use gix_imara_diff::{Algorithm, Diff, InternedInput};

use crate::Side;

/// The lines that one edit deleted and added, counted from 1.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Edit {
    old: Range<u32>,
    new: Range<u32>,
}

impl Edit {
    fn on(&self, side: Side) -> &Range<u32> {
        if side == Side::Old { &self.old } else { &self.new }
    }
}

/// Line ends are no difference here.
#[derive(Default)]
pub(crate) struct LineMap {
    edits: Vec<Edit>,
}

/// Where a line stands in the diff. Lines that correspond have equal places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    /// Unchanged, with this number on the new side.
    Kept(u32),
    /// In the edit with this index.
    Edited(usize),
}

impl LineMap {
    pub(crate) fn new(old: &str, new: &str) -> Self {
        let mut input = InternedInput::default();
        input.update_before(old.lines());
        input.update_after(new.lines());
        let mut diff = Diff::compute(Algorithm::Myers, &input);
        diff.postprocess_lines(&input);
        let from_one = |range: Range<u32>| range.start + 1..range.end + 1;
        LineMap {
            edits: diff
                .hunks()
                .map(|it| Edit { old: from_one(it.before), new: from_one(it.after) })
                .collect(),
        }
    }

    pub(crate) fn place(&self, side: Side, line: u32) -> Place {
        let passed = self.edits.partition_point(|edit| edit.on(side).end <= line);
        match (self.edits.get(passed), passed.checked_sub(1).map(|at| &self.edits[at])) {
            (Some(edit), _) if edit.on(side).contains(&line) => Place::Edited(passed),
            (_, Some(before)) => Place::Kept(line - before.on(side).end + before.new.end),
            (_, None) => Place::Kept(line),
        }
    }

    /// Where the longest run of unchanged lines among `lines` starts.
    pub(crate) fn longest_kept(&self, side: Side, lines: &RangeInclusive<u32>) -> Option<Place> {
        let (first, last) = (*lines.start(), *lines.end());
        let passed = self.edits.partition_point(|edit| edit.on(side).end <= first);
        let within = self.edits[passed..].iter().map(|it| it.on(side).clone());
        let cuts =
            within.take_while(|it| it.start <= last).chain(std::iter::once(last + 1..last + 1));
        let runs = cuts.scan(first, |from, cut| Some(std::mem::replace(from, cut.end)..cut.start));
        let longest = runs.filter(|it| !it.is_empty()).max_by_key(Range::len)?;
        Some(self.place(side, longest.start))
    }

    pub(crate) fn is_added(&self, line: u32) -> bool {
        self.is_edited(Side::New, line)
    }

    pub(crate) fn is_edited(&self, side: Side, line: u32) -> bool {
        matches!(self.place(side, line), Place::Edited(_))
    }

    /// The old and new number of each line of both sides, in the order of a unified diff.
    pub(crate) fn rows(&self, new_lines: u32) -> Vec<(Option<u32>, Option<u32>)> {
        let kept = |lines: Range<u32>| lines.map(|it| (Some(self.old_line(it)), Some(it)));
        let (mut rows, mut next) = (Vec::new(), 1);
        for Edit { old, new } in &self.edits {
            rows.extend(kept(next..new.start));
            rows.extend(old.clone().map(|it| (Some(it), None)));
            rows.extend(new.clone().map(|it| (None, Some(it))));
            next = new.end;
        }
        rows.extend(kept(next..new_lines + 1));
        rows
    }

    pub(crate) fn changed_lines(&self) -> usize {
        self.edits.iter().map(|it| it.old.len() + it.new.len()).sum()
    }

    /// The new lines that took the place of a deleted one. They may be none.
    pub(crate) fn replacement(&self, line: u32) -> Option<Range<u32>> {
        let Place::Edited(at) = self.place(Side::Old, line) else { return None };
        Some(self.edits[at].new.clone())
    }

    /// The old number of a line that was kept.
    pub(crate) fn old_line(&self, line: u32) -> u32 {
        let before = self.edits[..self.edits.partition_point(|it| it.new.end <= line)].last();
        before.map_or(line, |it| (line - it.new.end).saturating_add(it.old.end))
    }

    /// The added or deleted line that is nearest to `line`, among the edits within `bounds`.
    pub(crate) fn nearest_change(
        &self,
        line: u32,
        bounds: &RangeInclusive<u32>,
    ) -> Option<(Side, u32)> {
        let changes = self.edits.iter().filter_map(|edit| {
            if edit.new.is_empty() {
                let is_within = edit.new.start > *bounds.start() && edit.new.start <= *bounds.end();
                return is_within.then_some((
                    edit.new.start.abs_diff(line),
                    Side::Old,
                    edit.old.start,
                ));
            }
            let nearest = line.clamp(edit.new.start, edit.new.end - 1);
            bounds.contains(&nearest).then_some((nearest.abs_diff(line), Side::New, nearest))
        });
        changes.min_by_key(|(distance, ..)| *distance).map(|(_, side, line)| (side, line))
    }
}
