//! Turns ocr's places into the protocol's.
//!
//! ocr counts characters from 1, skips a byte order mark, and ends lines at LF. The protocol
//! counts UTF-16 units from 0, and also ends a line at a lone CR.

use lsp_types::{Position, Range};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line and a column, as ocr counts them.
pub(crate) type Place = (u32, u32);

pub(crate) struct Text {
    content: String,
    ocr_lines: Vec<usize>,
    editor_lines: Vec<usize>,
}

impl Text {
    pub(crate) fn new(content: String) -> Self {
        let first = content.len() - content.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&content).len();
        let (mut ocr_lines, mut editor_lines) = (vec![first], vec![0]);
        for (at, end) in content.match_indices(['\n', '\r']) {
            if end == "\n" {
                ocr_lines.push(at + 1);
            }
            if !content[at..].starts_with("\r\n") {
                editor_lines.push(at + 1);
            }
        }
        Text { content, ocr_lines, editor_lines }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.content
    }

    /// Without its end. A line that the text lacks is empty.
    pub(crate) fn line(&self, line: u32) -> &str {
        self.content[self.start_of(line)..].lines().next().unwrap_or_default()
    }

    pub(crate) fn line_end(&self) -> &'static str {
        if self.content.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// A column past the end of its line stands for that end.
    pub(crate) fn offset(&self, (line, column): Place) -> usize {
        let before = self.line(line).chars().take(column.saturating_sub(1) as usize);
        self.start_of(line) + before.map(char::len_utf8).sum::<usize>()
    }

    pub(crate) fn range(&self, start: Place, end: Place) -> Range {
        Range::new(self.position(start), self.position(end))
    }

    pub(crate) fn range_of_line(&self, line: u32) -> Range {
        self.range((line, 1), (line, u32::MAX))
    }

    fn position(&self, place: Place) -> Position {
        let offset = self.offset(place);
        let line = self.editor_lines.partition_point(|&start| start <= offset) - 1;
        let units = self.content[self.editor_lines[line]..offset].encode_utf16().count();
        Position::new(line as u32, units as u32)
    }

    fn start_of(&self, line: u32) -> usize {
        let start = line.checked_sub(1).and_then(|it| self.ocr_lines.get(it as usize));
        start.copied().unwrap_or(self.content.len())
    }
}
