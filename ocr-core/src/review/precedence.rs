//! Where two rules flag the same thing, keeps one finding, with the other as its evidence.

use std::cmp::Reverse;

use ocr_rules::RuleSet;
use ocr_uast::sentence::say;

use super::candidate::fact;
use crate::report::translation::sentence;
use crate::{Confidence, EvidenceSource, Finding, FlowStep};

/// `findings` are those of one file, in order.
pub(super) fn merge(findings: &[Finding], rules: &RuleSet) -> Vec<Finding> {
    let place = |it: &Finding| (it.line, it.column, it.end_line, it.end_column);
    // Text that is put together on the way to a sink is the same problem as that sink's.
    let is_on_the_way = |it: &Finding| {
        let own = || it.flow.iter().map(|it| (&it.path, it.line)).chain([(&it.path, it.line)]);
        let passes = |step: &FlowStep| {
            own().any(|(path, line)| {
                step.path == *path && (step.line..=step.end_line).contains(&line)
            })
        };
        let yields = |other: &Finding| {
            rules.get(&it.rule_id).is_some_and(|rule| rule.yields_to(&other.rule_id))
        };
        it.confidence == Confidence::Heuristic
            && findings.iter().any(|other| {
                place(other) != place(it) && yields(other) && other.flow.iter().any(passes)
            })
    };
    let findings = Vec::from_iter(findings.iter().filter(|it| !is_on_the_way(it)).cloned());
    findings
        .chunk_by(|a, b| place(a) == place(b))
        .flat_map(|it| merge_in_place(it, rules))
        .collect()
}

fn merge_in_place(findings: &[Finding], rules: &RuleSet) -> Vec<Finding> {
    let yields =
        |a: &Finding, b: &Finding| rules.get(&a.rule_id).is_some_and(|it| it.yields_to(&b.rule_id));
    let is_same_problem = |a: &Finding, b: &Finding| {
        let are_unclassified = a.cwe.is_empty() && b.cwe.is_empty() && a.category == b.category;
        yields(a, b)
            || yields(b, a)
            || are_unclassified
            || a.cwe.iter().any(|it| b.cwe.contains(it))
    };
    let mut waiting: Vec<&Finding> = findings.iter().collect();
    let mut kept = Vec::new();
    // A guess fails no run, so it must not replace a finding that does.
    let rank = |waiting: &[&Finding], it: &Finding| {
        (
            it.confidence != Confidence::Deterministic,
            waiting.iter().any(|other| yields(it, other)),
            Reverse(it.severity),
        )
    };
    while let Some(best) = (0..waiting.len()).min_by_key(|&at| rank(&waiting, waiting[at])) {
        let mut winner = waiting.remove(best).clone();
        let mut losers: Vec<&Finding> = Vec::new();
        while let Some(at) = waiting.iter().position(|it| {
            is_same_problem(&winner, it) || losers.iter().any(|loser| yields(it, loser))
        }) {
            losers.push(waiting.remove(at));
        }
        for loser in losers {
            if winner.flow.is_empty() {
                winner.flow.clone_from(&loser.flow);
            }
            let detail = say!(
                "`{id}` also fires here: {message}",
                "`{id}` 也在此处触发：{message:#}",
                id = loser.rule_id,
                message = sentence(&loser.message, &loser.message_zh)
            );
            winner.evidence.push(fact(EvidenceSource::Static, detail));
        }
        kept.push(winner);
    }
    kept.sort_by(|a, b| a.rule_id.cmp(&b.rule_id));
    kept
}
