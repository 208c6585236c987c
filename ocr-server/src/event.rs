//! What a delivery asks for. Only names and numbers are taken from it, and never an address.

use axum::http::HeaderMap;
use ocr_forge::HostKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::signature::header;

/// It is stored, so its form is kept.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) repository: String,
    pub(crate) work: Work,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    Pull {
        number: u64,
        cause: Cause,
        /// Who pushed to it, and so is one of its authors.
        pusher: Option<String>,
    },
    Push {
        branch: String,
        /// The commit before, or for a new branch nothing.
        before: Option<String>,
        after: String,
        default_branch: String,
        pusher: String,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// Its code or its base may be new.
    Change,
    /// A review was asked for, so even a draft gets one, at once.
    Request,
    /// People may have said something.
    Feedback,
}

impl Work {
    pub(crate) fn pusher(&self) -> Option<String> {
        match self {
            Work::Pull { pusher, .. } => pusher.clone(),
            Work::Push { pusher, .. } => Some(pusher.clone()),
        }
    }
}

/// Nothing, for an event that is of no concern.
pub(crate) fn read(kind: HostKind, headers: &HeaderMap, body: &Value) -> Option<Task> {
    let (repository, work) = match kind {
        HostKind::GitLab => (&body["project"]["path_with_namespace"], gitlab(body)?),
        _ => {
            let event = header(headers, &["x-forgejo-event", "x-gitea-event", "x-github-event"])?;
            (&body["repository"]["full_name"], github_or_gitea(event, body)?)
        }
    };
    Some(Task { repository: text(repository)?, work })
}

/// A resent delivery has the same one. Gitea gives it a new id, but the same body.
pub(crate) fn key(body: &[u8]) -> String {
    blake3::hash(body).to_hex()[..32].to_owned()
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn is_command(comment: &Value) -> bool {
    comment
        .as_str()
        .and_then(|it| it.trim_start().get(..4))
        .is_some_and(|it| it.eq_ignore_ascii_case("/ocr"))
}

fn github_or_gitea(event: &str, body: &Value) -> Option<Work> {
    if event == "push" {
        return push(body, &body["repository"], &body["sender"]["login"]);
    }
    let (action, changes) = (body["action"].as_str()?, &body["changes"]);
    let is_push = matches!(action, "synchronize" | "synchronized");
    let cause = match (event, action) {
        ("pull_request" | "pull_request_sync", _) if is_push => Cause::Change,
        ("pull_request", "opened" | "reopened" | "ready_for_review") => Cause::Change,
        // Gitea's drafts are known by their titles.
        ("pull_request", "edited")
            if ["base", "ref", "title"].iter().any(|it| changes[it].is_object()) =>
        {
            Cause::Change
        }
        ("pull_request" | "pull_request_review_request", "review_requested") => Cause::Request,
        ("pull_request", "closed") | ("pull_request_comment", "reviewed") => Cause::Feedback,
        ("issue_comment" | "pull_request_review_comment" | "pull_request_comment", _)
            if is_command(&body["comment"]["body"]) || is_command(&changes["body"]["from"]) =>
        {
            Cause::Feedback
        }
        _ => return None,
    };
    let of_issue =
        || body["issue"]["number"].as_u64().filter(|_| body["issue"]["pull_request"].is_object());
    let number = body["pull_request"]["number"].as_u64().or_else(of_issue)?;
    Some(Work::Pull { number, cause, pusher: text(&body["sender"]["login"]).filter(|_| is_push) })
}

fn gitlab(body: &Value) -> Option<Work> {
    let (object, changes) = (&body["object_attributes"], &body["changes"]);
    let is_push = object["oldrev"].is_string();
    let (request, cause) =
        match (body["object_kind"].as_str()?, object["action"].as_str().unwrap_or_default()) {
            ("push", _) => return push(body, &body["project"], &body["user_username"]),
            ("merge_request", "open" | "reopen") => (object, Cause::Change),
            ("merge_request", "update")
                if is_push
                    || ["draft", "target_branch"].iter().any(|it| changes[it].is_object()) =>
            {
                (object, Cause::Change)
            }
            ("merge_request", "update")
                if changes["reviewers"].is_object() || changes["reviewers"].is_array() =>
            {
                (object, Cause::Request)
            }
            ("merge_request", "close" | "merge") => (object, Cause::Feedback),
            ("note", _) if is_command(&object["note"]) => (&body["merge_request"], Cause::Feedback),
            ("emoji", _) => (&body["merge_request"], Cause::Feedback),
            _ => return None,
        };
    Some(Work::Pull {
        number: request["iid"].as_u64()?,
        cause,
        pusher: text(&body["user"]["username"]).filter(|_| is_push),
    })
}

fn push(body: &Value, repository: &Value, pusher: &Value) -> Option<Work> {
    let is_commit = |id: &String| {
        matches!(id.len(), 40 | 64)
            && id.bytes().all(|it| it.is_ascii_hexdigit())
            && id.bytes().any(|it| it != b'0')
    };
    Some(Work::Push {
        branch: body["ref"].as_str()?.strip_prefix("refs/heads/")?.to_owned(),
        before: text(&body["before"]).filter(is_commit),
        after: text(&body["after"]).filter(is_commit)?,
        default_branch: text(&repository["default_branch"])?,
        pusher: text(pusher).unwrap_or_default(),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn cause(kind: HostKind, event: &str, mut body: Value) -> Option<(Cause, Option<String>)> {
        let headers =
            HeaderMap::from_iter([("x-github-event".parse().unwrap(), event.parse().unwrap())]);
        (body["repository"], body["project"]) =
            (json!({ "full_name": "a/b" }), json!({ "path_with_namespace": "a/b" }));
        (body["sender"], body["user"]) = (json!({ "login": "dev" }), json!({ "username": "dev" }));
        match read(kind, &headers, &body)?.work {
            Work::Pull { number: 7, cause, pusher } => Some((cause, pusher)),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn github_and_gitea_events_have_their_causes() {
        let pull = |action: &str| {
            cause(
                HostKind::GitHub,
                "pull_request",
                json!({ "action": action, "pull_request": { "number": 7 } }),
            )
        };
        for action in ["synchronize", "synchronized"] {
            assert_eq!(pull(action), Some((Cause::Change, Some("dev".to_owned()))));
        }
        assert_eq!(pull("ready_for_review"), Some((Cause::Change, None)));
        assert_eq!(pull("review_requested"), Some((Cause::Request, None)));
        assert_eq!((pull("labeled"), pull("edited"), pull("of_next_year")), (None, None, None));
        let comment = |body: &str, pull: Value| {
            cause(
                HostKind::GitHub,
                "issue_comment",
                json!({ "action": "created", "comment": { "body": body }, "issue": { "number": 7, "pull_request": pull } }),
            )
        };
        assert_eq!(comment(" /OCR reject abcdef", json!({})), Some((Cause::Feedback, None)));
        assert_eq!(
            (comment("/ocr reject abcdef", Value::Null), comment("好的好的", json!({}))),
            (None, None)
        );
    }

    #[test]
    fn gitlabs_update_is_a_change_only_with_new_code() {
        let update = |oldrev: Value, changes: Value| {
            cause(
                HostKind::GitLab,
                "",
                json!({ "object_kind": "merge_request", "changes": changes, "object_attributes": { "iid": 7, "action": "update", "oldrev": oldrev } }),
            )
        };
        assert_eq!(update(json!("abc"), json!({})), Some((Cause::Change, Some("dev".to_owned()))));
        assert_eq!(update(Value::Null, json!({ "reviewers": {} })), Some((Cause::Request, None)));
        assert_eq!(update(Value::Null, json!({ "labels": {} })), None);
    }

    #[test]
    fn tags_and_deleted_branches_are_no_pushes() {
        let read = |name: &str, after: &str| {
            push(
                &json!({ "ref": name, "before": "0".repeat(40), "after": after.repeat(40) }),
                &json!({ "default_branch": "main" }),
                &json!("dev"),
            )
        };
        assert!(matches!(read("refs/heads/a", "1"), Some(Work::Push { before: None, .. })));
        assert_eq!(
            (read("refs/tags/a", "1"), read("refs/heads/a", "0"), read("refs/heads/a", "-")),
            (None, None, None)
        );
    }
}
