//! The faults of a whole change or scan. They are found before the rules run, since a route, its
//! guards and its handler may stand in different files.

use std::collections::BTreeMap;

use ocr_index::{Project, Resolver};
use ocr_uast::fault::{Fault, Note};
use ocr_uast::route::Past;
use ocr_uast::sentence::Sentence;
use ocr_uast::{Node, NodeId, Semantics, paths};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Access, Memos};
use crate::FilePair;

/// What is missing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lapse {
    /// A guard that the route's siblings have.
    Guard,
    /// A check of the owner that they have.
    Owner,
    /// A guard that was there before the change.
    FormerGuard,
    /// A validation or an escape that was.
    FormerValidation,
}

type Place = (String, NodeId);

/// A fault without its trees.
struct Found {
    lapse: Lapse,
    node: NodeId,
    explanation: Sentence,
    steps: Vec<(Place, Sentence)>,
    evidence: Vec<(Place, Sentence)>,
    removed: Option<(String, u32)>,
}

/// A route on one side of a change.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub struct RouteState {
    pub method: String,
    pub path: String,
    /// The file and the line that declare it.
    pub place: (String, u32),
    pub handler: Option<(String, NodeId)>,
    /// Each with whether it stands outside the body of the handler.
    pub guards: Vec<(String, bool)>,
    pub is_public: bool,
}

/// A route that a change adds, removes or edits: before and after.
pub type RouteChange = [Option<RouteState>; 2];

/// Missing and removed checks, by the file that they are reported in.
#[derive(Default)]
pub struct AccessFindings {
    by_path: BTreeMap<String, Vec<Found>>,
    pub(super) pasts: FxHashMap<Place, Past>,
    /// For the brief.
    pub routes: Vec<RouteChange>,
}

impl AccessFindings {
    /// Those of the routes that `paths` declare.
    pub fn of_files(project: &Project<'_>, paths: &[&str]) -> Self {
        let mut by_folder: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        paths.iter().for_each(|it| by_folder.entry(paths::folder(it)).or_default().push(it));
        let of_folder = |paths: &Vec<&str>| {
            let mut found = AccessFindings::default();
            let first = paths.iter().find_map(|it| project.unit(it).ok())?;
            let (resolver, memos) = (Resolver::new(project, first), Memos::default());
            let access = Access { resolver: &resolver, memos: &memos };
            for route in paths
                .iter()
                .filter_map(|it| resolver.open(it))
                .flat_map(|it| access.routes_in(it).to_vec())
            {
                access.broken_habit(&route).into_iter().for_each(|it| found.add(&resolver, it));
            }
            Some(found.by_path)
        };
        let parts: Vec<_> = Vec::from_iter(by_folder.into_values())
            .par_iter()
            .with_max_len(1)
            .filter_map(of_folder)
            .collect();
        let mut all = AccessFindings::default();
        parts
            .into_iter()
            .flatten()
            .for_each(|(path, found)| all.by_path.entry(path).or_default().extend(found));
        all
    }

    /// Those that a change brings in.
    pub fn of_change(old: &Project<'_>, new: &Project<'_>, files: &[FilePair<'_>]) -> Self {
        super::changes::review(old, new, files).unwrap_or_default()
    }

    /// The files that hold one.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.by_path.keys().map(String::as_str)
    }

    pub(super) fn add<'a>(&mut self, resolver: &Resolver<'a>, (lapse, fault): (Lapse, Fault<'a>)) {
        let placed = |notes: Vec<Note<'a>>| {
            notes
                .into_iter()
                .map(|(node, text)| ((resolver.path(node).to_owned(), node.id()), text))
                .collect()
        };
        let found = Found {
            lapse,
            node: fault.node.id(),
            explanation: fault.explanation,
            steps: placed(fault.steps),
            evidence: placed(fault.evidence),
            removed: fault.removed,
        };
        self.by_path.entry(resolver.path(fault.node).to_owned()).or_default().push(found);
    }

    fn in_file<'a>(&self, resolver: &Resolver<'a>, root: Node<'a>, lapse: Lapse) -> Vec<Fault<'a>> {
        let opened = |notes: &[(Place, Sentence)]| {
            notes
                .iter()
                .filter_map(|((path, id), text)| {
                    Some((resolver.open(path)?.tree().node(*id), text.clone()))
                })
                .collect()
        };
        let of_file = self.by_path.get(resolver.path(root)).into_iter().flatten();
        let faults = of_file.filter(|it| it.lapse == lapse).map(|found| {
            let mut fault = Fault::new(root.tree().node(found.node), found.explanation.clone());
            (fault.steps, fault.evidence, fault.removed) =
                (opened(&found.steps), opened(&found.evidence), found.removed.clone());
            fault
        });
        faults.collect()
    }
}

impl<'a> Access<'_, 'a> {
    /// The faults of one kind in a file. With none `found` beforehand, those of its own routes.
    pub(crate) fn faults(
        &self,
        found: Option<&AccessFindings>,
        root: Node<'a>,
        lapse: Lapse,
    ) -> Vec<Fault<'a>> {
        match found {
            Some(found) => found.in_file(self.resolver, root, lapse),
            None => {
                let routes = self.routes_in(root);
                let broken = routes.iter().filter_map(|it| self.broken_habit(it));
                broken
                    .filter(|it| it.0 == lapse && root.contains(it.1.node))
                    .map(|it| it.1)
                    .collect()
            }
        }
    }
}
