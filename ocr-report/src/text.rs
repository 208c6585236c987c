//! The report for people: each finding with its code, its reason and its fix.

use std::collections::BTreeMap;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use ocr_core::{
    Confidence, Dismissal, EvidenceSource, Finding, Report, Severity, Side, SkipKind, Status,
};

use crate::options::Style;
use crate::wording::{count, defuse, printable};

/// More files than this that were left out for one reason are counted, not named.
const MAX_NAMED_FILES: usize = 3;

/// Whether text has terminal colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    /// With colours.
    On,
    /// Without.
    Off,
}

/// Writes the report as text. It starts by saying what was reviewed.
pub fn write_text(report: &Report, colour: Colour, out: &mut dyn Write) -> io::Result<()> {
    write_styled_text(report, Style::default(), colour, out)
}

/// The same in another [`Style`].
pub fn write_styled_text(
    report: &Report,
    style: Style,
    colour: Colour,
    out: &mut dyn Write,
) -> io::Result<()> {
    let manifest = &report.manifest;
    writeln!(
        out,
        "Reviewed {} ({}).\n",
        printable(&manifest.subject),
        count(manifest.files, "file")
    )?;
    let renderer = if colour == Colour::On { Renderer::styled() } else { Renderer::plain() };
    for finding in &report.findings {
        writeln!(out, "{}\n", defuse(&renderer.render(&[diagnostic(report, finding)])))?;
    }
    let brief = report.brief.as_ref().map(|it| crate::brief::lines(it, style)).unwrap_or_default();
    for line in brief.iter().map(String::as_str).chain(brief.first().map(|_| "")) {
        writeln!(out, "{}", defuse(&printable(line)))?;
    }
    let notes = notes(report);
    for note in &notes {
        writeln!(out, "{}", defuse(&printable(note)))?;
    }
    writeln!(out, "{}{}", if notes.is_empty() { "" } else { "\n" }, summary(report))
}

fn diagnostic<'r>(report: &'r Report, finding: &'r Finding) -> Group<'r> {
    let level = match finding.severity {
        Severity::Critical | Severity::High => Level::ERROR,
        Severity::Medium => Level::WARNING,
        Severity::Low | Severity::Info => Level::INFO,
    };
    let title =
        level.with_name(finding.severity.to_string()).primary_title(printable(&finding.message));
    let mut group = Group::with_title(title.id(&finding.rule_id));
    let (code, path) = (&finding.snippet, printable(&finding.path));
    // The renderer counts the column itself, which is wrong after a mask or a cut.
    let keeps_column = code
        .text
        .get(..code.start)
        .is_some_and(|it| it.chars().count() + 1 == finding.column as usize);
    if !keeps_column {
        group = group.element(
            Origin::path(path.clone())
                .line(finding.line as usize)
                .char_column(finding.column as usize),
        );
    }
    if code.text.get(code.start..code.end).is_some() {
        let source = Snippet::source(&code.text)
            .line_start(code.line as usize)
            .fold(false)
            .path(keeps_column.then_some(path));
        group =
            group.element(source.annotation(AnnotationKind::Primary.span(code.start..code.end)));
    }
    let note =
        |name: &'static str, text: &str| Level::NOTE.with_name(name).message(printable(text));
    group = group.elements(remarks(report, finding).iter().map(|(name, text)| note(name, text)));
    group = group.elements(doubt(finding).map(|it| note("note", it)));
    let fix = finding.fix.as_ref().map(|it| {
        note(
            "fix",
            if it.safe { "run `ocr fix`" } else { "run `ocr fix --unsafe`, and check the result" },
        )
    });
    group
        .elements(
            (!finding.suggestion.is_empty())
                .then(|| Level::HELP.message(printable(&finding.suggestion))),
        )
        .elements(fix)
}

/// What stands below a finding's code, each with its label.
pub(crate) fn remarks(report: &Report, finding: &Finding) -> Vec<(&'static str, String)> {
    let why = report.rule(&finding.rule_id).map(|it| first_sentence(&it.description));
    let mut remarks = Vec::from_iter(why.filter(|it| !it.is_empty()).map(|it| ("why", it)));
    remarks.extend((1..).zip(&finding.flow).map(|(number, step)| {
        ("flow", format!("{number}. {}:{}: {}", step.path, step.line, step.message))
    }));
    remarks.extend(finding.evidence.iter().filter_map(|fact| match (&fact.path, fact.line) {
        _ if fact.source == EvidenceSource::Llm => Some(("model", fact.detail.clone())),
        (Some(path), Some(line)) => Some(("note", format!("{} at {path}:{line}", fact.detail))),
        _ => fact.detail.starts_with('`').then(|| ("note", fact.detail.clone())),
    }));
    if let Some(cause) = finding.introduced_by.as_ref().filter(|it| is_elsewhere(finding, it)) {
        let change = if cause.side == Side::Old { "the deletion" } else { "the change" };
        remarks.push(("note", format!("introduced by {change} at {}:{}", cause.path, cause.line)));
    }
    remarks.extend(finding.dismissal.iter().map(|it| ("dismissed", dismissal(it))));
    remarks.extend(finding.precedents.iter().map(|it| {
        (
            "earlier",
            format!(
                "{} on {} at {}:{}{}",
                it.outcome,
                it.date,
                it.path,
                it.line,
                because(&it.reason)
            ),
        )
    }));
    remarks
}

pub(crate) fn dismissal(it: &Dismissal) -> String {
    let gate = if it.lifts_gate {
        ""
    } else {
        " (it counts until a reviewer who is not an author agrees)"
    };
    format!("by {}{}{gate}", it.by, because(&it.reason))
}

fn because(reason: &str) -> String {
    if reason.is_empty() { String::new() } else { format!(": {reason}") }
}

pub(crate) fn doubt(finding: &Finding) -> Option<&'static str> {
    if finding.confidence == Confidence::Heuristic {
        return Some("this rests on a guess, so it does not fail the run");
    }
    (finding.status == Status::NeedsHumanReview)
        .then_some("the rule and the model disagree, so a person should look")
}

pub(crate) fn is_elsewhere(finding: &Finding, cause: &ocr_core::Origin) -> bool {
    cause.side == Side::Old
        || cause.path != finding.path
        || !(finding.line..=finding.end_line).contains(&cause.line)
}

fn first_sentence(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    text.find(". ").map_or(text.as_str(), |end| &text[..=end]).to_owned()
}

fn notes(report: &Report) -> Vec<String> {
    let preview = report.preview.iter();
    warnings(report)
        .chain(new_suppressions(report))
        .chain(
            preview.map(|it| {
                format!("preview: {}:{}: {}: {}", it.path, it.line, it.rule_id, it.message)
            }),
        )
        .chain(report.advice.iter().flat_map(crate::advice::notes))
        .chain(crate::impact::headline(report))
        .chain(left_out(report))
        .collect()
}

pub(crate) fn warnings(report: &Report) -> impl Iterator<Item = String> {
    report.warnings.iter().map(|it| format!("warning: {}:{}: {}", it.path, it.line, it.message))
}

pub(crate) fn new_suppressions(report: &Report) -> impl Iterator<Item = String> {
    report.added_suppressions.iter().map(|it| {
        format!(
            "new suppression: {}:{}: {} -- {}",
            it.path,
            it.line,
            it.rule_ids.join(", "),
            it.reason
        )
    })
}

pub(crate) fn left_out(report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    let mut left_out: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &report.skipped {
        match file.kind {
            SkipKind::Partial => {
                notes.push(format!("partly reviewed: {}: {}", file.path, file.reason))
            }
            SkipKind::Failed => notes.push(format!("not reviewed: {}: {}", file.path, file.reason)),
            _ => left_out.entry(&file.reason).or_default().push(&file.path),
        }
    }
    notes.extend(left_out.into_iter().map(|(reason, paths)| {
        let files = if paths.len() > MAX_NAMED_FILES {
            count(paths.len(), "file")
        } else {
            paths.join(", ")
        };
        format!("skipped: {files} ({reason})")
    }));
    notes
}

/// The counts in one line, as `2 findings: 1 high, 1 low.`
pub fn summary(report: &Report) -> String {
    let mut by_severity: BTreeMap<Severity, usize> = BTreeMap::new();
    report.findings.iter().for_each(|it| *by_severity.entry(it.severity).or_default() += 1);
    let counts: Vec<String> =
        by_severity.iter().rev().map(|(severity, count)| format!("{count} {severity}")).collect();
    let found = match report.findings.len() {
        0 => "No findings.".to_owned(),
        total => format!("{}: {}.", count(total, "finding"), counts.join(", ")),
    };
    let dismissed = report.findings.iter().filter(|it| it.dismissal.is_some()).count();
    let others = [(dismissed, "dismissed"), (report.suppressed.len(), "suppressed")];
    others
        .iter()
        .filter(|it| it.0 > 0)
        .fold(found, |all, (number, what)| format!("{all} {number} {what}."))
}
