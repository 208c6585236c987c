//! Finds the line and column of a mistake in a rule file.

use ocr_analysis::FileError;
use ocr_uast::Lines;

use crate::RuleSource;
use crate::file::{Place, Placed, Texts};

#[derive(Clone, Copy)]
pub(crate) struct Errors<'s>(pub(crate) &'s RuleSource);

impl Errors<'_> {
    pub(crate) fn at<T>(self, value: &Placed<T>, message: impl Into<String>) -> FileError {
        FileError::new(&self.0.path, value.place, message)
    }

    pub(super) fn at_item(self, list: &Texts, item: &str, message: impl Into<String>) -> FileError {
        self.search(list.place, |rest| rest.find(item), message.into())
    }

    /// YAML folds and indents a scalar, so this counts only what is not white space.
    pub(super) fn inside(
        self,
        (text, place): (&str, Place),
        offset: usize,
        message: String,
    ) -> FileError {
        let find = |rest: &str| {
            let (mut written, mut found) = (rest.char_indices(), None);
            for (at, wanted) in text.char_indices().filter(|(_, it)| !it.is_whitespace()) {
                found = written.find(|&(_, it)| it == wanted).map(|(at, _)| at).or(found);
                if at >= offset {
                    break;
                }
            }
            found
        };
        self.search(place, find, message)
    }

    fn search(
        self,
        (line, column): Place,
        find: impl Fn(&str) -> Option<usize>,
        message: String,
    ) -> FileError {
        let lines = Lines::new(&self.0.text);
        let before = lines.text(line).chars().take(column.saturating_sub(1) as usize);
        let start = lines.span(line).start as usize + before.map(char::len_utf8).sum::<usize>();
        let position = lines.position((start + find(&self.0.text[start..]).unwrap_or(0)) as u32);
        FileError::new(&self.0.path, (position.line, position.column), message)
    }
}
