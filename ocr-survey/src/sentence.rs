//! Text in English and in Chinese, written side by side so that neither falls behind.

use std::fmt;

use ocr_uast::{Kind, Node};

const MAX_LISTED: usize = 4;
pub(crate) const MAX_QUOTED_CHARS: usize = 72;
const MAX_QUOTED_TEXT_CHARS: usize = 32;

/// `{}` shows its English, and `{:#}` its Chinese.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sentence {
    pub english: String,
    pub chinese: String,
}

macro_rules! say {
    ($english:literal, $chinese:literal) => {
        $crate::sentence::Sentence { english: format!($english), chinese: format!($chinese) }
    };
}
pub(crate) use say;

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if out.alternate() { &self.chinese } else { &self.english })
    }
}

/// A name, in backticks.
pub(crate) fn code(name: impl fmt::Display) -> Sentence {
    let name = name.to_string().replace('`', "'");
    say!("`{name}`", "`{name}`")
}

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

/// The first few, and a count of the rest. `None` if there are none.
pub(crate) fn list(items: impl IntoIterator<Item = Sentence>) -> Option<Sentence> {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut items = items.into_iter().filter(|it| seen.insert(it.english.clone()));
    let first =
        items.by_ref().take(MAX_LISTED).reduce(|all, it| say!("{all}, {it}", "{all:#}、{it:#}"))?;
    Some(match items.count() {
        0 => first,
        more => say!("{first} and {more} more", "{first:#} 及另外 {more} 项"),
    })
}

/// The same for names, each in backticks.
pub fn names<T: fmt::Display>(names: impl IntoIterator<Item = T>) -> Option<Sentence> {
    list(names.into_iter().map(code))
}

/// Statements about one subject. `None` if there are none.
pub(crate) fn clauses(all: impl IntoIterator<Item = Option<Sentence>>) -> Option<Sentence> {
    all.into_iter().flatten().reduce(|all, it| say!("{all}; {it}", "{all:#}；{it:#}"))
}

/// `3 tests`, where Chinese has a measure word before its noun.
pub fn count(number: usize, noun: &str, chinese: &str) -> Sentence {
    let ending = if number == 1 { "" } else { "s" };
    say!("{number} {noun}{ending}", "{number} {chinese}")
}
