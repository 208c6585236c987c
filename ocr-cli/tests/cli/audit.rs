//! Signatures, and running a review again.

use serde_json::{Value, json};

use crate::harness::{Repo, SAFE, ocr, unsafe_code};

const RULE: &str = "id: team/no-head\nseverity: low\ncategory: security\nmessage: No.\nsuggestion: Do not.\nmatch:\n  pattern: 'FunctionCall(callee: \"put\")'\n";

#[test]
fn a_signed_report_verifies_until_it_is_changed() {
    let repo = Repo::planted();
    assert_eq!(repo.ocr("keygen ../key").code, 0);
    repo.ocr("keygen ../key").check_refused("exists already");
    let signed = repo.ocr("review --format json --sign ../key");
    assert_eq!(signed.json()["signature"]["algorithm"], "Ed25519");
    let verify = |text: &[u8]| ocr(&repo.root, "verify - --key ../key.pub", text).code;
    assert_eq!(verify(signed.stdout.as_bytes()), 0);
    let utf16 = format!("\u{feff}{}", signed.stdout);
    assert_eq!(verify(&Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes))), 0);
    assert_eq!(verify(signed.stdout.replacen("\"line\": 9", "\"line\": 8", 1).as_bytes()), 1);
    assert_eq!(verify(repo.ocr("review --format json").stdout.as_bytes()), 1);
    assert_eq!(ocr(&repo.root, "replay -", signed.stdout.as_bytes()).stdout, "identical\n");
}

#[test]
fn no_message_repeats_a_key() {
    let repo = Repo::planted();
    repo.ocr("keygen ../key");
    let key = std::fs::read_to_string(repo.outside().join("key")).unwrap();
    let mut command = crate::harness::ocr_command(&repo.root, "review --format json --sign");
    let pasted = crate::harness::Run::from(command.arg(&key).output().unwrap());
    pasted.check_refused("--sign");
    assert!(!pasted.stderr.contains(key.lines().nth(1).unwrap()));
    repo.ocr("review --format json --sign ../key.pub").check_refused("it is a public key");
    repo.ocr("verify app.py --key ../key").check_refused("it is a private key");
    repo.ocr("review --sign ../key").check_refused("--format json");
}

#[test]
fn every_kind_of_review_replays() {
    let repo = Repo::planted();
    repo.write("extra.yaml", RULE).write("change.diff", repo.git("diff main topic"));
    repo.write("b.py", unsafe_code()).git("add b.py");
    for arguments in [
        "review --base main --details",
        "review --commit HEAD --profile audit --min-severity high app.py",
        "review --base main --policy-from main --rules extra.yaml --no-builtin-rules",
        "review --staged",
        "review",
        "review --diff change.diff",
        "scan b.py",
    ] {
        let report = repo.ocr(&format!("{arguments} --format json"));
        assert_ne!(report.json()["findings"], json!([]), "{arguments}");
        let run = ocr(&repo.root, "replay -", report.stdout.as_bytes());
        assert_eq!((run.code, &*run.stdout), (0, "identical\n"), "{arguments}: {run:?}");
    }
}

#[test]
fn a_replay_reads_the_commits_and_names_what_differs() {
    let repo = Repo::planted();
    let mut report = repo.review("--base main");
    repo.write("app.py", SAFE).write(".ocr/config.yaml", "mode: advisory\n").commit();
    let replay = |report: &Value| ocr(&repo.root, "replay -", report.to_string().as_bytes());
    assert_eq!(replay(&report).stdout, "identical\n");
    report["findings"][0]["severity"] = json!("low");
    let run = replay(&report);
    assert!(
        run.code == 1 && run.stdout.contains("severity") && run.stdout.contains("app.py:9"),
        "{run:?}"
    );
    report["manifest"]["inputs"]["rules"] = json!(["../elsewhere.yaml"]);
    std::fs::write(repo.outside().join("elsewhere.yaml"), RULE).unwrap();
    replay(&report).check_refused("not in this project");
    replay(&json!([])).check_refused("not a report");
}

#[test]
fn a_report_that_is_saved_in_the_project_replays_the_same() {
    for command in ["scan", "review"] {
        let repo = Repo::new();
        repo.write("app.py", unsafe_code());
        repo.ocr(&format!("{command} --format json -o report.json"));
        assert_eq!(repo.ocr("replay report.json").stdout, "identical\n");
        repo.write("notes.txt", "More.");
        assert_eq!(repo.ocr("replay report.json").code, 1);
    }
}
