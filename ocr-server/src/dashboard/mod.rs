//! The dashboard: pages that are rendered here, with no script.

mod chart;
mod findings;
mod jobs;
mod query;
mod reviews;
mod rules;
mod trends;
mod visitor;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use maud::{DOCTYPE, Markup, html};

pub(crate) use self::reviews::named_report;
use crate::Service;

type Shared = axum::extract::State<Arc<Service>>;
type Page = Result<Html<String>, Failure>;

const TABS: [(&str, &str); 5] = [
    ("/", "Reviews"),
    ("/search", "Findings"),
    ("/rules", "Rules"),
    ("/trends", "Trends"),
    ("/jobs", "Jobs"),
];

pub(crate) fn routes() -> Router<Arc<Service>> {
    Router::new()
        .route("/", get(reviews::list))
        .route("/reviews/{id}", get(reviews::one))
        .route("/reviews/{id}/report", get(reviews::report))
        .route("/reviews/{id}/feedback", post(findings::feedback))
        .route("/search", get(findings::search))
        .route("/rules", get(rules::overview))
        .route("/trends", get(trends::overview))
        .route("/jobs", get(jobs::list))
        .route("/jobs/retry", post(jobs::retry_all))
        .route("/jobs/{id}/retry", post(jobs::retry))
        .route("/jobs/{id}/dismiss", post(jobs::dismiss))
        .route("/style.css", get(([(CONTENT_TYPE, "text/css")], include_str!("style.css"))))
}

pub(crate) async fn not_found() -> (StatusCode, Html<String>) {
    let content =
        html! { p { "There is no page at this address. " a href="/" { "See the reviews." } } };
    (StatusCode::NOT_FOUND, page("", "Not found", &content))
}

fn page(tab: &str, title: &str, content: &Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · ocr" }
                link rel="icon" href="data:,";
                link rel="stylesheet" href="/style.css";
            }
            body {
                header {
                    b { "ocr" }
                    nav {
                        @for (path, name) in TABS {
                            a href=(path) aria-current=[(name == tab).then_some("page")] { (name) }
                        }
                    }
                }
                main { h1 { (title) } (content) }
            }
        }
    };
    Html(page.into_string())
}

/// A table, or `empty` if there are no rows.
fn table(headings: &[&str], rows: impl IntoIterator<Item = Markup>, empty: &str) -> Markup {
    let rows: Vec<_> = rows.into_iter().collect();
    html! {
        @if rows.is_empty() {
            p.empty { (empty) }
        } @else {
            div.scroll tabindex="0" {
                table {
                    thead { tr { @for it in headings { th { (it) } } } }
                    tbody { @for it in rows { tr { (it) } } }
                }
            }
        }
    }
}

/// `2030-01-31T12:00:00Z` as `2030-01-31 12:00`.
fn time(moment: &str) -> Markup {
    html! { time datetime=(moment) { (format!("{moment:.16}").replace('T', " ")) } }
}

/// The address of a change that is a pull request.
fn address_of(change: &str) -> Option<&str> {
    Some(change).filter(|it| it.starts_with("https://") || it.starts_with("http://"))
}

fn badge(word: &str) -> Markup {
    html! { span.badge data-word=(word) { (word) } }
}

/// What stands between backticks is code.
fn prose(text: &str) -> Markup {
    html! {
        @for (at, part) in text.split('`').enumerate() {
            @if at % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

pub(crate) struct Failure(anyhow::Error);

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure(error.into())
    }
}

/// The visitor's mistake, in words for them.
fn refusal(why: &str) -> Failure {
    ocr_history::Error::Request(why.to_owned()).into()
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let (status, why) = match self.0.downcast_ref() {
            Some(ocr_history::Error::Request(why)) => (StatusCode::BAD_REQUEST, why.as_str()),
            _ => {
                tracing::error!(error = format!("{:#}", self.0), "a page failed");
                (StatusCode::INTERNAL_SERVER_ERROR, "The service's log has the cause.")
            }
        };
        (status, page("", "That did not work", &html! { p { (prose(why)) } })).into_response()
    }
}
