//! SARIF 2.1.0, as code-scanning services read it.

use std::io::{self, Write};

use ocr_core::{Category, Finding, Report, RuleInfo, Severity, Suppression};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

const ESCAPED_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
/// GitHub refuses longer descriptions.
const MAX_DESCRIPTION_CHARS: usize = 1024;

/// Writes the report as SARIF 2.1.0. Suppressed and rejected findings are no results, since GitHub
/// would open an alert for each. They stand in the run's property `suppressedResults`.
pub fn write_sarif(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let found = report.findings.iter().map(|finding| result(report, finding, None));
    let suppressed =
        report.suppressed.iter().map(|it| result(report, &it.finding, Some(&it.suppression)));
    let (open, suppressed): (Vec<_>, Vec<_>) =
        found.chain(suppressed).partition(|it| it["suppressions"] == json!([]));
    // These come with the details, which a log does not hold.
    let mut manifest = report.manifest.clone();
    (manifest.inputs.repository, manifest.inputs.branch) = (None, None);
    let log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "ocr",
                "semanticVersion": report.manifest.tool_version,
                "rules": report.rules.iter().map(rule).collect::<Vec<_>>(),
            } },
            "columnKind": "unicodeCodePoints",
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": notifications(report) }],
            "results": open,
            "properties": {
                "manifest": manifest, "impact": report.impact,
                "addedSuppressions": report.added_suppressions, "suppressedResults": suppressed,
            },
        }],
    });
    serde_json::to_writer_pretty(&mut *out, &log)?;
    writeln!(out)
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Critical | Severity::High => "error",
        Severity::Medium => "warning",
        Severity::Low | Severity::Info => "note",
    }
}

fn rule(info: &RuleInfo) -> Value {
    let or_title = |text: &str| {
        if text.is_empty() { &info.title } else { text }
            .chars()
            .take(MAX_DESCRIPTION_CHARS)
            .collect::<String>()
    };
    let weaknesses = info.cwe.iter().map(|cwe| format!("external/cwe/{}", cwe.to_lowercase()));
    let mut tags: Vec<String> = weaknesses.chain([info.category.to_string()]).collect();
    tags.sort();
    tags.dedup();
    let mut rule = json!({
        "id": info.id,
        "shortDescription": { "text": or_title("") },
        "fullDescription": { "text": or_title(&info.description.replace('\n', " ")) },
        "help": { "text": or_title(&info.suggestion) },
        "defaultConfiguration": { "level": level(info.severity) },
        "properties": { "tags": tags },
    });
    if info.category == Category::Security {
        rule["properties"]["security-severity"] = json!(match info.severity {
            Severity::Critical => "9.5",
            Severity::High => "8.0",
            Severity::Medium => "5.5",
            Severity::Low => "3.0",
            Severity::Info => "1.0",
        });
    }
    rule
}

fn location(path: &str, region: Option<Value>) -> Value {
    let uri = utf8_percent_encode(path, ESCAPED_IN_PATHS).to_string();
    let mut location = json!({ "physicalLocation": { "artifactLocation": { "uri": uri } } });
    if let Some(region) = region {
        location["physicalLocation"]["region"] = region;
    }
    location
}

/// SARIF reads `[text](target)` in a message as a link, and reviewed code must not make one.
fn message(text: &str) -> Value {
    json!({ "text": text.replace("](", "\\](") })
}

fn result(report: &Report, finding: &Finding, suppression: Option<&Suppression>) -> Value {
    let region = json!({
        "startLine": finding.line, "startColumn": finding.column,
        "endLine": finding.end_line, "endColumn": finding.end_column,
    });
    let related = finding.evidence.iter().filter_map(|fact| {
        let mut place = location(fact.path.as_deref()?, Some(json!({ "startLine": fact.line? })));
        place["message"] = message(&fact.detail);
        Some(place)
    });
    let mut result = json!({
        "ruleId": finding.rule_id,
        "level": level(finding.severity),
        "message": message(&finding.message),
        "locations": [location(&finding.path, Some(region))],
        "relatedLocations": related.collect::<Vec<_>>(),
        "suppressions": [],
        "partialFingerprints": { "ocr/v1": finding.fingerprint },
        "properties": {
            "severity": finding.severity, "confidence": finding.confidence, "status": finding.status,
            "introducedBy": finding.introduced_by, "astPath": finding.ast_path, "evidence": finding.evidence,
        },
    });
    if let Some(fix) = &finding.fix {
        let replacements = fix.edits.iter().map(|it| json!({
            "deletedRegion": { "startLine": it.line, "startColumn": it.column, "endLine": it.end_line, "endColumn": it.end_column },
            "insertedContent": { "text": it.text },
        }));
        let file = &location(&finding.path, None)["physicalLocation"]["artifactLocation"];
        let change =
            json!({ "artifactLocation": file, "replacements": replacements.collect::<Vec<_>>() });
        result["fixes"] =
            json!([{ "artifactChanges": [change], "properties": { "safe": fix.safe } }]);
    }
    if !finding.flow.is_empty() {
        let steps = finding.flow.iter().map(|step| {
            let region = json!({
                "startLine": step.line, "startColumn": step.column,
                "endLine": step.end_line, "endColumn": step.end_column,
            });
            let mut place = location(&step.path, Some(region));
            place["message"] = message(&step.message);
            json!({ "location": place })
        });
        result["codeFlows"] =
            json!([{ "threadFlows": [{ "locations": steps.collect::<Vec<_>>() }] }]);
    }
    if let Some(index) = report.rules.iter().position(|rule| rule.id == finding.rule_id) {
        result["ruleIndex"] = json!(index);
    }
    if let Some(suppression) = suppression {
        result["suppressions"] =
            json!([{ "kind": "inSource", "justification": suppression.reason }]);
    } else if let Some(it) = finding.dismissal.as_ref().filter(|it| it.lifts_gate) {
        result["suppressions"] = json!([{ "kind": "external", "justification": it.reason }]);
    }
    result
}

fn notifications(report: &Report) -> Vec<Value> {
    let skipped = report.skipped.iter().map(|file| {
        let level = if file.kind.is_missed() { "warning" } else { "note" };
        json!({
            "level": level,
            "message": message(&file.reason),
            "locations": [location(&file.path, None)],
            "properties": { "kind": file.kind },
        })
    });
    let warnings = report.warnings.iter().map(|warning| {
        let place = location(&warning.path, Some(json!({ "startLine": warning.line })));
        json!({ "level": "warning", "message": message(&warning.message), "locations": [place] })
    });
    let unseen = report.advice.iter().flat_map(|it| &it.unseen).map(|it| {
json!({ "level": "warning", "message": message(&format!("not seen by the model: {}:{} {}: {}", it.path, it.line, it.name, it.reason)) })
});
    skipped.chain(warnings).chain(unseen).collect()
}
