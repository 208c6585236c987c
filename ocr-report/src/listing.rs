//! A short answer in plain lines, which can be cut into pages.

use std::io::{self, Write};

use crate::log_line;

/// A longer line is cut, since one may be a whole minified file.
const MAX_LINE_CHARS: usize = 500;

/// A heading, and entries of a few lines each. No line steers a terminal.
#[derive(Debug, Clone, Default, PartialEq)]
#[doc(hidden)]
pub struct Listing {
    /// It stands above every page.
    pub heading: String,
    /// Each ends in a line break.
    pub entries: Vec<String>,
}

impl Listing {
    /// With no entry yet.
    pub fn new(heading: &str) -> Self {
        Listing { heading: line(heading), entries: Vec::new() }
    }

    /// Adds an entry.
    pub fn push(&mut self, lines: impl IntoIterator<Item = String>) {
        self.entries.push(lines.into_iter().map(|text| line(&text)).collect());
    }

    /// Adds an entry for each line.
    pub fn extend(&mut self, lines: impl IntoIterator<Item = String>) {
        self.entries.extend(lines.into_iter().map(|text| line(&text)));
    }

    /// Writes all of it.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        std::iter::once(&self.heading)
            .chain(&self.entries)
            .try_for_each(|text| out.write_all(text.as_bytes()))
    }
}

fn line(text: &str) -> String {
    let cut = text.char_indices().nth(MAX_LINE_CHARS);
    let text = cut.map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]));
    log_line(&text.replace('\t', " ")) + "\n"
}
