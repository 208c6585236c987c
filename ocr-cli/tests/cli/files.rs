//! Files as people and tools really leave them.

use crate::harness::{ADDED, PLANTED, Repo, SAFE, check, skip_kind, unsafe_code};

/// Adds the files on a branch, and expects the finding in each, from git and from the diff.
#[track_caller]
fn check_each(files: &[(&str, Vec<u8>)]) {
    let repo = Repo::with_branch(SAFE);
    for (path, content) in files {
        repo.write(path, content);
    }
    let mut expected: Vec<String> = files.iter().map(|(path, _)| format!("{path}:9")).collect();
    expected.sort();
    let expected: Vec<&str> = expected.iter().map(String::as_str).collect();
    check(&repo.commit().review("--base main"), &expected);
    check(&repo.review_diff(&repo.git("diff main")).json(), &expected);
}

#[cfg(unix)]
#[test]
fn any_path_will_do() {
    let paths = [
        "two words/订单 b/ü.py",
        "a \"quote\".py",
        "-flag.py",
        "b/a/app.py",
        "[slug]/view.py",
        "stubs.pyi",
    ];
    check_each(&paths.map(|path| (path, unsafe_code().into())));
}

#[test]
fn source_is_read_as_editors_save_it() {
    let code = unsafe_code();
    let (first, rest) = code.split_once('\n').unwrap();
    check_each(&[
        ("crlf.py", code.replace('\n', "\r\n").into()),
        ("bom.py", format!("\u{feff}{code}").into()),
        ("gbk.py", [first.as_bytes(), b"  # \xcd\xf8\xc2\xe7\n", rest.as_bytes()].concat()),
        ("tabs.py", code.replace("    ", "\t").into()),
        ("unended.py", code.trim_end().into()),
        ("bin/tool", format!("#!/usr/bin/env python3\n{first}{rest}").into()),
    ]);
}

#[test]
fn utf_16_is_read_by_its_mark() {
    let bytes: Vec<u8> =
        format!("\u{feff}{}", unsafe_code()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(&Repo::with_branch(bytes).review("--base main"), &[PLANTED]);
}

#[test]
fn new_line_ends_make_nothing_new() {
    let repo = Repo::planted();
    check(
        &repo.write("app.py", unsafe_code().replace('\n', "\r\n")).commit().review("--commit HEAD"),
        &[],
    );
}

#[test]
fn lone_carriage_returns_hide_nothing() {
    let code = format!("# Clients.\r{}", unsafe_code().replace('\n', "\r"));
    check(&Repo::with_branch(code).review("--base main"), &["app.py:1"]);
}

#[cfg(unix)]
#[test]
fn links_submodules_and_binaries_are_listed_and_passed_over() {
    let repo = Repo::new();
    repo.write("app.py", SAFE)
        .write("gone.py", "x = 1\n")
        .write("run.sh", "true\n")
        .write("q.sql", "-- a/one\n")
        .commit();
    repo.write("app.py", unsafe_code()).write("../outside.py", unsafe_code()).write("empty.py", "");
    repo.write("logo.png", b"\x89PNG\0\0\xff").write("q.sql", "++ b/two\n");
    std::fs::remove_file(repo.root.join("gone.py")).unwrap();
    std::os::unix::fs::symlink("../outside.py", repo.root.join("link.py")).unwrap();
    check(&repo.review(""), &[PLANTED]);
    check(&repo.ocr("scan --format json").json(), &[PLANTED]);
    repo.git("add -A");
    repo.git("update-index --chmod=+x run.sh");
    repo.git(&format!("update-index --add --cacheinfo 160000,{},libs/dep", "1".repeat(40)));
    repo.git("commit -q -m step");
    for report in [
        repo.review("--commit HEAD"),
        repo.review_diff(&repo.git("diff --binary HEAD~ HEAD")).json(),
    ] {
        check(&report, &[PLANTED]);
        assert_eq!(
            ["link.py", "libs/dep", "logo.png"].map(|path| skip_kind(&report, path)),
            [Some("excluded"); 3]
        );
    }
}

#[test]
fn a_file_with_a_syntax_error_is_reviewed_as_far_as_it_parses() {
    let report =
        Repo::with_branch(unsafe_code() + "\n\ndef broken(:\n    pass\n").review("--base main");
    check(&report, &[PLANTED, "app.py:12"]);
    assert_eq!(skip_kind(&report, "app.py"), Some("partial"));
}

#[test]
fn long_and_deep_code_is_ordinary() {
    let chain = format!("TEXT = (\n{}'z')\n", "'a' +\n".repeat(5000));
    let deep = format!("x = {}1{}\n", "[\n".repeat(100_000), "]".repeat(100_000));
    let repo = Repo::with_branch(unsafe_code() + &chain + &deep);
    let report = repo.review("--base main");
    check(&report, &[PLANTED]);
    assert_eq!(skip_kind(&report, "app.py"), None);
}

#[test]
fn a_huge_file_is_skipped_with_its_reason() {
    let repo = Repo::planted();
    let report =
        repo.write("huge.py", "value = 1\n".repeat(500_000)).commit().review("--base main");
    check(&report, &[PLANTED]);
    assert_eq!(skip_kind(&report, "huge.py"), Some("failed"));
}

#[cfg(target_os = "linux")]
#[test]
fn small_files_that_exhaust_the_parser_fail_alone() {
    let repo = Repo::planted();
    repo.write("Open.java", format!("class Open {{ void f() {{ {}", "A<\n".repeat(20_000)));
    repo.write("open.ts", format!("g({}", "a<b,\n".repeat(20_000)));
    repo.write("closed.ts", "x = a < b;\n".repeat(3000))
        .write(".ocr/config.yaml", "limits: { parse_memory_mib: 200 }")
        .commit();
    let report = repo.review("--base main --jobs 1");
    check(&report, &[PLANTED]);
    assert_eq!(
        ["Open.java", "open.ts", "closed.ts"].map(|it| skip_kind(&report, it)),
        [Some("failed"), Some("failed"), None]
    );
}

#[test]
fn a_suppression_counts_in_a_comment_only() {
    let marker = "# ocr-ignore: security/tls-verification-disabled -- a lab server";
    let repo = Repo::with_branch(unsafe_code().replace("False)", &format!("False)  {marker}")));
    repo.write(
        "text.py",
        format!("{SAFE}{}", ADDED.replace("(host,", &format!("(host + '{marker}',"))),
    )
    .commit();
    check(&repo.review("--base main"), &["text.py:9"]);
}

#[test]
fn a_fingerprint_survives_reformatting() {
    let repo = Repo::planted();
    let fingerprint =
        || repo.review("--base main")["findings"][0]["fingerprint"].as_str().unwrap().to_owned();
    let before = fingerprint();
    repo.write("app.py", format!("'''Clients.'''\n{}", unsafe_code().replace(", ", ",\n        ")))
        .commit();
    assert_eq!(fingerprint(), before);
}
