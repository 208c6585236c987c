//! Opens the database, and brings its tables up to date.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyArguments, AnyPoolOptions, AnyRow};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Arguments, AssertSqlSafe, Connection, SqlSafeStr};

use crate::{Error, Filter, History};

pub(crate) const DAY: i64 = 86_400_000_000;
const MIGRATIONS: [&str; 3] = [
    include_str!("../migrations/1_reviews.sql"),
    include_str!("../migrations/2_lineages_and_log.sql"),
    include_str!("../migrations/3_trends_and_people.sql"),
];
/// Less than a host waits for the answer to a webhook.
const PATIENCE: Duration = Duration::from_secs(4);
const MIGRATION_TRIES: u32 = 5;

impl History {
    /// Opens a `postgres://` URL, or else an SQLite file, which is made if it is not there.
    pub async fn open(location: &str) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let url = url_of(location)?;
        let place = if url.starts_with("sqlite:") { location } else { "the PostgreSQL database" };
        // A pool would only say that it has waited too long.
        let first = AnyConnection::connect(&url).await;
        first.map_err(|it| Error::Failed(format!("cannot open {place}: {it}")))?.close().await?;
        let pool = AnyPoolOptions::new().acquire_timeout(PATIENCE).connect(&url).await?;
        migrate(&pool, "history_migrations", &MIGRATIONS).await?;
        Ok(History { pool })
    }

    /// The connections, for the service's own tables.
    #[doc(hidden)]
    pub fn pool(&self) -> &AnyPool {
        &self.pool
    }
}

/// The URL that sqlx takes for a location.
pub fn url_of(location: &str) -> Result<String, Error> {
    let path = match location.split_once("://") {
        Some(("postgres" | "postgresql", _)) => return Ok(location.to_owned()),
        Some(("sqlite", path)) => path,
        None if !location.is_empty() => location.strip_prefix("sqlite:").unwrap_or(location),
        _ => {
            return Err(Error::Request(
                "the database must be a file, or a postgres:// URL".to_owned(),
            ));
        }
    };
    Ok(format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

/// Runs those of `scripts` that `table` does not list yet. A script, once released, never changes.
pub async fn migrate(
    pool: &AnyPool,
    table: &'static str,
    scripts: &[&'static str],
) -> Result<(), Error> {
    let migration = |(version, script): (i64, &&'static str)| {
        Migration::new(version, table.into(), MigrationType::Simple, script.into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(scripts).map(migration).collect());
    migrator.dangerous_set_table_name(table);
    let mut tries = 1;
    loop {
        match migrator.run(pool).await {
            Ok(()) => return Ok(()),
            Err(MigrateError::VersionMissing(_)) => return Err(Error::Newer),
            // SQLite has no lock for this, so another process may be at the same step.
            Err(MigrateError::Execute(_) | MigrateError::ExecuteMigration(..))
                if tries < MIGRATION_TRIES =>
            {
                tries += 1
            }
            Err(error) => {
                return Err(Error::Failed(format!("the history cannot be opened: {error}")));
            }
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// Microseconds since 1970.
pub fn now() -> i64 {
    Timestamp::now().as_microsecond()
}

/// As `2030-01-31T12:00:00Z`.
pub fn moment(time: i64) -> String {
    format!("{:.0}", Timestamp::from_microsecond(time).unwrap_or_default())
}

pub(crate) fn day(time: i64) -> String {
    moment(time).chars().take(10).collect()
}

pub(crate) fn monday(time: i64) -> String {
    let date = day(time).parse::<Date>().unwrap_or_default();
    date.saturating_sub(i64::from(date.weekday().to_monday_zero_offset()).days()).to_string()
}

pub(crate) fn digest(parts: &[&str]) -> String {
    blake3::hash(parts.join("\0").as_bytes()).to_hex()[..24].to_owned()
}

/// PostgreSQL takes no NUL in a text.
pub(crate) fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

/// A `WHERE` clause. Only this crate's own words become SQL, and all values are bound.
#[derive(Default)]
pub(crate) struct Condition {
    clauses: Vec<String>,
    values: Vec<String>,
    /// How many of the first rows to pass over.
    pub(crate) skip: usize,
}

impl Condition {
    /// The table must go by the name `it`.
    pub(crate) fn new(filter: &Filter, time_column: &'static str) -> Self {
        let mut condition = Condition::default();
        for (clause, value) in
            [("it.repository = ?", &filter.repository), ("it.change = ?", &filter.change)]
        {
            value.iter().for_each(|it| condition.add(clause, it));
        }
        let since = filter.days.map_or(0, |it| now().saturating_sub(DAY.saturating_mul(it.into())));
        condition.clauses.push(format!("it.{time_column} >= {since}"));
        condition
    }

    /// Each `?` stands for `value`.
    pub(crate) fn add(&mut self, clause: &'static str, value: &str) {
        self.values.push(storable(value));
        self.clauses.push(clause.replace('?', &format!("${}", self.values.len())));
    }

    /// Any part of a text in `clause` may be `word`, in any case.
    pub(crate) fn add_word(&mut self, clause: &'static str, word: &str) {
        let plain = word.to_lowercase().replace('!', "!!").replace('%', "!%").replace('_', "!_");
        self.add(clause, &format!("%{plain}%"));
    }

    pub(crate) fn add_at_most(&mut self, column: &'static str, most: i64) {
        self.clauses.push(format!("{column} <= {most}"));
    }

    /// Of a finding that several changes have had, only the row that was seen last.
    pub(crate) fn distinct(mut self) -> Self {
        self.clauses.push(
            "NOT EXISTS (SELECT 1 FROM findings later WHERE later.lineage = it.lineage \
             AND (later.last_seen > it.last_seen OR later.last_seen = it.last_seen AND later.id > it.id))"
                .to_owned(),
        );
        self
    }

    pub(crate) fn add_one_of<'v>(
        &mut self,
        column: &'static str,
        values: impl Iterator<Item = &'v String>,
    ) {
        let first = self.values.len() + 1;
        self.values.extend(values.cloned());
        let places: String = (first..=self.values.len()).map(|it| format!(", ${it}")).collect();
        self.clauses.push(format!("{column} IN (NULL{places})"));
    }

    pub(crate) async fn fetch(
        &self,
        pool: &AnyPool,
        select: &'static str,
        order: &'static str,
        limit: usize,
    ) -> Result<Vec<AnyRow>, Error> {
        let sql = format!(
            "{select} WHERE {} ORDER BY {order} LIMIT {} OFFSET {}",
            self.clauses.join(" AND "),
            limit.min(i32::MAX as usize),
            self.skip.min(i32::MAX as usize)
        );
        let mut arguments = AnyArguments::default();
        for value in &self.values {
            arguments.add(value.clone()).map_err(sqlx::Error::Encode)?;
        }
        Ok(sqlx::query_with(AssertSqlSafe(sql), arguments).fetch_all(pool).await?)
    }
}

/// The words of a search.
pub(crate) fn words_of(query: &str) -> Result<impl Iterator<Item = &str>, Error> {
    const MAX_WORDS: usize = 20;
    if query.split_whitespace().count() > MAX_WORDS || query.len() > 2000 {
        return Err(Error::Request(format!("a search may have {MAX_WORDS} words and 2,000 bytes")));
    }
    Ok(query.split_whitespace())
}
