//! Python for ocr. Give [`Python`] to a reviewer, or use it alone:
//!
//! ```
//! use ocr_uast::{Adapter, Kind};
//!
//! let tree = ocr_adapter_python::Python.lower("a.py", "g(1)".into(), &Default::default())?;
//! assert!(tree.nodes().any(|it| it.kind() == Kind::FunctionCall));
//! # Ok::<(), ocr_uast::lower::LowerError>(())
//! ```

mod annotations;
mod declarations;
mod defaults;
mod dependencies;
mod dynamic;
mod expressions;
mod models;
mod modules;
mod naming;
mod packages;
mod profile;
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
    LazyLock::new(|| Grammar::new(tree_sitter_python::LANGUAGE, table::TABLE));

/// The adapter for Python: `.py` and `.pyi` files, and scripts that start with `#!…python`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Python;

impl Adapter for Python {
    fn languages(&self) -> &'static [&'static str] {
        &["python"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py", "pyi", "pyw"]
    }

    fn interpreters(&self) -> &'static [&'static str] {
        &["python", "pypy", "uv"]
    }

    fn lower(&self, _: &str, source: Arc<str>, limits: &ParseLimits) -> Result<Tree, LowerError> {
        GRAMMAR.lower(source, limits)
    }

    fn grammar(&self, _: &str) -> Option<&'static Grammar> {
        Some(&GRAMMAR)
    }

    fn snippet_frames(&self) -> &'static [(&'static str, &'static str)] {
        &[("", ""), ("", "\ndef f(): pass")]
    }

    fn version_sources(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "pyproject.toml",
                r#"(?m)^(?:requires-)?python\s*=\s*["'][^"']*?(?:>=?|~=?|==|\^)\s*([\d.]+)"#,
            ),
            ("setup.cfg", r"python_requires\s*=\s*>=\s*([\d.]+)"),
            ("setup.py", r#"python_requires\s*=\s*["']>=\s*([\d.]+)"#),
            (".python-version", r"^([\d.]+)"),
        ]
    }

    fn profile(&self) -> &Profile {
        &profile::PROFILE
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![
            Arc::new(defaults::IS_MUTATED_DEFAULT),
            Arc::new(naming::IS_MISNAMED),
            Arc::new(packages::IS_PUBLISHED),
        ]
    }

    fn dependencies(&self) -> Option<&dyn ocr_uast::dependencies::Dependencies> {
        Some(&dependencies::PythonPackages)
    }

    fn manifests(&self) -> &'static [&'static str] {
        &[
            "pyproject.toml",
            "requirements.txt",
            "requirements.in",
            "requirements/base.txt",
            "setup.py",
            "setup.cfg",
            "Pipfile",
        ]
    }

    fn models(&self) -> Vec<ModelSource> {
        models::all()
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::PythonModules::new(files)))
    }

    fn constructor_fields<'a>(&self, class: Node<'a>) -> Option<Vec<Node<'a>>> {
        dynamic::data_class_fields(class)
    }

    fn has_implied_constructors(&self, class: Node<'_>) -> bool {
        dynamic::is_data_class(class)
    }

    fn has_dynamic_members(&self, holder: Node<'_>) -> bool {
        dynamic::has_dynamic_members(holder)
    }

    fn has_dynamic_fields(&self, class: Node<'_>) -> bool {
        dynamic::sets_fields_by_name(class)
    }

    fn may_inherit(&self, library_type: &str, member: &str) -> bool {
        dynamic::may_inherit(library_type, member)
    }

    fn may_change_signature(&self, annotation: Node<'_>) -> bool {
        dynamic::may_change_signature(annotation)
    }

    fn exports_everything(&self, path: &str) -> bool {
        paths::extension(path) == Some("pyi")
    }

    fn is_test_path(&self, path: &str) -> bool {
        let name = paths::file_name(path);
        name.starts_with("test_")
            || name.ends_with("_test.py")
            || matches!(name, "tests.py" | "conftest.py")
    }
}
