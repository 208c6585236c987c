//! Sends one request, and sends it again if it failed for a passing reason.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use ocr_core::Exchange;
use serde_json::Value;
use ureq::http::{HeaderMap, Uri};
use ureq::tls::{RootCerts, TlsConfig};

use crate::failure::{Outage, Sent};
use crate::wire::{self, Request};
use crate::{Error, Settings};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
/// A server that asks for more is not waited for.
const MAX_PAUSE: Duration = Duration::from_secs(120);
const MAX_REPLY_BYTES: u64 = 4 << 20;
const MAX_COMPLAINT_CHARS: usize = 200;
/// The fields that a request can do without, each with the word by which a refusal names it.
const OPTIONAL_FIELDS: [(&str, &str); 4] = [
    ("temperature", "temperature"),
    ("reasoning_effort", "reasoning"),
    ("thinking", "thinking"),
    ("chat_template_kwargs", "chat_template"),
];

#[derive(Clone)]
pub(crate) struct Client {
    agent: ureq::Agent,
    pub(crate) url: String,
    /// Each model, with an optional field that it has refused.
    refused: Arc<Mutex<BTreeSet<(String, &'static str)>>>,
}

enum Setback {
    /// With how long the server asks to wait.
    Passing(String, Option<Duration>),
    OfThisRequest(String),
    OfAllRequests(String),
}

impl Client {
    pub(crate) fn new(settings: &Settings) -> Result<Self, Error> {
        let refuse = |message: &str| Error(message.to_owned());
        let url = settings.url().ok_or_else(|| refuse("no provider and no endpoint is set"))?;
        let uri =
            url.parse::<Uri>().ok().filter(|it| matches!(it.scheme_str(), Some("http" | "https")));
        let uri = uri.ok_or_else(|| {
            refuse("the endpoint must be a URL that starts with http:// or https://")
        })?;
        if settings.model.as_deref().is_none_or(str::is_empty) {
            return Err(refuse("no model is set"));
        }
        if settings.concurrency == 0 || settings.timeout_seconds == 0 {
            return Err(refuse("`concurrency` and `timeout_seconds` must be at least 1"));
        }
        if settings
            .key
            .as_deref()
            .is_some_and(|it| !it.trim().bytes().all(|it| it.is_ascii_graphic()))
        {
            return Err(refuse("the key contains a space, a line break or a non-ASCII character"));
        }
        let is_local =
            uri.host().is_some_and(|it| matches!(it, "localhost" | "127.0.0.1" | "[::1]"));

        let config = ureq::Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .http_status_as_error(false)
            // A redirect would take the code and the key to a host that nobody named.
            .max_redirects(0)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(Duration::from_secs(
                settings.timeout_seconds.min(u32::MAX.into()),
            )));
        Ok(Client { agent: config.build().into(), url, refused: Arc::default() })
    }

    pub(crate) fn send(&self, request: &Request, settings: &Settings) -> Sent {
        let mut exchange = request.exchange(settings);
        let refused = || self.refused.lock().unwrap_or_else(PoisonError::into_inner);
        let mut attempts = 0;
        let outage = loop {
            let mut body = request.body(settings);
            for (_, field) in refused().iter().filter(|it| it.0 == request.model) {
                body.as_object_mut().and_then(|it| it.remove(*field));
            }
            let blamed = |cause: &str| {
                OPTIONAL_FIELDS
                    .into_iter()
                    .find(|(field, word)| cause.contains(word) && body.get(field).is_some())
            };
            match self.attempt(&body, settings, &mut exchange) {
                Ok(()) => return Sent { exchange, outage: None },
                Err(Setback::OfThisRequest(cause)) if let Some((field, _)) = blamed(&cause) => {
                    refused().insert((request.model.clone(), field));
                }
                Err(Setback::Passing(_, asked))
                    if attempts < settings.retries && asked <= Some(MAX_PAUSE) =>
                {
                    let backoff = FIRST_PAUSE
                        .mul_f64(f64::from(1 << attempts.min(4)) * (0.75 + fastrand::f64() / 2.0));
                    std::thread::sleep(asked.unwrap_or(backoff));
                    attempts += 1;
                }
                Err(Setback::OfThisRequest(cause) | Setback::Passing(cause, _)) => {
                    break Outage::OfThisRequest(cause);
                }
                Err(Setback::OfAllRequests(cause)) => break Outage::OfAllRequests(cause),
            }
        };
        Sent::unanswered(exchange, outage)
    }

    fn attempt(
        &self,
        body: &Value,
        settings: &Settings,
        exchange: &mut Exchange,
    ) -> Result<(), Setback> {
        let key = settings.key.as_deref().map(str::trim).filter(|it| !it.is_empty());
        let post = self.agent.post(&self.url).content_type("application/json");
        let post = match (settings.is_anthropic(), key) {
            (true, _) => post
                .header("anthropic-version", "2023-06-01")
                .header("x-api-key", key.unwrap_or_default()),
            // A token of Entra ID is a bearer's there too.
            (false, Some(key)) if settings.is_azure() && !key.starts_with("eyJ") => {
                post.header("api-key", key)
            }
            (false, Some(key)) => post.header("authorization", format!("Bearer {key}")),
            (false, None) => post,
        };
        let broken = |error| match error {
            ureq::Error::Timeout(_) => {
                Setback::Passing(format!("no answer in {} s", settings.timeout_seconds), None)
            }
            ureq::Error::BodyExceedsLimit(_) => {
                Setback::OfThisRequest("the reply is larger than 4 MiB".to_owned())
            }
            other => Setback::Passing(other.to_string(), None),
        };
        let mut response = post.send(body.to_string()).map_err(broken)?;
        let text = response
            .body_mut()
            .with_config()
            .limit(MAX_REPLY_BYTES)
            .lossy_utf8(true)
            .read_to_string()
            .map_err(broken)?;
        // Some servers repeat the key in their complaint. A short one is a placeholder.
        let text = key
            .filter(|it| it.len() >= 8)
            .map_or(text.clone(), |key| text.replace(key, "********"));
        let reply: Value = serde_json::from_str(&text).unwrap_or_default();
        let status = response.status().as_u16();
        if status == 200 {
            return wire::read_reply(&reply, settings, exchange)
                .map_err(|it| Setback::OfThisRequest(it.to_string()));
        }
        let error = &reply["error"];
        let complaint = error["message"].as_str().or(error.as_str()).or(reply["message"].as_str());
        let complaint = complaint.or(response.status().canonical_reason()).unwrap_or_default();
        let cause = format!(
            "HTTP {status}: {}",
            complaint.chars().take(MAX_COMPLAINT_CHARS).collect::<String>()
        );
        let is_billing = error["type"] == "insufficient_quota"
            || error["details"]["error_code"] == "enforced_spend_limit_reached";
        let is_final = response.headers().get("x-should-retry").is_some_and(|it| it == "false");
        Err(match status {
            300..=399 | 401..=405 => Setback::OfAllRequests(cause),
            _ if is_billing => Setback::OfAllRequests(cause),
            408 | 409 | 429 | 500.. if !is_final => {
                Setback::Passing(cause, asked_pause(response.headers()))
            }
            _ => Setback::OfThisRequest(cause),
        })
    }
}

fn asked_pause(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let number = |name, unit: f64| {
        Duration::try_from_secs_f64(header(name)?.parse::<f64>().ok()? * unit).ok()
    };
    let date = || {
        Some(
            httpdate::parse_http_date(header("retry-after")?)
                .ok()?
                .duration_since(SystemTime::now())
                .unwrap_or_default(),
        )
    };
    number("retry-after-ms", 0.001).or_else(|| number("retry-after", 1.0)).or_else(date)
}
