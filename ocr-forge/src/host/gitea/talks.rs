//! Gitea has no threads. It shows the comments on one line together.

use serde_json::Value;

use super::Gitea;
use crate::Error;
use crate::host::{self, Person, Remark, Talk};

pub(super) fn read(host: &Gitea) -> Result<Vec<Talk>, Error> {
    let mut comments = Vec::new();
    for review in host.pages("pulls/{n}/reviews")? {
        if review["state"] != "PENDING" && review["comments_count"] != 0 {
            comments.extend(host.comments_of(&review)?);
        }
    }
    // Gitea lists them in another order each time.
    comments.sort_by_key(|it| it["id"].as_u64());
    let (mut firsts, mut talks, mut loose) = (Vec::new(), Vec::new(), Talk::default());
    for (comment, note) in comments.iter().filter_map(|it| Some((it, host.own_note(it)?))) {
        let mut talk = Talk::below(&note.marker);
        if talk.subject().is_some() {
            let listed = host.list(&format!("issues/comments/{}/reactions", note.id))?;
            talk.reactions = host::reactions(&listed)?;
        }
        firsts.push(comment);
        talks.push(talk);
    }
    for comment in &comments {
        // Below several of our comments, a command must name its finding.
        let talk = match answered(&firsts, comment)[..] {
            [] => continue,
            [only] => &mut talks[only],
            _ => &mut loose,
        };
        talk.remarks.extend(remark(comment).transpose()?);
    }
    for comment in host.list("issues/{n}/comments")? {
        loose.remarks.extend(remark(&comment).transpose()?);
    }
    talks.push(loose);
    Ok(talks)
}

/// Which of `firsts` it may answer. A reply joins the review of the comment that it answers,
/// unless it is part of a review of its own.
fn answered(firsts: &[&Value], reply: &Value) -> Vec<usize> {
    let sharing = |name: &str| -> Vec<usize> {
        let names = [name, "path", "position", "original_position"];
        let is_above = |first: &Value| {
            first["id"].as_u64() < reply["id"].as_u64()
                && names.iter().all(|it| first[it] == reply[it])
        };
        (0..firsts.len()).filter(|at| is_above(firsts[*at])).collect()
    };
    let (review, code) = (sharing("pull_request_review_id"), sharing("commit_id"));
    if review.is_empty() || code.len() > review.len() { code } else { review }
}

/// Anyone who may write may edit it, and the API does not say who did.
fn remark(comment: &Value) -> Option<Result<Remark, Error>> {
    // The ids of a deleted account and of Actions are negative.
    comment["user"]["id"].as_u64()?;
    let by = Person::named(&comment["user"]["login"])?;
    let parts = ["id", "created_at", "body"].map(|name| &comment[name]);
    Some(Remark::read(by, parts, comment["updated_at"] == comment["created_at"]))
}
