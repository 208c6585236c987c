//! The taint engine, for an [`Analyzer`]'s project.

use std::sync::Arc;

use ocr_flow::{Engine, Entries, Flow, Marker, Summaries, TaintOptions};
use ocr_uast::Node;

use crate::Analyzer;

/// One thread's flow analysis. Use a new one for each file, as with an [`Analyzer`].
pub struct FlowEngine<'e, 'a>(Engine<'e, 'a>);

impl<'e, 'a> FlowEngine<'e, 'a> {
    /// An engine for up to 64 taint rules.
    pub fn new(
        analyzer: &'e Analyzer<'a>,
        marker: &'e dyn Marker<'a>,
        options: &'e TaintOptions,
    ) -> Self {
        FlowEngine(analyzer.engine(marker, options, Arc::default()))
    }

    /// The first function that was too large to be followed in full.
    pub fn cut_short(&self) -> Option<Node<'a>> {
        self.0.cut_short()
    }

    /// The flows from the functions of one file. Their sinks may lie in any file.
    pub fn taint_flows(&self, root: Node<'a>, scope: Entries<'_, 'a>) -> Vec<Flow<'a>> {
        self.0.taint_flows(root, scope)
    }

    /// What callers can see of a function's taint, as text that holds no place.
    pub fn effect_of(&self, function: Node<'a>) -> String {
        format!("{:?}", self.0.effect(function, ocr_flow::Depth::ANY))
    }
}

impl<'a> Analyzer<'a> {
    /// An engine that shares its summaries with others, of the same project and rules.
    #[doc(hidden)]
    pub fn engine<'e>(
        &'e self,
        marker: &'e dyn Marker<'a>,
        options: &'e TaintOptions,
        shared: Arc<Summaries>,
    ) -> Engine<'e, 'a> {
        Engine::new(&self.resolver, marker, options, shared)
    }
}
