//! A review's summary in a team's chat.

use std::time::SystemTime;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_core::{Finding, Report};
use ring::hmac;
use serde_json::{Value, json};
use ureq::http::Method;
use url::Position;

use crate::http::{Client, Effect};
use crate::pull::web_url;
use crate::{Error, Patience, PullRequest};

const MAX_FINDINGS: usize = 5;
const MAX_LINE_CHARS: usize = 300;
/// A shorter part of a webhook's URL is a word such as `hook`.
const MIN_SECRET_BYTES: usize = 8;

/// An incoming webhook. Its URL is a secret, and no error repeats it.
pub struct Chat {
    client: Client,
    service: Service,
}

enum Service {
    Slack,
    Feishu { secret: Option<String> },
}

impl Chat {
    /// Slack's.
    pub fn slack(url: &str) -> Result<Self, Error> {
        Chat::new(url, Service::Slack)
    }

    /// A custom bot of Feishu or Lark, with its secret if it checks signatures.
    pub fn feishu(url: &str, secret: Option<&str>) -> Result<Self, Error> {
        Chat::new(url, Service::Feishu { secret: secret.map(|it| it.trim().to_owned()) })
    }

    fn new(url: &str, service: Service) -> Result<Self, Error> {
        let url = web_url(url)?;
        let mut client = Client::new(&url, Patience::default());
        let parts = url[Position::BeforePath..].split(['/', '?', '&', '=']);
        client.secrets.extend(parts.filter(|it| it.len() >= MIN_SECRET_BYTES).map(str::to_owned));
        Ok(Chat { client, service })
    }

    /// Sends the counts, the link and the most severe findings, as plain text.
    pub fn send(&self, report: &Report, pull: &PullRequest) -> Result<(), Error> {
        let report = report.in_language(report.manifest.language);
        let mut findings: Vec<_> =
            report.findings.iter().filter(|it| it.dismissal.is_none()).collect();
        findings.sort_by_key(|it| std::cmp::Reverse(it.severity));
        let lines: Vec<_> = findings.into_iter().take(MAX_FINDINGS).map(line).collect();
        let title = format!("ocr: {}", ocr_report::summary(&report));
        let body = match &self.service {
            Service::Slack => slack(&title, &pull.to_string(), &lines),
            Service::Feishu { secret } => {
                feishu(&title, &pull.to_string(), &lines, secret.as_deref())
            }
        };
        let refused =
            |why: String| Error::Refused(400, format!("the chat's webhook failed: {why}"));
        match self.client.call(
            Method::POST,
            self.client.base.as_str(),
            Some(&body),
            Effect::Creates,
        ) {
            // Feishu answers 200 to what it refuses.
            Ok(reply) if reply.json["code"].as_i64().unwrap_or(0) != 0 => {
                Err(refused(self.client.complaint(&reply)))
            }
            Ok(_) => Ok(()),
            Err(Error::ReadOnly(why)) => Err(refused(why)),
            Err(other) => Err(refused(other.to_string())),
        }
    }
}

/// Both services write mentions and links in angle brackets, and find some without.
fn line(Finding { severity, rule_id, path, line, message, .. }: &Finding) -> String {
    let text = format!("{severity} {rule_id} at {path}:{line}: {message}");
    let tame = |it| match it {
        '<' => '‹',
        '>' => '›',
        '@' => '＠',
        _ if char::is_control(it) => ' ',
        _ => it,
    };
    text.chars().take(MAX_LINE_CHARS).map(tame).collect()
}

fn slack(title: &str, url: &str, lines: &[String]) -> Value {
    let heading = json!({ "type": "section", "text": { "type": "mrkdwn", "text": format!("<{url}|{title}>") } });
    let plain = |it| json!({ "type": "section", "text": { "type": "plain_text", "text": it, "emoji": false } });
    let blocks = Value::from_iter(std::iter::once(heading).chain(lines.iter().map(plain)));
    json!({ "text": title, "blocks": blocks, "unfurl_links": false })
}

fn feishu(title: &str, url: &str, lines: &[String], secret: Option<&str>) -> Value {
    let link = json!([{ "tag": "a", "text": url, "href": url }]);
    let content =
        std::iter::once(link).chain(lines.iter().map(|it| json!([{ "tag": "text", "text": it }])));
    let post = json!({ "zh_cn": { "title": title, "content": Value::from_iter(content) } });
    let mut body = json!({ "msg_type": "post", "content": { "post": post } });
    if let Some(secret) = secret {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().to_string();
        let key = hmac::Key::new(hmac::HMAC_SHA256, format!("{now}\n{secret}").as_bytes());
        (body["timestamp"], body["sign"]) =
            (now.into(), BASE64_STANDARD.encode(hmac::sign(&key, b"")).into());
    }
    body
}
