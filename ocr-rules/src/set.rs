//! The rules of one review, and the walk that matches their patterns.

use std::sync::OnceLock;

use ocr_analysis::{FileError, Language};
use ocr_uast::{Kind, Node, Semantics, Tree};

use crate::index::{Index, Start};
use crate::load::{self, Host};
use crate::pattern::{Captures, Matcher};
use crate::rule::Body;
use crate::{Match, Rule, RuleSource, Secret};

/// Matching steps that a file may take: this many for each node, and at least for a small file.
const STEPS_PER_NODE: u64 = 2_000;
const MIN_STEPS: u64 = 20_000_000;

/// A rule could not be run on a file. The reason may quote the file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the rule {rule_id} {reason}")]
#[non_exhaustive]
pub struct RuleFailure {
    /// The rule that was running.
    pub rule_id: String,
    /// What happened.
    pub reason: String,
}

/// A set of loaded rules, in the order of their ids.
pub struct RuleSet {
    rules: Vec<Rule>,
    left_out: Vec<FileError>,
    indexes: Vec<(&'static str, OnceLock<Index>)>,
}

impl RuleSet {
    /// Loads rules. One that claims only languages that are not present is left out.
    pub fn load(sources: &[RuleSource], host: Host<'_>) -> Result<Self, FileError> {
        let (mut rules, left_out) = load::load(sources, host)?;
        rules.sort_by(|a, b| a.info.id.cmp(&b.info.id));
        let indexes = host.languages.iter().map(|it| (it.name(), OnceLock::new())).collect();
        Ok(RuleSet { rules, left_out, indexes })
    }

    /// Every rule.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The rule with an id.
    pub fn get(&self, id: &str) -> Option<&Rule> {
        self.rules.binary_search_by(|it| it.info.id.as_str().cmp(id)).ok().map(|at| &self.rules[at])
    }

    /// The scripts that were not trusted, and whose rules were therefore left out.
    pub fn left_out(&self) -> &[FileError] {
        &self.left_out
    }

    /// Keeps only the rules that `keep` says yes to. The others still serve those that require them.
    pub fn retain(&mut self, keep: impl FnMut(&Rule) -> bool) {
        self.rules.retain(keep);
        self.indexes.iter_mut().for_each(|(_, index)| *index = OnceLock::new());
    }

    /// A digest of the rules, and of those that they require.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        self.rules.iter().for_each(|it| _ = hasher.update(it.digest.as_bytes()));
        hasher.finalize().to_hex().to_string()
    }

    /// Runs the pattern rules on a tree. Those about the change run only if it `sees_change`.
    pub fn check<'a>(
        &'a self,
        tree: &'a Tree,
        language: &Language,
        semantics: &dyn Semantics<'a>,
        sees_change: bool,
    ) -> Result<Vec<Match<'a>>, RuleFailure> {
        let matcher = matcher_for(tree, language, semantics);
        let mut matches = Vec::new();
        let mut captures = Captures::default();
        for Start { node, rule, hit } in self.starts(tree, language, &matcher) {
            let rule = &self.rules[rule];
            let Body::Pattern { fact, at } = &rule.body else { continue };
            if fact.is_about_the_change && !sees_change {
                continue;
            }
            matcher.hit.set(hit.map(|span| (node, span)));
            if matcher.matches(&fact.pattern, node, &mut captures) && !is_damaged(node) {
                matches.push(Match::of_pattern(rule, (node, hit), *at, &captures, semantics));
            }
            captures.0.clear();
            let failure = matcher.failure.get().map(|it| format!("failed on it: {it}"));
            let too_long =
                (matcher.steps_left.get() == 0).then(|| "takes too many steps on it".to_owned());
            if let Some(reason) = failure.or(too_long) {
                return Err(RuleFailure { rule_id: rule.info.id.clone(), reason });
            }
        }
        Ok(matches)
    }

    pub(crate) fn starts<'a>(
        &self,
        tree: &'a Tree,
        language: &Language,
        matcher: &Matcher<'_, 'a>,
    ) -> Vec<Start<'a>> {
        let index = self.indexes.iter().find(|(name, _)| *name == language.name());
        let index = index.map(|(_, it)| it.get_or_init(|| Index::new(&self.rules, language)));
        index.map(|it| it.starts(&self.rules, tree, matcher)).unwrap_or_default()
    }

    /// Reports the flaws of a change under the rules that ask for them. `language` is their file's.
    #[doc(hidden)]
    pub fn report_flaws<'a>(
        &'a self,
        flaws: &'a [ocr_survey::Flaw],
        language: Option<&Language>,
    ) -> Vec<Match<'a>> {
        let asks = |rule: &Rule, flaw: &ocr_survey::Flaw| {
            matches!(rule.body, Body::Change(kind) if kind == flaw.kind)
                && language.map_or(rule.languages.is_empty(), |it| rule.applies_to(it))
        };
        let of_flaw = |flaw| {
            self.rules
                .iter()
                .filter(move |it| asks(it, flaw))
                .map(move |it| Match::of_flaw(it, flaw))
        };
        flaws.iter().flat_map(of_flaw).collect()
    }

    /// Reports secrets under the rules that ask for them.
    pub fn report_secrets<'a>(&'a self, secrets: &[Secret]) -> Vec<Match<'a>> {
        let rules = self.rules.iter().filter(|rule| rule.finds_secrets());
        let reportable = || secrets.iter().filter(|it| it.is_reportable);
        rules
            .flat_map(|rule| reportable().map(move |secret| Match::of_secret(rule, secret)))
            .collect()
    }
}

pub(crate) fn matcher_for<'m, 'a>(
    tree: &Tree,
    language: &Language,
    semantics: &'m dyn Semantics<'a>,
) -> Matcher<'m, 'a> {
    Matcher::new(
        semantics,
        language.name(),
        (tree.node_count() as u64 * STEPS_PER_NODE).max(MIN_STEPS),
    )
}

/// What the parser could not read may be the very argument or statement that a rule misses.
fn is_damaged(node: Node<'_>) -> bool {
    let is_container = matches!(
        node.kind(),
        Kind::File | Kind::Module | Kind::TypeDecl | Kind::Function | Kind::Error
    );
    node.tree().syntax_error().is_some()
        && !is_container
        && node.subtree().any(|it| it.kind() == Kind::Error)
}
