//! Reads `go.mod` and `go.work`.

use ocr_uast::{Files, paths};

/// A module's path, and the folder that holds its source.
pub(crate) struct Module {
    pub(crate) path: String,
    /// With its final `/`, and empty at the root.
    pub(crate) folder: String,
}

pub(crate) struct Manifest {
    pub(crate) folder: String,
    /// A workspace declares none.
    pub(crate) module: Option<Module>,
    /// The modules that it takes from a folder of the project.
    pub(crate) replaced: Vec<Module>,
}

impl Manifest {
    pub(crate) fn read(files: &dyn Files, path: &str) -> Option<Self> {
        let (text, folder) = (files.text(path)?, paths::folder(path));
        let lines = || text.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
        let declared = lines().find_map(|line| {
            first_word(line.strip_prefix("module").filter(|it| it.starts_with([' ', '\t']))?)
        });
        // Only a replacement has an arrow, whether it stands alone or in a block.
        let replaced = lines().filter_map(|line| {
            let (old, new) = line.split_once("=>")?;
            let target = paths::join(folder, first_word(new).filter(|it| it.starts_with('.'))?)?;
            Some(Module {
                path: first_word(old.strip_prefix("replace ").unwrap_or(old))?.to_owned(),
                folder: as_folder(target),
            })
        });
        Some(Manifest {
            folder: folder.to_owned(),
            module: declared.map(|it| Module { path: it.to_owned(), folder: folder.to_owned() }),
            replaced: replaced.collect(),
        })
    }
}

impl Module {
    /// The folder that `package` has if it is this module's.
    pub(crate) fn folder_of(&self, package: &str) -> Option<String> {
        // The standard library's packages have no prefix.
        let rest = match self.path.as_str() {
            "std" => package,
            path => package.strip_prefix(path).filter(|it| it.is_empty() || it.starts_with('/'))?,
        };
        paths::join(&self.folder, rest).map(as_folder)
    }
}

fn first_word(text: &str) -> Option<&str> {
    text.split_whitespace().next().map(|it| it.trim_matches('"'))
}

fn as_folder(path: String) -> String {
    if path.is_empty() { path } else { path + "/" }
}
