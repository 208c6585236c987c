//! apalis, on either database. It wakes one worker with a job's id when that job is due, and
//! another if the first one dies.

use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use anyhow::Result;
use apalis::prelude::*;
use apalis_postgres::PostgresStorage;
use apalis_sqlite::SqliteStorage;
use sqlx::{PgPool, SqlitePool};

use crate::Service;

pub(crate) const MISSED_HEARTBEATS: u32 = 3;
const NAME: &str = "ocr";
const POLL: Duration = Duration::from_millis(250);

pub(crate) enum Queue {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// apalis does not arm its timer again after a tick, so a job could wait for the next heartbeat.
struct Ticks(IntervalStrategy);

impl PollStrategy for Ticks {
    fn poll_drive(&mut self, cx: &mut Context<'_>, snapshot: &PollSnapshot) -> Poll<Option<()>> {
        while let Poll::Ready(Some(())) = self.0.poll_drive(cx, snapshot) {}
        Poll::Pending
    }
}

/// Runs the same code with `$storage` bound to the storage of either database.
macro_rules! with_storage {
    ($queue:expr, $heartbeat:expr, |$storage:ident| $body:expr) => {
        match $queue {
            Queue::Sqlite(pool) => with_storage!(
                SqliteStorage,
                apalis_sqlite::Config,
                pool,
                $heartbeat,
                $storage,
                $body
            ),
            Queue::Postgres(pool) => with_storage!(
                PostgresStorage,
                apalis_postgres::Config,
                pool,
                $heartbeat,
                $storage,
                $body
            ),
        }
    };
    ($kind:ident, $config:ty, $pool:expr, $heartbeat:expr, $storage:ident, $body:expr) => {{
        let config = <$config>::default().queue(NAME).batch_size(1).heartbeat_interval($heartbeat);
        let $storage = $kind::<String>::new($pool)
            .with_config(config.missed_heartbeats(MISSED_HEARTBEATS as usize));
        $body
    }};
}

impl Queue {
    pub(crate) async fn open(location: &str) -> Result<Self> {
        let url = ocr_history::url_of(location)?;
        if url.starts_with("sqlite:") {
            let pool = SqlitePool::connect(&url).await?;
            // Its own set-up would also stop SQLite from waiting for the disk.
            sqlx::query("PRAGMA journal_mode = WAL").execute(&pool).await?;
            SqliteStorage::migrations().run(&pool).await?;
            return Ok(Queue::Sqlite(pool));
        }
        let pool = PgPool::connect(&url).await?;
        PostgresStorage::setup(&pool).await?;
        Ok(Queue::Postgres(pool))
    }

    /// `due_at` is in microseconds since 1970.
    pub(crate) async fn push(&self, id: &str, due_at: i64) -> Result<()> {
        let seconds =
            if due_at <= ocr_history::now() { due_at / 1_000_000 } else { due_at / 1_000_000 + 1 };
        let task = TaskBuilder::new(id.to_owned()).run_at_timestamp(seconds.try_into()?).build();
        with_storage!(self, POLL, |storage| { storage }.push_task(task).await?);
        Ok(())
    }

    /// Gives each due job's id to `handle`, until the service stops or the database fails.
    pub(crate) async fn work<F>(
        &self,
        service: &Arc<Service>,
        handle: fn(Arc<Service>, String) -> F,
    ) -> Result<()>
    where
        F: Future<Output = Result<(), BoxDynError>> + Send + 'static,
    {
        let (settings, shared) = (&service.settings, Arc::clone(service));
        let handle = move |id: String| handle(Arc::clone(&shared), id);
        let stopping = service.stopping.clone();
        let stopped = async move {
            stopping.cancelled().await;
            Ok::<(), WorkerError>(())
        };
        with_storage!(self, settings.heartbeat, |storage| {
            let builder = WorkerBuilder::new(format!("ocr-{:016x}", fastrand::u64(..)))
                .backend(storage.poll_with_strategy(Ticks(IntervalStrategy::new(POLL))));
            builder
                .catch_panic()
                .concurrency(settings.concurrency)
                .build(handle)
                .run_until(stopped)
                .await?;
        });
        Ok(())
    }

    /// Forgets the wake-ups that are done.
    pub(crate) async fn tidy(&self) -> Result<()> {
        match self {
            Queue::Sqlite(pool) => {
                let forget = "DELETE FROM Jobs WHERE job_type = $1 AND status = 'Done'";
                sqlx::query(forget).bind(NAME).execute(pool).await?;
            }
            Queue::Postgres(pool) => {
                let forget = "DELETE FROM apalis.jobs WHERE job_type = $1 AND status = 'Done'";
                sqlx::query(forget).bind(NAME).execute(pool).await?;
            }
        }
        Ok(())
    }
}
