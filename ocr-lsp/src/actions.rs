//! Offers fixes and suppressions, each confirmed by a second review.

use lsp_types::{
    CodeAction, CodeActionDisabled, CodeActionKind, DocumentChanges, OneOf,
    OptionalVersionedTextDocumentIdentifier, Range, TextDocumentEdit, TextEdit, WorkspaceEdit,
};
use ocr_core::Reviewer;

use crate::client::Client;
use crate::diagnostics::{Mark, View};
use crate::suppress;

/// Each costs several reviews, and a selection can hold a whole file.
const MAX_FINDINGS: usize = 8;

/// The findings of the document itself that share a line with `range`. Those that touch it come first.
pub(crate) fn marks(view: &View, range: Range) -> impl Iterator<Item = &Mark> {
    let near = view.marks.iter().filter(move |it| {
        let Range { start, end } = it.diagnostic.range;
        it.finding.path == view.path && start.line <= range.end.line && range.start.line <= end.line
    });
    let (touching, beside): (Vec<_>, Vec<_>) = near.partition(|it| {
        it.diagnostic.range.start <= range.end && range.start <= it.diagnostic.range.end
    });
    touching.into_iter().chain(beside).take(MAX_FINDINGS)
}

pub(crate) fn of(reviewer: &Reviewer, client: Client, view: &View, mark: &Mark) -> Vec<CodeAction> {
    let suppression = suppress::edit(reviewer, view, &mark.finding).map(|edit| CodeAction {
        title: format!("Suppress {} here", mark.finding.rule_id),
        edit: Some(workspace_edit(client, view, vec![edit])),
        ..CodeAction::default()
    });
    let actions = fix(reviewer, client, view, mark).into_iter().chain(suppression);
    let complete = |action| CodeAction {
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(vec![mark.diagnostic.clone()]),
        ..action
    };
    actions.map(complete).collect()
}

fn fix(reviewer: &Reviewer, client: Client, view: &View, mark: &Mark) -> Option<CodeAction> {
    let Mark { finding, .. } = mark;
    let is_safe = finding.fix.as_ref()?.safe;
    let caution = if is_safe { "" } else { " (unsafe: check the result)" };
    let action =
        CodeAction { title: format!("Fix {}{caution}", finding.rule_id), ..CodeAction::default() };
    let change = view.project.change().ok()?;
    let patch = reviewer.fix(&change, |it| it.fingerprint == finding.fingerprint).ok()?;
    if let Some((_, reason)) = patch.refused.into_iter().next() {
        let disabled = Some(CodeActionDisabled { reason });
        return client.shows_disabled_actions.then_some(CodeAction { disabled, ..action });
    }
    let edits = patch.fixed.first()?.fix.as_ref()?.edits.iter().map(|it| {
        let range = view.document.text.range((it.line, it.column), (it.end_line, it.end_column));
        TextEdit::new(range, it.text.clone())
    });
    let edit = Some(workspace_edit(client, view, edits.collect()));
    Some(CodeAction { edit, is_preferred: Some(is_safe), ..action })
}

/// It names the version, so that the editor refuses it once the text has changed.
fn workspace_edit(client: Client, view: &View, edits: Vec<TextEdit>) -> WorkspaceEdit {
    let uri = view.document.uri.clone();
    if !client.checks_versions {
        return WorkspaceEdit::new([(uri, edits)].into());
    }
    let edit = TextDocumentEdit {
        text_document: OptionalVersionedTextDocumentIdentifier::new(uri, view.document.version),
        edits: edits.into_iter().map(OneOf::Left).collect(),
    };
    WorkspaceEdit {
        document_changes: Some(DocumentChanges::Edits(vec![edit])),
        ..WorkspaceEdit::default()
    }
}
