//! Takes a whole report through the mask. The report is taken apart in full, so that a new part
//! does not compile until it is decided here whether it may hold a secret.

use super::Mask;
use crate::{Change, Finding, Report, Suppression};

impl Mask {
    /// Snippets have passed it already, as parts of their files. What advisors add passes it as
    /// they add it.
    pub(crate) fn report(&self, change: &Change, report: &mut Report) {
        let Report {
            findings,
            brief,
            suppressed,
            preview,
            skipped,
            added_suppressions,
            warnings,
            impact,
            schema_version: _,
            manifest: _,
            rules: _,
            advice: _,
            details: _,
        } = report;
        let hide =
            |path: &str, text: &mut String| *text = self.about([&*change.unshown(path)], text);
        findings.iter_mut().chain(preview).for_each(|it| self.finding(change, it));
        for it in suppressed {
            self.finding(change, &mut it.finding);
            self.suppression(change, &mut it.suppression);
        }
        added_suppressions.iter_mut().for_each(|it| self.suppression(change, it));
        skipped.iter_mut().for_each(|it| hide(&it.path, &mut it.reason));
        warnings.iter_mut().for_each(|it| hide(&it.path, &mut it.message));
        for fact in brief.iter_mut().flat_map(|it| &mut it.facts) {
            [&mut fact.text, &mut fact.text_zh].into_iter().for_each(|it| hide(&fact.path, it));
        }
        for symbol in impact {
            let signatures = symbol.old_signature.iter_mut().chain(&mut symbol.new_signature);
            signatures.chain([&mut symbol.name]).for_each(|it| hide(&symbol.path, it));
        }
    }

    pub(crate) fn suppression(&self, change: &Change, suppression: &mut Suppression) {
        let Suppression { path, rule_ids, reason, line: _, until: _ } = suppression;
        for text in rule_ids.iter_mut().chain([reason]) {
            *text = self.about([&*change.unshown(path)], text);
        }
    }

    fn finding(&self, change: &Change, finding: &mut Finding) {
        let Finding {
            path, introduced_by, message, message_zh, ast_path, evidence, flow, fix, ..
        } = finding;
        let cause = introduced_by.as_ref().map(|it| it.path.as_str());
        let own = change.unshown(path);
        let masked = |place: Option<&str>, text: &str| {
            let place = place.map(|it| change.unshown(it));
            self.about([Some(&*own), cause, place.as_deref()].into_iter().flatten(), text)
        };
        for text in [message, message_zh, ast_path] {
            *text = masked(None, text);
        }
        for fact in evidence {
            [fact.detail, fact.detail_zh] =
                [&fact.detail, &fact.detail_zh].map(|it| masked(fact.path.as_deref(), it));
        }
        for step in flow {
            [step.message, step.message_zh] =
                [&step.message, &step.message_zh].map(|it| masked(Some(&step.path), it));
        }
        // A masked edit would write stars into the file, so one that repeats a secret is left out.
        let holds_secret = |text: &str| masked(None, text) != text;
        fix.take_if(|it| it.edits.iter().any(|it| holds_secret(&it.text)));
        if let Some(fix) = fix {
            fix.replacement.take_if(|it| holds_secret(&it.text));
        }
    }
}
