//! Uses that a change broke elsewhere. The rules' own examples cover each language.

use std::sync::{Arc, Mutex};

use ocr_uast::lower::{LowerError, ParseLimits};
use ocr_uast::{Adapter, Files, ModuleResolver, Profile, Tree};

use super::{TLS, builder, change, places, python, review};
use crate::{Confidence, Report, Reviewer, Severity, Side};

const CALLER: (&str, &str) =
    ("checkout.py", "from pricing import total\ndef pay(lines):\n    return total(lines)\n");

fn edit(old: &str, new: &str, others: &[(&str, &str)]) -> Report {
    review(&[&[("pricing.py", old)], others].concat(), &[&[("pricing.py", new)], others].concat())
}

fn cause(report: &Report) -> (&str, Side, u32) {
    let origin = report.findings[0].introduced_by.as_ref().unwrap();
    (&origin.path, origin.side, origin.line)
}

#[test]
fn a_stale_use_points_at_the_deleted_definition() {
    let report = edit("\ndef total(lines): pass", "def sum_up(lines): pass", &[CALLER]);
    assert_eq!(places(&report), ["checkout.py:1", "checkout.py:3"]);
    assert_eq!(cause(&report), ("pricing.py", Side::Old, 2));
    assert_eq!(
        report.findings[0].message,
        "`total` was renamed to `sum_up`, but is still used here"
    );
}

#[test]
fn a_misfit_points_at_the_new_parameter_and_shows_both_signatures() {
    let report = edit(
        "def total(\n  lines,\n): pass",
        "def total(\n  lines,\n  currency,\n): pass",
        &[CALLER],
    );
    assert_eq!(cause(&report), ("pricing.py", Side::New, 3));
    let details: Vec<&str> =
        report.findings[0].evidence.iter().skip(1).map(|it| it.detail.as_str()).collect();
    assert_eq!(
        details,
        ["`def total(lines)` before the change", "`def total(lines, currency)` after the change"]
    );
}

#[test]
fn a_function_that_moves_and_changes_is_still_checked() {
    let old = [("pricing.py", "def total(lines): pass"), CALLER];
    let new = [
        ("pricing.py", "from sums import total"),
        ("sums.py", "def total(lines, currency): pass"),
        CALLER,
    ];
    assert_eq!(places(&review(&old, &new)), ["checkout.py:3"]);
}

#[test]
fn a_match_by_name_alone_is_a_guess_that_fails_no_run() {
    let report = edit(
        "class Cart:\n def apply_discount(self): pass",
        "class Cart: pass",
        &[("a.py", "def f(it): it.apply_discount()")],
    );
    assert_eq!(report.findings[0].confidence, Confidence::Heuristic);
    assert!(!report.fails_at(Severity::Info));
    assert_eq!(
        places(&edit(
            "class Cart:\n def clear(self): pass",
            "class Cart: pass",
            &[("a.py", "def f(it): it.clear()")]
        )),
        [""; 0]
    );
}

#[test]
fn a_file_that_no_longer_parses_removes_nothing() {
    let report = edit("def total(lines): pass", "def total(lines:\n", &[CALLER]);
    let rules: Vec<_> = report.findings.iter().map(|it| it.rule_id.as_str()).collect();
    assert_eq!(rules, ["impact/syntax-error"]);
}

#[test]
fn a_changed_constant_is_followed_to_its_readers() {
    let client = python(
        "from pricing import CHECK\nrequests.get(u, timeout=5, verify=CHECK)\nrequests.get(old)\n",
    );
    let report = edit("CHECK = True", "CHECK = False", &[("client.py", &client)]);
    assert_eq!(
        (places(&report), report.findings[0].rule_id.as_str()),
        (vec!["client.py:3".to_owned()], TLS)
    );
    assert_eq!(cause(&report), ("pricing.py", Side::New, 1));
}

#[test]
fn a_default_value_that_is_a_secret_is_masked_in_signatures() {
    let report = edit(
        "def total(lines): pass",
        "def total(lines, user, password='Otter-41x'): pass",
        &[CALLER],
    );
    assert_eq!(report.impact.len(), 1);
    assert!(!serde_json::to_string(&report).unwrap().contains("Otter"));
}

#[test]
fn users_of_users_are_listed_on_request() {
    let top = ("main.py", "import checkout\ndef run(): checkout.pay([])");
    let change = change(
        &[("pricing.py", "def total(a): return 1"), CALLER, top],
        &[("pricing.py", "def total(a): return 2"), CALLER, top],
    );
    let second_level = |reviewer: Reviewer| {
        reviewer.review(&change).unwrap().impact[0].dependents[1].dependents.clone()
    };
    assert_eq!(second_level(builder().build()), []);
    assert_eq!(second_level(builder().impact_depth(2).build())[0].name, "run");
}

/// Python, with a record of the files that it was asked to parse.
struct Recording(Arc<Mutex<Vec<String>>>);

impl Adapter for Recording {
    fn languages(&self) -> &'static [&'static str] {
        &["python"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn lower(
        &self,
        path: &str,
        source: Arc<str>,
        limits: &ParseLimits,
    ) -> Result<Tree, LowerError> {
        self.0.lock().unwrap().push(path.to_owned());
        ocr_adapter_python::Python.lower(path, source, limits)
    }

    fn profile(&self) -> &Profile {
        ocr_adapter_python::Python.profile()
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        ocr_adapter_python::Python.modules(files)
    }
}

#[test]
fn only_the_files_that_can_matter_are_parsed() {
    let parsed = Arc::default();
    let others = [CALLER, ("other.py", "import pricing\nsubtotal = 1")];
    let change = change(
        &[&[("pricing.py", "def total(a): pass")], &others[..]].concat(),
        &[&[("pricing.py", "")], &others[..]].concat(),
    );
    let report = Reviewer::builder()
        .adapter(Recording(Arc::clone(&parsed)))
        .jobs(1)
        .build()
        .review(&change)
        .unwrap();
    assert_eq!(report.findings.len(), 2);
    assert_eq!(*parsed.lock().unwrap(), ["pricing.py", "pricing.py", "checkout.py"]);
}
