//! Which declaration a name refers to, within one file.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use ocr_uast::{Form, Kind, Modifiers, Node, NodeId, Profile, Role, Tree};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

/// Names are keyed by their hash, since the table cannot borrow from the tree beside it.
fn key(name: &str) -> u64 {
    FxBuildHasher.hash_one(name)
}

/// A declaration is a bind, a function, a type, a module, a variant, or a name that is assigned to.
#[doc(hidden)]
pub struct Scopes {
    /// For each node, the nearest scope above it.
    enclosing: Vec<NodeId>,
    declared: FxHashMap<(NodeId, u64), SmallVec<[NodeId; 2]>>,
    /// Names that a function declares to be global or non-local.
    outer: FxHashMap<(NodeId, u64), Form>,
    pub(crate) wildcard_imports: Vec<NodeId>,
    mentions: OnceLock<FxHashMap<u64, Vec<NodeId>>>,
}

impl Scopes {
    pub(crate) fn new(tree: &Tree, profile: &Profile) -> Self {
        let mut scopes = Scopes {
            enclosing: Vec::with_capacity(tree.node_count()),
            declared: FxHashMap::default(),
            outer: FxHashMap::default(),
            wildcard_imports: Vec::new(),
            mentions: OnceLock::new(),
        };
        for node in tree.nodes() {
            let scope = match node.parent() {
                Some(parent) if opens_scope(parent, profile) => parent.id(),
                Some(parent) => scopes.enclosing[parent.id().index()],
                None => node.id(),
            };
            scopes.enclosing.push(scope);
            scopes.record(node, tree.node(scope), profile);
        }
        scopes
    }

    fn record(&mut self, node: Node<'_>, scope: Node<'_>, profile: &Profile) {
        let home = match node.kind() {
            Kind::Bind | Kind::TypeDecl | Kind::Function if self.is_global(node, scope) => {
                node.tree().root()
            }
            Kind::Bind if is_hoisted(node) => self.function_scope(scope),
            Kind::Bind | Kind::TypeDecl | Kind::Variant => scope,
            // `mod name;` is found through the file that holds its body.
            Kind::Module if !node.modifiers().contains(Modifiers::ABSTRACT) => scope,
            Kind::Function if node.form() == Form::Lambda => node,
            Kind::Function if node.form() == Form::Plain || is_type_scope(scope) => scope,
            Kind::Import if node.form() == Form::Global => {
                return self.wildcard_imports.push(node.id());
            }
            Kind::Outer => {
                let names =
                    node.children().map(|name| ((scope.id(), key(name.text())), node.form()));
                return self.outer.extend(names);
            }
            Kind::VariableRef if profile.assignment_declares && assignment_of(node).is_some() => {
                let function = self.function_scope(scope);
                match self.outer.get(&(function.id(), key(node.text()))) {
                    Some(Form::Global) => node.tree().root(),
                    Some(_) => return,
                    None => function,
                }
            }
            _ => return,
        };
        if !node.text().is_empty() {
            self.declared.entry((home.id(), key(node.text()))).or_default().push(node.id());
        }
    }

    fn is_global(&self, declaration: Node<'_>, scope: Node<'_>) -> bool {
        !self.outer.is_empty()
            && self.outer.get(&(self.function_scope(scope).id(), key(declaration.text())))
                == Some(&Form::Global)
    }

    fn function_scope<'a>(&self, scope: Node<'a>) -> Node<'a> {
        let is_function_like =
            |it: &Node<'a>| matches!(it.kind(), Kind::Function | Kind::TypeDecl | Kind::Module);
        self.chain(scope).find(is_function_like).unwrap_or(scope.tree().root())
    }

    pub(crate) fn scope_of<'a>(&self, node: Node<'a>) -> Node<'a> {
        node.tree().node(self.enclosing[node.id().index()])
    }

    /// `scope`, and each scope around it.
    fn chain<'a>(&self, scope: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(scope), |&scope| scope.parent().map(|_| self.scope_of(scope)))
    }

    /// The declarations of `name` that stand directly in `scope`.
    pub(crate) fn declared_in<'a>(
        &self,
        scope: Node<'a>,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = Node<'a>> {
        let ids = self.declared.get(&(scope.id(), key(name))).into_iter().flatten();
        ids.map(move |&id| scope.tree().node(id)).filter(move |node| node.text() == name)
    }

    /// The declaration that `name` refers to at `from`.
    pub fn lookup<'a>(&self, from: Node<'a>, name: &str, profile: &Profile) -> Option<Node<'a>> {
        let is_called = from.role() == Role::Callee
            && from.parent().is_some_and(|it| it.kind() == Kind::FunctionCall);
        // In `cart::load`, no variable or function called `cart` is meant.
        let starts_path = from.role() == Role::Object
            && from.parent().is_some_and(|it| it.modifiers().contains(Modifiers::STATIC));
        let mut left_a_function = false;
        for scope in self.chain(self.scope_of(from)) {
            if self.outer.get(&(scope.id(), key(name))) == Some(&Form::Global) {
                return self.declared_in(from.tree().root(), name).next();
            }
            let sees_members =
                profile.implicit_receiver || profile.type_body_sees_members && !left_a_function;
            let mut visible = self.declared_in(scope, name).filter(|&declaration| {
                let is_method = declaration.kind() == Kind::Function;
                // An import of a member may be of either.
                let is_imported = declaration.parent().is_some_and(|it| it.kind() == Kind::Import);
                (sees_members || !is_type_scope(scope) || is_type_parameter(declaration))
                    && (!profile.separate_method_names || is_method == is_called || is_imported)
                    && (from.kind() != Kind::TypeRef || may_be_a_type(declaration, profile))
                    && !(starts_path && is_value(declaration))
                    && is_in_reach(declaration, from, scope, profile)
            });
            let found =
                if profile.redeclaration_assigns { visible.next() } else { visible.next_back() };
            if found.is_some() || profile.closed_modules && scope.kind() == Kind::Module {
                return found;
            }
            // A function's decorators and defaults are worked out where it is declared.
            let is_in_body = || {
                !profile.type_body_sees_members
                    || scope.child(Role::Body).is_none_or(|it| it.id() <= from.id())
            };
            left_a_function |= scope.kind() == Kind::Function && is_in_body();
        }
        None
    }

    /// The variables, binds and members that are spelled `name` below `within`, in order.
    pub fn mentions<'a>(&self, within: Node<'a>, name: &str) -> impl Iterator<Item = Node<'a>> {
        let tree = within.tree();
        let by_name = self.mentions.get_or_init(|| {
            let mut by_name: FxHashMap<u64, Vec<NodeId>> = FxHashMap::default();
            for node in tree
                .nodes()
                .filter(|it| matches!(it.kind(), Kind::VariableRef | Kind::Member | Kind::Bind))
            {
                by_name.entry(key(node.text())).or_default().push(node.id());
            }
            by_name
        });
        let ids = by_name.get(&key(name)).map_or(&[][..], Vec::as_slice);
        let from_start =
            ids[ids.partition_point(|&id| id < within.id())..].iter().map(|&id| tree.node(id));
        from_start
            .take_while(move |&node| within.contains(node))
            .filter(move |node| node.text() == name)
    }

    /// Whether the scope of a declaration has another of the same name.
    pub fn is_declared_twice(&self, declaration: Node<'_>) -> bool {
        self.declared_in(self.home(declaration), declaration.text()).nth(1).is_some()
    }

    /// The scope that holds every use of a declaration.
    pub fn home<'a>(&self, declaration: Node<'a>) -> Node<'a> {
        let holds = |scope: &Node<'a>| {
            self.declared_in(*scope, declaration.text()).any(|it| it == declaration)
        };
        self.chain(self.scope_of(declaration)).find(holds).unwrap_or(declaration.tree().root())
    }
}

fn opens_scope(node: Node<'_>, profile: &Profile) -> bool {
    match node.kind() {
        Kind::File
        | Kind::Module
        | Kind::TypeDecl
        | Kind::Impl
        | Kind::Variant
        | Kind::Function => true,
        Kind::Comprehension | Kind::TypeRef => true,
        Kind::Block
        | Kind::If
        | Kind::Loop
        | Kind::ForEach
        | Kind::Match
        | Kind::Case
        | Kind::Catch
        | Kind::With => !profile.assignment_declares,
        _ => false,
    }
}

/// Whether what is declared in `scope` is a member of a type.
pub fn is_type_scope(scope: Node<'_>) -> bool {
    matches!(scope.kind(), Kind::TypeDecl | Kind::Impl | Kind::Variant)
}

/// The statement, parameter or arm whose pattern holds `bind`.
pub fn owner(bind: Node<'_>) -> Option<Node<'_>> {
    use Kind::{Arg, Bind, Destructure, OrPattern, Pair, Spread};
    bind.ancestors()
        .find(|it| !matches!(it.kind(), Arg | Bind | Destructure | OrPattern | Pair | Spread))
}

/// The assignment that writes to `node`, alone or as part of a tuple.
pub(crate) fn assignment_of(node: Node<'_>) -> Option<Node<'_>> {
    let is_group =
        |it: &Node<'_>| matches!(it.kind(), Kind::Collection | Kind::Destructure | Kind::Spread);
    let target = node.ancestors().take_while(is_group).last().unwrap_or(node);
    target.parent().filter(|_| target.role() == Role::Target)
}

/// Whether a statement stores into `node`, alone or as a part of a pattern.
pub fn is_stored_into(node: Node<'_>) -> bool {
    let is_group = |it: &Node<'_>| {
        matches!(it.kind(), Kind::Collection | Kind::Destructure | Kind::Spread | Kind::Pair)
    };
    let whole = node.ancestors().take_while(is_group).last().unwrap_or(node);
    node.role() != Role::Key && matches!(whole.role(), Role::Target | Role::Pattern)
}

fn is_hoisted(bind: Node<'_>) -> bool {
    owner(bind).is_some_and(|owner| owner.modifiers().contains(Modifiers::HOISTED))
}

fn is_value(declaration: Node<'_>) -> bool {
    let is_variable = || {
        owner(declaration).is_some_and(|it| it.kind() != Kind::Import)
            && !is_type_parameter(declaration)
    };
    declaration.kind() == Kind::Function || declaration.kind() == Kind::Bind && is_variable()
}

fn is_type_parameter(declaration: Node<'_>) -> bool {
    declaration.parent().is_some_and(|parent| parent.role() == Role::TypeParameter)
}

/// In `func f(url url.URL)`, the parameter does not hide the package from its own type.
fn may_be_a_type(declaration: Node<'_>, profile: &Profile) -> bool {
    let is_parameter = declaration.kind() == Kind::Bind
        && owner(declaration).is_some_and(|it| it.kind() == Kind::Param);
    is_type_parameter(declaration) || !is_parameter || profile.block_wide_variables
}

/// A local variable starts after its declaration, and is not in reach of its own initial value.
fn is_in_reach(declaration: Node<'_>, from: Node<'_>, scope: Node<'_>, profile: &Profile) -> bool {
    let is_ordered = !(profile.assignment_declares || profile.block_wide_variables)
        && declaration.kind() == Kind::Bind
        && !matches!(scope.kind(), Kind::File | Kind::Module | Kind::TypeDecl | Kind::Impl);
    let Some(owner) = owner(declaration).filter(|_| is_ordered && from != declaration) else {
        return true;
    };
    if owner.kind() == Kind::Import || owner.modifiers().contains(Modifiers::STATIC) {
        return true;
    }
    let is_source = |it: &Node<'_>| {
        matches!(it.role(), Role::Value | Role::Iterable | Role::Subject | Role::Type)
    };
    declaration.id() < from.id()
        && !owner.children().filter(is_source).any(|source| source.contains(from))
}
