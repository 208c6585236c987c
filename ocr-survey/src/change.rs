//! The change that is surveyed: its files on both sides, and the project around them.

use std::sync::Arc;

use ocr_analysis::{FilePair, Impact, RouteChange};
use ocr_index::{Language, Languages, Program, Project, Resolver, is_in_test_folder};
use ocr_uast::{Lines, Node, Semantics, Span, paths};

use crate::formats::coverage::Coverage;

use crate::lines::Edits;
use crate::notes::{Notes, Place};
use crate::trends::past::Past;

pub(crate) const OLD: usize = 0;
pub(crate) const NEW: usize = 1;

/// Files that mix markup with reads of data.
const TEMPLATES: [&str; 22] = [
    "astro",
    "ejs",
    "ftl",
    "ftlh",
    "gohtml",
    "gotmpl",
    "handlebars",
    "hbs",
    "htm",
    "html",
    "j2",
    "jinja",
    "jinja2",
    "jsp",
    "liquid",
    "mustache",
    "njk",
    "pug",
    "svelte",
    "tmpl",
    "tpl",
    "vue",
];

/// What a survey is given.
pub struct Subject<'c, 's> {
    pub sides: [&'c Project<'s>; 2],
    pub files: &'c [FilePair<'c>],
    /// Whether a path is the team's own, and no vendored, generated or lock file.
    pub is_own: &'c (dyn Fn(&str) -> bool + Sync),
    /// The same by its text too.
    pub is_reviewed: &'c (dyn Fn(&str) -> bool + Sync),
    /// Without it, only flaws are looked for.
    pub wants_brief: bool,
    pub impact: Option<&'c Impact>,
    pub routes: &'c [RouteChange],
    pub coverage: &'c Coverage,
    /// Without it, the brief has no trends.
    pub past: Option<Past<'c>>,
}

pub(crate) fn is_template(path: &str) -> bool {
    paths::extension(path).is_some_and(|it| TEMPLATES.contains(&it))
}

pub(crate) struct File<'c> {
    pub(crate) paths: [Option<&'c str>; 2],
    /// Empty for a side that lacks the file.
    pub(crate) texts: [Arc<str>; 2],
    /// Neither is given if the change breaks the file's syntax.
    pub(crate) trees: [Option<Node<'c>>; 2],
    pub(crate) edits: Edits,
    pub(crate) is_test: bool,
}

pub(crate) struct Change<'c> {
    /// The changed files that are the team's own.
    pub(crate) files: Vec<File<'c>>,
    pub(crate) project: &'c dyn Program,
    pub(crate) old_project: &'c dyn Program,
    pub(crate) languages: &'c Languages,
    is_own: &'c dyn Fn(&str) -> bool,
    pub(crate) is_reviewed: &'c dyn Fn(&str) -> bool,
    pub(crate) wants_brief: bool,
    pub(crate) impact: Option<&'c Impact>,
    pub(crate) routes: &'c [RouteChange],
    pub(crate) coverage: &'c Coverage,
    resolvers: std::cell::OnceCell<[Resolver<'c>; 2]>,
}

impl<'c> Change<'c> {
    pub(crate) fn new(subject: &Subject<'c, '_>) -> Self {
        let [old, new] = subject.sides;
        let mut change = Change {
            files: Vec::new(),
            project: new,
            old_project: old,
            languages: new.languages(),
            is_own: subject.is_own,
            is_reviewed: subject.is_reviewed,
            wants_brief: subject.wants_brief,
            impact: subject.impact,
            routes: subject.routes,
            coverage: subject.coverage,
            resolvers: Default::default(),
        };
        let is_read = |it: &&FilePair<'_>| {
            it.has_symbols && it.new.or(it.old).is_some_and(subject.is_reviewed)
        };
        change.files = subject
            .files
            .iter()
            .filter(is_read)
            .filter_map(|it| change.file([it.old, it.new]))
            .collect();
        change
    }

    fn file(&self, paths: [Option<&'c str>; 2]) -> Option<File<'c>> {
        let text =
            |side: usize| paths[side].map_or(Some(Arc::default()), |it| self.side(side).text(it));
        let texts = [text(OLD)?, text(NEW)?];
        let mut trees = [OLD, NEW].map(|side| self.open(side, paths[side]?));
        let is_damaged =
            |side: usize| trees[side].is_some_and(|it| it.tree().syntax_error().is_some());
        let is_lost = [OLD, NEW].iter().any(|&side| paths[side].is_some() && trees[side].is_none());
        if is_lost || is_damaged(NEW) && !is_damaged(OLD) {
            trees = [None, None];
        }
        let side = if paths[NEW].is_some() { NEW } else { OLD };
        let is_test = self.is_test_on(side, paths[side]?);
        Some(File { paths, edits: Edits::new(&texts[OLD], &texts[NEW]), texts, trees, is_test })
    }

    fn side(&self, side: usize) -> &'c dyn Program {
        [self.old_project, self.project][side]
    }

    fn open(&self, side: usize, path: &str) -> Option<Node<'c>> {
        self.languages.for_path(path)?;
        let file = self.side(side).lowered(path)?;
        self.resolvers.get_or_init(|| [OLD, NEW].map(|it| Resolver::new(self.side(it), file)))[side]
            .open(path)
    }

    /// The tree of any source file on the new side.
    pub(crate) fn tree(&self, path: &str) -> Option<Node<'c>> {
        self.open(NEW, path)
    }

    /// `None` until some tree has been opened.
    pub(crate) fn resolver(&self, side: usize) -> Option<&Resolver<'c>> {
        self.resolvers.get().map(|it| &it[side])
    }

    pub(crate) fn language(&self, path: &str) -> Option<&'c Language> {
        self.languages.for_path(path)
    }

    fn is_test_on(&self, side: usize, path: &str) -> bool {
        self.language(path)
            .map_or_else(|| is_in_test_folder(path), |it| self.side(side).is_test_file(it, path))
    }

    pub(crate) fn is_test(&self, path: &str) -> bool {
        self.is_test_on(NEW, path)
    }

    /// Whether a node of a tree that was opened here is test code.
    pub(crate) fn is_test_code(&self, side: usize, node: Node<'c>) -> bool {
        self.resolver(side).is_some_and(|it| it.is_test(node.children().last().unwrap_or(node)))
    }

    /// The changed files that are no tests.
    pub(crate) fn product(&self) -> impl Iterator<Item = &File<'c>> + Clone {
        self.files.iter().filter(|it| !it.is_test)
    }

    pub(crate) fn is_changed(&self, path: &str) -> bool {
        self.files.iter().any(|it| it.paths[NEW] == Some(path))
    }

    /// The team's own files on the new side that `is_wanted` picks by their path.
    pub(crate) fn own_paths(
        &self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = &'c str> {
        self.project
            .paths()
            .iter()
            .map(String::as_str)
            .filter(move |it| is_wanted(it) && (self.is_own)(it))
    }

    /// A place in any file on the new side.
    pub(crate) fn place(&self, path: &str, offset: u32) -> Place {
        let line = self.project.text(path).map_or(1, |it| Lines::new(&it).line(offset));
        Place { path: path.to_owned(), line, is_old: false }
    }
}

impl<'c> File<'c> {
    pub(crate) fn path(&self) -> &'c str {
        self.paths[NEW].or(self.paths[OLD]).unwrap_or_default()
    }

    pub(crate) fn at_line(&self, side: usize, line: u32) -> Place {
        Place {
            path: self.paths[side].unwrap_or(self.path()).to_owned(),
            line,
            is_old: side == OLD,
        }
    }

    pub(crate) fn lines(&self, side: usize) -> Lines<'_> {
        self.trees[side].map_or_else(|| Lines::new(&self.texts[side]), |it| it.tree().lines())
    }

    pub(crate) fn line(&self, side: usize, span: Span) -> u32 {
        self.lines(side).line(span.start)
    }

    pub(crate) fn place(&self, side: usize, span: Span) -> Place {
        self.at_line(side, self.line(side, span))
    }

    pub(crate) fn is_edited(&self, side: usize, span: Span) -> bool {
        self.edits.holds(side, self.line(side, span))
    }

    /// The lines that the change added, or deleted.
    pub(crate) fn edited_text(&self, side: usize) -> String {
        let lines = Lines::new(&self.texts[side]);
        self.edits.lines(side).flat_map(|it| [lines.text(it), "\n"]).collect()
    }

    /// The first line with code from where an old one stood, or else the last before.
    pub(crate) fn in_place_of(&self, old: Span) -> Span {
        let (text, from) = (&self.texts[NEW], self.edits.in_place_of(self.line(OLD, old)));
        let (lines, last) = (Lines::new(text), text.lines().count() as u32);
        let mut near = (from..=last).chain((1..from.min(last + 1)).rev());
        let found = near.find(|it| !lines.text(*it).trim().is_empty()).map(|line| {
            let (start, text) = (lines.span(line).start as usize, lines.text(line));
            Span::from(start + text.len() - text.trim_start().len()..start + text.trim_end().len())
        });
        found.unwrap_or_default()
    }

    /// Reads both sides, and notes whether that worked. A side that lacks the file gives `None`.
    pub(crate) fn read<T>(
        &self,
        notes: &mut Notes,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<[Option<T>; 2]> {
        let [old, new] =
            [OLD, NEW].map(|side| self.paths[side].map(|_| read(&self.texts[side])).transpose());
        let both =
            new.and_then(|new| Ok([old.map_err(|it| format!("before the change, {it}"))?, new]));
        notes.read.insert(self.path().to_owned(), both.as_ref().err().cloned());
        both.ok()
    }
}
