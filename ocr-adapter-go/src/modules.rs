//! Finds the files of a Go package.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ocr_uast::derived::derive;
use ocr_uast::{Files, ModuleResolver, paths};

use crate::manifest::{Manifest, Module};

/// Nearly every file holds these, and nearly none declares them.
const PREDECLARED: &str = "any append bool byte cap clear close comparable complex copy delete error float32 \
    float64 int int8 int16 int32 int64 iota len make max min new panic print println recover rune string \
    uint uint8 uint16 uint32 uint64 uintptr";

/// Names, each with a file that declares it.
type Answer = Arc<OnceLock<Vec<(&'static str, String)>>>;

pub(crate) struct GoModules {
    /// Deepest folder first.
    manifests: Vec<Manifest>,
    /// The files of each folder that declare one of the [`PREDECLARED`] names again.
    redeclaring: Mutex<HashMap<String, Answer>>,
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

        let slot = Arc::clone(
            self.redeclaring
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(folder.to_owned())
                .or_default(),
        );
        let search = || {
            let of_file = |path: &String| {
                let names = derive(files, path, redeclared).map(|names| names.0.clone());
                Vec::from_iter(names.into_iter().flatten().map(|name| (name, path.clone())))
            };
            sources_in(files, folder).flat_map(of_file).collect()
        };
        let holders = slot.get_or_init(search).iter().filter(|(own, _)| *own == name);
        holders.map(|(_, path)| path.as_str()).filter(is_visible).map(str::to_owned).collect()
    }
}

/// Whether `name` stands anywhere but where only a use can: in `a.name`, `name.a`, `*name` or a call.
pub(crate) fn may_declare(text: &str, name: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_declaration = |at: usize| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        if before.ends_with(is_in_word) || after.starts_with(is_in_word) {
            return false;
        }
        let sign = before.trim_end_matches([' ', '\t']);
        let is_call =
            after.starts_with('(') && !sign.ends_with([')', '/']) && !sign.ends_with("func");
        let is_in_comment =
            || before.rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with("//"));
        !is_call
            && !after.starts_with('.')
            && !sign.ends_with(['.', '*', '&', ']', '=', ':'])
            && !is_in_comment()
    };
    name.is_empty() || memchr::memmem::find_iter(text.as_bytes(), name).any(is_declaration)
}

/// The predeclared names that a file declares again.
struct Redeclared(BTreeSet<&'static str>);

/// A line starts such a declaration, alone or in a group.
fn redeclared(text: &str) -> Redeclared {
    let (mut names, mut is_in_group) = (BTreeSet::new(), false);
    for line in text.split_inclusive('\n') {
        let declared = if line.starts_with(|first: char| first.is_alphabetic() || first == ')') {
            is_in_group =
                ["var (", "const (", "type ("].iter().any(|start| line.starts_with(start));
            ["func ", "var ", "const ", "type "]
                .iter()
                .find_map(|keyword| line.strip_prefix(keyword))
        } else {
            is_in_group.then(|| line.trim_start())
        };
        let name = declared.and_then(|rest| rest.split_once([' ', '(', '[', '\t', '\r', '\n']));
        let name = name
            .map(|(name, _)| name)
            .filter(|name| name.starts_with(char::is_lowercase) && PREDECLARED.contains(name));
        names.extend(name.and_then(|name| PREDECLARED.split_whitespace().find(|own| *own == name)));
    }
    Redeclared(names)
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
