//! Finds the files of a Go package.

use std::cmp::Reverse;

use ocr_uast::{Files, ModuleResolver, paths};

use crate::manifest::{Manifest, Module};

pub(crate) struct GoModules {
    /// Deepest folder first.
    manifests: Vec<Manifest>,
}

impl GoModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let is_manifest = |path: &&String| matches!(paths::file_name(path), "go.mod" | "go.work");
        let found = files.paths().iter().filter(is_manifest);
        let mut manifests: Vec<_> = found.filter_map(|it| Manifest::read(files, it)).collect();
        manifests.sort_by_key(|it| Reverse(it.folder.len()));
        GoModules { manifests }
    }

    /// The modules that may hold `package` for the file `from`. Of those with one path, the file's
    /// own or its replacement hides the others, and else the nearest does.
    fn providers(&self, from: &str, package: &str) -> Vec<&Module> {
        let around = || self.manifests.iter().filter(|it| from.starts_with(&it.folder));
        let own = around().find(|it| it.module.is_some());
        let workspace = around().find(|it| it.module.is_none());
        let replaced = workspace.into_iter().chain(own).flat_map(|it| &it.replaced);
        let fits = |module: &&Module| module.folder_of(package).is_some();
        let mut others: Vec<_> =
            self.manifests.iter().filter_map(|it| it.module.as_ref()).filter(fits).collect();
        others.sort_by_key(|it| Reverse(paths::shared_depth(&it.folder, from)));
        let named = own.and_then(|it| it.module.as_ref()).into_iter().chain(replaced);
        let mut providers: Vec<_> = named.filter(fits).chain(others).collect();
        providers.sort_by_key(|it| (it.path == "std", Reverse(it.path.len())));
        providers.dedup_by(|a, b| a.path == b.path);
        providers
    }
}

impl ModuleResolver for GoModules {
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let mut folders =
            self.providers(from, module).into_iter().filter_map(|it| it.folder_of(module));
        let Some(folder) = folders.find(|it| sources_in(files, it).next().is_some()) else {
            return Vec::new();
        };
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
