//! Reads the YAML files that users write, with errors that say where.

use serde::de::DeserializeOwned;

/// What to do about the parser's least helpful messages.
const HINTS: [(&str, &str); 7] = [
    (
        "mapping values are not allowed",
        "; put a text that holds `: ` in quotes, or on the lines after `|`",
    ),
    ("invalid u", "; write a whole number, with no quotes and no unit"),
    ("reference to unknown value", "; put a pattern that starts with `*` in quotes"),
    (
        "expected mapping start",
        "; this takes keys with values, each written `key: value` with an ASCII colon and a space",
    ),
    ("expected sequence start", "; this takes a list, such as `[a, b]`"),
    ("null is not allowed", "; give a value, and put one that starts with `!` in quotes"),
    ("unknown variant `~`", "; the value is empty"),
];

/// A mistake in a rule, model or settings file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{path}:{line}:{column}: {message}")]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub path: String,
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// What is wrong.
    pub message: String,
}

impl FileError {
    /// A mistake at a line and column.
    pub fn new(path: &str, (line, column): (u32, u32), message: impl Into<String>) -> Self {
        FileError {
            path: path.to_owned(),
            line: line.max(1),
            column: column.max(1),
            message: message.into(),
        }
    }

    /// A mistake at the first place where `text` holds `culprit`.
    pub fn at_text(path: &str, text: &str, culprit: &str, message: impl Into<String>) -> Self {
        let at = ocr_uast::Lines::new(text).position(text.find(culprit).unwrap_or(0) as u32);
        FileError::new(path, (at.line, at.column), message)
    }
}

/// Reads one YAML document. Only `true` and `false` are booleans, and a key may not repeat.
pub fn from_yaml<T: DeserializeOwned>(path: &str, text: &str) -> Result<T, FileError> {
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let at = error.location().map_or((1, 1), |at| (at.line() as u32, at.column() as u32));
        let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
        let place = format!(" at line {}, column {}", at.0, at.1);
        let hint = HINTS.iter().find(|(cause, _)| message.contains(cause)).map_or("", |it| it.1);
        FileError::new(path, at, message.replace(&place, "") + hint)
    })
}
