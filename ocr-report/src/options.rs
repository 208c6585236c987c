//! How a report is worded for its reader.

/// The language of the brief, and of a page's labels when it opens. A page's reader can switch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(crate) fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }
}

/// How text and Markdown show a report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Style {
    /// The language of the brief.
    pub language: Language,
    /// Text shows every fact of the brief, and not only one screen of them.
    pub is_brief_whole: bool,
}
