mod access;
mod advice;
mod agreement;
mod brief;
mod cache;
mod calls;
mod cases;
mod companions;
mod coverage;
mod fixes;
mod flows;
mod identities;
mod impact;
mod novelty;
mod panics;
mod properties;
mod routes;
mod secrets;
mod settings;
mod suppressions;
mod team_rules;
mod warm;

use crate::{Builder, Change, Report, Reviewer, SkipKind};

type Files<'f> = &'f [(&'f str, &'f str)];

const TLS: &str = "security/tls-verification-disabled";

fn builder() -> Builder {
    Reviewer::builder()
        .adapter(ocr_adapter_go::Go)
        .adapter(ocr_adapter_java::Java)
        .adapter(ocr_adapter_javascript::JavaScript)
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_rust::Rust)
        .jobs(1)
}

fn change(old: Files<'_>, new: Files<'_>) -> Change {
    Change::in_memory(old.iter().copied(), new.iter().copied())
}

fn review(old: Files<'_>, new: Files<'_>) -> Report {
    builder().build().review(&change(old, new)).unwrap()
}

/// A finding's place, and the other sinks that its value reaches through the same helper.
fn sinks_of(finding: &crate::Finding) -> impl Iterator<Item = (String, u32)> {
    let others = finding.evidence.iter().filter(|it| it.detail.contains("also reaches"));
    let others = others.map(|it| (it.path.clone().unwrap(), it.line.unwrap()));
    std::iter::once((finding.path.clone(), finding.line)).chain(others)
}

/// The brief, with one fact on each line.
fn facts(report: &Report) -> String {
    let facts = report.brief.iter().flat_map(|it| &it.facts);
    facts.map(|it| format!("{:?} {}:{} {}\n", it.attention, it.path, it.line, it.text)).collect()
}

/// The review of one edit to the first file, among others that stay.
fn review_edit(files: Files<'_>, from: &str, to: &str) -> Report {
    assert!(files[0].1.contains(from), "{from}");
    let edited = files[0].1.replace(from, to);
    review(files, &[&[(files[0].0, edited.as_str())], &files[1..]].concat())
}

fn places(report: &Report) -> Vec<String> {
    report.findings.iter().map(|it| format!("{}:{}", it.path, it.line)).collect()
}

fn skipped<'r>(report: &'r Report, path: &str) -> (SkipKind, &'r str) {
    report
        .skipped
        .iter()
        .find(|it| it.path == path)
        .map(|it| (it.kind, it.reason.as_str()))
        .unwrap()
}

/// A Python function of two lines, with one finding on the second.
fn unverified(name: &str) -> String {
    format!("def {name}(url):\n    requests.get(url, timeout=5, verify=False)\n")
}

/// The library may supply any name that `body` does not declare.
fn python(body: &str) -> String {
    format!("import requests; from library import *\n{body}")
}
