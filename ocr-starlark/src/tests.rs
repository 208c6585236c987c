use ocr_core::{Change, Error, Report, Reviewer, RuleSource};

use crate::Starlark;

fn rule(script: &str) -> String {
    let script = script.replace('\n', "\n    ");
    format!(
        "id: t/t\nseverity: low\nmessage: m\nmatch:\n  pattern: FunctionCall\n  script: |\n    {script}\n"
    )
}

fn builder() -> ocr_core::Builder {
    Reviewer::builder()
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_go::Go)
        .without_built_in_rules()
        .scripts(Starlark)
}

fn review(script: &str, files: &[(&str, &str)]) -> Result<Report, Error> {
    builder()
        .rules([RuleSource::new("r.yaml", rule(script))])
        .build()
        .review(&Change::in_memory([], files.iter().copied()))
}

fn places(report: &Report) -> Vec<String> {
    report.findings.iter().map(|it| format!("{}:{}", it.path, it.line)).collect()
}

#[test]
fn one_script_sees_names_constants_and_the_tree_of_each_language() {
    let script = "def check(node):
    last = node.children('arguments')[-1]
    is_looping = any([it.node_type == 'ForEach' for it in node.ancestors()])
    return 'time.sleep' in [it.lower() for it in node.names()] and last.constant() > 60 and is_looping and last.parent() == node";
    let files = [
        (
            "a.py",
            "from time import sleep\nfrom b import LONG\nfor _ in x:\n    sleep(LONG)\n    sleep(0.5)\nsleep(LONG)\n",
        ),
        ("b.py", "LONG = 2 * 60\n"),
        ("c.go", "package c\nimport \"time\"\nfunc f() { for range x { time.Sleep(99) } }\n"),
    ];
    assert_eq!(places(&review(script, &files).unwrap()), ["a.py:4", "c.go:3"]);
}

#[test]
fn a_script_that_runs_away_or_fails_fails_only_its_file() {
    for (body, cause) in [
        ("for _ in range(2000000000): pass", "ticks"),
        ("[str(it) * 10000 for it in range(100000)]", "memory"),
        ("check(node)", "stack"),
        (
            "node.children('argumnets')",
            "line 2 of its script: no node has a field called `argumnets`",
        ),
        ("fail(node.source())", "f(\"********\")"),
    ] {
        let call = format!("f(\"ghp_{}\")\n", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6");
        let report = review(
            &format!("def check(node):\n    {body}"),
            &[("a.py", &call), ("b.py", "x = 1\n")],
        )
        .unwrap();
        let [skipped] = &report.skipped[..] else { panic!("{body}: {:?}", report.skipped) };
        assert!(
            skipped.path == "a.py" && skipped.reason.contains(cause),
            "{body}: {}",
            skipped.reason
        );
    }
}

#[test]
fn mistakes_and_io_are_refused_when_the_rule_loads() {
    for (script, expected) in [
        ("def check(node):\n    return open('x')", "r.yaml:8:16: Variable `open` not found"),
        ("def check(node):\n    print(node)", "r.yaml:8:9: Variable `print` not found"),
        ("load('x', 'y')", "r.yaml:7:5: `load` is not allowed"),
        ("def other(node): pass", "r.yaml:7:5: a script must define `def check(node):`"),
    ] {
        let error = review(script, &[]).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_reviewed_projects_own_scripts_run_only_where_that_is_allowed() {
    let rule = rule("def check(node): return True");
    let change = Change::in_memory(
        [(".ocr/rules/r.yaml", &*rule)],
        [(".ocr/rules/r.yaml", &*rule), ("a.py", "f()\n")],
    );
    let refused = builder().build().review(&change).unwrap();
    assert!(refused.findings.is_empty() && refused.warnings[0].message.contains("--allow-scripts"));
    assert_eq!(
        places(&builder().allow_project_scripts().build().review(&change).unwrap()),
        ["a.py:1"]
    );
}
