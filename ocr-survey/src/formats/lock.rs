//! Reads the versions that a lock file pins.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

/// A library may be pinned in several versions at once.
pub(crate) type Pins = BTreeMap<String, BTreeSet<String>>;

#[derive(Deserialize)]
struct Package {
    #[serde(default)]
    name: String,
    version: Option<String>,
}

#[derive(Deserialize)]
struct TomlLock {
    package: Vec<Package>,
}

#[derive(Deserialize)]
struct NpmLock {
    packages: BTreeMap<String, Package>,
}

/// `None` for another file, or a broken one.
pub(crate) fn read<T: AsRef<str>>(name: &str, text: impl FnOnce() -> Option<T>) -> Option<Pins> {
    let packages = match name {
        "Cargo.lock" | "poetry.lock" | "uv.lock" | "pdm.lock" => {
            toml::from_str::<TomlLock>(text()?.as_ref()).ok()?.package
        }
        "package-lock.json" => {
            let all = serde_json::from_str::<NpmLock>(text()?.as_ref()).ok()?.packages;
            Vec::from_iter(all.into_iter().filter_map(|(path, it)| {
                Some(Package { name: path.rsplit_once("node_modules/")?.1.to_owned(), ..it })
            }))
        }
        _ => return None,
    };
    let mut pins = Pins::new();
    packages.into_iter().for_each(|it| pins.entry(it.name).or_default().extend(it.version));
    Some(pins)
}
