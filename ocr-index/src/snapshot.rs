//! One state of a project's files.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Why a file has no text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is no such file.
    #[error("it does not exist")]
    Missing,
    /// It is a link, a folder or a device.
    #[error("it is not a plain file")]
    NotAFile,
    /// It is past the limit on size, which is given in bytes.
    #[error("it is larger than the limit of {0} bytes")]
    TooLarge(u64),
    /// Reading failed.
    #[error("it cannot be read: {0}")]
    Failed(String),
}

/// The files of a commit, an index, a folder or an editor, as text.
pub trait Snapshot: Send + Sync {
    /// Every file's path, sorted. Paths are relative to the root, with `/`.
    fn paths(&self) -> &[String];

    /// A file's text.
    fn read(&self, path: &str) -> Result<Arc<str>, ReadError>;

    /// Something that changes whenever the file does, if it is known without reading the file.
    fn content_id(&self, _path: &str) -> Option<String> {
        None
    }

    /// The text of a file that is too large for [`read`](Self::read). It only shows whether the file
    /// holds a name, so that a review can say if it needed the file.
    fn read_to_search(&self, _path: &str) -> Option<Arc<str>> {
        None
    }

    /// Those of `paths` whose text holds `literal`.
    fn search(&self, paths: &[String], literal: &str) -> Vec<String> {
        let holds = |path: &&String| self.read(path).is_ok_and(|text| text.contains(literal));
        paths.iter().filter(holds).cloned().collect()
    }
}

/// Files that are held in memory. Collect one from pairs of path and text.
#[derive(Debug, Clone, Default)]
pub struct MemorySnapshot {
    paths: Vec<String>,
    texts: Vec<Arc<str>>,
}

impl<P: Into<String>, T: Into<Arc<str>>> FromIterator<(P, T)> for MemorySnapshot {
    fn from_iter<I: IntoIterator<Item = (P, T)>>(files: I) -> Self {
        let sorted: BTreeMap<String, Arc<str>> =
            files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
        let (paths, texts) = sorted.into_iter().unzip();
        MemorySnapshot { paths, texts }
    }
}

impl Snapshot for MemorySnapshot {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> Result<Arc<str>, ReadError> {
        let at = self.paths.binary_search_by(|it| it.as_str().cmp(path));
        at.map(|at| Arc::clone(&self.texts[at])).map_err(|_| ReadError::Missing)
    }
}
