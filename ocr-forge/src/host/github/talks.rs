//! Replies come through GraphQL, since REST does not know who edited one.

use serde_json::{Value, json};

use super::{COMMENT, GitHub, login, own_note};
use crate::Error;
use crate::host::{self, Person, Remark, Talk};

const HISTORY: &str = "createdAt lastEditedAt editor { __typename login }";

pub(super) fn read(host: &GitHub) -> Result<Vec<Talk>, Error> {
    let fields = format!("{COMMENT} {HISTORY}");
    let (threads, us) = host.nodes(
        "reviewThreads",
        &format!(
            "id comments(first: 1) {{ totalCount nodes {{ {fields} reactions {{ totalCount }} }} }}"
        ),
    )?;
    let replies = format!(
        "query($id: ID!, $after: String) {{ node(id: $id) {{ __typename ... on PullRequestReviewThread {{ \
         comments(first: 100, after: $after) {{ pageInfo {{ hasNextPage endCursor }} nodes {{ {fields} }} }} }} }} }}"
    );
    let mut talks = vec![Talk::default()];
    talks[0].remarks = remarks(&host.nodes("comments", &fields)?.0)?;
    for thread in threads {
        let first = &thread["comments"]["nodes"][0];
        let Some(note) = own_note(first, &us) else { continue };
        let mut talk = Talk::below(&note.marker);
        talk.is_sure &= is_untouched(first);
        if talk.subject().is_some() && first["reactions"]["totalCount"] != 0 {
            let path = host.path(&format!("pulls/comments/{}/reactions", note.id));
            talk.reactions = host::reactions(&host.client.list(&path)?)?;
        }
        if thread["comments"]["totalCount"] != 1 {
            let variables = json!({ "id": thread["id"], "after": null });
            talk.remarks = remarks(&host.pages(&replies, variables, "/node/comments")?.0)?;
        }
        talks.push(talk);
    }
    Ok(talks)
}

/// An App is no person, and would be given the rights of one with the same login.
fn remarks(comments: &[Value]) -> Result<Vec<Remark>, Error> {
    let read = |it: &Value| {
        let by = Person::named(&it["author"]["login"])?;
        let parts = ["fullDatabaseId", "createdAt", "body"].map(|name| &it[name]);
        Some(Remark::read(by, parts, is_untouched(it)))
    };
    comments.iter().filter(|it| it["author"]["__typename"] == "User").filter_map(read).collect()
}

/// An editor whose account is gone leaves only the time.
fn is_untouched(comment: &Value) -> bool {
    comment["lastEditedAt"].is_null() || login(&comment["editor"]) == login(&comment["author"])
}
