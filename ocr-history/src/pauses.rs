//! Rests a rule in one repository. Its findings are still recorded, but are dismissed.

use std::collections::HashMap;

use crate::database::{DAY, now};
use crate::stats::Standing;
use crate::{Error, Filter, History};

const MAX_DAYS: u32 = 3650;

pub(crate) struct Pause {
    pub(crate) began_at: i64,
    pub(crate) ends_at: i64,
}

impl History {
    /// Pauses, for `days`, each rule of `repository` that needs review, and gives their ids. Only
    /// independent feedback since a rule's last pause counts.
    pub async fn pause_noisy_rules(
        &self,
        repository: &str,
        min_feedback: usize,
        days: u32,
    ) -> Result<Vec<String>, Error> {
        let pauses = self.pauses(repository).await?;
        let mut entries = self.distinct_entries(&Filter::in_repository(repository)).await?;
        entries.retain(|entry| {
            let is_new = |time| {
                pauses
                    .get(&entry.rule_id)
                    .is_none_or(|it| it.ends_at <= now() && time > it.began_at)
            };
            entry.decision().map_or(is_new(entry.stored.first_seen), |it| {
                it.is_independent && is_new(it.given_at)
            })
        });
        let noisy = crate::stats::by_rule(&entries, min_feedback)
            .into_iter()
            .filter(|it| it.standing == Standing::NeedsReview);
        let ids: Vec<_> = noisy.map(|it| it.rule_id).collect();
        for id in &ids {
            let put = "INSERT INTO pauses VALUES ($1, $2, $3, $4) ON CONFLICT (repository, rule_id) DO UPDATE SET began_at = $3, ends_at = $4";
            let ends_at = now() + DAY * i64::from(days.min(MAX_DAYS));
            sqlx::query(put)
                .bind(repository)
                .bind(id)
                .bind(now())
                .bind(ends_at)
                .execute(&self.pool)
                .await?;
        }
        Ok(ids)
    }

    /// Ends a rule's pause now.
    pub async fn resume(&self, repository: &str, rule_id: &str) -> Result<(), Error> {
        let end = sqlx::query(
            "UPDATE pauses SET ends_at = $3 WHERE repository = $1 AND rule_id = $2 AND ends_at > $3",
        );
        match end
            .bind(repository)
            .bind(rule_id)
            .bind(now())
            .execute(&self.pool)
            .await?
            .rows_affected()
        {
            0 => Err(Error::Request(format!("{rule_id} is not paused in {repository}"))),
            _ => Ok(()),
        }
    }

    /// Each rule's last pause.
    pub(crate) async fn pauses(&self, repository: &str) -> Result<HashMap<String, Pause>, Error> {
        let query =
            sqlx::query_as("SELECT rule_id, began_at, ends_at FROM pauses WHERE repository = $1");
        let rows: Vec<(String, i64, i64)> = query.bind(repository).fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .map(|(id, began_at, ends_at)| (id, Pause { began_at, ends_at }))
            .collect())
    }
}
