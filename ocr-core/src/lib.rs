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

mod advice;
mod buffers;
mod cache;
mod change;
mod config;
mod debug;
mod details;
mod diff;
mod error;
mod feedback;
mod fix;
mod focus;
mod git;
mod identity;
mod inputs;
mod parsing;
mod policy;
mod replay;
mod report;
mod review;
mod reviewer;
mod rule_tools;
mod scan;
mod store;
#[cfg(test)]
mod tests;

pub use advice::{
    Advice, Advisor, Assertion, ChangeKind, Claim, Exchange, Rejection, Risk, Ruling, Transcript,
    Unit, Unseen,
};
pub use change::Change;
pub use config::{Limits, Mode};
pub use details::{Details, FileView, LastChange, RuleDetails, ViewLine};
pub use error::Error;
pub use feedback::{Dismissal, Fate, Feedback, Opinion, Precedent, Provenance, Referral};
pub use fix::Patch;
pub use git::{Repository, Revisions};
pub use identity::{Identity, Successor};
pub use inputs::{Inputs, Scope};
pub use ocr_analysis::{
    Dependent, FileError, Link, MemorySnapshot, ReadError, Resolution, Snapshot, SymbolChange,
    SymbolKind,
};
pub use ocr_rules::{Category, Precision, RuleInfo, RuleProfile, RuleSource, RuleStatus, Severity};
pub use parsing::{ParseGuard, ParseRequest};
pub use policy::read_rules;
pub use report::{
    Confidence, Edit, Evidence, EvidenceSource, Finding, Fix, FlowStep, ImpactedSymbol, Manifest,
    Origin, Replacement, Report, Side, SkipKind, Skipped, Snippet, Status, Suppressed, Suppression,
    Warning,
};
pub use review::{Checked, Desk, Import};
pub use reviewer::{Builder, Reviewer};
// These serve the other crates of ocr, and may change.
#[doc(hidden)]
pub use {
    debug::{Diagnosis, NodeFacts, Taint, Verdict},
    ocr_analysis::{from_yaml, unknown},
    ocr_rules::{RuleExample, is_rule_id, json_schema as rule_schema},
    replay::{Evaluation, Label, PastFinding, Replay, Score},
    rule_tools::{RuleListing, RuleTest, project_root},
};
