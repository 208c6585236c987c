//! Keeps reviews, findings and feedback, in SQLite or PostgreSQL. It runs on tokio.
//!
//! ```
//! use ocr_core::{Change, Feedback, Opinion, Provenance, Reviewer};
//! use ocr_history::History;
//!
//! # tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
//! # let folder = tempfile::tempdir()?;
//! # let file = folder.path().join("history.db").display().to_string();
//! let code = [("app.py", "import requests\nrequests.get('/', timeout=5, verify=False)\n")];
//! let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
//! let mut report = reviewer.review(&Change::in_memory([], code))?;
//!
//! let history = History::open(&file).await?;
//! let provenance = Provenance::new("git.example.com/team/shop", "topic", vec!["author".into()]);
//! history.record(&provenance, &mut report).await?;
//! let feedback = Feedback::new(&report.findings[0].fingerprint, Opinion::Reject, "lead", "A mock.");
//! history.add_feedback(&Default::default(), &feedback).await?;
//! history.record(&provenance, &mut report).await?;
//! assert!(!report.fails_at(ocr_core::Severity::High));
//! # Ok::<(), Box<dyn std::error::Error>>(()) })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod database;
mod embeddings;
mod entry;
mod feedback;
mod fixes;
mod forget;
mod likeness;
mod pauses;
mod people;
mod personal;
mod record;
mod remark;
mod reviews;
mod search;
mod stats;
#[cfg(test)]
mod tests;
mod trends;

#[doc(hidden)]
pub use self::database::{migrate, moment, now, url_of};
pub use self::embeddings::Embeddings;
pub use self::entry::Entry;
pub use self::remark::Remark;
pub use self::reviews::Review;
#[doc(hidden)]
pub use self::search::Search;
pub use self::stats::{Cluster, Coverage, HotFile, NOISY_RATE, RuleStats, Standing, Stats, Tally};
pub use self::trends::{FolderTrends, TrendCounts};
// These serve `ocr me`, and may change.
#[doc(hidden)]
pub use self::{fixes::PastFix, forget::Forgotten, people::PeopleKey, personal::MetRule};

/// Why the history cannot be read or written. It never holds a password or a key.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A later version of ocr has used the database. Nothing was changed.
    #[error("the database is from a newer version of ocr, and was left untouched")]
    Newer,
    /// What was asked for is not there, or cannot be done.
    #[error("{0}")]
    Request(String),
    /// The database or the embeddings endpoint failed.
    #[error("{0}")]
    Failed(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Error::Failed(format!("the history cannot be used: {error}"))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Error::Failed(format!("the history contains a damaged row: {error}"))
    }
}

/// An open database. Its clones share the connections.
#[derive(Clone)]
pub struct History {
    pool: sqlx::AnyPool,
}

/// A part of the history. The default is all of it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Filter {
    /// One repository, by [`Provenance::repository`](ocr_core::Provenance::repository).
    pub repository: Option<String>,
    /// One change.
    pub change: Option<String>,
    /// Only the last so many days.
    pub days: Option<u32>,
}

impl Filter {
    /// The one change.
    pub fn of(provenance: &ocr_core::Provenance) -> Self {
        Filter {
            change: Some(provenance.change.clone()),
            ..Filter::in_repository(&provenance.repository)
        }
    }

    /// The one repository.
    pub fn in_repository(repository: &str) -> Self {
        Filter { repository: Some(repository.to_owned()), ..Filter::default() }
    }
}
