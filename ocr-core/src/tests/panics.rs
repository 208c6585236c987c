//! A panic costs little, is never silent, and shows its cause but no secret.

use std::sync::Arc;

use ocr_adapter_python::Python;
use ocr_uast::lower::{LowerError, ParseLimits};
use ocr_uast::{Adapter, ConstraintFn, Files, ModuleResolver, Profile, Tree};

use super::{builder, change, places, python, skipped, unverified};
use crate::{Report, SkipKind, contain};

/// It has no known format, so only the code around it shows that it is a secret.
const PASSWORD: &str = concat!("kT9vXq2m", "Lw8ZpR4n");

/// Python, but it cannot lower `broken.py`, and cannot resolve imports.
struct Fragile;

impl Adapter for Fragile {
    fn languages(&self) -> &'static [&'static str] {
        Python.languages()
    }

    fn extensions(&self) -> &'static [&'static str] {
        Python.extensions()
    }

    fn lower(
        &self,
        path: &str,
        source: Arc<str>,
        limits: &ParseLimits,
    ) -> Result<Tree, LowerError> {
        assert!(path != "broken.py", "cannot lower {:?}", &source[..20]);
        Python.lower(path, source, limits)
    }

    fn profile(&self) -> &Profile {
        Python.profile()
    }

    fn models(&self) -> Vec<ocr_uast::ModelSource> {
        Python.models()
    }

    fn constraints(&self) -> Vec<Arc<dyn ocr_uast::Constraint>> {
        Python.constraints()
    }

    fn modules(&self, _: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        panic!("no modules today")
    }
}

fn with_fragile_adapter(old: super::Files<'_>, new: super::Files<'_>) -> Report {
    builder().adapter(Fragile).jobs(2).build().review(&change(old, new)).unwrap()
}

#[track_caller]
fn check_cause(reason: &str, message: &str) {
    assert!(reason.contains(&format!("{message} (panic at {}:", file!())), "{reason}");
}

#[test]
fn a_rule_that_panics_fails_one_file() {
    let rule = "id: t/t\nseverity: low\nmessage: m\nmatch: { pattern: 'Loop where breaks()' }";
    let breaks = ConstraintFn::new("breaks", &[], |_| panic!("met {PASSWORD} on the way"));
    let files = [
        (".ocr/rules/a.yaml", rule),
        ("a.py", &python(&unverified("f"))),
        ("b.py", &format!("password = '{PASSWORD}'\nwhile x: pass\n")),
    ];
    let report = builder().constraint(breaks).build().review(&change(&[], &files)).unwrap();
    assert_eq!(places(&report), ["a.py:3", "b.py:1"], "the search for secrets goes on");
    let (kind, reason) = skipped(&report, "b.py");
    assert_eq!(kind, SkipKind::Failed);
    check_cause(reason, "met ******** on the way");
}

#[test]
fn an_adapter_that_panics_shows_no_part_of_what_it_quotes() {
    let report = with_fragile_adapter(&[], &[("broken.py", &format!("password = '{PASSWORD}'"))]);
    check_cause(skipped(&report, "broken.py").1, "cannot lower ********");
    assert!(!serde_json::to_string(&report).unwrap().contains(&PASSWORD[..4]));
}

#[test]
fn a_search_that_panics_is_listed_even_if_the_changed_file_is_left_out() {
    let user = ("user.py", "from api import load_everything\nload_everything()\n");
    let old = ("api.py", "# @generated\ndef load_everything(): pass\n");
    let report = with_fragile_adapter(&[old, user], &[("api.py", "# @generated\n"), user]);
    let (kind, reason) = skipped(&report, "api.py");
    assert_eq!(kind, SkipKind::Partial);
    check_cause(reason, "the search for its users failed: no modules today");
}

#[test]
fn a_climb_that_panics_is_listed() {
    let user = ("user.py", "from api import load_everything\nload_everything(1)\n");
    let old = ("api.py", "def load_everything(a): return 1\n");
    let new = ("api.py", "def load_everything(a): return a\n");
    let report = with_fragile_adapter(&[old, user], &[new, user]);
    check_cause(
        skipped(&report, "api.py").1,
        "the search for its callers failed: no modules today",
    );
}

#[test]
fn a_message_keeps_the_standard_librarys_words_and_loses_an_evident_secret() {
    let cause = |work: &dyn Fn()| contain(work).unwrap_err().to_string();
    let unwrapped = cause(&|| _ = "".chars().next().unwrap());
    check_cause(&unwrapped, "called Option::unwrap() on a None value");
    let token = concat!("ghp_", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6");
    check_cause(&cause(&|| panic!("{token} is\nwrong")), "******** is wrong");
}
