//! `ocr explain` and `ocr rules docs`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ocr_core::{Builder, unknown};
use ocr_report::GENERATED_MARK;

use crate::{Exit, output};

pub(crate) fn explain(builder: Builder, id: &str) -> Result<Exit> {
    let rules = builder.build().list_rules(Path::new("."))?;
    let missing = || anyhow!(unknown("rule", id, rules.iter().map(|it| it.info.id.as_str())));
    let rule = rules.iter().find(|it| it.info.id == id).ok_or_else(missing)?;
    output::write(None, |out, _| {
        out.write_all(output::harmless(&ocr_report::rule_page(rule)).as_bytes())
    })?;
    Ok(Exit::Clean)
}

/// Only pages that carry the mark are ever replaced or removed.
pub(crate) fn write(builder: Builder, folder: &Path, only_checks: bool) -> Result<Exit> {
    let pages = ocr_report::rule_pages(&builder.build().list_rules(Path::new("."))?);
    let read = |path: &Path| fs::read_to_string(path).ok().map(|it| it.replace("\r\n", "\n"));
    let is_ours = |path: &Path| read(path).is_some_and(|it| it.starts_with(GENERATED_MARK));
    let wanted = pages.iter().map(|(path, page)| (folder.join(path), Some(page)));
    let mut stale: Vec<_> =
        wanted.clone().filter(|(path, page)| read(path).as_ref() != *page).collect();
    let present = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(|it| it.into_path());
    stale.extend(
        present
            .filter(|it| is_ours(it) && wanted.clone().all(|(path, _)| path != *it))
            .map(|it| (it, None)),
    );
    if only_checks {
        output::write(None, |out, _| {
            stale.iter().try_for_each(|(path, _)| writeln!(out, "stale: {}", path.display()))
        })?;
        return Ok(if stale.is_empty() { Exit::Clean } else { Exit::Findings });
    }
    for (path, _) in &stale {
        ensure!(
            !path.exists() || is_ours(path),
            "{} was not generated, so no page was written",
            path.display()
        );
    }
    for (path, page) in &stale {
        let write = |page| {
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, page))
        };
        page.map_or_else(|| fs::remove_file(path), write)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    output::write(None, |out, _| {
        writeln!(out, "{} holds {} pages; {} changed.", folder.display(), pages.len(), stale.len())
    })?;
    Ok(Exit::Clean)
}
