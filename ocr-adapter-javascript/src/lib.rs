//! JavaScript, JSX, TypeScript and TSX for ocr. Give [`JavaScript`] to a reviewer, or use it alone:
//!
//! ```
//! use ocr_uast::{Adapter, Kind};
//!
//! let tree = ocr_adapter_javascript::JavaScript.lower("a.ts", "g(1 as number)".into(), &Default::default())?;
//! assert!(tree.nodes().any(|it| it.kind() == Kind::FunctionCall));
//! # Ok::<(), ocr_uast::lower::LowerError>(())
//! ```

mod browser;
mod bundlers;
mod components;
mod declarations;
mod dependencies;
mod dynamic;
mod expressions;
mod generics;
mod imports;
mod jsdoc;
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
    Adapter, Constraint, DocumentedType, Files, ModelSource, ModuleResolver, Node, Profile, Tree,
    paths,
};

static JAVASCRIPT: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_javascript::LANGUAGE, table::TABLE));
static TYPESCRIPT: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TYPESCRIPT, table::TABLE));
static TSX: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TSX, table::TABLE));

/// The adapter for JavaScript and TypeScript, with or without JSX.
#[derive(Debug, Clone, Copy, Default)]
pub struct JavaScript;

fn dialect(path: &str) -> &'static Grammar {
    match paths::extension(path) {
        Some("js" | "jsx" | "mjs" | "cjs") => &JAVASCRIPT,
        Some("tsx") => &TSX,
        // A script without an ending may be either language, and this grammar reads both.
        _ => &TYPESCRIPT,
    }
}

impl Adapter for JavaScript {
    fn languages(&self) -> &'static [&'static str] {
        &["javascript", "typescript"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "vue", "svelte"]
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
        if components::is_component(path) {
            return dialect(path).lower_embedded(
                Arc::clone(&source),
                &components::code(&source),
                limits,
            );
        }
        let tree = dialect(path).lower(Arc::clone(&source), limits)?;
        if tree.syntax_error().is_none() || !std::ptr::eq(dialect(path), &*JAVASCRIPT) {
            return Ok(tree);
        }
        // The JavaScript grammar takes no keyword as a name in markup or in an export, as in
        // `<label for="a">`, and no type annotation.
        Ok(TSX.lower(source, limits).ok().filter(|it| it.syntax_error().is_none()).unwrap_or(tree))
    }

    fn grammar(&self, path: &str) -> Option<&'static Grammar> {
        (!components::is_component(path)).then(|| dialect(path))
    }

    fn snippet_frames(&self) -> &'static [(&'static str, &'static str)] {
        &[("", ""), ("", "\nclass A {}")]
    }

    fn version_sources(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("package.json", r#""engines"\s*:\s*\{[^}]*?"node"\s*:\s*"([>=^~v\s]*\d[^"]*)"#),
            (".nvmrc", r"^v?([\d.]+)"),
        ]
    }

    fn profile(&self) -> &Profile {
        &profile::PROFILE
    }

    fn restricts_text(&self, annotation: Node<'_>) -> bool {
        let strict = [
            "IsIn",
            "IsEnum",
            "IsInt",
            "IsUUID",
            "IsAlpha",
            "IsAlphanumeric",
            "IsNumberString",
            "Matches",
        ];
        annotation.callee().is_some_and(|it| strict.contains(&it.text()))
    }

    fn dependencies(&self) -> Option<&dyn ocr_uast::dependencies::Dependencies> {
        Some(&dependencies::NpmPackages)
    }

    fn manifests(&self) -> &'static [&'static str] {
        &["package.json"]
    }

    fn models(&self) -> Vec<ModelSource> {
        models::all()
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![
            Arc::new(browser::RUNS_IN_BROWSER),
            Arc::new(naming::IS_MISNAMED),
            Arc::new(packages::IS_PUBLISHED),
        ]
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::ScriptModules::new(files)))
    }

    fn canonical_module<'a>(&self, module: &'a str) -> &'a str {
        module.strip_prefix("node:").unwrap_or(module)
    }

    fn has_dynamic_members(&self, holder: Node<'_>) -> bool {
        components::is_root_of_one(holder) || dynamic::has_dynamic_members(holder)
    }

    fn may_inherit(&self, library_type: &str, member: &str) -> bool {
        dynamic::may_inherit(library_type, member)
    }

    fn exports_everything(&self, path: &str) -> bool {
        paths::file_name(path).contains(".d.")
    }

    fn checks_arity(&self, path: &str) -> bool {
        paths::extension(path).is_some_and(|it| it.contains("ts"))
    }

    fn documented_type<'a>(&self, declaration: Node<'a>) -> Option<DocumentedType<'a>> {
        jsdoc::documented_type(declaration)
    }

    fn is_test_path(&self, path: &str) -> bool {
        let name = paths::file_name(path);
        let runners = ["cypress", "jest", "karma", "playwright", "vitest"];
        path.split('/').any(|it| matches!(it, "__tests__" | "__mocks__" | "cypress"))
            || name
                .split_once('.')
                .is_some_and(|(first, _)| runners.contains(&first) || first == "setupTests")
            || name.rsplit('.').nth(1).is_some_and(|it| {
                let is_marked =
                    matches!(it, "test" | "spec" | "cy" | "e2e") && name.matches('.').count() > 1;
                is_marked || it.ends_with("-test") || it == "e2e-spec"
            })
    }
}
