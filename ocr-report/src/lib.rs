//! Renders an ocr [`Report`] for people and for other tools, and signs it.
//!
//! ```
//! use ocr_core::{Change, Reviewer};
//! use ocr_report::{Colour, Language, SigningKey};
//!
//! let code = [("app.py", "import requests\nrequests.get('/', timeout=5, verify=False)\n")];
//! let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
//! let report = reviewer.review(&Change::in_memory([], code))?;
//! assert_eq!(ocr_report::summary(&report), "1 finding: 1 high.");
//!
//! let out = &mut std::io::stdout();
//! ocr_report::write_text(&report, Colour::Off, out)?;
//! ocr_report::write_html(&report, Language::Chinese, out)?;
//! for write in [
//!     ocr_report::write_json,
//!     ocr_report::write_sarif,
//!     ocr_report::write_markdown,
//!     ocr_report::write_github_annotations,
//!     ocr_report::write_code_quality,
//!     ocr_report::write_rdjson,
//!     ocr_report::write_impact_tree,
//!     ocr_report::write_impact_mermaid,
//! ] {
//!     write(&report, out)?;
//! }
//!
//! let key = SigningKey::generate()?;
//! key.verifying_key().verify(&key.sign_report(&report)?)?;
//! assert!(ocr_report::differences(&report, &report)?.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod brief;
mod ci;
mod compact;
mod differences;
mod html;
mod impact;
mod listing;
mod lists;
mod lookups;
#[doc(hidden)]
pub mod markdown;
mod markup;
mod options;
mod remarks;
mod rule_pages;
mod rule_work;
mod sarif;
mod signature;
mod text;
mod wording;

use std::io::{self, Write};

use ocr_core::Report;

#[doc(hidden)]
pub use advice::{write_exchanges, write_requests};
pub use ci::{write_code_quality, write_github_annotations, write_rdjson};
pub use compact::write_compact;
pub use differences::differences;
pub use html::write_html;
pub use impact::{write_impact_mermaid, write_impact_tree};
pub use markdown::{write_markdown, write_styled_markdown};
pub use ocr_core::Language;
pub use options::Style;
#[doc(hidden)]
pub use rule_pages::{GENERATED_MARK, rule_page, rule_pages};
#[doc(hidden)]
pub use rule_work::{percent, write_diagnosis, write_matches, write_replay};
pub use sarif::write_sarif;
pub use signature::{SignatureError, Signed, SigningKey, VerifyingKey};
pub use text::{Colour, summary, write_styled_text, write_text};
#[doc(hidden)]
pub use wording::count;
#[doc(hidden)]
pub use {
    compact::compact,
    listing::Listing,
    lookups::{list_calls, list_matches, list_routes, route_cells},
    text::explain,
};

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
#[doc(hidden)]
pub fn log_line(text: &str) -> String {
    wording::defuse(&wording::printable(text))
}
