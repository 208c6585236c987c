//! What posting needs of a code host.

mod app;
mod gitea;
mod github;
mod gitlab;

use crate::anchor::{Anchor, FileDiff};
use crate::marker::Marker;
use crate::{Credentials, Error, Forge, HostKind};

/// The name of the commit status.
const STATUS_NAME: &str = "ocr";

/// A comment of our own account that starts with a marker. No other is trusted.
#[derive(Debug)]
pub(crate) struct Note {
    pub(crate) id: String,
    pub(crate) body: String,
    pub(crate) marker: Marker,
}

impl Note {
    fn read(id: &serde_json::Value, body: &serde_json::Value) -> Option<Self> {
        let body = body.as_str()?;
        Some(Note { id: crate::http::text(id), body: body.to_owned(), marker: Marker::read(body)? })
    }
}

/// A thread on the diff that such a comment began.
#[derive(Debug)]
pub(crate) struct Thread {
    id: String,
    pub(crate) note: Note,
    pub(crate) path: String,
    /// The new lines that the host shows it on now.
    pub(crate) lines: Option<(u32, u32)>,
    pub(crate) resolver: Option<Resolver>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Resolver {
    Ocr,
    Person,
}

impl Resolver {
    fn of(is_resolved: bool, is_us: bool) -> Option<Self> {
        is_resolved.then_some(if is_us { Resolver::Ocr } else { Resolver::Person })
    }
}

pub(crate) struct Draft {
    pub(crate) anchor: Anchor,
    pub(crate) body: String,
}

#[derive(PartialEq)]
pub(crate) struct Status {
    pub(crate) passes: bool,
    pub(crate) description: String,
}

/// One pull request on one host.
pub(crate) trait Host {
    fn head(&self) -> &str;
    fn author(&self) -> &str;
    fn files(&self) -> Result<Vec<FileDiff>, Error>;
    fn threads(&self) -> Result<Vec<Thread>, Error>;
    /// Those that stand on no line, oldest first.
    fn notes(&self) -> Result<Vec<Note>, Error>;
    fn status(&self) -> Result<Option<Status>, Error>;

    /// Posts them as one review, or says that the host has no such thing.
    fn review(&self, drafts: &[&Draft]) -> Result<bool, Error>;
    fn comment(&self, draft: &Draft) -> Result<(), Error>;
    fn edit(&self, thread: &Thread, body: &str) -> Result<(), Error>;
    fn resolve(&self, thread: &Thread, is_resolved: bool) -> Result<(), Error>;
    /// Edits `note`, or posts a new one.
    fn put_note(&self, note: Option<&Note>, body: &str) -> Result<(), Error>;
    fn request_review(&self, owner: &str) -> Result<(), Error>;
    fn set_status(&self, status: &Status) -> Result<(), Error>;
}

/// `head` is the reviewed commit, which a host may need a moment to learn of.
pub(crate) fn connect(forge: &Forge, head: &str) -> Result<Box<dyn Host>, Error> {
    let Forge { pull, client, credentials } = forge;
    let token = match credentials {
        Credentials::Token(token) => token.clone(),
        Credentials::App { id, key } => app::installation_token(client, pull, id, key)?,
    };
    let host = || -> Result<Box<dyn Host>, Error> {
        Ok(match pull.kind {
            HostKind::GitHub => Box::new(github::GitHub::connect(client, pull, &token, head)?),
            HostKind::GitLab => Box::new(gitlab::GitLab::connect(client, pull, &token)?),
            HostKind::Gitea => Box::new(gitea::Gitea::connect(client, pull, &token)?),
        })
    };
    let mut waits = 0;
    loop {
        match host() {
            Ok(host) if host.head() != head && waits + 1 < client.patience.tries => {
                client.patience.pause(waits)
            }
            Err(Error::Refused(status @ (401 | 403 | 404), why)) => {
                let cause = if status == 401 {
                    "the token is not accepted for"
                } else {
                    "the token cannot see"
                };
                return Err(Error::Refused(status, format!("{cause} {pull}: {why}")));
            }
            other => return other,
        }
        waits += 1;
    }
}

/// How GitHub and Gitea are asked for a user's or a team's review.
fn reviewers(owner: &str) -> serde_json::Value {
    match owner.split_once('/') {
        Some((_, team)) => serde_json::json!({ "team_reviewers": [team] }),
        None => serde_json::json!({ "reviewers": [owner] }),
    }
}

/// A status as GitHub and Gitea take it.
fn status_body(status: &Status) -> serde_json::Value {
    let state = if status.passes { "success" } else { "failure" };
    serde_json::json!({ "state": state, "context": STATUS_NAME, "description": status.description })
}

fn review_body(drafts: &[&Draft]) -> String {
    format!("New comments: {}. The summary has the whole review.", drafts.len())
}
