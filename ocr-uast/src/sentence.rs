//! Text in English and in Chinese, written side by side so that neither falls behind.

use std::fmt;

const MAX_LISTED: usize = 4;

/// `{}` shows its English, and `{:#}` its Chinese.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sentence {
    pub english: String,
    pub chinese: String,
}

/// Formats a [`Sentence`]. Any `name = value` after the two texts is worked out once, for both.
#[doc(hidden)]
#[macro_export]
macro_rules! __say {
    ($english:literal, $chinese:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match ($(&$value,)*) {
            ($($name,)*) => $crate::sentence::Sentence {
                english: format!($english),
                chinese: format!($chinese),
            },
        }
    };
}
pub use __say as say;

impl Sentence {
    /// Text that is the same in both languages, such as code or a user's own words.
    pub fn verbatim(text: impl Into<String>) -> Self {
        let english = text.into();
        Sentence { chinese: english.clone(), english }
    }

    /// Its Chinese without the spaces that are left between Chinese words where a hole for code took words.
    pub fn closed_up_chinese(&self) -> String {
        let is_chinese = |it: char| it >= '\u{3000}';
        self.chinese.split(' ').fold(String::new(), |text, word| {
            let is_in_code = text.matches('`').count() % 2 == 1;
            let is_joined = text.is_empty()
                || !is_in_code && text.ends_with(is_chinese) && word.starts_with(is_chinese);
            text + if is_joined { "" } else { " " } + word
        })
    }

    /// Makes the same edit in both languages.
    pub fn map(&self, edit: impl Fn(&str) -> String) -> Self {
        Sentence { english: edit(&self.english), chinese: edit(&self.chinese) }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if out.alternate() { &self.chinese } else { &self.english })
    }
}

/// A name, in backticks.
pub fn code(name: impl fmt::Display) -> Sentence {
    let name = name.to_string().replace('`', "'");
    say!("`{name}`", "`{name}`")
}

/// The first few, and a count of the rest. `None` if there are none.
pub fn list(items: impl IntoIterator<Item = Sentence>) -> Option<Sentence> {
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
pub fn clauses(all: impl IntoIterator<Item = Option<Sentence>>) -> Option<Sentence> {
    all.into_iter().flatten().reduce(|all, it| say!("{all}; {it}", "{all:#}；{it:#}"))
}

/// `3 tests`, where Chinese has a measure word before its noun.
pub fn count(number: usize, noun: &str, chinese: &str) -> Sentence {
    let ending = if number == 1 { "" } else { "s" };
    say!("{number} {noun}{ending}", "{number} {chinese}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_words_have_no_space_between_them_outside_code() {
        let sentence =
            super::Sentence::verbatim("一个匿名函数 新增条件 `a == '甲 乙'` 及另外 4 项");
        assert_eq!(sentence.closed_up_chinese(), "一个匿名函数新增条件 `a == '甲 乙'` 及另外 4 项");
    }
}
