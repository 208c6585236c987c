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

/// A file there for each change says by its age when the change was last fetched.
const USES: &str = ".git/ocr-uses";
const KEPT: Duration = Duration::from_secs(14 * 24 * 3600);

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
        std::fs::create_dir_all(self.folder.join(USES))?;
        std::fs::write(self.folder.join(USES).join(name_for(change)), change)?;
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
            &format!("git fetch from {}", self.url),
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

/// Forgets the changes that have not been fetched for a while, and deletes a clone with none left.
/// Git then drops their objects by itself. A job that needs them again fetches them again.
pub(crate) async fn prune(settings: &Settings) -> Result<()> {
    let is_recent = |path: &Path| {
        let age =
            path.metadata().and_then(|it| it.modified()).map(|it| it.elapsed().unwrap_or_default());
        age.is_ok_and(|it| it < KEPT)
    };
    let list = |folder: &Path| {
        Vec::from_iter(folder.read_dir().into_iter().flatten().flatten().map(|it| it.path()))
    };
    // The folder may be one of the user's, with other things in it.
    let is_ours = |it: &PathBuf| {
        let name = it.file_name().unwrap_or_default().to_string_lossy();
        name.len() == name_for("").len()
            && name.bytes().all(|it| it.is_ascii_hexdigit())
            && it.join(".git").is_dir()
    };
    for folder in list(&settings.clones).into_iter().filter(is_ours) {
        let (recent, old): (Vec<_>, Vec<_>) =
            list(&folder.join(USES)).into_iter().partition(|it| is_recent(it));
        if recent.is_empty() && !is_recent(&folder) {
            std::fs::remove_dir_all(&folder)
                .with_context(|| format!("cannot delete {}", folder.display()))?;
            continue;
        }
        let limit = settings.reviewer.time_limit;
        let names = output(
            "git for-each-ref",
            git(&folder).args(["for-each-ref", "--format=%(refname)", "refs/ocr"]),
            limit,
        )
        .await?;
        for name in String::from_utf8(names)?.lines() {
            let change = name.trim_start_matches("refs/ocr/").split('-').next().unwrap_or_default();
            if !is_recent(&folder.join(USES).join(change)) {
                output("git update-ref", git(&folder).args(["update-ref", "-d", name]), limit)
                    .await?;
            }
        }
        old.iter().try_for_each(std::fs::remove_file)?;
    }
    Ok(())
}
