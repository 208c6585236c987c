//! Which rules help, and which annoy.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};
use ocr_history::{Cluster, RuleStats, Standing};

use super::query::{PAGE_SIZE, Query};
use super::{Page, Shared, badge, chart, page, prose, table};

const TOP: usize = 5;
const MAX_CHARTS: usize = 12;
const USUAL_DAYS: &str = "90";

pub(super) async fn overview(service: Shared, mut query: Query) -> Page {
    if query.days.is_empty() {
        query.days = USUAL_DAYS.to_owned();
    }
    let stats = service.history.stats(&query.filter(), service.settings.min_feedback).await?;
    let known = service.history.repositories().await?;
    let scope = Query {
        repository: query.repository.clone(),
        days: query.days.clone(),
        ..Query::default()
    };
    let mut listed = Vec::from_iter(stats.rules.iter().skip(query.skip()).take(PAGE_SIZE + 1));
    let pager = query.pager("/rules", &mut listed);
    let mut judged: Vec<_> =
        stats.rules.iter().filter(|it| it.total.false_alarm_rate.is_some()).collect();
    judged.sort_by_key(|it| Reverse(it.total.rejected));
    let files = stats.hot_files.iter().map(|it| {
        let search = Query { q: it.path.clone(), repository: it.repository.clone(), ..scope.clone() };
        html! { td { (it.repository) } td { a href=(search.link("/search")) { (it.path) } } td { (it.findings) } }
    });
    let coverage = &stats.coverage;
    let content = html! {
        form action="/rules" {
            (query.repositories(&known)) (query.periods())
            button { "Show" }
        }
        (query.near_miss(&known))
        p #coverage {
            "Reviews: " (coverage.reviews) ". Changes: " (coverage.changes) ". Files reviewed in full: "
            (coverage.files_reviewed) " of " (coverage.files) ", with " (coverage.files_missed) " partial or failed."
        }
        h2 { "Top rules by language" }
        div.cards #languages { (by_language(&stats.rules)) }
        h2 { "False alarms by week" }
        p.quiet {
            "Above the dashed line, a rule needs review."
            @if judged.len() > MAX_CHARTS { " These are the " (MAX_CHARTS) " rules with the most rejections." }
        }
        @if judged.is_empty() { p.empty { "No finding has been accepted, fixed or rejected yet." } }
        div.cards #trends {
            @for it in judged.iter().take(MAX_CHARTS) { section { h3 { (it.rule_id) } (chart::trend(it)) } }
        }
        h2 { "All rules" }
        (table(&["Rule", "Hits", "Accepted", "Fixed", "Rejected", "False alarms", "Standing"], listed.iter().map(|it| row(it, &scope)), "No finding in this period."))
        (pager)
        h2 { "Hot files" }
        (table(&["Repository", "File", "Findings"], files, "None."))
        h2 { "Rules that may need fixing" }
        (clusters(&stats.rejection_clusters, "No rejection recurs."))
        h2 { "Candidates for a new rule" }
        (clusters(&stats.model_clusters, "No finding of a model recurs."))
    };
    Ok(page("Rules", "Rules", &content))
}

fn row(rule: &RuleStats, scope: &Query) -> Markup {
    let total = &rule.total;
    html! {
        td { (rule.rule_id) }
        @for (count, outcome) in [(total.hits, ""), (total.accepted, "accepted"), (total.fixed, "fixed"), (total.rejected, "rejected")] {
            @let search = Query { rule: rule.rule_id.clone(), outcome: outcome.to_owned(), ..scope.clone() };
            td { @if count == 0 { "0" } @else { a href=(search.link("/search")) { (count) } } }
        }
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
            td { a href={ "/search?q=" (first.fingerprint) "#f" (first.id) } { (prose(&first.message)) } }
            td { (first.decision().map_or("", |it| &it.reason)) }
        })
    });
    table(&["Rule", "Findings", "Example", "Reason"], rows, empty)
}
