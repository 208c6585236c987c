//! Which rules help, and which annoy.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ocr_core::Fate;
use serde::Serialize;

use crate::database::{day, monday, now};
use crate::likeness::Words;
use crate::{Entry, Error, Filter, FolderTrends, History};

/// The share of false alarms above which a rule needs review.
pub const NOISY_RATE: f64 = 0.05;
const STABLE_RATE: f64 = 0.005;
const MAX_LISTED: usize = 10;
const LEAST_CLUSTER: usize = 3;
const LEAST_LIKENESS: f64 = 0.5;
/// How many of the newest findings are clustered.
const MAX_CLUSTERED: usize = 2000;

/// What the history adds up to.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The rules, by their hits.
    pub rules: Vec<RuleStats>,
    /// How much was reviewed.
    pub coverage: Coverage,
    /// The files with the most findings that were not rejected.
    pub hot_files: Vec<HotFile>,
    /// What a model keeps finding: candidates for new rules.
    pub model_clusters: Vec<Cluster>,
    /// What people keep rejecting: candidates for mended rules.
    pub rejection_clusters: Vec<Cluster>,
    /// The folders with the most trends first.
    pub trends: Vec<FolderTrends>,
}

/// One rule's record.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RuleStats {
    /// The rule.
    pub rule_id: String,
    /// All its findings.
    #[serde(flatten)]
    pub total: Tally,
    /// What they say of it.
    pub standing: Standing,
    /// The day when its pause ends, if one repository was asked for.
    pub paused_until: Option<String>,
    /// Its hits in each language.
    pub languages: BTreeMap<String, usize>,
    /// Its findings by the Monday of the week when each was first seen.
    pub weeks: BTreeMap<String, Tally>,
}

/// Some findings, by what became of them.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub hits: usize,
    /// Those that a person agreed with, and that still stand.
    pub accepted: usize,
    /// Those that disappeared.
    pub fixed: usize,
    /// The false alarms.
    pub rejected: usize,
    /// Those that a comment or the settings silenced.
    pub suppressed: usize,
    /// Those that wait for the rule's owner.
    pub unclear: usize,
    /// The share of accepted and fixed ones among the accepted, fixed and rejected ones.
    pub acceptance_rate: Option<f64>,
    /// The share of rejected ones among the same.
    pub false_alarm_rate: Option<f64>,
}

/// What a rule's feedback says of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// There is not enough yet.
    TooLittleFeedback,
    /// At most 5% are false alarms.
    Fine,
    /// More than 5% are.
    NeedsReview,
    /// It is in preview, and fewer than 0.5% are.
    ReadyForStable,
}

/// How much was reviewed. Files are counted in each change's last review.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Coverage {
    /// All reviews.
    pub reviews: usize,
    /// The changes that they are of.
    pub changes: usize,
    /// Their files.
    pub files: usize,
    /// Those that were reviewed in full.
    pub files_reviewed: usize,
    /// Those that are partial or failed. The rest are excluded or unsupported.
    pub files_missed: usize,
}

/// A file with many findings.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct HotFile {
    /// Its repository.
    pub repository: String,
    /// Its path.
    pub path: String,
    /// How many.
    pub findings: usize,
}

/// Findings of one rule that are alike.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Cluster {
    /// How many.
    pub size: usize,
    /// The newest few.
    pub examples: Vec<Entry>,
}

impl Tally {
    fn of<'e>(entries: impl IntoIterator<Item = &'e &'e Entry>) -> Self {
        let outcomes: Vec<_> = entries.into_iter().map(|it| it.outcome).collect();
        let [accepted, fixed, rejected, suppressed, unclear] =
            [Fate::Accepted, Fate::Fixed, Fate::Rejected, Fate::Suppressed, Fate::Unclear]
                .map(|fate| outcomes.iter().filter(|it| **it == fate).count());
        let judged = accepted + fixed + rejected;
        let share = |part: usize| (judged > 0).then(|| part as f64 / judged as f64);
        Tally {
            hits: outcomes.len(),
            accepted,
            fixed,
            rejected,
            suppressed,
            unclear,
            acceptance_rate: share(accepted + fixed),
            false_alarm_rate: share(rejected),
        }
    }
}

impl History {
    /// A rule gets a standing once `min_feedback` of its findings are accepted, fixed or rejected.
    pub async fn stats(&self, filter: &Filter, min_feedback: usize) -> Result<Stats, Error> {
        let entries = self.distinct_entries(filter).await?;
        let mut rules = by_rule(&entries, min_feedback);
        let pauses = self.pauses(filter.repository.as_deref().unwrap_or_default()).await?;
        for rule in &mut rules {
            rule.paused_until =
                pauses.get(&rule.rule_id).filter(|it| it.ends_at > now()).map(|it| day(it.ends_at));
        }
        let (rejected, real): (Vec<_>, Vec<_>) =
            entries.iter().partition(|it| it.outcome == Fate::Rejected);
        let files = grouped(&real, |it| (it.repository.clone(), it.path.clone())).into_iter();
        let mut hot_files: Vec<_> = files
            .map(|((repository, path), it)| HotFile { repository, path, findings: it.len() })
            .collect();
        hot_files.sort_by_key(|it| Reverse(it.findings));
        hot_files.truncate(MAX_LISTED);
        Ok(Stats {
            rules,
            coverage: self.coverage(filter).await?,
            trends: self.trends(filter).await?,
            hot_files,
            model_clusters: clusters(
                real.into_iter().filter(|it| it.rule_id.starts_with("llm/")),
                |it| vec![&it.message],
            ),
            rejection_clusters: clusters(rejected.into_iter(), |it| vec![it.reason(), &it.code]),
        })
    }

    async fn coverage(&self, filter: &Filter) -> Result<Coverage, Error> {
        let (reviews, mut seen) = (self.reviews(filter, usize::MAX).await?, BTreeSet::new());
        let mut coverage = Coverage { reviews: reviews.len(), ..Coverage::default() };
        for review in reviews.iter().filter(|it| seen.insert((&it.repository, &it.change))) {
            coverage.changes += 1;
            coverage.files += review.files;
            coverage.files_reviewed +=
                review.files.saturating_sub(review.files_left_out + review.files_missed);
            coverage.files_missed += review.files_missed;
        }
        Ok(coverage)
    }
}

pub(crate) fn by_rule(entries: &[Entry], min_feedback: usize) -> Vec<RuleStats> {
    let rule = |(rule_id, entries): (String, Vec<&Entry>)| {
        let total = Tally::of(&entries);
        let is_preview = entries
            .iter()
            .max_by_key(|it| it.stored.first_seen)
            .is_some_and(|it| it.stored.is_preview);
        let standing = match total
            .false_alarm_rate
            .filter(|_| total.accepted + total.fixed + total.rejected >= min_feedback)
        {
            None => Standing::TooLittleFeedback,
            Some(rate) if rate > NOISY_RATE => Standing::NeedsReview,
            Some(rate) if rate < STABLE_RATE && is_preview => Standing::ReadyForStable,
            Some(_) => Standing::Fine,
        };
        let languages = grouped(&entries, |it| language(&it.path))
            .into_iter()
            .map(|(name, it)| (name, it.len()))
            .collect();
        let weeks = grouped(&entries, |it| monday(it.stored.first_seen))
            .into_iter()
            .map(|(day, it)| (day, Tally::of(&it)))
            .collect();
        RuleStats { rule_id, total, standing, paused_until: None, languages, weeks }
    };
    let mut rules: Vec<_> =
        grouped(&Vec::from_iter(entries), |it| it.rule_id.clone()).into_iter().map(rule).collect();
    rules.sort_by_key(|it| Reverse(it.total.hits));
    rules
}

fn grouped<'e, K: Ord>(
    entries: &[&'e Entry],
    key: impl Fn(&Entry) -> K,
) -> BTreeMap<K, Vec<&'e Entry>> {
    let mut groups: BTreeMap<K, Vec<_>> = BTreeMap::new();
    entries.iter().for_each(|&it| groups.entry(key(it)).or_default().push(it));
    groups
}

/// A file of any other kind goes by its extension.
fn language(path: &str) -> String {
    let extension = std::path::Path::new(path).extension().and_then(|it| it.to_str());
    let name = match extension.unwrap_or("other") {
        "py" | "pyi" => "python",
        "rs" => "rust",
        "js" | "jsx" | "mjs" | "cjs" => "javascript",
        "ts" | "tsx" | "mts" | "cts" => "typescript",
        other => other,
    };
    name.to_owned()
}

/// A finding joins the first cluster of its rule whose first finding is like it in one of `texts`.
fn clusters<'e>(
    entries: impl Iterator<Item = &'e Entry>,
    texts: fn(&Entry) -> Vec<&str>,
) -> Vec<Cluster> {
    let mut groups: Vec<(Vec<Words>, Vec<&Entry>)> = Vec::new();
    for entry in entries.take(MAX_CLUSTERED) {
        let own: Vec<_> = texts(entry).into_iter().map(Words::of).collect();
        let is_like =
            |words: &[Words]| words.iter().zip(&own).any(|(a, b)| a.likeness(b) >= LEAST_LIKENESS);
        match groups
            .iter_mut()
            .find(|(words, members)| members[0].rule_id == entry.rule_id && is_like(words))
        {
            Some((_, members)) => members.push(entry),
            None => groups.push((own, vec![entry])),
        }
    }
    groups.sort_by_key(|(_, members)| Reverse(members.len()));
    let large =
        groups.into_iter().map(|(_, members)| members).filter(|it| it.len() >= LEAST_CLUSTER);
    large
        .take(MAX_LISTED)
        .map(|it| Cluster {
            size: it.len(),
            examples: it.into_iter().take(LEAST_CLUSTER).cloned().collect(),
        })
        .collect()
}
