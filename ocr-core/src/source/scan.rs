//! A scan: the files on disk as a change with no old side, with or without git.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ocr_uast::sentence::say;

use crate::source::change::ChangedFile;
use crate::source::disk::{is_below, policy_root, real_path, relative_to, walk};
use crate::source::store::{Folder, Store};
use crate::{Change, Error, Repository};

/// Outside a repository, a folder with one of these is a project, all of which helps to resolve names.
const MANIFESTS: [&str; 8] = [
    "Cargo.toml",
    "build.gradle",
    "build.gradle.kts",
    "go.mod",
    "package.json",
    "pom.xml",
    "pyproject.toml",
    "setup.py",
];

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
            let above: BTreeSet<_> = targets
                .iter()
                .flat_map(|it| it.ancestors().skip(1).take_while(|it| it.starts_with(&root)))
                .collect();
            for folder in above {
                let is_project = MANIFESTS.iter().any(|it| folder.join(it).is_file());
                all.extend(walk(&root, folder, (!is_project).then_some(1)).unwrap_or_default());
            }
        }
        chosen.sort_unstable();
        chosen.dedup();
        all.extend(chosen.iter().cloned());

        let files = chosen.into_iter().map(|path| ChangedFile::new(None, Some(path))).collect();
        let named: Vec<String> = paths.iter().map(|it| it.display().to_string()).collect();
        let subject = match named.join(", ") {
            named if named.is_empty() => say!("everything in this folder", "此文件夹中的全部内容"),
            named => say!("everything in {named}", "{named} 中的全部内容"),
        };
        let store = match &repository {
            Some(repository) => repository.working_tree(all),
            None => Arc::new(Folder::new(&root, all)),
        };
        let mut change = Change::new(None, store, files, subject);
        change.shown_from = (repository.is_none() && here != root).then_some(here);
        let mut change = change.on_disk(&root)?;
        let targets = targets.iter().filter_map(|it| relative_to(&root, it));
        change.inputs.paths = targets.map(|it| change.named(&it)).filter(|it| it != ".").collect();
        change.inputs.scope = crate::ReviewScope::Scan;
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
    Ok(match Repository::find(&here)? {
        Some(it) => (it.root().to_owned(), it.working_tree(it.working_files()?)),
        None => (here.clone(), Arc::new(Folder::new(&here, walk(&here, &here, None)?))),
    })
}

fn common_folder(targets: &[PathBuf]) -> PathBuf {
    let mut candidates = targets.iter().take(1).flat_map(|first| first.ancestors());
    let shared = candidates
        .find(|folder| folder.is_dir() && targets.iter().all(|it| it.starts_with(folder)));
    shared.map(Path::to_owned).unwrap_or_default()
}
