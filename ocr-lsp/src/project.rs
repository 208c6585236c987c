//! Sorts the open documents into the projects that hold them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use lsp_types::Uri;
use ocr_core::{Change, Error};

use crate::text::Text;
use crate::uri;

#[derive(Clone)]
pub(crate) struct Document {
    pub(crate) uri: Uri,
    pub(crate) version: i32,
    pub(crate) text: Arc<Text>,
}

pub(crate) struct Project {
    pub(crate) root: PathBuf,
    /// By their paths below the root.
    pub(crate) documents: BTreeMap<String, Document>,
    only_new: bool,
}

impl Project {
    /// Leaves out the documents that are no files, and git's own.
    pub(crate) fn all(documents: Vec<Document>, folders: &[Uri], only_new: bool) -> Vec<Project> {
        let folders: Vec<_> = folders.iter().filter_map(real_path).collect();
        let mut projects: BTreeMap<PathBuf, BTreeMap<String, Document>> = BTreeMap::new();
        for document in documents {
            if let Some(file) = real_path(&document.uri)
                && !file.iter().any(|part| part == ".git")
                && let Some(root) = root_of(&file, &folders)
                && let Ok(below) = file.strip_prefix(root)
            {
                let parts: Vec<_> = below.iter().map(|it| it.to_string_lossy()).collect();
                projects.entry(root.to_owned()).or_default().insert(parts.join("/"), document);
            }
        }
        projects
            .into_iter()
            .map(|(root, documents)| Project { root, documents, only_new })
            .collect()
    }

    pub(crate) fn change(&self) -> Result<Change, Error> {
        self.change_with(None)
    }

    /// As it would be if one path had another text.
    pub(crate) fn change_with(&self, edited: Option<(String, String)>) -> Result<Change, Error> {
        let open = self.documents.iter().map(|(path, it)| (path.clone(), it.text.as_str().into()));
        let build = if self.only_new { Change::of_buffers_since_head } else { Change::of_buffers };
        build(&self.root, open.chain(edited).collect())
    }

    /// A file as the editor has it, or as it would on opening it.
    pub(crate) fn file(&self, path: &str) -> Option<(Uri, Arc<Text>)> {
        if let Some(open) = self.documents.get(path) {
            return Some((open.uri.clone(), Arc::clone(&open.text)));
        }
        let file = self.root.join(path);
        let text = encoding_rs::UTF_8.decode(&std::fs::read(&file).ok()?).0.into_owned();
        Some((uri::from_path(&file)?, Arc::new(Text::new(text))))
    }
}

/// Links are resolved as far as the path exists.
fn real_path(uri: &Uri) -> Option<PathBuf> {
    let path = uri::to_path(uri)?;
    let (known, mut real) = path.ancestors().find_map(|it| Some((it, it.canonicalize().ok()?)))?;
    for part in path.strip_prefix(known).ok()?.components() {
        let Component::Normal(name) = part else { return None };
        real.push(name);
    }
    Some(real)
}

/// The same root as on the command line, with the workspace's folder for the current one.
fn root_of<'f>(file: &'f Path, folders: &[PathBuf]) -> Option<&'f Path> {
    let above = || file.ancestors().skip(1).filter(|it| it.is_dir());
    above()
        .find(|it| it.join(".git").exists())
        .or_else(|| above().find(|it| it.join(".ocr").is_dir()))
        .or_else(|| above().find(|it| folders.iter().any(|folder| folder == it)))
        .or_else(|| above().next())
}
