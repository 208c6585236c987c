//! Makes one side of a file from the other.

use super::parse::{Block, Hunk};
use crate::Side;

/// How far a hunk may stand from the line that it names.
const MAX_DRIFT: usize = 2_000;
/// A hunk that claims to start past this line is taken to start there.
const MAX_PADDING: usize = 1_000_000;

impl Hunk {
    pub(super) fn block(&self, side: Side) -> &Block {
        if side == Side::Old { &self.old } else { &self.new }
    }
}

pub(super) fn opposite(side: Side) -> Side {
    if side == Side::Old { Side::New } else { Side::Old }
}

/// The other side of `text`, and how far the hunks stood from their lines in all.
/// `None` if `text` is not the `side` side of the hunks.
pub(super) fn other_side(text: &str, side: Side, hunks: &[Hunk]) -> Option<(String, usize)> {
    let lines: Vec<&str> = text.lines().collect();
    let mut result: Vec<&str> = Vec::with_capacity(lines.len());
    let (mut done, mut total_drift, mut shift) = (0, 0, 0_isize);
    for hunk in hunks {
        let block = hunk.block(side);
        let expected = block.offset.saturating_add_signed(shift);
        let fits = |&at: &usize| {
            let present =
                lines.get(at..at.saturating_add(block.lines.len())).filter(|_| at >= done);
            present.is_some_and(|present| {
                present.iter().zip(&block.lines).all(|(a, b)| a.trim_end() == b.trim_end())
            })
        };
        let places = (0..=MAX_DRIFT)
            .flat_map(|drift| [expected.checked_add(drift), expected.checked_sub(drift)]);
        let at = places.flatten().find(fits)?;
        total_drift += at.abs_diff(expected);
        shift = at as isize - block.offset as isize;
        result.extend(&lines[done..at]);
        result.extend(hunk.block(opposite(side)).lines.iter().map(String::as_str));
        done = at + block.lines.len();
    }
    result.extend(&lines[done..]);
    Some((join(result), total_drift))
}

/// What the hunks show of one side, with blank lines for the rest.
pub(super) fn sketch(side: Side, hunks: &[Hunk]) -> String {
    let mut lines = Vec::new();
    for block in hunks.iter().map(|hunk| hunk.block(side)) {
        lines.resize(block.offset.min(MAX_PADDING).max(lines.len()), "");
        lines.extend(block.lines.iter().map(String::as_str));
    }
    join(lines)
}

fn join(lines: Vec<&str>) -> String {
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}
