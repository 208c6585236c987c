//! One rule, checked and ready to run.

use std::collections::BTreeMap;
use std::sync::Arc;

use ocr_analysis::Language;

use crate::file::{Detector, Place};
use crate::filter::Filter;
use crate::fix::FixTemplate;
use crate::message::Templates;
use crate::pattern::{Fact, Pattern, Slot};
use crate::taint::Taint;
use crate::{Category, Precision, RuleProfile, RuleSource, RuleStatus, Severity};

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
    /// Its title in Simplified Chinese, if it has one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title_zh: String,
    /// Likewise. A report holds it only for a rule that has a finding.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description_zh: String,
    /// Likewise.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub suggestion_zh: String,
    /// The severity of its findings, unless the settings give another.
    pub severity: Severity,
    /// The quality that it protects.
    pub category: Category,
    /// The weaknesses that it finds, as `CWE-89`.
    pub cwe: Vec<String>,
    /// The parts of OWASP ASVS 5.0 that it helps to verify, as `V1.2`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asvs: Vec<String>,
    /// How often its findings are right. For a built-in rule that is measured, or said not to be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub precision: Option<Precision>,
    /// Its findings are all `heuristic`, and so never fail a run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub heuristic: bool,
    /// A flow through more functions than this is `heuristic`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heuristic_beyond: Option<usize>,
    /// A flow through more functions than this is a finding only in the `audit` profile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audit_beyond: Option<usize>,
    /// Where to read more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub references: Vec<String>,
    /// For a language, the least version that it is meant for.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub min_version: BTreeMap<String, String>,
    /// The first profile that holds it.
    pub profile: RuleProfile,
    /// Where it stands in its life.
    #[serde(default)]
    pub status: RuleStatus,
    /// The percentage of changes that it runs on, if not all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rollout: Option<u8>,
    /// Who to ask about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    /// What a model is asked about each of its findings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
}

impl RuleInfo {
    /// Describes a rule that has no file, such as another analyser's.
    pub fn new(id: &str, title: &str, severity: Severity, category: Category) -> Self {
        let (description, suggestion, cwe, asvs, precision, references) = Default::default();
        let (min_version, profile, status, rollout, owner, question) = Default::default();
        let (title_zh, description_zh, suggestion_zh) = Default::default();
        let (id, title) = (id.to_owned(), title.to_owned());
        RuleInfo {
            id,
            title_zh,
            description_zh,
            suggestion_zh,
            title,
            description,
            suggestion,
            severity,
            category,
            cwe,
            asvs,
            precision,
            heuristic: false,
            heuristic_beyond: None,
            audit_beyond: None,
            references,
            min_version,
            profile,
            status,
            rollout,
            owner,
            question,
        }
    }
}

/// Whether `id` can name a rule. Such an id is also a relative path that stays below its folder.
pub fn is_rule_id(id: &str) -> bool {
    id.split('/').all(|part| {
        part.starts_with(|it: char| it.is_ascii_alphanumeric() || it == '_')
            && part.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it))
    })
}

/// Whether `names` hold one of the language's, or are none in particular.
pub(crate) fn claims(names: &[String], language: &Language) -> bool {
    names.is_empty() || names.iter().any(|it| language.adapter().languages().contains(&it.as_str()))
}

pub(crate) enum Body {
    Pattern { fact: Arc<Fact>, at: Option<Slot> },
    Text { pattern: Pattern, captures: Vec<String> },
    Taint(Taint),
    Detector(Detector),
    Change(ocr_survey::FlawKind),
}

impl Body {
    pub(crate) fn matches_nodes(&self) -> bool {
        !matches!(self, Body::Text { .. } | Body::Detector(Detector::Secrets) | Body::Change(_))
    }
}

/// A rule that has been loaded.
pub struct Rule {
    pub(crate) info: RuleInfo,
    pub(crate) source: RuleSource,
    pub(crate) place: Place,
    /// Of its id, its file and the rules that it requires.
    pub(crate) digest: blake3::Hash,
    /// Empty if it claims none in particular.
    pub(crate) languages: Vec<String>,
    /// The languages that it has a variant for.
    pub(crate) variants: Vec<String>,
    pub(crate) is_fact: bool,
    pub(crate) yields_to: Vec<String>,
    pub(crate) message: Templates,
    pub(crate) body: Body,
    pub(crate) filter: Filter,
    pub(crate) fixes: Vec<FixTemplate>,
    pub(crate) heuristic_when: Option<Pattern>,
}

impl Rule {
    /// Whether it follows data from sources to sinks.
    #[doc(hidden)]
    pub fn follows_taint(&self) -> bool {
        matches!(self.body, Body::Taint(_))
    }

    /// What it says about itself.
    pub fn info(&self) -> &RuleInfo {
        &self.info
    }

    /// The file that holds it.
    pub fn source(&self) -> &RuleSource {
        &self.source
    }

    /// Whether it ships with ocr.
    pub fn is_built_in(&self) -> bool {
        self.source.is_built_in
    }

    /// Whether it is only there for other rules to require.
    pub fn is_fact(&self) -> bool {
        self.is_fact
    }

    /// Whether it asks what a change broke. Such a rule runs only on the new side.
    pub fn is_about_the_change(&self) -> bool {
        match &self.body {
            Body::Pattern { fact, .. } => fact.is_about_the_change,
            body => matches!(body, Body::Detector(Detector::NullableReturn) | Body::Change(_)),
        }
    }

    /// Whether it reads files as text, and so needs no language.
    pub fn reads_any_text(&self) -> bool {
        self.languages.is_empty() && (self.is_about_lines() || self.finds_secrets())
    }

    /// Whether it is only regexes. In a review, it reports added lines alone.
    pub fn is_about_lines(&self) -> bool {
        matches!(self.body, Body::Text { .. })
    }

    /// Whether its findings are secrets.
    pub fn finds_secrets(&self) -> bool {
        matches!(self.body, Body::Detector(Detector::Secrets))
    }

    /// Whether it has a fix for some of its findings.
    pub fn has_fix(&self) -> bool {
        !self.fixes.is_empty()
    }

    /// Whether its finding is left out where the rule `other` has one in the same place.
    pub fn yields_to(&self, other: &str) -> bool {
        self.yields_to.iter().any(|it| it == other)
    }

    /// Whether it runs on files of `language`.
    pub fn applies_to(&self, language: &Language) -> bool {
        match &self.body {
            _ if !self.languages.is_empty() => claims(&self.languages, language),
            Body::Pattern { fact, .. } => fact.pattern.obstacle(language).is_none(),
            Body::Taint(taint) => taint.obstacle(language).is_none(),
            Body::Text { .. } | Body::Detector(_) | Body::Change(_) => true,
        }
    }
}
