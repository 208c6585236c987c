//! What a long-running reviewer keeps between reviews: its policies, files and threads.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ocr_analysis::Memory;
use rayon::ThreadPool;

use crate::policy::{Policy, PolicyKey};
use crate::{Error, Limits};

/// An editor may have several projects open.
const MAX_POLICIES: usize = 4;

#[derive(Default)]
pub(crate) struct Warm {
    /// The one that was used last comes first.
    policies: Mutex<Vec<(Option<PolicyKey>, Arc<Policy>)>>,
    /// Whether a file has a text or a tree depends on the limits.
    memories: Mutex<Vec<(Limits, Arc<Memory>)>>,
    pub(crate) threads: OnceLock<Arc<ThreadPool>>,
}

impl Warm {
    /// A kept policy that has the present `key` and `fits`, or else the one that `load` gives.
    pub(crate) fn policy(
        &self,
        key: impl Fn() -> PolicyKey,
        fits: impl Fn(&Policy) -> bool,
        load: impl FnOnce() -> Result<Policy, Error>,
    ) -> Result<Arc<Policy>, Error> {
        let before = Some(key());
        let is_wanted = |(own, policy): &(_, Arc<Policy>)| *own == before && fits(policy);
        // One whose files were saved while it was loading is never used again.
        let load = || load().map(|policy| (before.filter(|own| *own == key()), Arc::new(policy)));
        Ok(recall(&self.policies, is_wanted, load)?.1)
    }

    pub(crate) fn memory(&self, limits: Limits) -> Arc<Memory> {
        let fresh = || Ok::<_, std::convert::Infallible>((limits, Arc::default()));
        let Ok((_, memory)) = recall(&self.memories, |(own, _)| *own == limits, fresh);
        memory
    }
}

/// Finds or makes an entry, and moves it to the front of the list.
fn recall<T: Clone, E>(
    list: &Mutex<Vec<T>>,
    is_wanted: impl Fn(&T) -> bool,
    make: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    let mut list = list.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = list.iter().position(is_wanted).map_or_else(make, |at| Ok(list.remove(at)))?;
    list.insert(0, entry.clone());
    list.truncate(MAX_POLICIES);
    Ok(entry)
}
