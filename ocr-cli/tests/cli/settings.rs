//! Settings as people write them, and repositories as they clone them.

use crate::harness::{PLANTED, Repo, check, ocr};

const RULE: &str =
    "{ id: team/put, severity: low, message: m, match: { code: 'requests.put(...)' } }";

fn with_file(path: &str, text: &str) -> Repo {
    let repo = Repo::planted();
    repo.write(path, text).commit();
    repo
}

fn warnings(repo: &Repo) -> String {
    repo.review("--base main")["warnings"].to_string()
}

#[test]
fn a_dot_includes_everything_and_a_slip_is_warned_of() {
    let repo = with_file(".ocr/config.yaml", "paths: { include: [.] }");
    check(&repo.review("--base main"), &[PLANTED]);
    assert_eq!(warnings(&repo), "[]");
    repo.write(".ocr/config.yaml", "paths: { include: [scr/] }").commit();
    assert!(warnings(&repo).contains("`scr/` in `paths.include` matches no file"));
    repo.write(".ocr/config.yaml", "paths: { include: ['!tests/'] }").commit();
    assert!(warnings(&repo).contains("nothing is reviewed"));
}

#[test]
fn an_empty_section_is_taken_and_a_bare_star_is_explained() {
    let repo =
        with_file(".ocr/config.yaml", "rules:\n  # disable: [a]\npaths:\n  exclude:\nlimits:\n");
    check(&repo.review("--base main"), &[PLANTED]);
    repo.write(".ocr/config.yaml", "paths:\n  exclude:\n    - *.gen.ts\n").commit();
    repo.ocr("review --base main").check_refused("put a pattern that starts with `*` in quotes");
}

#[test]
fn a_rule_is_loaded_in_any_case_and_one_in_the_wrong_folder_is_warned_of() {
    check(&with_file(".ocr/rules/x.YAML", RULE).review("--base main"), &[PLANTED; 2]);
    for path in [
        ".ocr/x.yaml",
        ".ocr/rule/x.yaml",
        ".ocr/rules/x.yaml.txt",
        ".ocr.yaml",
        ".ocr/config.json",
    ] {
        let said = warnings(&with_file(path, RULE));
        assert!(said.contains(path) && said.contains("ocr does not read this file"), "{said}");
    }
}

#[test]
fn a_semgrep_file_is_called_one() {
    let rules =
        "rules:\n  - id: a\n    pattern: eval(...)\n    message: m\n    languages: [python]\n";
    with_file(".ocr/rules/x.yaml", rules)
        .ocr("review --base main")
        .check_refused("--import-sarif semgrep.sarif");
}

#[test]
fn a_bare_and_a_treeless_clone_are_told_what_they_lack() {
    let repo = Repo::planted();
    repo.git("clone -q --bare . ../bare");
    ocr(&repo.outside().join("bare"), "review --base main", b"")
        .check_refused("is a bare repository");

    repo.git("config uploadpack.allowFilter true");
    repo.git("clone -q --no-local --no-checkout --filter=tree:0 . ../treeless");
    let review =
        || ocr(&repo.outside().join("treeless"), "review --base origin/main --format json", b"");
    review().check_refused("run `git fetch --refetch --no-filter`");
    repo.git("-C ../treeless fetch -q --refetch --no-filter");
    check(&review().json(), &[PLANTED]);
}
