//! JavaScript, JSX, TypeScript and TSX for ocr. Give [`JavaScript`] to a reviewer.

mod browser;
mod declarations;
mod expressions;
mod generics;
mod imports;
mod modules;
mod statements;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::{
    Adapter, Constraint, Files, ModelSource, ModuleResolver, Profile, Tree, embed_models, paths,
};

static JAVASCRIPT: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_javascript::LANGUAGE, table::TABLE));
static TYPESCRIPT: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TYPESCRIPT, table::TABLE));
static TSX: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TSX, table::TABLE));

static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::new();
    profile.block_wide_variables = true;
    profile.redeclaration_assigns = true;
    profile.transparent_types = &["Promise", "Readonly"];
    profile.iterating_methods = &["forEach", "map", "flatMap", "filter"];
    profile.export_objects = &["module.exports", "exports"];
    profile
});

/// The adapter for JavaScript and TypeScript, with or without JSX.
#[derive(Debug, Clone, Copy, Default)]
pub struct JavaScript;

impl Adapter for JavaScript {
    fn languages(&self) -> &'static [&'static str] {
        &["javascript", "typescript"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"]
    }

    fn extension_for(&self, language: &str) -> &'static str {
        if language == "typescript" { "ts" } else { "js" }
    }

    fn interpreters(&self) -> &'static [&'static str] {
        &["node", "nodejs", "deno", "bun", "tsx", "ts-node"]
    }

    fn lower(
        &self,
        path: &str,
        source: Arc<str>,
        limits: &ParseLimits,
    ) -> Result<Tree, LowerError> {
        let grammar = match paths::extension(path) {
            Some("js" | "jsx" | "mjs" | "cjs") => &JAVASCRIPT,
            Some("tsx") => &TSX,
            // A script without an ending may be either language, and this grammar reads both.
            _ => &TYPESCRIPT,
        };
        grammar.lower(source, limits)
    }

    fn profile(&self) -> &Profile {
        &PROFILE
    }

    fn models(&self) -> Vec<ModelSource> {
        embed_models!["stdlib", "http", "database", "crypto", "web"]
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![Arc::new(browser::RUNS_IN_BROWSER)]
    }

    fn modules(&self, _files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::ScriptModules))
    }

    fn canonical_module<'a>(&self, module: &'a str) -> &'a str {
        module.strip_prefix("node:").unwrap_or(module)
    }

    fn is_test_path(&self, path: &str) -> bool {
        paths::file_name(path)
            .rsplit(['.', '-'])
            .nth(1)
            .is_some_and(|it| matches!(it, "test" | "spec" | "cy"))
    }
}
