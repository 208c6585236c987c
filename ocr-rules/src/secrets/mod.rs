//! Finds secrets in any text. This is code and not a pattern, because a host has to mask what it
//! finds whether or not the rule that reports it is on.

mod code;
mod config;
mod formats;
mod judge;
mod mentions;
mod neighbours;
#[cfg(test)]
mod tests;
mod throwaway;

use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Semantics, Span, Tree};

/// A secret that stands in a file.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Secret {
    /// Where it stands, without quotes.
    pub span: Span,
    /// Its value, if escapes make that differ from how it is written.
    decoded: Option<String>,
    /// What it is, in words that do not give it away.
    pub description: String,
    description_zh: String,
    /// Otherwise it may be made up, as in a test or a sample: it is masked, but not reported.
    pub is_reportable: bool,
    /// It is often public, a throwaway or an example. Only a private key or a service's token in live code is not.
    pub is_guess: bool,
}

impl Secret {
    fn new(span: Span, what: Sentence, is_reportable: bool) -> Self {
        let Sentence { english: description, chinese: description_zh } = what;
        Secret { span, decoded: None, description, description_zh, is_reportable, is_guess: true }
    }

    pub(crate) fn described(&self) -> Sentence {
        Sentence { english: self.description.clone(), chinese: self.description_zh.clone() }
    }

    fn stored_as(name: &str, span: Span, is_reportable: bool) -> Self {
        Secret::new(span, say!("the value of `{name}`", "`{name}` 的值"), is_reportable)
    }

    /// Each text that gives it away. `text` is its file's.
    pub fn spellings<'t>(&'t self, text: &'t str) -> impl Iterator<Item = &'t str> {
        std::iter::once(&text[self.span.range()]).chain(self.decoded.as_deref())
    }

    /// Whether the same characters anywhere else are this secret, and not a word or a name.
    pub fn is_distinctive(&self, text: &str) -> bool {
        self.is_reportable || judge::is_distinctive(&text[self.span.range()])
    }
}

/// The secrets in a file, in order. `code` is its tree, if it has one. Text that is no file has
/// an empty path.
pub fn find_secrets<'a>(
    path: &str,
    text: &str,
    code: Option<(&'a Tree, &dyn Semantics<'a>)>,
) -> Vec<Secret> {
    let is_test = |span| code.is_some_and(|(tree, it)| it.is_test(tree.node_at(span)));
    let mut secrets = formats::find(path, text, &is_test);
    secrets.extend(match code {
        Some((tree, semantics)) => code::find(tree, semantics),
        None => config::find(path, text),
    });
    secrets.extend(mentions::find(text, code.map(|it| it.0)));
    secrets.extend(neighbours::find(text, code.map(|it| it.0)));
    secrets.retain(|it| it.is_reportable || !judge::is_no_value(&text[it.span.range()]));
    // A known format describes a secret better than the name that it is stored under.
    secrets.sort_by_key(|secret| (!secret.is_reportable, secret.span.start, secret.is_guess));
    let mut reported_to = 0;
    for secret in secrets.iter_mut().filter(|it| it.is_reportable) {
        secret.is_reportable = reported_to <= secret.span.start;
        reported_to = reported_to.max(secret.span.end);
    }
    secrets.sort_by_key(|secret| secret.span);
    secrets
}
