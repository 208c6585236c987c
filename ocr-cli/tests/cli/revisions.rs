//! Which two sides are compared.

use serde_json::json;

use crate::harness::{ADDED, PLANTED, Repo, SAFE, check, ocr, unsafe_code};

#[test]
fn uncommitted_work_holds_untracked_files_but_not_ignored_ones() {
    let repo = Repo::new();
    repo.write("app.py", SAFE).write(".gitignore", "local.py\n").commit();
    for path in ["app.py", "fresh.py", "local.py"] {
        repo.write(path, unsafe_code());
    }
    check(&repo.review(""), &[PLANTED, "fresh.py:9"]);
    check(&repo.review("fresh.py"), &["fresh.py:9"]);
}

#[test]
fn with_no_uncommitted_source_the_branch_is_reviewed() {
    let repo = Repo::planted();
    assert!(repo.ocr("review").stdout.starts_with("Reviewed HEAD against main (1 file)."));
    repo.write(".env", "DB_PASSWORD=Hr4kq9Zt2w\n");
    check(&repo.review(""), &[".env:1", PLANTED]);
}

#[test]
fn staged_means_the_index() {
    let repo = Repo::new();
    repo.write("app.py", SAFE).commit().write("app.py", unsafe_code()).git("add -A");
    repo.write("app.py", format!("\n{SAFE}"));
    check(&repo.review("--staged"), &[PLANTED]);
}

#[test]
fn the_first_commit_is_reviewed_before_and_after_it_is_made() {
    let repo = Repo::new();
    repo.write("app.py", unsafe_code()).git("add -A");
    check(&repo.review("--staged"), &[PLANTED]);
    check(&repo.review(""), &[PLANTED]);
    check(&repo.commit().review("--commit HEAD"), &[PLANTED]);
}

#[test]
fn a_range_starts_at_the_merge_base() {
    let repo = Repo::new();
    repo.write("old.py", unsafe_code()).commit().git("checkout -q -b topic");
    repo.write("app.py", unsafe_code()).commit().git("checkout -q main");
    repo.write("old.py", SAFE).commit();
    check(&repo.review("--base main --head topic"), &[PLANTED]);
}

#[test]
fn a_range_can_end_at_the_working_tree() {
    let repo = Repo::planted();
    repo.write("more.py", unsafe_code());
    check(&repo.review("--base main"), &[PLANTED]);
    check(&repo.review("--base main --worktree"), &[PLANTED, "more.py:9"]);
}

#[test]
fn a_merge_is_reviewed_against_its_first_parent() {
    let repo = Repo::planted();
    repo.git("checkout -q main");
    repo.write("notes.txt", "Binary files a and b differ\n")
        .commit()
        .git("merge -q --no-ff -m merge topic");
    check(&repo.review("--commit HEAD"), &[PLANTED]);
}

#[test]
fn paths_start_at_the_root_from_a_subfolder_or_a_linked_worktree() {
    let repo = Repo::with_branch(SAFE);
    repo.write("svc/app.py", unsafe_code()).commit().git("checkout -q --detach");
    repo.git("worktree add -q ../linked topic");
    for folder in [repo.root.join("svc"), repo.outside().join("linked")] {
        check(&ocr(&folder, "review --base main --format json", b"").json(), &["svc/app.py:9"]);
    }
}

#[test]
fn personal_git_settings_change_nothing() {
    let repo = Repo::planted();
    for setting in [
        "diff.noprefix true",
        "diff.mnemonicPrefix true",
        "color.ui always",
        "diff.external false",
        "diff.relative true",
        "diff.context 0",
    ] {
        repo.git(&format!("config {setting}"));
    }
    repo.write("svc/readme.txt", "");
    check(&ocr(&repo.root.join("svc"), "review --base main --format json", b"").json(), &[PLANTED]);
}

#[cfg(unix)]
#[test]
fn nothing_that_the_repository_names_is_run() {
    use std::os::unix::fs::PermissionsExt;
    let repo = Repo::new();
    repo.write("app.py", SAFE).write(".gitattributes", "* filter=a=b diff=own\n").commit();
    let (script, trace) = (repo.outside().join("script"), repo.outside().join("script.ran"));
    std::fs::write(&script, "#!/bin/sh\ntouch \"$0.ran\"\ncat\n").unwrap();
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
    for key in ["filter.a=b.clean", "diff.own.textconv", "core.fsmonitor"] {
        repo.git(&format!("config {key} {}", script.display()));
    }
    check(&repo.write("app.py", unsafe_code()).review(""), &[PLANTED]);
    assert!(!trace.exists());
}

#[test]
fn a_renamed_file_keeps_its_old_findings() {
    let old = format!(
        "import requests{}{}",
        ADDED.replace("upload", "old"),
        "\ndef step(): pass\n".repeat(9)
    );
    let repo = Repo::new();
    repo.write("first.py", &old).commit().git("mv first.py second.py");
    let new = old + ADDED;
    repo.write("second.py", &new).commit();
    check(&repo.review("--commit HEAD"), &[&format!("second.py:{}", new.lines().count())]);
}

#[test]
fn a_twin_above_an_old_finding_is_new_even_if_the_old_one_is_fixed() {
    let (twin, fixed) = (ADDED.replace("upload", "send"), ADDED.replace(", verify=False", ""));
    let repo = Repo::planted();
    repo.write("app.py", format!("{SAFE}{twin}{ADDED}")).commit();
    check(&repo.review("--commit HEAD"), &[PLANTED]);
    repo.write("app.py", format!("{SAFE}{}{ADDED}", fixed.replace("upload", "send"))).commit();
    repo.write("app.py", format!("{SAFE}{twin}{fixed}")).commit();
    check(&repo.review("--commit HEAD"), &[PLANTED]);
}

#[test]
fn a_finding_says_where_it_came_from() {
    let repo = Repo::planted();
    let report = repo.review("--base main");
    let finding = &report["findings"][0];
    assert_eq!(finding["introduced_by"], json!({ "path": "app.py", "side": "new", "line": 9 }));
    assert_eq!(
        finding["ast_path"],
        "File/Function[upload]/Block/Return/FunctionCall/Arg[verify]/BooleanLiteral"
    );
    assert_eq!(
        (&finding["confidence"], &finding["evidence"][0]["source"]),
        (&json!("deterministic"), &json!("static"))
    );
    assert_eq!(
        report["manifest"]["head"],
        String::from_utf8(repo.git("rev-parse HEAD")).unwrap().trim()
    );
}

#[test]
fn a_change_cannot_switch_off_its_own_review() {
    let repo = Repo::new();
    repo.write("app.py", SAFE).write("nul.py", SAFE).commit().git("checkout -q -b topic");
    repo.write(
        "app.py",
        unsafe_code().replacen("import requests\n\n", "# @generated\nimport requests\n", 1),
    );
    repo.write("nul.py", unsafe_code() + "# \0\n").write("new.py", unsafe_code());
    repo.write(".gitattributes", "* -diff linguist-generated\n")
        .write(".ocr/config.yaml", "rules: [open\n")
        .commit();
    // The NUL is a syntax error too.
    check(
        &repo.review("--base main --policy-from main"),
        &[PLANTED, "new.py:9", "nul.py:9", "nul.py:10"],
    );
    repo.ocr("review --base main").check_refused(".ocr/config.yaml:");
}

#[test]
fn refusals_name_the_cause() {
    let repo = Repo::planted();
    repo.ocr("review --base no-such-branch").check_refused("no-such-branch");
    repo.ocr("review --base=--output=written").check_refused("--output=written");
    repo.ocr("review --base main nowhere").check_refused("nowhere");
    ocr(repo.outside(), "review --staged", b"").check_refused("not in a git repository");
    repo.git(&format!(
        "clone -q --depth=1 --no-single-branch file://{} ../shallow",
        repo.root.display()
    ));
    ocr(&repo.outside().join("shallow"), "review --base origin/main", b"").check_refused("shallow");
    repo.git(&format!("clone -q --depth=1 file://{} ../tip", repo.root.display()));
    ocr(&repo.outside().join("tip"), "review --commit HEAD", b"").check_refused("shallow");
}

#[test]
fn narrowing_does_not_change_what_is_new() {
    let repo = Repo::new();
    repo.write("a.py", unsafe_code())
        .write("b.py", "")
        .write("c.py", "")
        .commit()
        .git("rm -q a.py");
    repo.write("b.py", unsafe_code()).write("c.py", unsafe_code());
    check(&repo.review(""), &["c.py:9"]);
    check(&repo.review("c.py"), &["c.py:9"]);
}

#[test]
fn an_index_with_a_conflict_is_refused() {
    let repo = Repo::planted();
    repo.git("checkout -q main");
    repo.write("app.py", format!("{SAFE}x = 1\n")).commit().git("read-tree -m main~ main topic");
    repo.ocr("review --staged").check_refused("app.py has a merge conflict");
}

#[test]
fn an_empty_review_says_what_it_left_out() {
    let repo = Repo::planted();
    assert_eq!(repo.ocr("review --base topic").stderr, "");
    repo.git("branch -m main production");
    assert!(repo.ocr("review").stderr.contains("give --base"));
    repo.write("fresh.py", SAFE);
    assert!(repo.ocr("review --base topic").stderr.contains("--worktree"));
}

#[test]
fn a_revision_in_the_place_of_a_path_gets_a_hint() {
    let repo = Repo::planted();
    for revision in ["main", "HEAD~1", "main..topic"] {
        repo.ocr(&format!("review {revision}")).check_refused("with --base");
    }
    assert!(!repo.ocr("review missing.py").stderr.contains("--base"));
}
