//! Finds the existing test that a new one for a function should stand beside.

use std::cmp::Reverse;

use ocr_analysis::{Language, Program, Project};
use ocr_survey::{TestCase, tests_in};
use ocr_uast::paths;

/// How many files are opened in the search for one that holds a test.
const MAX_FILES: usize = 12;

/// The file and its test. One that names the function comes first, then one that is named after its
/// file, and then the one in the nearest folder.
pub(super) fn test_for(
    project: &Project<'_>,
    language: &Language,
    (path, function): (&str, &str),
    is_own: &dyn Fn(&str) -> bool,
) -> Option<(String, TestCase)> {
    let stem = paths::file_name(path).split('.').next().unwrap_or_default().to_lowercase();
    let naming =
        if function.is_empty() { Vec::new() } else { project.files_with(language, &[function]) };
    let candidates = project
        .snapshot()
        .paths()
        .iter()
        .map(String::as_str)
        .filter(|other| language.claims(other));
    // Some languages keep tests in the product's own file.
    let mut candidates = Vec::from_iter(
        candidates.filter(|other| *other == path || project.is_test_file(language, other)),
    );
    candidates.sort_by_cached_key(|other| {
        let is_namesake = paths::file_name(other).to_lowercase().contains(&stem);
        let shared_folders = paths::folder(path)
            .split('/')
            .filter(|folder| other.split('/').any(|own| own == *folder))
            .count();
        Reverse((
            naming.contains(other),
            is_namesake,
            paths::shared_depth(path, other),
            shared_folders,
        ))
    });
    candidates.into_iter().filter(|other| is_own(other)).take(MAX_FILES).find_map(|other| {
        let text = project.read(other).ok()?;
        let tests = tests_in(project, other).into_iter().filter(|test| !test.is_marked);
        let test = tests.max_by_key(|test| text[test.span.range()].contains(function))?;
        project.unit(other).ok()?.tree().syntax_error().is_none().then(|| (other.to_owned(), test))
    })
}
