//! A report as one HTML page that needs no other file and no network.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ocr_core::{Language, Report};
use sha2::{Digest, Sha256};

const BODY: &str = include_str!("../page/body.html");

const STYLE: &str = concat!(
    include_str!("../page/theme.css"),
    include_str!("../page/layout.css"),
    include_str!("../page/code.css"),
    include_str!("../page/evidence.css"),
);

/// The files share one scope, so each stands after those whose constants it reads as it loads.
/// `extension/build.js` reads this list, and the one above.
const SCRIPT: &str = concat!(
    include_str!("../page/labels.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/report.js"),
    include_str!("../page/surroundings.js"),
    include_str!("../page/state.js"),
    include_str!("../page/address.js"),
    include_str!("../page/filters.js"),
    include_str!("../page/list.js"),
    include_str!("../page/syntax.js"),
    include_str!("../page/code.js"),
    include_str!("../page/evidence.js"),
    include_str!("../page/rule.js"),
    include_str!("../page/impact.js"),
    include_str!("../page/brief.js"),
    include_str!("../page/header.js"),
    include_str!("../page/keys.js"),
    include_str!("../page/main.js"),
);

/// Writes the report as a page. It shows the diff if the report has details, else each snippet.
pub fn write_html(report: &Report, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let language = language.pick("en", "zh-Hans");
    let (script_hash, style_hash) = (policy_hash(SCRIPT), policy_hash(STYLE));
    let data = embeddable(&serde_json::to_string(report)?);
    write!(
        out,
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{script_hash}'; style-src '{style_hash}'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ocr</title>
<style>{STYLE}</style>
</head>
<body>
{BODY}<script id="report" type="application/json">{data}</script>
<script type="module">{SCRIPT}</script>
</body>
</html>
"#
    )
}

/// A browser hashes the text after it has turned CRLF, which a checkout may hold, into LF.
fn policy_hash(source: &str) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(source.replace("\r\n", "\n"))))
}

/// Without a `<`, no string can end its script element or open a comment in it.
fn embeddable(json: &str) -> String {
    json.replace('<', r"\u003c").replace('\u{2028}', r"\u2028").replace('\u{2029}', r"\u2029")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn embedded_json_keeps_its_value_and_holds_no_markup() {
        let text = "</script><!-- \\<script> \u{2028}\u{2029}";
        let embedded = embeddable(&serde_json::to_string(text).unwrap());
        assert!(!embedded.contains(['<', '\u{2028}', '\u{2029}']), "{embedded}");
        assert_eq!(serde_json::from_str::<String>(&embedded).unwrap(), text);
    }

    #[test]
    fn the_page_s_own_source_cannot_end_its_element() {
        for source in [SCRIPT, STYLE] {
            assert!(!source.contains("</") && !source.contains("<!--"));
        }
    }

    #[test]
    fn a_hash_does_not_depend_on_line_ends() {
        assert_eq!(policy_hash("a\r\nb"), policy_hash("a\nb"));
    }
}
