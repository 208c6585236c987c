//! Reads stored reviews.

use ocr_core::{Provenance, Report};
use serde::Serialize;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::database::{Condition, moment, words_of};

use crate::{Error, Filter, History};

const SELECT: &str = "SELECT id, repository, change, authors, head, recorded_at, findings, files, files_left_out, files_missed FROM reviews it";

const HOLDS: &str =
    "LOWER(repository || ' ' || change || ' ' || head || ' ' || authors) LIKE ? ESCAPE '!'";

/// A stored review, without its report.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Its id.
    pub id: String,
    /// Its repository.
    pub repository: String,
    /// Its change.
    pub change: String,
    /// All who have written that change.
    pub authors: Vec<String>,
    /// The reviewed commit, if it was one.
    pub head: String,
    /// When it was last recorded, as `2030-01-31T12:00:00Z`.
    pub time: String,
    /// How many findings it has.
    pub findings: usize,
    /// How many files it was of.
    pub files: usize,
    /// How many of them are excluded or unsupported.
    pub files_left_out: usize,
    /// How many are partial or failed.
    pub files_missed: usize,
    #[serde(skip)]
    #[doc(hidden)]
    pub recorded_at: i64,
}

impl Review {
    /// Whose change it is of.
    pub fn provenance(&self) -> Provenance {
        let mut provenance = Provenance::new("", &self.change, self.authors.clone());
        provenance.repository = self.repository.clone();
        provenance
    }

    fn read(row: &AnyRow) -> Result<Self, Error> {
        let count = |name: &str| row.try_get::<i64, _>(name).map(|it| it as usize);
        Ok(Review {
            id: row.try_get("id")?,
            repository: row.try_get("repository")?,
            change: row.try_get("change")?,
            authors: serde_json::from_str(&row.try_get::<String, _>("authors")?)?,
            head: row.try_get("head")?,
            time: moment(row.try_get("recorded_at")?),
            recorded_at: row.try_get("recorded_at")?,
            findings: count("findings")?,
            files: count("files")?,
            files_left_out: count("files_left_out")?,
            files_missed: count("files_missed")?,
        })
    }
}

impl History {
    /// The newest reviews.
    pub async fn reviews(&self, filter: &Filter, limit: usize) -> Result<Vec<Review>, Error> {
        self.find_reviews(filter, "", 0, limit).await
    }

    /// Those that hold every word in their repository, change, commit or authors, past the first `skip`.
    #[doc(hidden)]
    pub async fn find_reviews(
        &self,
        filter: &Filter,
        query: &str,
        skip: usize,
        limit: usize,
    ) -> Result<Vec<Review>, Error> {
        let mut condition = Condition::new(filter, "recorded_at");
        words_of(query)?.for_each(|it| condition.add_word(HOLDS, it));
        condition.skip = skip;
        let rows = condition.fetch(&self.pool, SELECT, "recorded_at DESC, id", limit).await?;
        rows.iter().map(Review::read).collect()
    }

    /// The names of the repositories that have a review, in order.
    pub async fn repositories(&self) -> Result<Vec<String>, Error> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT repository FROM reviews ORDER BY repository");
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// One review, and its report as it was last recorded.
    pub async fn report(&self, id: &str) -> Result<(Review, Report), Error> {
        let mut condition = Condition::default();
        condition.add("id = ?", id);
        let row = condition.fetch(&self.pool, "SELECT * FROM reviews", "id", 1).await?.pop();
        let row =
            row.ok_or_else(|| Error::Request("there is no review with that id".to_owned()))?;
        Ok((Review::read(&row)?, serde_json::from_str(&row.try_get::<String, _>("report")?)?))
    }
}
