//! What a language adapter implements.

use std::sync::Arc;

use crate::dependencies::Dependencies;
use crate::derived::Derived;
use crate::lower::{Grammar, LowerError, ParseLimits};
use crate::paste::Paste;
use crate::{Constraint, ModelSource, Node, Profile, Semantics, Tree};

/// One language: its syntax, its scoping habits, its modules and its libraries.
pub trait Adapter: Send + Sync {
    /// The names that rules and models call the language by. The first is its own.
    fn languages(&self) -> &'static [&'static str];

    /// The endings of its files' names, without the dot.
    fn extensions(&self) -> &'static [&'static str];

    /// The ending to give a piece of code in one of its [`languages`](Self::languages).
    fn extension_for(&self, _language: &str) -> &'static str {
        self.extensions().first().copied().unwrap_or_default()
    }

    /// The programs that a `#!` line names for a script in this language, without a version.
    fn interpreters(&self) -> &'static [&'static str] {
        &[]
    }

    /// Parses a file into the universal AST. `path` only picks the dialect.
    fn lower(&self, path: &str, source: Arc<str>, limits: &ParseLimits)
    -> Result<Tree, LowerError>;

    /// The grammar that [`lower`](Self::lower) uses for `path`. With it, rules can hold tree-sitter
    /// queries.
    fn grammar(&self, _path: &str) -> Option<&'static Grammar> {
        None
    }

    /// Texts to put before and after a rule's code snippet, so that it parses as a file. They are
    /// tried in order.
    fn snippet_frames(&self) -> &'static [(&'static str, &'static str)] {
        &[("", "")]
    }

    /// Where a project states its least version of the language: a file's name, and a regex whose
    /// first group is the version, or several with `||` between them. The nearest folder decides.
    fn version_sources(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// How names are looked up in the language.
    fn profile(&self) -> &Profile;

    /// Its library models.
    fn models(&self) -> Vec<ModelSource> {
        Vec::new()
    }

    /// The names of the files in which a project declares the libraries that it uses.
    fn manifests(&self) -> &'static [&'static str] {
        &[]
    }

    /// What reads the dependencies in its manifests.
    #[doc(hidden)]
    fn dependencies(&self) -> Option<&dyn Dependencies> {
        None
    }

    /// Constraint functions that rules for this language may call.
    fn constraints(&self) -> Vec<Arc<dyn Constraint>> {
        Vec::new()
    }

    /// Reads a project's manifests, to learn which files its imports stand for.
    /// Without a resolver, every import is taken for a library.
    fn modules(&self, _files: &dyn Files) -> Option<Box<dyn ModuleResolver>> {
        None
    }

    /// The path by which other code imports the package of a file, where that is no part of its names.
    fn package_path(&self, _files: &dyn Files, _path: &str) -> Option<String> {
        None
    }

    /// The one spelling that models use for a library's module, where there are several.
    fn canonical_module<'a>(&self, module: &'a str) -> &'a str {
        module
    }

    /// The methods that a type has without declaring them, each with the field that it stands for.
    /// One that stands for an annotation of the type gives an object of the type, as a builder does.
    fn implied_members<'a>(&self, _class: Node<'a>) -> Vec<(String, Node<'a>)> {
        Vec::new()
    }

    /// The fields that a type's implied constructor takes, in order, if they are known.
    fn constructor_fields<'a>(&self, _class: Node<'a>) -> Option<Vec<Node<'a>>> {
        None
    }

    /// Whether a type has constructors that it does not declare.
    fn has_implied_constructors(&self, _class: Node<'_>) -> bool {
        false
    }

    /// Whether a type, file or module may have members that no declaration shows.
    fn has_dynamic_members(&self, _holder: Node<'_>) -> bool {
        false
    }

    /// Whether a type sets fields, though not methods, by names that it computes.
    fn has_dynamic_fields(&self, _class: Node<'_>) -> bool {
        false
    }

    /// Whether a type may get `member` from a library's type, which is given by its last name.
    /// The empty name stands for what all types have.
    fn may_inherit(&self, library_type: &str, _member: &str) -> bool {
        !library_type.is_empty()
    }

    /// Whether an annotation may change what its function takes or returns.
    fn may_change_signature(&self, _annotation: Node<'_>) -> bool {
        false
    }

    /// Whether a file's text may declare `name` at its top level or as a method. A no saves parsing it.
    #[doc(hidden)]
    fn may_declare(&self, _text: &str, _name: &str) -> bool {
        true
    }

    /// Whether all that a file declares is exported, though nothing marks it so.
    fn exports_everything(&self, _path: &str) -> bool {
        false
    }

    /// Whether a wrong number of arguments is an error for the functions of a file.
    fn checks_arity(&self, _path: &str) -> bool {
        true
    }

    /// The type that a comment gives a declared name, or a function's result.
    fn documented_type<'a>(&self, _declaration: Node<'a>) -> Option<DocumentedType<'a>> {
        None
    }

    /// The value that the project's settings files give `key`, as the call or annotation `user` reads it.
    fn setting(&self, _files: &dyn Files, _user: Node<'_>, _key: &str) -> Option<String> {
        None
    }

    /// Where a framework pastes an argument into a statement that is written elsewhere.
    #[doc(hidden)]
    fn pasted_into_sql<'a>(
        &self,
        _argument: Node<'a>,
        _semantics: &dyn Semantics<'a>,
    ) -> Option<Paste> {
        None
    }

    /// The names by which code runs those statements of a file that paste something.
    #[doc(hidden)]
    fn pasting_statements(&self, _path: &str, _text: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether an annotation on a field, a parameter or a type of one field makes a framework
    /// refuse all but harmless text.
    fn restricts_text(&self, _annotation: Node<'_>) -> bool {
        false
    }

    /// Whether the language's test runners take a file for tests, going by its path.
    fn is_test_path(&self, _path: &str) -> bool {
        false
    }

    /// Whether the project's build takes a file for a test, or for part of the product. Where it says
    /// neither, [`is_test_path`](Self::is_test_path) decides, and then the file's folders and importers.
    fn is_built_as_test(&self, _files: &dyn Files, _path: &str) -> Option<bool> {
        None
    }

    /// Whether a declaration is a test, or holds only tests.
    fn is_test_declaration(&self, _declaration: Node<'_>) -> bool {
        false
    }
}

/// A type that a comment names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct DocumentedType<'a> {
    /// The module that exports it. Without one, the name is looked up where the comment stands.
    pub module: Option<&'a str>,
    /// Its name.
    pub name: &'a str,
}

impl<'a> DocumentedType<'a> {
    /// A type by its module and name.
    pub fn new(module: Option<&'a str>, name: &'a str) -> Self {
        DocumentedType { module, name }
    }
}

/// The files of a project. Paths are relative to its root, with `/`.
pub trait Files {
    /// Every path, sorted.
    fn paths(&self) -> &[String];

    /// A file's text, if it exists and can be read.
    fn text(&self, path: &str) -> Option<Arc<str>>;

    /// Where values that are made from a file's text alone are kept, if they are.
    #[doc(hidden)]
    fn derived(&self, _path: &str) -> Option<&Derived> {
        None
    }

    /// Whether a file exists.
    fn contains(&self, path: &str) -> bool {
        self.paths().binary_search_by(|known| known.as_str().cmp(path)).is_ok()
    }

    /// The paths that begin with `prefix`.
    fn starting_with(&self, prefix: &str) -> &[String] {
        let paths = self.paths();
        let rest = &paths[paths.partition_point(|path| path.as_str() < prefix)..];
        &rest[..rest.partition_point(|path| path.starts_with(prefix))]
    }

    /// The source files directly in `folder` that may hold `word`. The folder ends in `/`, or is empty.
    fn mentioning(&self, folder: &str, _word: &str) -> Vec<&str> {
        let below = self.starting_with(folder).iter().map(String::as_str);
        below.filter(|path| !path[folder.len()..].contains('/')).collect()
    }
}

/// Finds the files behind a project's own modules.
pub trait ModuleResolver: Send + Sync {
    /// The files that make up `module`, as an import in the file `from` spells it.
    /// Empty if the module is not the project's own.
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String>;

    /// The files that may declare `name` in a module that is too wide for [`resolve`](Self::resolve)
    /// to list, such as a package that many source roots add to.
    fn declaring(
        &self,
        _files: &dyn Files,
        _from: &str,
        _module: &str,
        _name: &str,
    ) -> Vec<String> {
        Vec::new()
    }

    /// The other files that may add methods to the type `name`, which the file `from` declares.
    fn extending(&self, _files: &dyn Files, _from: &str, _name: &str) -> Vec<String> {
        Vec::new()
    }

    /// The other files that may declare `name` for the file `from` without an import.
    /// `package` is the one that `from` declares.
    fn neighbours(
        &self,
        _files: &dyn Files,
        _from: &str,
        _package: &str,
        _name: &str,
    ) -> Vec<String> {
        Vec::new()
    }
}
