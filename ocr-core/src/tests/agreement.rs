//! A review reports what a scan of the new side has and a scan of the old side lacks.

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{builder, sinks_of};
use crate::{Change, Report, Reviewer};

const MODULES: usize = 6;
const CHECKS: [&str; 6] = [
    "pass",
    "pass",
    "# A comment.",
    "x = shlex.quote(x)",
    "if not x.isalnum(): return ''",
    "x = 'fixed'",
];
const RESULTS: [&str; 4] = ["x", "y", "y", "'fixed'"];

/// One function, which may check its input, call two others, run a command and return data.
#[derive(Debug, Clone)]
struct Module {
    check: usize,
    callees: [Option<usize>; 2],
    has_sink: bool,
    result: usize,
}

impl Module {
    fn text(&self) -> String {
        let imports = String::from_iter((0..MODULES).map(|it| format!("import m{it}\n")));
        let calls = String::from_iter(
            self.callees
                .iter()
                .flatten()
                .map(|it| format!("    if busy(): y = m{it}.step{it}(y)\n")),
        );
        let sink = if self.has_sink { "os.system('run ' + y)" } else { "pass" };
        let (check, result) = (CHECKS[self.check], RESULTS[self.result]);
        // Short files are not cached.
        let padding = "# padding\n".repeat(60);
        format!(
            "import os, shlex\n{imports}def NAME(x):\n    {check}\n    y = x\n{calls}    {sink}\n    return {result}\n{padding}"
        )
    }
}

fn module() -> impl Strategy<Value = Module> {
    let callee = || prop::option::weighted(0.7, 0..MODULES);
    (0..CHECKS.len(), [callee(), callee()], prop::bool::weighted(0.7), 0..RESULTS.len())
        .prop_map(|(check, callees, has_sink, result)| Module { check, callees, has_sink, result })
}

fn project(modules: &[Module]) -> Vec<(String, String)> {
    let view = "import os, m0\ndef view(request):\n    os.system(m0.step0(request.GET['a']))\n";
    let files = modules
        .iter()
        .enumerate()
        .map(|(at, it)| (format!("m{at}.py"), it.text().replace("NAME", &format!("step{at}"))));
    files.chain([("views.py".to_owned(), view.to_owned())]).collect()
}

/// Each file has one sink at most, so its path names that sink.
fn found(report: &Report) -> BTreeSet<String> {
    assert!(report.skipped.is_empty(), "{:?}", report.skipped);
    // A scan has no old side to miss a validation from.
    let findings = report.findings.iter().filter(|it| it.rule_id != "security/removed-validation");
    findings.flat_map(|it| sinks_of(it).map(|(path, _)| format!("{} {path}", it.rule_id))).collect()
}

fn scan(reviewer: &Reviewer, modules: &[Module]) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in project(modules) {
        fs::write(folder.path().join(path), text).unwrap();
    }
    found(&reviewer.review(&Change::everything(folder.path(), &[]).unwrap()).unwrap())
}

#[test]
fn a_review_is_the_difference_of_two_scans_warm_or_cold_on_any_threads() {
    let cache = tempfile::tempdir().unwrap();
    let (plain, cached) = (builder().build(), builder().jobs(4).cache(cache.path()).build());
    let config = ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let edits = prop::collection::vec((any::<Index>(), module()), 2..5);
    let compared = std::cell::Cell::new(0);
    proptest!(config, |(old in prop::collection::vec(module(), MODULES), edits in edits)| {
        let mut new = old.clone();
        for (place, module) in edits {
            *place.get_mut(&mut new) = module;
        }
        let change = Change::in_memory(project(&old), project(&new));
        let report = plain.review(&change).unwrap();
        prop_assert_eq!(found(&report), &scan(&plain, &new) - &scan(&plain, &old));
        for _cold_then_warm in 0..2 {
            prop_assert_eq!(&cached.review(&change).unwrap(), &report);
        }
        compared.set(compared.get() + report.findings.len());
    });
    assert!(compared.get() >= 15, "only {} findings were compared", compared.get());
}
