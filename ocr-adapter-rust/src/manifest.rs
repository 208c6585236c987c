//! Reads `Cargo.toml`.

use std::collections::HashMap;
use std::sync::Arc;

use ocr_uast::derived::derive;
use ocr_uast::{Files, paths};

const DEPENDENCY_TABLES: [&str; 3] = ["dependencies", "dev-dependencies", "build-dependencies"];

pub(crate) struct Manifest {
    /// With its final `/`, and empty at the root.
    pub(crate) folder: String,
    /// The name that code calls its library, and that library's root file.
    pub(crate) library: Option<(String, String)>,
    /// The folders of the dependencies that are given by a path, by the name that code calls them.
    pub(crate) local_dependencies: HashMap<String, String>,
}

/// `None` if it is not valid.
pub(crate) struct Toml(pub(crate) Option<toml::Value>);

pub(crate) fn parse(files: &dyn Files, path: &str) -> Option<Arc<Toml>> {
    derive(files, path, |text| Toml(text.parse().ok().map(toml::Value::Table)))
}

impl Manifest {
    pub(crate) fn read(files: &dyn Files, path: &str) -> Option<Self> {
        let parsed = parse(files, path)?;
        let table = parsed.0.as_ref()?;
        let folder = paths::folder(path);
        let setting = |section: &str, key: &str| table.get(section)?.get(key)?.as_str();
        let name = setting("lib", "name").or_else(|| setting("package", "name"));
        let root = paths::join(folder, setting("lib", "path").unwrap_or("src/lib.rs"));
        let local = dependencies(table).filter_map(|(name, source)| {
            Some((name.replace('-', "_"), paths::join(folder, source.get("path")?.as_str()?)?))
        });
        Some(Manifest {
            folder: folder.to_owned(),
            library: name.map(|it| it.replace('-', "_")).zip(root.filter(|it| files.contains(it))),
            local_dependencies: local.collect(),
        })
    }
}

/// The entries of all its tables of dependencies, for any target and for the workspace.
pub(crate) fn dependencies(table: &toml::Value) -> impl Iterator<Item = (&String, &toml::Value)> {
    let targets = table.get("target").and_then(toml::Value::as_table);
    let holders = targets.into_iter().flat_map(|it| it.values()).chain(table.get("workspace"));
    holders.chain([table]).flat_map(|holder| {
        DEPENDENCY_TABLES.iter().filter_map(|it| holder.get(it)?.as_table()).flatten()
    })
}
