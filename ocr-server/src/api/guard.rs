//! Who may use the JSON routes.

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{Refusal, Shared};
use crate::access::{hardened, is_direct};
use crate::signature::{header, is_same};

/// The JSON routes take no password, which a browser would send by itself, and answer no web page.
pub(super) async fn check(service: Shared, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let refusal = match &service.settings.dashboard_token {
        Some(token) if !has_bearer_token(headers, token) => Refusal::WrongToken,
        None if !is_direct(headers) => Refusal::NotLocal,
        _ if is_from_a_web_page(headers) => Refusal::WebPage,
        _ => return hardened(next.run(request).await),
    };
    hardened(refusal.into_response())
}

fn has_bearer_token(headers: &HeaderMap, token: &str) -> bool {
    let given = header(headers, &["authorization"]).and_then(|value| value.split_once(' '));
    given.is_some_and(|(scheme, secret)| {
        scheme.eq_ignore_ascii_case("bearer") && is_same(secret.as_bytes(), token)
    })
}

/// A browser marks an extension's request as coming from no site, and a program marks nothing.
fn is_from_a_web_page(headers: &HeaderMap) -> bool {
    header(headers, &["sec-fetch-site"]).is_some_and(|site| site != "none")
        || header(headers, &["origin"])
            .is_some_and(|origin| !origin.starts_with("chrome-extension://"))
}
