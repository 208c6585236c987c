//! The facts of the brief.

use expect_test::expect;

use super::{builder, change, facts, review, review_edit};
use crate::{Brief, Severity, SkipKind};

const VIEWS: &str = r#"from flask import Flask
from flask_login import login_required
app = Flask(__name__)

@app.get("/orders")
@login_required
def orders():
    return {"total": 1, "items": []}

@app.get("/old")
def old():
    return "gone"
"#;

#[test]
fn routes_come_with_their_guards_before_and_after() {
    let edited =
        VIEWS.replace("@login_required\ndef orders", "def orders").replace("\"total\"", "\"sum\"");
    let edited = edited.replace(
        "@app.get(\"/old\")\ndef old():\n    return \"gone\"",
        "@app.post(\"/refund\")\n@login_required\ndef refund():\n    return pay()",
    );
    let report = review(&[("views.py", VIEWS)], &[("views.py", &edited)]);
    expect![[r#"
        High views.py:6 The route `GET /orders` is no longer always guarded by `login_required`
        Medium views.py:9 New route `POST /refund`, guarded by `login_required`
        Medium views.py:10 The route `GET /old` is no longer declared here
        Medium views.py:7 An object that `orders` returns has `sum` in place of `total`
        Low views.py:11 `views.py` now defines `refund`
        Low views.py:11 `views.py` no longer defines `old`
        Low views.py:6 No test calls the changed `.py` code: the project has none in that language
    "#]]
    .assert_eq(&facts(&report));
    let first = &report.brief.unwrap().facts[0];
    expect!["路由 `GET /orders` 不再始终由 `login_required` 防护"].assert_eq(&first.text_zh);
}

#[test]
fn a_function_says_what_it_now_does() {
    let old = "import os, subprocess, requests\ndef helper(db):\n    db.execute('DELETE FROM carts')\ndef run(db, name):\n    return 1\n";
    let body = "    if not name:\n        raise ValueError(name)\n    if name == os.environ['SHOP_OWNER']:\n        return None\n    subprocess.run(['ls'])\n    requests.get(name, timeout=1)\n    helper(db)\n    return 1";
    expect![[r#"
        High a.py:9 `run` now runs a command with `subprocess.run`; calls the network with `requests.get`; writes to the database with `helper`; reads the setting `SHOP_OWNER`; throws `ValueError`; can return `None`
        Medium a.py:7 The code now reads `SHOP_OWNER` from the environment
        Low a.py:4 No test calls the changed `.py` code: the project has none in that language
    "#]].assert_eq(&facts(&review_edit(&[("a.py", old)], "    return 1", body)));
}

#[test]
fn a_call_that_only_moved_is_no_new_effect() {
    let old = "import requests\ndef run(url):\n    requests.get(url, timeout=1)\n";
    let new = "import requests\ndef fetch(url):\n    requests.get(url, timeout=1)\ndef run(url):\n    pass\n";
    assert!(!facts(&review(&[("a.py", old)], &[("a.py", new)])).contains("network"));
}

#[test]
fn signatures_and_constants_come_with_their_uses() {
    let files = [
        ("price.go", "package shop\nconst Limit = 5\nfunc Price(cents int) int { return cents }\n"),
        ("cart.go", "package shop\nfunc total() { _ = Price; _ = Price; _ = Limit }\n"),
        ("cart_test.go", "package shop\nfunc TestTotal(t *testing.T) { total() }\n"),
    ];
    let report = review_edit(
        &files,
        "5\nfunc Price(cents int) int {",
        "9\nfunc Price(cents int64, tax bool) int64 {",
    );
    expect![[r#"
        Medium price.go:3 `Price` now takes `tax`; changes the type of `cents` from `int` to `int64`; returns `int64` instead of `int` (1 use found, in 1 file)
        Low price.go:2 `Limit` changes from `5` to `9` (1 use found, in 1 file)
    "#]].assert_eq(&facts(&report));
}

#[test]
fn each_kind_of_manifest_tells_what_came_went_and_moved() {
    let pom = |version| {
        format!(
            "<project><properties><v>{version}</v></properties><dependencies><dependency><groupId>a.b</groupId><artifactId>c</artifactId><version>${{v}}</version></dependency></dependencies></project>"
        )
    };
    let (old_pom, new_pom) = (pom("1.9"), pom("2.0"));
    let sides = [
        (
            "Cargo.toml",
            "[dependencies]\nrand = \"0.8\"",
            "[dependencies]\nrand = { version = \"0.9\" }",
        ),
        ("build.gradle", "", "dependencies {\n  implementation(\"com.a:b:1.0\")\n}"),
        (
            "go.mod",
            "module a\nrequire x.org/y v1.2.0\n",
            "module a\nrequire x.org/y/v2 v2.0.0\nrequire x.org/z v1.0.0 // indirect\n",
        ),
        (
            "libs.versions.toml",
            "",
            "[versions]\nv = \"3\"\n[libraries]\nc = { module = \"a.b:c\", version.ref = \"v\" }",
        ),
        (
            "package.json",
            r#"{ "dependencies": { "a": "^1.0.0", "b": "1" } }"#,
            r#"{ "devDependencies": { "a": "^2.1.0" } }"#,
        ),
        ("pom.xml", &old_pom, &new_pom),
        (
            "pyproject.toml",
            "[project]\ndependencies = []",
            "[project]\ndependencies = [\"arrow[dev]>=1; os_name == 'nt'\"]\n[tool.poetry.dependencies]\npython = \"3\"\nrich = \"13\"",
        ),
        ("requirements.txt", "Django==4.2\r\n", "-r base.txt\r\ndjango == 5.1  # LTS\r\n"),
    ];
    let report = review(&sides.map(|it| (it.0, it.1)), &sides.map(|it| (it.0, it.2)));
    expect![[r#"
        Medium build.gradle:2 The manifest now depends on `com.a:b`
        Medium go.mod:2 Major version change: `x.org/y` from 1.2.0 to 2.0.0
        Medium libs.versions.toml:4 The manifest now depends on `a.b:c`
        Medium package.json:1 Major version change: `a` from 1.0.0 to 2.1.0
        Medium pom.xml:1 Major version change: `a.b:c` from 1.9 to 2.0
        Medium pyproject.toml:2 The manifest now depends on `arrow`, `rich`
        Medium requirements.txt:2 Major version change: `django` from 4.2 to 5.1
        Low package.json:1 The manifest no longer depends on `b`
        Low Cargo.toml:2 Version change: `rand` from 0.8 to 0.9
    "#]]
    .assert_eq(&facts(&report));
    assert_eq!(report.skipped, []);
}

#[test]
fn migrations_workflows_images_and_settings_are_read() {
    let old = [
        ("Dockerfile", "FROM node:20\n"),
        (".env.example", "HOST=\n"),
        (".github/workflows/ci.yml", "on: push\njobs: { a: { steps: [] } }\n"),
    ];
    let new = [
        ("Dockerfile", "FROM node:22\nUSER node\n"),
        (".env.example", "HOST=\nQUEUE_URL=\n"),
        (
            ".github/workflows/ci.yml",
            "on: [push, release]\npermissions: { packages: write }\njobs: { a: { steps: [uses: acme/ship@v1] } }\n",
        ),
        (
            "migrations/2_a.sql",
            "CREATE TABLE new_carts (id int); DROP TABLE carts; ALTER TABLE new_carts RENAME TO carts;\nALTER TABLE users DROP age, ADD born date;",
        ),
    ];
    expect![[r#"
        High migrations/2_a.sql:1 The table `carts` is dropped and made again
        High migrations/2_a.sql:2 The table `users` drops `age`; gains `born`
        Medium .github/workflows/ci.yml:1 The workflow now runs on `release`
        Medium .github/workflows/ci.yml:2 The job `a` is granted write access to `packages`
        Medium Dockerfile:1 The image builds on `node:22` instead of `node:20`
        Medium .env.example:2 `.env.example` now sets `QUEUE_URL`
        Low .github/workflows/ci.yml:3 The workflow now uses `acme/ship`
        Low Dockerfile:2 The image sets its user to `node`
    "#]]
    .assert_eq(&facts(&review(&old, &new)));
}

#[test]
fn a_file_that_its_parser_refuses_is_named_with_the_cause() {
    let broken = [
        ("Dockerfile", "FROM a\nRUM b\n"),
        (".github/workflows/a.yml", "on: [push\n"),
        ("migrations/1_a.sql", "ALTER TABLE 1 2;"),
        ("package.json", "{"),
    ];
    let report = review(&[], &broken);
    assert_eq!(report.skipped.len(), broken.len());
    assert!(report.skipped.iter().all(|it| it.kind == SkipKind::Unsupported
        && it.reason.starts_with("it could not be read in full: ")));
    expect![[r#"
        Low .github/workflows/a.yml:1 ocr only searched the text of 4 files: `a.yml`, `Dockerfile`, `1_a.sql`, `package.json`
    "#]].assert_eq(&facts(&report));
}

#[test]
fn tests_are_counted_and_code_that_none_reaches_is_named() {
    let code = "def tax(x):\n    return x\ndef total(x):\n    return tax(x)\ndef export(x):\n    return x\n";
    let edited = code.replace("return x", "return x + 1");
    let report = review(
        &[
            ("shop.py", code),
            ("test_shop.py", "from shop import total\ndef test_old():\n    assert total(0) == 0\n"),
        ],
        &[
            ("shop.py", &edited),
            (
                "test_shop.py",
                "from shop import total\ndef test_total():\n    assert total(1) == 2\n",
            ),
        ],
    );
    expect![[r#"
        Medium test_shop.py:2 1 test removed or renamed: `test_old`
        Low test_shop.py:2 1 test added or renamed: `test_total`
        Low shop.py:1 `tax` has `return x + 1` in place of `return x` (1 use found, in 1 file)
        Low shop.py:5 `export` has `return x + 1` in place of `return x`
        Low shop.py:5 No test names `export`, or a caller of it
    "#]]
    .assert_eq(&facts(&report));
}

#[test]
fn moved_and_reformatted_files_are_left_out_of_the_reading_order() {
    let old = [
        ("a.py", "x = [1,2]\n"),
        ("README.md", "a"),
        ("b.py", "def f(x):\n    return x\n"),
        ("site.css", ""),
    ];
    let new = [
        ("a.py", "# Sizes.\nx = [\n    1,\n    2,\n]\n"),
        ("README.md", "b"),
        ("b.py", "def f(x, y):\n    return x\n"),
        ("site.css", "a {}"),
        ("db/1_a.sql", "DROP TABLE a;"),
    ];
    let report = review(&old, &new);
    expect![[r#"
        High db/1_a.sql:1 The table `a` is dropped
        Medium b.py:1 `f` now takes `y`
        Low b.py:1 No test calls the changed `.py` code: the project has none in that language
        Low a.py:1 Only layout or comments changed in 1 file: `a.py`
        Low site.css:1 ocr only searched the text of 1 file: `site.css`
    "#]]
    .assert_eq(&facts(&report));
    assert_eq!(
        report.brief.unwrap().reading_order,
        ["db/1_a.sql", "b.py", "site.css", "README.md"]
    );
}

#[test]
fn a_trivial_change_gets_an_empty_brief_and_no_fact_fails_a_run() {
    for (path, old, new) in [
        ("README.md", "a", "b"),
        ("a.py", "x = 1\n", "x = 1  # one\n"),
        ("a.go", "package a\n", "// Package a.\npackage a\n"),
    ] {
        assert_eq!(review(&[(path, old)], &[(path, new)]).brief, Some(Brief::default()), "{path}");
    }
    let report = review(&[], &[("migrations/1_a.sql", "DROP TABLE users;")]);
    assert!(facts(&report).starts_with("High") && !report.fails_at(Severity::Info));
}

#[test]
fn the_findings_are_the_same_without_the_brief() {
    let change = change(&[("Dockerfile", "FROM a\nUSER b\n")], &[("Dockerfile", "FROM a\n")]);
    let [with, without] =
        [builder(), builder().without_brief()].map(|it| it.build().review(&change).unwrap());
    assert_eq!((with.findings.len(), &without.brief), (1, &None));
    assert_eq!(with.findings, without.findings);
}

#[test]
fn no_secret_reaches_the_report() {
    let (short, token) = ("tr0ub4dor", concat!("ghp_", "A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6Q7r8"));
    let code = format!(
        "PASSWORD = '{short}'\ndef f(key='{token}'):\n    if key == '{token}':\n        return 1\n"
    );
    let image = format!("FROM a\nENV DB_PASSWORD=Zq8x{short}Lm API_TOKEN {token}\n");
    let manifest = format!(r#"{{ "dependencies": {{ "a": "https://{token}@example.com/a" }} }}"#);
    let report = review(
        &[
            ("a.py", "PASSWORD = None\ndef f(key=None):\n    return 1\n"),
            ("Dockerfile", "FROM a\n"),
            ("package.json", r#"{ "dependencies": { "a": "1" } }"#),
        ],
        &[("a.py", &code), ("Dockerfile", &image), ("package.json", &manifest)],
    );
    assert!(report.findings.iter().any(|it| it.rule_id == "docker/secret-in-layer"));
    let json = serde_json::to_string(&report).unwrap();
    assert!(!json.contains(short) && !json.contains(token), "{json}");
}

#[test]
fn a_file_of_no_known_format_says_which_words_changed() {
    let old = [
        ("deploy/app.conf", "workers 4;\nlazy_load false;\n"),
        ("start.sh", "caddy start\n"),
        ("db.conf", "password hunter\n"),
    ];
    let new = [
        ("deploy/app.conf", "workers 4;\nlazy_load true;\n"),
        ("start.sh", "if [ -z $NO_PROXY ]; then\n  caddy start\nfi\n"),
        ("db.conf", "password gatherer\n"),
    ];
    expect![[r#"
        Low deploy/app.conf:2 `app.conf` has `lazy_load true;` in place of `lazy_load false;`
        Low start.sh:1 `start.sh` now mentions `NO_PROXY`
        Low db.conf:1 ocr only searched the text of 1 file: `db.conf`
    "#]]
    .assert_eq(&facts(&review(&old, &new)));
}

#[test]
fn a_lock_file_speaks_where_no_manifest_does() {
    let lock = |version| format!("[[package]]\nname = \"rand\"\nversion = \"{version}\"\n");
    let report = review(&[("Cargo.lock", &lock("0.8.5"))], &[("Cargo.lock", &lock("0.9.1"))]);
    expect![[r#"
        Low Cargo.lock:2 `Cargo.lock` moves `rand` from 0.8.5 to 0.9.1
        Low Cargo.lock:1 ocr left out 1 file: `Cargo.lock`
    "#]]
    .assert_eq(&facts(&report));
}

#[test]
fn the_bound_of_a_range_is_no_version_in_use() {
    let report = review_edit(&[("requirements.txt", "flask>=1.0,<3\n")], ">=1.0,<3", ">=2.3,<3");
    expect![[r#"
        Low requirements.txt:1 The required version changes: `flask` from `>=1.0,<3` to `>=2.3,<3`
    "#]]
    .assert_eq(&facts(&report));
}

#[test]
fn a_function_that_is_handed_on_is_still_called() {
    let old = "class A { void f(java.util.List<A> all) { all.forEach(it -> it.close()); } }\n";
    let report = review_edit(&[("A.java", old)], "it -> it.close()", "A::close");
    assert!(!facts(&report).contains("no longer calls"), "{}", facts(&report));
}

#[test]
fn calls_and_conditions_that_were_there_are_no_news() {
    let old = "function draw(x) {\n  if (x.hidden) skip();\n  return new Canvas.Text(1);\n}\n";
    let new = "function check(x) {\n  if (x.hidden) skip();\n}\nfunction draw(x) {\n  check(x);\n  return new Canvas.Text(2);\n}\n";
    expect![[r#"
        Low a.js:1 `a.js` now defines `check`
        Low a.js:5 `draw` now calls `check`; no longer calls `skip`
        Low a.js:1 No test calls the changed `.js` code: the project has none in that language
    "#]]
    .assert_eq(&facts(&review(&[("a.js", old)], &[("a.js", new)])));
}

#[test]
fn a_decorators_arguments_are_no_calls_of_the_function() {
    let report = review_edit(&[("a.py", "def f():\n    pass\n")], "def", "@schema(Field())\ndef");
    assert!(!facts(&report).contains("now calls"), "{}", facts(&report));
}

#[test]
fn a_version_that_moves_to_the_workspace_is_no_change() {
    let manifest = [("Cargo.toml", "[dependencies]\nrand = \"0.8\"\n")];
    let report = review_edit(&manifest, "\"0.8\"", "{ workspace = true }");
    assert!(!facts(&report).contains("version"), "{}", facts(&report));
}

#[test]
fn a_password_in_an_edited_line_is_never_quoted() {
    for (path, text) in [
        ("a.yml", "Authorization: Bearer hunter\n"),
        ("a.yml", "- name: DB_PASSWORD\n  value: hunter\n"),
        ("a.yml", "password: >\n  hunter horse\n"),
        ("a.yml", "hook: https://chat.example.com/T0/hunter\n"),
        ("a.sh", "mysql -uroot -phunter\n"),
        ("a.sh", "curl -u admin:hunter $URL\n"),
        ("a.py", "URL = 'postgres://u:hunter@h/db'\n"),
    ] {
        let stated = facts(&review_edit(&[(path, text)], "hunter", "gatherer"));
        assert!(!stated.contains("hunter") && !stated.contains("gatherer"), "{stated}");
    }
}
