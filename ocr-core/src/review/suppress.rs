//! Reads `ocr-ignore: RULE-ID [until DATE] -- reason` comments.

use jiff::civil::Date;
use ocr_uast::{Lines, Span};

use super::candidate::Candidate;
use crate::Suppression;

const MARKER: &str = "ocr-ignore";
const USAGE: &str = "write `ocr-ignore: RULE-ID -- reason`";
const COMMENT_SIGNS: [&str; 6] = ["#", "//", "/*", "<!--", ";", "--"];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Directive {
    pub(crate) rule_ids: Vec<String>,
    pub(crate) until: Option<Date>,
    pub(crate) reason: String,
}

impl Directive {
    pub(super) fn shown(&self, path: &str, line: u32) -> Suppression {
        Suppression {
            path: path.to_owned(),
            line,
            rule_ids: self.rule_ids.clone(),
            reason: self.reason.clone(),
            until: self.until.map(|day| day.to_string()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Mistake {
    #[error("this suppression lacks its colon; {USAGE}")]
    NoColon,
    #[error("this suppression gives no reason, so it does not count; {USAGE}")]
    NoReason,
    #[error("this suppression names no rule, so it does not count; {USAGE}")]
    NoRule,
    #[error("this suppression does not count; write its last day as `until 2030-01-31`")]
    BadDate,
}

pub(crate) struct Comment {
    pub(crate) line: u32,
    /// The line that it is about: its own, or the next if it stands alone.
    pub(crate) target: u32,
    pub(crate) directive: Result<Directive, Mistake>,
}

impl Comment {
    /// A formatter may wrap a statement, so the comment counts on its first and last line too.
    pub(super) fn is_about(&self, candidate: &Candidate) -> bool {
        let statement = &candidate.statement_lines;
        [candidate.start.line, *statement.start(), *statement.end()].contains(&self.target)
    }
}

pub(crate) fn in_comments(text: &str, comments: &[Span]) -> Vec<Comment> {
    if !text.contains(MARKER) {
        return Vec::new();
    }
    let lines = Lines::new(text);
    let has_code = |part: &str| part.contains(|it: char| !it.is_whitespace() && !"{}".contains(it));
    let found = comments.iter().filter_map(|comment| {
        let body = text[comment.range()].trim_end();
        // Only a comment that starts with the marker, or a second one on its line, is an order.
        let (before, after) = body.split_once(MARKER)?;
        let opens = before.rsplit('\n').next().unwrap_or_default().trim_end();
        if !(opens.is_empty() || opens.ends_with(['#', '/', '*', '!', ';', '-'])) {
            return None;
        }
        let (start, end) = (comment.start as usize, comment.start as usize + body.len());
        let (first, last) = (lines.line(start as u32), lines.line(end as u32));
        let leading = text[lines.span(first).start as usize..start].trim();
        let trailing = text.get(end..lines.span(last).end as usize).unwrap_or_default();
        let is_alone = (leading.is_empty() || leading == "{") && !has_code(trailing);
        let line = lines.line((start + before.len()) as u32);
        let directive = parse(after.split(['\n', '\r']).next().unwrap_or_default());
        Some(Comment { line, target: if is_alone { last + 1 } else { line }, directive })
    });
    let mut found: Vec<Comment> = found.collect();
    // Several of them may stand above one line.
    for at in (1..found.len()).rev() {
        if found[at - 1].target == found[at].line && found[at - 1].target != found[at - 1].line {
            found[at - 1].target = found[at].target;
        }
    }
    found
}

/// Without a tree, a comment is what follows one of the usual signs.
pub(crate) fn in_text(text: &str) -> Vec<Comment> {
    let comments = text.match_indices(MARKER).filter_map(|(at, _)| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        let start = COMMENT_SIGNS
            .iter()
            .filter_map(|sign| before.strip_suffix(sign))
            .map(str::len)
            .min()?;
        let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
        (start == 0 || text[..start].ends_with(char::is_whitespace)).then(|| Span::from(start..end))
    });
    in_comments(text, &comments.collect::<Vec<_>>())
}

fn parse(after_marker: &str) -> Result<Directive, Mistake> {
    let body = after_marker.trim().trim_end_matches("*/").trim_end_matches("-->");
    let body = body.strip_prefix(':').ok_or(Mistake::NoColon)?;
    // Editors turn two hyphens into a dash.
    let (head, reason) =
        ["--", "—", "–"].iter().find_map(|dash| body.split_once(dash)).unwrap_or((body, ""));
    if reason.trim().is_empty() {
        return Err(Mistake::NoReason);
    }
    let mut words = head.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let rule_ids: Vec<String> =
        words.by_ref().take_while(|&word| word != "until").map(str::to_owned).collect();
    if rule_ids.is_empty() {
        return Err(Mistake::NoRule);
    }
    let has_expiry = head.split_whitespace().any(|word| word == "until");
    let until = has_expiry.then(|| words.next().unwrap_or_default().parse::<Date>()).transpose();
    let until = until.map_err(|_| Mistake::BadDate)?;
    Ok(Directive { rule_ids, until, reason: reason.trim().to_owned() })
}
