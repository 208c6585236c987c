//! Which functions a call can run, where its receiver's type decides.

use std::sync::Arc;

use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use crate::Resolver;
use crate::items::{CodeId, digest};
use crate::meaning::Meaning;
use crate::written_types::last_name;

const MAX_NAMESAKES: usize = 2;
/// A name that more files may declare is too common to go by.
const MAX_FILES_OF_A_GUESS: usize = 16;

fn parameter_count(function: Node<'_>) -> usize {
    function.children_in(Role::Parameter).count()
}

impl<'a> Resolver<'a> {
    /// The method that an object of `class` runs for `name`.
    pub fn method_of(&self, class: Node<'a>, name: &str, callee: Node<'a>) -> Option<Node<'a>> {
        let member = self.value_of(self.type_member(callee, class, name));
        member.declaration().filter(|it| it.kind() == Kind::Function)
    }

    /// Whether a method only holds the place for those that override it.
    pub fn is_abstract(&self, function: Node<'a>) -> bool {
        let placeholders = self.file_of(function).profile().placeholder_errors;
        let is_filler = |it: Node<'_>| match it.kind() {
            Kind::Throw => {
                let thrown = it.source().to_lowercase();
                placeholders.iter().any(|word| thrown.contains(word))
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

    /// A file that has a method's name only behind dots just calls it.
    fn may_declare_method(&self, path: &str, name: &str) -> bool {
        self.may_declare(path, name)
            && self.project.text(path).is_some_and(|text| {
                memchr::memmem::find_iter(text.as_bytes(), name)
                    .any(|at| !text[..at].ends_with('.'))
            })
    }

    /// The methods of one name in some files, outside tests.
    fn methods_named(&self, paths: Vec<&str>, name: &str) -> impl Iterator<Item = Node<'a>> {
        let roots = paths.into_iter().filter_map(|path| self.open(path));
        let items = roots.flat_map(|root| self.file_of(root).items().nodes(root.tree()));
        items.filter(move |it| it.form() == Form::Method && it.text() == name && !self.is_test(*it))
    }

    /// The project's methods that a call on an object of unknown type may run, going by their name.
    pub fn namesakes(&self, callee: Node<'a>) -> Arc<[CodeId]> {
        let (file, name) = (self.file_of(callee), callee.text());
        // A single word, such as `save`, is as likely a library's.
        let has_words =
            name.trim_matches('_').chars().skip(1).any(|it| it == '_' || it.is_uppercase());
        if !has_words || !file.profile().dynamic_members || file.language.models().may_end_in(name)
        {
            return Arc::default();
        }
        let search = || {
            let mut paths = self.project.files_with(file.language, &[name]);
            paths.retain(|path| self.may_declare_method(path, name));
            if paths.len() > MAX_FILES_OF_A_GUESS {
                return Arc::default();
            }
            let methods = self.methods_named(paths, name).filter(|it| !self.is_abstract(*it));
            let found: Arc<[_]> = methods.map(|it| self.code_id(it)).collect();
            if found.len() > MAX_NAMESAKES { Arc::default() } else { found }
        };
        let question = digest(("namesakes", file.language.name(), name));
        Arc::clone(self.project.code_list(question).get_or_init(search))
    }

    /// The methods with a body that stand in for one that has none.
    pub fn implementations(&self, method: Node<'a>) -> Arc<[CodeId]> {
        let owner = self.own_type(method).declaration();
        let Some(interface) = owner.filter(|it| !is_native(method, *it)) else {
            return Arc::default();
        };
        let search = || {
            let file = self.file_of(method);
            // Where no type names its interfaces, having their methods is enough.
            let is_structural = file.profile().structural_interfaces;
            let clue = if is_structural { method.text() } else { interface.text() };
            let mut paths = self.project.files_with(file.language, &[clue, method.text()]);
            paths.retain(|path| self.may_declare_method(path, method.text()));
            let found = self.methods_named(paths, method.text());
            found.filter(|it| self.implements(*it, method)).map(|it| self.code_id(it)).collect()
        };
        let question = digest(("implementations", self.code_id(method)));
        Arc::clone(self.project.code_list(question).get_or_init(search))
    }

    pub(crate) fn implements(&self, method: Node<'a>, declared: Node<'a>) -> bool {
        let fits = method.form() == Form::Method
            && method.text() == declared.text()
            && !self.is_abstract(method)
            && parameter_count(method) == parameter_count(declared)
            && !self.is_other_overload(method, declared);
        fits && match (self.own_type(method), self.own_type(declared)) {
            (Meaning::Declared(class), Meaning::Declared(interface))
                if self.file_of(declared).profile().structural_interfaces =>
            {
                self.has_methods_of(class, interface)
            }
            _ => self.overridden(method).contains(&declared),
        }
    }

    /// Whether a method beside `method` has the very parameters of `declared`, and `method` has not.
    fn is_other_overload(&self, method: Node<'a>, declared: Node<'a>) -> bool {
        let types = |function: Node<'a>| {
            let parameters = function.children_in(Role::Parameter);
            parameters.map(|it| it.child(Role::Type).map(last_name))
        };
        let is_same = |it: Node<'a>| it.text() == declared.text() && types(it).eq(types(declared));
        self.file_of(method).profile().overloading
            && !is_same(method)
            && method.parent().is_some_and(|class| class.children().any(is_same))
    }

    /// A wide interface takes a search of the package for each method, so all files share the answer.
    fn has_methods_of(&self, class: Node<'a>, interface: Node<'a>) -> bool {
        let question =
            format!("{:?} implements {:?}", self.code_id(class), self.code_id(interface));
        *self.project.fact(&question).get_or_init(|| {
            let mut wanted = interface.children().filter(|it| it.kind() == Kind::Function);
            wanted.all(|it| match self.type_member(it, class, it.text()) {
                Meaning::Unknown => false,
                Meaning::Library(_) => self.may_come_from_a_library(it, class),
                _ => true,
            })
        })
    }

    /// A library that `class` embeds cannot name the project's types, unless it is given some.
    fn may_come_from_a_library(&self, method: Node<'a>, class: Node<'a>) -> bool {
        let names_own_type = |node: Node<'a>| {
            let types =
                node.subtree().filter(|it| it.kind() == Kind::TypeRef && !it.text().is_empty());
            let mut declared = types.filter_map(|it| self.resolve_type(it).declaration());
            declared.any(|it| it.kind() == Kind::TypeDecl && it.form() != Form::Alias)
        };
        let is_given_types = |base: Node<'a>| {
            base.subtree().any(|it| !it.text().is_empty() && it.child(Role::TypeArgument).is_some())
        };
        !names_own_type(method) || self.written_bases(class).into_iter().any(is_given_types)
    }
}

/// Whether a method's body is written in another language, and not left to a subtype.
fn is_native(method: Node<'_>, owner: Node<'_>) -> bool {
    method.child(Role::Body).is_none()
        && !method.modifiers().contains(Modifiers::ABSTRACT)
        && owner.form() != Form::Interface
}
