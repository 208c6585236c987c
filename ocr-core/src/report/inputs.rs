//! How a review was asked for, so that it can be run again.

use ocr_rules::{RuleProfile, Severity};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The choices that a review was run with. What was left as it is by default is left out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Inputs {
    /// What kind of change it is.
    pub scope: ReviewScope,
    /// The files and folders that it was narrowed to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<String>,
    /// The commit whose `.ocr` folder was read, if not the working tree's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    /// The profile, if the settings did not choose it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<RuleProfile>,
    /// The least severity, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_severity: Option<Severity>,
    /// Whether the rules that ship with ocr were left out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub without_built_in_rules: bool,
    /// The rule files that were added.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    /// The SARIF files that were imported.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub imports: Vec<String>,
    /// The coverage reports that were read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coverage: Vec<String>,
    /// Whether git's history was read for trends.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub trends: bool,
    /// The file that the diff was read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<String>,
    /// The file that the model's transcript was written to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<String>,
    /// With details, the repository's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repository: Option<String>,
    /// Likewise the reviewed branch, if it was the one that is checked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
    /// The day of the review, if a suppression that runs out made it matter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

/// What kind of change was reviewed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "Scope")]
#[non_exhaustive]
pub enum ReviewScope {
    /// From a merge base to a commit, as a pull request is.
    Range,
    /// One commit.
    Commit,
    /// From a commit to the index.
    Staged,
    /// From a commit to the working tree.
    Worktree,
    /// A unified diff.
    Diff,
    /// Everything.
    Scan,
    /// Two snapshots of a program's own.
    #[default]
    Memory,
}
