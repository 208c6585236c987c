//! Where a side's files come from, as bytes.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use ocr_analysis::{ReadError, Snapshot};

const MAX_SEARCHED_BYTES: u64 = 64 << 20;
/// Two writes within this time may get the same time stamp, on the coarsest file systems.
const STAMP_RESOLUTION: Duration = Duration::from_secs(2);

/// A snapshot before the limit on size is known, which the settings inside it give.
pub(crate) trait Store: Send + Sync {
    /// Sorted.
    fn paths(&self) -> &[String];
    fn bytes(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError>;

    fn content_id(&self, _path: &str) -> Option<String> {
        None
    }

    /// A content id for the cache. It may be one that costs less, and that was true when the files were listed.
    fn listed_id(&self, path: &str) -> Option<String> {
        self.content_id(path)
    }

    fn contains(&self, path: &str) -> bool {
        self.paths().binary_search_by(|it| it.as_str().cmp(path)).is_ok()
    }
}

/// UTF-8, or UTF-16 if a byte order mark says so. Other bytes become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A store as the analysis reads it.
pub(crate) struct Texts<'s> {
    pub(crate) store: &'s dyn Store,
    pub(crate) limit: u64,
}

impl Snapshot for Texts<'_> {
    fn paths(&self) -> &[String] {
        self.store.paths()
    }

    fn read(&self, path: &str) -> Result<Arc<str>, ReadError> {
        Ok(decode(&self.store.bytes(path, self.limit)?).into())
    }

    fn read_to_search(&self, path: &str) -> Option<Arc<str>> {
        Some(decode(&self.store.bytes(path, MAX_SEARCHED_BYTES).ok()?).into())
    }

    fn content_id(&self, path: &str) -> Option<String> {
        self.store.content_id(path)
    }
}

/// A host's own snapshot.
pub(crate) struct Hosted<S>(pub(crate) S);

impl<S: Snapshot> Store for Hosted<S> {
    fn paths(&self) -> &[String] {
        self.0.paths()
    }

    fn bytes(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        within(self.0.read(path)?.as_bytes(), limit)
    }

    fn content_id(&self, path: &str) -> Option<String> {
        self.0.content_id(path)
    }
}

fn within(bytes: &[u8], limit: u64) -> Result<Vec<u8>, ReadError> {
    if bytes.len() as u64 > limit { Err(ReadError::TooLarge(limit)) } else { Ok(bytes.to_vec()) }
}

/// Files on disk. Links are never followed.
pub(crate) struct Folder {
    /// Holds no link.
    root: PathBuf,
    paths: Vec<String>,
    /// In the order of `paths`. Both sides of a change may ask.
    stamps: OnceLock<Vec<OnceLock<Option<String>>>>,
}

impl Folder {
    pub(crate) fn new(root: &Path, mut paths: Vec<String>) -> Self {
        paths.sort_unstable();
        paths.dedup();
        Folder { root: root.to_owned(), paths, stamps: OnceLock::new() }
    }

    /// `None` while the file is so fresh that it could change again and keep its stamp.
    fn stamp(&self, path: &str) -> Option<String> {
        let file = self.root.join(path).symlink_metadata().ok().filter(|file| file.is_file())?;
        let (identity, changed) = ocr_platform::last_change(&file)?;
        let nanoseconds = changed.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_nanos() as u64;
        (changed.elapsed().ok()? > STAMP_RESOLUTION)
            .then(|| format!("{identity:x} {nanoseconds:x} {:x}", file.len()))
    }

    /// Whether `path` is a plain file, with no link on the way to it.
    pub(crate) fn is_plain_file(root: &Path, path: &str) -> std::io::Result<bool> {
        let full = root.join(path);
        if !full.symlink_metadata()?.is_file() {
            return Ok(false);
        }
        let mut folders = full.ancestors().skip(1).take_while(|&folder| folder != root);
        Ok(!folders.any(Path::is_symlink))
    }
}

impl Store for Folder {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn bytes(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        let failure = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => ReadError::Missing,
            _ => ReadError::Failed(error.to_string()),
        };
        if !Folder::is_plain_file(&self.root, path).map_err(failure)? {
            return Err(ReadError::NotAFile);
        }
        let file = std::fs::File::open(self.root.join(path)).map_err(failure)?;
        let size = file.metadata().map_err(failure)?.len();
        if size > limit {
            return Err(ReadError::TooLarge(limit));
        }
        let mut bytes = Vec::with_capacity(size as usize + 1);
        file.take(limit).read_to_end(&mut bytes).map_err(failure)?;
        Ok(bytes)
    }

    fn content_id(&self, path: &str) -> Option<String> {
        let at = self.paths.binary_search_by(|known| known.as_str().cmp(path)).ok()?;
        let stamps = self.stamps.get_or_init(|| vec![OnceLock::new(); self.paths.len()]);
        stamps[at].get_or_init(|| self.stamp(path)).clone()
    }
}

/// Another store, with some files replaced, added or taken away.
pub(crate) struct Overlay {
    below: Arc<dyn Store>,
    edits: BTreeMap<String, Option<String>>,
    paths: Vec<String>,
}

impl Overlay {
    pub(crate) fn new(below: Arc<dyn Store>, edits: BTreeMap<String, Option<String>>) -> Self {
        let kept = below.paths().iter().filter(|path| !edits.contains_key(*path));
        let written = edits.iter().filter(|(_, text)| text.is_some()).map(|(path, _)| path);
        let mut paths: Vec<String> = kept.chain(written).cloned().collect();
        paths.sort_unstable();
        Overlay { below, edits, paths }
    }
}

impl Store for Overlay {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn bytes(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        match self.edits.get(path) {
            Some(text) => within(text.as_ref().ok_or(ReadError::Missing)?.as_bytes(), limit),
            None => self.below.bytes(path, limit),
        }
    }

    fn content_id(&self, path: &str) -> Option<String> {
        if self.edits.contains_key(path) { None } else { self.below.content_id(path) }
    }
}
