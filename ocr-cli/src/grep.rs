//! `ocr grep`: a scan with one rule that is made on the spot.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use ocr_core::{Builder, Change, Error, RuleSource, SkipKind};
use ocr_uast::Kind;
use serde_json::json;

use crate::arguments::{Grep, ListFormat};
use crate::{Exit, output, setup};

const ID: &str = "grep";

pub(crate) fn run(builder: Builder, arguments: &Grep) -> Result<Exit> {
    let key = if is_pattern_language(&arguments.pattern) { "pattern" } else { "code" };
    let rule = json!({
        "id": ID, "severity": "critical", "message": "it matches",
        "languages": arguments.language, "match": { key: arguments.pattern },
    });
    let builder = builder
        .without_built_in_rules()
        .without_project_rules()
        .rules([RuleSource::new(ID, rule.to_string())]);
    let report = setup::cached(builder, arguments.no_cache)
        .build()
        .review(&Change::everything(Path::new("."), &arguments.paths)?);
    let report = report.map_err(|error| match error {
        Error::File(mistake) if mistake.path == ID => anyhow!(mistake.message),
        other => other.into(),
    })?;
    ensure!(
        !report.rules.is_empty(),
        "this program reads no such language, or the settings disable the rule `{ID}`"
    );
    output::write(None, |out, _| match arguments.format {
        ListFormat::Text => ocr_report::write_matches(&report, out),
        ListFormat::Json => ocr_report::write_json(&report, out),
    })?;
    for file in report.skipped.iter().filter(|it| it.kind == SkipKind::Failed) {
        output::tell(&format!("not searched: {}: {}", file.path, file.reason));
    }
    Ok(if report.findings.is_empty() { Exit::Findings } else { Exit::Clean })
}

/// Code that starts with the name of a kind can be put in backticks.
fn is_pattern_language(pattern: &str) -> bool {
    let pattern = pattern.trim_start_matches(['(', ' ']);
    let word = pattern
        .split(|it: char| !it.is_alphanumeric() && !"_.".contains(it))
        .next()
        .unwrap_or_default();
    pattern.starts_with('`') || word == "Concept" || word.parse::<Kind>().is_ok()
}
