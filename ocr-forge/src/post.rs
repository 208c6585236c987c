//! Carries a plan out. After any write whose result is not known, it reads and plans again.

use std::collections::BTreeSet;

use ocr_core::{Confidence, Finding, Report, Severity};

use crate::anchor::Diff;
use crate::bodies::Writer;
use crate::host::{self, Draft, Host, Note, Thread};
use crate::marker::{Kind, Marker};
use crate::plan::{self, Plan, Step};
use crate::status::{Status, reviewed_commit};
use crate::{Error, Forge, HostKind, Options, Outcome, referral};

/// The summary remembers so many findings, by so much of their fingerprints.
const MAX_SEEN: usize = 300;
const SEEN_CHARS: usize = 6;

impl Forge {
    /// Brings the pull request's comments in line with `report`, which must be of its head.
    pub fn post(&self, report: &Report, options: &Options) -> Result<Outcome, Error> {
        let head = reviewed_commit(report)?;
        // Precedents change with other pull requests, and each change would edit a comment.
        let mut report =
            report.in_language(options.language.unwrap_or(report.manifest.language)).into_owned();
        report.findings.iter_mut().for_each(|it| it.precedents.clear());
        let writer = Writer { report: &report, pull: &self.pull, options };
        let (mut outcome, mut failures) = (Outcome::default(), 0);
        loop {
            let host = host::connect(self, Some(head))?;
            if host.head() != head {
                return Ok(Outcome { is_superseded: true, ..outcome });
            }
            match (Run { host: &*host, writer: &writer, options, outcome: &mut outcome }).all() {
                Err(Error::Unanswered(_)) if failures + 1 < self.client.patience.tries => {
                    // A slow host may still be at work on it.
                    failures += 1;
                    self.client.patience.pause(failures + 1);
                }
                result => return result.map(|()| outcome),
            }
        }
    }

    /// Fails the status of the head, which could not be reviewed, unless a review has set it.
    pub fn post_failure(&self) -> Result<(), Error> {
        let state = self.state()?;
        let host = host::connect(self, Some(&state.head))?;
        match state.is_open && host.status()?.is_none() {
            true => host.set_status(&Status::unreviewed()),
            false => Ok(()),
        }
    }
}

struct Run<'r> {
    host: &'r dyn Host,
    writer: &'r Writer<'r>,
    options: &'r Options,
    outcome: &'r mut Outcome,
}

impl<'r> Run<'r> {
    fn all(&mut self) -> Result<(), Error> {
        let (threads, files) = (self.host.threads()?, self.host.files()?);
        let diff = Diff { files, takes_guesses: self.writer.pull.kind != HostKind::Gitea };
        let notes = self.host.notes()?;
        let mut plan = plan::plan(self.writer, &threads, &diff);
        let closes = plan.updates.iter().any(|(_, step, _)| *step == Step::Close);
        if closes && self.host.has_commit(&self.writer.report.manifest.base)? {
            let advice =
                "the report covers only part of the pull request; review against its base branch";
            return Err(Error::Setup(advice.to_owned()));
        }
        self.open_threads(&mut plan)?;
        for (thread, step, body) in &plan.updates {
            self.update(thread, *step, body)?;
        }
        self.summarise(notes.iter().find(|it| it.marker.kind == Kind::Summary), plan)?;
        self.refer(&notes)?;
        self.set_status()
    }

    fn refer(&mut self, notes: &[Note]) -> Result<(), Error> {
        for (Finding { rule_id, .. }, body) in referral::due(self.writer, notes) {
            let Some(body) = body else {
                let warning = format!("a finding is unclear, but {rule_id} has no owner to ask");
                if !self.outcome.warnings.contains(&warning) {
                    self.outcome.warnings.push(warning);
                }
                continue;
            };
            if self.may(format!("ask the owners of {rule_id}"), &body) {
                self.host.put_note(None, &body)?;
            }
            self.outcome.referred += 1;
        }
        Ok(())
    }

    /// Whether the write is really to be made.
    fn may(&mut self, what: String, text: &str) -> bool {
        self.outcome.planned.extend(self.options.dry_run.then(|| (what, text.to_owned())));
        !self.options.dry_run
    }

    /// A refusal of something that the review can do without is only a warning.
    fn tolerate(&mut self, what: &str, result: Result<(), Error>) -> Result<bool, Error> {
        match result {
            Ok(()) => Ok(true),
            Err(Error::Refused(400..=428, why) | Error::ReadOnly(why)) => {
                self.outcome.warnings.push(format!("{what}: {why}"));
                Ok(false)
            }
            Err(other) => Err(other),
        }
    }

    fn open_threads(&mut self, plan: &mut Plan<'_>) -> Result<(), Error> {
        let place = |Draft { anchor, .. }: &Draft| {
            format!("{}:{}", anchor.path, anchor.new_line.or(anchor.old_line).unwrap_or_default())
        };
        for (draft, _) in &plan.new {
            self.may(format!("comment at {}", place(draft)), &draft.body);
        }
        if self.options.dry_run {
            self.outcome.posted += plan.new.len();
            return Ok(());
        }
        // One bad anchor fails a whole review, and the host does not say which.
        let sure: Vec<_> =
            plan.new.iter().map(|it| &it.0).filter(|it| !it.anchor.is_guess).collect();
        let is_reviewed = !sure.is_empty()
            && match self.host.review(&sure) {
                Err(Error::Refused(400 | 422, _)) => false,
                other => other?,
            };
        for (draft, findings) in &plan.new {
            let is_posted = is_reviewed && !draft.anchor.is_guess;
            match if is_posted { Ok(()) } else { self.host.comment(draft) } {
                Err(Error::Refused(400 | 422, why)) => {
                    self.outcome.warnings.push(format!("no comment at {}: {why}", place(draft)));
                    plan.unplaced.extend(findings);
                }
                result => result.map(|()| self.outcome.posted += 1)?,
            }
        }
        Ok(())
    }

    /// The comment is edited last, so that after a crash its marker still asks for the rest.
    fn update(&mut self, thread: &Thread, mut step: Step, body: &str) -> Result<(), Error> {
        let verb = match step {
            Step::Edit => "edit",
            Step::Close => "resolve",
            Step::Reopen => "reopen",
        };
        if self.may(format!("{verb} the thread in {}", thread.path), body) {
            if step != Step::Edit && thread.resolver.is_some() != (step == Step::Close) {
                let result = self.host.resolve(thread, step == Step::Close);
                let what = format!("cannot {verb} a thread, so only its comment was updated");
                if !self.tolerate(&what, result)? {
                    step = Step::Edit;
                }
            }
            self.host.edit(thread, body)?;
        }
        match step {
            Step::Edit => self.outcome.edited += 1,
            Step::Close => self.outcome.resolved += 1,
            Step::Reopen => self.outcome.reopened += 1,
        }
        Ok(())
    }

    fn summarise<'p>(&mut self, note: Option<&Note>, mut plan: Plan<'p>) -> Result<(), Error>
    where
        'r: 'p,
    {
        let earlier = note.map(|it| it.marker.clone()).unwrap_or_default();
        let mut findings: Vec<_> =
            self.writer.report.findings.iter().filter(|it| it.dismissal.is_none()).collect();
        let Plan { unplaced, folded, settled, dismissed, .. } = &mut plan;
        for list in [&mut findings, unplaced, folded, settled, dismissed] {
            list.sort_by_key(|it| (std::cmp::Reverse((it.featured, it.severity)), plan::place(it)));
        }
        let fingerprints = findings.iter().take(MAX_SEEN).map(|it| it.fingerprint.as_str());
        let start = |it: &str| it.chars().take(SEEN_CHARS).collect();
        let is_known = |it: &str| earlier.seen.contains(&start(it));
        let is_new = |it| !is_known(it) && !plan.former.get(it).is_some_and(|it| is_known(it));
        self.outcome.is_news |= fingerprints.clone().any(is_new);
        let seen: Vec<String> = fingerprints.map(start).collect();
        let requested = self.request_owners(earlier.requested)?;
        let marker = Marker { requested, seen, ..self.writer.marker(Kind::Summary, &[]) };
        let text = plan.summary(self.writer.report);
        let (verb, body) = match note {
            Some(note) => ("edit", self.writer.revise(note, &marker, &text)),
            None => ("post", Some(self.writer.seal(&marker, &text))),
        };
        match body {
            Some(body) if self.may(format!("{verb} the summary"), &body) => {
                self.host.put_note(note, &body)
            }
            _ => Ok(()),
        }
    }

    /// Gives back all who were ever asked, so that nobody is asked again after their review.
    fn request_owners(&mut self, mut requested: Vec<String>) -> Result<Vec<String>, Error> {
        let report = self.writer.report;
        let is_severe = |it: &&Finding| {
            it.severity >= Severity::High
                && it.confidence == Confidence::Deterministic
                && it.dismissal.is_none()
        };
        let severe =
            report.findings.iter().filter(is_severe).filter(|_| self.options.request_owners);
        let owners: BTreeSet<&str> =
            severe.filter_map(|it| report.rule(&it.rule_id)).flat_map(referral::owners).collect();
        for owner in owners {
            if requested.iter().any(|it| it == owner)
                || owner.eq_ignore_ascii_case(&self.host.state().author)
            {
                continue;
            }
            if self.may(format!("request a review from {owner}"), "") {
                self.tolerate(
                    &format!("cannot request a review from {owner}"),
                    self.host.request_review(owner),
                )?;
            }
            requested.push(owner.to_owned());
        }
        Ok(requested)
    }

    fn set_status(&mut self) -> Result<(), Error> {
        let Some(status) = Status::of(self.writer.report, self.options) else { return Ok(()) };
        let word = if status.passes { "success" } else { "failure" };
        let result = match self.host.status() {
            Ok(known) if known.as_ref() == Some(&status) => Ok(()),
            Ok(_) if self.may(format!("set the status to {word}"), &status.description) => {
                self.host.set_status(&status)
            }
            other => other.map(drop),
        };
        self.tolerate("cannot set the commit's status", result).map(drop)
    }
}
