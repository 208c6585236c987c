//! Runs the `ocr` binary on real repositories. Most tests plant one disabled TLS check, and expect
//! it at its exact place.

#![expect(clippy::unwrap_used, reason = "the helpers of tests may panic too")]

mod agents;
mod audit;
mod authoring;
mod brief;
mod chinese;
mod commands;
mod debt;
mod diffs;
mod files;
mod formats;
mod gaps;
mod harness;
#[cfg(feature = "history")]
mod history;
mod imports;
#[cfg(feature = "llm")]
mod llm;
mod models;
mod outputs;
#[cfg(feature = "history")]
mod personal;
mod platform;
mod project;
mod releases;
mod revisions;
mod routes;
mod secrets;
mod settings;
mod trends;
mod word_index;
