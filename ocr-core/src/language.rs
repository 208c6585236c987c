//! The languages that a report can be shown in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The language that findings and the brief are shown in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh", alias = "zh-CN", alias = "zh-Hans")]
    Chinese,
}

impl Language {
    /// The one of the two that is in this language.
    #[doc(hidden)]
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }

    pub(crate) fn is_english(&self) -> bool {
        *self == Language::English
    }
}
