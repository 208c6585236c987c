//! Runs the rules on one side of one file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ocr_analysis::{
    AccessFindings, Analyzer, Entries, Impact, Project, SourceFile, Step, StepKind,
};
use ocr_rules::{
    Category, Match, RuleFailure, RuleProfile, Secret, Tracker, drop_excused, find_secrets,
};
use ocr_survey::Survey;
use ocr_uast::{Kind, NodeId, Semantics, Tree};
use rustc_hash::FxHashSet;

use super::candidate::{self, Candidate, Describer};
use super::exposure;
use super::mask::Mask;
use super::panics::contain;
use super::steps::{PlacedStep, functions_on};
use super::suppress::{self, Comment};
use crate::SkipKind;
use crate::policy::Policy;
use crate::source::disk;

const MAX_FUNCTIONS_OF_A_GUESS: usize = 6;

/// What is kept of a file once its tree may be dropped.
#[derive(Default)]
pub(crate) struct Examined {
    /// Kept only if something was found in it.
    pub(crate) text: Arc<str>,
    pub(super) candidates: Vec<Candidate>,
    pub(crate) secrets: Vec<Secret>,
    /// The secrets of other files that its messages could quote.
    pub(super) foreign_secrets: Vec<String>,
    pub(super) suppressions: Vec<Comment>,
    /// The names of its functions and types.
    pub(crate) containers: FxHashSet<String>,
    /// The flows that start here and do their harm in another file, by its path.
    pub(super) elsewhere: BTreeMap<String, Examined>,
    pub(super) problem: Option<(SkipKind, String)>,
    /// Where data flow reached a limit.
    pub(super) cut_short: Option<String>,
    /// No rule has run on its code.
    pub(super) is_unfinished: bool,
}

impl Examined {
    /// Takes over what the examination of another file found in this one.
    pub(super) fn absorb(&mut self, other: Examined) {
        self.text = other.text;
        self.candidates.extend(other.candidates);
        self.foreign_secrets.extend(other.foreign_secrets);
    }

    /// Puts the candidates in order. Of several paths between the same two places, the shortest stays.
    pub(super) fn settle(&mut self) {
        let ends = |it: &Candidate| {
            let place = |step: Option<&PlacedStep>| {
                step.map(|(it, _)| (it.path.clone(), it.line, it.column))
            };
            (it.span, it.rule_id.clone(), place(it.flow.first()), place(it.flow.last()))
        };
        self.candidates.sort_by_cached_key(|it| (ends(it), it.is_guess, it.flow.len()));
        self.candidates.dedup_by(|a, b| a.span == b.span && ends(a) == ends(b));
    }
}

/// Why a file's code was not examined. Each cause is without the file's secrets.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Unparsed(String),
    #[error("{0}")]
    Rule(String),
    #[error("a rule or the analysis failed on it: {0}")]
    Panic(String),
}

/// The code of a file that taint is followed from.
#[derive(Clone, Copy)]
pub(super) struct Followed<'r> {
    pub(super) code: Option<&'r BTreeSet<NodeId>>,
    pub(super) sources: Sources,
}

/// How far taint is followed from the other functions that hold a source.
#[derive(Clone, Copy)]
pub(super) enum Sources {
    None,
    /// To the end of their call.
    Within,
    /// Also into the callers that they hand it to.
    Outwards,
}

/// How much of the work is done on a side. The old side's findings only serve to pair the new side's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    /// Only its secrets, which have to be masked, and its suppressions.
    Secrets,
    /// Also all rules but those on taint.
    Rules,
    Taint,
}

pub(super) struct Examiner<'r, 'p, 's> {
    pub(super) effort: Effort,
    pub(super) policy: &'r Policy,
    pub(super) project: &'r Project<'s>,
    /// An excluded file is only searched for secrets.
    pub(super) is_excluded: bool,
    pub(super) tracker: &'r Tracker<'p>,
    pub(super) is_scan: bool,
    /// The old side's findings are only paired with the new side's.
    pub(super) is_reported: bool,
    pub(super) followed: Followed<'r>,
    /// Only the new side of a change has one.
    pub(super) impact: Option<&'r Impact>,
    pub(super) access: &'r AccessFindings,
    /// Only the new side has one.
    pub(super) survey: Option<&'r Survey>,
}

impl<'r> Examiner<'r, '_, '_> {
    fn flaws(&self, path: &str) -> Vec<Match<'r>> {
        let flaws = self.survey.map(|it| it.flaws_in(path)).unwrap_or_default();
        self.policy.rules.report_flaws(flaws, self.policy.languages.for_path(path))
    }

    pub(super) fn examine(&self, path: &str, text: Arc<str>) -> Examined {
        let code = match self.policy.languages.for_file(path, &text) {
            Some(_) if !self.is_excluded => {
                self.examine_contained(path).map_err(|it| (SkipKind::Failed, it.to_string()))
            }
            _ => Err((SkipKind::Unsupported, why_only_text(path).to_owned())),
        };
        let mut examined = code.unwrap_or_else(|problem| Examined {
            problem: Some(problem),
            ..self.examine_text(path, &text)
        });
        if !(examined.candidates.is_empty() && examined.secrets.is_empty()) {
            examined.text = text;
        }
        examined
    }

    fn examine_contained(&self, path: &str) -> Result<Examined, Failure> {
        let unit = self.project.unit(path).map_err(|it| Failure::Unparsed(it.to_owned()))?;
        let mask = || {
            let (analyzer, text) = (Analyzer::new(self.project, unit), unit.tree().source());
            // The search may be what failed.
            let secrets = contain(|| find_secrets(path, text, Some((unit.tree(), &analyzer))));
            let secrets = secrets.unwrap_or_else(|_| find_secrets(path, text, None));
            Mask::of([(path, text, &secrets[..])])
        };
        contain(|| self.examine_code(unit))
            .map_err(|panic| Failure::Panic(panic.masked(&mask())))?
            .map_err(|failure| Failure::Rule(mask().about([path], &failure.to_string())))
    }

    fn examine_text(&self, path: &str, text: &str) -> Examined {
        let secrets = find_secrets(path, text, None);
        let mut matches = self.policy.rules.report_secrets(&secrets);
        matches.extend(self.flaws(path));
        if !self.is_excluded {
            let language = self.policy.languages.for_file(path, text);
            matches.extend(self.policy.rules.check_text(path, text, language));
        }
        let candidates = self.describe(path, text, None, &secrets, matches);
        Examined {
            candidates,
            secrets,
            suppressions: suppress::in_text(text),
            ..Examined::default()
        }
    }

    fn examine_code(&self, unit: &SourceFile<'_>) -> Result<Examined, RuleFailure> {
        let (path, tree) = (unit.path(), unit.tree());
        let changed = self.survey.map(|it| &it.touched[..]).unwrap_or_default();
        let analyzer = Analyzer::new(self.project, unit).knowing(self.access).among(changed);
        let analyzer = self.impact.into_iter().fold(analyzer, Analyzer::seeing);
        let code = Some((tree, &analyzer as &dyn Semantics<'_>));
        let secrets = find_secrets(path, tree.source(), code);
        if self.effort == Effort::Secrets {
            let suppressions = suppress::in_comments(tree.source(), tree.comments());
            return Ok(Examined {
                secrets,
                suppressions,
                is_unfinished: true,
                ..Examined::default()
            });
        }
        let mut matches =
            self.policy.rules.check(tree, unit.language(), &analyzer, self.impact.is_some())?;
        matches.extend(self.policy.rules.report_secrets(&secrets));
        matches.extend(self.flaws(path));
        matches.extend(self.policy.rules.check_text(path, tree.source(), Some(unit.language())));
        let flows = self.tracker.check(tree.root(), unit.language(), &analyzer, &|engine| {
            if self.effort < Effort::Taint {
                return Vec::new();
            }
            let mut flows = match self.followed.sources {
                Sources::None => Vec::new(),
                Sources::Within => engine.taint_flows(tree.root(), Entries::Within(&|_| false)),
                Sources::Outwards => engine.taint_flows(tree.root(), Entries::FromSources),
            };
            let code = self.followed.code.into_iter().flatten();
            flows.extend(engine.flows_within(code.map(|it| tree.node(*it))));
            flows
        });
        let (here, elsewhere): (Vec<_>, _) = flows
            .matches
            .into_iter()
            .partition(|it| it.node.is_some_and(|node| tree.root().contains(node)));
        matches.extend(here);

        let declarations = tree
            .nodes()
            .filter(|it| !self.is_scan && matches!(it.kind(), Kind::Function | Kind::TypeDecl));
        let problem = tree.syntax_error().map(|error| {
            let line = tree.lines().line(error.start);
            (
                SkipKind::Partial,
                format!("the parser could not read line {line}; the rest was reviewed"),
            )
        });
        let cut_short = flows.cut_short.map(|function| {
            let line = function.tree().lines().line(function.span().start);
            let place = format!("{}:{line}", analyzer.path(function));
            format!("data flow reached a limit in the code at {place}; the rest was reviewed")
        });
        Ok(Examined {
            elsewhere: self.describe_elsewhere(path, &analyzer, elsewhere),
            text: Arc::default(),
            foreign_secrets: foreign_secrets(tree, &analyzer, &matches),
            candidates: self.describe(
                path,
                tree.source(),
                Some((tree, &analyzer)),
                &secrets,
                matches,
            ),
            secrets,
            suppressions: suppress::in_comments(tree.source(), tree.comments()),
            containers: declarations.map(candidate::container).collect(),
            problem,
            cut_short,
            is_unfinished: false,
        })
    }

    fn describe_elsewhere<'a>(
        &self,
        from: &str,
        semantics: &Analyzer<'a>,
        matches: Vec<Match<'a>>,
    ) -> BTreeMap<String, Examined> {
        let mut by_file: BTreeMap<&str, (&Tree, Vec<Match<'a>>)> = BTreeMap::new();
        for (node, found) in matches.into_iter().filter_map(|it| Some((it.node?, it))) {
            by_file.entry(semantics.path(node)).or_insert((node.tree(), Vec::new())).1.push(found);
        }
        let describe = |(path, (tree, matches)): (&str, (&'a Tree, Vec<Match<'a>>))| {
            let code = Some((tree, semantics as &dyn Semantics<'a>));
            let foreign_secrets = foreign_secrets(tree, semantics, &matches);
            let mut candidates = self.describe(
                path,
                tree.source(),
                Some((tree, semantics)),
                &find_secrets(path, tree.source(), code),
                matches,
            );
            candidates.iter_mut().for_each(|it| it.found_from = Some(from.to_owned()));
            let text = self.project.read(path).unwrap_or_default();
            (path.to_owned(), Examined { text, candidates, foreign_secrets, ..Examined::default() })
        };
        by_file.into_iter().map(describe).collect()
    }

    fn describe<'a>(
        &self,
        path: &str,
        text: &str,
        code: Option<(&'a Tree, &Analyzer<'a>)>,
        secrets: &[Secret],
        mut matches: Vec<Match<'a>>,
    ) -> Vec<Candidate> {
        let is_audit = self.policy.config.profile == RuleProfile::Audit;
        matches.retain(|it| {
            !self.policy.settings[&it.rule.info().id]
                .excluded
                .iter()
                .any(|filter| filter.matches(path))
        });
        matches.retain(|it| is_audit || !is_far_fetched(&it.flow));
        drop_excused(&mut matches, self.project, path, text);
        if matches.is_empty() {
            return Vec::new();
        }
        matches.sort_by_key(|it| (it.span, &it.rule.info().id));
        matches.dedup_by(|a, b| {
            a.span == b.span && a.rule.info().id == b.rule.info().id && a.flow.is_empty()
        });
        let analyzer = code.map(|it| it.1);
        let code = code.map(|(tree, analyzer)| (tree, analyzer as &dyn Semantics<'a>));
        let describer = Describer::new(text, code, secrets);
        let language = self.policy.languages.for_file(path, text);
        let describe = |found: Match<'a>| {
            let is_attack = found.rule.info().category == Category::Security && self.is_reported;
            let exposure =
                analyzer.filter(|_| is_attack).and_then(|it| exposure::of(&found.flow, it));
            let is_too_long = |most| functions_on(&found.flow) > most;
            let is_doubted = language
                .zip(code)
                .is_some_and(|(language, (_, semantics))| found.is_doubted(language, semantics));
            let mut candidate = Candidate {
                is_lead: !is_audit && found.rule.info().audit_beyond.is_some_and(is_too_long),
                repair: found.repair(text, language, code.map(|it| it.1)),
                ..describer.describe(found)
            };
            candidate.is_guess |= is_doubted;
            candidate.is_for_administrators =
                exposure.as_ref().is_some_and(|it| it.is_for_administrators);
            candidate.evidence.extend(exposure.map(|it| it.evidence));
            candidate
        };
        matches.into_iter().map(describe).collect()
    }
}

fn why_only_text(path: &str) -> &'static str {
    match disk::is_below(path, disk::POLICY_FOLDER) {
        true => "it configures ocr and is not source code, so it was only searched as text",
        false => "its language is not supported, so it was only searched as text",
    }
}

/// On real projects, a long path with a guessed step on the way is nearly always wrong.
fn is_far_fetched(flow: &[Step<'_>]) -> bool {
    flow.iter().any(|it| it.kind.is_doubtful() && it.kind != StepKind::Assumed)
        && functions_on(flow) > MAX_FUNCTIONS_OF_A_GUESS
}

/// A message can show a constant's value, and the constant may be a secret in another file.
fn foreign_secrets<'a>(
    tree: &'a Tree,
    semantics: &dyn Semantics<'a>,
    matches: &[Match<'a>],
) -> Vec<String> {
    let constants =
        matches.iter().flat_map(|it| &it.captures).filter(|&&it| semantics.constant(it).is_some());
    let origins =
        constants.flat_map(|it| it.subtree()).map(|it| semantics.origin(it).tree().root());
    let sources = matches.iter().filter_map(|it| it.flow.first()).map(|it| it.node.tree().root());
    let others: FxHashSet<_> = origins.chain(sources).filter(|&root| root != tree.root()).collect();
    let values = others.into_iter().flat_map(|root| {
        let secrets = find_secrets(
            semantics.path(root),
            root.tree().source(),
            Some((root.tree(), semantics)),
        );
        secrets
            .iter()
            .filter(|it| it.is_distinctive(root.tree().source()))
            .flat_map(|it| it.spellings(root.tree().source()))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    });
    values.collect()
}
