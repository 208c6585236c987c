//! Keeps lowered trees on disk, since parsing is most of a run.
//!
//! An entry's name is a digest of all that its tree depends on, so no entry is ever out of date.
//! Its content is scrambled with, and signed by, a key that only the file's own text gives. So it
//! shows none of the file's secrets, and a damaged one is seen and made again.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use ocr_analysis::Parser;
use ocr_uast::{Adapter, Tree};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Limits;

/// A smaller file is parsed about as fast as it is read back.
const MIN_SOURCE_BYTES: usize = 512;
/// The size is checked after this share of the limit has been written, or else once an hour.
const CHECKED_SHARE: u64 = 64;
const CHECK_INTERVAL: Duration = Duration::from_secs(3600);
/// Keeps git out of the folder. Its age says when the size was last checked.
const MARKER: &str = ".gitignore";

/// Small values beside the trees. They must hold no code.
pub(crate) struct Records {
    folder: PathBuf,
    /// Stands for the engine, the adapters and the limits.
    build: String,
    written: AtomicU64,
}

impl Records {
    /// `None` if the folder cannot be used. A review then does without.
    pub(crate) fn new(folder: &Path, limits: Limits) -> Option<Self> {
        let program = env::current_exe().ok()?.metadata().ok()?;
        let build = format!("{} {:?} {limits:?}", program.len(), program.modified().ok()?);
        let folder = folder.join("trees");
        fs::create_dir_all(&folder).ok()?;
        Some(Records { folder, build, written: AtomicU64::new(0) })
    }

    fn entry(&self, key: &str) -> PathBuf {
        self.folder.join(&blake3::hash(format!("{}\0{key}", self.build).as_bytes()).to_hex()[..40])
    }

    pub(crate) fn load<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        unsealed(&fs::read(self.entry(key)).ok()?)
    }

    pub(crate) fn store(&self, key: &str, value: &impl Serialize) {
        if let Some(bytes) = sealed(value) {
            self.store_bytes(key, &bytes);
        }
    }

    /// A full or read-only disk only costs time.
    pub(super) fn store_bytes(&self, key: &str, bytes: &[u8]) {
        _ = self.write(&self.entry(key), bytes);
    }

    pub(super) fn open(&self, key: &str) -> Option<fs::File> {
        fs::File::open(self.entry(key)).ok()
    }

    pub(super) fn remove(&self, key: &str) {
        // Another run may have deleted it already.
        _ = fs::remove_file(self.entry(key));
    }

    /// The entry appears whole or not at all, whoever else is writing it.
    fn write(&self, entry: &Path, bytes: &[u8]) -> std::io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(bytes)?;
        file.persist(entry)?;
        self.written.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        Ok(())
    }
}

/// A value as bytes, behind their checksum.
pub(super) fn sealed(value: &impl Serialize) -> Option<Vec<u8>> {
    let content = postcard::to_stdvec(value).ok()?;
    Some([blake3::hash(&content).as_bytes(), &content[..]].concat())
}

/// `None` if the bytes are damaged.
pub(super) fn unsealed<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (checksum, content) = bytes.split_first_chunk()?;
    (blake3::hash(content) == *checksum).then(|| postcard::from_bytes(content).ok())?
}

pub(crate) struct CachingParser<'p> {
    parser: &'p dyn Parser,
    pub(super) records: Records,
    max_bytes: u64,
}

impl<'p> CachingParser<'p> {
    /// `None` if the folder cannot be used.
    pub(crate) fn new(parser: &'p dyn Parser, folder: &Path, limits: Limits) -> Option<Self> {
        let (records, max_bytes) =
            (Records::new(folder, limits)?, u64::from(limits.cache_mib) << 20);
        Some(CachingParser { parser, records, max_bytes })
    }

    fn load(&self, entry: &Path, key: &[u8; 32], source: &Arc<str>) -> Option<Tree> {
        let mut bytes = fs::read(entry).ok()?;
        let (signature, content) = bytes.split_first_chunk_mut()?;
        if blake3::keyed_hash(key, content) != *signature {
            return None;
        }
        scramble(content, key);
        Tree::from_bytes(content, Arc::clone(source))
    }

    fn store(&self, entry: &Path, key: &[u8; 32], tree: &Tree) -> std::io::Result<()> {
        let mut content = tree.to_bytes();
        scramble(&mut content, key);
        self.records
            .write(entry, &[blake3::keyed_hash(key, &content).as_bytes(), &content[..]].concat())
    }

    /// Deletes the oldest entries, and what killed runs left, until the rest fit the limit.
    pub(crate) fn prune(&self) -> std::io::Result<()> {
        let (marker, written) =
            (self.records.folder.join(MARKER), self.records.written.load(Ordering::Relaxed));
        let age =
            marker.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if written == 0
            || written < self.max_bytes / CHECKED_SHARE && age.is_some_and(|it| it < CHECK_INTERVAL)
        {
            return Ok(());
        }
        fs::write(&marker, "*\n")?;
        prune_folder(&self.records.folder, self.max_bytes)
    }
}

/// Deletes the oldest files of a cache until the rest fit `max_bytes`.
pub fn prune_folder(folder: &Path, max_bytes: u64) -> std::io::Result<()> {
    let describe = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), entry.path()))
    };
    let mut entries: Vec<(SystemTime, u64, PathBuf)> =
        folder.read_dir()?.flatten().filter_map(describe).collect();
    entries.sort();
    let mut kept = 0;
    for (_, size, path) in entries.into_iter().rev().filter(|(.., path)| !path.ends_with(MARKER)) {
        kept += size;
        if kept > max_bytes {
            // Another run may have deleted it already.
            _ = fs::remove_file(path);
        }
    }
    Ok(())
}

impl Parser for CachingParser<'_> {
    fn parse(
        &self,
        adapter: &dyn Adapter,
        path: &str,
        source: Arc<str>,
    ) -> Result<Arc<Tree>, String> {
        if source.len() < MIN_SOURCE_BYTES {
            return self.parser.parse(adapter, path, source);
        }
        let identity = format!("{}\0{:?}\0{path}\0", self.records.build, adapter.languages());
        let key =
            blake3::Hasher::new().update(identity.as_bytes()).update(source.as_bytes()).finalize();
        let entry = self.records.folder.join(&blake3::hash(key.as_bytes()).to_hex()[..40]);
        if let Some(tree) = self.load(&entry, key.as_bytes(), &source) {
            return Ok(Arc::new(tree));
        }
        let tree = self.parser.parse(adapter, path, source)?;
        // A full or read-only disk only costs time.
        _ = self.store(&entry, key.as_bytes(), &tree);
        Ok(tree)
    }
}

/// Scrambles the bytes, or restores them.
fn scramble(bytes: &mut [u8], key: &[u8; 32]) {
    let mut stream = vec![0; bytes.len()];
    blake3::Hasher::new_derive_key("ocr tree cache mask")
        .update(key)
        .finalize_xof()
        .fill(&mut stream);
    bytes.iter_mut().zip(stream).for_each(|(byte, noise)| *byte ^= noise);
}
