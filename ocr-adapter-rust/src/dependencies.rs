//! The crates that `Cargo.toml` depends on.

use ocr_uast::dependencies::{Dependencies, Dependency, Reach};
use ocr_uast::paths;

use crate::manifest;

const ALWAYS_THERE: [&str; 9] =
    ["alloc", "clippy", "core", "crate", "proc_macro", "self", "std", "super", "test"];
const PRIMITIVES: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

pub(crate) struct Crates;

impl Dependencies for Crates {
    fn is_manifest(&self, path: &str) -> bool {
        paths::file_name(path) == "Cargo.toml"
    }

    fn read(&self, _path: &str, text: &str) -> Result<Vec<Dependency>, String> {
        let table = text.parse().map_err(|it: toml::de::Error| it.message().to_owned())?;
        let table = toml::Value::Table(table);
        let declared = manifest::dependencies(&table).map(|(name, source)| {
            let version = source.get("version").unwrap_or(source).as_str();
            Dependency::at(text, name, name, version.unwrap_or_default())
        });
        let own = ["package", "lib"].iter().filter_map(|it| table.get(it)?.get("name")?.as_str());
        let own =
            own.map(|name| Dependency { is_direct: false, ..Dependency::at(text, name, name, "") });
        Ok(declared.chain(own).collect())
    }

    fn library_of<'m>(&self, module: &'m str) -> Option<&'m str> {
        let first = module.split('.').find(|it| !it.is_empty())?;
        let is_built_in =
            ALWAYS_THERE.contains(&first) || PRIMITIVES.split(' ').any(|it| it == first);
        (first.starts_with(char::is_lowercase) && !is_built_in).then_some(first)
    }

    /// A library may leave out a part of its package's name, as `s3` does of `rust-s3`.
    fn supplies(&self, dependency: &str, library: &str) -> bool {
        let name = dependency.replace(['-', '_'], "");
        let library = library.replace('_', "");
        ["", "rs", "rust", "lib"]
            .iter()
            .any(|it| name == format!("{it}{library}") || name == format!("{library}{it}"))
    }

    fn reach(&self) -> Reach {
        Reach::Nearest
    }
}
