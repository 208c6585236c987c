//! Rust for ocr. Give [`Rust`] to a reviewer, or use it alone:
//!
//! ```
//! use ocr_uast::{Adapter, Kind};
//!
//! let tree = ocr_adapter_rust::Rust.lower("a.rs", "fn f() { g(1); }".into(), &Default::default())?;
//! assert!(tree.nodes().any(|it| it.kind() == Kind::FunctionCall));
//! # Ok::<(), ocr_uast::lower::LowerError>(())
//! ```

mod containers;
mod declarations;
mod dependencies;
mod expressions;
mod format_strings;
mod imports;
mod macros;
mod manifest;
mod models;
mod modules;
mod naming;
mod packages;
mod patterns;
mod profile;
mod repairs;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::{
    Adapter, Constraint, Files, Kind, ModelSource, ModuleResolver, Node, Profile, Role, Tree, paths,
};

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_rust::LANGUAGE, table::TABLE));

/// The adapter for Rust.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rust;

impl Adapter for Rust {
    fn languages(&self) -> &'static [&'static str] {
        &["rust"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn interpreters(&self) -> &'static [&'static str] {
        &["rust-script", "cargo"]
    }

    fn lower(&self, _: &str, source: Arc<str>, limits: &ParseLimits) -> Result<Tree, LowerError> {
        GRAMMAR.lower(source, limits)
    }

    fn grammar(&self, _: &str) -> Option<&'static Grammar> {
        Some(&GRAMMAR)
    }

    fn snippet_frames(&self) -> &'static [(&'static str, &'static str)] {
        &[("fn f() {\n", ";\n}"), ("", ""), ("", "\nfn f() {}")]
    }

    fn version_sources(&self) -> &'static [(&'static str, &'static str)] {
        &[("Cargo.toml", r#"(?m)^rust-version\s*=\s*"([\d.]+)"#)]
    }

    fn restricts_text(&self, annotation: Node<'_>) -> bool {
        let holds = |name| annotation.subtree().any(|it| it.text() == name);
        holds("serde") && holds("try_from")
    }

    fn profile(&self) -> &Profile {
        &profile::PROFILE
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![
            Arc::new(containers::IS_LOCKED_MAP),
            Arc::new(containers::APPENDS_IN_PLACE),
            Arc::new(naming::IS_MISNAMED),
            Arc::new(packages::IS_PUBLISHED),
        ]
    }

    fn dependencies(&self) -> Option<&dyn ocr_uast::dependencies::Dependencies> {
        Some(&dependencies::Crates)
    }

    fn manifests(&self) -> &'static [&'static str] {
        &["Cargo.toml"]
    }

    fn models(&self) -> Vec<ModelSource> {
        models::all()
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::RustModules::new(files)))
    }

    /// Such a macro moves the parameters into a builder's methods.
    fn may_change_signature(&self, annotation: Node<'_>) -> bool {
        annotation.callee().is_some_and(|name| name.text().ends_with("builder"))
    }

    /// Most traits add only the methods that their `impl` spells out.
    fn may_inherit(&self, library_type: &str, member: &str) -> bool {
        match library_type {
            "" => [
                "clone",
                "default",
                "from",
                "into",
                "try_from",
                "try_into",
                "to_string",
                "to_owned",
                "eq",
                "cmp",
                "hash",
                "fmt",
            ]
            .contains(&member),
            "Error" => matches!(member, "source" | "description" | "cause"),
            _ => ["Deref", "Iterator", "Read", "Write", "Seek", "Stream", "Ord"]
                .iter()
                .any(|it| library_type.contains(it)),
        }
    }

    fn is_test_path(&self, path: &str) -> bool {
        matches!(paths::file_name(path), "tests.rs" | "test.rs") || path.ends_with("_tests.rs")
    }

    fn is_built_as_test(&self, files: &dyn Files, path: &str) -> Option<bool> {
        modules::is_built_as_test(files, path)
    }

    fn is_test_declaration(&self, declaration: Node<'_>) -> bool {
        let is_test = |node: Node<'_>| node.kind() == Kind::VariableRef && node.text() == "test";
        declaration.children_in(Role::Annotation).any(|attribute| {
            match attribute.callee().map_or("", Node::text) {
                "test" | "rstest" | "bench" => true,
                "cfg" => attribute.children_in(Role::Argument).any(|condition| {
                    let needs_all = condition.callee().is_some_and(|it| it.text() == "all");
                    is_test(condition) || needs_all && condition.children().any(is_test)
                }),
                _ => false,
            }
        })
    }
}
