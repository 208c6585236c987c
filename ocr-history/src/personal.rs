//! The rules that one person meets most. People are never compared with each other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ocr_core::{Fate, Provenance, Report};
use serde::Serialize;

use crate::people::People;
use crate::{Error, Filter, History, PastFix, PeopleKey};

const MOST_RULES: usize = 5;
const MOST_FIXES: usize = 2;
/// So that a rule that was learned drops out.
const DAYS: u32 = 180;

/// A rule that a person's changes have met.
#[derive(Debug, Clone, Serialize)]
pub struct MetRule {
    /// The rule.
    pub rule_id: String,
    /// In how many changes.
    pub changes: usize,
    /// With how many findings, false alarms aside.
    pub findings: usize,
    /// How anyone in the team has fixed such findings.
    pub fixes: Vec<PastFix>,
}

impl History {
    /// The rules that the person called `name` met most in the last 180 days. `None` unless they have joined.
    #[doc(hidden)]
    pub async fn personal_view(
        &self,
        key: &PeopleKey,
        name: &str,
        filter: &Filter,
    ) -> Result<Option<Vec<MetRule>>, Error> {
        let person = self.people(key, &[name.to_owned()]).await?;
        if person.is_empty() {
            return Ok(None);
        }
        let mut rules = self.met_rules(&person, filter, "").await?;
        for rule in &mut rules {
            rule.fixes = self.past_fixes(filter.findings(), &rule.rule_id, MOST_FIXES).await?;
        }
        Ok(Some(rules))
    }

    /// Marks the findings of the rules that the change's authors met most before it, for those who have
    /// joined. Call it after [`History::record`], which stores no marks.
    #[doc(hidden)]
    pub async fn feature(
        &self,
        key: &PeopleKey,
        provenance: &Provenance,
        report: &mut Report,
    ) -> Result<(), Error> {
        let (filter, mut featured) =
            (Filter::in_repository(&provenance.repository), BTreeSet::new());
        for person in self.people(key, &provenance.authors).await?.each() {
            featured.extend(
                self.met_rules(&person, &filter, &provenance.change)
                    .await?
                    .into_iter()
                    .map(|rule| rule.rule_id),
            );
        }
        report.findings.iter_mut().for_each(|finding| {
            finding.featured = finding.dismissal.is_none() && featured.contains(&finding.rule_id)
        });
        Ok(())
    }

    async fn met_rules(
        &self,
        person: &People<'_>,
        filter: &Filter,
        other_than: &str,
    ) -> Result<Vec<MetRule>, Error> {
        let lists = self.author_lists().await?;
        let own = lists.iter().filter(|(_, names)| names.iter().any(|name| person.has(name)));
        let mut findings = Filter { days: Some(DAYS), ..filter.clone() }.findings();
        findings.add_one_of("it.authors", own.map(|(stored, _)| stored));
        findings.add("it.change <> ? AND it.is_preview = 0", other_than);
        let entries = self.select(&findings, usize::MAX).await?;
        let mut by_rule: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for entry in entries.iter().filter(|entry| entry.outcome != Fate::Rejected) {
            by_rule.entry(&entry.rule_id).or_default().push((&entry.repository, &entry.change));
        }
        let mut rules = Vec::from_iter(by_rule.into_iter().map(|(rule_id, changes)| MetRule {
            rule_id: rule_id.to_owned(),
            findings: changes.len(),
            changes: BTreeSet::from_iter(changes).len(),
            fixes: Vec::new(),
        }));
        rules.sort_by_key(|rule| Reverse((rule.changes, rule.findings)));
        rules.truncate(MOST_RULES);
        Ok(rules)
    }
}
