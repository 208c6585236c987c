//! Finds the functions that data is followed from: the changed ones, and the callers that they affect.
//!
//! The search climbs from a function to its callers for as long as its summary is worse than it was.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use ocr_analysis::{Analyzer, Project, SourceFile, called_name, users_of};
use ocr_rules::Tracker;
use ocr_uast::{Form, Kind, Node, NodeId, Role, Semantics};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::suspects::{counterpart, suspects};
use crate::policy::focus::Focus;
use crate::source::change::ChangedFile;

/// With so few files to parse, it costs less to look for callers than to compare summaries.
const FEW_FILES: usize = 6;

/// Most edits change which parts of an input go somewhere. That is followed to so many callers only.
const MAX_HEIGHT_OF_PARTS: u8 = 3;
/// A caller that stands higher above the change may not see down to it, and so may be affected.
const MAX_HEIGHT: u8 = 4;

/// The changed function that a climb began at: its file, and its first line.
pub(super) type Start = (String, u32);

/// Some of the code of each file, by the file's path.
type Code = BTreeMap<String, BTreeSet<NodeId>>;

/// The code that a change may affect.
#[derive(Default)]
pub(super) struct Affected {
    /// For each file that holds a caller.
    pub(super) starts: BTreeMap<String, Start>,
    pub(super) old: Code,
    pub(super) new: Code,
    /// There were more callers than the limit allows.
    pub(super) is_cut_short: bool,
}

/// One snapshot, and the summaries of its functions.
#[derive(Clone, Copy)]
pub(super) struct Tracked<'c, 's> {
    pub(super) project: &'c Project<'s>,
    pub(super) tracker: &'c Tracker<'c>,
}

/// A caller's file and code, and where the climb to it began.
type Caller = (String, NodeId, Start);

/// Whether a function matters to its callers.
type Test<'t, 'a> = &'t dyn Fn(Node<'a>) -> bool;

/// Sets up the test for one file's functions, so many calls above the start, and runs the search with it.
type TestOfFile<'t> = dyn for<'a> Fn(
        &'a SourceFile<'a>,
        &Analyzer<'a>,
        u8,
        &dyn Fn(Test<'_, 'a>) -> Vec<Caller>,
    ) -> Vec<Caller>
    + Sync
    + 't;

pub(super) struct Climb<'c, 's> {
    pub(super) new: Tracked<'c, 's>,
    pub(super) focus: &'c Focus<'c>,
    pub(super) max_files: usize,
}

impl<'c> Climb<'c, '_> {
    /// From the changed functions, outwards.
    pub(super) fn after_change(&self, old: Tracked<'c, '_>, changed: &[ChangedFile]) -> Affected {
        let old_paths: FxHashMap<_, _> =
            changed.iter().filter_map(|it| Some((it.new.as_deref()?, it.old.as_deref()))).collect();
        let old_file =
            |path: &str| old.project.unit(old_paths.get(path).copied().unwrap_or(Some(path))?).ok();
        let first = changed.par_iter().with_max_len(1).filter(|it| {
            it.without_text.is_none()
                && (it.old.iter().any(|path| self.is_reviewed(old.project, path))
                    || it.new.iter().any(|path| self.is_reviewed(self.new.project, path)))
        });
        let first = first.map(|file| {
            let before = file.old.as_ref().and_then(|it| old.project.unit(it).ok());
            let after = file.new.as_ref().and_then(|it| self.new.project.unit(it).ok());
            [(before, after), (after, before)].map(|(file, other)| {
                let file = file?;
                let mut code = suspects(file, other);
                let others = other.iter().flat_map(|&other| {
                    suspects(other, Some(file))
                        .into_iter()
                        .filter_map(move |it| counterpart(it, other, file))
                });
                code.extend(others);
                Some((file.path().to_owned(), code.into_iter().map(Node::id).collect()))
            })
        });
        let (before, after): (Vec<_>, Vec<_>) = first.map(<(_, _)>::from).unzip();
        let mut after: Code = after.into_iter().flatten().collect();
        let fillers = self.fillers(changed);
        for (path, code, _) in &fillers {
            after.entry(path.clone()).or_default().insert(*code);
        }
        let old_files = changed.iter().filter_map(|file| old.project.unit(file.old.as_ref()?).ok());
        let old_code = old_files.flat_map(|file| file.items().nodes(file.tree()));
        let old_names = FxHashSet::from_iter(old_code.map(called_name));
        let mut affected = self.climb(after, &|file, now, height, run| {
            let before = LazyCell::new(|| {
                old_file(file.path()).map(|it| (it, Analyzer::new(old.project, it)))
            });
            run(&|function| {
                if height == 0
                    && !old_names.contains(called_name(function))
                    && is_called_by_name(function, now)
                    && old_paths.contains_key(file.path())
                    && now.has_common_name(function, FEW_FILES)
                {
                    // Only changed code can call a name that the change brings in.
                    return false;
                }
                // It has to see down to the change, and into what that calls.
                let least = height.saturating_add(1).min(MAX_HEIGHT);
                let Some(depth) =
                    self.new.tracker.affordable_depth(function, least, file.language(), now)
                else {
                    return false;
                };
                let former = before.as_ref().and_then(|(before, then)| {
                    Some(old.tracker.effects(
                        counterpart(function, file, before)?,
                        depth,
                        before.language(),
                        then,
                    ))
                });
                let mut former = former.into_iter().flatten();
                let effects = self.new.tracker.effects(function, depth, file.language(), now);
                effects.iter().any(|it| {
                    let former = former.next().unwrap_or_default();
                    it.is_worse_in_kind(&former)
                        || height < MAX_HEIGHT_OF_PARTS && it.is_worse_than(&former)
                        || height > MAX_HEIGHT && it.is_shallow
                })
            })
        });
        for (path, _, start) in fillers {
            affected.starts.entry(path).or_insert(start);
        }
        affected.old = before.into_iter().flatten().collect();
        let formers = affected.starts.par_iter().filter_map(|(path, _)| {
            let (file, other) = (self.new.project.unit(path).ok()?, old_file(path)?);
            let code = affected.new[path].iter().map(|it| file.tree().node(*it));
            let code: Vec<_> =
                code.filter_map(|it| counterpart(it, file, other)).map(Node::id).collect();
            Some((other.path().to_owned(), code))
        });
        for (path, code) in formers.collect::<Vec<_>>() {
            affected.old.entry(path).or_default().extend(code);
        }
        affected
    }

    /// The code that fills a changed template, or runs a changed file's statements.
    fn fillers(&self, changed: &[ChangedFile]) -> Vec<Caller> {
        let project = self.new.project;
        let paths = changed
            .iter()
            .filter(|it| it.without_text.is_none())
            .filter_map(|it| it.new.as_deref());
        let others = paths.filter(|it| {
            project.languages().for_path(it).is_none() && self.is_reviewed(project, it)
        });
        let users = others.flat_map(|start| {
            users_of(project, start)
                .into_iter()
                .map(|(path, code)| (path, code, (start.to_owned(), 1)))
        });
        users.collect()
    }

    /// From all functions of some files, to the callers whose data may reach a sink in those files.
    pub(super) fn towards(&self, paths: &BTreeSet<&str>) -> Affected {
        let first = paths
            .par_iter()
            .filter(|it| self.is_reviewed(self.new.project, it))
            .filter_map(|&path| {
                let file = self.new.project.unit(path).ok()?;
                Some((path.to_owned(), file.items().nodes(file.tree()).map(Node::id).collect()))
            });
        let is_wanted = |path: &str| paths.contains(path);
        self.climb(first.collect(), &|file, analyzer, _, run| {
            run(&|function| {
                self.new.tracker.leads_into(function, file.language(), analyzer, &is_wanted)
            })
        })
    }

    /// Only its text tells that a file is minified or generated.
    fn is_reviewed(&self, side: &Project<'_>, path: &str) -> bool {
        self.focus.exclusion(path, side.read(path).ok().as_deref()).is_none()
    }

    fn climb(&self, first: Code, test: &TestOfFile<'_>) -> Affected {
        let mut affected = Affected { new: first.clone(), ..Affected::default() };
        let (mut waiting, mut height) = (first, 0_u8);
        while !waiting.is_empty() && !affected.is_cut_short {
            let callers = waiting.par_iter().filter_map(|(path, code)| {
                let file = self.new.project.unit(path).ok()?;
                let analyzer = Analyzer::new(self.new.project, file);
                // In a new file, a local function has no caller that is not known already.
                let is_all_known =
                    affected.new[path].len() == file.items().nodes(file.tree()).count();
                Some(test(file, &analyzer, height, &|matters| {
                    let functions = code.iter().map(|it| file.tree().node(*it));
                    functions
                        .filter(|it| !(is_all_known && analyzer.is_file_local(*it)))
                        .filter_map(|it| self.callers(it, &analyzer, &affected, matters))
                        .flatten()
                        .collect()
                }))
            });
            let callers: Vec<_> = callers.flatten().collect();
            (waiting, height) = (Code::new(), height.saturating_add(1));
            for (path, code, start) in callers {
                if affected.new.entry(path.clone()).or_default().insert(code) {
                    affected.starts.entry(path.clone()).or_insert(start);
                    waiting.entry(path).or_default().insert(code);
                }
            }
            affected.is_cut_short = !waiting.is_empty() && affected.starts.len() > self.max_files;
        }
        affected
    }

    /// The callers of some code that are not `known` yet, if the code `matters` to them.
    fn callers<'a>(
        &self,
        function: Node<'a>,
        analyzer: &Analyzer<'a>,
        known: &Affected,
        matters: Test<'_, 'a>,
    ) -> Option<Vec<Caller>> {
        let body = function.child(Role::Body).filter(|_| function.kind() == Kind::Function)?;
        let matters = LazyCell::new(|| matters(function));
        if analyzer.is_test(body) || analyzer.has_common_name(function, FEW_FILES) && !*matters {
            return None;
        }
        let mut callers = analyzer.calling_code(function);
        callers.retain(|it| {
            let path = analyzer.path(*it);
            known.new.get(path).is_none_or(|code| !code.contains(&it.id()))
                && self.focus.exclusion(path, None).is_none()
        });
        if callers.is_empty() || !*matters {
            return None;
        }
        let path = analyzer.path(function);
        let own = || (path.to_owned(), function.tree().lines().line(function.span().start));
        let start = known.starts.get(path).cloned().unwrap_or_else(own);
        Some(
            callers
                .into_iter()
                .map(|it| (analyzer.path(it).to_owned(), it.id(), start.clone()))
                .collect(),
        )
    }
}

/// Whether a call has to mean this very function, and cannot reach it through a base's method.
fn is_called_by_name<'a>(function: Node<'a>, analyzer: &Analyzer<'a>) -> bool {
    let profile = analyzer.profile(function);
    let is_nominal = !profile.structural_interfaces && !profile.dynamic_members;
    function.form() == Form::Plain || is_nominal && analyzer.overridden(function).is_empty()
}
