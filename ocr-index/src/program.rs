//! What a resolver asks of a project.

use std::sync::{Arc, OnceLock};

use ocr_uast::{Files, ModuleResolver};

use crate::items::CodeId;
use crate::{Language, SourceFile, words};

/// A project without its lifetime, so that a resolver can borrow it for a short while.
#[doc(hidden)]
pub trait Program: Files + Sync {
    /// A test that saves parsing a file to look for a name in it.
    fn may_mention(&self, path: &str, name: &str) -> bool;
    /// The files of a language that hold all of `words`.
    fn files_with(&self, language: &Language, words: &[&str]) -> Vec<&str> {
        let holds = |path: &str| {
            self.text(path).is_some_and(|text| words.iter().all(|it| words::holds(&text, it)))
        };
        self.paths()
            .iter()
            .map(String::as_str)
            .filter(|path| language.claims(path) && holds(path))
            .collect()
    }
    /// The files that hold `word` and whose path `is_wanted`, which is asked before a file is read.
    fn wanted_files_with(
        &self,
        language: &Language,
        word: &str,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Vec<&str> {
        let mut holders = self.files_with(language, &[word]);
        holders.retain(|path| is_wanted(path));
        holders
    }

    fn lowered(&self, path: &str) -> Option<&SourceFile<'_>>;
    /// Whether a file's tree is at hand, so that it costs nothing to look at.
    fn is_lowered(&self, _path: &str) -> bool {
        false
    }

    /// Whether more than so many `files` hold a word, in one folder or in all.
    fn is_common(&self, _: &Language, _folder: Option<&str>, _word: &str, _files: usize) -> bool {
        true
    }
    /// Whether a whole file is test code.
    fn is_test_file(&self, language: &Language, path: &str) -> bool;
    fn modules(&self, language: &Language) -> Option<&dyn ModuleResolver>;
    /// The slot for an answer about the whole project, which all threads share.
    fn fact(&self, question: &str) -> Arc<OnceLock<bool>>;

    /// The same for an answer that is some of the project's code, by the question's digest.
    fn code_list(&self, _question: u64) -> Arc<OnceLock<Arc<[CodeId]>>> {
        Arc::default()
    }

    /// The path of the file that holds some code. A mix of two snapshots has no ids.
    fn path_of(&self, _code: CodeId) -> Option<&str> {
        None
    }
}
