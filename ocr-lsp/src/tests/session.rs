//! Timing, settings, mistakes and the end.

use crossbeam_channel::{Receiver, Sender, unbounded};
use lsp_server::ErrorCode;
use serde_json::{Value, json};

use super::editor::{Editor, builder, codes};
use super::{CLEAN, TLS, UNVERIFIED};

/// Its reviews report to the receiver, and then stand still until the sender is dropped.
fn held_editor() -> (Editor, Receiver<()>, Sender<()>) {
    let ((arrive, arrived), (hold, held)) = (unbounded(), unbounded());
    let builder = builder().progress(move |_, _| _ = (arrive.send(()), held.recv()));
    (Editor::with(builder, json!({})), arrived, hold)
}

#[test]
fn a_review_that_was_overtaken_is_dropped_and_blocks_nothing() {
    let (mut editor, arrived, hold) = held_editor();
    editor.set("app.py", UNVERIFIED);
    arrived.recv().unwrap();
    let id = editor.ask_for_actions("app.py");
    editor.set("app.py", &format!("\n{UNVERIFIED}"));
    assert_eq!(editor.answer(&id), Err(ErrorCode::ContentModified as i32));
    editor.set("app.py", CLEAN);
    assert!(editor.hover("app.py", &json!({ "line": 1, "character": 38 })).is_null());
    drop(hold);
    assert!(editor.diagnostics("app.py").is_empty());
    assert_eq!(editor.heard("textDocument/publishDiagnostics").len(), 1);
    assert_eq!(arrived.try_iter().count(), 1, "two edits share one review");
}

#[test]
fn a_request_can_be_cancelled_and_shutdown_waits_for_no_review() {
    let (mut editor, arrived, _hold) = held_editor();
    editor.set("app.py", UNVERIFIED);
    arrived.recv().unwrap();
    let id = editor.ask_for_actions("app.py");
    editor.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(editor.answer(&id), Err(ErrorCode::RequestCanceled as i32));
    assert_eq!(editor.request("shutdown", Value::Null), Ok(Value::Null));
    let late = editor.request("textDocument/hover", Value::Null);
    assert_eq!(late, Err(ErrorCode::InvalidRequest as i32));
    editor.exit().unwrap();
}

#[test]
fn it_ends_with_the_editor() {
    Editor::new().vanish().unwrap();
    assert!(Editor::new().exit().unwrap_err().to_string().contains("before `shutdown`"));
}

#[test]
fn broken_settings_give_one_message_until_they_are_mended() {
    let mut editor = Editor::new();
    assert_eq!(codes(&editor.check("app.py", UNVERIFIED)), [TLS]);
    assert!(editor.heard("client/registerCapability")[0].to_string().contains(".ocr/**"));
    editor.write(".ocr/config.yaml", "profil: audit\n");
    let changes = json!([{ "uri": editor.uri(".ocr/config.yaml"), "type": 1 }]);
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
    assert!(editor.diagnostics("app.py").is_empty());
    assert!(editor.check("app.py", UNVERIFIED).is_empty());
    editor.write(".ocr/config.yaml", &format!("rules: {{ severity: {{ {TLS}: low }} }}"));
    let document = json!({ "uri": editor.uri(".ocr/config.yaml") });
    editor.notify("textDocument/didSave", json!({ "textDocument": document }));
    assert_eq!(editor.diagnostics("app.py")[0]["severity"], 3);
    let [shown] = &editor.heard("window/showMessage")[..] else { panic!("not one message") };
    let message = shown["message"].as_str().unwrap();
    assert!(message.contains(".ocr/config.yaml:1") && message.contains("profil"), "{message}");
}

#[test]
fn bad_messages_and_other_schemes_do_no_harm() {
    let mut editor = Editor::new();
    editor.notify("textDocument/didOpen", json!({ "textDocument": 1 }));
    assert_eq!(editor.heard("window/logMessage").len(), 1);
    let answer = editor.request("textDocument/codeAction", json!([]));
    assert_eq!(answer, Err(ErrorCode::InvalidParams as i32));
    assert!(editor.actions("never-opened.py").is_empty());
    let uri = editor.uri("old.py").replace("file:", "git:");
    let document = json!({ "uri": uri, "version": 1, "languageId": "", "text": UNVERIFIED });
    editor.notify("textDocument/didOpen", json!({ "textDocument": document }));
    assert_eq!(codes(&editor.check("app.py", UNVERIFIED)), [TLS]);
    let published = editor.heard("textDocument/publishDiagnostics");
    assert_eq!(published.iter().find(|it| it["uri"] == uri).unwrap()["diagnostics"], json!([]));
}

#[test]
fn a_file_with_brackets_is_known_by_the_editors_spelling() {
    let mut editor = Editor::leaving_brackets_unencoded();
    assert!(editor.uri("app/[id]/page.py").ends_with("/app/[id]/page.py"));
    assert_eq!(codes(&editor.check("app/[id]/page.py", UNVERIFIED)), [TLS]);
}
