//! A file's calls, by how their callees are spelled.

use std::hash::BuildHasher;

use ocr_uast::{Kind, Node, NodeId, Profile, Role, Tree};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::scopes::Scopes;

#[derive(Default)]
pub(crate) struct CallTable {
    by_name: FxHashMap<u64, Vec<NodeId>>,
    /// The calls of the variables or imports of each statement, which may give a function any name.
    by_statement: FxHashMap<NodeId, Vec<NodeId>>,
    /// Those statements, by the words in them.
    statements: FxHashMap<u64, Vec<NodeId>>,
    /// Those whose callee has no name, as in `super(…)` and `make()(…)`.
    nameless: Vec<NodeId>,
}

/// The callee without its type arguments.
pub(crate) fn bare_callee(call: Node<'_>) -> Option<Node<'_>> {
    let callee = call.callee()?;
    if callee.kind() == Kind::Index { callee.child(Role::Object) } else { Some(callee) }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_' && it != '$')
        .filter(|it| !it.is_empty())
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
                table.by_statement.entry(variable.statement().id()).or_default().push(call.id());
            }
        }
        for &statement in table.by_statement.keys() {
            for word in tree.node(statement).own_code().flat_map(|it| words(it.text())) {
                let holders = table.statements.entry(FxBuildHasher.hash_one(word)).or_default();
                holders.extend((holders.last() != Some(&statement)).then_some(statement));
            }
        }
        table
    }

    /// The calls of `name`, those of no name, and those of a variable that is made from `name` or `module`.
    pub(crate) fn candidates<'a>(
        &self,
        tree: &'a Tree,
        name: &str,
        module: Option<&str>,
    ) -> Vec<Node<'a>> {
        let named = self.by_name.get(&FxBuildHasher.hash_one(name));
        let clues = [name].into_iter().chain(module).filter_map(|it| words(it).next());
        let statements = clues.filter_map(|it| self.statements.get(&FxBuildHasher.hash_one(it)));
        let aliased = statements.flatten().map(|it| &self.by_statement[it]);
        let lists = named.into_iter().chain([&self.nameless]).chain(aliased);
        let mut calls: Vec<NodeId> = lists.flatten().copied().collect();
        calls.sort_unstable();
        calls.dedup();
        calls.into_iter().map(|it| tree.node(it)).collect()
    }
}
