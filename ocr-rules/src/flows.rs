//! Runs the rules that rest on data flow.

use ocr_analysis::{Analyzer, Flow, FlowEngine, Language, Scope};
use ocr_uast::{Node, Semantics};

use crate::file::Detector;
use crate::rule::Body;
use crate::taint::{Group, RULES_PER_GROUP, Taint, TaintOption};
use crate::{Match, Rule, RuleSet};

/// What the data-flow rules found from one file.
#[derive(Default)]
#[non_exhaustive]
pub struct FlowMatches<'a> {
    /// A match may stand in another file, where the data ends up.
    pub matches: Vec<Match<'a>>,
    /// A function that was too large or too deep to be followed in full.
    pub cut_short: Option<Node<'a>>,
}

impl RuleSet {
    pub(crate) fn taint_rules<'r>(&'r self, language: &Language) -> Vec<(&'r Rule, &'r Taint)> {
        let rules = self.rules().iter().filter_map(|rule| match &rule.body {
            Body::Taint(taint) if rule.applies_to(language) => Some((rule, taint)),
            _ => None,
        });
        rules.collect()
    }

    /// Follows data from the functions of one file.
    pub fn check_flows<'a>(
        &'a self,
        root: Node<'a>,
        language: &Language,
        analyzer: &Analyzer<'a>,
        scope: Scope<'_, 'a>,
    ) -> FlowMatches<'a> {
        let mut found =
            FlowMatches { matches: self.detect(root, language, analyzer), cut_short: None };
        for rules in self.taint_rules(language).chunks(RULES_PER_GROUP) {
            let group = Group::new(language.name(), rules.iter().map(|it| it.1));
            let engine = FlowEngine::new(analyzer, &group, &group.options);
            let flows = engine.taint_flows(root, scope);
            for (bit, (rule, taint)) in rules.iter().enumerate() {
                let at_source = taint.options.contains(&TaintOption::ReportAtSource);
                let own = flows.iter().filter(|it| it.rules >> bit & 1 == 1);
                found
                    .matches
                    .extend(own.filter_map(|it| Match::of_flow(rule, it, at_source, analyzer)));
            }

            found.cut_short = found.cut_short.or(engine.cut_short());
        }
        found
    }

    fn detect<'a>(
        &'a self,

        root: Node<'a>,
        language: &Language,
        analyzer: &Analyzer<'a>,
    ) -> Vec<Match<'a>> {
        let is_broken = |flow: &Flow<'a>| analyzer.breakage(flow.steps[0].node).is_some();
        let nulls = std::cell::LazyCell::new(|| analyzer.null_flows(root));
        let mut matches = Vec::new();
        for rule in self.rules() {
            let Body::Detector(detector) = rule.body else { continue };
            let flows = match detector {
                _ if !rule.applies_to(language) => continue,
                Detector::Secrets => continue,
                Detector::NullDereference => {
                    nulls.iter().filter(|it| !is_broken(it)).cloned().collect()
                }
                Detector::NullableReturn => {
                    nulls.iter().filter(|it| is_broken(it)).cloned().collect()
                }
                Detector::ResourceLeak => analyzer.leaks(root),
            };
            matches.extend(flows.iter().filter_map(|it| {
                Match::of_flow(rule, it, detector == Detector::ResourceLeak, analyzer)
            }));
        }
        matches
    }

    /// For each function, what its callers can see of its taint. Equal texts mean equal effects.
    pub fn flow_effects<'a>(
        &self,
        functions: &[Node<'a>],
        language: &Language,
        analyzer: &Analyzer<'a>,
    ) -> Vec<String> {
        let mut effects = vec![String::new(); functions.len()];
        for rules in self.taint_rules(language).chunks(RULES_PER_GROUP) {
            let group = Group::new(language.name(), rules.iter().map(|it| it.1));
            let engine = FlowEngine::new(analyzer, &group, &group.options);
            effects
                .iter_mut()
                .zip(functions)
                .for_each(|(effect, it)| effect.push_str(&engine.effect_of(*it)));
        }
        effects
    }
}
