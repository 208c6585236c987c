//! One project on disk, for a program that is asked about it many times and must stay inside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ocr_analysis::ReadError;
use ocr_uast::sentence::say;

use crate::source::buffers::{MAX_LISTED_ENTRIES, list_all};
use crate::source::change::ChangedFile;
use crate::source::disk;
use crate::source::store::{Folder, Overlay, Store, decode};
use crate::{Change, Error, Proposal, Repository, ReviewScope};

/// The largest file that an edit is laid over.
const MAX_EDITED_BYTES: u64 = 64 << 20;

/// A project's files as they are at each call. Ignored files and links' targets are never read.
#[derive(Debug)]
pub struct Workspace {
    root: PathBuf,
    repository: Option<Repository>,
    /// Its files, as they were last listed.
    listed: Mutex<Vec<String>>,
}

impl Workspace {
    /// The project that holds `folder`: its repository, the nearest folder with a `.ocr`, or itself.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let here = disk::real_path(folder)?;
        if !here.is_dir() {
            return Err(Error::path(folder, "it is not a folder"));
        }
        let repository = Repository::find(&here)?;
        let root = repository.as_ref().map(|repository| repository.root().to_owned());
        Ok(Workspace {
            root: root.or_else(|| disk::policy_root(&here)).unwrap_or(here),
            repository,
            listed: Mutex::default(),
        })
    }

    /// The folder that paths are relative to.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Its repository, which may have been made since it was opened.
    pub fn repository(&self) -> Result<Repository, Error> {
        let repository =
            self.repository.clone().map_or_else(|| Repository::open(&self.root), Ok)?;
        if repository.root() != self.root {
            return Err(Error::path(&self.root, "it is no longer the root of its project"));
        }
        Ok(repository)
    }

    fn list(&self) -> Result<Vec<String>, Error> {
        let too_large = || {
            let reason = format!(
                "it is not a git repository and contains over {MAX_LISTED_ENTRIES} files; name the project's own folder"
            );
            Error::path(&self.root, reason)
        };
        let paths = match self.repository() {
            Ok(repository) => repository.working_files()?,
            Err(_) => list_all(&self.root).ok_or_else(too_large)?,
        };
        self.listed.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&paths);
        Ok(paths)
    }

    fn files(&self, paths: Vec<String>) -> Arc<dyn Store> {
        match &self.repository {
            Some(repository) => repository.working_tree(paths),
            None => Arc::new(Folder::new(&self.root, paths)),
        }
    }

    /// A scan of the files at or below `paths`, or of all.
    pub fn scan(&self, paths: &[PathBuf]) -> Result<Change, Error> {
        let mut change =
            Change::new(None, self.files(self.list()?), Vec::new(), say!("the project", "此项目"));
        change.inputs.scope = ReviewScope::Scan;
        let mut change = change.on_disk(&self.root)?.narrow(&self.root, paths)?;
        let chosen = change.new.paths().iter().filter(|path| change.reports_on(path));
        // Git lists a file that was deleted until the deletion is staged.
        let present = chosen.filter(|path| self.root.join(path).symlink_metadata().is_ok());
        change.files = present.map(|path| ChangedFile::new(None, Some(path.clone()))).collect();
        Ok(change)
    }

    /// Runs `review` on the change from the files on disk to what `proposals` make of them, in their order.
    ///
    /// Listing the files takes a good part of a warm review, and the list seldom changes. So `review`
    /// starts on the last list while the new one is made, and runs again if that differs.
    pub fn with_proposals<T>(
        &self,
        proposals: &[(String, Proposal)],
        review: impl Fn(&Change) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let expected = self.listed.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let run = |paths| review(&self.proposed(self.files(paths), proposals)?);
        let (early, listed) = std::thread::scope(|scope| {
            let listing = scope.spawn(|| self.list());
            ((!expected.is_empty()).then(|| run(expected.clone())), listing.join())
        });
        let listed = listed.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        early.filter(|_| listed == expected).unwrap_or_else(|| run(listed))
    }

    fn proposed(
        &self,
        files: Arc<dyn Store>,
        proposals: &[(String, Proposal)],
    ) -> Result<Change, Error> {
        let subject = say!("the proposed edit", "拟议的修改");
        let mut change =
            Change::new(Some(Arc::clone(&files)), Arc::clone(&files), Vec::new(), subject)
                .on_disk(&self.root)?;
        let (mut edits, mut on_disk) = (BTreeMap::new(), BTreeMap::new());
        for (given, proposal) in proposals {
            let path = change.own_path(given)?;
            let refuse = |reason: String| Error::path(given, reason);
            let text = match edits.remove(&path) {
                Some(edited) => edited,
                None => self.read(&*files, &path).map_err(refuse)?,
            };
            on_disk.entry(path.clone()).or_insert(text.is_some());
            edits.insert(path, proposal.apply(text).map_err(refuse)?);
        }
        let sides = edits.iter().map(|(path, text)| {
            [on_disk[path], text.is_some()].map(|exists| exists.then(|| path.clone()))
        });
        let sides = sides.filter(|sides| *sides != [None, None]);
        change.files = sides.map(|[old, new]| ChangedFile::new(old, new)).collect();
        change.inputs.scope = ReviewScope::Diff;
        change.new = Arc::new(Overlay::new(files, edits));
        Ok(change)
    }

    /// `None` if there is no such file yet.
    fn read(&self, files: &dyn Store, path: &str) -> Result<Option<String>, String> {
        if !files.contains(path) {
            let file = self.root.join(path);
            let mut way = file.ancestors().take_while(|part| *part != self.root);
            if way.any(|part| part.is_symlink() || part.ends_with(".git")) {
                return Err("it is outside the project".to_owned());
            }
            return match file.symlink_metadata() {
                Ok(file) if file.is_dir() => Err("it is a folder".to_owned()),
                Ok(_) => Err("git ignores it, so it is not reviewed".to_owned()),
                Err(_) => Ok(None),
            };
        }
        match files.bytes(path, MAX_EDITED_BYTES) {
            Ok(bytes) => Ok(Some(decode(&bytes).into_owned())),
            Err(ReadError::Missing) => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }
}
