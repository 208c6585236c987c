//! A scratch repository, and the binary.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const SAFE: &str =
    "import requests\n\n\ndef status(host):\n    return requests.head(host, timeout=2)\n";
pub(crate) const ADDED: &str =
    "\n\ndef upload(host):\n    return requests.put(host, timeout=2, verify=False)\n";
/// Where the finding stands in [`unsafe_code`].
pub(crate) const PLANTED: &str = "app.py:9";

pub(crate) fn unsafe_code() -> String {
    format!("{SAFE}{ADDED}")
}

pub(crate) struct Repo {
    scratch: TempDir,
    pub(crate) root: PathBuf,
}

impl Repo {
    pub(crate) fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().join("repo");
        std::fs::create_dir(&root).unwrap();
        let repo = Repo { scratch, root };
        repo.git("init -q -b main");
        repo
    }

    /// `main` has the safe file, and the checked-out branch `topic` has `after`.
    pub(crate) fn with_branch(after: impl AsRef<[u8]>) -> Self {
        let repo = Repo::new();
        repo.write("app.py", SAFE).commit().git("checkout -q -b topic");
        repo.write("app.py", after).commit();
        repo
    }

    pub(crate) fn planted() -> Self {
        Repo::with_branch(unsafe_code())
    }

    pub(crate) fn outside(&self) -> &Path {
        self.scratch.path()
    }

    pub(crate) fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    pub(crate) fn commit(&self) -> &Self {
        self.git("add -A");
        self.git("commit -q --allow-empty -m step");
        self
    }

    /// Commits with a message of one word, as if it had been written at noon on `day`. Gives the commit.
    pub(crate) fn commit_on(&self, day: &str, word: &str) -> String {
        self.git("add -A");
        self.git(&format!("commit -q --allow-empty --date {day}T12:00:00Z -m {word}"));
        String::from_utf8(self.git("rev-parse HEAD")).unwrap().trim().to_owned()
    }

    pub(crate) fn git(&self, arguments: &str) -> Vec<u8> {
        let mut command = isolated("git", &self.root);
        let output = command
            .args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"])
            .args(arguments.split(' '))
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "git {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    pub(crate) fn ocr(&self, arguments: &str) -> Run {
        ocr(&self.root, arguments, b"")
    }

    pub(crate) fn review(&self, arguments: &str) -> Value {
        self.ocr(&format!("review --format json {arguments}")).json()
    }

    pub(crate) fn review_diff(&self, diff: &[u8]) -> Run {
        ocr(&self.root, "review --format json --diff -", diff)
    }
}

/// A command that the developer's own git settings and colour settings do not reach.
pub(crate) fn isolated(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .envs([("GIT_CONFIG_GLOBAL", "/dev/null"), ("GIT_CONFIG_NOSYSTEM", "1")]);
    command.envs(
        ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
            .map(|name| (name, folder.join("no such folder"))),
    );
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("OCR_"))
    {
        command.env_remove(name);
    }
    command.env("OCR_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    for variable in ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

pub(crate) fn ocr_command(folder: &Path, arguments: &str) -> Command {
    let mut command = isolated(env!("CARGO_BIN_EXE_ocr"), folder);
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub(crate) fn ocr(folder: &Path, arguments: &str, input: &[u8]) -> Run {
    let mut child = ocr_command(folder, arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap().into()
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert!(self.code <= 1, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn check_refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.stderr.contains(cause) && self.stdout.is_empty(),
            "{self:?}"
        );
    }
}

#[track_caller]
pub(crate) fn check(report: &Value, expected: &[&str]) {
    let findings = report["findings"].as_array().unwrap().iter();
    let places: Vec<String> =
        findings.map(|it| format!("{}:{}", it["path"].as_str().unwrap(), it["line"])).collect();
    assert_eq!(places, expected);
}

pub(crate) fn skip_kind<'r>(report: &'r Value, path: &str) -> Option<&'r str> {
    report["skipped"].as_array().unwrap().iter().find(|it| it["path"] == path)?["kind"].as_str()
}
