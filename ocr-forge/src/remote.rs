//! A repository on a host, apart from any pull request.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_core::Report;

use crate::http::{Client, encoded};
use crate::status::{Status, reviewed_commit};
use crate::{Credentials, Error, HostKind, Options, Patience, host, pull};

/// A repository on a host, and the means to fetch from it.
pub struct Remote {
    kind: HostKind,
    git_url: String,
    repository: String,
    credentials: Credentials,
    client: Client,
}

impl Remote {
    /// `repository`, which is `owner/name`, on the host at `server`. Sends nothing yet.
    pub fn new(
        kind: HostKind,
        server: &str,
        repository: &str,
        credentials: Credentials,
        patience: Patience,
    ) -> Result<Self, Error> {
        let (server, api) = pull::locate(kind, server, repository)?;
        credentials.check(kind)?;
        Ok(Remote {
            kind,
            git_url: format!("{}/{repository}.git", server.as_str().trim_end_matches('/')),
            repository: repository.to_owned(),
            credentials,
            client: Client::new(&api, patience),
        })
    }

    /// Where git fetches from. It holds no secret, and nothing that the host said.
    pub fn git_url(&self) -> String {
        self.git_url.clone()
    }

    /// The value of git's `Authorization` header, which is a secret. An App's lasts an hour.
    pub fn git_authorization(&self) -> Result<String, Error> {
        let user = if self.kind == HostKind::GitHub { "x-access-token" } else { "oauth2" };
        Ok(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{}", self.token()?))))
    }

    /// In strict mode, sets the status `ocr/push` of the reviewed commit. The status `ocr` is left
    /// alone, since a pull request with the same head is judged on all of its commits.
    pub fn set_push_status(&self, report: &Report, options: &Options) -> Result<(), Error> {
        let commit = reviewed_commit(report)?;
        let Some(status) = Status::of(report, options).filter(|_| !options.dry_run) else {
            return Ok(());
        };
        self.set_status(commit, &status)
    }

    /// Fails that status for a commit that could not be reviewed.
    pub fn set_push_failure(&self, commit: &str) -> Result<(), Error> {
        self.set_status(&encoded(commit), &Status::unreviewed())
    }

    fn set_status(&self, commit: &str, status: &Status) -> Result<(), Error> {
        let client = host::sign_in(&self.client, self.kind, &self.token()?);
        host::set_push_status(&client, self.kind, &self.repository, commit, status)
    }

    fn token(&self) -> Result<String, Error> {
        host::token(&self.client, &self.repository, &self.credentials)
    }
}
