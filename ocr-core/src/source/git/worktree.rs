//! The files of a working tree. Those that a sparse checkout leaves out come from the index.

use std::sync::OnceLock;

use ocr_analysis::ReadError;
use rustc_hash::FxHashSet;

use super::command::Git;
use super::objects::Objects;
use crate::Error;
use crate::source::store::{Folder, Store};

pub(super) struct Worktree {
    git: Git,
    disk: Folder,
    /// In the order of the paths, the index's id of each file that git found unchanged.
    clean: Vec<Option<Box<str>>>,
    /// Git is asked only once a file is missing.
    left_out: OnceLock<Result<(FxHashSet<String>, Objects), String>>,
}

impl Worktree {
    pub(super) fn new(git: &Git, paths: Vec<String>) -> Self {
        Worktree {
            git: git.clone(),
            disk: Folder::new(&git.folder, paths),
            clean: Vec::new(),
            left_out: OnceLock::new(),
        }
    }

    /// `files` are paths, each with the index's id if git found the file unchanged.
    pub(super) fn with_ids(git: &Git, mut files: Vec<(String, Option<Box<str>>)>) -> Self {
        files.sort();
        files.dedup_by(|later, earlier| later.0 == earlier.0);
        let (paths, clean) = files.into_iter().unzip();
        Worktree { clean, ..Worktree::new(git, paths) }
    }

    fn list_left_out(&self) -> Result<(FxHashSet<String>, Objects), Error> {
        let listing = self.git.run(&["ls-files", "-t", "-z"])?;
        let paths = listing.split('\0').filter_map(|it| it.strip_prefix("S ")).map(str::to_owned);
        Ok((paths.collect(), Objects::of_index(&self.git)?))
    }
}

impl Store for Worktree {
    fn paths(&self) -> &[String] {
        self.disk.paths()
    }

    fn bytes(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        match self.disk.bytes(path, limit) {
            Err(ReadError::Missing) if self.contains(path) => {}
            on_disk => return on_disk,
        }
        match self.left_out.get_or_init(|| self.list_left_out().map_err(|it| it.to_string())) {
            Ok((paths, index)) if paths.contains(path) => index.bytes(path, limit),
            Ok(_) => Err(ReadError::Missing),
            Err(cause) => Err(ReadError::Failed(cause.clone())),
        }
    }

    fn content_id(&self, path: &str) -> Option<String> {
        self.disk.content_id(path)
    }

    fn listed_id(&self, path: &str) -> Option<String> {
        let at = self.paths().binary_search_by(|known| known.as_str().cmp(path)).ok()?;
        let clean = self.clean.get(at).and_then(Option::as_deref);
        clean.map(str::to_owned).or_else(|| self.content_id(path))
    }
}
