//! The places that a report points at, whose code a page must hold.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::LINES_AROUND;
use crate::{Change, Dependent, FactKind, Finding, Report, Side, SkipKind, SymbolChange};

const MAX_LINES_OF_A_FINDING: u32 = 12;
/// The uses that still work. Broken ones are all shown.
const MAX_USES: usize = 5_000;

pub(super) type Marks = BTreeMap<String, FileMarks>;

#[derive(Default)]
pub(super) struct FileMarks {
    pub(super) lines: HashSet<(Side, u32)>,
    /// New lines and columns where a finding or a step starts or ends.
    points: BTreeSet<(u32, u32)>,
}

impl FileMarks {
    pub(super) fn with(mut self, other: FileMarks) -> Self {
        self.lines.extend(other.lines);
        self.points.extend(other.points);
        self
    }

    /// In order.
    pub(super) fn columns_of(&self, line: u32) -> Vec<u32> {
        self.points.range((line, 0)..=(line, u32::MAX)).map(|it| it.1).collect()
    }

    fn add(&mut self, side: Side, line: u32, end_line: u32) -> &mut Self {
        let last = end_line.min(line + MAX_LINES_OF_A_FINDING) + LINES_AROUND;
        self.lines.extend((line.saturating_sub(LINES_AROUND)..=last).map(|it| (side, it)));
        self
    }
}

pub(super) fn of(change: &Change, report: &Report, findings: &[&Finding]) -> Marks {
    let mut marks = Marks::new();
    let mut mark = |path: &str, side, (line, end_line), points: &[(u32, u32)]| {
        marks
            .entry(change.unshown(path))
            .or_default()
            .add(side, line, end_line)
            .points
            .extend(points);
    };
    for it in findings {
        mark(
            &it.path,
            Side::New,
            (it.line, it.end_line),
            &[(it.line, it.column), (it.end_line, it.end_column)],
        );
        for it in &it.flow {
            mark(
                &it.path,
                Side::New,
                (it.line, it.line),
                &[(it.line, it.column), (it.end_line, it.end_column)],
            );
        }
        it.introduced_by.iter().for_each(|it| mark(&it.path, it.side, (it.line, it.line), &[]));
        let facts = it.evidence.iter().filter_map(|it| it.path.as_ref().zip(it.line));
        facts.for_each(|(path, line)| mark(path, Side::New, (line, line), &[]));
    }
    let left_out = HashSet::<_>::from_iter(
        report.skipped.iter().filter(|it| it.kind == SkipKind::Excluded).map(|it| &it.path),
    );
    for fact in report.brief.iter().flat_map(|it| &it.facts) {
        if fact.kind != FactKind::Skipped && !left_out.contains(&fact.path) {
            mark(&fact.path, fact.side, (fact.line, fact.line), &[]);
        }
    }
    let mut uses: Vec<&Dependent> = Vec::new();
    for symbol in report.impact.iter().filter(|it| !it.dependents.is_empty()) {
        let side = if symbol.change == SymbolChange::Removed { Side::Old } else { Side::New };
        mark(&symbol.path, side, (symbol.line, symbol.line), &[]);
        uses.extend(&symbol.dependents);
    }
    let mut next = 0;
    while let Some(&used) = uses.get(next) {
        if used.broken || next < MAX_USES {
            mark(&used.path, Side::New, (used.line, used.line), &[]);
        }
        uses.extend(&used.dependents);
        next += 1;
    }
    marks
}
