//! `ocr routes`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use ocr_core::{Change, Reviewer};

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
                    table.routes.iter().map(ocr_report::route_cells),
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
