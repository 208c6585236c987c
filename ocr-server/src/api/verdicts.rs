//! What people have said of a review's findings.

use axum::body::Bytes;
use axum::http::HeaderMap;
use ocr_core::{Fate, Opinion};
use ocr_history::{Entry, Filter, History, Remark, Review};
use serde::{Deserialize, Serialize};

use super::{Answer, Refusal, Shared, answer, read_body};
use crate::feedback::{feedback_of, post_again};

#[derive(Serialize)]
pub(super) struct Verdict {
    /// Twins trade fingerprints from one review to the next, so feedback names this.
    entry: String,
    fingerprint: String,
    outcome: Fate,
    remarks: Vec<StandingRemark>,
}

#[derive(Serialize)]
struct StandingRemark {
    by: String,
    opinion: Opinion,
    reason: String,
    time: String,
    /// It was given through this service, where the same name can take it back.
    is_from_service: bool,
}

#[derive(Deserialize)]
struct Said {
    entry: String,
    opinion: Opinion,
    name: String,
    #[serde(default)]
    reason: String,
}

/// `review` is the newest of its change.
pub(super) async fn of_review(history: &History, review: &Review) -> Result<Vec<Verdict>, Refusal> {
    let entries = history.entries(&Filter::of(&review.provenance())).await?;
    Ok(entries.into_iter().filter(|entry| entry.review_id == review.id).map(Verdict::of).collect())
}

pub(super) async fn give(service: Shared, headers: HeaderMap, body: Bytes) -> Answer {
    let said: Said = read_body(&headers, &body)?;
    let feedback = feedback_of(said.name.trim(), said.opinion, "", &said.reason);
    let entry = service.history.add_feedback_to(&said.entry, &feedback).await?;
    post_again(&service, &entry.change).await?;
    answer(&Verdict::of(entry))
}

impl Verdict {
    fn of(Entry { id, fingerprint, outcome, feedback, .. }: Entry) -> Self {
        let remarks = feedback.into_iter().map(StandingRemark::of).collect();
        Verdict { entry: id, fingerprint, outcome, remarks }
    }
}

impl StandingRemark {
    fn of(remark: Remark) -> Self {
        let is_from_service = remark.yields_to(&feedback_of(&remark.by, Opinion::Withdraw, "", ""));
        let Remark { by, opinion, reason, time, .. } = remark;
        StandingRemark { by, opinion, reason, time, is_from_service }
    }
}
