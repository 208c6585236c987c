//! Finds the unchanged files whose data may now reach a sink, or pass a guard no more.
//!
//! The search climbs from a changed function to its callers, for as long as what they do with
//! their data differs between the two sides.

use std::collections::{BTreeMap, BTreeSet};

use ocr_analysis::{Analyzer, Project};
use ocr_rules::RuleSet;
use ocr_uast::{Kind, Lines, Node, Role, Semantics};
use rayon::prelude::*;

use super::candidate::container;
use crate::source::change::ChangedFile;

/// Few files hold a name this long, so looking for callers costs less than comparing a handler that has none.
const MIN_RARE_NAME: usize = 10;

/// The changed function that a climb began at: its file, and its first line.
pub(super) type Start = (String, u32);

/// Some functions of a file to compare, by name. `None` is all whose text changed.
struct Visit {
    old: Option<String>,
    new: String,
    names: Option<BTreeSet<String>>,
    start: Option<Start>,
}

/// The callers that a change may affect, by their files.
#[derive(Default)]
pub(super) struct Affected {
    pub(super) starts: BTreeMap<String, Start>,
    pub(super) functions: BTreeMap<String, BTreeSet<String>>,
    pub(super) is_complete: bool,
}

pub(super) struct Climb<'c, 's> {
    pub(super) rules: &'c RuleSet,
    pub(super) old: &'c Project<'s>,
    pub(super) new: &'c Project<'s>,
    pub(super) is_reviewed: &'c (dyn Fn(&str) -> bool + Sync),
}

impl Climb<'_, '_> {
    pub(super) fn run(&self, changed: &[ChangedFile], max_files: usize) -> Affected {
        let first = |file: &ChangedFile| {
            Some(Visit { old: file.old.clone(), new: file.new.clone()?, names: None, start: None })
        };
        let mut visits: Vec<Visit> =
            changed.iter().filter_map(first).filter(|it| (self.is_reviewed)(&it.new)).collect();
        let (mut reached, mut seen) = (BTreeMap::new(), BTreeSet::new());
        let mut functions: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        while !visits.is_empty() && reached.len() <= max_files {
            let callers: Vec<_> =
                visits.par_iter().filter_map(|it| self.affected_callers(it)).flatten().collect();
            let mut next: BTreeMap<String, Visit> = BTreeMap::new();
            for (path, name, start) in callers
                .into_iter()
                .filter(|(path, name, _)| seen.insert((path.clone(), name.clone())))
            {
                let file = changed.iter().find(|it| it.new.as_ref() == Some(&path));
                let old = file.map_or_else(|| Some(path.clone()), |it| it.old.clone());
                reached.entry(path.clone()).or_insert_with(|| start.clone());
                functions.entry(path.clone()).or_default().insert(name.clone());
                let visit = next.entry(path.clone()).or_insert(Visit {
                    old,
                    new: path,
                    names: None,
                    start: Some(start),
                });
                visit.names.get_or_insert_default().insert(name);
            }
            visits = next.into_values().collect();
        }
        Affected { starts: reached, functions, is_complete: visits.is_empty() }
    }

    fn affected_callers(&self, visit: &Visit) -> Option<Vec<(String, String, Start)>> {
        let (new, old) =
            (self.new.unit(&visit.new).ok()?, self.old.unit(visit.old.as_ref()?).ok()?);
        let (now, then) = (Analyzer::new(self.new, new), Analyzer::new(self.old, old));
        let earlier = functions(old.tree().root());
        let (mut current, mut former) = (Vec::new(), Vec::new());
        for (key, function) in functions(new.tree().root()) {
            let Some(&before) = earlier.get(&key).filter(|_| !now.is_test(function)) else {
                continue;
            };
            let is_wanted = visit
                .names
                .as_ref()
                .map_or(before.source() != function.source(), |it| it.contains(&key.0));
            let is_uncalled =
                || function.text().len() >= MIN_RARE_NAME && now.callers(function).is_empty();
            if is_wanted && !is_uncalled() {
                current.push(function);
                former.push(before);
            }
        }
        let effects = self.rules.flow_effects(&current, new.language(), &now);
        let former_effects = self.rules.flow_effects(&former, old.language(), &then);
        let lines = Lines::new(new.tree().source());
        let mut callers = Vec::new();
        for (function, _) in current
            .into_iter()
            .zip(effects.iter().zip(&former_effects))
            .filter(|(_, (a, b))| a != b)
        {
            let start = visit
                .start
                .clone()
                .unwrap_or_else(|| (visit.new.clone(), lines.line(function.span().start)));
            let calls = now
                .callers(function)
                .into_iter()
                .filter(|it| !now.is_test(*it) && (self.is_reviewed)(now.path(*it)));
            callers.extend(
                calls.map(|call| (now.path(call).to_owned(), container(call), start.clone())),
            );
        }
        Some(callers)
    }
}

/// The functions that have a name and a body, by that name and their number among its overloads.
fn functions(root: Node<'_>) -> BTreeMap<(String, usize), Node<'_>> {
    let mut found = BTreeMap::new();
    for function in
        root.subtree().filter(|it| it.kind() == Kind::Function && it.child(Role::Body).is_some())
    {
        let name = container(function);
        if function.parent().is_some_and(|outer| container(outer) != name) {
            let overloads = found.range((name.clone(), 0)..(name.clone(), usize::MAX)).count();
            found.insert((name, overloads), function);
        }
    }
    found
}
