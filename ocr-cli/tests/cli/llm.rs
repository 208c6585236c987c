//! The options for a language model, against a scripted server on loopback.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::harness::{Repo, Run, ocr_command};

/// Its URL, and each request's headers and body. The model `sharp` sees the bug, and `down` fails.
pub(crate) fn serve() -> (String, Arc<Mutex<Vec<String>>>) {
    let (server, log) =
        (tiny_http::Server::http("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let served = (format!("http://{}", server.server_addr()), Arc::clone(&log));
    std::thread::spawn(move || {
        for mut request in server.incoming_requests() {
            let body: Value = serde_json::from_reader(request.as_reader()).unwrap();
            log.lock().unwrap().push(format!("{:?} {body}", request.headers()));
            let claim = json!({ "rule": "llm/logic", "path": "a.py", "line": 3, "quote": "size - 1", "problem": "One is lost.", "asserts": "nothing", "symbol": "" });
            let is_first = !body.to_string().contains("looked-up");
            let answer = match body["response_format"]["json_schema"]["schema"]["required"][0]
                .as_str()
                .unwrap()
            {
                "findings" if body["model"] != "sharp" => json!({ "findings": [], "lookups": [] }),
                "findings" if is_first => {
                    json!({ "findings": [], "lookups": [{ "tool": "history", "argument": "a.py:2" }] })
                }
                "findings" => json!({ "findings": [claim], "lookups": [] }),
                "suggestions" => json!({ "suggestions": [] }),
                "ranks" => {
                    json!({ "ranks": [{ "claim": 1, "keep": true, "severity": "critical" }] })
                }
                "imports" => {
                    json!({ "imports": "", "new_file": "", "test": "def test_empty():\n    assert page([], 0) is None" })
                }
                "quote" => {
                    json!({ "quote": "eval(a)", "reason": "It is a constant.", "verdict": "IGNORE" })
                }
                _ => json!({ "ready": true }),
            };
            let reply = json!({ "choices": [{ "message": { "content": answer.to_string() }, "finish_reason": "stop" }] });
            let status = if body["model"] == "down" { 403 } else { 200 };
            request
                .respond(
                    tiny_http::Response::from_string(reply.to_string()).with_status_code(status),
                )
                .unwrap();
        }
    });
    served
}

fn off_by_one() -> Repo {
    let repo = Repo::new();
    repo.write("a.py", "def page(items, size):\n    return items[:size]\n").commit();
    repo.write("a.py", "# Pages.\ndef page(items, size):\n    return items[:size - 1]\n").commit();
    repo
}

fn run(repo: &Repo, arguments: &str, variables: &[(&str, &str)]) -> Run {
    let mut command = ocr_command(&repo.root, arguments);
    command
        .env("OCR_CACHE_DIR", repo.outside().join("cache"))
        .envs(variables.iter().copied())
        .output()
        .unwrap()
        .into()
}

#[test]
fn a_models_finding_fails_no_run_and_a_missed_unit_fails_only_a_complete_one() {
    let ((url, log), repo) = (serve(), off_by_one());
    let review = |more: &str| {
        run(&repo, &format!("review --commit HEAD --llm --llm-endpoint {url} {more}"), &[])
    };
    let first = review("--llm-model sharp --llm-transcript ../t.json --require-complete");
    assert!(
        first.code == 0
            && first
                .stdout
                .contains("critical[llm/logic]: This may be worth a second look: One is lost."),
        "{first:?}"
    );
    let sent = log.lock().unwrap().concat();
    assert!(
        sent.contains("Branch: main")
            && sent.contains(" step\\n")
            && sent.contains("history a.py:2:\\n20"),
        "{sent}"
    );
    for again in ["", "--no-cache --llm-transcript ../t.json"] {
        let second = review(&format!("--llm-model sharp {again}"));
        assert_eq!(
            (&second.stdout, second.stderr.as_str()),
            (&first.stdout, "The model used 0 new tokens.\n")
        );
    }
    let failed = review("--llm-model down");
    assert!(
        failed.code == 0
            && failed.stdout.contains(
                "not seen by the model: a.py:2 page: the model is not available: HTTP 403"
            )
    );
    assert_eq!(review("--llm-model down --require-complete").code, 3);
    review("--llm-model sharp --llm-transcript a.py").check_refused("is not a transcript");
}

#[test]
fn the_reviewed_repository_names_no_endpoint_and_a_key_goes_only_to_its_own() {
    let ((url, log), repo) = (serve(), off_by_one());
    let own = format!("{{ endpoint: '{url}', model: m }}");
    repo.write(".ocr/llm.yaml", &own)
        .write("ocr/llm.yaml", &own)
        .write(".env", format!("OCR_LLM_ENDPOINT={url}"));
    run(&repo, "review --commit HEAD --llm", &[])
        .check_refused("no provider and no endpoint is set");
    let dry =
        run(&repo, "review --commit HEAD --llm-dry-run", &[("OCR_LLM_ENDPOINT", &url)]).stdout;
    assert!(
        dry.contains("3+|    return items[:size - 1]") && dry.ends_with("Nothing was sent.\n"),
        "{dry}"
    );
    assert!(log.lock().unwrap().is_empty());
    repo.write("../llm.yaml", "{ provider: openai, model: m, key: filed-key }");
    let check = |variables: &[(&str, &str)]| {
        run(&repo, &format!("llm check --llm-config ../llm.yaml --llm-endpoint {url}"), variables)
            .code
    };
    assert_eq!(
        (check(&[("OPENAI_API_KEY", "vendor-key")]), check(&[("OCR_LLM_KEY", "given-key")])),
        (0, 0)
    );
    let log = log.lock().unwrap();
    assert!(!log[0].contains("-key") && log[1].contains("Bearer given-key"));
}

#[test]
fn debug_shows_where_the_rule_and_the_model_disagree() {
    let ((url, _), repo) = (serve(), Repo::new());
    repo.write("a.py", "eval(a)\n").write(
        ".ocr/rules/r.yaml",
        "{ id: t/eval, severity: high, message: m, question: Safe?, match: { code: eval(...) } }",
    );
    let shown = run(
        &repo,
        "debug --file a.py --line 1 --llm",
        &[("OCR_LLM_ENDPOINT", &url), ("OCR_LLM_MODEL", "m")],
    )
    .stdout;
    assert!(
        shown.contains("fires  t/eval\n    m\n    it needs a person's review")
            && shown.contains("IGNORE: It is a constant."),
        "{shown}"
    );
}

#[test]
fn eval_scores_two_models_on_labelled_commits() {
    let ((url, _), repo) = (serve(), off_by_one());
    repo.write("../labels.yaml", "- { commit: HEAD, path: a.py, line: 3, real: true }");
    let scores = run(&repo, &format!("llm eval ../labels.yaml --llm-endpoint {url} --llm-model sharp --compare dull --format json"), &[]).json();
    let figures = |at: usize| {
        json!([
            scores[at]["model"],
            scores[at]["score"]["precision"],
            scores[at]["score"]["recall"]
        ])
    };
    assert_eq!([figures(0), figures(1)], [json!(["sharp", 1.0, 1.0]), json!(["dull", null, 0.0])]);
}

#[test]
fn a_replay_takes_the_models_answers_from_the_transcript() {
    let ((url, log), repo) = (serve(), off_by_one());
    let model = format!("--llm --llm-endpoint {url} --llm-model sharp --llm-transcript t.json");
    run(&repo, &format!("review --commit HEAD {model} --format json -o report.json"), &[]);
    let sent = log.lock().unwrap().len();
    let replayed = run(&repo, "replay report.json --no-cache", &[]);
    assert_eq!(
        (&*replayed.stdout, log.lock().unwrap().len()),
        ("identical\n", sent),
        "{replayed:?}"
    );
    let transcript = std::fs::read_to_string(repo.root.join("t.json")).unwrap();
    assert!(transcript.contains("One is lost."));
    repo.write("t.json", transcript.replace("One is lost.", "All is well."));
    run(&repo, "replay report.json", &[]).check_refused("not the transcript of this report");
}

#[test]
fn drafted_tests_are_a_patch_that_git_applies_and_are_said_not_to_have_run() {
    let ((url, log), repo) = (serve(), Repo::new());
    let tests =
        "\u{feff}from a import page\r\n\r\n\r\ndef test_page():\r\n    assert page([1], 1) == [1]";
    repo.write("a.py", "def page(items, size):\n    return items[:size]\n")
        .write("test_a.py", tests)
        .commit();
    repo.write(
        "a.py",
        "def page(items, size):\n    if not size:\n        return None\n    return items[:size]\n",
    );
    repo.write("../lcov.info", "SF:a.py\nDA:1,1\nDA:2,1\nDA:3,0\nDA:4,1\nend_of_record\n");
    let draft = |more: &str| run(&repo, &format!("llm tests --coverage ../lcov.info {more}"), &[]);
    let dry = draft("--dry-run").stdout;
    assert!(dry.contains("4 |def test_page():") && dry.ends_with("Nothing was sent.\n"), "{dry}");
    assert!(log.lock().unwrap().is_empty());
    draft(&format!("--llm-endpoint {url} --llm-model down")).check_refused("HTTP 403");

    let drafted = draft(&format!("--llm-endpoint {url} --llm-model m"));
    assert!(
        drafted.stderr.contains("drafted for a.py:3: test_empty in test_a.py")
            && drafted.stderr.contains("ocr has not run them"),
        "{drafted:?}"
    );
    assert_eq!(std::fs::read_to_string(repo.root.join("test_a.py")).unwrap(), tests);
    repo.write("../tests.patch", &drafted.stdout).git("apply ../tests.patch");
    let expected =
        format!("{tests}\r\n\r\n\r\ndef test_empty():\r\n    assert page([], 0) is None\r\n");
    assert_eq!(std::fs::read_to_string(repo.root.join("test_a.py")).unwrap(), expected);
}
