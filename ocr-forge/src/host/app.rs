//! Signs in as a GitHub App.

use std::time::SystemTime;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use ring::signature::{RSA_PKCS1_SHA256, RsaKeyPair};
use rustls_pki_types::PrivateKeyDer;
use rustls_pki_types::pem::PemObject;
use serde_json::json;
use ureq::http::Method;

use crate::Error;
use crate::http::{Client, Effect, text, unexpected};

/// A token for this repository alone, which lasts an hour.
pub(super) fn installation_token(
    client: &Client,
    repository: &str,
    id: &str,
    key: &str,
) -> Result<String, Error> {
    let unusable = || Error::Setup("the App's key is not an RSA private key in PEM".to_owned());
    let client =
        client.signed_in("authorization", "Bearer ", &web_token(id, key).ok_or_else(unusable)?);
    let installation = match client.get(&format!("/repos/{repository}/installation")) {
        Err(Error::Refused(404, _)) => {
            Err(Error::Setup(format!("the App is not installed on {repository}")))
        }
        other => other,
    }?;
    let url =
        client.url(&format!("/app/installations/{}/access_tokens", text(&installation["id"])));
    let only = json!({ "repositories": [repository.rsplit('/').next()] });
    let reply = client.call(Method::POST, &url, Some(&only), Effect::None)?;
    reply.json["token"].as_str().map(str::to_owned).ok_or_else(unexpected)
}

fn web_token(id: &str, key: &str) -> Option<String> {
    let key = match PrivateKeyDer::from_pem_slice(key.as_bytes()).ok()? {
        PrivateKeyDer::Pkcs1(it) => RsaKeyPair::from_der(it.secret_pkcs1_der()),
        other => RsaKeyPair::from_pkcs8(other.secret_der()),
    }
    .ok()?;
    // GitHub allows ten minutes, and the clocks may differ.
    let now = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs();
    let parts = [
        json!({ "alg": "RS256", "typ": "JWT" }),
        json!({ "iss": id.trim(), "iat": now - 60, "exp": now + 480 }),
    ];
    let message = parts.map(|it| BASE64_URL_SAFE_NO_PAD.encode(it.to_string())).join(".");
    let mut signature = vec![0; key.public().modulus_len()];
    key.sign(
        &RSA_PKCS1_SHA256,
        &ring::rand::SystemRandom::new(),
        message.as_bytes(),
        &mut signature,
    )
    .ok()?;
    Some(format!("{message}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature)))
}
