//! How a language's projects declare the libraries that they use.

use crate::{Files, Node, Span};

/// A library that a manifest names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dependency {
    pub name: String,
    /// As it is written. Empty if the manifest gives none.
    pub version: String,
    pub span: Span,
    /// The project's own code uses it, and not only another library.
    pub is_direct: bool,
}

impl Dependency {
    /// A direct one, at the first place where `text` holds `spelling` as a whole name.
    pub fn at(text: &str, spelling: &str, name: &str, version: &str) -> Self {
        let is_in_name = |it: char| it.is_alphanumeric() || "-_./@".contains(it);
        let start = text.match_indices(spelling).map(|it| it.0).find(|&at| {
            !text[..at].ends_with(is_in_name)
                && !text[at + spelling.len()..].starts_with(|it| it != '.' && is_in_name(it))
        });
        let span = start.map(|at| Span::from(at..at + spelling.len())).unwrap_or_default();
        Dependency { name: name.to_owned(), version: version.to_owned(), span, is_direct: true }
    }
}

/// Which manifests declare libraries for a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Nearest,
    /// Each one in a folder above it.
    Above,
    /// Any in the project. In such a language an import does not spell its dependency's name either.
    Any,
}

/// Reads a language's manifests, and ties imports to what they declare.
pub trait Dependencies: Sync {
    fn is_manifest(&self, path: &str) -> bool;

    /// What a manifest declares, or why it cannot be read.
    fn read(&self, path: &str, text: &str) -> Result<Vec<Dependency>, String>;

    /// The start of a module's name that tells its library. `None` if it needs no declaration.
    fn library_of<'m>(&self, module: &'m str) -> Option<&'m str>;

    /// Whether the language's own library has this module, so that an import works without a copy of it.
    fn is_built_in(&self, _module: &str) -> bool {
        false
    }

    /// Whether a dependency may bring `library`, as [`library_of`](Self::library_of) gives it.
    fn supplies(&self, dependency: &str, library: &str) -> bool;

    fn reach(&self) -> Reach;

    /// Whether the packages below this folder are installed together, so that each can load what any declares.
    fn pools_packages(&self, _files: &dyn Files, _folder: &str) -> bool {
        false
    }

    /// The names of the files in a folder that list all installed libraries, where code can import any of those.
    fn lock_files(&self, _files: &dyn Files, _folder: &str) -> &'static [&'static str] {
        &[]
    }

    /// Whether one of the [`lock_files`](Self::lock_files) lists `library`.
    fn is_locked(&self, _lock: &str, _library: &str) -> bool {
        false
    }

    /// Whether two libraries are published as parts of one whole.
    fn are_related(&self, _dependency: &str, _library: &str) -> bool {
        false
    }

    /// Whether an import loads nothing when the program runs.
    fn imports_only_types(&self, _import: Node<'_>) -> bool {
        false
    }

    /// Whether a common framework reads the setting `key`, and so needs no file to define it.
    fn knows_setting(&self, _key: &str) -> bool {
        false
    }
}
