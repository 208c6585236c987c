//! Two states of a project, and the files that differ between them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ocr_analysis::{MemorySnapshot, Snapshot};
use ocr_uast::sentence::{Sentence, say};

use crate::source::disk;
use crate::source::store::{Hosted, Store};
use crate::{Error, Inputs};

#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct ChangedFile {
    pub(crate) old: Option<String>,
    pub(crate) new: Option<String>,
    /// Why it has no text to review, as a link has none.
    pub(crate) without_text: Option<&'static str>,
    /// Why only a part of its text is known.
    pub(crate) partial: Option<&'static str>,
    /// Its mode before and after, if they differ.
    pub(crate) modes: Option<[String; 2]>,
    /// It did not change itself, but uses something that did.
    pub(crate) is_dependent: bool,
}

impl ChangedFile {
    pub(crate) fn new(old: Option<String>, new: Option<String>) -> Self {
        ChangedFile { old, new, ..ChangedFile::default() }
    }

    pub(crate) fn path(&self) -> &str {
        self.new.as_ref().or(self.old.as_ref()).map_or("", String::as_str)
    }
}

/// What to review. Get one from memory, from a [`Repository`](crate::Repository), from a diff,
/// or for a scan.
#[derive(Clone)]
pub struct Change {
    /// A scan has no old side.
    pub(crate) old: Option<Arc<dyn Store>>,
    pub(crate) new: Arc<dyn Store>,
    /// Holds the `.ocr` folder.
    pub(crate) policy: Arc<dyn Store>,
    /// The user chose the revision that `policy` is from.
    pub(crate) is_policy_pinned: bool,
    pub(crate) files: Vec<ChangedFile>,
    /// If there are any, only what is below these paths is reported.
    pub(crate) only: Vec<String>,
    pub(crate) subject: Sentence,
    /// Its scope, paths and policy.
    pub(crate) inputs: Inputs,
    pub(crate) base: String,
    pub(crate) head: String,
    /// The folder that paths are relative to, if they are on disk.
    pub(crate) root: Option<PathBuf>,
    /// The folder that the report's paths are relative to, if that is not the root.
    pub(crate) shown_from: Option<PathBuf>,
}

impl Change {
    pub(crate) fn new(
        old: Option<Arc<dyn Store>>,
        new: Arc<dyn Store>,
        files: Vec<ChangedFile>,
        subject: Sentence,
    ) -> Self {
        let policy = Arc::clone(&new);
        let (base, head, shown_from, inputs) = Default::default();
        Change {
            old,
            new,
            policy,
            is_policy_pinned: false,
            files,
            subject,
            inputs,
            base,
            head,
            root: None,
            only: Vec::new(),
            shown_from,
        }
    }

    pub(crate) fn on_disk(mut self, root: &Path) -> Result<Self, Error> {
        self.policy = Arc::new(disk::policy_folder(root)?);
        self.root = Some(root.to_owned());
        Ok(self)
    }

    /// The change between two sets of files, each given as pairs of path and text.
    /// Settings, rules and models are read from the `.ocr` folder of `new`.
    pub fn in_memory<P: Into<String>, T: Into<Arc<str>>>(
        old: impl IntoIterator<Item = (P, T)>,
        new: impl IntoIterator<Item = (P, T)>,
    ) -> Self {
        Change::between(MemorySnapshot::from_iter(old), MemorySnapshot::from_iter(new))
    }

    /// The change between two snapshots of the host's own.
    pub fn between(old: impl Snapshot + 'static, new: impl Snapshot + 'static) -> Self {
        let (old, new) = (Hosted(old), Hosted(new));
        let differs = |path: &str| match (old.content_id(path), new.content_id(path)) {
            (Some(before), Some(after)) => before != after,
            _ => old.0.read(path).ok().is_none_or(|before| Ok(before) != new.0.read(path)),
        };
        let changed = new.paths().iter().filter(|path| !old.contains(path) || differs(path));
        let changed = changed.map(|path| {
            ChangedFile::new(old.contains(path).then(|| path.clone()), Some(path.clone()))
        });
        let deleted = old.paths().iter().filter(|path| !new.contains(path));
        let files =
            changed.chain(deleted.map(|path| ChangedFile::new(Some(path.clone()), None))).collect();
        Change::new(
            Some(Arc::new(old)),
            Arc::new(new),
            files,
            say!("a change in memory", "内存中的变更"),
        )
    }

    /// The folder that its paths are relative to, if they are on disk.
    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// The paths of the changed files. A renamed file has its new name.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(ChangedFile::path)
    }

    /// Reports only on what is at or below `paths`, which are relative to `folder`. The whole
    /// change is still read, so that the same findings count as new.
    pub fn narrow(mut self, folder: &Path, paths: &[PathBuf]) -> Result<Self, Error> {
        if paths.is_empty() {
            return Ok(self);
        }
        let mut prefixes = Vec::new();
        for path in paths {
            let prefix = match &self.root {
                Some(root) => disk::relative_to(root, &disk::real_path(folder)?.join(path)),
                None => ocr_uast::paths::join("", &path.to_string_lossy()),
            };
            let prefix = prefix.ok_or_else(|| Error::path(path, "it is outside the project"))?;
            let mut known = self.new.paths().iter().map(String::as_str).chain(self.paths());
            if !known.any(|it| disk::is_below(it, &prefix)) {
                return Err(Error::path(path, "the project has no such file or folder"));
            }
            prefixes.push(prefix);
        }
        let named = Vec::from_iter(prefixes.iter().map(|it| if it.is_empty() { "." } else { it }));
        self.subject = say!(
            "{whole}, in {named}",
            "{whole:#}（仅 {named}）",
            whole = self.subject,
            named = named.join(", ")
        );
        self.inputs.paths = prefixes.iter().map(|it| self.named(it)).collect();
        self.only = prefixes;
        Ok(self)
    }

    /// A path as the report shows it.
    pub(crate) fn shown(&self, path: &str) -> String {
        let way = self
            .shown_from
            .as_ref()
            .zip(self.root())
            .map(|(from, root)| disk::way_between(from, &root.join(path)));
        way.unwrap_or_else(|| path.to_owned())
    }

    /// The same for a file or a folder, which may be the top one.
    pub(crate) fn named(&self, path: &str) -> String {
        Some(self.shown(path)).filter(|it| !it.is_empty()).unwrap_or_else(|| ".".to_owned())
    }

    /// The reverse of [`shown`](Self::shown).
    pub(crate) fn unshown(&self, shown: &str) -> String {
        let path = self
            .shown_from
            .as_ref()
            .zip(self.root())
            .and_then(|(from, root)| disk::relative_to(root, &from.join(shown)));
        path.unwrap_or_else(|| shown.to_owned())
    }

    /// The project's own spelling of a path that a user gives as reports show it, or in full.
    pub(crate) fn own_path(&self, given: &str) -> Result<String, Error> {
        let path = match &self.root {
            Some(root) => {
                disk::relative_to(root, &self.shown_from.as_ref().unwrap_or(root).join(given))
            }
            None => ocr_uast::paths::join("", given),
        };
        path.ok_or_else(|| Error::path(given, "it is outside the project"))
    }

    pub(crate) fn reports_on(&self, path: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|prefix| disk::is_below(path, prefix))
    }
}
