//! Discussions and their emoji.

use serde_json::Value;

use super::GitLab;
use crate::Error;
use crate::host::{Note, Person, Reaction, Remark, Talk};
use crate::http::unexpected;

pub(super) fn read(host: &GitLab) -> Result<Vec<Talk>, Error> {
    let mut talks = Vec::new();
    for discussion in host.client.list(&format!("{}/discussions", host.path))? {
        let notes = discussion["notes"].as_array().ok_or_else(unexpected)?;
        let first = &discussion["notes"][0];
        let own = Note::read(&first["id"], &first["body"]);
        let mut talk = match own.filter(|_| first["author"]["id"] == host.us) {
            _ if !first["position"].is_object() => Talk::default(),
            Some(note) => Talk::below(&note.marker),
            None => continue,
        };
        if talk.subject().is_some() {
            let path = format!("{}/notes/{}/award_emoji", host.path, first["id"]);
            let emoji = host.client.list(&path)?;
            talk.reactions = emoji.iter().filter_map(reaction).collect::<Result<_, _>>()?;
        }
        talk.remarks = notes.iter().filter_map(remark).collect::<Result<_, _>>()?;
        talks.push(talk);
    }
    Ok(talks)
}

fn reaction(emoji: &Value) -> Option<Result<Reaction, Error>> {
    Some(Reaction::read(person(&emoji["user"])?, &emoji["created_at"], &emoji["name"]))
}

/// REST does not tell of edits. Besides its author, only a Maintainer can edit a note.
fn remark(note: &Value) -> Option<Result<Remark, Error>> {
    let by = person(&note["author"]).filter(|_| note["system"] != true)?;
    Some(Remark::read(by, ["id", "created_at", "body"].map(|name| &note[name]), true))
}

fn person(user: &Value) -> Option<Person> {
    Some(Person { id: Some(user["id"].as_u64()?), ..Person::named(&user["username"])? })
}
