//! Taint rules: patterns for sources, sinks, sanitizers and guards, and where they match.

use std::ops::ControlFlow;

use ocr_analysis::{Language, Marker, Marks, Refinements, TaintOptions};
use ocr_uast::{Kind, Node, NodeId, Semantics};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::pattern::{Anchor, ByNode, Captures, Matcher, Pattern, Slot};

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
    /// Each with its rule's bit.
    markings: Vec<(u64, &'r Marking)>,
    /// Most functions are only asked whether they have a source.
    sources: Starts<'r>,
    all: Starts<'r>,
}

/// Some markings, by their numbers in the group.
struct Starts<'r> {
    by_node: ByNode<usize>,
    by_concept: FxHashMap<&'r str, Vec<usize>>,
}

impl<'r> Starts<'r> {
    fn new(language: &str, markings: &[(u64, &'r Marking)], is_wanted: fn(Part) -> bool) -> Self {
        let mut starts = Starts { by_node: ByNode::new(), by_concept: FxHashMap::default() };
        let numbered = markings.iter().map(|(_, marking)| *marking).enumerate();
        for (number, marking) in numbered.filter(|(_, marking)| is_wanted(marking.part)) {
            for anchor in marking.pattern.anchors(language).unwrap_or_default() {
                match anchor {
                    Anchor::Kind(kind) => starts.by_node.add(kind, None, number),
                    Anchor::Named(kind, word) => starts.by_node.add(kind, Some(word), number),
                    Anchor::Concept(name) => {
                        starts.by_concept.entry(name).or_default().push(number)
                    }
                    Anchor::Check(_) | Anchor::Query(_) | Anchor::Regex(_) => {}
                }
            }
        }
        starts
    }
}

impl<'r> Group<'r> {
    pub(crate) fn new(language: &str, rules: impl Iterator<Item = &'r Taint>) -> Self {
        let (mut options, mut refinements) = (TaintOptions::default(), Refinements::default());
        let mut markings = Vec::new();
        for (at, rule) in rules.enumerate() {
            let bit = 1 << at;
            let bit_if = |option| if rule.options.contains(&option) { bit } else { 0 };
            options.any_value |= bit_if(TaintOption::AnyValue);
            options.whole_objects |= bit_if(TaintOption::WholeObjects);
            options.command_lines |= bit_if(TaintOption::CommandLines);
            options.assembled_only |= bit_if(TaintOption::AssembledOnly);
            options.verbatim_only |= bit_if(TaintOption::VerbatimOnly);
            options.nearby_only |= bit_if(TaintOption::NearbyOnly);
            options.fixed_host |= bit_if(TaintOption::FixedHost);
            options.checked_prefix |= bit_if(TaintOption::CheckedPrefix);
            options.metacharacters.extend(rule.metacharacters.iter().map(|it| (it.clone(), bit)));
            refinements.resolved_prefix |= bit_if(TaintOption::ResolvedPrefix);
            refinements.start_only |= bit_if(TaintOption::StartOnly);
            refinements.objects_only |= bit_if(TaintOption::ObjectsOnly);
            refinements.fieldless |= bit_if(TaintOption::Fieldless);
            markings.extend(rule.markings.iter().map(|marking| (bit, marking)));
        }
        Group {
            language: language.to_owned(),
            options,
            refinements,
            sources: Starts::new(language, &markings, |part| part == Part::Source),
            all: Starts::new(language, &markings, |_| true),
            markings,
        }
    }
}

/// The function, type or file whose own code holds a node.
pub(crate) fn owner(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl | Kind::File))
}

impl Group<'_> {
    /// Each node in a function's own code that one of the markings in `starts` applies to.
    fn matches<'a>(
        &self,
        function: Node<'a>,
        semantics: &dyn Semantics<'a>,
        starts: &Starts<'_>,
        mut found: impl FnMut(Node<'a>, Part, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let matcher = Matcher::new(semantics, &self.language, 0);
        let mut captures = Captures::default();
        let mut tries = Vec::new();
        for (node, concept) in semantics.concepts_within(function) {
            let numbers = starts.by_concept.get(concept).filter(|_| owner(node) == Some(function));
            tries.extend(numbers.into_iter().flatten().map(|number| (node, *number)));
        }
        for node in function.own_code() {
            starts.by_node.visit(node, semantics, |number| tries.push((node, number)));
        }
        for (node, number) in tries {
            let (bit, marking) = self.markings[number];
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
        self.matches(function, semantics, &self.sources, |_, _, _| ControlFlow::Break(()))
            .is_break()
    }

    fn marks(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> Vec<(NodeId, Marks)> {
        let mut marks: FxHashMap<NodeId, Marks> = FxHashMap::default();
        _ = self.matches(function, semantics, &self.all, |node, part, bit| {
            let marks = marks.entry(node.id()).or_default();
            *match part {
                Part::Source => &mut marks.sources,
                Part::Sink => &mut marks.sinks,
                Part::Sanitizer => &mut marks.sanitizers,
                Part::Guard => &mut marks.guards,
                Part::Refusal => &mut marks.refusals,
            } |= bit;
            ControlFlow::Continue(())
        });
        marks.into_iter().collect()
    }
}
