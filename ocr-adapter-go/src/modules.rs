//! Finds the files of a Go package.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ocr_uast::{Files, ModuleResolver, paths};

use crate::manifest::{Manifest, Module};

/// Nearly every file holds these, and nearly none declares them.
const PREDECLARED: &str = "any append bool byte cap clear close comparable complex copy delete error float32 \
    float64 int int8 int16 int32 int64 iota len make max min new panic print println recover rune string \
    uint uint8 uint16 uint32 uint64 uintptr";

type Answer = Arc<OnceLock<Vec<String>>>;

pub(crate) struct GoModules {
    /// Deepest folder first.
    manifests: Vec<Manifest>,
    /// The files of each folder that declare one of the [`PREDECLARED`] names again.
    redeclaring: Mutex<HashMap<(String, String), Answer>>,
}

impl GoModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let is_manifest = |path: &&String| matches!(paths::file_name(path), "go.mod" | "go.work");
        let found = files.paths().iter().filter(is_manifest);
        let mut manifests: Vec<_> = found.filter_map(|it| Manifest::read(files, it)).collect();
        manifests.sort_by_key(|it| Reverse(it.folder.len()));
        GoModules { manifests, redeclaring: Mutex::default() }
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
        let folders =
            self.providers(from, module).into_iter().filter_map(|it| it.folder_of(module));
        // Before modules, a repository's packages were `host/owner/name` and their folder.
        let in_repository = module
            .splitn(4, '/')
            .nth(3)
            .filter(|_| self.manifests.is_empty() && module.contains('.'));
        let mut folders = folders.chain(in_repository.map(|it| format!("{it}/")));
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

    fn extending(&self, files: &dyn Files, from: &str, name: &str) -> Vec<String> {
        beside(files, from, name).map(str::to_owned).collect()
    }

    fn neighbours(&self, files: &dyn Files, from: &str, _package: &str, name: &str) -> Vec<String> {
        let is_visible = |path: &&str| *path != from && (is_test(from) || !is_test(path));
        if !PREDECLARED.split_whitespace().any(|it| it == name) {
            return beside(files, from, name).filter(is_visible).map(str::to_owned).collect();
        }
        let folder = paths::folder(from);
        let key = (folder.to_owned(), name.to_owned());
        let slot = Arc::clone(
            self.redeclaring.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default(),
        );
        let search = || {
            let holders = sources_in(files, folder)
                .filter(|it| files.text(it).is_some_and(|it| declares(&it, name)));
            holders.cloned().collect()
        };
        slot.get_or_init(search)
            .iter()
            .map(String::as_str)
            .filter(is_visible)
            .map(str::to_owned)
            .collect()
    }
}

/// Whether a line starts a declaration of `name`, alone or in a group.
fn declares(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let (above, line) = before.rsplit_once('\n').unwrap_or(("", before));
        let is_in_group = || {
            let opening = above
                .lines()
                .rfind(|it| it.starts_with(|it: char| it.is_alphabetic() || it == ')'));
            opening.is_some_and(|it| {
                ["var (", "const (", "type ("].iter().any(|start| it.starts_with(start))
            })
        };
        after.starts_with([' ', '(', '[', '\t', '\r', '\n'])
            && (matches!(line, "func " | "var " | "const " | "type ")
                || !line.is_empty() && line.trim().is_empty() && is_in_group())
    })
}

/// The package's other files that hold `name`.
fn beside<'a>(files: &'a dyn Files, from: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let holders = files.mentioning(paths::folder(from), name).into_iter();
    holders.filter(move |path| path.ends_with(".go") && *path != from)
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
