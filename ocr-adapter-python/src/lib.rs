//! Python for ocr. Give [`Python`] to a reviewer.

mod declarations;
mod expressions;
mod modules;
mod statements;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::{Adapter, Files, ModelSource, ModuleResolver, Profile, Tree, embed_models, paths};

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_python::LANGUAGE, table::TABLE));

static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::new();
    profile.assignment_declares = true;
    profile.redeclaration_assigns = true;
    profile.calling_a_type_constructs = true;
    profile.transparent_types = &["Optional", "Annotated", "Final", "ClassVar"];
    profile
});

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

    fn profile(&self) -> &Profile {
        &PROFILE
    }

    fn models(&self) -> Vec<ModelSource> {
        embed_models!["stdlib", "http", "database", "crypto", "web"]
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::PythonModules::new(files)))
    }

    fn is_test_path(&self, path: &str) -> bool {
        let name = paths::file_name(path);
        name.starts_with("test_")
            || name.ends_with("_test.py")
            || matches!(name, "tests.py" | "conftest.py")
    }
}
