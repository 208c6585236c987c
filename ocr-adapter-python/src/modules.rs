//! Finds the file behind a Python module.

use std::cmp::Reverse;

use ocr_uast::{Files, ModuleResolver, paths};

pub(crate) const MANIFESTS: &[&str] = &["pyproject.toml", "setup.py", "setup.cfg"];

pub(crate) struct PythonModules {
    /// The folders that absolute imports start from.
    roots: Vec<String>,
}

impl PythonModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let holds_packages = |path: &String| {
            let parent = paths::folder(paths::folder(path));
            (paths::file_name(path) == "__init__.py" && !is_package(files, parent))
                .then(|| parent.to_owned())
        };
        let mut roots: Vec<String> = files.paths().iter().filter_map(holds_packages).collect();
        let manifests = files.paths().iter().filter(|it| MANIFESTS.contains(&paths::file_name(it)));
        roots.extend(manifests.map(|it| format!("{}src/", paths::folder(it))));
        roots.extend([String::new(), "src/".to_owned()]);
        roots.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        roots.dedup();
        PythonModules { roots }
    }

    /// Where several projects have a package of one name, a file means that of its own.
    fn roots_nearest_to(&self, from: &str) -> Vec<&str> {
        let mut roots: Vec<&str> = self.roots.iter().map(String::as_str).collect();
        roots.sort_by_key(|root| Reverse(paths::shared_depth(root, from)));
        roots
    }
}

impl ModuleResolver for PythonModules {
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let name = module.trim_start_matches('.');
        let relative = name.replace('.', "/");
        let found = match module.len() - name.len() {
            0 => {
                let own = paths::folders_above(from).filter(|folder| !is_package(files, folder));
                let top = relative.split('/').next().unwrap_or_default();
                let mut roots = own.chain(self.roots_nearest_to(from));
                // The first package of that name hides the others, even if it lacks the module.
                roots
                    .find(|root| {
                        is_package(files, &format!("{root}{top}/"))
                            || module_file(files, root, &relative).is_some()
                    })
                    .and_then(|root| module_file(files, root, &relative))
            }
            dots => paths::folders_above(from)
                .nth(dots - 1)
                .and_then(|package| module_file(files, package, &relative)),
        };
        found.into_iter().collect()
    }
}

fn is_package(files: &dyn Files, folder: &str) -> bool {
    files.contains(&format!("{folder}__init__.py"))
}

fn module_file(files: &dyn Files, root: &str, relative: &str) -> Option<String> {
    let stem = paths::join(root, relative)?;
    ["/__init__.py", ".py", "/__init__.pyi", ".pyi"]
        .iter()
        .map(|ending| format!("{stem}{ending}").trim_start_matches('/').to_owned())
        .find(|path| files.contains(path))
}
