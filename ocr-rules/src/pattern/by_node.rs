//! Patterns by the kind and the name of the nodes that they can start on.

use ocr_uast::{Kind, Node, Semantics};
use rustc_hash::FxHashMap;

use super::anchors::last_word;

pub(crate) struct ByNode<T> {
    by_kind: Vec<Vec<T>>,
    /// For each kind, by the last word of a name.
    by_name: Vec<FxHashMap<String, Vec<T>>>,
}

impl<T: Copy + PartialEq> ByNode<T> {
    pub(crate) fn new() -> Self {
        ByNode {
            by_kind: vec![Vec::new(); Kind::ALL.len()],
            by_name: vec![FxHashMap::default(); Kind::ALL.len()],
        }
    }

    pub(crate) fn add(&mut self, kind: Kind, word: Option<&str>, pattern: T) {
        let patterns = match word {
            Some(word) => self.by_name[kind as usize].entry(word.to_owned()).or_default(),
            None => &mut self.by_kind[kind as usize],
        };
        if patterns.last() != Some(&pattern) {
            patterns.push(pattern);
        }
    }

    /// Visits the patterns that may match `node`, some perhaps twice.
    pub(crate) fn visit<'a>(
        &self,
        node: Node<'a>,
        semantics: &dyn Semantics<'a>,
        mut visit: impl FnMut(T),
    ) {
        let by_name = &self.by_name[node.kind() as usize];
        if !by_name.is_empty() {
            let mut visit_named = |name: &str| {
                by_name.get(last_word(name)).into_iter().flatten().copied().for_each(&mut visit)
            };
            visit_named(node.text());
            match node.callee() {
                // An alias can rename a variable, but never a member.
                Some(member) if member.kind() == Kind::Member => visit_named(member.text()),
                Some(other) => {
                    semantics.names(node).iter().for_each(|name| visit_named(name));
                    visit_named(&other.spelling());
                }
                None => {}
            }
        }
        self.by_kind[node.kind() as usize].iter().copied().for_each(visit);
    }
}
