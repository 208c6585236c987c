//! Runs the taint rules on one project, with summaries that all its files and threads share.

use std::sync::{Arc, Mutex, PoisonError};

use ocr_analysis::{Analyzer, Depth, Effect, Engine, Entries, Flow, Language, Summaries};
use ocr_uast::Node;
use rustc_hash::FxHashMap;

use crate::taint::{Group, RULES_PER_GROUP, Taint, TaintOption};
use crate::{FlowMatches, Match, Rule, RuleSet};

/// As many of a language's taint rules as one engine takes, and what is known for them.
struct Batch<'r> {
    rules: Vec<(&'r Rule, &'r Taint)>,
    group: Group<'r>,
    summaries: Arc<Summaries>,
}

impl<'r> Batch<'r> {
    fn engine<'e, 'a>(&'e self, analyzer: &'e Analyzer<'a>) -> Engine<'e, 'a> {
        analyzer.engine(&self.group, &self.group.options, Arc::clone(&self.summaries))
    }

    fn rules_in(&self, bits: u64) -> impl Iterator<Item = (&'r Rule, &'r Taint)> {
        let numbered = self.rules.iter().enumerate();
        numbered.filter(move |(bit, _)| bits >> bit & 1 == 1).map(|(_, it)| *it)
    }
}

/// Follows data through one project. Each side of a change needs its own.
pub struct Tracker<'r> {
    rules: &'r RuleSet,
    by_language: Mutex<FxHashMap<String, Arc<[Batch<'r>]>>>,
}

impl<'r> Tracker<'r> {
    /// It knows nothing yet.
    pub fn new(rules: &'r RuleSet) -> Self {
        Tracker { rules, by_language: Mutex::default() }
    }

    fn batches(&self, language: &Language) -> Arc<[Batch<'r>]> {
        let batch = |rules: &[(&'r Rule, &'r Taint)]| Batch {
            rules: rules.to_vec(),
            group: Group::new(language.name(), rules.iter().map(|it| it.1)),
            summaries: Arc::default(),
        };
        let all = || self.rules.taint_rules(language).chunks(RULES_PER_GROUP).map(batch).collect();
        let mut known = self.by_language.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(known.entry(language.name().to_owned()).or_insert_with(all))
    }

    /// The matches of all data-flow rules for one file. `follow` says where taint is followed from.
    pub fn check<'a>(
        &self,
        root: Node<'a>,
        language: &Language,
        analyzer: &Analyzer<'a>,
        follow: &dyn Fn(&Engine<'_, 'a>) -> Vec<Flow<'a>>,
    ) -> FlowMatches<'a>
    where
        'r: 'a,
    {
        let mut matches = self.rules.detect(root, language, analyzer);
        let mut cut_short = None;
        for batch in self.batches(language).iter() {
            let engine = batch.engine(analyzer);
            for flow in follow(&engine) {
                matches.extend(batch.rules_in(flow.rules).filter_map(|(rule, taint)| {
                    let at_source = taint.options.contains(&TaintOption::ReportAtSource);
                    Match::of_flow(rule, &flow, at_source, analyzer)
                }));
            }
            cut_short = cut_short.or(engine.cut_short());
        }
        FlowMatches { matches, cut_short }
    }

    /// How many calls deep a function's effects can be worked out at little cost, and at `least`.
    pub fn affordable_depth<'a>(
        &self,
        function: Node<'a>,
        least: u8,
        language: &Language,
        analyzer: &Analyzer<'a>,
    ) -> Option<Depth> {
        Some(self.batches(language).first()?.engine(analyzer).affordable_depth(function, least))
    }

    /// What a function does with its callers' data, for each batch of rules.
    pub fn effects<'a>(
        &self,
        function: Node<'a>,
        depth: Depth,
        language: &Language,
        analyzer: &Analyzer<'a>,
    ) -> Vec<Effect> {
        self.batches(language)
            .iter()
            .map(|it| it.engine(analyzer).effect(function, depth))
            .collect()
    }

    /// Whether its callers' data can reach a sink in a file that `is_wanted`.
    pub fn leads_into<'a>(
        &self,
        function: Node<'a>,
        language: &Language,
        analyzer: &Analyzer<'a>,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> bool {
        self.batches(language).iter().any(|it| it.engine(analyzer).leads_into(function, is_wanted))
    }

    /// A function's summary, one statement to a line.
    pub fn print_summary<'a>(
        &self,
        function: Node<'a>,
        language: &Language,
        analyzer: &Analyzer<'a>,
    ) -> Vec<String> {
        let print = |batch: &Batch<'r>| {
            let name = |bits: u64| {
                let ids = |bits| {
                    batch.rules_in(bits).map(|it| it.0.info().id.as_str()).collect::<Vec<_>>()
                };
                match (ids(bits), ids(!bits)) {
                    (_, others) if others.is_empty() => "all rules".to_owned(),
                    (own, others) if others.len() < own.len() => {
                        format!("all rules but {}", others.join(", "))
                    }
                    (own, _) => own.join(", "),
                }
            };
            batch.engine(analyzer).print_summary(function, &name)
        };
        self.batches(language).iter().flat_map(print).collect()
    }
}

impl RuleSet {
    /// Follows data from the functions of one file.
    pub fn check_flows<'a>(
        &'a self,
        root: Node<'a>,
        language: &Language,
        analyzer: &Analyzer<'a>,
        scope: Entries<'_, 'a>,
    ) -> FlowMatches<'a> {
        Tracker::new(self).check(root, language, analyzer, &|it| it.taint_flows(root, scope))
    }

    /// For each function, what its callers can see of its taint. Equal texts mean equal effects.
    pub fn flow_effects<'a>(
        &self,
        functions: &[Node<'a>],
        language: &Language,
        analyzer: &Analyzer<'a>,
    ) -> Vec<String> {
        let tracker = Tracker::new(self);
        functions
            .iter()
            .map(|it| format!("{:?}", tracker.effects(*it, Depth::ANY, language, analyzer)))
            .collect()
    }
}
