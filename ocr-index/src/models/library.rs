//! An adapter's model of one library, which is parsed only when it is needed.

use std::sync::OnceLock;

use ocr_uast::ModelSource;

use super::table::{Author, Table};
use crate::FileError;

/// Rows that no name of the library leads to, so that they need the library to be in use.
const UNNAMED_ROWS: [&str; 4] = ["\"*.", "named:", "callback_of:", "parameter_of_callback:"];

pub(super) struct Library {
    pub(super) source: ModelSource,
    pub(super) imports: Vec<String>,
    /// The words by which a manifest declares it, in lower case.
    pub(super) packages: Vec<String>,
    pub(super) has_unnamed_rows: bool,
    loaded: OnceLock<(Table, Option<FileError>)>,
}

impl Library {
    /// Gives `source` back if it does not say which names it describes.
    pub(super) fn new(source: ModelSource) -> Result<Self, ModelSource> {
        let imports = listed(&source.text, "\nimports:");
        if imports.is_empty() {
            return Err(source);
        }
        // Maven's group and artifact stand apart in a manifest.
        let word = |it: &String| it.rsplit(':').next().unwrap_or(it).to_ascii_lowercase();
        Ok(Library {
            imports,
            packages: listed(&source.text, "\npackage:").iter().map(word).collect(),
            has_unnamed_rows: UNNAMED_ROWS.iter().any(|it| source.text.contains(it)),
            source,
            loaded: OnceLock::new(),
        })
    }

    pub(super) fn load(&self) -> &(Table, Option<FileError>) {
        self.loaded.get_or_init(|| {
            let mut table = Table::default();
            let added = super::parse(&self.source)
                .and_then(|model| table.add(&self.source, &model, Author::Library));
            (table, added.err())
        })
    }

    pub(super) fn table(&self) -> &Table {
        &self.load().0
    }

    #[cfg(test)]
    pub(super) fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }
}

/// The names under a top-level key. A YAML parser would cost more than all else at the start.
fn listed(text: &str, key: &str) -> Vec<String> {
    let lines = text.split_once(key).into_iter().flat_map(|(_, rest)| rest.lines());
    let own = lines.enumerate().take_while(|(at, it)| *at == 0 || it.starts_with([' ', '-']));
    let values = own.filter_map(|(_, it)| it.split('#').next());
    let names =
        values.flat_map(|it| it.split(|it: char| it.is_whitespace() || "[],\"'".contains(it)));
    names.filter(|it| !matches!(*it, "" | "-")).map(str::to_owned).collect()
}
