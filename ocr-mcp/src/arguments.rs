//! The tools' arguments. Their doc comments are what an agent reads of them.

use std::path::PathBuf;

use ocr_core::Proposal;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Review {
    /// Review everything since the merge base with this revision, such as `main`, uncommitted work included.
    pub(crate) base: Option<String>,
    /// With `base`: stop at this revision, and leave the working tree out.
    pub(crate) head: Option<String>,
    /// Report only on these files or folders.
    #[serde(default)]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CheckEdit {
    /// The proposed edits. They are applied in order, in memory, to the files as they are on disk.
    #[serde(default)]
    pub(crate) edits: Vec<Edit>,
    /// A unified diff, in place of `edits`.
    pub(crate) diff: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub(crate) struct Edit {
    /// The path of the file.
    pub(crate) path: String,
    /// The exact text to replace, which must occur exactly once. Without it, `new_text` is the whole file.
    old_text: Option<String>,
    /// The new text.
    new_text: Option<String>,
    /// Replace every occurrence of `old_text`.
    #[serde(default)]
    replace_all: bool,
    /// Delete the file.
    #[serde(default)]
    delete: bool,
}

impl Edit {
    /// `None` if its fields contradict each other.
    pub(crate) fn proposal(&self) -> Option<Proposal> {
        match (self.old_text.clone(), self.new_text.clone(), self.delete) {
            (None, None, true) => Some(Proposal::Delete),
            (None, Some(text), false) => Some(Proposal::Write(text)),
            (Some(old), Some(new), false) => {
                Some(Proposal::Replace { old, new, everywhere: self.replace_all })
            }
            _ => None,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Function {
    /// A function, method or class of the project: `save`, `Order.save`, `shop/orders.py:save` or `shop/orders.py:42`.
    pub(crate) name: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Routes {
    /// Only the routes that these files or folders declare.
    #[serde(default)]
    pub(crate) paths: Vec<PathBuf>,
    /// Only those whose URL path contains this text, such as `/admin`.
    pub(crate) route: Option<String>,
    /// Only those that have no guard (access check).
    #[serde(default)]
    pub(crate) unguarded: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Search {
    /// Code with metavariables: `$NAME` matches one expression and `...` any arguments, as in `$DB.execute($SQL, ...)`.
    pub(crate) pattern: String,
    /// Any of go, java, javascript, python, rust and typescript. By default, all.
    #[serde(default)]
    pub(crate) languages: Vec<String>,
    /// Search only these files or folders.
    #[serde(default)]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Explain {
    /// A finding's id from `review` or `check_edit`, or a rule's id such as `security/sql-injection`.
    pub(crate) id: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fix {
    /// A finding's id from `review` or `check_edit`.
    pub(crate) id: String,
}

/// Every tool takes it beside its own.
#[derive(Deserialize)]
pub(crate) struct Paging {
    pub(crate) page: Option<usize>,
}
