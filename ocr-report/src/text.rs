//! The report for people: each finding with its code, its reason and its fix.

use std::collections::BTreeMap;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use ocr_core::{Finding, Report, Severity, SkipKind};

use crate::options::Style;
use crate::remarks::{doubt, featured_first, remarks};
use crate::say;
use crate::wording::{self, count, defuse, printable};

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
    write_styled_text(report, Style::of(report), colour, out)
}

/// The same in another [`Style`].
pub fn write_styled_text(
    report: &Report,
    style: Style,
    colour: Colour,
    out: &mut dyn Write,
) -> io::Result<()> {
    let report = &*report.in_language(style.language);
    let (subject, files) = (
        printable(&report.manifest.subject),
        wording::files(report.manifest.files, style.language),
    );
    writeln!(
        out,
        "{}\n",
        say!(style.language, "Reviewed {subject} ({files}).", "已审查：{subject}（{files}）。")
    )?;
    let renderer = if colour == Colour::On { Renderer::styled() } else { Renderer::plain() };
    for finding in featured_first(report) {
        writeln!(
            out,
            "{}\n",
            defuse(&with_own_column(&renderer.render(&[diagnostic(report, finding)]), finding))
        )?;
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

/// One finding as the text report shows it, without the hint at `ocr fix`.
#[doc(hidden)]
pub fn explain(report: &Report, finding: &Finding) -> String {
    let mut finding = finding.clone();
    finding.fix = None;
    with_own_column(&Renderer::plain().render(&[diagnostic(report, &finding)]), &finding)
}

/// The renderer counts the column in the snippet, which is wrong after a mask or a cut.
fn with_own_column(
    rendered: &str,
    Finding { path, line, column, snippet, .. }: &Finding,
) -> String {
    let counted = snippet.text.get(..snippet.start).unwrap_or_default().chars().count() + 1;
    let place = format!("{}:{line}", printable(path));
    rendered.replacen(&format!("{place}:{counted}\n"), &format!("{place}:{column}\n"), 1)
}

fn diagnostic<'r>(report: &'r Report, finding: &'r Finding) -> Group<'r> {
    let language = report.manifest.language;
    let level = match finding.severity {
        Severity::Critical | Severity::High => Level::ERROR,
        Severity::Medium => Level::WARNING,
        Severity::Low | Severity::Info => Level::INFO,
    };
    let title = level
        .with_name(wording::severity(finding.severity, language))
        .primary_title(printable(&finding.message));
    let mut group = Group::with_title(title.id(&finding.rule_id));
    let (code, path) = (&finding.snippet, printable(&finding.path));
    group = match code.text.get(code.start..code.end) {
        Some(_) => {
            let source =
                Snippet::source(&code.text).line_start(code.line as usize).fold(false).path(path);
            group.element(source.annotation(AnnotationKind::Primary.span(code.start..code.end)))
        }
        None => group.element(
            Origin::path(path).line(finding.line as usize).char_column(finding.column as usize),
        ),
    };
    let note =
        |name: &'static str, text: &str| Level::NOTE.with_name(name).message(printable(text));
    group = group.elements(remarks(report, finding).iter().map(|(name, text)| note(name, text)));
    group =
        group.elements(doubt(finding, language).map(|it| note(language.pick("note", "注"), it)));
    let help = Some(&finding.suggestion).filter(|it| !it.is_empty());
    let help =
        help.map(|it| Level::HELP.with_name(language.pick("help", "建议")).message(printable(it)));
    let fix = finding.fix.as_ref().map(|it| match it.safe {
        true => language.pick("run `ocr fix`", "运行 `ocr fix`"),
        false => language.pick(
            "run `ocr fix --unsafe`, and check the result",
            "运行 `ocr fix --unsafe`，并检查结果",
        ),
    });
    group.elements(help).elements(fix.map(|it| note(language.pick("fix", "修复"), it)))
}

fn notes(report: &Report) -> Vec<String> {
    let preview = report.preview.iter();
    warnings(report)
        .chain(new_suppressions(report))
        .chain(preview.map(|it| {
            let label = report.manifest.language.pick("preview", "预览");
            format!("{label}: {}:{}: {}: {}", it.path, it.line, it.rule_id, it.message)
        }))
        .chain(report.advice.iter().flat_map(crate::advice::notes))
        .chain(crate::impact::headline(report))
        .chain(left_out(report))
        .collect()
}

pub(crate) fn warnings(report: &Report) -> impl Iterator<Item = String> {
    let label = report.manifest.language.pick("warning", "警告");
    report
        .warnings
        .iter()
        .map(move |it| format!("{label}: {}:{}: {}", it.path, it.line, it.message))
}

pub(crate) fn new_suppressions(report: &Report) -> impl Iterator<Item = String> {
    let label = report.manifest.language.pick("new suppression", "新增的抑制注释");
    report.added_suppressions.iter().map(move |it| {
        format!("{label}: {}:{}: {} -- {}", it.path, it.line, it.rule_ids.join(", "), it.reason)
    })
}

pub(crate) fn left_out(report: &Report) -> Vec<String> {
    let (mut notes, language) = (Vec::new(), report.manifest.language);
    let mut left_out: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &report.skipped {
        match file.kind {
            SkipKind::Partial => notes.push(format!(
                "{}: {}: {}",
                language.pick("partly reviewed", "部分审查"),
                file.path,
                file.reason
            )),
            SkipKind::Failed => notes.push(format!(
                "{}: {}: {}",
                language.pick("not reviewed", "未审查"),
                file.path,
                file.reason
            )),
            _ => left_out.entry(&file.reason).or_default().push(&file.path),
        }
    }
    notes.extend(left_out.into_iter().map(|(reason, paths)| {
        let files = if paths.len() > MAX_NAMED_FILES {
            wording::files(paths.len(), language)
        } else {
            paths.join(", ")
        };
        format!("{}: {files} ({reason})", language.pick("skipped", "已跳过"))
    }));
    notes
}

/// The counts in one line, as `2 findings: 1 high, 1 low.`
pub fn summary(report: &Report) -> String {
    let mut by_severity: BTreeMap<Severity, usize> = BTreeMap::new();
    report.findings.iter().for_each(|it| *by_severity.entry(it.severity).or_default() += 1);
    let language = report.manifest.language;
    let counts = by_severity.into_iter().rev().map(|(severity, number)| {
        say!(
            language,
            "{number} {name}",
            "{name} {number}",
            name = wording::severity(severity, language)
        )
    });
    let counts = Vec::from_iter(counts).join(language.pick(", ", "，"));
    let found = match report.findings.len() {
        0 => say!(language, "No findings.", "未发现问题。"),
        total => language.pick(
            format!("{}: {counts}.", count(total, "finding")),
            format!("{total} 个问题：{counts}。"),
        ),
    };
    let dismissed = report.findings.iter().filter(|it| it.dismissal.is_some()).count();
    let others = [
        (dismissed, language.pick("dismissed", "已驳回")),
        (report.suppressed.len(), language.pick("suppressed", "已抑制")),
    ];
    let others = others.into_iter().filter(|it| it.0 > 0);
    others.fold(found, |all, (number, what)| {
        say!(language, "{all} {number} {what}.", "{all}{what} {number} 个。")
    })
}
