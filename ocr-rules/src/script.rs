//! The seam through which a scripting language plugs into rules.

use std::sync::Arc;

use ocr_uast::{Node, Semantics};

/// Compiles the `script` of a rule. `ocr-starlark` has one.
pub trait ScriptEngine: Send + Sync {
    /// A mistake comes with its byte offset in `source`.
    fn compile(&self, source: &str) -> Result<Arc<dyn Script>, (usize, String)>;
}

/// A compiled script.
pub trait Script: Send + Sync {
    /// Whether it says yes to `node`. An error fails the file's review.
    fn check<'a>(&self, node: Node<'a>, semantics: &dyn Semantics<'a>) -> Result<bool, String>;
}
