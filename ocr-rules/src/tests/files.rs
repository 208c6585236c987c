//! Rule files as people type them, and as nobody does.

use std::sync::LazyLock;

use ocr_analysis::Languages;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{check_error, found_by, languages, load, rule_with};
use crate::{Category, RuleSource, Severity};

static LANGUAGES: LazyLock<Languages> = LazyLock::new(languages);

const CLEAN: &str = "id: t/t\nseverity: high\ncategory: performance-efficiency\nlanguages: [python]\ncwe: [CWE-89]\nasvs: [V1.2]\nmin_version: {python: '3.10'}\nmessage: m\nmatch:\n  code: |\n    f($X)\n";

#[test]
fn other_spellings_give_the_same_rule() {
    let info = |text: &str| load(text, &LANGUAGES).unwrap().rules()[0].info().clone();
    let clean = info(CLEAN);
    assert_eq!((clean.severity, clean.category), (Severity::High, Category::PerformanceEfficiency));
    for typed in [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace("high", "High").replace("performance-efficiency", "Performance Efficiency"),
        CLEAN.replace("[python]", "python").replace("[CWE-89]", "89").replace("[V1.2]", "v1.2"),
        CLEAN.replace("[CWE-89]", "[89]").replace("[V1.2]", "[1.2]").replace("'3.10'", "3.10"),
        format!("---\n- {}", CLEAN.replace('\n', "\n  ")),
    ] {
        assert_eq!(info(&typed), clean, "{typed}");
        assert_eq!(found_by(&typed, "a.py", "f(1)").unwrap(), ["f(1)"], "{typed}");
    }
}

#[test]
fn a_wrong_header_names_its_cause() {
    for (from, to, expected) in [
        ("high", "hihg", "2:11: there is no severity called `hihg`; did you mean `high`?"),
        ("severity: high\n", "", "1:5: the rule needs a `severity`"),
        (
            "t/t",
            "../t",
            "1:5: an id is made of letters, digits and `-_.`, with `/` between its parts, like `team/no-sleep`",
        ),
        (
            "[python]",
            "[Python]",
            "4:13: there is no language called `Python`; did you mean `python`?",
        ),
        ("message", "rollout: 101\nmessage", "8:10: a rollout is a percentage, from 0 to 100"),
        ("'3.10'", "new", "7:23: write a version as `3.11`"),
        (CLEAN, "# nothing yet\n", "1:1: the file contains no rule"),
    ] {
        check_error(&CLEAN.replace(from, to), &format!("r.yaml:{expected}"));
    }
}

const PIECES: &[&str] = &[
    "FunctionCall",
    "If",
    "Concept",
    "Rule",
    "(",
    ")",
    "[",
    "]",
    ",",
    ":",
    "|",
    "...",
    "_",
    " as x",
    " where ",
    " not ",
    " and ",
    " inside ",
    " from ",
    "callee:",
    "arguments:",
    "\"a\"",
    "/a+/",
    "`",
    "$X",
    "$...Y",
    "f",
    "{",
    "}",
    ";",
    "=",
    "1",
    "é",
    "#",
    "\n",
];

fn soup() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 1..12).prop_map(|it| it.concat())
}

/// Loading gives rules that run, or an error that points into the file.
fn survives(text: &str) -> Result<(), TestCaseError> {
    match load(text, &LANGUAGES) {
        Ok(rules) => _ = super::matches(&rules, &LANGUAGES, "a.py", "if a: f(1, x='é')"),
        Err(error) => {
            let line: usize = error.split(':').nth(1).unwrap().parse().unwrap();
            prop_assert!(line <= text.split(['\n', '\r']).count() + 1, "{error}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_pattern_or_snippet_loads_or_is_refused(text in soup()) {
        survives(&rule_with(&text))?;
        survives(&rule_with(&text).replace("pattern:", "code:"))?;
    }

    #[test]
    fn a_damaged_rule_file_loads_or_is_refused(
        source in prop::sample::select(RuleSource::built_in()),
        at in any::<prop::sample::Index>(),
        length in 0..40usize,
        insertion in soup(),
    ) {
        let mut text = source.text.split("\ntests:").next().unwrap().to_owned();
        let start = text.floor_char_boundary(at.index(text.len()));
        text.replace_range(start..text.floor_char_boundary(start + length), &insertion);
        survives(&text)?;
    }
}
