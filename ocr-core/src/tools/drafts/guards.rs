//! What a drafted test must pass. It is only read, never run.

use std::ops::Range;

use ocr_analysis::{Analyzer, Project};
use ocr_survey::{TestCase, tests_in};

const MAX_OBJECTIONS: usize = 3;

/// `added` are the draft's parts of the file at `path`, and `earlier` its tests before that. Gives the new tests' names.
pub(super) fn check(
    project: &Project<'_>,
    path: &str,
    added: &[Range<usize>],
    earlier: &[TestCase],
) -> Result<Vec<String>, String> {
    let unit = project.unit(path).map_err(|cause| format!("it could not be parsed: {cause}"))?;
    let (tree, lines) = (unit.tree(), unit.tree().lines());
    if let Some(error) = tree.syntax_error() {
        return Err(format!(
            "it does not parse, at `{}`",
            lines.text(lines.line(error.start)).trim()
        ));
    }
    let is_added = |at: u32| added.iter().any(|part| part.contains(&(at as usize)));
    let (new, old): (Vec<_>, Vec<_>) =
        tests_in(project, path).into_iter().partition(|test| is_added(test.span.start));
    let outline = |tests: &[TestCase]| {
        Vec::from_iter(
            tests.iter().map(|test| (test.name.clone(), test.span.range().len(), test.is_marked)),
        )
    };
    if new.is_empty() {
        return Err("it holds no test".to_owned());
    } else if outline(&old) != outline(earlier) {
        return Err("it would change a test that is there".to_owned());
    } else if new.iter().any(|test| test.is_marked) {
        return Err("it is skipped, or switches other tests off".to_owned());
    } else if let Some(twin) =
        new.iter().find(|test| old.iter().any(|other| other.name == test.name))
    {
        return Err(format!("the file has a test `{}` already", twin.name));
    }
    let analyzer = Analyzer::new(project, unit);
    let faults = analyzer.faults_in_draft(tree.root()).into_iter();
    let objections = faults
        .filter(|fault| is_added(fault.node.span().start))
        .map(|fault| fault.explanation.english);
    match Vec::from_iter(objections.take(MAX_OBJECTIONS)).join("; ") {
        objections if objections.is_empty() => Ok(new.into_iter().map(|test| test.name).collect()),
        objections => Err(objections),
    }
}
