//! Finds the file behind `require_relative`, and behind a constant that is loaded by its name.

use std::collections::HashMap;

use ocr_uast::{Files, ModuleResolver, paths};

pub(crate) struct RubyModules {
    /// The project's Ruby files, by the [`key`] of their names.
    by_name: HashMap<String, Vec<String>>,
}

impl RubyModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let mut by_name: HashMap<String, Vec<String>> = HashMap::new();
        for path in files.paths() {
            if let Some(stem) = paths::file_name(path).strip_suffix(".rb") {
                by_name.entry(key(stem)).or_default().push(path.clone());
            }
        }
        RubyModules { by_name }
    }
}

impl ModuleResolver for RubyModules {
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let file = format!("{}.rb", module.trim_end_matches(".rb"));
        let path = paths::join(paths::folder(from), &file);
        path.filter(|path| files.contains(path)).into_iter().collect()
    }

    /// Rails loads `UserSearch` from `user_search.rb`, with no `require`.
    fn neighbours(&self, _: &dyn Files, from: &str, _package: &str, name: &str) -> Vec<String> {
        let files = self.by_name.get(&key(name)).filter(|_| name.starts_with(char::is_uppercase));
        files.into_iter().flatten().filter(|path| *path != from).cloned().collect()
    }
}

/// What a constant and its file's name have in common.
fn key(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}
