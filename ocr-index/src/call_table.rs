//! A file's calls, by how their callees are spelled.

use std::hash::BuildHasher;

use ocr_uast::{Kind, Node, NodeId, Profile, Role, Tree};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::scopes::Scopes;

#[derive(Default)]
pub(crate) struct CallTable {
    by_name: FxHashMap<u64, Vec<NodeId>>,
    /// The calls of each variable or import, which may give a function any name.
    by_variable: FxHashMap<NodeId, Vec<NodeId>>,
    /// Those whose callee has no name, as in `super(…)` and `make()(…)`.
    nameless: Vec<NodeId>,
}

/// The callee without its type arguments.
pub(crate) fn bare_callee(call: Node<'_>) -> Option<Node<'_>> {
    let callee = call.callee()?;
    if callee.kind() == Kind::Index { callee.child(Role::Object) } else { Some(callee) }
}

impl CallTable {
    pub(crate) fn new(tree: &Tree, scopes: &Scopes, profile: &Profile) -> Self {
        let mut table = CallTable::default();
        for call in tree.nodes().filter(|it| it.kind().is_call()) {
            let Some(callee) = bare_callee(call) else { continue };
            if !matches!(callee.kind(), Kind::Member | Kind::VariableRef | Kind::TypeRef) {
                table.nameless.push(call.id());
                continue;
            }
            let name = callee.text().rsplit('.').next().unwrap_or_default();
            table.by_name.entry(FxBuildHasher.hash_one(name)).or_default().push(call.id());
            let declaration =
                (callee.kind() != Kind::Member).then(|| scopes.lookup(callee, name, profile));
            if let Some(variable) = declaration.flatten().filter(|it| it.kind() == Kind::Bind) {
                table.by_variable.entry(variable.id()).or_default().push(call.id());
            }
        }
        table
    }

    /// The calls of `name`, those of no name, and those of the variables that `is_alias` accepts.
    pub(crate) fn candidates<'a>(
        &self,
        tree: &'a Tree,
        name: &str,
        is_alias: impl Fn(Node<'a>) -> bool,
    ) -> Vec<Node<'a>> {
        let named = self.by_name.get(&FxBuildHasher.hash_one(name));
        let aliased = self.by_variable.iter().filter(|(it, _)| is_alias(tree.node(**it)));
        let lists = named.into_iter().chain([&self.nameless]).chain(aliased.map(|(_, it)| it));
        let mut calls: Vec<NodeId> = lists.flatten().copied().collect();
        calls.sort_unstable();
        calls.dedup();
        calls.into_iter().map(|it| tree.node(it)).collect()
    }
}
