//! Fixes and suppressions.

use serde_json::json;

use super::editor::{Editor, builder, codes};
use super::{TLS, UNVERIFIED};

#[test]
fn an_unsafe_fix_is_labelled() {
    let mut editor = Editor::new();
    let text = "\u{feff}import requests\r\nrequests.get('😀', timeout=5, verify=False)\r\n";
    editor.set("app.py", text);
    let fixed = editor.after("app.py", &format!("Fix {TLS} (unsafe: check the result)"));
    assert_eq!(fixed, text.replace("False", "True"));
    assert_eq!(editor.actions("app.py")[0]["isPreferred"], false);
}

#[test]
fn a_safe_fix_is_preferred() {
    let mut editor = Editor::new();
    editor.set("app.js", "start();\ndebugger;\nend();\n");
    let fixed = editor.after("app.js", "Fix maintainability/debugger-left-in");
    assert_eq!(fixed, "start();\nend();\n");
    assert_eq!(editor.actions("app.js")[0]["isPreferred"], true);
}

#[test]
fn a_fix_that_fails_its_check_has_a_reason_and_no_edit() {
    let mut editor = Editor::new();
    let rule = "id: team/no-nap\nseverity: low\nmessage: a nap\nmatch: { code: nap($X) }\n\
        fix: { with: nap(0), safe: true }\n";
    editor.write(".ocr/rules/nap.yaml", rule);
    editor.write(".ocr/config.yaml", super::NAP_IS_DEFINED);
    editor.set("app.py", "nap(1)\n");
    let fix = &editor.actions("app.py")[0];
    assert_eq!(fix["disabled"]["reason"], "the finding would remain");
    assert!(fix["edit"].is_null());
}

#[test]
fn an_editor_that_declares_nothing_gets_plain_forms() {
    let mut editor = Editor::with(builder(), json!({ "capabilities": {} }));
    let found = editor.check("app.py", UNVERIFIED);
    assert_eq!(
        editor.hover("app.py", &found[0]["range"]["start"])["contents"]["kind"],
        "plaintext"
    );
    let edit = &editor.actions("app.py")[0]["edit"];
    assert_eq!(
        edit["changes"][editor.uri("app.py")][0]["range"]["start"],
        found[0]["range"]["start"]
    );
    assert!(edit["documentChanges"].is_null());
    assert!(editor.heard("client/registerCapability").is_empty());
}

#[test]
fn a_suppression_fits_its_language_and_its_place() {
    let mut editor = Editor::new();
    let rule = "id: team/no-nap\nseverity: low\nmessage: a nap\n\
        match: { pattern: 'FunctionCall(callee: \"nap\")' }\n";
    editor.write(".ocr/rules/nap.yaml", rule);
    editor.write(".ocr/config.yaml", super::NAP_IS_DEFINED);
    // The action adds what stands between « and ».
    for (path, marked) in [
        ("a.py", "def f():\n«    # @\n»    nap()\n"),
        ("b.py", "\u{feff}«# @\r\n»nap()\r\n"),
        ("c.py", "«# @\n»x = 1 + \\\n    nap()\n"),
        ("d.py", "x = '''\n''' + nap()« # @»\n"),
        ("script", "#!/usr/bin/env python3\n«# @\n»nap()\n"),
        ("a.go", "package a\n\nfunc f() {\n«\t// @\n»\tnap()\n}\n"),
        ("A.java", "class A {\n  void f() {\n«    // @\n»    nap();\n  }\n}\n"),
        ("a.rs", "fn f() {\n«    // @\n»    nap();\n}\n"),
        ("a.js", "«// @\n»nap();"),
        ("a.tsx", "const a = (\n  <p>\n«    {/* @ */}\n»    {nap()}\n  </p>\n);\n"),
    ] {
        let parts: Vec<&str> = marked.split(['«', '»']).collect();
        let found = editor.check(path, &[parts[0], parts[2]].concat());
        assert_eq!(codes(&found), ["team/no-nap"], "{path}");
        let after = editor.after(path, "Suppress team/no-nap here");
        let comment = "ocr-ignore: team/no-nap -- give the reason here";
        assert_eq!(after, parts.concat().replace('@', comment));
        assert!(editor.check(path, &after).is_empty(), "{path}");
        editor.close(path);
    }
}

#[test]
fn other_files_get_a_suppression_only_if_they_have_comments() {
    let mut editor = Editor::new();
    let rule = "id: team/no-nap\nseverity: low\nmessage: a nap\nmatch: { regex: snooze }\n";
    editor.write(".ocr/rules/nap.yaml", rule);
    editor.write(".ocr/config.yaml", super::NAP_IS_DEFINED);
    editor.set("a.yaml", "a: snooze\n");
    assert!(editor.after("a.yaml", "Suppress team/no-nap here").starts_with("# ocr-ignore"));
    assert_eq!(codes(&editor.check("a.json", "[\"snooze\"]\n")), ["team/no-nap"]);
    assert!(editor.actions("a.json").is_empty());
}
