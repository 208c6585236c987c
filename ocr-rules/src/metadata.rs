//! The scales that rules are described on.

use ocr_analysis::unknown;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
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
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Default,
    Serialize,
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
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
    #[strum(to_string = "usability", serialize = "interaction-capability")]
    Usability,
    /// It keeps working.
    Reliability,
    /// It protects data and access.
    Security,
    /// It can be changed.
    Maintainability,
    /// It can be moved and scaled.
    #[strum(to_string = "portability", serialize = "flexibility")]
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
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum RuleProfile {
    /// What a team would want on every pull request.
    #[default]
    Default,
    /// Also what is right but often unwanted.
    Audit,
}

/// Where a rule stands in its life.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Default,
    Serialize,
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum RuleStatus {
    /// Its findings are recorded, but never posted, and fail no run.
    Preview,
    /// It is in use.
    #[default]
    Stable,
    /// It runs only where the settings enable it.
    Deprecated,
}

/// How often a rule's findings are right.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema, Display, EnumString, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Precision {
    /// Fewer than half are.
    Low,
    /// At least half are.
    Medium,
    /// At least four in five are.
    High,
    /// Too few of them have been read to tell.
    Unmeasured,
}

/// People write `High` and `performance_efficiency` too.
macro_rules! deserialize_loosely {
    ($($scale:ty: $what:literal),*) => {$(
        impl<'de> Deserialize<'de> for $scale {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let name = String::deserialize(from)?;
                let known = <$scale as strum::VariantNames>::VARIANTS.iter().copied();
                let value = name.trim().replace(['_', ' '], "-").parse();
                value.map_err(|_| de::Error::custom(unknown($what, &name, known)))
            }
        }
    )*};
}

deserialize_loosely!(
    Severity: "severity",
    Category: "category",
    RuleProfile: "profile",
    RuleStatus: "status",
    Precision: "precision"
);
