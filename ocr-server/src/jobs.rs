//! Every job, and how it went. A job is stored before its wake-up is queued, and a spare wake-up
//! does no harm.

use std::time::Duration;

use anyhow::Result;
use ocr_forge::PullRequest;
use ocr_history::{History, now};
use sqlx::AnyPool;

use crate::Settings;
use crate::event::{Cause, Task, Work};
use crate::queue::Queue;

const MIGRATIONS: [&str; 2] =
    [include_str!("../migrations/1_jobs.sql"), include_str!("../migrations/2_outcomes.sql")];
pub(crate) const DAY: i64 = 86_400_000_000;
/// So long a repeated delivery is known. Hosts resend for a week at most.
const KEPT: i64 = 8 * DAY;
pub(crate) const STATES: [&str; 5] = ["queued", "done", "superseded", "dead", "dismissed"];

pub(crate) struct Jobs {
    pub(crate) pool: AnyPool,
    pub(crate) queue: Queue,
}

#[derive(sqlx::FromRow)]
pub(crate) struct Job {
    pub(crate) id: String,
    pub(crate) change: String,
    task: String,
    pub(crate) attempts: i64,
    pub(crate) note: String,
    pub(crate) state: String,
    pub(crate) received_at: i64,
    pub(crate) due_at: i64,
    pub(crate) ended_at: i64,
    pub(crate) review_id: String,
}

impl Job {
    pub(crate) fn task(&self) -> Result<Task> {
        Ok(serde_json::from_str(&self.task)?)
    }
}

pub(crate) fn after(pause: Duration) -> i64 {
    now().saturating_add(pause.as_micros().try_into().unwrap_or(i64::MAX))
}

impl Jobs {
    pub(crate) async fn open(history: &History, settings: &Settings) -> Result<Self> {
        ocr_history::migrate(history.pool(), "server_migrations", &MIGRATIONS).await?;
        Ok(Jobs { pool: history.pool().clone(), queue: Queue::open(&settings.database).await? })
    }

    /// Whether it is new. A repeat of a dead job brings it back.
    pub(crate) async fn add(
        &self,
        id: &str,
        change: &str,
        task: &Task,
        delay: Duration,
    ) -> Result<bool> {
        let supersedes = matches!(task.work, Work::Pull { cause: Cause::Change, .. });
        let add = "INSERT INTO review_jobs VALUES ($1, $2, $3, $4, 'queued', 0, '', $5, $6, 0, 0, '') ON CONFLICT DO NOTHING";
        let due_at = after(delay);
        let query = sqlx::query(add)
            .bind(id)
            .bind(change)
            .bind(serde_json::to_string(task)?)
            .bind(i64::from(supersedes));
        if query.bind(now()).bind(due_at).execute(&self.pool).await?.rows_affected() == 0 {
            return self.revive(id).await.map(|()| false);
        }
        self.queue.push(id, due_at).await.map(|()| true)
    }

    /// A queued job gets another wake-up, since its first may never have been stored.
    pub(crate) async fn revive(&self, id: &str) -> Result<()> {
        let revive = "UPDATE review_jobs SET state = 'queued', attempts = 0, due_at = $2 WHERE id = $1 AND state IN ('dead', 'dismissed')";
        sqlx::query(revive).bind(id).bind(now()).execute(&self.pool).await?;
        match self.queued(id).await? {
            Some(job) => self.queue.push(id, job.due_at).await,
            None => Ok(()),
        }
    }

    /// Queues a job for a pull request that no delivery told of.
    pub(crate) async fn add_for(&self, pull: &PullRequest, cause: Cause) -> Result<()> {
        let work = Work::Pull { number: pull.number(), cause, pusher: None };
        let task = Task { repository: pull.repository().to_owned(), work };
        let id = format!("{:032x}", fastrand::u128(..));
        self.add(&id, &pull.to_string(), &task, Duration::ZERO).await.map(drop)
    }

    /// The change's jobs that no other has replaced, newest first.
    pub(crate) async fn of_change(&self, change: &str) -> Result<Vec<Job>> {
        let query = sqlx::query_as(
            "SELECT * FROM review_jobs WHERE change = $1 AND state <> 'superseded' ORDER BY received_at DESC, id",
        );
        Ok(query.bind(change).fetch_all(&self.pool).await?)
    }

    /// The newest job's change among those whose name starts so, in any case.
    pub(crate) async fn change_starting_with(&self, start: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT change FROM review_jobs WHERE LOWER(SUBSTR(change, 1, LENGTH($1))) = $1 ORDER BY received_at DESC LIMIT 1",
        );
        Ok(query.bind(start.to_lowercase()).fetch_optional(&self.pool).await?)
    }

    pub(crate) async fn queued(&self, id: &str) -> Result<Option<Job>> {
        let query = sqlx::query_as("SELECT * FROM review_jobs WHERE id = $1 AND state = 'queued'");
        Ok(query.bind(id).fetch_optional(&self.pool).await?)
    }

    /// The newest in one of `states`, past the first `skip`.
    pub(crate) async fn in_states(
        &self,
        states: &[&str],
        skip: usize,
        limit: usize,
    ) -> Result<Vec<Job>> {
        let query = sqlx::query_as(
            "SELECT * FROM review_jobs WHERE $1 LIKE '%' || state || '%' ORDER BY received_at DESC, id LIMIT $2 OFFSET $3",
        );
        let query =
            query.bind(states.join(" ")).bind(i64::try_from(limit)?).bind(i64::try_from(skip)?);
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub(crate) async fn revive_all(&self) -> Result<()> {
        let dead = sqlx::query_scalar::<_, String>(
            "SELECT id FROM review_jobs WHERE state = 'dead' ORDER BY received_at",
        );
        for id in dead.fetch_all(&self.pool).await? {
            self.revive(&id).await?;
        }
        Ok(())
    }

    /// Gives a dead job up.
    pub(crate) async fn dismiss(&self, id: &str) -> Result<()> {
        let dismiss = "UPDATE review_jobs SET state = 'dismissed', due_at = $2 WHERE id = $1 AND state = 'dead'";
        sqlx::query(dismiss).bind(id).bind(now()).execute(&self.pool).await?;
        Ok(())
    }

    /// `job` has posted a pull request as it stands, which is all that its earlier jobs could do.
    pub(crate) async fn supersede_dead_before(&self, job: &Job) -> Result<()> {
        let supersede = "UPDATE review_jobs SET state = 'superseded' WHERE change = $1 AND received_at < $2 AND state = 'dead'";
        sqlx::query(supersede).bind(&job.change).bind(job.received_at).execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn counts(&self) -> Result<[i64; STATES.len()]> {
        let query = sqlx::query_as("SELECT state, COUNT(*) FROM review_jobs GROUP BY state");
        let rows: Vec<(String, i64)> = query.fetch_all(&self.pool).await?;
        Ok(STATES.map(|state| rows.iter().find(|it| it.0 == state).map_or(0, |it| it.1)))
    }

    /// Whether a newer push to the same pull request will do its work.
    pub(crate) async fn is_superseded(&self, job: &Job) -> Result<bool> {
        let newer = "SELECT id FROM review_jobs WHERE change = $1 AND received_at > $2 AND supersedes = 1 AND state NOT IN ('dead', 'dismissed') LIMIT 1";
        Ok(sqlx::query(newer)
            .bind(&job.change)
            .bind(job.received_at)
            .fetch_optional(&self.pool)
            .await?
            .is_some())
    }

    /// What all the change's recent jobs were for, superseded ones too.
    pub(crate) async fn works(&self, change: &str) -> Result<Vec<Work>> {
        let query = sqlx::query_scalar("SELECT DISTINCT task FROM review_jobs WHERE change = $1");
        let tasks: Vec<String> = query.bind(change).fetch_all(&self.pool).await?;
        tasks.iter().map(|it| Ok(serde_json::from_str::<Task>(it)?.work)).collect()
    }

    /// When the change was reviewed in the last 24 hours, newest first.
    pub(crate) async fn review_times(&self, change: &str) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar(
            "SELECT reviewed_at FROM review_jobs WHERE change = $1 AND reviewed_at > $2 ORDER BY reviewed_at DESC",
        );
        Ok(query.bind(change).bind(now() - DAY).fetch_all(&self.pool).await?)
    }

    pub(crate) async fn count_review(&self, job: &Job) -> Result<()> {
        sqlx::query("UPDATE review_jobs SET reviewed_at = $2 WHERE id = $1")
            .bind(&job.id)
            .bind(now())
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Stores its attempts, note and due time with `state`, and wakes it again if that is `queued`.
    pub(crate) async fn save(&self, job: &Job, state: &str) -> Result<()> {
        self.note(job, state).await?;
        if state == "queued" { self.queue.push(&job.id, job.due_at).await } else { Ok(()) }
    }

    pub(crate) async fn note(&self, job: &Job, state: &str) -> Result<()> {
        let query = sqlx::query(
            "UPDATE review_jobs SET state = $2, attempts = $3, note = $4, due_at = $5, ended_at = $6, review_id = $7 WHERE id = $1",
        );
        query
            .bind(&job.id)
            .bind(state)
            .bind(job.attempts)
            .bind(job.note.replace('\0', " "))
            .bind(job.due_at)
            .bind(if state == "queued" { 0 } else { now() })
            .bind(&job.review_id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Forgets old jobs, and wakes again those whose wake-up seems lost. Dead ones stay.
    pub(crate) async fn tidy(&self, overdue: Duration) -> Result<()> {
        let forget = sqlx::query(
            "DELETE FROM review_jobs WHERE state IN ('done', 'superseded', 'dismissed') AND due_at < $1",
        );
        forget.bind(now() - KEPT).execute(&self.pool).await?;
        let late = sqlx::query_scalar::<_, String>(
            "UPDATE review_jobs SET due_at = $1 WHERE state = 'queued' AND due_at < $2 RETURNING id",
        );
        for id in late.bind(now()).bind(2 * now() - after(overdue)).fetch_all(&self.pool).await? {
            self.queue.push(&id, now()).await?;
        }
        self.queue.tidy().await
    }
}
