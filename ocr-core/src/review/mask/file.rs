//! A file whose secrets are known, and the parts of it that are shown.

use std::ops::Range;

use ocr_uast::{Lines, Span};

use super::{hide, merged};
use crate::Snippet;

const MAX_SNIPPET_LINES: u32 = 6;
const MAX_BLANK_LINES: usize = 4;
/// How much of a very long line is shown on each side of a finding, and of the finding itself.
const MAX_CONTEXT_BYTES: usize = 240;
const MAX_SHOWN_BYTES: usize = 1200;
const MAX_LINE_CHARS: usize = 400;
const MAX_PLACES_OF_A_LINE: usize = 64;

/// Places are those of the file as it is.
pub(crate) struct MaskedFile<'t> {
    text: &'t str,
    pub(crate) lines: Lines<'t>,
    /// In order and apart.
    hidden: Vec<Range<usize>>,
}

impl<'t> MaskedFile<'t> {
    pub(super) fn new(text: &'t str, hidden: Vec<Range<usize>>) -> Self {
        MaskedFile { text, lines: Lines::new(text), hidden }
    }

    /// With stars for its secrets, on the same lines.
    pub(crate) fn whole(&self) -> String {
        self.part(0..self.text.len())
    }

    pub(crate) fn part(&self, part: Range<usize>) -> String {
        hide(self.text, part, &self.hidden)
    }

    /// A line, or of a very long one its start and the places around `columns`. Also gives the
    /// column that each of those has in it. They are in order.
    pub(crate) fn line(&self, number: u32, columns: &[u32]) -> (String, Vec<u32>) {
        let (text, line) = (self.text, self.lines.span(number).range());
        let mut starts = text[line.clone()].char_indices().map(|(at, _)| line.start + at).zip(1..);
        let points = Vec::from_iter(
            columns
                .iter()
                .map(|column| starts.find(|it| it.1 >= *column).map_or(line.end, |it| it.0)),
        );
        let head = text[line.clone()]
            .char_indices()
            .nth(MAX_LINE_CHARS)
            .map_or(line.end, |it| line.start + it.0);
        let around = points.iter().filter(|it| **it >= head).map(|&it| {
            text.ceil_char_boundary(line.start.max(it.saturating_sub(MAX_CONTEXT_BYTES / 4)))
                ..text.floor_char_boundary(line.end.min(it + MAX_CONTEXT_BYTES / 2))
        });
        let parts = merged(
            std::iter::once(line.start..head).chain(around.take(MAX_PLACES_OF_A_LINE)).collect(),
        );
        let (mut shown, mut moved) = (String::new(), Vec::new());
        for part in parts {
            let before = shown.chars().count() + 1;
            let inside = points[moved.len()..].iter().take_while(|it| **it <= part.end);
            let inside = inside
                .map(|&it| before + self.part(part.start..it.max(part.start)).chars().count());
            moved.extend(Vec::from_iter(inside.map(|it| it as u32)));
            shown += &self.part(part.clone());
            shown.extend((part.end < line.end).then_some('…'));
        }
        moved.resize(points.len(), shown.chars().count() as u32 + 1);
        (shown, moved)
    }

    pub(crate) fn snippet(&self, span: Span) -> Snippet {
        let (text, lines) = (self.text, &self.lines);
        let first = lines.line(span.start);
        let last = lines.line(span.end).min(first + MAX_SNIPPET_LINES - 1);
        let start = span.start as usize;
        let line_end = (lines.span(last).end as usize).max(start);
        let end = text
            .floor_char_boundary((span.end as usize).min(line_end).min(start + MAX_SHOWN_BYTES));
        let from = text.ceil_char_boundary(
            (lines.span(first).start as usize).max(start.saturating_sub(MAX_CONTEXT_BYTES)),
        );
        let to = text.floor_char_boundary(line_end.min(end + MAX_CONTEXT_BYTES));
        let [before, own, after] =
            [from..start, start..end, end..to].map(|part| self.part(part).replace("\r\n", "\n"));
        let neighbour = |numbers: &mut dyn Iterator<Item = u32>| {
            let near = numbers.take(MAX_BLANK_LINES).map(|it| lines.span(it).range());
            let mut starts = near.map(|it| {
                it.start..text.floor_char_boundary(it.end.min(it.start + MAX_CONTEXT_BYTES))
            });
            let code = starts.find(|it| !text[it.clone()].trim().is_empty());
            code.map(|it| self.part(it)).unwrap_or_default()
        };
        let below = lines.line(span.end) + 1..=lines.line(text.len() as u32);
        let context = neighbour(&mut (1..first).rev()) + "\0" + &neighbour(&mut { below });
        Snippet {
            context: crate::report::identity::digest(&context),
            line: first,
            start: before.len(),
            end: before.len() + own.len(),
            text: before + &own + &after,
        }
    }
}
