//! Compares the outlines of the changed files.

use ocr_index::{Language, Program, SourceFile, qualify};
use ocr_uast::{Modifiers, paths};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::before::Before;
use super::comparison::Comparison;
use super::outline::{Symbol, SymbolKind};
use super::{FilePair, module_word};
use crate::signatures::Signature;

/// What a change did to a symbol.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SymbolChange {
    /// It is gone from its file, or is no longer exported.
    Removed,
    /// Its parameters or its result differ.
    Signature,
    /// Its code differs.
    Body,
    /// It is new.
    Added,
}

/// A symbol that differs between the two sides.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ChangedSymbol {
    /// Its own name.
    pub name: String,
    /// The types and modules around it, with dots.
    pub container: String,
    /// What it is.
    pub kind: SymbolKind,
    /// What happened to it.
    pub change: SymbolChange,
    /// Its file: on the old side if it was removed, else on the new.
    pub path: String,
    /// Its line on that side.
    pub line: u32,
    /// Its declaration on the old side. Overloads have a line each.
    pub old_header: Option<String>,
    /// Its declaration on the new side, or for a removed one that of its likely new name.
    pub new_header: Option<String>,
    /// Whether every file that could use it was looked at.
    pub is_complete: bool,
    pub(super) language: &'static str,
    /// A file that uses it holds one of these.
    pub(super) words: Vec<String>,
    /// Other names that call it, in a file that holds one of the words.
    pub(super) aliases: &'static [&'static str],
    /// If set, such a file holds this too.
    pub(super) also_needs: Option<String>,
    /// If set, such a file is directly in this folder.
    pub(super) only_in: Option<String>,
    pub(super) old_signatures: Vec<Signature>,
    /// If it is removed, the new name of what took its place unchanged.
    pub renamed_to: Option<String>,
    /// A macro, an annotation or a dependency that came with the change may supply it now.
    pub(super) may_be_supplied: bool,
    /// A call by this name, on an object of unknown type, is most likely a call of it.
    pub(super) is_distinctive: bool,
    /// It returns null in more places than it did.
    pub(super) has_more_nulls: bool,
}

impl ChangedSymbol {
    pub(super) fn new(
        symbol: &Symbol,
        change: SymbolChange,
        path: &str,
        language: &Language,
    ) -> Self {
        let mut words = vec![symbol.name.clone()];
        let is_default = Modifiers::from_bits_retain(symbol.modifiers).contains(Modifiers::DEFAULT)
            || symbol.name == "default";
        words.extend(
            (is_default && symbol.container.is_empty())
                .then(|| module_word(path, language.profile()).to_owned()),
        );
        ChangedSymbol {
            name: symbol.name.clone(),
            container: symbol.container.clone(),
            kind: symbol.kind,
            change,
            path: path.to_owned(),
            line: symbol.line,
            old_header: None,
            new_header: None,
            is_complete: true,
            language: language.name(),
            aliases: match symbol.kind {
                SymbolKind::Constructor => language.profile().constructor_aliases,
                _ => &[],
            },
            words,
            also_needs: None,
            only_in: None,
            old_signatures: Vec::new(),
            renamed_to: None,
            may_be_supplied: false,
            is_distinctive: false,
            has_more_nulls: false,
        }
    }

    /// Its name behind those of the types around it.
    pub fn qualified_name(&self) -> String {
        if self.kind == SymbolKind::Constructor {
            self.container.clone()
        } else {
            qualify(&self.container, &self.name)
        }
    }

    /// The same, with `()` after a constructor to tell it from its type.
    pub fn label(&self) -> String {
        self.qualified_name() + if self.kind == SymbolKind::Constructor { "()" } else { "" }
    }

    pub(super) fn can_break(&self) -> bool {
        self.change <= SymbolChange::Signature || self.has_more_nulls
    }

    /// The names that a use of it may be spelled with.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let of_constructors =
            ["super", "this"].into_iter().filter(|_| self.kind == SymbolKind::Constructor);
        self.words
            .iter()
            .map(String::as_str)
            .chain(of_constructors)
            .chain(self.aliases.iter().copied())
    }

    pub(super) fn may_be_used_in(&self, path: &str, text: &str) -> bool {
        self.only_in.as_ref().is_none_or(|folder| paths::folder(path) == folder)
            && self.also_needs.as_ref().is_none_or(|word| {
                text.contains(word) || path.starts_with(paths::folder(&self.path))
            })
    }
}

pub(super) fn changed_symbols(
    before: &Before<'_>,
    new: &dyn Program,
    files: &[FilePair<'_>],
) -> Vec<ChangedSymbol> {
    let compare = |file: &FilePair<'_>| {
        // A file that cannot be read makes its symbols unknown, never removed.
        let old = file.old.map_or(Some(None), |path| before.lowered(path).map(Some))?;
        let new = file.new.map_or(Some(None), |path| new.lowered(path).map(Some))?;
        let is_damaged = |unit: Option<&SourceFile<'_>>| {
            unit.is_some_and(|it| it.tree().syntax_error().is_some())
        };
        (!is_damaged(new) || is_damaged(old)).then(|| Comparison::new(before, old, new).run())
    };
    let each: Vec<_> = files.par_iter().filter(|it| it.has_symbols).filter_map(compare).collect();
    let (changed, added): (Vec<_>, Vec<_>) = each.into_iter().unzip();
    let mut symbols: Vec<ChangedSymbol> = changed.into_iter().flatten().collect();
    let removed = symbols.iter().filter(|it| it.change == SymbolChange::Removed);
    let departed: FxHashMap<_, _> =
        removed.map(|it| ((it.qualified_name(), it.kind), it)).collect();
    let arrived = added.into_iter().flatten().map(|(symbol, signatures)| {
        let left = departed.get(&(symbol.qualified_name(), symbol.kind)).copied();
        arrival(symbol, &signatures, left)
    });
    symbols.extend(arrived.collect::<Vec<_>>());
    let mut moved_out: FxHashMap<String, bool> = FxHashMap::default();
    for symbol in symbols
        .iter_mut()
        .filter(|it| it.change == SymbolChange::Removed && !new.contains(&it.path))
    {
        symbol.may_be_supplied |= *moved_out
            .entry(symbol.path.clone())
            .or_insert_with(|| has_moved_out(before, new, &symbol.path));
    }
    symbols.sort_by(|a, b| (&a.path, a.line, &a.name).cmp(&(&b.path, b.line, &b.name)));
    symbols
}

/// A function that moved to another file, and changed on the way, has changed its signature.
fn arrival(
    mut added: ChangedSymbol,
    signatures: &[Signature],
    left: Option<&ChangedSymbol>,
) -> ChangedSymbol {
    if let Some(left) = left.filter(|it| it.old_signatures != signatures) {
        (added.old_signatures, added.old_header) =
            (left.old_signatures.clone(), left.old_header.clone());
        added.change = SymbolChange::Signature;
    }
    added
}

/// Whether a deleted file may live on in another language, in generated code or in a dependency.
fn has_moved_out(before: &Before<'_>, new: &dyn Program, path: &str) -> bool {
    const BUILD_FILES: [&str; 8] = [
        "pom.xml",
        "build.gradle",
        "package.json",
        "Cargo.toml",
        "go.mod",
        "pyproject.toml",
        "requirements",
        "setup.",
    ];
    let stem = |path: &str| {
        paths::file_name(path).split('.').next().unwrap_or_default().to_ascii_lowercase()
    };
    let is_foreign = |other: &str| new.contains(other) && new.lowered(other).is_none();
    let is_successor = |other: &str| stem(other) == stem(path) && is_foreign(other);
    let is_build_file = |other: &str| {
        BUILD_FILES.iter().any(|name| paths::file_name(other).starts_with(name))
            || other.ends_with(".proto")
    };
    let folder_is_gone = new.starting_with(paths::folder(path)).is_empty();
    before
        .changed_paths()
        .any(|other| is_successor(other) || folder_is_gone && is_build_file(other))
}
