//! Writes the report.

mod branches;
mod brief;
mod finding;

use std::collections::BTreeMap;

use ocr_analysis::unknown;
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use self::brief::brief;
use super::callers::Start;
use super::candidate::Candidate;
use super::pairing::{self, Index};
use super::suppress::{Comment, Directive};
use super::{Mask, Outcome, precedence};
use crate::policy::Policy;
use crate::report::SCHEMA_VERSION;
use crate::report::translation::fields;
use crate::{
    Change, Finding, Inputs, Manifest, Origin, Report, RuleStatus, Skipped, Suppressed,
    Suppression, Warning,
};

/// Also gives the new flows that are too long to be findings.
pub(super) fn report(
    policy: &Policy,
    change: &Change,
    outcomes: &[Outcome<'_>],
    climbed: &BTreeMap<String, Start>,
    mask: &Mask,
) -> (Report, Vec<Finding>) {
    let (subject, subject_zh) = fields(change.subject.clone());
    let manifest = Manifest {
        tool_version: env!("CARGO_PKG_VERSION").to_owned(),
        ruleset_hash: policy.ruleset_hash(),
        config_hash: policy.config_hash(),
        base: change.base.clone(),
        head: change.head.clone(),
        subject,
        subject_zh,
        language: policy.config.language,
        files: change.paths().filter(|path| change.reports_on(path)).count(),
        mode: policy.config.mode,
        inputs: inputs(policy, change, outcomes),
    };
    let mut report = Report {
        schema_version: SCHEMA_VERSION,
        manifest,
        findings: Vec::new(),
        brief: None,
        suppressed: Vec::new(),
        preview: Vec::new(),
        skipped: Vec::new(),
        added_suppressions: Vec::new(),
        warnings: policy.warnings.clone(),
        advice: None,
        details: None,
        impact: Vec::new(),
        rules: policy
            .rules
            .rules()
            .iter()
            .map(|rule| policy.settings[&rule.info().id].info.clone())
            .collect(),
    };
    let assembler = Assembler {
        policy,
        change,
        outcomes,
        climbed,
        mask,
        new: pairing::new_candidates(outcomes),
        added: if change.old.is_some() {
            added_suppressions(outcomes)
        } else {
            FxHashSet::default()
        },
    };
    let (mut trunks, mut leads) = (FxHashMap::default(), Vec::new());
    (0..outcomes.len())
        .filter(|&file| {
            change.reports_on(outcomes[file].file.path()) || outcomes[file].file.is_dependent
        })
        .for_each(|file| assembler.add_file(file, &mut report, &mut trunks, &mut leads));
    branches::merge(&mut report.findings, &trunks);
    branches::merge(&mut leads, &trunks);
    let suppressed = report.suppressed.iter().map(|it| &it.finding);
    let findings = report.findings.iter().chain(&report.preview).chain(suppressed);
    let shown = FxHashSet::from_iter(findings.map(|it| &it.rule_id));
    // They would make every report half as long again.
    for rule in report.rules.iter_mut().filter(|it| !shown.contains(&it.id)) {
        (rule.description_zh, rule.suggestion_zh) = Default::default();
    }
    (report, leads)
}

/// Those on added lines, but for as many as the change deleted elsewhere with the same words.
fn added_suppressions(outcomes: &[Outcome<'_>]) -> FxHashSet<Index> {
    let mut spare: FxHashMap<&Directive, isize> = FxHashMap::default();
    for outcome in outcomes {
        let kept = outcome.new.suppressions.iter().filter(|it| !outcome.lines.is_added(it.line));
        for (comment, count) in
            outcome.old.suppressions.iter().map(|it| (it, 1)).chain(kept.map(|it| (it, -1)))
        {
            comment
                .directive
                .iter()
                .for_each(|directive| *spare.entry(directive).or_default() += count);
        }
    }
    let mut added = FxHashSet::default();
    for (file, outcome) in outcomes.iter().enumerate() {
        for (at, comment) in outcome.new.suppressions.iter().enumerate() {
            let Some(directive) =
                comment.directive.as_ref().ok().filter(|_| outcome.lines.is_added(comment.line))
            else {
                continue;
            };
            let left = spare.entry(directive).or_default();
            *left -= 1;
            added.extend((*left < 0).then_some((file, at)));
        }
    }
    added
}

struct Assembler<'r> {
    policy: &'r Policy,
    change: &'r Change,
    outcomes: &'r [Outcome<'r>],
    climbed: &'r BTreeMap<String, Start>,
    mask: &'r Mask,
    new: FxHashSet<Index>,
    added: FxHashSet<Index>,
}

impl Assembler<'_> {
    fn shown(&self, path: &str) -> String {
        self.change.shown(path)
    }

    fn outcome_of(&self, path: &str) -> Option<&Outcome<'_>> {
        let found = self
            .outcomes
            .binary_search_by_key(&path, |it| it.file.path())
            .ok()
            .map(|at| &self.outcomes[at]);
        found.or_else(|| self.outcomes.iter().find(|it| it.file.old.as_deref() == Some(path)))
    }

    fn add_file(
        &self,
        file: usize,
        report: &mut Report,
        trunks: &mut FxHashMap<String, branches::Trunk>,
        leads: &mut Vec<Finding>,
    ) {
        let outcome = &self.outcomes[file];
        let path = self.shown(outcome.file.path());
        if let Some((kind, reason)) = outcome.skipped.clone() {
            report.skipped.push(Skipped { path: path.clone(), kind, reason });
        }
        let in_force = self.suppressions_in_force(file, &path, report);
        let side = &outcome.new;
        if side.candidates.is_empty() {
            return;
        }
        let code = self.mask.file(&side.text, &side.secrets);
        let mut twins: FxHashMap<_, u32> = FxHashMap::default();
        let (mut reported, mut open) = (FxHashSet::default(), Vec::new());
        for (at, candidate) in side.candidates.iter().enumerate() {
            let ordinal = twins
                .entry((
                    &candidate.rule_id,
                    &candidate.container,
                    candidate.shape,
                    candidate.far_end,
                ))
                .or_default();
            *ordinal += 1;
            // One comment is enough for a sink, however many sources are new to it.
            if !self.new.contains(&(file, at))
                || self.is_on_an_old_line(outcome, candidate)
                || self.yields_to_old(file, candidate)
                || !reported.insert((&candidate.rule_id, candidate.span, candidate.is_lead))
            {
                continue;
            }
            let message =
                candidate.message.render_both(&|code| self.mask.about([outcome.file.path()], code));
            let snippet = code.snippet(candidate.span);
            let fix =
                finding::fix(candidate, &side.text, &code.lines, !self.change.head.is_empty());
            let finding =
                Finding { fix, ..self.finding(outcome, candidate, *ordinal, message, snippet) };
            trunks
                .extend(branches::trunk_of(candidate).map(|it| (finding.fingerprint.clone(), it)));
            let is_outside = |cause: &Origin| !self.change.reports_on(&cause.path);
            if !self.change.reports_on(outcome.file.path())
                && finding.introduced_by.as_ref().is_none_or(is_outside)
            {
                continue;
            }
            match in_force.iter().find(|(comment, it)| {
                comment.is_about(candidate) && it.rule_ids.contains(&candidate.rule_id)
            }) {
                Some(_) if candidate.is_lead => {}
                Some((_, suppression)) => {
                    report.suppressed.push(Suppressed { finding, suppression: suppression.clone() })
                }
                None if candidate.is_lead => leads.push(finding),
                None if self.is_preview(candidate) => report.preview.push(finding),
                None => open.push(finding),
            }
        }
        report.findings.extend(precedence::merge(&open, &self.policy.rules));
    }

    fn is_preview(&self, candidate: &Candidate) -> bool {
        self.policy.settings[&candidate.rule_id].info.status == RuleStatus::Preview
    }

    fn is_on_an_old_line(&self, outcome: &Outcome<'_>, candidate: &Candidate) -> bool {
        self.change.old.is_some()
            && self.policy.rules.get(&candidate.rule_id).is_some_and(|it| it.is_about_lines())
            && !(candidate.start.line..=candidate.end.line).any(|it| outcome.lines.is_added(it))
    }

    /// Whether a rule that says more had a finding in the same place before the change.
    fn yields_to_old(&self, file: usize, candidate: &Candidate) -> bool {
        let (all, rule) =
            (&self.outcomes[file].new.candidates, self.policy.rules.get(&candidate.rule_id));
        let from_here =
            all.iter().enumerate().skip(all.partition_point(|it| it.span < candidate.span));
        let stronger =
            from_here.take_while(|(_, it)| it.span == candidate.span).filter(|(_, other)| {
                rule.is_some_and(|it| it.yields_to(&other.rule_id)) && !self.is_preview(other)
            });
        stronger.map(|(at, _)| self.new.contains(&(file, at))).max() == Some(false)
    }

    /// Also lists the added ones, and warns of those that do not count.
    fn suppressions_in_force(
        &self,
        file: usize,
        path: &str,
        report: &mut Report,
    ) -> Vec<(&Comment, Suppression)> {
        let outcome = &self.outcomes[file];
        let mut in_force = Vec::new();
        for (at, comment) in outcome.new.suppressions.iter().enumerate() {
            let is_about_new = outcome
                .new
                .candidates
                .iter()
                .enumerate()
                .any(|(at, it)| comment.is_about(it) && self.new.contains(&(file, at)));
            let is_added = self.added.contains(&(file, at));
            let mut warn = |message: &str| {
                if is_about_new || outcome.lines.is_added(comment.line) {
                    report.warnings.push(Warning {
                        path: path.to_owned(),
                        line: comment.line,
                        message: message.to_owned(),
                    });
                }
            };
            let directive = match &comment.directive {
                Ok(directive) => directive,
                Err(mistake) => {
                    warn(&mistake.to_string());
                    continue;
                }
            };
            let suppression = directive.shown(path, comment.line);
            for id in directive
                .rule_ids
                .iter()
                .filter(|id| is_about_new && !self.policy.settings.contains_key(*id))
            {
                let known = self.policy.rules.rules().iter().map(|rule| rule.info().id.as_str());
                warn(&unknown("rule", id, known));
            }
            match directive.until.filter(|&day| day < self.policy.today) {
                Some(day) => warn(&format!("this suppression expired on {day}")),
                None if is_added && self.policy.config.suppressions.refuse_new => {
                    warn("the settings do not allow new suppressions")
                }
                None => in_force.push((comment, suppression.clone())),
            }
            report.added_suppressions.extend(is_added.then_some(suppression));
        }
        in_force
    }
}

fn inputs(policy: &Policy, change: &Change, outcomes: &[Outcome<'_>]) -> Inputs {
    let comments = outcomes.iter().flat_map(|it| &it.new.suppressions);
    let runs_out = comments.flat_map(|it| &it.directive).any(|it| it.until.is_some());
    let Inputs { scope, paths, policy: commit, repository, branch, .. } = change.inputs.clone();
    let date = runs_out.then(|| policy.today.to_string());
    Inputs { scope, paths, policy: commit, repository, branch, date, ..policy.inputs.clone() }
}

/// The comment that covers a finding which no rule made.
pub(crate) fn suppression_of(
    policy: &Policy,
    outcome: &Outcome<'_>,
    finding: &Finding,
) -> Option<Suppression> {
    let is_refused =
        |it: &Comment| policy.config.suppressions.refuse_new && outcome.lines.is_added(it.line);
    outcome
        .new
        .suppressions
        .iter()
        .filter(|it| it.target == finding.line && !is_refused(it))
        .find_map(|comment| {
            let directive = comment.directive.as_ref().ok()?;
            let is_in_force = directive.rule_ids.contains(&finding.rule_id)
                && directive.until.is_none_or(|day| day >= policy.today);
            is_in_force.then(|| directive.shown(&finding.path, comment.line))
        })
}
