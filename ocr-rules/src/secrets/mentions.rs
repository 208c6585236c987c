//! Secrets that stand behind a telling word inside other text: a comment, a query string, a command
//! line or a sentence. They are masked, and too unsure to be reported.

use std::ops::Range;
use std::sync::LazyLock;

use ocr_uast::{Kind, Span, Tree};
use regex::Regex;

use super::Secret;
use super::formats::compile;
use super::judge::{self, Purpose};

const MAX_VALUE_BYTES: usize = 4096;
/// A shorter word that ends a comment is more often a type, as in `# password: str`.
const MIN_PLAIN_PASSWORD_BYTES: usize = 8;

/// A word, and what joins it to its value.
static LEAD: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r#"(?i-u:pass(?:word|wd|phrase)?|pwd?|secret|token|key|credentials?|session_?id|sig(?:nature)?)(?:\\?["']?[ \t]*(?:=>|[:=])[ \t]*|：|[ \t]+(?:(?:is|was)[ \t]+)?)|密[码钥](?:[:：是为][ \t]*)|[ \t](?:-u|--user)[ \t]+["']?[\w.@-]+:"#,
    )
});

/// Where a mention stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Comment,
    /// In a string, or in text that has no tree.
    Other,
}

pub(super) fn find(text: &str, tree: Option<&Tree>) -> Vec<Secret> {
    let (mut secrets, mut searched_to) = (Vec::new(), 0);
    for lead in LEAD.find_iter(text) {
        if lead.end() >= searched_to
            && let Some((value, is_quoted)) = value_at(text, lead.end())
            && is_secret(text, tree, lead.range(), (value.clone(), is_quoted))
        {
            searched_to = value.end;
            secrets.push(Secret::new(value.into(), Default::default(), false));
        }
    }
    secrets
}

/// What stands in quotes there, or else the next word.
fn value_at(text: &str, start: usize) -> Option<(Range<usize>, bool)> {
    let rest = &text[start..text.floor_char_boundary(start + MAX_VALUE_BYTES)];
    let quote = ["\"", "'", "`", "\\\""].into_iter().find(|it| rest.starts_with(it));
    let quoted = quote.and_then(|quote| {
        let length = rest[quote.len()..].find(quote)?;
        Some(start + quote.len()..start + quote.len() + length)
    });
    if let Some(range) = quoted {
        return (!range.is_empty() && !text[range.clone()].contains('\n')).then_some((range, true));
    }
    let is_end = |it: char| !it.is_ascii_graphic() || "\"'`&;,()[]<>{}\\".contains(it);
    let (word, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
    let word = word.trim_end_matches(['.', ':', '?']).trim_end_matches("*/");
    let is_code = after.starts_with(['(', '[', '{', '<']) && !after.starts_with("</");
    (!word.is_empty() && !is_code).then_some((start..start + word.len(), false))
}

fn is_secret(
    text: &str,
    tree: Option<&Tree>,
    lead: Range<usize>,
    (range, is_quoted): (Range<usize>, bool),
) -> bool {
    let (value, joint) = (&text[range.clone()], &text[lead.clone()]);
    let place = || place_of(text, tree, (lead.start..range.end).into());
    let word_bytes = joint.bytes().take_while(u8::is_ascii_alphabetic).count();
    let has_sign = joint.contains([':', '=', '：']);
    let is_spaced = |it: &str| it.starts_with([' ', '+', ',']) || it.ends_with(' ');
    if is_spaced(value) || value.starts_with("//") {
        return false;
    }
    let name = judge::name_before(text, lead.start + word_bytes);
    let is_in_query = text[..lead.start + word_bytes - name.len()].ends_with(['?', '&', ';']);
    let purpose = match name.trim_start_matches('-').to_ascii_lowercase().as_str() {
        _ if word_bytes == 0 => Purpose::Password,
        "pw" | "pass" if has_sign => Purpose::Password,
        "key" | "sig" | "signature" | "sessionid" | "session_id" | "jsessionid" => Purpose::AnyKey,
        _ => match judge::purpose(name) {
            Some(purpose) => purpose,
            None => return false,
        },
    };
    let is_passed = name.starts_with("--") && joint.ends_with('=')
        || is_in_query && joint.ends_with('=') && !joint.contains(' ')
        || joint.starts_with([' ', '\t']);
    let is_random = judge::is_random(value);
    // Prose sets names in backticks.
    let is_quoted = is_quoted && !(text[..range.start].ends_with('`') && judge::is_name(value));
    match purpose {
        Purpose::AnyKey => {
            is_random && judge::is_plausible(value, Purpose::Key) && place().is_some()
        }
        _ if is_random || is_passed || is_quoted && has_sign => place().is_some(),
        Purpose::Password if has_sign && !judge::names_itself(value) => {
            let ends_line = text[range.end..].starts_with(['\n', '\r']) || range.end == text.len();
            ends_line
                && value.len() >= MIN_PLAIN_PASSWORD_BYTES
                && !value.contains(['.', '_'])
                && place() == Some(Place::Comment)
        }
        _ => false,
    }
}

/// `None` in code, where a word behind a secret's name is a variable.
pub(super) fn place_of(text: &str, tree: Option<&Tree>, span: Span) -> Option<Place> {
    let Some(tree) = tree else {
        let before = text[..span.start as usize]
            .trim_end_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
        let is_comment = before.trim_end_matches(' ').ends_with(['#', '/', ';']);
        return Some(if is_comment { Place::Comment } else { Place::Other });
    };
    let comments = tree.comments();
    let comment = comments.get(comments.partition_point(|it| it.end <= span.start));
    if comment.is_some_and(|it| it.contains(span)) {
        return Some(Place::Comment);
    }
    let is_text = matches!(tree.node_at(span).kind(), Kind::StringLiteral | Kind::Template);
    is_text.then_some(Place::Other)
}
