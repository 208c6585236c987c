//! Finds the files of a Java package or class.

use std::collections::HashMap;

use ocr_uast::{Files, ModuleResolver, paths};

/// A public class stands in a file of its own name, in folders that spell its package.
pub(crate) struct JavaModules {
    files_by_class: HashMap<String, Vec<String>>,
}

impl JavaModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let mut files_by_class: HashMap<String, Vec<String>> = HashMap::new();
        for path in files.paths() {
            if let Some(class) = paths::file_name(path).strip_suffix(".java") {
                files_by_class.entry(class.to_owned()).or_default().push(path.clone());
            }
        }
        JavaModules { files_by_class }
    }

    /// Where several source roots have the class, the one nearest to `from` wins.
    fn class_file(&self, from: &str, package: &str, class: &str) -> Vec<String> {
        let folders = format!("/{}/", package.replace('.', "/"));
        let in_package = |path: &&String| {
            let folder = paths::folder(path);
            !package.is_empty() && (folder.ends_with(&folders) || folder == &folders[1..])
        };
        let shared = |path: &&String| paths::shared_depth(path, from);
        let candidates = self.files_by_class.get(class).into_iter().flatten();
        candidates.filter(in_package).max_by_key(shared).cloned().into_iter().collect()
    }
}

impl ModuleResolver for JavaModules {
    fn resolve(&self, _files: &dyn Files, _from: &str, _module: &str) -> Vec<String> {
        Vec::new()
    }

    fn declaring(&self, _files: &dyn Files, from: &str, module: &str, name: &str) -> Vec<String> {
        self.class_file(from, module, name)
    }

    fn neighbours(&self, files: &dyn Files, from: &str, package: &str, name: &str) -> Vec<String> {
        if !self.files_by_class.contains_key(name) {
            return Vec::new();
        }
        let beside = format!("{}{name}.java", paths::folder(from));
        if files.contains(&beside) { vec![beside] } else { self.class_file(from, package, name) }
    }
}
