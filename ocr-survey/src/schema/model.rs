//! A type that stands for a table, in whatever form it was written.

use ocr_analysis::syntax::plain;
use ocr_uast::Span;

use super::names::{is_table, stem, type_stem};

pub(super) struct Model {
    pub(super) name: String,
    /// Where the code names it.
    pub(super) table: Option<String>,
    /// A framework's mark says that it is stored. Otherwise only its fields' names can.
    pub(super) is_marked: bool,
    pub(super) columns: Vec<Column>,
}

pub(super) struct Column {
    pub(super) name: String,
    pub(super) field: String,
    pub(super) span: Span,
    /// For a field with no mark of its own, a digest of how it is written. It is stored if its likes are.
    pub(super) shape: Option<u64>,
}

impl Model {
    pub(super) fn stem(&self) -> String {
        self.table.as_deref().map_or_else(|| type_stem(&self.name), stem)
    }

    /// Django's migrations name the type, whatever the table is called.
    pub(super) fn has_table(&self, table: &str) -> bool {
        match &self.table {
            Some(own) => stem(own) == stem(table) || plain(table) == plain(&self.name),
            None => is_table(table, &self.stem()),
        }
    }
}
