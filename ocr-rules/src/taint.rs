//! Taint rules: patterns for sources, sinks, sanitizers and guards, and where they match.

use std::ops::ControlFlow;

use ocr_analysis::{Language, Marker, Marks, Refinements, TaintOptions};
use ocr_uast::{Kind, Node, NodeId, Semantics};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::pattern::{Anchor, Captures, Matcher, Pattern, Slot};

/// The engine has one bit for each rule.
pub(crate) const RULES_PER_GROUP: usize = 64;
const STEPS_PER_PATTERN: u64 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Source,
    Sink,
    Sanitizer,
    Guard,
    Refusal,
}

pub(crate) struct Marking {
    pub(crate) part: Part,
    pub(crate) pattern: Pattern,
    /// The capture that is meant, if it is not the whole match.
    pub(crate) capture: Option<Slot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TaintOption {
    AnyValue,
    WholeObjects,
    CommandLines,
    AssembledOnly,
    VerbatimOnly,
    NearbyOnly,
    FixedHost,
    CheckedPrefix,
    ReportAtSource,
    ResolvedPrefix,
    StartOnly,
    ObjectsOnly,
    Fieldless,
}

pub(crate) struct Taint {
    pub(crate) markings: Vec<Marking>,
    pub(crate) options: Vec<TaintOption>,
    pub(crate) metacharacters: Vec<String>,
}

impl Taint {
    /// What the rule needs and `language` does not have, if anything.
    pub(crate) fn obstacle(&self, language: &Language) -> Option<String> {
        [Part::Source, Part::Sink].into_iter().find_map(|part| {
            let markings = self.markings.iter().filter(|it| it.part == part);
            markings.map(|it| it.pattern.obstacle(language)).collect::<Option<Vec<_>>>()?.pop()
        })
    }
}

/// Some taint rules of one language, by where their patterns can start to match.
pub(crate) struct Group<'r> {
    language: String,
    pub(crate) options: TaintOptions,
    refinements: Refinements,
    by_kind: Vec<Vec<(u64, &'r Marking)>>,
    by_concept: FxHashMap<&'r str, Vec<(u64, &'r Marking)>>,
}

impl<'r> Group<'r> {
    pub(crate) fn new(language: &str, rules: impl Iterator<Item = &'r Taint>) -> Self {
        let by_kind = vec![Vec::new(); Kind::ALL.len()];
        let mut group = Group {
            language: language.to_owned(),
            options: TaintOptions::default(),
            refinements: Refinements::default(),
            by_kind,
            by_concept: FxHashMap::default(),
        };
        for (at, rule) in rules.enumerate() {
            let bit = 1 << at;
            let bit_if = |option| if rule.options.contains(&option) { bit } else { 0 };
            let options = &mut group.options;
            options.any_value |= bit_if(TaintOption::AnyValue);
            options.whole_objects |= bit_if(TaintOption::WholeObjects);
            options.command_lines |= bit_if(TaintOption::CommandLines);
            options.assembled_only |= bit_if(TaintOption::AssembledOnly);
            options.verbatim_only |= bit_if(TaintOption::VerbatimOnly);
            options.nearby_only |= bit_if(TaintOption::NearbyOnly);
            options.fixed_host |= bit_if(TaintOption::FixedHost);
            options.checked_prefix |= bit_if(TaintOption::CheckedPrefix);
            options.metacharacters.extend(rule.metacharacters.iter().map(|it| (it.clone(), bit)));
            group.refinements.resolved_prefix |= bit_if(TaintOption::ResolvedPrefix);
            group.refinements.start_only |= bit_if(TaintOption::StartOnly);
            group.refinements.objects_only |= bit_if(TaintOption::ObjectsOnly);
            group.refinements.fieldless |= bit_if(TaintOption::Fieldless);
            for marking in &rule.markings {
                for anchor in marking.pattern.anchors(language).unwrap_or_default() {
                    match anchor {
                        Anchor::Kind(kind) | Anchor::Named(kind, _) => {
                            group.by_kind[kind as usize].push((bit, marking))
                        }
                        Anchor::Concept(concept) => {
                            group.by_concept.entry(concept).or_default().push((bit, marking))
                        }
                        Anchor::Check(_) | Anchor::Query(_) | Anchor::Regex(_) => {}
                    }
                }
            }
        }
        group
    }
}

/// The function, type or file whose own code holds a node.
pub(crate) fn owner(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl | Kind::File))
}

impl Group<'_> {
    /// Each node in a function's own code that one of the `wanted` parts applies to.
    fn matches<'a>(
        &self,
        function: Node<'a>,
        semantics: &dyn Semantics<'a>,
        wanted: impl Fn(Part) -> bool,
        mut found: impl FnMut(Node<'a>, Part, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let matcher = Matcher::new(semantics, &self.language, 0);
        let mut captures = Captures::default();
        let by_kind = function
            .own_code()
            .flat_map(|node| self.by_kind[node.kind() as usize].iter().map(move |it| (node, it)));
        let sites = semantics
            .concepts_within(function)
            .into_iter()
            .filter_map(|(node, concept)| Some((node, self.by_concept.get(concept)?)));
        let by_concept = sites
            .filter(|(node, _)| owner(*node) == Some(function))
            .flat_map(|(node, markings)| markings.iter().map(move |it| (node, it)));
        for (node, &(bit, marking)) in
            by_concept.chain(by_kind).filter(|(_, (_, it))| wanted(it.part))
        {
            captures.0.clear();
            matcher.steps_left.set(STEPS_PER_PATTERN);
            if matcher.matches(&marking.pattern, node, &mut captures) {
                let captured = marking.capture.and_then(|it| captures.node(it));
                found(captured.unwrap_or(node), marking.part, bit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl<'a> Marker<'a> for Group<'_> {
    fn refinements(&self) -> Refinements {
        self.refinements
    }

    fn has_sources(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> bool {
        self.matches(function, semantics, |it| it == Part::Source, |_, _, _| ControlFlow::Break(()))
            .is_break()
    }

    fn marks(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> Vec<(NodeId, Marks)> {
        let mut marks: FxHashMap<NodeId, Marks> = FxHashMap::default();
        _ = self.matches(
            function,
            semantics,
            |_| true,
            |node, part, bit| {
                let marks = marks.entry(node.id()).or_default();
                *match part {
                    Part::Source => &mut marks.sources,
                    Part::Sink => &mut marks.sinks,
                    Part::Sanitizer => &mut marks.sanitizers,
                    Part::Guard => &mut marks.guards,
                    Part::Refusal => &mut marks.refusals,
                } |= bit;
                ControlFlow::Continue(())
            },
        );
        marks.into_iter().collect()
    }
}
