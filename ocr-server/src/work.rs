//! What a job does: fetch, review, record and post.

use std::sync::Arc;

use anyhow::{Result, ensure};
use ocr_core::{Mode, Provenance, Report, Repository};
use ocr_forge::{Forge, Patience, PullRequest, PullState};
use ocr_history::Filter;

use crate::clone::{CachedClone, Revisions};
use crate::event::{Cause, Task, Work};
use crate::jobs::{DAY, Job};
use crate::{Service, Settings, review};

/// Starts each part of a job's note that says what the host refused.
pub(crate) const WARNING: &str = "\nwarning: ";

pub(crate) enum Ending {
    /// With what it did, and the review that it posted.
    Done(String, Option<String>),
    Superseded,
    /// With the time when it may run.
    Capped(i64),
}

impl Task {
    /// The name of its change, in the history too. It fails for a name that is no repository's.
    pub(crate) fn change(&self, settings: &Settings) -> Result<String> {
        Ok(match &self.work {
            Work::Pull { number, .. } => self.pull(settings, *number)?.to_string(),
            Work::Push { branch, .. } => {
                format!("pushes to {branch} of {}", settings.remote(&self.repository)?.git_url())
            }
        })
    }

    fn pull(&self, settings: &Settings, number: u64) -> Result<PullRequest> {
        Ok(PullRequest::new(settings.kind, &settings.server, &self.repository, number)?)
    }
}

/// The hosts' clients block. An error names the host.
pub(crate) async fn ask<T: Send + 'static>(
    settings: &Settings,
    call: impl FnOnce() -> Result<T, ocr_forge::Error> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(call).await?.map_err(|error| {
        match error.to_string().contains(&settings.server) {
            true => error.into(),
            false => anyhow::Error::from(error).context(settings.server.clone()),
        }
    })
}

pub(crate) async fn run(service: &Arc<Service>, job: &Job) -> Result<Ending> {
    let (task, settings) = (job.task()?, &service.settings);
    let url = settings.remote(&task.repository)?.git_url();
    let mut run = Run {
        service,
        job,
        task: &task,
        provenance: Provenance::new(&url, &job.change, Vec::new()),
    };
    match &task.work {
        Work::Pull { number, cause, .. } => run.pull(task.pull(settings, *number)?, *cause).await,
        Work::Push { before, after, default_branch, pusher, .. } => {
            run.provenance =
                Provenance::new(&url, &format!("commit {after}"), vec![pusher.clone()]);
            run.push(before.as_deref(), after, default_branch).await
        }
    }
}

/// Fails the status of the commit that a dead job was to review, which would otherwise have none.
pub(crate) async fn give_up(service: &Service, job: &Job) -> Result<()> {
    let (task, Service { settings, history, .. }) = (job.task()?, service);
    let remote = settings.remote(&task.repository)?;
    let repository = Provenance::new(&remote.git_url(), "", Vec::new()).repository;
    let last = history.reviews(&Filter::in_repository(&repository), 1).await?.pop();
    let mode = match last {
        Some(review) => history.report(&review.id).await?.1.manifest.mode,
        None => Mode::default(),
    };
    match &task.work {
        _ if mode != Mode::Strict || !settings.posting.sets_status => Ok(()),
        Work::Pull { cause: Cause::Feedback, .. } => Ok(()),
        Work::Pull { number, .. } => {
            let forge = Forge::new(
                task.pull(settings, *number)?,
                settings.credentials.clone(),
                Patience::default(),
            )?;
            ask(settings, move || forge.post_failure()).await
        }
        Work::Push { after, .. } => {
            let commit = after.clone();
            ask(settings, move || remote.set_push_failure(&commit)).await
        }
    }
}

struct Run<'r> {
    service: &'r Arc<Service>,
    job: &'r Job,
    task: &'r Task,
    provenance: Provenance,
}

impl Run<'_> {
    /// It asks the host how things stand now, so the order of deliveries does not matter.
    async fn pull(&mut self, pull: PullRequest, cause: Cause) -> Result<Ending> {
        let Service { settings, history, jobs, .. } = &**self.service;
        let forge =
            Arc::new(Forge::new(pull.clone(), settings.credentials.clone(), Patience::default())?);
        let (reader, service) = (Arc::clone(&forge), Arc::clone(self.service));
        let (state, (feedback, warnings)) =
            ask(settings, move || Ok((reader.state()?, reader.feedback()?))).await?;
        history.set_host_feedback(&self.provenance, &feedback).await?;
        let earlier = jobs.works(&self.job.change).await?;
        self.provenance.authors = earlier.iter().filter_map(Work::pusher).collect();
        // A request may have been superseded.
        let is_requested =
            earlier.iter().any(|it| matches!(it, Work::Pull { cause: Cause::Request, .. }));
        self.provenance.authors.push(state.author.clone());
        let mut report = match self.report_of(&state, cause, is_requested).await? {
            Ok(report) => report,
            Err(ending) => return Ok(ending),
        };
        let review_id = self.record(&mut report).await?;
        let outcome = ask(settings, move || {
            let mut outcome = forge.post(&report, &service.settings.posting)?;
            for chat in service.settings.chats.iter().filter(|_| outcome.is_news) {
                let shown = report.in_language(
                    service.settings.posting.language.unwrap_or(report.manifest.language),
                );
                outcome.warnings.extend(chat.send(&shown, &pull).err().map(|it| it.to_string()));
            }
            Ok(outcome)
        })
        .await?;
        let warnings = Vec::from_iter(warnings.into_iter().chain(outcome.warnings));
        warnings.iter().for_each(|warning| tracing::warn!(warning, "posted in part"));
        ensure!(!outcome.is_superseded, "the head moved while it was reviewed");
        jobs.supersede_dead_before(self.job).await?;
        let counts = format!(
            "{} new, {} edited, {} resolved, {} reopened",
            outcome.posted, outcome.edited, outcome.resolved, outcome.reopened
        );
        Ok(Ending::Done(
            warnings.iter().fold(counts, |note, it| format!("{note}{WARNING}{it}")),
            Some(review_id),
        ))
    }

    /// The last report if it still holds, else a new one, else why there is none.
    async fn report_of(
        &mut self,
        state: &PullState,
        cause: Cause,
        is_requested: bool,
    ) -> Result<Result<Report, Ending>> {
        let Service { history, jobs, started_at, .. } = &**self.service;
        let last = match history.reviews(&Filter::of(&self.provenance), 1).await?.pop() {
            Some(review) if review.head == state.head => Some(history.report(&review.id).await?.1),
            _ => None,
        };
        let skip = |why: &str| Ok(Err(Ending::Done(why.to_owned(), None)));
        match cause {
            _ if !state.is_open => return skip("it is closed"),
            Cause::Feedback => {
                return last.map_or_else(|| skip("its head has no review yet"), |it| Ok(Ok(it)));
            }
            Cause::Change
                if state.is_draft
                    && !is_requested
                    && history.reviews(&Filter::of(&self.provenance), 1).await?.is_empty() =>
            {
                return skip("it is a draft");
            }
            _ => {}
        }
        let revisions =
            self.fetch(&format!("refs/heads/{}", state.base_branch), &state.head_ref).await?;
        ensure!(
            revisions.head == state.head,
            "the head commit cannot be fetched from the host yet"
        );
        // The options or the version may have changed with the last start.
        let is_recent =
            jobs.review_times(&self.job.change).await?.first().is_some_and(|it| it > started_at);
        let holds = |it: &Report| {
            it.manifest.inputs.policy.as_ref() == Some(&revisions.base)
                && is_recent
                && (it.is_complete() || cause != Cause::Request)
        };
        match last.filter(holds) {
            Some(report) => Ok(Ok(report)),
            None => self.review(&revisions, &state.description).await,
        }
    }

    async fn push(
        &mut self,
        before: Option<&str>,
        after: &str,
        default_branch: &str,
    ) -> Result<Ending> {
        let default = format!("refs/heads/{default_branch}");
        let revisions = match self.fetch(before.unwrap_or(&default), after).await {
            // After a forced push, the host may no longer give the old commit.
            Err(_) if before.is_some() => self.fetch(&default, after).await?,
            fetched => fetched?,
        };
        let mut report = match self.review(&revisions, "").await? {
            Ok(report) => report,
            Err(ending) => return Ok(ending),
        };
        let review_id = self.record(&mut report).await?;
        let (remote, service) =
            (self.service.settings.remote(&self.task.repository)?, Arc::clone(self.service));
        let (summary, settings) = (ocr_report::summary(&report), &self.service.settings);
        ask(settings, move || remote.set_push_status(&report, &service.settings.posting)).await?;
        Ok(Ending::Done(summary, Some(review_id)))
    }

    async fn fetch(&self, base: &str, head: &str) -> Result<Revisions> {
        let settings = &self.service.settings;
        let remote = settings.remote(&self.task.repository)?;
        let clone = CachedClone::open(settings, remote.git_url()).await?;
        clone
            .fetch(
                &ask(settings, move || remote.git_authorization()).await?,
                &self.job.change,
                base,
                head,
            )
            .await
    }

    async fn review(
        &mut self,
        revisions: &Revisions,
        description: &str,
    ) -> Result<Result<Report, Ending>> {
        let Service { settings, history, jobs, .. } = &**self.service;
        if let Some(time) =
            jobs.review_times(&self.job.change).await?.get(settings.daily_cap as usize - 1)
        {
            return Ok(Err(Ending::Capped(time + DAY)));
        }
        let precedents = if settings.reviewer.has_model {
            history.precedents(&self.provenance.repository).await?
        } else {
            Vec::new()
        };
        let superseded = async {
            while !jobs.is_superseded(self.job).await.unwrap_or(false) {
                tokio::time::sleep(settings.heartbeat / 4).await;
            }
        };
        let report = tokio::select! {
            report = review::run(&settings.reviewer, revisions, description, &precedents) => report?,
            () = superseded => return Ok(Err(Ending::Superseded)),
        };
        jobs.count_review(self.job).await?;
        // `ocr feedback` knows people by their addresses.
        let (folder, manifest) = (revisions.folder.clone(), report.manifest.clone());
        let commits = tokio::task::spawn_blocking(move || {
            Repository::open(folder).map(|it| it.provenance(&manifest))
        });
        self.provenance.authors.extend(commits.await??.authors);
        Ok(Ok(report))
    }

    async fn record(&self, report: &mut Report) -> Result<String> {
        let Service { settings, history, .. } = &**self.service;
        if let Some(days) = settings.pause_days {
            for rule in history
                .pause_noisy_rules(&self.provenance.repository, settings.min_feedback, days)
                .await?
            {
                tracing::info!(rule, days, "paused");
            }
        }
        let review_id = history.record(&self.provenance, report).await?;
        if let Some(key) = &settings.people_key {
            history.feature(key, &self.provenance, report).await?;
        }
        Ok(review_id)
    }
}
