//! What a page's address asks for, the controls that change it, and the links to further pages.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use maud::{Markup, html};
use ocr_history::{Filter, Search};
use serde::{Deserialize, Serialize};

use super::{Failure, refusal};

pub(super) const PAGE_SIZE: usize = 50;
const PERIODS: [&str; 5] = ["7", "30", "90", "365", ALL_TIME];
const ALL_TIME: &str = "all";
const SEVERITIES: [&str; 5] = ["critical", "high", "medium", "low", "info"];
const OUTCOMES: [&str; 6] = ["open", "accepted", "rejected", "unclear", "fixed", "suppressed"];

/// An empty field asks for nothing.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Query {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) q: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) repository: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) rule: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) severity: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) outcome: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) days: String,
    /// Of jobs.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) state: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) page: String,
}

impl<S: Sync> FromRequestParts<S> for Query {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        let query: Query = serde_urlencoded::from_str(parts.uri.query().unwrap_or_default())
            .map_err(|_| refusal("The address gives one of its fields twice."))?;
        let is_count = |text: &str| text.is_empty() || text.parse::<u32>().is_ok_and(|it| it > 0);
        if !is_count(&query.days) && query.days != ALL_TIME {
            return Err(refusal("`days` must be a number of days, such as 30, or `all`."));
        }
        if !is_count(&query.page) {
            return Err(refusal("`page` must be a number, from 1."));
        }
        Ok(Query { repository: query.repository.trim().to_owned(), ..query })
    }
}

impl Query {
    pub(super) fn link(&self, path: &str) -> String {
        match serde_urlencoded::to_string(self).unwrap_or_default() {
            fields if fields.is_empty() => path.to_owned(),
            fields => format!("{path}?{fields}"),
        }
    }

    pub(super) fn page(&self) -> usize {
        self.page.parse().unwrap_or(1)
    }

    pub(super) fn skip(&self) -> usize {
        (self.page() - 1).saturating_mul(PAGE_SIZE)
    }

    pub(super) fn filter(&self) -> Filter {
        let mut filter = Filter::default();
        filter.repository = Some(self.repository.clone()).filter(|it| !it.is_empty());
        filter.days = self.days.parse().ok();
        filter
    }

    pub(super) fn search(&self) -> Search {
        let Query { q: words, rule: rule_id, severity, outcome, .. } = self.clone();
        Search { words, rule_id, severity, outcome, by_review: None, skip: self.skip() }
    }

    /// Cuts `items`, which were fetched with one to spare, to a page, and gives the links around it.
    pub(super) fn pager<T>(&self, path: &str, items: &mut Vec<T>) -> Markup {
        let (number, has_more) = (self.page(), items.len() > PAGE_SIZE);
        items.truncate(PAGE_SIZE);
        let link = |number: usize| Query { page: number.to_string(), ..self.clone() }.link(path);
        html! {
            @if number > 1 || has_more {
                nav.pager aria-label="Pages" {
                    @if number > 1 { a rel="prev" href=(link(number - 1)) { "Previous" } }
                    span { "Page " (number) }
                    @if has_more { a rel="next" href=(link(number + 1)) { "Next" } }
                }
            }
        }
    }

    pub(super) fn words(&self, hint: &str) -> Markup {
        html! { input type="search" name="q" value=(self.q) aria-label="Words" placeholder=(hint); }
    }

    pub(super) fn repositories(&self, known: &[String]) -> Markup {
        let known = Vec::from_iter(known.iter().map(String::as_str));
        choice(("repository", "Repository", "All repositories"), &known, &self.repository)
    }

    /// Says so if the repository is none of those known, since every count is then zero.
    pub(super) fn near_miss(&self, known: &[String]) -> Markup {
        html! {
            @if !self.repository.is_empty() && !known.contains(&self.repository) {
                p.notice role="status" { "No repository is called “" (self.repository) "”. Choose one from the list." }
            }
        }
    }

    pub(super) fn verdicts(&self) -> Markup {
        html! {
            (choice(("severity", "Severity", "Any severity"), &SEVERITIES, &self.severity))
            (choice(("outcome", "Outcome", "Any outcome"), &OUTCOMES, &self.outcome))
            @if !self.rule.is_empty() { (choice(("rule", "Rule", "Any rule"), &[], &self.rule)) }
        }
    }

    pub(super) fn periods(&self) -> Markup {
        let chosen = if self.days.is_empty() { ALL_TIME } else { &self.days };
        html! {
            select name="days" aria-label="Period" {
                @for days in with_chosen(&PERIODS, chosen) {
                    option value=(days) selected[days == chosen] {
                        @match days { ALL_TIME => "All time", "1" => "Last day", _ => { "Last " (days) " days" } }
                    }
                }
            }
        }
    }
}

fn choice((name, label, any): (&str, &str, &str), options: &[&str], chosen: &str) -> Markup {
    html! {
        select name=(name) aria-label=(label) {
            option value="" { (any) }
            @for option in with_chosen(options, chosen) { option selected[option == chosen] { (option) } }
        }
    }
}

/// An address may ask for what the list does not offer.
fn with_chosen<'o>(options: &[&'o str], chosen: &'o str) -> Vec<&'o str> {
    let own = Some(chosen).filter(|it| !it.is_empty() && !options.contains(it));
    own.into_iter().chain(options.iter().copied()).collect()
}
