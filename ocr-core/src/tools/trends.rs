//! The trends that the merged changes of a period had, each as if it were reviewed in its day.

use ocr_analysis::Program;
use ocr_survey::{WINDOW, is_migration, trends_of};
use rayon::prelude::*;

use crate::review::past::History;
use crate::{Error, FactKind, Repository, Reviewer};

/// The most changes that are replayed.
const MOST_CHANGES: usize = 5000;

/// The trends of a period.
#[derive(Debug, Clone)]
pub struct PastTrends {
    /// When the period starts, in seconds since 1970.
    pub since: i64,
    /// Each one's time, kind and file.
    pub found: Vec<(i64, FactKind, String)>,
    /// Whether the clone lacks commits or versions of files.
    pub is_partial: bool,
    /// What could not be read.
    pub notes: Vec<String>,
}

impl Reviewer {
    /// The trends in the default branch's changes of the last `days`.
    #[doc(hidden)]
    pub fn past_trends(&self, repository: &Repository, days: u32) -> Result<PastTrends, Error> {
        let change = repository.scan_of(None)?;
        let policy = self.rules_for(&change)?;
        let since = jiff::Timestamp::now().as_second() - i64::from(days) * 86_400;
        let in_period = repository.count_since(&change.head, since)?;
        let replayed = in_period.min(MOST_CHANGES);
        let history =
            History::read(&self.options, &policy, repository, (&change.head, replayed + WINDOW))?;
        let changes = &history.changes()[..replayed.min(history.changes().len())];
        let found = self.with_project(&change, |project, focus| {
            let is_product = |path: &str| {
                let language = project
                    .languages()
                    .for_path(path)
                    .filter(|_| focus.is_own_code(project, path) && !is_migration(path));
                language.is_some_and(|language| !project.is_test_file(language, path))
            };
            let of_change = |(age, merged): (usize, &ocr_survey::PastChange)| {
                history.with_past(focus, age + 1, |past| {
                    let found = trends_of(merged, &past, &is_product).into_iter();
                    Vec::from_iter(found.map(|(kind, path)| (merged.time, kind, path.to_owned())))
                })
            };
            changes.par_iter().enumerate().flat_map_iter(of_change).collect()
        })?;
        let mut notes = Vec::from_iter(history.gap.iter().map(|gap| gap.english.clone()));
        notes.extend(history.has_lost_versions().then(|| {
            "Some earlier versions of files could not be read, as in a partial clone".to_owned()
        }));
        notes.extend(
            (replayed < in_period)
                .then(|| format!("Only the last {MOST_CHANGES} changes were read")),
        );
        let is_cut_short =
            replayed < in_period || history.is_shallow && changes.len() == history.changes().len();
        let since = changes.last().filter(|_| is_cut_short).map_or(since, |oldest| oldest.time);
        let is_partial = history.is_shallow || history.has_lost_versions();
        Ok(PastTrends { since, found, is_partial, notes })
    }
}
