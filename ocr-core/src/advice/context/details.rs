//! Collects the masked code and the rules' pages that go with a report.

use std::collections::{BTreeMap, BTreeSet};

use ocr_rules::Rule;

use super::{AdvisorContext, shortened};
use crate::review::line_map::LineMap;
use crate::{Details, FileView, Finding, Report, RuleDetails, Side, SkipKind, ViewLine};

const LINES_AROUND: u32 = 3;
const MAX_LINES_OF_A_FINDING: u32 = 12;
const MAX_LINE_CHARS: usize = 400;
/// Past these, only the lines that findings point at are shown.
const MAX_CHANGED_LINES_OF_A_FILE: usize = 5_000;
const MAX_CHANGED_LINES: usize = 100_000;

/// For each file, the lines that findings point at.
type Marks = BTreeMap<String, BTreeSet<(bool, u32)>>;

impl AdvisorContext<'_> {
    pub(super) fn details(&self, report: &Report) -> Details {
        let suppressed = report.suppressed.iter().map(|it| &it.finding);
        let findings: Vec<_> =
            report.findings.iter().chain(&report.preview).chain(suppressed).collect();
        let ids: BTreeSet<&str> = findings.iter().map(|it| it.rule_id.as_str()).collect();
        let rules = ids.into_iter().filter_map(|id| self.review.policy.rules.get(id));
        Details {
            files: self.views(self.marks(&findings)),
            rules: rules.map(|it| self.rule_details(it, &findings)).collect(),
        }
    }

    fn marks(&self, findings: &[&Finding]) -> Marks {
        let mut marks = Marks::new();
        let mut mark = |path: &str, side, line: u32, end_line: u32| {
            let last = end_line.min(line + MAX_LINES_OF_A_FINDING) + LINES_AROUND;
            let lines =
                (line.saturating_sub(LINES_AROUND)..=last).map(|it| (side == Side::Old, it));
            marks.entry(self.review.change.unshown(path)).or_default().extend(lines);
        };
        for finding in findings {
            mark(&finding.path, Side::New, finding.line, finding.end_line);
            finding.flow.iter().for_each(|it| mark(&it.path, Side::New, it.line, it.line));
            finding.introduced_by.iter().for_each(|it| mark(&it.path, it.side, it.line, it.line));
            let facts = finding.evidence.iter().filter_map(|it| it.path.as_ref().zip(it.line));
            facts.for_each(|(path, line)| mark(path, Side::New, line, line));
        }
        marks
    }

    fn views(&self, mut marks: Marks) -> Vec<FileView> {
        let (change, mut left) = (self.review.change, MAX_CHANGED_LINES);
        let mut views = Vec::new();
        for outcome in self.review.outcomes.iter().filter(|_| change.old.is_some()) {
            let (file, changed) = (outcome.file, outcome.lines.changed_lines());
            let own: BTreeSet<_> = file
                .old
                .iter()
                .chain(&file.new)
                .filter_map(|it| marks.remove(it))
                .flatten()
                .collect();
            // A file that was not read in full was not searched for secrets in full either.
            let is_read = outcome
                .skipped
                .as_ref()
                .is_none_or(|(kind, _)| matches!(kind, SkipKind::Unsupported | SkipKind::Partial));
            let is_whole = is_read
                && change.reports_on(file.path())
                && changed <= left.min(MAX_CHANGED_LINES_OF_A_FILE);
            if own.is_empty() && (file.is_dependent || !change.reports_on(file.path())) {
                continue;
            }
            left -= if is_whole { changed } else { 0 };
            views.push(self.view([&file.old, &file.new], &outcome.lines, &own, is_whole));
        }
        for (path, own) in marks {
            let path = Some(path);
            views.push(self.view([&path, &path], &LineMap::default(), &own, true));
        }
        views.sort_by_key(|it| it.new_path.clone().or_else(|| it.old_path.clone()));
        views
    }

    fn view(
        &self,
        [old_path, new_path]: [&Option<String>; 2],
        map: &LineMap,
        marks: &BTreeSet<(bool, u32)>,
        is_whole: bool,
    ) -> FileView {
        let has_edits = map.changed_lines() > 0;
        let is_shown = !marks.is_empty() || is_whole && has_edits;
        let read =
            |side, path: &Option<String>| self.text(side, path.as_ref().filter(|_| is_shown)?);
        let old = has_edits.then(|| read(Side::Old, old_path)).flatten().unwrap_or_default();
        let new = read(Side::New, new_path).unwrap_or_default();
        let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let rows = map.rows(new.len() as u32);
        let is_wanted = |at: usize, (before, after): (Option<u32>, Option<u32>)| {
            let around = at.saturating_sub(LINES_AROUND as usize)..=at + LINES_AROUND as usize;
            let mut near = around.filter_map(|it| rows.get(it));
            is_whole && near.any(|(before, after)| before.is_none() || after.is_none())
                || before.is_some_and(|it| marks.contains(&(true, it)))
                || after.is_some_and(|it| marks.contains(&(false, it)))
        };
        let lines = rows.iter().enumerate().filter(|(at, row)| is_wanted(*at, **row));
        let lines = lines.filter_map(|(_, &(before, after))| {
            let (side, number) = after.map(|it| (&new, it)).or(before.map(|it| (&old, it)))?;
            Some(ViewLine(before, after, shortened(side.get(number as usize - 1)?, MAX_LINE_CHARS)))
        });
        let shown = |path: &Option<String>| path.as_ref().map(|it| self.review.change.shown(it));
        FileView {
            old_path: shown(old_path),
            new_path: shown(new_path),
            lines: lines.collect(),
            is_cut: !is_whole && has_edits,
        }
    }

    fn rule_details(&self, rule: &Rule, findings: &[&Finding]) -> RuleDetails {
        let (change, examples) = (self.review.change, rule.examples());
        let languages = &self.review.policy.languages;
        let first = findings.iter().find(|it| it.rule_id == rule.info().id);
        let spoken =
            first.and_then(|it| languages.for_path(&it.path)).map(|it| it.adapter().languages());
        let example = |fires| {
            let fitting = examples.iter().filter(|it| it.fires == fires && it.files.len() == 1);
            let (_, code) = fitting
                .map(|it| &it.files[0])
                .min_by_key(|(key, _)| !spoken.unwrap_or_default().contains(&key.as_str()))?;
            Some(self.mask(&without_markers(code)))
        };
        let path = (!rule.is_built_in()).then(|| rule.source().path().to_owned());
        let revision = change.inputs.policy.as_deref().unwrap_or("HEAD");
        let last_change = path.as_ref().and_then(|it| self.repository()?.last_change(revision, it));
        RuleDetails {
            id: rule.info().id.clone(),
            path,
            last_change: last_change
                .map(|it| crate::LastChange { subject: self.mask(&it.subject), ..it }),
            reported: example(true),
            not_reported: example(false),
        }
    }
}

/// Drops the comments that tell a rule's test where to expect a finding.
fn without_markers(code: &str) -> String {
    let lines = code.lines().map(|it| {
        it.split_once("ocr-expect").map_or(it, |(code, _)| code.trim_end_matches([' ', '#', '/']))
    });
    lines.map(|it| format!("{it}\n")).collect()
}
