//! The code and history that an advisor can read, as bounded text.

use std::collections::BTreeSet;

use ocr_analysis::Analyzer;
use ocr_uast::{Kind, Lines, Node, Semantics};

use super::units::{holder, lines_of, shown_lines};
use super::{AdvisorContext, shortened};
use crate::report::span_at;
use crate::{Finding, Repository, Side, Unit};

const MAX_LINE_CHARS: usize = 240;
const MAX_DELETED_LINES: usize = 60;
const MAX_NEIGHBOURS: usize = 4;
const MAX_DEFINITION_LINES: usize = 30;
const MAX_LINES_AROUND_A_CALL: u32 = 3;
const MAX_MATCHES: usize = 20;
/// How many files one look-up may parse.
const MAX_PARSED_FILES: usize = 50;
const MAX_GUIDELINE_CHARS: usize = 6000;
const NOTHING: &str = "Nothing was found.";

impl AdvisorContext<'_> {
    /// A unit's code with its line numbers. Added lines have a `+`, and deleted ones a `-`.
    pub fn code(&self, unit: &Unit) -> String {
        self.listing(&unit.path, &unit.lines, Some(&unit.deleted))
    }

    /// The code around a finding, with its line numbers.
    pub fn code_around(&self, finding: &Finding) -> String {
        let path = &self.review.change.unshown(&finding.path);
        let in_function =
            self.review.new.unit(path).ok().filter(|_| self.review.is_open(path)).map(|file| {
                let lines = file.tree().lines();
                let own = holder(file.tree().node_at(span_at(
                    &lines,
                    (finding.line, finding.column),
                    (finding.line, finding.column + 1),
                )));
                shown_lines(own, lines_of(own, &lines), &[finding.line])
            });
        self.listing(path, &in_function.unwrap_or(vec![finding.line]), None)
    }

    /// The calls of a unit, and the declarations of the functions and types that it uses: first
    /// those in its own file, and then those in others.
    pub fn neighbours(&self, unit: &Unit) -> [String; 2] {
        let Ok(file) = self.review.new.unit(&unit.path) else { return Default::default() };
        let (tree, analyzer) = (file.tree(), Analyzer::new(self.review.new, file));
        let lines = tree.lines();
        let is_shown =
            |it: &Node<'_>| unit.lines.binary_search(&lines.line(it.span().start)).is_ok();
        let mut nodes: Vec<_> = tree.nodes().filter(is_shown).collect();
        let own =
            nodes.iter().copied().find(|it| it.kind() == Kind::Function && holder(*it) == *it);
        let is_added = |it: &Node<'_>| {
            self.review
                .outcome(&unit.path)
                .is_some_and(|own| own.lines.is_added(lines.line(it.span().start)))
        };
        nodes.sort_by_key(|it| !is_added(it));
        let used = nodes.iter().filter_map(|&it| match it.kind() {
            Kind::TypeRef => analyzer.declaration(it).filter(|it| it.kind() == Kind::TypeDecl),
            _ => analyzer.target(it),
        });
        let used: Vec<_> = used
            .filter(|it| own.is_none_or(|own| !own.contains(*it) && !it.contains(own)))
            .collect();
        let calls: Vec<_> = own
            .iter()
            .flat_map(|it| analyzer.callers(*it))
            .filter(|it| !analyzer.is_test(*it))
            .collect();
        [true, false].map(|is_here| {
            let pick = |nodes: &[Node<'_>]| {
                let mut seen = rustc_hash::FxHashSet::default();
                let fitting = (0..nodes.len()).filter(|&at| {
                    tree.root().contains(nodes[at]) == is_here && seen.insert(nodes[at])
                });
                fitting.take(MAX_NEIGHBOURS).collect::<Vec<_>>()
            };
            let calls = pick(&calls)
                .into_iter()
                .map(|at| self.call_site(analyzer.path(calls[at]), calls[at]));
            calls
                .chain(
                    pick(&used)
                        .into_iter()
                        .map(|at| self.declaration(analyzer.path(used[at]), used[at])),
                )
                .collect()
        })
    }

    /// The calls of the functions that are called `name`.
    pub fn callers(&self, name: &str) -> String {
        self.each_declaration(name, |analyzer, function| {
            let calls = analyzer.callers(function).into_iter().take(MAX_NEIGHBOURS);
            calls.map(|it| self.call_site(analyzer.path(it), it)).collect()
        })
    }

    /// The functions and types that are called `name`.
    pub fn definition(&self, name: &str) -> String {
        self.each_declaration(name, |analyzer, it| self.declaration(analyzer.path(it), it))
    }

    /// The lines of source code that hold `text`. A secret matches nothing.
    pub fn search(&self, text: &str) -> String {
        let matches = self.files_holding(text).take(MAX_PARSED_FILES).flat_map(|path| {
            let masked = self.text(Side::New, path).unwrap_or_default();
            let lines = (1..).zip(masked.lines()).filter(|(_, it)| it.contains(text));
            lines
                .map(|(line, it)| {
                    format!("{path}:{line}: {}\n", shortened(it.trim(), MAX_LINE_CHARS))
                })
                .collect::<Vec<_>>()
        });
        or_nothing(matches.take(MAX_MATCHES).collect())
    }

    /// The dates and subjects of the commits that changed a line before this change.
    pub fn history(&self, path: &str, line: u32) -> String {
        let outcome = self.review.outcome(path).filter(|it| !it.file.is_dependent);
        if outcome.is_some_and(|it| it.lines.is_added(line)) {
            return "This change wrote the line.".to_owned();
        }
        let old_path = outcome.and_then(|it| it.file.old.as_deref()).unwrap_or(path);
        let old_line = outcome.map_or(line, |it| it.lines.old_line(line));
        let log = self
            .repository()
            .filter(|_| self.review.is_open(path))
            .and_then(|it| it.line_history(&self.review.change.base, old_path, old_line));
        or_nothing(self.mask(&log.unwrap_or_default()))
    }

    /// The branch's name and the latest commits' subjects.
    pub fn background(&self) -> String {
        let Some(repository) = self.repository() else { return String::new() };
        self.mask(&repository.background(self.review.change))
    }

    /// The team's written guidelines, from where the settings were read.
    pub fn guidelines(&self) -> String {
        shortened(&self.mask(&self.review.policy.guidelines), MAX_GUIDELINE_CHARS)
    }

    pub(super) fn repository(&self) -> Option<Repository> {
        Repository::find(self.review.change.root()?).ok().flatten()
    }

    pub(super) fn files_holding(&self, text: &str) -> impl Iterator<Item = &str> {
        let project = self.review.new;
        let paths = project.snapshot().paths().iter().map(String::as_str);
        paths.filter(move |path| {
            !text.is_empty()
                && project.languages().for_path(path).is_some()
                && project.read(path).is_ok_and(|it| it.contains(text))
                && self.review.is_open(path)
        })
    }

    fn each_declaration(
        &self,
        name: &str,
        describe: impl for<'a> Fn(&Analyzer<'a>, Node<'a>) -> String,
    ) -> String {
        let name = name.trim_end_matches("()").rsplit(['.', ':']).next().unwrap_or_default();
        let files = self
            .files_holding(name)
            .take(MAX_PARSED_FILES)
            .filter_map(|it| self.review.new.unit(it).ok());
        let is_it = |it: &Node<'_>| {
            matches!(it.kind(), Kind::Function | Kind::TypeDecl) && it.text() == name
        };
        let found =
            files.flat_map(|file| file.tree().nodes().filter(is_it).map(move |it| (file, it)));
        or_nothing(
            found
                .take(MAX_NEIGHBOURS)
                .map(|(file, it)| describe(&Analyzer::new(self.review.new, file), it))
                .collect(),
        )
    }

    fn call_site(&self, path: &str, call: Node<'_>) -> String {
        let lines = call.tree().lines();
        let (line, own) = (lines.line(call.span().start), lines_of(holder(call), &lines));
        let near = own.clone().filter(|it| it.abs_diff(line) <= MAX_LINES_AROUND_A_CALL);
        let header = (holder(call).kind() != Kind::File).then_some(*own.start());
        self.open_listing(path, near.chain(header).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn declaration(&self, path: &str, declared: Node<'_>) -> String {
        self.open_listing(
            path,
            lines_of(declared, &declared.tree().lines()).take(MAX_DEFINITION_LINES).collect(),
        )
    }

    fn open_listing(&self, path: &str, shown: Vec<u32>) -> String {
        if self.review.is_open(path) { self.listing(path, &shown, None) } else { String::new() }
    }

    /// With `deleted`, the change is marked.
    fn listing(&self, path: &str, shown: &[u32], deleted: Option<&[(u32, u32)]>) -> String {
        let outcome = self.review.outcome(path).filter(|_| deleted.is_some());
        let new = self.text(Side::New, path).unwrap_or_default();
        let old =
            outcome.and_then(|it| self.text(Side::Old, it.file.old.as_ref()?)).unwrap_or_default();
        let (new, old) = (Lines::new(&new), Lines::new(&old));
        let row = |number: &str, mark: char, code: &str| {
            format!("{number}{mark}|{}\n", shortened(code, MAX_LINE_CHARS))
        };
        let deleted = |line: u32| {
            let gone = deleted.into_iter().flatten().filter(|it| it.0 == line).map(|it| it.1);
            gone.take(MAX_DELETED_LINES).map(|it| row("", '-', old.text(it))).collect::<String>()
        };
        let mut listing = format!("File {path}\n");
        for (at, &line) in shown.iter().enumerate() {
            let is_added = outcome.is_some_and(|it| it.lines.is_added(line));
            listing += &deleted(line);
            listing += &row(&line.to_string(), if is_added { '+' } else { ' ' }, new.text(line));
            match shown.get(at + 1) {
                Some(&next) if next > line + 1 => listing += "...\n",
                None => listing += &deleted(line + 1),
                _ => {}
            }
        }
        listing
    }
}

fn or_nothing(text: String) -> String {
    if text.trim().is_empty() { NOTHING.to_owned() } else { text }
}
