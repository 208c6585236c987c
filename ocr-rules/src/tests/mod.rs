mod chinese;
mod files;
mod ways;

use std::sync::Arc;

use ocr_analysis::{Analyzer, Languages, MemorySnapshot, Project};
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Constraint, ConstraintFn};

use crate::{Host, Match, RuleSet, RuleSource};

fn languages() -> Languages {
    let adapters: [Arc<dyn Adapter>; 5] = [
        Arc::new(ocr_adapter_go::Go),
        Arc::new(ocr_adapter_java::Java),
        Arc::new(ocr_adapter_javascript::JavaScript),
        Arc::new(ocr_adapter_python::Python),
        Arc::new(ocr_adapter_rust::Rust),
    ];
    Languages::new(&adapters, &[]).unwrap()
}

fn rule_with(pattern: &str) -> String {
    let indented = pattern.replace('\n', "\n    ");
    format!("id: t/t\nseverity: low\nmessage: m\nmatch:\n  pattern: |\n    {indented}\n")
}

fn load(rule: &str, languages: &Languages) -> Result<RuleSet, String> {
    let hosts: [Arc<dyn Constraint>; 1] =
        [Arc::new(ConstraintFn::new("is_short", &[], |it| it.node.source().len() < 5))];
    RuleSet::load(
        &[RuleSource::new("r.yaml", rule)],
        Host { constraints: &hosts, ..Host::new(languages) },
    )
    .map_err(|it| it.to_string())
}

/// The source of each match.
fn found(pattern: &str, path: &str, source: &str) -> Result<Vec<String>, String> {
    found_by(&rule_with(pattern), path, source)
}

fn found_by(rules: &str, path: &str, source: &str) -> Result<Vec<String>, String> {
    let languages = languages();
    let mut rules = load(rules, &languages)?;
    rules.retain(|it| !it.is_fact());
    matches(&rules, &languages, path, source)
}

fn matches(
    rules: &RuleSet,
    languages: &Languages,
    path: &str,
    source: &str,
) -> Result<Vec<String>, String> {
    map_matches(rules, languages, path, source, |it| source[it.span.range()].to_owned())
}

fn map_matches<T>(
    rules: &RuleSet,
    languages: &Languages,
    path: &str,
    source: &str,
    describe: impl Fn(&Match<'_>) -> T,
) -> Result<Vec<T>, String> {
    let snapshot: MemorySnapshot = [(path, source)].into_iter().collect();
    let limits = ParseLimits::default();
    let project = Project::new(&snapshot, languages, &limits);
    let unit = project.unit(path).unwrap();
    let matches = rules
        .check(unit.tree(), unit.language(), &Analyzer::new(&project, unit), false)
        .map_err(|it| it.to_string())?;
    Ok(matches.iter().map(describe).collect())
}

#[track_caller]
fn check(pattern: &str, path: &str, source: &str, expected: &[&str]) {
    assert_eq!(found(pattern, path, source).unwrap(), expected);
}

#[track_caller]
fn check_error(rule: &str, expected: &str) {
    assert_eq!(load(rule, &languages()).err().as_deref(), Some(expected));
}

#[test]
fn built_in_rules_pass_the_lint_and_the_checks_of_users_rules() {
    let languages = languages();
    let as_users: Vec<RuleSource> =
        RuleSource::built_in().into_iter().map(|it| RuleSource::new(it.path, it.text)).collect();
    let rules =
        RuleSet::load(&as_users, Host::new(&languages)).unwrap_or_else(|error| panic!("{error}"));
    let ids: Vec<_> = rules.rules().iter().map(|it| it.info.id.as_str()).collect();
    let failures =
        rules.rules().iter().flat_map(|rule| rules.lint(rule, &languages, &ids).failures);
    let failures: Vec<String> = failures.map(|it| it.to_string()).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
    for rule in rules.rules() {
        assert_eq!(rule.source.path, format!("{}.yaml", rule.info.id));
        assert!(
            rule.info.category != crate::Category::Security || !rule.info.asvs.is_empty(),
            "{}",
            rule.info.id
        );
        assert!(!rule.info.description.is_empty() && !rule.info.suggestion.is_empty());
    }
}

#[test]
fn a_missing_argument_is_seen_in_each_languages_way() {
    let pattern = "FunctionCall(callee: \"createCharge\" | \"create_charge\") as call\nwhere not has_argument(\"currency_code\")";
    check(
        pattern,
        "a.py",
        "create_charge(1)\napi.create_charge(1, currency_code='EUR')\ncreate_charge(**k)",
        &["create_charge(1)"],
    );
    check(
        pattern,
        "a.ts",
        "createCharge({ amount }); createCharge({ currencyCode: 'EUR' })",
        &["createCharge({ amount })"],
    );
    let java = "class A { void createCharge(int n, String currencyCode) {} void f() { createCharge(1, \"EUR\"); b.createCharge(2); } }";
    check(pattern, "A.java", java, &["b.createCharge(2)"]);
}

#[test]
fn a_where_may_stand_inside_the_fields() {
    let pattern = r#"FunctionCall(callee: "query" | "execute" | "session.execute", arguments: [StringLiteral(_), ...] where not has_parameterized_args())"#;
    check(
        pattern,
        "a.py",
        "session.execute('a')\ndb.query('a', [x])\ndb.query(text)",
        &["session.execute('a')"],
    );
}

#[test]
fn callees_match_by_resolved_name() {
    let source = "from os import system as sh\nsh(a)\ndef f(os): os.system(b)";
    check(r#"FunctionCall(callee: "os.system")"#, "a.py", source, &["sh(a)"]);
}

#[test]
fn sequences_captures_and_relations_combine() {
    check(
        "FunctionCall(arguments: [..., 2, ..., _ as x, _ as x])",
        "a.js",
        "f(1, 1 + 1, a.b, a.b); f(2, a, b)",
        &["f(1, 1 + 1, a.b, a.b)"],
    );
    check(
        "Return where inside Loop | ForEach and not has NullLiteral",
        "a.js",
        "for (;;) { return 1; return null }",
        &["return 1;"],
    );
    check(
        "Assign(value: _ as v) where v.is_short() or v is StringLiteral(/^x/)",
        "a.py",
        "a = 1\nb = 'xxxxx'\nc = 'yyyyy'",
        &["a = 1", "b = 'xxxxx'"],
    );
}

#[test]
fn a_runaway_pattern_is_stopped() {
    let source = format!("f({})", ["a"; 200].join(", "));
    let result = found(
        "FunctionCall(arguments: [..., _, ..., _, ..., _, ..., _, ..., _, ..., Loop])",
        "a.py",
        &source,
    );
    assert_eq!(result, Err("the rule t/t takes too many steps on it".to_owned()));
}

#[test]
fn mistakes_are_reported_with_their_place() {
    check_error(
        &rule_with("FunctionCal"),
        "r.yaml:6:5: there is no kind of node called `FunctionCal`; did you mean `FunctionCall`?",
    );
    check_error(
        &rule_with("If\nwhere in_lop()"),
        "r.yaml:7:11: there is no function called `in_lop`; did you mean `in_loop`?",
    );
    check_error(
        &rule_with("If where equals()"),
        "r.yaml:6:21: `equals` takes a string, a number, `true`, `false` or `null`",
    );
    check_error(
        &rule_with("Concept(\"http.requst\")"),
        "r.yaml:6:13: there is no concept called `http.requst`; did you mean `http.request`?",
    );
    check_error(
        &rule_with("_"),
        "r.yaml:5:3: this would match any node; start from a kind of node, a `Concept` or some code",
    );
    check_error(
        &rule_with("FunctionCall('fs::write')"),
        "r.yaml:6:18: write this callee as `fs.write`",
    );
    check_error(
        &rule_with("Binary('and')"),
        "r.yaml:6:12: write this operator as `&&`, whatever the language",
    );
    check_error(
        &rule_with("If").replace("message: m", "message: a {b}"),
        "r.yaml:3:13: there is no capture called `b`",
    );
    check_error(
        &(rule_with("If") + "languages: [pyhton]"),
        "r.yaml:7:13: there is no language called `pyhton`; did you mean `python`?",
    );
    check_error(
        &(rule_with("Concept(\"no.such.thing\")") + "languages: [go]"),
        "r.yaml:7:13: the rule cannot apply to go, which lacks a model of the concept `no.such.thing`",
    );
    assert!(
        load(&rule_with("If").replace("low", "lowest"), &languages())
            .err()
            .unwrap()
            .starts_with("r.yaml:2:11: ")
    );
}

#[test]
fn a_rule_for_an_absent_language_is_left_out() {
    let rules =
        load(&(rule_with("If where only_in_zig()") + "languages: [zig]"), &languages()).unwrap();
    assert!(rules.rules().is_empty());
}

#[test]
fn conditions_follow_calls_and_types() {
    let source = "class A extends lib.Task { @Timed void run() { first(); } void first() { second(); } void second() { db.save(); } }";
    for (condition, expected) in [
        ("calls('save')", &["second"][..]),
        ("reaches('save')", &["run", "first", "second"]),
        ("called_by('A.run')", &["first"]),
        ("has_annotation('Timed')", &["run"]),
        ("overrides('Task.run')", &["run"]),
    ] {
        check(&format!("Function where {condition}"), "A.java", source, expected);
    }
}

#[test]
fn a_call_may_reach_through_any_overload_that_fits() {
    let source = "class A { void run(lib.Order it) { keep(it.key()); } void keep(int id) { } void keep(String name) { db.save(); } }";
    check("Function where not reaches('save')", "A.java", source, &["keep"]);
}
