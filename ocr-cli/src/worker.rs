//! Tries a risky parse in a child process whose memory is limited.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use ocr_core::{Limits, ParseGuard, ParseRequest, Reviewer, contain};

use crate::Exit;
use crate::arguments::WorkerRequest;

pub(crate) struct Worker;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot start a worker to parse it: {0}")]
    NotStarted(#[from] io::Error),
    /// In the words that the worker printed.
    #[error("{0}")]
    NoTree(String),
    #[error("the parser failed on it")]
    Broken,
    #[error("parsing it takes more than {0} MiB of memory")]
    OutOfMemory(u32),
}

impl ParseGuard for Worker {
    fn try_parse(&self, request: &ParseRequest<'_>) -> Result<(), String> {
        try_in_worker(request).map_err(|it| it.to_string())
    }
}

fn try_in_worker(request: &ParseRequest<'_>) -> Result<(), Failure> {
    let output = start(request)?;
    match output.status.code() {
        Some(0) => Ok(()),
        Some(1) => Err(Failure::NoTree(String::from_utf8_lossy(&output.stdout).into_owned())),
        Some(2) => Err(Failure::Broken),
        _ => Err(Failure::OutOfMemory(request.limits.parse_memory_mib)),
    }
}

fn start(request: &ParseRequest<'_>) -> io::Result<std::process::Output> {
    let limits = [request.limits.parse_memory_mib, request.limits.parse_steps_per_kib]
        .map(|it| it.to_string());
    let mut command = Command::new(std::env::current_exe()?);
    // The allocator would otherwise reserve 1 GiB at its start, which counts against the limit.
    command.env("MIMALLOC_ARENA_RESERVE", "32MiB");
    command.args(["parse-worker", "--"]).args(limits).args([request.language, request.path]);
    let mut worker =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    if let Some(mut input) = worker.stdin.take() {
        // A worker that dies before it has read all of it says so by its status.
        let _ = input.write_all(request.source.as_bytes());
    }
    worker.wait_with_output()
}

/// The child's side. If the file has no tree, prints why and exits with 1.
pub(crate) fn serve(reviewer: &Reviewer, request: &WorkerRequest) -> Result<Exit> {
    // Without a limit it still dies alone.
    _ = ocr_platform::limit_memory(u64::from(request.memory_mib) << 20);
    let adapter =
        reviewer.adapter(&request.language).context("there is no adapter for this language")?;
    let mut limits = Limits::default();
    limits.parse_steps_per_kib = request.steps_per_kib;
    let source = io::read_to_string(io::stdin())?;
    match contain(|| adapter.lower(&request.path, source.into(), &limits.for_parser())) {
        // A panic does the reviewer no harm. It will meet the same one, and report its cause.
        Ok(Ok(_)) | Err(_) => Ok(Exit::Clean),
        Ok(Err(error)) => Ok(write!(io::stdout(), "{error}").map(|()| Exit::Findings)?),
    }
}
