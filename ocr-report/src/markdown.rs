//! The report as Markdown, whole and in the parts that comments are made of.

use std::collections::BTreeSet;
use std::io::{self, Write};

use ocr_core::{Finding, Report, SymbolChange};

pub use crate::lists::{folded, list};
use crate::lists::{short, shortened};
use crate::markup::listing;
pub use crate::markup::{code, prose, verbatim};
use crate::options::Style;
use crate::text;
use crate::wording::count;

const MAX_NAMED_USERS: usize = 4;

/// Writes the whole report as Markdown.
pub fn write_markdown(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    write_styled_markdown(report, Style::default(), out)
}

/// The same in another [`Style`].
pub fn write_styled_markdown(report: &Report, style: Style, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}\n{}", headline(report), brief(report, style))?;
    for it in &report.findings {
        write!(out, "\n---\n\n{}", finding(report, it))?;
    }
    write!(out, "{}", appendix(report))
}

/// A heading with the counts, and what was reviewed.
pub fn headline(report: &Report) -> String {
    let manifest = &report.manifest;
    let subject = match manifest.head.get(..10).zip(manifest.base.get(..10)) {
        Some((head, base)) => format!("{} against {}", code(head), code(base)),
        None => short(&manifest.subject),
    };
    format!(
        "## ocr: {}\n\nReviewed {subject} ({}).",
        text::summary(report),
        count(manifest.files, "file")
    )
}

/// The first facts of the brief, with the rest folded. Empty for a trivial change.
pub fn brief(report: &Report, style: Style) -> String {
    report.brief.as_ref().map(|it| crate::brief::markdown(it, style)).unwrap_or_default()
}

/// One finding with its code and its evidence.
pub fn finding(report: &Report, finding: &Finding) -> String {
    let snippet = listing(finding.snippet.line, &finding.snippet.text);
    let mut page = format!("{}\n\n{snippet}", line(finding));
    if !finding.suggestion.is_empty() {
        page += &format!("\n**What to do:** {}\n", short(&finding.suggestion));
    }
    page.extend(text::doubt(finding).map(|it| format!("\n**Note:** {it}.\n")));
    let facts = text::remarks(report, finding);
    page + &folded("Evidence", facts.iter().map(|(name, it)| format!("{name}: {}", short(it))))
}

/// One finding on one line.
pub fn line(finding: &Finding) -> String {
    let Finding { severity, rule_id, path, line, message, .. } = finding;
    let [rule_id, path] = [rule_id, path].map(|it| shortened(it));
    let dismissal = finding
        .dismissal
        .as_ref()
        .map(|it| format!(" **Dismissed** {}", short(&text::dismissal(it))))
        .unwrap_or_default();
    format!(
        "**{severity}** {} at {}: {}{dismissal}",
        code(&rule_id),
        code(&format!("{path}:{line}")),
        short(message)
    )
}

/// The impact, new suppressions, what was skipped, and the warnings.
pub fn appendix(report: &Report) -> String {
    let used = report.impact.iter().filter(|it| !it.dependents.is_empty());
    let mut used: Vec<_> = used.collect();
    used.sort_by_key(|it| it.change == SymbolChange::Body);
    let impact = used.into_iter().map(|symbol| {
        let files: BTreeSet<&str> = symbol.dependents.iter().map(|it| it.path.as_str()).collect();
        let named: Vec<_> = files.iter().take(MAX_NAMED_USERS).copied().collect();
        let broken = symbol.dependents.iter().filter(|it| it.broken).count();
        short(&format!(
            "`{}` ({}): {}{} in {}: `{}`{}",
            symbol.name,
            crate::impact::what_happened(symbol),
            count(symbol.dependents.len(), "use"),
            if broken > 0 { format!(", {broken} broken,") } else { String::new() },
            count(files.len(), "file"),
            named.join("`, `"),
            if files.len() > named.len() { ", …" } else { "" },
        ))
    });
    let suppressions = list(text::new_suppressions(report).map(|it| short(&it)));
    let suppressions =
        if suppressions.is_empty() { suppressions } else { format!("\n{suppressions}") };
    let advice = report.advice.iter().flat_map(crate::advice::notes);
    let items = |notes: Vec<String>| notes.into_iter().map(|it| short(&it));
    suppressions
        + &folded("Impact", impact)
        + &folded("Skipped", items(text::left_out(report)))
        + &folded("Warnings and notes", items(text::warnings(report).chain(advice).collect()))
}
