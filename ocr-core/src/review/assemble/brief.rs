//! Makes the brief of a survey's facts, and of the files that were not reviewed.

use std::cmp::Reverse;

use ocr_survey::{Survey, Weight};
use ocr_uast::paths;
use ocr_uast::sentence::{Sentence, code, count, names, say};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::review::candidate::origin;
use crate::{
    Attention, Brief, Change, Fact, FactKind, Finding, Origin, Report, Side, SkipKind, Skipped,
};

const MAX_FACTS: usize = 500;
/// So few files need no order, and no word that they only moved.
const FEW_FILES: usize = 2;

pub(in crate::review) fn brief(
    change: &Change,
    survey: &Survey,
    leads: &[Finding],
    report: &Report,
) -> Brief {
    let stated = Vec::from_iter(survey.facts.iter().filter(|it| change.reports_on(&it.place.path)));
    let reading = Vec::from_iter(survey.reading.iter().filter(|it| change.reports_on(&it.path)));
    let prose = FxHashSet::from_iter(
        reading.iter().filter(|it| it.is_prose).map(|it| change.shown(&it.path)),
    );
    let says_little = stated.iter().all(|it| {
        matches!(it.kind, FactKind::Layout | FactKind::Unread) && it.weight < Weight::Medium
    });
    if says_little
        && leads.is_empty()
        && report.is_complete()
        && report.manifest.files.saturating_sub(prose.len()) <= FEW_FILES
    {
        return Brief::default();
    }

    let fact = |kind, attention, Origin { path, side, line }, text: &Sentence| {
        let (text, text_zh) = (text.english.clone(), text.closed_up_chinese());
        Fact {
            kind,
            attention,
            path,
            side,
            line,
            text,
            text_zh,
            commits: Vec::new(),
            left_out: Vec::new(),
        }
    };
    let facts = stated.iter().take(MAX_FACTS).map(|it| {
        let attention = match it.weight {
            Weight::High => Attention::High,
            Weight::Medium => Attention::Medium,
            Weight::Low | Weight::Aside => Attention::Low,
        };
        let place = Origin { path: change.shown(&it.place.path), ..origin(&it.place) };
        Fact {
            commits: it.commits.clone(),
            left_out: it.left_out.clone(),
            ..fact(it.kind, attention, place, &it.text)
        }
    });
    let told_of = FxHashSet::from_iter(stated.iter().map(|it| change.shown(&it.place.path)));
    let is_news = |it: &&Skipped| {
        it.kind != SkipKind::Unsupported || !prose.contains(&it.path) && !told_of.contains(&it.path)
    };
    let skipped = Vec::from_iter(report.skipped.iter().filter(is_news));
    let unread = unread(&skipped).map(|(attention, path, text)| {
        fact(FactKind::Skipped, attention, Origin { path, side: Side::New, line: 1 }, &text)
    });
    let is_reported = |lead: &Finding| {
        let place =
            |finding: &Finding| (finding.rule_id.clone(), finding.path.clone(), finding.line);
        report.findings.iter().any(|finding| place(finding) == place(lead))
    };
    let long_flows = leads.iter().filter(|lead| !is_reported(lead)).filter_map(long_flow);
    let long_flows =
        long_flows.map(|(place, text)| fact(FactKind::Effect, Attention::Medium, place, &text));
    let mut facts = Vec::from_iter(facts.chain(long_flows).chain(unread));
    facts.sort_by_key(|it| Reverse(it.attention));
    let mut severities = FxHashMap::default();
    for finding in &report.findings {
        let path = finding.introduced_by.as_ref().map_or(&finding.path, |it| &it.path);
        severities
            .entry(path)
            .and_modify(|it| *it = finding.severity.max(*it))
            .or_insert(finding.severity);
    }
    let mut reading_order = Vec::from_iter(
        reading.iter().map(|it| change.shown(&it.path)).filter(|_| reading.len() > FEW_FILES),
    );
    reading_order.sort_by_key(|it| Reverse(severities.get(it)));
    Brief { facts, omitted: stated.len().saturating_sub(MAX_FACTS), reading_order }
}

/// It stands where the change opens the flow.
fn long_flow(lead: &Finding) -> Option<(Origin, Sentence)> {
    let place = |path: &str, line: u32| code(format!("{}:{line}", paths::file_name(path)));
    let source = lead.flow.first()?;
    let text = say!(
        "Data from {source} may reach {sink} through many calls; `--profile audit` shows the path, under {rule}",
        "来自 {source} 的数据可能经多层调用到达 {sink}；`--profile audit` 会在 {rule} 下显示该路径",
        source = place(&source.path, source.line),
        sink = place(&lead.path, lead.line),
        rule = code(&lead.rule_id)
    );
    let own = || Origin { path: lead.path.clone(), side: Side::New, line: lead.line };
    Some((lead.introduced_by.clone().unwrap_or_else(own), text))
}

fn unread<'r>(skipped: &'r [&Skipped]) -> impl Iterator<Item = (Attention, String, Sentence)> + 'r {
    let groups = [
        (SkipKind::Failed, Attention::High, "could not review", "未能审查"),
        (SkipKind::Partial, Attention::Medium, "reviewed only a part of", "只审查了部分内容的有"),
        (SkipKind::Unsupported, Attention::Low, "only searched the text of", "只按文本搜索了"),
        (SkipKind::Excluded, Attention::Low, "left out", "跳过了"),
    ];
    groups.into_iter().filter_map(|(kind, attention, english, chinese)| {
        let own = Vec::from_iter(skipped.iter().filter(|it| it.kind == kind));
        let (files, named) = (
            count(own.len(), "file", "个文件"),
            names(own.iter().map(|it| paths::file_name(&it.path)))?,
        );
        let text = Sentence {
            english: format!("ocr {english} {files}: {named}"),
            chinese: format!("ocr {chinese} {files:#}：{named:#}"),
        };
        Some((attention, own[0].path.clone(), text))
    })
}
