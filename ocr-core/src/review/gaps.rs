//! Lists what a review needed and did not get, beyond the changed files' own text.

use std::collections::BTreeMap;

use ocr_analysis::Project;
use rustc_hash::{FxHashMap, FxHashSet};

use super::panics::Panic;
use super::{Mask, Outcome};
use crate::{Change, Report, SkipKind, Skipped};

#[derive(Default)]
pub(super) struct Gaps {
    /// What each was looking for.
    failed_searches: Vec<(&'static str, Panic)>,
}

impl Gaps {
    pub(super) fn of_search<T>(
        &mut self,
        sought: &'static str,
        found: Result<T, Panic>,
    ) -> Option<T> {
        found.map_err(|panic| self.failed_searches.push((sought, panic))).ok()
    }

    pub(super) fn list(
        self,
        change: &Change,
        outcomes: &[Outcome<'_>],
        [old, new]: [&Project<'_>; 2],
        mask: &Mask,
        report: &mut Report,
    ) {
        for (sought, panic) in &self.failed_searches {
            let reason = format!("the search for {sought} failed: {}", panic.masked(mask));
            for path in searched_from(change, outcomes) {
                add(report, change.shown(path), SkipKind::Partial, &reason);
            }
        }
        let listed: FxHashSet<_> =
            report.skipped.iter().map(|it| change.unshown(&it.path)).collect();
        let is_news =
            |path: &str| !listed.contains(path) && new.languages().for_path(path).is_some();
        let new_paths: FxHashMap<_, _> =
            change.files.iter().filter_map(|it| Some((it.old.as_deref()?, it.path()))).collect();
        let mut unread = BTreeMap::new();
        for (path, cause) in old.unread() {
            let path = new_paths.get(path).copied().unwrap_or(path);
            unread.insert(
                path,
                format!("the review needed its version from before the change, but {cause}"),
            );
        }
        for (path, cause) in new.unread() {
            unread.insert(path, format!("the review needed it, but {cause}"));
        }
        for (path, reason) in unread.into_iter().filter(|(path, _)| is_news(path)) {
            add(report, change.shown(path), SkipKind::Partial, &reason);
        }
    }
}

/// The changed files that were reviewed. If there are none, any one has to carry the news.
fn searched_from<'c>(change: &'c Change, outcomes: &[Outcome<'c>]) -> Vec<&'c str> {
    let reviewed = outcomes.iter().filter(|it| it.skipped.is_none() && !it.file.is_dependent);
    let paths = reviewed.map(|it| it.file.path()).filter(|it| change.reports_on(it));
    let paths: Vec<_> = paths.collect();
    if paths.is_empty() { change.paths().take(1).collect() } else { paths }
}

/// A file stands in the list once, with all its reasons.
fn add(report: &mut Report, path: String, kind: SkipKind, reason: &str) {
    let at = report.skipped.partition_point(|it| it.path < path);
    match report.skipped.get_mut(at).filter(|it| it.path == path) {
        Some(listed) => {
            listed.kind = if listed.kind == SkipKind::Failed { listed.kind } else { kind };
            listed.reason += &format!("; {reason}");
        }
        None => {
            report.skipped.insert(at, Skipped { path, kind, reason: reason.to_owned() });
        }
    }
}
