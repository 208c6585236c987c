//! What a review gives back. Its JSON form is a stable format.

pub(crate) mod brief;
pub(crate) mod details;
pub(crate) mod feedback;
pub(crate) mod finding;
pub(crate) mod identity;
pub(crate) mod inputs;
pub(crate) mod translation;

use ocr_analysis::{Dependent, SymbolChange, SymbolKind};
use ocr_rules::{RuleInfo, Severity};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::finding::*;
use crate::{Advice, Brief, Details, Identity, Inputs, Language, Mode};

pub(crate) const SCHEMA_VERSION: u32 = 1;

/// The result of a review or a scan. No text in it holds a secret that was found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format. Fields may be added without a new version.
    pub schema_version: u32,
    /// What was reviewed, and with what.
    pub manifest: Manifest,
    /// What the change made worse, by path and place.
    pub findings: Vec<Finding>,
    /// Facts about the change. A scan has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brief: Option<Brief>,
    /// The findings that a comment suppresses.
    pub suppressed: Vec<Suppressed>,
    /// The findings of rules in preview. They are never posted, and fail no run.
    #[serde(default)]
    pub preview: Vec<Finding>,
    /// The files that were not reviewed in full.
    pub skipped: Vec<Skipped>,
    /// The suppression comments that the change itself adds.
    #[serde(default)]
    pub added_suppressions: Vec<Suppression>,
    /// Comments and settings that do not do what they seem to.
    #[serde(default)]
    pub warnings: Vec<Warning>,
    /// The symbols that the change removed or edited, and who uses them.
    #[serde(default)]
    pub impact: Vec<ImpactedSymbol>,
    /// The rules that ran.
    #[serde(default)]
    pub rules: Vec<RuleInfo>,
    /// What the advisors saw and did not see, if there were any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// The diff and the rules' examples, if they were asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<Details>,
}

impl Report {
    /// Whether a deterministic finding is at least as severe as `threshold`, and no dismissal
    /// lifts the gate for it.
    pub fn fails_at(&self, threshold: Severity) -> bool {
        let gating = self
            .findings
            .iter()
            .filter(|it| !it.dismissal.as_ref().is_some_and(|it| it.lifts_gate));
        gating
            .filter(|it| it.confidence == Confidence::Deterministic)
            .any(|it| it.severity >= threshold)
    }

    /// Takes away what a history added, which leaves what the review itself gave.
    pub fn forget_history(&mut self) {
        for it in self.findings.iter_mut().chain(&mut self.preview) {
            (it.dismissal, it.referral, it.precedents, it.featured) = Default::default();
        }
    }

    /// The rule that `id` names, if it ran.
    pub fn rule(&self, id: &str) -> Option<&RuleInfo> {
        self.rules.iter().find(|it| it.id == id)
    }

    /// Whether this review would have found such a finding, if it were still there.
    pub fn would_find(&self, identity: &Identity) -> bool {
        let is_missed = |it: &Skipped| it.path == identity.path && it.kind.is_missed();
        let rule = identity.rule_id.as_str();
        // An advisor's rules and imported ones are listed only if they have a finding.
        let has_run = match &self.advice {
            Some(advice) if rule.starts_with("llm/") => {
                advice.unseen.iter().all(|it| !it.path.is_empty() && it.path != identity.path)
            }
            _ => {
                self.rule(rule).is_some()
                    || identity.is_imported && !self.manifest.inputs.imports.is_empty()
            }
        };
        // A change that has been merged is empty, and its findings still stand.
        let is_merged = !self.manifest.head.is_empty() && self.manifest.head == self.manifest.base;
        has_run
            && !is_merged
            && self.manifest.inputs.paths.is_empty()
            && !self.skipped.iter().any(is_missed)
    }

    /// Whether no file is `partial` or `failed`, and the advisors saw all that they should.
    pub fn is_complete(&self) -> bool {
        !self.skipped.iter().any(|it| it.kind.is_missed())
            && self.advice.iter().all(|it| it.unseen.is_empty())
    }
}

/// All that it takes to run a review again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Manifest {
    /// The version of ocr.
    pub tool_version: String,
    /// A digest of the rules that ran, and of the user's models.
    pub ruleset_hash: String,
    /// A digest of the settings in force.
    pub config_hash: String,
    /// The commit before the change. Empty if there is none.
    pub base: String,
    /// The commit after the change. Empty if that side is not a commit.
    pub head: String,
    /// What was reviewed, in words.
    pub subject: String,
    /// The same in Simplified Chinese.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub subject_zh: String,
    /// How many files that is, skipped ones included.
    pub files: usize,
    /// Whether the settings let findings hold the change back.
    #[serde(default)]
    pub mode: Mode,
    /// The language that the settings ask it to be shown in.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// The choices that it was run with.
    #[serde(default)]
    pub inputs: Inputs,
}

/// A finding that a comment suppresses.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Suppressed {
    /// The finding.
    #[serde(flatten)]
    pub finding: Finding,
    /// The comment.
    pub suppression: Suppression,
}

/// An `ocr-ignore` comment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Suppression {
    /// The file.
    pub path: String,
    /// The comment's line.
    pub line: u32,
    /// The rules that it names.
    pub rule_ids: Vec<String>,
    /// The reason that it gives.
    pub reason: String,
    /// The last day on which it holds, as `2030-01-31`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<String>,
}

/// A file that was not reviewed in full.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Skipped {
    /// The file.
    pub path: String,
    /// How much of it was left out, and whether on purpose.
    pub kind: SkipKind,
    /// Why.
    pub reason: String,
}

/// Why a file was not reviewed in full.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SkipKind {
    /// It is not the team's own code, or the settings leave it out.
    Excluded,
    /// No adapter reads it.
    Unsupported,
    /// Only a part of it could be reviewed.
    Partial,
    /// It is past a limit, or a parser or a rule failed on it.
    Failed,
}

impl SkipKind {
    /// Whether the file should have been reviewed in full, and was not.
    #[doc(hidden)]
    pub fn is_missed(self) -> bool {
        matches!(self, SkipKind::Partial | SkipKind::Failed)
    }
}

/// Something that the user should know, and that is no finding.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Warning {
    /// The file.
    pub path: String,
    /// The line.
    pub line: u32,
    /// What is wrong.
    pub message: String,
}

impl Warning {
    pub(crate) fn of(
        ocr_analysis::FileError { path, line, message, .. }: ocr_analysis::FileError,
    ) -> Self {
        Warning { path, line, message }
    }
}

/// A symbol that a change removed or edited.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ImpactedSymbol {
    /// Its name, behind those of the types around it.
    pub name: String,
    /// What it is.
    pub kind: SymbolKind,
    /// What happened to it.
    pub change: SymbolChange,
    /// Its new name, if it is `removed` because it was renamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renamed_to: Option<String>,
    /// Its file: on the old side if it was removed, else on the new.
    pub path: String,
    /// Its line on that side.
    pub line: u32,
    /// Its old declaration. Overloads have a line each.
    pub old_signature: Option<String>,
    /// Its new declaration, or that of what it was renamed to.
    pub new_signature: Option<String>,
    /// Whether every file that could use it was looked at.
    pub complete: bool,
    /// Its uses.
    pub dependents: Vec<Dependent>,
}
