//! What counts as new.

use super::{builder, change, places, python, review, unverified};
use crate::{RuleProfile, Side};

#[track_caller]
fn check(old: &str, new: &str, expected: &[&str]) {
    assert_eq!(places(&review(&[("a.py", &python(old))], &[("a.py", &python(new))])), expected);
}

#[test]
fn renaming_a_variable_or_a_function_makes_nothing_new() {
    check(&unverified("load"), &unverified("load").replace("url", "address"), &[]);
    check(&unverified("load"), &unverified("fetch"), &[]);
    check(&unverified("load"), &unverified("fetch").replace('5', "9"), &[]);
}

#[test]
fn editing_a_line_that_had_the_problem_makes_nothing_new() {
    check(&unverified("load"), &unverified("load").replace("url,", "url + '/v2',"), &[]);
}

#[test]
fn moved_and_extracted_code_is_not_new() {
    let (load, other) = (python(&unverified("load")), python("def other(): pass\n"));
    assert_eq!(
        places(&review(&[("a.py", &load), ("b.py", &other)], &[("a.py", &other), ("b.py", &load)])),
        [""; 0]
    );
    assert_eq!(places(&review(&[("a.py", &load)], &[("pkg/a.py", &load)])), [""; 0]);
    check(
        &unverified("load"),
        &format!("def load(url):\n    get(url)\n{}", unverified("get")),
        &[],
    );
}

#[test]
fn only_the_copy_of_an_old_finding_is_new() {
    check(&unverified("load"), &(unverified("send") + &unverified("load")), &["a.py:3"]);
    let line = "    requests.get(url, timeout=5, verify=False)\n";
    check(
        &format!("def f(url):\n    a()\n{line}"),
        &format!("def f(url):\n{line}    a()\n{line}"),
        &["a.py:3"],
    );
}

#[test]
fn twins_have_fingerprints_of_their_own() {
    let report =
        review(&[], &[("a.py", &python(&"requests.get(u, timeout=5, verify=False)\n".repeat(2)))]);
    assert_ne!(report.findings[0].fingerprint, report.findings[1].fingerprint);
}

#[test]
fn the_cause_of_a_finding_on_an_untouched_line_is_the_line_that_changed() {
    let cause = |old: &str, new: &str| {
        let report = review(&[("a.py", &python(old))], &[("a.py", &python(new))]);
        let origin = report.findings[0].introduced_by.clone().unwrap();
        (report.findings[0].line, origin.side, origin.line)
    };
    let call = "def f(u):\n    requests.get(u, timeout=5, verify=CHECK)\n";
    assert_eq!(
        cause(&format!("CHECK = True\n{call}"), &format!("CHECK = False\n{call}")),
        (4, Side::New, 2)
    );
    assert_eq!(
        cause("requests.get(\n    u,\n    timeout=5,\n)\n", "requests.get(\n    u,\n)\n"),
        (2, Side::Old, 4)
    );
}

#[test]
fn a_function_that_keeps_its_body_under_a_new_header_is_not_new() {
    let body = "    if a: print()\n".repeat(20);
    let complex = |old: &str, new: &str| {
        let reviewer = builder().profile(RuleProfile::Audit).build();
        places(&reviewer.review(&change(&[("a.py", old)], &[("a.py", new)])).unwrap())
    };
    let old = format!("def save(a):\n    repr(a)\n{body}");
    let split = format!("def save(a):\n    repr(a)\n    store(a)\ndef store(a):\n{body}");
    assert_eq!(complex(&old, &split), [""; 0]);
    assert_eq!(complex(&old, &format!("{old}def store(a):\n{body}")), ["a.py:23"]);
}
