//! One project on disk, for a program that is asked about it many times and must stay inside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ocr_analysis::ReadError;
use ocr_uast::sentence::say;

use crate::source::buffers::{MAX_LISTED_ENTRIES, list_all};
use crate::source::change::ChangedFile;
use crate::source::disk;
use crate::source::store::{Folder, Overlay, Store, decode};
use crate::{Change, Error, Repository, ReviewScope};

/// The largest file that an edit is laid over.
const MAX_EDITED_BYTES: u64 = 64 << 20;

/// A change of one file that is not on disk yet.
#[derive(Debug, Clone)]
pub enum Proposal {
    /// Its whole new text. The file need not exist.
    Write(String),
    /// New text for a piece of it.
    Replace {
        /// The piece.
        old: String,
        /// What takes its place.
        new: String,
        /// Whether it may stand in the file more than once.
        everywhere: bool,
    },
    /// The file goes.
    Delete,
}

/// A project's files as they are at each call. Ignored files and links' targets are never read.
#[derive(Debug, Clone)]
pub struct Workspace {
    root: PathBuf,
    repository: Option<Repository>,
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
            return Err(Error::path(&self.root, "it is no longer the top of its project"));
        }
        Ok(repository)
    }

    fn files(&self) -> Result<Arc<dyn Store>, Error> {
        if let Ok(repository) = self.repository() {
            return Ok(repository.working_tree(repository.working_files()?));
        }
        let too_large = || {
            let reason = format!(
                "it is no git repository and holds over {MAX_LISTED_ENTRIES} files; name the project's own folder"
            );
            Error::path(&self.root, reason)
        };
        Ok(Arc::new(Folder::new(&self.root, list_all(&self.root).ok_or_else(too_large)?)))
    }

    /// A scan of the files at or below `paths`, or of all.
    pub fn scan(&self, paths: &[PathBuf]) -> Result<Change, Error> {
        let mut change =
            Change::new(None, self.files()?, Vec::new(), say!("the project", "此项目"));
        change.inputs.scope = ReviewScope::Scan;
        let mut change = change.on_disk(&self.root)?.narrow(&self.root, paths)?;
        let chosen = change.new.paths().iter().filter(|path| change.reports_on(path));
        // Git lists a file that was deleted until the deletion is staged.
        let present = chosen.filter(|path| self.root.join(path).symlink_metadata().is_ok());
        change.files = present.map(|path| ChangedFile::new(None, Some(path.clone()))).collect();
        Ok(change)
    }

    /// The change from the files on disk to what `proposals` make of them, in their order.
    pub fn with_proposals(&self, proposals: &[(String, Proposal)]) -> Result<Change, Error> {
        let files = self.files()?;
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

impl Proposal {
    fn apply(&self, text: Option<String>) -> Result<Option<String>, String> {
        let (old, new, everywhere, text) = match (self, text) {
            (Proposal::Write(text), _) => {
                return Ok(Some(text.trim_start_matches('\u{feff}').to_owned()));
            }
            (_, None) => return Err(ReadError::Missing.to_string()),
            (Proposal::Delete, _) => return Ok(None),
            (Proposal::Replace { old, new, everywhere }, Some(text)) => {
                (old, new, everywhere, text)
            }
        };
        if old.is_empty() {
            return Err("the text to replace is empty".to_owned());
        }
        // A proposal's line ends need not be the file's.
        let as_in_file = |piece: &str| match text.contains(old)
            && (old.contains('\n') || !text.contains("\r\n"))
        {
            true => piece.to_owned(),
            false if text.contains("\r\n") => piece.replace("\r\n", "\n").replace('\n', "\r\n"),
            false => piece.replace("\r\n", "\n"),
        };
        let (old, new) = (as_in_file(old), as_in_file(new));
        match text.matches(&old).count() {
            0 => Err("the text to replace is not in it".to_owned()),
            count if count == 1 || *everywhere => Ok(Some(text.replace(&old, &new))),
            count => Err(format!(
                "the text to replace stands in it {count} times; give more of the code around it"
            )),
        }
    }
}
