//! GitHub's REST API, laid out as on Enterprise Server.

use serde_json::{Value, json};

use super::diff::FileDiff;
use super::pull::{AUTHOR, BOT, MEMBERS, MERGE, Note, Place, Pull, READER, Status, TOKEN};
use super::server::{Answer, Reply, Request};
use super::{app, graphql};

pub(crate) const PAGE: &str = "/acme/shop/pull/7";
pub(super) const FORBIDDEN: &str = "Resource not accessible by integration";

pub(crate) fn answer(pull: &mut Pull, request: &Request) -> Answer {
    if request.header("User-Agent").is_none() {
        return Err(Reply::refusal(403, "Request forbidden by administrative rules"));
    }
    let bearer = request.header("Authorization").and_then(|it| it.strip_prefix("Bearer "));
    let as_app = |reply| match bearer.and_then(|it| app::verify(it, &pull.quirks.app_key)) {
        Some(()) => Ok(reply),
        None => Err(Reply::refusal(401, "A JSON web token could not be decoded")),
    };
    let token = if pull.quirks.has_short_token && !pull.threads.is_empty() {
        "the-next-token"
    } else {
        TOKEN
    };
    let path: Vec<&str> = request.url.path().split('/').skip(2).collect();
    match (request.method.as_str(), path.as_slice()) {
        ("GET", ["v3", "repos", "acme", "shop", "installation"]) => {
            as_app(Reply::new(200, json!({ "id": 99, "app_slug": BOT })))
        }
        ("POST", ["v3", "app", "installations", "99", "access_tokens"]) => {
            as_app(Reply::new(201, json!({ "token": token, "expires_at": "2099-01-01T00:00:00Z" })))
        }
        _ if bearer != Some(token) => Err(Reply::refusal(401, "Bad credentials")),
        ("POST", ["graphql"]) => Ok(graphql::answer(pull, request)),
        _ if request.is_write() && pull.quirks.is_read_only => Err(Reply::refusal(403, FORBIDDEN)),
        (
            _,
            ["v3", "repos", "acme", "shop", rest @ ..] | ["v3", "repositories", "1", rest @ ..],
        ) => repository(pull, request, rest),
        _ => Err(not_found()),
    }
}

fn repository(pull: &mut Pull, request: &Request, path: &[&str]) -> Answer {
    let body = &request.body;
    let page = |items| Ok(Reply::page(request, items, 30, pull.page_size()));
    match (request.method.as_str(), path) {
        ("GET", ["pulls", "7"]) => Ok(Reply::new(200, pull_request(pull))),
        ("GET", ["pulls", "7", "files"]) => {
            page(pull.files.iter().take(3000).map(|it| file(pull, it)).collect())
        }
        ("GET", ["pulls", "7", "commits"]) => page(
            pull.quirks
                .earlier_commit
                .iter()
                .chain([&pull.head])
                .map(|it| json!({ "sha": it }))
                .collect(),
        ),
        ("GET", ["commits", commit, "statuses"]) => {
            page(pull.statuses.iter().rev().filter(|it| it.commit == *commit).map(status).collect())
        }
        ("GET", ["pulls", "comments", id, "reactions"]) => page(
            pull.first_of_thread(id)
                .ok_or_else(not_found)?
                .reactions
                .iter()
                .map(reaction)
                .collect(),
        ),
        ("GET", ["collaborators", name, "permission"]) => {
            let permission = match *name {
                READER => "read",
                "erin" => "admin",
                _ if MEMBERS.contains(name) => "write",
                _ => return Err(not_found()),
            };
            Ok(Reply::new(200, json!({ "permission": permission, "role_name": permission })))
        }
        ("POST", ["pulls", "7", "reviews"]) => review(pull, body),
        ("POST", ["pulls", "7", "comments"]) => {
            let place =
                check_commit(pull, body).and_then(|()| place(pull, body)).map_err(invalid)?;
            let thread = pull.add_thread(BOT, text(body).map_err(invalid)?, place);
            Ok(comment(201, &thread.note))
        }
        ("POST", ["issues", "7", "comments"]) => {
            Ok(comment(201, &pull.add_note(BOT, text(body).map_err(invalid)?)))
        }
        ("PATCH", [kind @ ("pulls" | "issues"), "comments", id]) => {
            let note = pull.edit(id, *kind == "pulls", text(body).map_err(invalid)?);
            Ok(comment(200, &note.ok_or_else(not_found)?))
        }
        ("POST", ["pulls", "7", "requested_reviewers"]) => request_reviewers(pull, body),
        ("POST", ["statuses", commit]) => add_status(pull, commit, body),
        _ => Err(not_found()),
    }
}

/// One bad comment fails the whole review, and the error is a bare string that names none.
fn review(pull: &mut Pull, body: &Value) -> Answer {
    let refuse = |error: &str| {
        Reply::new(422, json!({ "message": "Unprocessable Entity", "errors": [error] }))
    };
    check_commit(pull, body).map_err(refuse)?;
    let comments = body["comments"].as_array().into_iter().flatten();
    let comments = comments.map(|it| match it.get("subject_type") {
        Some(_) => Err("Field is not defined on DraftPullRequestReviewComment"),
        None => Ok((text(it)?, place(pull, it)?)),
    });
    let comments: Vec<_> = comments.collect::<Result<_, _>>().map_err(refuse)?;
    if body["event"].is_null() {
        pull.quirks.has_pending_review = true;
        return Ok(Reply::new(200, json!({ "id": 1, "state": "PENDING" })));
    }
    pull.publish(text(body).map_err(refuse)?);
    pull.reviews += 1;
    for (text, place) in comments {
        pull.add_thread(BOT, text, place);
    }
    Ok(Reply::new(200, json!({ "id": pull.reviews, "state": "COMMENTED" })))
}

/// A single comment makes a review too, so a pending one stops both.
fn check_commit(pull: &Pull, body: &Value) -> Result<(), &'static str> {
    if pull.quirks.has_pending_review {
        return Err("User can only have one pending review per pull request");
    }
    (body["commit_id"] == *pull.head)
        .then_some(())
        .ok_or("commit_id is not part of the pull request")
}

fn text(body: &Value) -> Result<&str, &'static str> {
    match body["body"].as_str().unwrap_or_default() {
        text if text.trim().is_empty() => Err("Body can't be blank"),
        text if text.chars().count() > 65_536 => {
            Err("Body is too long (maximum is 65536 characters)")
        }
        text => Ok(text),
    }
}

fn place(pull: &Pull, comment: &Value) -> Result<Place, &'static str> {
    let file = pull.files.iter().find(|it| comment["path"] == *it.new_path);
    let file = file.ok_or("Path could not be resolved")?;
    let (start_line, line) = (comment["start_line"].as_u64(), comment["line"].as_u64());
    let path = file.new_path.clone();
    let place = Place { path, is_old_side: comment["side"] == "LEFT", start_line, line };
    if comment["subject_type"] == "file" {
        return Ok(place);
    }
    if pull.quirks.huge_files.contains(&&*place.path) {
        return Err("Diff entry is too large");
    }
    let hunk = |line: Option<u64>, side: &Value| {
        let mut rows = file.rows.iter().filter(|_| pull.quirks.stale_file != Some(&place.path));
        let row =
            rows.find(|it| line.is_some() && line == if side == "LEFT" { it.old } else { it.new });
        row.map(|it| it.hunk).ok_or("Line could not be resolved")
    };
    let last = hunk(line, &comment["side"])?;
    if start_line.is_some()
        && (start_line >= line || hunk(start_line, &comment["start_side"])? != last)
    {
        return Err("start_line must precede the line, and be part of the same hunk");
    }
    Ok(place)
}

/// One name that cannot be asked fails them all. The only team is `payments`.
fn request_reviewers(pull: &mut Pull, body: &Value) -> Answer {
    let names = |key: &str| body[key].as_array().into_iter().flatten().filter_map(Value::as_str);
    if names("reviewers").any(|it| it == AUTHOR) {
        return Err(Reply::refusal(422, "Review cannot be requested from pull request author."));
    }
    if names("reviewers").any(|it| !MEMBERS.contains(&it))
        || names("team_reviewers").any(|it| it != "payments")
    {
        return Err(Reply::refusal(422, "Reviews may only be requested from collaborators."));
    }
    for name in names("reviewers").chain(names("team_reviewers")) {
        pull.asked.push(name.to_owned());
        pull.reviewers.push(name.to_owned());
    }
    Ok(Reply::new(201, json!({ "number": 7 })))
}

fn add_status(pull: &mut Pull, commit: &str, body: &Value) -> Answer {
    let [name, state, description] = ["context", "state", "description"]
        .map(|it| body[it].as_str().unwrap_or_default().to_owned());
    if !["error", "failure", "pending", "success"].contains(&state.as_str()) {
        return Err(invalid("state is not included in the list"));
    }
    if description.chars().count() > 140 || description.chars().any(|it| it.len_utf8() > 3) {
        return Err(invalid("description is too long, or holds 4-byte Unicode"));
    }
    let added = Status { commit: commit.to_owned(), name, state, description };
    let reply = Reply::new(201, status(&added));
    pull.statuses.push(added);
    Ok(reply)
}

fn pull_request(pull: &Pull) -> Value {
    let (users, teams): (Vec<_>, Vec<_>) =
        pull.reviewers.iter().partition(|it| MEMBERS.contains(&it.as_str()));
    json!({
        "title": "Upload", "body": pull.description, "draft": pull.is_draft,
        "state": if pull.is_merged { "closed" } else { "open" },
        "number": 7, "user": { "login": AUTHOR }, "changed_files": pull.files.len(),
        "head": { "sha": pull.head, "ref": "topic" }, "merge_commit_sha": MERGE,
        "base": { "sha": pull.start, "ref": "main", "repo": { "full_name": "acme/shop", "default_branch": pull.quirks.default_branch.unwrap_or("main") } },
        "requested_reviewers": Value::from_iter(users.iter().map(|it| json!({ "login": it }))),
        "requested_teams": Value::from_iter(teams.iter().map(|it| json!({ "slug": it }))),
    })
}

fn file(pull: &Pull, file: &FileDiff) -> Value {
    let status = match file.status {
        'A' => "added",
        'D' => "removed",
        'R' => "renamed",
        _ => "modified",
    };
    let mut entry = json!({ "filename": file.new_path, "status": status });
    if file.status == 'R' {
        entry["previous_filename"] = json!(file.old_path);
    }
    if let Some(patch) = pull.patch(file) {
        entry["patch"] = json!(patch);
    }
    entry
}

fn comment(status: u16, note: &Note) -> Reply {
    Reply::new(status, json!({ "id": note.id, "body": note.body }))
}

fn reaction(reaction: &Note) -> Value {
    let user = match reaction.author {
        "ghost" => Value::Null,
        BOT => json!({ "login": format!("{BOT}[bot]"), "type": "Bot" }),
        login => json!({ "login": login, "type": "User" }),
    };
    json!({ "id": reaction.id, "user": user, "content": reaction.body, "created_at": reaction.time() })
}

fn status(status: &Status) -> Value {
    json!({ "context": status.name, "state": status.state, "description": status.description })
}

fn invalid(message: &str) -> Reply {
    let error = json!({ "code": "custom", "message": message });
    Reply::new(422, json!({ "message": "Validation Failed", "errors": [error] }))
}

fn not_found() -> Reply {
    Reply::refusal(404, "Not Found")
}
