//! Go for ocr. Give [`Go`] to a reviewer, or use it alone:
//!
//! ```
//! use ocr_uast::{Adapter, Kind};
//!
//! let tree = ocr_adapter_go::Go.lower("a.go", "package a\nfunc f() { g(1) }".into(), &Default::default())?;
//! assert!(tree.nodes().any(|it| it.kind() == Kind::FunctionCall));
//! # Ok::<(), ocr_uast::lower::LowerError>(())
//! ```

mod declarations;
mod dependencies;
mod expressions;
mod manifest;
mod models;
mod modules;
mod naming;
mod packages;
mod profile;
mod races;
mod repairs;
mod statements;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::{
    Adapter, Constraint, Files, ModelSource, ModuleResolver, Node, Profile, Tree, paths,
};

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_go::LANGUAGE, table::TABLE));

/// The adapter for Go.
#[derive(Debug, Clone, Copy, Default)]
pub struct Go;

impl Adapter for Go {
    fn languages(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn lower(&self, _: &str, source: Arc<str>, limits: &ParseLimits) -> Result<Tree, LowerError> {
        GRAMMAR.lower(source, limits)
    }

    fn grammar(&self, _: &str) -> Option<&'static Grammar> {
        Some(&GRAMMAR)
    }

    fn may_declare(&self, text: &str, name: &str) -> bool {
        modules::may_declare(text, name)
    }

    fn snippet_frames(&self) -> &'static [(&'static str, &'static str)] {
        &[("package p\nfunc f() {\n", "\n}"), ("package p\n", "")]
    }

    fn version_sources(&self) -> &'static [(&'static str, &'static str)] {
        &[("go.mod", r"(?m)^go\s+([\d.]+)")]
    }

    fn profile(&self) -> &Profile {
        &profile::PROFILE
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![
            Arc::new(races::IS_SHARED_MAP),
            Arc::new(naming::IS_MISNAMED),
            Arc::new(packages::IS_PUBLISHED),
        ]
    }

    fn restricts_text(&self, annotation: Node<'_>) -> bool {
        let checks = ["binding:", "validate:"]
            .iter()
            .filter_map(|key| annotation.source().split_once(key)?.1.split('"').nth(1));
        let is_strict = |check: &str| {
            check.starts_with("oneof=")
                || ["alpha", "alphanum", "numeric", "uuid", "uuid4"].contains(&check)
        };
        checks.flat_map(|it| it.split(',')).any(is_strict)
    }

    fn package_path(&self, files: &dyn Files, path: &str) -> Option<String> {
        let (root, manifest) = paths::folders_above(path)
            .find_map(|it| Some((it, files.text(&format!("{it}go.mod"))?)))?;
        let module = manifest
            .lines()
            .find_map(|it| it.strip_prefix("module "))?
            .split_whitespace()
            .next()?;
        let full = format!("{module}/{}", &paths::folder(path)[root.len()..]);
        Some(full.trim_end_matches('/').to_owned())
    }

    fn dependencies(&self) -> Option<&dyn ocr_uast::dependencies::Dependencies> {
        Some(&dependencies::GoModules)
    }

    fn manifests(&self) -> &'static [&'static str] {
        &["go.mod"]
    }

    fn models(&self) -> Vec<ModelSource> {
        models::all()
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::GoModules::new(files)))
    }

    fn canonical_module<'a>(&self, module: &'a str) -> &'a str {
        modules::without_version(module)
    }

    fn may_inherit(&self, library_type: &str, member: &str) -> bool {
        match library_type {
            "" => false,
            "Mutex" | "RWMutex" => member.to_ascii_lowercase().contains("lock"),
            _ => member.starts_with(char::is_uppercase),
        }
    }

    fn is_test_path(&self, path: &str) -> bool {
        modules::is_test(path) || path.split('/').any(|folder| folder == "testdata")
    }
}
