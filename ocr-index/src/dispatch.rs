//! Which functions a call can run: overloads, overrides and implementations.

use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use crate::Resolver;
use crate::meaning::Meaning;

/// A method with more implementations is a protocol, and following them all proves nothing.
const MAX_IMPLEMENTATIONS: usize = 6;
const MAX_NAMESAKES: usize = 2;
/// A name that more files may declare is too common to go by.
const MAX_FILES_OF_A_GUESS: usize = 16;
const MAX_SEARCHED_FILES: usize = 200;

fn parameter_count(function: Node<'_>) -> usize {
    function.children_in(Role::Parameter).count()
}

impl<'a> Resolver<'a> {
    /// The method that an object of `class` runs for `name`.
    pub fn method_of(&self, class: Node<'a>, name: &str, callee: Node<'a>) -> Option<Node<'a>> {
        let member = self.value_of(self.type_member(callee, class, name));
        member.declaration().filter(|it| it.kind() == Kind::Function)
    }

    /// A file that has a method's name only behind dots just calls it.
    fn may_declare(&self, path: &str, name: &str) -> bool {
        self.project.text(path).is_some_and(|text| {
            memchr::memmem::find_iter(text.as_bytes(), name).any(|at| !text[..at].ends_with('.'))
        })
    }

    /// The project's methods that a call on an object of unknown type may run, going by their name.
    pub fn namesakes(&self, callee: Node<'a>) -> Vec<Node<'a>> {
        let (file, name) = (self.file_of(callee), callee.text());
        // A single word, such as `save`, is as likely a library's.
        let has_words =
            name.trim_matches('_').chars().skip(1).any(|it| it == '_' || it.is_uppercase());
        if !has_words || file.language.models().may_end_in(name) {
            return Vec::new();
        }
        let holders: Vec<_> = self
            .project
            .files_with(file.language, &[name])
            .into_iter()
            .filter(|path| self.may_declare(path, name))
            .collect();
        let paths = Some(holders).filter(|it| it.len() <= MAX_FILES_OF_A_GUESS);
        let nodes =
            paths.into_iter().flatten().filter_map(|path| self.open(path)).flat_map(Node::subtree);
        let is_it = |it: &Node<'a>| {
            it.form() == Form::Method
                && it.text() == name
                && !is_abstract(*it)
                && !self.is_test(*it)
        };
        let found: Vec<_> = nodes.filter(is_it).take(MAX_NAMESAKES + 1).collect();
        if found.len() > MAX_NAMESAKES { Vec::new() } else { found }
    }

    /// The methods with a body that stand in for one that has none, and whether the search was complete.
    pub fn implementations(&self, method: Node<'a>) -> (Vec<Node<'a>>, bool) {
        let Some(interface) = self.own_type(method).declaration() else {
            return (Vec::new(), true);
        };
        if is_native(method, interface) {
            return (Vec::new(), true);
        }
        let file = self.file_of(method);
        // Where no type names its interfaces, having their methods is enough.
        let is_structural = file.profile().structural_interfaces;
        let clue = if is_structural { method.text() } else { interface.text() };
        let mut paths = self.project.files_with(file.language, &[clue, method.text()]);
        paths.retain(|path| self.may_declare(path, method.text()));
        let is_complete = paths.len() <= MAX_SEARCHED_FILES;
        let nodes = paths
            .into_iter()
            .take(MAX_SEARCHED_FILES)
            .filter_map(|path| self.open(path))
            .flat_map(Node::subtree);
        let implements = |it: &Node<'a>| match self.own_type(*it) {
            Meaning::Declared(class) if is_structural => self.has_methods_of(class, interface),
            _ => self.overridden(*it).contains(&method),
        };
        let found: Vec<_> = nodes
            .filter(|it| it.form() == Form::Method && it.text() == method.text() && *it != method)
            .filter(|it| {
                it.child(Role::Body).is_some() && parameter_count(*it) == parameter_count(method)
            })
            .filter(|it| !self.is_test(*it))
            .filter(implements)
            .take(MAX_IMPLEMENTATIONS + 1)
            .collect();
        if found.len() > MAX_IMPLEMENTATIONS { (Vec::new(), true) } else { (found, is_complete) }
    }

    /// A wide interface takes a search of the package for each method, so all files share the answer.
    fn has_methods_of(&self, class: Node<'a>, interface: Node<'a>) -> bool {
        let place = |it: Node<'a>| (self.path(it), it.id());
        let question = format!("{:?} implements {:?}", place(class), place(interface));
        *self.project.fact(&question).get_or_init(|| {
            let mut wanted = interface.children().filter(|it| it.kind() == Kind::Function);
            wanted.all(|it| self.type_member(it, class, it.text()) != Meaning::Unknown)
        })
    }
}

/// Whether a method's body is written in another language, and not left to a subtype.
fn is_native(method: Node<'_>, owner: Node<'_>) -> bool {
    method.child(Role::Body).is_none()
        && !method.modifiers().contains(Modifiers::ABSTRACT)
        && owner.form() != Form::Interface
}

/// Whether a method only holds the place for those that override it.
pub fn is_abstract(function: Node<'_>) -> bool {
    let is_filler = |it: Node<'_>| match it.kind() {
        Kind::Throw => {
            ["mplemented", "Unsupported", "bstract"].iter().any(|word| it.source().contains(word))
        }
        kind => matches!(kind, Kind::StringLiteral | Kind::Opaque),
    };
    function.kind() == Kind::Function
        && function.child(Role::Body).is_none_or(|body| {
            function.form() == Form::Method
                && body.kind() == Kind::Block
                && body.children().all(is_filler)
        })
}
