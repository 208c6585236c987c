//! A function as its callers see it, whatever they give it.

use std::sync::Arc;

use ocr_index::Site;
use ocr_uast::{Form, Kind, Node, Role, Semantics};

use crate::engine::Engine;
use crate::taint::{Context, Effect, Legend, Summary, World};

impl<'a> Engine<'_, 'a> {
    fn summary_for_any_caller(&self, function: Node<'a>) -> Arc<Summary> {
        let has_receiver = function.child(Role::Receiver).is_some()
            || matches!(function.form(), Form::Method | Form::Constructor);
        let context = Context::tainted(has_receiver, function.enclosing(Kind::Function).is_some());
        self.summary(self.resolver.code_id(function), &context)
    }

    /// What its callers can see of a function's taint.
    pub fn effect(&self, function: Node<'a>) -> Effect {
        Effect::of(&self.summary_for_any_caller(function))
    }

    /// Whether a caller's data can reach a sink through `function`, in a file that `is_wanted`.
    pub fn leads_into(&self, function: Node<'a>, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        let summary = self.summary_for_any_caller(function);
        let mut sinks = summary.sinks.iter().filter_map(|it| self.resolver.node_at(it.sink()));
        sinks.any(|it| is_wanted(self.resolver.path(it)))
    }

    /// A function's summary, one statement to a line. `rules` gives a name to a set of rules.
    pub fn print_summary(&self, function: Node<'a>, rules: &dyn Fn(u64) -> String) -> Vec<String> {
        let (id, summary) =
            (self.resolver.code_id(function), self.summary_for_any_caller(function));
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
