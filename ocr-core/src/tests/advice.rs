//! What an advisor is shown, which of its claims pass, and what is imported.

use std::sync::{Arc, Mutex};

use serde_json::json;

use super::{Files, builder, change, places};
use crate::{
    Advisor, AdvisorContext, Assertion, ChangeKind, Claim, Confidence, EvidenceSource, Import,
    Report, Risk, Status,
};

struct Doing<F>(F);

impl<F: Fn(&AdvisorContext<'_>) + Send + Sync> Advisor for Doing<F> {
    fn advise(&self, context: &AdvisorContext<'_>) {
        self.0(context);
    }
}

fn advised(
    old: Files<'_>,
    new: Files<'_>,
    advise: impl Fn(&AdvisorContext<'_>) + Send + Sync + 'static,
) -> Report {
    builder().advisor(Doing(advise)).build().review(&change(old, new)).unwrap()
}

fn read(old: Files<'_>, new: Files<'_>, read: fn(&AdvisorContext<'_>) -> String) -> String {
    let text = Arc::new(Mutex::new(String::new()));
    let out = Arc::clone(&text);
    advised(old, new, move |context| *out.lock().unwrap() = read(context));
    text.lock().unwrap().clone()
}

#[test]
fn a_change_is_split_into_units_by_risk_without_what_only_moved_or_was_reformatted() {
    let old = "import os\ndef laid_out(a): return a + 1\ndef moved(a): return a * 2\ndef guard(a):\n    if a: return\n    go(a)\ndef indented(a):\n    if a:\n        b()\n    c()\n";
    let new = "import os, re\ndef laid_out(a):\n    # One more.\n    return (a + 1)\ndef guard(a):\n    go(a)\ndef indented(a):\n    if a:\n        b()\n        c()\ndef run(names):\n    for it in names:\n        try: os.system(it)\n        except OSError: raise\ndef name(): return 'a'\n";
    let logic = "def f(a): return a + 2\n";
    let files = [
        ("a.py", new),
        ("b.py", "def moved(a): return a * 2\n"),
        ("pay/c.py", logic),
        ("tests/test_d.py", logic),
        (".ocr/config.yaml", "risk: { high: [pay/] }"),
    ];
    let units = advised(&[("a.py", old)], &files, |_| ()).advice.unwrap().units;
    let tiers: Vec<_> =
        units.iter().map(|it| format!("{:?} {}:{}", it.risk, it.path, it.name)).collect();
    assert_eq!(tiers[..2], ["High a.py:run", "High pay/c.py:f"]);
    let mut others = tiers[2..].to_vec();
    others.sort();
    assert_eq!(
        others,
        [
            "Low a.py:",
            "Low a.py:name",
            "Low tests/test_d.py:f",
            "Medium a.py:guard",
            "Medium a.py:indented"
        ]
    );
    assert_eq!(units[0].kinds, [ChangeKind::Loops, ChangeKind::ErrorHandling]);
    assert!(units.is_sorted_by_key(|it| std::cmp::Reverse(it.risk)) && units[0].risk == Risk::High);
}

#[test]
fn each_language_has_units_with_numbered_lines_and_neighbours() {
    for (path, code) in [
        (
            "a.go",
            "package a\nfunc tax() int { return 1 }\nfunc total(n int) int {\n\treturn n @ tax()\n}\n",
        ),
        (
            "A.java",
            "class A {\nint tax() { return 1; }\nint total(int n) {\n\treturn n @ tax();\n}\n}\n",
        ),
        (
            "a.ts",
            "\nfunction tax() { return 1 }\nconst total = (n: number) => {\n\treturn n @ tax()\n}\n",
        ),
        ("a.rs", "\nfn tax() -> u8 { 1 }\nfn total(n: u8) -> u8 {\n\treturn n @ tax();\n}\n"),
    ] {
        let shown = read(
            &[(path, &code.replace('@', "+"))],
            &[(path, &code.replace('@', "-"))],
            |context| {
                let [unit] = context.units() else { return format!("{:?}", context.units()) };
                format!("{}\n{}{}", unit.name, context.code(unit), context.neighbours(unit)[0])
            },
        );
        let expected = [
            "total\nFile ",
            "\n3 |",
            "\n-|\treturn n + tax()",
            "\n4+|\treturn n - tax()",
            "\n5 |}",
            "\n2 |",
        ];
        assert!(expected.iter().all(|it| shown.contains(it)), "{shown}");
    }
}

#[test]
fn one_edit_of_several_members_gives_each_its_own_old_lines() {
    let code = "class A {\nint max = @;\nint f() { return @; }\nint g() { return @; }\n}\n";
    let shown = read(
        &[("A.java", &code.replace('@', "1"))],
        &[("A.java", &code.replace('@', "2"))],
        |context| {
            context
                .units()
                .iter()
                .map(|it| format!("{:?} {} {}", it.risk, it.name, context.code(it)))
                .collect()
        },
    );
    assert!(
        shown.contains("Medium A File A.java\n1 |class A {\n-|int max = 1;\n2+|int max = 2;\n"),
        "{shown}"
    );
    assert!(
        shown.contains(
            "Medium A.f File A.java\n-|int f() { return 1; }\n3+|int f() { return 2; }\nMedium"
        ),
        "{shown}"
    );
    assert!(
        shown.ends_with(
            "Medium A.g File A.java\n-|int g() { return 1; }\n4+|int g() { return 2; }\n"
        ),
        "{shown}"
    );
}

#[test]
fn nothing_that_can_be_read_holds_a_secret_or_a_file_that_is_not_the_teams_source() {
    let token = |end: &str| format!("ghp_{}{end}", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3o");
    let keys = format!("def key():\n    return '{}'\n", token("R61"));
    let code = |end: &str| {
        format!("from keys import key\ndef f(a):\n    return key() + a + '{}'\n", token(end))
    };
    let shared =
        [("keys.py", &*keys), (".env", "PRIVATE=key"), ("vendor/v.py", "def key(): PRIVATE")];
    let [old, new] = [code("X72"), code("Y83")];
    let guidelines = format!("Never use {}, or password=PRIVATE{}.", token("Z94"), "4bV7cX1");
    let new = [&shared[..], &[("a.py", &new), (".ocr/guidelines.md", &guidelines)]].concat();
    let shown = read(&[&shared[..], &[("a.py", &old)]].concat(), &new, |context| {
        let unit = &context.units()[0];
        let lookups = [
            context.definition("key"),
            context.callers("key"),
            context.search("return"),
            context.search("PRIVATE"),
            context.search("ghp_a"),
        ];
        [
            context.code(unit),
            context.neighbours(unit).concat(),
            context.guidelines(),
            lookups.concat(),
        ]
        .concat()
    });
    assert!(
        shown.contains("2 |    return '********'") && shown.contains("Never use ********"),
        "{shown}"
    );
    assert!(!shown.contains("ghp_") && !shown.contains("PRIVATE"), "{shown}");
}

const BEFORE: &str = "import db\ndef old(a):\n    return a / 0\ndef fetch_rows(): pass\n";
const ADDED: &str = "def load(path, limit):
    source = open(path)
    cursor = db.cursor()
    spare_rows = fetch_rows()
    with open(path) as other:
        cursor.close()
    return parse_lines(source.read(), len(other))[:limit - 1]
";

/// The line of the finding, or why there is none.
fn fate(claim: Claim) -> String {
    let user = (
        "b.py",
        "from a import load\ndef f():\n    rows = load('a', 1)\n    show(rows[0])\n    unrelated(1)\n",
    );
    // A claim beside a rule's finding would only become its evidence.
    let settings = (".ocr/config.yaml", "rules: { disable: [correctness/undefined-name] }");
    let report = advised(
        &[("a.py", &format!("{BEFORE}def load(path, limit): pass\n")), user, settings],
        &[("a.py", &format!("{BEFORE}{ADDED}")), user, settings],
        move |context| {
            context
                .check(&claim)
                .iter()
                .for_each(|it| context.accept(it, ("said", ""), Status::Confirmed, &[]));
        },
    );
    let own = report.findings.iter().find(|it| it.message == "said");
    let reason =
        || report.advice.iter().flat_map(|it| &it.rejected).map(|it| it.reason.clone()).collect();
    own.map_or_else(reason, |it| {
        format!(
            "{}:{}:{} by {}",
            it.path,
            it.line,
            it.column,
            it.introduced_by.as_ref().unwrap().line
        )
    })
}

#[test]
fn a_claim_passes_only_if_its_rule_code_place_and_names_are_real() {
    for (rule, path, quote, problem, expected) in [
        ("llm/logic", "a.py", "[:limit-1]", "`limit` is off by one", "a.py:11:50 by 11"),
        ("llm/logic", "./a.py", "7+|    cursor = db.cursor()", "It may be `None`", "a.py:7:5 by 7"),
        ("llm/interface", "b.py", "show(rows[0])", "It is empty now", "b.py:4:5 by 5"),
        (
            "llm/logic",
            "b.py",
            "unrelated(1)",
            "Wrong",
            "the quoted code lies outside the change and its impact",
        ),
        (
            "llm/logic",
            "a.py",
            "return a / 0",
            "Wrong",
            "the quoted code lies outside the change and its impact",
        ),
        ("llm/logic", "a.py", "rows.sort()", "Wrong", "the quoted code is not in the file"),
        ("llm/logic", "a.py", "(", "Wrong", "the quote is too short to be found"),
        ("llm/logic", "../a.py", "db.cursor()", "Wrong", "the project has no such source file"),
        ("llm/magic", "a.py", "db.cursor()", "Wrong", "there is no rule called `llm/magic`"),
        (
            "llm/logic",
            "a.py",
            "db.cursor()",
            "It skips validate_path",
            "the project has nothing called `validate_path`",
        ),
    ] {
        assert_eq!(fate(Claim::new(rule, (path, 1), quote, problem)), expected, "{quote}");
    }
}

#[test]
fn the_graph_decides_what_is_undefined_unused_or_left_open() {
    for (quote, problem, expected) in [
        ("parse_lines(", "`parse_lines` is not defined", "a.py:11:12 by 11"),
        (
            "= fetch_rows()",
            "`fetch_rows` is never defined",
            "`fetch_rows` is declared, or is not a variable or function",
        ),
        ("len(other)", "`len` 未定义", "ocr cannot prove that `len` is undefined"),
        ("spare_rows =", "`spare_rows` is unused", "a.py:8:5 by 8"),
        ("source = open", "`source` is never used", "`source` is used"),
        ("def load(", "`load` is never called", "`load` is used"),
        ("source = open", "`source` is never closed", "a.py:6:5 by 6"),
        (
            "cursor = db",
            "`cursor` isn't closed",
            "`cursor` is closed, passed on, or not a local resource",
        ),
        (
            "as other",
            "`other` is left open",
            "`other` is closed, passed on, or not a local resource",
        ),
        ("cursor = db", "`cursor` is undefined when the pool is empty", "a.py:7:5 by 7"),
        ("cursor = db", "If `fetch_rows` raises, `cursor` is not closed", "a.py:7:5 by 7"),
        (
            "as other",
            "`other` leaks on the early return",
            "`other` is closed, passed on, or not a local resource",
        ),
        ("source = open", "Nothing reads `source`", "`source` is used"),
        (
            "cursor = db",
            "This is dead code",
            "it makes a checkable claim, but does not say which name it is about",
        ),
    ] {
        assert_eq!(
            fate(Claim::new("llm/logic", ("a.py", 1), quote, problem)),
            expected,
            "{problem}"
        );
    }
    let mut claim = Claim::new("llm/logic", ("a.py", 1), "source = open", "Nobody needs it");
    claim.assertion = Some((Assertion::Unused, "source".to_owned()));
    assert_eq!(fate(claim), "`source` is used");
}

#[test]
fn an_advisor_that_panics_costs_no_finding() {
    let report =
        advised(&[], &[("a.py", &super::python(&super::unverified("f")))], |_| panic!("broken"));
    assert_eq!((places(&report), report.is_complete()), (vec!["a.py:3".to_owned()], false));
    let reason = &report.advice.unwrap().unseen[0].reason;
    assert!(reason.starts_with("the advisor failed: broken (panic at "), "{reason}");
}

#[test]
fn imported_results_count_on_added_lines_and_merge_with_the_rules_findings() {
    let result = |rule: &str, uri: &str, line: u32| {
        json!({ "ruleId": rule, "level": "error", "message": { "text": "says\u{1b} so" },
                "locations": [{ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": { "startLine": line } } }] })
    };
    let results = [
        result("B501", "./a%20b.py", 4),
        result("B101", "file:///build/repo/a%20b.py", 5),
        result("B101", "a%20b.py", 5),
        result("B101", "a%20b.py", 2),
        result("B101", "a%20b.py", 6),
        result("B101", "a%20b.py", 99),
        result("B101", "other/a%20b.py", 5),
    ];
    let rules = json!([{ "id": "B501", "properties": { "tags": ["external/cwe/cwe-295"] } }]);
    let sarif = json!({ "version": "2.1.0", "runs": [{ "tool": { "driver": { "name": "Bandit", "rules": rules } }, "results": results }] });
    let reviewer = builder()
        .import(Import::from_sarif("b.sarif", sarif.to_string().as_bytes()).unwrap())
        .build();
    let old = super::python("assert a\n");
    let new = format!(
        "{old}{}assert b\nassert c  # ocr-ignore: bandit/B101 -- a check\n",
        super::unverified("f")
    );
    let report = reviewer.review(&change(&[("a b.py", &old)], &[("a b.py", &new)])).unwrap();
    assert_eq!(places(&report), ["a b.py:4", "a b.py:5"]);
    let (own, imported) = (&report.findings[0], &report.findings[1]);
    assert_eq!(
        (own.confidence, own.evidence.last().unwrap().source),
        (Confidence::Deterministic, EvidenceSource::Imported)
    );
    assert_eq!(
        (&*imported.rule_id, imported.confidence, &*imported.message),
        ("bandit/B101", Confidence::Heuristic, "says so")
    );
    assert!(
        report.suppressed.len() == 1 && report.warnings[0].message.starts_with("1 of its results")
    );
    assert!(
        Import::from_sarif("a.json", b"{}").unwrap_err().to_string().contains("not SARIF 2.1.0")
    );
}
