//! `ocr callers`.

use std::path::Path;

use anyhow::Result;
use ocr_core::{Change, Direction, Reviewer, project_root};

use crate::arguments::{Callers, ListFormat};
use crate::{Exit, output};

pub(crate) fn run(reviewer: &Reviewer, arguments: &Callers) -> Result<Exit> {
    let here = Path::new(".");
    let project = Change::everything(here, &[project_root(here)?])?;
    let direction = if arguments.callees { Direction::Callees } else { Direction::Callers };
    let calls = reviewer.calls(&project, &arguments.name, direction)?;
    output::write(None, |out, _| match arguments.format {
        ListFormat::Text => ocr_report::list_calls(&calls).write(out),
        ListFormat::Json => output::json(&calls, out),
    })?;
    Ok(Exit::Clean)
}
