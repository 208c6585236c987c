//! Measures how many findings keep their identity from one commit to the next.
//!
//! `cargo run --release -p ocr-benches --example identity -- REPOSITORY COMMITS`
//!
//! Git's own diff says where an untouched line has gone. Only the files that a commit changes
//! count, since the findings in all others keep their identity for free.

#![expect(clippy::print_stdout, reason = "it prints its figures")]

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use diffy::{Line, Patch};
use ocr_core::{Change, Finding, Identity, Reviewer, RuleProfile};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [source, count] = arguments.as_slice() else {
        anyhow::bail!("give REPOSITORY and COMMITS")
    };
    let scratch = tempfile::tempdir()?;
    let clone = scratch.path();
    git(Path::new("."), &["clone", "--quiet", "--shared", source, &clone.to_string_lossy()])?;
    let reviewer = Reviewer::builder()
        .adapter(ocr_adapter_go::Go)
        .adapter(ocr_adapter_java::Java)
        .adapter(ocr_adapter_javascript::JavaScript)
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_rust::Rust)
        .profile(RuleProfile::Audit)
        .build();
    let (mut standing, mut kept, mut same_fingerprint) = (0, 0, 0);
    for commit in
        git(clone, &["rev-list", "--first-parent", "--reverse", "-n", count, "HEAD"])?.lines()
    {
        let parent = format!("{commit}^");
        let listing =
            git(clone, &["diff", "-M", "--diff-filter=MR", "--name-status", &parent, commit])?;
        let names = listing.lines().map(|it| it.split('\t').collect::<Vec<_>>());
        let (old_paths, new_paths): (Vec<_>, Vec<_>) =
            names.map(|it| (it[1], it[it.len() - 1])).unzip();
        let old = scan(&reviewer, clone, &parent, &old_paths)?;
        let new = scan(&reviewer, clone, commit, if old.is_empty() { &[] } else { &new_paths })?;
        let [earlier, later] = [&old, &new].map(|it| Vec::from_iter(it.iter().map(Identity::of)));
        for (finding, successor) in old.iter().zip(Identity::follow(&earlier, &later)) {
            let at =
                old_paths.iter().position(|it| *it == finding.path).context("an unknown path")?;
            let blobs =
                [format!("{parent}:{}", finding.path), format!("{commit}:{}", new_paths[at])];
            let Some(line) = moved(&git(clone, &["diff", "-U0", &blobs[0], &blobs[1]])?, finding)?
            else {
                continue;
            };
            let is_right = |it: &&Finding| {
                (&*it.path, it.line, it.column) == (new_paths[at], line, finding.column)
            };
            let found =
                successor.filter(|it| it.is_certain).map(|it| &new[it.index]).filter(is_right);
            standing += 1;
            kept += usize::from(found.is_some());
            same_fingerprint +=
                usize::from(found.is_some_and(|it| it.fingerprint == finding.fingerprint));
            if found.is_none() {
                println!(
                    "lost at {commit}: {} at {}:{}",
                    finding.rule_id, finding.path, finding.line
                );
            }
        }
    }
    println!(
        "{standing} still stand, {kept} keep their identity, {same_fingerprint} their fingerprint too"
    );
    Ok(())
}

fn scan(reviewer: &Reviewer, clone: &Path, commit: &str, paths: &[&str]) -> Result<Vec<Finding>> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    git(clone, &["checkout", "--quiet", "--force", commit])?;
    let paths: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
    let mut findings = reviewer.review(&Change::everything(clone, &paths)?)?.findings;
    findings.retain(|it| paths.contains(&PathBuf::from(&it.path)));
    Ok(findings)
}

/// The finding's new first line, unless the diff removes one of its lines.
fn moved(diff: &str, finding: &Finding) -> Result<Option<u32>> {
    let (first, last) = (finding.line as usize, finding.end_line as usize);
    let mut line = first;
    for hunk in Patch::from_str(diff)?.hunks() {
        let old = hunk.old_range();
        if !old.is_empty() && old.start() <= last && first < old.end() {
            return Ok(None);
        }
        if old.start() < first {
            let added = hunk.lines().iter().filter(|it| matches!(it, Line::Insert(_))).count();
            line = line + added - old.len();
        }
    }
    Ok(Some(line.try_into()?))
}

fn git(folder: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new("git")
        .current_dir(folder)
        .args(["-c", "core.quotePath=false"])
        .args(arguments)
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
