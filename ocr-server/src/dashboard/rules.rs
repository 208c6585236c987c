//! Which rules help, and which annoy.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use axum::extract::Query;
use maud::{Markup, html};
use ocr_history::{Cluster, Filter, RuleStats, Standing};
use serde::Deserialize;

use super::{Page, Shared, badge, chart, page, prose, table};

const TOP: usize = 5;
const MAX_CHARTS: usize = 12;
const PERIODS: [u32; 3] = [30, 90, 365];

#[derive(Deserialize)]
pub(super) struct Period {
    days: Option<u32>,
    #[serde(default)]
    repository: String,
}

pub(super) async fn overview(service: Shared, Query(period): Query<Period>) -> Page {
    let (mut filter, days) = (Filter::default(), period.days.unwrap_or(PERIODS[1]));
    (filter.days, filter.repository) =
        (Some(days), Some(period.repository.trim().to_owned()).filter(|it| !it.is_empty()));
    let stats = service.history.stats(&filter, service.settings.min_feedback).await?;
    let mut judged: Vec<_> =
        stats.rules.iter().filter(|it| it.total.false_alarm_rate.is_some()).collect();
    judged.sort_by_key(|it| Reverse(it.total.rejected));
    let files = stats
        .hot_files
        .iter()
        .map(|it| html! { td { (it.repository) } td { (it.path) } td { (it.findings) } });
    let coverage = &stats.coverage;
    let content = html! {
        form action="/rules" {
            input name="repository" value=(period.repository) aria-label="Repository" placeholder="All repositories, or host/owner/name";
            select name="days" aria-label="Period" {
                @for it in PERIODS { option value=(it) selected[it == days] { "Last " (it) " days" } }
            }
            button { "Show" }
        }
        p #coverage {
            "Reviews: " (coverage.reviews) ". Changes: " (coverage.changes) ". Files reviewed in full: "
            (coverage.files_reviewed) " of " (coverage.files) ", with " (coverage.files_missed) " partial or failed."
        }
        h2 { "Top rules by language" }
        div.cards #languages { (by_language(&stats.rules)) }
        h2 { "False alarms by week" }
        p.quiet { "Above the dashed line, a rule needs review." }
        @if judged.is_empty() { p.empty { "No finding has been accepted, fixed or rejected yet." } }
        div.cards #trends {
            @for it in judged.iter().take(MAX_CHARTS) { section { h3 { (it.rule_id) } (chart::trend(it)) } }
        }
        h2 { "All rules" }
        (table(&["Rule", "Hits", "Accepted", "Fixed", "Rejected", "False alarms", "Standing"], stats.rules.iter().map(row), "No finding yet."))
        h2 { "Hot files" }
        (table(&["Repository", "File", "Findings"], files, "None."))
        h2 { "Candidates for a mended rule" }
        (clusters(&stats.rejection_clusters, "No rejection recurs."))
        h2 { "Candidates for a new rule" }
        (clusters(&stats.model_clusters, "No finding of a model recurs."))
    };
    Ok(page("Rules", "Rules", &content))
}

fn row(rule: &RuleStats) -> Markup {
    let total = &rule.total;
    html! {
        td { (rule.rule_id) }
        @for count in [total.hits, total.accepted, total.fixed, total.rejected] { td { (count) } }
        td { (total.false_alarm_rate.map_or("–".to_owned(), chart::percent)) }
        td {
            @match rule.standing {
                Standing::NeedsReview => (badge("needs review")),
                Standing::ReadyForStable => (badge("ready for stable")),
                Standing::Fine => "fine",
                _ => "too little feedback",
            }
            @if let Some(day) = &rule.paused_until { " paused until " (day) }
        }
    }
}

fn by_language(rules: &[RuleStats]) -> Markup {
    let mut languages: BTreeMap<&str, Vec<(usize, &str)>> = BTreeMap::new();
    for rule in rules {
        for (language, hits) in &rule.languages {
            languages.entry(language).or_default().push((*hits, &rule.rule_id));
        }
    }
    languages.values_mut().for_each(|it| it.sort_by_key(|(hits, _)| Reverse(*hits)));
    html! {
        @for (language, rules) in &languages {
            section {
                h3 { (language) }
                @for (hits, id) in rules.iter().take(TOP) {
                    label.bar { span { (id) } b { (hits) } progress value=(hits) max=(rules[0].0) {} }
                }
            }
        }
    }
}

fn clusters(clusters: &[Cluster], empty: &str) -> Markup {
    let rows = clusters.iter().filter_map(|cluster| {
        let first = cluster.examples.first()?;
        Some(html! {
            td { (first.rule_id) }
            td { (cluster.size) }
            td { a href={ "/reviews/" (first.review_id) "#f" (first.fingerprint) } { (prose(&first.message)) } }
            td { (first.decision().map_or("", |it| &it.reason)) }
        })
    });
    table(&["Rule", "Findings", "Example", "Reason"], rows, empty)
}
