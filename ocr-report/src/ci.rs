//! The formats that CI systems and reviewdog read.

use std::io::{self, Write};

use ocr_core::{Confidence, Finding, Report, Severity, Side};
use serde_json::{Value, json};

use crate::remarks::is_elsewhere;
use crate::text;
use crate::wording::{defuse, printable};

/// Writes GitHub's workflow commands, most severe first, since a step keeps only ten of each level.
pub fn write_github_annotations(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let data = |text: &str| defuse(&printable(text)).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let mut findings: Vec<_> = report.findings.iter().collect();
    findings.sort_by_key(|it| std::cmp::Reverse(it.severity));
    for it in findings {
        let level = ["notice", "warning", "error"][weight(it)];
        let columns = match it.line == it.end_line {
            true => format!(
                ",col={},endColumn={}",
                it.column,
                it.end_column.saturating_sub(1).max(it.column)
            ),
            false => String::new(),
        };
        let lines = [&it.message, &it.suggestion].into_iter().filter(|it| !it.is_empty());
        writeln!(
            out,
            "::{level} file={},line={},endLine={}{columns},title={}::{}",
            property(&it.path),
            it.line,
            it.end_line,
            property(&format!("{} ({})", it.rule_id, it.severity)),
            lines.map(|it| data(it)).collect::<Vec<_>>().join("%0A"),
        )?;
    }
    for note in text::new_suppressions(report).chain(text::left_out(report)) {
        writeln!(out, "{}", defuse(&printable(&note)))?;
    }
    writeln!(out, "{}", text::summary(report))
}

/// A guess is never an error.
fn weight(finding: &Finding) -> usize {
    match finding.severity {
        Severity::Info | Severity::Low => 0,
        Severity::High | Severity::Critical if finding.confidence == Confidence::Deterministic => 2,
        _ => 1,
    }
}

/// Writes GitLab's Code Quality report.
pub fn write_code_quality(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let issues = report.findings.iter().map(|it| {
        let severity = match it.severity {
            Severity::Info => "info",
            Severity::Low => "minor",
            Severity::Medium => "major",
            Severity::High => "critical",
            Severity::Critical => "blocker",
        };
        json!({
            "description": printable(&it.message),
            "check_name": it.rule_id,
            "fingerprint": it.fingerprint,
            "severity": severity,
            "location": { "path": it.path, "lines": { "begin": it.line, "end": it.end_line } },
        })
    });
    writeln!(out, "{:#}", Value::from_iter(issues))
}

/// Writes reviewdog's format. reviewdog posts messages as Markdown, so they are made safe for that.
pub fn write_rdjson(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let lines =
        |start: u32, end: u32| json!({ "start": { "line": start }, "end": { "line": end } });
    let diagnostics = report.findings.iter().map(|it| {
        let severity = ["INFO", "WARNING", "ERROR"][weight(it)];
        let replacement = it.fix.iter().flat_map(|it| &it.replacement);
        let suggestions = replacement.map(|it| json!({ "range": lines(it.line, it.end_line), "text": it.text }));
        let mut diagnostic = json!({
            "message": crate::markup::prose(format!("{}. {}", it.message, it.suggestion).trim_end()),
            "location": { "path": it.path, "range": byte_range(it).unwrap_or_else(|| lines(it.line, it.end_line)) },
            "severity": severity,
            "code": { "value": it.rule_id },
            "suggestions": Value::from_iter(suggestions),
        });
        // reviewdog drops what is outside the diff.
        let cause = it.introduced_by.as_ref().filter(|cause| cause.side == Side::New && is_elsewhere(it, cause));
        if let Some(cause) = cause {
            let message = format!("{}:{}: {}", it.path, it.line, it.message);
            diagnostic["message"] = crate::markup::prose(&format!("At {message}")).into();
            let cause = json!({ "path": cause.path, "range": lines(cause.line, cause.line) });
            let harm = std::mem::replace(&mut diagnostic["location"], cause);
            diagnostic["related_locations"] = json!([{ "location": harm }]);
            diagnostic["suggestions"] = json!([]);
        }
        diagnostic
    });
    let diagnostics = Value::from_iter(diagnostics);
    writeln!(out, "{:#}", json!({ "source": { "name": "ocr" }, "diagnostics": diagnostics }))
}

/// Columns in UTF-8 bytes, if the snippet holds the finding's line as the file does.
fn byte_range(finding: &Finding) -> Option<Value> {
    let (code, line) = (&finding.snippet, finding.line);
    let column = |offset| Some(code.text.get(..offset)?.chars().count() as u32 + 1);
    let is_exact = line == finding.end_line
        && (column(code.start)?, column(code.end)?) == (finding.column, finding.end_column);
    let place = |offset: usize| json!({ "line": line, "column": offset + 1 });
    is_exact.then(|| json!({ "start": place(code.start), "end": place(code.end) }))
}
