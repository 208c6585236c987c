//! Findings with their feedback buttons, and the search for them.

use std::time::Duration;

use axum::extract::{Form, Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use ocr_core::{Feedback, Opinion};
use ocr_forge::PullRequest;
use ocr_history::{Entry, Filter};
use serde::Deserialize;

use super::{Failure, Page, Shared, badge, page, prose};
use crate::event::{Cause, Task, Work};

const MAX_RESULTS: usize = 50;
const BUTTONS: [(Opinion, &str); 3] =
    [(Opinion::Accept, "Accept"), (Opinion::Reject, "Reject"), (Opinion::Unclear, "Unclear")];

#[derive(Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    q: String,
}

#[derive(Deserialize)]
pub(super) struct Said {
    fingerprint: String,
    opinion: Opinion,
    #[serde(default)]
    reason: String,
}

pub(super) async fn search(service: Shared, Query(Search { q }): Query<Search>) -> Page {
    let entries = service.history.search(&Filter::default(), &q, MAX_RESULTS).await?;
    let content = html! {
        form role="search" action="/search" {
            input type="search" name="q" value=(q) aria-label="Words" placeholder="Words from a rule, path, message, code or reason";
            button { "Search" }
        }
        (list(&entries, "No finding holds those words."))
        @if entries.len() == MAX_RESULTS { p { "These are the newest " (MAX_RESULTS) "." } }
    };
    Ok(page("Findings", "Findings", &content))
}

pub(super) fn list(entries: &[Entry], empty: &str) -> Markup {
    html! {
        @if entries.is_empty() { p.empty { (empty) } }
        @for it in entries {
            article id={ "f" (it.fingerprint) } {
                p { (badge(&it.severity)) " " (badge(&it.outcome.to_string())) " " (prose(&it.message)) }
                p.quiet {
                    a href={ "/reviews/" (it.review_id) "/report#" (it.fingerprint) } { (it.path) ":" (it.line) }
                    " · " (it.rule_id) " · " (it.repository) " · " (it.date)
                }
                pre { (it.code) }
                @for said in &it.feedback {
                    p.said { b { (said.by) } ": " (said.opinion) @if !said.reason.is_empty() { ", “" (said.reason) "”" } }
                }
                form method="post" action={ "/reviews/" (it.review_id) "/feedback" } {
                    // Enter in the reason would otherwise press the first button.
                    button disabled hidden {}
                    input type="hidden" name="fingerprint" value=(it.fingerprint);
                    input name="reason" maxlength="2000" aria-label="Reason" placeholder="Reason";
                    @for (opinion, label) in BUTTONS { button name="opinion" value=(opinion) { (label) } }
                }
            }
        }
    }
}

pub(super) async fn feedback(
    service: Shared,
    Path(id): Path<String>,
    Form(said): Form<Said>,
) -> Result<Redirect, Failure> {
    let (review, _) = service.history.report(&id).await?;
    let mut feedback =
        Feedback::new(&said.fingerprint, said.opinion, "the dashboard", &said.reason);
    // All its users share one token, and the change's author may be one of them.
    feedback.is_verified = false;
    let entry = service.history.add_feedback(&Filter::of(&review.provenance()), &feedback).await?;
    let settings = &service.settings;
    if let Ok(pull) =
        PullRequest::from_url(&review.change).and_then(|it| it.on_server(&settings.server))
        && pull.to_string() == review.change
        && let Some(number) = review.change.rsplit('/').next().and_then(|it| it.parse().ok())
    {
        let work = Work::Pull { number, cause: Cause::Feedback, pusher: None };
        let task = Task { repository: pull.repository().to_owned(), work };
        service
            .jobs
            .add(&format!("{:032x}", fastrand::u128(..)), &review.change, &task, Duration::ZERO)
            .await?;
    }
    Ok(Redirect::to(&format!("/reviews/{}#f{}", review.id, entry.fingerprint)))
}
