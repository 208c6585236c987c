//! `ocr fix`.

use std::cell::Cell;
use std::path::Path;

use anyhow::{Result, bail};
use ocr_core::{Builder, Change, Finding, Repository, Revisions, unknown};
use ocr_report::count;

use crate::arguments::Fix;
use crate::{Exit, output, setup};

pub(crate) fn run(builder: Builder, arguments: &Fix) -> Result<Exit> {
    let here = Path::new(".");
    let change = match &arguments.base {
        Some(base) => Repository::open(here)?
            .change(Revisions::WorktreeSince(base))?
            .narrow(here, &arguments.paths)?,
        None => Change::everything(here, &arguments.paths)?,
    };
    let reviewer =
        setup::cached(setup::choose_rules(builder, &arguments.rules)?, arguments.no_cache)
            .without_brief()
            .build();
    let known = if arguments.rule.is_empty() {
        Vec::new()
    } else {
        reviewer.list_rules(change.root().unwrap_or(here))?
    };
    for id in &arguments.rule {
        match known.iter().find(|it| it.info.id == *id) {
            None => bail!(unknown("rule", id, known.iter().map(|it| it.info.id.as_str()))),
            Some(rule) if !rule.enabled => {
                bail!("`{id}` is disabled by the profile or the settings")
            }
            Some(_) => {}
        }
    }
    let held_back = Cell::new(0);
    let patch = reviewer.fix(&change, |it: &Finding| {
        let is_named = arguments.rule.is_empty() || arguments.rule.contains(&it.rule_id);
        let is_allowed = arguments.r#unsafe || it.fix.as_ref().is_some_and(|it| it.safe);
        held_back.set(held_back.get() + usize::from(is_named && !is_allowed));
        is_named && is_allowed
    })?;
    if arguments.apply {
        patch.apply()?;
    } else {
        output::write_exactly(&patch.diff())?;
    }
    for (it, reason) in &patch.refused {
        output::tell(&format!("not fixed: {}:{}: {}: {reason}", it.path, it.line, it.rule_id));
    }
    output::tell(&match (patch.fixed.len(), arguments.apply) {
        (0, _) => "Nothing to fix.".to_owned(),
        (fixed, true) => format!("Fixed {}.", count(fixed, "finding")),
        (fixed, false) => format!("This fixes {}. Write it with --apply.", count(fixed, "finding")),
    });
    if held_back.get() > 0 {
        let findings = count(held_back.get(), "more finding");
        output::tell(&format!(
            "{findings} can be fixed, but not safely. Add --unsafe to include them."
        ));
    }
    Ok(Exit::Clean)
}
