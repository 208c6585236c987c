//! Finds the file behind a Rust module path.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ocr_uast::derived::derive;
use ocr_uast::{Files, ModuleResolver, paths};

use crate::manifest::Manifest;

pub(crate) struct RustModules {
    /// Deepest folder first.
    manifests: Vec<Manifest>,
    /// By the folder of the crate that was asked about.
    implementing: Mutex<HashMap<String, Arc<OnceLock<Implementing>>>>,
}

/// Each name's key with each file that has it in an `impl` header, sorted. It takes reading them all.
type Implementing = Vec<(u64, Arc<str>)>;

impl RustModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let found = files.paths().iter().filter(|path| paths::file_name(path) == "Cargo.toml");
        let mut manifests: Vec<_> = found.filter_map(|it| Manifest::read(files, it)).collect();
        manifests.sort_by_key(|it| std::cmp::Reverse(it.folder.len()));
        RustModules { manifests, implementing: Mutex::default() }
    }

    /// The root file of the library that `from` calls `name`: the one that its crate or its
    /// workspace points to, or else the nearest of that name.
    fn library(&self, from: &str, name: &str) -> Option<String> {
        let mut around = self.manifests.iter().filter(|it| from.starts_with(&it.folder));
        let named = around.find_map(|it| it.local_dependencies.get(name));
        let is_meant = |it: &&Manifest| match named {
            Some(folder) => it.folder.trim_end_matches('/') == folder,
            None => it.library.as_ref().is_some_and(|(own, _)| own == name),
        };
        let candidates = self.manifests.iter().filter(is_meant);
        let nearest = candidates.max_by_key(|it| paths::shared_depth(&it.folder, from))?;
        nearest.library.as_ref().map(|(_, root)| root.clone())
    }
}

/// The keys of the names in a file's `impl` headers.
struct ImplNames(BTreeSet<u64>);

fn key(name: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(name)
}

fn index_impls(files: &dyn Files, folder: &str) -> Implementing {
    let mut pairs = Vec::new();
    for path in files.starting_with(folder).iter().filter(|path| path.ends_with(".rs")) {
        let (names, path) = (derive(files, path, names_in_impl_headers), Arc::from(path.as_str()));
        pairs
            .extend(names.iter().flat_map(|names| &names.0).map(|name| (*name, Arc::clone(&path))));
    }
    pairs.sort_by_key(|(name, _)| *name);
    pairs
}

fn names_in_impl_headers(text: &str) -> ImplNames {
    let headers = text
        .split("impl")
        .skip(1)
        .filter(|rest| rest.starts_with([' ', '<']))
        .filter_map(|rest| rest.split(['{', ';']).next());
    let words = headers.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    ImplNames(words.filter(|it| it.starts_with(char::is_uppercase)).map(key).collect())
}

impl ModuleResolver for RustModules {
    fn extending(&self, files: &dyn Files, from: &str, name: &str) -> Vec<String> {
        let sources = from.rfind("src/").map_or("", |at| &from[..at]);
        let slot = {
            let mut crates = self.implementing.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::clone(crates.entry(sources.to_owned()).or_default())
        };
        let (pairs, name) = (slot.get_or_init(|| index_impls(files, sources)), key(name));
        let rest = pairs[pairs.partition_point(|(own, _)| *own < name)..].iter();
        let holders = rest.take_while(|(own, _)| *own == name).map(|(_, path)| &**path);
        holders.filter(|path| *path != from).map(str::to_owned).collect()
    }

    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let mut segments = module.split('.');
        let start = match segments.next().unwrap_or_default() {
            "crate" => crate_root(files, from),
            first => step(files, from, first).or_else(|| self.library(from, first)),
        };
        let file =
            start.and_then(|start| segments.try_fold(start, |file, name| step(files, &file, name)));
        file.into_iter().collect()
    }
}

fn step(files: &dyn Files, file: &str, name: &str) -> Option<String> {
    let existing = |paths: &[String]| paths.iter().find(|path| files.contains(path)).cloned();
    match name {
        "self" => Some(file.to_owned()),
        "super" => {
            let folder = paths::folder(file);
            let above =
                if paths::file_name(file) == "mod.rs" { paths::folder(folder) } else { folder };
            let beside = format!("{}.rs", above.trim_end_matches('/'));
            existing(&[
                format!("{above}mod.rs"),
                beside,
                format!("{above}lib.rs"),
                format!("{above}main.rs"),
            ])
        }
        _ => {
            let folder = match paths::file_name(file) {
                "mod.rs" => paths::folder(file).to_owned(),
                _ if is_own_crate(file) || starts_a_crate(files, file) => {
                    paths::folder(file).to_owned()
                }
                _ => format!("{}/", file.trim_end_matches(".rs")),
            };
            existing(&[format!("{folder}{name}.rs"), format!("{folder}{name}/mod.rs")])
        }
    }
}

/// Cargo builds each file directly inside these folders as a crate.
fn is_own_crate(file: &str) -> bool {
    let folder = paths::folder(file).trim_end_matches('/');
    let in_sources = folder.split('/').any(|part| part == "src");
    folder.ends_with("src/bin")
        || !in_sources && matches!(paths::file_name(folder), "tests" | "examples" | "benches")
}

/// In a folder that is itself a module, `main.rs` is a module like any other.
fn starts_a_crate(files: &dyn Files, path: &str) -> bool {
    let folder = paths::folder(path);
    matches!(paths::file_name(path), "lib.rs" | "main.rs")
        && !files.contains(&format!("{folder}mod.rs"))
        && !files.contains(&format!("{}.rs", folder.trim_end_matches('/')))
}

fn crate_root(files: &dyn Files, from: &str) -> Option<String> {
    if is_own_crate(from) || paths::file_name(from) == "main.rs" && starts_a_crate(files, from) {
        return Some(from.to_owned());
    }
    paths::folders_above(from)
        .flat_map(|folder| ["lib.rs", "main.rs"].map(|root| format!("{folder}{root}")))
        .find(|root| files.contains(root) && starts_a_crate(files, root))
}

/// A crate's `tests` folder is, and so is a module below a `mod` item with `#[cfg(test)]`.
pub(crate) fn is_built_as_test(files: &dyn Files, path: &str) -> Option<bool> {
    let home = paths::folders_above(path).find(|it| files.contains(&format!("{it}Cargo.toml")))?;
    let inside = &path[home.len()..];
    if inside.starts_with("tests/") {
        return Some(true);
    }
    let mut file = inside.starts_with("src/").then(|| path.to_owned())?;
    while !starts_a_crate(files, &file) && !is_own_crate(&file) {
        let parent = step(files, &file, "super").filter(|it| *it != file)?;
        let name = paths::file_name(file.trim_end_matches("/mod.rs").trim_end_matches(".rs"));
        let text = files.text(&parent)?;
        let before = &text[..text.find(&format!("mod {name};"))?];
        let item = before.rsplit([';', '}']).next().unwrap_or_default();
        let is_for_tests = |line: &str| {
            ["#[cfg(test)]", "#[cfg(all(test,"].iter().any(|it| line.trim_start().starts_with(it))
        };
        if item.lines().any(is_for_tests) {
            return Some(true);
        }
        file = parent;
    }
    Some(false)
}
