//! Java for ocr. Give [`Java`] to a reviewer, or use it alone:
//!
//! ```
//! use ocr_uast::{Adapter, Kind};
//!
//! let tree = ocr_adapter_java::Java.lower("A.java", "class A { void f() { g(1); } }".into(), &Default::default())?;
//! assert!(tree.nodes().any(|it| it.kind() == Kind::FunctionCall));
//! # Ok::<(), ocr_uast::lower::LowerError>(())
//! ```

mod declarations;
mod dependencies;
mod expressions;
mod implied;
mod models;
mod modules;
mod mybatis;
mod naming;
mod packages;
mod profile;
mod settings;
mod statements;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::paste::Paste;
use ocr_uast::{
    Adapter, Constraint, Files, ModelSource, ModuleResolver, Node, Profile, Role, Semantics, Tree,
};

const GRADLE_VERSION: &str = r#"(?:JavaLanguageVersion\.of\(|sourceCompatibility\s*=\s*(?:JavaVersion\.VERSION_|["'])?)(?:1[._])?(\d+)"#;

const MANIFESTS: &[&str] = &["pom.xml", "build.gradle", "build.gradle.kts"];

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_java_orchard::LANGUAGE, table::TABLE));

/// The adapter for Java.
#[derive(Debug, Clone, Copy, Default)]
pub struct Java;

impl Adapter for Java {
    fn languages(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn lower(&self, _: &str, source: Arc<str>, limits: &ParseLimits) -> Result<Tree, LowerError> {
        GRAMMAR.lower(source, limits)
    }

    fn grammar(&self, _: &str) -> Option<&'static Grammar> {
        Some(&GRAMMAR)
    }

    fn snippet_frames(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("class A { void f() {\n", ";\n} }"),
            ("class A {\n", "\n}"),
            ("", ""),
            ("", ";"),
            ("", "\nclass A {}"),
        ]
    }

    fn version_sources(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "pom.xml",
                r"<(?:maven\.compiler\.(?:release|source)|java\.version|release)>(?:1\.)?(\d+)<",
            ),
            ("build.gradle", GRADLE_VERSION),
            ("build.gradle.kts", GRADLE_VERSION),
        ]
    }

    fn profile(&self) -> &Profile {
        &profile::PROFILE
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![Arc::new(naming::IS_MISNAMED), Arc::new(packages::IS_PUBLISHED)]
    }

    fn pasted_into_sql<'a>(
        &self,
        argument: Node<'a>,
        semantics: &dyn Semantics<'a>,
    ) -> Option<Paste> {
        mybatis::paste_of(argument, semantics)
    }

    fn pasting_statements(&self, path: &str, text: &str) -> Vec<String> {
        if path.ends_with(".xml") { mybatis::pasting_statements(text) } else { Vec::new() }
    }

    fn setting(&self, files: &dyn Files, user: Node<'_>, key: &str) -> Option<String> {
        settings::find(files, user, key)
    }

    fn restricts_text(&self, annotation: Node<'_>) -> bool {
        annotation.callee().is_some_and(|it| it.text() == "Pattern")
            && !annotation.source().contains(".*")
    }

    fn dependencies(&self) -> Option<&dyn ocr_uast::dependencies::Dependencies> {
        Some(&dependencies::JavaBuilds)
    }

    fn manifests(&self) -> &'static [&'static str] {
        MANIFESTS
    }

    fn models(&self) -> Vec<ModelSource> {
        models::all()
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::JavaModules::new(files)))
    }

    fn implied_members<'a>(&self, class: Node<'a>) -> Vec<(String, Node<'a>)> {
        implied::accessors(class)
    }

    fn constructor_fields<'a>(&self, class: Node<'a>) -> Option<Vec<Node<'a>>> {
        implied::constructor_fields(class)
    }

    fn has_implied_constructors(&self, class: Node<'_>) -> bool {
        implied::has_constructors(class)
    }

    fn has_dynamic_members(&self, holder: Node<'_>) -> bool {
        implied::has_other_members(holder)
    }

    fn may_inherit(&self, library_type: &str, member: &str) -> bool {
        implied::may_inherit(library_type, member)
    }

    fn is_test_path(&self, path: &str) -> bool {
        ["Test.java", "Tests.java", "IT.java"].iter().any(|ending| path.ends_with(ending))
    }

    /// Maven and Gradle keep each set of sources in a folder below `src`.
    fn is_built_as_test(&self, _: &dyn Files, path: &str) -> Option<bool> {
        let folders: Vec<_> = path.split('/').collect();
        let set = folders.windows(3).rfind(|it| it[0] == "src" && it[2] == "java")?[1];
        match set {
            // Plugins keep whole sample projects among their tests.
            "main" => Some(folders.windows(2).any(|it| matches!(it, ["src", "test" | "it"]))),
            _ => (set == "it" || set.to_ascii_lowercase().contains("test")).then_some(true),
        }
    }

    fn is_test_declaration(&self, declaration: Node<'_>) -> bool {
        let mut names = declaration.children_in(Role::Annotation).filter_map(Node::callee);
        names.any(|name| name.text().ends_with("Test"))
    }
}
