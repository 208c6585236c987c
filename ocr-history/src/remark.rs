//! What people have said of a finding, and which of it still counts.

use std::collections::HashMap;

use ocr_core::{Feedback, Opinion, without_secrets};
use serde::Serialize;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::database::{Condition, moment};
use crate::{Error, History};

const LINEAGES_AT_ONCE: usize = 500;
const SELECT: &str = "SELECT said.*, it.lineage, it.authors FROM feedback_log said JOIN findings it ON it.id = said.finding_id";

/// What one person said of a finding.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Remark {
    /// Who.
    pub by: String,
    /// What.
    pub opinion: Opinion,
    /// Why.
    pub reason: String,
    /// Whether it is sure to be from someone who is no author of the change.
    pub is_independent: bool,
    /// When, as `2030-01-31T12:00:00Z`.
    pub time: String,
    #[serde(skip)]
    pub(crate) given_at: i64,
    /// The entry that it was given on.
    #[serde(skip)]
    pub(crate) entry_id: String,
    #[serde(skip)]
    pub(crate) is_from_host: bool,
    #[serde(skip)]
    pub(crate) is_verified: bool,
    /// It was independent in the change where it was given.
    #[serde(skip)]
    pub(crate) was_independent: bool,
}

pub(crate) fn is_among(names: &[String], name: &str) -> bool {
    names.iter().any(|it| it.to_lowercase() == name.to_lowercase())
}

impl Remark {
    /// Whether `feedback`, given here and not on a host, would take its place.
    #[doc(hidden)]
    pub fn yields_to(&self, feedback: &Feedback) -> bool {
        self.voice() == (feedback.by.to_lowercase(), None, feedback.is_verified)
    }

    pub(crate) fn weight(&self) -> (bool, i64) {
        (self.is_independent && self.opinion != Opinion::Unclear, self.given_at)
    }

    /// A later remark takes the place of one with the same voice. Anyone on the dashboard can type
    /// any name, so a name that is not verified does not speak for one that is.
    fn voice(&self) -> (String, Option<&str>, bool) {
        let page = self.is_from_host.then_some(self.entry_id.as_str());
        (self.by.to_lowercase(), page, self.is_verified && !self.is_from_host)
    }

    fn read(row: &AnyRow) -> Result<Self, Error> {
        let (by, given_at): (String, i64) = (row.try_get("person")?, row.try_get("given_at")?);
        let authors: Vec<String> = serde_json::from_str(&row.try_get::<String, _>("authors")?)?;
        let is_verified = row.try_get::<i64, _>("is_verified")? != 0;
        let is_independent = is_verified && !is_among(&authors, &by);
        Ok(Remark {
            by,
            opinion: serde_json::from_value(row.try_get::<String, _>("opinion")?.into())?,
            // An earlier release masked less.
            reason: without_secrets(&row.try_get::<String, _>("reason")?),
            is_independent,
            time: moment(given_at),
            given_at,
            entry_id: row.try_get("finding_id")?,
            is_from_host: row.try_get::<i64, _>("is_from_host")? != 0,
            is_verified,
            was_independent: is_independent,
        })
    }
}

/// Each person's last word in a log, unless they took it back.
pub(crate) fn standing(log: &[Remark]) -> Vec<Remark> {
    let last = HashMap::<_, _>::from_iter(log.iter().enumerate().map(|(at, it)| (it.voice(), at)));
    let kept = log
        .iter()
        .enumerate()
        .filter(|(at, it)| last[&it.voice()] == *at && it.opinion != Opinion::Withdraw);
    kept.map(|(_, it)| it.clone()).collect()
}

impl History {
    /// All that was said in each lineage, oldest first.
    pub(crate) async fn logs(
        &self,
        mut lineages: Vec<String>,
    ) -> Result<HashMap<String, Vec<Remark>>, Error> {
        lineages.sort_unstable();
        lineages.dedup();
        let mut logs: HashMap<String, Vec<Remark>> = HashMap::new();
        for some in lineages.chunks(LINEAGES_AT_ONCE) {
            let mut condition = Condition::default();
            condition.add_one_of("it.lineage", some.iter());
            for row in condition.fetch(&self.pool, SELECT, "given_at", usize::MAX).await? {
                logs.entry(row.try_get("lineage")?).or_default().push(Remark::read(&row)?);
            }
        }
        Ok(logs)
    }
}
