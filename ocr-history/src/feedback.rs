//! Stores what people say of findings. Nothing that was said is ever overwritten.

use std::collections::{BTreeMap, BTreeSet};

use ocr_core::{Feedback, Opinion, Provenance, without_secrets};
use sqlx::AnyConnection;

use crate::database::{Condition, now, storable};
use crate::{Entry, Error, Filter, History};

const LEAST_FINGERPRINT_CHARS: usize = 6;
const MAX_NAME_BYTES: usize = 200;
const MAX_REASON_CHARS: usize = 2000;

impl History {
    /// Adds feedback to the newest finding with that fingerprint, and gives that finding. It
    /// counts in the place of what the same person said before.
    pub async fn add_feedback(&self, filter: &Filter, feedback: &Feedback) -> Result<Entry, Error> {
        let refuse = |why: String| Err(Error::Request(why));
        let start = feedback.fingerprint.to_ascii_lowercase();
        if start.len() < LEAST_FINGERPRINT_CHARS || !start.bytes().all(|it| it.is_ascii_hexdigit())
        {
            return refuse(format!(
                "a fingerprint is {LEAST_FINGERPRINT_CHARS} or more hex digits"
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
        match find(&entries, &start) {
            Some(entry) => self.add_feedback_to(&entry.id, feedback).await,
            None => refuse(format!("no recorded finding has the fingerprint {start}")),
        }
    }

    /// The same for the entry with that id, whatever its fingerprint.
    pub async fn add_feedback_to(&self, id: &str, feedback: &Feedback) -> Result<Entry, Error> {
        if !(1..=MAX_NAME_BYTES).contains(&feedback.by.len())
            || feedback.reason.chars().count() > MAX_REASON_CHARS
        {
            return Err(Error::Request(format!(
                "feedback needs a short name, and its reason may have {MAX_REASON_CHARS} characters"
            )));
        }
        let has_spoken = self.entry(id).await?.feedback.iter().any(|it| it.yields_to(feedback));
        if feedback.opinion == Opinion::Withdraw && !has_spoken {
            return Err(Error::Request(format!(
                "{} has given no verdict here that could be withdrawn",
                feedback.by
            )));
        }
        put(&mut *self.pool.acquire().await?, id, feedback, false).await?;
        self.entry(id).await
    }

    async fn entry(&self, id: &str) -> Result<Entry, Error> {
        let mut condition = Condition::default();
        condition.add("it.id = ?", id);
        let entry = self.select(&condition, 1).await?.pop();
        entry.ok_or_else(|| Error::Request("there is no finding with that id".to_owned()))
    }

    /// Takes all that a change's page on its host says now, oldest first. What it said before and
    /// no longer does, as a reaction that was taken back, is withdrawn.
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
                    .map(|it| ((&it.id, &feedback.by), (at, feedback))),
            );
        }
        wanted.retain(|_, (_, it)| it.opinion != Opinion::Withdraw);
        let mut transaction = self.pool.begin().await?;
        for entry in &entries {
            for said in
                entry.feedback.iter().filter(|it| it.is_from_host && it.entry_id == entry.id)
            {
                let key = (&entry.id, &said.by);
                match wanted.get(&key) {
                    Some((_, it))
                        if (it.opinion, &reason(it), it.is_verified)
                            == (said.opinion, &said.reason, said.is_verified) =>
                    {
                        wanted.remove(&key);
                    }
                    Some(_) => {}
                    None => {
                        let withdrawal = Feedback::new("", Opinion::Withdraw, &said.by, "");
                        put(&mut transaction, &entry.id, &withdrawal, true).await?;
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

/// People quote the very key that they are talking about.
fn reason(feedback: &Feedback) -> String {
    storable(&without_secrets(&feedback.reason)).chars().take(MAX_REASON_CHARS).collect()
}

async fn put(
    connection: &mut AnyConnection,
    id: &str,
    feedback: &Feedback,
    is_from_host: bool,
) -> Result<(), Error> {
    let reason = reason(feedback);
    let query = sqlx::query("INSERT INTO feedback_log VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
        .bind(id)
        .bind(storable(&feedback.by))
        .bind(i64::from(is_from_host))
        .bind(i64::from(feedback.is_verified))
        .bind(feedback.opinion.to_string())
        .bind(&reason)
        .bind(reason.to_lowercase());
    query.bind(now()).execute(connection).await?;
    Ok(())
}
