//! An editor's unsaved text, laid over the files on disk.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use ignore::DirEntry;

use ocr_uast::sentence::say;

use crate::source::change::ChangedFile;
use crate::source::disk;
use crate::source::store::{Folder, Overlay};
use crate::{Change, Error, Repository, ReviewScope, Revisions};

/// Without git, the folder may be a whole home folder, and it is listed after each edit.
pub(super) const MAX_LISTED_ENTRIES: usize = 20_000;

impl Change {
    /// A scan of `buffers`, which are texts by their paths below `root`, with `/`. They stand in
    /// for the project's files, and need not be on disk. Ignored files are left out.
    ///
    /// In a repository, `root` is its top folder. Settings and rules are read from disk.
    pub fn of_buffers(root: &Path, buffers: BTreeMap<String, String>) -> Result<Self, Error> {
        let root = disk::real_path(root)?;
        let paths = match Repository::find(&root)? {
            Some(repository) if repository.root() == root => repository.working_files()?,
            _ => list_all(&root).unwrap_or_else(|| list_around(&root, &buffers)),
        };
        let files = Arc::new(Folder::new(&root, paths));
        let mut change = Change::new(None, files, Vec::new(), say!("the open files", "打开的文件"));
        change.inputs.scope = ReviewScope::Scan;
        Ok(change.on_disk(&root)?.under(&root, buffers))
    }

    /// Like [`of_buffers`](Self::of_buffers), but the change from `HEAD` to the working tree with
    /// `buffers` in it. Outside a repository there is no difference, since all is new.
    pub fn of_buffers_since_head(
        root: &Path,
        buffers: BTreeMap<String, String>,
    ) -> Result<Self, Error> {
        let root = disk::real_path(root)?;
        match Repository::find(&root)?.filter(|it| it.root() == root) {
            Some(it) => Ok(it.change(Revisions::Uncommitted)?.under(&root, buffers)),
            None => Change::of_buffers(&root, buffers),
        }
    }

    fn under(mut self, root: &Path, mut buffers: BTreeMap<String, String>) -> Self {
        // What is on disk and was not listed is ignored.
        buffers.retain(|path, _| self.new.contains(path) || !root.join(path).exists());
        for path in buffers.keys() {
            if let Some(file) = self.files.iter_mut().find(|it| it.path() == path) {
                file.new = Some(path.clone());
            } else {
                let old = self.old.as_ref().filter(|it| it.contains(path)).map(|_| path.clone());
                self.files.push(ChangedFile::new(old, Some(path.clone())));
            }
        }
        let edits = buffers.into_iter().map(|(path, text)| (path, Some(text))).collect();
        Change { new: Arc::new(Overlay::new(self.new, edits)), ..self }
    }
}

/// The files below `root` that are not ignored, unless they are too many.
pub(super) fn list_all(root: &Path) -> Option<Vec<String>> {
    let entries = Vec::from_iter(disk::walker(root).build().flatten().take(MAX_LISTED_ENTRIES));
    (entries.len() < MAX_LISTED_ENTRIES).then(|| files_among(root, entries))
}

/// The files in the buffers' folders, and in those above.
fn list_around(root: &Path, buffers: &BTreeMap<String, String>) -> Vec<String> {
    let open: Vec<_> = buffers.keys().map(|path| root.join(path)).collect();
    let mut walker = disk::walker(root);
    walker.filter_entry(move |entry| {
        !entry.file_type().is_some_and(|it| it.is_dir())
            || open.iter().any(|it| it.starts_with(entry.path()))
    });
    files_among(root, walker.build().flatten())
}

fn files_among(root: &Path, entries: impl IntoIterator<Item = DirEntry>) -> Vec<String> {
    let files = entries.into_iter().filter(|it| it.file_type().is_some_and(|it| !it.is_dir()));
    files.filter_map(|it| disk::relative_to(root, it.path())).collect()
}
