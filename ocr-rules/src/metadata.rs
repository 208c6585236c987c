//! The scales that rules are described on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// How much a finding matters, from least to most.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Worth fixing when convenient.
    Low,
    /// Likely to cause a fault.
    Medium,
    /// Should not be merged.
    High,
    /// Does harm as soon as it ships.
    Critical,
}

/// The quality that a rule protects, as ISO/IEC 25010 names them.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize, JsonSchema, Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Category {
    /// It does what it should.
    #[default]
    FunctionalSuitability,
    /// It uses time and resources well.
    PerformanceEfficiency,
    /// It works with other systems.
    Compatibility,
    /// People can use it.
    #[serde(alias = "interaction-capability")]
    Usability,
    /// It keeps working.
    Reliability,
    /// It protects data and access.
    Security,
    /// It can be changed.
    Maintainability,
    /// It can be moved and scaled.
    #[serde(alias = "flexibility")]
    Portability,
    /// It endangers nobody.
    Safety,
}

/// A set of rules. Each profile holds the ones before it.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Default,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum RuleProfile {
    /// What a team would want on every pull request.
    #[default]
    Default,
    /// Also what is right but often unwanted.
    Audit,
}
