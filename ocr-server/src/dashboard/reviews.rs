//! The recent reviews, and each with its report.

use axum::extract::Path;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse};
use maud::html;
use ocr_history::{Filter, Review};
use ocr_report::Language;

use super::{Failure, Page, Shared, badge, findings, page, table};

const MAX_REVIEWS: usize = 100;
const MAX_FINDINGS: usize = 200;
/// The report shows reviewed code and has a script, so it gets no share in this origin.
const REPORT_POLICY: &str =
    "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'self'";

/// A pull request goes by its number.
fn title(review: &Review) -> String {
    match review.change.rsplit_once('/').filter(|_| review.change.starts_with("http")) {
        Some((_, number)) => format!("{} #{number}", review.repository),
        None => format!("{}, {}", review.repository, review.change),
    }
}

pub(super) async fn list(service: Shared) -> Page {
    let reviews = service.history.reviews(&Filter::default(), MAX_REVIEWS).await?;
    let rows = reviews.iter().map(|it| {
        html! {
            td { a href={ "/reviews/" (it.id) } { (title(it)) } }
            td { code { (format!("{:.10}", it.head)) } }
            td { (it.authors.join(", ")) }
            td { (it.findings) }
            td { (it.files) " " @if it.files_missed > 0 { (badge("incomplete")) } }
            td { (it.time[..16].replace('T', " ")) }
        }
    });
    let headings = ["Change", "Commit", "Authors", "Findings", "Files", "Time (UTC)"];
    Ok(page(
        "Reviews",
        "Recent reviews",
        &table(&headings, rows, "No review yet. Point a webhook at /webhook."),
    ))
}

pub(super) async fn one(service: Shared, Path(id): Path<String>) -> Page {
    let (review, report) = service.history.report(&id).await?;
    let mut entries = service.history.entries(&Filter::of(&review.provenance())).await?;
    entries.truncate(MAX_FINDINGS);
    let content = html! {
        p {
            (ocr_report::summary(&report)) " "
            @if review.change.starts_with("http") { a href=(review.change) { "The pull request" } " · " }
            a href={ "/reviews/" (review.id) "/report" } { "The report on its own" }
        }
        iframe title="The report" src={ "/reviews/" (review.id) "/report" } {}
        h2 { "This change's findings" }
        (findings::list(&entries, "It has none."))
    };
    Ok(page("Reviews", &title(&review), &content))
}

pub(super) async fn report(
    service: Shared,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Failure> {
    let mut html = Vec::new();
    ocr_report::write_html(&service.history.report(&id).await?.1, Language::English, &mut html)?;
    Ok(([(CONTENT_SECURITY_POLICY, REPORT_POLICY)], Html(html)))
}
