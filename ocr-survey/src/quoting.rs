//! Which code a sentence may quote.

use ocr_uast::sentence::{Sentence, code};
use ocr_uast::{Kind, Node};

pub(crate) const MAX_QUOTED_CHARS: usize = 72;
const MAX_QUOTED_TEXT_CHARS: usize = 32;

/// As in `user:password@host`.
pub(crate) fn has_login(text: &str) -> bool {
    text.split_whitespace().any(|it| it.rsplit_once('@').is_some_and(|it| it.0.contains(':')))
}

/// Code that is short, and holds no text that could be a secret which the mask does not know.
pub(crate) fn quoted(node: Node<'_>) -> Option<Sentence> {
    let is_plain = |text: &str| {
        let is_version = text.split('.').count() > 1
            && text.split('.').all(|it| it.len() <= 8 && it.contains(char::is_numeric));
        !has_login(text)
            && text.chars().count() <= MAX_QUOTED_TEXT_CHARS
            && (text.matches(char::is_numeric).count() < 3 || is_version)
    };
    let source = node.source();
    let is_fit = !source.contains('\n')
        && source.chars().count() <= MAX_QUOTED_CHARS
        && node.subtree().all(|it| it.kind() != Kind::StringLiteral || is_plain(it.text()));
    is_fit.then(|| code(source))
}
