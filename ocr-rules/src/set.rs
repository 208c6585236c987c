//! The rules of one review, indexed so that each tree is walked once.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};

use ocr_analysis::{FileError, Language, Languages};
use ocr_uast::{Constraint, Kind, Node, Semantics, Tree};
use rustc_hash::FxHashMap;

use crate::constraints::Registry;
use crate::file::Detector;
use crate::load::Loader;
use crate::pattern::{Anchor, Captures, Matcher, last_word};
use crate::rule::Body;
use crate::{Match, Rule, RuleSource, Secret};

/// Matching steps that a file may take: this many for each node, and at least for a small file.
const STEPS_PER_NODE: u64 = 2_000;
const MIN_STEPS: u64 = 20_000_000;

/// A rule used up the steps that one file may take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the rule {rule_id} takes too many steps on it")]
#[non_exhaustive]
pub struct TooManySteps {
    /// The rule that was running.
    pub rule_id: String,
}

/// The rules that apply to one language, by where they can start to match.
struct Index {
    by_kind: Vec<Vec<usize>>,
    /// For each kind, by the last word of a name.
    by_name: Vec<FxHashMap<String, Vec<usize>>>,
    by_concept: Vec<(String, usize)>,
}

/// A set of loaded rules, in the order of their ids.
pub struct RuleSet {
    rules: Vec<Rule>,
    indexes: Vec<(&'static str, OnceLock<Index>)>,
}

impl RuleSet {
    /// Loads rules. `constraints` are the host's own functions, which rules may call too.
    pub fn load(
        sources: &[RuleSource],
        languages: &Languages,
        constraints: &[Arc<dyn Constraint>],
    ) -> Result<Self, FileError> {
        let registry = Registry::new(languages, constraints);
        let mut rules = Vec::new();
        // The same file may be reached twice, as by `--rules .ocr/rules`.
        let mut seen = rustc_hash::FxHashSet::default();
        for source in sources.iter().filter(|source| seen.insert(&source.text)) {
            rules.extend(Loader { source, languages, registry: &registry }.load()?);
        }
        rules.sort_by(|a, b| a.info.id.cmp(&b.info.id));
        if let Some([first, second]) = rules.array_windows().find(|[a, b]| a.info.id == b.info.id) {
            let other = if first.is_built_in() { "a built-in rule" } else { &first.source.path };
            let message = format!("{other} has the id `{}` already", second.info.id);
            return Err(FileError::at_text(
                &second.source.path,
                &second.source.text,
                &second.info.id,
                message,
            ));
        }
        Ok(RuleSet {
            rules,
            indexes: languages.iter().map(|it| (it.name(), OnceLock::new())).collect(),
        })
    }

    /// Every rule.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Keeps only the rules that `keep` says yes to.
    pub fn retain(&mut self, keep: impl FnMut(&Rule) -> bool) {
        self.rules.retain(keep);
        self.indexes.iter_mut().for_each(|(_, index)| *index = OnceLock::new());
    }

    /// A digest of the rules' texts, whatever line ends they were saved with.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for line in self.rules.iter().flat_map(|rule| rule.source.text.lines()) {
            hasher.update(line.as_bytes()).update(b"\n");
        }
        hasher.finalize().to_hex().to_string()
    }

    /// Runs the pattern rules on a tree. Those about the change run only if it `sees_change`.
    pub fn check<'a>(
        &'a self,
        tree: &'a Tree,
        language: &Language,
        semantics: &dyn Semantics<'a>,
        sees_change: bool,
    ) -> Result<Vec<Match<'a>>, TooManySteps> {
        let Some((_, index)) = self.indexes.iter().find(|(name, _)| *name == language.name())
        else {
            return Ok(Vec::new());
        };
        let index = index.get_or_init(|| self.index(language));
        let is_due = |rule: usize| sees_change || !self.rules[rule].is_about_the_change();
        let mut candidates: Vec<(Node<'a>, usize)> = Vec::new();
        for node in tree.nodes() {
            let by_name = &index.by_name[node.kind() as usize];
            if !by_name.is_empty() {
                let callee = node.callee();
                let mut add = |name: &str| {
                    let rules = by_name.get(last_word(name)).into_iter().flatten();
                    candidates
                        .extend(rules.filter(|&&rule| is_due(rule)).map(|&rule| (node, rule)));
                };
                add(node.text());
                match callee {
                    Some(member) if member.kind() == Kind::Member => add(member.text()),
                    // An alias can rename a variable, but never a member.
                    Some(other) => semantics
                        .names(node)
                        .iter()
                        .chain([&other.spelling()])
                        .for_each(|it| add(it)),
                    None => {}
                }
            }
            candidates.extend(
                index.by_kind[node.kind() as usize]
                    .iter()
                    .filter(|&&rule| is_due(rule))
                    .map(|&rule| (node, rule)),
            );
        }
        for (concept, rule) in index.by_concept.iter().filter(|(_, rule)| is_due(*rule)) {
            candidates.extend(
                semantics.concept_nodes(tree.root(), concept).into_iter().map(|node| (node, *rule)),
            );
        }
        candidates.sort_by_key(|&(node, rule)| (node.id(), rule));
        candidates.dedup();

        let steps_left = Cell::new((tree.node_count() as u64 * STEPS_PER_NODE).max(MIN_STEPS));
        let matcher = Matcher { semantics, language: language.name(), steps_left };
        let mut matches = Vec::new();
        let mut captures = Captures::new();
        for (node, rule) in candidates {
            let rule = &self.rules[rule];
            let Body::Pattern { pattern, at, .. } = &rule.body else { continue };
            if matcher.matches(pattern, node, &mut captures) && !is_damaged(node) {
                matches.push(Match::of_pattern(rule, node, *at, &captures, semantics));
            }
            captures.clear();
            if matcher.steps_left.get() == 0 {
                return Err(TooManySteps { rule_id: rule.info.id.clone() });
            }
        }
        Ok(matches)
    }

    /// Reports secrets under the rules that ask for them.
    pub fn report_secrets<'a>(&'a self, secrets: &[Secret]) -> Vec<Match<'a>> {
        let rules =
            self.rules.iter().filter(|rule| matches!(rule.body, Body::Detector(Detector::Secrets)));
        let reportable = || secrets.iter().filter(|it| it.is_reportable);
        rules
            .flat_map(|rule| reportable().map(move |secret| Match::of_secret(rule, secret)))
            .collect()
    }

    fn index(&self, language: &Language) -> Index {
        let mut index = Index {
            by_kind: vec![Vec::new(); Kind::ALL.len()],
            by_name: vec![FxHashMap::default(); Kind::ALL.len()],
            by_concept: Vec::new(),
        };
        for (at, rule) in
            self.rules.iter().enumerate().filter(|(_, rule)| rule.applies_to(language))
        {
            let Body::Pattern { pattern, .. } = &rule.body else { continue };
            for anchor in pattern.anchors().unwrap_or_default() {
                match anchor {
                    Anchor::Kind(kind) => index.by_kind[kind as usize].push(at),
                    Anchor::Named(kind, word) => {
                        index.by_name[kind as usize].entry(word.to_owned()).or_default().push(at)
                    }
                    Anchor::Concept(concept) => index.by_concept.push((concept.to_owned(), at)),
                }
            }
        }
        index
    }
}

/// What the parser could not read may be the very argument or statement that a rule misses.
fn is_damaged(node: Node<'_>) -> bool {
    let is_container =
        matches!(node.kind(), Kind::File | Kind::Module | Kind::TypeDecl | Kind::Function);
    node.tree().syntax_error().is_some()
        && !is_container
        && node.subtree().any(|it| it.kind() == Kind::Error)
}
