//! The changed branches that no test ran.

use super::{builder, change, facts};
use crate::Coverage;

const CODE: &str =
    "package shop\nfunc Price(x int) int {\n  if x < 0 {\n    return 0\n  }\n  return x\n}\n";

fn unrun(reports: &[&str]) -> Vec<String> {
    let coverage = reports.iter().map(|it| Coverage::read("report", it.as_bytes()).unwrap());
    let reviewer = coverage.fold(builder(), |builder, it| builder.coverage(&it)).build();
    let old = CODE.replace("  if x < 0 {\n    return 0\n  }\n", "");
    let twin = ("other/price.go", "package other\n");
    let report = reviewer
        .review(&change(&[("shop/price.go", &old), twin], &[("shop/price.go", CODE), twin]))
        .unwrap();
    facts(&report)
        .lines()
        .filter(|it| it.contains("no test") || it.contains("coverage"))
        .map(str::to_owned)
        .collect()
}

const LCOV: &str = "TN:\r\nSF:C:\\build\\shop\\price.go\r\nFNL:0,2,7\r\nDA:3,1\r\nBRDA:3,0,0,0\r\nDA:4,0\r\nDA:6,1\r\nend_of_record\r\n";

#[test]
fn each_format_gives_the_same_branch() {
    let cobertura = r#"<?xml version="1.0"?><!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage><packages><package><classes>
        <class filename="shop/price.go"><lines><line number="3" hits="1"/><line number="4" hits="0"/><line number="6" hits="1"/></lines></class>
        </classes></package></packages></coverage>"#;
    let jacoco = r#"<report><package name="shop"><sourcefile name="price.go">
        <line nr="3" ci="2" mb="1"/><line nr="4" mi="2" ci="0"/><line nr="6" ci="2"/></sourcefile></package></report>"#;
    let go = "\u{feff}mode: set\nexample.com/m/shop/price.go:2.23,3.12 1 1\nexample.com/m/shop/price.go:3.12,5.4 1 0\nexample.com/m/shop/price.go:6.3,6.11 1 1\n";
    for report in [LCOV, cobertura, jacoco, go] {
        assert_eq!(
            unrun(&[report]),
            ["Medium shop/price.go:3 `Price` has a branch that no test ran: where `x < 0` holds"],
            "{report}"
        );
    }
}

#[test]
fn reports_add_up() {
    assert_eq!(
        unrun(&[LCOV, &LCOV.replace("DA:4,0", "DA:4,1").replace("3,0,0,0", "3,0,0,1")]),
        [""; 0]
    );
}

#[test]
fn a_namesake_in_another_folder_is_not_taken_for_the_file() {
    assert_eq!(
        unrun(&[&LCOV.replace("shop", "other")]),
        ["Low shop/price.go:3 The coverage report says nothing of this version of `price.go`"]
    );
}

#[test]
fn a_report_with_a_mistake_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "not a coverage report"),
        ("<html/>", "not a coverage report"),
        ("SF:a\nDA:x,1\n", "line 2"),
        ("SF:a\nDA:1,1\n", "ends before"),
        ("mode: set\na.go:1.1,4000000000.1 1 1\n", "line 2"),
    ] {
        let error = Coverage::read("lcov.info", text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("lcov.info: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_report_of_a_longer_file_is_not_believed() {
    assert_eq!(
        unrun(&["SF:shop/price.go\nDA:100,1\nend_of_record\n"]),
        ["Low shop/price.go:3 The coverage report says nothing of this version of `price.go`"]
    );
}
