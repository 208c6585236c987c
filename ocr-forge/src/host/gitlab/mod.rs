//! GitLab.

mod talks;

use serde_json::{Value, json};
use ureq::http::Method;

use super::{Draft, Host, Note, Person, Resolver, Status, Talk, Thread};
use crate::anchor::FileDiff;
use crate::http::{Client, encoded, items, text, unexpected};
use crate::{Error, PullRequest, PullState};

/// The lowest access level that may push.
const DEVELOPER: u64 = 30;
/// Before version 18, GitLab answers 500 to a request for more.
const DIFFS_PER_PAGE: usize = 30;

pub(super) struct GitLab {
    client: Client,
    /// By the project's number, since a moved one's old path takes no writes.
    project: String,
    path: String,
    /// Those of a fork's commits are kept in the fork.
    source: String,
    us: Value,
    state: PullState,
    /// The newest version of the diff, if a commit was reviewed.
    version: Value,
    /// The one whose result decides whether it can be merged.
    pipeline: Value,
}

impl GitLab {
    pub(super) fn connect(
        client: &Client,
        pull: &PullRequest,
        reviewed: Option<&str>,
    ) -> Result<Self, Error> {
        let client = client.clone();
        let (project, number) = (encoded(&pull.repository), pull.number);
        let found = client.get(&format!("/projects/{project}/merge_requests/{number}"))?;
        let project = found["project_id"].as_u64().ok_or_else(unexpected)?;
        let path = format!("/projects/{project}/merge_requests/{number}");
        let version = reviewed.map(|_| newest_version(&client, &path)).transpose()?;
        let head = version.as_ref().map_or(&found["sha"], |it| &it["head_commit_sha"]);
        // Only posting needs it.
        let about = reviewed.map(|_| client.get(&format!("/projects/{project}"))).transpose()?;
        let default_branch = about.unwrap_or_default()["default_branch"].take();
        let state = PullState {
            head: super::required(head)?,
            head_ref: format!("refs/merge-requests/{number}/head"),
            base_branch: super::required(&found["target_branch"])?,
            author: text(&found["author"]["username"]),
            is_open: super::required(&found["state"])? == "opened",
            is_draft: found["draft"] == true,
            description: super::description(&found["title"], &found["description"]),
            status_name: super::status_name(&found["target_branch"], &default_branch),
        };
        Ok(GitLab {
            project: format!("/projects/{project}"),
            source: format!("/projects/{}", found["source_project_id"].as_u64().unwrap_or(project)),
            us: super::own_id(&client)?,
            state,
            version: version.unwrap_or_default(),
            pipeline: found["head_pipeline"].clone(),
            client,
            path,
        })
    }

    fn write(&self, method: Method, rest: &str, body: &Value) -> Result<(), Error> {
        self.client.write(method, &format!("{}{rest}", self.path), body).map(drop)
    }

    /// The project, the commit and the pipeline that take the status. A pipeline for merged
    /// results runs on a merge, and a status on the head would start another beside it.
    fn status_place(&self) -> Result<(String, String, Option<u64>), Error> {
        let (commit, project) = (text(&self.pipeline["sha"]), text(&self.pipeline["project_id"]));
        let project =
            if project.is_empty() { self.project.clone() } else { format!("/projects/{project}") };
        let is_merge = text(&self.pipeline["ref"]).ends_with("/merge") && commit != self.head();
        let is_current = match is_merge {
            true => {
                let merge = self
                    .client
                    .get(&format!("{project}/repository/commits/{}", encoded(&commit)))?;
                items(&merge["parent_ids"]).iter().any(|it| it == self.head())
            }
            false => commit == self.head(),
        };
        Ok(match is_current {
            true => (project, encoded(&commit), self.pipeline["id"].as_u64()),
            false => (self.source.clone(), self.head().to_owned(), None),
        })
    }

    /// Each with its first note, if that is ours.
    fn discussions(&self) -> Result<Vec<(Value, Note)>, Error> {
        let all = self.client.list(&format!("{}/discussions", self.path))?;
        let ours = all.into_iter().filter(|it| it["notes"][0]["author"]["id"] == self.us);
        Ok(ours
            .filter_map(|it| {
                Note::read(&it["notes"][0]["id"], &it["notes"][0]["body"]).map(|note| (it, note))
            })
            .collect())
    }
}

/// GitLab makes the diff a moment after a push.
fn newest_version(client: &Client, path: &str) -> Result<Value, Error> {
    for waits in 0..client.patience.tries.max(1) {
        if waits > 0 {
            client.patience.pause(waits - 1);
        }
        let (request, versions) = (client.get(path)?, client.get(&format!("{path}/versions"))?);
        if request["sha"].is_string() && versions[0]["head_commit_sha"] == request["sha"] {
            return Ok(versions[0].clone());
        }
    }
    Err(Error::Unanswered("GitLab has no diff of the last push yet; post again later".to_owned()))
}

pub(super) fn status_body(name: &str, status: &Status) -> Value {
    let state = if status.passes { "success" } else { "failed" };
    json!({ "state": state, "name": name, "description": status.description })
}

impl Host for GitLab {
    fn state(&self) -> &PullState {
        &self.state
    }

    fn talks(&self) -> Result<Vec<Talk>, Error> {
        talks::read(self)
    }

    fn may_write(&self, person: &Person) -> Result<bool, Error> {
        let id = person.id.ok_or_else(unexpected)?;
        let member = self.client.get(&format!("{}/members/all/{id}", self.project))?;
        let level = member["access_level"].as_u64().ok_or_else(unexpected)?;
        Ok(level >= DEVELOPER && member["state"] == "active")
    }

    fn files(&self) -> Result<Vec<FileDiff>, Error> {
        let read = |it: &Value| {
            let [old, new, hunks] = ["old_path", "new_path", "diff"].map(|name| text(&it[name]));
            let mut file = FileDiff::from_hunks(old, new, &hunks);
            file.is_too_large = it["too_large"] == true;
            file
        };
        Ok(self
            .client
            .list_by_number(&format!("{}/diffs", self.path), DIFFS_PER_PAGE)?
            .iter()
            .map(read)
            .collect())
    }

    fn has_commit(&self, commit: &str) -> Result<bool, Error> {
        Ok(self.client.list(&format!("{}/commits", self.path))?.iter().any(|it| it["id"] == commit))
    }

    fn threads(&self) -> Result<Vec<Thread>, Error> {
        let placed = self
            .discussions()?
            .into_iter()
            .filter(|(it, _)| it["notes"][0]["position"].is_object());
        let read = |(discussion, note): (Value, Note)| {
            let (first, position) = (&discussion["notes"][0], &discussion["notes"][0]["position"]);
            // An outdated thread keeps the numbers of an earlier commit.
            let line =
                position["new_line"].as_u64().filter(|_| position["head_sha"] == self.head());
            Thread {
                id: text(&discussion["id"]),
                path: text(&position["new_path"]),
                lines: line.map(|it| (it as u32, it as u32)),
                resolver: Resolver::of(
                    first["resolved"] == true,
                    first["resolved_by"]["id"] == self.us,
                ),
                note,
            }
        };
        Ok(placed.map(read).collect())
    }

    fn notes(&self) -> Result<Vec<Note>, Error> {
        let loose = self
            .discussions()?
            .into_iter()
            .filter(|(it, _)| !it["notes"][0]["position"].is_object());
        Ok(loose.map(|(_, note)| note).collect())
    }

    fn status(&self) -> Result<Option<Status>, Error> {
        let (project, commit, pipeline) = self.status_place()?;
        let only = pipeline.map(|it| format!("?pipeline_id={it}")).unwrap_or_default();
        let all =
            self.client.list(&format!("{project}/repository/commits/{commit}/statuses{only}"))?;
        let ours = all
            .iter()
            .filter(|it| it["name"] == *self.state.status_name)
            .max_by_key(|it| it["id"].as_u64());
        Ok(ours.map(|it| Status {
            passes: it["status"] == "success",
            description: text(&it["description"]),
        }))
    }

    /// Publishing drafts would publish all that the account has, a person's too.
    fn review(&self, _: &[&Draft]) -> Result<bool, Error> {
        Ok(false)
    }

    fn comment(&self, Draft { anchor, body }: &Draft) -> Result<(), Error> {
        let mut position = json!({
            "position_type": "text",
            "base_sha": self.version["base_commit_sha"],
            "start_sha": self.version["start_commit_sha"],
            "head_sha": self.head(),
            "old_path": anchor.old_path,
            "new_path": anchor.path,
        });
        for (name, line) in [("old_line", anchor.old_line), ("new_line", anchor.new_line)] {
            line.into_iter().for_each(|it| position[name] = it.into());
        }
        self.write(Method::POST, "/discussions", &json!({ "body": body, "position": position }))
    }

    fn edit(&self, thread: &Thread, body: &str) -> Result<(), Error> {
        let path = format!("/discussions/{}/notes/{}", thread.id, thread.note.id);
        self.write(Method::PUT, &path, &json!({ "body": body }))
    }

    fn resolve(&self, thread: &Thread, is_resolved: bool) -> Result<(), Error> {
        self.write(
            Method::PUT,
            &format!("/discussions/{}", thread.id),
            &json!({ "resolved": is_resolved }),
        )
    }

    fn put_note(&self, note: Option<&Note>, body: &str) -> Result<(), Error> {
        match note {
            Some(it) => {
                self.write(Method::PUT, &format!("/notes/{}", it.id), &json!({ "body": body }))
            }
            None => self.write(Method::POST, "/notes", &json!({ "body": body })),
        }
    }

    /// The list is replaced whole, so those who are on it are sent again.
    fn request_review(&self, owner: &str) -> Result<(), Error> {
        let users = self.client.get(&format!("/users?username={}", encoded(owner)))?;
        let user =
            users.get(0).ok_or_else(|| Error::Refused(404, "there is no such user".to_owned()))?;
        let request = self.client.get(&self.path)?;
        let others = items(&request["reviewers"]).iter().filter(|it| it["id"] != user["id"]);
        let ids: Vec<_> = others.chain([user]).map(|it| &it["id"]).collect();
        self.write(Method::PUT, "", &json!({ "reviewer_ids": ids }))
    }

    fn set_status(&self, status: &Status) -> Result<(), Error> {
        let (project, commit, pipeline) = self.status_place()?;
        let mut body = status_body(&self.state.status_name, status);
        pipeline.into_iter().for_each(|it| body["pipeline_id"] = it.into());
        self.client.write(Method::POST, &format!("{project}/statuses/{commit}"), &body).map(drop)
    }
}
