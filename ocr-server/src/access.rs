//! Who may see the dashboard and the metrics.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, WWW_AUTHENTICATE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::Service;
use crate::signature::{header, is_same};

const POLICY: &str = "default-src 'none'; style-src 'self'; frame-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

pub(crate) async fn guard(
    State(service): State<Arc<Service>>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    match &service.settings.dashboard_token {
        Some(token) if !has_token(headers, token) => {
            let challenge = [(WWW_AUTHENTICATE, "Basic realm=\"ocr\", charset=\"UTF-8\"")];
            return (
                StatusCode::UNAUTHORIZED,
                challenge,
                "Give your name, and the dashboard's token as the password.\n",
            )
                .into_response();
        }
        None if !is_direct(headers) => {
            return (
                StatusCode::FORBIDDEN,
                "Without a token, the dashboard answers only at localhost.\n",
            )
                .into_response();
        }
        _ if !request.method().is_safe() && is_from_another_site(headers) => {
            return (StatusCode::FORBIDDEN, "Another site cannot send this form.\n")
                .into_response();
        }
        _ => {}
    }
    hardened(next.run(request).await)
}

pub(crate) fn hardened(mut response: Response) -> Response {
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// As a bearer token, or as the password that a browser asks for.
fn has_token(headers: &HeaderMap, token: &str) -> bool {
    login(headers).is_some_and(|(_, given)| is_same(given.as_bytes(), token))
}

/// The user's name, which a bearer token lacks, and the secret.
pub(crate) fn login(headers: &HeaderMap) -> Option<(String, String)> {
    let (scheme, value) = header(headers, &["authorization"])?.split_once(' ')?;
    if !scheme.eq_ignore_ascii_case("basic") {
        return Some((String::new(), value.to_owned()));
    }
    let decoded = String::from_utf8(BASE64_STANDARD.decode(value).ok()?).ok()?;
    decoded.split_once(':').map(|(name, secret)| (name.to_owned(), secret.to_owned()))
}

/// A proxy for the webhook, or a site whose name leads to loopback, would otherwise open it to all.
pub(crate) fn is_direct(headers: &HeaderMap) -> bool {
    let is_loopback = |it: Authority| {
        it.host() == "localhost"
            || it.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|it| it.is_loopback())
    };
    header(headers, &["host"]).and_then(|it| it.parse().ok()).is_some_and(is_loopback)
        && header(headers, &["forwarded", "x-forwarded-for", "x-real-ip"]).is_none()
}

/// A browser sends its stored password with any site's form.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    match (header(headers, &["sec-fetch-site"]), header(headers, &["origin"])) {
        (Some(site), _) => site != "same-origin",
        (None, Some(origin)) => {
            origin.split_once("://").map(|it| it.1) != header(headers, &["host"])
        }
        (None, None) => false,
    }
}
