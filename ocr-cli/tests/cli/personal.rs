//! `ocr me`, and `ocr history forget`.

use serde_json::json;

use crate::harness::{Repo, Run, SAFE, ocr, ocr_command, unsafe_code};

const TLS: &str = "security/tls-verification-disabled";
const ME: &str = "test@example.invalid";

fn run(repo: &Repo, arguments: &str) -> Run {
    let mut command = ocr_command(&repo.root, &format!("{arguments} --database ../history.db"));
    command
        .envs(["HOME", "XDG_CONFIG_HOME"].map(|name| (name, repo.outside())))
        .output()
        .unwrap()
        .into()
}

/// One finding was recorded, and then fixed.
fn with_a_fix() -> Repo {
    let repo = Repo::planted();
    repo.git(&format!("config user.email {ME}"));
    run(&repo, "review --base main --record");
    repo.write(
        "app.py",
        unsafe_code().replace("False", "CERTIFICATES") + "CERTIFICATES = 'ca.pem'\n",
    )
    .commit();
    run(&repo, "review --base main --record");
    repo
}

#[test]
fn who_joins_sees_their_rules_with_the_teams_fixes() {
    let repo = with_a_fix();
    run(&repo, "me").check_refused("`ocr me --join` starts it");
    assert!(run(&repo, "me --join --also my-login").stderr.contains("Wrote a new key"));
    let view = run(&repo, "me").stdout;
    for part in [
        &format!("- {TLS}: 1 finding in 1 change"),
        "## What to do",
        "verify=False)\n\nThat place after the fix",
        "timeout=2, verify=CERTIFICATES)",
    ] {
        assert!(view.contains(part), "{part}: {view}");
    }
    let stored = std::fs::read(repo.outside().join("history.db")).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains("my-login"));
    assert_eq!(run(&repo, "me --leave").code, 0);
    run(&repo, "me").check_refused("no personal view");
}

#[test]
fn their_rules_come_first_and_nothing_else_changes() {
    let repo = with_a_fix();
    repo.git("checkout -q -b next main");
    repo.write("a.py", "import requests\nrequests.get('/')\n")
        .write("b.py", format!("{SAFE}\nrequests.get('/', timeout=1, verify=False)\n"))
        .commit();
    let review =
        |more: &str| run(&repo, &format!("review --base main --record --profile audit {more}"));
    let (plain, plain_report) = (review(""), review("--format json").json());
    assert!(plain.stdout.find("a.py:2") < plain.stdout.find("b.py:7"), "{plain:?}");
    run(&repo, "me --join");
    let (fitted, mut report) = (review(""), review("--format json").json());
    assert!(
        fitted.stdout.find("b.py:7") < fitted.stdout.find("a.py:2") && fitted.code == plain.code,
        "{fitted:?}"
    );
    assert_eq!(review("--format markdown").stdout.matches("<details open>").count(), 1);
    assert_eq!(ocr(&repo.root, "replay -", report.to_string().as_bytes()).stdout, "identical\n");
    assert_eq!(
        report["findings"][1].as_object_mut().unwrap().remove("featured"),
        Some(json!(true))
    );
    assert_eq!(report, plain_report);
    let id = run(&repo, "history list --format json").json()[0]["id"].clone();
    assert!(
        !run(&repo, &format!("history show {}", id.as_str().unwrap())).stdout.contains("featured")
    );

    let mut with_a_bad_key = ocr_command(
        &repo.root,
        "review --base main --record --fail-on never --database ../history.db",
    );
    assert!(with_a_bad_key.env("OCR_PEOPLE_KEY", "short").output().unwrap().status.success());
}

#[test]
fn a_forgotten_person_is_nowhere_in_the_file() {
    let repo = Repo::planted();
    repo.git(&format!("config user.email {ME}"));
    let fingerprint = run(&repo, "review --base main --record --format json").json()["findings"][0]
        ["fingerprint"]
        .clone();
    run(&repo, &format!("feedback {} reject --by My-Login", fingerprint.as_str().unwrap()));
    run(&repo, "review --base main --record");
    run(&repo, "me --join --also my-login");
    assert_eq!(
        run(&repo, &format!("history forget {ME}")).stdout,
        "Removed from 1 review and 1 remark. The personal view has ended.\n"
    );
    let stored =
        String::from_utf8_lossy(&std::fs::read(repo.outside().join("history.db")).unwrap())
            .to_lowercase();
    assert!(!stored.contains(ME) && !stored.contains("my-login"));
    assert!(run(&repo, "history search").stdout.contains("rejected"));
    assert_eq!(
        run(&repo, &format!("history forget {ME}")).stdout,
        "That name is not in the history.\n"
    );
}
