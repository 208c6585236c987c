//! Secrets that can be told by their own shape, wherever they stand.

use std::sync::{LazyLock, OnceLock};

use regex::Regex;

use super::Secret;
use super::judge::{self, Purpose};

const PRIVATE_KEY: &str = "a private key";
const URL_PASSWORD: &str = "a password in a URL";

/// What each is, a text that it must hold, and its shape. A group, if any, is the secret part.
const FORMATS: &[(&str, &[&str], &str)] = &[
    ("an AWS access key", &["AKIA", "ASIA"], r"\b(?:AKIA|ASIA)[A-Z2-7]{16}\b"),
    (
        "a GitHub token",
        &["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
        r"\bgh[pousr]_[A-Za-z0-9]{36,}\b",
    ),
    ("a GitHub token", &["github_pat_"], r"\bgithub_pat_\w{70,}"),
    ("a GitLab token", &["glpat-"], r"\bglpat-[\w-]{20,}"),
    ("a Slack token", &["xoxb-", "xoxp-", "xoxa-"], r"\bxox[bpa]-\d{8,}-[A-Za-z0-9-]{20,}"),
    ("a Slack webhook", &["hooks.slack.com"], r"hooks\.slack\.com/services/T\w+/B\w+/(\w{20,})"),
    ("a Stripe key", &["k_live_"], r"\b[sr]k_live_[A-Za-z0-9]{20,}"),
    ("a Google client secret", &["GOCSPX-"], r"\bGOCSPX-[\w-]{28}"),
    ("an Anthropic key", &["sk-ant-"], r"\bsk-ant-[\w-]{60,}"),
    ("an OpenAI key", &["sk-proj-", "sk-svcacct-"], r"\bsk-(?:proj|svcacct)-[\w-]{40,}"),
    ("an npm token", &["npm_"], r"\bnpm_[A-Za-z0-9]{36}\b"),
    ("a PyPI token", &["pypi-AgE"], r"\bpypi-AgE[\w-]{50,}"),
    ("a SendGrid key", &["SG."], r"\bSG\.[\w-]{22}\.[\w-]{43}"),
    ("an Azure storage key", &["AccountKey="], r"AccountKey=([A-Za-z0-9+/]{86}==)"),
    (
        PRIVATE_KEY,
        &["PRIVATE KEY"],
        r#"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\\[rn]|[\s"'+,])*[A-Za-z0-9+/]{40}[A-Za-z0-9+/=\\\s"',]*"#,
    ),
    (URL_PASSWORD, &["://"], r#"://[\w.%+-]*:([^\s:/@"'`]+)@[\w\[]"#),
];

static MARKERS: LazyLock<Regex> = LazyLock::new(|| {
    let markers: Vec<String> =
        FORMATS.iter().flat_map(|it| it.1).map(|it| regex::escape(it)).collect();
    compile(&markers.join("|"))
});
static SHAPES: [OnceLock<Regex>; FORMATS.len()] = [const { OnceLock::new() }; FORMATS.len()];

pub(super) fn compile(pattern: &str) -> Regex {
    let ascii =
        pattern.replace(r"\b", r"(?-u:\b)").replace(r"\w", "[0-9A-Za-z_]").replace(r"\d", "[0-9]");
    Regex::new(&ascii).expect("built-in patterns are valid")
}

pub(super) fn is_often_made_up(secret: &Secret) -> bool {
    [PRIVATE_KEY, URL_PASSWORD].contains(&secret.description.as_str())
}

pub(super) fn find(path: &str, text: &str) -> Vec<Secret> {
    let mut is_marked = [false; FORMATS.len()];
    for marker in MARKERS.find_iter(text) {
        let format = FORMATS.iter().position(|(_, markers, _)| markers.contains(&marker.as_str()));
        format.into_iter().for_each(|at| is_marked[at] = true);
    }
    let mut secrets = Vec::new();
    for (at, &(description, _, shape)) in
        FORMATS.iter().enumerate().filter(|(at, _)| is_marked[*at])
    {
        let found = SHAPES[at].get_or_init(|| compile(shape)).captures_iter(text);
        for value in found.filter_map(|groups| groups.get(1).or(groups.get(0))) {
            let is_real = match description {
                URL_PASSWORD => judge::is_plausible(value.as_str(), Purpose::Password),
                PRIVATE_KEY => true,
                _ => !judge::is_placeholder(value.as_str()),
            };
            let mut secret = Secret {
                span: value.range().into(),
                decoded: None,
                description: description.to_owned(),
                is_reportable: is_real,
            };
            secret.is_reportable &= !(is_often_made_up(&secret) && judge::is_illustration(path));
            secrets.push(secret);
        }
    }
    secrets
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_marker_alone_is_no_secret() {
        for (_, markers, shape) in super::FORMATS {
            assert!(
                !super::compile(shape).is_match(markers[0]),
                "{shape} asks for no more than its marker"
            );
        }
    }
}
