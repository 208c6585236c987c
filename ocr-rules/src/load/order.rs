//! Puts rules after those that they require.

use ocr_analysis::{FileError, unknown};
use petgraph::algo::{astar, toposort};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::errors::Errors;
use crate::RuleSource;
use crate::file::{self, RuleFile};

pub(super) struct Entry<'s> {
    pub(super) source: &'s RuleSource,
    pub(super) file: RuleFile,
    /// It is there only because another requires it.
    pub(super) is_spare: bool,
}

impl Entry<'_> {
    pub(super) fn id(&self) -> &str {
        &self.file.id.value
    }
}

fn read(source: &RuleSource, is_spare: bool) -> Result<impl Iterator<Item = Entry<'_>>, FileError> {
    Ok(file::read_for_review(source)?.into_iter().map(move |file| Entry { source, file, is_spare }))
}

pub(super) fn in_order<'s>(
    sources: &'s [RuleSource],
    spare: &'s [RuleSource],
) -> Result<Vec<Entry<'s>>, FileError> {
    let mut entries: Vec<Entry<'s>> = Vec::new();
    let mut by_id: FxHashMap<String, usize> = FxHashMap::default();
    // The same file may be reached twice, as by `--rules .ocr/rules`.
    let mut seen = rustc_hash::FxHashSet::default();
    // Then it is trusted if either is.
    let (trusted, others): (Vec<_>, Vec<_>) = sources.iter().partition(|it| it.may_run_scripts);
    for source in trusted.into_iter().chain(others).filter(|source| seen.insert(source.digest)) {
        for entry in read(source, false)? {
            if let Some(first) =
                by_id.insert(entry.id().to_owned(), entries.len()).map(|at| entries[at].source)
            {
                let other = if first.is_built_in { "a built-in rule" } else { &first.path };
                return Err(Errors(source)
                    .at(&entry.file.id, format!("{other} has the id `{}` already", entry.id())));
            }
            entries.push(entry);
        }
    }
    let mut spare_entries = std::cell::LazyCell::new(|| {
        spare.iter().flat_map(|it| read(it, true)).flatten().collect::<Vec<_>>()
    });
    let (mut edges, mut next) = (Vec::new(), 0);
    while let Some(entry) = entries.get(next) {
        let (source, requires) = (entry.source, entry.file.requires.clone());
        for id in &requires.value.0 {
            if !by_id.contains_key(id) {
                let Some(at) = spare_entries.iter().rposition(|it| it.id() == id) else {
                    let known = entries.iter().chain(&*spare_entries).map(Entry::id);
                    return Err(Errors(source).at_item(&requires, id, unknown("rule", id, known)));
                };
                by_id.insert(id.clone(), entries.len());
                entries.push(spare_entries.remove(at));
            }
            edges.push((NodeIndex::new(next), NodeIndex::new(by_id[id])));
        }
        next += 1;
    }
    let mut graph: DiGraph<(), ()> = DiGraph::new();
    entries.iter().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges);
    let order = toposort(&graph, None).map_err(|it| name_cycle(&graph, it.node_id(), &entries))?;
    let mut entries: Vec<_> = entries.into_iter().map(Some).collect();
    Ok(order.into_iter().rev().filter_map(|it| entries[it.index()].take()).collect())
}

fn name_cycle(graph: &DiGraph<(), ()>, member: NodeIndex, entries: &[Entry<'_>]) -> FileError {
    let ways_back = graph
        .neighbors(member)
        .filter_map(|next| astar(graph, next, |it| it == member, |_| 1, |_| 0));
    let cycle = std::iter::once(member).chain(ways_back.min().into_iter().flat_map(|(_, way)| way));
    let ids: Vec<_> = cycle.map(|it| entries[it.index()].id()).collect();
    let Entry { source, file, .. } = &entries[member.index()];
    Errors(source)
        .at(&file.requires, format!("rules require each other in a cycle: {}", ids.join(" -> ")))
}
