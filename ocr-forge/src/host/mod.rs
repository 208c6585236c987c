//! What posting and reading feedback need of a code host.

mod app;
mod gitea;
mod github;
mod gitlab;
mod talk;

use std::sync::Arc;

use serde_json::{Value, json};
use ureq::http::Method;

use self::talk::Reaction;
pub(crate) use self::talk::{Person, Remark, Talk};
use crate::anchor::{Anchor, FileDiff};
use crate::http::{Client, Effect, encoded, text, unexpected};
use crate::marker::Marker;
use crate::status::Status;
use crate::{Credentials, Error, Forge, HostKind, PullState};

/// The name of the commit status.
const STATUS_NAME: &str = "ocr";
const PUSH_STATUS_NAME: &str = "ocr/push";

/// A comment of our own account that starts with a marker. No other is trusted.
#[derive(Debug)]
pub(crate) struct Note {
    pub(crate) id: String,
    pub(crate) body: String,
    pub(crate) marker: Marker,
}

impl Note {
    fn read(id: &Value, body: &Value) -> Option<Self> {
        let body = body.as_str()?;
        Some(Note { id: text(id), body: body.to_owned(), marker: Marker::read(body)? })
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

/// One pull request on one host.
pub(crate) trait Host {
    fn state(&self) -> &PullState;
    fn head(&self) -> &str {
        &self.state().head
    }
    fn files(&self) -> Result<Vec<FileDiff>, Error>;
    /// Whether `commit` is one of its own.
    fn has_commit(&self, commit: &str) -> Result<bool, Error>;
    fn threads(&self) -> Result<Vec<Thread>, Error>;
    /// Those that stand on no line, oldest first.
    fn notes(&self) -> Result<Vec<Note>, Error>;
    fn status(&self) -> Result<Option<Status>, Error>;
    fn talks(&self) -> Result<Vec<Talk>, Error>;
    fn may_write(&self, person: &Person) -> Result<bool, Error>;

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
pub(crate) fn connect(forge: &Forge, head: Option<&str>) -> Result<Box<dyn Host>, Error> {
    let Forge { pull, client, credentials } = forge;
    let client = &signed_in(client, pull.kind, &pull.repository, credentials)?;
    let host = || -> Result<Box<dyn Host>, Error> {
        Ok(match pull.kind {
            HostKind::GitHub => Box::new(github::GitHub::connect(client, pull, head)?),
            HostKind::GitLab => Box::new(gitlab::GitLab::connect(client, pull, head)?),
            HostKind::Gitea => Box::new(gitea::Gitea::connect(client, pull)?),
        })
    };
    let mut waits = 0;
    loop {
        match host() {
            Ok(host)
                if head.is_some_and(|it| it != host.head())
                    && waits + 1 < client.patience.tries =>
            {
                client.patience.pause(waits)
            }
            other => return other.map_err(|error| refusal(error, pull)),
        }
        waits += 1;
    }
}

pub(crate) fn signed_in(
    client: &Client,
    kind: HostKind,
    repository: &str,
    credentials: &Credentials,
) -> Result<Client, Error> {
    let mut signed_in = sign_in(client, kind, &token(client, repository, credentials)?);
    // An App's token lasts an hour, and waiting for rate limits can take longer.
    if matches!(credentials, Credentials::App { .. }) {
        let (client, repository, app) =
            (client.clone(), repository.to_owned(), credentials.clone());
        signed_in.renew = Some(Arc::new(move || token(&client, &repository, &app)));
    }
    Ok(signed_in)
}

/// On GitHub Enterprise Server it lies beside the REST API, and not below it.
pub(crate) fn graphql_url(client: &Client) -> String {
    client.url("/graphql").replace("/api/v3/graphql", "/api/graphql")
}

/// Says what a refusal of the first request for `wanted` means.
pub(crate) fn refusal(error: Error, wanted: impl std::fmt::Display) -> Error {
    match error {
        Error::Refused(401, why) => {
            Error::Refused(401, format!("the token is not accepted for {wanted}: {why}"))
        }
        Error::Refused(status @ (403 | 404), why) => {
            Error::Refused(status, format!("the token cannot see {wanted}: {why}"))
        }
        other => other,
    }
}

pub(crate) fn token(
    client: &Client,
    repository: &str,
    credentials: &Credentials,
) -> Result<String, Error> {
    match credentials {
        Credentials::Token(token) => Ok(token.trim().to_owned()),
        Credentials::App { id, key } => app::installation_token(client, repository, id, key),
    }
}

pub(crate) fn sign_in(client: &Client, kind: HostKind, token: &str) -> Client {
    match kind {
        HostKind::GitHub => client.signed_in("authorization", "Bearer ", token),
        HostKind::GitLab => client.signed_in("private-token", "", token),
        HostKind::Gitea => client.signed_in("authorization", "token ", token),
    }
}

pub(crate) fn set_push_status(
    client: &Client,
    kind: HostKind,
    repository: &str,
    commit: &str,
    status: &Status,
) -> Result<(), Error> {
    let (path, body) = match kind {
        HostKind::GitLab => (
            format!("/projects/{}", encoded(repository)),
            gitlab::status_body(PUSH_STATUS_NAME, status),
        ),
        _ => (format!("/repos/{repository}"), status_body(PUSH_STATUS_NAME, status)),
    };
    let url = client.url(&format!("{path}/statuses/{commit}"));
    client.call(Method::POST, &url, Some(&body), Effect::Sets).map(drop)
}

/// A pull request as GitHub and Gitea tell of it.
fn state(found: &Value, number: u64) -> Result<PullState, Error> {
    Ok(PullState {
        head: required(&found["head"]["sha"])?,
        head_ref: format!("refs/pull/{number}/head"),
        base_branch: required(&found["base"]["ref"])?,
        author: text(&found["user"]["login"]),
        is_open: required(&found["state"])? == "open",
        is_draft: found["draft"] == true,
        description: description(&found["title"], &found["body"]),
        status_name: status_name(&found["base"]["ref"], &found["base"]["repo"]["default_branch"]),
    })
}

/// A status belongs to a commit, so a second pull request of the same commit into another branch
/// must not write the same one.
fn status_name(base: &Value, default: &Value) -> String {
    if base == default {
        STATUS_NAME.to_owned()
    } else {
        format!("{STATUS_NAME}/into/{}", text(base))
    }
}

/// Our account, as GitLab and Gitea number it.
fn own_id(client: &Client) -> Result<Value, Error> {
    Some(client.get("/user")?["id"].take()).filter(Value::is_number).ok_or_else(unexpected)
}

fn required(value: &Value) -> Result<String, Error> {
    value.as_str().map(str::to_owned).ok_or_else(unexpected)
}

fn description(title: &Value, body: &Value) -> String {
    format!("{}\n\n{}", text(title), text(body)).trim_end().to_owned()
}

/// How GitHub and Gitea are asked whether a person may write.
fn is_collaborator(client: &Client, repository: &str, person: &Person) -> Result<bool, Error> {
    let path = format!("/repos/{repository}/collaborators/{}/permission", encoded(&person.name));
    let permission = required(&client.get(&path)?["permission"])?;
    Ok(matches!(permission.as_str(), "write" | "admin" | "owner"))
}

/// Reactions as GitHub and Gitea list them.
fn reactions(listed: &[Value]) -> Result<Vec<Reaction>, Error> {
    let read = |it: &Value| {
        let by = Person::named(&it["user"]["login"]).filter(|_| it["user"]["type"] != "Bot")?;
        Some(Reaction::read(by, &it["created_at"], &it["content"]))
    };
    listed.iter().filter_map(read).collect()
}

/// How GitHub and Gitea are asked for a user's or a team's review.
fn reviewers(owner: &str) -> Value {
    match owner.split_once('/') {
        Some((_, team)) => json!({ "team_reviewers": [team] }),
        None => json!({ "reviewers": [owner] }),
    }
}

/// A status as GitHub and Gitea take it.
fn status_body(name: &str, status: &Status) -> Value {
    let state = if status.passes { "success" } else { "failure" };
    json!({ "state": state, "context": name, "description": status.description })
}

fn review_body(drafts: &[&Draft]) -> String {
    format!("New comments: {}. The summary has the whole review.", drafts.len())
}
