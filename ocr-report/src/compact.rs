//! The report for coding agents: a few lines for each finding, and one if there is none.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, Write};

use ocr_core::{Attention, Confidence, FactKind, Finding, Report, Side};

use crate::listing::Listing;
use crate::options::Style;
use crate::remarks::is_elsewhere;
use crate::text::{left_out, new_suppressions, summary, warnings};
use crate::{brief, say, wording};

/// So much of a fingerprint names a finding.
const ID_CHARS: usize = 8;

/// Writes the findings, the most severe first, the weightier facts of the brief, and what was not
/// reviewed.
pub fn write_compact(report: &Report, style: Style, out: &mut dyn Write) -> io::Result<()> {
    compact(report, style).write(out)
}

/// What [`write_compact`] writes.
#[doc(hidden)]
pub fn compact(report: &Report, style: Style) -> Listing {
    let (language, report) = (style.language, &*report.in_language(style.language));
    let heading = say!(
        language,
        "Reviewed {subject} ({files}). {summary}",
        "已审查：{subject}（{files}）。{summary}",
        subject = report.manifest.subject,
        files = wording::files(report.manifest.files, language),
        summary = summary(report)
    );
    let missed = report.skipped.iter().filter(|file| file.kind.is_missed());
    let mut listing = Listing::new(&match missed.count() {
        0 => heading,
        missed => say!(
            language,
            "{heading} Not reviewed in full: {files}.",
            "{heading}未能完整审查：{files}。",
            files = wording::files(missed, language)
        ),
    });
    let mut findings =
        Vec::from_iter(report.findings.iter().filter(|finding| finding.dismissal.is_none()));
    findings.sort_by_key(|finding| {
        (finding.confidence == Confidence::Heuristic, Reverse(finding.severity))
    });
    let mut advised = BTreeSet::new();
    for finding in findings {
        listing.push(entry(report, finding, advised.insert(&finding.suggestion)));
    }
    listing.extend(warnings(report).chain(new_suppressions(report)).chain(left_out(report)));
    listing.extend(report.advice.iter().flat_map(crate::advice::notes));
    listing.extend(facts(report, style));
    listing
}

/// One changed signature can break dozens of calls, which need its advice only once.
fn entry(report: &Report, finding: &Finding, with_help: bool) -> Vec<String> {
    let Finding { path, line, column, rule_id, message, .. } = finding;
    let language = report.manifest.language;
    let doubt = match finding.confidence {
        Confidence::Heuristic => language.pick(" (heuristic)", "（推测）"),
        _ => "",
    };
    let (severity, id) = (
        wording::severity(finding.severity, language),
        finding.fingerprint.get(..ID_CHARS).unwrap_or_default(),
    );
    let source =
        finding.flow.first().map(|step| format!("{}:{}: {}", step.path, step.line, step.message));
    let cause =
        finding.introduced_by.as_ref().filter(|cause| is_elsewhere(finding, cause)).map(|cause| {
            let deleted = if cause.side == Side::Old {
                language.pick(" (deleted)", "（已删除）")
            } else {
                ""
            };
            format!("{}:{}{deleted}", cause.path, cause.line)
        });
    let details = [
        (
            language.pick("code", "代码"),
            finding.snippet.text.lines().next().map(|code| code.trim().to_owned()),
        ),
        (language.pick("source", "来源"), source),
        (language.pick("caused by", "起因"), cause),
        (
            language.pick("help", "建议"),
            with_help.then(|| Vec::from_iter(finding.suggestion.split_whitespace()).join(" ")),
        ),
    ];
    let details = details.into_iter().filter_map(|(label, text)| {
        Some(format!("  {label}: {}", text.filter(|text| !text.is_empty())?))
    });
    let fixable =
        if finding.fix.is_some() { language.pick(", has a fix", "，可自动修复") } else { "" };
    let first = format!(
        "{path}:{line}:{column}: {severity}{doubt} {rule_id} [id {id}{fixable}]: {message}"
    );
    std::iter::once(first).chain(details).collect()
}

fn facts(report: &Report, style: Style) -> Vec<String> {
    let Some(brief) = &report.brief else { return Vec::new() };
    let (language, label) = (style.language, style.language.pick("brief", "简报"));
    let mut facts =
        Vec::from_iter(brief.facts.iter().filter(|fact| fact.kind != FactKind::Skipped));
    facts.retain(|fact| style.is_brief_whole || fact.attention > Attention::Low);
    let shown =
        if style.is_brief_whole { facts.len() } else { facts.len().min(brief::SHOWN_FACTS) };
    let lines = facts[..shown].iter().map(|fact| {
        format!("{label}: {}: {}", brief::place(fact, language), brief::text(fact, language))
    });
    let more = Some(facts.len() - shown).filter(|more| *more > 0);
    lines
        .chain(
            more.map(|more| say!(language, "{label}: and {more} more", "{label}：另有 {more} 条")),
        )
        .collect()
}
