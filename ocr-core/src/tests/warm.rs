//! A warm reviewer gives a cold one's reports, and does not do the same work twice.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cache::project;
use super::{builder, places, python, unverified};
use crate::{Change, MemorySnapshot, ParseGuard, ParseRequest, ReadError, Snapshot, Workspace};

const SETTINGS: [&str; 3] = ["", "rules: { disable: [impact/*] }", "limits: { file_kib: 1 }"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sequence_of_edits_gives_the_same_reports(
        states in prop::collection::vec(([0..3usize, 0..3, 0..3], 0..3usize, 0..40usize), 6),
    ) {
        // Callers come and go, so that the index of words is borrowed, patched and made again.
        let files = |(versions, settings, callers): &([usize; 3], usize, usize)| {
            let caller = |number| (format!("job{number}.py"), format!("from service import probe\nprobe('a')\n#{}", " ".repeat(40 * number)));
            let own = project(*versions).into_iter().map(|(path, text)| (path.to_owned(), text));
            Vec::from_iter(own.chain((0..*callers).map(caller)).chain([(".ocr/config.yaml".to_owned(), SETTINGS[*settings].to_owned())]))
        };
        let warm = builder().keep_warm().build();
        for [old, new] in states.array_windows() {
            let change = Change::in_memory(files(old), files(new));
            prop_assert_eq!(warm.review(&change).unwrap(), builder().build().review(&change).unwrap());
        }
    }
}

#[derive(Clone, Default)]
struct Counter(Arc<AtomicUsize>);

impl Counter {
    fn take(&self) -> usize {
        self.0.swap(0, Ordering::Relaxed)
    }
}

impl ParseGuard for Counter {
    fn try_parse(&self, _: &ParseRequest<'_>) -> Result<(), String> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }
}

/// Counts its reads. A file's id is its text.
struct Counted(MemorySnapshot, Counter);

impl Snapshot for Counted {
    fn paths(&self) -> &[String] {
        self.0.paths()
    }

    fn read(&self, path: &str) -> Result<Arc<str>, ReadError> {
        self.1.0.fetch_add(1, Ordering::Relaxed);
        self.0.read(path)
    }

    fn content_id(&self, path: &str) -> Option<String> {
        Some(self.0.read(path).ok()?.to_string())
    }
}

#[test]
fn only_the_edited_file_is_read_and_parsed_again() {
    let (reads, parses) = (Counter::default(), Counter::default());
    let reviewer = builder().parse_guard(parses.clone()).keep_warm().build();
    // So many angle brackets send each file to the guard.
    let side = |versions| {
        let files = project(versions)
            .into_iter()
            .map(|(path, text)| (path, text + "#" + &"<".repeat(3000)));
        Counted(files.collect(), reads.clone())
    };
    let review =
        |new| places(&reviewer.review(&Change::between(side([1, 0, 0]), side(new))).unwrap());
    assert_eq!((review([0, 0, 0]), parses.take()), (vec!["shell.py:2".to_owned()], 4));
    reads.take();
    assert_eq!((review([0, 0, 1]).len(), parses.take()), (0, 1));

    assert_eq!(reads.take(), 1);
}

#[test]
fn a_rollout_is_decided_for_each_change() {
    let rule =
        "{ id: team/half, severity: low, rollout: 50, message: M, match: { code: 'sleep()' } }";
    let warm = builder().keep_warm().build();
    let picks = (0..8).map(|number| {
        let rules = (".ocr/rules/half.yaml".to_owned(), rule);
        let change =
            Change::in_memory([rules.clone()], [rules, (format!("a{number}.py"), "import time\n")]);
        let report = warm.review(&change).unwrap();
        assert_eq!(report, builder().build().review(&change).unwrap());
        report.rule("team/half").is_some()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(picks).len(), 2);
}

#[test]
fn a_file_that_keeps_its_size_and_time_is_still_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("app.py");
    let (reviewer, workspace) =
        (builder().keep_warm().build(), Workspace::open(folder.path()).unwrap());
    let write = |file: &Path, text: &str| {
        fs::write(file, text).unwrap();
        fs::File::options()
            .write(true)
            .open(file)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
    };
    let findings = || places(&reviewer.review(&workspace.scan(&[]).unwrap()).unwrap());
    let code = python(&unverified("get"));
    write(&file, &code);
    assert_eq!(findings(), ["app.py:3"]);
    write(&file, &code.replace("False", "True "));
    assert_eq!(findings(), [""; 0]);
}
