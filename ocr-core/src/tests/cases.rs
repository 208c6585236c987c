//! Reviews each model-labelled change in `tests/cases`, and holds the findings against its marks.
//!
//! A case is a line that says what it shows, a line `judges: KIND, …`, and files under
//! `-- base/PATH --`, `-- head/PATH --` or `-- delete/PATH --`. A line that must be reported ends in
//! a comment `want: KIND`. A kind is a rule's id or a CWE.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;

use super::builder;
use crate::{Change, Reviewer};

type Place = (String, u32, String);

/// What is missed, and what is reported without being wanted.
fn mistakes(reviewer: &Reviewer, case: &str) -> Vec<String> {
    let (heading, mark) = (
        Regex::new(r"^-- (base|head|delete)/(.+) --$").unwrap(),
        Regex::new(r"\s*(?:#|//) want: (\S+)\s*$").unwrap(),
    );
    let mut sections: Vec<(&str, &str, Vec<&str>)> = Vec::new();
    for line in case.lines() {
        match heading.captures(line).map(|it| it.extract().1) {
            Some([side, path]) => sections.push((side, path, Vec::new())),
            None => sections.last_mut().into_iter().for_each(|it| it.2.push(line)),
        }
    }
    let files = |wanted: &str| -> BTreeMap<&str, &Vec<&str>> {
        sections.iter().filter(|it| it.0 == wanted).map(|(_, path, lines)| (*path, lines)).collect()
    };
    let (old, mut new) = (files("base"), files("base"));
    new.extend(files("head"));
    new.retain(|path, _| !files("delete").contains_key(path));
    let unmarked = |files: &BTreeMap<&str, &Vec<&str>>| -> Vec<(String, String)> {
        let text = |lines: &[&str]| {
            lines.iter().map(|it| mark.replace(it, "").into_owned() + "\n").collect()
        };
        files.iter().map(|(path, lines)| (path.to_string(), text(lines))).collect()
    };
    let lines = new.iter().flat_map(|(path, lines)| {
        (1..).zip(*lines).map(move |(number, line)| (path, number, line))
    });
    let wanted: BTreeSet<Place> = lines
        .filter_map(|(path, number, line)| {
            Some((path.to_string(), number, mark.captures(line)?[1].to_owned()))
        })
        .collect();

    let judged: Vec<&str> =
        case.lines().find_map(|it| it.strip_prefix("judges: ")).unwrap().split(", ").collect();
    let report = reviewer.review(&Change::in_memory(unmarked(&old), unmarked(&new))).unwrap();
    let found = report.findings.iter().flat_map(|finding| {
        let kinds =
            finding.cwe.iter().chain([&finding.rule_id]).filter(|it| judged.contains(&it.as_str()));
        kinds.flat_map(|kind| {
            super::sinks_of(finding).map(|(path, line)| (path, line, kind.clone()))
        })
    });
    let found: BTreeSet<Place> = found.collect();
    let missed = wanted.difference(&found).map(|it| format!("missed {it:?}"));
    missed.chain(found.difference(&wanted).map(|it| format!("false alarm {it:?}"))).collect()
}

fn check_group(group: &str) {
    let reviewer = builder().build();
    let files: Vec<_> = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(group)
        .read_dir()
        .unwrap()
        .flatten()
        .collect();
    let wrong = files.iter().flat_map(|file| {
        let mistakes = mistakes(&reviewer, &std::fs::read_to_string(file.path()).unwrap());
        mistakes.into_iter().map(move |it| format!("{}: {it}\n", file.file_name().display()))
    });
    let wrong: String = wrong.collect();
    assert!(!files.is_empty() && wrong.is_empty(), "{wrong}");
}

macro_rules! groups {
    ($($group:ident),*) => {
        $(#[test]
        fn $group() {
            check_group(stringify!($group));
        })*
    };
}

groups!(abilities, access, change, impact, libraries, reliability, security);
