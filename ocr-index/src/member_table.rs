//! The members that a file gives its types outside their bodies, by name.

use ocr_uast::{Adapter, Kind, Node, NodeId, Role, Tree};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(crate) struct MemberTable {
    /// The `impl` blocks that declare a name, and the methods of that name which stand alone.
    /// The empty name has all blocks.
    extensions: FxHashMap<Box<str>, Vec<NodeId>>,
    /// For each type, the members that it has without declaring them, and their fields.
    implied: FxHashMap<NodeId, FxHashMap<String, NodeId>>,
}

impl MemberTable {
    pub(crate) fn new(tree: &Tree, adapter: &dyn Adapter) -> Self {
        let mut table = MemberTable::default();
        for node in tree.nodes() {
            match node.kind() {
                Kind::TypeDecl => {
                    for (name, field) in adapter.implied_members(node) {
                        table
                            .implied
                            .entry(node.id())
                            .or_default()
                            .entry(name)
                            .or_insert(field.id());
                    }
                }
                Kind::Impl => {
                    let members = node
                        .children_in(Role::Member)
                        .map(|it| it.child(Role::Pattern).unwrap_or(it).text());
                    members.chain([""]).for_each(|name| table.extend(name, node));
                }
                Kind::Function
                    if node.role() != Role::Member && node.child(Role::Receiver).is_some() =>
                {
                    table.extend(node.text(), node);
                }
                _ => {}
            }
        }
        table
    }

    fn extend(&mut self, name: &str, node: Node<'_>) {
        let nodes = self.extensions.entry(name.into()).or_default();
        nodes.extend((nodes.last() != Some(&node.id())).then(|| node.id()));
    }

    pub(crate) fn extensions<'a>(
        &self,
        tree: &'a Tree,
        name: &str,
    ) -> impl Iterator<Item = Node<'a>> {
        self.extensions.get(name).into_iter().flatten().map(|it| tree.node(*it))
    }

    pub(crate) fn implied<'a>(&self, class: Node<'a>, name: &str) -> Option<Node<'a>> {
        Some(class.tree().node(*self.implied.get(&class.id())?.get(name)?))
    }
}
