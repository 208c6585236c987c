//! What the editor and the server tell each other at the start.

use lsp_types::{InitializeParams, MarkupKind};
use serde_json::{Value, json};

/// What the editor can do, and what its user asked for.
#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) only_new: bool,
    pub(crate) reads_markdown: bool,
    pub(crate) checks_versions: bool,
    pub(crate) shows_disabled_actions: bool,
    pub(crate) watches_files: bool,
}

impl Client {
    pub(crate) fn new(params: &InitializeParams) -> Self {
        let workspace = params.capabilities.workspace.clone().unwrap_or_default();
        let document = params.capabilities.text_document.clone().unwrap_or_default();
        let edits = workspace.workspace_edit.unwrap_or_default();
        let formats = document.hover.and_then(|it| it.content_format).unwrap_or_default();
        let watching = workspace.did_change_watched_files.unwrap_or_default();
        Client {
            only_new: params.initialization_options.iter().any(|it| it["onlyNew"] == true),
            reads_markdown: formats.contains(&MarkupKind::Markdown),
            // Neovim names only the operations, which come in the same list as versioned edits.
            checks_versions: edits.document_changes.unwrap_or(edits.resource_operations.is_some()),
            shows_disabled_actions: document.code_action.and_then(|it| it.disabled_support)
                == Some(true),
            watches_files: watching.dynamic_registration == Some(true),
        }
    }
}

/// The answer to `initialize`.
pub(crate) fn introduction() -> Value {
    json!({
        "serverInfo": { "name": "ocr", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": {
                "openClose": true,
                "change": lsp_types::TextDocumentSyncKind::FULL,
                "save": true,
            },
            "hoverProvider": true,
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
        },
    })
}

/// Asks to hear of changed settings, rules and models.
pub(crate) fn watch_settings() -> Value {
    json!({
        "registrations": [{
            "id": "settings",
            "method": "workspace/didChangeWatchedFiles",
            "registerOptions": { "watchers": [{ "globPattern": "**/.ocr/**" }] },
        }],
    })
}
