//! `scan`, `ast`, `rules`, and the bundled example.

use serde_json::json;

use crate::harness::{PLANTED, Repo, check, ocr, unsafe_code};
use crate::outputs::{check_valid, workspace};

#[test]
fn the_bundled_example_has_problems_in_every_language() {
    let report = ocr(workspace(), "review --diff examples/shop.diff --format json", b"").json();
    let places = ["Ledger.java:13", "accounts.go:8", "api.ts:8", "backup.rs:6", "payments.py:13"]
        .map(|it| format!("examples/shop/{it}"));
    check(&report, &places.each_ref().map(String::as_str));
}

#[test]
fn a_scan_needs_no_git() {
    let repo = Repo::new();
    repo.write("../plain/app.py", unsafe_code())
        .write("../plain/.gitignore", "out/\n")
        .write("../plain/out/a.py", unsafe_code());
    let scan = |folder: &str, paths: &str| {
        ocr(&repo.outside().join(folder), &format!("scan --format json {paths}"), b"").json()
    };
    check(&scan("plain", ""), &[PLANTED]);
    check(&scan("", "plain/app.py plain/out/a.py"), &["plain/app.py:9", "plain/out/a.py:9"]);
    check(&scan("repo", "../plain"), &["../plain/app.py:9"]);
    repo.ocr("scan nowhere").check_refused("nowhere");
}

#[test]
fn ast_prints_calls_with_their_context() {
    let repo = Repo::new();
    let code = "from django.db import transaction\ntry:\n  with transaction.atomic(): database.query('SELECT 1', id)\nexcept E: raise\n";
    let tree = repo.write("a.py", code).ocr("ast a.py").json();
    let call = &tree["items"][1]["body"]["items"][0]["body"]["items"][0];
    assert_eq!(
        (&call["node_type"], &call["callee"]),
        (&json!("FunctionCall"), &json!("database.query"))
    );
    assert_eq!(
        (&call["arguments"][0]["value"], &call["arguments"][1]["name"]),
        (&json!("SELECT 1"), &json!("id"))
    );
    assert_eq!(
        call["control_flow_context"],
        json!({ "in_loop": false, "in_transaction": true, "has_error_handling": true })
    );
    repo.write("a.txt", "").ocr("ast a.txt").check_refused("no adapter reads it");
}

#[test]
fn every_languages_ast_is_valid_by_the_schema() {
    let schema = ocr(workspace(), "schema ast", b"").json();
    for file in std::fs::read_dir(workspace().join("examples/shop")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        check_valid(&schema, &ocr(workspace(), &format!("ast examples/shop/{name}"), b"").json());
    }
}

#[test]
fn rules_are_listed_with_their_state() {
    let repo = Repo::new();
    let list = repo
        .write(".ocr/config.yaml", "rules: { disable: [security/weak-cipher] }")
        .ocr("rules list")
        .stdout;
    let state = |id: &str| {
        list.lines().find(|line| line.starts_with(id)).unwrap().split_whitespace().nth(1).unwrap()
    };
    assert_eq!(
        ["security/weak-cipher", "security/weak-hash", "security/short-key"].map(state),
        ["off", "off", "on"]
    );
}

#[test]
fn rule_tests_tell_missed_from_noisy() {
    let repo = Repo::new();
    let rule = "id: t/t\nseverity: low\nmessage: m\nmatch: { pattern: Loop }\ntests:\n  fires:\n    - python: x\n  silent:\n    - python: 'while x: pass'\n";
    let run = repo.write("t.yaml", rule).ocr("rules test t.yaml");
    assert_eq!(run.code, 1);
    for failure in [
        "t.yaml:7:7: missed",
        "t.yaml:9:7: noisy: the rule matches this `silent` example at main.py:1",
        "needs at least 3 examples",
    ] {
        assert!(run.stdout.contains(failure), "{run:?}");
    }
    assert_eq!(repo.ocr("rules test").code, 0);
    for command in ["rules test t/t", "rules lint t/t"] {
        repo.ocr(command).check_refused("files or folders, such as `.ocr/rules`");
    }
    repo.write("t.yaml", rule.replace("Loop", "Lop"))
        .ocr("scan --rules t.yaml")
        .check_refused("t.yaml:4:19: ");
}

#[test]
fn impact_is_shown_as_a_tree_a_chart_and_the_reports_own_list() {
    let repo = Repo::new();
    repo.write(
        "shop/checkout.py",
        "from shop.pricing import total\n\n\ndef pay(lines):\n    return total(lines)\n",
    );
    repo.write("shop/pricing.py", "def total(lines): pass\n")
        .commit()
        .write("shop/pricing.py", "def total(lines, currency): pass\n");
    let tree = repo.ocr("impact").stdout;
    let documented =
        std::fs::read_to_string(workspace().join("docs/impact.md")).unwrap().replace("\r\n", "\n");
    assert!(documented.contains(tree.split_once("\n\n").unwrap().1), "{tree}");
    assert!(repo.ocr("impact --format mermaid").stdout.contains("n2 ==>|calls, broken| n0"));
    let report = repo.review("");
    assert_eq!(repo.ocr("impact --format json").json()["impact"], report["impact"]);
    check_valid(&repo.ocr("schema report").json(), &report);
    check(&repo.review("shop/pricing.py"), &["shop/checkout.py:5"]);
}

#[test]
fn the_example_rules_pass_the_lint() {
    assert_eq!(ocr(workspace(), "rules lint examples/rules", b"").code, 0);
}

#[test]
fn the_payments_pack_passes_the_lint_and_finds_what_its_page_says() {
    let (repo, pack) = (Repo::new(), workspace().join("examples/payments"));
    for file in
        walkdir::WalkDir::new(&pack).into_iter().flatten().filter(|it| it.file_type().is_file())
    {
        repo.write(
            file.path().strip_prefix(&pack).unwrap().to_str().unwrap(),
            std::fs::read(file.path()).unwrap(),
        );
    }
    assert_eq!(repo.ocr("rules lint .ocr/rules").code, 0);
    assert_eq!(
        repo.ocr("scan --no-builtin-rules --format json").json()["findings"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn text_in_a_file_that_is_named_for_another_format_gets_a_hint() {
    let repo = Repo::planted();
    assert!(repo.ocr("review --base main -o out.html").stderr.contains("--format html"));
    assert_eq!(repo.ocr("review --base main -o out.txt").stderr, "");
}

#[test]
fn the_older_name_of_the_language_flag_still_works() {
    let run = Repo::planted().ocr("review --base main --html-language zh");
    assert!(run.stdout.contains("发起网络调用"), "{run:?}");
}

#[test]
fn a_new_file_is_named_so_that_it_is_found_from_a_subfolder() {
    let repo = Repo::planted();
    let folder = repo.write("web/app.py", "").root.join("web");
    let said = ocr(&folder, "init", b"").stdout;
    let named = said.strip_prefix("Wrote ").unwrap().split_once(". Add").unwrap().0;
    assert!(folder.join(named).is_file(), "{said}");
    let said = ocr(&folder, "rules new team/retry", b"").stdout;
    let named = said.split_once("`ocr rules lint ").unwrap().1.split_once('`').unwrap().0;
    assert!(folder.join(named).is_file(), "{said}");
}
