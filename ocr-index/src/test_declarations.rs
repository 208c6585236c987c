//! The tests that stand in a file of the product.

use ocr_uast::{Adapter, Kind, Node, NodeId, Tree};

/// The outermost declarations of a file that are tests, or hold only tests, in order.
pub(crate) struct TestDeclarations(Vec<NodeId>);

impl TestDeclarations {
    pub(crate) fn new(tree: &Tree, adapter: &dyn Adapter) -> Self {
        let declares = |it: &Node<'_>| {
            matches!(it.kind(), Kind::Function | Kind::TypeDecl | Kind::Module | Kind::Impl)
        };
        let mut outermost = Vec::new();
        for node in tree.nodes().filter(declares) {
            let is_inner = outermost.last().is_some_and(|it| tree.node(*it).contains(node));
            outermost.extend((!is_inner && adapter.is_test_declaration(node)).then(|| node.id()));
        }
        TestDeclarations(outermost)
    }

    /// Whether `node` lies below one of them.
    pub(crate) fn hold(&self, node: Node<'_>) -> bool {
        let before = &self.0[..self.0.partition_point(|it| *it < node.id())];
        before.last().is_some_and(|it| node.tree().node(*it).contains(node))
    }
}
