//! A report holds its sentences in both languages, and is shown in one.

use std::borrow::Cow;

use ocr_uast::sentence::Sentence;

use crate::{Language, Report};

impl Report {
    /// The report for a reader of `language`: its findings, rules and subject say in their usual
    /// fields what they have in that language. It is for showing, not for storing or signing.
    pub fn in_language(&self, language: Language) -> Cow<'_, Report> {
        if language.is_english() && self.manifest.language.is_english() {
            return Cow::Borrowed(self);
        }
        let mut report = self.clone();
        report.manifest.language = language;
        let take = |text: &mut String, chinese: &mut String| {
            if !language.is_english() && !chinese.is_empty() {
                *text = std::mem::take(chinese);
            }
        };
        take(&mut report.manifest.subject, &mut report.manifest.subject_zh);
        let suppressed = report.suppressed.iter_mut().map(|it| &mut it.finding);
        for finding in report.findings.iter_mut().chain(&mut report.preview).chain(suppressed) {
            take(&mut finding.message, &mut finding.message_zh);
            take(&mut finding.suggestion, &mut finding.suggestion_zh);
            finding.flow.iter_mut().for_each(|it| take(&mut it.message, &mut it.message_zh));
            finding.evidence.iter_mut().for_each(|it| take(&mut it.detail, &mut it.detail_zh));
        }
        for rule in &mut report.rules {
            take(&mut rule.title, &mut rule.title_zh);
            take(&mut rule.description, &mut rule.description_zh);
            take(&mut rule.suggestion, &mut rule.suggestion_zh);
        }
        Cow::Owned(report)
    }
}

/// A sentence as a report holds it: with no Chinese where that would be the same.
pub(crate) fn fields(Sentence { english, chinese }: Sentence) -> (String, String) {
    let chinese = if chinese == english { String::new() } else { chinese };
    (english, chinese)
}

/// The reverse of [`fields`].
pub(crate) fn sentence(english: &str, chinese: &str) -> Sentence {
    let chinese = if chinese.is_empty() { english } else { chinese };
    Sentence { english: english.to_owned(), chinese: chinese.to_owned() }
}
