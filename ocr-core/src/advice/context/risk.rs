//! Says what a unit's change is about, and how much care it needs.

use std::ops::RangeInclusive;

use ocr_analysis::Analyzer;
use ocr_uast::{Kind, Node, Role, Semantics};

use super::Review;
use crate::{
    Attention, ChangeKind, FactKind, ImpactedSymbol, Report, Risk, Severity, Side, SymbolChange,
};

/// The families of concepts in which a mistake is a weakness.
const SENSITIVE: [&str; 15] = [
    "sql",
    "shell",
    "process",
    "code",
    "serialized",
    "cipher",
    "hash",
    "key",
    "tls",
    "jwt",
    "cors",
    "cookie",
    "redirect",
    "session",
    "lock",
];
const MANY_USERS: usize = 10;

/// A unit's nodes on added lines, and its old version's on deleted ones.
pub(super) struct Touched<'t, 'a> {
    pub(super) holder: Node<'a>,
    pub(super) name: &'t str,
    pub(super) added: &'t [Node<'a>],
    pub(super) deleted: &'t [Node<'t>],
    pub(super) lines: RangeInclusive<u32>,
}

impl<'a> Touched<'_, 'a> {
    fn has(&self, kinds: &[Kind]) -> bool {
        self.added.iter().chain(self.deleted).any(|it| kinds.contains(&it.kind()))
    }

    fn families(&self, analyzer: &Analyzer<'a>) -> impl Iterator<Item = &'a str> {
        self.added
            .iter()
            .flat_map(|it| analyzer.concepts(*it))
            .filter_map(|it| it.split('.').next())
    }

    fn symbol<'r>(
        &self,
        analyzer: &Analyzer<'a>,
        report: &'r Report,
    ) -> Option<&'r ImpactedSymbol> {
        let path = analyzer.path(self.holder);
        report.impact.iter().find(|it| {
            it.path == path && it.name == self.name && it.change != SymbolChange::Removed
        })
    }

    pub(super) fn kinds(&self, analyzer: &Analyzer<'a>, report: &Report) -> Vec<ChangeKind> {
        let is_inside = |kinds: &[Kind]| {
            self.added.iter().flat_map(|it| it.ancestors()).any(|it| kinds.contains(&it.kind()))
        };
        let loops = [Kind::Loop, Kind::ForEach, Kind::Comprehension];
        let errors =
            [Kind::Try, Kind::Catch, Kind::Throw, Kind::Propagate, Kind::Defer, Kind::With];
        let kinds = [
            (ChangeKind::Loops, self.has(&loops) || is_inside(&loops)),
            (
                ChangeKind::Concurrency,
                self.has(&[Kind::Spawn, Kind::Await])
                    || self.families(analyzer).any(|it| matches!(it, "lock" | "task")),
            ),
            (
                ChangeKind::ErrorHandling,
                self.has(&errors)
                    || is_inside(&[Kind::Try])
                    || self.added.iter().chain(self.deleted).any(|it| it.text() == "err"),
            ),
            (
                ChangeKind::Interfaces,
                self.holder.kind() == Kind::TypeDecl
                    || self
                        .symbol(analyzer, report)
                        .is_some_and(|it| it.change == SymbolChange::Signature),
            ),
        ];
        kinds.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    /// Whether a line is the unit's own. A file's or a type's lines hold other units too.
    fn shows(&self, line: u32) -> bool {
        let lines = self.holder.tree().lines();
        match self.holder.kind() {
            Kind::Function => self.lines.contains(&line),
            _ => {
                self.added.iter().any(|it| lines.line(it.span().start) == line)
                    || line == *self.lines.start()
            }
        }
    }

    fn redeclares(&self) -> bool {
        let is_name = |it: &&Node<'_>| {
            it.kind() == Kind::Bind && it.enclosing(Kind::Import).is_none()
                || it.role() == Role::Target
        };
        self.deleted.iter().filter(is_name).any(|old| {
            self.added.iter().any(|it| (it.kind(), it.text()) == (old.kind(), old.text()))
        })
    }

    /// Whether the change decides or computes something, and does not only name and pass on.
    fn has_logic(&self) -> bool {
        use Kind::{
            Assert, Binary, Break, Case, Catch, Comprehension, Continue, Defer, ForEach, If, Index,
            Loop, Match, Spawn, Throw, Try, With,
        };
        let is_condition = |it: &Node<'_>| {
            std::iter::once(*it)
                .chain(it.ancestors())
                .take_while(|it| it.kind() != Kind::Block)
                .any(|it| it.role() == Role::Condition)
        };
        self.has(&[
            Assert,
            Binary,
            Break,
            Case,
            Catch,
            Comprehension,
            Continue,
            Defer,
            ForEach,
            If,
            Index,
            Loop,
            Match,
            Spawn,
            Throw,
            Try,
            With,
        ]) || self.added.iter().any(is_condition)
    }
}

impl Review<'_> {
    /// The tier, a weight that orders the units in it, and the first reason that holds.
    pub(super) fn risk<'a>(
        &self,
        unit: &Touched<'_, 'a>,
        analyzer: &Analyzer<'a>,
        report: &Report,
    ) -> (Risk, u32, &'static str) {
        let path = analyzer.path(unit.holder);
        let symbol = unit.symbol(analyzer, report);
        let users = symbol.map_or(0, |it| it.dependents.len());
        let is_function = unit.holder.kind() == Kind::Function;
        let is_severe = report.findings.iter().any(|it| {
            it.severity >= Severity::High && it.path == path && unit.lines.contains(&it.line)
        });
        let reads_request = is_function
            && analyzer.concepts_within(unit.holder).iter().any(|(_, it)| *it == "remote-input");
        let is_test = analyzer.is_test(unit.holder.child(Role::Body).unwrap_or(unit.holder));
        let only_imports = unit
            .added
            .iter()
            .chain(unit.deleted)
            .all(|it| it.kind() == Kind::Import || it.enclosing(Kind::Import).is_some());
        let has_logic = unit.has_logic();
        let is_in_unit = |file: &str, line: u32| file == path && unit.shows(line);
        let mut facts = report
            .brief
            .iter()
            .flat_map(|it| &it.facts)
            .filter(|it| it.side == Side::New && is_in_unit(&it.path, it.line));
        let is_briefed = facts.any(|it| {
            it.attention > Attention::Low
                || matches!(it.kind, FactKind::Signature | FactKind::Reply)
        });
        let has_finding = report.brief.is_some()
            && report.findings.iter().any(|it| is_in_unit(&it.path, it.line));
        let edits_test = report.brief.is_some() && is_test && !unit.deleted.is_empty();
        let reasons = [
            (
                self.policy.low_risk.matches(path),
                Risk::Low,
                "the settings mark its path as low risk",
            ),
            (only_imports && has_finding, Risk::Medium, "a rule has a finding in its imports"),
            (only_imports, Risk::Low, "only imports changed"),
            (is_test && is_briefed || edits_test, Risk::Medium, "it changes what a test asserts"),
            (is_test, Risk::Low, "it is test code"),
            (
                self.policy.high_risk.matches(path),
                Risk::High,
                "the settings mark its path as high risk",
            ),
            (is_severe, Risk::High, "a rule has a severe finding in it"),
            (
                unit.families(analyzer).any(|it| SENSITIVE.contains(&it)),
                Risk::High,
                "it touches queries, commands, cryptography, sessions or locks",
            ),
            (unit.has(&[Kind::Spawn]), Risk::High, "it starts a task"),
            (
                reads_request && has_logic,
                Risk::High,
                "it changes logic in code that reads a request",
            ),
            (
                users >= MANY_USERS && has_logic,
                Risk::High,
                "it changes logic that is used in many places",
            ),
            (
                users > 0
                    && is_function
                    && symbol.is_some_and(|it| it.change == SymbolChange::Signature),
                Risk::Medium,
                "its signature changed",
            ),
            (has_logic, Risk::Medium, "it changes a condition or a computation"),
            (
                is_function && !unit.deleted.is_empty(),
                Risk::Medium,
                "it replaces or removes code in a function",
            ),
            (is_briefed, Risk::Medium, "the brief names it"),
            (unit.redeclares(), Risk::Medium, "it changes a field or a constant"),
            (
                reads_request || unit.families(analyzer).any(|it| !matches!(it, "log" | "console")),
                Risk::Medium,
                "it uses a library that the rules watch",
            ),
        ];
        let weight = reasons.iter().filter(|it| it.0).map(|it| it.1 as u32).sum();
        let first = reasons.into_iter().find(|it| it.0);
        first.map_or(
            (Risk::Low, 0, "it only declares things, or passes them on"),
            |(_, risk, reason)| (risk, weight, reason),
        )
    }
}
