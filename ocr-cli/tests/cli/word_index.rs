//! The cache's index of words never changes a report, and spares reading most files.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::harness::{Repo, Run, check, ocr_command};

const SECRET: &str = "Hr4kq9Zt2w";

/// Enough files for an index, of which `user.py` calls `shop.total`.
fn shop() -> Repo {
    let repo = Repo::new();
    for number in 0..40 {
        repo.write(&format!("part{number}.py"), format!("def part{number}(): return '{SECRET}'\n"));
    }
    repo.write("shop.py", "def total(): return 1\n");
    repo.write("user.py", "import shop\nshop.total()\n").commit();
    repo
}

fn review(repo: &Repo, arguments: &str) -> Value {
    let mut command = ocr_command(&repo.root, &format!("review --format json {arguments}"));
    Run::from(command.env("OCR_CACHE_DIR", repo.outside().join("cache")).output().unwrap()).json()
}

fn entries(repo: &Repo) -> Vec<PathBuf> {
    let folder = repo.outside().join("cache/trees");
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[track_caller]
fn check_both(repo: &Repo, arguments: &str, expected: &[&str]) {
    let plain = review(repo, &format!("{arguments} --no-cache"));
    check(&plain, expected);
    for _ in 0..2 {
        assert_eq!(review(repo, arguments), plain);
    }
}

#[test]
fn it_follows_edits_commits_and_files_that_git_does_not_watch() {
    let repo = shop();
    repo.write("shop.py", "def sum_up(): return 1\n");
    check_both(&repo, "", &["user.py:2"]);

    repo.git("update-index --assume-unchanged part7.py");
    repo.write("part7.py", "import shop\nshop.total()\n");
    check_both(&repo, "", &["part7.py:2", "user.py:2"]);

    repo.commit();
    check_both(&repo, "--commit HEAD", &["user.py:2"]);
}

#[test]
fn it_shows_no_word_and_a_damaged_one_is_written_again() {
    let repo = shop();
    repo.write("shop.py", "def sum_up(): return 1\n").commit();
    let expected = ["user.py:2"];
    check_both(&repo, "--commit HEAD", &expected);
    let largest = entries(&repo).into_iter().max_by_key(|path| path.metadata().unwrap().len());
    let (segment, stored) = largest.map(|path| (path.clone(), fs::read(path).unwrap())).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains(SECRET));

    fs::write(&segment, vec![0; stored.len()]).unwrap();
    check_both(&repo, "--commit HEAD", &expected);
    assert_eq!(fs::read(&segment).unwrap(), stored);
}

#[test]
fn a_file_without_the_name_is_not_read_again() {
    let repo = shop();
    repo.write("shop.py", "def sum_up(): return 1\n").commit();
    let first = review(&repo, "--commit HEAD");
    let ids = String::from_utf8(repo.git("rev-parse HEAD:part1.py HEAD:part2.py HEAD:part3.py HEAD:part4.py HEAD:part5.py HEAD:part6.py")).unwrap();
    let object = |id: &str| repo.root.join(".git/objects").join(&id[..2]).join(&id[2..]);
    // Four files give the index its key, so at least two of these six are not needed.
    let spared = ids.lines().filter(|id| {
        fs::remove_dir_all(repo.outside().join("cache")).unwrap();
        review(&repo, "--commit HEAD");
        let hidden = object(id).with_extension("away");
        fs::rename(object(id), &hidden).unwrap();
        assert_ne!(review(&repo, "--commit HEAD --no-cache")["skipped"], first["skipped"]);
        let is_same = review(&repo, "--commit HEAD") == first;
        fs::rename(&hidden, object(id)).unwrap();
        is_same
    });
    assert!(spared.count() >= 2);
}
