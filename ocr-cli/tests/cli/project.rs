//! What the project says of itself: its crates' walls, its examples and its links.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::imports::Modules;

/// The other crates of ocr that each may use, tests aside.
const WALLS: [(&str, &str); 18] = [
    ("platform", ""),
    ("uast", ""),
    ("adapter-", "uast"),
    ("index", "uast"),
    ("ir", "index uast"),
    ("flow", "index ir uast"),
    ("analysis", "flow index ir uast"),
    ("survey", "analysis index uast"),
    ("rules", "analysis survey uast"),
    ("starlark", "rules uast"),
    ("core", "analysis platform rules survey uast"),
    ("report", "core"),
    ("llm", "core"),
    ("history", "core"),
    ("forge", "core report"),
    ("lsp", "core platform report"),
    ("mcp", "core report"),
    ("server", "core forge history platform report"),
];
/// These crates have files that import each other in a ring.
const WITH_RINGS: [&str; 8] =
    ["adapter-javascript", "analysis", "flow", "index", "ir", "rules", "starlark", "uast"];
const HEAVY: [&str; 9] =
    ["async-std", "axum", "hyper", "libsqlite3-sys", "reqwest", "rustls", "sqlx", "tokio", "ureq"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn tree(arguments: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args("tree --locked --edges normal --prefix none".split(' '));
    let output = cargo.args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().filter_map(|it| it.split(' ').next()).map(str::to_owned).collect()
}

#[test]
fn each_crate_keeps_its_walls() {
    for folder in
        root().read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap())
    {
        let Some(name) = folder.strip_prefix("ocr-").filter(|it| *it != "cli") else { continue };
        let (_, allowed) = WALLS.iter().find(|(it, _)| name.starts_with(it)).unwrap();
        let used = tree(&format!("--depth 1 --package {folder}"));
        for other in used.iter().filter_map(|it| it.strip_prefix("ocr-")).filter(|it| *it != name) {
            assert!(allowed.split(' ').any(|it| it == other), "{name} uses {other}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    for folder in root().read_dir().unwrap().map(Result::unwrap) {
        let name = folder.file_name().into_string().unwrap();
        if name.strip_prefix("ocr-").is_some_and(|it| !WITH_RINGS.contains(&it)) {
            let modules = Modules::read(&folder.path().join("src"));
            assert_eq!(modules.rings(), BTreeSet::new(), "in {name}");
        }
    }
}

#[test]
fn the_library_brings_one_grammar_and_no_runtime_client_or_database() {
    let library = tree("--package ocr-core --package ocr-adapter-go --package ocr-report");
    let grammars = library.iter().filter_map(|it| it.strip_prefix("tree-sitter-"));
    assert_eq!(Vec::from_iter(grammars), ["go", "language"]);
    for crates in [library, tree("--package ocr-cli --no-default-features --features lsp")] {
        assert_eq!(Vec::from_iter(HEAVY.iter().filter(|it| crates.contains(**it))), [&""; 0]);
    }
}

#[test]
fn the_lock_file_names_only_the_public_registry() {
    let lock = std::fs::read_to_string(root().join("Cargo.lock")).unwrap();
    let sources = BTreeSet::from_iter(lock.lines().filter_map(|it| it.strip_prefix("source = ")));
    assert_eq!(
        Vec::from_iter(sources),
        ["\"registry+https://github.com/rust-lang/crates.io-index\""]
    );
}

#[test]
fn the_docs_links_lead_somewhere() {
    let docs = root().join("docs").read_dir().unwrap().map(|it| it.unwrap().path());
    for page in docs
        .chain([root().join("README.md")])
        .filter(|it| it.extension().is_some_and(|it| it == "md"))
    {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = text.split('`').step_by(2).collect::<String>();
        let links = prose.split("](").skip(1).filter_map(|it| Some(it.split_once(')')?.0));
        for link in links.filter(|it| !it.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let anchor = |line: &str| {
                line.trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace(' ', "-")
                    .replace(['`', ',', '\'', '.', ':'], "")
            };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|it| it.starts_with('#') && anchor(it) == heading)
            };
            assert!(
                target.exists() && (heading.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}

#[cfg(all(feature = "history", feature = "llm"))]
#[test]
fn the_helps_examples_run() {
    use crate::harness::{Repo, Run, ocr_command};

    let repo = Repo::planted();
    repo.git("config user.email test@example.invalid");
    repo.write("change.diff", repo.git("diff main topic"))
        .write("verdicts.yaml", "- { commit: HEAD, path: app.py, line: 9, real: true }");
    repo.write(".ocr/models/app.yaml", "language: python\nbehaviours: { clean: [app.status] }\n");
    repo.write("other.sarif", r#"{ "version": "2.1.0", "runs": [] }"#);
    repo.write("lcov.info", "SF:app.py\nDA:9,1\nend_of_record\n");
    let needs_more = [
        "ocr post",
        "ocr serve",
        "ocr llm",
        "ocr lsp",
        "ocr mcp",
        "--llm ",
        "--tracker",
        "history show",
        "history resume",
    ];
    for line in include_str!("../../src/examples.txt")
        .lines()
        .filter(|line| !needs_more.iter().any(|it| line.contains(it)))
    {
        let run = Run::from(
            ocr_command(&repo.root, "")
                .env("OCR_PEOPLE_KEY", "only for the examples")
                .args(&shlex::split(line).unwrap()[1..])
                .output()
                .unwrap(),
        );
        let finds = ["ocr review", "ocr scan"].iter().any(|it| line.starts_with(it));
        assert!(run.code <= i32::from(finds), "{line}: {run:?}");
    }
    assert!(
        std::fs::read_to_string(repo.root.join("man1/ocr-review.1")).unwrap().contains("staged")
    );
}
