//! Scores a JSON report on a labelled public set: the true-positive rate less the false-positive rate.
//!
//! `score owasp REPORT EXPECTED.csv`, `score securibench REPORT FOLDER` or `score xast REPORT FOLDER`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use ocr_core::{Finding, Report};
use regex::Regex;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const INJECTIONS: [u32; 7] = [22, 78, 79, 89, 94, 601, 918];

struct Case {
    group: String,
    is_real: bool,
    is_flagged: bool,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [set, report, labels] = &arguments[..] else {
        return Err("usage: score owasp|securibench|xast REPORT LABELS".into());
    };
    let report: Report = serde_json::from_slice(&fs::read(report)?)?;
    let cases = match set.as_str() {
        "owasp" => owasp(&report.findings, labels)?,
        "securibench" => securibench(&report.findings, labels)?,
        "xast" => xast(&report.findings, labels)?,
        other => return Err(format!("there is no set called `{other}`").into()),
    };
    let groups: BTreeSet<&str> = cases.iter().map(|it| it.group.as_str()).collect();
    let mean_rate = |is_real: bool| {
        let rate = |group: &&str| {
            let alike = cases.iter().filter(|it| it.group == *group && it.is_real == is_real);
            alike.clone().filter(|it| it.is_flagged).count() as f64 / alike.count().max(1) as f64
        };
        100.0 * groups.iter().map(rate).sum::<f64>() / groups.len().max(1) as f64
    };
    let (found, false_alarms) = (mean_rate(true), mean_rate(false));
    println!(
        "{:.1} = {found:.1} - {false_alarms:.1}, on {} cases",
        found - false_alarms,
        cases.len()
    );
    Ok(())
}

fn has_cwe(finding: &Finding, wanted: &[u32]) -> bool {
    wanted.iter().any(|it| finding.cwe.contains(&format!("CWE-{it}")))
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    ignore::Walk::new(folder).flatten().map(ignore::DirEntry::into_path).filter(|it| it.is_file())
}

/// A case is a file, and its score the mean over the categories. CWE-338 is a kind of CWE-330.
fn owasp(findings: &[Finding], expected: &str) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for row in fs::read_to_string(expected)?.lines().filter(|it| it.starts_with("BenchmarkTest")) {
        let [name, group, is_real, cwe, ..] = row.split(',').collect::<Vec<_>>()[..] else {
            continue;
        };
        let cwe: u32 = cwe.trim().parse()?;
        let wanted = [cwe, if cwe == 330 { 338 } else { cwe }];
        let is_flagged = findings.iter().any(|it| it.path.contains(name) && has_cwe(it, &wanted));
        cases.push(Case { group: group.to_owned(), is_real: is_real == "true", is_flagged });
    }
    Ok(cases)
}

/// A case is a line whose comment says `BAD` or `OK`.
fn securibench(findings: &[Finding], folder: &str) -> Result<Vec<Case>> {
    let label = Regex::new(r"(?:/\*|//)\s*(BAD|OK)\b")?;
    let mut cases = Vec::new();
    for file in files(folder) {
        let is_here = |it: &&Finding| file.ends_with(&it.path) && has_cwe(it, &INJECTIONS);
        for (line, text) in (1..).zip(String::from_utf8_lossy(&fs::read(&file)?).lines()) {
            let is_flagged =
                findings.iter().filter(is_here).any(|it| (it.line..=it.end_line).contains(&line));
            let case = |it: regex::Captures<'_>| Case {
                group: String::new(),
                is_real: &it[1] == "BAD",
                is_flagged,
            };
            cases.extend(label.captures(text).map(case));
        }
    }
    Ok(cases)
}

/// A case is the outermost file or folder whose name ends in `_T` or `_F`.
fn xast(findings: &[Finding], folder: &str) -> Result<Vec<Case>> {
    let pattern =
        Regex::new(r"((?:accuracy|completeness)/.*?_[TF])(?:_[a-z])?(?:/|\.(?:java|go|js|py)$)")?;
    let case_of = |path: &str| Some(pattern.captures(path)?[1].to_owned());
    let sources = files(folder).filter(|it| {
        it.extension().is_some_and(|it| ["java", "go", "js", "py"].iter().any(|known| it == *known))
    });
    let mut cases: BTreeMap<String, bool> =
        sources.filter_map(|it| Some((case_of(it.to_str()?)?, false))).collect();
    for name in findings
        .iter()
        .filter(|it| has_cwe(it, &[78, 89, 94, 918]))
        .filter_map(|it| case_of(&it.path))
    {
        cases.entry(name).and_modify(|it| *it = true);
    }
    let case = |(name, is_flagged): (String, bool)| Case {
        group: String::new(),
        is_real: name.ends_with('T'),
        is_flagged,
    };
    Ok(cases.into_iter().map(case).collect())
}
