//! Checked fixes, ready to be shown or written.

use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::source::store::Folder;
use crate::{Error, Finding};

/// The fixes for some findings. Each was tried: the file still parses, and the finding is gone.
#[derive(Clone)]
#[non_exhaustive]
pub struct Patch {
    /// The findings that it mends.
    pub fixed: Vec<Finding>,
    /// The findings whose fix was not taken, each with the reason.
    pub refused: Vec<(Finding, String)>,
    pub(super) files: Vec<PatchedFile>,
    pub(super) root: Option<PathBuf>,
}

#[derive(Clone)]
pub(super) struct PatchedFile {
    pub(super) path: String,
    pub(super) before: Vec<u8>,
    pub(super) after: Vec<u8>,
    pub(super) diff: String,
}

impl Patch {
    /// A unified diff, with secrets masked.
    pub fn diff(&self) -> String {
        self.files.iter().map(|it| it.diff.as_str()).collect()
    }

    /// Each edited file's path, and its new content.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|it| (it.path.as_str(), it.after.as_slice()))
    }

    /// Writes the files. None is replaced unless all could be written and none has changed since.
    pub fn apply(&self) -> Result<(), Error> {
        let root =
            self.root.as_deref().ok_or_else(|| Error::path(".", "these files are not on disk"))?;
        let staged =
            self.files.iter().map(|it| it.stage(root).map_err(Error::io(Path::new(&it.path))));
        for (copy, file) in staged.collect::<Result<Vec<_>, _>>()?.into_iter().zip(&self.files) {
            copy.persist(root.join(&file.path)).map_err(|it| Error::path(&file.path, it.error))?;
        }
        Ok(())
    }
}

impl PatchedFile {
    /// Writes the new content beside the file.
    fn stage(&self, root: &Path) -> std::io::Result<NamedTempFile> {
        let path = root.join(&self.path);
        if !Folder::is_plain_file(root, &self.path)? || std::fs::read(&path)? != self.before {
            return Err(std::io::Error::other(
                "it has changed since it was reviewed, so no file was changed",
            ));
        }
        let mut copy = NamedTempFile::new_in(path.parent().unwrap_or(root))?;
        copy.write_all(&self.after)?;
        copy.as_file().set_permissions(path.metadata()?.permissions())?;
        copy.as_file().sync_all()?;
        Ok(copy)
    }
}
