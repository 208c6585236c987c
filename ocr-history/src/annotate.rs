//! Tells a report what was decided before.

use std::collections::{BTreeMap, HashSet};

use ocr_core::{Dismissal, Fate, Finding, Identity, Opinion, Precedent, Referral, Report};

use crate::database::{day, now};
use crate::likeness::Words;
use crate::{Entry, Error, Filter, History};

const MAX_PRECEDENTS: usize = 3;
/// How many of a rule's newest findings are compared.
const MAX_CANDIDATES: usize = 500;
const LEAST_LIKENESS: f64 = 0.4;
const DISCUSSED: &str = "it.lineage IN (SELECT own.lineage FROM feedback_log said JOIN findings own ON own.id = said.finding_id WHERE own.repository = ?)";

impl History {
    /// The repository's newest findings on which a person has spoken, for a model's context.
    pub async fn precedents(&self, repository: &str) -> Result<Vec<Precedent>, Error> {
        let mut condition = Filter::in_repository(repository).findings();
        condition.add(DISCUSSED, repository);
        let entries = self.select(&condition, MAX_CANDIDATES).await?;
        Ok(entries.iter().filter(|it| !it.feedback.is_empty()).map(Entry::precedent).collect())
    }

    /// Adds to a scan's findings what people have said of them, and stores nothing. Gives the outcome
    /// of each that a recorded review has had.
    #[doc(hidden)]
    pub async fn judge(
        &self,
        repository: &str,
        report: &mut Report,
    ) -> Result<Vec<Option<Fate>>, Error> {
        let own = vec![None; report.findings.len() + report.preview.len()];
        let entries = self.annotate((repository, &[]), (&[], &own), report).await?;
        Ok(entries.into_iter().map(|entry| entry.map(|(_, outcome)| outcome)).collect())
    }

    /// `known` are the change's entries, and `own` has each finding's. Gives the lineage and the outcome
    /// of each finding that this change or another has had.
    pub(crate) async fn annotate(
        &self,
        (repository, authors): (&str, &[String]),
        (known, own): (&[Entry], &[Option<&Entry>]),
        report: &mut Report,
    ) -> Result<Vec<Option<(String, Fate)>>, Error> {
        let pauses = self.pauses(repository).await?;
        let here = HashSet::<_>::from_iter(known.iter().map(|it| &it.stored.lineage));
        let mut lineages = vec![None; own.len()];
        let mut by_rule: BTreeMap<String, Vec<(usize, &mut Finding)>> = BTreeMap::new();
        for (at, finding) in report.findings.iter_mut().chain(&mut report.preview).enumerate() {
            by_rule.entry(finding.rule_id.clone()).or_default().push((at, finding));
        }
        for (rule_id, findings) in by_rule {
            let mut condition = Filter::in_repository(repository).findings();
            condition.add("it.rule_id = ?", &rule_id);
            let mut others = self.select(&condition, usize::MAX).await?;
            others.retain(|it| !here.contains(&it.stored.lineage));
            let newcomers = findings.iter().filter(|it| own[it.0].is_none());
            let elsewhere =
                met_elsewhere(newcomers.map(|(at, it)| (*at, Identity::of(it))).collect(), &others);
            let candidates = Vec::from_iter(
                others.iter().take(MAX_CANDIDATES).map(|it| (it, Words::of(&it.text()))),
            );
            let pause = pauses.get(&rule_id).filter(|it| it.ends_at > now()).map(|it| {
                dismissal(
                    "ocr",
                    &format!("the rule is paused until {} for its false alarms", day(it.ends_at)),
                    true,
                )
            });
            for (at, finding) in findings {
                let entry = own[at]
                    .or(elsewhere.get(&at).copied())
                    .map(|it| it.clone().judged_for(authors));
                lineages[at] = entry.as_ref().map(|it| (it.stored.lineage.clone(), it.outcome));
                finding.dismissal = pause.clone().or(entry.as_ref().and_then(rejection));
                finding.referral = own[at].and_then(referral);
                finding.precedents =
                    alike(finding, entry.as_ref().map(|it| &*it.stored.lineage), &candidates);
            }
        }
        Ok(lineages)
    }
}

/// For each finding that stands on the same code as one of another change, that one.
fn met_elsewhere(findings: Vec<(usize, Identity)>, others: &[Entry]) -> BTreeMap<usize, &Entry> {
    let (places, later): (Vec<_>, Vec<_>) = findings.into_iter().unzip();
    let paths = HashSet::<_>::from_iter(later.iter().map(|it| &it.path));
    let mut others = Vec::from_iter(others.iter().filter(|it| paths.contains(&it.path)));
    others.sort_by_key(|it| it.stored.is_fixed);
    let earlier = Vec::from_iter(others.iter().map(|it| it.stored.identity.clone()));
    let pairs = others.into_iter().zip(Identity::follow(&earlier, &later));
    let same = pairs.filter_map(|(entry, successor)| {
        let index = successor.filter(|it| it.is_certain)?.index;
        let is_same =
            entry.path == later[index].path && entry.stored.identity.has_code_of(&later[index]);
        is_same.then_some((places[index], entry))
    });
    same.collect()
}

fn rejection(entry: &Entry) -> Option<Dismissal> {
    let said = entry.decision().filter(|it| it.opinion == Opinion::Reject)?;
    Some(dismissal(&said.by, &said.reason, said.is_independent))
}

fn dismissal(by: &str, reason: &str, lifts_gate: bool) -> Dismissal {
    let mut it = Dismissal::default();
    (it.by, it.reason, it.lifts_gate) = (by.to_owned(), reason.to_owned(), lifts_gate);
    it
}

/// A question stands until someone speaks after it, and is asked in its own change only.
fn referral(entry: &Entry) -> Option<Referral> {
    let said = entry
        .feedback
        .last()
        .filter(|it| it.opinion == Opinion::Unclear && it.entry_id == entry.id)?;
    let mut it = Referral::default();
    (it.by, it.reason) = (said.by.clone(), said.reason.clone());
    Some(it)
}

/// Those that were decided come first.
fn alike(finding: &Finding, lineage: Option<&str>, others: &[(&Entry, Words)]) -> Vec<Precedent> {
    let words = Words::of(&format!("{}\n{}", finding.message, finding.snippet.text));
    let is_itself = |it: &Entry| lineage == Some(&it.stored.lineage);
    let scored = others.iter().map(|(entry, it)| (*entry, words.likeness(it)));
    let mut scored: Vec<_> =
        scored.filter(|(it, likeness)| *likeness >= LEAST_LIKENESS && !is_itself(it)).collect();
    scored.sort_by(|a, b| {
        (a.0.outcome == Fate::Open).cmp(&(b.0.outcome == Fate::Open)).then(b.1.total_cmp(&a.1))
    });
    scored.iter().take(MAX_PRECEDENTS).map(|(it, _)| it.precedent()).collect()
}
