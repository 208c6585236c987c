//! Gitea and Forgejo.

mod talks;

use diffy::patch_set::{FileOperation, ParseOptions, PatchSet};
use serde_json::{Value, json};
use ureq::http::Method;

use super::{Draft, Host, Note, Person, Resolver, Status, Talk, Thread};
use crate::anchor::FileDiff;
use crate::http::{Client, numbered_pages, text, unexpected};
use crate::{Error, PullRequest, PullState};

pub(super) struct Gitea {
    client: Client,
    repository: String,
    number: u64,
    us: Value,
    state: PullState,
}

impl Gitea {
    pub(super) fn connect(client: &Client, pull: &PullRequest) -> Result<Self, Error> {
        let mut client = client.clone();
        client.patience.write_gap = std::time::Duration::ZERO;
        let found = client.get(&format!("/repos/{}/pulls/{}", pull.repository, pull.number))?;
        Ok(Gitea {
            repository: pull.repository.clone(),
            number: pull.number,
            us: super::own_id(&client)?,
            state: super::state(&found, pull.number)?,
            client,
        })
    }

    fn path(&self, rest: &str) -> String {
        format!("/repos/{}/{}", self.repository, rest.replace("{n}", &self.number.to_string()))
    }

    fn write(&self, method: Method, rest: &str, body: &Value) -> Result<(), Error> {
        self.client.write(method, &self.path(rest), body).map(drop)
    }

    /// Some lists are `null` when they are empty.
    fn list(&self, rest: &str) -> Result<Vec<Value>, Error> {
        let reply = self.client.read(&self.path(rest))?;
        match reply.json {
            Value::Array(items) => Ok(items),
            _ if reply.text.trim() == "null" => Ok(Vec::new()),
            _ => Err(unexpected()),
        }
    }

    /// It sends no `Link`, and a page is short where it hides another user's pending review.
    fn pages(&self, rest: &str) -> Result<Vec<Value>, Error> {
        numbered_pages(|page| self.list(&format!("{rest}?limit=50&page={page}")))
    }

    fn own_note(&self, comment: &Value) -> Option<Note> {
        Note::read(&comment["id"], &comment["body"]).filter(|_| comment["user"]["id"] == self.us)
    }

    fn own_reviews(&self) -> Result<Vec<Value>, Error> {
        Ok(self
            .pages("pulls/{n}/reviews")?
            .into_iter()
            .filter(|it| it["user"]["id"] == self.us)
            .collect())
    }

    fn comments_of(&self, review: &Value) -> Result<Vec<Value>, Error> {
        self.list(&format!("pulls/{{n}}/reviews/{}/comments", review["id"]))
    }
}

impl Host for Gitea {
    fn state(&self) -> &PullState {
        &self.state
    }

    fn talks(&self) -> Result<Vec<Talk>, Error> {
        talks::read(self)
    }

    fn may_write(&self, person: &Person) -> Result<bool, Error> {
        super::is_collaborator(&self.client, &self.repository, person)
    }

    fn files(&self) -> Result<Vec<FileDiff>, Error> {
        let diff = self.client.read(&self.path("pulls/{n}.diff"))?.text;
        let files =
            PatchSet::parse(diff.as_str(), ParseOptions::gitdiff()).flatten().filter_map(|file| {
                let (old, new) = match file.operation() {
                    FileOperation::Rename { from, to } => (from.to_string(), to.to_string()),
                    other => match other.strip_prefix(1) {
                        FileOperation::Create(it) | FileOperation::Delete(it) => {
                            (it.to_string(), it.to_string())
                        }
                        FileOperation::Modify { original, modified } => {
                            (original.to_string(), modified.to_string())
                        }
                        _ => return None,
                    },
                };
                Some(FileDiff::new(old, new, file.patch().as_text()))
            });
        Ok(files.collect())
    }

    fn has_commit(&self, commit: &str) -> Result<bool, Error> {
        Ok(self.pages("pulls/{n}/commits")?.iter().any(|it| it["sha"] == commit))
    }

    fn threads(&self) -> Result<Vec<Thread>, Error> {
        let mut threads = Vec::new();
        for review in self.own_reviews()?.iter().filter(|it| it["state"] != "PENDING") {
            threads.extend(self.comments_of(review)?.iter().filter_map(|it| {
                Some(Thread {
                    id: text(&it["id"]),
                    note: self.own_note(it)?,
                    path: text(&it["path"]),
                    lines: None,
                    resolver: Resolver::of(
                        it["resolver"].is_object(),
                        it["resolver"]["id"] == self.us,
                    ),
                })
            }));
        }
        Ok(threads)
    }

    /// This list has no pages.
    fn notes(&self) -> Result<Vec<Note>, Error> {
        Ok(self.list("issues/{n}/comments")?.iter().filter_map(|it| self.own_note(it)).collect())
    }

    fn status(&self) -> Result<Option<Status>, Error> {
        let all = self.pages(&format!("commits/{}/statuses", self.state.head))?;
        let ours = all
            .iter()
            .filter(|it| it["context"] == *self.state.status_name)
            .max_by_key(|it| it["id"].as_u64());
        Ok(ours.map(|it| Status {
            passes: it["status"] == "success",
            description: text(&it["description"]),
        }))
    }

    fn review(&self, drafts: &[&Draft]) -> Result<bool, Error> {
        // A review that broke off stays pending, and this one would publish its comments too.
        for pending in self.own_reviews()?.iter().filter(|it| it["state"] == "PENDING") {
            if !self.comments_of(pending)?.iter().all(|it| self.own_note(it).is_some()) {
                return Err(Error::Refused(
                    422,
                    "the account has a pending review of its own".to_owned(),
                ));
            }
            self.write(
                Method::DELETE,
                &format!("pulls/{{n}}/reviews/{}", pending["id"]),
                &json!({}),
            )?;
        }
        let placed = |Draft { anchor, body }: &&Draft| match anchor.new_line {
            Some(line) => json!({ "path": anchor.path, "body": body, "new_position": line }),
            None => json!({ "path": anchor.path, "body": body, "old_position": anchor.old_line }),
        };
        let (comments, body) =
            (Value::from_iter(drafts.iter().map(placed)), super::review_body(drafts));
        let review = json!({ "commit_id": self.state.head, "event": "COMMENT", "body": body, "comments": comments });
        self.write(Method::POST, "pulls/{n}/reviews", &review).map(|()| true)
    }

    fn comment(&self, draft: &Draft) -> Result<(), Error> {
        self.review(&[draft]).map(drop)
    }

    fn edit(&self, thread: &Thread, body: &str) -> Result<(), Error> {
        self.put_note(Some(&thread.note), body)
    }

    /// Up to 1.25 there is no such call, and the comment alone says it.
    fn resolve(&self, thread: &Thread, is_resolved: bool) -> Result<(), Error> {
        let verb = if is_resolved { "resolve" } else { "unresolve" };
        match self.write(Method::POST, &format!("pulls/comments/{}/{verb}", thread.id), &json!({}))
        {
            Err(Error::ReadOnly(_) | Error::Refused(405, _)) => Ok(()),
            other => other,
        }
    }

    fn put_note(&self, note: Option<&Note>, body: &str) -> Result<(), Error> {
        let (method, path) = match note {
            Some(it) => (Method::PATCH, format!("issues/comments/{}", it.id)),
            None => (Method::POST, "issues/{n}/comments".to_owned()),
        };
        self.write(method, &path, &json!({ "body": body }))
    }

    fn request_review(&self, owner: &str) -> Result<(), Error> {
        self.write(Method::POST, "pulls/{n}/requested_reviewers", &super::reviewers(owner))
    }

    fn set_status(&self, status: &Status) -> Result<(), Error> {
        self.write(
            Method::POST,
            &format!("statuses/{}", self.state.head),
            &super::status_body(&self.state.status_name, status),
        )
    }
}
