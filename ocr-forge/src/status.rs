//! Whether a commit passes.

use ocr_core::{Confidence, Finding, Mode, Report};

use crate::{Error, Options};

const MAX_DESCRIPTION_CHARS: usize = 140;

#[derive(PartialEq)]
pub(crate) struct Status {
    pub(crate) passes: bool,
    pub(crate) description: String,
}

impl Status {
    pub(crate) fn unreviewed() -> Self {
        Status {
            passes: false,
            description: "The review failed. See the service's jobs page for the cause.".to_owned(),
        }
    }

    /// Only strict mode has one.
    pub(crate) fn of(report: &Report, options: &Options) -> Option<Self> {
        let is_short = options.require_complete && !report.is_complete();
        let description = ocr_report::summary(report)
            + if is_short {
                report.manifest.language.pick(" The review is incomplete.", "部分内容未经审查。")
            } else {
                ""
            };
        (report.manifest.mode == Mode::Strict && options.sets_status).then(|| Status {
            passes: !is_short && !options.fail_on.is_some_and(|it| report.fails_at(it)),
            description: description.chars().take(MAX_DESCRIPTION_CHARS).collect(),
        })
    }
}

/// Whether this finding alone would fail the status.
pub(crate) fn is_failed_by(report: &Report, options: &Options, finding: &Finding) -> bool {
    report.manifest.mode == Mode::Strict
        && options.fail_on.is_some_and(|it| finding.severity >= it)
        && finding.confidence == Confidence::Deterministic
        && !finding.dismissal.as_ref().is_some_and(|it| it.lifts_gate)
}

pub(crate) fn reviewed_commit(report: &Report) -> Result<&str, Error> {
    let head = &report.manifest.head;
    if head.is_empty() || !head.bytes().all(|it| it.is_ascii_hexdigit()) {
        return Err(Error::Setup("the report is not of a commit; review with `--base`".to_owned()));
    }
    Ok(head)
}
