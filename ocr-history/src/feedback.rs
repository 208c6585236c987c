//! Stores what people say of findings.

use std::collections::{BTreeMap, BTreeSet};

use ocr_core::{Feedback, Provenance};
use sqlx::AnyConnection;

use crate::database::{Condition, now, storable};
use crate::{Entry, Error, Filter, History};

const LEAST_FINGERPRINT_CHARS: usize = 6;
const MAX_REASON_CHARS: usize = 2000;
const PUT: &str = "INSERT INTO feedback VALUES ($1, $2, $3, $4, $5, $6, $7, $8) \
    ON CONFLICT (finding_id, person, is_from_host) DO UPDATE SET is_verified = $4, opinion = $5, reason = $6, words = $7, given_at = $8";

impl History {
    /// Adds feedback to the newest finding with that fingerprint, and gives that finding. It
    /// replaces what the same person said before.
    pub async fn add_feedback(&self, filter: &Filter, feedback: &Feedback) -> Result<Entry, Error> {
        let refuse = |why: String| Err(Error::Request(why));
        let start = feedback.fingerprint.to_ascii_lowercase();
        if start.len() < LEAST_FINGERPRINT_CHARS || !start.bytes().all(|it| it.is_ascii_hexdigit())
        {
            return refuse(format!(
                "a fingerprint is {LEAST_FINGERPRINT_CHARS} or more hex digits"
            ));
        }
        if feedback.by.is_empty()
            || feedback.by.len() > 200
            || feedback.reason.chars().count() > MAX_REASON_CHARS
        {
            return refuse(format!(
                "feedback needs a short name, and its reason may have {MAX_REASON_CHARS} characters"
            ));
        }
        let mut condition = Condition::new(filter, "last_seen");
        condition.add("it.fingerprints LIKE ?", &format!("% {start}%"));
        let entries = self.select(&condition, usize::MAX).await?;
        let whole = entries
            .iter()
            .flat_map(|it| it.stored.fingerprints.split(' '))
            .filter(|it| it.starts_with(&start));
        if BTreeSet::from_iter(whole).len() > 1 {
            return refuse(format!("several fingerprints start with {start}; give more of it"));
        }
        let Some(entry) = find(&entries, &start) else {
            return refuse(format!("no recorded finding has the fingerprint {start}"));
        };
        put(&mut *self.pool.acquire().await?, &entry.stored.id, feedback, false).await?;
        condition.add("it.id = ?", &entry.stored.id);
        Ok(self.select(&condition, 1).await?.pop().unwrap_or_else(|| entry.clone()))
    }

    /// Takes all that a change's page on its host says now, oldest first. What it said before and
    /// no longer does, as a reaction that was taken back, is dropped.
    pub async fn set_host_feedback(
        &self,
        provenance: &Provenance,
        all: &[Feedback],
    ) -> Result<(), Error> {
        let entries = self.entries(&Filter::of(provenance)).await?;
        let mut wanted = BTreeMap::new();
        for (at, feedback) in
            all.iter().enumerate().filter(|(_, it)| it.fingerprint.len() >= LEAST_FINGERPRINT_CHARS)
        {
            wanted.extend(
                find(&entries, &feedback.fingerprint)
                    .map(|it| ((&it.stored.id, &feedback.by), (at, feedback))),
            );
        }
        let mut transaction = self.pool.begin().await?;
        for entry in &entries {
            for remark in entry.feedback.iter().filter(|it| it.is_from_host) {
                let key = (&entry.stored.id, &remark.by);
                match wanted.get(&key) {
                    Some((_, it))
                        if (it.opinion, &reason(it)) == (remark.opinion, &remark.reason)
                            && (it.is_verified || !remark.is_independent) =>
                    {
                        wanted.remove(&key);
                    }
                    _ => {
                        let forget = sqlx::query(
                            "DELETE FROM feedback WHERE finding_id = $1 AND person = $2 AND is_from_host = 1",
                        );
                        forget.bind(key.0).bind(key.1).execute(&mut *transaction).await?;
                    }
                }
            }
        }
        let in_order: BTreeMap<_, _> =
            wanted.into_iter().map(|((id, _), (at, it))| (at, (id, it))).collect();
        for (id, feedback) in in_order.into_values() {
            put(&mut transaction, id, feedback, true).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// Identical twins trade fingerprints, so the one that has it now comes first.
fn find<'e>(entries: &'e [Entry], start: &str) -> Option<&'e Entry> {
    entries
        .iter()
        .find(|it| it.fingerprint.starts_with(start))
        .or_else(|| entries.iter().find(|it| it.has_had(start)))
}

fn reason(feedback: &Feedback) -> String {
    storable(&feedback.reason).chars().take(MAX_REASON_CHARS).collect()
}

async fn put(
    connection: &mut AnyConnection,
    id: &str,
    feedback: &Feedback,
    is_from_host: bool,
) -> Result<(), Error> {
    let query = sqlx::query(PUT)
        .bind(id)
        .bind(storable(&feedback.by))
        .bind(i64::from(is_from_host))
        .bind(i64::from(feedback.is_verified));
    let query = query
        .bind(feedback.opinion.to_string())
        .bind(reason(feedback))
        .bind(reason(feedback).to_lowercase());
    query.bind(now()).execute(connection).await?;
    Ok(())
}
