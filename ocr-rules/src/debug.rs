//! Says why each rule fires at a place, or why it does not.

use std::collections::BTreeMap;

use ocr_analysis::{Analyzer, Flow, FlowEngine, Language, Marker, Marks, Project, Scope, Unit};
use ocr_uast::{Node, NodeId, Semantics, Span};

use crate::index::Start;
use crate::rule::Body;
use crate::set::matcher_for;
use crate::taint::{Group, RULES_PER_GROUP, owner};
use crate::{Rule, RuleSet};

/// Data of one taint rule that reaches a node.
#[non_exhaustive]
pub struct Arrival<'a> {
    /// The rule that it is a danger for.
    pub rule: &'a Rule,
    /// Where it starts.
    pub source: Node<'a>,
    /// The node that it reaches.
    pub node: Node<'a>,
}

/// Marks some more nodes as sinks of every rule.
struct Probe<'p, 'a> {
    group: &'p Group<'p>,
    nodes: &'p [Node<'a>],
}

impl<'a> Marker<'a> for Probe<'_, 'a> {
    fn has_sources(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> bool {
        self.group.has_sources(function, semantics)
    }

    fn marks(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> Vec<(NodeId, Marks)> {
        let mut marks: BTreeMap<_, _> = self.group.marks(function, semantics).into_iter().collect();
        for node in self.nodes.iter().filter(|it| owner(**it) == Some(function)) {
            marks.entry(node.id()).or_default().sinks = u64::MAX;
        }
        marks.into_iter().collect()
    }
}

impl RuleSet {
    /// The data from the sources in one file that reaches any of `nodes`.
    pub fn arrivals<'a>(
        &'a self,
        from: &'a Unit<'a>,
        analyzer: &Analyzer<'a>,
        nodes: &[Node<'a>],
    ) -> Vec<Arrival<'a>> {
        let mut arrivals = Vec::new();
        for rules in self.taint_rules(from.language()).chunks(RULES_PER_GROUP) {
            let group = Group::new(from.language().name(), rules.iter().map(|it| it.1));
            let probe = Probe { group: &group, nodes };
            let flows = FlowEngine::new(analyzer, &probe, &group.options)
                .taint_flows(from.tree().root(), Scope::FromSources);
            for Flow { rules: live, steps, .. } in flows {
                let [first, .., last] = steps[..] else { continue };
                let live = rules
                    .iter()
                    .enumerate()
                    .filter(|(bit, _)| live >> bit & 1 == 1 && nodes.contains(&last.node));
                arrivals.extend(live.map(|(_, &(rule, _))| Arrival {
                    rule,
                    source: first.node,
                    node: last.node,
                }));
            }
        }
        arrivals
    }

    /// The rules that could fire on `line` of a file, each with why it would not. `None` if it matches.
    /// `is_tainted` says whether a node has an [`Arrival`] for a rule, or for any.
    pub fn near_misses<'a>(
        &'a self,
        project: &Project<'_>,
        unit: &'a Unit<'a>,
        semantics: &dyn Semantics<'a>,
        line: Span,
        is_tainted: &dyn Fn(Option<&Rule>, Node<'a>) -> bool,
    ) -> Vec<(&'a Rule, Option<String>)> {
        let (tree, language) = (unit.tree(), unit.language());
        let is_here = |span: Span| (line.start..=line.end).contains(&span.start);
        let excuse = |rule: &Rule, span| {
            let of_file = rule.filter.excuse_for_file(project, unit.path(), tree.source());
            of_file.or(rule.filter.excuse_for_place(tree.source(), span)).map(str::to_owned)
        };
        let matcher = matcher_for(tree, language, semantics);
        let mut nearest: BTreeMap<&str, (usize, &Rule, Option<String>)> = BTreeMap::new();
        let mut note = |rule: &'a Rule, progress: usize, reason: Option<String>| {
            let progress = if reason.is_none() { usize::MAX } else { progress };
            if nearest.get(rule.info.id.as_str()).is_none_or(|it| it.0 < progress) {
                nearest.insert(&rule.info.id, (progress, rule, reason));
            }
        };
        for Start { node, rule, hit } in self.starts(tree, language, &matcher) {
            let rule = &self.rules()[rule];
            let span = hit.unwrap_or(node.span());
            let Body::Pattern { fact, .. } = &rule.body else { continue };
            matcher.hit.set(hit.map(|span| (node, span)));
            match is_here(span).then(|| matcher.explain(&fact.pattern, &fact.captures, node)) {
                _ if fact.is_about_the_change => {}
                Some(Ok(())) => note(rule, usize::MAX - 1, excuse(rule, span)),
                Some(Err(failure)) => note(rule, failure.progress, Some(failure.reason)),
                None => {}
            }
        }
        for found in
            self.check_text("", tree.source(), Some(language)).iter().filter(|it| is_here(it.span))
        {
            note(found.rule, 0, excuse(found.rule, found.span));
        }
        let nodes: Vec<_> = tree.nodes().filter(|it| is_here(it.span())).collect();
        for (rule, sink) in self.sinks_among(&nodes, language, semantics) {
            let code = sink.source();
            match (is_tainted(Some(rule), sink), sink.subtree().any(|it| is_tainted(None, it))) {
                (true, _) => note(rule, 2, excuse(rule, sink.span())),
                (_, true) => note(
                    rule,
                    1,
                    Some(format!(
                        "`{code}` is a sink, but the data that reaches it is harmless here, or is not from one of this rule's sources"
                    )),
                ),
                _ => note(
                    rule,
                    0,
                    Some(format!("`{code}` is a sink, but no source reaches it unchecked")),
                ),
            }
        }
        nearest.into_values().map(|(_, rule, reason)| (rule, reason)).collect()
    }

    fn sinks_among<'a>(
        &'a self,
        nodes: &[Node<'a>],
        language: &Language,
        semantics: &dyn Semantics<'a>,
    ) -> Vec<(&'a Rule, Node<'a>)> {
        let mut owners: Vec<_> = nodes.iter().filter_map(|it| owner(*it)).collect();
        owners.dedup();
        let mut sinks = Vec::new();
        for (rule, taint) in self.taint_rules(language) {
            let group = Group::new(language.name(), std::iter::once(taint));
            let marks = owners
                .iter()
                .flat_map(|it| group.marks(*it, semantics))
                .filter(|(_, it)| it.sinks != 0);
            sinks.extend(
                marks.filter_map(|(id, _)| Some((rule, *nodes.iter().find(|it| it.id() == id)?))),
            );
        }
        sinks
    }
}
