//! The commands for writing rules, and the docs that teach them.

use serde_json::json;

use crate::harness::{Repo, check, ocr, ocr_command};
use crate::outputs::workspace;

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text =
        std::fs::read_to_string(workspace().join("docs").join(page)).unwrap().replace("\r\n", "\n");
    let blocks = text.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|it| it.strip_prefix(language)?.strip_prefix('\n'))
        .map(str::to_owned)
        .collect()
}

fn with_new_rule() -> Repo {
    let repo = Repo::new();
    assert_eq!(repo.ocr("rules new team/retry").code, 0);
    repo
}

#[test]
fn the_tutorial_goes_from_a_new_rule_to_a_finding_and_a_fix() {
    let repo = Repo::new();
    repo.write("shop.py", &blocks("writing-rules.md", "python")[0])
        .write("shop.ts", &blocks("writing-rules.md", "ts")[0]);
    for session in blocks("writing-rules.md", "console") {
        for step in session.split("$ ocr ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap();
            let run = repo.ocr(command);
            let printed = run.stdout + &run.stderr;
            assert!(
                run.code == 0 && shown.split("…\n").all(|it| printed.contains(it)),
                "{command}:\n{printed}"
            );
        }
    }
    check(&repo.review(""), &[]);
}

#[test]
fn the_rules_in_the_docs_pass_the_lint_and_the_schema() {
    let schema = jsonschema::validator_for(&ocr(workspace(), "rules schema", b"").json()).unwrap();
    let yaml = ["writing-rules.md", "matching.md", "fixes.md"]
        .into_iter()
        .flat_map(|it| blocks(it, "yaml"));
    let rules: Vec<_> = yaml.filter(|it| it.contains("match:")).collect();
    assert!(rules.len() >= 6);
    for rule in rules {
        let repo = Repo::new();
        assert!(schema.is_valid(&serde_saphyr::from_str(&rule).unwrap()), "{rule}");
        let run = repo.write("rule.yml", &rule).ocr("rules lint rule.yml");
        if rule.contains(" script: |") && !cfg!(feature = "starlark") {
            assert!(run.stdout.contains("--features starlark"), "{}", run.stdout);
        } else {
            assert_eq!(run.code, 0, "{}", run.stdout);
        }
    }
    assert!(!schema.is_valid(&json!({ "id": "a", "match": { "cod": "f()" } })));
}

#[test]
fn the_built_in_rules_pages_are_current() {
    let run = ocr(workspace(), "rules docs --check", b"");
    assert_eq!((run.code, run.stdout.as_str()), (0, ""), "run `ocr rules docs`");
}

#[test]
fn pages_follow_their_rules_and_spare_what_people_wrote() {
    let repo = with_new_rule();
    let docs = |more: &str| repo.ocr(&format!("rules docs pages --no-builtin-rules{more}"));
    assert_eq!(docs(" --check").code, 1);
    assert_eq!((docs("").code, docs(" --check").code), (0, 0));
    assert!(
        repo.ocr("explain team/retry")
            .stdout
            .contains("## After the fix\n\n```python\npage = fetchWithRetry(url)")
    );
    repo.write(
        ".ocr/rules/team/retry.yaml",
        "{ id: team/other, severity: low, message: m, match: If }",
    )
    .write("pages/notes.md", "Mine");
    assert!(docs(" --check").stdout.contains("retry.md"));
    docs("");
    assert!(
        !repo.root.join("pages/team/retry.md").exists()
            && repo.root.join("pages/notes.md").exists()
    );
    repo.write("pages/README.md", "Mine");
    docs("").check_refused("was not generated");
}

#[test]
fn scaffolding_overwrites_nothing_and_the_lint_names_what_is_lacking() {
    let repo = with_new_rule();
    repo.ocr("rules new team/retry").check_refused("already");
    repo.ocr("rules new ../escape").check_refused("an id is made of");
    assert_eq!(repo.ocr("init").code, 0);
    repo.ocr("init").check_refused("exists already");
    repo.write("a.yaml", "{ id: a, languages: go, severity: low, message: m, match: If, yields_to: team/retri, fix: { with: x } }");
    let run = repo.ocr("rules lint a.yaml");
    for lack in [
        "at least 3 examples",
        "an example in go",
        "an `owner`",
        "did you mean `team/retry`",
        "gets this fix",
    ] {
        assert!(run.code == 1 && run.stdout.contains(lack), "{lack}: {}", run.stdout);
    }
    repo.write(".ocr/rules/twin.yml", "{ id: team/retry, severity: low, message: m, match: If }");
    assert!(repo.ocr("rules lint").stdout.contains("has the id `team/retry` already"));
}

#[test]
fn outside_git_the_nearest_ocr_folder_holds_the_rules() {
    let repo = with_new_rule();
    std::fs::remove_dir_all(repo.root.join(".git")).unwrap();
    repo.write("src/a.py", "from web import *; oldFetch(a)\n");
    check(&ocr(&repo.root.join("src"), "scan --format json", b"").json(), &["a.py:1"]);
    check(&ocr(repo.outside(), "scan repo --format json", b"").json(), &["repo/src/a.py:1"]);
}

#[test]
fn advisory_mode_fails_no_run_unless_the_command_asks() {
    let repo = Repo::planted();
    repo.write(".ocr/config.yaml", "mode: advisory");
    assert_eq!((repo.ocr("scan").code, repo.ocr("scan --fail-on high").code), (0, 1));
    let explains = |command: &str| repo.ocr(command).stderr.contains("`mode: advisory`");
    assert_eq!(
        ["scan", "scan --fail-on high", "scan --fail-on never"].map(explains),
        [true, false, false]
    );
    repo.write("app.py", "");
    assert!(!explains("scan"));
}

#[test]
fn a_projects_script_runs_only_where_it_is_trusted() {
    let repo = Repo::new();
    repo.write(".ocr/rules/s.yaml", "id: s\nseverity: high\nmessage: m\nmatch:\n  script: \"def check(node): return node.text == 'x'\"").commit().write("a.py", "from web import *; f(x)\n");
    let unasked = repo.ocr("review");
    assert!(
        unasked.code == 0 && unasked.stdout.contains("warning: .ocr/rules/s.yaml:5"),
        "{}",
        unasked.stdout
    );
    for trust in ["--allow-scripts", "--policy-from HEAD", "--rules .ocr/rules"] {
        if cfg!(feature = "starlark") {
            check(&repo.review(trust), &["a.py:1"]);
        } else {
            repo.ocr(&format!("review {trust}")).check_refused("--features starlark");
        }
    }
}

#[test]
fn a_fix_keeps_each_files_encoding_and_its_patch_applies() {
    let code = |name: &str| format!("# é\r\nprint('é', {name}(url))\r\n");
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |it| it.into(),
        |it| format!("\u{feff}{it}").into(),
        |it| format!("\u{feff}{it}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |it| it.chars().map(|it| it as u8).collect(),
    ];
    for (at, encode) in encodings.into_iter().enumerate() {
        let repo = with_new_rule();
        let saved = || std::fs::read(repo.root.join("a b.py")).unwrap();
        let patch = repo.write("a b.py", encode(&code("oldFetch"))).ocr("fix").stdout;
        assert_eq!(saved(), encode(&code("oldFetch")));
        if at < 2 {
            repo.write("fix.patch", patch).git("apply fix.patch");
        } else {
            repo.ocr("fix --apply");
        }
        assert_eq!(saved(), encode(&code("fetchWithRetry")), "{at}");
    }
}

#[test]
fn unsafe_fixes_and_old_findings_are_left_unless_asked_for() {
    let repo = with_new_rule();
    repo.write("old.py", "oldFetch(a)\n")
        .commit()
        .write("new.py", "import os\noldFetch(a)\nos.chmod(a, 0o777)\n");
    let safe = repo.ocr("fix --base HEAD");
    assert!(
        !safe.stdout.contains("old.py")
            && !safe.stdout.contains("0o755")
            && safe.stderr.contains("--unsafe")
    );
    let named = repo.ocr("fix --unsafe --rule security/world-writable-file").stdout;
    assert!(named.contains("+os.chmod(a, 0o755)") && !named.contains("fetchWithRetry"));
}

#[test]
fn grep_searches_every_language_by_structure() {
    let repo = Repo::new();
    repo.write("a.py", "pay(1,\n  2)\npay(1)\n").write("b.go", "package b\nvar b = pay(x, y)\n");
    let grep = |arguments: &[&str]| {
        let output = ocr_command(&repo.root, "grep").args(arguments).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    assert_eq!(
        grep(&["pay($A, $B)"]),
        (0, "a.py:1:1: pay(1,\nb.go:2:9: var b = pay(x, y)\n".to_owned())
    );
    assert_eq!(
        grep(&["FunctionCall(arguments: [1])", "-l", "python"]),
        (0, "a.py:3:1: pay(1)\n".to_owned())
    );
    assert_eq!(grep(&["refund(...)"]), (1, String::new()));
    assert_eq!(
        grep(&["pay(", "-l", "go"]),
        (2, "error: this snippet does not parse as go\n".to_owned())
    );
}

#[test]
fn debug_shows_names_taint_and_the_condition_that_failed() {
    let repo = Repo::new();
    repo.write("views.py", "from jobs import run\ndef view(request):\n    run(request.GET['a'])\n");
    repo.write("jobs.py", "import os, requests, shlex\ndef run(name):\n    os.system(name)\n    os.system(shlex.quote(name))\n    requests.get('/', timeout=1, auth=('a', PASSWORD))\nPASSWORD = 'kq8Zr2Lw9xTv4Bn7'\n");
    let debug = |line: u32| repo.ocr(&format!("debug --file jobs.py --line {line}")).stdout;
    for (line, expected) in [
        (3, "= name: os.system"),
        (3, "name reaches jobs.py:3, for "),
        (3, "call system"),
        (3, "= taint: from views.py:3, for "),
        (3, "fires  security/command-injection"),
        (
            4,
            "silent security/command-injection\n    `shlex.quote(name)` is a sink, but the data that reaches it is harmless here",
        ),
        (
            5,
            "silent reliability/missing-timeout\n    `not may_be_set(\"http.timeout\")` does not hold",
        ),
        (5, "= value: \"********\""),
    ] {
        assert!(debug(line).contains(expected), "{expected}:\n{}", debug(line));
    }
    repo.ocr("debug --file jobs.py --line 9").check_refused("it has no line 9");
}

#[test]
fn a_replay_counts_what_was_gained_lost_and_fixed_later() {
    let rule = |code: &str| {
        format!("{{ id: t/t, severity: low, message: m, match: {{ code: '{code}' }} }}")
    };
    let repo = Repo::new();
    repo.write(".ocr/rules/t.yaml", rule("a(...)")).commit();
    repo.write("m.py", "def f():\n    a(0)\n    a(1)\ndef g(): b(1)\ndef h(): c(1)\n").commit();
    repo.write("m.py", "def f():\n    a(0)\n    a(1)\ndef g(): b(2)\ndef h(): c(1)\n").commit();
    repo.write(".ocr/rules/t.yaml", rule("$_(1)"));
    let labels = [(2, false), (3, true), (4, true)].map(
        |(line, real)| json!({ "commit": "HEAD~1", "path": "m.py", "line": line, "real": real }),
    );
    repo.write("labels.json", json!(labels).to_string());
    let replay = repo
        .ocr("rules replay --against HEAD --commits 2 --labels labels.json --format json")
        .json();
    let fates = |key: &str| {
        replay[key]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["finding"]["line"], it["fixed_later"]]))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (fates("gained"), fates("lost")),
        (vec![json!([4, true]), json!([5, false])], vec![json!([2, false])])
    );
    assert_eq!(
        replay["old"],
        json!({ "findings": 2, "fixed_later": 0, "precision": 0.5, "recall": 0.5 })
    );
    assert_eq!(
        replay["new"],
        json!({ "findings": 3, "fixed_later": 1, "precision": 1.0, "recall": 1.0 })
    );
}
