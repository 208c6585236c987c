//! The changes before a commit and the sizes of their functions, from git or from the cache.

use std::sync::{Arc, Mutex, PoisonError};

use ocr_analysis::Parser;
use ocr_survey::{Measure, Past, PastChange, WINDOW};
use ocr_uast::sentence::{Sentence, count, say};
use rustc_hash::FxHashMap;

use super::cache::Records;
use super::parsing::ContainedParser;
use crate::policy::Policy;
use crate::policy::focus::{Focus, GENERATED};
use crate::source::git::past::Log;
use crate::source::store::decode;
use crate::{Builder, Change, Error, Repository, without_secrets};

type Measured = FxHashMap<(String, u64), Option<Arc<[Measure]>>>;

pub(crate) struct History<'h> {
    policy: &'h Policy,
    parser: ContainedParser<'h>,
    records: Option<Records>,
    contents: Box<dyn Fn(u64) -> Option<Vec<u8>> + Send + Sync>,
    log: Log,
    measured: Mutex<Measured>,
    /// Why there is less of it than there should be.
    pub(crate) gap: Option<Sentence>,
    pub(crate) is_shallow: bool,
}

impl<'h> History<'h> {
    fn empty(options: &'h Builder, policy: &'h Policy, gap: Option<Sentence>) -> Self {
        let limits = policy.config.limits;
        History {
            policy,
            parser: ContainedParser { limits, guard: options.guard.as_deref() },
            records: options.cache.as_ref().and_then(|folder| Records::new(folder, limits)),
            contents: Box::new(|_| None),
            log: Log::default(),
            measured: Mutex::default(),
            gap,
            is_shallow: false,
        }
    }

    /// What came before a change. A review goes on without it, and says why.
    pub(super) fn before(options: &'h Builder, policy: &'h Policy, change: &Change) -> Self {
        let gap = match Repository::of(change) {
            None => Some(say!(
                "Trends need a change between commits, and a diff names none",
                "查找趋势需要提交之间的变更，而 diff 没有对应的提交"
            )),
            Some(_) if change.base.is_empty() => None,
            Some(repository) => {
                match History::read(options, policy, &repository, (&change.base, WINDOW)) {
                    Ok(history) => return history,
                    Err(error) => Some(say!(
                        "The history could not be read for trends: {cause}",
                        "无法读取历史以查找趋势：{cause}",
                        cause = without_secrets(&error.to_string())
                    )),
                }
            }
        };
        History::empty(options, policy, gap)
    }

    /// The `wanted` changes up to `commit`.
    pub(crate) fn read(
        options: &'h Builder,
        policy: &'h Policy,
        repository: &Repository,
        (commit, wanted): (&str, usize),
    ) -> Result<Self, Error> {
        let (history, is_shallow) =
            (History::empty(options, policy, None), repository.is_shallow()?);
        // A shallow clone's oldest commit looks like a root, and must not be remembered as one.
        let records = history.records.as_ref().filter(|_| !is_shallow);
        let key = format!("log {}", repository.root().display());
        let mut log = match records.and_then(|records| records.load::<Log>(&key)) {
            Some(log) if log.up_to(commit, wanted).is_some() => log,
            known => {
                let log = repository.log(commit, wanted, known)?;
                records.inspect(|records| records.store(&key, &log));
                log
            }
        };
        log.changes
            .drain(..log.changes.iter().take_while(|change| change.commit != commit).count());
        log.changes.truncate(wanted);
        let gap = (is_shallow && log.changes.len() < wanted).then(|| {
            say!(
                "This clone is shallow, so trends are based on only {changes}; `git fetch --unshallow` gets the rest",
                "这是浅克隆，趋势仅依据 {changes:#}；运行 `git fetch --unshallow` 可获取其余历史",
                changes = count(log.changes.len().saturating_sub(1), "earlier change", "次早先的变更")
            )
        });
        let contents =
            Box::new(repository.contents(u64::from(policy.config.limits.file_kib) << 10));
        Ok(History { contents, log, gap, is_shallow, ..history })
    }

    pub(crate) fn paths(&self) -> &[String] {
        &self.log.paths
    }

    /// The newest first.
    pub(crate) fn changes(&self) -> &[PastChange] {
        &self.log.changes
    }

    /// Runs `read` on the past without its `skipped` newest changes.
    pub(crate) fn with_past<T>(
        &self,
        focus: &Focus<'_>,
        skipped: usize,
        read: impl FnOnce(Past<'_>) -> T,
    ) -> T {
        read(Past {
            paths: self.paths(),
            changes: &self.changes()[skipped..],
            measures: &|path, content| self.measures(path, content),
            // Many edits of a manifest rightly leave its lock file alone. Stale generated code is news.
            is_worth_naming: &|path| matches!(focus.exclusion(path, None), None | Some(GENERATED)),
            gap: self.gap.as_ref(),
        })
    }

    pub(crate) fn has_lost_versions(&self) -> bool {
        self.measured.lock().unwrap_or_else(PoisonError::into_inner).values().any(Option::is_none)
    }

    fn measures(&self, path: &str, content: u64) -> Option<Arc<[Measure]>> {
        let measured = || self.measured.lock().unwrap_or_else(PoisonError::into_inner);
        let version = (path.to_owned(), content);
        if let Some(known) = measured().get(&version) {
            return known.clone();
        }
        let key = format!("measures {content} {path}");
        let stored = self.records.as_ref().and_then(|records| records.load::<Vec<Measure>>(&key));
        let measures = stored.or_else(|| {
            let Some(language) = self.policy.languages.for_path(path) else {
                return Some(Vec::new());
            };
            let tree = self
                .parser
                .parse(language.adapter(), path, decode(&(self.contents)(content)?).into())
                .ok()?;
            let measures = Measure::all(tree.root(), language.adapter());
            self.records.iter().for_each(|records| records.store(&key, &measures));
            Some(measures)
        });
        measured().entry(version).or_insert(measures.map(Arc::from)).clone()
    }
}
