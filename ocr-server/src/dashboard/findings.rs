//! Findings with their feedback buttons, and the search for them.

use axum::extract::rejection::FormRejection;
use axum::extract::{Form, Path};
use axum::http::header::SET_COOKIE;
use axum::response::{AppendHeaders, IntoResponse, Redirect};
use maud::{Markup, html};
use ocr_core::Opinion;
use ocr_history::{Entry, Filter, Remark};
use serde::Deserialize;

use super::query::{PAGE_SIZE, Query};
use super::visitor::{self, Visitor};
use super::{Failure, Page, Shared, badge, page, prose, refusal, time};
use crate::feedback::{feedback_of, post_again};

const BUTTONS: [(Opinion, &str); 3] =
    [(Opinion::Accept, "Accept"), (Opinion::Reject, "Reject"), (Opinion::Unclear, "Unclear")];
/// For a program that sends feedback under no name.
const NOBODY: &str = "the dashboard";

#[derive(Deserialize)]
pub(super) struct Said {
    opinion: Opinion,
    /// An entry's id. Twins can share a fingerprint, so a page sends this.
    entry: Option<String>,
    #[serde(default)]
    fingerprint: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    reason: String,
    /// The page that the form is on.
    back: Option<String>,
}

pub(super) async fn search(service: Shared, visitor: Visitor, query: Query) -> Page {
    let mut entries = service.history.find(&query.filter(), &query.search(), PAGE_SIZE + 1).await?;
    let (pager, known) =
        (query.pager("/search", &mut entries), service.history.repositories().await?);
    let content = html! {
        form role="search" action="/search" {
            (query.words("A rule, place, message, code, verdict, name or reason"))
            (query.repositories(&known)) (query.verdicts()) (query.periods())
            button { "Search" }
        }
        (query.near_miss(&known))
        (list(&entries, &visitor, &query.link("/search"), "No finding matches that search."))
        (pager)
    };
    Ok(page("Findings", "Findings", &content))
}

/// `here` is the address of the page that shows them.
pub(super) fn list(entries: &[Entry], visitor: &Visitor, here: &str, empty: &str) -> Markup {
    html! {
        @if entries.is_empty() { p.empty { (empty) } }
        @for it in entries {
            article id={ "f" (it.id) } {
                p { (badge(&it.severity)) " " (badge(&it.outcome.to_string())) " " (prose(&it.message)) }
                p.quiet {
                    a href={ "/reviews/" (it.review_id) "/report#" (it.fingerprint) } { (it.path) ":" (it.line) }
                    " · " (it.rule_id) " · " (it.repository) " · " (it.date)
                }
                pre { (it.code) }
                @for said in &it.feedback { p.said { (remark(said)) } }
                @if it.log.len() > it.feedback.len() {
                    details {
                        summary { "All feedback (" (it.log.len()) ")" }
                        ol { @for said in &it.log { li { (remark(said)) } } }
                    }
                }
                (form(it, visitor, here))
            }
        }
    }
}

fn remark(said: &Remark) -> Markup {
    html! {
        b { (said.by) } ": " (said.opinion)
        @if !said.reason.is_empty() { ", “" (said.reason) "”" }
        span.quiet { " · " (time(&said.time)) }
    }
}

fn form(entry: &Entry, visitor: &Visitor, here: &str) -> Markup {
    let has_spoken = entry
        .feedback
        .iter()
        .any(|it| it.yields_to(&feedback_of(&visitor.name, Opinion::Withdraw, "", "")));
    html! {
        form method="post" action={ "/reviews/" (entry.review_id) "/feedback" } {
            // Enter in a field would otherwise press the first button.
            button disabled hidden {}
            input type="hidden" name="entry" value=(entry.id);
            input type="hidden" name="back" value=(here);
            input.name name="name" value=(visitor.name) required maxlength="60" autocomplete="name" aria-label="Your name" placeholder="Your name";
            input name="reason" maxlength="2000" aria-label="Reason" placeholder="Reason";
            @for (opinion, label) in BUTTONS { button name="opinion" value=(opinion) { (label) } }
            @if has_spoken { button name="opinion" value=(Opinion::Withdraw) { "Take back" } }
        }
    }
}

pub(super) async fn feedback(
    service: Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    form: Result<Form<Said>, FormRejection>,
) -> Result<impl IntoResponse, Failure> {
    let Form(said) = form.map_err(|_| {
        refusal("Feedback needs an `opinion`, and a reason of at most 2,000 characters.")
    })?;
    let (review, _) = service.history.report(&id).await?;
    let name = [said.name.trim(), &visitor.name].into_iter().find(|it| !it.is_empty());
    let feedback =
        feedback_of(name.unwrap_or(NOBODY), said.opinion, &said.fingerprint, &said.reason);
    let entry = match &said.entry {
        Some(id) => service.history.add_feedback_to(id, &feedback).await?,
        None => service.history.add_feedback(&Filter::of(&review.provenance()), &feedback).await?,
    };
    post_again(&service, &entry.change).await?;
    let is_own_page = |it: &String| {
        (it.starts_with("/search") || it.starts_with("/reviews/"))
            && it.bytes().all(|it| it.is_ascii_graphic())
    };
    let back = said.back.filter(is_own_page).unwrap_or_else(|| format!("/reviews/{}", review.id));
    let cookie = AppendHeaders(name.map(|it| (SET_COOKIE, visitor::remember(it))));
    Ok((cookie, Redirect::to(&format!("{back}#f{}", entry.id))))
}
