//! `ocr rules replay`.

use std::path::Path;

use anyhow::{Context, Result};
use ocr_core::{Builder, Repository, read_rules};

use crate::arguments::{ListFormat, Replay};
use crate::{Exit, input, output, setup};

/// The built-in rules would find the same on both sides, so neither runs them.
pub(crate) fn run(builder: Builder, arguments: &Replay) -> Result<Exit> {
    let repository = Repository::open(".")?;
    let against = &arguments.against;
    let old_rules = match Path::new(against) {
        path if path.exists() => read_rules(path)?,
        _ => repository
            .rules_at(against)
            .with_context(|| format!("`{against}` is not a file or folder"))?,
    };
    let labels = arguments.labels.as_deref().map(input::labels).transpose()?.unwrap_or_default();
    let builder =
        setup::cached(builder, arguments.no_cache).without_built_in_rules().without_brief();
    let old = setup::narrow_rules(builder.clone(), &arguments.rules)
        .without_project_rules()
        .rules(old_rules)
        .build();
    let new = setup::choose_rules(builder, &arguments.rules)?.build();
    let (bar, advance) = output::progress_bar("commits");
    let replay = repository.replay((&old, &new), arguments.commits as usize, &labels, advance);
    bar.finish_and_clear();
    let replay = replay?;
    output::write(None, |out, _| match arguments.format {
        ListFormat::Text => ocr_report::write_replay(&replay, out),
        ListFormat::Json => output::json(&replay, out),
    })?;
    Ok(Exit::Clean)
}
