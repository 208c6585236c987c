//! A function as its callers see it, whatever they give it.

use std::sync::Arc;

use ocr_index::Site;
use ocr_uast::{Form, Kind, Node, Role, Semantics};

use crate::engine::Engine;
use crate::taint::{Context, Effect, Legend, Summary, World};

/// Past this weight of a summary, no deeper one is asked for.
const MAX_WEIGHT: u64 = 2000;
/// One call more costs many times as much, so a heavier function is not even followed to the least depth.
const MAX_WEIGHT_BEFORE_LEAST: u64 = 3000;
/// A chain of calls that is still cheap at this depth is followed to its end.
const MAX_COUNTED_CALLS: u8 = 16;
const PRINTED_CALLS: u8 = 4;

/// How many calls below a function its inputs are followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Depth(Option<u8>);

impl Depth {
    /// However many there are.
    pub const ANY: Depth = Depth(None);
}

impl<'a> Engine<'_, 'a> {
    fn summary_for_any_caller(&self, function: Node<'a>, depth: Depth) -> Arc<Summary> {
        let has_receiver = function.child(Role::Receiver).is_some()
            || matches!(function.form(), Form::Method | Form::Constructor);
        let is_closure = function.enclosing(Kind::Function).is_some();
        self.summary(
            self.resolver.code_id(function),
            &Context::tainted(has_receiver, is_closure, depth.0),
        )
    }

    /// How deep to look when all inputs count as tainted: at `least`, and further while that is cheap.
    /// Such taint spreads far wider than any real source's, and would often cover the whole project.
    pub fn affordable_depth(&self, function: Node<'a>, least: u8) -> Depth {
        let is_heavy = |calls: &u8| {
            self.summary_for_any_caller(function, Depth(Some(*calls))).weight
                > MAX_WEIGHT_BEFORE_LEAST
        };
        if let Some(calls) = (0..least).find(is_heavy) {
            return Depth(Some(calls));
        }
        let mut depth = Depth(Some(least));
        while let Depth(Some(calls)) = depth {
            let summary = self.summary_for_any_caller(function, depth);
            if !summary.is_shallow || summary.weight > MAX_WEIGHT {
                break;
            }
            depth =
                Depth(calls.checked_add(1.max(calls / 2)).filter(|it| *it <= MAX_COUNTED_CALLS));
        }
        depth
    }

    /// What its callers can see of a function's taint.
    pub fn effect(&self, function: Node<'a>, depth: Depth) -> Effect {
        Effect::of(&self.summary_for_any_caller(function, depth))
    }

    /// Whether a caller's data may reach a sink through `function`, in a file that `is_wanted`.
    pub fn leads_into(&self, function: Node<'a>, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        let summary = self.summary_for_any_caller(function, self.affordable_depth(function, 1));
        let mut sinks = summary.sinks.iter().filter_map(|it| self.resolver.node_at(it.sink()));
        summary.is_shallow || sinks.any(|it| is_wanted(self.resolver.path(it)))
    }

    /// A function's summary, one statement to a line. `rules` gives a name to a set of rules.
    pub fn print_summary(&self, function: Node<'a>, rules: &dyn Fn(u64) -> String) -> Vec<String> {
        let (id, summary) = (
            self.resolver.code_id(function),
            self.summary_for_any_caller(function, self.affordable_depth(function, PRINTED_CALLS)),
        );
        let mut names = self.code(id).body.names.clone();
        for (site, _) in summary.flows.iter().chain(&summary.sinks).flat_map(|it| it.steps()) {
            names.extend(&self.code(site.code).body.names);
        }
        let site = |site: Site| {
            let place = self.resolver.node_at(site).map(|node| {
                let line = node.tree().lines().line(node.span().start);
                format!("{}:{line}", self.resolver.path(node))
            });
            place.unwrap_or_default()
        };
        Legend { function: &self.declaration(id), names: &names, site: &site, rules }
            .lines(&summary)
    }
}
