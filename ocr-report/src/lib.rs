//! Renders an ocr [`Report`] as text, JSON or SARIF.

mod advice;
mod impact;
mod rule_pages;
mod rule_work;
mod sarif;
mod text;

use std::io::{self, Write};

use ocr_core::Report;

pub use advice::write_requests;
pub use impact::{write_impact_mermaid, write_impact_tree};
pub use rule_pages::{GENERATED_MARK, rule_page, rule_pages};
pub use rule_work::{percent, write_diagnosis, write_matches, write_replay};
pub use sarif::write_sarif;
pub use text::{Colour, write_text};

/// Writes the report as JSON, in the format that [`json_schema`] describes.
pub fn write_json(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, report)?;
    writeln!(out)
}

/// The JSON Schema of what [`write_json`] writes.
pub fn json_schema() -> schemars::Schema {
    schemars::schema_for!(Report)
}
