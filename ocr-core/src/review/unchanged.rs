//! Reads a file that a change leaves alone only once, for both sides.

use std::sync::{Arc, OnceLock};

use ocr_analysis::{ReadError, Snapshot};
use rustc_hash::FxHashSet;

use crate::Change;

pub(super) struct Unchanged<'s> {
    new: &'s dyn Snapshot,
    /// Under their old and their new names.
    changed: FxHashSet<&'s str>,
    /// In the order of the new side's paths.
    texts: Vec<OnceLock<Option<Arc<str>>>>,
}

impl<'s> Unchanged<'s> {
    pub(super) fn new(change: &'s Change, new: &'s dyn Snapshot) -> Self {
        let names = change.files.iter().flat_map(|file| [&file.old, &file.new]).flatten();
        let changed = names.map(String::as_str).collect();
        Unchanged { new, changed, texts: vec![OnceLock::new(); new.paths().len()] }
    }

    pub(super) fn changed(&self) -> impl Iterator<Item = &'s str> {
        self.changed.iter().copied()
    }

    pub(super) fn contains(&self, path: &str) -> bool {
        !self.changed.contains(path)
    }

    fn text(&self, path: &str) -> Option<Arc<str>> {
        let at = position(self.new, path).filter(|_| self.contains(path))?;
        self.texts[at].get_or_init(|| self.new.read(path).ok()).clone()
    }
}

/// A file's place among a snapshot's paths.
pub(super) fn position(snapshot: &dyn Snapshot, path: &str) -> Option<usize> {
    snapshot.paths().binary_search_by(|known| known.as_str().cmp(path)).ok()
}

/// One side of a change.
pub(super) struct Sharing<'s> {
    pub(super) side: &'s dyn Snapshot,
    pub(super) unchanged: Option<&'s Unchanged<'s>>,
}

impl Snapshot for Sharing<'_> {
    fn paths(&self) -> &[String] {
        self.side.paths()
    }

    fn read(&self, path: &str) -> Result<Arc<str>, ReadError> {
        let shared = self.unchanged.and_then(|unchanged| unchanged.text(path));
        shared.map_or_else(|| self.side.read(path), Ok)
    }

    fn read_to_search(&self, path: &str) -> Option<Arc<str>> {
        self.side.read_to_search(path)
    }

    fn content_id(&self, path: &str) -> Option<String> {
        self.side.content_id(path)
    }
}
