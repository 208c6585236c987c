//! Tells a report what was decided before.

use ocr_core::{Dismissal, Fate, Finding, Opinion, Precedent, Provenance, Referral, Report};

use crate::database::{Condition, day, now};
use crate::entry::is_among;
use crate::likeness::Words;
use crate::{Entry, Error, Filter, History};

const MAX_PRECEDENTS: usize = 3;
/// How many of a rule's newest findings are compared.
const MAX_CANDIDATES: usize = 500;
const LEAST_LIKENESS: f64 = 0.4;

impl History {
    /// The repository's newest findings on which a person has spoken, for a model's context.
    pub async fn precedents(&self, repository: &str) -> Result<Vec<Precedent>, Error> {
        let entries = self.select(&discussed(repository), MAX_CANDIDATES).await?;
        Ok(entries.iter().map(Entry::precedent).collect())
    }

    /// `own` has each finding's entry in this change.
    pub(crate) async fn annotate(
        &self,
        provenance: &Provenance,
        authors: &[String],
        own: &[Option<&Entry>],
        report: &mut Report,
    ) -> Result<(), Error> {
        let repository = &provenance.repository;
        let (discussed, pauses) = (
            self.select(&discussed(repository), usize::MAX).await?,
            self.pauses(repository).await?,
        );
        let mut findings: Vec<_> =
            report.findings.iter_mut().chain(&mut report.preview).zip(own).collect();
        findings.sort_by(|a, b| a.0.rule_id.cmp(&b.0.rule_id));
        for group in findings.chunk_by_mut(|a, b| a.0.rule_id == b.0.rule_id) {
            let mut condition = Condition::new(&Filter::in_repository(repository), "last_seen");
            condition.add("it.rule_id = ?", &group[0].0.rule_id);
            condition.add("it.change <> ?", &provenance.change);
            let others = self.select(&condition, MAX_CANDIDATES).await?;
            let others: Vec<_> = others.iter().map(|it| (it, Words::of(&it.text()))).collect();
            for (finding, own) in group {
                let elsewhere = discussed.iter().filter(|it| {
                    it.change != provenance.change && it.fingerprint == finding.fingerprint
                });
                let decided = elsewhere.chain(**own).max_by_key(|it| it.weight());
                let pause =
                    pauses.get(&finding.rule_id).filter(|it| it.ends_at > now()).map(|it| {
                        dismissal(
                            "ocr",
                            &format!(
                                "the rule is paused until {} for its false alarms",
                                day(it.ends_at)
                            ),
                            true,
                        )
                    });
                finding.dismissal = pause.or(decided.and_then(|it| rejection(it, authors)));
                finding.referral = own.and_then(referral);
                finding.precedents = alike(finding, &others);
            }
        }
        Ok(())
    }
}

fn discussed(repository: &str) -> Condition {
    let mut condition = Condition::new(&Filter::in_repository(repository), "last_seen");
    condition.add("it.id IN (SELECT finding_id FROM feedback said WHERE said.person <> ?)", "");
    condition
}

fn rejection(entry: &Entry, authors: &[String]) -> Option<Dismissal> {
    let said = entry.decision().filter(|it| it.opinion == Opinion::Reject)?;
    Some(dismissal(&said.by, &said.reason, said.is_independent && !is_among(authors, &said.by)))
}

fn dismissal(by: &str, reason: &str, lifts_gate: bool) -> Dismissal {
    let mut it = Dismissal::default();
    (it.by, it.reason, it.lifts_gate) = (by.to_owned(), reason.to_owned(), lifts_gate);
    it
}

/// A question stands until someone speaks after it.
fn referral(entry: &Entry) -> Option<Referral> {
    let said = entry.feedback.last().filter(|it| it.opinion == Opinion::Unclear)?;
    let mut it = Referral::default();
    (it.by, it.reason) = (said.by.clone(), said.reason.clone());
    Some(it)
}

/// Those that were decided come first.
fn alike(finding: &Finding, others: &[(&Entry, Words)]) -> Vec<Precedent> {
    let words = Words::of(&format!("{}\n{}", finding.message, finding.snippet.text));
    let is_itself = |it: &Entry| it.outcome == Fate::Open && it.fingerprint == finding.fingerprint;
    let scored = others.iter().map(|(entry, it)| (*entry, words.likeness(it)));
    let mut scored: Vec<_> =
        scored.filter(|(it, likeness)| *likeness >= LEAST_LIKENESS && !is_itself(it)).collect();
    scored.sort_by(|a, b| {
        (a.0.outcome == Fate::Open).cmp(&(b.0.outcome == Fate::Open)).then(b.1.total_cmp(&a.1))
    });
    scored.iter().take(MAX_PRECEDENTS).map(|(it, _)| it.precedent()).collect()
}
