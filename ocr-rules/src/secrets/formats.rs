//! Secrets that can be told by their own shape, wherever they stand.

use std::sync::{LazyLock, OnceLock};

use ocr_uast::Span;
use ocr_uast::sentence::say;
use regex::Regex;

use self::Sort::{Credential, Issued, OftenPublic, PrivateKey, UrlPassword};
use super::judge::{self, Purpose};
use super::{Secret, throwaway};

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    /// Only its service makes one, so it counts in tests and docs too.
    Issued,
    PrivateKey,
    UrlPassword,
    /// Its shape is loose, so its value must look random too.
    Credential,
    /// It may be meant for a browser, or have run out.
    OftenPublic,
}

/// What each is in both languages, a text that it must hold, and its shape. A group, if any, is the secret part.
/// A marker that starts with another stands before it.
const FORMATS: &[([&str; 2], Sort, &[&str], &str)] = &[
    (
        ["an AWS access key", "AWS 访问密钥"],
        Issued,
        &["AKIA", "ASIA"],
        r"\b(?:AKIA|ASIA)[A-Z2-7]{16}\b",
    ),
    (
        ["a GitHub token", "GitHub 令牌"],
        Issued,
        &["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
        r"\b(?:gh[pousr]_[A-Za-z0-9]{36,}\b|ghs_\d+_eyJ[\w.-]{40,})",
    ),
    (["a GitHub token", "GitHub 令牌"], Issued, &["github_pat_"], r"\bgithub_pat_\w{70,}"),
    (["a GitLab token", "GitLab 令牌"], Issued, &["glpat-"], r"\bglpat-[\w-]{20,}"),
    (
        ["a Slack token", "Slack 令牌"],
        Issued,
        &["xoxb-", "xoxp-", "xoxa-"],
        r"\bxox[bpa]-\d{8,}-[A-Za-z0-9-]{20,}",
    ),
    (
        ["a Slack webhook", "Slack Webhook 地址"],
        Issued,
        &["hooks.slack.com"],
        r"hooks\.slack\.com/services/T\w+/B\w+/(\w{20,})",
    ),
    (
        ["a Feishu webhook", "飞书 Webhook 地址"],
        Credential,
        &["/bot/v2/hook/"],
        r"/open-apis/bot/v2/hook/([0-9a-f-]{36})",
    ),
    (["a Stripe key", "Stripe 密钥"], Issued, &["k_live_"], r"\b[sr]k_live_[A-Za-z0-9]{20,}"),
    (
        ["a Stripe test key", "Stripe 测试密钥"],
        OftenPublic,
        &["k_test_"],
        r"\b[sr]k_test_([A-Za-z0-9]{20,})",
    ),
    (["a Google client secret", "Google 客户端密钥"], Issued, &["GOCSPX-"], r"\bGOCSPX-[\w-]{28}"),
    (["a Google API key", "Google API 密钥"], OftenPublic, &["AIza"], r"\bAIza[\w-]{35}"),
    (["an Anthropic key", "Anthropic 密钥"], Issued, &["sk-ant-"], r"\bsk-ant-[\w-]{60,}"),
    (
        ["an OpenAI key", "OpenAI 密钥"],
        Issued,
        &["sk-proj-", "sk-svcacct-"],
        r"\bsk-(?:proj|svcacct)-[\w-]{40,}",
    ),
    (
        ["an API key", "API 密钥"],
        Credential,
        &["sk-"],
        r"\bsk-(?:[a-z0-9]{2,8}-){0,2}[A-Za-z0-9]{20}[\w-]*",
    ),
    (["an npm token", "npm 令牌"], Issued, &["npm_"], r"\bnpm_[A-Za-z0-9]{36}\b"),
    (["a PyPI token", "PyPI 令牌"], Issued, &["pypi-AgE"], r"\bpypi-AgE[\w-]{50,}"),
    (["a SendGrid key", "SendGrid 密钥"], Issued, &["SG."], r"\bSG\.[\w-]{22}\.[\w-]{43}"),
    (
        ["an Azure storage key", "Azure 存储密钥"],
        Issued,
        &["AccountKey="],
        r"AccountKey=([A-Za-z0-9+/]{86}==)",
    ),
    (
        ["a JSON Web Token", "JWT 令牌"],
        OftenPublic,
        &["eyJ"],
        r"\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}",
    ),
    (
        ["a header's credential", "请求头中的凭据"],
        Credential,
        &["uthorization", "UTHORIZATION", "Bearer "],
        r#"(?:(?:uthorization|UTHORIZATION)["'\]]{0,2}[ \t]*[:=,][ \t]*[fb]?["'`]?(?:Bearer|bearer|Basic|Token|token|Bot)|\bBearer) ([\w~+/-]{8}[\w.~+/-]*=*)"#,
    ),
    (
        ["a private key", "私钥"],
        PrivateKey,
        &["PRIVATE KEY"],
        r#"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\\[rn]|[\s"'+,]|[A-Za-z-]+: [^\n\\"]*)*[A-Za-z0-9+/]{40}[A-Za-z0-9+/=\\\s"',]*"#,
    ),
    (
        ["a password in a URL", "URL 中的密码"],
        UrlPassword,
        &["://"],
        r#"://[\w.%+-]*:([^\s@"'`]+)@[\w\[]"#,
    ),
];

/// How far back from a secret its line is read.
const MAX_LINE_BYTES: usize = 256;

static MARKERS: LazyLock<Regex> = LazyLock::new(|| {
    let markers: Vec<String> =
        FORMATS.iter().flat_map(|it| it.2).map(|it| regex::escape(it)).collect();
    compile(&markers.join("|"))
});
static SHAPES: [OnceLock<Regex>; FORMATS.len()] = [const { OnceLock::new() }; FORMATS.len()];

pub(super) fn compile(pattern: &str) -> Regex {
    let ascii =
        pattern.replace(r"\b", r"(?-u:\b)").replace(r"\w", "[0-9A-Za-z_]").replace(r"\d", "[0-9]");
    Regex::new(&ascii).expect("built-in patterns are valid")
}

pub(super) fn find(path: &str, text: &str, is_test: &dyn Fn(Span) -> bool) -> Vec<Secret> {
    let mut is_marked = [false; FORMATS.len()];
    for marker in MARKERS.find_iter(text) {
        let format = FORMATS.iter().position(|it| it.2.contains(&marker.as_str()));
        format.into_iter().for_each(|at| is_marked[at] = true);
    }
    let mut secrets = Vec::new();
    for (at, &([english, chinese], sort, _, shape)) in
        FORMATS.iter().enumerate().filter(|(at, _)| is_marked[*at])
    {
        // A Firebase app hands its key to every client.
        let is_for_clients = sort == OftenPublic && text.contains("firebase");
        let found = SHAPES[at].get_or_init(|| compile(shape)).captures_iter(text);
        for found in found.filter_map(|groups| groups.get(1).or(groups.get(0))) {
            let (value, span) = (found.as_str(), Span::from(found.range()));
            let is_real = match sort {
                Issued => !judge::is_placeholder(value) && !judge::is_published(value),
                PrivateKey => true,
                UrlPassword if is_port_and_path(&text[..found.start()], value) => continue,
                UrlPassword => {
                    judge::is_plausible(value, Purpose::Password)
                        && !throwaway::is_throwaway(path, text, span, "password")
                }
                Credential if judge::is_name(value) => continue,
                Credential => judge::is_plausible(value, Purpose::Key),
                OftenPublic => !judge::is_placeholder(value) && !is_for_clients,
            };
            let is_illustration = judge::is_illustration(path) || is_test(span);
            let is_made_up = is_illustration && sort != Issued;
            secrets.push(Secret {
                is_guess: !matches!(sort, Issued | PrivateKey)
                    || is_illustration
                    || is_given_as_example(text, span)
                    || sort == PrivateKey && is_cut_short(value),
                ..Secret::new(span, say!("{english}", "{chinese}"), is_real && !is_made_up)
            });
        }
    }
    secrets
}

/// A settings file often shows an example of each value in a comment.
fn is_given_as_example(text: &str, span: Span) -> bool {
    let before = &text[..span.start as usize];
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_LINE_BYTES))..];
    let line =
        near.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start().to_ascii_lowercase();
    line.starts_with(['#', '/', '*', ';']) && (line.contains("example") || line.contains("e.g."))
}

/// `MII` starts the encoding of at least 256 bytes.
fn is_cut_short(key: &str) -> bool {
    const MIN_CHARACTERS: usize = 256 * 4 / 3;
    let body = key.rsplit("-----").next().unwrap_or_default();
    let body = body.trim_start_matches(|it: char| !it.is_ascii_uppercase());
    body.starts_with("MII") && body.len() < MIN_CHARACTERS
}

/// In `http://host:8080/@scope`, no password stands before the `@`.
fn is_port_and_path(before: &str, value: &str) -> bool {
    let Some((port, _)) = value.split_once('/') else { return false };
    let scheme = before.rsplit_once("://").map_or("", |it| it.0);
    let is_web = ["http", "https", "ws", "wss"].iter().any(|it| scheme.ends_with(it));
    value.ends_with('/')
        || value.contains("://")
        || port.contains(['$', '{', '%', '<'])
        || is_web && port.bytes().all(|it| it.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_marker_alone_is_no_secret() {
        for (_, _, markers, shape) in super::FORMATS {
            assert!(
                !super::compile(shape).is_match(markers[0]),
                "{shape} asks for no more than its marker"
            );
        }
    }
}
