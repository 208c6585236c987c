//! Jira Cloud and Data Center, by version 2 of their API, whose texts are in wiki markup.

use serde_json::{Value, json};
use ureq::http::Method;
use url::Url;

use super::text::Page;
use super::tracker::{Ticket, Tracker};
use crate::Error;
use crate::http::{Client, MAX_PAGES, encoded, endless, items, text, unexpected};
use crate::pull::web_url;

const LABEL: &str = "ocr-debt";
const SHAPES: &str = "a Jira project's URL ends in /browse/KEY or /projects/KEY";

pub(super) struct Jira {
    client: Client,
    project: String,
    issue_type: String,
    is_cloud: bool,
}

/// The API's address and the project's key, from any of its pages.
pub(super) fn locate(page: &str) -> Result<(Url, String), Error> {
    let url = web_url(page)?;
    let parts = Vec::from_iter(url.path().split('/').filter(|part| !part.is_empty()));
    let at = parts.iter().position(|part| ["browse", "projects"].contains(part));
    let key = at.and_then(|at| parts.get(at + 1)?.split('-').next());
    let key = key.filter(|key| {
        !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    });
    let (at, key) = at.zip(key).ok_or_else(|| Error::Setup(SHAPES.to_owned()))?;
    // In the cloud, `/jira/software/…` belongs to the page. Elsewhere Jira may be served below `/jira`.
    let prefix = if matches!(parts[..at], ["jira", _, ..]) { &[] } else { &parts[..at] };
    let prefix = String::from_iter(prefix.iter().map(|part| format!("/{part}")));
    Ok((
        web_url(&format!("{}{prefix}/rest/api/2", url.origin().ascii_serialization()))?,
        key.to_uppercase(),
    ))
}

impl Jira {
    pub(super) fn connect(client: Client, project: &str, issue_type: &str) -> Result<Self, Error> {
        // With a wrong token, a search may succeed as nobody's and find nothing.
        client.get("/myself")?;
        client.get(&format!("/project/{project}"))?;
        let is_cloud = client.get("/serverInfo")?["deploymentType"] == "Cloud";
        Ok(Jira {
            client,
            project: project.to_owned(),
            issue_type: issue_type.to_owned(),
            is_cloud,
        })
    }

    fn describe(&self, ticket: &Ticket, body: &str) -> Result<(), Error> {
        self.client
            .write(
                Method::PUT,
                &format!("/issue/{}", encoded(&ticket.name)),
                &json!({ "fields": { "description": body } }),
            )
            .map(drop)
    }

    /// Each project has a workflow of its own, but its states all belong to three categories.
    fn transition(&self, ticket: &Ticket, categories: &[&str]) -> Result<(), Error> {
        let path = format!("/issue/{}/transitions", encoded(&ticket.name));
        let offered = self.client.get(&path)?;
        let leading_to = |category: &&str| {
            let fitting = items(&offered["transitions"])
                .iter()
                .filter(|transition| transition["to"]["statusCategory"]["key"] == *category);
            // `Won't do` is in the same category as `Done`.
            fitting.min_by_key(|transition| {
                transition["to"]["name"] != transition["to"]["statusCategory"]["name"]
            })
        };
        let missing = || {
            Error::Refused(
                400,
                format!(
                    "its workflow has no transition to a status in the category `{}`",
                    categories[0]
                ),
            )
        };
        let step = json!({ "transition": { "id": categories.iter().find_map(leading_to).ok_or_else(missing)?["id"] } });
        self.client.write(Method::POST, &path, &step).map(drop)
    }
}

impl Tracker for Jira {
    fn is_public(&self) -> bool {
        false
    }

    fn tickets(&self) -> Result<Vec<Ticket>, Error> {
        let query = format!(
            "project = \"{}\" AND labels = \"{LABEL}\" AND creator = currentUser() ORDER BY created ASC",
            self.project
        );
        let search = if self.is_cloud { "/search/jql" } else { "/search" };
        let (mut issues, mut next) = (Vec::<Value>::new(), String::new());
        for _ in 0..MAX_PAGES {
            let page = self.client.get(&format!(
                "{search}?jql={}&fields=summary,description,status&maxResults=50{next}",
                encoded(&query)
            ))?;
            let found = page["issues"].as_array().ok_or_else(unexpected)?;
            issues.extend_from_slice(found);
            next = match (page["nextPageToken"].as_str(), page["total"].as_u64()) {
                (Some(token), _) => format!("&nextPageToken={}", encoded(token)),
                (_, Some(total)) if !found.is_empty() && (issues.len() as u64) < total => {
                    format!("&startAt={}", issues.len())
                }
                _ => {
                    let read = |issue: &Value| {
                        let fields = &issue["fields"];
                        Ticket::read(
                            text(&issue["key"]),
                            fields["status"]["statusCategory"]["key"] != "done",
                            &fields["summary"],
                            &fields["description"],
                        )
                    };
                    return Ok(issues.iter().filter_map(read).collect());
                }
            };
        }
        Err(endless())
    }

    fn create(&self, page: &Page) -> Result<String, Error> {
        let fields = json!({
            "project": { "key": self.project }, "issuetype": { "name": self.issue_type },
            "summary": page.title, "description": page.body, "labels": [LABEL],
        });
        Ok(text(&self.client.write(Method::POST, "/issue", &json!({ "fields": fields }))?["key"]))
    }

    /// In this order, and the reverse in closing, the next run finishes what this one could not.
    fn update(&self, ticket: &Ticket, page: &Page) -> Result<(), Error> {
        if !ticket.is_open {
            self.transition(ticket, &["new", "indeterminate"])?;
        }
        self.describe(ticket, &page.body)
    }

    fn close(&self, ticket: &Ticket, body: &str) -> Result<(), Error> {
        if ticket.marker.content.is_some() {
            self.describe(ticket, body)?;
        }
        self.transition(ticket, &["done"])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_page_of_a_project_tells_its_key_and_the_api() {
        for (page, api) in [
            ("https://jira.test/browse/SHOP", "https://jira.test/rest/api/2"),
            ("https://jira.test/jira/browse/shop-12?x=1", "https://jira.test/jira/rest/api/2"),
            (
                "https://jira.test/jira/software/c/projects/SHOP/boards/1",
                "https://jira.test/rest/api/2",
            ),
            ("http://jira.test:81/projects/SHOP/issues", "http://jira.test:81/rest/api/2"),
        ] {
            let (found, key) = super::locate(page).unwrap();
            assert_eq!((found.as_str(), &*key), (api, "SHOP"));
        }
        assert!(
            ["https://jira.test/", "https://jira.test/browse/A%22%20OR"]
                .iter()
                .all(|page| super::locate(page).is_err())
        );
    }
}
