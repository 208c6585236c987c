//! How a report is worded for its reader.

use ocr_core::{Language, Report};

/// How text and Markdown show a report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Style {
    /// The language of the findings and the brief.
    pub language: Language,
    /// Text shows every fact of the brief, and not only one screen of them.
    pub is_brief_whole: bool,
}

impl Style {
    /// As the settings of its review ask.
    pub fn of(report: &Report) -> Self {
        Style { language: report.manifest.language, is_brief_whole: false }
    }
}
