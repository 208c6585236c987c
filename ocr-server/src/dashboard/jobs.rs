//! The jobs that wait, and those that are dead.

use axum::extract::Path;
use axum::response::Redirect;
use maud::html;

use super::{Failure, Page, Shared, page, table};

pub(super) async fn list(service: Shared) -> Page {
    let jobs = &service.jobs;
    let (dead, queued) = (jobs.in_state("dead").await?, jobs.in_state("queued").await?);
    let dead = dead.iter().map(|it| {
        html! {
            td { (it.change) } td { (it.attempts) } td { (it.note) }
            td { form method="post" action={ "/jobs/" (it.id) "/retry" } { button { "Retry" } } }
        }
    });
    let queued =
        queued.iter().map(|it| html! { td { (it.change) } td { (it.attempts) } td { (it.note) } });
    let content = html! {
        h2 { "Dead" }
        div #dead { (table(&["Change", "Attempts", "Last error", "Action"], dead, "No job is dead.")) }
        h2 { "Waiting or running" }
        (table(&["Change", "Attempts", "Note"], queued, "The queue is empty."))
    };
    Ok(page("Jobs", "Jobs", &content))
}

pub(super) async fn retry(service: Shared, Path(id): Path<String>) -> Result<Redirect, Failure> {
    service.jobs.revive(&id).await?;
    Ok(Redirect::to("/jobs"))
}
