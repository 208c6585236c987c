//! Vue and Svelte files: their script blocks, and the expressions that they write as HTML.

use std::sync::LazyLock;

use ocr_uast::{Kind, Node, paths};
use regex::Regex;

/// A comment, a script, or HTML that comes from an expression. `generic="T extends A<B>"` holds a `>`.
static PARTS: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let script =
        r#"<script(?<attributes>(?:\s(?:[^>"']|"[^"]*"|'[^']*')*)?)>(?<script>.*?)</script>"#;
    let html = r#"\sv-html="(?<vue>[^"]+)"|\{@html\s(?<svelte>(?:[^{}]|\{[^{}]*\})+)\}"#;
    Regex::new(&format!("(?s)<!--.*?-->|{script}|{html}")).ok()
});

/// Markup that stands before a script is rendered after that has run.
const LATER: &str = ";()=>";

pub(crate) fn is_component(path: &str) -> bool {
    matches!(paths::extension(path), Some("vue" | "svelte"))
}

/// Its markup declares and sets names too, and a compiler gives it its exports.
pub(crate) fn is_root_of_one(node: Node<'_>) -> bool {
    node.kind() == Kind::File && node.tree().source().trim_start().starts_with(['<', '{'])
}

/// `source` with all markup blanked out. `v-html="x"` and `{@html x}` become calls of those names.
pub(crate) fn code(source: &str) -> String {
    let mut code = Vec::from_iter(source.bytes().map(|it| if it == b'\n' { it } else { b' ' }));
    let write = |code: &mut [u8], at: usize, text: &str| {
        code[at..at + text.len()].copy_from_slice(text.as_bytes());
    };
    let (mut markup, last_script) = (0, source.rfind("<script").unwrap_or_default());
    for part in PARTS.iter().flat_map(|it| it.captures_iter(source)) {
        let start = part.get_match().start();
        if let Some(script) = part.name("script").filter(|_| !part["attributes"].contains("json")) {
            write(&mut code, start, ";");
            write(&mut code, script.start(), script.as_str());
            // A comment may end the script's last line.
            write(&mut code, script.end(), "\n");
        }
        for (name, call) in [("vue", " v_html ("), ("svelte", " _html(")] {
            if let Some(expression) = part.name(name) {
                write(&mut code, start, call);
                write(&mut code, expression.start(), expression.as_str());
                write(&mut code, expression.end(), ")");
                let is_blank = |it: &[u8]| it.iter().all(|it| *it == b' ');
                let room = code[markup..=start].windows(LATER.len()).rposition(is_blank);
                match room.filter(|_| start < last_script) {
                    Some(room) => write(&mut code, markup + room, LATER),
                    None => write(&mut code, start, ";"),
                }
            }
        }
        markup = part.get_match().end();
    }
    String::from_utf8_lossy(&code).into_owned()
}
