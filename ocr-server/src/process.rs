//! Runs other programs, without the service's own settings and within a time limit.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use tokio::process::Command;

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
    ocr_platform::shield_from_interrupts(command.as_std_mut());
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
