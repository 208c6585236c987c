//! Carries a plan out. After any write whose result is not known, it reads and plans again.

use std::collections::BTreeSet;

use ocr_core::{Confidence, Finding, Mode, Report, Severity};

use crate::bodies::Writer;
use crate::host::{self, Draft, Host, Note, Status, Thread};
use crate::marker::{Kind, Marker};
use crate::plan::{self, Plan, Step};
use crate::{Error, Forge, Options, Outcome};

/// The summary remembers so many findings, by so much of their fingerprints.
const MAX_SEEN: usize = 300;
const SEEN_CHARS: usize = 6;
const MAX_STATUS_CHARS: usize = 140;

impl Forge {
    /// Brings the pull request's comments in line with `report`, which must be of its head.
    pub fn post(&self, report: &Report, options: &Options) -> Result<Outcome, Error> {
        let head = &report.manifest.head;
        if head.is_empty() || !head.bytes().all(|it| it.is_ascii_hexdigit()) {
            return Err(Error::Setup(
                "the report is not of a commit; review with `--base`".to_owned(),
            ));
        }
        let writer = Writer { report, pull: &self.pull, key: options.key.as_ref() };
        let (mut outcome, mut failures) = (Outcome::default(), 0);
        loop {
            let host = host::connect(self, head)?;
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
        let summary = self.host.notes()?.into_iter().find(|it| it.marker.kind == Kind::Summary);
        let mut plan = plan::plan(self.writer, self.options, &threads, &files);
        self.open_threads(&mut plan)?;
        for (thread, step, body) in &plan.updates {
            self.update(thread, *step, body)?;
        }
        self.summarise(summary.as_ref(), plan)?;
        self.set_status()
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
                let what = format!("cannot {verb} a thread, so only its comment says so");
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
        let mut findings: Vec<_> = self.writer.report.findings.iter().collect();
        for list in [&mut findings, &mut plan.unplaced, &mut plan.folded, &mut plan.settled] {
            list.sort_by_key(|it| (std::cmp::Reverse(it.severity), plan::place(it)));
        }
        let fingerprints = findings.iter().take(MAX_SEEN).map(|it| it.fingerprint.as_str());
        let start = |it: &str| it.chars().take(SEEN_CHARS).collect();
        let is_known = |it: &str| earlier.seen.contains(&start(it));
        let is_new = |it| !is_known(it) && !plan.former.get(it).is_some_and(|it| is_known(it));
        self.outcome.is_news |= fingerprints.clone().any(is_new);
        let seen: Vec<String> = fingerprints.map(start).collect();
        let requested = self.request_owners(earlier.requested)?;
        let marker = Marker { requested, seen, ..self.writer.marker(Kind::Summary, &[]) };
        let text = self.writer.summary(&plan.unplaced, &plan.folded, &plan.settled);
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
            it.severity >= Severity::High && it.confidence == Confidence::Deterministic
        };
        let severe =
            report.findings.iter().filter(is_severe).filter(|_| self.options.request_owners);
        let owners: BTreeSet<&str> =
            severe.filter_map(|it| report.rule(&it.rule_id)).flat_map(owners).collect();
        for owner in owners {
            if requested.iter().any(|it| it == owner)
                || owner.eq_ignore_ascii_case(self.host.author())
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
        let report = self.writer.report;
        if report.manifest.mode != Mode::Strict {
            return Ok(());
        }
        let is_short = self.options.require_complete && !report.is_complete();
        let description =
            ocr_report::summary(report) + if is_short { " Not all was reviewed." } else { "" };
        let status = Status {
            passes: !is_short && !self.options.fail_on.is_some_and(|it| report.fails_at(it)),
            description: description.chars().take(MAX_STATUS_CHARS).collect(),
        };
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

/// The handles in a rule's `owner`, as `user` or `organisation/team`.
pub(crate) fn owners(rule: &ocr_core::RuleInfo) -> impl Iterator<Item = &str> {
    let words = rule.owner.as_deref().unwrap_or_default().split([' ', ',']);
    words.filter_map(|it| it.strip_prefix('@')).filter(|name| {
        name.starts_with(|it: char| it.is_ascii_alphanumeric())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_./".contains(it))
    })
}
