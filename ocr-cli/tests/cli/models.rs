//! Users' models, and the commands that check them.

use serde_json::{Value, json};

use crate::harness::Repo;

const LIBRARY: &str = "class Client:\n    def raw(self, text, limit=0): ...\n";

fn model(row: &str) -> String {
    format!("language: python\nimports: [acme]\nconcepts:\n  - {{ concept: sql.text, {row} }}\n")
}

fn scan(repo: &Repo, arguments: &str) -> Value {
    repo.ocr(&format!("scan --format json {arguments}")).json()
}

fn of_rule<'r>(report: &'r Value, rule: &str) -> Vec<&'r Value> {
    report["findings"].as_array().unwrap().iter().filter(|it| it["rule_id"] == rule).collect()
}

#[test]
fn a_model_is_held_against_its_library() {
    let repo = Repo::new();
    repo.write("installed/acme/__init__.py", LIBRARY);
    for (row, code, shown) in [
        ("call: [acme.Client.raw], position: 0, keyword: text", 0, "declaration: 1."),
        ("call: [acme.Client.row]", 1, "m.yaml:4: the source has no `acme.Client.row`"),
        ("call: [acme.Client.raw], keyword: sql", 1, "has no parameter `sql`"),
        ("call: [acme.Client.raw], position: 1, keyword: text", 1, "`text` at position 1"),
    ] {
        let run =
            repo.write(".ocr/models/m.yaml", model(row)).ocr("models check --source installed");
        assert!(run.code == code && run.stdout.contains(shown), "{row}: {run:?}");
    }
}

#[test]
fn a_model_whose_library_is_absent_does_not_pass() {
    let repo = Repo::new();
    assert_eq!(repo.ocr("models check").code, 2);
    let run = repo.write(".ocr/models/m.yaml", model("call: [acme.run]")).ocr("models check");
    assert!(run.code == 1 && run.stdout.contains("--source"), "{run:?}");
}

#[test]
fn a_model_that_names_nothing_gets_a_warning() {
    let repo = Repo::new();
    repo.write(".ocr/models/m.yaml", model("call: [acme.run_query]")).write("a.py", "x = 1\n");
    assert_eq!(scan(&repo, "")["warnings"][0]["path"], ".ocr/models/m.yaml");
    repo.write("a.py", "import acme\nacme.run_query('SELECT 1')\n");
    assert_eq!(scan(&repo, "")["warnings"].as_array().map_or(0, Vec::len), 0);
}

/// A Go handler that gives request data to `Run` of `module`, and a model that takes it for SQL.
fn go_handler_calling(module: &str, package: &str) -> Repo {
    let handler = format!(
        "package main\nimport (\"net/http\"; \"{module}\")\n\
        func f(r *http.Request) {{ {package}.Run(r.FormValue(\"q\")) }}\n"
    );
    let row = format!("{{ concept: sql.text, call: [{module}.Run], position: 0 }}");
    let repo = Repo::new();
    repo.write("main.go", handler)
        .write(".ocr/models/m.yaml", format!("language: go\nconcepts: [{row}]\n"));
    repo
}

#[test]
fn a_go_function_can_be_named_by_its_full_path() {
    let repo = go_handler_calling("example.com/shop/store", "store");
    repo.write("go.mod", "module example.com/shop\n")
        .write("store/store.go", "package store\nfunc Run(text string) {}\n");
    assert_eq!(of_rule(&scan(&repo, ""), "security/sql-injection").len(), 1);
}

#[test]
fn a_go_library_can_be_named_with_its_major_version() {
    let repo = go_handler_calling("example.com/kit/v2", "kit");
    assert_eq!(of_rule(&scan(&repo, ""), "security/sql-injection").len(), 1);
}

#[test]
fn libraries_without_a_model_are_listed() {
    let app = "import flask, oddqueue, oddweb\napp = oddweb.App()\n\n\
        @app.get('/a')\ndef a():\n    oddqueue.send(flask.request.args['q'])\n";
    let listed = Repo::new().write("app.py", app).ocr("models missing --format json").json();
    let rows = listed.as_array().unwrap().iter();
    let rows = Vec::from_iter(rows.map(|it| json!([it["library"], it["handlers"], it["line"]])));
    assert_eq!(rows, [json!(["oddweb", 1, 4]), json!(["oddqueue", 0, 6])]);
}

#[test]
fn the_last_step_of_a_flow_can_stand_in_a_template() {
    let view = "import flask\n\ndef show():\n    \
        return flask.render_template('page.html', name=flask.request.args['name'])\n";
    let repo = Repo::new();
    repo.write("app.py", view).write("templates/page.html", "<p>\n{{ name|safe }}\n");
    let report = scan(&repo, "");
    let finding = of_rule(&report, "security/cross-site-scripting")[0];
    let last = finding["flow"].as_array().unwrap().last().unwrap();
    assert_eq!(
        json!([finding["path"], last["path"], last["line"]]),
        json!(["app.py", "templates/page.html", 2])
    );
}

#[test]
fn a_long_flow_through_a_guessed_call_is_shown_only_in_an_audit() {
    let with_hops = |hops: usize| {
        let passing = (0..hops).map(|at| format!("def hop{at}(text): hop{}(text)\n", at + 1));
        let passing: String = passing.collect();
        format!(
            "import os, flask\ndef view(): hop0(flask.request.args['q'])\n\
            {passing}def hop{hops}(text): queue().start_backup_job(text)\n\
            class Jobs:\n    def start_backup_job(self, text): os.system('backup ' + text)\n"
        )
    };
    let repo = Repo::new();
    for (hops, profile, count) in [(1, "default", 1), (5, "default", 0), (5, "audit", 1)] {
        let report = scan(repo.write("app.py", with_hops(hops)), &format!("--profile {profile}"));
        let found = of_rule(&report, "security/command-injection");
        assert_eq!(found.len(), count, "{hops} hops in {profile}");
        assert!(found.iter().all(|it| it["confidence"] == "heuristic"));
    }
}

#[test]
fn a_heuristic_rule_does_not_fail_a_run() {
    let repo = Repo::new();
    repo.write("a.py", "def f(name): return f\"SELECT id FROM t WHERE name = '{name}'\"\n");
    let run = repo.ocr("scan --format json --fail-on low");
    assert_eq!(of_rule(&run.json(), "security/quoted-sql-value")[0]["confidence"], "heuristic");
    assert_eq!(run.code, 0);
}

#[test]
fn code_that_leaves_its_function_is_heuristic() {
    let app = "import flask\ndef near(): eval(flask.request.args['a'])\n\
        def far(): read(flask.request.args['a'])\ndef read(name): eval(name)\n";
    let report = scan(Repo::new().write("app.py", app), "");
    let found = of_rule(&report, "security/code-injection");
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| &it["confidence"])),
        ["deterministic", "heuristic"]
    );
}
