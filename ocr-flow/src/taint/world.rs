//! What a running function may ask about the rest of the program.

use std::sync::{Arc, OnceLock};

use ocr_index::{CodeId, Site};
use ocr_ir::{Body, Construction, Declaration, Key, Op, Selector};
use rustc_hash::{FxHashMap, FxHashSet};

use super::context::Context;
use super::summary::Summary;
use crate::marks::{Marks, Refinements};

/// A function's graph, and what the rules say about its nodes, by their offsets.
#[derive(Default)]
pub(crate) struct Code {
    pub(crate) body: Body,
    pub(crate) marks: FxHashMap<u32, Marks>,
    mentions: OnceLock<Mentions>,
}

/// The global variables that a function reads, and the functions that it calls or makes.
#[derive(Default)]
pub(super) struct Mentions {
    pub(super) variables: FxHashSet<Key>,
    pub(super) functions: FxHashSet<CodeId>,
}

impl Code {
    pub(crate) fn new(body: Body, marks: FxHashMap<u32, Marks>) -> Self {
        Code { body, marks, mentions: OnceLock::new() }
    }

    pub(super) fn mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| {
            let mut mentions = Mentions::default();
            for instruction in &self.body.instructions {
                match &instruction.op {
                    Op::Load(_, Selector::Fixed(key @ Key::Variable { .. }))
                    | Op::Reach(_, Selector::Fixed(key @ Key::Variable { .. })) => {
                        _ = mentions.variables.insert(*key)
                    }
                    Op::Declaration(function) => _ = mentions.functions.insert(*function),
                    Op::Call(call) => mentions.functions.extend(&call.targets),
                    _ => {}
                }
            }
            mentions
        })
    }
}

/// No answer depends on who asks, so no summary does.
pub(crate) trait World {
    fn refinements(&self) -> Refinements;
    fn code(&self, id: CodeId) -> Arc<Code>;
    fn declaration(&self, id: CodeId) -> Arc<Declaration>;
    fn summary(&self, id: CodeId, context: &Context) -> Arc<Summary>;
    fn has_sources(&self, id: CodeId) -> bool;
    /// What objects of `class` run for a call.
    fn methods(&self, class: CodeId, name: &str, call: Site) -> Vec<CodeId>;
    fn construction(&self, class: CodeId, call: Site) -> Construction;
    /// The methods that a call may run, going by its name alone.
    fn namesakes(&self, call: Site) -> Arc<[CodeId]>;
    /// The methods by which a library runs objects of `class`.
    fn tasks(&self, class: CodeId) -> Vec<CodeId>;
    fn encloses(&self, outer: CodeId, inner: CodeId) -> bool;
}
