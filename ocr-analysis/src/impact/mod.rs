//! Which code a change breaks in places that it did not touch.
//!
//! The changed files' outlines give the changed symbols. A search for their names gives the files
//! that could use them. There, each such name is resolved twice: in the project as it is, and in
//! the project as it was.

mod before;
mod changes;
mod comparison;
mod graph;
mod holders;
mod inspect;
mod outline;
mod results;
mod unfinished;

use ocr_uast::{Breakage, Kind, NodeId, Profile, paths};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::before::Before;
use crate::checks::syntax::is_module;

pub use self::changes::{ChangedSymbol, SymbolChange};
pub use self::graph::{Dependent, Link, ProjectGraph, Resolution};
use self::inspect::Inspector;
pub use self::outline::SymbolKind;
use ocr_index::Project;

/// A changed file's path on each side.
#[derive(Debug, Clone, Copy)]
pub struct FilePair<'p> {
    /// `None` for a new file.
    pub old: Option<&'p str>,
    /// `None` for a deleted file.
    pub new: Option<&'p str>,
    /// Whether its symbols count. Those of a file that is only partly known do not.
    pub has_symbols: bool,
}

/// How far to look for the users of symbols whose change breaks nothing.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    /// 1 for direct users, 2 for their users too, and so on.
    pub depth: usize,
    /// How many files may be parsed for them.
    pub files: usize,
}

/// What a change does to the rest of a project.
pub struct Impact {
    /// The changed symbols, by path and line.
    pub symbols: Vec<ChangedSymbol>,
    /// Who uses them.
    pub graph: ProjectGraph,
    /// For each file that holds a changed symbol's name, the uses that no longer work.
    pub breakages: FxHashMap<String, FxHashMap<NodeId, Breakage>>,
}

/// What all inspections share.
struct Context<'c> {
    new: &'c dyn ocr_index::Program,
    before: &'c Before<'c>,
    symbols: &'c [ChangedSymbol],
    /// Indexes into `symbols`, by each name that code can reach them by, in the order of their paths.
    by_name: FxHashMap<&'c str, Vec<usize>>,
    /// Where the new side still declares, or assigns to, a member with a removed symbol's name.
    still_declared: FxHashMap<String, Vec<(String, NodeId)>>,
    /// Names that stand in a file which could not be parsed, and which may declare them.
    unreadable: FxHashSet<&'c str>,
    /// The removed names that a changed script declares for all scripts.
    globals: FxHashSet<&'c str>,
}

impl Impact {
    /// Only files for which `is_reviewed` holds are searched for uses.
    pub fn new<'s>(
        old: &Project<'s>,
        new: &Project<'s>,
        files: &[FilePair<'_>],
        reach: Reach,
        is_reviewed: &(dyn Fn(&str) -> bool + Sync),
    ) -> Self {
        let before = Before::new(old, new, files);
        let mut symbols = changes::changed_symbols(&before, new, files);
        let changed_count = symbols.len();
        let mut graph = ProjectGraph::default();
        let mut breakages: FxHashMap<_, FxHashMap<_, _>> = FxHashMap::default();
        let (mut start, mut budget) = (0, reach.files);
        for level in 0..reach.depth.max(1) {
            let paths = holders::choose(new, &mut symbols[start..], is_reviewed, &mut budget);
            let context = Context::new(new, &before, &symbols[start..], &paths);
            let inspect = |&path: &&'s str| {
                let file = new.unit(path).ok()?;
                Some((file, Inspector::new(&context, file).run()))
            };
            let inspections: Vec<_> = paths.par_iter().filter_map(inspect).collect();
            let mut users = Vec::new();
            for (file, found) in inspections {
                for usage in found.uses {
                    users.extend(graph.add(&symbols[start + usage.symbol], file, usage));
                }
                if level == 0 {
                    breakages.insert(file.path().to_owned(), found.breakages);
                }
            }
            start = symbols.len();
            symbols.extend(users);
        }
        symbols.truncate(changed_count);
        for (path, node, breakage) in
            unfinished::find(old, new, files).into_iter().filter(|it| is_reviewed(&it.0))
        {
            breakages.entry(path).or_default().entry(node).or_insert(breakage);
        }
        Impact { symbols, graph, breakages }
    }
}

impl<'c> Context<'c> {
    fn new(
        new: &'c Project<'_>,
        before: &'c Before<'c>,
        symbols: &'c [ChangedSymbol],
        paths: &[&str],
    ) -> Self {
        let mut by_name: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        for (index, symbol) in
            symbols.iter().enumerate().filter(|(_, it)| it.change != SymbolChange::Added)
        {
            symbol.names().for_each(|name| by_name.entry(name).or_default().push(index));
        }
        by_name.values_mut().for_each(|it| it.sort_by_key(|index| &symbols[*index].path));
        let removed: FxHashSet<&str> = symbols
            .iter()
            .filter(|it| it.change == SymbolChange::Removed)
            .map(|it| it.name.as_str())
            .collect();
        let units: Vec<_> = paths.par_iter().map(|&path| (path, new.unit(path).ok())).collect();
        let mut still_declared: FxHashMap<String, Vec<(String, NodeId)>> = FxHashMap::default();
        let (mut unreadable, mut globals) = (FxHashSet::default(), FxHashSet::default());
        for (path, unit) in units.into_iter().filter(|_| !removed.is_empty()) {
            let is_damaged =
                unit.is_none_or(|it| it.tree().syntax_error().is_some() && before.is_changed(path));
            if let Some(text) = new.read(path).ok().filter(|_| is_damaged) {
                let unsound = &text[unit.map_or(0, |it| sound_bytes(it.tree()))..];
                unreadable.extend(removed.iter().filter(|name| unsound.contains(**name)));
            }
            if let Some(unit) = unit.filter(|it| {
                it.profile().host_globals && before.is_changed(path) && !is_module(it.tree().root())
            }) {
                let is_declared = |name: &&&str| {
                    unit.scopes().lookup(unit.tree().root(), name, unit.profile()).is_some()
                };
                globals.extend(removed.iter().filter(is_declared));
            }
            for node in unit.iter().flat_map(|unit| unit.tree().nodes()) {
                let name = if node.kind() == Kind::Pair {
                    node.entry_name().unwrap_or_default()
                } else {
                    node.text()
                };
                if removed.contains(name)
                    && unit.is_some_and(|it| outline::may_declare_a_member(node, it.profile()))
                {
                    still_declared
                        .entry(name.to_owned())
                        .or_default()
                        .push((path.to_owned(), node.id()));
                }
            }
        }
        Context { new, before, symbols, by_name, still_declared, unreadable, globals }
    }
}

/// Where the item with a tree's first syntax error starts. Those before it are what they seem.
fn sound_bytes(tree: &ocr_uast::Tree) -> usize {
    let error = tree.syntax_error().map_or(u32::MAX, |it| it.start);
    let starts = tree.root().children().map(|it| it.span().start);
    starts.filter(|start| *start <= error).max().unwrap_or(0) as usize
}

/// The word that imports use for a file: its name, or its folder's if it stands for the folder.
pub(crate) fn module_word<'p>(path: &'p str, profile: &Profile) -> &'p str {
    let stem = paths::file_name(path).split('.').next().unwrap_or_default();
    match profile.folder_modules.contains(&stem) {
        true => paths::file_name(paths::folder(path).trim_end_matches('/')),
        false => stem,
    }
}
