//! Clones are pruned, and nothing else in their folder is.

use std::path::Path;

use super::*;
use crate::clone::prune;
use crate::repo::Repo;

fn age(path: &Path) {
    let touched =
        std::process::Command::new("touch").args(["-t", "202001010000"]).arg(path).status();
    assert!(touched.unwrap().success());
}

#[tokio::test]
async fn what_was_not_fetched_for_a_while_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let (settings, repo) = (settings(&folder, String::new()), Repo::new(&[], &[]));
    let [busy, idle, foreign] = ["a".repeat(24), "b".repeat(24), "mine".to_owned()].map(|name| {
        let clone = settings.clones.join(name);
        repo.git(&["clone", "-q", ".", clone.to_str().unwrap()]);
        std::fs::create_dir(clone.join(".git/ocr-uses")).unwrap();
        clone
    });
    let git = |clone: &Path, arguments: &[&str]| {
        repo.git(&[&["-C", clone.to_str().unwrap()], arguments].concat())
    };
    for (clone, change) in [(&busy, "old"), (&busy, "new"), (&idle, "old"), (&foreign, "old")] {
        git(clone, &["update-ref", &format!("refs/ocr/{change}-head"), "HEAD"]);
        std::fs::write(clone.join(".git/ocr-uses").join(change), "").unwrap();
        age(&clone.join(".git/ocr-uses/old"));
        age(clone);
    }
    prune(&settings).await.unwrap();
    let changes = |clone| git(clone, &["for-each-ref", "--format=%(refname)", "refs/ocr"]);
    assert_eq!([changes(&busy), changes(&foreign)], ["refs/ocr/new-head\n", "refs/ocr/old-head\n"]);
    assert!(!idle.exists());
}
