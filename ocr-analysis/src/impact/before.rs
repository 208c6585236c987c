//! The project as it was, sharing the trees of unchanged files with the project as it is.

use std::sync::{Arc, OnceLock};

use ocr_index::{Language, Program, SourceFile};
use ocr_uast::derived::Derived;
use ocr_uast::{Files, ModuleResolver};
use rustc_hash::{FxHashMap, FxHashSet};

use super::FilePair;

pub(super) struct Before<'b> {
    old: &'b dyn Program,
    new: &'b dyn Program,
    changed: FxHashSet<&'b str>,
    changed_folders: FxHashSet<&'b str>,
    old_paths: FxHashMap<&'b str, &'b str>,
}

impl<'b> Before<'b> {
    pub(super) fn new(old: &'b dyn Program, new: &'b dyn Program, files: &[FilePair<'b>]) -> Self {
        let changed: FxHashSet<_> =
            files.iter().flat_map(|it| [it.old, it.new]).flatten().collect();
        Before {
            old,
            new,
            changed_folders: changed.iter().map(|it| ocr_uast::paths::folder(it)).collect(),
            changed,
            old_paths: files.iter().filter_map(|it| it.new.zip(it.old)).collect(),
        }
    }

    pub(super) fn is_changed(&self, path: &str) -> bool {
        self.changed.contains(path)
    }

    pub(super) fn changed_paths(&self) -> impl Iterator<Item = &'b str> {
        self.changed.iter().copied()
    }

    /// The old path of a file that was edited or renamed.
    pub(super) fn old_path(&self, new_path: &str) -> Option<&'b str> {
        self.old_paths.get(new_path).copied()
    }

    fn side(&self, path: &str) -> &'b dyn Program {
        if self.is_changed(path) { self.old } else { self.new }
    }
}

impl Files for Before<'_> {
    fn mentioning(&self, folder: &str, word: &str) -> Vec<&str> {
        // Where nothing changed, the new side has read the same texts already.
        let side = if self.changed_folders.contains(folder) { self.old } else { self.new };
        side.mentioning(folder, word)
    }

    fn paths(&self) -> &[String] {
        self.old.paths()
    }

    fn text(&self, path: &str) -> Option<Arc<str>> {
        self.side(path).text(path)
    }

    fn derived(&self, path: &str) -> Option<&Derived> {
        self.side(path).derived(path)
    }
}

impl Program for Before<'_> {
    fn is_test_file(&self, language: &Language, path: &str) -> bool {
        self.side(path).is_test_file(language, path)
    }

    fn lowered(&self, path: &str) -> Option<&SourceFile<'_>> {
        self.side(path).lowered(path)
    }

    fn may_mention(&self, path: &str, name: &str) -> bool {
        self.side(path).may_mention(path, name)
    }

    fn files_with(&self, language: &Language, words: &[&str]) -> Vec<&str> {
        self.old.files_with(language, words)
    }

    fn modules(&self, language: &Language) -> Option<&dyn ModuleResolver> {
        self.old.modules(language)
    }

    fn fact(&self, question: &str) -> Arc<OnceLock<bool>> {
        self.old.fact(question)
    }
}
