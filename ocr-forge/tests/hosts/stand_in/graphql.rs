//! The part of GitHub's GraphQL API that knows threads. Errors come with the status 200.

use serde_json::{Value, json};

use super::github::FORBIDDEN;
use super::pull::{BOT, Note, Pull, Thread};
use super::server::{Reply, Request};

/// A person whose login is the App's name.
pub(crate) const NAMESAKE: &str = "namesake";

struct Query<'q> {
    words: Vec<&'q str>,
    variables: &'q Value,
}

pub(super) fn answer(pull: &mut Pull, request: &Request) -> Reply {
    let text = request.body["query"].as_str().unwrap_or_default();
    let words = text.split(|it: char| !it.is_alphanumeric() && !"$_-".contains(it));
    let query = Query {
        words: words.filter(|it| !it.is_empty()).collect(),
        variables: &request.body["variables"],
    };
    let data = if request.is_write() { mutate(pull, &query) } else { read(pull, &query) };
    Reply::new(
        200,
        match data {
            Ok(data) => json!({ "data": query.select(data) }),
            Err((kind, message)) => {
                json!({ "data": null, "errors": [{ "type": kind, "message": message }] })
            }
        },
    )
}

type Data = Result<Value, (&'static str, &'static str)>;

const NOT_FOUND: Data = Err(("NOT_FOUND", "Could not resolve to a node"));

fn mutate(pull: &mut Pull, query: &Query<'_>) -> Data {
    if pull.quirks.is_read_only || pull.quirks.refuses_resolving {
        return Err(("FORBIDDEN", FORBIDDEN));
    }
    let resolves = query.words.contains(&"resolveReviewThread");
    let name = if resolves { "resolveReviewThread" } else { "unresolveReviewThread" };
    let id = query.argument(name, "threadId");
    let Some(found) = pull.threads.iter_mut().find(|it| thread(it)["id"] == id) else {
        return NOT_FOUND;
    };
    found.resolved_by = resolves.then(|| found.resolved_by.unwrap_or(BOT));
    Ok(json!({ name: { "clientMutationId": null, "thread": thread(found) } }))
}

fn read(pull: &Pull, query: &Query<'_>) -> Data {
    if query.words.contains(&"node") {
        let id = &query.variables["id"];
        let Some(found) = pull.threads.iter().find(|it| thread(it)["id"] == *id) else {
            return NOT_FOUND;
        };
        let all: Vec<_> = [&found.note].into_iter().chain(&found.replies).map(comment).collect();
        let comments = page(pull, query, "comments", &all)?;
        return Ok(
            json!({ "node": { "__typename": "PullRequestReviewThread", "comments": comments } }),
        );
    }
    let wanted = json!([
        query.argument("repository", "owner"),
        query.argument("repository", "name"),
        query.argument("pullRequest", "number")
    ]);
    if query.words.contains(&"repository") && wanted != json!(["acme", "shop", 7]) {
        return NOT_FOUND;
    }
    let mut pull_request = json!({});
    // A thread has `comments` too, so a query is taken to ask for one list.
    let (name, nodes): (_, Vec<_>) = match query.words.contains(&"reviewThreads") {
        true => ("reviewThreads", pull.threads.iter().map(thread).collect()),
        false => ("comments", pull.notes.iter().map(comment).collect()),
    };
    if query.words.contains(&name) {
        pull_request[name] = page(pull, query, name, &nodes)?;
    }
    Ok(
        json!({ "viewer": { "login": format!("{BOT}[bot]") }, "repository": { "pullRequest": pull_request } }),
    )
}

fn page(pull: &Pull, query: &Query<'_>, name: &str, nodes: &[Value]) -> Data {
    let first = query.argument(name, "first").as_u64().filter(|it| (1..=100).contains(it));
    let first = first.ok_or(("EXCESSIVE_PAGINATION", "`first` must be from 1 to 100"))?;
    let start = query.argument(name, "after").as_str().map_or(0, |it| it.parse().unwrap());
    let end = nodes.len().min(start + pull.page_size().min(first as usize));
    let page = json!({ "hasNextPage": end < nodes.len(), "endCursor": (end > start).then(|| end.to_string()) });
    Ok(json!({ "nodes": nodes[start..end], "pageInfo": page }))
}

impl Query<'_> {
    /// The value of the first `name` after `field`: a number, or a variable.
    fn argument(&self, field: &str, name: &str) -> Value {
        let after_field = self.words.iter().skip_while(|it| **it != field);
        let word = after_field.skip_while(|it| **it != name).nth(1).unwrap_or(&"");
        match word.strip_prefix('$') {
            Some(variable) => self.variables[variable].clone(),
            None => word.parse().unwrap_or_default(),
        }
    }

    /// Leaves out the fields that the query does not name.
    fn select(&self, value: Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|it| self.select(it)).collect(),
            Value::Object(fields) => {
                let named = fields.into_iter().filter(|it| self.words.contains(&it.0.as_str()));
                named.map(|(name, value)| (name, self.select(value))).collect()
            }
            scalar => scalar,
        }
    }
}

fn thread(thread: &Thread) -> Value {
    let current = |line: Option<u64>| line.filter(|_| !thread.is_outdated);
    let login = |name| if name == BOT { format!("{BOT}[bot]") } else { String::from(name) };
    json!({
        "id": format!("PRRT_{}", thread.note.id), "path": thread.place.path,
        "isResolved": thread.resolved_by.is_some(), "isOutdated": thread.is_outdated,
        "resolvedBy": thread.resolved_by.map(|it| json!({ "login": login(it) })),
        "line": current(thread.place.line), "startLine": current(thread.place.start_line),
        "diffSide": if thread.place.is_old_side { "LEFT" } else { "RIGHT" },
        "comments": { "totalCount": 1 + thread.replies.len(), "nodes": [comment(&thread.note)] },
    })
}

fn comment(note: &Note) -> Value {
    json!({
        "fullDatabaseId": note.id.to_string(), "body": note.body, "author": actor(note.author),
        "createdAt": note.time(), "lastEditedAt": note.editor.map(|_| note.time()),
        "editor": note.editor.map(actor), "reactions": { "totalCount": note.reactions.len() },
    })
}

fn actor(name: &str) -> Value {
    match name {
        "ghost" => Value::Null,
        BOT => json!({ "__typename": "Bot", "login": BOT }),
        NAMESAKE => json!({ "__typename": "User", "login": BOT }),
        login => json!({ "__typename": "User", "login": login }),
    }
}
