//! Finds secrets in any file. This is code and not a pattern, because a host has to mask what it
//! finds whether or not the rule that reports it is on.

mod code;
mod config;
mod formats;
mod judge;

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
    /// Otherwise it may be made up, as in a test or a sample: it is masked, but not reported.
    pub is_reportable: bool,
}

impl Secret {
    /// Each text that gives it away. `text` is its file's.
    pub fn spellings<'t>(&'t self, text: &'t str) -> impl Iterator<Item = &'t str> {
        std::iter::once(&text[self.span.range()]).chain(self.decoded.as_deref())
    }
}

/// The secrets in a file, in order. `code` is its tree, if it has one.
pub fn find_secrets<'a>(
    path: &str,
    text: &str,
    code: Option<(&'a Tree, &dyn Semantics<'a>)>,
) -> Vec<Secret> {
    let mut secrets = formats::find(path, text);
    match code {
        Some((tree, semantics)) => {
            for secret in secrets.iter_mut().filter(|it| formats::is_often_made_up(it)) {
                secret.is_reportable &= !semantics.is_test(tree.node_at(secret.span));
            }
            secrets.extend(code::find(tree, semantics));
        }
        None => secrets.extend(config::find(path, text)),
    }
    // A known format describes a secret better than the name that it is stored under.
    secrets.sort_by_key(|secret| (!secret.is_reportable, secret.span.start));
    let mut kept: Vec<Secret> = Vec::with_capacity(secrets.len());
    for mut secret in secrets {
        secret.is_reportable &= kept.last().is_none_or(|last| last.span.end <= secret.span.start);
        kept.push(secret);
    }
    kept.sort_by_key(|secret| secret.span);
    kept
}
