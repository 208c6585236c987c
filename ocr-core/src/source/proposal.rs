//! An edit that is not on disk yet.

use ocr_analysis::ReadError;

/// A change of one file that is not on disk yet.
#[derive(Debug, Clone)]
pub enum Proposal {
    /// Its whole new text. The file need not exist.
    Write(String),
    /// New text for a piece of it.
    Replace {
        /// The piece.
        old: String,
        /// What takes its place.
        new: String,
        /// Whether it may stand in the file more than once.
        everywhere: bool,
    },
    /// The file goes.
    Delete,
}

impl Proposal {
    /// The new text, or why it does not fit. `None` stands for no file.
    pub(super) fn apply(&self, text: Option<String>) -> Result<Option<String>, String> {
        let (old, new, everywhere, text) = match (self, text) {
            (Proposal::Write(text), _) => {
                return Ok(Some(text.trim_start_matches('\u{feff}').to_owned()));
            }
            (_, None) => return Err(ReadError::Missing.to_string()),
            (Proposal::Delete, _) => return Ok(None),
            (Proposal::Replace { old, new, everywhere }, Some(text)) => {
                (old, new, everywhere, text)
            }
        };
        if old.is_empty() {
            return Err("the text to replace is empty".to_owned());
        }
        // A proposal's line ends need not be the file's.
        let as_in_file = |piece: &str| match text.contains(old)
            && (old.contains('\n') || !text.contains("\r\n"))
        {
            true => piece.to_owned(),
            false if text.contains("\r\n") => piece.replace("\r\n", "\n").replace('\n', "\r\n"),
            false => piece.replace("\r\n", "\n"),
        };
        let (old, new) = (as_in_file(old), as_in_file(new));
        match text.matches(&old).count() {
            0 => Err("the text to replace is not in it".to_owned()),
            count if count == 1 || *everywhere => Ok(Some(text.replace(&old, &new))),
            count => Err(format!(
                "the text to replace occurs {count} times in it; include more of the code around it"
            )),
        }
    }
}
