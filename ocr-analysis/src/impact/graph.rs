//! The part of the project's graph that a change reaches: symbols and files, and how they are linked.

use ocr_index::SourceFile;
use ocr_uast::{Form, Kind, Node, Role};
use petgraph::Direction;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::outline::{self, Symbol, SymbolKind};
use super::{ChangedSymbol, SymbolChange};

/// How one piece of code depends on another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Link {
    /// It imports it.
    Imports,
    /// It calls or constructs it.
    Calls,
    /// It extends or implements it.
    Inherits,
    /// It names it in another way.
    Uses,
}

/// How a name was tied to its declaration.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Resolution {
    /// It is declared in a scope of the same file.
    Scope,
    /// Through an import.
    Import,
    /// It is in reach without an import: in the same package, or inherited.
    Package,
    /// Through the type of the object that it is a member of.
    Type,
    /// No other symbol has its name. This is a guess.
    UniqueName,
}

/// One use of a symbol.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Dependent {
    /// The function or type that holds the use. Empty at the top of a file.
    pub name: String,
    /// The file.
    pub path: String,
    /// The line.
    pub line: u32,
    /// What it does with the symbol.
    pub link: Link,
    /// How the use was tied to the symbol.
    pub resolution: Resolution,
    /// Whether the change breaks it.
    pub broken: bool,
    /// The uses of that function or type in turn, as deep as was asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dependents: Vec<Dependent>,
}

pub(super) struct Usage {
    pub(super) symbol: usize,
    pub(super) is_broken: bool,
    user: Symbol,
    line: u32,
    link: Link,
    resolution: Resolution,
}

impl Usage {
    pub(super) fn new(node: Node<'_>, symbol: usize, resolution: Resolution, line: u32) -> Self {
        let named = node.ancestors().filter_map(|outer| match outer.kind() {
            Kind::Function if outer.form() == Form::Lambda => {
                let holder = outer.parent().filter(|it| {
                    outer.role() == Role::Value && it.enclosing(Kind::Function).is_none()
                });
                holder?.child(Role::Pattern)
            }
            Kind::Function | Kind::TypeDecl => Some(outer).filter(|it| !it.text().is_empty()),
            _ => None,
        });
        let user = match named.into_iter().next() {
            Some(holder) => {
                let kind = if holder.form() == Form::Constructor {
                    SymbolKind::Constructor
                } else {
                    SymbolKind::Function
                };
                Symbol {
                    container: outline::container(holder),
                    kind,
                    ..Symbol::of_file(outline::name_of(holder))
                }
            }
            None => Symbol::of_file(""),
        };
        Usage { symbol, is_broken: false, user, line, link: Link::of(node), resolution }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Place {
    path: String,
    name: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Edge {
    line: u32,
    link: Link,
    resolution: Resolution,
    is_broken: bool,
}

/// Edges run from a use to what it uses. It is built outwards from the changed symbols, on demand.
#[derive(Default)]
pub struct ProjectGraph {
    graph: DiGraph<Place, Edge>,
    nodes: FxHashMap<Place, NodeIndex>,
}

impl ProjectGraph {
    fn node(&mut self, path: &str, name: String) -> (NodeIndex, bool) {
        let place = Place { path: path.to_owned(), name };
        let is_new = !self.nodes.contains_key(&place);
        (*self.nodes.entry(place.clone()).or_insert_with(|| self.graph.add_node(place)), is_new)
    }

    /// Records a use. Returns the function or type that holds it, if that is new to the graph.
    pub(super) fn add(
        &mut self,
        used: &ChangedSymbol,
        file: &SourceFile<'_>,
        usage: Usage,
    ) -> Option<ChangedSymbol> {
        let path = file.path();
        let user = ChangedSymbol::new(&usage.user, SymbolChange::Body, path, file.language());
        let (target, _) = self.node(&used.path, used.label());
        let (source, is_new) = self.node(path, user.label());
        let edge = Edge {
            line: usage.line,
            link: usage.link,
            resolution: usage.resolution,
            is_broken: usage.is_broken,
        };
        self.graph.add_edge(source, target, edge);
        Some(user).filter(|it| is_new && !it.name.is_empty())
    }

    /// The uses of a symbol, and theirs down to `depth` levels. Each function is opened once.
    pub fn dependents(&self, symbol: &ChangedSymbol, depth: usize) -> Vec<Dependent> {
        let place = Place { path: symbol.path.clone(), name: symbol.label() };
        self.nodes
            .get(&place)
            .map(|&node| self.users(node, depth, &mut [node].into_iter().collect()))
            .unwrap_or_default()
    }

    fn users(
        &self,
        node: NodeIndex,
        depth: usize,
        opened: &mut rustc_hash::FxHashSet<NodeIndex>,
    ) -> Vec<Dependent> {
        let mut edges: Vec<_> = self
            .graph
            .edges_directed(node, Direction::Incoming)
            .map(|it| (it.source(), *it.weight()))
            .collect();
        edges.sort_by_key(|(source, edge)| (&self.graph[*source].path, edge.line, !edge.is_broken));
        edges.dedup_by_key(|(source, edge)| (*source, edge.line));
        let dependents =
            edges.into_iter().map(|(source, Edge { line, link, resolution, is_broken })| {
                let Place { path, name } = self.graph[source].clone();
                let dependents = if depth > 1 && opened.insert(source) {
                    self.users(source, depth - 1, opened)
                } else {
                    Vec::new()
                };
                Dependent { name, path, line, link, resolution, broken: is_broken, dependents }
            });
        dependents.collect()
    }
}
