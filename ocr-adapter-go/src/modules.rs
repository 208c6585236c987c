//! Finds the files of a Go package.

use ocr_uast::{Files, ModuleResolver, paths};

pub(crate) struct GoModules {
    /// Each module's path and folder, longest path first.
    modules: Vec<(String, String)>,
}

impl GoModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let read = |manifest: &String| {
            let text = files.text(manifest)?;
            let declared = text.lines().find_map(|line| line.trim().strip_prefix("module"))?;
            let module = declared.split_whitespace().next()?.trim_matches('"');
            Some((module.to_owned(), paths::folder(manifest).to_owned()))
        };
        let manifests = files.paths().iter().filter(|path| paths::file_name(path) == "go.mod");
        let mut modules: Vec<_> = manifests.filter_map(read).collect();
        modules.sort_by_key(|(module, _)| (module == "std", std::cmp::Reverse(module.len())));
        GoModules { modules }
    }
}

impl ModuleResolver for GoModules {
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let folder = self.modules.iter().find_map(|(prefix, folder)| {
            // The standard library's packages have no prefix.
            if prefix == "std" {
                return paths::join(folder, module)
                    .filter(|it| !files.starting_with(&format!("{it}/")).is_empty());
            }
            let rest = module.strip_prefix(prefix.as_str())?;
            (rest.is_empty() || rest.starts_with('/')).then(|| paths::join(folder, rest))?
        });
        let Some(folder) = folder else { return Vec::new() };
        let folder = if folder.is_empty() { folder } else { folder + "/" };
        // A package's external tests also see what its own test files export.
        let sees_tests = is_test(from) && paths::folder(from) == folder;
        sources_in(files, &folder)
            .filter(|path| !is_test(path) || sees_tests && *path != from)
            .cloned()
            .collect()
    }

    fn extending(&self, files: &dyn Files, from: &str, _name: &str) -> Vec<String> {
        sources_in(files, paths::folder(from)).filter(|path| *path != from).cloned().collect()
    }

    fn neighbours(
        &self,
        files: &dyn Files,
        from: &str,
        _package: &str,
        _name: &str,
    ) -> Vec<String> {
        sources_in(files, paths::folder(from))
            .filter(|path| *path != from && (is_test(from) || !is_test(path)))
            .cloned()
            .collect()
    }
}

fn sources_in<'a>(files: &'a dyn Files, folder: &'a str) -> impl Iterator<Item = &'a String> {
    let below = files.starting_with(folder).iter();
    below.filter(move |path| path.ends_with(".go") && !path[folder.len()..].contains('/'))
}

pub(crate) fn is_test(path: &str) -> bool {
    path.ends_with("_test.go")
}

/// An import path without its major version: `github.com/jackc/pgx/v5` is `github.com/jackc/pgx`.
pub(crate) fn without_version(module: &str) -> &str {
    let stem = module.trim_end_matches(|it: char| it.is_ascii_digit());
    let unversioned = stem.strip_suffix("/v").or_else(|| stem.strip_suffix(".v"));
    unversioned.filter(|_| stem.len() < module.len()).unwrap_or(module)
}

/// The name that a package has by convention. Only its own source could say for sure.
pub(crate) fn package_name(module: &str) -> &str {
    let last = paths::file_name(without_version(module));
    let last = last.strip_prefix("go-").unwrap_or(last);
    last.strip_suffix("-go").or_else(|| last.strip_suffix(".go")).unwrap_or(last)
}
