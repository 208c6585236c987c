//! Ruby for ocr, written against the public API of `ocr-uast` alone. Give [`Ruby`] to a reviewer.
//!
//! `docs/adapters.md` walks through this crate.

mod hooks;
mod modules;
mod scopes;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::{Adapter, Files, ModelSource, ModuleResolver, Profile, Tree, embed_models};

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_ruby::LANGUAGE, table::TABLE));

static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::new();
    profile.assignment_declares = true;
    profile.redeclaration_assigns = true;
    profile.implicit_receiver = true;
    profile.dynamic_members = true;
    profile.named_arguments = true;
    profile.overloaded_operators = true;
    profile.iterating_methods = &["each", "each_with_index", "find_each", "map", "flat_map"];
    profile.transparent_methods = &["freeze"];
    profile
});

/// The adapter for Ruby.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ruby;

impl Adapter for Ruby {
    fn languages(&self) -> &'static [&'static str] {
        &["ruby"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rb", "rake", "ru"]
    }

    fn interpreters(&self) -> &'static [&'static str] {
        &["ruby"]
    }

    fn lower(&self, _: &str, source: Arc<str>, limits: &ParseLimits) -> Result<Tree, LowerError> {
        GRAMMAR.lower(source, limits)
    }

    fn grammar(&self, _: &str) -> Option<&'static Grammar> {
        Some(&GRAMMAR)
    }

    fn profile(&self) -> &Profile {
        &PROFILE
    }

    fn models(&self) -> Vec<ModelSource> {
        embed_models!["core", "web", "database", "process"]
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::RubyModules::new(files)))
    }

    fn is_test_path(&self, path: &str) -> bool {
        path.ends_with("_spec.rb")
            || path.ends_with("_test.rb")
            || path.split('/').any(|folder| folder == "spec")
    }
}
