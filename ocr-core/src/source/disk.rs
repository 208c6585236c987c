//! Paths on disk, and listing the files below one.

use std::path::{Component, Path, PathBuf};

use ignore::WalkBuilder;

use crate::Error;
use crate::source::store::Folder;

pub(crate) const POLICY_FOLDER: &str = ".ocr";

/// Outside a repository, the nearest folder with a `.ocr` is the project's root.
pub(crate) fn policy_root(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().find(|it| it.join(POLICY_FOLDER).is_dir()).map(Path::to_owned)
}

pub(crate) fn policy_folder(root: &Path) -> Result<Folder, Error> {
    let folder = root.join(POLICY_FOLDER);
    let paths = if folder.is_dir() {
        list(root, WalkBuilder::new(&folder).standard_filters(false))?
    } else {
        Vec::new()
    };
    Ok(Folder::new(root, paths))
}

/// It leaves out what a `.gitignore` at or below `start` names.
pub(super) fn walker(start: &Path) -> WalkBuilder {
    let mut walker = WalkBuilder::new(start);
    walker.hidden(false).parents(false).require_git(false).git_global(false);
    walker.filter_entry(|entry| entry.file_name() != ".git");
    walker
}

pub(super) fn walk(root: &Path, start: &Path, depth: Option<usize>) -> Result<Vec<String>, Error> {
    list(root, walker(start).max_depth(depth))
}

pub(crate) fn list(root: &Path, walker: &WalkBuilder) -> Result<Vec<String>, Error> {
    let mut paths = Vec::new();
    for entry in walker.build() {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|it| !it.is_dir()) => {
                paths.extend(relative_to(root, entry.path()))
            }
            Ok(_) => {}
            // A folder that cannot be listed stands in the report as a file that cannot be read.
            Err(ignore::Error::WithPath { path, .. }) if path != root => {
                paths.extend(relative_to(root, &path))
            }
            Err(error) => return Err(Error::path(root, error)),
        }
    }
    Ok(paths)
}

pub(crate) fn real_path(folder: &Path) -> Result<PathBuf, Error> {
    folder.canonicalize().map_err(Error::io(folder))
}

/// An absolute `path` as the project spells it. `None` if it is outside `root`.
pub(crate) fn relative_to(root: &Path, path: &Path) -> Option<String> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part != Component::ParentDir {
            plain.push(part);
        } else if !plain.pop() {
            return None;
        }
    }
    // The user may have come to the root through a link.
    let is_root = |folder: &&Path| folder.canonicalize().is_ok_and(|real| real == root);
    let below = plain
        .strip_prefix(root)
        .ok()
        .or_else(|| plain.strip_prefix(plain.ancestors().find(is_root)?).ok())?;
    let parts: Vec<_> = below.iter().map(|it| it.to_string_lossy()).collect();
    Some(parts.join("/"))
}

pub(crate) fn is_below(path: &str, prefix: &str) -> bool {
    prefix.is_empty()
        || path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The relative path from a folder to a file.
pub(crate) fn way_between(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let down = to.iter().skip(shared).map(|part| part.to_string_lossy());
    "../".repeat(from.iter().count() - shared) + &down.collect::<Vec<_>>().join("/")
}
