//! Findings keep their identity from one review to the next.

use crate::{Change, Identity, Reviewer};

const CALL: &str = "requests.get(url, timeout=5, verify=False)";

fn identities(path: &str, body: &str) -> Vec<Identity> {
    let code = format!("import requests; from library import *\n\n{}", body.replace("CALL", CALL));
    let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
    let report = reviewer.review(&Change::in_memory([], [(path, code)])).unwrap();
    report.findings.iter().map(Identity::of).collect()
}

#[track_caller]
fn check(before: &str, (path, after): (&str, &str), expected: &[Option<(usize, bool)>]) {
    let successors = Identity::follow(&identities("a.py", before), &identities(path, after));
    let found: Vec<_> =
        successors.iter().map(|it| it.map(|it| (it.index, it.is_certain))).collect();
    assert_eq!(found, expected);
}

const ONE: &str = "def fetch(url):\n    start()\n    CALL\n    stop()\n";

#[test]
fn a_finding_is_followed_through_edits_around_it_and_of_it() {
    let certain = [Some((0, true))];
    check(ONE, ("b.py", ONE), &certain);
    check(ONE, ("a.py", &ONE.replace("fetch", "load")), &certain);
    check(ONE, ("a.py", &ONE.replace("start()", "begin()")), &certain);
    check(ONE, ("a.py", &ONE.replace("CALL", &CALL.replace('5', "6"))), &certain);
    check(ONE, ("a.py", &ONE.replace("CALL", &CALL.replace(", ", ",\n        "))), &certain);
}

#[test]
fn a_twin_that_is_added_above_does_not_take_the_place() {
    let twins = ONE.replace("    start()", "    CALL\n    start()");
    check(ONE, ("a.py", &twins), &[Some((1, true))]);
    check(&twins, ("a.py", ONE), &[None, Some((0, true))]);
}

#[test]
fn a_likeness_alone_is_not_certain() {
    check(ONE, ("b.py", "def other(url):\n    CALL\n"), &[Some((0, false))]);
    check(ONE, ("b.py", "def one(url):\n    CALL\ndef two(url):\n    CALL\n"), &[None]);
}

#[test]
fn of_two_twins_side_by_side_it_is_not_certain_which_is_left() {
    check(&ONE.replace("CALL", "CALL\n    CALL"), ("a.py", ONE), &[Some((0, false)), None]);
}
