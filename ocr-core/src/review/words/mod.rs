//! An index of the words in a repository's source files, which is kept in the cache.
//!
//! A review searches the whole project for names many times. With the index it reads only the files
//! that have them. A file is indexed under its content id, so no entry is ever out of date.

mod language;
mod segment;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ocr_analysis::{Language, Languages, Snapshot, StoredWords};
use rustc_hash::FxHashMap;

use self::language::LanguageIndex;
use super::cache::Records;
use super::unchanged::{Unchanged, position};
use crate::Change;
use crate::source::store::Texts;

/// What has been looked up for one language and one side.
struct Lookups<T> {
    opened: OnceLock<T>,
    answers: Mutex<FxHashMap<u64, Option<Arc<[u32]>>>>,
}

impl<T> Lookups<T> {
    fn for_each(languages: &Languages) -> Vec<Self> {
        let fresh = |_| Lookups { opened: OnceLock::new(), answers: Mutex::default() };
        languages.iter().map(fresh).collect()
    }

    fn of<'l>(all: &'l [Self], languages: &Languages, language: &Language) -> Option<&'l Self> {
        let mut pairs = all.iter().zip(languages.iter());
        pairs.find(|(_, known)| std::ptr::eq(*known, language)).map(|(lookups, _)| lookups)
    }

    fn answer(
        &self,
        word: u64,
        look_up: impl FnOnce() -> Option<Arc<[u32]>>,
    ) -> Option<Arc<[u32]>> {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers.entry(word).or_insert_with(look_up).clone()
    }
}

/// The index of a change's new side. A language's part is opened, or written, by its first search.
pub(super) struct NewWords<'s> {
    /// Stands for the repository, and for the kind of its content ids.
    name: String,
    records: &'s Records,
    languages: &'s Languages,
    snapshot: &'s Texts<'s>,
    lookups: Vec<Lookups<Option<LanguageIndex>>>,
}

impl<'s> NewWords<'s> {
    /// `None` for a host's own snapshot, whose content ids may mean nothing in another run.
    pub(super) fn new(
        change: &Change,
        snapshot: &'s Texts<'s>,
        languages: &'s Languages,
        records: &'s Records,
    ) -> Option<Self> {
        // A filter can make a working file differ from the blob whose id it goes by.
        let is_in_git =
            !change.head.is_empty() || change.inputs.scope == crate::ReviewScope::Staged;
        let name = format!("words of {:?} {is_in_git}", change.root()?);
        Some(NewWords { name, records, languages, snapshot, lookups: Lookups::for_each(languages) })
    }

    fn index(&self, language: &Language) -> Option<&LanguageIndex> {
        let open = || {
            let name = format!("{} {:?}", self.name, language.adapter().extensions());
            LanguageIndex::open(&name, language, self.snapshot, self.records)
        };
        Lookups::of(&self.lookups, self.languages, language)?.opened.get_or_init(open).as_ref()
    }
}

impl StoredWords for NewWords<'_> {
    fn holders(&self, language: &Language, key: u64) -> Option<Arc<[u32]>> {
        let index = self.index(language)?;
        Lookups::of(&self.lookups, self.languages, language)?
            .answer(key, || index.holders(key, self.records))
    }

    fn unindexed(&self, language: &Language) -> &[u32] {
        self.index(language).map_or(&[], |index| &index.unindexed)
    }
}

/// The old side asks the new side's index about the unchanged files, and searches the others.
pub(super) struct OldWords<'s> {
    new: &'s NewWords<'s>,
    snapshot: &'s dyn Snapshot,
    unchanged: &'s Unchanged<'s>,
    lookups: Vec<Lookups<Vec<u32>>>,
}

impl<'s> OldWords<'s> {
    pub(super) fn new(
        new: &'s NewWords<'s>,
        snapshot: &'s dyn Snapshot,
        unchanged: &'s Unchanged<'s>,
    ) -> Self {
        OldWords { new, snapshot, unchanged, lookups: Lookups::for_each(new.languages) }
    }

    fn position(&self, path: &str) -> Option<u32> {
        position(self.snapshot, path).map(|at| at as u32)
    }

    /// The places on this side of those of the new side's `files` that are unchanged.
    fn shared(&self, files: &[u32]) -> Vec<u32> {
        let paths = files.iter().map(|at| &self.new.snapshot.paths()[*at as usize]);
        let unchanged = paths.filter(|path| self.unchanged.contains(path));
        unchanged.filter_map(|path| self.position(path)).collect()
    }
}

impl StoredWords for OldWords<'_> {
    fn holders(&self, language: &Language, key: u64) -> Option<Arc<[u32]>> {
        Lookups::of(&self.lookups, self.new.languages, language)?
            .answer(key, || Some(self.shared(&self.new.holders(language, key)?).into()))
    }

    fn unindexed(&self, language: &Language) -> &[u32] {
        let list = || {
            let mut files = self.shared(self.new.unindexed(language));
            let changed = self.unchanged.changed().filter(|path| language.claims(path));
            files.extend(changed.filter_map(|path| self.position(path)));
            files.sort_unstable();
            files
        };
        let lookups = Lookups::of(&self.lookups, self.new.languages, language);
        lookups.map_or(&[], |lookups| lookups.opened.get_or_init(list))
    }
}
