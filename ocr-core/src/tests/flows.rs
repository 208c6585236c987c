//! What a data-flow finding shows, and when a review counts it as new.

use ocr_uast::ModelSource;

use super::{builder, change, places, review};
use crate::{Confidence, Finding, RuleSource, Side, SkipKind};

const SHELL: (&str, &str) =
    ("shell.py", "import os\ndef ping(host):\n    os.system('ping ' + host)\n");

fn view(name: &str) -> String {
    format!(
        "from shell import ping\ndef {name}(request):\n    host = request.GET['{name}']\n    ping(host)\n"
    )
}

fn cause(finding: &Finding) -> (&str, Side, u32) {
    let cause = finding.introduced_by.as_ref().unwrap();
    (&cause.path, cause.side, cause.line)
}

#[test]
fn a_new_caller_is_reported_at_the_untouched_sink_with_every_step() {
    let report = review(&[SHELL], &[SHELL, ("views.py", &view("check"))]);
    assert_eq!(places(&report), ["shell.py:3"]);
    let steps: Vec<_> = report.findings[0]
        .flow
        .iter()
        .map(|it| format!("{}:{} {}", it.path, it.line, it.message))
        .collect();
    let expected = [
        "views.py:3 it comes from `request.GET`",
        "views.py:3 it is stored in `host`",
        "views.py:4 it is passed to `ping()`",
        "shell.py:2 it arrives as `host`",
        "shell.py:3 it reaches `os.system()`",
    ];
    assert_eq!(steps, expected);
    assert_eq!(cause(&report.findings[0]), ("views.py", Side::New, 4));
}

#[test]
fn a_parameter_that_is_taken_apart_is_named_by_its_type() {
    let code = "use axum::{extract::Path, response::Html};\nasync fn show(Path((a, b)): Path<(String, String)>) -> Html<String> {\n    Html(format!(\"<p>{a}</p>\"))\n}\n";
    let report = review(&[], &[("src/lib.rs", code)]);
    assert_eq!(report.findings[0].flow[0].message, "it comes from `Path`");
}

#[test]
fn a_second_source_of_an_old_sink_is_new_and_the_first_is_not() {
    let (first, second) = (view("check"), view("probe"));
    let both = format!("{second}{first}");
    let report = review(&[SHELL, ("views.py", &first)], &[SHELL, ("views.py", &both)]);
    assert_eq!(places(&report), ["shell.py:3"]);
    assert_eq!(report.findings[0].flow[0].line, 3);

    let renamed = first.replace("host", "name").replace("def check", "\n\ndef verify");
    assert_eq!(
        places(&review(&[SHELL, ("views.py", &first)], &[SHELL, ("views.py", &renamed)])),
        [""; 0]
    );
}

#[test]
fn a_guard_that_is_deleted_two_calls_away_is_the_cause() {
    let checks =
        |guard: &str| format!("def require_host(host):\n    print(1)\n{guard}    print(2)\n");
    let service = (
        "service.py",
        "from checks import require_host\nfrom shell import ping\ndef probe(host):\n    require_host(host)\n    ping(host)\n",
    );
    let view = (
        "views.py",
        "from service import probe\ndef view(request):\n    probe(request.GET['host'])\n",
    );
    let (guarded, open) = (checks("    if not host.isalnum(): raise ValueError()\n"), checks(""));
    let report = review(
        &[SHELL, service, view, ("checks.py", &guarded)],
        &[SHELL, service, view, ("checks.py", &open)],
    );
    assert_eq!(places(&report), ["shell.py:3"]);
    assert_eq!(cause(&report.findings[0]), ("checks.py", Side::Old, 3));
}

#[test]
fn a_comment_at_the_sink_suppresses_a_flow_from_another_file() {
    let shell = SHELL
        .1
        .replace("host)\n", "host)  # ocr-ignore: security/command-injection -- staff only\n");
    let report =
        review(&[("shell.py", &shell)], &[("shell.py", &shell), ("views.py", &view("check"))]);
    assert_eq!((report.findings.len(), report.suppressed.len()), (0, 1));
}

#[test]
fn a_call_that_only_a_name_resolves_is_heuristic() {
    let tools =
        "import os\nclass Tools:\n    def ping_host(self, host):\n        os.system(host)\n";
    let report = review(
        &[],
        &[
            ("tools.py", tools),
            ("views.py", "def view(request, tools):\n    tools.ping_host(request.GET['h'])\n"),
        ],
    );
    assert_eq!(places(&report), ["tools.py:4"]);
    assert_eq!(report.findings[0].confidence, Confidence::Heuristic);
}

#[test]
fn a_chain_of_calls_may_have_any_length() {
    let links: String = (0..500).map(|at| format!("def f{at}(x): f{}(x)\n", at + 1)).collect();
    let code = format!(
        "import os\n{links}def f500(x): os.system(x)\ndef v(request): f0(request.GET['x'])\n"
    );
    let report = review(&[], &[("a.py", &code)]);
    assert_eq!((places(&report), report.skipped.len()), (vec!["a.py:502".to_owned()], 0));
}

/// A function `f0` whose expression is nested too deeply to be followed.
fn past_the_limit() -> String {
    format!("def f0(x): return {}x{}\n", "[".repeat(200), "]".repeat(200))
}

#[test]
fn a_limit_is_reported_only_where_taint_meets_it() {
    let side = |call: &str| format!("{}def v(request): f0({call})\n", past_the_limit());
    let skipped = |old: &str, new: &str| review(&[("a.py", old)], &[("a.py", new)]).skipped;
    let (idle, tainted) = (side("1"), side("request.GET['x']"));
    let listed = skipped(&idle, &tainted);
    assert!(listed[0].kind == SkipKind::Partial && listed[0].reason.contains("a.py:1"));
    assert!(skipped(&tainted, &idle).is_empty());
    assert!(skipped(&tainted, &format!("# A comment costs nothing.\n{tainted}")).is_empty());
}

#[test]
fn a_new_call_of_an_old_handler_brings_no_finding() {
    let old = "import os\nfrom flask import request\ndef run(loud):\n    if loud: os.system(request.args['x'])\n";
    let new = format!("{old}def again(): run(True)\n");
    assert_eq!(places(&review(&[("a.py", old)], &[("a.py", &new)])), [""; 0]);
}

#[test]
fn a_limit_in_a_callers_file_leaves_the_changed_file_partial() {
    let deep = past_the_limit();
    let view = format!("from text import tidy\n{deep}def v(request): f0(tidy(request.GET['x']))\n");
    let side = |tidy| [("text.py", tidy), ("view.py", view.as_str())];
    let report = review(&side("def tidy(x): return int(x)\n"), &side("def tidy(x): return x\n"));
    let skipped: Vec<_> = report.skipped.iter().map(|it| (it.path.as_str(), it.kind)).collect();
    assert_eq!(skipped, [("text.py", SkipKind::Partial)]);
}

#[test]
fn a_table_of_routes_does_not_answer_for_its_handlers() {
    let deep = past_the_limit();
    let views = format!("{deep}def show(request): f0(request.GET['x'])\n");
    let urls = "import router\nfrom views import show\ndef routes(): router.add('/', show); router.get('/', show)\n";
    let report = review(&[("views.py", &views)], &[("views.py", &views), ("urls.py", urls)]);
    assert!(report.skipped.is_empty());

    let job = "import pool\nfrom shell import ping\ndef v(request): pool.submit(ping, request.GET['h'])\n";
    assert_eq!(places(&review(&[SHELL], &[SHELL, ("views.py", job)])), ["shell.py:3"]);
}

#[test]
fn each_of_many_implementations_is_followed() {
    let class = |at: usize| {
        let body = if at == 250 { "Runtime.getRuntime().exec(text);" } else { "" };
        (
            format!("C{at}.java"),
            format!("class C{at} extends Base {{ void send(String text) {{ {body} }} }}"),
        )
    };
    let base = "abstract class Base { abstract void send(String text); }";
    let view = "class V { void f(javax.servlet.ServletRequest r, Base b) { b.send(r.getParameter(\"a\")); } }";
    let old: Vec<_> = (0..300).map(class).chain([("Base.java".into(), base.into())]).collect();
    let new = old.iter().cloned().chain([("V.java".to_owned(), view.to_owned())]);
    let report = builder().build().review(&crate::Change::in_memory(old.clone(), new)).unwrap();
    assert_eq!((places(&report), report.skipped.len()), (vec!["C250.java:1".to_owned()], 0));
}

#[test]
fn users_add_sources_sinks_and_sanitizers_of_their_own() {
    let model = "language: python
concepts:
  - { concept: remote-input, call: [bus.receive] }
  - { concept: shell.command, call: [fleet.run], keyword: script }
  - { concept: shell.escaped, call: [text.tidy] }";
    let code = "import bus, fleet\nfrom text import tidy\ndef f():\n    fleet.run(script=bus.receive())\n    fleet.run(script=tidy(bus.receive()))\n";
    let files = [("text.py", "def tidy(text): return text\n"), ("job.py", code)];
    let reviewer = builder().models([ModelSource::new("own.yaml", model)]).build();
    assert_eq!(places(&reviewer.review(&change(&[], &files)).unwrap()), ["job.py:4"]);
}

#[test]
fn more_taint_rules_than_one_run_has_bits_for_all_fire() {
    let rule = |at: usize| {
        let taint = format!(
            "{{ sources: ['FunctionCall(\"read{at}\")'], sinks: ['FunctionCall(callee: \"send\", arguments: [_ as sink])'] }}"
        );
        RuleSource::new(
            "rule.yaml",
            format!("id: t/{at:03}\nseverity: low\nmessage: m\nmatch: {{ taint: {taint} }}"),
        )
    };
    let reviewer = builder().without_built_in_rules().rules((0..70).map(rule)).build();
    let report =
        reviewer.review(&change(&[], &[("a.py", "send(read3())\nsend(read69())\n")])).unwrap();
    assert_eq!(
        report.findings.iter().map(|it| &*it.rule_id).collect::<Vec<_>>(),
        ["t/003", "t/069"]
    );
}

#[test]
fn a_secret_beside_the_source_is_masked_in_a_finding_in_another_file() {
    let token = format!("ghp_{}", "R7xk2Lq9Zt4Vb8Nc1Md6Hs3Jw5Fy0Pg7Ae2U");
    let view = format!(
        "import static a.Shell.run;\nclass V {{ void f(javax.servlet.ServletRequest r) {{ run(r.getParameter(\"{token}\")); }} }}"
    );
    let shell = (
        "a/Shell.java",
        "package a;\npublic class Shell { public static void run(String c) { Runtime.getRuntime().exec(c); } }",
    );
    let report = review(&[shell], &[shell, ("V.java", &view)]);
    assert!(places(&report).contains(&"a/Shell.java:2".to_owned()));
    assert!(!serde_json::to_string(&report).unwrap().contains(&token[4..24]));
}

#[test]
fn a_huge_cycle_of_calls_is_given_up_and_what_lies_before_it_is_still_followed() {
    const FUNCTIONS: usize = 700;
    let step = |at| {
        format!(
            "def step{at}(text):\n    os.system(text)\n    step{}(text)\n",
            (at + 1) % FUNCTIONS
        )
    };
    let ring = format!("import os\n{}", String::from_iter((0..FUNCTIONS).map(step)));
    let view = "import os\nfrom flask import request\nfrom ring import step0\n\
        def view():\n    os.system(request.args['a'])\n    step0(request.args['b'])\n";
    let report = review(&[("ring.py", &ring)], &[("ring.py", &ring), ("view.py", view)]);
    let sinks = report
        .findings
        .iter()
        .flat_map(super::sinks_of)
        .map(|(path, line)| format!("{path}:{line}"));
    assert_eq!(Vec::from_iter(sinks), ["ring.py:3", "ring.py:6", "ring.py:9", "view.py:5"]);
    assert_eq!(super::skipped(&report, "view.py").0, crate::SkipKind::Partial);
}

#[test]
fn a_long_flow_says_that_steps_are_left_out() {
    let copies = String::from_iter((0..80).map(|it| format!("    v{} = v{it}\n", it + 1)));
    let code = format!(
        "import os\ndef run(request):\n    v0 = request.GET['a']\n{copies}    os.system(v80)\n"
    );
    let flow = review(&[], &[("views.py", &code)]).findings.remove(0).flow;
    let [.., gap, last] = &flow[..] else { panic!("{flow:?}") };
    assert!(gap.message.contains("steps") && last.line == 84, "{gap:?} {last:?}");
}

#[test]
fn a_long_flow_is_a_finding_only_in_an_audit_and_otherwise_a_fact() {
    let chain = |length: usize| {
        let links = (2..length).map(|at| format!("def f{at}(name): f{}(name)\n", at + 1));
        format!(
            "def view(request): f2(request.GET['a'])\n{}def f{length}(name): open(name).close()\n",
            String::from_iter(links)
        )
    };
    assert_eq!(places(&review(&[], &[("a.py", &chain(4))])), ["a.py:4"]);

    let long = change(&[], &[("a.py", &chain(5))]);
    let report = builder().build().review(&long).unwrap();
    assert_eq!(places(&report), [""; 0]);
    let fact = "Data from `a.py:1` may reach `a.py:5` through many calls";
    assert!(super::facts(&report).contains(fact), "{}", super::facts(&report));

    let audit = builder().profile(crate::RuleProfile::Audit).build().review(&long).unwrap();
    assert!(audit.findings.iter().any(|finding| finding.rule_id == "security/path-traversal"));
    assert!(!super::facts(&audit).contains(fact));
}

#[test]
fn a_finding_that_its_author_or_its_library_may_excuse_is_heuristic() {
    let confidence = |path: &str, code: &str| {
        let report = review(&[], &[(path, code)]);
        let [finding] = &report.findings[..] else { panic!("{:?}", places(&report)) };
        finding.confidence
    };
    let call = |comment: &str| {
        format!("import requests\nrequests.get('/', timeout=5, verify=False)  # {comment}\n")
    };
    assert_eq!(confidence("a.py", &call("the day's prices")), Confidence::Deterministic);
    assert_eq!(
        confidence("a.py", &call("printers sign their own certificates")),
        Confidence::Heuristic
    );
    let named = "package a\nimport (\"crypto/tls\"; \"net/http\")\nvar insecureTransport = &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}\n";
    assert_eq!(confidence("a.go", named), Confidence::Heuristic);
    let load = |loading: &str| {
        format!("class A {{ Object f(javax.servlet.ServletRequest r) {{ return {loading}; }} }}")
    };
    let from_stream = load("new java.io.ObjectInputStream(r.getInputStream()).readObject()");
    assert_eq!(confidence("A.java", &from_stream), Confidence::Deterministic);
    let from_yaml = load("new org.yaml.snakeyaml.Yaml().load(r.getInputStream())");
    assert_eq!(confidence("A.java", &from_yaml), Confidence::Heuristic);
}
