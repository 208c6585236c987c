//! Looks at one file's uses of the changed symbols.

mod calls;
mod nullable;
mod removals;

use ocr_index::{Meaning, Resolver, SourceFile, looked_up_name};
use ocr_uast::{Breakage, BreakageKind, Kind, Node, NodeId, Role};
use rustc_hash::FxHashMap;

use super::graph::{Link, Resolution, Usage};
use super::outline::{self, SymbolKind};
use super::{ChangedSymbol, Context, SymbolChange, module_word};

#[derive(Default)]
pub(super) struct Inspection {
    pub(super) uses: Vec<Usage>,
    pub(super) breakages: FxHashMap<NodeId, Breakage>,
}

pub(super) struct Inspector<'a> {
    context: &'a Context<'a>,
    unit: &'a SourceFile<'a>,
    /// Resolves the file's names in the project as it is.
    now: Resolver<'a>,
    /// Resolves the same names in the project as it was.
    then: Resolver<'a>,
}

impl<'a> Inspector<'a> {
    pub(super) fn new(context: &'a Context<'a>, unit: &'a SourceFile<'a>) -> Self {
        let mut then = Resolver::new(context.before, unit);
        then.fall_back_on(context.before.old_path(unit.path()).and_then(|path| then.open(path)));
        Inspector { context, unit, now: Resolver::new(context.new, unit), then }
    }

    pub(super) fn run(&self) -> Inspection {
        let lines = self.unit.tree().lines();
        let mut found = Inspection::default();
        let mut record =
            |node: Node<'a>, symbol: usize, resolution, breakage: Option<(Node<'a>, Breakage)>| {
                let mut usage =
                    Usage::new(node, symbol, resolution, lines.line(node.text_span().start));
                usage.is_broken =
                    breakage.as_ref().is_some_and(|(_, it)| it.kind != BreakageKind::Nullable);
                found.uses.push(usage);
                found.breakages.extend(breakage.map(|(at, breakage)| (at.id(), breakage)));
            };
        for node in self.references().into_iter().filter(|&it| !self.now.may_be_of_the_wrapper(it))
        {
            if let Some((symbol, declaration)) = self.changed_target(node) {
                let call = call_of(node);
                let misfit = call.and_then(|call| {
                    let symbol = &self.context.symbols[symbol];
                    let misfit = self.misfit(call, declaration, symbol);
                    Some((call, misfit.or_else(|| self.newly_nullable(declaration, symbol))?))
                });
                record(node, symbol, self.resolution(node), misfit);
            } else if let Some((symbol, resolution)) = self.removed_target(node) {
                let breakage = removals::breakage(&self.context.symbols[symbol], resolution);
                for stale in self.with_uses(node) {
                    record(stale, symbol, resolution, Some((stale, breakage.clone())));
                }
            }
        }
        found
    }

    fn symbols_named(
        &self,
        name: &str,
    ) -> impl Iterator<Item = (usize, &'a ChangedSymbol)> + Clone + use<'a> {
        let (context, language) = (self.context, self.unit.language().name());
        let indexes = context.by_name.get(name).into_iter().flatten();
        indexes
            .map(move |&index| (index, &context.symbols[index]))
            .filter(move |(_, it)| it.language == language)
    }

    /// The nodes that are spelled like a changed symbol, and the uses of their aliases.
    fn references(&self) -> Vec<Node<'a>> {
        let is_wanted = |name: &str| self.context.by_name.contains_key(name);
        let mut references = Vec::new();
        for node in self.unit.tree().nodes() {
            let is_part_of =
                |kinds: &[Kind]| node.parent().is_some_and(|it| kinds.contains(&it.kind()));
            let is_reference = match node.kind() {
                Kind::VariableRef | Kind::Member | Kind::SelfRef | Kind::TypeRef => {
                    is_wanted(looked_up_name(node))
                }
                Kind::Arg | Kind::Pair => {
                    is_part_of(&[Kind::New, Kind::Destructure, Kind::Collection])
                        && is_wanted(looked_up_name(node))
                }
                Kind::Import => {
                    is_wanted(looked_up_name(node))
                        || node.text().split(['.', '/']).any(is_wanted)
                        || is_wanted(module_word(node.text(), self.unit.profile()))
                }
                _ => false,
            };
            if is_reference {
                references.extend(
                    self.with_uses(node)
                        .into_iter()
                        .filter(|&it| it == node || !is_wanted(it.text())),
                );
            }
        }
        references
    }

    /// A node, and if it is an import or a destructured key, each use of the name that it binds.
    fn with_uses(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let bind = match node.kind() {
            Kind::Import if node.form() == ocr_uast::Form::Root => None,
            Kind::Import if node.role() == Role::Value => {
                node.parent().and_then(|it| it.child(Role::Pattern))
            }
            Kind::Import => node.child(Role::Pattern),
            Kind::Pair
                if self
                    .now
                    .owner_of(node)
                    .is_some_and(|it| matches!(it, Meaning::Module { .. })) =>
            {
                node.child(Role::Value)
            }
            _ => None,
        };
        let (scopes, profile) = (self.unit.scopes(), self.unit.profile());
        let binds = bind.into_iter().flat_map(Node::subtree).filter(|it| it.kind() == Kind::Bind);
        let uses = binds.flat_map(|bind| {
            let is_spelled = move |it: &Node<'a>| {
                matches!(it.kind(), Kind::VariableRef | Kind::TypeRef)
                    && it.text().split('.').next() == Some(bind.text())
            };
            scopes
                .home(bind)
                .subtree()
                .filter(is_spelled)
                .filter(move |&it| scopes.lookup(it, bind.text(), profile) == Some(bind))
        });
        std::iter::once(node).chain(uses).collect()
    }

    /// The changed symbol that a node refers to now, and its declaration.
    fn changed_target(&self, node: Node<'a>) -> Option<(usize, Node<'a>)> {
        let is_called = call_of(node).is_some();
        let called = is_called.then(|| self.now.called_declaration(node)).flatten();
        let candidates = called
            .into_iter()
            .chain(self.now.referent(node).declaration())
            .filter(|&it| it != node);
        candidates.into_iter().find_map(|declaration| {
            // A function that a variable or an export holds goes by that one's name.
            let holder = declaration.parent().filter(|_| {
                declaration.kind() == Kind::Function && declaration.role() == Role::Value
            });
            let named = holder.map_or(declaration, |it| {
                it.child(Role::Pattern).or(it.child(Role::Target)).unwrap_or(it)
            });
            let is_made = is_called && named.kind() == Kind::TypeDecl;
            let (path, container) = (self.now.file_of(named).path(), outline::container(named));
            let is_it = |symbol: &ChangedSymbol| match symbol.kind {
                SymbolKind::Constructor => is_made || named.form() == ocr_uast::Form::Constructor,
                _ => symbol.container == container,
            };
            let name = if node.kind() == Kind::Member && named.kind() == Kind::Bind {
                node.text()
            } else {
                outline::name_of(named)
            };
            let (all, named) = (self.context.symbols, self.context.by_name.get(name)?);
            let from_path =
                named[named.partition_point(|it| all[*it].path.as_str() < path)..].iter();
            let symbols =
                from_path.map(|&index| (index, &all[index])).take_while(|(_, it)| it.path == path);
            let symbols = symbols.filter(|(_, it)| it.change != SymbolChange::Removed && is_it(it));
            symbols.min_by_key(|(_, it)| it.change).map(|(index, _)| (index, declaration))
        })
    }

    fn resolution(&self, node: Node<'a>) -> Resolution {
        let local = self.unit.scopes().lookup(node, node.text(), self.unit.profile());
        match (self.now.owner_of(node), local) {
            (Some(Meaning::Module { .. }), _) => Resolution::Import,
            _ if node.kind() == Kind::Import => Resolution::Import,
            (Some(_), _) => Resolution::Type,
            (None, Some(bind))
                if bind.kind() == Kind::Bind
                    && self.now.value(bind) != Meaning::Unknown
                    && bind.statement().subtree().any(|it| it.kind() == Kind::Import) =>
            {
                Resolution::Import
            }
            (None, Some(_)) => Resolution::Scope,
            (None, None) => Resolution::Package,
        }
    }
}

/// The call that invokes a name, with or without type arguments.
fn call_of(name: Node<'_>) -> Option<Node<'_>> {
    let callee = name
        .parent()
        .filter(|it| it.kind() == Kind::Index && name.role() == Role::Object)
        .unwrap_or(name);
    callee.parent().filter(|it| it.kind().is_call() && it.callee() == Some(callee))
}

impl Link {
    pub(super) fn of(node: Node<'_>) -> Link {
        match node.role() {
            _ if node.kind() == Kind::Import => Link::Imports,
            Role::Base => Link::Inherits,
            _ if call_of(node).is_some() => Link::Calls,
            _ => Link::Uses,
        }
    }
}
