//! The rules of one language by where they can start to match, so that each tree is walked once.

use ocr_analysis::Language;
use ocr_uast::{Node, Span, Tree};

use crate::Rule;
use crate::pattern::{Anchor, ByNode, Matcher};
use crate::rule::Body;

/// A node that a rule is tried on.
#[derive(PartialEq)]
pub(crate) struct Start<'a> {
    pub(crate) node: Node<'a>,
    pub(crate) rule: usize,
    /// The place inside it that a query or a regex found.
    pub(crate) hit: Option<Span>,
}

pub(crate) struct Index {
    by_node: ByNode<usize>,
    by_concept: Vec<(String, usize)>,
    by_check: Vec<(usize, usize)>,
    /// The rules that start from a query or a regex.
    searching: Vec<usize>,
}

fn anchors<'r>(rule: &'r Rule, language: &str) -> Vec<Anchor<'r>> {
    let Body::Pattern { fact, .. } = &rule.body else { return Vec::new() };
    fact.pattern.anchors(language).unwrap_or_default()
}

impl Index {
    pub(crate) fn new(rules: &[Rule], language: &Language) -> Self {
        let mut index = Index {
            by_node: ByNode::new(),
            by_concept: Vec::new(),
            by_check: Vec::new(),
            searching: Vec::new(),
        };
        for (at, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.applies_to(language)) {
            for anchor in anchors(rule, language.name()) {
                match anchor {
                    Anchor::Kind(kind) => index.by_node.add(kind, None, at),
                    Anchor::Named(kind, word) => index.by_node.add(kind, Some(word), at),
                    Anchor::Concept(concept) => index.by_concept.push((concept.to_owned(), at)),
                    Anchor::Check(check) => index.by_check.push((check, at)),
                    Anchor::Query(_) | Anchor::Regex(_) => index.searching.push(at),
                }
            }
        }
        index.searching.dedup();
        index
    }

    /// In the order of the nodes, and then of the rules.
    pub(crate) fn starts<'a>(
        &self,
        rules: &[Rule],
        tree: &'a Tree,
        matcher: &Matcher<'_, 'a>,
    ) -> Vec<Start<'a>> {
        let semantics = matcher.semantics;
        let mut starts = Vec::new();
        for node in tree.nodes() {
            self.by_node
                .visit(node, semantics, |rule| starts.push(Start { node, rule, hit: None }));
        }
        for &(ref concept, rule) in &self.by_concept {
            let nodes = semantics.concept_nodes(tree.root(), concept);
            starts.extend(nodes.into_iter().map(|node| Start { node, rule, hit: None }));
        }
        for &(check, rule) in &self.by_check {
            let faults = semantics.faults(tree.root(), check);
            starts.extend(faults.iter().map(|it| Start { node: it.node, rule, hit: None }));
        }
        for &rule in &self.searching {
            let places = anchors(&rules[rule], matcher.language)
                .into_iter()
                .flat_map(|it| places(it, tree, matcher));
            starts.extend(places.map(|span| Start {
                node: tree.node_at(span),
                rule,
                hit: Some(span),
            }));
        }
        starts.sort_by_key(|it| (it.node.id(), it.rule, it.hit));
        starts.dedup();
        starts
    }
}

fn places<'a>(anchor: Anchor<'_>, tree: &'a Tree, matcher: &Matcher<'_, 'a>) -> Vec<Span> {
    match anchor {
        // A query that gave up has no hits. It is tried once, so that its rule gets the blame.
        Anchor::Query(query) => matcher.hits(query, tree.root()).map_or_else(
            || vec![tree.root().span()],
            |hits| hits.values().flatten().map(|it| it.span).collect(),
        ),
        Anchor::Regex(regex) => {
            let hits = regex.get().into_iter().flat_map(|it| it.find_iter(tree.source()));
            hits.filter(|it| !it.is_empty()).map(|it| it.range().into()).collect()
        }
        _ => Vec::new(),
    }
}
