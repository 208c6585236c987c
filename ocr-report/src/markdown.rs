//! The report as Markdown, whole and in the parts that comments are made of.

use std::collections::BTreeSet;
use std::io::{self, Write};

use ocr_core::{Finding, Report, SymbolChange};

use crate::markup::listing;
pub use crate::markup::{code, prose, verbatim};
use crate::text;
use crate::wording::count;

/// A longer list ends in a count.
const MAX_ITEMS: usize = 25;
/// So that a comment with several lists stays below what a host takes.
const MAX_LIST_BYTES: usize = 7000;
const MAX_ITEM_CHARS: usize = 300;
const MAX_NAMED_USERS: usize = 4;

/// Writes the whole report as Markdown.
pub fn write_markdown(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", headline(report))?;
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

/// A list that opens on a click, or nothing if it is empty. `title` and `items` are Markdown.
pub fn folded(title: &str, items: impl Iterator<Item = String>) -> String {
    match list(items) {
        list if list.is_empty() => list,
        list => format!("\n<details><summary>{title}</summary>\n\n{list}\n</details>\n"),
    }
}

/// A list of the first items, and a count of the rest.
pub fn list(items: impl Iterator<Item = String>) -> String {
    let (mut items, mut shown) = (items.enumerate().peekable(), String::new());
    while let Some((_, item)) =
        items.next_if(|(at, it)| *at < MAX_ITEMS && shown.len() + it.len() < MAX_LIST_BYTES)
    {
        shown += &format!("- {item}\n");
    }
    match items.count() {
        0 => shown,
        more => format!("{shown}- and {more} more, which the full report lists\n"),
    }
}

fn short(text: &str) -> String {
    prose(&shortened(text))
}

fn shortened(text: &str) -> String {
    let cut = text.char_indices().nth(MAX_ITEM_CHARS);
    cut.map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}
