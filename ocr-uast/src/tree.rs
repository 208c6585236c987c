//! The arena that holds one file's nodes.

use std::sync::{Arc, OnceLock};

use crate::{Form, Kind, Modifiers, Node, Role, Span};

/// A node's place in its [`Tree`]. Parents come before their children.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// A number below [`Tree::node_count`], for side tables.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
pub(crate) struct NodeData {
    pub(crate) kind: Kind,
    pub(crate) role: Role,
    pub(crate) form: Form,
    pub(crate) modifiers: Modifiers,
    pub(crate) native: u16,
    pub(crate) parent: u32,
    /// One past the last descendant.
    pub(crate) subtree_end: u32,
    pub(crate) span: Span,
    /// Offsets past the end of the source point into [`Tree::pool`].
    pub(crate) text: Span,
}

/// One file as a universal AST: a flat arena in pre-order, so no walk or drop recurses.
#[derive(Debug)]
pub struct Tree {
    pub(crate) source: Arc<str>,
    /// Texts that do not stand in the source as they are, such as decoded strings.
    pub(crate) pool: String,
    pub(crate) nodes: Vec<NodeData>,
    pub(crate) comments: Vec<Span>,
    pub(crate) syntax_error: Option<Span>,
    pub(crate) native_kinds: Arc<[String]>,
    pub(crate) line_starts: OnceLock<Arc<[u32]>>,
}

impl Tree {
    /// The [`Kind::File`] node.
    #[inline]
    pub fn root(&self) -> Node<'_> {
        self.node(NodeId(0))
    }

    /// The node with an id that this tree gave out.
    #[inline]
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }

    /// Every node, parents first.
    #[inline]
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        (0..self.nodes.len() as u32).map(|id| self.node(NodeId(id)))
    }

    /// How many nodes there are.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The text that was lowered.
    #[inline]
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The lines of its source, which are found only once.
    pub fn lines(&self) -> crate::Lines<'_> {
        let starts = self.line_starts.get_or_init(|| crate::span::line_starts(&self.source));
        crate::Lines { text: &self.source, starts: Arc::clone(starts) }
    }

    /// The comments, in order.
    pub fn comments(&self) -> &[Span] {
        &self.comments
    }

    /// The first place that the parser could not read, if any.
    pub fn syntax_error(&self) -> Option<Span> {
        self.syntax_error
    }

    /// The innermost node that holds `span`.
    pub fn node_at(&self, span: Span) -> Node<'_> {
        let mut node = self.root();
        while let Some(child) = node.children().find(|child| child.span().contains(span)) {
            node = child;
        }
        node
    }
}

#[inline]
pub(crate) fn text_at<'a>(source: &'a str, pool: &'a str, text: Span) -> &'a str {
    let range = text.range();
    let found = match range.start.checked_sub(source.len()) {
        Some(start) => pool.get(start..range.end - source.len()),
        None => source.get(range),
    };
    found.unwrap_or_default()
}
