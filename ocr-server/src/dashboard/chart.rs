//! A rule's false-alarm rate over time, as SVG.

use jiff::civil::Date;
use maud::{Markup, html};
use ocr_history::{NOISY_RATE, RuleStats};

const LEFT: f64 = 52.0;
const RIGHT: f64 = 308.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 110.0;

pub(super) fn percent(rate: f64) -> String {
    format!("{}%", (rate * 1000.0).round() / 10.0)
}

/// The dashed line is the rate above which a rule needs review.
pub(super) fn trend(rule: &RuleStats) -> Markup {
    let weeks: Vec<_> =
        rule.weeks.iter().filter_map(|(week, it)| Some((week, it.false_alarm_rate?))).collect();
    let top = weeks.iter().map(|it| (it.1 * 10.0).ceil() / 10.0).fold(2.0 * NOISY_RATE, f64::max);
    // A week with no verdict has no point, but keeps its room.
    let day = |at: usize| weeks[at].0.parse::<Date>().unwrap_or_default();
    let since_first = |at: usize| day(at).duration_since(day(0)).as_secs_f64();
    let x = |at: usize| match weeks.len() {
        1 => RIGHT,
        count => LEFT + (RIGHT - LEFT) * since_first(at) / since_first(count - 1),
    };
    let y = |rate: f64| BOTTOM - (BOTTOM - TOP) * rate / top;
    let points: Vec<_> =
        weeks.iter().enumerate().map(|(at, it)| format!("{:.1},{:.1}", x(at), y(it.1))).collect();
    let words: Vec<_> =
        weeks.iter().map(|(week, rate)| format!("{week}: {}", percent(*rate))).collect();
    html! {
        svg viewBox="0 0 320 132" role="img" aria-label=(words.join(", ")) {
            @for rate in [0.0, top] {
                line.axis x1=(LEFT) x2=(RIGHT) y1=(y(rate)) y2=(y(rate)) {}
                text x=(LEFT - 8.0) y=(y(rate) + 4.0) text-anchor="end" { (percent(rate)) }
            }
            line.limit x1=(LEFT) x2=(RIGHT) y1=(y(NOISY_RATE)) y2=(y(NOISY_RATE)) { title { "The limit: " (percent(NOISY_RATE)) } }
            polyline points=(points.join(" ")) {}
            @for (at, (week, rate)) in weeks.iter().enumerate() {
                circle cx=(x(at)) cy=(y(*rate)) r="3.5" { title { (words[at]) } }
                @if at + 1 == weeks.len() {
                    text x=(RIGHT) y="128" text-anchor="end" { (week) }
                } @else if at == 0 {
                    text x=(LEFT) y="128" { (week) }
                }
            }
        }
    }
}
