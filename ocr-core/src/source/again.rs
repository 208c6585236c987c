//! Finds the change of an earlier review again.

use std::path::{Path, PathBuf};

use crate::report::translation::sentence;
use crate::source::disk;
use crate::{Change, Error, Inputs, Manifest, Repository, ReviewScope};

impl Change {
    /// The change that `manifest` describes, in the project that holds `folder`. A side that was
    /// no commit is read as it is now. `diff` is needed only if a diff was reviewed.
    ///
    /// The scripts in the project's rules do not run, whatever the manifest says, unless
    /// [`Builder::allow_project_scripts`](crate::Builder::allow_project_scripts) allows them.
    pub fn again(folder: &Path, manifest: &Manifest, diff: &[u8]) -> Result<Self, Error> {
        let inputs = &manifest.inputs;
        let repository = Repository::find(&disk::real_path(folder)?)?;
        let top = repository.as_ref().map_or(folder, Repository::root);
        let paths: Vec<PathBuf> = inputs.paths.iter().map(PathBuf::from).collect();
        let change = match inputs.scope {
            ReviewScope::Memory => {
                return Err(Error::Diff(
                    "a change that existed only in memory cannot be replayed".to_owned(),
                ));
            }
            ReviewScope::Scan => Change::everything(top, &paths)?,
            ReviewScope::Diff => Change::from_diff(folder, diff)?.narrow(top, &paths)?,
            _ => Repository::open(folder)?.change_of(manifest)?.narrow(top, &paths)?,
        };
        let change = match &inputs.policy {
            Some(commit) => Repository::open(folder)?.with_policy_from(change, commit)?,
            None => change,
        };
        let (repository, branch) = (inputs.repository.clone(), inputs.branch.clone());
        Ok(Change {
            subject: sentence(&manifest.subject, &manifest.subject_zh),
            inputs: Inputs { repository, branch, ..change.inputs.clone() },
            is_policy_pinned: false,
            ..change
        })
    }
}
