//! Splits a change into functions and types, and drops those whose code is the same as before.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ocr_analysis::Analyzer;
use ocr_uast::{Form, Kind, Lines, Node, Tree};
use rustc_hash::FxHashSet;

use super::Review;
use super::risk::Touched;
use crate::review::Outcome;
use crate::review::candidate::container;
use crate::review::line_map::LineMap;
use crate::{Report, Side, Unit};

/// A longer function is shown only around its changes.
const MAX_WHOLE_LINES: u32 = 80;
const CONTEXT_IN_FUNCTIONS: u32 = 12;
const CONTEXT_ELSEWHERE: u32 = 2;
/// More is split into several units.
const MAX_UNIT_LINES: usize = 200;

/// The outermost function around a node, or else its type or its file.
pub(super) fn holder(node: Node<'_>) -> Node<'_> {
    let around = || std::iter::once(node).chain(node.ancestors());
    // A suite's or a module's wrapper is no unit of its own.
    let is_wrapper =
        |it: &Node<'_>| it.form() == Form::Lambda && it.source().lines().count() > MAX_UNIT_LINES;
    let function = around().filter(|it| it.kind() == Kind::Function && !is_wrapper(it)).last();
    function
        .or_else(|| around().find(|it| it.kind() == Kind::TypeDecl))
        .unwrap_or(node.tree().root())
}

pub(super) fn lines_of(node: Node<'_>, lines: &Lines<'_>) -> RangeInclusive<u32> {
    let span = node.span();
    lines.line(span.start)..=lines.line(span.end.saturating_sub(1).max(span.start))
}

/// Each holder's own nodes, in order.
struct Partition<'t> {
    lines: Lines<'t>,
    parts: BTreeMap<ocr_uast::NodeId, Vec<Node<'t>>>,
}

#[derive(Default)]
struct Deleted<'t> {
    nodes: Vec<Node<'t>>,
    /// As in [`Unit::deleted`].
    lines: Vec<(u32, u32)>,
}

impl<'t> Partition<'t> {
    fn new(tree: &'t Tree) -> Self {
        let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut holders = Vec::with_capacity(tree.node_count());
        for node in tree.nodes() {
            let inherited =
                node.parent().filter(|_| !matches!(node.kind(), Kind::Function | Kind::TypeDecl));
            let own = inherited.map_or_else(|| holder(node).id(), |it| holders[it.id().index()]);
            holders.push(own);
            parts.entry(own).or_default().push(node);
        }
        Partition { lines: tree.lines(), parts }
    }

    /// What the change deleted from some of these old parts, where a new one now has `extent`.
    /// One edit may span several functions, so its lines go by who held them.
    fn deleted_from<'p>(
        &self,
        parts: impl Iterator<Item = &'p [Node<'t>]>,
        edits: &LineMap,
        extent: &RangeInclusive<u32>,
    ) -> Deleted<'t>
    where
        't: 'p,
    {
        let above = |line: u32| {
            let place = edits
                .replacement(line)
                .filter(|it| it.start <= extent.end() + 1 && it.end >= *extent.start());
            place.map(|it| (it.start.max(*extent.start()), line))
        };
        let line_of = |it: &Node<'t>| self.lines.line(it.span().start);
        let mut deleted = Deleted::default();
        for nodes in parts {
            deleted.nodes.extend(
                nodes.iter().filter(|it| it.kind() != Kind::File && above(line_of(it)).is_some()),
            );
            let whole =
                (nodes[0].kind() == Kind::Function).then(|| lines_of(nodes[0], &self.lines));
            deleted.lines.extend(whole.into_iter().flatten().filter_map(above));
        }
        deleted.lines.extend(deleted.nodes.iter().map(line_of).filter_map(above));
        deleted.lines.sort_unstable();
        deleted.lines.dedup();
        deleted
    }
}

/// Layout, comments and the code's place are no part of it.
fn digest(nodes: &[Node<'_>]) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    for (at, node) in nodes.iter().enumerate() {
        let is_raw = matches!(node.kind(), Kind::Opaque | Kind::Error) && node.subtree().len() == 1;
        let text = if is_raw {
            node.source().split_whitespace().collect()
        } else {
            node.text().to_owned()
        };
        let place = (at > 0).then(|| {
            (
                node.role(),
                node.parent()
                    .and_then(|parent| nodes.binary_search_by_key(&parent.id(), |it| it.id()).ok()),
            )
        });
        hasher.update(
            format!("{:?}\n", (node.kind(), node.form(), node.modifiers(), place, text)).as_bytes(),
        );
    }
    hasher.finalize()
}

impl Review<'_> {
    pub(super) fn units(&self, report: &Report) -> Vec<Unit> {
        let changed =
            || self.outcomes.iter().filter(|it| self.change.old.is_some() && !it.file.is_dependent);
        let old_tree = |it: &Outcome<'_>| Some(self.old.unit(it.file.old.as_ref()?).ok()?.tree());
        let mut before = FxHashSet::default();
        for partition in changed().filter_map(old_tree).map(Partition::new) {
            before.extend(partition.parts.values().map(|it| digest(it)));
        }
        let open = changed()
            .filter(|it| self.change.reports_on(it.file.path()) && self.is_open(it.file.path()));
        let mut units: Vec<_> =
            open.flat_map(|it| self.units_of(it, old_tree(it), &before, report)).collect();
        units.sort_by_key(|(weight, it)| {
            (std::cmp::Reverse((it.risk, *weight)), it.path.clone(), it.line)
        });
        units.into_iter().map(|(_, it)| it).collect()
    }

    fn units_of(
        &self,
        outcome: &Outcome<'_>,
        old: Option<&Tree>,
        before: &FxHashSet<blake3::Hash>,
        report: &Report,
    ) -> Vec<(u32, Unit)> {
        let path = outcome.file.path();
        let Ok(file) = self.new.unit(path) else { return self.units_around_code(outcome, report) };
        let (tree, analyzer) = (file.tree(), Analyzer::new(self.new, file));
        let (Partition { lines, parts }, old) = (Partition::new(tree), old.map(Partition::new));
        let is_edited = |side, lines: &Lines<'_>, it: &Node<'_>| {
            outcome.lines.is_edited(side, lines.line(it.span().start))
        };
        let mut earlier: BTreeMap<String, Vec<&[Node<'_>]>> = BTreeMap::new();
        old.iter()
            .flat_map(|it| it.parts.values())
            .for_each(|it| earlier.entry(container(it[0])).or_default().push(it));
        let mut units = Vec::new();
        for nodes in parts.values().filter(|it| !before.contains(&digest(it))) {
            let (own, name) = (nodes[0], container(nodes[0]));
            let extent = lines_of(own, &lines);
            let added: Vec<_> = nodes
                .iter()
                .copied()
                .filter(|it| it.kind() != Kind::File && is_edited(Side::New, &lines, it))
                .collect();
            let formers = earlier.get(&name).into_iter().flatten().copied();
            let Deleted { nodes: gone, lines: deleted } = old
                .as_ref()
                .map(|old| old.deleted_from(formers, &outcome.lines, &extent))
                .unwrap_or_default();
            let mut anchors: Vec<u32> = added
                .iter()
                .map(|it| lines.line(it.span().start))
                .chain(deleted.iter().map(|it| it.0))
                .collect();
            anchors.sort_unstable();
            anchors.dedup();
            if anchors.is_empty() {
                continue;
            }
            let touched = Touched {
                holder: own,
                name: &name,
                added: &added,
                deleted: &gone,
                lines: extent.clone(),
            };
            let (risk, weight, reason) = self.risk(&touched, &analyzer, report);
            for shown in shown_lines(own, extent, &anchors).chunks(MAX_UNIT_LINES) {
                let is_shown = |(above, _): &&(u32, u32)| {
                    shown.contains(above) || shown.last() == Some(&(above - 1))
                };
                let deleted: Vec<_> = deleted.iter().filter(is_shown).copied().collect();
                let changed_lines =
                    shown.iter().filter(|it| outcome.lines.is_added(**it)).count() + deleted.len();
                let (line, end_line, lines) = (shown[0], shown[shown.len() - 1], shown.to_vec());
                let (path, name, reason) =
                    (path.to_owned(), self.mask.text(&name), reason.to_owned());
                units.push((
                    weight,
                    Unit {
                        path,
                        name,
                        line,
                        end_line,
                        changed_lines,
                        kinds: touched.kinds(&analyzer, report),
                        risk,
                        reason,
                        lines,
                        deleted,
                    },
                ));
            }
        }
        units
    }
}

/// `anchors` are in order.
pub(super) fn shown_lines(
    holder: Node<'_>,
    extent: RangeInclusive<u32>,
    anchors: &[u32],
) -> Vec<u32> {
    let (first, is_function) = (*extent.start(), holder.kind() == Kind::Function);
    let context = match is_function {
        true if extent.end() - first < MAX_WHOLE_LINES => MAX_WHOLE_LINES,
        true => CONTEXT_IN_FUNCTIONS,
        false => CONTEXT_ELSEWHERE,
    };
    let is_near = |line: u32| {
        anchors
            .get(anchors.partition_point(|it| it + context < line))
            .is_some_and(|it| *it <= line + context)
    };
    extent.filter(|&line| is_near(line) || line == first && holder.kind() != Kind::File).collect()
}
