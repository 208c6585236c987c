//! A finding and its parts.

use ocr_rules::{Category, Severity};
use ocr_uast::{Lines, Span};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Dismissal, Precedent, Referral};

/// What stands for every secret, so that not even its length shows.
pub(crate) const STARS: &str = "********";

/// One problem, at the place where it does harm.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// The rule that found it.
    pub rule_id: String,
    /// How much it matters.
    pub severity: Severity,
    /// The quality that it harms.
    pub category: Category,
    /// Its weaknesses, as `CWE-89`.
    pub cwe: Vec<String>,
    /// Whether it rests on a guess.
    pub confidence: Confidence,
    /// Whether a person should look before acting on it.
    pub status: Status,
    /// The file, relative to the repository's root, with `/`.
    pub path: String,
    /// The first line, from 1, as git counts lines.
    pub line: u32,
    /// The first column, from 1, in characters.
    pub column: u32,
    /// The last line.
    pub end_line: u32,
    /// The column after the last character.
    pub end_column: u32,
    /// The line of the diff that caused it. A scan has none.
    pub introduced_by: Option<Origin>,
    /// What is wrong.
    pub message: String,
    /// The same in Simplified Chinese, if its rule has that.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message_zh: String,
    /// How to fix it.
    pub suggestion: String,
    /// Likewise.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub suggestion_zh: String,
    /// Stays the same when the code is reformatted, shifted or rebased.
    pub fingerprint: String,
    /// The nodes from the file's root down to it.
    pub ast_path: String,
    /// What it rests on.
    pub evidence: Vec<Evidence>,
    /// For a data-flow finding, each step from where the value starts to where it does harm.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flow: Vec<FlowStep>,
    /// The code that it stands on.
    pub snippet: Snippet,
    /// How to mend it, if its rule knows. [`Reviewer::fix`](crate::Reviewer::fix) also checks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    /// From a history: that it was rejected, or its rule paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dismissal: Option<Dismissal>,
    /// From a history: that a person finds it unclear.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub referral: Option<Referral>,
    /// From a history: earlier findings that are like it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub precedents: Vec<Precedent>,
    /// From a history: an author has asked to see findings of this rule first, and unfolded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub featured: bool,
}

/// Edits of a finding's file that mend it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fix {
    /// Whether it can be applied without a person's look.
    pub safe: bool,
    /// In order, and apart.
    pub edits: Vec<Edit>,
    /// The same as whole lines. It is there if commits were reviewed, the edits are close to each
    /// other, and a second review confirms them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replacement: Option<Replacement>,
}

/// New text for whole lines.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Replacement {
    /// The first line.
    pub line: u32,
    /// The last line.
    pub end_line: u32,
    /// The new lines, with LF between them and none after the last.
    pub text: String,
}

/// New text for a part of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Edit {
    /// The first line.
    pub line: u32,
    /// The first column.
    pub column: u32,
    /// The last line.
    pub end_line: u32,
    /// The column after the last character. An insertion ends where it starts.
    pub end_column: u32,
    /// The new text, with the file's line ends.
    pub text: String,
}

/// One place that a value passes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FlowStep {
    /// The file.
    pub path: String,
    /// The first line.
    pub line: u32,
    /// The first column.
    pub column: u32,
    /// The last line.
    pub end_line: u32,
    /// The column after the last character.
    pub end_column: u32,
    /// What happens to the value there.
    pub message: String,
    /// The same in Simplified Chinese.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message_zh: String,
}

/// Whether a finding rests on a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Confidence {
    /// A rule found it, and finds it again on the same input.
    Deterministic,
    /// It rests on a guess, and never fails a run.
    Heuristic,
}

/// Whether a person should look at a finding before acting on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// The evidence is complete.
    Confirmed,
    /// The evidence leaves a doubt.
    NeedsHumanReview,
}

/// A line of the diff.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Origin {
    /// The file, by its name on that side.
    pub path: String,
    /// Whether the line was added or deleted.
    pub side: Side,
    /// The line's number on that side.
    pub line: u32,
}

/// One side of a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Before it.
    Old,
    /// After it.
    New,
}

/// One fact that a finding rests on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// Where the fact comes from.
    pub source: EvidenceSource,
    /// The fact.
    pub detail: String,
    /// The same in Simplified Chinese, unless a model or another analyser says it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail_zh: String,
    /// The file that shows it, if that is not the finding's own place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The line that shows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

/// Where a piece of evidence comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EvidenceSource {
    /// A rule matched.
    Static,
    /// The tree, its names or its constants show it.
    Ast,
    /// A language model says so.
    Llm,
    /// Another analyser says so.
    Imported,
}

/// Some lines of code, with secrets masked. Very long lines are cut.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Snippet {
    /// The number of its first line.
    pub line: u32,
    /// The code.
    pub text: String,
    /// Where the finding starts in `text`, in UTF-8 bytes.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// A digest of the nearest line of code on each side.
    #[serde(default)]
    pub context: String,
}

/// The bytes between two places, each given as a report gives it: a line and a column.
pub(crate) fn span_at(lines: &Lines<'_>, start: (u32, u32), end: (u32, u32)) -> Span {
    let offset = |(line, column): (u32, u32)| {
        let before = lines.text(line).chars().take(column as usize - 1);
        lines.span(line).start + before.map(char::len_utf8).sum::<usize>() as u32
    };
    Span { start: offset(start), end: offset(end) }
}
