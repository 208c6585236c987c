//! What a page needs beside the findings: the code around them, and more about their rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The part of a report that [`Builder::with_details`](crate::Builder::with_details) adds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Details {
    /// The changed files, and those that a finding leads through, by path.
    pub files: Vec<FileView>,
    /// The rules that have a finding and a file of their own.
    pub rules: Vec<RuleDetails>,
}

/// A file's diff, widened by the lines that findings point at. Secrets are masked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FileView {
    /// Its name before the change, unless it is new.
    pub old_path: Option<String>,
    /// Its name after the change, unless it is deleted.
    pub new_path: Option<String>,
    /// In the diff's order. A jump in the numbers is a gap. Very long lines are cut.
    pub lines: Vec<ViewLine>,
    /// Whether changed lines were left out, because the change is too large.
    pub is_cut: bool,
    /// Its mode before and after, as git writes them, if the change altered that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modes: Option<[String; 2]>,
    /// Where a mask or a cut has moved a column that a finding names: the new line, the column in
    /// the file, and the column in `lines`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<[u32; 3]>,
}

/// A line's old number unless it was added, its new number unless it was deleted, and its text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ViewLine(pub Option<u32>, pub Option<u32>, pub String);

/// What a rule's page shows beyond [`RuleInfo`](crate::RuleInfo).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RuleDetails {
    /// The rule's id.
    pub id: String,
    /// Its file, unless it ships with ocr.
    pub path: Option<String>,
    /// The last commit that changed that file, if the repository has it.
    pub last_change: Option<LastChange>,
    /// Code that it reports.
    pub reported: Option<String>,
    /// Like code that it does not.
    pub not_reported: Option<String>,
    /// Those two fit the first finding's language. These fit the findings in other languages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_examples: Vec<Examples>,
}

/// A rule's examples in one language.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Examples {
    /// The files in that language where the rule has a finding.
    pub paths: Vec<String>,
    /// Code that it reports.
    pub reported: Option<String>,
    /// Like code that it does not.
    pub not_reported: Option<String>,
}

/// A commit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct LastChange {
    /// Its id.
    pub commit: String,
    /// Its day, as `2030-01-31`.
    pub date: String,
    /// Its author's name.
    pub author: String,
    /// Its message's first line.
    pub subject: String,
}
