//! Runs a review in a child process, which gets none of the service's secrets.

use anyhow::{Context, Result};
use ocr_core::{Precedent, Report};

use crate::Reviewer;
use crate::clone::Revisions;
use crate::process::{command, output};

const MAX_DESCRIPTION_CHARS: usize = 4000;

pub(crate) async fn run(
    reviewer: &Reviewer,
    revisions: &Revisions,
    description: &str,
    precedents: &[Precedent],
) -> Result<Report> {
    let Revisions { folder, base, head } = revisions;
    let mut review = command(reviewer.program.as_os_str(), folder);
    review.args(["review", "--base", base, "--head", head, "--policy-from", base]);
    review.args(["--format", "json", "--details", "--fail-on", "never"]).args(&reviewer.arguments);
    // What the allocator reserves counts against the memory limit.
    review.env("MIMALLOC_ARENA_RESERVE", "32MiB");
    let file = tempfile::NamedTempFile::new()?;
    if reviewer.has_model {
        std::fs::write(&file, serde_json::to_vec(precedents)?)?;
        let description: String =
            description.replace('\0', " ").chars().take(MAX_DESCRIPTION_CHARS).collect();
        review.arg("--precedents").arg(file.path()).args(["--description", &description]);
    }
    let report = output("the review", &mut review, reviewer.time_limit).await?;
    serde_json::from_slice(&report).context("the review gave no report")
}
