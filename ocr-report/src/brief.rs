//! The brief, for a terminal and as Markdown.

use ocr_core::{Attention, Brief, Fact, FactKind, Language, Side};

use crate::lists::{folded, list, short};
use crate::markup::code;
use crate::options::Style;

/// With the heading and the reading order, so many facts fit one screen.
pub(crate) const SHOWN_FACTS: usize = 8;
const SHOWN_FILES: usize = 4;

pub(crate) fn text(fact: &Fact, language: Language) -> &str {
    language.pick(&fact.text, &fact.text_zh)
}

pub(crate) fn place(fact: &Fact, language: Language) -> String {
    let side =
        if fact.side == Side::Old { language.pick(" (before)", "（改动前）") } else { "" };
    format!("{}:{}{side}", fact.path, fact.line)
}

/// Each fact stands above its place. The files that were skipped are left to the notes, which give the reasons.
pub(crate) fn lines(brief: &Brief, style: Style) -> Vec<String> {
    let language = style.language;
    let facts = Vec::from_iter(brief.facts.iter().filter(|it| it.kind != FactKind::Skipped));
    let [most_facts, most_files] =
        if style.is_brief_whole { [usize::MAX; 2] } else { [SHOWN_FACTS, SHOWN_FILES] };
    let mut lines = Vec::new();
    for fact in facts.iter().take(most_facts) {
        let mark = if fact.attention == Attention::High { '!' } else { '-' };
        lines.extend([
            format!("  {mark} {}", text(fact, language)),
            format!("      {}", place(fact, language)),
        ]);
    }
    lines.extend(match (facts.len().saturating_sub(most_facts), brief.omitted) {
        (0, 0) => None,
        (0, omitted) => Some(format!("  {}", omission(omitted, language))),
        (more, _) => Some(language.pick(
            format!("  {more} more; `--brief full` shows them"),
            format!("  另有 {more} 条；用 `--brief full` 查看"),
        )),
    });
    if !brief.reading_order.is_empty() {
        let files = Vec::from_iter(brief.reading_order.iter().take(most_files).map(String::as_str));
        let more = if files.len() < brief.reading_order.len() { ", …" } else { "" };
        lines.push(format!(
            "  {}{}{more}",
            language.pick("Read in this order: ", "建议阅读顺序："),
            files.join(", ")
        ));
    }
    if !lines.is_empty() {
        lines.insert(0, language.pick("Brief:", "变更简报：").to_owned());
    }
    lines
}

fn omission(omitted: usize, language: Language) -> String {
    language.pick(
        format!("{omitted} more were left out of the report"),
        format!("另有 {omitted} 条未写入报告"),
    )
}

/// What was not reviewed always stands above the fold.
pub(crate) fn markdown(brief: &Brief, style: Style) -> String {
    let language = style.language;
    let item = |fact: &Fact| {
        let mark = if fact.attention == Attention::High { "⚠️ " } else { "" };
        let place = if fact.kind == FactKind::Skipped {
            String::new()
        } else {
            format!(" — {}", code(&place(fact, language)))
        };
        format!("{mark}{}{place}", short(text(fact, language)))
    };
    let (skipped, facts): (Vec<_>, Vec<_>) =
        brief.facts.iter().partition(|it| it.kind == FactKind::Skipped);
    let (shown, rest) = facts.split_at(facts.len().min(SHOWN_FACTS));
    let more = rest.len() + brief.omitted;
    let body = list(shown.iter().chain(&skipped).map(|it| item(it)))
        + &folded(
            &language.pick(format!("{more} more"), format!("另有 {more} 条")),
            rest.iter().map(|it| item(it)),
        )
        + &folded(
            language.pick("Reading order", "建议阅读顺序"),
            brief.reading_order.iter().map(|it| code(it)),
        );
    match body.is_empty() {
        true => body,
        false => format!("\n### {}\n\n{body}", language.pick("Brief", "变更简报")),
    }
}
