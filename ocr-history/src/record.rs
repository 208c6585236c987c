//! Stores a review, and follows its findings from the change's last one.

use std::collections::BTreeSet;

use ocr_core::{Details, Fate, Finding, Identity, Provenance, Report, SkipKind, Skipped};
use sqlx::AnyConnection;

use crate::database::{digest, now, storable};
use crate::{Entry, Error, Filter, History, fixes, trends};

const PUT_REVIEW: &str = "INSERT INTO reviews VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) \
    ON CONFLICT (id) DO UPDATE SET authors = $4, recorded_at = $6, report = $11";
const PUT_FINDING: &str = "INSERT INTO findings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, 0, $16, $16, $17, 0) \
    ON CONFLICT (id) DO UPDATE SET authors = $4, review_id = $5, identity = $6, fingerprints = $7, owner = $9, \
    is_preview = $10, severity = $11, line = $12, message = $13, code = $14, words = $15, is_fixed = 0, is_suppressed = 0, last_seen = $16";

/// One review on its way into the tables.
struct Recording<'r> {
    id: String,
    provenance: &'r Provenance,
    authors: String,
    time: i64,
}

impl History {
    /// Stores `report`, and adds to its findings what the history knows of them. A finding of the
    /// change's earlier reviews that is gone counts as fixed. Gives the review's id.
    ///
    /// Recording the same report again adds nothing.
    pub async fn record(
        &self,
        provenance: &Provenance,
        report: &mut Report,
    ) -> Result<String, Error> {
        self.record_beside(provenance, report, None).await
    }

    /// The same for a report whose `details` were taken out. They show how findings were fixed.
    #[doc(hidden)]
    pub async fn record_beside(
        &self,
        provenance: &Provenance,
        report: &mut Report,
        details: Option<&Details>,
    ) -> Result<String, Error> {
        report.forget_history();
        let filter = Filter::of(provenance);
        let mut authors = BTreeSet::from_iter(provenance.authors.iter().cloned());
        authors.extend(self.reviews(&filter, 1).await?.into_iter().flat_map(|it| it.authors));
        let recording = Recording {
            id: digest(&[
                &provenance.repository,
                &provenance.change,
                &serde_json::to_string(report)?,
            ]),
            provenance,
            authors: serde_json::to_string(&authors)?,
            time: now(),
        };
        let known = self.entries(&filter).await?;
        let (earlier, gone) = follow(&known, report);
        let origin = (provenance.repository.as_str(), &Vec::from_iter(authors)[..]);
        let lineages = self.annotate(origin, (&known, &earlier), report).await?;
        let lineages =
            Vec::from_iter(lineages.into_iter().map(|met| met.map(|(lineage, _)| lineage)));

        let mut transaction = self.pool.begin().await?;
        recording.put_review(&mut transaction, report).await?;
        let findings = report.findings.iter().chain(&report.preview);
        for (at, (finding, past)) in findings.zip(earlier.into_iter().zip(lineages)).enumerate() {
            let is_preview = at >= report.findings.len();
            recording.put_finding(&mut transaction, report, (finding, is_preview), past).await?;
        }
        for (entry, fate) in gone {
            let end = sqlx::query(
                "UPDATE findings SET is_fixed = $2, is_suppressed = 1 - $2 WHERE id = $1",
            );
            end.bind(&entry.id)
                .bind(i64::from(fate == Fate::Fixed))
                .execute(&mut *transaction)
                .await?;
            if fate == Fate::Fixed {
                fixes::put(&mut transaction, entry, report, details.or(report.details.as_ref()))
                    .await?;
            }
        }
        trends::put_of_review(&mut transaction, provenance, report, recording.time).await?;
        transaction.commit().await?;
        Ok(recording.id)
    }
}

/// The entry of each finding and then of each preview, and the entries that are fixed or suppressed.
fn follow<'e>(
    known: &'e [Entry],
    report: &Report,
) -> (Vec<Option<&'e Entry>>, Vec<(&'e Entry, Fate)>) {
    let suppressed = report.suppressed.iter().map(|it| &it.finding);
    let after: Vec<_> =
        report.findings.iter().chain(&report.preview).chain(suppressed).map(Identity::of).collect();
    let (mut earlier, mut gone) =
        (vec![None; report.findings.len() + report.preview.len()], Vec::new());
    for (entry, successor) in known.iter().zip(successors(known, &after)) {
        let is_left_out = |it: &Skipped| it.kind == SkipKind::Excluded && it.path == entry.path;
        match successor {
            Some(index) if index < earlier.len() => earlier[index] = Some(entry),
            Some(_) => gone.push((entry, Fate::Suppressed)),
            None if entry.stored.is_fixed || !report.would_find(&entry.stored.identity) => {}
            None if report.skipped.iter().any(is_left_out) => gone.push((entry, Fate::Suppressed)),
            None => gone.push((entry, Fate::Fixed)),
        }
    }
    (earlier, gone)
}

/// Which of `after` each entry has become. A verdict must not pass to a finding that is only like
/// the one that it was given on. So that finding is offered next to the entries that have none,
/// and last to those that were fixed.
fn successors(known: &[Entry], after: &[Identity]) -> Vec<Option<usize>> {
    let turns: [fn(&Entry) -> bool; 3] = [
        |it| !it.stored.is_fixed,
        |it| !it.stored.is_fixed && it.feedback.is_empty(),
        |it| it.stored.is_fixed,
    ];
    let takes_a_likeness = |entry: &Entry| {
        let is_twin = |it: &&Entry| {
            it.id != entry.id
                && !it.stored.is_fixed
                && it.stored.identity.is_twin_of(&entry.stored.identity)
        };
        let mut twins = known.iter().filter(is_twin).peekable();
        !entry.stored.is_fixed
            && (entry.feedback.is_empty()
                || twins.peek().is_some() && twins.all(|it| it.outcome == entry.outcome))
    };
    let (mut found, mut is_free) = (vec![None; known.len()], vec![true; after.len()]);
    for has_turn in turns {
        let waiting = Vec::from_iter(
            (0..known.len()).filter(|at| found[*at].is_none() && has_turn(&known[*at])),
        );
        let free = Vec::from_iter((0..after.len()).filter(|at| is_free[*at]));
        let before = Vec::from_iter(waiting.iter().map(|at| known[*at].stored.identity.clone()));
        let later = Vec::from_iter(free.iter().map(|at| after[*at].clone()));
        for (at, successor) in waiting.into_iter().zip(Identity::follow(&before, &later)) {
            if let Some(successor) =
                successor.filter(|it| it.is_certain || takes_a_likeness(&known[at]))
            {
                (found[at], is_free[free[successor.index]]) = (Some(free[successor.index]), false);
            }
        }
    }
    found
}

impl Recording<'_> {
    async fn put_review(
        &self,
        connection: &mut AnyConnection,
        report: &Report,
    ) -> Result<(), Error> {
        let paths = |missed: bool| {
            BTreeSet::from_iter(
                report.skipped.iter().filter(|it| it.kind.is_missed() == missed).map(|it| &it.path),
            )
            .len()
        };
        let counts = [report.findings.len(), report.manifest.files, paths(false), paths(true)];
        let texts = [
            &self.id,
            &self.provenance.repository,
            &self.provenance.change,
            &self.authors,
            &report.manifest.head,
        ];
        let query = texts
            .into_iter()
            .fold(sqlx::query(PUT_REVIEW), |query, it| query.bind(storable(it)))
            .bind(self.time);
        let query = counts.into_iter().fold(query, |query, it| query.bind(it as i64));
        query.bind(serde_json::to_string(report)?).execute(connection).await?;
        Ok(())
    }

    async fn put_finding(
        &self,
        connection: &mut AnyConnection,
        report: &Report,
        (finding, is_preview): (&Finding, bool),
        (entry, lineage): (Option<&Entry>, Option<String>),
    ) -> Result<(), Error> {
        let Finding { fingerprint, rule_id, path, message, snippet, .. } = finding;
        let id = entry.map_or_else(|| digest(&[&self.id, fingerprint]), |it| it.id.clone());
        let mut fingerprints = entry.map(|it| it.stored.fingerprints.clone()).unwrap_or_default();
        if !entry.is_some_and(|it| it.has_had(fingerprint)) {
            fingerprints += &format!(" {fingerprint}");
        }
        let rule = report.rule(rule_id);
        let (title, owner) = rule
            .map(|it| (it.title.as_str(), it.owner.as_deref().unwrap_or_default()))
            .unwrap_or_default();
        let words =
            [rule_id, title, path, message, &finding.message_zh, &snippet.text, fingerprint]
                .join("\n")
                .to_lowercase();
        let identity = serde_json::to_string(&Identity::of(finding))?;
        let Provenance { repository, change, .. } = self.provenance;
        let texts = [
            &id,
            repository,
            change,
            &self.authors,
            &self.id,
            &identity,
            &fingerprints,
            rule_id,
            owner,
        ];
        let query =
            texts.into_iter().fold(sqlx::query(PUT_FINDING), |query, it| query.bind(storable(it)));
        let query = query
            .bind(i64::from(is_preview))
            .bind(finding.severity.to_string())
            .bind(i64::from(finding.line));
        let query = [message, &snippet.text, &words]
            .into_iter()
            .fold(query, |query, it| query.bind(storable(it)));
        query.bind(self.time).bind(lineage.as_ref().unwrap_or(&id)).execute(connection).await?;
        Ok(())
    }
}
