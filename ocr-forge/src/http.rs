//! Requests to one host, at the pace that hosts ask for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use ureq::http::{HeaderMap, Method, Request};
use ureq::tls::{RootCerts, TlsConfig};
use url::Url;

use crate::Error;

const MAX_REPLY_BYTES: u64 = 64 << 20;
const MAX_COMPLAINT_CHARS: usize = 300;
const MAX_REDIRECTS: u32 = 5;
pub(crate) const MAX_PAGES: usize = 200;

/// How long to wait for a host, and how often to try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patience {
    /// For one answer.
    pub timeout: Duration,
    /// Between two writes to GitHub or GitLab.
    pub write_gap: Duration,
    /// After a first failure. It doubles with each further one.
    pub first_pause: Duration,
    /// The same, after a rate limit that names no time.
    pub throttled_pause: Duration,
    /// A host that asks for more is not waited for.
    pub longest_pause: Duration,
    /// How often one request is tried.
    pub tries: u32,
}

impl Default for Patience {
    fn default() -> Self {
        let [timeout, write_gap, first_pause, throttled_pause, longest_pause] =
            [30, 1, 2, 60, 600].map(Duration::from_secs);
        Patience { timeout, write_gap, first_pause, throttled_pause, longest_pause, tries: 4 }
    }
}

impl Patience {
    pub(crate) fn pause(&self, failures: u32) {
        std::thread::sleep(doubled(self.first_pause, failures).min(self.longest_pause));
    }
}

fn doubled(pause: Duration, times: u32) -> Duration {
    pause.saturating_mul(1 << times.min(16))
}

/// What sending a request twice would do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    None,
    /// The same as once.
    Sets,
    /// Make two of something.
    Creates,
}

pub(crate) struct Reply {
    status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
    pub(crate) json: Value,
}

type Renewal = dyn Fn() -> Result<String, Error> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Client {
    agent: ureq::Agent,
    pub(crate) base: Url,
    pub(crate) patience: Patience,
    /// A header's name, what stands before the secret in it, and the secret.
    credential: Option<(&'static str, &'static str, Arc<Mutex<String>>)>,
    /// Gets a new secret when the host no longer takes the last.
    pub(crate) renew: Option<Arc<Renewal>>,
    /// What is struck from all that the host says.
    pub(crate) secrets: Vec<String>,
    last_write: Arc<Mutex<Option<Instant>>>,
}

impl Client {
    pub(crate) fn new(base: &Url, patience: Patience) -> Self {
        let is_local = matches!(base.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let config = ureq::Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .user_agent(concat!("ocr/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            // They are followed here, with their method and body, and on this host alone.
            .max_redirects(0)
            .timeout_global(Some(patience.timeout));
        let agent = config.build().into();
        Client {
            agent,
            base: base.clone(),
            patience,
            credential: None,
            renew: None,
            secrets: Vec::new(),
            last_write: Arc::default(),
        }
    }

    pub(crate) fn signed_in(
        &self,
        header: &'static str,
        scheme: &'static str,
        secret: &str,
    ) -> Self {
        let secret = secret.trim().to_owned();
        Client {
            secrets: vec![secret.clone()],
            credential: Some((header, scheme, Arc::new(Mutex::new(secret)))),
            ..self.clone()
        }
    }

    fn secret(&self) -> Option<MutexGuard<'_, String>> {
        self.credential.as_ref().map(|it| it.2.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base.as_str().trim_end_matches('/'))
    }

    pub(crate) fn read(&self, path: &str) -> Result<Reply, Error> {
        self.call(Method::GET, &self.url(path), None, Effect::None)
    }

    pub(crate) fn get(&self, path: &str) -> Result<Value, Error> {
        match self.read(path)?.json {
            Value::Null => Err(unexpected()),
            json => Ok(json),
        }
    }

    pub(crate) fn write(&self, method: Method, path: &str, body: &Value) -> Result<Value, Error> {
        let effect = if method == Method::POST { Effect::Creates } else { Effect::Sets };
        Ok(self.call(method, &self.url(path), Some(body), effect)?.json)
    }

    /// All pages of a list, by its `Link` headers.
    pub(crate) fn list(&self, path: &str) -> Result<Vec<Value>, Error> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (mut url, mut items) = (self.url(&format!("{path}{joint}per_page=100")), Vec::new());
        for _ in 0..MAX_PAGES {
            let reply = self.call(Method::GET, &url, None, Effect::None)?;
            items.extend_from_slice(reply.json.as_array().ok_or_else(unexpected)?);
            let mut links = reply.header("link").unwrap_or_default().split('<');
            let next =
                links.find_map(|it| it.split_once('>').filter(|it| it.1.contains("rel=\"next\"")));
            let Some((next, _)) = next else { return Ok(items) };
            // Behind a proxy, a host may not know its own address. Only the query differs anyway.
            url = self.url(&format!(
                "{}?{}",
                path.split('?').next().unwrap_or(path),
                next.split_once('?').unwrap_or_default().1
            ));
        }
        Err(endless())
    }

    /// The same by the pages' numbers, for a list that may lack those headers.
    pub(crate) fn list_by_number(&self, path: &str, page_size: usize) -> Result<Vec<Value>, Error> {
        let mut items = Vec::new();
        for number in 1..=MAX_PAGES {
            let reply = self.read(&format!("{path}?per_page={page_size}&page={number}"))?;
            let page = reply.json.as_array().ok_or_else(unexpected)?;
            items.extend_from_slice(page);
            if !reply
                .header("link")
                .map_or(page.len() == page_size, |it| it.contains("rel=\"next\""))
            {
                return Ok(items);
            }
        }
        Err(endless())
    }

    pub(crate) fn call(
        &self,
        method: Method,
        url: &str,
        body: Option<&Value>,
        effect: Effect,
    ) -> Result<Reply, Error> {
        let Patience { throttled_pause, longest_pause, tries, .. } = self.patience;
        let (mut url, mut failures, mut redirects) = (url.to_owned(), 0, 0);
        let mut renew = self.renew.as_ref();
        loop {
            let is_last = failures + 1 >= tries;
            let trouble = match self.send(&method, &url, body, effect) {
                Ok(reply) if reply.is_throttled() => {
                    let pause = reply.asked_pause().unwrap_or(doubled(throttled_pause, failures));
                    if is_last || pause > longest_pause {
                        let advice = format!(
                            "the rate limit is reached; try again in {} s",
                            pause.as_secs()
                        );
                        return Err(Error::Refused(
                            429,
                            format!("{advice} ({})", self.complaint(&reply)),
                        ));
                    }
                    std::thread::sleep(pause);
                    failures += 1;
                    continue;
                }
                Ok(reply) => match reply.status {
                    200..=299 => return Ok(reply),
                    301 | 302 | 307 | 308 if redirects < MAX_REDIRECTS => {
                        (url, redirects) = (self.redirected(&url, &reply)?, redirects + 1);
                        continue;
                    }
                    401 if let Some(renew) = renew.take() => {
                        let fresh = renew()?;
                        self.secret().into_iter().for_each(|mut it| it.clone_from(&fresh));
                        continue;
                    }
                    403 | 404 if effect != Effect::None => {
                        return Err(Error::ReadOnly(self.complaint(&reply)));
                    }
                    408 | 500.. => self.complaint(&reply),
                    status => return Err(Error::Refused(status, self.complaint(&reply))),
                },
                Err(error) => {
                    let host = self.base.host_str().unwrap_or_default();
                    format!("no answer from {host}: {}", self.printable(error.to_string()))
                }
            };
            if is_last || effect == Effect::Creates {
                return Err(Error::Unanswered(trouble));
            }
            self.patience.pause(failures);
            failures += 1;
        }
    }

    fn send(
        &self,
        method: &Method,
        url: &str,
        body: Option<&Value>,
        effect: Effect,
    ) -> Result<Reply, ureq::Error> {
        if effect != Effect::None {
            let mut last = self.last_write.lock().unwrap_or_else(PoisonError::into_inner);
            last.iter().for_each(|it| {
                std::thread::sleep(self.patience.write_gap.saturating_sub(it.elapsed()))
            });
            *last = Some(Instant::now());
        }
        let mut request =
            Request::builder().method(method).uri(url).header("accept", "application/json");
        if let Some(((header, scheme, _), secret)) = self.credential.as_ref().zip(self.secret()) {
            request = request.header(*header, format!("{scheme}{secret}"));
        }
        let mut response = match body {
            Some(body) => self
                .agent
                .run(request.header("content-type", "application/json").body(body.to_string())?),
            None => self.agent.run(request.body(())?),
        }?;
        let bytes = response.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec()?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let json = serde_json::from_str(&text).unwrap_or_default();
        Ok(Reply {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            text,
            json,
        })
    }

    fn redirected(&self, from: &str, reply: &Reply) -> Result<String, Error> {
        let target = Url::parse(from).ok().and_then(|it| it.join(reply.header("location")?).ok());
        let refusal = "the host redirects to another address, where the token is not sent";
        let target = target.filter(|it| it.origin() == self.base.origin());
        target.map(String::from).ok_or_else(|| Error::Refused(reply.status, refusal.to_owned()))
    }

    /// The details of a 422 are strings on one endpoint, and objects on another.
    pub(crate) fn complaint(&self, reply: &Reply) -> String {
        let details = items(&reply.json["errors"]).iter().map(|it| it.get("message").unwrap_or(it));
        let said =
            ["message", "msg", "error"].iter().filter_map(|it| reply.json.get(it)).chain(details);
        let mut said: Vec<_> =
            said.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)).collect();
        // Jira lists its complaints, and gives those about a field under that field's name.
        said.extend(items(&reply.json["errorMessages"]).iter().map(text));
        let of_fields = reply.json["errors"].as_object().into_iter().flatten();
        said.extend(of_fields.map(|(field, complaint)| format!("{field}: {}", text(complaint))));
        // Slack and some rate limiters answer in plain text.
        said.extend(
            (reply.json.is_null() && !reply.text.contains('<')).then(|| reply.text.clone()),
        );
        self.printable(format!("HTTP {} {}", reply.status, said.join("; ")))
    }

    fn printable(&self, mut said: String) -> String {
        let current = self.secret().map(|it| it.clone());
        for secret in self.secrets.iter().chain(&current).filter(|it| !it.is_empty()) {
            said = said.replace(secret, "********");
        }
        let one_line = said.trim_end().replace(char::is_control, " ");
        one_line.chars().take(MAX_COMPLAINT_CHARS).collect()
    }
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    fn is_used_up(&self) -> bool {
        self.header("x-ratelimit-remaining") == Some("0")
    }

    fn is_throttled(&self) -> bool {
        let says = |words: &str| self.text.to_lowercase().contains(words);
        match self.status {
            200 => items(&self.json["errors"])
                .iter()
                .any(|it| matches!(it["type"].as_str(), Some("RATE_LIMIT" | "RATE_LIMITED"))),
            403 => self.header("retry-after").is_some() || self.is_used_up() || says("rate limit"),
            422 => says("submitted too quickly"),
            status => status == 429,
        }
    }

    fn asked_pause(&self) -> Option<Duration> {
        let seconds = |name| self.header(name)?.parse().ok().map(Duration::from_secs);
        let reset = seconds("x-ratelimit-reset").filter(|_| self.is_used_up());
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        seconds("retry-after").or(reset.map(|it| it.saturating_sub(now)))
    }
}

pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string, or a number as text. Anything else is empty.
pub(crate) fn text(value: &Value) -> String {
    value
        .as_str()
        .map(str::to_owned)
        .or(value.as_u64().map(|it| it.to_string()))
        .unwrap_or_default()
}

/// As one segment of a path, or one value of a query.
pub(crate) fn encoded(name: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(name, RESERVED).to_string()
}

pub(crate) fn unexpected() -> Error {
    Error::Setup("the response does not look like the host's API; check the URL".to_owned())
}

pub(crate) fn endless() -> Error {
    Error::Setup(format!("the host lists more than {MAX_PAGES} pages"))
}

/// Reads pages from the first until one is empty.
pub(crate) fn numbered_pages(
    read: impl Fn(usize) -> Result<Vec<Value>, Error>,
) -> Result<Vec<Value>, Error> {
    let mut all = Vec::new();
    for page in 1..=MAX_PAGES {
        let found = read(page)?;
        if found.is_empty() {
            return Ok(all);
        }
        all.extend(found);
    }
    Err(endless())
}
