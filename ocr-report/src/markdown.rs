//! The report as Markdown, whole and in the parts that comments are made of.

use std::collections::BTreeSet;
use std::io::{self, Write};

use ocr_core::{Finding, Language, Report, SymbolChange};

pub use crate::lists::{folded, list};
use crate::lists::{short, shortened};
use crate::markup::listing;
pub use crate::markup::{code, prose, verbatim};
use crate::options::Style;
use crate::wording::{count, files, severity};
use crate::{remarks, say, text};

const MAX_NAMED_USERS: usize = 4;

/// Writes the whole report as Markdown.
pub fn write_markdown(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    write_styled_markdown(report, Style::of(report), out)
}

/// The same in another [`Style`].
pub fn write_styled_markdown(report: &Report, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let report = &*report.in_language(style.language);
    write!(out, "{}\n{}", headline(report), brief(report))?;
    for it in remarks::featured_first(report) {
        write!(out, "\n---\n\n{}", finding(report, it))?;
    }
    write!(out, "{}", appendix(report))
}

/// A heading with the counts, and what was reviewed.
pub fn headline(report: &Report) -> String {
    let (manifest, language) = (&report.manifest, report.manifest.language);
    let subject = match manifest.head.get(..10).map(code).zip(manifest.base.get(..10).map(code)) {
        Some((head, base)) => {
            say!(language, "{head} against {base}", "{head} 相对于 {base} 的变更")
        }
        None => short(&manifest.subject),
    };
    let files = files(manifest.files, language);
    let reviewed =
        say!(language, "Reviewed {subject} ({files}).", "已审查：{subject}（{files}）。");
    format!("## ocr: {}\n\n{reviewed}", text::summary(report))
}

/// The first facts of the brief, with the rest folded. Empty for a trivial change.
pub fn brief(report: &Report) -> String {
    report
        .brief
        .as_ref()
        .map(|it| crate::brief::markdown(it, Style::of(report)))
        .unwrap_or_default()
}

/// One finding with its code and its evidence.
pub fn finding(report: &Report, finding: &Finding) -> String {
    let (snippet, language) =
        (listing(finding.snippet.line, &finding.snippet.text), report.manifest.language);
    let mut page = format!("{}\n\n{snippet}", line(finding, language));
    if !finding.suggestion.is_empty() {
        page += &say!(
            language,
            "\n**What to do:** {advice}\n",
            "\n**修复建议：** {advice}\n",
            advice = short(&finding.suggestion)
        );
    }
    page.extend(
        remarks::doubt(finding, language)
            .map(|it| say!(language, "\n**Note:** {it}.\n", "\n**注意：** {it}。\n")),
    );
    let facts = remarks::remarks(report, finding);
    let evidence = folded(
        language.pick("Evidence", "证据"),
        facts.iter().map(|(name, it)| format!("{name}: {}", short(it))),
    );
    page + &evidence.replacen("<details>", "<details open>", usize::from(finding.featured))
}

/// One finding on one line.
pub fn line(finding: &Finding, language: Language) -> String {
    let Finding { rule_id, path, line, message, .. } = finding;
    let (rule, place) = (code(&shortened(rule_id)), code(&format!("{}:{line}", shortened(path))));
    let (severity, message) = (severity(finding.severity, language), short(message));
    let dismissal = finding.dismissal.iter().map(|it| {
        format!(
            " **{}** {}",
            language.pick("Dismissed", "已驳回"),
            short(&remarks::dismissal(it, language))
        )
    });
    say!(
        language,
        "**{severity}** {rule} at {place}: {message}",
        "**{severity}** {rule}，位于 {place}：{message}"
    ) + &String::from_iter(dismissal)
}

/// The impact, new suppressions, what was skipped, and the warnings.
pub fn appendix(report: &Report) -> String {
    let language = report.manifest.language;
    let mut used = Vec::from_iter(report.impact.iter().filter(|it| !it.dependents.is_empty()));
    used.sort_by_key(|it| it.change == SymbolChange::Body);
    let impact = used.into_iter().map(|symbol| {
        let paths: BTreeSet<&str> = symbol.dependents.iter().map(|it| it.path.as_str()).collect();
        let named = Vec::from_iter(paths.iter().take(MAX_NAMED_USERS).copied()).join("`, `");
        let more = if paths.len() > MAX_NAMED_USERS { ", …" } else { "" };
        let broken = match symbol.dependents.iter().filter(|it| it.broken).count() {
            0 => String::new(),
            broken => say!(language, ", {broken} broken,", "，其中 {broken} 处已破坏"),
        };
        let (name, what) = (&symbol.name, crate::impact::what_happened(symbol, language));
        let (uses, files) = (symbol.dependents.len(), files(paths.len(), language));
        short(&language.pick(
            format!(
                "`{name}` ({what}): {}{broken} in {files}: `{named}`{more}",
                count(uses, "use")
            ),
            format!("`{name}`（{what}）：{files}中有 {uses} 处使用{broken}：`{named}`{more}"),
        ))
    });
    let suppressions = list(text::new_suppressions(report).map(|it| short(&it)));
    let suppressions =
        if suppressions.is_empty() { suppressions } else { format!("\n{suppressions}") };
    let advice = report.advice.iter().flat_map(crate::advice::notes);
    let items = |notes: Vec<String>| notes.into_iter().map(|it| short(&it));
    suppressions
        + &folded(language.pick("Impact", "影响范围"), impact)
        + &folded(language.pick("Skipped", "跳过的文件"), items(text::left_out(report)))
        + &folded(
            language.pick("Warnings and notes", "警告与说明"),
            items(text::warnings(report).chain(advice).collect()),
        )
}
