//! Takes a job through its states: waiting, superseded, tried again, done or dead.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use apalis::prelude::BoxDynError;
use tracing::Instrument;

use crate::jobs::{Job, after};
use crate::lease::Lease;
use crate::queue::MISSED_HEARTBEATS;
use crate::work::{self, Ending};
use crate::{Service, clone};

const TIDY_EVERY: Duration = Duration::from_secs(3600);
const MAX_NOTE_CHARS: usize = 1000;

/// Works until the service stops. A database that fails is waited for.
pub(crate) async fn run(service: &Arc<Service>) -> Result<()> {
    let working = async {
        while service.settings.concurrency > 0 && !service.stopping.is_cancelled() {
            if let Err(error) = service.jobs.queue.work(service, handle).await {
                tracing::error!(error = format!("{error:#}"), "the queue failed");
                service
                    .stopping
                    .run_until_cancelled(tokio::time::sleep(service.settings.heartbeat))
                    .await;
            }
        }
    };
    let tidying = async {
        loop {
            if let Err(error) = service.jobs.tidy(TIDY_EVERY).await {
                tracing::warn!(error = format!("{error:#}"), "cannot tidy the jobs");
            }
            if let Err(error) = clone::prune(&service.settings).await {
                tracing::warn!(error = format!("{error:#}"), "cannot prune the clones");
            }
            tokio::time::sleep(TIDY_EVERY).await;
        }
    };
    tokio::join!(working, service.stopping.run_until_cancelled(tidying));
    Ok(())
}

/// It fails only if the database does, and the queue then tries again.
pub(crate) async fn handle(service: Arc<Service>, id: String) -> Result<(), BoxDynError> {
    let span = tracing::info_span!("job", id);
    // Its own task, so that it ends well even if the queue's worker does not.
    let task = tokio::spawn(async move { wake(&service, &id).await }.instrument(span));
    Ok(task.await??)
}

async fn wake(service: &Arc<Service>, id: &str) -> Result<()> {
    let (jobs, settings) = (&service.jobs, &service.settings);
    let Some(job) = jobs.queued(id).await? else { return Ok(()) };
    if job.due_at > ocr_history::now() {
        return jobs.queue.push(id, job.due_at).await;
    }
    let lease = Lease::new(&jobs.pool, &job.change, settings.heartbeat * MISSED_HEARTBEATS);
    if !lease.hold().await? {
        return jobs.queue.push(id, after(settings.heartbeat / 4)).await;
    }
    // The last holder may have had this very job.
    if let Some(job) = jobs.queued(id).await?.filter(|it| it.due_at <= ocr_history::now()) {
        tokio::select! {
            result = attempt(service, job) => result?,
            lost = keep(&lease, settings.heartbeat) => return Err(lost),
        }
    }
    lease.release().await
}

/// Ends only if another worker has taken the lease.
async fn keep(lease: &Lease<'_>, heartbeat: Duration) -> anyhow::Error {
    loop {
        tokio::time::sleep(heartbeat / 2).await;
        if matches!(lease.hold().await, Ok(false)) {
            return anyhow!("another worker has taken the change over");
        }
    }
}

async fn attempt(service: &Arc<Service>, mut job: Job) -> Result<()> {
    let (jobs, settings, start) = (&service.jobs, &service.settings, Instant::now());
    let most = i64::from(settings.attempts);
    let ending = if jobs.is_superseded(&job).await? {
        Ok(Ending::Superseded)
    } else if job.attempts >= most {
        Err(anyhow!("its worker died each time"))
    } else {
        // Counted first, so that a job that kills its worker comes to an end too.
        job.attempts += 1;
        jobs.note(&job, "queued").await?;
        tracing::info!(change = job.change, attempt = job.attempts, "started");
        work::run(service, &job).await
    };
    let (state, outcome, note) = match ending {
        Ok(Ending::Done(note, review_id)) => {
            job.review_id = review_id.unwrap_or_default();
            ("done", "done", note)
        }
        Ok(Ending::Superseded) => ("superseded", "superseded", String::new()),
        Ok(Ending::Capped(until)) => {
            (job.attempts, job.due_at) = (job.attempts - 1, until);
            ("queued", "capped", "it waits for the daily cap".to_owned())
        }
        Err(_) if jobs.is_superseded(&job).await? => ("superseded", "superseded", String::new()),
        Err(error) if job.attempts >= most => ("dead", "dead", format!("{error:#}")),
        Err(error) => {
            let doubled = f64::from(1 << (job.attempts - 1).clamp(0, 10));
            job.due_at = after(settings.backoff.mul_f64(doubled * (0.75 + fastrand::f64() / 2.0)));
            ("queued", "retried", format!("{error:#}"))
        }
    };
    job.note = note.chars().take(MAX_NOTE_CHARS).collect();
    service.metrics.count_job(outcome, start.elapsed());
    match outcome {
        "dead" | "retried" => {
            tracing::warn!(change = job.change, outcome, note = job.note, "failed")
        }
        _ => tracing::info!(change = job.change, outcome, note = job.note, "ended"),
    }
    if state == "dead"
        && let Err(error) = work::give_up(service, &job).await
    {
        tracing::warn!(error = format!("{error:#}"), "cannot set a dead job's status");
    }
    jobs.save(&job, state).await
}
