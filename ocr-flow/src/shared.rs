//! What has been worked out about a project's functions. All threads share it.

use std::hash::Hash;
use std::sync::{Arc, PoisonError, RwLock};

use ocr_index::CodeId;
use ocr_ir::Declaration;
use rustc_hash::FxHashMap;

use crate::solver::Task;
use crate::taint::{Code, Summary};

/// The graphs and summaries of one project, for one set of taint rules.
#[derive(Default)]
pub struct Summaries {
    pub(crate) summaries: Table<Task, Arc<Summary>>,
    pub(crate) codes: Table<CodeId, Arc<Code>>,
    pub(crate) declarations: Table<CodeId, Arc<Declaration>>,
    pub(crate) sourced: Table<CodeId, bool>,
}

/// No thread waits for another's answer. Two that race get equal ones, and the first is kept.
pub(crate) struct Table<K, V>(RwLock<FxHashMap<K, V>>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Table(RwLock::default())
    }
}

impl<K: Eq + Hash, V: Clone> Table<K, V> {
    pub(crate) fn get(&self, key: &K) -> Option<V> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).get(key).cloned()
    }

    pub(crate) fn get_or(&self, key: K, compute: impl FnOnce() -> V) -> V {
        self.get(&key).unwrap_or_else(|| {
            let value = compute();
            self.0
                .write()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(key)
                .or_insert(value)
                .clone()
        })
    }

    /// Other threads see all of them or none.
    pub(crate) fn add(&self, entries: Vec<(K, V)>) {
        let mut table = self.0.write().unwrap_or_else(PoisonError::into_inner);
        entries.into_iter().for_each(|(key, value)| _ = table.entry(key).or_insert(value));
    }
}
