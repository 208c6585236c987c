//! Formats and exit codes.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Repo, Run, isolated, ocr, ocr_command, unsafe_code};

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[track_caller]
pub(crate) fn check_valid(schema: &Value, document: &Value) {
    let validator = jsonschema::validator_for(schema).unwrap();
    let errors: Vec<String> = validator.iter_errors(document).map(|it| it.to_string()).collect();
    assert_eq!(errors, [""; 0]);
}

/// The official schema, as the `serde-sarif` crate ships it.
fn sarif_schema() -> Value {
    let version =
        String::from_utf8(isolated(env!("CARGO"), workspace()).arg("-vV").output().unwrap().stdout)
            .unwrap();
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let arguments = ["metadata", "--format-version", "1", "--filter-platform", host];
    let metadata: Value = serde_json::from_slice(
        &isolated(env!("CARGO"), workspace()).args(arguments).output().unwrap().stdout,
    )
    .unwrap();
    let package = metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == "serde-sarif")
        .unwrap();
    let path =
        Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src/schema.json");
    // Its pattern for language tags has a stray bracket, which a strict validator refuses.
    serde_json::from_str(&std::fs::read_to_string(path).unwrap().replace("{2}]?$", "{2}$")).unwrap()
}

/// A change with a finding, a suppression, a warning and a skipped file.
fn eventful() -> Repo {
    let repo = Repo::planted();
    let suppressed = "False)  # ocr-ignore: security/tls-verification-disabled -- a lab server";
    repo.write(
        "a b/é.py",
        unsafe_code().replace("False", "OFF") + "OFF = False\n# ocr-ignore: x\n",
    );
    repo.write("lab.py", unsafe_code().replace("False)", suppressed))
        .write("yarn.lock", "")
        .commit();
    repo
}

#[test]
fn json_is_valid_by_its_schema_and_reads_back() {
    let repo = eventful();
    let report = repo.review("--base main");
    check_valid(&repo.ocr("schema report").json(), &report);
    let typed: ocr_core::Report = serde_json::from_value(report.clone()).unwrap();
    assert_eq!(
        [typed.findings.len(), typed.suppressed.len(), typed.skipped.len(), typed.warnings.len()],
        [2, 1, 1, 1]
    );
    assert_eq!(serde_json::to_value(typed).unwrap(), report);
}

#[test]
fn sarif_is_valid_by_its_schema() {
    let log = eventful().ocr("review --base main --format sarif").json();
    check_valid(&sarif_schema(), &log);
    let (run, result) = (&log["runs"][0], &log["runs"][0]["results"][0]);
    assert_eq!(
        result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "a%20b/%C3%A9.py"
    );
    let rule = &run["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize];
    assert_eq!(
        (&rule["id"], rule["properties"]["tags"][0].as_str()),
        (&result["ruleId"], Some("external/cwe/cwe-295"))
    );
    // GitHub opens an alert for every result, and SARIF wants the field on all or on none.
    let suppressions = run["results"].as_array().unwrap().iter().map(|it| &it["suppressions"]);
    assert_eq!(Vec::from_iter(suppressions), [&json!([]); 2]);
    let suppressed = &run["properties"]["suppressedResults"][0];
    assert_eq!(suppressed["suppressions"][0]["justification"], "a lab server");
}

#[test]
fn text_shows_the_code_the_reason_and_the_fix() {
    assert_eq!(
        Repo::planted().ocr("review --base main").stdout,
        include_str!("planted.txt").replace("\r\n", "\n")
    );
}

#[test]
fn colour_is_for_terminals_and_gives_way_to_no_color() {
    let repo = Repo::planted();
    let is_coloured = |variables: &[&str]| {
        let output = ocr_command(&repo.root, "review")
            .envs(variables.iter().map(|it| (it, "1")))
            .output()
            .unwrap();
        output.stdout.contains(&0x1b)
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[cfg(unix)]
#[test]
fn reviewed_text_cannot_drive_a_terminal_or_a_ci_runner() {
    let repo = Repo::planted();
    repo.write(
        "\x1b[2J\n::error::a.py",
        unsafe_code().replace("False)", "False)  # \x1b[2J ##[error]"),
    );
    let text = repo.ocr("review").stdout;
    assert!(
        text.contains("1 finding")
            && !text.contains(['\x1b'])
            && !text.contains("##[")
            && !text.contains("\n::"),
        "{text}"
    );
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    let repo = Repo::planted();
    for number in 0..60 {
        repo.write(&format!("pkg/m{number}.py"), unsafe_code());
    }
    let (one, many) = (
        repo.commit().review("--base main --jobs 1"),
        repo.review("--base main --jobs 8 --no-cache"),
    );
    assert_eq!(one["findings"].as_array().unwrap().len(), 61);
    assert_eq!(one, many);
}

#[test]
fn exit_codes_follow_the_threshold_and_then_completeness() {
    let repo = Repo::planted();
    let code = |arguments: &str| repo.ocr(&format!("review {arguments}")).code;
    assert_eq!(
        ["", "--fail-on critical", "--fail-on never", "--base HEAD", "--diff -"].map(code),
        [1, 0, 0, 0, 0]
    );
    repo.write("logo.png", b"\x89PNG\0")
        .write("poetry.lock", "# locked\n")
        .write("notes.md", "a")
        .commit();
    assert_eq!(code("--commit HEAD --require-complete"), 0);
    repo.write("broken.py", "def f(:\n").commit();
    assert_eq!(["--require-complete", "--require-complete --fail-on never"].map(code), [1, 3]);
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let repo = Repo::planted();
    let mut child = ocr_command(&repo.root, "review --diff - --format json").spawn().unwrap();
    drop(child.stdout.take());
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn the_report_can_go_to_a_file() {
    let repo = Repo::planted();
    assert_eq!(repo.ocr("review --output ../report.txt").stdout, "");
    assert!(
        std::fs::read_to_string(repo.outside().join("report.txt")).unwrap().contains("app.py:9")
    );
    ocr(&repo.root, "review --output no/such/folder", b"").check_refused("no/such/folder");
}

#[test]
fn text_gives_the_files_own_column_behind_a_mask() {
    let code = unsafe_code().replace("put(host", "put('/?token=Hr4kq9Zt2wHr4k'");
    let text = Repo::with_branch(code).ocr("review --base main").stdout;
    assert!(
        text.contains(" --> app.py:9:69\n  |\n9 |") && text.contains("token=********'"),
        "{text}"
    );
}
