//! Reviews a code change and reports what it made worse.
//!
//! A [`Reviewer`] is given its language adapters, takes a [`Change`], and returns a [`Report`].
//!
//! ```
//! use ocr_core::{Change, Reviewer};
//!
//! let before = [("app.py", "import requests\n")];
//! let after = [("app.py", "import requests\nrequests.get('/', timeout=5, verify=False)\n")];
//! let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
//! let report = reviewer.review(&Change::in_memory(before, after))?;
//! assert_eq!(report.findings[0].rule_id, "security/tls-verification-disabled");
//! # Ok::<(), ocr_core::Error>(())
//! ```

mod advice;
mod builder;
mod error;
mod language;
mod policy;
mod report;
mod review;
mod reviewer;
mod source;
#[cfg(test)]
mod tests;
mod tools;
mod warm;

pub use advice::advisor::Advisor;
pub use advice::context::{AdvisorContext, Checked, Import};
pub use advice::{
    Advice, Assertion, ChangeKind, Claim, Exchange, Rejection, Risk, Ruling, Transcript, Unit,
    Unseen,
};
pub use builder::Builder;
pub use error::Error;
pub use language::Language;
pub use ocr_analysis::{
    Dependent, FileError, Link, MemorySnapshot, ReadError, Resolution, Snapshot, SymbolChange,
    SymbolKind,
};
pub use ocr_rules::{Category, Precision, RuleInfo, RuleProfile, RuleSource, RuleStatus, Severity};
pub use ocr_survey::FactKind;
pub use policy::config::{Limits, Mode};
pub use policy::read_rules;
pub use report::brief::{Attention, Brief, Fact};
pub use report::details::{Details, Examples, FileView, LastChange, RuleDetails, ViewLine};
pub use report::feedback::{Dismissal, Fate, Feedback, Opinion, Precedent, Provenance, Referral};
pub use report::identity::{Identity, Successor};
pub use report::inputs::{Inputs, ReviewScope};
pub use report::{
    Confidence, Edit, Evidence, EvidenceSource, Finding, Fix, FlowStep, ImpactedSymbol, Manifest,
    Origin, Replacement, Report, Side, SkipKind, Skipped, Snippet, Status, Suppressed, Suppression,
    Warning,
};
pub use review::parsing::{ParseGuard, ParseRequest};
pub use reviewer::Reviewer;
pub use source::change::Change;
pub use source::coverage::Coverage;
pub use source::git::{Repository, Revisions};
pub use tools::fix::Patch;
pub use tools::routes::{Guard, Handler, Route, RouteTable};
// The names that these had in 0.1.0.
pub use {advice::context::AdvisorContext as Desk, report::inputs::ReviewScope as Scope};
// These serve the other crates of ocr, and may change.
#[doc(hidden)]
pub use {
    ocr_analysis::{from_yaml, unknown},
    ocr_rules::{RuleExample, is_rule_id, json_schema as rule_schema},
    review::cache::prune_folder,
    review::mask::without_secrets,
    review::panics::{Panic, contain},
    source::proposal::Proposal,
    source::workspace::Workspace,
    tools::calls::{Call, CallKind, Calls, CodeLine, Direction, FunctionCalls},
    tools::debt::{Debt, DebtGroup, DebtItem, DebtKind, Ledger},
    tools::debug::{Diagnosis, FunctionFacts, NodeFacts, Taint, Verdict},
    tools::drafts::{TestDraft, TestDrafts, TestMaterial},
    tools::models::{ModelCheck, UnmodelledLibrary},
    tools::replay::{Evaluation, Label, PastFinding, Replay, Score},
    tools::rule_tools::{RuleListing, RuleTest, project_root},
    tools::trends::PastTrends,
};
