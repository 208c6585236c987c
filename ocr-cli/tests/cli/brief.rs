//! The brief in each format and language, and in a replay.

use crate::harness::{Repo, ocr};

/// A branch that drops ten tables and moves a file, with nothing for a rule to find.
fn with_migration() -> Repo {
    let repo = Repo::new();
    repo.write("a.py", "def f(x):\n    return x\n")
        .write("notes.py", "NOTE = 'kept as it is'\n")
        .commit();
    let drops = String::from_iter((0..10).map(|it| format!("DROP TABLE t{it};\n")));
    repo.git("mv notes.py kept.py");
    repo.write("migrations/2_drop.sql", drops)
        .write("a.py", "def f(x):\n    if x:\n        return 0\n    return x\n")
        .commit();
    repo
}

#[test]
fn the_terminal_shows_one_screen_and_the_rest_on_request() {
    let repo = with_migration();
    let review =
        |flags: &str| repo.ocr(format!("review --commit HEAD --fail-on info {flags}").trim_end());
    let short = review("");
    assert_eq!(short.code, 0);
    assert!(
        short
            .stdout
            .contains("Brief:\n  ! The table `t0` is dropped\n      migrations/2_drop.sql:1\n"),
        "{short:?}"
    );
    assert!(
        short.stdout.contains("more; `--brief full`") && short.stdout.lines().count() <= 25,
        "{short:?}"
    );
    assert!(review("--brief full").stdout.contains("`kept.py` only moved, from `notes.py`"));
    assert!(!review("--brief off").stdout.contains("Brief"));
    assert!(review("--language zh").stdout.contains("变更简报：\n  ! 删除了表 `t0`"));
    assert_eq!(review("--brief off --format json").json().get("brief"), None);
    assert_eq!(repo.ocr("scan --format json").json().get("brief"), None);
}

#[test]
fn markdown_folds_the_rest_and_keeps_names_as_text() {
    let repo = with_migration();
    let page = repo.ocr("review --commit HEAD --format markdown").stdout;
    let (shown, folded) = page.split_once("<details>").unwrap();
    assert!(
        shown.contains("### Brief") && shown.contains("`t7`") && folded.contains("`t8`"),
        "{page}"
    );
    repo.write("migrations/3_a.sql", "DROP TABLE \"`<img src=x> @all\";").commit();
    let page = repo.ocr("review --commit HEAD --format markdown --language zh").stdout;
    assert!(page.contains("删除了表 `'<img src=x> @all`"), "{page}");
}

#[test]
fn the_brief_is_signed_and_replayed_with_its_coverage() {
    let repo = with_migration();
    repo.ocr("keygen ../key");
    repo.write("lcov.info", "SF:a.py\nDA:2,1\nDA:3,0\nDA:4,1\nend_of_record\n");
    let signed =
        repo.ocr("review --commit HEAD --coverage lcov.info --format json --sign ../key").stdout;
    assert!(signed.contains("`f` has a branch that no test ran"), "{signed}");
    let forged = signed.replace("`t0` is dropped", "`t0` is kept");
    let verify = |text: &str| ocr(&repo.root, "verify - --key ../key.pub", text.as_bytes()).code;
    assert_eq!([verify(&signed), verify(&forged)], [0, 1]);
    let replay = |text: &str| ocr(&repo.root, "replay -", text.as_bytes()).stdout;
    assert_eq!(replay(&signed), "identical\n");
    assert!(replay(&forged).starts_with("different\nbrief.facts"));
    repo.ocr("review --commit HEAD --coverage a.py")
        .check_refused("a.py: it is not a coverage report");
}

#[cfg(feature = "llm")]
#[test]
fn a_model_is_shown_the_brief_and_the_files_around_the_code() {
    let repo = Repo::new();
    let test = "def test_a():\n    assert total() == 1\n";
    repo.write("test_a.py", test).write("kinds.py", "class Kind(Enum):\n    A = 1\n").commit();
    repo.write("test_a.py", test.replace("== 1", "> 0"))
        .write("kinds.py", "class Kind(Enum):\n    A = 1\n    B = 2\n");
    repo.write("migrations/2_a.sql", "DROP TABLE carts;\n")
        .write(".github/workflows/a.yml", "on: push\n")
        .commit();
    let requests = repo.ocr("review --commit HEAD --llm-dry-run").stdout;
    for shown in [
        "2+|    assert total() > 0",
        "3+|    B = 2",
        "1+|DROP TABLE carts;",
        "1+|on: push",
        "migrations/2_a.sql:1: The table `carts` is dropped",
    ] {
        assert!(requests.contains(shown), "{shown} in {requests}");
    }
}
