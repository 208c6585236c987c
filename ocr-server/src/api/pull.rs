//! How a pull request stands: its head, its newest review, and the job that makes the next.

use std::time::Duration;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use ocr_forge::{Forge, Patience, PullRequest, PullState};
use ocr_history::Review;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::verdicts::{self, Verdict};
use super::{Answer, Refusal, Shared, address, answer, read_body};
use crate::event::{Cause, Work};
use crate::jobs::Job;
use crate::{Settings, work};

/// A person is waiting, and the stored review is worth showing without the host's word.
const HOST_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
pub(super) struct Page {
    address: String,
}

#[derive(Serialize)]
struct Standing {
    address: String,
    state: Freshness,
    head: Option<String>,
    is_open: Option<bool>,
    host_error: Option<String>,
    review: Option<NewestReview>,
    job: Option<LastJob>,
    verdicts: Vec<Verdict>,
}

/// Whether the newest review is of the head.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Freshness {
    Current,
    Stale,
    /// The host did not say what the head is.
    Unconfirmed,
    Missing,
}

#[derive(Serialize)]
struct NewestReview {
    id: String,
    head: String,
    time: String,
    /// Changes whenever the report may have.
    revision: String,
}

#[derive(Serialize)]
struct LastJob {
    state: String,
    attempts: i64,
    note: String,
}

pub(super) async fn standing(service: Shared, page: Result<Query<Page>, QueryRejection>) -> Answer {
    let Query(page) = page.map_err(|rejection| Refusal::BadRequest(rejection.body_text()))?;
    let pull = address::locate(&service, &page.address).await?;
    let (address, filter) = (pull.to_string(), address::filter_of(&pull));
    // A webhook may have been missed, so only the host knows the head.
    let on_host = ask_host(&service.settings, pull).await;
    // Read before the review: a job that ends in between must not look as if it had made none.
    let job = last_review_job(service.jobs.of_change(&address).await?);
    let review = service.history.reviews(&filter, 1).await?.pop();
    let verdicts = match &review {
        Some(review) => verdicts::of_review(&service.history, review).await?,
        None => Vec::new(),
    };
    answer(&Standing {
        address,
        state: Freshness::of(review.as_ref(), on_host.as_ref().ok()),
        head: on_host.as_ref().ok().map(|state| state.head.clone()),
        is_open: on_host.as_ref().ok().map(|state| state.is_open),
        host_error: on_host.err().map(|error| format!("{error:#}")),
        review: review.map(|Review { id, head, time, recorded_at, .. }| NewestReview {
            revision: format!("{id}-{recorded_at}"),
            id,
            head,
            time,
        }),
        job: job.map(|Job { state, attempts, note, .. }| LastJob { state, attempts, note }),
        verdicts,
    })
}

/// For a push whose webhook was missed, a draft, or a job that died.
pub(super) async fn request_review(service: Shared, headers: HeaderMap, body: Bytes) -> Answer {
    let page: Page = read_body(&headers, &body)?;
    let pull = address::locate(&service, &page.address).await?;
    let job = last_review_job(service.jobs.of_change(&pull.to_string()).await?);
    let is_new = job.is_none_or(|job| job.state != "queued");
    if is_new {
        service.jobs.add_for(&pull, Cause::Request).await?;
    }
    Ok((StatusCode::ACCEPTED, answer(&json!({ "is_new": is_new }))?).into_response())
}

impl Freshness {
    fn of(review: Option<&Review>, on_host: Option<&PullState>) -> Self {
        match (review, on_host) {
            (None, _) => Freshness::Missing,
            (Some(_), None) => Freshness::Unconfirmed,
            (Some(review), Some(state)) if review.head == state.head => Freshness::Current,
            (Some(_), Some(_)) => Freshness::Stale,
        }
    }
}

async fn ask_host(settings: &Settings, pull: PullRequest) -> Result<PullState> {
    let mut patience = Patience::default();
    (patience.timeout, patience.tries) = (HOST_TIMEOUT, 1);
    let forge = Forge::new(pull, settings.credentials.clone(), patience)?;
    work::ask(settings, move || forge.state()).await
}

/// A job for feedback reviews nothing.
fn last_review_job(newest_first: Vec<Job>) -> Option<Job> {
    newest_first.into_iter().find(|job| {
        job.task().is_ok_and(|task| !matches!(task.work, Work::Pull { cause: Cause::Feedback, .. }))
    })
}
