//! The code that a pattern has given names to.

use ocr_uast::{Node, Span};

use super::Slot;
use crate::code::same_code;

/// Holds the parts of matched code that a snippet says nothing about.
pub(super) const UNSPOKEN: Slot = Slot::MAX;
/// From here on, each slot holds the nodes that one check has found a fault in.
pub(super) const FIRST_CHECK: Slot = Slot::MAX / 2;

#[derive(Clone, Copy)]
pub(crate) struct Capture<'a> {
    pub(crate) slot: Slot,
    pub(crate) node: Node<'a>,
    /// It differs from the node's for a name, a run of nodes, or a piece of text.
    pub(crate) span: Span,
}

impl<'a> Capture<'a> {
    pub(crate) fn of(slot: Slot, node: Node<'a>) -> Self {
        Capture { slot, node, span: node.span() }
    }

    pub(crate) fn source(&self) -> &'a str {
        self.node.tree().source().get(self.span.range()).unwrap_or_default()
    }

    fn is_whole_node(&self) -> bool {
        self.span == self.node.span()
    }

    /// Equal names are the same code, whether they declare a variable or use it.
    fn holds_same_code(&self, other: &Self) -> bool {
        let is_leaf = |it: &Self| it.node.subtree().len() == 1;
        let are_nodes = self.is_whole_node() && other.is_whole_node();
        are_nodes && same_code(self.node, other.node)
            || (!are_nodes || is_leaf(self) && is_leaf(other)) && self.source() == other.source()
    }
}

/// What each capture holds so far. A failed attempt truncates it to where it was.
#[derive(Clone, Default)]
pub(crate) struct Captures<'a>(pub(crate) Vec<Capture<'a>>);

impl<'a> Captures<'a> {
    pub(crate) fn get(&self, slot: Slot) -> Option<Capture<'a>> {
        self.0.iter().find(|it| it.slot == slot).copied()
    }

    pub(crate) fn node(&self, slot: Slot) -> Option<Node<'a>> {
        self.get(slot).map(|it| it.node)
    }

    pub(crate) fn named(&self) -> impl Iterator<Item = Node<'a>> {
        self.0.iter().filter(|it| it.slot < FIRST_CHECK).map(|it| it.node)
    }

    /// Each node that a check has held for, with that check.
    pub(crate) fn checked(&self) -> impl Iterator<Item = (Node<'a>, usize)> {
        let checked = self.0.iter().filter(|it| (FIRST_CHECK..UNSPOKEN).contains(&it.slot));
        checked.map(|it| (it.node, it.slot - FIRST_CHECK))
    }

    pub(crate) fn unspoken(&self) -> impl Iterator<Item = Node<'a>> {
        self.0.iter().filter(|it| it.slot == UNSPOKEN).map(|it| it.node)
    }

    /// `false` if the name already holds other code.
    pub(crate) fn add(&mut self, capture: Capture<'a>) -> bool {
        let earlier = self.get(capture.slot);
        self.0.push(capture);
        earlier.is_none_or(|it| it.holds_same_code(&capture))
    }

    pub(super) fn attempt(&mut self, test: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.0.len();
        test(self) || {
            self.0.truncate(before);
            false
        }
    }
}
