//! The comment that sums a review up.

use ocr_core::{Finding, Report};
use ocr_report::markdown;

use crate::plan::Plan;

impl Plan<'_> {
    pub(crate) fn summary(&self, report: &Report) -> String {
        let (mut text, language) =
            (format!("{}\n", markdown::headline(report)), report.manifest.language);
        let lines = |findings: &[&Finding]| {
            Vec::from_iter(findings.iter().map(|it| markdown::line(it, language))).into_iter()
        };
        if !self.unplaced.is_empty() {
            let heading = language.pick("Without a comment of their own:", "没有单独评论的问题：");
            text += &format!("\n{heading}\n\n{}", markdown::list(lines(&self.unplaced)));
        }
        text += &markdown::brief(report);
        for (heading, findings) in [
            (language.pick("Less severe", "严重程度较低"), &self.folded),
            (language.pick("Resolved by a person", "已由人工解决"), &self.settled),
            (language.pick("Dismissed", "已驳回"), &self.dismissed),
        ] {
            text += &markdown::folded(&format!("{heading}: {}", findings.len()), lines(findings));
        }
        text + &markdown::appendix(report)
    }
}
