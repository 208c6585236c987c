//! Lays a report out over the open documents.

use std::sync::{Arc, OnceLock};

use lsp_types::{
    CodeAction, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location,
    NumberOrString, Range,
};
use ocr_core::{Confidence, Finding, Report, RuleInfo, Severity, Side, SkipKind};

use crate::project::{Document, Project};
use crate::text::{Place, Text};

/// What one version of a document shows.
pub(crate) struct View {
    pub(crate) project: Arc<Project>,
    pub(crate) path: String,
    pub(crate) document: Document,
    /// How much of it the review left out.
    pub(crate) skipped: Option<SkipKind>,
    pub(crate) marks: Vec<Mark>,
    /// Diagnostics that are no findings.
    notes: Vec<Diagnostic>,
}

/// A finding where it is shown.
pub(crate) struct Mark {
    pub(crate) finding: Finding,
    pub(crate) rule: Option<RuleInfo>,
    pub(crate) diagnostic: Diagnostic,
    /// They take further reviews, so they wait until the editor asks.
    pub(crate) actions: OnceLock<Vec<CodeAction>>,
}

impl View {
    pub(crate) fn new(project: &Arc<Project>, path: &str, report: &Report) -> Self {
        let document = project.documents[path].clone();
        let skipped = report.skipped.iter().find(|it| it.path == path);
        let (mut marks, mut notes) = (Vec::new(), Vec::new());
        if skipped.is_none_or(|it| it.kind != SkipKind::Excluded) {
            let text = &document.text;
            marks.extend(report.findings.iter().filter_map(|finding| {
                Some(Mark {
                    diagnostic: diagnose(project, path, text, finding)?,
                    finding: finding.clone(),
                    rule: report.rule(&finding.rule_id).cloned(),
                    actions: OnceLock::new(),
                })
            }));
            notes.extend(report.warnings.iter().filter(|it| it.path == path).map(|it| {
                diagnostic(text.range_of_line(it.line), DiagnosticSeverity::WARNING, &it.message)
            }));
            notes.extend(skipped.filter(|it| it.kind == SkipKind::Failed).map(|it| {
                let message = format!("this file was not reviewed: {}", it.reason);
                diagnostic(Range::default(), DiagnosticSeverity::INFORMATION, &message)
            }));
        }
        let (project, skipped) = (Arc::clone(project), skipped.map(|it| it.kind));
        View { project, path: path.to_owned(), document, skipped, marks, notes }
    }

    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        self.marks.iter().map(|it| &it.diagnostic).chain(&self.notes).cloned().collect()
    }
}

/// A finding in a closed file is shown where an open one leads to it.
fn diagnose(project: &Project, path: &str, text: &Text, it: &Finding) -> Option<Diagnostic> {
    let (start, end) = ((it.line, it.column), (it.end_line, it.end_column));
    let (range, message) = if it.path == path {
        (text.range(start, end), it.message.clone())
    } else if project.documents.contains_key(&it.path) {
        return None;
    } else {
        (lead(path, text, it)?, format!("{} (at {}:{})", it.message, it.path, it.line))
    };
    let steps = it.flow.iter().filter_map(|step| {
        let (start, end) = ((step.line, step.column), (step.end_line, step.end_column));
        related(project, &step.path, start, end, &step.message)
    });
    let mut places: Vec<_> = steps.collect();
    if it.flow.is_empty() {
        places.extend(it.evidence.iter().filter_map(|fact| {
            let (path, line) = (fact.path.as_ref()?, fact.line?);
            related(project, path, (line, 1), (line, u32::MAX), &fact.detail)
        }));
        if it.path != path {
            places.extend(related(project, &it.path, start, end, &it.message));
        }
    }
    Some(Diagnostic {
        code: Some(NumberOrString::String(it.rule_id.clone())),
        related_information: Some(places).filter(|it| !it.is_empty()),
        ..diagnostic(range, severity(it), &message)
    })
}

/// Where the finding's flow leaves `path`, or else the line there that caused it.
fn lead(path: &str, text: &Text, finding: &Finding) -> Option<Range> {
    let step = finding.flow.iter().rfind(|it| it.path == path);
    let cause = finding.introduced_by.as_ref().filter(|it| it.path == path && it.side == Side::New);
    step.map(|it| text.range((it.line, it.column), (it.end_line, it.end_column)))
        .or_else(|| cause.map(|it| text.range_of_line(it.line)))
}

fn related(
    project: &Project,
    path: &str,
    start: Place,
    end: Place,
    message: &str,
) -> Option<DiagnosticRelatedInformation> {
    let (uri, text) = project.file(path)?;
    let location = Location::new(uri, text.range(start, end));
    Some(DiagnosticRelatedInformation { location, message: message.to_owned() })
}

fn severity(finding: &Finding) -> DiagnosticSeverity {
    match finding.severity {
        it if it >= Severity::High && finding.confidence == Confidence::Deterministic => {
            DiagnosticSeverity::ERROR
        }
        it if it >= Severity::Medium => DiagnosticSeverity::WARNING,
        Severity::Low => DiagnosticSeverity::INFORMATION,
        _ => DiagnosticSeverity::HINT,
    }
}

fn diagnostic(range: Range, severity: DiagnosticSeverity, message: &str) -> Diagnostic {
    Diagnostic {
        range,
        severity: Some(severity),
        source: Some("ocr".to_owned()),
        message: message.to_owned(),
        ..Diagnostic::default()
    }
}
