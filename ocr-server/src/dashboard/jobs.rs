//! The jobs that are dead, those that wait, and those that have ended.

use axum::extract::Path;
use axum::response::Redirect;
use maud::{Markup, html};
use ocr_history::moment;

use super::query::{PAGE_SIZE, Query};
use super::{Failure, Page, Shared, address_of, badge, page, time};
use crate::jobs::Job;
use crate::work::WARNING;

/// Each list's name in an address, its heading, its states, and what it says when it is empty.
const LISTS: [(&str, &str, &[&str], &str); 3] = [
    ("dead", "Dead", &["dead"], "No job is dead."),
    ("queued", "Waiting or running", &["queued"], "The queue is empty."),
    ("ended", "Ended", &["done", "superseded", "dismissed"], "No job has ended in the last week."),
];

/// Each list's further pages show it alone.
pub(super) async fn list(service: Shared, query: Query) -> Page {
    let is_one = LISTS.iter().any(|it| it.0 == query.state);
    let mut lists = Vec::new();
    for (name, heading, states, empty) in
        LISTS.into_iter().filter(|it| !is_one || it.0 == query.state)
    {
        let mut jobs = service.jobs.in_states(states, query.skip(), PAGE_SIZE + 1).await?;
        let pager = Query { state: name.to_owned(), ..query.clone() }.pager("/jobs", &mut jobs);
        lists.push(html! {
            h2 { (heading) }
            div id=(name) {
                @if name == "dead" && !jobs.is_empty() { form method="post" action="/jobs/retry" { button { "Retry all" } } }
                @if jobs.is_empty() { p.empty { (empty) } }
                @for job in &jobs { (card(job)) }
                (pager)
            }
        });
    }
    Ok(page("Jobs", "Jobs", &html! { @for list in lists { (list) } }))
}

fn card(job: &Job) -> Markup {
    let is_partial = job.state == "done" && job.note.contains(WARNING);
    html! {
        article {
            p {
                (badge(if is_partial { "done in part" } else { &job.state })) " "
                @match address_of(&job.change) { Some(url) => a href=(url) { (url) }, None => (job.change) }
            }
            p.quiet {
                "Received " (time(&moment(job.received_at)))
                @if job.state == "queued" { " · due " (time(&moment(job.due_at))) }
                @else if job.ended_at > 0 { " · ended " (time(&moment(job.ended_at))) }
                " UTC · attempts: " (job.attempts)
                @if !job.review_id.is_empty() { " · " a href={ "/reviews/" (job.review_id) } { "Its review" } }
            }
            @if !job.note.is_empty() { pre { (job.note) } }
            @if job.state == "dead" {
                form method="post" action={ "/jobs/" (job.id) "/retry" } {
                    button { "Retry" }
                    button formaction={ "/jobs/" (job.id) "/dismiss" } { "Dismiss" }
                }
            }
        }
    }
}

pub(super) async fn retry(service: Shared, Path(id): Path<String>) -> Result<Redirect, Failure> {
    service.jobs.revive(&id).await?;
    Ok(Redirect::to("/jobs"))
}

pub(super) async fn retry_all(service: Shared) -> Result<Redirect, Failure> {
    service.jobs.revive_all().await?;
    Ok(Redirect::to("/jobs"))
}

pub(super) async fn dismiss(service: Shared, Path(id): Path<String>) -> Result<Redirect, Failure> {
    service.jobs.dismiss(&id).await?;
    Ok(Redirect::to("/jobs"))
}
