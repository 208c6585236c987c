//! What a rule's metadata, allow-lists and precedence do to a review.

use crate::{Change, Confidence, Report, RuleSource};

use super::{builder, places};

fn review(rules: &str, old: &[(&str, &str)], new: &[(&str, &str)]) -> Report {
    let reviewer =
        builder().without_built_in_rules().rules([RuleSource::new("r.yaml", rules)]).build();
    reviewer.review(&Change::in_memory(old.iter().copied(), new.iter().copied())).unwrap()
}

fn on_calls(id: &str, more: &str) -> String {
    format!("- {{ id: {id}, message: from {id}, match: FunctionCall, {more} }}\n")
}

#[test]
fn a_regex_reports_added_lines_of_any_text_file() {
    let rule = "
id: t/latest
severity: low
message: '{image} is not pinned'
allow: { paths: dev/, content: '# any$' }
match: { regex: '^FROM (?<image>\\S+):latest', not: { regex: ' AS build' }, must_contain: ^EXPOSE }";
    let (old, new) = (
        "FROM a:latest\r\n",
        "FROM a:latest\r\nFROM b:latest\r\nFROM c:latest AS build\r\nFROM d:latest # any\r\nEXPOSE 80\r\n",
    );
    let report = review(
        rule,
        &[("Dockerfile", old)],
        &[("Dockerfile", new), ("dev/Dockerfile", new), ("Other", old)],
    );
    assert_eq!(places(&report), ["Dockerfile:2"]);
    assert_eq!(report.findings[0].message, "b is not pinned");
}

#[test]
fn of_two_findings_about_the_same_thing_one_stays_with_the_other_as_evidence() {
    let winners = |a: &str, b: &str| {
        let report = review(&(on_calls("a", a) + &on_calls("b", b)), &[], &[("a.py", "f()")]);
        let with_evidence = report.findings.iter().map(|it| {
            let others =
                it.evidence.iter().filter(|it| it.detail.contains("also fires here: from"));
            format!("{}+{}", it.rule_id, others.count())
        });
        with_evidence.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(winners("severity: low", "severity: high"), "b+1");
    assert_eq!(winners("severity: low, cwe: 1", "severity: high, cwe: 2, yields_to: a"), "a+1");
    assert_eq!(winners("severity: low, yields_to: b", "severity: high, yields_to: a"), "b+1");
    assert_eq!(winners("severity: low, cwe: 1", "severity: high, cwe: 2"), "a+0 b+0");
    assert_eq!(winners("severity: low, yields_to: b", "severity: high, status: preview"), "a+0");
}

#[test]
fn a_preview_is_only_recorded_and_a_deprecated_rule_is_off_until_enabled() {
    let rules = on_calls("a", "severity: high, status: preview")
        + &on_calls("b", "severity: low, status: deprecated");
    let report = review(&rules, &[], &[("a.py", "f()")]);
    assert_eq!((report.findings.len(), report.preview[0].rule_id.as_str()), (0, "a"));
    let enabled =
        review(&rules, &[], &[("a.py", "f()"), (".ocr/config.yaml", "rules: { enable: [b] }")]);
    assert_eq!(enabled.findings[0].rule_id, "b");
}

#[test]
fn a_rollout_picks_its_share_of_changes_and_keeps_them_as_it_grows() {
    let picked = |percent: u8, code: &str| -> Vec<u32> {
        let rule = on_calls("a", &format!("severity: low, rollout: {percent}"));
        (0..60)
            .filter(|at| !review(&rule, &[], &[(&format!("m{at}.py"), code)]).findings.is_empty())
            .collect()
    };
    let (few, more) = (picked(25, "f()"), picked(75, "g()"));
    assert!((8..=22).contains(&few.len()) && (38..=52).contains(&more.len()), "{few:?} {more:?}");
    assert!(few.iter().all(|it| more.contains(it)));
}

#[test]
fn a_least_version_is_read_from_the_nearest_manifest() {
    let rule = on_calls(
        "a",
        "severity: low, min_version: { go: 1.22, java: 17, javascript: 20, python: 3.10, rust: 1.80 }",
    );
    for (path, code, manifest, text, [old, new]) in [
        ("a.go", "package a\nvar a = f()", "go.mod", "module m\n\ngo @\n", ["1.9", "1.22.0"]),
        (
            "A.java",
            "class A { int a = f(); }",
            "pom.xml",
            "<java.version>@</java.version>",
            ["1.8", "21"],
        ),
        (
            "A.java",
            "class A { int a = f(); }",
            "build.gradle",
            "sourceCompatibility = JavaVersion.VERSION_@",
            ["1_8", "17"],
        ),
        (
            "a.js",
            "f()",
            "package.json",
            r#"{ "engines": { "node": ">=@" } }"#,
            ["22 || ^18.2", "20"],
        ),
        ("a.py", "f()", "pyproject.toml", "requires-python = \"<4, >=@\"", ["3.9", "3.10"]),
        ("a.rs", "fn g() { f(); }", "Cargo.toml", "rust-version = \"@\"", ["1.8", "1.80"]),
    ] {
        let [inner, outer] = [format!("new/{path}"), format!("old/{path}")];
        let files = [
            (&*inner, code),
            (&*outer, code),
            (manifest, &text.replace('@', old)),
            (&format!("new/{manifest}"), &text.replace('@', new)),
        ];
        let report = review(&rule, &[], &files);
        assert_eq!(
            report.findings.iter().map(|it| &it.path).collect::<Vec<_>>(),
            [&inner],
            "{manifest}"
        );
        assert_eq!(review(&rule, &[], &[(path, code)]).findings.len(), 1);
    }
}

#[test]
fn a_required_rule_counts_in_the_hash_and_may_be_a_built_in_one_that_is_off() {
    let rules = "- { id: a, severity: low, message: m, requires: security/weak-hash, match: { rule: security/weak-hash, where: in_loop() } }";
    let report = review(
        rules,
        &[],
        &[("a.py", "import hashlib\nhashlib.md5(a)\nfor b in c: hashlib.md5(b)")],
    );
    assert_eq!(places(&report), ["a.py:3"]);
    let hash = |fact: &str| {
        let fact = format!("{{ id: f, fact: true, match: {fact} }}");
        review(&rules.replace("security/weak-hash", "f"), &[], &[(".ocr/rules/f.yml", &fact)])
            .manifest
            .ruleset_hash
    };
    assert_ne!(hash("If"), hash("Return"));
}

#[test]
fn a_finding_is_heuristic_where_its_rule_doubts_it() {
    let rule = on_calls("t/call", "severity: low, heuristic_when: '_ where is_explained()'");
    let report = review(&rule, &[], &[("a.py", "first()\nsecond()  # on purpose\n")]);
    let confidences =
        Vec::from_iter(report.findings.iter().map(|found| (found.line, found.confidence)));
    assert_eq!(confidences, [(1, Confidence::Deterministic), (2, Confidence::Heuristic)]);
}

#[test]
fn a_rule_on_plain_text_takes_no_doubt() {
    let rule = "{ id: t/text, severity: low, message: text, match: { regex: x }, heuristic_when: FunctionCall }";
    let reviewer = builder().rules([RuleSource::new("r.yaml", rule)]).build();
    let error = reviewer.review(&super::change(&[], &[("a.py", "x\n")])).unwrap_err().to_string();
    assert!(error.contains("`heuristic_when` needs a rule that matches code"), "{error}");
}
