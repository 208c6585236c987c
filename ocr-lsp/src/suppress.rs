//! Writes an `ocr-ignore` comment that works.
//!
//! What makes a comment depends on the place too: in a string or between JSX tags, `//` is text.
//! So each form is tried, until a review says that the finding is suppressed.

use lsp_types::TextEdit;
use ocr_core::{Finding, Reviewer, SkipKind};

use crate::diagnostics::View;
use crate::text::Place;

/// What opens a comment, and what closes it.
type Signs = (&'static str, &'static str);

const HASH: Signs = ("#", "");
const SLASHES: Signs = ("//", "");
const JSX: Signs = ("{/*", " */}");
const REASON: &str = "give the reason here";

pub(crate) fn edit(reviewer: &Reviewer, view: &View, finding: &Finding) -> Option<TextEdit> {
    let text = &view.document.text;
    // Nothing may stand between a backslash and the line that it continues on.
    let first = (1..=finding.line).rfind(|line| !text.line(line - 1).ends_with('\\'))?;
    let code = text.line(first);
    let indent = code.strip_suffix(code.trim_start_matches([' ', '\t']))?;
    let comments: Vec<String> = signs(view)
        .iter()
        .map(|(open, close)| format!("{open} ocr-ignore: {} -- {REASON}{close}", finding.rule_id))
        .collect();
    let above = comments.iter().map(|it| ((first, 1), format!("{indent}{it}{}", text.line_end())));
    let behind = comments.iter().map(|it| ((finding.end_line, u32::MAX), format!(" {it}")));
    let (place, comment) =
        above.chain(behind).find(|(place, it)| suppresses(reviewer, view, finding, *place, it))?;
    Some(TextEdit::new(text.range(place, place), comment))
}

/// Without a tree, a review takes any sign for a comment, so only the file's name can tell.
fn signs(view: &View) -> &'static [Signs] {
    let ending = view.path.rsplit(['/', '.']).next().unwrap_or_default();
    match ending {
        "py" | "pyi" | "rb" | "sh" | "bash" | "yaml" | "yml" | "toml" | "env" | "tf" => &[HASH],
        "xml" | "html" | "md" => &[("<!--", " -->")],
        "sql" => &[("--", "")],
        "properties" | "Dockerfile" => &[HASH],
        _ if view.skipped == Some(SkipKind::Unsupported) => &[],
        _ => &[SLASHES, JSX, HASH],
    }
}

fn suppresses(
    reviewer: &Reviewer,
    view: &View,
    finding: &Finding,
    place: Place,
    comment: &str,
) -> bool {
    let text = &view.document.text;
    let mut edited = text.as_str().to_owned();
    edited.insert_str(text.offset(place), comment);
    let change = view.project.change_with(Some((view.path.clone(), edited)));
    let Ok(report) = change.and_then(|it| reviewer.review(&it)) else { return false };
    let skipped = report.skipped.iter().find(|it| it.path == view.path).map(|it| it.kind);
    let line = finding.line + u32::from(comment.ends_with('\n'));
    skipped == view.skipped
        && report
            .suppressed
            .iter()
            .map(|it| &it.finding)
            .any(|it| (&it.path, &it.rule_id, it.line) == (&finding.path, &finding.rule_id, line))
}
