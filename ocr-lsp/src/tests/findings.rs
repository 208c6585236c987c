//! What is shown, and where.

use serde_json::json;

use super::editor::{Editor, builder, codes, covered};
use super::{CLEAN, TLS, UNVERIFIED};

const VIEW: &str = "from flask import request\nfrom shell import run\n\ndef view():\n    \
    mark = '😀'; run(request.args['name'])\n";
const SHELL: &str = "import os\n\ndef run(name):\n    mark = '😀'; os.system('ls ' + name)\n";
const INJECTION: &str = "security/command-injection";

#[test]
fn findings_follow_the_buffer_and_go_when_it_closes() {
    let mut editor = Editor::new();
    editor.write("app.py", CLEAN);
    editor.commit();
    assert!(editor.check("app.py", CLEAN).is_empty());
    let found = editor.check("app.py", UNVERIFIED);
    assert_eq!(codes(&found), [TLS]);
    assert_eq!((&found[0]["severity"], &found[0]["source"]), (&json!(1), &json!("ocr")));
    editor.close("app.py");
    let last = editor.heard("textDocument/publishDiagnostics").pop().unwrap();
    assert_eq!(last, json!({ "uri": editor.uri("app.py"), "diagnostics": [] }));
    assert_eq!(std::fs::read_to_string(editor.path("app.py")).unwrap(), CLEAN);
}

#[test]
fn positions_count_utf_16_units_with_any_line_end() {
    let mut editor = Editor::new();
    let call = "x = '😀é'; requests.get(x, timeout=5, verify=False)";
    for text in [
        format!("\u{feff}import requests; {call}"),
        format!("\u{feff}import requests\r\n\r\n{call}\r\n"),
        format!("import requests\ny = '''\r'''\n{call}\n"),
    ] {
        let found = editor.check("app.py", &text);
        assert_eq!(covered(&text, &found[0]["range"]), "False", "{text:?}");
    }
}

#[test]
fn a_file_need_not_be_on_disk_or_have_a_plain_name() {
    let mut editor = Editor::new();
    editor.write("app.py", CLEAN);
    editor.commit();
    let path = "new 目录/[id] 100%#.py";
    assert!(editor.uri(path).ends_with("/new%20%E7%9B%AE%E5%BD%95/%5Bid%5D%20100%25%23.py"));
    editor.write(".ocr/config.yaml", "paths: { include: [\"new 目录/\"] }");
    assert_eq!(codes(&editor.check(path, UNVERIFIED)), [TLS]);
}

#[cfg(unix)]
#[test]
fn a_file_behind_a_link_keeps_the_name_that_the_editor_gave() {
    let mut editor = Editor::new();
    editor.write("real/app.py", CLEAN);
    std::os::unix::fs::symlink(editor.path("real"), editor.path("link")).unwrap();
    assert_eq!(codes(&editor.check("link/app.py", UNVERIFIED)), [TLS]);
}

#[test]
fn a_flow_passes_through_unsaved_buffers() {
    let mut editor = Editor::new();
    editor.write("view.py", "");
    editor.write("shell.py", "def run(name): pass\n");
    editor.set("view.py", VIEW);
    let found = editor.check("shell.py", SHELL);
    assert_eq!(codes(&found), [INJECTION]);
    let source = &found[0]["relatedInformation"][0]["location"];
    assert_eq!(source["uri"], editor.uri("view.py"));
    assert!(covered(VIEW, &source["range"]).starts_with("request.args"));
    assert!(editor.diagnostics("view.py").is_empty());
    editor.close("view.py");
    assert!(editor.diagnostics("shell.py").is_empty());
}

#[test]
fn a_flow_into_a_closed_file_is_shown_where_it_leaves() {
    let mut editor = Editor::new();
    editor.write("shell.py", &format!("\u{feff}{SHELL}"));
    let found = editor.check("view.py", VIEW);
    assert_eq!(codes(&found), [INJECTION]);
    assert_eq!(found[0]["range"]["start"]["line"], 4);
    assert!(found[0]["message"].as_str().unwrap().ends_with("(at shell.py:4)"));
    let sink = &found[0]["relatedInformation"].as_array().unwrap().last().unwrap()["location"];
    assert_eq!(sink["uri"], editor.uri("shell.py"));
    assert_eq!(covered(SHELL, &sink["range"]), "'ls ' + name");
    assert!(editor.actions("view.py").is_empty());
}

#[test]
fn only_new_compares_with_head() {
    let options = json!({ "initializationOptions": { "onlyNew": true } });
    let mut editor = Editor::with(builder(), options);
    editor.write("app.py", UNVERIFIED);
    editor.write("tax.py", "def rate(): return 1\n");
    editor.write("bill.py", "from tax import rate\n");
    editor.commit();
    assert!(editor.check("app.py", UNVERIFIED).is_empty());
    let text = format!("{UNVERIFIED}requests.put(url, timeout=5, verify=False)\n");
    let found = editor.check("app.py", &text);
    assert_eq!((codes(&found), &found[0]["range"]["start"]["line"]), (vec![TLS], &json!(2)));
    let found = editor.check("tax.py", "def rate(year): return 1\n");
    assert!(found.is_empty());
    let found = editor.check("bill.py", "from tax import rate\nrate()\n");
    assert_eq!(codes(&found), ["impact/signature-change"]);
}

#[test]
fn excluded_and_ignored_files_stay_quiet() {
    for is_in_git in [false, true] {
        let mut editor = Editor::new();
        editor.write(".ocr/config.yaml", "paths: { exclude: [legacy/] }");
        editor.write(".gitignore", "out/\n");
        editor.write("out/a.py", CLEAN);
        if is_in_git {
            editor.commit();
        }
        for path in ["legacy/a.py", "vendor/a.py", "out/a.py", ".git/a.py"] {
            assert!(editor.check(path, UNVERIFIED).is_empty(), "{path}");
        }
        assert_eq!(codes(&editor.check("a.py", UNVERIFIED)), [TLS]);
        assert!(editor.heard("window/showMessage").is_empty());
    }
}

#[test]
fn each_folder_is_a_project_with_its_own_settings() {
    let mut editor = Editor::with(builder(), json!({ "workspaceFolders": null }));
    editor.write("one/.ocr/config.yaml", &format!("rules: {{ disable: [{TLS}] }}"));
    editor.write("two/shell.py", SHELL);
    editor.write("two/web/view.py", "");
    assert!(editor.check("one/src/app.py", UNVERIFIED).is_empty());
    assert_eq!(codes(&editor.check("two/app.py", UNVERIFIED)), [TLS]);
    assert!(editor.check("two/web/view.py", VIEW).is_empty());
    let event = json!({ "added": [{ "uri": editor.uri("two"), "name": "" }], "removed": [] });
    editor.notify("workspace/didChangeWorkspaceFolders", json!({ "event": event }));
    assert_eq!(codes(&editor.diagnostics("two/web/view.py")), [INJECTION]);
}

#[test]
fn a_secret_is_never_sent_back() {
    let mut editor = Editor::new();
    let secret = ["q8Zr2LwX", "v91KdT7m", "Hs4bNc6Y"].concat();
    let found = editor.check("app.py", &format!("api_key = '{secret}'\n"));
    let (hover, actions) =
        (editor.hover("app.py", &found[0]["range"]["start"]), editor.actions("app.py"));
    assert!(hover.is_object() && !actions.is_empty());
    assert!(!json!([found, hover, actions]).to_string().contains(&secret));
}

#[test]
fn what_is_no_finding_is_said_too() {
    let mut editor = Editor::new();
    editor.write(".ocr/config.yaml", "limits: { file_kib: 1 }");
    let found = editor.check("app.py", &UNVERIFIED.repeat(50));
    assert!(found[0]["message"].as_str().unwrap().starts_with("this file was not reviewed"));
    let found = editor.check("app.py", &format!("{} # ocr-ignore: {TLS}", UNVERIFIED.trim_end()));
    assert_eq!(codes(&found), [TLS, "no finding"]);
    assert!(found[1]["message"].as_str().unwrap().contains("gives no reason"));
}

#[test]
fn hover_explains_the_rule_as_text() {
    let mut editor = Editor::new();
    let rule = "id: team/no-nap\ntitle: Naps\nseverity: low\nmessage: a nap\n\
        description: '![seen](https://example.com/a.png) <img src=x>'\nmatch: { code: nap() }\n";
    editor.write(".ocr/rules/nap.yaml", rule);
    editor.write(".ocr/config.yaml", super::NAP_IS_DEFINED);
    let found = editor.check("app.py", "x = 1\nnap()\n");
    let hover = editor.hover("app.py", &found[0]["range"]["start"]);
    let page = hover["contents"]["value"].as_str().unwrap();
    assert!(page.starts_with("`team/no-nap`: Naps") && page.contains("example.com"), "{page}");
    let outside_code: String = page.split('`').step_by(2).collect();
    assert!(!outside_code.contains("](") && !outside_code.contains(" <img"), "{page}");
    assert!(editor.hover("app.py", &json!({ "line": 0, "character": 0 })).is_null());
}
