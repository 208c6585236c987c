//! Does the tools' work, and remembers the latest findings so that they can be asked about by id.

use std::collections::VecDeque;

use ocr_core::{
    Change, Direction, Error, Finding, Proposal, Report, Reviewer, Revisions, Workspace, unknown,
};
use ocr_report::{Listing, Style};

use crate::arguments::{CheckEdit, Explain, Fix, Function, Review, Routes, Search};

/// So many reviews with findings are remembered.
const MAX_REVIEWS: usize = 16;
const MIN_ID_CHARS: usize = 6;

/// Why a call has no answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Review(#[from] Error),
    #[error("{0}")]
    Request(String),
}

type Answer = Result<Listing, Refusal>;

fn refuse<T>(cause: impl ToString) -> Result<T, Refusal> {
    Err(Refusal::Request(cause.to_string()))
}

/// What was reviewed. A question about a finding reviews it again, as the files are by then.
#[derive(Clone)]
enum Subject {
    Work(Review),
    Edits(Vec<(String, Proposal)>),
    Diff(String),
}

pub(crate) struct Session {
    reviewer: Reviewer,
    workspace: Workspace,
    /// Each with its findings' fingerprints. The latest comes first.
    reviews: VecDeque<(Subject, Vec<String>)>,
}

impl Session {
    pub(crate) fn new(reviewer: Reviewer, workspace: Workspace) -> Self {
        Session { reviewer, workspace, reviews: VecDeque::new() }
    }

    pub(crate) fn warm_up(&self, is_wanted: &(dyn Fn() -> bool + Sync)) -> Result<(), Error> {
        self.reviewer.warm_up(&self.workspace.scan(&[])?, is_wanted)
    }

    pub(crate) fn review(&mut self, asked: Review) -> Answer {
        self.report(Subject::Work(asked))
    }

    pub(crate) fn check_edit(&mut self, CheckEdit { edits, diff }: CheckEdit) -> Answer {
        let proposals = edits.iter().map(|edit| match edit.proposal() {
            Some(proposal) => Ok((edit.path.clone(), proposal)),
            None => refuse(format!(
                "{}: give `new_text`, with or without `old_text`, or else only `delete`",
                edit.path
            )),
        });
        match (diff, edits.is_empty()) {
            (Some(diff), true) => self.report(Subject::Diff(diff)),
            (None, false) => self.report(Subject::Edits(proposals.collect::<Result<_, _>>()?)),
            _ => refuse("give either `edits` or `diff`"),
        }
    }

    fn report(&mut self, subject: Subject) -> Answer {
        let (report, note) = self.with_change(&subject, |change| self.reviewer.review(change))?;
        let mut listing = ocr_report::compact(&report, Style::of(&report));
        listing.extend(note.map(str::to_owned));
        if !report.findings.is_empty() {
            let fingerprints = report.findings.into_iter().map(|finding| finding.fingerprint);
            self.reviews.push_front((subject, fingerprints.collect()));
            self.reviews.truncate(MAX_REVIEWS);
        }
        Ok(listing)
    }

    /// Gives a note on what the change leaves out, too.
    fn with_change<T>(
        &self,
        subject: &Subject,
        work: impl Fn(&Change) -> Result<T, Error>,
    ) -> Result<(T, Option<&'static str>), Refusal> {
        match subject {
            Subject::Work(asked) => {
                let (change, note) = self.work(asked)?;
                Ok((work(&change)?, note))
            }
            Subject::Edits(proposals) => {
                Ok((self.workspace.with_proposals(proposals, work)?, None))
            }
            Subject::Diff(diff) => {
                match Change::from_diff(self.workspace.root(), diff.as_bytes()) {
                    Ok(change) => Ok((work(&change)?, None)),
                    Err(error) => {
                        refuse(format!("{error}; try `edits` instead, which needs no line numbers"))
                    }
                }
            }
        }
    }

    fn work(
        &self,
        Review { base, head, paths }: &Review,
    ) -> Result<(Change, Option<&'static str>), Refusal> {
        let repository = self.workspace.repository()?;
        let (change, is_decided) = match (base, head) {
            (Some(base), Some(head)) => (repository.change(Revisions::Range(base, head))?, true),
            (Some(base), None) => (repository.change(Revisions::WorktreeSince(base))?, true),
            (None, Some(_)) => return refuse("`head` needs a `base`"),
            (None, None) => self.reviewer.work_in_hand(&repository)?,
        };
        let note =
            "note: no default branch was found; to review this branch's commits, give `base`";
        Ok((change.narrow(self.workspace.root(), paths)?, (!is_decided).then_some(note)))
    }

    pub(crate) fn calls(&self, Function { name }: &Function, direction: Direction) -> Answer {
        Ok(ocr_report::list_calls(&self.reviewer.calls(
            &self.workspace.scan(&[])?,
            name,
            direction,
        )?))
    }

    pub(crate) fn routes(&self, Routes { paths, route: part, unguarded }: &Routes) -> Answer {
        let mut table = self.reviewer.routes(&self.workspace.scan(paths)?)?;
        table.routes.retain(|route| {
            part.as_ref().is_none_or(|part| route.route.contains(part))
                && (!unguarded || route.guards.is_empty())
        });
        Ok(ocr_report::list_routes(&table))
    }

    pub(crate) fn search(&self, Search { pattern, languages, paths }: &Search) -> Answer {
        Ok(ocr_report::list_matches(&self.reviewer.search(
            &self.workspace.scan(paths)?,
            pattern,
            languages,
        )?))
    }

    pub(crate) fn explain(&self, Explain { id }: &Explain) -> Answer {
        let rules = self.reviewer.list_rules(self.workspace.root())?;
        let page = |id: &str| {
            rules
                .iter()
                .find(|rule| rule.info.id == id || rule.info.id.ends_with(&format!("/{id}")))
                .map(ocr_report::rule_page)
        };
        let text = match page(id) {
            Some(page) => page,
            None if id.contains('/') => {
                return refuse(unknown("rule", id, rules.iter().map(|rule| rule.info.id.as_str())));
            }
            None => {
                let (_, report, finding) = self.finding(id)?;
                format!(
                    "{}\n\n{}",
                    ocr_report::explain(&report, &finding),
                    page(&finding.rule_id).unwrap_or_default()
                )
            }
        };
        let mut listing = Listing::default();
        listing.extend(text.lines().map(str::to_owned));
        Ok(listing)
    }

    pub(crate) fn fix(&self, Fix { id }: &Fix) -> Answer {
        let (subject, _, finding) = self.finding(id)?;
        let Some(fix) = &finding.fix else {
            return refuse(format!(
                "{} has no fix for this finding. {}",
                finding.rule_id, finding.suggestion
            ));
        };
        let is_wanted = |found: &Finding| found.fingerprint == finding.fingerprint;
        let (patch, _) =
            self.with_change(&subject, |change| self.reviewer.fix(change, is_wanted))?;
        if let Some((_, reason)) = patch.refused.first() {
            return refuse(format!("the fix is not offered: {reason}"));
        }
        let diff = patch.diff();
        let remarks = [
            Some(if fix.safe {
                "This patch fixes it."
            } else {
                "This patch fixes it, but may change behaviour: check the result."
            }),
            (!matches!(subject, Subject::Work(_)))
                .then_some("It applies on top of the proposed edit."),
            diff.contains("********")
                .then_some("Asterisks mask a secret in the patch, so edit the lines yourself."),
            patch
                .files()
                .any(|(_, bytes)| str::from_utf8(bytes).is_err())
                .then_some("The file is not UTF-8, so edit the lines yourself."),
        ];
        let mut listing = Listing::new(&Vec::from_iter(remarks.into_iter().flatten()).join(" "));
        // A patch must keep every byte.
        listing.entries.extend(diff.split_inclusive('\n').map(str::to_owned));
        Ok(listing)
    }

    /// The finding as it is now. One of a proposed edit that has been written since, or one that the
    /// command line gave, is looked for in the present work.
    fn finding(&self, id: &str) -> Result<(Subject, Report, Finding), Refusal> {
        let id = id.trim();
        let has_id = |fingerprint: &String| id.len() >= MIN_ID_CHARS && fingerprint.starts_with(id);
        let known =
            self.reviews.iter().find(|(_, all)| all.iter().any(has_id)).map(|(subject, _)| subject);
        let found = known.cloned().into_iter().chain([Subject::Work(Review::default())]).find_map(
            |subject| {
                let (report, _) =
                    self.with_change(&subject, |change| self.reviewer.review(change)).ok()?;
                let report = report.in_language(report.manifest.language).into_owned();
                let finding =
                    report.findings.iter().find(|finding| has_id(&finding.fingerprint))?.clone();
                Some((subject, report, finding))
            },
        );
        match found {
            Some(found) => Ok(found),
            None if known.is_some() => {
                refuse("the finding is gone, or its code has changed; review again")
            }
            None => refuse(format!(
                "no recent finding has the id `{id}`; `review` and `check_edit` give the ids"
            )),
        }
    }
}
