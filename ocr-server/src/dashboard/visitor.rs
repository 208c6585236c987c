//! Who is looking. All visitors share one token, so a name is only what its bearer says.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::COOKIE;
use axum::http::request::Parts;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::access;

const COOKIE_NAME: &str = "ocr_name";
const YEAR_SECONDS: u32 = 365 * 24 * 3600;

pub(super) struct Visitor {
    /// The one that they last gave feedback under, or else the one that they signed in with. It may be empty.
    pub(super) name: String,
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let cookies = parts.headers.get_all(COOKIE).into_iter().filter_map(|it| it.to_str().ok());
        let kept = cookies
            .flat_map(|it| it.split(';'))
            .find_map(|it| it.trim().strip_prefix(COOKIE_NAME)?.strip_prefix('='));
        let kept = kept.map(|it| percent_decode_str(it).decode_utf8_lossy().into_owned());
        let name = kept.or_else(|| Some(access::login(&parts.headers)?.0)).unwrap_or_default();
        Ok(Visitor { name: name.trim().to_owned() })
    }
}

/// The `Set-Cookie` that keeps a name.
pub(super) fn remember(name: &str) -> String {
    let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
    format!("{COOKIE_NAME}={name}; Path=/; Max-Age={YEAR_SECONDS}; HttpOnly; SameSite=Lax")
}
