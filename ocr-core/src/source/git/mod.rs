//! Reads changes from a git repository.

mod command;
mod log;
mod objects;
pub(crate) mod past;
mod raw;
mod touched;
mod worktree;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ocr_uast::sentence::{Sentence, say};

use self::command::Git;
use self::objects::Objects;
use self::raw::changed_files;
use self::worktree::Worktree;
use crate::source::change::ChangedFile;
use crate::source::disk::{self, POLICY_FOLDER};
use crate::source::store::Store;
use crate::{Change, Error, Manifest, ReviewScope};

const DIFF: &[&str] = &[
    "diff",
    "--raw",
    "-z",
    "-M",
    "--no-abbrev",
    "--no-color",
    "--no-ext-diff",
    "--no-textconv",
    "--no-relative",
    "--ignore-submodules=dirty",
    "-O/dev/null",
];
const BARE: &str = "is a bare repository, which has no working tree; review in a clone of it (`git clone --shared --no-checkout` copies nothing)";
const SHALLOW_HINT: &str = "this clone is shallow, so fetch more history (`git fetch --unshallow`)";

/// Which change of a repository to review.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revisions<'r> {
    /// From `HEAD` to the working tree, with untracked files.
    Uncommitted,
    /// From `HEAD` to the index.
    Staged,
    /// From the merge base of two revisions to the second.
    Range(&'r str, &'r str),
    /// From the merge base of a revision and `HEAD` to the working tree.
    WorktreeSince(&'r str),
    /// From a commit's first parent to the commit.
    Commit(&'r str),
}

/// A git repository with a working tree. It is only ever read.
///
/// ```
/// use ocr_core::{Repository, Revisions};
///
/// # let scratch = tempfile::tempdir()?;
/// # let folder = scratch.path();
/// # std::process::Command::new("git").arg("init").arg(folder).output()?;
/// std::fs::write(folder.join("app.py"), "print(1)")?;
/// let change = Repository::open(folder)?.change(Revisions::Uncommitted)?;
/// assert!(change.paths().eq(["app.py"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Repository {
    git: Git,
}

impl Repository {
    /// The repository that holds `folder`.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = disk::real_path(folder.as_ref())?;
        let missing = || {
            let is_bare = |it: &Path| it.join("HEAD").is_file() && it.join("objects").is_dir();
            let cause = match folder.ancestors().any(is_bare) {
                true => BARE,
                false => "is not in a git repository",
            };
            Error::Git(format!("{} {cause}", folder.display()))
        };
        Repository::find(&folder)?.ok_or_else(missing)
    }

    /// Git is not run where there is no repository, so that it need not be installed there.
    pub(crate) fn find(folder: &Path) -> Result<Option<Self>, Error> {
        if std::env::var_os("GIT_DIR").is_none()
            && !folder.ancestors().any(|it| it.join(".git").exists())
        {
            return Ok(None);
        }
        let root = Git::new(folder).run(&["rev-parse", "--show-toplevel"])?;
        let root = disk::real_path(&PathBuf::from(root.trim_end_matches(['\n', '\r'])))?;
        Ok(Some(Repository { git: Git::new(&root) }))
    }

    /// The one that a change's commits are in.
    pub(crate) fn of(change: &Change) -> Option<Self> {
        let is_of_commits = !matches!(change.inputs.scope, ReviewScope::Diff | ReviewScope::Memory);
        Some(Repository { git: Git::new(change.root().filter(|_| is_of_commits)?) })
    }

    /// The top folder of its working tree.
    pub fn root(&self) -> &Path {
        &self.git.folder
    }

    /// The branch that others are merged into, if there is one by a usual name.
    pub fn default_branch(&self) -> Result<Option<String>, Error> {
        let remote =
            self.git.ask(&["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"])?;
        let usual = ["origin/main", "origin/master", "main", "master", "trunk", "develop"]
            .map(str::to_owned);
        for branch in remote.into_iter().chain(usual) {
            if self.find_commit(&branch)?.is_some() {
                return Ok(Some(branch));
            }
        }
        Ok(None)
    }

    /// A scan of a revision. By default that is the default branch, which holds what was merged.
    pub(crate) fn scan_of(&self, revision: Option<&str>) -> Result<Change, Error> {
        let name = match revision {
            Some(name) => name.to_owned(),
            None => self.default_branch()?.unwrap_or_else(|| "HEAD".to_owned()),
        };
        let head = self.commit(&name)?;
        let tree = Objects::of_tree(&self.git, &head, &[])?;
        let files =
            tree.paths().iter().map(|path| ChangedFile::new(None, Some(path.clone()))).collect();
        let mut change = Change::new(None, Arc::new(tree), files, Sentence::verbatim(name))
            .on_disk(self.root())?;
        change.inputs.scope = ReviewScope::Scan;
        Ok(Change { head, ..change })
    }

    /// The change that `revisions` stands for. Settings, rules and models are read from the
    /// working tree's `.ocr` folder; see [`Repository::with_policy_from`].
    pub fn change(&self, revisions: Revisions<'_>) -> Result<Change, Error> {
        let (base, head, subject) = match revisions {
            Revisions::Uncommitted => {
                (self.find_commit("HEAD")?, None, say!("uncommitted changes", "未提交的变更"))
            }
            Revisions::Staged => {
                (self.find_commit("HEAD")?, None, say!("staged changes", "已暂存的变更"))
            }
            Revisions::Range(base, head) => (
                Some(self.merge_base(base, head)?),
                Some(self.commit(head)?),
                say!("{head} against {base}", "{head} 相对于 {base} 的变更"),
            ),
            Revisions::WorktreeSince(base) => (
                Some(self.merge_base(base, "HEAD")?),
                None,
                say!("the working tree against {base}", "工作区相对于 {base} 的变更"),
            ),
            Revisions::Commit(name) => {
                let commit = self.commit(name)?;
                (self.first_parent(&commit)?, Some(commit), say!("commit {name}", "提交 {name}"))
            }
        };
        let scope = match revisions {
            Revisions::Uncommitted | Revisions::WorktreeSince(_) => ReviewScope::Worktree,
            Revisions::Staged => ReviewScope::Staged,
            Revisions::Range(..) => ReviewScope::Range,
            Revisions::Commit(_) => ReviewScope::Commit,
        };
        self.between(base, head, scope, subject)
    }

    pub(crate) fn change_of(&self, manifest: &Manifest) -> Result<Change, Error> {
        let commit = |id: &str| (!id.is_empty()).then(|| self.commit(id)).transpose();
        let (base, head) = (commit(&manifest.base)?, commit(&manifest.head)?);
        self.between(base, head, manifest.inputs.scope, Sentence::default())
    }

    fn between(
        &self,
        base: Option<String>,
        head: Option<String>,
        scope: ReviewScope,
        subject: Sentence,
    ) -> Result<Change, Error> {
        if scope == ReviewScope::Staged
            && let Some((_, path)) = self
                .git
                .ask(&["ls-files", "--unmerged"])?
                .as_ref()
                .and_then(|it| it.split_once('\t'))
        {
            return Err(Error::Git(format!(
                "{path} has a merge conflict, so the staged changes cannot be reviewed"
            )));
        }
        let from = match &base {
            Some(commit) => commit.clone(),
            None => self.git.run(&["hash-object", "-t", "tree", "--stdin"])?.trim().to_owned(),
        };
        let (new, files): (Arc<dyn Store>, _) = match (&head, scope) {
            (Some(head), _) => {
                (Arc::new(Objects::of_tree(&self.git, head, &[])?), self.compare(&[&from, head])?)
            }
            (None, ReviewScope::Staged) => {
                (Arc::new(Objects::of_index(&self.git)?), self.compare(&["--cached", &from])?)
            }
            (None, _) => self.compare_with_worktree(&from)?,
        };
        let old = Arc::new(Objects::of_tree(&self.git, &from, &[])?);
        let mut change = Change::new(Some(old), new, files, subject).on_disk(self.root())?;
        change.inputs.scope = scope;
        Ok(Change { base: base.unwrap_or_default(), head: head.unwrap_or_default(), ..change })
    }

    /// Makes `change` use the `.ocr` folder of `revision`, so that it cannot weaken its own review.
    /// The scripts in that revision's rules may run.
    pub fn with_policy_from(&self, mut change: Change, revision: &str) -> Result<Change, Error> {
        let commit = self.commit(revision)?;
        let policy = Objects::of_tree(&self.git, &commit, &[POLICY_FOLDER])?;
        change.inputs.policy = Some(commit);
        Ok(Change { policy: Arc::new(policy), is_policy_pinned: true, ..change })
    }

    /// The `.ocr` folder of `revision`.
    pub(crate) fn policy_at(&self, revision: &str) -> Result<impl Store, Error> {
        Objects::of_tree(&self.git, &self.commit(revision)?, &[POLICY_FOLDER])
    }

    /// Oldest first. A shallow clone's oldest commit has no parent to compare it with.
    pub(crate) fn last_commits(&self, count: usize) -> Result<Vec<String>, Error> {
        let parents = format!("--min-parents={}", u8::from(self.is_shallow()?));
        let limit = format!("--max-count={count}");
        let listing = self.git.run(&[
            "rev-list",
            "--first-parent",
            &parents,
            &limit,
            &self.commit("HEAD")?,
            "--",
        ])?;
        Ok(listing.lines().rev().map(str::to_owned).collect())
    }

    /// A scan of those of `paths` that `HEAD` has.
    pub(crate) fn files_at_head(&self, paths: &BTreeSet<String>) -> Result<Change, Error> {
        let head = Objects::of_tree(&self.git, &self.commit("HEAD")?, &[])?;
        let files = paths
            .iter()
            .filter(|it| head.contains(it))
            .map(|it| ChangedFile::new(None, Some(it.clone())))
            .collect();
        Change::new(None, Arc::new(head), files, Sentence::verbatim("HEAD")).on_disk(self.root())
    }

    pub(crate) fn working_tree(&self, paths: Vec<String>) -> Arc<dyn Store> {
        Arc::new(Worktree::new(&self.git, paths))
    }

    pub(crate) fn working_files(&self) -> Result<Vec<String>, Error> {
        self.list_files(&["--cached", "--others"])
    }

    fn list_files(&self, which: &[&str]) -> Result<Vec<String>, Error> {
        let listing = self.git.run(&[&["ls-files", "-z", "--exclude-standard"], which].concat())?;
        Ok(listing
            .split_terminator('\0')
            .map(|path| path.trim_end_matches('/').to_owned())
            .collect())
    }

    fn find_commit(&self, revision: &str) -> Result<Option<String>, Error> {
        self.git.ask(&[
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &format!("{revision}^{{commit}}"),
        ])
    }

    pub(crate) fn is_shallow(&self) -> Result<bool, Error> {
        Ok(self.git.ask(&["rev-parse", "--is-shallow-repository"])?.as_deref() == Some("true"))
    }

    pub(crate) fn commit(&self, revision: &str) -> Result<String, Error> {
        if let Some(commit) = self.find_commit(revision)? {
            return Ok(commit);
        }
        let remote = format!("origin/{revision}");
        let hint = if revision.contains("..") {
            "; give the two ends of a range as the base and the head".to_owned()
        } else if self.find_commit(&remote)?.is_some() {
            format!("; did you mean `{remote}`?")
        } else if self.is_shallow()? {
            format!("; {SHALLOW_HINT}")
        } else if revision.starts_with("origin/") {
            "; if the remote has that branch, this clone has not fetched it".to_owned()
        } else {
            String::new()
        };
        Err(Error::Git(format!("the repository has no commit called `{revision}`{hint}")))
    }

    fn merge_base(&self, base: &str, head: &str) -> Result<String, Error> {
        if let Some(commit) =
            self.git.ask(&["merge-base", &self.commit(base)?, &self.commit(head)?])?
        {
            return Ok(commit);
        }
        let hint = if self.is_shallow()? { format!("; {SHALLOW_HINT}") } else { String::new() };
        Err(Error::Git(format!("`{base}` and `{head}` have no commit in common{hint}")))
    }

    /// The commit's own text is read, because a shallow clone shows its oldest commits as roots.
    fn first_parent(&self, commit: &str) -> Result<Option<String>, Error> {
        let text = self.git.run(&["cat-file", "commit", commit])?;
        let mut header = text.lines().take_while(|line| !line.is_empty());
        header
            .find_map(|line| line.strip_prefix("parent "))
            .map(|parent| self.commit(parent))
            .transpose()
    }

    /// `sides` holds only options and ids that git gave out.
    fn compare(&self, sides: &[&str]) -> Result<Vec<ChangedFile>, Error> {
        let raw = self.git.run(&[DIFF, sides, &["--"]].concat());
        // Finding renames reads contents, which a partial clone may lack.
        Ok(changed_files(
            &raw.or_else(|_| self.git.run(&[DIFF, &["--no-renames"], sides, &["--"]].concat()))?,
        ))
    }

    fn compare_with_worktree(
        &self,
        from: &str,
    ) -> Result<(Arc<dyn Store>, Vec<ChangedFile>), Error> {
        let raw = self.git.without_filters(&[DIFF, &[from, "--"]].concat())?;
        let untracked = self.list_files(&["--others"])?;
        let touched = touched::files(&self.git, &raw);
        let mut files = changed_files(&raw);
        files.retain(|file| !touched.contains(file.path()));

        let mut deleted: rustc_hash::FxHashSet<String> =
            files.extract_if(.., |it| it.new.is_none()).filter_map(|it| it.old).collect();
        for path in &untracked {
            // After `git rm --cached`, a file is both deleted and untracked.
            files.push(ChangedFile::new(deleted.take(path), Some(path.clone())));
        }
        let differing = rustc_hash::FxHashSet::from_iter(
            raw::records(&raw).into_iter().flat_map(|record| record.paths),
        );
        let listing = self.git.run(&["ls-files", "-z", "--stage", "-v"])?;
        // Each is `tag mode id stage`. Git has not looked at a file with another tag than `H`.
        let tracked = listing.split('\0').filter_map(|entry| {
            let (columns, path) = entry.split_once('\t')?;
            let id = columns.strip_prefix("H ").and_then(|rest| rest.split(' ').nth(1));
            Some((
                path.trim_end_matches('/').to_owned(),
                id.filter(|_| !differing.contains(path)).map(Box::from),
            ))
        });
        let tracked = tracked.filter(|(path, _)| !deleted.contains(path));
        let paths = tracked.chain(untracked.into_iter().map(|path| (path, None))).collect();
        files.extend(deleted.into_iter().map(|path| ChangedFile::new(Some(path), None)));
        Ok((Arc::new(Worktree::with_ids(&self.git, paths)), files))
    }
}
