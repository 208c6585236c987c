//! What users stored with each release must open in every later one. Never edit these files:
//! a new release adds a folder.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::harness::{Run, ocr};

/// Runs `check` in a copy of each release's folder.
fn in_each_release(check: impl Fn(&Path, &dyn Fn(&str) -> Run)) {
    let list =
        |folder: &Path| Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    let releases: Vec<PathBuf> =
        list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases"));
    assert!(!releases.is_empty());
    for release in releases {
        let copy = tempfile::tempdir().unwrap();
        for file in list(&release) {
            std::fs::copy(&file, copy.path().join(file.file_name().unwrap())).unwrap();
        }
        check(copy.path(), &|arguments| ocr(copy.path(), arguments, b""));
    }
}

fn read(file: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

/// A later release may add fields.
#[track_caller]
fn check_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(name, it)| check_holds(&new[name], it)),
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()), "{new}");
            items.iter().enumerate().for_each(|(at, it)| check_holds(&new[at], it));
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn signed_reports_and_comments_verify_and_open_whole() {
    in_each_release(|folder, run| {
        for file in ["report.json", "comment.md"] {
            assert_eq!(run(&format!("verify {file} --key key.pub")).code, 0, "{file}");
        }
        let mut stored = read(&folder.join("report.json"));
        stored.as_object_mut().unwrap().remove("signature");
        check_holds(&run("render report.json --format json").json(), &stored);
    });
}

#[cfg(feature = "history")]
#[test]
fn databases_open_whole() {
    in_each_release(|folder, run| {
        let run = |arguments: &str| run(&format!("{arguments} --database history.db"));
        let found = run("history search --all --format json").json();
        check_holds(&found, &read(&folder.join("findings.json")));
        let report =
            run(&format!("history show {}", found[0]["review_id"].as_str().unwrap())).json();
        assert_eq!(report["findings"][0]["fingerprint"], found[0]["fingerprint"]);
        assert_eq!(
            run(&format!(
                "feedback {} accept --by new --all",
                found[0]["fingerprint"].as_str().unwrap()
            ))
            .code,
            0
        );
    });
}
