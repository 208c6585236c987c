//! Examines the old and the new side of one file, as far as the review needs them.

use std::collections::BTreeSet;

use ocr_analysis::{AccessFindings, Impact, Project, ReadError};
use ocr_rules::Tracker;
use ocr_survey::Survey;

use super::callers::Affected;
use super::candidate::{Candidate, Needs};
use super::examine::{Effort, Examined, Examiner, Followed, Sources};
use super::line_map::LineMap;
use super::outcome::Outcome;
use crate::policy::Policy;
use crate::policy::focus::{BINARY, Focus};
use crate::source::change::ChangedFile;
use crate::{Side, SkipKind};

pub(super) struct Sides<'r> {
    pub(super) policy: &'r Policy,
    pub(super) focus: &'r Focus<'r>,
    pub(super) is_scan: bool,
    /// Of some file, only the hunks of a diff are known.
    pub(super) has_partial_files: bool,
    pub(super) impact: Option<&'r Impact>,
    /// For the old side and the new. Those of a change are all new, so the old side has none.
    pub(super) access: [&'r AccessFindings; 2],
    /// Empty for a scan.
    pub(super) survey: &'r Survey,
    /// A scan of a whole project has none.
    pub(super) affected: Option<&'r Affected>,
    /// The files that use what the change altered.
    pub(super) users: &'r BTreeSet<String>,
    pub(super) scanned: &'r BTreeSet<&'r str>,
}

impl Sides<'_> {
    pub(super) fn review<'c>(
        &self,
        file: &'c ChangedFile,
        [old, new]: [&Project<'_>; 2],
        trackers: &[Tracker<'_>; 2],
    ) -> Outcome<'c> {
        let mut outcome = Outcome {
            file,
            old: Examined::default(),
            new: Examined::default(),
            lines: LineMap::default(),
            skipped: None,
        };
        if let Some(reason) = file.without_text {
            outcome.skipped = Some((SkipKind::Excluded, reason.to_owned()));
            return outcome;
        }
        let read =
            |project: &Project<'_>, path: &Option<String>| path.as_ref().map(|it| project.read(it));
        let (old_text, new_text) =
            (read(old, &file.old).and_then(Result::ok), read(new, &file.new));
        let readable = new_text.as_ref().and_then(|it| it.as_deref().ok());
        let exclusion = self.exclusion(file, old_text.as_deref(), readable);
        if let Some(Err(error)) = &new_text {
            outcome.skipped = Some(self.unreadable(file.path(), exclusion, error));
            return outcome;
        }
        if exclusion != Some(BINARY) {
            if !self.is_scan {
                outcome.lines = LineMap::new(
                    old_text.as_deref().unwrap_or_default(),
                    readable.unwrap_or_default(),
                );
            }
            let examine = |side, effort| {
                let examiner = self.examiner(file, side, [old, new], trackers);
                let examiner = Examiner { effort, is_excluded: exclusion.is_some(), ..examiner };
                let path = if side == Side::Old { file.old.as_ref() } else { file.new.as_ref() }?;
                Some(examiner.examine(path, examiner.project.read(path).ok()?))
            };
            outcome.new = examine(Side::New, Effort::Taint).unwrap_or_default();
            if !file.is_dependent {
                outcome.old = examine(Side::Old, Effort::Secrets).unwrap_or_default();
            }
            outcome.new.candidates.retain(|it| match it.needs {
                Needs::ItsLines => true,
                Needs::ItsFile => file.partial.is_none(),
                Needs::TheProject => !self.has_partial_files,
            });
            if self.is_scan && file.is_dependent {
                // It counts only for the data that it sends into the scanned files.
                outcome.new.candidates.clear();
                outcome.new.elsewhere.retain(|path, _| self.scanned.contains(path.as_str()));
            } else if file.is_dependent
                && (outcome.new.candidates.iter().any(|it| !it.is_about_the_change)
                    || !outcome.new.elsewhere.is_empty()
                    || !outcome.new.suppressions.is_empty())
            {
                outcome.old = examine(Side::Old, Effort::Taint).unwrap_or_default();
            }
        }
        let partial = file.partial.map(|reason| (SkipKind::Partial, reason.to_owned()));
        let excluded = exclusion.map(|reason| (SkipKind::Excluded, reason.to_owned()));
        let problem = match (outcome.new.problem.take(), self.survey.read.get(file.path())) {
            (Some((SkipKind::Unsupported, _)), Some(gap)) => gap
                .as_ref()
                .map(|it| (SkipKind::Unsupported, format!("it could not be read in full: {it}"))),
            (problem, _) => problem,
        };
        let is_unsupported =
            problem.as_ref().is_some_and(|(kind, _)| *kind == SkipKind::Unsupported);
        outcome.skipped = excluded
            .or(partial.filter(|_| !is_unsupported))
            .or(problem)
            .filter(|_| file.new.is_some() && !file.is_dependent);
        outcome
    }

    /// What the old sides of the changed files must show for the new candidates to be paired. Code
    /// moves between files, so one file's candidate can have its partner in any other.
    pub(super) fn effort_to_pair(&self, outcomes: &[Outcome<'_>]) -> Effort {
        let sides = outcomes
            .iter()
            .flat_map(|outcome| outcome.new.elsewhere.values().chain([&outcome.new]));
        let paired = sides
            .flat_map(|side| &side.candidates)
            .filter(|candidate| !candidate.is_about_the_change);
        let effort = |candidate: &Candidate| match self.policy.rules.get(&candidate.rule_id) {
            Some(rule) if rule.follows_taint() => Effort::Taint,
            _ => Effort::Rules,
        };
        paired.map(effort).max().unwrap_or(Effort::Secrets)
    }

    /// Runs the rules on the old side of a changed source file.
    pub(super) fn complete_old(
        &self,
        outcome: &mut Outcome<'_>,
        effort: Effort,
        projects: [&Project<'_>; 2],
        trackers: &[Tracker<'_>; 2],
    ) {
        let file = outcome.file;
        let Some(path) = file.old.as_ref().filter(|_| outcome.old.is_unfinished) else { return };
        if let Ok(text) = projects[0].read(path) {
            let examiner =
                Examiner { effort, ..self.examiner(file, Side::Old, projects, trackers) };
            outcome.old = examiner.examine(path, text);
        }
    }

    fn examiner<'r, 'p, 's>(
        &'r self,
        file: &ChangedFile,
        side: Side,
        projects: [&'r Project<'s>; 2],
        trackers: &'r [Tracker<'p>; 2],
    ) -> Examiner<'r, 'p, 's> {
        let (is_new, at) = (side == Side::New, usize::from(side == Side::New));
        Examiner {
            effort: Effort::Taint,
            policy: self.policy,
            project: projects[at],
            tracker: &trackers[at],
            is_excluded: false,
            is_scan: self.is_scan,
            is_reported: is_new,
            followed: self.followed(file, side),
            impact: self.impact.filter(|_| is_new),
            access: self.access[at],
            survey: Some(self.survey).filter(|_| is_new),
        }
    }

    fn followed(&self, file: &ChangedFile, side: Side) -> Followed<'_> {
        let Some(affected) = self.affected else {
            return Followed { code: None, sources: Sources::Outwards };
        };
        let (code, path) = match side {
            Side::Old => (&affected.old, &file.old),
            Side::New => (&affected.new, &file.new),
        };
        let sources = match self.is_scan {
            true if !file.is_dependent => Sources::Outwards,
            false if self.users.contains(file.path()) => Sources::Within,
            _ => Sources::None,
        };
        Followed { code: path.as_ref().and_then(|it| code.get(it)), sources }
    }

    /// A file that was in the review before cannot leave it by a new header, name or NUL byte.
    fn exclusion(
        &self,
        file: &ChangedFile,
        old_text: Option<&str>,
        new_text: Option<&str>,
    ) -> Option<&'static str> {
        let before = file.old.as_ref().map(|path| self.focus.exclusion(path, old_text));
        match &file.new {
            Some(path) => self.focus.exclusion(path, new_text).filter(|_| before != Some(None)),
            None => before.flatten(),
        }
    }

    fn unreadable(
        &self,
        path: &str,
        exclusion: Option<&str>,
        error: &ReadError,
    ) -> (SkipKind, String) {
        match (exclusion, error) {
            (_, ReadError::NotAFile) => (SkipKind::Excluded, error.to_string()),
            (Some(reason), _) => {
                (SkipKind::Excluded, format!("{reason}, not searched for secrets: {error}"))
            }
            (None, ReadError::TooLarge(_)) if self.policy.languages.for_path(path).is_none() => {
                (SkipKind::Unsupported, format!("not searched for secrets: {error}"))
            }
            (None, _) => (SkipKind::Failed, error.to_string()),
        }
    }
}
