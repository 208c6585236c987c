//! Runs the tests that stand inside rule files.

use std::collections::BTreeSet;

use ocr_analysis::{
    Analyzer, FileError, FilePair, Impact, Language, Languages, MemorySnapshot, Project, Reach,
    Scope, Snapshot,
};
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Lines, Semantics};

use crate::file::{Detector, Example, place};
use crate::rule::Body;
use crate::{Rule, RuleSet, find_secrets};

const MIN_EXAMPLES: usize = 3;
/// If any line of an example holds this, the rule must fire on exactly those lines.
const MARKER: &str = "ocr-expect";

/// How one rule's tests went.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct TestOutcome {
    /// How many examples behaved as they should.
    pub passed: usize,
    /// The examples that did not, and the kinds of example that the rule lacks.
    pub failures: Vec<FileError>,
}

impl RuleSet {
    /// Runs the tests of one of its rules. Examples in a language that is not present are left out.
    pub fn test(&self, rule: &Rule, languages: &Languages) -> TestOutcome {
        let mut outcome = TestOutcome::default();
        for (examples, key) in [(&rule.tests.fires, "fires"), (&rule.tests.silent, "silent")] {
            for example in examples {
                let Some(files) = files_of(example, languages) else { continue };
                match self.run_example(rule, languages, &files, key == "fires") {
                    Ok(()) => outcome.passed += 1,
                    Err(message) => outcome.failures.push(FileError::new(
                        &rule.source.path,
                        place(example),
                        message,
                    )),
                }
            }
            let lacking = shortfalls(rule, examples, languages).into_iter().map(|lack| {
                FileError::at_text(
                    &rule.source.path,
                    &rule.source.text,
                    key,
                    format!("`tests.{key}` needs {lack}"),
                )
            });
            outcome.failures.extend(lacking);
        }
        outcome
    }

    fn run_example(
        &self,
        rule: &Rule,
        languages: &Languages,
        files: &MemorySnapshot,
        should_fire: bool,
    ) -> Result<(), String> {
        let limits = ParseLimits::default();
        let (old_files, files) = &sides(files);
        let (old, project) =
            (Project::new(old_files, languages, &limits), Project::new(files, languages, &limits));
        let is_edited = |path: &&String| old_files.read(path) != files.read(path);
        let pairs = old_files.paths().iter().filter(is_edited).map(|path| FilePair {
            old: Some(path),
            new: files.read(path).is_ok().then_some(path),
            has_symbols: true,
        });
        let impact = Impact::new(
            &old,
            &project,
            &pairs.collect::<Vec<_>>(),
            Reach { depth: 1, files: 0 },
            &|_| true,
        );
        let (mut fired, mut marked) = (BTreeSet::new(), BTreeSet::new());
        for path in files.paths() {
            let text = files.read(path).map_err(|error| error.to_string())?;
            let at = |line: u32| format!("{path}:{line}");
            fired.extend(self.lines_fired(rule, (&project, &impact), path, &text)?);
            marked.extend(
                (1..)
                    .zip(text.lines())
                    .filter(|(_, line)| line.contains(MARKER))
                    .map(|(line, _)| at(line)),
            );
        }
        let list =
            |places: &BTreeSet<String>| places.iter().cloned().collect::<Vec<_>>().join(", ");
        match (should_fire, fired.is_empty()) {
            (true, true) => Err("missed: the rule does not fire on this example".to_owned()),
            (false, false) => Err(format!("noisy: the rule fires at {}", list(&fired))),
            (true, false) if !marked.is_empty() && marked != fired => Err(format!(
                "the rule fires at {}, but is expected at {}",
                list(&fired),
                list(&marked)
            )),
            _ => Ok(()),
        }
    }

    fn lines_fired(
        &self,
        rule: &Rule,
        (project, impact): (&Project<'_>, &Impact),
        path: &str,
        text: &str,
    ) -> Result<Vec<String>, String> {
        let lines = Lines::new(text);
        let unit = project.unit(path).ok();
        if let Some(error) = unit.and_then(|it| it.tree().syntax_error()) {
            return Err(format!(
                "the example has a syntax error at {path}:{}",
                lines.line(error.start)
            ));
        }
        let analyzer = unit.map(|unit| (unit, Analyzer::new(project, unit).seeing(impact)));
        let code =
            analyzer.as_ref().map(|(unit, analyzer)| (unit.tree(), analyzer as &dyn Semantics<'_>));
        let matches = match (&rule.body, &analyzer) {
            (Body::Detector(Detector::Secrets), _) => {
                self.report_secrets(&find_secrets(path, text, code))
            }
            (Body::Taint(_) | Body::Detector(_), Some((unit, analyzer))) => {
                self.check_flows(unit.tree().root(), unit.language(), analyzer, Scope::FromSources)
                    .matches
            }
            (_, Some((unit, analyzer))) => self
                .check(unit.tree(), unit.language(), analyzer, true)
                .map_err(|it| it.to_string())?,
            (_, None) => Vec::new(),
        };
        Ok(matches
            .iter()
            .filter(|it| it.rule.info.id == rule.info.id)
            .map(|it| match it.node.zip(code) {
                Some((node, (_, semantics))) => {
                    format!(
                        "{}:{}",
                        semantics.path(node),
                        Lines::new(node.tree().source()).line(it.span.start)
                    )
                }
                None => format!("{path}:{}", lines.line(it.span.start)),
            })
            .collect())
    }
}

/// `old/PATH` is what a file held before the change. If only that is given, the file was deleted.
fn sides(files: &MemorySnapshot) -> (MemorySnapshot, MemorySnapshot) {
    let all = files.paths().iter().filter_map(|path| Some((path.as_str(), files.read(path).ok()?)));
    let new = all.clone().filter(|(path, _)| !path.starts_with("old/"));
    let replaced = all.filter_map(|(path, text)| Some((path.strip_prefix("old/")?, text)));
    (new.clone().chain(replaced).collect(), new.collect())
}

/// A key is a file's name, or a language's. `None` if it is a language that is not present.
fn files_of(example: &Example, languages: &Languages) -> Option<MemorySnapshot> {
    let files = example.value.iter().map(|(key, code)| {
        if key.contains(['.', '/']) {
            return Some((key.clone(), code.as_str()));
        }
        Some((
            format!("main.{}", languages.named(key)?.adapter().extension_for(key)),
            code.as_str(),
        ))
    });
    files.collect()
}

fn shortfalls(rule: &Rule, examples: &[Example], languages: &Languages) -> Vec<String> {
    let is_shown = |language: &Language| {
        let mut keys = examples.iter().flat_map(|it| it.value.keys());
        keys.any(|key| {
            languages
                .named(key)
                .or_else(|| languages.for_path(key))
                .is_some_and(|it| it.name() == language.name())
        })
    };
    let unshown =
        rule.languages.iter().filter(|it| languages.named(it).is_some_and(|it| !is_shown(it)));
    let too_few =
        (examples.len() < MIN_EXAMPLES).then(|| format!("at least {MIN_EXAMPLES} examples"));
    too_few.into_iter().chain(unshown.map(|language| format!("an example in {language}"))).collect()
}
