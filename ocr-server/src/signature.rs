//! Whether a delivery is from the host.

use axum::http::HeaderMap;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_forge::HostKind;
use ring::hmac;

/// How far a signed time may be from ours.
const MAX_SKEW_SECONDS: u64 = 300;

pub(crate) fn header<'h>(headers: &'h HeaderMap, names: &[&str]) -> Option<&'h str> {
    names.iter().find_map(|it| headers.get(*it)?.to_str().ok())
}

/// In constant time.
pub(crate) fn is_same(given: &[u8], secret: &str) -> bool {
    blake3::hash(given) == blake3::hash(secret.as_bytes())
}

pub(crate) fn is_genuine(kind: HostKind, secret: &str, headers: &HeaderMap, body: &[u8]) -> bool {
    if kind == HostKind::GitLab {
        return match secret.strip_prefix("whsec_") {
            Some(key) => is_signed_by_gitlab(key, headers, body).unwrap_or(false),
            None => headers.get("x-gitlab-token").is_some_and(|it| is_same(it.as_bytes(), secret)),
        };
    }
    let given =
        header(headers, &["x-hub-signature-256", "x-gitea-signature", "x-forgejo-signature"]);
    let tag = given.and_then(|it| hex::decode(it.trim_start_matches("sha256=")).ok());
    tag.is_some_and(|it| holds(secret.as_bytes(), body, &it))
}

fn is_signed_by_gitlab(key: &str, headers: &HeaderMap, body: &[u8]) -> Option<bool> {
    let (id, time) = (header(headers, &["webhook-id"])?, header(headers, &["webhook-timestamp"])?);
    let is_fresh =
        (ocr_history::now() / 1_000_000).abs_diff(time.parse().ok()?) <= MAX_SKEW_SECONDS;
    let (key, message) =
        (BASE64_STANDARD.decode(key).ok()?, [format!("{id}.{time}.").as_bytes(), body].concat());
    let given = header(headers, &["webhook-signature"])?.split(' ').take(4);
    let mut tags = given.filter_map(|it| BASE64_STANDARD.decode(it.strip_prefix("v1,")?).ok());
    Some(is_fresh && tags.any(|it| holds(&key, &message, &it)))
}

fn holds(key: &[u8], message: &[u8], tag: &[u8]) -> bool {
    hmac::verify(&hmac::Key::new(hmac::HMAC_SHA256, key), message, tag).is_ok()
}
