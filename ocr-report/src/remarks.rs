//! What stands below a finding's code, in text and in Markdown.

use ocr_core::{
    Confidence, Dismissal, EvidenceSource, Finding, Language, Origin, Report, Side, Status,
};

use crate::say;
use crate::wording::fate;

/// The findings, with those first that an author has asked to see first.
pub(crate) fn featured_first(report: &Report) -> impl Iterator<Item = &Finding> {
    let those =
        |featured: bool| report.findings.iter().filter(move |finding| finding.featured == featured);
    those(true).chain(those(false))
}

/// Each with its label.
pub(crate) fn remarks(report: &Report, finding: &Finding) -> Vec<(&'static str, String)> {
    let language = report.manifest.language;
    let note = language.pick("note", "注");
    let why = report.rule(&finding.rule_id).map(|rule| {
        let whole = Vec::from_iter(rule.description.split_whitespace()).join(" ");
        if finding.featured { whole } else { first_sentence(&whole) }
    });
    let mut remarks = Vec::from_iter(
        why.filter(|it| !it.is_empty()).map(|it| (language.pick("why", "原因"), it)),
    );
    remarks.extend((1..).zip(&finding.flow).map(|(number, step)| {
        (
            language.pick("flow", "数据流"),
            format!("{number}. {}:{}: {}", step.path, step.line, step.message),
        )
    }));
    remarks.extend(finding.evidence.iter().filter_map(|fact| match (&fact.path, fact.line) {
        _ if fact.source == EvidenceSource::Llm => {
            Some((language.pick("model", "模型"), fact.detail.clone()))
        }
        (Some(path), Some(line)) => Some((
            note,
            say!(
                language,
                "{detail} at {path}:{line}",
                "{detail}，见 {path}:{line}",
                detail = fact.detail
            ),
        )),
        _ => fact.detail.starts_with('`').then(|| (note, fact.detail.clone())),
    }));
    if let Some(Origin { path, side, line, .. }) =
        finding.introduced_by.as_ref().filter(|it| is_elsewhere(finding, it))
    {
        let change = match side {
            Side::Old => language.pick("deletion", "删除"),
            Side::New => language.pick("change", "变更"),
        };
        remarks.push((
            note,
            say!(
                language,
                "introduced by the {change} at {path}:{line}",
                "由 {path}:{line} 处的{change}引入"
            ),
        ));
    }
    remarks.extend(
        finding
            .dismissal
            .iter()
            .map(|it| (language.pick("dismissed", "已驳回"), dismissal(it, language))),
    );
    remarks.extend(finding.precedents.iter().map(|it| {
        let (outcome, place) = (fate(it.outcome, language), format!("{}:{}", it.path, it.line));
        let past = say!(
            language,
            "{outcome} on {date} at {place}",
            "{date} {outcome}，见 {place}",
            date = it.date
        );
        (language.pick("earlier", "先例"), past + &because(&it.reason))
    }));
    remarks
}

pub(crate) fn dismissal(dismissal: &Dismissal, language: Language) -> String {
    let gate = match dismissal.lifts_gate {
        true => "",
        false => language.pick(
            " (it counts until a reviewer who is not an author agrees)",
            "（在作者以外的审查者同意之前，它仍然计入结果）",
        ),
    };
    say!(language, "by {by}", "操作者 {by}", by = dismissal.by) + &because(&dismissal.reason) + gate
}

fn because(reason: &str) -> String {
    if reason.is_empty() { String::new() } else { format!(": {reason}") }
}

pub(crate) fn doubt(finding: &Finding, language: Language) -> Option<&'static str> {
    if finding.confidence == Confidence::Heuristic {
        return Some(language.pick(
            "this finding is heuristic, so it does not fail the run",
            "此结论基于推测，不会导致检查失败",
        ));
    }
    (finding.status == Status::NeedsHumanReview).then_some(language.pick(
        "the rule and the model disagree, so a person should look",
        "规则与模型的结论不一致，请人工确认",
    ))
}

pub(crate) fn is_elsewhere(finding: &Finding, cause: &Origin) -> bool {
    cause.side == Side::Old
        || cause.path != finding.path
        || !(finding.line..=finding.end_line).contains(&cause.line)
}

fn first_sentence(text: &str) -> String {
    let ends = [text.find(". ").map(|it| it + 1), text.find('。').map(|it| it + '。'.len_utf8())];
    text[..ends.into_iter().flatten().min().unwrap_or(text.len())].to_owned()
}
