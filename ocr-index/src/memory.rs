//! Keeps what depends on one file alone, from one project to the next.
//!
//! Nothing here is ever out of date: a file is found again by its content id or by its text.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ocr_uast::derived::Derived;
use rustc_hash::FxHashMap;

use crate::source_file::Syntax;
use crate::words::{Borrowed, FileWords, Inverted};
use crate::{ReadError, Snapshot};

/// Enough for a base, the head, the disk and an edit.
const VERSIONS_PER_FILE: usize = 4;
/// One text has an id in git and another on disk.
const IDS_PER_VERSION: usize = 3;
/// An index of words is made again once it lacks more files than this, and more than this share.
const MAX_UNINDEXED: (usize, usize) = (16, 16);

/// One text of a file.
pub(crate) struct Version {
    /// No other version has it.
    serial: u64,
    pub(crate) text: Arc<str>,
    pub(crate) words: FileWords,
    syntax: Mutex<Option<Arc<Syntax>>>,
    pub(crate) derived: Derived,
}

impl Version {
    /// Whoever asks while another thread is parsing waits for its tree.
    pub(crate) fn syntax(
        &self,
        parse: impl FnOnce() -> Result<Arc<Syntax>, String>,
    ) -> Result<Arc<Syntax>, String> {
        let mut kept = locked(&self.syntax);
        // A failure is not kept: its cause may pass, as when a worker could not start.
        let syntax = kept.take().map_or_else(parse, Ok)?;
        Ok(Arc::clone(kept.insert(syntax)))
    }

    fn node_count(&self) -> usize {
        locked(&self.syntax).as_ref().map_or(0, |syntax| syntax.tree.node_count())
    }
}

struct Entry {
    ids: Vec<String>,
    version: Arc<Version>,
}

/// The words of one language's files.
struct WordIndex {
    /// Each version's number in it, by its serial.
    numbers: FxHashMap<u64, u32>,
    inverted: Arc<Inverted>,
}

impl WordIndex {
    fn new<'v>(versions: impl Iterator<Item = &'v Version> + Clone) -> Self {
        let numbered = (0..).zip(versions);
        let keys = numbered
            .clone()
            .map(|(number, version)| (number, version.words.keys(|| Some(&version.text))));
        WordIndex {
            inverted: Arc::new(Inverted::new(keys)),
            numbers: numbered.map(|(number, version)| (version.serial, number)).collect(),
        }
    }

    fn lend(&self, files: &[(usize, Option<&Version>)]) -> Borrowed {
        let (mut numbers, mut others) = (vec![None; self.numbers.len()], Vec::new());
        for &(file, version) in files {
            match version.and_then(|version| self.numbers.get(&version.serial)) {
                Some(number) => numbers[*number as usize] = Some(file as u32),
                None => others.push(file as u32),
            }
        }
        Borrowed { inverted: Arc::clone(&self.inverted), numbers, others }
    }
}

/// Texts, words and trees of files. Its projects must have the same adapters and limits.
#[derive(Default)]
#[doc(hidden)]
pub struct Memory {
    /// By path. The version that was used last comes first.
    files: Mutex<FxHashMap<String, Vec<Entry>>>,
    /// By language.
    indexes: Mutex<FxHashMap<usize, WordIndex>>,
    serials: AtomicU64,
}

impl Memory {
    pub(crate) fn version(
        &self,
        snapshot: &dyn Snapshot,
        path: &str,
    ) -> Result<Arc<Version>, ReadError> {
        // The id comes first, so that a write during the read leaves an id that is not seen again.
        let id = snapshot.content_id(path);
        if let Some(id) = &id
            && let Some(entries) = locked(&self.files).get_mut(path)
            && let Some(at) = entries.iter().position(|entry| entry.ids.contains(id))
        {
            entries[..=at].rotate_right(1);
            return Ok(Arc::clone(&entries[0].version));
        }
        let text = snapshot.read(path)?;
        let mut files = locked(&self.files);
        let entries = files.entry(path.to_owned()).or_default();
        let mut entry = match entries.iter().position(|entry| entry.version.text == text) {
            Some(at) => entries.remove(at),
            None => {
                let (ids, words, syntax, derived) = Default::default();
                let serial = self.serials.fetch_add(1, Ordering::Relaxed);
                Entry { ids, version: Arc::new(Version { serial, text, words, syntax, derived }) }
            }
        };
        entry.ids.splice(0..0, id);
        entry.ids.truncate(IDS_PER_VERSION);
        entries.insert(0, entry);
        entries.truncate(VERSIONS_PER_FILE);
        Ok(Arc::clone(&entries[0].version))
    }

    /// An index of the words in a language's `files`, each with its number in the project.
    pub(crate) fn words(&self, language: usize, files: &[(usize, Option<&Version>)]) -> Borrowed {
        let versions = files.iter().filter_map(|(_, version)| *version);
        let (most, share) = MAX_UNINDEXED;
        let most = most.max(files.len() / share) + files.len() - versions.clone().count();
        let mut indexes = locked(&self.indexes);
        let kept = indexes.get(&language).map(|index| index.lend(files));
        kept.filter(|index| index.others.len() <= most).unwrap_or_else(|| {
            indexes.entry(language).insert_entry(WordIndex::new(versions)).get().lend(files)
        })
    }

    /// Drops every tree if they have more than `max_nodes` nodes, and everything if the texts have
    /// more than `max_bytes`.
    pub fn trim(&self, max_nodes: usize, max_bytes: usize) {
        let mut files = locked(&self.files);
        let versions = || files.values().flatten().map(|entry| &entry.version);
        if versions().map(|version| version.text.len()).sum::<usize>() > max_bytes {
            files.clear();
        } else if versions().map(|version| version.node_count()).sum::<usize>() > max_nodes {
            versions().for_each(|version| *locked(&version.syntax) = None);
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
