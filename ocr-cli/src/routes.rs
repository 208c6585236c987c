//! `ocr routes`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use ocr_core::{Change, Reviewer, Route};

use crate::arguments::ListFormat;
use crate::{Exit, output};

pub(crate) fn run(reviewer: &Reviewer, paths: &[PathBuf], format: ListFormat) -> Result<Exit> {
    let table = reviewer.routes(&Change::everything(Path::new("."), paths)?)?;
    match format {
        ListFormat::Json => output::write(None, |out, _| output::json(&table, out))?,
        ListFormat::Text => {
            let mut lines = match table.routes.is_empty() {
                true => vec!["No routes were found.".to_owned()],
                false => output::table(
                    ["Method", "Path", "Handler", "Declared at", "Guards"],
                    table.routes.iter().map(row),
                ),
            };
            lines.extend(
                table
                    .skipped
                    .iter()
                    .map(|it| format!("Not read in full: {}: {}", it.path, it.reason)),
            );
            output::lines(lines)?;
        }
    }
    Ok(Exit::Clean)
}

fn row(route: &Route) -> [String; 5] {
    let handler = match &route.handler {
        Some(handler) if handler.name.is_empty() => "(inline)",
        Some(handler) => &handler.name,
        None => "(not found)",
    };
    let guards = match Vec::from_iter(route.guards.iter().map(|it| it.name.as_str())).join(", ") {
        none if none.is_empty() && route.public => "none, on purpose".to_owned(),
        none if none.is_empty() => "none".to_owned(),
        guards => guards,
    };
    [
        route.method.clone(),
        route.route.clone(),
        handler.to_owned(),
        format!("{}:{}", route.path, route.line),
        guards,
    ]
}
