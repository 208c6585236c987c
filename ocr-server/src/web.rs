//! The routes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use tokio::net::TcpListener;
use tower_http::timeout::TimeoutLayer;

use crate::dashboard::{self, Failure};
use crate::event::{self, Cause, Work};
use crate::{Service, access, api, signature};

const TIME_LIMIT: Duration = Duration::from_secs(30);
const MAX_FORM_BYTES: usize = 64 << 10;

pub(crate) async fn serve(listener: TcpListener, service: &Arc<Service>) -> Result<()> {
    let settings = &service.settings;
    let (mut open, mut guarded) = (
        Router::new().route("/healthz", get(health)),
        Router::new().route("/metrics", get(metrics)),
    );
    if !settings.is_worker {
        open = open
            .route("/webhook", post(webhook).layer(DefaultBodyLimit::max(settings.max_body_bytes)));
        open = open.nest("/api", api::routes(service).layer(DefaultBodyLimit::max(MAX_FORM_BYTES)));
        guarded = guarded.merge(dashboard::routes().layer(DefaultBodyLimit::max(MAX_FORM_BYTES)));
    }
    let routes = open.merge(
        guarded
            .fallback(dashboard::not_found)
            .layer(from_fn_with_state(Arc::clone(service), access::guard)),
    );
    let routes = routes
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, TIME_LIMIT))
        .with_state(Arc::clone(service));
    tracing::info!(address = %listener.local_addr()?, "listening");
    let serving = axum::serve(listener, routes)
        .with_graceful_shutdown(service.stopping.clone().cancelled_owned());
    // A client that never ends its request must not keep the service up.
    let patience = async {
        service.stopping.cancelled().await;
        tokio::time::sleep(TIME_LIMIT).await;
    };
    tokio::select! {
        served = serving => Ok(served?),
        () = patience => Ok(()),
    }
}

async fn health(State(service): State<Arc<Service>>) -> impl IntoResponse {
    match sqlx::query("SELECT 1").execute(&service.jobs.pool).await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}

async fn metrics(State(service): State<Arc<Service>>) -> Result<impl IntoResponse, Failure> {
    let text = service.metrics.text(service.jobs.counts().await?)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}

async fn webhook(
    State(service): State<Arc<Service>>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> (StatusCode, &'static str) {
    // Its own task, so that the job is stored even if the sender hangs up.
    let answering = tokio::spawn(async move {
        let start = Instant::now();
        let (status, answer) = match body {
            Ok(body) => receive(&service, &headers, &body).await,
            Err(it) if it.status() == StatusCode::PAYLOAD_TOO_LARGE => (it.status(), "too large"),
            Err(it) => (it.status(), "cut off"),
        };
        service.metrics.count_delivery(answer, start.elapsed());
        tracing::info!(status = status.as_u16(), answer, "delivery");
        (status, answer)
    });
    answering.await.unwrap_or((StatusCode::INTERNAL_SERVER_ERROR, "not stored"))
}

/// What is of no concern is answered with success, since GitLab switches a failing hook off.
async fn receive(
    service: &Service,
    headers: &HeaderMap,
    body: &[u8],
) -> (StatusCode, &'static str) {
    let settings = &service.settings;
    if !settings
        .webhook_secret
        .as_ref()
        .is_some_and(|it| signature::is_genuine(settings.kind, it, headers, body))
    {
        return (StatusCode::UNAUTHORIZED, "wrong signature");
    }
    let Ok(json) = serde_json::from_slice(body) else {
        return (
            StatusCode::BAD_REQUEST,
            "not JSON; set the webhook's content type to application/json",
        );
    };
    let task = event::read(settings.kind, headers, &json)
        .filter(|it| settings.reviews_pushes || matches!(it.work, Work::Pull { .. }));
    let Some(task) = task else { return (StatusCode::OK, "ignored") };
    let Ok(change) = task.change(settings) else {
        return (StatusCode::BAD_REQUEST, "no repository's name");
    };
    let delay = if matches!(task.work, Work::Pull { cause: Cause::Change, .. }) {
        settings.debounce
    } else {
        Duration::ZERO
    };
    match service.jobs.add(&event::key(body), &change, &task, delay).await {
        Ok(true) => (StatusCode::ACCEPTED, "queued"),
        Ok(false) => (StatusCode::ACCEPTED, "known"),
        Err(error) => {
            tracing::error!(error = format!("{error:#}"), "cannot store a job");
            (StatusCode::SERVICE_UNAVAILABLE, "not stored")
        }
    }
}
