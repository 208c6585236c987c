//! The JSON routes, which the browser extension reads.

mod address;
mod guard;
mod pull;
mod refusal;
mod verdicts;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use ocr_forge::HostKind;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use self::refusal::Refusal;
use crate::signature::header;
use crate::{Service, dashboard};

const JSON: &str = "application/json";

type Shared = axum::extract::State<Arc<Service>>;
type Answer = Result<Response, Refusal>;

pub(crate) fn routes(service: &Arc<Service>) -> Router<Arc<Service>> {
    Router::new()
        .route("/service", get(about))
        .route("/pull", get(pull::standing))
        .route("/pull/review", post(pull::request_review))
        .route("/reviews/{id}", get(report))
        .route("/feedback", post(verdicts::give))
        .layer(from_fn_with_state(Arc::clone(service), guard::check))
}

async fn about(service: Shared) -> Answer {
    let settings = &service.settings;
    let host = match settings.kind {
        HostKind::GitHub => "github",
        HostKind::GitLab => "gitlab",
        _ => "gitea",
    };
    let key = settings.posting.key.as_ref().map(|key| key.verifying_key().id());
    let version = env!("CARGO_PKG_VERSION");
    answer(&json!({ "version": version, "host": host, "server": settings.server, "key": key }))
}

/// It is signed as it is sent, since its precedents and dismissals change after it is stored.
async fn report(service: Shared, Path(id): Path<String>) -> Answer {
    let report = dashboard::named_report(&service.history, &id).await?;
    match &service.settings.posting.key {
        Some(key) => Ok(json_text(key.sign_report(&report)?)),
        None => answer(&report),
    }
}

fn answer(value: &impl Serialize) -> Answer {
    Ok(json_text(serde_json::to_string(value)?))
}

fn json_text(text: String) -> Response {
    ([(CONTENT_TYPE, JSON)], text).into_response()
}

/// No form can have this content type, so no other site can send it unasked.
fn read_body<T: DeserializeOwned>(headers: &HeaderMap, body: &Bytes) -> Result<T, Refusal> {
    let kind = header(headers, &["content-type"]).and_then(|value| value.split(';').next());
    if !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case(JSON)) {
        return Err(Refusal::BadRequest(format!("the content type must be {JSON}")));
    }
    serde_json::from_slice(body).map_err(|error| Refusal::BadRequest(error.to_string()))
}
