//! Answers a running function's questions from the index, and keeps the summaries.

use std::cell::Cell;
use std::sync::Arc;

use ocr_index::{CodeId, Resolver, Site};
use ocr_ir::{Body, Construction, Declaration};
use ocr_uast::{Kind, Node};

use crate::marks::{Marker, Refinements, TaintOptions};
use crate::shared::Summaries;
use crate::solver::{Solver, Task, Work};
use crate::taint::{self, Code, Context, Summary, World};

/// How deep a function is followed that leads into a cycle of calls which is too large.
const CALLS_BEFORE_A_LARGE_CYCLE: u8 = 3;

/// One thread's way to the summaries of a project, for up to 64 taint rules.
pub struct Engine<'e, 'a> {
    pub(crate) resolver: &'e Resolver<'a>,
    marker: &'e dyn Marker<'a>,
    pub(crate) options: &'e TaintOptions,
    shared: Arc<Summaries>,
    solver: Solver,
    pub(crate) cut: Cell<Option<CodeId>>,
}

impl<'e, 'a> Engine<'e, 'a> {
    /// `shared` belongs to this project and these rules alone.
    pub fn new(
        resolver: &'e Resolver<'a>,
        marker: &'e dyn Marker<'a>,
        options: &'e TaintOptions,
        shared: Arc<Summaries>,
    ) -> Self {
        Engine {
            resolver,
            marker,
            options,
            shared,
            solver: Solver::default(),
            cut: Cell::new(None),
        }
    }

    /// The first function that was too large to be followed in full.
    pub fn cut_short(&self) -> Option<Node<'a>> {
        self.resolver.code(self.cut.get()?)
    }

    fn lower(&self, function: Node<'a>) -> Code {
        let declaration = self.declaration(self.resolver.code_id(function));
        if declaration.is_abstract {
            let body = Body::dispatch(&declaration, &self.resolver.implementations(function));
            return Code::new(body, Default::default());
        }
        let marks = self.marker.marks(function, self.resolver);
        let body = ocr_ir::lower(self.resolver, function, &marks.iter().map(|it| it.0).collect());
        let offset =
            |node: ocr_uast::NodeId| Some(node.index().checked_sub(function.id().index())? as u32);
        Code::new(
            body,
            marks.into_iter().filter_map(|(node, it)| Some((offset(node)?, it))).collect(),
        )
    }
}

impl Work for Engine<'_, '_> {
    fn settled(&self, task: &Task) -> Option<Arc<Summary>> {
        self.shared.summaries.get(task)
    }

    fn run(&self, (function, context): &Task, was_widened: bool) -> Summary {
        taint::summarize(self, self.options, *function, context, was_widened)
    }

    fn publish(&self, summaries: Vec<(Task, Arc<Summary>)>) {
        self.shared.summaries.add(summaries);
    }
}

impl World for Engine<'_, '_> {
    fn refinements(&self) -> Refinements {
        self.marker.refinements()
    }

    fn code(&self, id: CodeId) -> Arc<Code> {
        let lower = || self.resolver.code(id).map(|it| self.lower(it)).unwrap_or_default().into();
        self.shared.codes.get_or(id, lower)
    }

    fn declaration(&self, id: CodeId) -> Arc<Declaration> {
        let read = || self.resolver.code(id).map(|it| Declaration::of(self.resolver, it));
        self.shared.declarations.get_or(id, || read().unwrap_or_default().into())
    }

    fn summary(&self, id: CodeId, context: &Context) -> Arc<Summary> {
        let summary = self.solver.summary(&(id, context.clone()), self);
        if !summary.is_overgrown || !self.solver.is_idle() {
            return summary;
        }
        let mut near = self.solver.summary(&(id, context.within(CALLS_BEFORE_A_LARGE_CYCLE)), self);
        Arc::make_mut(&mut near).cut = Some(id);
        near
    }

    fn has_sources(&self, id: CodeId) -> bool {
        let search =
            || self.resolver.code(id).is_some_and(|it| self.marker.has_sources(it, self.resolver));
        self.shared.sourced.get_or(id, search)
    }

    fn methods(&self, class: CodeId, name: &str, call: Site) -> Vec<CodeId> {
        let resolver = self.resolver;
        let Some((class, call)) = resolver.code(class).zip(resolver.node_at(call)) else {
            return Vec::new();
        };
        let Some(method) = resolver.method_of(class, name, call.callee().unwrap_or(call)) else {
            return Vec::new();
        };
        let overloads = match call.callee() {
            Some(_) => resolver.overloads_for(method, call, false),
            None => vec![method],
        };
        overloads
            .into_iter()
            .filter(|it| !resolver.is_abstract(*it))
            .map(|it| resolver.code_id(it))
            .collect()
    }

    fn construction(&self, class: CodeId, call: Site) -> Construction {
        let nodes = self.resolver.code(class).zip(self.resolver.node_at(call));
        nodes.map(|(class, call)| Construction::of(self.resolver, class, call)).unwrap_or_default()
    }

    fn namesakes(&self, call: Site) -> Arc<[CodeId]> {
        let callee = self.resolver.node_at(call).and_then(Node::callee);
        callee.map(|it| self.resolver.namesakes(it)).unwrap_or_default()
    }

    fn tasks(&self, class: CodeId) -> Vec<CodeId> {
        let members = self.resolver.code(class).into_iter().flat_map(Node::children);
        members
            .filter(|it| {
                it.kind() == Kind::Function
                    && self.resolver.file_of(*it).profile().task_methods.contains(&it.text())
            })
            .map(|it| self.resolver.code_id(it))
            .collect()
    }

    fn encloses(&self, outer: CodeId, inner: CodeId) -> bool {
        let nodes = || self.resolver.code(outer).zip(self.resolver.code(inner));
        outer.file() == inner.file() && nodes().is_some_and(|(outer, inner)| outer.contains(inner))
    }
}
