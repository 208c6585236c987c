//! The brief: facts about a change that a reviewer should know, and that claim no fault.

use ocr_survey::FactKind;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::finding::Side;

/// What a change does. It is empty for a trivial change, and never affects whether a run fails.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Brief {
    /// The riskiest first.
    pub facts: Vec<Fact>,
    /// How many of the least risky facts were left out of a very long brief.
    #[serde(default)]
    pub omitted: usize,
    /// The changed files in the order to read them, without those that only moved or were reformatted.
    #[serde(default)]
    pub reading_order: Vec<String>,
}

/// One statement that can be checked at its place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fact {
    /// What it is about.
    pub kind: FactKind,
    /// How early a reviewer should hear of it.
    pub attention: Attention,
    /// The file, by its name on that side.
    pub path: String,
    /// `old` for something that the change deleted.
    pub side: Side,
    /// The line on that side.
    pub line: u32,
    /// The statement in English, with code in backticks.
    pub text: String,
    /// The same in Simplified Chinese.
    pub text_zh: String,
    /// For a trend, the earlier commits that show it, the newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub commits: Vec<String>,
    /// For `co-change`, the files that the change leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

/// How early a reviewer should hear of a fact.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Attention {
    /// It helps with reading the change.
    Low,
    /// The product behaves differently, or needs something new.
    Medium,
    /// A protection or some data may be gone, or many users depend on it.
    High,
}
