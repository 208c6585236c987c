//! Runs two sets of rules over a repository's history, and compares what they find.

use std::collections::BTreeSet;

use ocr_analysis::from_yaml;
use serde::{Deserialize, Serialize};

use crate::policy::read_folder;
use crate::{Error, Finding, Report, Repository, Reviewer, Revisions, RuleSource};

/// What changes when old rules give way to new ones.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Replay {
    /// How many commits were reviewed.
    pub commits: usize,
    /// How the old rules did.
    pub old: Score,
    /// How the new rules did.
    pub new: Score,
    /// What only the new rules find.
    pub gained: Vec<PastFinding>,
    /// What only the old rules find.
    pub lost: Vec<PastFinding>,
    /// The commits that were not reviewed in full.
    pub incomplete: Vec<String>,
}

/// How one set of rules did.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// How many findings it had.
    pub findings: usize,
    /// How many of them are gone at `HEAD`, from a file that is still there.
    pub fixed_later: usize,
    /// The share of real ones among its labelled findings.
    pub precision: Option<f64>,
    /// The share that it found of the problems that are labelled as real.
    pub recall: Option<f64>,
}

/// How an advisor did on labelled commits.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// How many commits were reviewed.
    pub commits: usize,
    /// How many of the findings rest on the advisor.
    pub findings: usize,
    /// How many of those have no label, and so count for nothing.
    pub unlabelled: usize,
    /// The share of real ones among the labelled.
    pub precision: Option<f64>,
    /// The share that it found of the problems that are labelled as real.
    pub recall: Option<f64>,
    /// How many claims were refused.
    pub rejected: usize,
    /// How many units it did not see.
    pub unseen: usize,
    /// The tokens of all requests and answers.
    pub tokens: u64,
}

/// A finding in a past commit.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PastFinding {
    /// The commit that brought it.
    pub commit: String,
    /// Whether it is gone at `HEAD`, from a file that is still there.
    pub fixed_later: bool,
    /// The finding.
    pub finding: Finding,
}

/// Someone's verdict on a line of a past commit.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    commit: String,
    path: String,
    line: u32,
    rule: Option<String>,
    real: bool,
}

impl Label {
    /// Reads a YAML or JSON list. `path` is only used in messages.
    pub fn parse_list(path: &str, text: &str) -> Result<Vec<Label>, Error> {
        let labels: Vec<Label> = from_yaml(path, text)?;
        if labels.is_empty() { Err(Error::path(path, "it contains no labels")) } else { Ok(labels) }
    }

    fn is_about(&self, PastFinding { commit, finding, .. }: &PastFinding) -> bool {
        (&self.commit, &self.path) == (commit, &finding.path)
            && (finding.line..=finding.end_line).contains(&self.line)
            && self.rule.as_ref().is_none_or(|it| *it == finding.rule_id)
    }
}

impl Repository {
    /// The rules in the `.ocr` folder of `revision`.
    #[doc(hidden)]
    pub fn rules_at(&self, revision: &str) -> Result<Vec<RuleSource>, Error> {
        let files = read_folder(&self.policy_at(revision)?, ".ocr/rules/")?.into_iter();
        Ok(files.map(|(path, text)| RuleSource::new(format!("{revision}:{path}"), text)).collect())
    }

    /// Reviews each of the last `commits` on the first-parent line of `HEAD` with both reviewers.
    /// `progress` is told the number of commits done and the number in all.
    #[doc(hidden)]
    pub fn replay(
        &self,
        (old, new): (&Reviewer, &Reviewer),
        commits: usize,
        labels: &[Label],
        progress: impl Fn(usize, usize),
    ) -> Result<Replay, Error> {
        let commits = self.last_commits(commits)?;
        let mut labels = self.with_full_ids(labels)?;
        let known = [old.list_rules(self.root())?, new.list_rules(self.root())?].concat();
        let ids = || known.iter().map(|it| it.info.id.as_str());
        if let Some((label, id)) = labels
            .iter()
            .find_map(|it| Some((it, it.rule.as_deref().filter(|id| !ids().any(|it| it == *id))?)))
        {
            return Err(Error::path(
                &label.path,
                format!("in its label, {}", ocr_analysis::unknown("rule", id, ids())),
            ));
        }
        labels.retain(|it| commits.contains(&it.commit));
        let mut replay = Replay { commits: commits.len(), ..Replay::default() };
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (done, commit) in (1..).zip(&commits) {
            let change = self.change(Revisions::Commit(commit))?;
            let reports = [old.review(&change)?, new.review(&change)?];
            replay
                .incomplete
                .extend((!reports.iter().all(Report::is_complete)).then(|| commit.clone()));
            for (found, report) in [&mut before, &mut after].into_iter().zip(reports) {
                let all = report.findings.into_iter().chain(report.preview);
                found.extend(all.map(|finding| PastFinding {
                    commit: commit.clone(),
                    fixed_later: false,
                    finding,
                }));
            }
            progress(done, commits.len());
        }
        self.mark_fixed(old, &mut before)?;
        self.mark_fixed(new, &mut after)?;
        (replay.old, replay.new) = (score(&before, &labels), score(&after, &labels));
        (replay.gained, replay.lost) = (only_in(&after, &before), only_in(&before, &after));
        Ok(replay)
    }

    /// Reviews each commit that has a label, and scores what the reviewer's advisors say.
    #[doc(hidden)]
    pub fn evaluate(&self, reviewer: &Reviewer, labels: &[Label]) -> Result<Evaluation, Error> {
        let labels = self.with_full_ids(labels)?;
        let (mut total, mut found) = (Evaluation::default(), Vec::new());
        for commit in labels.iter().map(|it| &it.commit).collect::<BTreeSet<_>>() {
            let report = reviewer.review(&self.change(Revisions::Commit(commit))?)?;
            let advice = report.advice.unwrap_or_default();
            total.commits += 1;
            total.rejected += advice.rejected.len();
            total.unseen += advice.unseen.len();
            total.tokens += advice.input_tokens + advice.output_tokens;
            let is_advised = |it: &Finding| {
                it.evidence.first().is_some_and(|it| it.source == crate::EvidenceSource::Llm)
            };
            let advised = report.findings.into_iter().filter(is_advised);
            found.extend(advised.map(|finding| PastFinding {
                commit: commit.clone(),
                fixed_later: false,
                finding,
            }));
        }
        let Score { findings, precision, recall, .. } = score(&found, &labels);
        let unlabelled =
            found.iter().filter(|it| !labels.iter().any(|label| label.is_about(it))).count();
        Ok(Evaluation { findings, unlabelled, precision, recall, ..total })
    }

    fn with_full_ids(&self, labels: &[Label]) -> Result<Vec<Label>, Error> {
        let checked = |it: &Label| {
            let (commit, path) =
                (self.commit(&it.commit)?, it.path.trim_start_matches("./").replace('\\', "/"));
            match self.has_file(&commit, &path)? {
                true => Ok(Label { commit, path, ..it.clone() }),
                false => Err(Error::path(
                    &it.path,
                    format!("a label names it, but commit {} has no such file", it.commit),
                )),
            }
        };
        labels.iter().map(checked).collect()
    }

    fn mark_fixed(&self, reviewer: &Reviewer, found: &mut [PastFinding]) -> Result<(), Error> {
        let findings = found.iter().map(|it| &it.finding);
        let paths = findings.flat_map(|it| it.flow.iter().map(|step| &step.path).chain([&it.path]));
        let head = self.files_at_head(&paths.cloned().collect())?;
        let report = reviewer.review(&head)?;
        let suppressed = report.suppressed.iter().map(|it| &it.finding);
        let standing: Vec<_> =
            report.findings.iter().chain(&report.preview).chain(suppressed).collect();
        let known: BTreeSet<_> = found.iter().map(|it| it.finding.fingerprint.clone()).collect();
        for PastFinding { finding, fixed_later, .. } in found {
            // An edit of its statement gives a finding a new fingerprint, in the same place of the tree.
            let is_same = |it: &&Finding| {
                it.fingerprint == finding.fingerprint
                    || !known.contains(&it.fingerprint)
                        && (&it.rule_id, &it.path, &it.ast_path)
                            == (&finding.rule_id, &finding.path, &finding.ast_path)
            };
            *fixed_later = head.new.contains(&finding.path) && !standing.iter().any(is_same);
        }
        Ok(())
    }
}

/// A rule may have been renamed, so findings in the same place are the same.
fn only_in(these: &[PastFinding], others: &[PastFinding]) -> Vec<PastFinding> {
    fn place(it: &PastFinding) -> (&str, &str, u32, u32) {
        (&it.commit, &it.finding.path, it.finding.line, it.finding.column)
    }
    let mut spare: Vec<&PastFinding> = others.iter().collect();
    let mut left: Vec<&PastFinding> = these.iter().collect();
    for minds_rule in [true, false] {
        left.retain(|it| {
            let twin = spare.iter().position(|other| {
                place(other) == place(it)
                    && (!minds_rule || other.finding.rule_id == it.finding.rule_id)
            });
            twin.map(|at| spare.swap_remove(at)).is_none()
        });
    }
    left.into_iter().cloned().collect()
}

fn score(found: &[PastFinding], labels: &[Label]) -> Score {
    let share = |verdicts: Vec<bool>| {
        (!verdicts.is_empty())
            .then(|| verdicts.iter().filter(|it| **it).count() as f64 / verdicts.len() as f64)
    };
    let judged = found.iter().filter_map(|it| labels.iter().find(|label| label.is_about(it)));
    let real = labels.iter().filter(|it| it.real);
    Score {
        findings: found.len(),
        fixed_later: found.iter().filter(|it| it.fixed_later).count(),
        precision: share(judged.map(|it| it.real).collect()),
        recall: share(real.map(|label| found.iter().any(|it| label.is_about(it))).collect()),
    }
}
