//! `ocr stop-hook`: reviews a coding agent's work when it wants to stop.
//!
//! Agents take the exit code 2 for "keep working", so a review that fails is told in the answer.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ocr_core::{Builder, Report, Repository, Revisions};
use ocr_report::Style;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments::StopHook;
use crate::{Exit, input, output, setup};

const MAX_ENTRIES: usize = 20;
const REQUEST: &str = "ocr reviewed your work. Mend these findings, or tell the user why one is wrong. \
                       `ocr review --format compact` checks again.";

/// What the agents send, as far as it matters here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    cwd: Option<PathBuf>,
    /// The agent has been sent back once already.
    stop_hook_active: bool,
    /// Cursor's forms of those two.
    workspace_roots: Vec<PathBuf>,
    loop_count: Option<u32>,
    /// Cursor also calls the hook for a run that the user aborted.
    status: Option<String>,
}

pub(crate) fn run(builder: Builder, arguments: &StopHook) -> Result<Exit> {
    let answer = event().and_then(|event| answer(builder, arguments, &event));
    let answer = answer.unwrap_or_else(
        |error| json!({ "systemMessage": format!("ocr could not review the work: {error:#}") }),
    );
    output::write(None, |out, _| writeln!(out, "{answer}")).map(|()| Exit::Clean)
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
    if !report.fails_at(arguments.fail_on) {
        let note = format!("ocr: {}", listing.heading.trim_end());
        return Ok(if report.is_complete() { json!({}) } else { json!({ "systemMessage": note }) });
    }
    if listing.entries.len() > MAX_ENTRIES {
        listing.entries.truncate(MAX_ENTRIES);
        listing.push(["There is more.".to_owned()]);
    }
    let reason = format!("{REQUEST}\n{}{}", listing.heading, listing.entries.concat());
    Ok(match event.loop_count {
        Some(_) => json!({ "followup_message": reason }),
        None => json!({ "decision": "block", "reason": reason }),
    })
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
