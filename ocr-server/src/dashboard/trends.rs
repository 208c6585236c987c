//! What creeps in over many changes, by folder and week.

use std::collections::BTreeSet;

use maud::{Markup, html};
use ocr_history::{FolderTrends, TrendCounts};

use super::query::{PAGE_SIZE, Query};
use super::{Page, Shared, page, table};

const MAX_CHARTS: usize = 12;
const MAX_WEEKS: usize = 53;
const USUAL_DAYS: &str = "90";
const LEFT: f64 = 32.0;
const WIDTH: f64 = 280.0;
const HEIGHT: f64 = 100.0;
const BOTTOM: f64 = 110.0;
const MAX_BAR_WIDTH: f64 = 24.0;
const KINDS: [(&str, &str); 3] =
    [("growth", "Growing functions"), ("fixes", "Repeated fixes"), ("left-out", "Left-out files")];

pub(super) async fn overview(service: Shared, mut query: Query) -> Page {
    if query.days.is_empty() {
        query.days = USUAL_DAYS.to_owned();
    }
    let folders = service.history.trends(&query.filter()).await?;
    let mut known = BTreeSet::from_iter(service.history.repositories().await?);
    known.extend(folders.iter().map(|folder| folder.repository.clone()));
    let known = Vec::from_iter(known);
    let charted = &folders[..folders.len().min(MAX_CHARTS)];
    let weeks = FolderTrends::mondays(&folders, MAX_WEEKS);
    let top = charted
        .iter()
        .flat_map(|folder| folder.weeks.values())
        .map(TrendCounts::sum)
        .max()
        .unwrap_or(1);
    let mut listed = Vec::from_iter(folders.iter().skip(query.skip()).take(PAGE_SIZE + 1));
    let pager = query.pager("/trends", &mut listed);
    let rows = listed.iter().map(|folder| html! { td { (folder.repository) } td { (folder.folder) } @for count in by_kind(&folder.total) { td { (count) } } });
    let content = html! {
        form action="/trends" {
            (query.repositories(&known)) (query.periods())
            button { "Show" }
        }
        (query.near_miss(&known))
        @if folders.is_empty() {
            p.empty {
                "No trend in this period. Reviews look for them with " code { "--trends" } ", and "
                code { "ocr stats --trends" } " adds those of git's own history."
            }
        } @else {
            h2 { "By week" }
            p.legend { @for (class, name) in KINDS { span class=(class) { (name) } " " } }
            div.cards #folders {
                @for folder in charted {
                    section { h3 { (folder.folder) } p.quiet { (folder.repository) } (bars(folder, &weeks, top)) }
                }
            }
            h2 { "All folders" }
            (table(&["Repository", "Folder", KINDS[0].1, KINDS[1].1, KINDS[2].1], rows, "None on this page."))
            (pager)
        }
    };
    Ok(page("Trends", "Trends", &content))
}

fn by_kind(counts: &TrendCounts) -> [usize; 3] {
    [counts.growth, counts.repeated_fixes, counts.co_change]
}

/// A stack for each week. All charts share their axes, so that folders can be compared.
fn bars(folder: &FolderTrends, weeks: &[String], top: usize) -> Markup {
    let (slot, unit) = (WIDTH / weeks.len() as f64, HEIGHT / top as f64);
    let width = (slot * 0.8).min(MAX_BAR_WIDTH);
    let filled = Vec::from_iter(
        weeks.iter().enumerate().filter_map(|(at, week)| Some((at, week, folder.weeks.get(week)?))),
    );
    let words =
        Vec::from_iter(filled.iter().map(|(_, week, counts)| format!("{week}: {}", counts.sum())));
    html! {
        svg viewBox="0 0 320 132" role="img" aria-label=(words.join(", ")) {
            @for (count, y) in [(0, BOTTOM), (top, BOTTOM - HEIGHT)] {
                line.axis x1=(LEFT) x2=(LEFT + WIDTH) y1=(y) y2=(y) {}
                text x=(LEFT - 8.0) y=(y + 4.0) text-anchor="end" { (count) }
            }
            @for (at, week, counts) in filled {
                @let counts = by_kind(counts);
                @for (kind, (class, name)) in KINDS.iter().enumerate().filter(|(kind, _)| counts[*kind] > 0) {
                    @let y = BOTTOM - unit * counts[..=kind].iter().sum::<usize>() as f64;
                    rect class=(class) x=(LEFT + slot * (at as f64 + 0.5) - width / 2.0) y=(y) width=(width) height=(unit * counts[kind] as f64) {
                        title { (name) ", week of " (week) ": " (counts[kind]) }
                    }
                }
            }
            @if let [first, .., _] = weeks { text x=(LEFT) y="128" { (first) } }
            @if let Some(last) = weeks.last() { text x=(LEFT + WIDTH) y="128" text-anchor="end" { (last) } }
        }
    }
}
