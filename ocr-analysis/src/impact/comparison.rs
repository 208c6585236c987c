//! Compares the two outlines of one file.

use std::collections::BTreeMap;

use ocr_index::{Program, Resolver, SourceFile, qualify};
use ocr_uast::{Exports, Form, Kind, Modifiers, Node, Role, paths};
use rustc_hash::{FxHashMap, FxHashSet};

use super::before::Before;
use super::outline::{self, Symbol, SymbolKind, outline};
use super::{ChangedSymbol, SymbolChange, module_word};
use crate::signatures::Signature;

/// A name shorter than this is too likely to be a library's too.
const MIN_DISTINCTIVE_BYTES: usize = 12;

/// A container, a name, and whether it is a method's.
type Key = (String, String, bool);
type Groups = BTreeMap<Key, Vec<Symbol>>;

/// Overloads and twins share a key. A field and a method of one name do not.
fn grouped(unit: Option<&SourceFile<'_>>) -> Groups {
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

pub(super) struct Comparison<'c> {
    before: &'c Before<'c>,
    old: Option<&'c SourceFile<'c>>,
    new: Option<&'c SourceFile<'c>>,
    old_groups: Groups,
    new_groups: Groups,
    /// The old side's methods and imports, by container and name.
    old_nodes: FxHashMap<(String, &'c str), Node<'c>>,
    /// The names that are new, by what a renamed symbol would keep.
    arrivals: FxHashMap<(String, SymbolKind, u64), Vec<Key>>,
    /// What either side exports by default, or assigns to `module.exports`.
    whole_exports: Vec<&'c str>,
    has_more_macros: bool,
    /// The types that gained an annotation, on themselves or on a field.
    newly_annotated: FxHashSet<String>,
}

/// Whether a declaration gave way to an import of the same name.
fn is_passed_on(was: &Symbol, now: &Symbol) -> bool {
    was.kind != SymbolKind::Export && now.kind == SymbolKind::Export
}

fn macro_count(unit: Option<&SourceFile<'_>>) -> usize {
    let nodes = unit.into_iter().flat_map(|unit| unit.tree().nodes());
    nodes
        .filter(|it| it.kind() == Kind::MacroCall && it.enclosing(Kind::Function).is_none())
        .count()
}

/// Each annotation of a type or a field, with the type's name.
fn type_annotations(groups: &Groups) -> FxHashSet<(String, &str)> {
    let holders = groups.values().flatten().filter_map(|symbol| match symbol.kind {
        SymbolKind::Type => Some((qualify(&symbol.container, &symbol.name), symbol)),
        SymbolKind::Field => Some((symbol.container.clone(), symbol)),
        _ => None,
    });
    holders
        .flat_map(|(name, symbol)| {
            symbol.annotations.iter().map(move |it| (name.clone(), it.as_str()))
        })
        .collect()
}

impl<'c> Comparison<'c> {
    pub(super) fn new(
        before: &'c Before<'c>,
        old: Option<&'c SourceFile<'c>>,
        new: Option<&'c SourceFile<'c>>,
    ) -> Self {
        let (old_groups, new_groups) = (grouped(old), grouped(new));
        let old_nodes = old.into_iter().flat_map(|unit| unit.tree().nodes()).filter_map(|node| {
            let name = match node.kind() {
                Kind::Function if node.form() == Form::Method => node.text(),
                Kind::Import if node.form() == Form::Global => node.text(),
                Kind::Import => node.child(Role::Pattern)?.text(),
                _ => return None,
            };
            Some(((outline::container(node), name), node))
        });
        let mut arrivals: FxHashMap<_, Vec<Key>> = FxHashMap::default();
        for (key, now) in new_groups.iter().filter(|(key, _)| !old_groups.contains_key(*key)) {
            arrivals
                .entry((key.0.clone(), now[0].kind, now[0].digest))
                .or_default()
                .push(key.clone());
        }
        let (had, has) = (type_annotations(&old_groups), type_annotations(&new_groups));
        let newly_annotated = has.difference(&had).map(|(name, _)| name.clone()).collect();
        let items = old.into_iter().chain(new).flat_map(|unit| unit.tree().root().children());
        let exporting = items.clone().filter(|it| {
            it.kind() == Kind::Export && it.text() == "default"
                || it.child(Role::Target).is_some_and(|target| target.text() == "exports")
        });
        let defaults = items.filter(|it| it.modifiers().contains(Modifiers::DEFAULT));
        let whole_exports = exporting
            .filter_map(|it| it.child(Role::Value))
            .chain(defaults)
            .map(Node::text)
            .collect();
        let has_more_macros = macro_count(new) > macro_count(old);
        Comparison {
            before,
            old,
            new,
            old_nodes: old_nodes.collect(),
            arrivals,
            whole_exports,
            has_more_macros,
            newly_annotated,
            old_groups,
            new_groups,
        }
    }

    /// The changed symbols, and apart from them the added ones with their signatures.
    pub(super) fn run(&self) -> (Vec<ChangedSymbol>, Vec<(ChangedSymbol, Vec<Signature>)>) {
        let is_renamed = self.old.zip(self.new).is_some_and(|(old, new)| old.path() != new.path());
        let mut changed = Vec::new();
        for (key, was) in &self.old_groups {
            let now = self.new_groups.get(key);
            changed.extend(now.and_then(|now| self.edit(was, now)));
            // The members of a type that is gone are never reached.
            let container_is_gone = !key.0.is_empty()
                && self.old_type(&key.0).is_some()
                && self.type_in(&self.new_groups, &key.0).is_none();
            let is_gone = now.is_none_or(|now| {
                is_renamed && key.0.is_empty()
                    || is_passed_on(&was[0], &now[0])
                    || self.is_withdrawn(&was[0], &now[0])
            });
            if is_gone && !container_is_gone {
                changed.extend(self.removal(was));
            }
        }
        if let Some(old) = self.old.filter(|_| is_renamed || self.new.is_none()) {
            let file = Symbol::of_file(module_word(old.path(), old.profile()));
            changed.push(ChangedSymbol::new(
                &file,
                SymbolChange::Removed,
                old.path(),
                old.language(),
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

    fn describe(
        &self,
        symbol: &Symbol,
        change: SymbolChange,
        unit: &SourceFile<'_>,
    ) -> ChangedSymbol {
        let mut described = ChangedSymbol::new(symbol, change, unit.path(), unit.language());
        let is_private = Modifiers::from_bits_retain(symbol.modifiers).contains(Modifiers::PRIVATE)
            || unit.profile().capitals_export && !symbol.name.starts_with(char::is_uppercase);
        described.only_in = is_private.then(|| paths::folder(unit.path()).to_owned());
        if unit.profile().paths_differ_from_members
            && symbol.kind == SymbolKind::Method
            && symbol.signature.as_ref().is_some_and(|it| !it.has_receiver)
        {
            described.also_needs = symbol.container.rsplit('.').next().map(str::to_owned);
        }
        // `module.exports = Parser` is imported under any name.
        if unit.profile().default_exports
            && symbol.kind != SymbolKind::Method
            && self.whole_exports.contains(&symbol.name.as_str())
        {
            described.words.push(module_word(unit.path(), unit.profile()).to_owned());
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
            has_more_nulls: now.iter().map(|it| it.nulls).max()
                > was.iter().map(|it| it.nulls).max(),
            ..symbol
        })
    }

    /// Whether it lost its `export`.
    fn is_withdrawn(&self, was: &Symbol, now: &Symbol) -> bool {
        let lost = Modifiers::from_bits_retain(was.modifiers & !now.modifiers)
            .intersects(Modifiers::PUBLIC | Modifiers::DEFAULT);
        let has_exports = self.old.is_some_and(|it| it.profile().exports == Exports::Marked);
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
        let is_still_named =
            self.new_groups.contains_key(&(first.container.clone(), first.name.clone(), false));
        if let Some([key]) = self
            .arrivals
            .get(&(first.container.clone(), first.kind, first.digest))
            .map(Vec::as_slice)
            .filter(|_| !is_still_named)
        {
            (removed.renamed_to, removed.new_header) =
                (Some(key.1.clone()), headers(&self.new_groups[key]));
        }
        // A macro or an annotation that came with the change could stand in for it.
        removed.may_be_supplied = self.has_more_macros
            || first.kind != SymbolKind::Field && self.newly_annotated.contains(&first.container);
        let node = self.old_nodes.get(&(first.container.clone(), first.name.as_str())).copied();
        let resolver = Resolver::new(self.before, old);
        if first.kind == SymbolKind::Method {
            let method = node.filter(|it| it.kind() == Kind::Function);
            removed.is_distinctive = method.is_some_and(|it| is_distinctive(&resolver, it));
            removed.may_be_supplied |= method.is_some_and(|it| implements_a_library(&resolver, it));
        }
        let Some(import) =
            node.filter(|it| it.kind() == Kind::Import && first.kind == SymbolKind::Export)
        else {
            return vec![removed];
        };
        // An import matters only to the files that reach through this one.
        removed.also_needs = Some(module_word(old.path(), old.profile()).to_owned())
            .filter(|word| word != "lib" && !import.modifiers().contains(Modifiers::PUBLIC));
        if import.form() != Form::Global {
            return resolver.referent(import).declaration().map(|_| removed).into_iter().collect();
        }
        let passed_on = resolver.files_of(old.tree().root(), import.text());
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
}

/// A library's trait may have a default for the method.
fn implements_a_library<'a>(resolver: &Resolver<'a>, method: Node<'a>) -> bool {
    let implemented =
        method.parent().filter(|it| it.kind() == Kind::Impl).and_then(|it| it.child(Role::Base));
    implemented.is_some_and(|it| resolver.resolve_type(it).declaration().is_none())
}

/// A long name that is no accessor's, of a method that neither overrides nor wraps a library's.
fn is_distinctive<'a>(resolver: &Resolver<'a>, method: Node<'a>) -> bool {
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
            && resolver.referent(it).declaration() != Some(method)
    });
    // Only its own file could call it, and there the object's type is known.
    let is_hidden = resolver.is_file_local(method);
    let is_own = method
        .parent()
        .filter(|it| it.kind() == Kind::TypeDecl)
        .is_none_or(|class| resolver.has_known_members(class, name));
    name.len() >= MIN_DISTINCTIVE_BYTES
        && words >= 2
        && !is_accessor
        && !wraps
        && is_own
        && !is_hidden
}
