//! Searches text for many secrets at once.

use std::ops::Range;
use std::sync::OnceLock;

use aho_corasick::AhoCorasick;

/// A line of a key that spans several is hidden by itself too, if it is this long.
const MIN_LINE_BYTES: usize = 16;
/// A shorter secret, such as the `d` of `http://c:d@host`, is part of ordinary words by chance.
const MIN_BYTES_IN_A_WORD: usize = 4;

#[derive(Default)]
pub(crate) struct Values {
    values: Vec<String>,
    /// Most are never needed. `None` if there are too many to search for, and then all is hidden.
    searcher: OnceLock<Option<AhoCorasick>>,
}

impl Values {
    pub(crate) fn new<'v>(values: impl IntoIterator<Item = &'v str>) -> Self {
        let with_lines = values.into_iter().flat_map(|value| {
            let lines = value
                .split(['\n', '\\'])
                .map(|it| it.trim_matches(|it: char| it.is_whitespace() || "\"',+".contains(it)));
            lines.filter(|line| line.len() >= MIN_LINE_BYTES).chain([value])
        });
        let mut values = Vec::from_iter(with_lines.filter(|it| !it.is_empty()).map(str::to_owned));
        values.sort_unstable();
        values.dedup();
        Values { values, searcher: OnceLock::new() }
    }

    pub(super) fn find(&self, text: &str) -> impl Iterator<Item = Range<usize>> + use<> {
        let searcher = || self.searcher.get_or_init(|| AhoCorasick::new(&self.values).ok());
        let found = (!self.values.is_empty()).then(|| match searcher() {
            Some(searcher) => searcher
                .find_overlapping_iter(text)
                .map(|it| it.range())
                .filter(|it| it.len() >= MIN_BYTES_IN_A_WORD || is_whole_word(text, it))
                .collect(),
            None => Vec::from_iter(std::iter::once(0..text.len())),
        });
        found.into_iter().flatten()
    }

    /// `text` with stars for these values, and for nothing else.
    pub(crate) fn hidden_in(&self, text: &str) -> String {
        super::hide(text, 0..text.len(), &super::merged(self.find(text).collect()))
    }
}

fn is_whole_word(text: &str, part: &Range<usize>) -> bool {
    !text[..part.start].ends_with(char::is_alphanumeric)
        && !text[part.end..].starts_with(char::is_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::Values;

    #[test]
    fn a_very_short_secret_is_hidden_only_as_a_whole_word() {
        let shown = Values::new(["d", "hunter2"]).hidden_in("load c:d@host xhunter2x");
        assert_eq!(shown, "load c:********@host x********x");
    }
}
