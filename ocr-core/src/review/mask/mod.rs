//! The one mask, which hides secrets in all that leaves the core.
//!
//! It knows the secrets of the files that were read, and finds those that a text shows by itself.
//! Text must pass it before it is cut short, since half a secret cannot be recognised.

mod file;
mod report;
mod values;

use std::ops::Range;

use ocr_analysis::{Analyzer, Project};
use ocr_rules::{Secret, find_secrets};
use ocr_uast::Semantics;
use rustc_hash::FxHashMap;

pub(crate) use self::file::MaskedFile;
pub(super) use self::values::Values;
use crate::report::finding::STARS;

/// A file's path, its text and its secrets.
pub(crate) type Searched<'f> = (&'f str, &'f str, &'f [Secret]);

#[derive(Default)]
pub(crate) struct Mask {
    everywhere: Values,
    /// Values that may be a word or a name elsewhere, as `admin` is, by the file that holds them.
    by_file: FxHashMap<String, Values>,
}

impl Mask {
    pub(crate) fn of<'f>(files: impl IntoIterator<Item = Searched<'f>>) -> Self {
        Mask::with_values(files, Vec::new())
    }

    /// `everywhere` are secrets of other files.
    pub(super) fn with_values<'f>(
        files: impl IntoIterator<Item = Searched<'f>>,
        mut everywhere: Vec<&'f str>,
    ) -> Self {
        let mut by_file: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
        for (path, text, secrets) in files {
            for secret in secrets {
                let values = if secret.is_distinctive(text) {
                    &mut everywhere
                } else {
                    by_file.entry(path).or_default()
                };
                values.extend(secret.spellings(text));
            }
        }
        let by_file = by_file.into_iter().map(|(path, it)| (path.to_owned(), Values::new(it)));
        Mask { everywhere: Values::new(everywhere), by_file: by_file.collect() }
    }

    /// Any text.
    pub(crate) fn text(&self, text: &str) -> String {
        self.about([], text)
    }

    /// Text that may quote the code of `paths`.
    pub(crate) fn about<'p>(&self, paths: impl IntoIterator<Item = &'p str>, text: &str) -> String {
        let mut hidden = self.found_in(text, &find_secrets("", text, None));
        for values in paths.into_iter().filter_map(|it| self.by_file.get(it)) {
            hidden.extend(values.find(text).filter(|it| stands_as_a_value(text, it)));
        }
        hide(text, 0..text.len(), &merged(hidden))
    }

    /// A whole file, with its own secrets.
    pub(crate) fn file<'t>(&self, text: &'t str, own: &[Secret]) -> MaskedFile<'t> {
        MaskedFile::new(text, merged(self.found_in(text, own)))
    }

    fn found_in(&self, text: &str, own: &[Secret]) -> Vec<Range<usize>> {
        let repeated = own.iter().filter(|it| it.is_distinctive(text));
        let repeated = Values::new(repeated.flat_map(|it| it.spellings(text)));
        let own = own.iter().map(|it| it.span.range());
        own.chain(repeated.find(text)).chain(self.everywhere.find(text)).collect()
    }
}

/// The secrets of a project's file whose text is `text`, by its tree if it has one.
pub(crate) fn secrets_in(project: &Project<'_>, path: &str, text: &str) -> Vec<Secret> {
    let analyzer = project.unit(path).ok().map(|unit| (unit.tree(), Analyzer::new(project, unit)));
    find_secrets(path, text, analyzer.as_ref().map(|(tree, it)| (*tree, it as &dyn Semantics<'_>)))
}

/// Hides the secrets that a text shows by itself, by their format or by a word before them.
#[doc(hidden)]
pub fn without_secrets(text: &str) -> String {
    Mask::default().text(text)
}

/// Not as a name, or as a part of one.
fn stands_as_a_value(text: &str, part: &Range<usize>) -> bool {
    let is_name = |it: char| it.is_alphanumeric() || it == '_';
    let before = text[..part.start].chars().next_back();
    !text[part.clone()].chars().all(is_name)
        || before.is_none_or(|it| "\"'=:".contains(it)) && !text[part.end..].starts_with(is_name)
}

/// In order and apart.
fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
        overlaps
    });
    ranges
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
