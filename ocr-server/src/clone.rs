//! A repository's objects, kept between jobs. Nothing is ever checked out.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::process::Command;

use crate::Settings;
use crate::process::{command, output};

/// No redirect, helper or submodule may lead to another host.
const SETTINGS: [&str; 9] = [
    "http.followRedirects=false",
    "protocol.allow=never",
    "protocol.http.allow=always",
    "protocol.https.allow=always",
    "credential.helper=",
    "core.hooksPath=/dev/null",
    "fetch.recurseSubmodules=no",
    "gc.autoDetach=false",
    "maintenance.autoDetach=false",
];

pub(crate) struct CachedClone {
    folder: PathBuf,
    url: String,
    time_limit: Duration,
}

/// Two commits, and the clone that has them.
pub(crate) struct Revisions {
    pub(crate) folder: PathBuf,
    pub(crate) base: String,
    pub(crate) head: String,
}

fn name_for(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..24].to_owned()
}

fn git(folder: &Path) -> Command {
    let mut git = command("git".as_ref(), folder);
    git.env("GIT_TERMINAL_PROMPT", "0").args(SETTINGS.into_iter().flat_map(|it| ["-c", it]));
    git
}

impl CachedClone {
    pub(crate) async fn open(settings: &Settings, url: String) -> Result<Self> {
        let (folder, time_limit) =
            (settings.clones.join(name_for(&url)), settings.reviewer.time_limit);
        if !folder.exists() {
            let made = std::fs::create_dir_all(&settings.clones)
                .and_then(|()| tempfile::tempdir_in(&settings.clones));
            let fresh =
                made.with_context(|| format!("cannot write to {}", settings.clones.display()))?;
            output(
                "git init",
                git(fresh.path()).args(["init", "--quiet", "--template="]),
                time_limit,
            )
            .await?;
            // Another job may have been quicker.
            std::fs::rename(fresh.path(), &folder)
                .or_else(|it| if folder.exists() { Ok(()) } else { Err(it) })?;
        }
        Ok(CachedClone { folder, url, time_limit })
    }

    /// Each change has refs of its own, so that jobs can share the clone.
    pub(crate) async fn fetch(
        &self,
        authorization: &str,
        change: &str,
        base: &str,
        head: &str,
    ) -> Result<Revisions> {
        let [base_ref, head_ref] =
            ["base", "head"].map(|it| format!("refs/ocr/{}-{it}", name_for(change)));
        // We hold the change's lease, so any lock is that of a worker that died.
        for name in [&base_ref, &head_ref] {
            let _ = std::fs::remove_file(self.folder.join(format!(".git/{name}.lock")));
        }
        let mut fetch = git(&self.folder);
        // In a variable, since other users can read a command line.
        let header = [
            ("GIT_CONFIG_KEY_0", format!("http.{}.extraHeader", self.url)),
            ("GIT_CONFIG_VALUE_0", format!("Authorization: {authorization}")),
        ];
        fetch.env("GIT_CONFIG_COUNT", "1").envs(header).args([
            "fetch",
            "--quiet",
            "--no-tags",
            "--no-write-fetch-head",
            "--",
            &self.url,
        ]);
        output(
            "git fetch",
            fetch.args([format!("+{base}:{base_ref}"), format!("+{head}:{head_ref}")]),
            self.time_limit,
        )
        .await?;
        let ids = output(
            "git rev-parse",
            git(&self.folder).args(["rev-parse", &base_ref, &head_ref]),
            self.time_limit,
        )
        .await?;
        let ids = String::from_utf8(ids)?;
        let (base, head) = ids.trim().split_once('\n').context("git gave no commits")?;
        Ok(Revisions { folder: self.folder.clone(), base: base.to_owned(), head: head.to_owned() })
    }
}
