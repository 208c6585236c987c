//! The commands that coding agents use.

#[cfg(feature = "mcp")]
use std::path::PathBuf;

use clap::Args;
use ocr_core::Severity;

use super::{ListFormat, RuleChoice, severity};

#[derive(Args)]
pub(crate) struct Callers {
    /// A function, method or class: `save`, `Order.save`, `shop/orders.py:save` or `shop/orders.py:42`
    pub(crate) name: String,
    /// List what it calls instead
    #[arg(long)]
    pub(crate) callees: bool,
    /// The output format
    #[arg(long, value_enum, default_value = "text")]
    pub(crate) format: ListFormat,
}

#[cfg(feature = "mcp")]
#[derive(Args)]
pub(crate) struct Mcp {
    /// Any folder inside the project
    #[arg(default_value = ".")]
    pub(crate) folder: PathBuf,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
}

#[derive(Args)]
pub(crate) struct StopHook {
    /// Review from the merge base with this revision to the working tree [default: as `ocr review`]
    #[arg(long, value_name = "REV")]
    pub(crate) base: Option<String>,
    /// Keep the agent working if a finding is at least this severe; a heuristic (less certain)
    /// finding does so only once per session
    #[arg(long, value_name = "SEVERITY", value_parser = severity(), default_value = "medium")]
    pub(crate) fail_on: Severity,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}
