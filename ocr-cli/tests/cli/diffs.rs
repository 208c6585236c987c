//! `ocr review --diff`.

use crate::harness::{PLANTED, Repo, SAFE, check, skip_kind, unsafe_code};

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn every_form_of_a_diff_gives_the_same_finding_applied_or_not() {
    let repo = Repo::planted();
    let plain = text(repo.git("diff main"));
    let (stamp, hunks) =
        ("\t2030-01-02 03:04:05.000000000 +0000\n", &plain[plain.find("@@").unwrap()..]);
    let windows = plain.replace('\n', "\r\n");
    let forms = [
        repo.git("diff -U0 main"),
        repo.git("diff --no-prefix main"),
        repo.git("-c diff.mnemonicPrefix=true diff main"),
        repo.git("diff --color=always main"),
        repo.git("show HEAD"),
        repo.git("format-patch --stdout main"),
        format!("--- app.py.orig{stamp}+++ app.py{stamp}{hunks}").into(),
        format!(
            "diff -ru old/app.py new/app.py\n--- old/app.py{stamp}+++ new/app.py{stamp}{hunks}"
        )
        .into(),
        plain.replace("\n \n", "\n\n").into(),
        plain.trim_end().into(),
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
    ];
    for (branch, on_disk) in [("topic", unsafe_code()), ("main", SAFE.to_owned())] {
        repo.git(&format!("checkout -q {branch}"));
        forms.iter().for_each(|diff| check(&repo.review_diff(diff).json(), &[PLANTED]));
        assert_eq!(std::fs::read_to_string(repo.root.join("app.py")).unwrap(), on_disk);
    }
}

#[test]
fn a_series_of_patches_is_one_change() {
    let repo = Repo::planted();
    repo.git("mv app.py main.py");
    repo.write("main.py", format!("# Clients.\n{}", unsafe_code())).commit();
    let series = repo.git("format-patch --stdout main");
    check(&repo.review_diff(&series).json(), &["main.py:10"]);
    repo.git("checkout -q main");
    check(&repo.review_diff(&series).json(), &["main.py:10"]);
}

#[test]
fn an_absent_file_gets_what_its_hunks_allow() {
    let diff = "--- a/far.py\n+++ b/far.py\n@@ -40,1 +40,2 @@\n import requests\n+requests.get(u, timeout=1, verify=False)\n";
    let report = Repo::new().review_diff(diff.as_bytes()).json();
    check(&report, &["far.py:41"]);
    assert_eq!(skip_kind(&report, "far.py"), Some("partial"));
}

#[test]
fn refusals_name_the_cause() {
    let repo = Repo::planted();
    let whole = text(repo.git("diff main"));
    let cut_short: String = whole.split_inclusive('\n').take(whole.lines().count() - 2).collect();
    repo.ocr("review --diff missing.patch").check_refused("missing.patch");
    repo.review_diff(b"<html>Sign in</html>\n").check_refused("not a unified diff");
    repo.review_diff(cut_short.as_bytes()).check_refused("app.py is damaged or cut short");
    repo.review_diff(b"--- a/app.py\n+++ b/app.py\n@@ -1 +1 @@\n-a = 1\n+a = 2\n")
        .check_refused("app.py on disk matches neither");
    repo.review_diff(b"--- a/../x.py\n+++ b/../x.py\n@@ -1 +1 @@\n-a = 1\n+a = 2\n")
        .check_refused("outside the project");
}
