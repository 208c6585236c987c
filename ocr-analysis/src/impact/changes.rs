//! Compares the outlines of the changed files.

use std::collections::BTreeMap;

use ocr_uast::{Form, Kind, Modifiers, Node, Role, paths};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::before::Before;
use super::outline::{self, Symbol, SymbolKind, outline};
use super::signature::Signature;
use super::{FilePair, module_word};
use crate::meaning::qualify;
use crate::project::Units;
use crate::{Analyzer, Unit};

/// A name shorter than this is too likely to be a library's too.
const MIN_DISTINCTIVE_BYTES: usize = 12;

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
    /// If set, such a file holds this too.
    pub(super) also_needs: Option<String>,
    /// If set, such a file is directly in this folder.
    pub(super) only_in: Option<String>,
    pub(super) old_signatures: Vec<Signature>,
    pub(super) renamed_to: Option<String>,
    /// A macro, an annotation or a dependency that came with the change may supply it now.
    pub(super) may_be_supplied: bool,
    /// A call by this name, on an object of unknown type, is most likely a call of it.
    pub(super) is_distinctive: bool,
}

impl ChangedSymbol {
    pub(super) fn new(
        symbol: &Symbol,
        change: SymbolChange,
        path: &str,
        language: &'static str,
    ) -> Self {
        let mut words = vec![symbol.name.clone()];
        let is_default = Modifiers::from_bits_retain(symbol.modifiers).contains(Modifiers::DEFAULT)
            || symbol.name == "default";
        words.extend(
            (is_default && symbol.container.is_empty()).then(|| module_word(path).to_owned()),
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
            language,
            words,
            also_needs: None,
            only_in: None,
            old_signatures: Vec::new(),
            renamed_to: None,
            may_be_supplied: false,
            is_distinctive: false,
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

    pub(super) fn can_break(&self) -> bool {
        self.change <= SymbolChange::Signature
    }

    /// The names that a use of it may be spelled with.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let of_constructors = ["super", "this", "__init__", "cls"]
            .into_iter()
            .filter(|_| self.kind == SymbolKind::Constructor);
        self.words.iter().map(String::as_str).chain(of_constructors)
    }

    pub(super) fn may_be_used_in(&self, path: &str, text: &str) -> bool {
        self.only_in.as_ref().is_none_or(|folder| paths::folder(path) == folder)
            && self.also_needs.as_ref().is_none_or(|word| {
                text.contains(word) || path.starts_with(paths::folder(&self.path))
            })
    }
}

type Groups = BTreeMap<(String, String, bool), Vec<Symbol>>;

/// Overloads and twins share a key. A field and a method of one name do not.
fn grouped(unit: Option<&Unit<'_>>) -> Groups {
    let mut groups = Groups::new();
    for symbol in unit.map(outline).unwrap_or_default() {
        let is_method = matches!(symbol.kind, SymbolKind::Method | SymbolKind::Constructor);
        groups
            .entry((symbol.container.clone(), symbol.name.clone(), is_method))
            .or_default()
            .push(symbol);
    }
    groups
}

fn headers(symbols: &[Symbol]) -> Option<String> {
    let callable =
        symbols.iter().enumerate().filter(|(index, it)| *index == 0 || it.signature.is_some());
    Some(callable.map(|(_, it)| it.header.as_str()).collect::<Vec<_>>().join("\n"))
}

fn signatures(symbols: &[Symbol]) -> Vec<Signature> {
    symbols.iter().filter_map(|it| it.signature.clone()).collect()
}

pub(super) fn changed_symbols(
    before: &Before<'_>,
    new: &dyn Units,
    files: &[FilePair<'_>],
) -> Vec<ChangedSymbol> {
    let compare = |file: &FilePair<'_>| {
        // A file that cannot be read makes its symbols unknown, never removed.
        let old = file.old.map_or(Some(None), |path| before.lowered(path).map(Some))?;
        let new = file.new.map_or(Some(None), |path| new.lowered(path).map(Some))?;
        let is_damaged =
            |unit: Option<&Unit<'_>>| unit.is_some_and(|it| it.tree.syntax_error().is_some());
        (!is_damaged(new) || is_damaged(old)).then(|| {
            Comparison { before, old, new, old_groups: grouped(old), new_groups: grouped(new) }
                .run()
        })
    };
    let each: Vec<_> = files.par_iter().filter(|it| it.has_symbols).filter_map(compare).collect();
    let (mut symbols, added): (Vec<_>, Vec<_>) = each.into_iter().unzip::<_, _, Vec<_>, Vec<_>>();
    let mut symbols: Vec<ChangedSymbol> = symbols.drain(..).flatten().collect();
    symbols.extend(
        added
            .into_iter()
            .flatten()
            .map(|(symbol, signatures)| arrival(symbol, &signatures, &symbols))
            .collect::<Vec<_>>(),
    );
    for symbol in symbols
        .iter_mut()
        .filter(|it| it.change == SymbolChange::Removed && !new.contains(&it.path))
    {
        symbol.may_be_supplied |= has_moved_out(before, new, &symbol.path);
    }
    symbols.sort_by(|a, b| (&a.path, a.line, &a.name).cmp(&(&b.path, b.line, &b.name)));
    symbols
}

/// A function that moved to another file, and changed on the way, has changed its signature.
fn arrival(
    mut added: ChangedSymbol,
    signatures: &[Signature],
    others: &[ChangedSymbol],
) -> ChangedSymbol {
    let is_same = |it: &&ChangedSymbol| {
        it.change == SymbolChange::Removed
            && (&it.name, &it.container, it.kind) == (&added.name, &added.container, added.kind)
    };
    if let Some(left) = others.iter().find(is_same).filter(|it| it.old_signatures != signatures) {
        (added.old_signatures, added.old_header) =
            (left.old_signatures.clone(), left.old_header.clone());
        added.change = SymbolChange::Signature;
    }
    added
}

/// Whether a deleted file may live on in another language, in generated code or in a dependency.
fn has_moved_out(before: &Before<'_>, new: &dyn Units, path: &str) -> bool {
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

struct Comparison<'c> {
    before: &'c Before<'c>,
    old: Option<&'c Unit<'c>>,
    new: Option<&'c Unit<'c>>,
    old_groups: Groups,
    new_groups: Groups,
}

impl Comparison<'_> {
    /// The changed symbols, and apart from them the added ones with their signatures.
    fn run(&self) -> (Vec<ChangedSymbol>, Vec<(ChangedSymbol, Vec<Signature>)>) {
        let is_renamed = self.old.zip(self.new).is_some_and(|(old, new)| old.path != new.path);
        let mut changed = Vec::new();
        for (key, was) in &self.old_groups {
            let now = self.new_groups.get(key);
            changed.extend(now.and_then(|now| self.edit(was, now)));
            // The members of a type that is gone are never reached.
            let container_is_gone = !key.0.is_empty()
                && self.old_type(&key.0).is_some()
                && self.type_in(&self.new_groups, &key.0).is_none();
            let is_gone = now.is_none_or(|now| {
                is_renamed && key.0.is_empty() || self.is_withdrawn(&was[0], &now[0])
            });
            if is_gone && !container_is_gone {
                changed.extend(self.removal(was));
            }
        }
        if let Some(old) = self.old.filter(|_| is_renamed || self.new.is_none()) {
            let file = Symbol::of_file(module_word(old.path));
            changed.push(ChangedSymbol::new(
                &file,
                SymbolChange::Removed,
                old.path,
                old.language.name(),
            ));
        }
        let fresh = self.new_groups.iter().filter(|(key, now)| {
            !self.old_groups.contains_key(*key) && now[0].kind != SymbolKind::Export
        });
        let added = fresh.filter_map(|(_, now)| {
            let symbol = self.describe(&now[0], SymbolChange::Added, self.new?);
            Some((ChangedSymbol { new_header: headers(now), ..symbol }, signatures(now)))
        });
        (changed, added.collect())
    }

    fn describe(&self, symbol: &Symbol, change: SymbolChange, unit: &Unit<'_>) -> ChangedSymbol {
        let mut described = ChangedSymbol::new(symbol, change, unit.path, unit.language.name());
        let is_private = Modifiers::from_bits_retain(symbol.modifiers).contains(Modifiers::PRIVATE)
            || unit.profile().shared_package_variables
                && !symbol.name.starts_with(char::is_uppercase);
        described.only_in = is_private.then(|| paths::folder(unit.path).to_owned());
        if unit.profile().closed_modules
            && symbol.kind == SymbolKind::Method
            && symbol.signature.as_ref().is_some_and(|it| !it.has_receiver)
        {
            described.also_needs = symbol.container.rsplit('.').next().map(str::to_owned);
        }
        // `module.exports = Parser` is imported under any name.
        if !unit.profile().export_objects.is_empty()
            && symbol.kind != SymbolKind::Method
            && unit.tree.source().contains(&format!("exports = {}", symbol.name))
        {
            described.words.push(module_word(unit.path).to_owned());
            described.words.dedup();
        }
        described
    }

    fn edit(&self, was: &[Symbol], now: &[Symbol]) -> Option<ChangedSymbol> {
        let (old_signatures, new_signatures) = (signatures(was), signatures(now));
        let differs = |it: &&Symbol| {
            !was.iter().any(|old| old.digest == it.digest && old.signature == it.signature)
        };
        let change = if old_signatures.iter().any(|it| !new_signatures.contains(it))
            && !new_signatures.is_empty()
        {
            SymbolChange::Signature
        } else {
            now.iter()
                .find(differs)
                .filter(|it| it.kind != SymbolKind::Export)
                .map(|_| SymbolChange::Body)?
        };
        let symbol = self.describe(now.iter().find(differs).unwrap_or(&now[0]), change, self.new?);
        Some(ChangedSymbol {
            old_header: headers(was),
            new_header: headers(now),
            old_signatures,
            ..symbol
        })
    }

    /// Whether it lost its `export`.
    fn is_withdrawn(&self, was: &Symbol, now: &Symbol) -> bool {
        let lost = Modifiers::from_bits_retain(was.modifiers & !now.modifiers)
            .intersects(Modifiers::PUBLIC | Modifiers::DEFAULT);
        let has_exports = self.old.is_some_and(|it| !it.profile().export_objects.is_empty());
        let exports_in = |groups: &Groups| {
            groups
                .get(&(String::new(), was.name.clone(), false))
                .is_some_and(|all| all.iter().any(|it| it.kind == SymbolKind::Export))
        };
        has_exports
            && was.container.is_empty()
            && (lost || exports_in(&self.old_groups) && !exports_in(&self.new_groups))
    }

    fn old_type(&self, name: &str) -> Option<&Symbol> {
        self.type_in(&self.old_groups, name)
    }

    fn type_in<'g>(&self, groups: &'g Groups, name: &str) -> Option<&'g Symbol> {
        let (container, own) = name.rsplit_once('.').unwrap_or(("", name));
        groups
            .get(&(container.to_owned(), own.to_owned(), false))?
            .iter()
            .find(|it| it.kind == SymbolKind::Type)
    }

    fn removal(&self, was: &[Symbol]) -> Vec<ChangedSymbol> {
        let (Some(old), first) = (self.old, &was[0]) else { return Vec::new() };
        let mut removed = self.describe(first, SymbolChange::Removed, old);
        (removed.old_header, removed.old_signatures) = (headers(was), signatures(was));
        let is_successor = |(key, now): &(&(String, String, bool), &Vec<Symbol>)| {
            !self.old_groups.contains_key(*key)
                && (&now[0].container, now[0].kind, now[0].digest)
                    == (&first.container, first.kind, first.digest)
        };
        let mut successors = self.new_groups.iter().filter(is_successor).map(|(_, now)| now);
        if let (Some(now), None) = (successors.next(), successors.next()) {
            (removed.renamed_to, removed.new_header) = (Some(now[0].name.clone()), headers(now));
        }
        removed.may_be_supplied = self.may_be_generated(first);
        let declares = |it: &Node<'_>| {
            outline::name_of(*it) == first.name && outline::container(*it) == first.container
        };
        let analyzer = Analyzer::over(self.before, old);
        if first.kind == SymbolKind::Method {
            let method = old.tree.nodes().filter(|it| it.kind() == Kind::Function).find(declares);
            removed.is_distinctive = method.is_some_and(|it| is_distinctive(&analyzer, it));
            removed.may_be_supplied |= method.is_some_and(|it| implements_a_library(&analyzer, it));
        }
        let is_import = |it: &Node<'_>| {
            it.kind() == Kind::Import
                && (it.form() == Form::Global && declares(it)
                    || it.child(Role::Pattern).as_ref().is_some_and(declares))
        };
        let Some(import) =
            old.tree.nodes().find(is_import).filter(|_| first.kind == SymbolKind::Export)
        else {
            return vec![removed];
        };
        // An import matters only to the files that reach through this one.
        removed.also_needs = Some(module_word(old.path).to_owned())
            .filter(|word| word != "lib" && !import.modifiers().contains(Modifiers::PUBLIC));
        if import.form() != Form::Global {
            return analyzer.referent(import).declaration().map(|_| removed).into_iter().collect();
        }
        let passed_on = analyzer.files_of(old.tree.root(), import.text());
        let names = passed_on
            .iter()
            .filter_map(|path| self.before.lowered(path))
            .flat_map(outline)
            .filter(|it| it.container.is_empty());
        names
            .map(|it| ChangedSymbol {
                words: vec![it.name.clone()],
                name: it.name,
                ..removed.clone()
            })
            .collect()
    }

    /// Whether its type gained an annotation, or its file a macro, that could stand in for it.
    fn may_be_generated(&self, symbol: &Symbol) -> bool {
        let macros = |unit: Option<&Unit<'_>>| {
            let nodes = unit.iter().flat_map(|unit| unit.tree.nodes());
            nodes
                .filter(|it| it.kind() == Kind::MacroCall && it.enclosing(Kind::Function).is_none())
                .count()
        };
        let annotated = |groups: &Groups| -> Vec<String> {
            let related = groups
                .values()
                .flatten()
                .filter(|it| it.kind == SymbolKind::Field && it.container == symbol.container);
            related
                .chain(self.type_in(groups, &symbol.container))
                .flat_map(|it| it.annotations.clone())
                .collect()
        };
        let had = annotated(&self.old_groups);
        macros(self.new) > macros(self.old)
            || symbol.kind != SymbolKind::Field
                && annotated(&self.new_groups).iter().any(|it| !had.contains(it))
    }
}

impl Symbol {
    pub(super) fn of_file(name: &str) -> Self {
        let (container, header, annotations) = Default::default();
        Symbol {
            name: name.to_owned(),
            container,
            kind: SymbolKind::File,
            line: 1,
            header,
            signature: None,
            modifiers: 0,
            annotations,
            digest: 0,
        }
    }
}

/// A library's trait may have a default for the method.
fn implements_a_library<'a>(analyzer: &Analyzer<'a>, method: Node<'a>) -> bool {
    let implemented =
        method.parent().filter(|it| it.kind() == Kind::Impl).and_then(|it| it.child(Role::Base));
    implemented.is_some_and(|it| analyzer.resolve_type(it).declaration().is_none())
}

/// A long name that is no accessor's, of a method that neither overrides nor wraps a library's.
fn is_distinctive<'a>(analyzer: &Analyzer<'a>, method: Node<'a>) -> bool {
    let name = method.text();
    let words = 1 + name
        .trim_matches('_')
        .char_indices()
        .skip(1)
        .filter(|(_, it)| *it == '_' || it.is_uppercase())
        .count();
    let is_accessor = words < 3
        && ["get", "set", "is", "Get", "Set"].iter().any(|prefix| name.starts_with(prefix));
    let wraps = method.subtree().any(|it| {
        it.kind() == Kind::Member
            && it.text() == name
            && analyzer.referent(it).declaration() != Some(method)
    });
    let is_own = method
        .parent()
        .filter(|it| it.kind() == Kind::TypeDecl)
        .is_none_or(|class| analyzer.has_known_members(class, name));
    name.len() >= MIN_DISTINCTIVE_BYTES && words >= 2 && !is_accessor && !wraps && is_own
}
