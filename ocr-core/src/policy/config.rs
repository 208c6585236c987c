//! The format of `.ocr/config.yaml`.

use std::collections::BTreeMap;

use ocr_rules::{RuleProfile, Severity};
use ocr_uast::lower::ParseLimits;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Language;

pub(crate) const FORMAT_VERSION: u32 = 1;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(skip_serializing)]
    pub(crate) version: Option<u32>,
    pub(crate) mode: Mode,
    #[serde(skip_serializing_if = "Language::is_english")]
    pub(crate) language: Language,
    pub(crate) profile: RuleProfile,
    pub(crate) min_severity: Option<Severity>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) trends: bool,
    #[serde(deserialize_with = "or_default")]
    pub(crate) rules: RuleSettings,
    #[serde(deserialize_with = "or_default")]
    pub(crate) paths: PathSettings,
    #[serde(deserialize_with = "or_default")]
    pub(crate) risk: RiskSettings,
    #[serde(deserialize_with = "or_default")]
    pub(crate) suppressions: SuppressionSettings,
    #[serde(deserialize_with = "or_default")]
    pub(crate) limits: Limits,
}

/// A key whose entries are all deleted or commented out has no value.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

/// Whether a repository's findings hold a change back.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// They are only shown.
    #[serde(alias = "Advisory")]
    Advisory,
    /// Severe ones fail the run.
    #[default]
    #[serde(alias = "Strict")]
    Strict,
}

/// Rules are named by id, or by a glob such as `security/*`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RuleSettings {
    #[serde(deserialize_with = "or_default")]
    pub(crate) enable: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub(crate) disable: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub(crate) severity: BTreeMap<String, Severity>,
    /// The paths where a rule is off.
    #[serde(deserialize_with = "or_default")]
    pub(crate) exclude: BTreeMap<String, Vec<String>>,
}

/// The paths whose changes get an advisor's most care, and none.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RiskSettings {
    #[serde(deserialize_with = "or_default")]
    pub(crate) high: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub(crate) low: Vec<String>,
}

/// Paths are written as in `.gitignore`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PathSettings {
    #[serde(deserialize_with = "or_default")]
    pub(crate) include: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub(crate) exclude: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SuppressionSettings {
    pub(crate) refuse_new: bool,
}

/// What one file may cost. A file past a limit is listed as `failed`, and the rest is reviewed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// The size of a file, in KiB.
    pub file_kib: u32,
    /// The parser's steps for each KiB of a file.
    pub parse_steps_per_kib: u32,
    /// The memory for parsing one file, in MiB.
    pub parse_memory_mib: u32,
    /// How many files may be parsed to list the users of symbols whose change breaks nothing.
    pub impact_files: u32,
    /// How many unchanged files may be searched for data that a changed function now lets through.
    pub flow_files: u32,
    /// The size of the cache, in MiB.
    pub cache_mib: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            file_kib: 4096,
            parse_steps_per_kib: ParseLimits::default().steps_per_kib,
            parse_memory_mib: 1024,
            impact_files: 50,
            flow_files: 5000,
            cache_mib: 512,
        }
    }
}

impl Limits {
    /// The part that an adapter enforces itself.
    pub fn for_parser(&self) -> ParseLimits {
        let mut limits = ParseLimits::default();
        limits.steps_per_kib = self.parse_steps_per_kib;
        limits
    }
}
