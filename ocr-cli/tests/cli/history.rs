//! Recording, feedback, search and statistics.

use serde_json::json;

use crate::harness::{Repo, Run, SAFE, ocr, ocr_command};

fn run(repo: &Repo, arguments: &str) -> Run {
    repo.ocr(&format!("{arguments} --database ../history.db"))
}

#[test]
fn a_rejection_lifts_the_gate_unless_it_is_the_authors() {
    let repo = Repo::planted();
    repo.git("config user.email test@example.invalid");
    let review = || run(&repo, "review --base main --record");
    let text = review().stderr;
    let fingerprint = &text.split_once("recorded ").unwrap().1[..12];
    let own = run(&repo, &format!("feedback {fingerprint} reject --reason 内网测试"));
    assert!(own.stdout.contains("can still fail the review"), "{own:?}");
    assert_eq!(review().code, 1);
    run(&repo, &format!("feedback {fingerprint} reject --by lead"));
    let lifted = review();
    assert!(lifted.code == 0 && lifted.stdout.contains("dismissed: by lead"), "{lifted:?}");
    assert_eq!(repo.ocr("review --base main").code, 1);

    let report = run(&repo, "review --base main --record --format json").stdout;
    assert_eq!(ocr(&repo.root, "replay -", report.as_bytes()).stdout, "identical\n");
    assert!(
        run(&repo, "history search 内网")
            .stdout
            .contains("rejected security/tls-verification-disabled at app.py:9")
    );
    let id = run(&repo, "history list --format json").json()[0]["id"].clone();
    assert_eq!(run(&repo, &format!("history show {}", id.as_str().unwrap())).stdout, report);
    assert!(
        run(&repo, "stats --min-feedback 1 --pause-days 7")
            .stdout
            .contains("needs_review, paused until")
    );
    run(&repo, "feedback abcdef0 accept").check_refused("no recorded finding");
    run(&repo, "feedback % accept").check_refused("hex digits");
}

#[test]
fn a_finding_is_fixed_only_within_its_own_change() {
    let repo = Repo::planted();
    let fixed = || run(&repo, "stats --format json").json()["rules"][0]["fixed"].clone();
    run(&repo, "review --base main --record");
    repo.write("other.py", SAFE);
    run(&repo, "review --record");
    repo.commit();
    run(&repo, "review --base HEAD~1 --record");
    assert_eq!(fixed(), json!(0));
    repo.write("app.py", SAFE).commit();
    run(&repo, "review --base main --record");
    assert_eq!(fixed(), json!(1));
}

#[test]
fn a_database_without_recording_is_refused_unless_the_variable_names_it() {
    let repo = Repo::planted();
    run(&repo, "review --base main").check_refused("--database needs --record");
    for value in ["", "unused.db"] {
        let mut review = ocr_command(&repo.root, "review --base main");
        assert_eq!(review.env("OCR_DATABASE", value).output().unwrap().status.code(), Some(1));
    }
    assert!(!repo.root.join("unused.db").exists());
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let repo = Repo::planted();
    repo.ocr("review --record --database app.py").check_refused("not a database");
    repo.ocr("stats --database typo.db").check_refused("typo.db");
    let refused = repo.ocr("stats --database mysql://me:hunter2@db.test/a");
    refused.check_refused("postgres://");
    assert!(!refused.stderr.contains("hunter2"));
}
