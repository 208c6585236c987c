//! The call graph as a person asks for it: all that uses a function, and all that it calls.

use ocr_uast::{Form, Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

use crate::Resolver;
use crate::call_table::bare_callee;
use crate::edges::{Certainty, Edge, called_name};
use crate::items::has_code;
use crate::names::receiver_type_name;
use crate::resolution::{Resolved, looked_up_name};

/// How a piece of code is tied to a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    /// It calls it.
    Direct,
    /// It calls a method that the function overrides or implements.
    Dispatched,
    /// It names it without calling it.
    Reference,
    /// It calls something of that name, which could not be resolved.
    Possible,
}

/// What a call runs.
#[derive(Debug, Clone, PartialEq)]
pub enum Callee<'a> {
    /// A function or a type of the project.
    Project(Node<'a>),
    /// An implementation of the abstract method that it calls.
    Implementation(Node<'a>),
    /// A library's function, by its public name.
    Library(String),
    /// It could not be resolved.
    Unknown,
}

/// The name of the innermost named function or type around `node`, behind those of its types.
/// Empty at the top of a file.
pub fn display_name(node: Node<'_>) -> String {
    let mut around = std::iter::once(node).chain(node.ancestors());
    let is_named = |code: &Node<'_>| {
        has_code(*code) && code.kind() != Kind::File && !own_name(*code).is_empty()
    };
    let Some(code) = around.find(is_named) else { return String::new() };
    let mut names = vec![own_name(code)];
    let is_at_top = code.parent().is_some_and(|parent| parent.kind() == Kind::File);
    names.extend(code.child(Role::Receiver).filter(|_| is_at_top).and_then(receiver_type_name));
    names.extend(around.filter_map(|outer| match outer.kind() {
        Kind::TypeDecl | Kind::Module => Some(outer.text()),
        Kind::Impl => receiver_type_name(outer),
        _ => None,
    }));
    names.retain(|name| !name.is_empty());
    names.reverse();
    names.join(".")
}

/// A call, or an element such as `<Button />`. One such as `<div>` is no code.
fn runs_code(node: Node<'_>) -> bool {
    let is_component =
        |name: Node<'_>| name.kind() == Kind::Member || name.text().starts_with(char::is_uppercase);
    node.kind().is_call() || node.kind() == Kind::Element && node.callee().is_some_and(is_component)
}

fn own_name(code: Node<'_>) -> &str {
    if code.text().is_empty() { called_name(code) } else { code.text() }
}

impl<'a> Resolver<'a> {
    /// The functions of a file that go by `name`. A type stands for its constructors, if it has any.
    pub fn functions_called(&self, root: Node<'a>, name: &str) -> Vec<Node<'a>> {
        let is_constructor = |member: Node<'_>| member.form() == Form::Constructor;
        let items = self.file_of(root).items().nodes(root.tree());
        let named = items.filter(|item| match item.kind() {
            Kind::Function => item.text() == name || called_name(*item) == name,
            Kind::TypeDecl => item.text() == name && !item.children().any(is_constructor),
            _ => false,
        });
        named.collect()
    }

    /// Each place that runs or names a function, by file and position.
    pub fn uses_of(&self, function: Node<'a>) -> Vec<(Node<'a>, Tie)> {
        let edges = self.edges_to(function);
        let mut known = FxHashSet::from_iter(edges.iter().map(|edge| edge.from));
        let mut uses = Vec::from_iter(
            edges.iter().filter_map(|edge| Some((edge.from, self.tie(edge, function)?))),
        );
        let roots =
            self.files_that_may_call(function).into_iter().filter_map(|path| self.open(path));
        for node in roots.flat_map(Node::subtree) {
            let tie = match runs_code(node) {
                true => self.loose_tie(node, function),
                false => self.names_without_calling(node, function).then_some(Tie::Reference),
            };
            uses.extend(tie.filter(|_| known.insert(node)).map(|tie| (node, tie)));
        }
        uses.sort_by_key(|(node, _)| (self.path(*node), node.id()));
        uses
    }

    /// `None` for a call that means another overload.
    fn tie(&self, edge: &Edge<'a>, function: Node<'a>) -> Option<Tie> {
        let overloads = match edge.certainty {
            Certainty::Exact if self.file_of(function).profile().overloading => {
                Semantics::targets(self, edge.from)
            }
            Certainty::Exact => return Some(Tie::Direct),
            Certainty::Dispatched => return Some(Tie::Dispatched),
            Certainty::Handed => return Some(Tie::Reference),
            Certainty::Guessed => return Some(Tie::Possible),
        };
        let is_sure = overloads.len() <= 1;
        (overloads.is_empty() || overloads.contains(&function)).then_some(if is_sure {
            Tie::Direct
        } else {
            Tie::Possible
        })
    }

    /// Of a constructor, a mention of its type counts: as a base, an annotation or a value.
    fn names_without_calling(&self, node: Node<'a>, function: Node<'a>) -> bool {
        let named =
            function.parent().filter(|_| function.form() == Form::Constructor).unwrap_or(function);
        let meaning = match node.kind() {
            _ if node.role() == Role::Callee || looked_up_name(node) != called_name(function) => {
                return false;
            }
            Kind::VariableRef | Kind::Member => self.value(node),
            Kind::TypeRef => self.resolve_type(node),
            _ => return false,
        };
        meaning.declaration() == Some(named)
    }

    /// For a call that the call graph has no edge for.
    fn loose_tie(&self, call: Node<'a>, function: Node<'a>) -> Option<Tie> {
        let callee = bare_callee(call)?;
        let is_namesake = callee.text() == called_name(function);
        // An element renders its component, and a type without a constructor runs its base's.
        if call.kind() == Kind::Element && self.called_declaration(callee) == Some(function)
            || is_namesake
                && function.kind() == Kind::TypeDecl
                && self.value(callee).declaration() == Some(function)
        {
            return Some(Tie::Direct);
        } else if !is_namesake {
            return None;
        }
        let could_reach = callee.kind() == Kind::Member || function.form() != Form::Method;
        let is_open = match self.resolve(callee) {
            Resolved::Unknown => true,
            // A variable or a parameter whose value is not known.
            Resolved::Project(holder) if holder.kind() == Kind::Bind => {
                self.value(callee).known().is_none()
            }
            // An empty method implements nothing in the call graph, and may still be run.
            Resolved::Project(called) => {
                function.form() == Form::Method
                    && self.is_abstract(function)
                    && function.child(Role::Body).is_some()
                    && called.child(Role::Body).is_none()
                    && self.is_abstract(called)
            }
            _ => false,
        };
        (could_reach && is_open).then_some(Tie::Possible)
    }

    /// Each call in a function's body, with what it runs.
    pub fn calls_in(&self, function: Node<'a>) -> Vec<(Node<'a>, Callee<'a>)> {
        let body = function.child(Role::Body).into_iter().flat_map(Node::subtree);
        let calls = body.filter(|node| runs_code(*node));
        calls
            .flat_map(|call| self.callees(call).into_iter().map(move |callee| (call, callee)))
            .collect()
    }

    fn callees(&self, call: Node<'a>) -> Vec<Callee<'a>> {
        let mut targets = Semantics::targets(self, call);
        let component = call
            .callee()
            .filter(|_| call.kind() == Kind::Element)
            .and_then(|name| self.called_declaration(name));
        targets.extend(component.filter(|code| has_code(*code)));
        let implementations = targets.iter().filter(|target| self.is_abstract(**target));
        let implementations =
            implementations.flat_map(|target| self.implementations(*target).to_vec());
        let implementations =
            implementations.filter_map(|id| self.code(id)).map(Callee::Implementation);
        let own =
            Vec::from_iter(targets.iter().copied().map(Callee::Project).chain(implementations));
        if !own.is_empty() {
            return own;
        }
        let library = match bare_callee(call).map(|callee| self.resolve(callee)) {
            Some(Resolved::Library(names)) => names.into_iter().next(),
            _ => None,
        };
        vec![library.map_or(Callee::Unknown, Callee::Library)]
    }
}
