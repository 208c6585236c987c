//! What the brief says of a change's place in git's history.

use serde_json::{Value, json};

use crate::harness::{Repo, ocr};

const DAY: &str = "2024-01-31";

fn facts(report: &Value, kind: &str) -> Vec<Value> {
    let all = report["brief"]["facts"].as_array().unwrap().iter();
    all.filter(|fact| fact["kind"] == kind).cloned().collect()
}

/// Without the commits that they cite.
fn said(repo: &Repo, kind: &str) -> Vec<String> {
    let facts = facts(&repo.review("--trends"), kind);
    facts
        .iter()
        .map(|fact| fact["text"].as_str().unwrap().split("; see ").next().unwrap().to_owned())
        .collect()
}

fn edit(repo: &Repo, number: usize, paths: &[&str]) {
    paths.iter().for_each(|path| {
        _ = repo.write(path, format!("{} = {number}\n", path.replace(['/', '.', '-'], "_")))
    });
}

/// `paths` have changed together six times.
fn paired(paths: &[&str]) -> (Repo, Vec<String>) {
    let repo = Repo::new();
    repo.commit();
    let commits = (0..6).map(|number| {
        edit(&repo, number, paths);
        repo.commit_on(DAY, "step")
    });
    let commits = commits.collect();
    (repo, commits)
}

#[test]
fn a_left_out_file_is_named_with_its_commits_only_when_asked_for() {
    let (repo, mut commits) = paired(&["api.py", "docs/api.md", "uv.lock"]);
    edit(&repo, 9, &["api.py"]);
    assert!(facts(&repo.review(""), "co-change").is_empty());
    let report = repo.review("--trends");
    let [fact] = &facts(&report, "co-change")[..] else { panic!("{report}") };
    commits.reverse();
    assert_eq!((&fact["left_out"], &fact["commits"]), (&json!(["docs/api.md"]), &json!(commits)));
    let text = format!(
        "This change leaves out `docs/api.md`, which changed with `api.py` in 6 of its last 6 changes; see `{:.8}`",
        commits[0]
    );
    assert!(fact["text"].as_str().unwrap().starts_with(&text), "{fact}");
    assert_eq!(repo.review("--trends --no-cache"), report);
    assert_eq!(ocr(&repo.root, "replay -", report.to_string().as_bytes()).stdout, "identical\n");

    repo.write(".ocr/config.yaml", "trends: true");
    assert_eq!(facts(&repo.review(""), "co-change").len(), 1);
    edit(&repo, 9, &["docs/api.md"]);
    assert!(said(&repo, "co-change").is_empty());
}

#[test]
fn a_habit_must_be_recent_and_particular_and_the_edit_real() {
    let (repo, _) = paired(&["api.py", "api.md"]);
    repo.write("api.py", "# Only a comment.\napi_py = 5\n");
    assert!(said(&repo, "co-change").is_empty());
    repo.commit();
    edit(&repo, 9, &["api.py"]);
    assert!(said(&repo, "co-change").is_empty());

    let (repo, _) = paired(&["de.py", "en.py", "es.py", "fr.py", "it.py", "zh.py"]);
    edit(&repo, 9, &["de.py"]);
    assert!(said(&repo, "co-change").is_empty());
}

#[test]
fn files_are_followed_through_moves_and_a_deleted_one_is_not_missed() {
    let (repo, _) = paired(&["api.py", "api.md", "old.md"]);
    repo.git("mv api.md manual.md");
    repo.git("rm -q old.md");
    repo.git("rm -q api.py");
    edit(&repo, 7, &["src/api.py"]);
    repo.commit();
    edit(&repo, 9, &["src/api.py"]);
    assert_eq!(
        said(&repo, "co-change"),
        [
            "This change leaves out `manual.md`, which changed with `api.py` in 7 of its last 7 changes"
        ]
    );
}

#[test]
fn a_merged_branch_is_one_change_and_the_cache_follows_any_base() {
    let repo = Repo::new();
    repo.commit();
    for number in 0..6 {
        repo.git("checkout -q -B side");
        for path in ["api.py", "api.md"] {
            edit(&repo, number, &[path]);
            repo.commit();
        }
        repo.git("checkout -q main");
        repo.git("merge -q --no-ff -m merge side");
        edit(&repo, 9, &["api.py"]);
        assert_eq!(said(&repo, "co-change").len(), usize::from(number >= 4));
        repo.git("checkout -q api.py");
    }
    repo.git("checkout -q -b older main~1");
    edit(&repo, 8, &["other.py"]);
    repo.commit();
    edit(&repo, 9, &["api.py"]);
    assert!(said(&repo, "co-change")[0].ends_with("in 5 of its last 5 changes"));
}

/// A function with so many of `part`, beside one that never changes.
fn grown((head, part, tail): (&str, &str, &str), count: usize) -> String {
    format!(
        "{head}{}{tail}",
        String::from_iter((0..count).map(|number| part.replace('N', &number.to_string())))
    )
}

#[test]
fn a_function_that_keeps_growing_is_named_in_every_language() {
    let sources = [
        ("a.go", ("package a\nfunc Pay(x int", ", pN int", ") {}\n")),
        (
            "A.java",
            (
                "class A {\n void pay(String s) {}\n void pay(int x) {\n",
                "  LOG.info(\"step\", N);\n",
                " }\n}\n",
            ),
        ),
        (
            "a.py",
            ("def pay(x):\n", "    if x == N:\n        return N\n", "    return math.log(x)\n"),
        ),
        ("a.rs", ("fn pay(x: u8) {\n", "    warn!(\"{}\", x + N);\n", "}\n")),
        ("a.ts", ("export const pay = (x: number) => {\n", "  console.log(x, N);\n", "};\n")),
    ];
    let (repo, mut commits) = (Repo::new(), Vec::new());
    for count in 0..4 {
        sources.iter().for_each(|(path, parts)| _ = repo.write(path, grown(*parts, count)));
        assert_eq!(said(&repo, "growth").is_empty(), count < 3);
        commits.extend((count < 3).then(|| repo.commit_on(DAY, "step")));
        // An edit of other code, or of the function's layout, is no change of it.
        if count == 1 {
            repo.write("a.py", format!("# A note.\nlimit = 1\n{}", grown(sources[2].1, count)))
                .commit();
        }
    }
    let expected = [
        ("A.pay", "log calls", 0),
        ("Pay", "parameters", 1),
        ("pay", "branches", 0),
        ("pay", "log calls", 0),
        ("pay", "log calls", 0),
    ];
    let expected = expected.map(|(name, what, first)| {
        format!(
            "`{name}` gains {what} for the 3rd change in a row ({first} → {} → {} → {})",
            first + 1,
            first + 2,
            first + 3
        )
    });
    assert_eq!(said(&repo, "growth"), expected);
    assert_eq!(
        facts(&repo.review("--trends"), "growth")[2]["commits"],
        json!([commits[2], commits[1]])
    );

    repo.commit();
    repo.write("a.py", grown(sources[2].1, 3).replace("math.log", "abs")).commit();
    repo.write("a.py", grown(sources[2].1, 4));
    assert!(said(&repo, "growth").is_empty());
}

fn mended_three_times() -> Repo {
    let repo = Repo::new();
    let code = |total: usize, tax: usize| {
        format!("def total():\n    return {total}\n\n\ndef tax():\n    return {tax}\n")
    };
    for (total, tax, word) in [
        (0, 0, "start"),
        (1, 0, "Fix"),
        (1, 1, "Fix"),
        (2, 2, "Tune"),
        (3, 2, "fixes"),
        (4, 3, "修复"),
    ] {
        repo.write("shop/pay.py", code(total, tax)).commit_on(DAY, word);
    }
    repo.write("shop/pay.py", code(5, 5));
    repo
}

#[test]
fn fixes_count_for_the_function_that_they_edit() {
    let repo = mended_three_times();
    assert_eq!(said(&repo, "repeated-fixes"), ["`total` was edited by 3 fixes within a year"]);
    assert!(
        repo.ocr("review --trends --language zh")
            .stdout
            .contains("`total` 在一年内被 3 次修复改动过")
    );
}

#[test]
fn a_history_that_cannot_be_read_in_full_gets_a_plain_note() {
    let repo = mended_three_times();
    repo.commit().git("config uploadpack.allowFilter true");
    for (option, note) in [
        (
            "--depth=3",
            "This clone is shallow, so trends are based on only 1 earlier change; `git fetch --unshallow` gets the rest",
        ),
        ("--filter=blob:none", "Some earlier versions of the changed files could not be read"),
    ] {
        let name = &option[2..7];
        repo.git(&format!("clone -q {option} file://{} ../{name}", repo.root.display()));
        repo.git(&format!("-C ../{name} show HEAD~1:shop/pay.py"));
        let run = ocr(&repo.outside().join(name), "review --commit HEAD --trends --no-cache", b"");
        assert!(
            run.code == 0 && run.stdout.contains(note) && !run.stdout.contains("3 fixes"),
            "{run:?}"
        );
    }
    let run = ocr(&repo.root, "review --trends --diff -", &repo.git("diff HEAD~1"));
    assert!(run.stdout.contains("Trends need a change between commits"), "{run:?}");
}

#[cfg(feature = "history")]
#[test]
fn stats_chart_the_trends_of_reviews_and_of_gits_history_once() {
    let repo = mended_three_times();
    let run = |arguments: &str| repo.ocr(&format!("{arguments} --database ../history.db"));
    let counts = |arguments: &str| {
        let trends = run(&format!("stats --format json {arguments}")).json()["trends"].clone();
        json!([trends[0]["folder"], trends[0]["repeated_fixes"], trends[1]])
    };
    assert!(run("stats --trends").stderr.contains("show no trend"));
    for _ in 0..2 {
        run("review --trends --record");
        assert_eq!(counts(""), json!(["shop", 1, null]));
    }
    repo.commit();
    for _ in 0..2 {
        assert_eq!(counts("--trends"), json!(["shop", 1, null]));
    }
    repo.git(&format!("clone -q --depth=2 file://{} ../shallow", repo.root.display()));
    repo.git(&format!("-C ../shallow remote set-url origin {}", repo.root.display()));
    let shallow =
        ocr(&repo.outside().join("shallow"), "stats --trends --database ../history.db", b"");
    assert!(shallow.stderr.contains("the stored trends are kept"), "{shallow:?}");
    let text = run("stats").stdout;
    assert!(text.contains("shop    0       1               0               █"), "{text}");
}

#[test]
fn a_long_run_of_growth_is_not_given_a_length_that_it_has_passed() {
    let repo = Repo::new();
    let source =
        |count| grown(("def pay(x):\n", "    if x == N:\n        return N\n", "    pass\n"), count);
    (0..9).for_each(|count| _ = repo.write("a.py", source(count)).commit_on(DAY, "step"));
    repo.write("a.py", source(9));
    assert!(said(&repo, "growth")[0].contains("for the 6th or later change in a row (3 → 4"));
}
