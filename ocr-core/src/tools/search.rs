//! A search by structure: a scan with one rule that is made on the spot.

use ocr_uast::Kind;
use serde_json::json;

use crate::policy::Policy;
use crate::policy::choices::Choices;
use crate::{Change, Error, Report, Reviewer, RuleSource};

const ID: &str = "grep";

impl Reviewer {
    /// Reports each match of a snippet or a pattern as a finding. No `languages` means all.
    #[doc(hidden)]
    pub fn search(
        &self,
        change: &Change,
        pattern: &str,
        languages: &[String],
    ) -> Result<Report, Error> {
        let key = if is_pattern_language(pattern) { "pattern" } else { "code" };
        let rule = json!({
            "id": ID, "severity": "critical", "message": "it matches",
            "languages": languages, "match": { key: pattern },
        });
        let choices = Choices {
            rules: vec![RuleSource::new(ID, rule.to_string())],
            without_built_in_rules: true,
            without_project_rules: true,
            ..self.options.choices.clone()
        };
        let policy = Policy::load(&choices, &*change.policy, change.is_policy_pinned);
        let mut policy = policy.map_err(|error| match error {
            Error::File(mistake) if mistake.path == ID => Error::Query(mistake.message),
            other => other,
        })?;
        policy.keep_rules_for(change);
        if policy.rules.rules().is_empty() {
            let cause = format!(
                "this build does not support that language, or the settings disable the rule `{ID}`"
            );
            return Err(Error::Query(cause));
        }
        Ok(self.review_under(&policy, change)?.0)
    }
}

/// Code that starts with the name of a kind can be put in backticks.
fn is_pattern_language(pattern: &str) -> bool {
    let pattern = pattern.trim_start_matches(['(', ' ']);
    let word = pattern
        .split(|it: char| !it.is_alphanumeric() && !"_.".contains(it))
        .next()
        .unwrap_or_default();
    pattern.starts_with('`') || word == "Concept" || word.parse::<Kind>().is_ok()
}
