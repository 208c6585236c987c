//! What the hosts act on in a comment. Where their rules are in doubt, text counts as live.

/// Only hostile input holds these. The tests' every link, tag and reference is one of them.
const BAITS: [&str; 6] = ["<img", "<script", "](http://bait", "<http://bait", "#4321", "\u{1b}"];

#[derive(Default)]
struct Parts {
    /// The lines outside fences.
    lines: Vec<String>,
    /// Each fence's tag and content.
    fences: Vec<(String, String)>,
    is_fence_open: bool,
}

/// The mentions, quick actions and markup that `body` sets off.
pub(crate) fn effects(body: &str) -> Vec<String> {
    let parts = split(body);
    let mut effects = Vec::from_iter(parts.is_fence_open.then(|| "an open fence".to_owned()));
    let mut is_html = false;
    for line in &parts.lines {
        // No backtick or backslash works in a block of HTML, which lasts until a blank line.
        let opens_html =
            ["<details", "<summary", "</details"].iter().any(|it| line.starts_with(it));
        is_html = !line.trim().is_empty() && (is_html || opens_html);
        let live = if is_html { without_code_tags(line) } else { without_code_spans(line) };
        // Mentions are looked for in the rendered text, so an entity hides none.
        let live = live.replace("&#64;", "@").replace("&commat;", "@").replace("&#35;", "#");
        let starts_word =
            |at: usize| live[at + 1..].starts_with(|it: char| it.is_ascii_alphabetic());
        let mentions = live
            .match_indices('@')
            .any(|(at, _)| starts_word(at) && !live[..at].ends_with(char::is_alphanumeric));
        if mentions || line.starts_with('/') || BAITS.iter().any(|it| live.contains(it)) {
            effects.push(line.clone());
        }
    }
    effects
}

/// The tag and the content of each suggestion.
pub(crate) fn suggestions(body: &str) -> Vec<(String, String)> {
    split(body).fences.into_iter().filter(|it| it.0.starts_with("suggestion")).collect()
}

fn split(body: &str) -> Parts {
    let (mut parts, mut open) = (Parts::default(), None);
    for line in body.replace("\r\n", "\n").split(['\n', '\r']) {
        let text = line.trim_start_matches(' ');
        let mark = if text.starts_with('~') { '~' } else { '`' };
        let rest = text.trim_start_matches(mark);
        let length = text.len() - rest.len();
        let is_fence = length >= 3 && line.len() - text.len() < 4;
        match open {
            Some((first, least))
                if is_fence && first == mark && length >= least && rest.trim().is_empty() =>
            {
                open = None
            }
            Some(_) => parts.fences.last_mut().unwrap().1 += &format!("{line}\n"),
            None if is_fence && (mark == '~' || !rest.contains('`')) => {
                open = Some((mark, length));
                parts.fences.push((rest.to_owned(), String::new()));
            }
            None => parts.lines.push(line.to_owned()),
        }
    }
    Parts { is_fence_open: open.is_some(), ..parts }
}

fn without_code_tags(line: &str) -> String {
    let mut pieces = line.split("<code>");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |live, it| live + " " + it.split_once("</code>").map_or(it, |it| it.1))
}

fn without_code_spans(line: &str) -> String {
    let (mut live, mut rest) = (String::new(), line);
    let ticks = |text: &str| text.len() - text.trim_start_matches('`').len();
    while let Some(next) = rest.chars().next() {
        let run = ticks(rest);
        rest = &rest[run.max(next.len_utf8())..];
        if next == '\\' && rest.starts_with(['\\', '`', '<', ']']) {
            rest = &rest[1..];
        } else if run > 0 {
            let closes = |at: &usize| !rest[..*at].ends_with('`') && ticks(&rest[*at..]) == run;
            let end = rest.match_indices('`').map(|it| it.0).find(closes);
            // A table's cells are split before code is looked for.
            let is_cut = |end: &usize| {
                line.starts_with('|') && rest[..*end].replace("\\|", "").contains('|')
            };
            rest = end.filter(|end| !is_cut(end)).map_or(rest, |end| &rest[end + run..]);
        }
        live.push(if next == '\\' { ' ' } else { next });
    }
    live
}

#[test]
fn live_text_is_told_from_code() {
    let live = [
        "hi @erin",
        "\\@erin",
        "&#64;erin",
        "a\n/close",
        "`` @erin `",
        "\\` @erin `",
        "```\n```\n@erin",
        "| `a | @erin` |",
        "<details>\n`<img>`",
        "```",
    ];
    for body in live {
        assert!(!effects(body).is_empty(), "{body}");
    }
    for body in ["`@erin`", "`` ` @erin ``", "````\n```\n/close\n````", "a@b.c", "\\<img>"] {
        assert!(effects(body).is_empty(), "{body}");
    }
}
