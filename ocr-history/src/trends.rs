//! The briefs' trends, by folder and week.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use ocr_core::{FactKind, PastTrends, Provenance, Report};
use serde::Serialize;
use sqlx::{AnyConnection, Row};

use crate::database::{Condition, monday, storable};
use crate::{Error, Filter, History};

const KINDS: [(FactKind, &str); 3] = [
    (FactKind::Growth, "growth"),
    (FactKind::RepeatedFixes, "repeated-fixes"),
    (FactKind::CoChange, "co-change"),
];
const MICROSECONDS: i64 = 1_000_000;

/// The trends in the files of one folder.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FolderTrends {
    /// Its repository.
    pub repository: String,
    /// Its path, or `.` for the top one.
    pub folder: String,
    /// All of them.
    #[serde(flatten)]
    pub total: TrendCounts,
    /// By each week's Monday. A week without any is left out.
    pub weeks: BTreeMap<String, TrendCounts>,
}

/// Some trends, by their kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TrendCounts {
    /// Functions that grew once more.
    pub growth: usize,
    /// Edits of functions that fixes keep coming back to.
    pub repeated_fixes: usize,
    /// Files that changed without those that they usually change with.
    pub co_change: usize,
}

impl TrendCounts {
    /// Those of all kinds.
    pub fn sum(&self) -> usize {
        self.growth + self.repeated_fixes + self.co_change
    }

    fn add(&mut self, kind: &str) {
        let counts = [&mut self.growth, &mut self.repeated_fixes, &mut self.co_change];
        counts
            .into_iter()
            .zip(KINDS)
            .for_each(|(count, (_, name))| *count += usize::from(name == kind));
    }
}

impl FolderTrends {
    /// A chart's axis: each Monday from the first with a trend to the last, but only the last `most`.
    #[doc(hidden)]
    pub fn mondays(all: &[FolderTrends], most: usize) -> Vec<String> {
        let known = BTreeSet::from_iter(
            all.iter()
                .flat_map(|folder| folder.weeks.keys())
                .filter_map(|week| week.parse::<Date>().ok()),
        );
        let back =
            std::iter::successors(known.last().copied(), |week| week.checked_sub(1.week()).ok());
        let mut weeks = Vec::from_iter(
            back.take_while(|week| Some(week) >= known.first())
                .take(most)
                .map(|week| week.to_string()),
        );
        weeks.reverse();
        weeks
    }
}

async fn put(
    connection: &mut AnyConnection,
    (repository, change): (&str, &str),
    (time, kind, path): (i64, FactKind, &str),
) -> Result<(), Error> {
    let Some((_, kind)) = KINDS.into_iter().find(|(own, _)| *own == kind) else { return Ok(()) };
    let texts = [repository, change, kind, path].into_iter();
    let query = texts
        .fold(sqlx::query("INSERT INTO trends VALUES ($1, $2, $3, $4, $5)"), |query, text| {
            query.bind(storable(text))
        });
    query.bind(time).execute(connection).await?;
    Ok(())
}

/// They take the place of those in the change's earlier reviews.
pub(crate) async fn put_of_review(
    connection: &mut AnyConnection,
    provenance: &Provenance,
    report: &Report,
    time: i64,
) -> Result<(), Error> {
    let Some(brief) = report.brief.as_ref().filter(|_| report.manifest.inputs.trends) else {
        return Ok(());
    };
    let Provenance { repository, change, .. } = provenance;
    let earlier = sqlx::query("DELETE FROM trends WHERE repository = $1 AND change = $2");
    earlier.bind(storable(repository)).bind(storable(change)).execute(&mut *connection).await?;
    for fact in &brief.facts {
        put(connection, (repository, change), (time, fact.kind, &fact.path)).await?;
    }
    Ok(())
}

impl History {
    /// Stores what git's own history shows, in the place of all that the period had. It stores
    /// nothing, and says so, if a clone that lacks some history shows fewer trends than are stored.
    #[doc(hidden)]
    pub async fn replace_trends(
        &self,
        repository: &str,
        trends: &PastTrends,
    ) -> Result<bool, Error> {
        let mut transaction = self.pool.begin().await?;
        let since = trends.found.iter().map(|(time, ..)| *time).fold(trends.since, i64::min);
        let earlier = sqlx::query("DELETE FROM trends WHERE repository = $1 AND seen_at >= $2");
        let deleted = earlier
            .bind(storable(repository))
            .bind(since.saturating_mul(MICROSECONDS))
            .execute(&mut *transaction)
            .await?;
        if trends.is_partial && deleted.rows_affected() > trends.found.len() as u64 {
            transaction.rollback().await?;
            return Ok(false);
        }
        for (time, kind, path) in &trends.found {
            put(
                &mut transaction,
                (repository, ""),
                (time.saturating_mul(MICROSECONDS), *kind, path),
            )
            .await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// The folders with the most trends first.
    pub async fn trends(&self, filter: &Filter) -> Result<Vec<FolderTrends>, Error> {
        let rows = Condition::new(filter, "seen_at")
            .fetch(&self.pool, "SELECT * FROM trends it", "seen_at", usize::MAX)
            .await?;
        let mut folders: BTreeMap<(String, String), (TrendCounts, BTreeMap<String, TrendCounts>)> =
            BTreeMap::new();
        for row in rows {
            let (path, kind): (String, String) = (row.try_get("path")?, row.try_get("kind")?);
            let folder = path.rsplit_once('/').map_or(".", |(folder, _)| folder);
            let (total, weeks) =
                folders.entry((row.try_get("repository")?, folder.to_owned())).or_default();
            total.add(&kind);
            weeks.entry(monday(row.try_get("seen_at")?)).or_default().add(&kind);
        }
        let mut folders =
            Vec::from_iter(folders.into_iter().map(|((repository, folder), (total, weeks))| {
                FolderTrends { repository, folder, total, weeks }
            }));
        folders.sort_by_key(|folder| Reverse(folder.total.sum()));
        Ok(folders)
    }
}
