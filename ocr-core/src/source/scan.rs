//! Lists the files on disk, with or without git.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use ignore::WalkBuilder;

use crate::source::change::ChangedFile;
use crate::source::store::{Folder, Store};
use crate::{Change, Error, Repository};

pub(crate) const POLICY_FOLDER: &str = ".ocr";

impl Change {
    /// Every file at or below `paths`, which are relative to `folder`. With no paths, `folder`.
    ///
    /// Ignored files are left out, unless a path names them. In a repository, all other files
    /// help to resolve names.
    pub fn everything(folder: &Path, paths: &[PathBuf]) -> Result<Self, Error> {
        let here = real_path(folder)?;
        let mut targets = Vec::new();
        for path in paths {
            targets.push(here.join(path).canonicalize().map_err(Error::io(path))?);
        }
        if targets.is_empty() {
            targets.push(here.clone());
        }
        let shared = common_folder(&targets);
        let repository = Repository::find(&shared)?;
        let root = match &repository {
            Some(repository) => repository.root().to_owned(),
            None if let Some(root) = policy_root(&shared) => root,
            None if shared.starts_with(&here) => here.clone(),
            None => shared,
        };
        let mut all =
            repository.as_ref().map(Repository::working_files).transpose()?.unwrap_or_default();
        let mut chosen = Vec::new();
        for target in &targets {
            let prefix = relative_to(&root, target).unwrap_or_default();
            let known = all.iter().filter(|path| {
                is_below(path, &prefix) && root.join(path).symlink_metadata().is_ok()
            });
            let known: Vec<String> = known.cloned().collect();
            chosen.extend(if known.is_empty() { walk(&root, target, None)? } else { known });
        }
        if repository.is_none() {
            // Manifests and neighbours stand in the folders above.
            let above = targets
                .iter()
                .flat_map(|it| it.ancestors().skip(1).take_while(|it| it.starts_with(&root)));
            all.extend(above.flat_map(|folder| walk(&root, folder, Some(1)).unwrap_or_default()));
        }
        chosen.sort_unstable();
        chosen.dedup();
        all.extend(chosen.iter().cloned());

        let files = chosen.into_iter().map(|path| ChangedFile::new(None, Some(path))).collect();
        let named: Vec<String> = paths.iter().map(|it| it.display().to_string()).collect();
        let subject = format!(
            "everything in {}",
            if named.is_empty() { "this folder".to_owned() } else { named.join(", ") }
        );
        let mut change = Change::new(None, Arc::new(Folder::new(&root, all)), files, subject);
        change.shown_from = (repository.is_none() && here != root).then_some(here);
        let mut change = change.on_disk(&root)?;
        let targets = targets.iter().filter_map(|it| relative_to(&root, it));
        change.inputs.paths = targets.map(|it| change.named(&it)).filter(|it| it != ".").collect();
        change.inputs.scope = crate::Scope::Scan;
        Ok(change)
    }

    /// All of the project that holds `file`, and the file's path in it.
    pub(crate) fn project_of(file: &Path) -> Result<(Self, String), Error> {
        if file.is_dir() {
            return Err(Error::path(file, "it is a folder"));
        }
        let alone = Change::everything(Path::new("."), &[file.to_owned()])?;
        let paths: Vec<PathBuf> = alone.root.iter().cloned().chain([file.to_owned()]).collect();
        let path = alone.paths().next().unwrap_or_default().to_owned();
        Ok((Change::everything(Path::new("."), &paths)?, path))
    }
}

/// The root of the project that holds `folder`, and its files.
pub(crate) fn project_at(folder: &Path) -> Result<(PathBuf, Arc<dyn Store>), Error> {
    let here = real_path(folder)?;
    let (root, paths) = match Repository::find(&here)? {
        Some(repository) => (repository.root().to_owned(), repository.working_files()?),
        None => (here.clone(), walk(&here, &here, None)?),
    };
    let files = Arc::new(Folder::new(&root, paths));
    Ok((root, files))
}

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

fn walk(root: &Path, start: &Path, depth: Option<usize>) -> Result<Vec<String>, Error> {
    let mut walker = WalkBuilder::new(start);
    walker.hidden(false).parents(false).require_git(false).git_global(false).max_depth(depth);
    list(root, walker.filter_entry(|entry| entry.file_name() != ".git"))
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
    let parts: Vec<_> =
        plain.strip_prefix(root).ok()?.iter().map(|it| it.to_string_lossy()).collect();
    Some(parts.join("/"))
}

pub(crate) fn is_below(path: &str, prefix: &str) -> bool {
    prefix.is_empty()
        || path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn common_folder(targets: &[PathBuf]) -> PathBuf {
    let mut candidates = targets.iter().take(1).flat_map(|first| first.ancestors());
    let shared = candidates
        .find(|folder| folder.is_dir() && targets.iter().all(|it| it.starts_with(folder)));
    shared.map(Path::to_owned).unwrap_or_default()
}

/// The relative path from a folder to a file.
pub(crate) fn way_between(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let down = to.iter().skip(shared).map(|part| part.to_string_lossy());
    "../".repeat(from.iter().count() - shared) + &down.collect::<Vec<_>>().join("/")
}
