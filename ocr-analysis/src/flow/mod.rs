//! Data flow: where a value goes, through branches, fields, calls and files.
//!
//! [`ir`] turns a function into a control-flow graph. [`taint`] runs over it, and sums each
//! function up for its callers. [`null`] and [`resources`] search the same graph for one bad path.

mod engine;
mod entries;
mod ir;
mod null;
mod resources;
mod taint;

use std::hash::BuildHasher;

use ocr_uast::{Kind, Node, NodeId, Role, Semantics};
use rustc_hash::FxBuildHasher;

pub use self::engine::FlowEngine;
pub use self::entries::Scope;
use ocr_index::Resolver;

/// One bit for each taint rule.
pub(crate) type Mask = u64;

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

/// Tells the engine where the sources, sinks, sanitizers and guards are.
pub trait Marker<'a> {
    /// Whether a function's own code holds a source.
    fn has_sources(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> bool;

    /// The marked nodes in a function's own code.
    fn marks(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> Vec<(NodeId, Marks)>;
}

/// One path along which a value does harm.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Flow<'a> {
    /// The taint rules that it is a finding of.
    pub rules: u64,
    /// From where the value starts to where it does harm. There are at least two.
    pub steps: Vec<Step<'a>>,
}

/// One place on a [`Flow`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// Where.
    pub node: Node<'a>,
    /// What happens there.
    pub kind: StepKind,
}

/// What happens to a value at one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepKind {
    /// It starts here.
    Source,
    /// It is stored in a variable or a field.
    Stored,
    /// It is given to a call.
    Passed,
    /// It is given to a call that only its name ties to a function.
    Guessed,
    /// It arrives in a parameter.
    Received,
    /// It is returned.
    Returned,
    /// It comes out of a call.
    Result,
    /// A test shows that it is null.
    Tested,
    /// It is used in a way that does harm.
    Sink,
    /// The function ends while it is still open.
    Leaked,
}

/// A node of some file. It borrows no tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Site {
    file: u32,
    node: NodeId,
}

/// One step from a value into a part of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Key {
    /// A field or a text key, by the hash of its name.
    Name(u64),
    Index(i64),
    /// A global variable, or a static field.
    Variable(Site),
    /// A function's variable that its closures see.
    Captured(Site),
    /// An entry whose key is not known.
    Any,
    /// The keys themselves.
    Keys,
    /// A list's items, or else the value itself: what a callback is given.
    Each,
    Length,
    /// What a pointer, a builder or a decoder's target holds as a whole.
    Content,
    /// Something made from all of the value.
    Derived,
    /// The same, joined with other text.
    Joined,
    /// Some piece of the value, by the hash of the code that cuts it out.
    Piece(u64),
}

impl Key {
    pub(crate) fn name(name: &str) -> Self {
        name.parse().map_or_else(|_| Key::Name(FxBuildHasher.hash_one(name)), Key::Index)
    }
}

impl<'a> crate::Analyzer<'a> {
    /// The paths on which a variable is used while it is null.
    pub fn null_flows(&self, root: Node<'a>) -> Vec<Flow<'a>> {
        let flows = functions_to_follow(&self.resolver, root).flat_map(|it| null::flows(self, it));
        flows.filter(|it| !self.is_test(it.steps[0].node)).collect()
    }

    /// The paths on which a resource is neither closed nor handed on.
    pub fn leaks(&self, root: Node<'a>) -> Vec<Flow<'a>> {
        let flows = functions_to_follow(&self.resolver, root);
        let flows = flows.flat_map(|it| resources::leaks(&self.resolver, it));
        flows.filter(|it| !self.is_test(it.steps[0].node)).collect()
    }
}

fn functions_to_follow<'a>(
    resolver: &Resolver<'a>,
    root: Node<'a>,
) -> impl Iterator<Item = Node<'a>> {
    let has_code = |it: &Node<'a>| {
        it.kind() == Kind::File || it.kind() == Kind::Function && it.child(Role::Body).is_some()
    };
    let is_test = resolver.is_test(root);
    root.subtree().filter(move |it| !is_test && has_code(it))
}

trait Sites<'a> {
    fn site(&self, node: Node<'a>) -> Site;
    fn node_at(&self, site: Site) -> Option<Node<'a>>;
}

impl<'a> Sites<'a> for Resolver<'a> {
    fn site(&self, node: Node<'a>) -> Site {
        Site { file: self.file_of(node).index(), node: node.id() }
    }

    fn node_at(&self, site: Site) -> Option<Node<'a>> {
        let root = self.open(&self.program().paths()[site.file as usize])?;
        Some(root.tree().node(site.node))
    }
}
