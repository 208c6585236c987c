//! Takes a person's names out of the history. What they decided still counts, as it did before.

use std::collections::BTreeSet;

use serde_json::json;

use crate::remark::is_among;
use crate::{Error, History, PeopleKey};

/// What a person's names were taken out of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Forgotten {
    /// The reviews of changes that they wrote.
    pub reviews: u64,
    /// What they said of findings.
    pub remarks: u64,
    /// Whether they had a personal view.
    pub had_view: bool,
}

impl History {
    /// Forgets `names`, and all others that the same person joined with. Each name gives way to a made-up
    /// one, which is the same wherever it stood, so that an author's own rejection still lifts no gate.
    #[doc(hidden)]
    pub async fn forget(
        &self,
        key: Option<&PeopleKey>,
        names: &[String],
    ) -> Result<Forgotten, Error> {
        let people = match key {
            Some(key) => Some(self.people(key, names).await?),
            None => None,
        };
        let is_theirs = |name: &&String| {
            is_among(names, name) || people.as_ref().is_some_and(|people| people.has(name))
        };
        let lists = self.author_lists().await?;
        let speakers: Vec<String> = sqlx::query_scalar("SELECT DISTINCT person FROM feedback_log")
            .fetch_all(&self.pool)
            .await?;
        let spellings = BTreeSet::from_iter(
            lists
                .iter()
                .flat_map(|(_, authors)| authors)
                .chain(&speakers)
                .chain(names)
                .filter(is_theirs),
        );
        let thrown_away = PeopleKey::new(&PeopleKey::new_secret()?)?;
        let stand_in = |name: &str| format!("forgotten-{:.12}", thrown_away.hash(name));

        let (mut forgotten, mut transaction) = (Forgotten::default(), self.pool.begin().await?);
        let mut replace = async |sql: &'static str, old: String, new: String| {
            Ok::<_, Error>(
                sqlx::query(sql)
                    .bind(old)
                    .bind(new)
                    .execute(&mut *transaction)
                    .await?
                    .rows_affected(),
            )
        };
        for (stored, authors) in
            lists.iter().filter(|(_, authors)| authors.iter().any(|name| spellings.contains(name)))
        {
            let kept = authors
                .iter()
                .map(|name| if spellings.contains(name) { stand_in(name) } else { name.clone() });
            let kept = serde_json::to_string(&BTreeSet::from_iter(kept))?;
            forgotten.reviews += replace(
                "UPDATE reviews SET authors = $2 WHERE authors = $1",
                stored.clone(),
                kept.clone(),
            )
            .await?;
            replace("UPDATE findings SET authors = $2 WHERE authors = $1", stored.clone(), kept)
                .await?;
        }
        for name in spellings {
            forgotten.remarks += replace(
                "UPDATE feedback_log SET person = $2 WHERE person = $1",
                name.clone(),
                stand_in(name),
            )
            .await?;
            // In a report, these fields name who dismissed a finding, who asked about it, and who last edited its rule.
            for field in ["by", "author"] {
                let [old, new] = [name.clone(), stand_in(name)]
                    .map(|name| format!("\"{field}\":{}", json!(name)));
                replace("UPDATE reviews SET report = REPLACE(report, $1, $2) WHERE REPLACE(report, $1, '') <> report", old, new).await?;
            }
        }
        transaction.commit().await?;
        if let Some(key) = key {
            forgotten.had_view = self.leave(key, names).await?;
        }
        // SQLite would leave the old rows in its file.
        let mut connection = self.pool.acquire().await?;
        if connection.backend_name() == "SQLite" {
            sqlx::query("VACUUM").execute(&mut *connection).await?;
        }
        Ok(forgotten)
    }
}
