//! How the service is set up.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use ocr_forge::{Chat, Credentials, HostKind, Options, Patience, Remote};

/// It has no `Debug`, since it holds secrets.
pub struct Settings {
    /// The one host that is served.
    pub kind: HostKind,
    /// Its top page.
    pub server: String,
    /// Who reads and posts there.
    pub credentials: Credentials,
    /// An SQLite file or a PostgreSQL URL.
    pub database: String,
    /// Without it, no review is fitted to its author.
    pub people_key: Option<ocr_history::PeopleKey>,
    /// Where clones are kept.
    pub clones: PathBuf,
    /// The address, if there is one.
    pub listen: Option<SocketAddr>,
    /// Serve only health and metrics there.
    pub is_worker: bool,
    /// What deliveries are signed with.
    pub webhook_secret: Option<String>,
    /// What the dashboard and the metrics ask for.
    pub dashboard_token: Option<String>,
    /// The largest delivery.
    pub max_body_bytes: usize,
    /// Review pushes to branches too.
    pub reviews_pushes: bool,
    /// How many jobs run at once.
    pub concurrency: usize,
    /// How long a push waits for the next.
    pub debounce: Duration,
    /// The most reviews of one change in 24 hours.
    pub daily_cap: u32,
    /// How often a job is tried.
    pub attempts: u32,
    /// The pause after a first failure. It doubles with each further one.
    pub backoff: Duration,
    /// A worker that misses three of these is taken for dead.
    pub heartbeat: Duration,
    /// How much feedback gives a rule a standing.
    pub min_feedback: usize,
    /// Pause a rule that needs review for so long.
    pub pause_days: Option<u32>,
    /// The program that reviews.
    pub reviewer: Reviewer,
    /// What is posted.
    pub posting: Options,
    /// Who hears of new findings.
    pub chats: Vec<Chat>,
}

/// An `ocr review` in a child process.
pub struct Reviewer {
    /// The `ocr` program.
    pub program: PathBuf,
    /// What follows `review`, beside the revisions and the format.
    pub arguments: Vec<OsString>,
    /// Whether those ask for a model, which is then told of the change and of earlier decisions.
    pub has_model: bool,
    /// How long it may take, and each fetch too.
    pub time_limit: Duration,
}

impl Settings {
    pub(crate) fn check(&self) -> Result<()> {
        let is_set = |secret: &Option<String>| secret.as_ref().is_some_and(|it| !it.is_empty());
        ensure!(
            self.is_worker || is_set(&self.webhook_secret),
            "there is no webhook secret; set OCR_WEBHOOK_SECRET"
        );
        ensure!(
            is_set(&self.dashboard_token)
                || self.dashboard_token.is_none()
                    && self.listen.is_none_or(|it| it.ip().is_loopback()),
            "on any address but loopback, the dashboard needs a token; set OCR_DASHBOARD_TOKEN"
        );
        ensure!(
            !self.is_worker || self.concurrency > 0,
            "a worker needs a concurrency of at least 1"
        );
        self.remote("owner/name").map(drop)
    }

    pub(crate) fn remote(&self, repository: &str) -> Result<Remote> {
        Ok(Remote::new(
            self.kind,
            &self.server,
            repository,
            self.credentials.clone(),
            Patience::default(),
        )?)
    }
}
