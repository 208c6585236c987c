//! The list of debt. Its tickets are tested in `ocr-forge`, and against a real Gitea.

use serde_json::{Value, json};

use crate::harness::{Repo, ocr, unsafe_code};

const TLS: &str = "security/tls-verification-disabled";

/// Each group's rule, owners and places.
fn groups(ledger: &Value) -> Vec<String> {
    let place = |item: &Value| format!(" {}:{}", item["path"].as_str().unwrap(), item["line"]);
    let line = |group: &Value| {
        let places = String::from_iter(group["items"].as_array().unwrap().iter().map(place));
        format!("{} {}{places}", group["rule_id"].as_str().unwrap(), group["owners"])
    };
    ledger["groups"].as_array().unwrap().iter().map(line).collect()
}

fn debt(repo: &Repo, arguments: &str) -> Vec<String> {
    groups(&repo.ocr(&format!("debt --format json {arguments}")).json())
}

#[test]
fn merged_findings_are_grouped_by_rule_and_owner_and_the_busiest_code_comes_first() {
    let repo = Repo::new();
    repo.write(".github/CODEOWNERS", "\u{feff}/billing/ @billing\r\n");
    ["app.py", "billing/a.py", "billing/b.py"]
        .iter()
        .for_each(|path| _ = repo.write(path, unsafe_code()));
    repo.commit();
    repo.write("billing/b.py", unsafe_code() + "rate = 1\n").commit();
    repo.git("checkout -q -b topic");
    repo.write("unmerged.py", unsafe_code()).commit().write("app.py", "");
    assert_eq!(
        debt(&repo, ""),
        [
            format!(r#"{TLS} ["@billing"] billing/b.py:9 billing/a.py:9"#),
            format!("{TLS} [] app.py:9")
        ]
    );
    assert!(debt(&repo, "--head topic").concat().contains("unmerged.py:9"));
    let run = repo.ocr("debt");
    assert!(run.code == 0 && run.stdout.starts_with("Debt of main ("), "{run:?}");
    assert!(
        run.stdout.contains(&format!(
            "1. {TLS}, @billing: 2 items, in files with 1 change within a year"
        )),
        "{run:?}"
    );
    repo.ocr("debt --head nowhere").check_refused("no commit called `nowhere`");
    repo.git("branch -D main");
    repo.ocr("debt").check_refused("cannot find the default branch");
}

#[test]
fn a_todo_counts_once_it_is_old_and_a_suppression_once_it_has_run_out() {
    let repo = Repo::new();
    let suppressed = |directive: &str| {
        unsafe_code().replace("False)", &format!("False)  # ocr-ignore: {directive} -- a mock"))
    };
    let notes = "// TODO: page this, with token=Hr4kq9Zt2wLm81x\n// FIXME see #12\nconst text = '// TODO in a string';\n/* Later.\n * HACK around it */\n";
    repo.write("a.py", suppressed(&format!("{TLS} until 2020-01-31")))
        .write("b.py", suppressed(&format!("{TLS} until 2999-01-31")))
        .write("c.yaml", "# ocr-ignore: team/gone until 2020-01-31 -- why\n")
        .write("notes.js", notes)
        .write("vendor/lib.js", notes)
        .commit_on("2020-01-31", "old");
    repo.write("notes.js", format!("// TODO: new\n{}", notes.replace("// TODO:", "  // TODO:")))
        .commit();
    assert_eq!(debt(&repo, "--min-severity high")[..1], ["todo [] notes.js:2 notes.js:6"]);
    let ledger = repo.ocr("debt --format json").json();
    assert_eq!(
        groups(&ledger)[1..],
        [format!("{TLS} [] a.py:9"), "expired-suppression [] c.yaml:1".to_owned()]
    );
    assert_eq!(
        ledger["groups"][0]["items"][0]["text"],
        json!("TODO: page this, with token=******** (since 2020-01-31)")
    );
    assert!(
        ledger["groups"][1]["items"][0]["text"]
            .as_str()
            .unwrap()
            .contains("expired on 2020-01-31 (a mock); the server's certificate")
    );
    let of_any_rule = &ledger["groups"][2]["is_security"];
    assert_eq!([&ledger["groups"][0]["is_security"], of_any_rule], [false, true]);
    assert_eq!(debt(&repo, "--todo-days 0")[0], "todo [] notes.js:1 notes.js:2 notes.js:6");

    repo.git(&format!("clone -q --depth=1 file://{} ../shallow", repo.root.display()));
    let shallow = ocr(&repo.outside().join("shallow"), "debt --todo-days 0", b"").stdout;
    assert!(
        shallow.contains("this clone is shallow") && !shallow.contains("notes.js"),
        "{shallow}"
    );
}

#[cfg(feature = "history")]
#[test]
fn the_history_leaves_out_what_was_rejected_and_knows_what_was_reported() {
    let repo = Repo::new();
    repo.write("old.py", unsafe_code().replace("put", "post")).commit();
    repo.write("app.py", unsafe_code()).commit();
    repo.ocr("debt --recorded").check_refused("needs a history");
    let report = repo.review("--commit HEAD --record --database ../history.db");
    assert_eq!(debt(&repo, "--recorded --database ../history.db"), [format!("{TLS} [] app.py:9")]);
    repo.ocr(&format!(
        "feedback {} reject --by lead --database ../history.db",
        report["findings"][0]["fingerprint"].as_str().unwrap()
    ));
    assert_eq!(debt(&repo, "--database ../history.db"), [format!("{TLS} [] old.py:9")]);
    assert!(
        repo.ocr("debt --database ../history.db")
            .stdout
            .contains("rejected or not recorded: 1 finding")
    );
}
