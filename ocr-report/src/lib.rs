//! Renders an ocr [`Report`] for people and for other tools, and signs it.

mod advice;
mod ci;
mod differences;
mod html;
mod impact;
pub mod markdown;
mod markup;
mod rule_pages;
mod rule_work;
mod sarif;
mod signature;
mod text;

use std::io::{self, Write};

use ocr_core::Report;

pub use advice::write_requests;
pub use ci::{write_code_quality, write_github_annotations, write_rdjson};
pub use differences::differences;
pub use html::{Language, write_html};
pub use impact::{write_impact_mermaid, write_impact_tree};
pub use markdown::write_markdown;
pub use rule_pages::{GENERATED_MARK, rule_page, rule_pages};
pub use rule_work::{percent, write_diagnosis, write_matches, write_replay};
pub use sarif::write_sarif;
pub use signature::{SignatureError, Signed, SigningKey, VerifyingKey};
pub use text::{Colour, summary, write_text};

/// Writes the report as JSON, in the format that [`json_schema`] describes.
pub fn write_json(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, report)?;
    writeln!(out)
}

/// The JSON Schema of what [`write_json`] writes.
pub fn json_schema() -> schemars::Schema {
    schemars::schema_for!(Report)
}

/// Any text as one line that steers neither a terminal nor a CI job's log.
pub fn log_line(text: &str) -> String {
    text::defuse(&text::printable(text))
}
