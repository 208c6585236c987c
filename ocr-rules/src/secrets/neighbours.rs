//! Odd values on a line that speaks of a secret, however the code wraps or passes them, and
//! passwords in the places where well-known tools take them. They are masked, and not reported.

use std::ops::Range;
use std::sync::LazyLock;

use ocr_uast::Tree;
use regex::Regex;

use super::formats::compile;
use super::{Secret, judge, mentions};

/// How far from the word a value may stand, in a very long line.
const REACH_BYTES: usize = 160;

static WORD: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r"(?i-u:passw|\bpass\b|pwd|secret|token|api[_-]?key|auth(?:\b|_|oriz)|bearer|credential|identified by)",
    )
});
/// All that stands in quotes or in an element.
static VALUE: LazyLock<Regex> =
    LazyLock::new(|| compile(r#"["'`>\[]([!-~&&[^"'`<>\[\]]]{8,})["'`<\]]"#));
/// Go's and Oracle's connection strings, and the options of MySQL's client and of `sshpass`.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r#"(?-u:\w):([!-~&&[^"'`@]]+)@(?:tcp|unix)\(|:thin:(?-u:\w)+/([!-~&&[^"'`@]]+)@|(?:mysql(?:dump|admin)?(?: [!-~]+){0,8}? -p|sshpass -p ?)["']?([!-~&&[^"'`-]][!-~&&[^"'`]]{3,})"#,
    )
});
const PLACE_MARKS: [&str; 5] = ["@tcp(", "@unix(", ":thin:", "mysql", "sshpass"];

pub(super) fn find(text: &str, tree: Option<&Tree>) -> Vec<Secret> {
    let mut found = Vec::new();
    for word in WORD.find_iter(text) {
        let near = line_around(text, word.range());
        let start = near.start;
        let values = VALUE.captures_iter(&text[start..near.end]).filter_map(|it| it.get(1));
        let odd = values.filter(|it| judge::is_made_up(it.as_str()));
        found.extend(odd.map(|it| start + it.start()..start + it.end()));
    }
    if PLACE_MARKS.iter().any(|it| text.contains(it)) {
        let values = PLACE.captures_iter(text).filter_map(|it| it.iter().skip(1).flatten().next());
        found.extend(values.map(|it| it.range()));
    }
    found.sort_by_key(|it| it.start);
    found.dedup();
    found.retain(|it| mentions::place_of(text, tree, it.clone().into()).is_some());
    found.into_iter().map(|it| Secret::new(it.into(), Default::default(), false)).collect()
}

fn line_around(text: &str, word: Range<usize>) -> Range<usize> {
    let start = text.ceil_char_boundary(word.start.saturating_sub(REACH_BYTES));
    let end = text.floor_char_boundary(word.end + REACH_BYTES);
    text[start..word.start].rfind('\n').map_or(start, |it| start + it + 1)
        ..text[word.end..end].find('\n').map_or(end, |it| word.end + it)
}
