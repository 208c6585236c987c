//! The changed symbols and their users, as a tree or as a Mermaid chart.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use ocr_core::{Dependent, ImpactedSymbol, Language, Link, Report, Resolution, SymbolChange};

use crate::say;
use crate::wording::{count, defuse, printable};

pub(crate) fn what_happened(symbol: &ImpactedSymbol, language: Language) -> String {
    match (symbol.change, &symbol.renamed_to) {
        (_, Some(name)) => say!(language, "renamed to {name}", "已重命名为 {name}"),
        (SymbolChange::Removed, _) => say!(language, "removed", "已删除"),
        (SymbolChange::Signature, _) => say!(language, "signature changed", "签名已变更"),
        _ => say!(language, "edited", "已修改"),
    }
}

fn verb(dependent: &Dependent) -> &'static str {
    match dependent.link {
        Link::Imports => "imports",
        Link::Calls => "calls",
        Link::Inherits => "extends",
        _ => "uses",
    }
}

/// One line for a review's summary, if anything uses what changed.
pub(crate) fn headline(report: &Report) -> Option<String> {
    let used: Vec<&ImpactedSymbol> =
        report.impact.iter().filter(|it| !it.dependents.is_empty()).collect();
    let files: BTreeSet<&str> =
        used.iter().flat_map(|it| &it.dependents).map(|it| it.path.as_str()).collect();
    let (symbols, files) = (used.len(), files.len());
    let english = format!(
        "impact: {} used in {}; `ocr impact` lists the uses",
        count(symbols, "changed symbol"),
        count(files, "file")
    );
    let chinese =
        format!("影响范围: {files} 个文件使用了 {symbols} 个已变更的符号；`ocr impact` 可列出全部");
    (!used.is_empty()).then_some(report.manifest.language.pick(english, chinese))
}

/// Writes each changed symbol, with its users below it.
pub fn write_impact_tree(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut lines = vec![format!(
        "Impact of {} ({}).",
        report.manifest.subject,
        count(report.impact.len(), "changed symbol")
    )];
    for symbol in &report.impact {
        lines.extend([
            String::new(),
            format!(
                "{} ({}, {}:{})",
                symbol.name,
                what_happened(symbol, Language::English),
                symbol.path,
                symbol.line
            ),
        ]);
        if symbol.change != SymbolChange::Body {
            for (sign, signature) in [('-', &symbol.old_signature), ('+', &symbol.new_signature)] {
                lines.extend(
                    signature.iter().flat_map(|it| it.lines()).map(|it| format!("  {sign} {it}")),
                );
            }
        }
        add_branches(&symbol.dependents, "  ", &mut lines);
        lines.extend((!symbol.complete).then(|| {
            "  (its name is in too many files; `--depth 1` searches them all)".to_owned()
        }));
    }
    lines.iter().try_for_each(|line| writeln!(out, "{}", defuse(&printable(line))))
}

fn add_branches(dependents: &[Dependent], indent: &str, lines: &mut Vec<String>) {
    for (index, it) in dependents.iter().enumerate() {
        let (branch, below) =
            if index + 1 == dependents.len() { ("└─", "   ") } else { ("├─", "│  ") };
        let name = if it.name.is_empty() { String::new() } else { format!("{} ", it.name) };
        let guess =
            if it.resolution == Resolution::UniqueName { ", matched by name only" } else { "" };
        let broken = if it.broken { " [broken]" } else { "" };
        lines.push(format!(
            "{indent}{branch} {}:{} {name}{} it{guess}{broken}",
            it.path,
            it.line,
            verb(it)
        ));
        add_branches(&it.dependents, &format!("{indent}{below}"), lines);
    }
}

/// Writes a flowchart whose arrows run from each user to what it uses. Broken uses are thick.
pub fn write_impact_mermaid(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut ids: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    let (mut boxes, mut arrows) = (Vec::new(), BTreeSet::new());
    let mut id_of = |key, label: String| {
        *ids.entry(key).or_insert_with(|| {
            boxes.push(label);
            boxes.len() - 1
        })
    };
    let mut pending = Vec::new();
    for symbol in &report.impact {
        let label = format!(
            "{} ({})<br>{}",
            escape(&symbol.name),
            escape(&what_happened(symbol, Language::English)),
            escape(&symbol.path)
        );
        pending.push((id_of((&symbol.path, &symbol.name), label), &symbol.dependents));
    }
    while let Some((used, dependents)) = pending.pop() {
        for it in dependents {
            let label = if it.name.is_empty() {
                escape(&it.path)
            } else {
                format!("{}<br>{}", escape(&it.name), escape(&it.path))
            };
            let user = id_of((&it.path, &it.name), label);
            arrows.insert((user, used, verb(it), it.broken));
            pending.push((user, &it.dependents));
        }
    }
    writeln!(out, "flowchart LR")?;
    boxes.iter().enumerate().try_for_each(|(id, label)| writeln!(out, "  n{id}[\"{label}\"]"))?;
    arrows.into_iter().try_for_each(|(user, used, verb, is_broken)| {
        let arrow = if is_broken { format!("==>|{verb}, broken|") } else { format!("-->|{verb}|") };
        writeln!(out, "  n{user} {arrow} n{used}")
    })
}

/// Anything but plain characters becomes an entity, so that no name is read as markup.
fn escape(text: &str) -> String {
    let escaped = text.chars().map(|it| {
        if it.is_alphanumeric() || " ./_-".contains(it) {
            it.to_string()
        } else {
            format!("#{};", it as u32)
        }
    });
    escaped.collect()
}
