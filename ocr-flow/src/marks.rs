//! What taint rules tell the engine.

use ocr_uast::{Node, NodeId, Semantics};

/// One bit for each taint rule.
pub(crate) type Rules = u64;

/// What taint rules say about a node. Each field has one bit for each rule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks {
    /// Its value is tainted.
    pub sources: u64,
    /// Its value must not be.
    pub sinks: u64,
    /// Its value is harmless, whatever it was made from.
    pub sanitizers: u64,
    /// It is a call whose arguments are harmless if it gives true.
    pub guards: u64,
    /// It is a call whose arguments are harmless if it gives false.
    pub refusals: u64,
}

/// How taint rules differ. Each field has one bit for each rule.
#[derive(Debug, Clone, Default)]
pub struct TaintOptions {
    /// Numbers carry the taint, and no check of the value removes it.
    pub any_value: u64,
    /// An object at a sink counts if any of its fields is tainted.
    pub whole_objects: u64,
    /// A list at a sink is a program with its arguments.
    pub command_lines: u64,
    /// Only a value that was put together from several pieces counts.
    pub assembled_only: u64,
    /// Only the source's very value counts, alone or joined with other text.
    pub verbatim_only: u64,
    /// The taint is followed through few calls, since such sources are everywhere.
    pub nearby_only: u64,
    /// Text behind a URL's fixed host is harmless.
    pub fixed_host: u64,
    /// Text is harmless once its start has been checked.
    pub checked_prefix: u64,
    /// Text is harmless if it lacks this, or has it replaced.
    pub metacharacters: Vec<(String, u64)>,
}

/// More ways in which taint rules differ. Each field has one bit for each rule.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Refinements {
    /// A path is harmless once its start has been checked, if each `..` in it was resolved first.
    pub resolved_prefix: u64,
    /// Only the start of a text counts, and is harmless if it is no `-`.
    pub start_only: u64,
    /// Only a source's own maps and lists count, and nothing that is made from them.
    pub objects_only: u64,
    /// A source is a number or a text, so no named field of anything made from it counts.
    pub fieldless: u64,
}

/// Tells the engine where the sources, sinks, sanitizers and guards are.
pub trait Marker<'a> {
    /// Whether a function's own code holds a source.
    fn has_sources(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> bool;

    /// The marked nodes in a function's own code.
    fn marks(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> Vec<(NodeId, Marks)>;

    /// How the rules differ, besides their [`TaintOptions`].
    fn refinements(&self) -> Refinements {
        Refinements::default()
    }
}
