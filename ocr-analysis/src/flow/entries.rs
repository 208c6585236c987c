//! Picks the functions that taint is followed from.

use std::collections::VecDeque;

use ocr_uast::{Kind, Node, Semantics};

use super::taint::{Context, Interest, NEARBY_CALLS};
use super::{Flow, FlowEngine};

/// How many calls deep a function is followed when no taint goes into it.
pub(super) const IDLE_DEPTH: u8 = 2;
/// The same, in a changed function, where a helper may be the one to read the request.
const IDLE_DEPTH_IN_FOCUS: u8 = 3;
const MAX_CALLERS: usize = 5_000;
const STEPS_PER_ENTRY: u64 = 400_000;
/// A file that has hit a limit is partial anyway, and its other functions mostly lead to the same place.
const STEPS_PER_LATER_ENTRY: u64 = 50_000;
const STEPS_PER_COMPARISON: u64 = 30_000;

/// Which flows are wanted.
#[derive(Clone, Copy)]
pub enum Scope<'s, 'a> {
    /// All that start at a source in the file, wherever they go from there.
    FromSources,
    /// Those that end within the call of a function that holds a source, or that this says yes to.
    Within(&'s dyn Fn(Node<'a>) -> bool),
}

impl<'a> FlowEngine<'_, 'a> {
    /// The flows from the functions of one file. Their sinks may lie in any file.
    pub fn taint_flows(&self, root: Node<'a>, scope: Scope<'_, 'a>) -> Vec<Flow<'a>> {
        let is_in_focus = |it: Node<'a>| matches!(scope, Scope::Within(has) if has(it));
        let has_shared_source = self.has_sources(root);
        let entries = super::functions_to_follow(self.resolver, root)
            .filter(|it| has_shared_source || self.has_sources(*it) || is_in_focus(*it));
        let mut waiting: VecDeque<_> =
            entries.filter(|it| !self.is_test(*it)).map(|it| (it, 0)).collect();
        let (mut flows, mut callers) = (Vec::new(), 0);
        while let Some((function, height)) = waiting.pop_front() {
            self.allow(if self.cut_short().is_none() {
                STEPS_PER_ENTRY
            } else {
                STEPS_PER_LATER_ENTRY
            });
            let depth = if is_in_focus(function) { IDLE_DEPTH_IN_FOCUS } else { IDLE_DEPTH };
            let summary = self.summary(function, Context::new(Interest::idle(depth)));
            flows.extend(summary.flows.iter().filter_map(|it| it.resolve(self.resolver)));
            let spent = self.options.verbatim_only
                | if height < NEARBY_CALLS { 0 } else { self.options.nearby_only };
            if matches!(scope, Scope::FromSources)
                && summary.hands_out_source(!spent, self.resolver)
                && self.note_yield(function)
            {
                let calls = self
                    .resolver
                    .callers(function)
                    .into_iter()
                    .filter(|it| !self.resolver.is_test(*it));
                for caller in
                    calls.map(|it| it.enclosing(Kind::Function).unwrap_or(it.tree().root()))
                {
                    callers += 1;
                    if callers > MAX_CALLERS {
                        self.note_limit(function);
                    } else if waiting.back().is_none_or(|(it, _)| *it != caller) {
                        self.forget(caller);
                        waiting.push_back((caller, height + 1));
                    }
                }
            }
        }
        flows
    }

    /// What callers can see of a function's taint, as text that holds no place.
    pub fn effect_of(&self, function: Node<'a>) -> String {
        self.allow(STEPS_PER_COMPARISON);
        self.may_guess.set(false);
        self.summary(function, Context::new(Interest::in_parameters())).outline()
    }
}
