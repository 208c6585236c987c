//! Runs a review in a child process, which gets none of the service's secrets.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use ocr_core::{Precedent, Report};
use tokio::process::Command;

use crate::Reviewer;
use crate::clone::Revisions;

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

pub(crate) fn command(program: &OsStr, folder: &Path) -> Command {
    let mut command = Command::new(program);
    let is_ours = |name: &str| {
        let is_needed =
            name.starts_with("OCR_LLM_") || name == "OCR_CACHE_DIR" || name.starts_with("GIT_SSL_");
        !is_needed
            && ["OCR_", "PG", "GIT_", "GITHUB_", "GITLAB_"].iter().any(|it| name.starts_with(it))
    };
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_ours(&name.to_string_lossy())) {
        command.env_remove(name);
    }
    // Ctrl-C in a terminal is for the service, which lets its jobs finish.
    #[cfg(unix)]
    command.process_group(0);
    command.current_dir(folder).stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// Its standard output. It is killed at the time limit, or when this future is dropped.
pub(crate) async fn output(
    what: &str,
    command: &mut Command,
    time_limit: Duration,
) -> Result<Vec<u8>> {
    let ended = tokio::time::timeout(time_limit, command.output()).await;
    let output = ended
        .map_err(|_| anyhow!("{what} took more than {} s", time_limit.as_secs()))?
        .with_context(|| format!("cannot start {what}"))?;
    ensure!(
        output.status.success(),
        "{what} failed ({}): {}",
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(output.stdout)
}
