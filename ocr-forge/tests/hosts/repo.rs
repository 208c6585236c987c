//! A scratch repository, whose branch `topic` is the pull request against `main`.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::Mutex;

use ocr_core::{Report, Repository, Reviewer, Revisions};
use tempfile::TempDir;

pub(crate) type Files<'f> = &'f [(&'f str, &'f str)];

/// By base and head. Most of a test's time is its reviews, and many tests make the same commits.
static REPORTS: Mutex<BTreeMap<String, Report>> = Mutex::new(BTreeMap::new());
const DATE: &str = "2020-01-31T12:00:00Z";

pub(crate) struct Repo(TempDir);

impl Repo {
    pub(crate) fn new(base: Files<'_>, head: Files<'_>) -> Self {
        let repo = Repo(tempfile::tempdir().unwrap());
        repo.git(&["init", "-q", "-b", "main"]);
        repo.commit(base);
        repo.git(&["checkout", "-q", "-b", "topic"]);
        repo.commit(head);
        repo
    }

    pub(crate) fn commit(&self, files: Files<'_>) {
        for (path, content) in files {
            let path = self.0.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, content).unwrap();
        }
        self.git(&["add", "-A"]);
        self.git(&["commit", "-q", "--allow-empty", "-m", "step"]);
    }

    pub(crate) fn git(&self, arguments: &[&str]) -> String {
        let output = Command::new("git")
            .current_dir(&self.0)
            .envs([("GIT_CONFIG_GLOBAL", "/dev/null"), ("GIT_CONFIG_NOSYSTEM", "1")])
            .envs([("GIT_AUTHOR_DATE", DATE), ("GIT_COMMITTER_DATE", DATE)])
            .env_remove("GIT_DIR")
            .env_remove("GIT_INDEX_FILE")
            .env_remove("GIT_WORK_TREE")
            .args([
                "--literal-pathspecs",
                "-c",
                "user.name=t",
                "-c",
                "user.email=t@example.invalid",
            ])
            .args(arguments)
            .output()
            .unwrap();
        assert!(output.status.success(), "git {arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub(crate) fn open(&self) -> Repository {
        Repository::open(self.0.path()).unwrap()
    }

    pub(crate) fn review(&self) -> Report {
        let commits = self.git(&["rev-parse", "main", "topic"]);
        if let Some(report) = REPORTS.lock().unwrap().get(&commits) {
            return report.clone();
        }
        let change = self.open().change(Revisions::Range("main", "topic")).unwrap();
        let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
        let report = reviewer.review(&change).unwrap();
        REPORTS.lock().unwrap().insert(commits, report.clone());
        report
    }
}
