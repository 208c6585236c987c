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
mod expressions;
mod format_strings;
mod imports;
mod macros;
mod modules;
mod naming;
mod patterns;
mod repairs;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use ocr_uast::lower::{Grammar, LowerError, ParseLimits};
use ocr_uast::{
    Adapter, Constraint, Files, Kind, ModelSource, ModuleResolver, Node, Profile, Role, Tree,
    embed_models, paths,
};

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_rust::LANGUAGE, table::TABLE));

static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::new();
    profile.paths_need_no_import = true;
    profile.closed_modules = true;
    profile.errors_are_values = true;
    profile.success_variants = &["Ok", "Some"];
    profile.iteration_needs_stream = true;
    profile.wrapper_methods = "and and_then as_mut as_ref borrow borrow_mut err expect filter flatten get_mut insert inspect \
        into_inner is_err is_none is_ok is_some iter lock map map_err ok or replace swap take transpose try_lock unwrap zip";
    profile.own_type_name = Some("Self");
    profile.constructor_names = &["new", "default"];
    profile.transparent_methods = &[
        "unwrap",
        "expect",
        "clone",
        "as_ref",
        "as_mut",
        "as_str",
        "as_bytes",
        "to_string",
        "to_owned",
        "into",
        "map_err",
        "context",
        "with_context",
        "unwrap_or_default",
        "lock",
        "borrow",
        "borrow_mut",
    ];
    profile.transparent_types = &[
        "Query",
        "Path",
        "Json",
        "Form",
        "State",
        "Data",
        "Extension",
        "Arc",
        "Rc",
        "Box",
        "Option",
        "Result",
        "LazyLock",
        "Lazy",
        "State",
        "Data",
        "Mutex",
        "MutexGuard",
        "RefCell",
    ];
    profile.iterating_methods = &["for_each", "try_for_each", "map", "filter_map", "flat_map"];
    profile.lazy_futures = true;
    profile.future_members = &[
        "boxed",
        "fuse",
        "map",
        "then",
        "and_then",
        "instrument",
        "in_current_span",
        "now_or_never",
        "into_",
    ];
    profile.scalar_types = "i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize f32 f64 bool Uuid \
        Duration DateTime NaiveDate NaiveDateTime IpAddr SocketAddr";
    profile.built_in_names = "AsRef Box Clone Default Drop Err From FromIterator Future Into IntoFuture Iterator None Ok Option \
        Result Some String ToString TryFrom TryInto Vec align_of drop size_of size_of_val";
    profile
});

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
        &PROFILE
    }

    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        vec![
            Arc::new(containers::IS_LOCKED_MAP),
            Arc::new(containers::APPENDS_IN_PLACE),
            Arc::new(naming::IS_MISNAMED),
        ]
    }

    fn models(&self) -> Vec<ModelSource> {
        embed_models![
            "stdlib",
            "http",
            "database",
            "crypto",
            "web",
            "data",
            "formats",
            "logging",
            "concurrency",
            "time"
        ]
    }

    fn modules(&self, files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        Some(Box::new(modules::RustModules::new(files)))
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
