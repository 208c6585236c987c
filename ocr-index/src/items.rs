//! A file's functions and types, under ids that stay the same while other code is edited.

use std::hash::{DefaultHasher, Hash, Hasher};

use ocr_uast::{Form, Kind, Node, NodeId, Role, Tree};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// A hash that is the same in each run of one build, and good enough to stand for its value.
pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A function, a type or a file: the things that have code of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CodeId {
    /// A digest of the file's path.
    pub(crate) file: u32,
    /// A digest of the names that lead to it, and of its number among namesakes. The file's is 0.
    pub(crate) local: u32,
}

impl CodeId {
    /// The id of the file that holds it.
    pub fn file(self) -> CodeId {
        CodeId { local: 0, ..self }
    }
}

/// A node, by the code that holds it and how many nodes come before it there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site {
    /// The innermost code that holds the node.
    pub code: CodeId,
    /// The node's place in that code's subtree.
    pub offset: u32,
}

/// Whether a node is a function, a type or a file.
pub fn has_code(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::File | Kind::Function | Kind::TypeDecl)
}

/// The innermost function, type or file that is or holds `node`.
pub fn code_around(node: Node<'_>) -> Node<'_> {
    std::iter::once(node).chain(node.ancestors()).find(|it| has_code(*it)).unwrap_or(node)
}

/// Gives each of some keys a number of its own, which is its digest unless that is taken.
pub(crate) struct Numbering<T>(FxHashMap<u32, T>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Numbering(FxHashMap::default())
    }
}

impl<T: Copy> Numbering<T> {
    pub(crate) fn add(&mut self, key: impl Hash, value: T) -> u32 {
        let mut number = digest(key) as u32;
        while number == 0 || self.0.contains_key(&number) {
            number = number.wrapping_add(1);
        }
        self.0.insert(number, value);
        number
    }

    pub(crate) fn get(&self, number: u32) -> Option<T> {
        self.0.get(&number).copied()
    }
}

/// It depends on the file's tree alone.
pub struct ItemTable {
    /// In the order of their nodes, so the file is the first.
    items: Vec<(NodeId, u32)>,
    nodes: Numbering<NodeId>,
}

impl ItemTable {
    pub(crate) fn new(tree: &Tree) -> Self {
        let root = tree.root();
        let mut table = ItemTable { items: vec![(root.id(), 0)], nodes: Numbering::default() };
        let mut around = vec![(root, 0)];
        let mut namesakes: FxHashMap<_, u32> = FxHashMap::default();
        for node in root.descendants().filter(|it| has_code(*it)) {
            while around.pop_if(|(outer, _)| !outer.contains(node)).is_some() {}
            let name = (around.last().map(|(_, id)| *id), names(node));
            let number = namesakes.entry(name).or_default();
            *number += 1;
            let id = table.nodes.add((name, *number), node.id());
            table.items.push((node.id(), id));
            around.push((node, id));
        }
        table
    }

    /// The file and all its functions and types, outer ones first.
    pub fn nodes<'a>(&self, tree: &'a Tree) -> impl Iterator<Item = Node<'a>> {
        self.items.iter().map(|(node, _)| tree.node(*node))
    }

    /// The node in `tree` that has the same names as `code` has in `other`'s file.
    pub fn counterpart<'a>(
        &self,
        tree: &'a Tree,
        other: &Self,
        code: Node<'_>,
    ) -> Option<Node<'a>> {
        self.node(other.local_id(code)).map(|it| tree.node(it))
    }

    pub(crate) fn local_id(&self, code: Node<'_>) -> u32 {
        self.items[self.items.partition_point(|(it, _)| *it < code.id())].1
    }

    pub(crate) fn node(&self, local: u32) -> Option<NodeId> {
        if local == 0 { Some(self.items[0].0) } else { self.nodes.get(local) }
    }
}

/// The name of the variable, member or key that is given a function.
pub(crate) fn holder_name(function: Node<'_>) -> Option<&str> {
    let holder = function.parent().filter(|_| function.role() == Role::Value)?;
    let variable = holder.child(Role::Pattern).or_else(|| holder.child(Role::Target));
    variable.map(Node::text).or_else(|| holder.entry_name())
}

/// Its own name, and what tells it from its namesakes: its type, its holder or its call.
fn names(code: Node<'_>) -> [Option<&str>; 3] {
    let type_name = |holder| {
        Node::child(holder, Role::Type)?.subtree().map(Node::text).find(|it| !it.is_empty())
    };
    match code.parent() {
        Some(block) if block.kind() == Kind::Impl => {
            [Some(code.text()), type_name(block), block.child(Role::Base).map(Node::text)]
        }
        // A route's handler goes by its path, so that one more route renames no other.
        Some(call) if code.form() == Form::Lambda && code.role() == Role::Argument => {
            let label = call.child(Role::Argument).filter(|it| it.kind() == Kind::StringLiteral);
            [None, call.callee().map(Node::text), label.map(Node::text)]
        }
        _ => [Some(code.text()), holder_name(code), code.child(Role::Receiver).and_then(type_name)],
    }
}
