//! Posts a report to a pull request on GitHub, GitLab, Gitea or Forgejo. The comments themselves
//! hold all the state, so posting again, from any machine, repeats nothing.
//!
//! ```no_run
//! use ocr_core::{Repository, Reviewer, Revisions};
//! use ocr_forge::{Credentials, Forge, Options, Patience, PullRequest};
//!
//! let change = Repository::open(".")?.change(Revisions::Range("main", "HEAD"))?;
//! let report = Reviewer::builder().adapter(ocr_adapter_python::Python).build().review(&change)?;
//! let pull = PullRequest::from_url("https://git.example.com/team/shop/pulls/7")?;
//! let forge = Forge::new(pull, Credentials::Token(std::env::var("TOKEN")?), Patience::default())?;
//! forge.post(&report, &Options::default())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anchor;
mod bodies;
mod chat;
mod command;
mod feedback;
mod host;
mod http;
mod marker;
mod plan;
mod post;
mod pull;
mod referral;
mod remote;
mod status;
mod summary;
mod tickets;

use ocr_core::Severity;
use ocr_report::SigningKey;

pub use self::chat::Chat;
use self::http::Client;
pub use self::http::Patience;
pub use self::pull::{HostKind, PullRequest, PullState};
pub use self::remote::Remote;
// These serve `ocr debt`, and may change.
#[doc(hidden)]
pub use self::tickets::{TicketOptions, TicketOutcome, TicketStep, Tickets};

/// Why nothing, or not everything, was posted. It never holds a token or a key.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A URL, the credentials or the report cannot be used.
    #[error("{0}")]
    Setup(String),
    /// The token can read but not write, as that of a fork's pull request.
    #[error("the token cannot write to the pull request: {0}")]
    ReadOnly(String),
    /// The host refused a request, with this status.
    #[error("{1}")]
    Refused(u16, String),
    /// The host did not say whether it carried a request out. Posting again is safe.
    #[error("{0}")]
    Unanswered(String),
}

/// Who posts. It has no `Debug`, since it holds a secret.
#[derive(Clone)]
#[non_exhaustive]
pub enum Credentials {
    /// An access token.
    Token(String),
    /// A GitHub App.
    App {
        /// Its id, or its client id.
        id: String,
        /// Its private key, in PEM.
        key: String,
    },
}

impl Credentials {
    fn check(&self, kind: HostKind) -> Result<(), Error> {
        let refuse = |why: &str| Err(Error::Setup(why.to_owned()));
        match self {
            Credentials::Token(it) if it.trim().is_empty() => refuse("the token is empty"),
            Credentials::Token(it) if !it.trim().bytes().all(|it| it.is_ascii_graphic()) => {
                refuse("the token contains a space, a line break or a non-ASCII character")
            }
            Credentials::App { .. } if kind != HostKind::GitHub => refuse("only GitHub has Apps"),
            _ => Ok(()),
        }
    }
}

/// What to post, and how.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// Read the pull request, and only say what would be written.
    pub dry_run: bool,
    /// Less severe findings fold into the summary.
    pub fold_below: Severity,
    /// So many new findings in one file become one comment.
    pub card_size: usize,
    /// The most threads that may be open. Further findings are listed in the summary.
    pub max_comments: usize,
    /// Ask the owners of rules with a high or critical finding for a review, once.
    pub request_owners: bool,
    /// The severity that fails the commit status, which is set in strict mode.
    pub fail_on: Option<Severity>,
    /// Whether a review that is not complete fails it too.
    pub require_complete: bool,
    /// Signs each comment.
    pub key: Option<SigningKey>,
    /// The language of the comments, if not the one that the review's settings ask for.
    pub language: Option<ocr_report::Language>,
    /// Whether to set the commit status in strict mode.
    pub sets_status: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            language: None,
            sets_status: true,
            dry_run: false,
            fold_below: Severity::Medium,
            card_size: 5,
            max_comments: 30,
            request_owners: false,
            fail_on: Some(Severity::High),
            require_complete: false,
            key: None,
        }
    }
}

/// What was written, or in a dry run what would be.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// New threads.
    pub posted: usize,
    /// Threads whose comment was brought up to date.
    pub edited: usize,
    /// Threads whose findings are gone or dismissed.
    pub resolved: usize,
    /// Threads whose findings came back.
    pub reopened: usize,
    /// Comments that ask a rule's owners about a finding.
    pub referred: usize,
    /// The pull request's head is not the reviewed commit, so nothing was written.
    pub is_superseded: bool,
    /// The last summary did not know all the findings that are not dismissed.
    pub is_news: bool,
    /// What the host would not do, without harm to the rest.
    pub warnings: Vec<String>,
    /// In a dry run, each write in words, with its text.
    pub planned: Vec<(String, String)>,
}

/// A pull request, and the means to write to it.
pub struct Forge {
    pull: PullRequest,
    credentials: Credentials,
    client: Client,
}

impl Forge {
    /// Sends nothing yet.
    pub fn new(
        pull: PullRequest,
        credentials: Credentials,
        patience: Patience,
    ) -> Result<Self, Error> {
        credentials.check(pull.kind)?;
        Ok(Forge { client: Client::new(&pull.api, patience), pull, credentials })
    }

    /// Asks the host how the pull request stands now.
    pub fn state(&self) -> Result<PullState, Error> {
        Ok(host::connect(self, None)?.state().clone())
    }
}
