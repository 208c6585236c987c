//! One rule, checked and ready to run.

use ocr_analysis::Language;

use crate::file::{Detector, Tests};
use crate::message::Template;
use crate::pattern::{Pattern, Slot};
use crate::taint::Taint;
use crate::{Category, RuleProfile, RuleSource, Severity};

/// What a rule says about itself.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct RuleInfo {
    /// Its id, such as `security/weak-cipher`.
    pub id: String,
    /// The problem, in a few words.
    pub title: String,
    /// Why it is a problem, and what the rule leaves alone.
    pub description: String,
    /// How to fix it.
    pub suggestion: String,
    /// The severity of its findings, unless the settings give another.
    pub severity: Severity,
    /// The quality that it protects.
    pub category: Category,
    /// The weaknesses that it finds, as `CWE-89`.
    pub cwe: Vec<String>,
    /// The first profile that holds it.
    pub profile: RuleProfile,
    /// Who to ask about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

pub(crate) enum Body {
    Pattern { pattern: Pattern, at: Option<Slot>, is_about_the_change: bool },
    Taint(Taint),
    Detector(Detector),
}

/// A rule that has been loaded.
pub struct Rule {
    pub(crate) info: RuleInfo,
    pub(crate) source: RuleSource,
    /// Empty if it claims none in particular.
    pub(crate) languages: Vec<String>,
    pub(crate) yields_to: Vec<String>,
    pub(crate) message: Template,
    pub(crate) body: Body,
    pub(crate) tests: Tests,
}

impl Rule {
    /// What it says about itself.
    pub fn info(&self) -> &RuleInfo {
        &self.info
    }

    /// Whether it ships with ocr.
    pub fn is_built_in(&self) -> bool {
        self.source.is_built_in
    }

    /// Whether it asks what a change broke. Such a rule runs only on the new side.
    pub fn is_about_the_change(&self) -> bool {
        matches!(
            self.body,
            Body::Pattern { is_about_the_change: true, .. }
                | Body::Detector(Detector::NullableReturn)
        )
    }

    /// Whether its finding is left out where the rule `other` has one in the same place.
    pub fn yields_to(&self, other: &str) -> bool {
        self.yields_to.iter().any(|it| it == other)
    }

    /// Whether it runs on files of `language`.
    pub fn applies_to(&self, language: &Language) -> bool {
        let is_claimed = |name: &String| language.adapter().languages().contains(&name.as_str());
        match &self.body {
            _ if !self.languages.is_empty() => self.languages.iter().any(is_claimed),
            Body::Pattern { pattern, .. } => pattern.obstacle(language).is_none(),
            Body::Taint(taint) => taint.obstacle(language).is_none(),
            Body::Detector(_) => true,
        }
    }
}
