//! Adds to the rules' report what imports and advisors say, and the details.

use std::cell::RefCell;

use super::{AdvisorContext, Review};
use crate::review::Mask;
use crate::review::panics::contain;
use crate::{Advice, Builder, Report};

pub(crate) fn consult(options: &Builder, review: Review<'_>, report: Report) -> (Report, Mask) {
    let units = if options.advisors.is_empty() { Vec::new() } else { review.units(&report) };
    let (texts, secrets, advice) = Default::default();
    let context = AdvisorContext {
        review,
        units,
        findings: report.findings.clone(),
        texts,
        secrets,
        report: RefCell::new(report),
        advice,
    };
    options.imports.iter().for_each(|it| context.import(it));
    for advisor in &options.advisors {
        if let Err(panic) = contain(|| advisor.advise(&context)) {
            context.note_unseen(
                ("", 0),
                "the change",
                &format!("the advisor failed: {}", panic.masked(&context.review.mask)),
            );
        }
    }
    let changed_lines = context.review.outcomes.iter().map(|it| it.lines.changed_lines()).sum();
    if options.with_details {
        let details = context.details(&context.report.borrow());
        let report = &mut *context.report.borrow_mut();
        report.details = Some(details);
        context.name_origin(&mut report.manifest.inputs);
    }
    let (mut report, mut advice) = (context.report.into_inner(), context.advice.into_inner());

    report.findings.sort_by(|a, b| (&a.path, a.line, a.column).cmp(&(&b.path, b.line, b.column)));
    advice.transcript_hash = advice.transcript.hash();
    report.advice = (!options.advisors.is_empty()).then_some(Advice {
        units: context.units,
        changed_lines,
        ..advice
    });
    (report, context.review.mask)
}
