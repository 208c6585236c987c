//! The comments that are debt: suppressions that ran out, and notes of unfinished work.

use std::sync::LazyLock;

use jiff::civil::Date;
use ocr_analysis::Project;
use ocr_uast::{Lines, Span};
use regex::Regex;

use crate::review::Mask;
use crate::review::mask::secrets_in;
use crate::review::suppress;

const MAX_NOTE_CHARS: usize = 160;

pub(super) struct Expired {
    pub(super) line: u32,
    /// The line that it is about.
    pub(super) target: u32,
    pub(super) rule_id: String,
    pub(super) last_day: Date,
    pub(super) reason: String,
}

#[derive(Default)]
pub(super) struct Comments {
    pub(super) expired: Vec<Expired>,
    /// Each one's line and text. One that names a ticket is tracked already.
    pub(super) todos: Vec<(u32, String)>,
}

static PATTERNS: LazyLock<Option<[Regex; 2]>> = LazyLock::new(|| {
    let todo = r"(?m)(?:^|[#/*!-])[ \t]*@?((?:TODO|FIXME|HACK|XXX)(?-u:\b).*)";
    // A key such as `SHOP-12` looks like `SHA-256`, so it counts only where a reference would stand.
    let ticket = r"#[0-9]+|(?:^[A-Z]+[: ]+|[(\[]|[Ss]ee )[A-Z][A-Z0-9]+-[0-9]+|https?://\S*(?:issue|pull|merge_request|browse|bug|ticket)";
    Some([Regex::new(todo).ok()?, Regex::new(ticket).ok()?])
});

pub(super) fn read(
    project: &Project<'_>,
    path: &str,
    (today, mask): (Date, &Mask),
) -> Option<Comments> {
    let ([todo, ticket], text) = (PATTERNS.as_ref()?, project.read(path).ok()?);
    let is_code = project.languages().for_file(path, &text).is_some();
    if !(text.contains("ocr-ignore") || is_code && todo.is_match(&text)) {
        return None;
    }
    let spans: Option<&[Span]> =
        is_code.then(|| project.unit(path).ok()).flatten().map(|unit| unit.tree().comments());
    let (file, lines) = (mask.file(&text, &secrets_in(project, path, &text)), Lines::new(&text));
    let short = |note: &str| {
        note.trim()
            .trim_end_matches("*/")
            .trim_end()
            .chars()
            .take(MAX_NOTE_CHARS)
            .collect::<String>()
    };
    let mut found = Comments::default();
    for comment in
        spans.map_or_else(|| suppress::in_text(&text), |spans| suppress::in_comments(&text, spans))
    {
        let Ok(directive) = comment.directive else { continue };
        let Some(last_day) = directive.until.filter(|&day| day < today) else { continue };
        let (line, target, reason) =
            (comment.line, comment.target, short(&mask.about([path], &directive.reason)));
        found.expired.extend(directive.rule_ids.into_iter().map(|rule_id| Expired {
            line,
            target,
            rule_id,
            last_day,
            reason: reason.clone(),
        }));
    }
    for span in spans.unwrap_or_default() {
        let notes = todo.captures_iter(&text[span.range()]).filter_map(|captures| captures.get(1));
        found.todos.extend(notes.filter(|note| !ticket.is_match(note.as_str())).map(|note| {
            let start = span.start as usize + note.start();
            (lines.line(start as u32), short(&file.part(start..start + note.len())))
        }));
    }
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::PATTERNS;

    #[test]
    fn a_standard_or_a_manual_is_no_ticket() {
        let [_, ticket] = PATTERNS.as_ref().unwrap();
        for note in [
            "TODO(SHOP-1)",
            "FIXME: SHOP-12 page",
            "TODO: page, see SHOP-12",
            "TODO #3",
            "TODO https://git.test/a/b/issues/4",
        ] {
            assert!(ticket.is_match(note), "{note}");
        }
        for note in
            ["TODO: use AES-256", "TODO: support ISO-8859-1", "TODO: read https://docs.test/3/"]
        {
            assert!(!ticket.is_match(note), "{note}");
        }
    }
}
