//! Hides secrets in text that leaves the review.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use ocr_rules::find_secrets;
use ocr_uast::{Lines, Span};
use regex::{Captures, Regex};

use crate::Snippet;

/// The same for every secret, so that not even its length shows.
pub(super) const STARS: &str = "********";
/// A line of a key that spans several is hidden by itself too, if it is this long.
const MIN_LINE_BYTES: usize = 16;
/// A shorter secret, such as the `d` of `http://c:d@host`, is part of ordinary words by chance.
const MIN_BYTES_IN_A_WORD: usize = 4;
const MAX_SNIPPET_LINES: u32 = 6;
const MAX_BLANK_LINES: usize = 4;
/// How much of a very long line is shown on each side of a finding, and of the finding itself.
const MAX_CONTEXT_BYTES: usize = 240;
const MAX_SHOWN_BYTES: usize = 1200;

pub(crate) struct Mask {
    /// `None` if there are too many to search for. Then all is hidden.
    values: Option<AhoCorasick>,
}

impl Mask {
    pub(crate) fn new<'v>(values: impl Iterator<Item = &'v str>) -> Self {
        let with_lines = values.flat_map(|value| {
            let lines = value
                .split(['\n', '\\'])
                .map(|it| it.trim_matches(|it: char| it.is_whitespace() || "\"',+".contains(it)));
            lines.filter(|line| line.len() >= MIN_LINE_BYTES).chain([value])
        });
        let mut values: Vec<&str> = with_lines.filter(|value| !value.is_empty()).collect();
        values.sort_unstable();
        values.dedup();
        // Most masks are empty, and even an empty automaton takes a while to build.
        static EMPTY: LazyLock<Option<AhoCorasick>> =
            LazyLock::new(|| AhoCorasick::new([""; 0]).ok());
        Mask {
            values: if values.is_empty() { EMPTY.clone() } else { AhoCorasick::new(values).ok() },
        }
    }

    /// The parts of `text` to hide, in order and apart. `known` are hidden in any case.
    pub(crate) fn ranges(
        &self,
        text: &str,
        known: impl Iterator<Item = Span>,
    ) -> Vec<Range<usize>> {
        let Some(values) = &self.values else { return std::iter::once(0..text.len()).collect() };
        let mut ranges: Vec<Range<usize>> = values
            .find_overlapping_iter(text)
            .map(|it| it.range())
            .filter(|it| it.len() >= MIN_BYTES_IN_A_WORD || is_whole_word(text, it))
            .chain(known.map(Span::range))
            .collect();
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, kept| {
            let overlaps = next.start <= kept.end;
            kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
            overlaps
        });
        ranges
    }

    /// Also hides a file's own secrets: each where it stands, and the reportable ones everywhere.
    pub(crate) fn apply_with(&self, text: &str, own: &[ocr_rules::Secret]) -> String {
        let masked = hide(text, 0..text.len(), &self.ranges(text, own.iter().map(|it| it.span)));
        Mask::new(own.iter().filter(|it| it.is_reportable).flat_map(|it| it.spellings(text)))
            .apply(&masked)
    }

    pub(crate) fn apply(&self, text: &str) -> String {
        hide(text, 0..text.len(), &self.ranges(text, std::iter::empty()))
    }
}

fn is_whole_word(text: &str, part: &Range<usize>) -> bool {
    !text[..part.start].ends_with(char::is_alphanumeric)
        && !text[part.end..].starts_with(char::is_alphanumeric)
}

/// Hides the secrets that a text shows by itself, by their format or by a name before them.
pub(crate) fn without_evident_secrets(text: &str) -> String {
    let own = find_secrets("text.txt", text, None);
    without_named_secrets(&Mask::new(own.iter().flat_map(|it| it.spellings(text))).apply(text))
}

/// What leaves the machine is masked more freely than what is reported: also in comments and
/// prose, any long value with digits that stands behind a secret's name.
pub(crate) fn without_named_secrets(text: &str) -> String {
    static NAMED: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r#"(?i-u)((?:pass(?:word|wd|phrase)|\bpwd?|secret|token|api[_-]?key)\w*["']?[ \t]*[:=][ \t]*["'`]?)([\w+/=@#$%^&*!~-]{10,})"#).ok()
    });
    let hide = |it: &Captures<'_>| match it[2].matches(|it: char| it.is_ascii_digit()).count() {
        3.. => format!("{}{STARS}", &it[1]),
        _ => it[0].to_owned(),
    };
    NAMED.as_ref().map_or_else(|| text.to_owned(), |it| it.replace_all(text, hide).into_owned())
}

/// A part of `text`, with stars for each line of each hidden range.
fn hide(text: &str, part: Range<usize>, hidden: &[Range<usize>]) -> String {
    let mut shown = String::new();
    let mut done = part.start;
    let from_start = &hidden[hidden.partition_point(|range| range.end <= part.start)..];
    for range in from_start.iter().take_while(|range| range.start < part.end && !part.is_empty()) {
        let (start, end) = (range.start.max(part.start), range.end.min(part.end));
        shown.push_str(&text[done..start]);
        shown.push_str(&text[start..end].split('\n').map(|_| STARS).collect::<Vec<_>>().join("\n"));
        done = end;
    }
    shown + &text[done..part.end]
}

pub(crate) fn snippet(
    text: &str,
    lines: &Lines<'_>,
    span: Span,
    hidden: &[Range<usize>],
) -> Snippet {
    let first = lines.line(span.start);
    let last = lines.line(span.end).min(first + MAX_SNIPPET_LINES - 1);
    let start = span.start as usize;
    let line_end = (lines.span(last).end as usize).max(start);
    let end =
        text.floor_char_boundary((span.end as usize).min(line_end).min(start + MAX_SHOWN_BYTES));
    let from = text.ceil_char_boundary(
        (lines.span(first).start as usize).max(start.saturating_sub(MAX_CONTEXT_BYTES)),
    );
    let to = text.floor_char_boundary(line_end.min(end + MAX_CONTEXT_BYTES));
    let [before, own, after] = [from..start, start..end, end..to]
        .map(|part| hide(text, part, hidden).replace("\r\n", "\n"));
    let neighbour = |numbers: &mut dyn Iterator<Item = u32>| {
        let near = numbers.take(MAX_BLANK_LINES).map(|it| lines.span(it).range());
        let mut starts = near
            .map(|it| it.start..text.floor_char_boundary(it.end.min(it.start + MAX_CONTEXT_BYTES)));
        let code = starts.find(|it| !text[it.clone()].trim().is_empty());
        code.map(|it| hide(text, it, hidden)).unwrap_or_default()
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

#[cfg(test)]
mod tests {
    use super::Mask;

    #[test]
    fn a_very_short_secret_is_hidden_only_as_a_whole_word() {
        let mask = Mask::new(["d", "hunter2"].into_iter());
        assert_eq!(mask.apply("load c:d@host xhunter2x"), "load c:********@host x********x");
    }
}
