//! A file's tests, for those who write one more like them.

use ocr_analysis::FilePair;
use ocr_index::Project;
use ocr_uast::{Kind, Span};

use super::cases;
use crate::change::{Change, NEW, Subject};
use crate::formats::coverage::Coverage;

#[derive(Debug, Clone)]
pub struct TestCase {
    /// With the titles and types around it.
    pub name: String,
    /// Its whole declaration or statement.
    pub span: Span,
    /// It is skipped, or switches the other tests off.
    pub is_marked: bool,
}

/// In their order, without suites and subtests.
pub fn tests_in(project: &Project<'_>, path: &str) -> Vec<TestCase> {
    let subject = Subject {
        sides: [project; 2],
        files: &[FilePair { old: None, new: Some(path), has_symbols: true }],
        is_own: &|_| true,
        is_reviewed: &|_| true,
        wants_brief: false,
        impact: None,
        routes: &[],
        coverage: &Coverage::default(),
        past: None,
    };
    let change = Change::new(&subject);
    let mut cases =
        Vec::from_iter(change.files.iter().flat_map(|file| cases::read(&change, file, NEW)));
    cases.retain(|case| !case.is_suite);
    cases.dedup_by(|inner, outer| outer.code.contains(inner.code));
    let describe = |case: &cases::Case<'_, '_>| {
        let call = case.code.parent().filter(|parent| parent.kind() == Kind::FunctionCall);
        TestCase {
            name: Vec::from_iter(case.suites.iter().rev().chain([&case.name]).copied()).join("."),
            span: call.unwrap_or(case.code).span(),
            is_marked: case.skip.is_some() || case.focus.is_some(),
        }
    };
    cases.iter().map(describe).collect()
}
