//! `ocr stop-hook`: reviews a coding agent's work when it wants to stop.
//!
//! Agents take the exit code 2 for "keep working", so a review that fails is told in the answer.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ocr_core::{Builder, Report, Repository, Revisions, prune_folder};
use ocr_report::Style;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments::StopHook;
use crate::{Exit, input, output, setup};

const MAX_ENTRIES: usize = 20;
const MAX_TOLD_BYTES: u64 = 64 << 10;
const REQUEST: &str = "ocr reviewed your work. Fix these findings, or tell the user why one is \
                       wrong (a heuristic finding may be a false positive).";

/// What the agents send, as far as it matters here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    cwd: Option<PathBuf>,
    session_id: String,
    /// The agent has been sent back once already.
    stop_hook_active: bool,
    /// Cursor's forms of those three.
    conversation_id: String,
    workspace_roots: Vec<PathBuf>,
    loop_count: Option<u32>,
    /// Cursor also calls the hook for a run that the user aborted.
    status: Option<String>,
}

pub(crate) fn run(builder: Builder, arguments: &StopHook) -> Result<Exit> {
    let answer = event().and_then(|event| answer(builder, arguments, &event));
    say(&answer.unwrap_or_else(|error| failure(&format!("{error:#}")))).map(|()| Exit::Clean)
}

/// Answers the agent, if the mistake is in this command's own arguments.
pub(crate) fn tells_of(mistake: &clap::Error) -> bool {
    let is_this_command = std::env::args_os().nth(1).is_some_and(|name| name == "stop-hook");
    let text = mistake.to_string();
    let cause = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
    is_this_command && mistake.use_stderr() && say(&failure(cause)).is_ok()
}

fn failure(cause: &str) -> Value {
    json!({ "systemMessage": format!("ocr could not review the work: {cause}") })
}

fn say(answer: &Value) -> Result<()> {
    output::write(None, |out, _| writeln!(out, "{answer}"))
}

fn event() -> Result<Event> {
    let text = if std::io::stdin().is_terminal() {
        String::new()
    } else {
        input::text(Path::new("-"), "the hook's input")?
    };
    if text.trim().is_empty() {
        return Ok(Event::default());
    }
    serde_json::from_str(&text).context("the hook's input is not the JSON that an agent sends")
}

fn answer(builder: Builder, arguments: &StopHook, event: &Event) -> Result<Value> {
    let is_aborted = event.status.as_ref().is_some_and(|status| status != "completed");
    if event.stop_hook_active || event.loop_count > Some(0) || is_aborted {
        return Ok(json!({}));
    }
    let folder = event.cwd.as_ref().or(event.workspace_roots.first());
    let report = review(builder, arguments, folder.map_or(Path::new("."), PathBuf::as_path))?;
    let mut listing = ocr_report::compact(&report, Style::of(&report));
    if !has_news(&report, arguments, event) {
        let note = format!("ocr: {}", listing.heading.trim_end());
        return Ok(if report.is_complete() { json!({}) } else { json!({ "systemMessage": note }) });
    }
    if listing.entries.len() > MAX_ENTRIES {
        listing.entries.truncate(MAX_ENTRIES);
        listing.push(["There is more.".to_owned()]);
    }
    let scope = arguments.base.as_ref().map(|base| format!(" --base {base} --worktree"));
    let reason = format!(
        "{REQUEST} `ocr review{} --format compact` checks again.\n{}{}",
        scope.unwrap_or_default(),
        listing.heading,
        listing.entries.concat()
    );
    Ok(match event.loop_count {
        Some(_) => json!({ "followup_message": reason }),
        None => json!({ "decision": "block", "reason": reason }),
    })
}

/// A sure finding always counts. A guess, and a file that could not be read, count once in a
/// session, since the agent may be right to leave them.
fn has_news(report: &Report, arguments: &StopHook, event: &Event) -> bool {
    let severe = report.findings.iter().filter(|finding| finding.severity >= arguments.fail_on);
    let unread = report.skipped.iter().filter(|file| file.kind.is_missed());
    let topics = severe.map(|finding| &finding.fingerprint).chain(unread.map(|file| &file.path));
    let session = [&*event.session_id, &event.conversation_id].concat();
    let folder = setup::cache_folder().filter(|_| !arguments.no_cache && !session.is_empty());
    let told = folder.map(|folder| folder.join("told"));
    let new = topics
        .filter(|topic| {
            told.as_ref().is_none_or(|told| note_down(told, &format!("{session} {topic}")))
        })
        .count();
    _ = told.map(|told| prune_folder(&told, MAX_TOLD_BYTES));
    new > 0 || report.fails_at(arguments.fail_on)
}

/// Whether it is new. With no room to note it, it always is.
fn note_down(folder: &Path, topic: &str) -> bool {
    let file = folder
        .join(format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(topic)));
    let is_new = !file.exists();
    _ = fs::create_dir_all(folder).and_then(|()| fs::write(file, topic));
    is_new
}

fn review(builder: Builder, arguments: &StopHook, folder: &Path) -> Result<Report> {
    let reviewer =
        setup::cached(setup::choose_rules(builder, &arguments.rules)?, arguments.no_cache).build();
    let repository = Repository::open(folder)?;
    let change = match &arguments.base {
        Some(base) => repository.change(Revisions::WorktreeSince(base))?,
        None => reviewer.work_in_hand(&repository)?.0,
    };
    Ok(reviewer.review(&change)?)
}
