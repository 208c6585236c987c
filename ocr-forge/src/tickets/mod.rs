//! Keeps one ticket for each group of debt. The tickets themselves hold all the state.

mod code_host;
mod jira;
mod marker;
mod plan;
mod text;
mod tracker;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_core::Ledger;

use self::code_host::CodeHost;
use self::jira::Jira;
use self::plan::Bounds;
pub use self::plan::TicketStep;
use self::text::Markup;
use self::tracker::Tracker;
use crate::http::Client;
use crate::pull::{locate, web_url};
use crate::{Credentials, Error, HostKind, Patience, host};

/// How tickets are kept.
#[derive(Debug, Clone)]
pub struct TicketOptions {
    /// Read the tracker, and only say what would be written.
    pub dry_run: bool,
    /// The most tickets of one repository that may be open.
    pub most_open: usize,
    /// Write security findings into a public project too.
    pub discloses: bool,
}

/// What became of one ticket, or in a dry run what would.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TicketOutcome {
    /// What was done.
    pub step: TicketStep,
    /// Its number or key, if it has one.
    pub name: Option<String>,
    /// Its title.
    pub title: String,
    /// The text that it is given, if any.
    pub body: String,
    /// Why the tracker did not do it.
    pub failure: Option<String>,
}

/// A project on an issue tracker.
pub struct Tickets {
    tracker: Box<dyn Tracker>,
    markup: Markup,
}

impl Tickets {
    /// The top page of a code host and a repository's name, from that repository's page.
    /// A GitLab below a path needs its `server`.
    pub fn locate(
        kind: HostKind,
        page: &str,
        server: Option<&str>,
    ) -> Result<(String, String), Error> {
        let url = web_url(page)?;
        let path = url.path().split("/-/").next().unwrap_or_default().trim_matches('/');
        let parts =
            Vec::from_iter(path.trim_end_matches("/issues").trim_end_matches(".git").split('/'));
        let above = match server.map(web_url).transpose()? {
            Some(server) => {
                server.path().split('/').filter(|part| !part.is_empty()).count().min(parts.len())
            }
            None if kind == HostKind::GitLab => 0,
            None => parts.len().saturating_sub(2),
        };
        let server = format!("{}/{}", url.origin().ascii_serialization(), parts[..above].join("/"));
        let (server, repository) =
            (server.trim_end_matches('/').to_owned(), parts[above..].join("/"));
        locate(kind, &server, &repository).map(|_| (server, repository))
    }

    /// The issues of `repository`, which is `owner/name`, on the host at `server`.
    pub fn on_host(
        kind: HostKind,
        (server, repository): (&str, &str),
        credentials: Credentials,
        patience: Patience,
    ) -> Result<Self, Error> {
        credentials.check(kind)?;
        let client = Client::new(&locate(kind, server, repository)?.1, patience);
        let tracker = CodeHost::connect(
            host::signed_in(&client, kind, repository, &credentials)?,
            kind,
            repository,
        );
        Ok(Tickets {
            tracker: Box::new(tracker.map_err(|error| host::refusal(error, repository))?),
            markup: Markup::Markdown,
        })
    }

    /// The Jira project whose page is `page`. In the cloud, a token goes with its `user`'s e-mail address.
    pub fn on_jira(
        page: &str,
        issue_type: &str,
        (user, token): (Option<&str>, &str),
        patience: Patience,
    ) -> Result<Self, Error> {
        Credentials::Token(token.to_owned()).check(HostKind::GitLab)?;
        let (api, project) = jira::locate(page)?;
        let client = Client::new(&api, patience);
        let mut client = match user {
            Some(user) => client.signed_in(
                "authorization",
                "Basic ",
                &BASE64_STANDARD.encode(format!("{}:{}", user.trim(), token.trim())),
            ),
            None => client.signed_in("authorization", "Bearer ", token),
        };
        client.secrets.push(token.trim().to_owned());
        let tracker = Jira::connect(client, &project, issue_type)
            .map_err(|error| host::refusal(error, &project))?;
        Ok(Tickets { tracker: Box::new(tracker), markup: Markup::Jira })
    }

    /// Brings the tickets in line with `ledger`. After a failure that would meet the other writes
    /// too, those are left to the next run.
    pub fn keep(
        &self,
        ledger: &Ledger,
        options: &TicketOptions,
    ) -> Result<Vec<TicketOutcome>, Error> {
        let bounds = Bounds {
            most_open: options.most_open,
            hides_security: self.tracker.is_public() && !options.discloses,
        };
        let (tickets, mut outcomes) = (self.tracker.tickets()?, Vec::new());
        for (step, ticket, page) in plan::plan(ledger, &tickets, self.markup, bounds) {
            let body = match (step, ticket, &page) {
                (TicketStep::Close, Some(ticket), _) => self.markup.closed(ledger, &ticket.marker),
                (TicketStep::Create | TicketStep::Update | TicketStep::Reopen, _, Some(page)) => {
                    page.body.clone()
                }
                _ => String::new(),
            };
            let mut name = ticket.map(|ticket| ticket.name.clone());
            let written = match (ticket, &page) {
                _ if options.dry_run || body.is_empty() => Ok(()),
                (Some(ticket), Some(page)) => self.tracker.update(ticket, page),
                (Some(ticket), None) => self.tracker.close(ticket, &body),
                (None, page) => page
                    .iter()
                    .try_for_each(|page| self.tracker.create(page).map(|made| name = Some(made))),
            };
            let is_fatal = !matches!(written, Ok(()) | Err(Error::Refused(400 | 409 | 422, _)));
            let failure = written.err().map(|error| match error {
                Error::ReadOnly(why) => format!("the token cannot write issues: {why}"),
                other => other.to_string(),
            });
            let title = ticket
                .map(|ticket| ticket.title.clone())
                .or(page.map(|page| page.title))
                .unwrap_or_default();
            outcomes.push(TicketOutcome { step, name, title, body, failure });
            if is_fatal {
                break;
            }
        }
        Ok(outcomes)
    }
}
