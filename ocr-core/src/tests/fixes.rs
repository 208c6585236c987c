//! Fixes are placed, checked and refused.

use super::builder;
use crate::{Change, Patch, RuleSource};

fn patch(rules: &str, path: &str, code: &str) -> Patch {
    let reviewer =
        builder().without_built_in_rules().rules([RuleSource::new("r.yaml", rules)]).build();
    reviewer.fix(&Change::in_memory([], [(path, code)]), |_| true).unwrap()
}

fn rule(code: &str, fix: &str) -> String {
    format!(
        "- {{ id: t/t, severity: low, message: m, match: {{ code: '{code}' }}, fix: {{ {fix} }} }}\n"
    )
}

#[track_caller]
fn check(rules: &str, path: &str, code: &str, expected: &str) {
    let patch = patch(rules, path, code);
    let fixed = patch.files().map(|(_, bytes)| str::from_utf8(bytes).unwrap()).next();
    assert_eq!(fixed, Some(expected), "{:?}", patch.refused);
}

#[test]
fn an_import_is_added_once_below_each_languages_header() {
    for (path, language, import, header, body) in [
        (
            "a.py",
            "python",
            "import bank",
            "#!/usr/bin/env python\n\"\"\"Pays.\"\"\"\nfrom __future__ import annotations\n",
            "\n# Now.\nold(1)\nold(2)\n",
        ),
        (
            "a.py",
            "python",
            "import bank",
            "# Licence.\n\n",
            "# Now.\n@cached\ndef f(a=old(1)): pass\n",
        ),
        (
            "a.go",
            "go",
            "import \"bank\"",
            "// Package a pays.\npackage a\n\nimport (\n\t\"os\"\n)\n",
            "\n// A is one.\nvar A = old(1)\n",
        ),
        (
            "A.java",
            "java",
            "import shop.Bank;",
            "package a;\n",
            "\n/** Pays. */\n@Final\nclass A { int a = old(1); }\n",
        ),
        (
            "a.ts",
            "typescript",
            "import { bank } from \"bank\";",
            "'use strict';\r\nimport {\r\n  a,\r\n} from 'a';\r\n",
            "old(1);\r\n",
        ),
        (
            "a.rs",
            "rust",
            "use shop::bank;",
            "//! Pays.\n#![allow(unused)]\nuse a::{\n    b,\n};\n",
            "\n/// One.\n#[inline]\nfn f() { old(1); }\n",
        ),
    ] {
        let rule = rule(
            "old($X)",
            &format!("with: fresh($X), languages: {language}, imports: '{import}'"),
        );
        let import = format!("{import}{}", if body.contains('\r') { "\r\n" } else { "\n" });
        let expected = format!("{header}{import}{}", body.replace("old", "fresh"));
        check(&rule, path, &format!("{header}{body}"), &expected);
        check(&rule, path, &format!("{header}{import}{body}"), &expected);
    }
}

#[test]
fn a_template_keeps_commas_indentation_and_line_ends_right() {
    let with_rest = rule("old($...A)", "with: 'new($...A, cost=\"$$1\")'");
    check(
        &with_rest,
        "a.py",
        "old()\nold(1, old(2))\n",
        "new(cost=\"$1\")\nnew(1, new(2, cost=\"$1\"), cost=\"$1\")\n",
    );
    check(
        &rule("old($X)", "with: \"lock()\\nnew($X)\""),
        "a.py",
        "if a:\r\n\told('é')\r\n",
        "if a:\r\n\tlock()\r\n\tnew('é')\r\n",
    );
    let text = "{ id: t/t, severity: low, message: m, match: { regex: 'http://(?<host>\\w+)' }, fix: { with: 'https://$host' } }";
    check(text, "notes.txt", "é http://a http://b", "é https://a https://b");
}

#[test]
fn a_fix_that_does_harm_or_no_good_is_refused_and_the_others_stay() {
    let other = "- { id: t/eval, severity: high, message: m, match: { code: eval(...) } }";
    for (with, reason) in [
        ("old($X", "the file would not parse"),
        ("old(($X))", "the finding would remain"),
        ("eval($X)", "it would introduce a finding of t/eval"),
    ] {
        let good = rule("a()", "with: b()").replace("t/t", "t/good");
        let patch = patch(
            &(good + &rule("old($X)", &format!("with: '{with}'")) + other),
            "a.py",
            "a()\nold(1)\neval(2)\n",
        );
        assert_eq!(patch.refused.iter().map(|it| it.1.as_str()).collect::<Vec<_>>(), [reason]);
        assert_eq!(patch.files().next().unwrap().1, b"b()\nold(1)\neval(2)\n");
    }
}

#[test]
fn a_secret_stays_in_the_file_and_out_of_the_patch() {
    let token = format!("ghp_{}", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6");
    let (rule, code) = (rule("old($X)", "with: 'new($X, 1)'"), format!("old('{token}')\n"));
    check(&rule, "a.py", &code, &format!("new('{token}', 1)\n"));
    let patch = patch(&rule, "a.py", &code);
    assert!(!format!("{} {:?}", patch.diff(), patch.fixed).contains(&token));
}

#[test]
fn a_capture_gets_parentheses_where_an_operator_would_split_it() {
    let slice = rule("$A.substr($B)", "with: $A.slice($B)");
    check(
        &slice,
        "a.ts",
        "(a || b).substr(c + 1); (m as T).substr(1); m!.substr(1)",
        "(a || b).slice(c + 1); (m as T).slice(1); m!.slice(1)",
    );
    check(
        &rule("size($X)", "with: $X.length"),
        "a.js",
        "size(a + b); size(a.b)",
        "(a + b).length; a.b.length",
    );
    check(
        &rule("trace($X)", "with: $X"),
        "a.py",
        "c = trace(a + b) * 2\nd = trace(a + b)",
        "c = (a + b) * 2\nd = a + b",
    );
}

#[test]
fn an_import_is_replaced_as_a_whole_statement() {
    for (path, old, new) in [
        ("a.py", "from legacy import fetch", "from modern import fetch"),
        ("a.py", "import mock", "from unittest import mock"),
        ("a.rs", "use std::sync::Mutex;", "use parking_lot::Mutex;"),
    ] {
        check(
            &rule(old, &format!("with: '{new}'")),
            path,
            &format!("{old}\n"),
            &format!("{new}\n"),
        );
    }
}

#[test]
fn no_fix_is_offered_that_would_lose_code_or_change_its_neighbours() {
    let with_import = |language: &str, import: &str| {
        format!("with: new(), languages: {language}, imports: '{import}'")
    };
    for (code, fix, path, source) in [
        ("log(...)", "with: ''".to_owned(), "a.js", "if (a)\n  log(x);\nsave();"),
        ("log(...)", "with: ''".to_owned(), "a.py", "if a:\n    log(1)\n    log(2)\nsave()"),
        ("$A.substr($B)", "with: $A.slice($B)".to_owned(), "a.js", "name?.substr(1)"),
        ("assert $X", "with: check($X)".to_owned(), "a.py", "assert x, why()"),
        ("old($A, $B)", "with: 'new($A, $B)'".to_owned(), "a.py", "old(a,  # why\n b)"),
        (
            "@Autowired private $T $F;",
            "with: private final $T $F;".to_owned(),
            "A.java",
            "class A { @Autowired @Named private B b; }",
        ),
        (
            "old()",
            with_import("python", "from datetime import timezone"),
            "a.py",
            "from django.utils import timezone\nold()",
        ),
        (
            "old()",
            with_import("python", "import bank"),
            "a.py",
            "if TYPE_CHECKING:\n    import bank\nold()",
        ),
        (
            "old()",
            with_import("javascript", "import bank from \"bank\";"),
            "a.cjs",
            "const a = require('a');\nold();",
        ),
    ] {
        let reviewer = builder()
            .without_built_in_rules()
            .rules([RuleSource::new("r.yaml", rule(code, &fix))])
            .build();
        let findings = reviewer.review(&Change::in_memory([], [(path, source)])).unwrap().findings;
        assert!(
            !findings.is_empty() && findings.iter().all(|it| it.fix.is_none()),
            "{source}: {findings:?}"
        );
    }
}
