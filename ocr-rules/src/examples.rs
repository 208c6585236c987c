//! Runs the tests that stand inside rule files.

use std::collections::BTreeSet;

use ocr_analysis::{
    AccessFindings, Analyzer, FileError, FilePair, Impact, Languages, MemorySnapshot, Project,
    Reach, Scope, Snapshot,
};
use ocr_survey::{Coverage, Subject, Survey};
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Lines, Semantics};

use crate::file::{self, Example, Tests};
use crate::load::Errors;
use crate::rule::Body;
use crate::{Repair, Rule, RuleSet, apply_edits, drop_excused, find_secrets, merge_edits};

/// If any line of an example holds this, the rule must fire on exactly those lines.
const MARKER: &str = "ocr-expect";
/// The key of what the fix must make of an example.
pub(crate) const FIXED: &str = "fixed";

/// How one rule's tests went.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct TestOutcome {
    /// How many examples behaved as they should.
    pub passed: usize,
    /// The examples that did not, and the kinds of example that the rule lacks.
    pub failures: Vec<FileError>,
    /// The fix templates that some example used.
    pub(crate) used_fixes: BTreeSet<usize>,
}

/// A piece of code from a rule's tests.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct RuleExample {
    /// Whether the rule fires on it.
    pub fires: bool,
    /// Each file's language or name, and its code.
    pub files: Vec<(String, String)>,
    /// What the fix makes of it.
    pub fixed: Option<String>,
}

struct Fired {
    path: String,
    line: u32,
    repair: Option<Repair>,
}

impl Rule {
    /// They are read when they are needed, since a review needs none.
    pub(crate) fn tests(&self) -> Result<Tests, FileError> {
        let own = file::read(&self.source)?.into_iter().find(|it| it.id.value == self.info.id);
        Ok(own.map(|it| it.tests).unwrap_or_default())
    }

    /// The code in its tests.
    pub fn examples(&self) -> Vec<RuleExample> {
        let Tests { fires, silent } = self.tests().unwrap_or_default();
        let all =
            fires.into_iter().map(|it| (true, it)).chain(silent.into_iter().map(|it| (false, it)));
        let example = |(fires, mut it): (bool, Example)| RuleExample {
            fires,
            fixed: it.value.remove(FIXED),
            files: it.value.into_iter().collect(),
        };
        all.map(example).collect()
    }
}

impl RuleSet {
    /// Runs the tests of one of its rules. Examples in a language that is not present are left out.
    pub fn test(&self, rule: &Rule, languages: &Languages) -> TestOutcome {
        let mut outcome = TestOutcome::default();
        let tests = rule.tests().map_err(|it| outcome.failures.push(it)).unwrap_or_default();
        for (examples, key) in [(&tests.fires, "fires"), (&tests.silent, "silent")] {
            for example in examples {
                let bench = Bench { rules: self, rule, languages };
                match bench.run(example, key == "fires", &mut outcome.used_fixes) {
                    Ok(has_run) => outcome.passed += usize::from(has_run),
                    Err(message) => {
                        outcome.failures.push(Errors(&rule.source).at(example, message))
                    }
                }
            }
            outcome.failures.extend(rule.lacking_examples(key, examples, languages));
        }
        outcome
    }
}

struct Bench<'b> {
    rules: &'b RuleSet,
    rule: &'b Rule,
    languages: &'b Languages,
}

impl Bench<'_> {
    /// Says whether the example's language is present.
    fn run(
        &self,
        example: &Example,
        should_fire: bool,
        used_fixes: &mut BTreeSet<usize>,
    ) -> Result<bool, String> {
        let Some(files) = self.files_of(example)? else { return Ok(false) };
        let found = self.findings(&files)?;
        let fired: BTreeSet<_> =
            found.iter().map(|it| format!("{}:{}", it.path, it.line)).collect();
        let marked =
            files.iter().filter(|(path, _)| !path.starts_with("old/")).flat_map(|(path, text)| {
                (1..)
                    .zip(text.lines())
                    .filter(|(_, it)| it.contains(MARKER))
                    .map(move |(line, _)| format!("{path}:{line}"))
            });
        let marked: BTreeSet<_> = marked.collect();
        let list =
            |places: &BTreeSet<String>| places.iter().cloned().collect::<Vec<_>>().join(", ");
        match (should_fire, fired.is_empty()) {
            (true, true) => Err("missed: the rule does not fire on this example".to_owned()),
            (false, false) => {
                Err(format!("noisy: the rule matches this `silent` example at {}", list(&fired)))
            }
            (true, false) if !marked.is_empty() && marked != fired => Err(format!(
                "the rule fires at {}, but is expected at {}",
                list(&fired),
                list(&marked)
            )),
            _ => {
                used_fixes.extend(found.iter().flat_map(|it| &it.repair).map(|it| it.template));
                self.check_fixes(files, &found, example.value.get(FIXED)).map(|()| true)
            }
        }
    }

    fn check_fixes(
        &self,
        mut files: Vec<(String, String)>,
        found: &[Fired],
        expected: Option<&String>,
    ) -> Result<(), String> {
        let (mut mended, mut result) = (0, None);
        for (path, text) in &mut files {
            let mut edits = Vec::new();
            let repairs = found.iter().filter(|it| it.path == *path).flat_map(|it| &it.repair);
            mended += repairs.filter(|it| merge_edits(&mut edits, &it.edits)).count();
            if !edits.is_empty() {
                *text = apply_edits(text, &edits);
                result = Some(text.trim_end().to_owned());
            }
        }
        let Some(result) = result else {
            return expected.map_or(Ok(()), |_| Err("no fix applies to this example".to_owned()));
        };
        let left = self.findings(&files).map_err(|it| format!("after the fix, {it}:\n{result}"))?;
        if left.len() + mended > found.len() {
            return Err(format!("the rule still fires after the fix:\n{result}"));
        }
        match expected {
            Some(expected) if expected.trim_end() != result => {
                Err(format!("the fixed code differs from `{FIXED}`:\n{result}"))
            }
            _ => Ok(()),
        }
    }

    /// A key is a file's name, or a language's. `None` if it is a language that is not present.
    fn files_of(&self, example: &Example) -> Result<Option<Vec<(String, String)>>, String> {
        let mut files = Vec::new();
        for (key, code) in example.value.iter().filter(|(key, _)| *key != FIXED) {
            let path = match (self.languages.named(key), self.languages.slip(key)) {
                _ if key.contains(['.', '/']) => key.clone(),
                (Some(language), _) => format!("main.{}", language.adapter().extension_for(key)),
                (None, Some(slip)) => return Err(slip),
                (None, None) if key.starts_with(char::is_uppercase) => key.clone(),
                (None, None) => return Ok(None),
            };
            files.push((path, code.clone()));
        }
        Ok(Some(files))
    }

    fn findings(&self, files: &[(String, String)]) -> Result<Vec<Fired>, String> {
        let limits = ParseLimits::default();
        let (old_files, files) = &sides(files);
        let (old, project) = (
            Project::new(old_files, self.languages, &limits),
            Project::new(files, self.languages, &limits),
        );
        let is_edited = |path: &&String| old_files.read(path) != files.read(path);
        let pairs = old_files.paths().iter().filter(is_edited).map(|path| FilePair {
            old: Some(path.as_str()),
            new: files.read(path).is_ok().then_some(path),
            has_symbols: true,
        });
        let added = files.paths().iter().filter(|it| old_files.read(it).is_err());
        let pairs = Vec::from_iter(pairs.chain(added.map(|it| FilePair {
            old: None,
            new: Some(it),
            has_symbols: true,
        })));
        let impact = Impact::new(&old, &project, &pairs, Reach { depth: 1, files: 0 }, &|_| true);
        let access = match pairs.is_empty() {
            true => AccessFindings::of_files(
                &project,
                &Vec::from_iter(files.paths().iter().map(String::as_str)),
            ),
            false => AccessFindings::of_change(&old, &project, &pairs),
        };
        let survey = Survey::new(&Subject {
            sides: [&old, &project],
            files: &pairs,
            is_own: &|_| true,
            is_reviewed: &|_| true,
            wants_brief: false,
            impact: None,
            past: None,
            routes: &access.routes,
            coverage: &Coverage::default(),
        });
        let mut found = Vec::new();
        for path in files.paths() {
            found.extend(self.findings_from(&project, (&impact, &access, &survey), path)?);
        }
        Ok(found)
    }

    fn findings_from(
        &self,
        project: &Project<'_>,
        (impact, access, survey): (&Impact, &AccessFindings, &Survey),
        path: &str,
    ) -> Result<Vec<Fired>, String> {
        let text = &*project.read(path).map_err(|it| it.to_string())?;
        let unit = project.unit(path).ok();
        let is_about_syntax = self.rule.source.text.contains("stops_parsing(");
        if let Some(error) =
            unit.and_then(|it| it.tree().syntax_error()).filter(|_| !is_about_syntax)
        {
            return Err(format!(
                "the example has a syntax error at {path}:{}",
                Lines::new(text).line(error.start)
            ));
        }
        let analyzer = unit.map(|unit| {
            (
                unit,
                Analyzer::new(project, unit).seeing(impact).knowing(access).among(&survey.touched),
            )
        });
        let code =
            analyzer.as_ref().map(|(unit, analyzer)| (unit.tree(), analyzer as &dyn Semantics<'_>));
        let (language, semantics) = (unit.map(|it| it.language()), code.map(|it| it.1));
        let mut matches = match (&self.rule.body, &analyzer) {
            _ if self.rule.finds_secrets() => {
                self.rules.report_secrets(&find_secrets(path, text, code))
            }
            (Body::Change(_), _) => self.rules.report_flaws(survey.flaws_in(path), language),
            (Body::Text { .. }, _) => self.rules.check_text(path, text, language),
            (Body::Pattern { .. }, Some((unit, analyzer))) => self
                .rules
                .check(unit.tree(), unit.language(), analyzer, true)
                .map_err(|it| it.to_string())?,
            (_, Some((unit, analyzer))) => {
                self.rules
                    .check_flows(unit.tree().root(), unit.language(), analyzer, Scope::FromSources)
                    .matches
            }
            (_, None) => Vec::new(),
        };
        matches.retain(|it| it.rule.info.id == self.rule.info.id);
        let mut found = Vec::new();
        for it in matches {
            let (path, text) = it
                .node
                .zip(semantics)
                .map_or((path, text), |(node, it)| (it.path(node), node.tree().source()));
            let mut alone = vec![it];
            drop_excused(&mut alone, project, path, text);
            found.extend(alone.iter().map(|it| Fired {
                path: path.to_owned(),
                line: Lines::new(text).line(it.span.start),
                repair: it.repair(text, language, semantics),
            }));
        }
        Ok(found)
    }
}

/// `old/PATH` is what a file held before the change. If only that is given, the file was deleted.
/// If it is empty and the file is not, the change adds the file.
fn sides(files: &[(String, String)]) -> (MemorySnapshot, MemorySnapshot) {
    let all = files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    let new = all.clone().filter(|(path, _)| !path.starts_with("old/"));
    let replaced = all.filter_map(|(path, text)| Some((path.strip_prefix("old/")?, text)));
    let is_added = |path: &str| {
        replaced.clone().any(|it| it == (path, "")) && new.clone().any(|it| it.0 == path)
    };
    (new.clone().chain(replaced.clone()).filter(|it| !is_added(it.0)).collect(), new.collect())
}
