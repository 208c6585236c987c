//! The history as lines of text.

use ocr_core::{Feedback, Opinion};
use ocr_history::{Cluster, Entry, FolderTrends, Review, RuleStats, Standing, Stats};

use crate::output::table;

const MAX_WEEKS: usize = 4;
const MAX_TREND_WEEKS: usize = 26;
const MAX_FOLDERS: usize = 15;
const BARS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) fn entry(it: &Entry) -> Vec<String> {
    let mut lines = vec![
        format!("{:.12} {} {} at {}:{}", it.fingerprint, it.outcome, it.rule_id, it.path, it.line),
        format!("  {}", it.message),
        format!("  {}, {}, {}", it.repository, it.change, it.date),
    ];
    lines.extend(it.code.lines().map(|it| format!("  | {}", it.replace('\t', "    "))));
    lines.extend(
        it.feedback
            .iter()
            .map(|it| format!("  {}: {} {}", it.by, it.opinion, it.reason).trim_end().to_owned()),
    );
    lines
}

pub(super) fn entries(all: &[Entry]) -> Vec<String> {
    match all {
        [] => vec!["Nothing was found.".to_owned()],
        _ => Vec::from_iter(all.iter().map(entry)).join(&String::new()),
    }
}

/// What follows from feedback that was just given.
pub(super) fn consequence(entry: &Entry, given: &Feedback) -> Option<String> {
    let decision = entry.decision().filter(|_| given.opinion != Opinion::Withdraw)?;
    Some(match (given.opinion, decision.opinion) {
        (Opinion::Unclear, _) if entry.owner.is_empty() => {
            "Its rule has no owner to ask.".to_owned()
        }
        (Opinion::Unclear, _) => format!("The next time this change is posted, a comment will ask {}.", entry.owner),
        (ours, counting) if ours != counting => {
            format!("The verdict of {} takes precedence over an author's.", decision.by)
        }
        (Opinion::Reject, _) if decision.is_independent => {
            "It will not be posted again, and will not fail a recorded review.".to_owned()
        }
        (Opinion::Reject, _) => {
            "It will not be posted again, but can still fail the review, since the rejection is by an author of the change.".to_owned()
        }
        _ => return None,
    })
}

pub(super) fn reviews(all: &[Review]) -> Vec<String> {
    let rows = all.iter().map(|it| {
        [&it.id, &it.time, &it.findings.to_string(), &it.repository, &it.change].map(String::clone)
    });
    table(["ID", "TIME", "FINDINGS", "REPOSITORY", "CHANGE"], rows)
}

pub(super) fn stats(stats: &Stats) -> Vec<String> {
    let it = &stats.coverage;
    let mut lines = vec![format!(
        "Reviews: {}. Changes: {}. Files reviewed in full: {} of {}, with {} partial or failed.",
        it.reviews, it.changes, it.files_reviewed, it.files, it.files_missed
    )];
    let rules = table(
        [
            "RULE",
            "HITS",
            "ACCEPTED",
            "FIXED",
            "REJECTED",
            "ACCEPTANCE",
            "FALSE ALARMS",
            "BY WEEK",
            "STANDING",
        ],
        stats.rules.iter().map(rule),
    );
    let files = stats.hot_files.iter().map(|it| format!("{:4}  {}", it.findings, it.path));
    for (heading, part) in [
        ("Rules:", if stats.rules.is_empty() { Vec::new() } else { rules }),
        ("Hot files:", files.collect()),
        ("Trends:", trends(&stats.trends)),
        (
            "Recurring rejections, which may mean that a rule needs fixing:",
            clusters(&stats.rejection_clusters),
        ),
        (
            "Recurring findings of the language model, which may be worth a new rule:",
            clusters(&stats.model_clusters),
        ),
    ] {
        if !part.is_empty() {
            lines.extend([String::new(), heading.to_owned()].into_iter().chain(part));
        }
    }
    lines
}

/// A bar for each week, on one scale for all folders.
fn trends(all: &[FolderTrends]) -> Vec<String> {
    let (weeks, shown) =
        (FolderTrends::mondays(all, MAX_TREND_WEEKS), &all[..all.len().min(MAX_FOLDERS)]);
    let Some((first, last)) = weeks.first().zip(weeks.last()) else { return Vec::new() };
    let sums = |folder: &FolderTrends| {
        Vec::from_iter(
            weeks.iter().map(|week| folder.weeks.get(week).map_or(0, |counts| counts.sum())),
        )
    };
    let top = shown.iter().flat_map(sums).max().unwrap_or(0).max(1);
    let has_several = all.iter().any(|folder| folder.repository != all[0].repository);
    let row = |folder: &FolderTrends| {
        let name = if has_several {
            format!("{} {}", folder.repository, folder.folder)
        } else {
            folder.folder.clone()
        };
        let bars = sums(folder)
            .into_iter()
            .map(|sum| BARS[(sum * (BARS.len() - 1)).div_ceil(top)])
            .collect();
        let total = &folder.total;
        [
            name,
            total.growth.to_string(),
            total.repeated_fixes.to_string(),
            total.co_change.to_string(),
            bars,
        ]
    };
    let mut lines = table(
        ["FOLDER", "GROWTH", "REPEATED FIXES", "LEFT-OUT FILES", "BY WEEK"],
        shown.iter().map(row),
    );
    lines.push(format!("The weeks start from {first} to {last}, and a full bar is {top}."));
    lines.extend(
        (all.len() > MAX_FOLDERS)
            .then(|| format!("`--format json` lists {} more folders.", all.len() - MAX_FOLDERS)),
    );
    lines
}

fn rule(it: &RuleStats) -> [String; 9] {
    let percent =
        |rate: Option<f64>| rate.map_or("-".to_owned(), |it| format!("{:.1}%", it * 100.0));
    let weeks: Vec<_> = it
        .weeks
        .values()
        .skip(it.weeks.len().saturating_sub(MAX_WEEKS))
        .map(|it| percent(it.false_alarm_rate))
        .collect();
    let standing = match it.standing {
        Standing::NeedsReview => "needs_review",
        Standing::ReadyForStable => "ready_for_stable",
        Standing::Fine => "fine",
        _ => "too_little_feedback",
    };
    let pause =
        it.paused_until.as_ref().map(|it| format!(", paused until {it}")).unwrap_or_default();
    let [hits, accepted, fixed, rejected] =
        [it.total.hits, it.total.accepted, it.total.fixed, it.total.rejected]
            .map(|it| it.to_string());
    let [acceptance, false_alarms] =
        [it.total.acceptance_rate, it.total.false_alarm_rate].map(percent);
    [
        it.rule_id.clone(),
        hits,
        accepted,
        fixed,
        rejected,
        acceptance,
        false_alarms,
        weeks.join(" "),
        format!("{standing}{pause}"),
    ]
}

fn clusters(all: &[Cluster]) -> Vec<String> {
    let line = |cluster: &Cluster| {
        let it = cluster.examples.first()?;
        let words =
            it.decision().map(|it| &it.reason).filter(|it| !it.is_empty()).unwrap_or(&it.message);
        Some(format!("{:4}  {}, as at {}:{}: {words}", cluster.size, it.rule_id, it.path, it.line))
    };
    all.iter().filter_map(line).collect()
}
