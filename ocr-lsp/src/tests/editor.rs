//! A small editor, with a folder of its own.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::thread::JoinHandle;
use std::time::Duration;

use lsp_server::{Connection, Message, Notification, Request, RequestId};
use ocr_core::{Builder, Reviewer};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Only so that a missing message fails a test and does not hang it.
const PATIENCE: Duration = Duration::from_secs(300);

pub(super) struct Editor {
    folder: TempDir,
    connection: Connection,
    server: JoinHandle<io::Result<()>>,
    requests: i32,
    encodes_brackets: bool,
    /// Each open path's version and text.
    pub(super) buffers: BTreeMap<String, (i32, String)>,
    /// The method and parameters of all that the server sent unasked.
    heard: Vec<(String, Value)>,
}

pub(super) fn builder() -> Builder {
    Reviewer::builder()
        .adapter(ocr_adapter_go::Go)
        .adapter(ocr_adapter_java::Java)
        .adapter(ocr_adapter_javascript::JavaScript)
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_rust::Rust)
}

impl Editor {
    pub(super) fn new() -> Self {
        Editor::with(builder(), json!({}))
    }

    /// `overrides` replaces parameters of `initialize`.
    pub(super) fn with(builder: Builder, overrides: Value) -> Self {
        Editor::start(builder, overrides, true)
    }

    pub(super) fn leaving_brackets_unencoded() -> Self {
        Editor::start(builder(), json!({}), false)
    }

    fn start(builder: Builder, overrides: Value, encodes_brackets: bool) -> Self {
        let (connection, other) = Connection::memory();
        let server = std::thread::spawn(|| crate::server::run(other, builder.build()));
        let (folder, buffers) = (TempDir::with_prefix("[shop]").unwrap(), BTreeMap::new());
        let mut editor = Editor {
            folder,
            connection,
            server,
            requests: 0,
            encodes_brackets,
            buffers,
            heard: vec![],
        };
        let mut params = json!({
            "workspaceFolders": [{ "uri": editor.uri(""), "name": "" }],
            "capabilities": {
                "workspace": {
                    "workspaceEdit": { "documentChanges": true },
                    "didChangeWatchedFiles": { "dynamicRegistration": true },
                },
                "textDocument": {
                    "hover": { "contentFormat": ["markdown"] },
                    "codeAction": { "disabledSupport": true },
                },
            },
        });
        params.as_object_mut().unwrap().extend(overrides.as_object().unwrap().clone());
        editor.request("initialize", params).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub(super) fn path(&self, path: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(path)
    }

    /// Every folder has a pair of brackets in its name.
    pub(super) fn uri(&self, path: &str) -> String {
        let valid = crate::uri::from_path(&self.path(path)).unwrap().to_string();
        if self.encodes_brackets { valid } else { valid.replace("%5B", "[").replace("%5D", "]") }
    }

    pub(super) fn write(&self, path: &str, text: &str) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), text).unwrap();
    }

    pub(super) fn commit(&self) {
        for arguments in ["init -q", "add .", "commit -qm start"] {
            let mut git = Command::new("git");
            git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
            git.args(arguments.split(' ')).env("GIT_CONFIG_GLOBAL", "/dev/null");
            assert!(git.current_dir(self.path("")).status().unwrap().success());
        }
    }

    /// Opens or edits a buffer.
    pub(super) fn set(&mut self, path: &str, text: &str) {
        let version = self.buffers.get(path).map_or(1, |it| it.0 + 1);
        self.buffers.insert(path.to_owned(), (version, text.to_owned()));
        let uri = self.uri(path);
        if version == 1 {
            let document = json!({ "uri": uri, "version": 1, "languageId": "", "text": text });
            self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        } else {
            let document = json!({ "uri": uri, "version": version });
            let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
            self.notify("textDocument/didChange", params);
        }
    }

    pub(super) fn close(&mut self, path: &str) {
        self.buffers.remove(path);
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(path) } }));
    }

    /// Opens or edits a buffer, and gives its diagnostics.
    pub(super) fn check(&mut self, path: &str, text: &str) -> Vec<Value> {
        self.set(path, text);
        self.diagnostics(path)
    }

    /// Waits for those of the buffer's version that come next.
    pub(super) fn diagnostics(&mut self, path: &str) -> Vec<Value> {
        let (uri, version) = (self.uri(path), self.buffers[path].0);
        loop {
            if let Message::Notification(Notification { params, .. }) = self.receive()
                && params["uri"] == uri
                && params["version"] == version
            {
                return params["diagnostics"].as_array().unwrap().clone();
            }
        }
    }

    pub(super) fn heard(&mut self, method: &str) -> Vec<Value> {
        self.catch_up();
        self.heard.iter().filter(|it| it.0 == method).map(|it| it.1.clone()).collect()
    }

    /// Takes in all that the server sent before now.
    pub(super) fn catch_up(&mut self) {
        self.request("unknown", Value::Null).unwrap_err();
    }

    pub(super) fn hover(&mut self, path: &str, position: &Value) -> Value {
        let params = json!({ "textDocument": { "uri": self.uri(path) }, "position": position });
        self.request("textDocument/hover", params).unwrap()
    }

    pub(super) fn ask_for_actions(&mut self, path: &str) -> RequestId {
        let range = json!({
            "start": { "line": 0, "character": 0 },
            "end": { "line": 99, "character": 0 },
        });
        let (document, context) = (json!({ "uri": self.uri(path) }), json!({ "diagnostics": [] }));
        let params = json!({ "textDocument": document, "range": range, "context": context });
        self.ask("textDocument/codeAction", params)
    }

    pub(super) fn actions(&mut self, path: &str) -> Vec<Value> {
        let id = self.ask_for_actions(path);
        self.answer(&id).unwrap().as_array().unwrap().clone()
    }

    /// The buffer's text after the action with this title.
    pub(super) fn after(&mut self, path: &str, title: &str) -> String {
        let actions = self.actions(path);
        let action = actions.iter().find(|it| it["title"] == title);
        let change = &action.unwrap_or_else(|| panic!("{path}: {actions:?}"))["edit"];
        let (change, (version, text)) = (&change["documentChanges"][0], &self.buffers[path]);
        assert_eq!(change["textDocument"], json!({ "uri": self.uri(path), "version": version }));
        let mut units: Vec<u16> = text.encode_utf16().collect();
        for edit in change["edits"].as_array().unwrap().iter().rev() {
            let [start, end] = ["start", "end"].map(|it| offset(text, &edit["range"][it]));
            units.splice(start..end, edit["newText"].as_str().unwrap().encode_utf16());
        }
        String::from_utf16(&units).unwrap()
    }

    pub(super) fn request(&mut self, method: &str, params: Value) -> Result<Value, i32> {
        let id = self.ask(method, params);
        self.answer(&id)
    }

    pub(super) fn answer(&mut self, id: &RequestId) -> Result<Value, i32> {
        loop {
            if let Message::Response(response) = self.receive() {
                assert_eq!(response.id, *id);
                return response.response_result.map_err(|it| it.code);
            }
        }
    }

    pub(super) fn notify(&self, method: &str, params: Value) {
        self.connection.sender.send(Notification::new(method.to_owned(), params).into()).unwrap();
    }

    pub(super) fn exit(self) -> io::Result<()> {
        self.notify("exit", Value::Null);
        self.server.join().unwrap()
    }

    pub(super) fn vanish(self) -> io::Result<()> {
        drop(self.connection);
        self.server.join().unwrap()
    }

    fn ask(&mut self, method: &str, params: Value) -> RequestId {
        self.requests += 1;
        let request = Request::new(self.requests.into(), method.to_owned(), params);
        self.connection.sender.send(request.into()).unwrap();
        self.requests.into()
    }

    fn receive(&mut self) -> Message {
        let message = self.connection.receiver.recv_timeout(PATIENCE).unwrap();
        if let Message::Notification(Notification { method, params })
        | Message::Request(Request { method, params, .. }) = message.clone()
        {
            self.heard.push((method, params));
        }
        message
    }
}

pub(super) fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics.iter().map(|it| it["code"].as_str().unwrap_or("no finding")).collect()
}

pub(super) fn covered(text: &str, range: &Value) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    String::from_utf16(&units[offset(text, &range["start"])..offset(text, &range["end"])]).unwrap()
}

/// In UTF-16 units.
fn offset(text: &str, position: &Value) -> usize {
    let [line, character] = ["line", "character"].map(|it| position[it].as_u64().unwrap() as usize);
    let text = text.replace("\r\n", " \n");
    let before = text.split_inclusive(['\n', '\r']).take(line);
    before.map(|it| it.encode_utf16().count()).sum::<usize>() + character
}
