//! The pages of the rules that have a finding: their last changes, and their examples.

use std::collections::BTreeMap;

use ocr_rules::{Rule, RuleExample};

use super::AdvisorContext;
use crate::{Examples, Finding, LastChange, RuleDetails};

impl AdvisorContext<'_> {
    pub(super) fn rule_details(&self, findings: &[&Finding]) -> Vec<RuleDetails> {
        let mut paths: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        findings.iter().for_each(|it| paths.entry(&it.rule_id).or_default().push(&it.path));
        let rules =
            paths.into_iter().filter_map(|(id, it)| Some((self.review.policy.rules.get(id)?, it)));
        rules.map(|(rule, paths)| self.page_of(rule, paths)).collect()
    }

    /// `paths` are those of its findings.
    fn page_of(&self, rule: &Rule, mut paths: Vec<&str>) -> RuleDetails {
        let first = paths.first().and_then(|it| self.language_of(it));
        paths.sort_by_key(|it| (self.language_of(it) != first, self.language_of(it), *it));
        paths.dedup();
        let all = rule.examples();
        let groups = paths.chunk_by(|a, b| self.language_of(a) == self.language_of(b));
        let mut examples = groups.map(|paths| Examples {
            paths: paths.iter().map(|&it| it.to_owned()).collect(),
            reported: self.example(all.iter().filter(|it| it.fires), paths[0]),
            not_reported: self.example(all.iter().filter(|it| !it.fires), paths[0]),
        });
        let Examples { reported, not_reported, .. } = examples.next().unwrap_or_default();
        let path = (!rule.is_built_in()).then(|| rule.source().path().to_owned());
        let revision = self.review.change.inputs.policy.as_deref().unwrap_or("HEAD");
        let last_change = path.as_ref().and_then(|it| self.repository()?.last_change(revision, it));
        RuleDetails {
            id: rule.info().id.clone(),
            path,
            last_change: last_change.map(|it| LastChange { subject: self.mask(&it.subject), ..it }),
            reported,
            not_reported,
            other_examples: examples.collect(),
        }
    }

    /// An example's file goes by a path or by a language's name.
    fn language_of(&self, name: &str) -> Option<&'static str> {
        let languages = &self.review.policy.languages;
        languages.for_path(name).or_else(|| languages.named(name)).map(|it| it.name())
    }

    /// The one with the fewest files among those in the language of `path`.
    fn example<'e>(
        &self,
        examples: impl Iterator<Item = &'e RuleExample>,
        path: &str,
    ) -> Option<String> {
        let language = self.language_of(path);
        let fitting = examples
            .filter(|it| it.files.iter().any(|(name, _)| self.language_of(name) == language));
        let parts = match &fitting.min_by_key(|it| it.files.len())?.files[..] {
            [(_, code)] => vec![without_markers(code)],
            files => files
                .iter()
                .map(|(name, code)| format!("── {name}\n{}", without_markers(code)))
                .collect(),
        };
        Some(self.mask(&parts.join("\n")))
    }
}

/// Drops the comments that tell a rule's test where to expect a finding.
fn without_markers(code: &str) -> String {
    let lines = code.lines().map(|it| {
        it.split_once("ocr-expect").map_or(it, |(code, _)| code.trim_end_matches([' ', '#', '/']))
    });
    lines.map(|it| format!("{it}\n")).collect()
}
