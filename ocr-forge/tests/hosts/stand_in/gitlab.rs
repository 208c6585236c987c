//! GitLab's REST API.

use serde_json::{Value, json};

use super::diff::FileDiff;
use super::pull::{AUTHOR, BOT, MEMBERS, MERGE, Note, Place, Pull, READER, Status, TOKEN, Thread};
use super::server::{Answer, Reply, Request};

pub(crate) const PAGE: &str = "/acme/retail/shop/-/merge_requests/7";
const PIPELINE: u64 = 900;

pub(crate) fn answer(pull: &mut Pull, request: &Request) -> Answer {
    let bearer = request.header("Authorization").and_then(|it| it.strip_prefix("Bearer "));
    if request.header("PRIVATE-TOKEN").or(bearer) != Some(TOKEN) {
        return Err(Reply::refusal(401, "401 Unauthorized"));
    }
    if request.is_write() && pull.quirks.is_read_only {
        return Err(Reply::new(403, json!({ "error": "insufficient_scope", "scope": "api" })));
    }
    let path = request.url.path().strip_prefix("/api/v4/").ok_or_else(not_found)?;
    match (request.method.as_str(), path.split('/').collect::<Vec<_>>().as_slice()) {
        ("GET", ["user"]) => Ok(Reply::new(200, user(BOT))),
        ("GET", ["users"]) => {
            let wanted = request.query("username");
            let found =
                MEMBERS.into_iter().filter(|name| wanted.as_ref().is_none_or(|it| it == name));
            Ok(Reply::new(200, found.map(user).collect()))
        }
        (_, ["projects", "31" | "acme%2Fretail%2Fshop", rest @ ..]) => project(pull, request, rest),
        _ => Err(not_found()),
    }
}

fn project(pull: &mut Pull, request: &Request, path: &[&str]) -> Answer {
    match (request.method.as_str(), path) {
        ("GET", []) => Ok(Reply::new(
            200,
            json!({ "default_branch": pull.quirks.default_branch.unwrap_or("main") }),
        )),
        (_, ["merge_requests", "7", rest @ ..]) => merge_request(pull, request, rest),
        ("GET", ["repository", "commits", commit, "statuses"]) => {
            // Only the last of each name is listed.
            let last = pull.statuses.iter().rfind(|it| it.commit == *commit);
            Ok(Reply::page(request, last.into_iter().map(status).collect(), 20, 100))
        }
        ("GET", ["repository", "commits", MERGE]) => {
            Ok(Reply::new(200, json!({ "id": MERGE, "parent_ids": [pull.start, pull.head] })))
        }
        ("GET", ["members", "all", id]) => {
            let name =
                id.parse().ok().and_then(|it: usize| MEMBERS.get(it)).filter(|it| **it != "ghost");
            let level = if *name.ok_or_else(not_found)? == READER { 20 } else { 30 };
            Ok(Reply::new(200, json!({ "access_level": level, "state": "active" })))
        }
        ("POST", ["statuses", commit]) => add_status(pull, commit, &request.body),
        _ => Err(not_found()),
    }
}

fn merge_request(pull: &mut Pull, request: &Request, path: &[&str]) -> Answer {
    let body = &request.body;
    let page = |items| -> Answer { Ok(Reply::page(request, items, 20, pull.page_size())) };
    match (request.method.as_str(), path) {
        ("GET", []) => Ok(overview(pull)),
        ("PUT", []) => {
            // The list replaces the reviewers.
            let ids =
                body["reviewer_ids"].as_array().ok_or_else(|| bad("reviewer_ids is missing"))?;
            let names = MEMBERS.into_iter().filter(|it| ids.contains(&user(it)["id"]));
            let names: Vec<String> = names.map(str::to_owned).collect();
            pull.asked.extend(names.iter().filter(|it| !pull.reviewers.contains(it)).cloned());
            pull.reviewers = names;
            Ok(overview(pull))
        }
        ("GET", ["versions"]) => {
            let version = |head: &str| json!({ "base_commit_sha": pull.base, "start_commit_sha": pull.start, "head_commit_sha": head });
            let versions = [version(&pull.head), version(&"1".repeat(40))];
            let hidden = usize::from(pull.quirks.late_versions > 0);
            pull.quirks.late_versions -= hidden;
            Ok(Reply::new(200, json!(versions[hidden..])))
        }
        ("GET", ["commits"]) => page(
            pull.quirks
                .earlier_commit
                .iter()
                .chain([&pull.head])
                .map(|it| json!({ "id": it }))
                .collect(),
        ),
        ("GET", ["diffs"])
            if request.query("per_page").is_some_and(|it| it.parse::<u32>().unwrap() > 30) =>
        {
            Err(Reply::refusal(500, "500 Internal Server Error"))
        }
        ("GET", ["diffs"]) => {
            let reply = page(pull.files.iter().map(|it| file(pull, it)).collect())?;
            Ok(if pull.quirks.lacks_links { Reply::new(200, reply.body) } else { reply })
        }
        ("GET", ["discussions"]) => {
            let pushed =
                Note { id: 1, author: BOT, body: "added 1 commit".to_owned(), ..Note::default() };
            let mut system = lone(&pushed);
            system["notes"][0]["system"] = json!(true);
            let all = pull
                .notes
                .iter()
                .map(lone)
                .chain(pull.threads.iter().map(|it| discussion(it, &pull.head)));
            page([system].into_iter().chain(all).collect())
        }
        ("GET", ["notes", id, "award_emoji"]) => page(
            pull.first_of_thread(id).ok_or_else(not_found)?.reactions.iter().map(emoji).collect(),
        ),
        ("POST", ["discussions"]) => {
            let place = place(pull, &body["position"])?;
            Ok(Reply::new(201, discussion(&pull.add_thread(BOT, text(body)?, place), &pull.head)))
        }
        ("PUT", ["discussions", _]) if pull.quirks.refuses_resolving => {
            Err(Reply::refusal(403, "403 Forbidden"))
        }
        ("PUT", ["discussions", id]) => {
            let resolved =
                body["resolved"].as_bool().or_else(|| request.query("resolved")?.parse().ok());
            let thread = pull.threads.iter_mut().find(|it| discussion_id(&it.note) == *id);
            let thread = thread.ok_or_else(not_found)?;
            let resolved = resolved.ok_or_else(|| bad("resolved is missing"))?;
            thread.resolved_by = resolved.then(|| thread.resolved_by.unwrap_or(BOT));
            Ok(Reply::new(200, discussion(thread, &pull.head)))
        }
        ("PUT", ["discussions", thread, "notes", id]) => {
            if body.get("resolved").is_some() {
                return Err(bad("body, resolved are mutually exclusive"));
            }
            let is_its_note =
                |it: &Thread| discussion_id(&it.note) == *thread && it.note.id.to_string() == *id;
            let is_on_line = pull.threads.iter().any(is_its_note);
            Ok(Reply::new(
                200,
                note(&pull.edit(id, is_on_line, text(body)?).ok_or_else(not_found)?),
            ))
        }
        ("POST", ["notes"]) => Ok(Reply::new(201, note(&pull.add_note(BOT, text(body)?)))),
        ("PUT", ["notes", id]) => {
            Ok(Reply::new(200, note(&pull.edit(id, false, text(body)?).ok_or_else(not_found)?)))
        }
        _ => Err(not_found()),
    }
}

/// An added line has only its new number, a deleted one only its old, and any other both.
fn place(pull: &Pull, position: &Value) -> Result<Place, Reply> {
    let is_current = position["position_type"] == "text"
        && position["base_sha"] == *pull.base
        && position["start_sha"] == *pull.start
        && position["head_sha"] == *pull.head
        && pull.quirks.late_versions == 0;
    let (old, new) = (position["old_line"].as_u64(), position["new_line"].as_u64());
    let file = pull.files.iter().find(|it| {
        position["old_path"] == *it.old_path
            && position["new_path"] == *it.new_path
            && it.rows.iter().any(|row| (row.old, row.new) == (old, new))
            && !pull.quirks.huge_files.contains(&&*it.new_path)
            && pull.quirks.stale_file != Some(&it.new_path)
    });
    let file = file
        .filter(|_| is_current)
        .ok_or_else(|| bad("Note {:line_code=>[\"must be a valid line code\"]}"))?;
    Ok(Place {
        path: file.new_path.clone(),
        is_old_side: new.is_none(),
        start_line: None,
        line: new.or(old),
    })
}

fn text(body: &Value) -> Result<&str, Reply> {
    let text =
        body["body"].as_str().filter(|it| (1..=1_000_000).contains(&it.trim().chars().count()));
    text.ok_or_else(|| bad("Note {:note=>[\"is blank or too long\"]}"))
}

fn add_status(pull: &mut Pull, commit: &str, body: &Value) -> Answer {
    let [name, state, description] =
        ["name", "state", "description"].map(|it| body[it].as_str().unwrap_or_default().to_owned());
    let states = ["pending", "running", "success", "failed", "canceled", "skipped"];
    if !states.contains(&state.as_str()) || description.chars().count() > 255 {
        return Err(bad("state or description does not have a valid value"));
    }
    let joined = pull.quirks.pipeline.as_ref().filter(|_| pipeline(pull)["sha"] == commit);
    if body.get("pipeline_id").is_some_and(|it| joined.is_none() || it != PIPELINE) {
        return Err(Reply::refusal(404, "404 Pipeline for pipeline_id, sha and ref Not Found"));
    }
    if joined.is_some_and(|it| it.job == name) {
        return Err(Reply::new(400, json!({ "message": { "name": ["has already been taken"] } })));
    }
    pull.external_pipelines += usize::from(joined.is_none());
    let added = Status { commit: commit.to_owned(), name, state, description };
    let reply = Reply::new(201, status(&added));
    pull.statuses.push(added);
    Ok(reply)
}

fn pipeline(pull: &Pull) -> Value {
    json!(pull.quirks.pipeline.as_ref().map(|it| {
        let (commit, end) = if it.has_merged_results { (MERGE, "merge") } else { (&*pull.head, "head") };
        json!({ "id": PIPELINE, "project_id": 31, "sha": commit, "ref": format!("refs/merge-requests/7/{end}") })
    }))
}

fn overview(pull: &Pull) -> Reply {
    let reviewers: Value = pull.reviewers.iter().map(|it| user(it)).collect();
    Reply::new(
        200,
        json!({
            "id": 5007, "iid": 7, "project_id": 31, "source_project_id": 31,
            "state": if pull.is_merged { "merged" } else { "opened" }, "draft": pull.is_draft,
            "title": "Upload", "description": pull.description, "target_branch": "main",
            "source_branch": "topic", "sha": pull.head, "diff_refs": null,
            "author": user(AUTHOR), "reviewers": reviewers, "head_pipeline": pipeline(pull),
        }),
    )
}

fn file(pull: &Pull, file: &FileDiff) -> Value {
    let is_huge = pull.quirks.huge_files.contains(&&*file.new_path);
    let diff = pull.patch(file).map(|it| format!("{it}\n")).unwrap_or_default();
    json!({
        "old_path": file.old_path, "new_path": file.new_path, "diff": diff, "too_large": is_huge,
        "collapsed": pull.quirks.collapsed_files.contains(&&*file.new_path),
        "new_file": file.status == 'A', "renamed_file": file.status == 'R', "deleted_file": file.status == 'D',
    })
}

fn discussion(thread: &Thread, head: &str) -> Value {
    let Place { path, is_old_side, line, .. } = &thread.place;
    let mut first = note(&thread.note);
    first["type"] = json!("DiffNote");
    first["resolvable"] = json!(true);
    first["resolved"] = json!(thread.resolved_by.is_some());
    first["resolved_by"] = json!(thread.resolved_by.map(user));
    first["position"] = json!({
        "position_type": "text", "old_path": path, "new_path": path,
        "head_sha": if thread.is_outdated { "1".repeat(40) } else { head.to_owned() },
        "old_line": line.filter(|_| *is_old_side), "new_line": line.filter(|_| !is_old_side),
    });
    let notes = Value::from_iter([first].into_iter().chain(thread.replies.iter().map(note)));
    json!({ "id": discussion_id(&thread.note), "individual_note": false, "notes": notes })
}

fn lone(first: &Note) -> Value {
    json!({ "id": discussion_id(first), "individual_note": true, "notes": [note(first)] })
}

fn discussion_id(first: &Note) -> String {
    format!("{:040x}", first.id)
}

fn note(note: &Note) -> Value {
    json!({
        "id": note.id, "type": null, "body": note.body, "author": user(note.author),
        "created_at": note.time(), "system": false, "resolvable": false,
    })
}

fn emoji(reaction: &Note) -> Value {
    let name = reaction.body.replace("+1", "thumbsup").replace("-1", "thumbsdown");
    json!({ "id": reaction.id, "name": name, "user": user(reaction.author), "created_at": reaction.time() })
}

fn user(name: &str) -> Value {
    json!({ "id": MEMBERS.iter().position(|it| *it == name), "username": name })
}

fn status(status: &Status) -> Value {
    json!({ "name": status.name, "status": status.state, "description": status.description })
}

fn bad(reason: &str) -> Reply {
    Reply::refusal(400, &format!("400 Bad request - {reason}"))
}

fn not_found() -> Reply {
    Reply::refusal(404, "404 Not found")
}
