//! Byte ranges, and the lines and columns that they stand at.

use std::ops::Range;

/// A range of bytes in a source text.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Default,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The range, for slicing.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The smallest span that holds both.
    pub fn cover(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Whether `other` lies wholly inside.
    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Span { start: range.start as u32, end: range.end as u32 }
    }
}

/// A place in a text. Both numbers count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line, counted as git counts: only `\n` ends one.
    pub line: u32,
    /// The column, in characters.
    pub column: u32,
}

/// Turns byte offsets of one text into positions.
#[derive(Debug)]
pub struct Lines<'a> {
    pub(crate) text: &'a str,
    pub(crate) starts: std::sync::Arc<[u32]>,
}

pub(crate) fn line_starts(text: &str) -> std::sync::Arc<[u32]> {
    let after_breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
    std::iter::once(0).chain(after_breaks).collect()
}

impl<'a> Lines<'a> {
    /// Indexes `text`.
    pub fn new(text: &'a str) -> Self {
        Lines { text, starts: line_starts(text) }
    }

    /// The line that holds `offset`.
    pub fn line(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    /// The line and column of `offset`.
    pub fn position(&self, offset: u32) -> Position {
        let line = self.line(offset);
        let start = self.starts[line as usize - 1] as usize;
        let before = &self.text[start..self.text.floor_char_boundary(offset as usize)];
        Position { line, column: before.chars().count() as u32 + 1 }
    }

    /// The bytes of a line, without its line end. Past the last line, the span is empty.
    pub fn span(&self, line: u32) -> Span {
        let start_of =
            |line: usize| self.starts.get(line).map_or(self.text.len(), |&at| at as usize);
        let start = start_of(line.saturating_sub(1) as usize);
        let content = self.text[start..start_of(line as usize)].trim_end_matches(['\n', '\r']);
        (start..start + content.len()).into()
    }

    /// The text of a line, without its line end.
    pub fn text(&self, line: u32) -> &'a str {
        &self.text[self.span(line).range()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_only_line_feeds_end_lines() {
        let lines = Lines::new("é\tx\r\na\rb");
        assert_eq!(lines.position(3), Position { line: 1, column: 3 });
        assert_eq!(lines.position(8), Position { line: 2, column: 3 });
        assert_eq!([lines.text(1), lines.text(2), lines.text(3)], ["é\tx", "a\rb", ""]);
    }
}
