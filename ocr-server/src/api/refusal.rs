//! Why a JSON route gave no answer.

use axum::http::StatusCode;
use axum::http::header::WWW_AUTHENTICATE;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::json;

pub(crate) enum Refusal {
    WrongToken,
    NotLocal,
    WebPage,
    BadRequest(String),
    /// With the top page of the host that is served.
    OtherHost(String),
    UnknownRepository,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        match error.into().downcast() {
            Ok(ocr_history::Error::Request(why)) => Refusal::BadRequest(why),
            Ok(other) => Refusal::Failed(other.into()),
            Err(other) => Refusal::Failed(other),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, message) = match self {
            Refusal::WrongToken => (
                StatusCode::UNAUTHORIZED,
                "wrong-token",
                "give the dashboard's token as a bearer token".to_owned(),
            ),
            Refusal::NotLocal => (
                StatusCode::FORBIDDEN,
                "not-local",
                "without a token, the service answers only at localhost".to_owned(),
            ),
            Refusal::WebPage => {
                (StatusCode::FORBIDDEN, "web-page", "a web page cannot use this route".to_owned())
            }
            Refusal::BadRequest(why) => (StatusCode::BAD_REQUEST, "bad-request", why),
            Refusal::OtherHost(server) => {
                (StatusCode::NOT_FOUND, "other-host", format!("this service reviews only {server}"))
            }
            Refusal::UnknownRepository => (
                StatusCode::NOT_FOUND,
                "unknown-repository",
                "no pull request webhook has been received for this repository".to_owned(),
            ),
            Refusal::Failed(error) => {
                tracing::error!(error = format!("{error:#}"), "a route failed");
                let message = "the service's log has the cause".to_owned();
                (StatusCode::INTERNAL_SERVER_ERROR, "failed", message)
            }
        };
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some((WWW_AUTHENTICATE, "Bearer"));
        let body = json!({ "error": code, "message": message }).to_string();
        (status, AppendHeaders(challenge), super::json_text(body)).into_response()
    }
}
