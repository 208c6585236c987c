//! Picks the functions that taint is followed from.

use std::collections::VecDeque;

use ocr_index::{GUESSED_INPUT, Resolver, Site};
use ocr_uast::{Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

use crate::engine::Engine;
use crate::path::{Flow, Step, StepKind};
use crate::taint::{Arrival, Context, Handover, World};

/// How many calls deep a function is followed when no taint goes into it.
pub(crate) const IDLE_DEPTH: u8 = 2;
/// How many calls a source is followed out of, once it is written into an argument.
const MAX_WRITING_CALLS: usize = 8;

/// Which flows are wanted.
#[derive(Clone, Copy)]
pub enum Entries<'s, 'a> {
    /// All that start at a source in the file, wherever they go from there.
    FromSources,
    /// Those that end within the call of a function that holds a source, or that this says yes to.
    Within(&'s dyn Fn(Node<'a>) -> bool),
}

fn has_statements(code: Node<'_>) -> bool {
    code.kind() == Kind::File || code.kind() == Kind::Function && code.child(Role::Body).is_some()
}

/// A file's own statements and its functions, outside tests.
pub fn functions_to_follow<'a>(
    resolver: &Resolver<'a>,
    root: Node<'a>,
) -> impl Iterator<Item = Node<'a>> {
    let is_test = resolver.is_test(root);
    resolver
        .file_of(root)
        .items()
        .nodes(root.tree())
        .filter(move |it| !is_test && root.contains(*it) && has_statements(*it))
}

impl<'a> Engine<'_, 'a> {
    /// The flows from the functions of one file. Their sinks may lie in any file.
    pub fn taint_flows(&self, root: Node<'a>, entries: Entries<'_, 'a>) -> Vec<Flow<'a>> {
        let has_sources = |it: Node<'a>| self.has_sources(self.resolver.code_id(it));
        let has_shared_source = has_sources(root);
        let functions = functions_to_follow(self.resolver, root).filter(|it| {
            has_shared_source
                || matches!(entries, Entries::Within(has) if has(*it))
                || has_sources(*it)
        });
        match entries {
            Entries::FromSources => self.flows_outwards(root, functions.collect()),
            Entries::Within(_) => self.flows_within(functions),
        }
    }

    /// The flows that end within the call of one of `functions`.
    pub fn flows_within(&self, functions: impl IntoIterator<Item = Node<'a>>) -> Vec<Flow<'a>> {
        let mut flows = Vec::new();
        for function in functions.into_iter().filter(|it| has_statements(*it) && !self.is_test(*it))
        {
            let summary = self.summary(self.resolver.code_id(function), &Context::idle(IDLE_DEPTH));
            self.cut.set(self.cut.get().or(summary.cut));
            flows.extend(summary.flows.iter().filter_map(|it| self.resolve(it)));
        }
        flows
    }

    /// Goes on to the callers of each function that hands out a source of this file.
    fn flows_outwards(&self, root: Node<'a>, functions: Vec<Node<'a>>) -> Vec<Flow<'a>> {
        let file = self.resolver.code_id(root).file();
        let is_own = |source: Site| source.code.file() == file;
        let mut seen: FxHashSet<_> = functions.iter().map(|it| (*it, None)).collect();
        let mut waiting = VecDeque::from_iter(functions.into_iter().map(|it| (it, Vec::new())));
        let mut flows = Vec::new();
        while let Some((function, mut calls)) = waiting.pop_front() {
            if self.is_test(function) {
                continue;
            }
            let id = self.resolver.code_id(function);
            let summary = self.summary(id, &Context::towards(IDLE_DEPTH, calls.clone()));
            self.cut.set(self.cut.get().or(summary.cut));
            let wanted = summary
                .flows
                .iter()
                .filter(|it| id.file() == file || it.source().is_some_and(is_own));
            flows.extend(wanted.filter_map(|it| self.resolve(it)));
            match summary.handover(&is_own) {
                Some(Handover::Returned) if calls.is_empty() => {}
                Some(_) if calls.len() < MAX_WRITING_CALLS => calls.insert(0, id),
                _ => continue,
            }
            for caller in self.resolver.calling_code(function) {
                if seen.insert((caller, calls.first().copied())) {
                    waiting.push_back((caller, calls.clone()));
                }
            }
        }
        flows
    }

    fn is_test(&self, function: Node<'a>) -> bool {
        self.resolver.is_test(function.child(Role::Body).unwrap_or(function))
    }

    fn resolve(&self, arrival: &Arrival) -> Option<Flow<'a>> {
        let steps = arrival
            .steps()
            .map(|(site, kind)| Some(Step { node: self.resolver.node_at(site)?, kind }));
        let mut steps: Vec<Step<'a>> = steps.collect::<Option<_>>()?;
        if let Some(&source) =
            steps.first().filter(|it| self.resolver.is_concept(it.node, GUESSED_INPUT))
        {
            steps.insert(1, Step { kind: StepKind::Assumed, ..source });
        }
        Some(Flow { rules: arrival.rules(), steps })
    }
}
