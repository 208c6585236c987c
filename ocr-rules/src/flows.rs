//! Picks the rules that rest on data flow, and runs those that are no taint rules.

use ocr_analysis::{Analyzer, Flow, Language};
use ocr_uast::{Node, Semantics};

use crate::file::Detector;
use crate::rule::Body;
use crate::taint::Taint;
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

    /// What the rules for null and for leaks find in one file.
    pub(crate) fn detect<'a>(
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
}
