//! What an agent with only a shell uses: the compact report, `ocr callers` and the stop hook.

use std::fs::File;
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::harness::{Repo, SAFE, ocr, unsafe_code};

#[test]
fn the_compact_report_is_one_line_without_findings_and_says_what_it_missed() {
    let repo = Repo::with_branch(SAFE.replace("2", "3"));
    assert_eq!(
        repo.ocr("review --format compact").stdout,
        "Reviewed HEAD against main (1 file). No findings.\n"
    );

    repo.write("app.py", unsafe_code()).write("broken.py", "def broken(:\n");
    let run = repo.ocr("review --format compact");
    let lines = Vec::from_iter(run.stdout.lines());
    assert_eq!(run.code, 1);
    assert_eq!(
        lines[0],
        "Reviewed uncommitted changes (2 files). 1 finding: 1 high. Not reviewed in full: 1 file."
    );
    assert!(
        lines[1].starts_with("app.py:9:49: high security/tls-verification-disabled [id "),
        "{run:?}"
    );
    assert_eq!(lines[2], "  code: return requests.put(host, timeout=2, verify=False)");
    assert!(lines[4].starts_with("partly reviewed: broken.py: "), "{run:?}");
    assert!(repo.ocr("review --format compact --language zh").stdout.contains("\n  建议: "));
}

#[test]
fn callers_are_found_from_any_folder_of_the_project() {
    let repo = Repo::planted();
    repo.write("jobs/night.py", "from app import upload\n\n\ndef run():\n    upload('a')\n");
    let from_below = |arguments| ocr(&repo.root.join("jobs"), arguments, b"");
    assert_eq!(
        from_below("callers upload").stdout,
        "Found 1 use of 1 function.\nupload at app.py:8: def upload(host):\n  jobs/night.py:5 (in run): upload('a')\n"
    );
    let callees = from_below("callers night.py:run --callees --format json").json();
    assert_eq!(
        callees["functions"][0]["calls"],
        json!([{
            "name": "upload", "kind": "direct", "path": "jobs/night.py", "line": 5, "code": "upload('a')", "in_test": false,
            "declaration": { "path": "app.py", "line": 8, "code": "def upload(host):" },
        }])
    );
    repo.ocr("callers download").check_refused("declares no function `download`");
}

#[test]
fn the_stop_hook_sends_an_agent_back_once_and_never_for_an_error_of_its_own() {
    let repo = Repo::planted();
    let hook = |arguments: &str, event: &str| -> Value {
        let run = ocr(repo.outside(), &format!("stop-hook {arguments}"), event.as_bytes());
        assert_eq!(run.code, 0, "{run:?}");
        run.json()
    };
    let stop = json!({ "hook_event_name": "Stop", "cwd": repo.root, "stop_hook_active": false })
        .to_string();
    let blocked = hook("", &stop);
    assert_eq!(blocked["decision"], "block");
    assert!(blocked["reason"].as_str().unwrap().contains("\napp.py:9:49: high "));
    let cursor = json!({ "status": "completed", "loop_count": 0, "workspace_roots": [repo.root] })
        .to_string();
    assert_eq!(
        hook("", &format!("\u{feff}{cursor}")),
        json!({ "followup_message": blocked["reason"] })
    );

    let passes = [
        hook("", &stop.replace("false", "true")),
        hook("", &cursor.replace(":0", ":1")),
        hook("", &cursor.replace("completed", "aborted")),
        hook("--fail-on critical", &stop),
        hook("--base topic", &stop),
    ];
    assert_eq!(passes, [(); 5].map(|()| json!({})));
    for (arguments, event, cause) in [
        ("--base gone", &*stop, "`gone`"),
        ("--bsae main", &*stop, "--bsae"),
        ("", "{", "not the JSON"),
        ("", "", "not in a git repository"),
    ] {
        let answer = hook(arguments, event);
        assert!(
            answer["systemMessage"].as_str().unwrap().contains(cause)
                && answer["decision"].is_null(),
            "{answer}"
        );
    }
}

#[test]
fn the_stop_hook_tells_of_a_guess_or_a_broken_file_once_in_a_session() {
    let repo = Repo::with_branch(SAFE);
    let blocks = |session: &str| {
        let event =
            json!({ "session_id": format!("{session} {}", repo.root.display()) }).to_string();
        ocr(&repo.root, "stop-hook", event.as_bytes()).json()["decision"] == "block"
    };
    repo.write("job.py", "import app\n\napp.status('a', retries=3)\n");
    assert_eq!(repo.review("")["findings"][0]["confidence"], "heuristic");
    assert_eq!([blocks("first"), blocks("first"), blocks("second")], [true, false, true]);
    repo.write("broken.py", "def broken(:\n");
    assert_eq!([blocks("first"), blocks("first")], [true, false]);
    repo.write("app.py", unsafe_code());
    assert_eq!([blocks("first"), blocks("first")], [true, true]);
}

#[test]
fn a_review_leaves_the_index_alone_and_counts_no_file_that_was_only_touched() {
    let repo = Repo::planted();
    repo.write("-odd name.py", "x = 1\r\n").write(".gitattributes", "*.py text\n").commit();
    repo.write("new.py", "y = 2\n");
    for path in ["app.py", "-odd name.py"] {
        File::options()
            .write(true)
            .open(repo.root.join(path))
            .unwrap()
            .set_modified(UNIX_EPOCH)
            .unwrap();
    }
    let index = || std::fs::read(repo.root.join(".git/index")).unwrap();
    let before = index();
    assert_eq!(repo.review("")["manifest"]["files"], 1);
    assert!(index() == before);
}

#[test]
fn a_stop_hook_with_a_base_sees_commits_behind_an_edit_and_says_how_to_check_again() {
    let repo = Repo::planted();
    repo.write("other.py", "x = 1\n");
    let answer = ocr(&repo.root, "stop-hook --base main", b"{}").json();
    let reason = answer["reason"].as_str().unwrap();
    assert!(reason.contains("app.py:9"), "{reason}");
    assert!(reason.contains("`ocr review --base main --worktree --format compact`"), "{reason}");
}
