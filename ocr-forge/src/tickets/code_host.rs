//! The issues of GitHub, GitLab and Gitea, which differ in little but their words.

use serde_json::{Value, json};
use ureq::http::Method;

use super::text::Page;
use super::tracker::{Ticket, Tracker};
use crate::host::graphql_url;
use crate::http::{Client, Effect, encoded, numbered_pages, text, unexpected};
use crate::{Error, HostKind};

pub(super) struct CodeHost {
    client: Client,
    kind: HostKind,
    /// The path of the project's issues.
    issues: String,
    /// Our account's login, or on GitLab its id.
    us: String,
    is_public: bool,
}

impl CodeHost {
    pub(super) fn connect(
        mut client: Client,
        kind: HostKind,
        repository: &str,
    ) -> Result<Self, Error> {
        let project = match kind {
            HostKind::GitLab => format!("/projects/{}", encoded(repository)),
            _ => format!("/repos/{repository}"),
        };
        let found = client.get(&project)?;
        let (us, is_private, has_issues) = match kind {
            HostKind::GitHub => {
                (own_login(&client)?, found["private"] == true, &found["has_issues"])
            }
            HostKind::GitLab => (
                text(&client.get("/user")?["id"]),
                found["visibility"] == "private",
                &found["issues_enabled"],
            ),
            HostKind::Gitea => {
                client.patience.write_gap = std::time::Duration::ZERO;
                (
                    text(&client.get("/user")?["login"]),
                    found["private"] == true,
                    &found["has_issues"],
                )
            }
        };
        match () {
            () if us.is_empty() => Err(unexpected()),
            () if *has_issues == false => {
                Err(Error::Setup(format!("{repository} has its issues switched off")))
            }
            () => Ok(CodeHost {
                client,
                kind,
                issues: format!("{project}/issues"),
                us,
                is_public: !is_private,
            }),
        }
    }

    fn own_issues(&self) -> Result<Vec<Value>, Error> {
        let (issues, us) = (&self.issues, encoded(&self.us));
        match self.kind {
            HostKind::GitHub => self.client.list(&format!("{issues}?state=all&creator={us}")),
            HostKind::GitLab => self.client.list(&format!("{issues}?scope=all&author_id={us}")),
            // It takes `limit` for `per_page`, and may give less than that.
            HostKind::Gitea => numbered_pages(|page| {
                let query = format!("state=all&type=issues&created_by={us}&limit=50&page={page}");
                match self.client.get(&format!("{issues}?{query}"))? {
                    Value::Array(found) => Ok(found),
                    _ => Err(unexpected()),
                }
            }),
        }
    }

    /// What the host calls an issue's number and its text.
    fn fields(&self) -> (&'static str, &'static str) {
        if self.kind == HostKind::GitLab { ("iid", "description") } else { ("number", "body") }
    }

    /// The text and the state change in one request, so no run can end between them.
    fn edit(&self, ticket: &Ticket, mut fields: Value, stays_open: bool) -> Result<(), Error> {
        match self.kind {
            _ if ticket.is_open == stays_open => {}
            HostKind::GitLab => {
                fields["state_event"] = if stays_open { "reopen" } else { "close" }.into()
            }
            _ => fields["state"] = if stays_open { "open" } else { "closed" }.into(),
        }
        let method = if self.kind == HostKind::GitLab { Method::PUT } else { Method::PATCH };
        self.client
            .write(
                method,
                &format!("{}/{}", self.issues, ticket.name.trim_start_matches('#')),
                &fields,
            )
            .map(drop)
    }
}

/// REST tells it to neither an App nor a workflow.
fn own_login(client: &Client) -> Result<String, Error> {
    let url = graphql_url(client);
    let query = json!({ "query": "query { viewer { login } }", "variables": {} });
    Ok(text(
        &client.call(Method::POST, &url, Some(&query), Effect::None)?.json["data"]["viewer"]["login"],
    ))
}

impl Tracker for CodeHost {
    fn is_public(&self) -> bool {
        self.is_public
    }

    fn tickets(&self) -> Result<Vec<Ticket>, Error> {
        let ((number, body), mut issues) = (self.fields(), self.own_issues()?);
        let author = |issue: &Value| {
            text(if self.kind == HostKind::GitLab {
                &issue["author"]["id"]
            } else {
                &issue["user"]["login"]
            })
        };
        // GitHub lists pull requests too.
        issues.retain(|issue| author(issue) == self.us && issue["pull_request"].is_null());
        issues.sort_by_key(|issue| issue[number].as_u64());
        issues.dedup_by_key(|issue| issue[number].as_u64());
        let read = |issue: &Value| {
            Ticket::read(
                format!("#{}", issue[number].as_u64()?),
                issue["state"] != "closed",
                &issue["title"],
                &issue[body],
            )
        };
        Ok(issues.iter().filter_map(read).collect())
    }

    fn create(&self, page: &Page) -> Result<String, Error> {
        let (number, body) = self.fields();
        let made = self.client.write(
            Method::POST,
            &self.issues,
            &json!({ "title": page.title, body: page.body }),
        )?;
        Ok(format!("#{}", made[number].as_u64().ok_or_else(unexpected)?))
    }

    fn update(&self, ticket: &Ticket, page: &Page) -> Result<(), Error> {
        self.edit(ticket, json!({ self.fields().1: page.body }), true)
    }

    fn close(&self, ticket: &Ticket, body: &str) -> Result<(), Error> {
        self.edit(ticket, json!({ self.fields().1: body }), false)
    }
}
