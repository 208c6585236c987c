//! Who can reach the start of a flow: the guards of the routes that lead to it.

use ocr_analysis::{Analyzer, Step};
use ocr_rules::Severity;
use ocr_uast::route::{GuardFacts, RouteFacts};
use ocr_uast::sentence::say;

use super::candidate::fact_at;
use crate::Evidence;

const ADMIN: &str = "admin";

pub(super) struct Exposure {
    pub(super) evidence: Evidence,
    pub(super) is_for_administrators: bool,
}

/// `None` unless every way to the flow's source is guarded.
pub(super) fn of<'a>(flow: &[Step<'a>], analyzer: &Analyzer<'a>) -> Option<Exposure> {
    let routes = analyzer.routes_leading_to(flow.first()?.node);
    // A guard in the handler's body may come after the harm is done.
    let comes_first = |guard: &&GuardFacts<'a>| {
        let within = flow.iter().filter(|it| {
            guard.place == "body"
                && it.node.tree().root().contains(guard.node)
                && it.node.enclosing(ocr_uast::Kind::Function)
                    == guard.node.enclosing(ocr_uast::Kind::Function)
        });
        within.map(|it| it.node.span().start).max().is_none_or(|last| guard.node.span().end <= last)
    };
    let strongest = |route: &RouteFacts<'a>| {
        route.guards.iter().filter(comes_first).max_by_key(|it| rank(it)).cloned()
    };
    let guards = routes.iter().map(strongest).collect::<Option<Vec<_>>>()?;
    let weakest = guards.iter().min_by_key(|it| rank(it))?;
    let is_for_administrators = weakest.asks == ADMIN;
    let who = if is_for_administrators {
        say!("only an administrator", "只有管理员")
    } else {
        say!("only a caller who passes this guard", "只有通过该防护的请求方")
    };
    let detail = say!(
        "it is behind {guard}, so {who} can reach it",
        "它受 {guard:#} 保护，{who:#}才能触发",
        guard = weakest.quoted()
    );
    Some(Exposure { evidence: fact_at(weakest.node, detail, analyzer), is_for_administrators })
}

fn rank(guard: &GuardFacts<'_>) -> u8 {
    match guard.asks {
        ADMIN => 2,
        "login" => 0,
        _ => 1,
    }
}

pub(super) fn one_level_less(severity: Severity) -> Severity {
    match severity {
        Severity::Critical => Severity::High,
        Severity::High => Severity::Medium,
        Severity::Medium => Severity::Low,
        _ => Severity::Info,
    }
}
