//! The message loop: keeps the documents, and decides when to review them.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Sender, at, never, select_biased};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::notification::{self as notes, Notification as _};
use lsp_types::request::{self as requests, Request as _};
use lsp_types::{
    CodeActionParams, Diagnostic, HoverParams, InitializeParams, LogMessageParams, MessageType,
    NumberOrString, PublishDiagnosticsParams, ShowMessageParams, Uri,
};
use ocr_core::Reviewer;
use serde_json::{Value, from_value, json};

use crate::client::{self, Client};
use crate::diagnostics::View;
use crate::project::Document;
use crate::text::Text;
use crate::uri::Spellings;
use crate::worker::{self, Done, Job, Outcome};
use crate::{actions, hover};

/// The pause in typing after which a review starts.
const DEBOUNCE: Duration = Duration::from_millis(150);

pub(crate) fn run(connection: Connection, reviewer: Reviewer) -> io::Result<()> {
    let (id, mut params) = connection.initialize_start().map_err(io::Error::other)?;
    let mut spellings = Spellings::default();
    spellings.mend(&mut params);
    let params: InitializeParams = from_value(params)?;
    let client = Client::new(&params);
    let (jobs, done) = worker::start(reviewer, client)?;
    #[expect(deprecated, reason = "some editors know no workspace folders")]
    let root = params.root_uri;
    let folders = params.workspace_folders.map(|all| all.into_iter().map(|it| it.uri).collect());
    let mut server = Server {
        client,
        editor: connection.sender,
        spellings,
        jobs,
        folders: folders.unwrap_or_else(|| Vec::from_iter(root)),
        documents: BTreeMap::new(),
        views: BTreeMap::new(),
        revision: 0,
        due: None,
        is_reviewing: false,
        asked: BTreeMap::new(),
        told: BTreeSet::new(),
        is_shut_down: false,
    };
    server.send(Response::new_ok(id, client::introduction()));
    loop {
        let timer = server.due.filter(|_| !server.is_reviewing).map_or_else(never, at);
        // The editor comes first, so that a result is judged against the latest text.
        select_biased! {
            recv(connection.receiver) -> message => match message {
                Ok(Message::Notification(it)) if it.method == notes::Exit::METHOD => break,
                Ok(Message::Notification(it)) => server.notified(it),
                Ok(Message::Request(it)) => server.requested(it),
                Ok(Message::Response(_)) => {}
                Err(_) => return Ok(()),
            },
            recv(done) -> it => server.finish(it.map_err(|_| io::Error::other("a review crashed"))?),
            recv(timer) -> _ => server.start_review(),
        }
    }
    let unasked = || io::Error::other("the editor sent `exit` before `shutdown`");
    server.is_shut_down.then_some(()).ok_or_else(unasked)
}

struct Server {
    client: Client,
    editor: Sender<Message>,
    spellings: Spellings,
    jobs: Sender<Job>,
    folders: Vec<Uri>,
    /// By URI, as the editor spells it.
    documents: BTreeMap<String, Document>,
    /// Those that fit their document's text.
    views: BTreeMap<String, Arc<View>>,
    /// Counts the events after which a review may find something else.
    revision: u64,
    due: Option<Instant>,
    is_reviewing: bool,
    /// The requests for actions that have no answer yet.
    asked: BTreeMap<RequestId, CodeActionParams>,
    /// The last review's errors and warnings, which are not shown again.
    told: BTreeSet<String>,
    is_shut_down: bool,
}

impl Server {
    fn notified(&mut self, Notification { method, mut params }: Notification) {
        self.spellings.mend(&mut params);
        if !self.is_shut_down
            && let Err(error) = self.take_note(&method, params)
        {
            let message = format!("cannot read `{method}`: {error}");
            self.notify::<notes::LogMessage>(LogMessageParams { typ: MessageType::ERROR, message });
        }
    }

    fn take_note(&mut self, method: &str, params: Value) -> serde_json::Result<()> {
        match method {
            notes::Initialized::METHOD if self.client.watches_files => {
                let method = requests::RegisterCapability::METHOD.to_owned();
                self.send(Request::new(0.into(), method, client::watch_settings()));
            }
            notes::DidOpenTextDocument::METHOD => {
                let it = read::<notes::DidOpenTextDocument>(params)?.text_document;
                self.store(it.uri, it.version, it.text);
                self.review_in(Duration::ZERO);
            }
            notes::DidChangeTextDocument::METHOD => {
                let mut it = read::<notes::DidChangeTextDocument>(params)?;
                if self.documents.contains_key(it.text_document.uri.as_str())
                    && let Some(whole) = it.content_changes.pop()
                {
                    self.store(it.text_document.uri, it.text_document.version, whole.text);
                    self.review_in(DEBOUNCE);
                }
            }
            notes::DidCloseTextDocument::METHOD => {
                let uri = read::<notes::DidCloseTextDocument>(params)?.text_document.uri;
                self.forget(&uri);
                self.publish(uri, None, Vec::new());
                self.review_in(DEBOUNCE);
            }
            notes::DidChangeWorkspaceFolders::METHOD => {
                let event = read::<notes::DidChangeWorkspaceFolders>(params)?.event;
                self.folders.retain(|uri| event.removed.iter().all(|it| it.uri != *uri));
                self.folders.extend(event.added.into_iter().map(|it| it.uri));
                self.review_in(DEBOUNCE);
            }
            // Each review looks whether the settings have changed.
            notes::DidSaveTextDocument::METHOD | notes::DidChangeWatchedFiles::METHOD => {
                self.review_in(DEBOUNCE);
            }
            notes::Cancel::METHOD => {
                let id = match read::<notes::Cancel>(params)?.id {
                    NumberOrString::Number(id) => id.into(),
                    NumberOrString::String(id) => id.into(),
                };
                if self.asked.remove(&id).is_some() {
                    self.refuse(id, ErrorCode::RequestCanceled, "it was cancelled");
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn requested(&mut self, Request { id, method, mut params }: Request) {
        self.spellings.mend(&mut params);
        let outcome = match method.as_str() {
            _ if self.is_shut_down => {
                return self.refuse(id, ErrorCode::InvalidRequest, "the server is shut down");
            }
            requests::Shutdown::METHOD => return self.shut_down(id),
            requests::HoverRequest::METHOD => from_value(params).map(|it| self.hover(&id, it)),
            requests::CodeActionRequest::METHOD => from_value(params).map(|it| self.ask(&id, it)),
            _ => return self.refuse(id, ErrorCode::MethodNotFound, "ocr has no such method"),
        };
        if let Err(error) = outcome {
            self.refuse(id, ErrorCode::InvalidParams, &error.to_string());
        }
    }

    fn shut_down(&mut self, id: RequestId) {
        for id in std::mem::take(&mut self.asked).into_keys() {
            self.refuse(id, ErrorCode::RequestCanceled, "the server is shut down");
        }
        (self.is_shut_down, self.due) = (true, None);
        self.send(Response::new_ok(id, ()));
    }

    fn hover(&self, id: &RequestId, params: HoverParams) {
        let place = params.text_document_position_params;
        let view = self.views.get(place.text_document.uri.as_str());
        let hover = view.and_then(|it| hover::at(self.client, it, place.position));
        self.send(Response::new_ok(id.clone(), hover));
    }

    fn ask(&mut self, id: &RequestId, params: CodeActionParams) {
        // Editors ask for other kinds while saving, and wait for the answer.
        let kinds = params.context.only.as_ref();
        if kinds.is_some_and(|all| !all.iter().any(|it| matches!(it.as_str(), "" | "quickfix"))) {
            return self.send(Response::new_ok(id.clone(), json!([])));
        }
        let is_outdated = !self.views.contains_key(params.text_document.uri.as_str())
            && (self.due.is_some() || self.is_reviewing);
        self.asked.insert(id.clone(), params);
        if !is_outdated {
            self.find_actions(id.clone());
        }
    }

    fn find_actions(&mut self, id: RequestId) {
        let Some(CodeActionParams { text_document, range, .. }) = self.asked.get(&id) else {
            return;
        };
        match self.views.get(text_document.uri.as_str()) {
            Some(view) if actions::marks(view, *range).next().is_some() => {
                _ = self.jobs.send(Job::Actions { id, view: Arc::clone(view), range: *range });
            }
            _ => self.finish(Done::Actions { id, actions: Vec::new() }),
        }
    }

    fn store(&mut self, uri: Uri, version: i32, text: String) {
        self.forget(&uri);
        let text = Arc::new(Text::new(text));
        self.documents.insert(uri.as_str().to_owned(), Document { uri, version, text });
    }

    /// Drops a document's text, and all that rests on it.
    fn forget(&mut self, uri: &Uri) {
        self.documents.remove(uri.as_str());
        self.views.remove(uri.as_str());
        let overtaken = self.asked.extract_if(.., |_, it| it.text_document.uri == *uri);
        for (id, _) in overtaken.collect::<Vec<_>>() {
            self.refuse(id, ErrorCode::ContentModified, "the document has changed");
        }
    }

    fn review_in(&mut self, delay: Duration) {
        self.revision += 1;
        self.due = Some(Instant::now() + delay);
    }

    fn start_review(&mut self) {
        (self.due, self.is_reviewing) = (None, true);
        let (revision, folders) = (self.revision, self.folders.clone());
        let documents = self.documents.values().cloned().collect();
        _ = self.jobs.send(Job::Review { revision, documents, folders });
    }

    fn finish(&mut self, done: Done) {
        match done {
            Done::Review { revision, outcome } => {
                self.is_reviewing = false;
                if revision == self.revision && !self.is_shut_down {
                    self.show(outcome);
                }
            }
            Done::Actions { id, actions } => {
                if self.asked.remove(&id).is_some() {
                    let mut actions = json!(actions);
                    self.spellings.restore(&mut actions);
                    self.send(Response::new_ok(id, actions));
                }
            }
        }
    }

    fn show(&mut self, Outcome { views, errors, warnings }: Outcome) {
        for (typ, messages) in [(MessageType::ERROR, &errors), (MessageType::WARNING, &warnings)] {
            for message in messages.difference(&self.told).cloned() {
                self.notify::<notes::ShowMessage>(ShowMessageParams { typ, message });
            }
        }
        self.told = &errors | &warnings;
        let by_uri = |it: View| (it.document.uri.as_str().to_owned(), Arc::new(it));
        self.views = views.into_iter().map(by_uri).collect();
        for (key, Document { uri, version, .. }) in &self.documents {
            let diagnostics = self.views.get(key).map(|it| it.diagnostics()).unwrap_or_default();
            self.publish(uri.clone(), Some(*version), diagnostics);
        }
        for id in self.asked.keys().cloned().collect::<Vec<_>>() {
            self.find_actions(id);
        }
    }

    fn publish(&self, uri: Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) {
        let params = PublishDiagnosticsParams { uri, diagnostics, version };
        self.notify::<notes::PublishDiagnostics>(params);
    }

    fn refuse(&self, id: RequestId, code: ErrorCode, reason: &str) {
        self.send(Response::new_err(id, code as i32, reason.to_owned()));
    }

    fn notify<N: notes::Notification>(&self, params: N::Params) {
        let mut params = json!(params);
        self.spellings.restore(&mut params);
        self.send(Notification::new(N::METHOD.to_owned(), params));
    }

    /// If the editor is gone, its input ends too, and that ends the loop.
    fn send(&self, message: impl Into<Message>) {
        _ = self.editor.send(message.into());
    }
}

fn read<N: notes::Notification>(params: Value) -> serde_json::Result<N::Params> {
    from_value(params)
}
