//! The comment that sums a review up.

use ocr_core::{Finding, Report};
use ocr_report::{Language, Style, markdown};

use crate::plan::Plan;

impl Plan<'_> {
    pub(crate) fn summary(&self, report: &Report, language: Language) -> String {
        let Plan { unplaced, folded, settled, dismissed, .. } = self;
        let mut text = format!("{}\n", markdown::headline(report));
        let lines = |findings: &[&Finding]| {
            Vec::from_iter(findings.iter().map(|it| markdown::line(it))).into_iter()
        };
        if !unplaced.is_empty() {
            text += &format!(
                "\nWithout a comment of their own:\n\n{}",
                markdown::list(lines(unplaced))
            );
        }
        let mut style = Style::default();
        style.language = language;
        text += &markdown::brief(report, style);
        text += &markdown::folded(&format!("Less severe: {}", folded.len()), lines(folded));
        text +=
            &markdown::folded(&format!("Resolved by a person: {}", settled.len()), lines(settled));
        text += &markdown::folded(&format!("Dismissed: {}", dismissed.len()), lines(dismissed));
        text + &markdown::appendix(report)
    }
}
