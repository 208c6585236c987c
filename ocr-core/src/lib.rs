//! Reviews a code change and reports what it made worse.
//!
//! A [`Reviewer`] is given its language adapters, takes a [`Change`], and returns a [`Report`].
//!
//! ```
//! use ocr_core::{Change, Reviewer};
//!
//! let before = [("app.py", "import requests\n")];
//! let after = [("app.py", "import requests\nrequests.get(url, timeout=5, verify=False)\n")];
//! let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
//! let report = reviewer.review(&Change::in_memory(before, after))?;
//! assert_eq!(report.findings[0].rule_id, "security/tls-verification-disabled");
//! # Ok::<(), ocr_core::Error>(())
//! ```

mod cache;
mod change;
mod config;
mod diff;
mod error;
mod focus;
mod git;
mod parsing;
mod policy;
mod report;
mod review;
mod reviewer;
mod scan;
mod store;
#[cfg(test)]
mod tests;

pub use change::Change;
pub use config::Limits;
pub use error::Error;
pub use git::{Repository, Revisions};
pub use ocr_analysis::{
    Dependent, FileError, Link, MemorySnapshot, ReadError, Resolution, Snapshot, SymbolChange,
    SymbolKind,
};
pub use ocr_rules::{Category, RuleInfo, RuleProfile, RuleSource, Severity};
pub use parsing::{ParseGuard, ParseRequest};
pub use policy::{RuleListing, RuleTest, read_rules};
pub use report::{
    Confidence, Evidence, EvidenceSource, Finding, FlowStep, ImpactedSymbol, Manifest, Origin,
    Report, Side, SkipKind, Skipped, Snippet, Status, Suppressed, Suppression, Warning,
};
pub use reviewer::{Builder, Reviewer};
