//! Explains the rules of the findings under the pointer.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position};
use ocr_core::RuleInfo;
use ocr_report::markdown::prose;

use crate::client::Client;
use crate::diagnostics::View;

pub(crate) fn at(client: Client, view: &View, position: Position) -> Option<Hover> {
    let mut marks: Vec<_> = view.marks.iter().collect();
    marks.retain(|it| (it.diagnostic.range.start..=it.diagnostic.range.end).contains(&position));
    let mut rules: Vec<&RuleInfo> = marks.iter().filter_map(|it| it.rule.as_ref()).collect();
    rules.sort_by_key(|it| &it.id);
    rules.dedup_by_key(|it| &it.id);
    let mut paragraphs: Vec<String> = rules.into_iter().flat_map(paragraphs).collect();
    let mut kind = MarkupKind::PlainText;
    if client.reads_markdown {
        // A project writes its own rules, so their words must not become links or pictures.
        paragraphs.iter_mut().for_each(|it| *it = prose(it));
        kind = MarkupKind::Markdown;
    }
    Some(Hover {
        range: Some(marks.first()?.diagnostic.range),
        contents: HoverContents::Markup(MarkupContent { kind, value: paragraphs.join("\n\n") }),
    })
}

fn paragraphs(rule: &RuleInfo) -> Vec<String> {
    let severity = rule.severity.to_string();
    let facts: Vec<&str> =
        [&severity].into_iter().chain(&rule.cwe).chain(&rule.owner).map(String::as_str).collect();
    let heading = format!("`{}`: {} ({})", rule.id, rule.title, facts.join(", "));
    let parts = [&heading, &rule.description, &rule.suggestion].into_iter().chain(&rule.references);
    let parts = parts.flat_map(|it| it.split("\n\n")).map(str::trim);
    parts.filter(|it| !it.is_empty()).map(str::to_owned).collect()
}
