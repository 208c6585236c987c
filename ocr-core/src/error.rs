//! Why a review could not be done.

use std::io;
use std::path::Path;

use ocr_analysis::FileError;

/// Why a review could not be done. A problem with one reviewed file is no error: the file is
/// listed in [`Report::skipped`](crate::Report::skipped).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule, a model or the settings have a mistake.
    #[error(transparent)]
    File(#[from] FileError),
    /// Git is missing, or cannot give what was asked for.
    #[error("{0}")]
    Git(String),
    /// A diff cannot be read, or does not fit the files.
    #[error("{0}")]
    Diff(String),
    /// A path that was given cannot be used.
    #[error("{path}: {reason}")]
    #[non_exhaustive]
    Path {
        /// The path, as it was given.
        path: String,
        /// What is wrong with it.
        reason: String,
    },
    /// A search's pattern has a mistake, or a name leads to no function.
    #[error("{0}")]
    Query(String),
    /// The system would not start the worker threads.
    #[error("cannot start threads: {0}")]
    Threads(String),
}

impl Error {
    pub(crate) fn path(path: impl AsRef<Path>, reason: impl ToString) -> Self {
        Error::Path { path: path.as_ref().display().to_string(), reason: reason.to_string() }
    }

    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Error {
        move |error| Error::path(path, error)
    }
}
