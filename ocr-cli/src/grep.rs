//! `ocr grep`.

use std::path::Path;

use anyhow::Result;
use ocr_core::{Builder, Change, SkipKind};

use crate::arguments::{Grep, ListFormat};
use crate::{Exit, output, setup};

pub(crate) fn run(builder: Builder, arguments: &Grep) -> Result<Exit> {
    let files = Change::everything(Path::new("."), &arguments.paths)?;
    let reviewer = setup::cached(builder, arguments.no_cache).build();
    let report = reviewer.search(&files, &arguments.pattern, &arguments.language)?;
    output::write(None, |out, _| match arguments.format {
        ListFormat::Text => ocr_report::write_matches(&report, out),
        ListFormat::Json => ocr_report::write_json(&report, out),
    })?;
    for file in report.skipped.iter().filter(|it| it.kind == SkipKind::Failed) {
        output::tell(&format!("not searched: {}: {}", file.path, file.reason));
    }
    Ok(if report.findings.is_empty() { Exit::Findings } else { Exit::Clean })
}
