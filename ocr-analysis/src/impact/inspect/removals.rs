//! Uses of what is no longer there.

use ocr_index::{Meaning, is_guarded, is_pascal_case, is_stored_into, looked_up_name};
use ocr_uast::sentence::say;
use ocr_uast::{Breakage, BreakageKind, Form, Kind, Node, Role};

use super::Inspector;
use crate::checks::syntax::is_module;
use crate::impact::{ChangedSymbol, Resolution, SymbolChange, SymbolKind, outline};

/// How many re-exports a stale name is followed through.
const MAX_REEXPORTS: usize = 4;

pub(super) fn breakage(symbol: &ChangedSymbol, resolution: Resolution) -> Breakage {
    let (name, path) = (symbol.qualified_name(), &symbol.path);
    let explanation = match (&symbol.renamed_to, symbol.kind) {
        (_, SymbolKind::File) => say!("{path} is gone", "{path} 已被删除"),
        (Some(new), _) => say!("`{name}` was renamed to `{new}`", "`{name}` 已改名为 `{new}`"),
        (None, _) => say!("`{name}` is gone from {path}", "`{name}` 已从 {path} 中删除"),
    };
    let mut breakage = Breakage::explained(BreakageKind::Removed, explanation, path, symbol.line);
    (breakage.old_signature, breakage.new_signature) =
        (symbol.old_header.clone(), symbol.new_header.clone());
    breakage.is_guess = resolution == Resolution::UniqueName;
    breakage
}

impl<'a> Inspector<'a> {
    /// The removed symbol that a node referred to, and how that is known.
    pub(super) fn removed_target(&self, node: Node<'a>) -> Option<(usize, Resolution)> {
        let is_dynamic = self.unit.profile().dynamic_members;
        // Assigning to a member makes it, unless types are checked.
        let makes_it = is_dynamic && is_stored_into(node) && node.kind() != Kind::Pair;
        if makes_it
            || is_dynamic && is_guarded(node, looked_up_name(node), self.unit.profile())
            || self.context.unreadable.contains(looked_up_name(node))
        {
            return None;
        }
        let found = self.stale(node, MAX_REEXPORTS).map(|it| (it, self.resolution(node)));
        let found = found.or_else(|| Some((self.guess(node)?, Resolution::UniqueName)));
        found.filter(|(index, _)| !self.was_a_backport(node, *index))
    }

    /// Whether the use went to a deleted copy of a module that the language brings itself.
    fn was_a_backport(&self, node: Node<'a>, symbol: usize) -> bool {
        let start = std::iter::successors(Some(node), |it| it.child(Role::Object)).last();
        let import = start.and_then(|name| match name.kind() {
            Kind::Import => Some(name),
            _ => self.unit.scopes().lookup(name, name.text(), self.unit.profile())?.parent(),
        });
        let dependencies = self.unit.language().adapter().dependencies();
        import.zip(dependencies).is_some_and(|(import, dependencies)| {
            import.kind() == Kind::Import && dependencies.is_built_in(import.text())
        }) && !self.context.new.contains(&self.context.symbols[symbol].path)
    }

    fn removed(
        &self,
        name: &str,
    ) -> impl Iterator<Item = (usize, &'a ChangedSymbol)> + Clone + use<'a> {
        self.symbols_named(name).filter(|(_, it)| it.change == SymbolChange::Removed)
    }

    fn stale(&self, node: Node<'a>, reexports: usize) -> Option<usize> {
        if let Some(file) = self.deleted_module(node) {
            return Some(file);
        }
        let name = looked_up_name(node);
        let is_bound = self.now.owner_of(node).is_none()
            && self.unit.scopes().lookup(node, name, self.unit.profile()).is_some();
        if is_bound
            || self.now.referent(node).declaration().is_some()
            || self.now.module_roots(&self.now.referent(node)).is_some()
        {
            return None;
        }
        let was = self.then.referent(node).declaration()?;
        let (path, container) = (self.then.file_of(was).path(), outline::container(was));
        let named = self
            .removed(name)
            .chain(self.removed(outline::name_of(was)))
            .filter(|(_, it)| it.kind != SymbolKind::File);
        let is_it = |it: &ChangedSymbol| it.path == path && it.container == container;
        let is_reached_export = |it: &ChangedSymbol| {
            it.kind == SymbolKind::Export
                && it.may_be_used_in(self.unit.path(), self.unit.tree().source())
        };
        let (index, symbol) = named
            .clone()
            .find(|(_, it)| is_it(it))
            .or_else(|| named.clone().find(|(_, it)| is_reached_export(it)))?;
        (!symbol.may_be_supplied && self.is_absent(node, name, symbol, reexports)).then_some(index)
    }

    /// The deleted file that an import, or a path in the code, named.
    fn deleted_module(&self, node: Node<'a>) -> Option<usize> {
        let root = self.unit.tree().root();
        let whole = (node.kind() == Kind::Import)
            .then(|| Meaning::Module { path: node.text().into(), spelled_in: root });
        let by_steps =
            matches!(node.kind(), Kind::Import | Kind::Member).then(|| self.then.referent(node));
        // A module may have moved, and be passed on under its old name.
        let is_still_there = self.now.module_roots(&self.now.referent(node)).is_some();
        whole.into_iter().chain(by_steps).filter(|_| !is_still_there).find_map(|module| {
            let Meaning::Module { path, spelled_in } = module else { return None };
            let (was, now) =
                (self.then.files_of(spelled_in, &path), self.now.files_of(root, &path));
            let file = was.first().filter(|_| spelled_in == root && now.is_empty())?;
            let is_parent_gone = node
                .child(Role::Object)
                .is_some_and(|it| self.now.module_roots(&self.now.value(it)).is_none());
            let (index, symbol) = self
                .removed(crate::impact::module_word(file, self.unit.profile()))
                .find(|(_, it)| it.kind == SymbolKind::File && it.path == *file)?;
            (!symbol.may_be_supplied && !is_parent_gone && !self.context.new.contains(file))
                .then_some(index)
        })
    }

    fn is_absent(
        &self,
        node: Node<'a>,
        name: &str,
        symbol: &ChangedSymbol,
        reexports: usize,
    ) -> bool {
        let owner = match self.now.owner_of(node) {
            Some(Meaning::Object(of_type)) => (*of_type).clone(),
            Some(owner) => owner,
            // `const EventSource = …` was a polyfill, and browsers have too many globals to list.
            None if symbol.kind == SymbolKind::Variable
                && self.unit.profile().host_globals
                && is_pascal_case(name) =>
            {
                return false;
            }
            None if self.context.globals.contains(name) && !is_module(self.unit.tree().root()) => {
                return false;
            }
            None => return self.is_unbound(node, name),
        };
        match (self.now.module_roots(&owner), &owner) {
            (_, Meaning::Declared(class)) if class.kind() == Kind::TypeDecl => {
                let may_be_set = symbol.kind == SymbolKind::Field
                    && self.unit.language().adapter().has_dynamic_fields(*class);
                self.now.has_known_members(*class, name)
                    && !may_be_set
                    && !self.is_added_elsewhere(*class, name)
            }
            (Some(roots), _) => {
                roots.into_iter().all(|root| self.is_not_offered(root, name, reexports))
            }
            // A package that lists no files, or a module that went with the symbol.
            (None, Meaning::Module { .. }) => {
                symbol.container.is_empty()
                    && (node.kind() == Kind::Import || self.unit.profile().open_packages)
            }
            (None, _) => node.kind() == Kind::Import && !self.context.new.contains(&symbol.path),
        }
    }

    /// A module that imports the name itself offers it, unless that import is stale too.
    fn is_not_offered(&self, module: Node<'a>, name: &str, reexports: usize) -> bool {
        if !matches!(module.kind(), Kind::File | Kind::Module) {
            return false;
        }
        let unit = self.now.file_of(module);
        let is_package = unit.profile().shared_package_scope;
        let Some(offer) = self.now.offer(module, name).filter(|_| !is_package) else {
            return self.now.has_known_exports(module, name);
        };
        let import = offer.parent().filter(|_| offer.kind() == Kind::Bind).unwrap_or(offer);
        import.kind() == Kind::Import
            && reexports > 0
            && Inspector::new(self.context, unit).stale(import, reexports - 1).is_some()
    }

    /// Whether nothing around a bare name could supply it.
    fn is_unbound(&self, node: Node<'a>, name: &str) -> bool {
        let may_supply = |import: Node<'a>| match self.now.module_roots(&self.now.referent(import))
        {
            Some(roots) => roots.into_iter().any(|it| {
                it.kind() != Kind::TypeDecl && !self.is_not_offered(it, name, MAX_REEXPORTS)
            }),
            // An import that was there before would have had to hold the same name by chance.
            None => self.context.before.is_changed(self.unit.path()),
        };
        self.now.is_unbound(node, name) && !self.now.wildcard_imports(node).any(may_supply)
    }

    /// Whether a subclass, a trait for all types or a stray assignment may give objects the member.
    fn is_added_elsewhere(&self, class: Node<'a>, name: &str) -> bool {
        let profile = self.unit.profile();
        let own_name = self.now.qualified_name(class);
        let places = self.context.still_declared.get(name).into_iter().flatten();
        let mut declarations =
            places.filter_map(|(path, id)| Some(self.now.open(path)?.tree().node(*id)));
        declarations.any(|declaration| {
            let holder = declaration
                .ancestors()
                .find(|it| matches!(it.kind(), Kind::TypeDecl | Kind::Module));
            let is_related = |it: Node<'a>| {
                it.text() == class.text()
                    || self.now.type_names(it, &Meaning::Declared(it)).contains(&own_name)
            };
            let is_defined = declaration.kind() == Kind::StringLiteral
                || declaration.kind() == Kind::Pair
                    && declaration.tree().root() == class.tree().root();
            let is_stray = is_defined
                || declaration
                    .child(Role::Object)
                    .is_some_and(|it| !matches!(it.text(), "self" | "this"));
            profile.dynamic_members && (is_stray || holder.is_some_and(is_related))
                || profile.impl_blocks && holder.is_some_and(|it| it.form() == Form::Interface)
        })
    }

    /// A call on an object of unknown type, by a name that only the removed method had.
    fn guess(&self, node: Node<'a>) -> Option<usize> {
        let name = node.text();
        // What a library's object gives is not the project's, unless it is a collection of unknown items.
        let is_of_a_library = |it: Node<'a>| {
            matches!(self.now.value(it), Meaning::Object(class) if class.declaration().is_none())
                && self.now.type_of(it).arguments.is_empty()
        };
        let mut chain = std::iter::successors(node.child(Role::Object), |it| it.receiver());
        let is_unknown = node.role() == Role::Callee
            && (self.unit.profile().dynamic_types || !chain.any(is_of_a_library))
            && [&self.now, &self.then].iter().all(|it| it.owner_of(node) == Some(Meaning::Unknown));
        let mut removed = self.removed(name);
        let (index, symbol) =
            removed.next().filter(|_| is_unknown && node.kind() == Kind::Member)?;
        let was_there = self
            .then
            .earlier_tree(self.unit.tree().root())
            .map_or(!self.context.before.is_changed(self.unit.path()), |it| {
                it.source().contains(name)
            });
        let is_unique = removed.next().is_none() && !self.context.still_declared.contains_key(name);
        // Where a compiler knows the type, a file that never names the project's mostly means a library's.
        let owner = symbol.container.rsplit('.').next().unwrap_or_default();
        let is_near =
            self.unit.profile().dynamic_types || self.unit.tree().source().contains(owner);
        (symbol.is_distinctive && !symbol.may_be_supplied && is_unique && was_there && is_near)
            .then_some(index)
    }
}
