//! GitHub. Threads are read through GraphQL, since REST does not know whether one is resolved.

mod talks;

use serde_json::{Value, json};
use ureq::http::Method;

use super::{Draft, Host, Note, Person, Resolver, Status, Talk, Thread};
use crate::anchor::FileDiff;
use crate::http::{Client, Effect, MAX_PAGES, endless, items, text, unexpected};
use crate::{Error, PullRequest, PullState};

const COMMENT: &str = "fullDatabaseId body author { __typename login }";

pub(super) struct GitHub {
    client: Client,
    repository: String,
    number: u64,
    state: PullState,
    /// Each `user` and `/team` whose review is already awaited.
    awaited: Vec<String>,
}

impl GitHub {
    pub(super) fn connect(
        client: &Client,
        pull: &PullRequest,
        reviewed: Option<&str>,
    ) -> Result<Self, Error> {
        let client = client.clone();
        let found = client.get(&format!("/repos/{}/pulls/{}", pull.repository, pull.number))?;
        // GraphQL does not redirect from a repository's old name.
        let repository =
            found["base"]["repo"]["full_name"].as_str().unwrap_or(&pull.repository).to_owned();
        let state = super::state(&found, pull.number)?;
        if reviewed.is_some_and(|it| found["merge_commit_sha"] == it && state.head != it) {
            let advice = "the report is of the merge commit, whose lines may differ; review the \
                          pull request's head (`github.event.pull_request.head.sha`)";
            return Err(Error::Setup(advice.to_owned()));
        }
        let users = items(&found["requested_reviewers"]).iter().map(|it| text(&it["login"]));
        let teams =
            items(&found["requested_teams"]).iter().map(|it| format!("/{}", text(&it["slug"])));
        Ok(GitHub {
            awaited: users.chain(teams).collect(),
            client,
            repository,
            number: pull.number,
            state,
        })
    }

    fn path(&self, rest: &str) -> String {
        format!("/repos/{}/{}", self.repository, rest.replace("{n}", &self.number.to_string()))
    }

    fn write(&self, method: Method, rest: &str, body: &Value) -> Result<(), Error> {
        self.client.write(method, &self.path(rest), body).map(drop)
    }

    fn graphql(&self, query: &str, variables: Value, effect: Effect) -> Result<Value, Error> {
        let url = super::graphql_url(&self.client);
        let body = json!({ "query": query, "variables": variables });
        let mut reply = self.client.call(Method::POST, &url, Some(&body), effect)?;
        match reply.json["data"].is_object() && items(&reply.json["errors"]).is_empty() {
            true => Ok(reply.json["data"].take()),
            false => Err(Error::Refused(400, self.client.complaint(&reply))),
        }
    }

    /// All nodes of one of the pull request's lists, and our own login.
    fn nodes(&self, list: &str, fields: &str) -> Result<(Vec<Value>, String), Error> {
        let query = format!(
            "query($owner: String!, $name: String!, $number: Int!, $after: String) {{ viewer {{ login }} \
             repository(owner: $owner, name: $name) {{ pullRequest(number: $number) {{ \
             {list}(first: 100, after: $after) {{ pageInfo {{ hasNextPage endCursor }} nodes {{ {fields} }} }} }} }} }}"
        );
        let (owner, name) = self.repository.split_once('/').unwrap_or_default();
        let variables =
            json!({ "owner": owner, "name": name, "number": self.number, "after": null });
        self.pages(&query, variables, &format!("/repository/pullRequest/{list}"))
    }

    /// The same, for the list at `pointer` in the answer to any query that takes `$after`.
    fn pages(
        &self,
        query: &str,
        mut variables: Value,
        pointer: &str,
    ) -> Result<(Vec<Value>, String), Error> {
        let mut nodes = Vec::new();
        for _ in 0..MAX_PAGES {
            let data = self.graphql(query, variables.clone(), Effect::None)?;
            let page = data.pointer(pointer).ok_or_else(unexpected)?;
            nodes.extend_from_slice(page["nodes"].as_array().ok_or_else(unexpected)?);
            if page["pageInfo"]["hasNextPage"] != true {
                return Ok((nodes, text(&data["viewer"]["login"])));
            }
            variables["after"] = page["pageInfo"]["endCursor"].clone();
        }
        Err(endless())
    }

    fn placed(draft: &Draft) -> Value {
        let Draft { anchor, body } = draft;
        let side = if anchor.new_line.is_some() { "RIGHT" } else { "LEFT" };
        let line = anchor.new_line.or(anchor.old_line);
        let mut comment = json!({ "path": anchor.path, "body": body, "line": line, "side": side });
        if let Some(start) = anchor.start_line {
            (comment["start_line"], comment["start_side"]) = (start.into(), side.into());
        }
        comment
    }
}

/// An App's login lacks its `[bot]` here, and a person could have the same one.
fn login(actor: &Value) -> String {
    let (login, is_bot) = (text(&actor["login"]), actor["__typename"] == "Bot");
    if is_bot { format!("{}[bot]", login.trim_end_matches("[bot]")) } else { login }
}

fn own_note(comment: &Value, us: &str) -> Option<Note> {
    let is_ours = us == login(&comment["author"]);
    Note::read(&comment["fullDatabaseId"], &comment["body"]).filter(|_| is_ours)
}

impl Host for GitHub {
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
        let files = match self.client.list(&self.path("pulls/{n}/files")) {
            // The diff is too large to be made.
            Err(Error::Refused(406 | 422, _)) => Vec::new(),
            other => other?,
        };
        let read = |it: &Value| {
            let old = it.get("previous_filename").unwrap_or(&it["filename"]);
            FileDiff::from_hunks(text(old), text(&it["filename"]), &text(&it["patch"]))
        };
        Ok(files.iter().map(read).collect())
    }

    fn has_commit(&self, commit: &str) -> Result<bool, Error> {
        Ok(self.client.list(&self.path("pulls/{n}/commits"))?.iter().any(|it| it["sha"] == commit))
    }

    fn threads(&self) -> Result<Vec<Thread>, Error> {
        let fields = format!(
            "id path line startLine diffSide isResolved resolvedBy {{ login }} comments(first: 1) {{ nodes {{ {COMMENT} }} }}"
        );
        let (nodes, us) = self.nodes("reviewThreads", &fields)?;
        let read = |it: &Value| {
            let note = own_note(&it["comments"]["nodes"][0], &us)?;
            let number = |name: &str| it[name].as_u64().map(|it| it as u32);
            // `resolvedBy` can only hold a user, so it may be empty for an App.
            let is_us =
                it["resolvedBy"]["login"].as_str().map_or(note.marker.is_closed, |it| it == us);
            Some(Thread {
                id: text(&it["id"]),
                path: text(&it["path"]),
                lines: number("line")
                    .filter(|_| it["diffSide"] == "RIGHT")
                    .map(|last| (number("startLine").unwrap_or(last), last)),
                resolver: Resolver::of(it["isResolved"] == true, is_us),
                note,
            })
        };
        Ok(nodes.iter().filter_map(read).collect())
    }

    fn notes(&self) -> Result<Vec<Note>, Error> {
        let (nodes, us) = self.nodes("comments", COMMENT)?;
        Ok(nodes.iter().filter_map(|it| own_note(it, &us)).collect())
    }

    fn status(&self) -> Result<Option<Status>, Error> {
        let newest_first =
            self.client.list(&self.path(&format!("commits/{}/statuses", self.state.head)))?;
        let ours = newest_first.iter().find(|it| it["context"] == *self.state.status_name);
        Ok(ours.map(|it| Status {
            passes: it["state"] == "success",
            description: text(&it["description"]),
        }))
    }

    fn review(&self, drafts: &[&Draft]) -> Result<bool, Error> {
        let comments: Vec<_> = drafts.iter().map(|it| GitHub::placed(it)).collect();
        let body = super::review_body(drafts);
        let review = json!({ "commit_id": self.state.head, "event": "COMMENT", "body": body, "comments": comments });
        self.write(Method::POST, "pulls/{n}/reviews", &review).map(|()| true)
    }

    fn comment(&self, draft: &Draft) -> Result<(), Error> {
        let mut comment = GitHub::placed(draft);
        comment["commit_id"] = self.state.head.clone().into();
        self.write(Method::POST, "pulls/{n}/comments", &comment)
    }

    fn edit(&self, thread: &Thread, body: &str) -> Result<(), Error> {
        self.write(
            Method::PATCH,
            &format!("pulls/comments/{}", thread.note.id),
            &json!({ "body": body }),
        )
    }

    fn resolve(&self, thread: &Thread, is_resolved: bool) -> Result<(), Error> {
        let name = if is_resolved { "resolveReviewThread" } else { "unresolveReviewThread" };
        let query = format!(
            "mutation($id: ID!) {{ {name}(input: {{ threadId: $id }}) {{ thread {{ id }} }} }}"
        );
        self.graphql(&query, json!({ "id": thread.id }), Effect::Sets).map(drop)
    }

    fn put_note(&self, note: Option<&Note>, body: &str) -> Result<(), Error> {
        match note {
            Some(it) => self.write(
                Method::PATCH,
                &format!("issues/comments/{}", it.id),
                &json!({ "body": body }),
            ),
            None => self.write(Method::POST, "issues/{n}/comments", &json!({ "body": body })),
        }
    }

    fn request_review(&self, owner: &str) -> Result<(), Error> {
        let name = &owner[owner.find('/').unwrap_or(0)..];
        if self.awaited.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            return Ok(());
        }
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
