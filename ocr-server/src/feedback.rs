//! Feedback that is given here, on the dashboard or in the extension, and not on the host.

use anyhow::Result;
use ocr_core::{Feedback, Opinion};
use ocr_forge::PullRequest;

use crate::Service;
use crate::event::Cause;

/// All visitors share one token, and the change's author may be one of them.
pub(crate) fn feedback_of(
    name: &str,
    opinion: Opinion,
    fingerprint: &str,
    reason: &str,
) -> Feedback {
    let mut feedback = Feedback::new(fingerprint, opinion, name, reason);
    feedback.is_verified = false;
    feedback
}

/// Brings a pull request's comments in line with new feedback.
pub(crate) async fn post_again(service: &Service, change: &str) -> Result<()> {
    match PullRequest::from_url(change).and_then(|pull| pull.on_server(&service.settings.server)) {
        Ok(pull) if pull.to_string() == change => {
            service.jobs.add_for(&pull, Cause::Feedback).await
        }
        _ => Ok(()),
    }
}
