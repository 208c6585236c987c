//! The recent reviews, and each with its report.

use axum::extract::Path;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse};
use maud::html;
use ocr_core::Report;
use ocr_history::{Filter, History, Review, Search};

use super::query::{PAGE_SIZE, Query};
use super::visitor::Visitor;
use super::{Failure, Page, Shared, address_of, badge, findings, page, table, time};

/// The report shows reviewed code and has a script, so it gets no share in this origin.
const REPORT_POLICY: &str =
    "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'self'";

/// A pull request goes by its number.
fn number(review: &Review) -> Option<String> {
    Some(format!("#{}", address_of(&review.change)?.rsplit_once('/')?.1))
}

fn title(review: &Review) -> String {
    match number(review) {
        Some(number) => format!("{} {number}", review.repository),
        None => format!("{}, {}", review.repository, review.change),
    }
}

pub(super) async fn list(service: Shared, query: Query) -> Page {
    let mut reviews = service
        .history
        .find_reviews(&query.filter(), &query.q, query.skip(), PAGE_SIZE + 1)
        .await?;
    let (pager, known) = (query.pager("/", &mut reviews), service.history.repositories().await?);
    let rows = reviews.iter().map(|it| {
        html! {
            td { a href={ "/reviews/" (it.id) } { (title(it)) } }
            td { code { (format!("{:.10}", it.head)) } }
            td { (it.authors.join(", ")) }
            td { (it.findings) }
            td { (it.files) " " @if it.files_missed > 0 { (badge("incomplete")) } }
            td { (time(&it.time)) }
        }
    });
    let headings = ["Change", "Commit", "Authors", "Findings", "Files", "Time (UTC)"];
    let empty = if known.is_empty() {
        "No review yet. Point a webhook at /webhook."
    } else {
        "No review matches that search."
    };
    let content = html! {
        form role="search" action="/" {
            (query.words("A change, commit or author")) (query.repositories(&known)) (query.periods())
            button { "Search" }
        }
        (query.near_miss(&known))
        div #reviews { (table(&headings, rows, empty)) }
        (pager)
    };
    Ok(page("Reviews", "Reviews", &content))
}

pub(super) async fn one(
    service: Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    query: Query,
) -> Page {
    let (review, report) = service.history.report(&id).await?;
    let (change, path) = (Filter::of(&review.provenance()), format!("/reviews/{}", review.id));
    let search = Search { by_review: Some(review.clone()), ..query.search() };
    let mut entries = service.history.find(&change, &search, PAGE_SIZE + 1).await?;
    let pager = query.pager(&path, &mut entries);
    let newer = service.history.reviews(&change, 1).await?.pop().filter(|it| it.id != review.id);
    let content = html! {
        p {
            (ocr_report::summary(&report)) " "
            @if let Some(url) = address_of(&review.change) { a href=(url) { "The pull request" } " · " }
            a href={ (path) "/report" } { "The report on its own" }
        }
        @if let Some(newer) = newer {
            p.notice { "This change has " a href={ "/reviews/" (newer.id) } { "a newer review" } ". The outcomes below are today's." }
        }
        @if query.page() == 1 { iframe title="The report" src={ (path) "/report" } {} }
        h2 #findings { "The change's findings up to this review" }
        form role="search" action={ (path) "#findings" } {
            (query.words("A rule, place, message, code, name or reason")) (query.verdicts())
            button { "Search" }
        }
        (findings::list(&entries, &visitor, &query.link(&path), "There are none."))
        (pager)
    };
    Ok(page("Reviews", &title(&review), &content))
}

/// A stored report that says which change it is of. The service's clone has neither a name nor a
/// branch.
pub(crate) async fn named_report(
    history: &History,
    id: &str,
) -> Result<Report, ocr_history::Error> {
    let (review, mut report) = history.report(id).await?;
    let inputs = &mut report.manifest.inputs;
    (inputs.branch, inputs.repository) =
        (number(&review).or(inputs.branch.take()), Some(review.repository));
    Ok(report)
}

pub(super) async fn report(
    service: Shared,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Failure> {
    let (report, mut html) = (named_report(&service.history, &id).await?, Vec::new());
    ocr_report::write_html(
        &report,
        service.settings.posting.language.unwrap_or(report.manifest.language),
        &mut html,
    )?;
    Ok(([(CONTENT_SECURITY_POLICY, REPORT_POLICY)], Html(html)))
}
