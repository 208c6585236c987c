//! Request data that the project's own middleware and decorators put where a handler reads it.

use ocr_uast::{Behaviour, Kind, Node, Role, Semantics};

use super::{GUESSED_INPUT, Modelled, REMOTE_INPUT, at};
use crate::Resolver;
use crate::meaning::Meaning;
use crate::models::Place;
use crate::scopes::is_stored_into;

const STORE: &str = "request.store";
const PUT: &str = "request.store-put";
const GET: &str = "request.store-get";
/// How many variables and operations may lie between a request and what is stored.
const MAX_STEPS: u8 = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stored {
    InField,
    UnderKey,
}

impl<'a> Resolver<'a> {
    /// A file's modelled nodes with such reads among them. `None` if it has none.
    pub(super) fn with_stored_input(&self, root: Node<'a>) -> Option<Vec<Modelled>> {
        let (named, file) = (self.named(root), self.file_of(root));
        let keys = named.iter().filter(|it| it.is_exact && *it.concept == *GET);
        let keys =
            keys.map(|it| file.tree.node(it.node)).filter(|it| self.is_put_from_request(*it));
        let mut reads = Vec::from_iter(keys.filter_map(|it| it.parent()));
        if file.profile().dynamic_members {
            for node in root.subtree() {
                match node.kind() {
                    Kind::Member if self.is_filled_field(node) => reads.push(node),
                    Kind::Annotation => reads.extend(self.filled_parameters(node)),
                    _ => {}
                }
            }
        }
        let sources = reads.iter().flat_map(|read| {
            [REMOTE_INPUT, GUESSED_INPUT].map(|it| Modelled {
                node: read.id(),
                concept: it.into(),
                is_exact: true,
            })
        });
        let mut all =
            (!reads.is_empty()).then(|| Vec::from_iter(sources.chain(named.iter().cloned())))?;
        all.sort();
        all.dedup();
        Some(all)
    }

    fn is_named_concept(&self, node: Node<'a>, concept: &str) -> bool {
        at(self.named(node), node).iter().any(|it| it.is_exact && *it.concept == *concept)
    }

    fn is_store(&self, object: Node<'a>) -> bool {
        let file = self.file_of(object);
        let models = file.language.models();
        let is_any = |names: Vec<String>, place: Place| {
            names
                .iter()
                .any(|name| models.rows(name).any(|it| it.place == place && *it.concept == *STORE))
        };
        let is_parameter = || {
            let declared = file.scopes().lookup(object, object.text(), file.profile());
            declared.and_then(Node::parent).is_some_and(|it| it.kind() == Kind::Param)
        };
        match object.kind() {
            Kind::VariableRef if is_parameter() => is_any(self.types(object), Place::Parameter),
            Kind::VariableRef | Kind::Member => {
                models.may_end_in(object.text())
                    && is_any(self.library_and_own_names(object).0, Place::Value)
            }
            _ => false,
        }
    }

    /// The object of the project that middleware puts in a field of a request's store.
    pub(crate) fn stored_object(&self, member: Node<'a>) -> Option<Meaning<'a>> {
        let (file, name) = (self.file_of(member), member.text());
        let is_of_store = |it: Node<'a>| it.child(Role::Object).is_some_and(|it| self.is_store(it));
        if !file.profile().dynamic_members
            || member.role() != Role::Object
            || file.language.models().may_end_in(name)
            || !is_of_store(member)
        {
            return None;
        }
        let holders = self.files_holding(member, name, &|text| assigns_field(text, name));
        let fields = holders.flat_map(|root| self.file_of(root).scopes().mentions(root, name));
        let mut values = fields.filter_map(|it| assigned_to(it).filter(|_| is_of_store(it)));
        let is_own = |it: &Meaning<'a>| matches!(it, Meaning::Object(class) if class.declaration().is_some());
        values.find_map(|it| Some(self.value(it)).filter(is_own))
    }

    /// The files outside tests that hold `word`, and whose text `may_fit`.
    fn files_holding(
        &self,
        from: Node<'a>,
        word: &str,
        may_fit: &dyn Fn(&str) -> bool,
    ) -> impl Iterator<Item = Node<'a>> + use<'_, 'a> {
        let language = self.file_of(from).language;
        let mut paths = self.project.files_with(language, &[word]);
        paths.retain(|path| {
            self.project.text(path).is_some_and(|text| may_fit(&text))
                && !self.project.is_test_file(language, path)
        });
        paths.into_iter().filter_map(|path| self.open(path))
    }

    /// Whether `member` reads a field of a request's store, to which some code assigns request data.
    fn is_filled_field(&self, member: Node<'a>) -> bool {
        let name = member.text();
        let is_of_store = |it: Node<'a>| it.child(Role::Object).is_some_and(|it| self.is_store(it));
        let is_frameworks = |it: &Modelled| {
            *it.concept == *REMOTE_INPUT
                || ["request.", "session."].iter().any(|start| it.concept.starts_with(start))
        };
        if member.role() == Role::Callee
            || is_stored_into(member)
            || at(self.named(member), member).iter().any(is_frameworks)
            || !is_of_store(member)
        {
            return false;
        }
        self.is_anywhere(member, (name, Stored::InField), &|it| {
            it.kind() == Kind::Member
                && it.text() == name
                && assigned_to(it)
                    .is_some_and(|value| is_of_store(it) && self.is_request_data(value))
        })
    }

    /// Whether some code stores request data under the key that `wanted` is.
    fn is_put_from_request(&self, wanted: Node<'a>) -> bool {
        let name = key_name(wanted);
        !name.is_empty()
            && self.is_anywhere(wanted, (name, Stored::UnderKey), &|key| {
                key.role() == Role::Argument
                    && key_name(key) == name
                    && self.is_named_concept(key, PUT)
                    && key
                        .parent()
                        .and_then(|it| it.positional_arguments().last())
                        .is_some_and(|it| self.is_request_data(it))
            })
    }

    /// Whether a node outside tests `fits`, in a file that may store something by that name.
    fn is_anywhere(
        &self,
        from: Node<'a>,
        (name, stored): (&str, Stored),
        fits: &dyn Fn(Node<'a>) -> bool,
    ) -> bool {
        let language = self.file_of(from).language.name();
        let may_fit = |text: &str| stored == Stored::UnderKey || assigns_field(text, name);
        let search =
            || self.files_holding(from, name, &may_fit).any(|root| root.subtree().any(fits));
        *self.project.fact(&format!("{language} stores {name} {stored:?}")).get_or_init(search)
    }

    /// The parameters that a decorator of the project fills with request data, by keyword.
    fn filled_parameters(&self, annotation: Node<'a>) -> Vec<Node<'a>> {
        let parameters =
            annotation.parent().into_iter().flat_map(|it| it.children_in(Role::Parameter));
        let mut parameters = parameters.peekable();
        let Some(decorator) = parameters.peek().and_then(|_| self.decorator(annotation)) else {
            return Vec::new();
        };
        let wrapped = decorator.child(Role::Parameter).and_then(|it| it.child(Role::Pattern));
        let given = |node: Node<'a>| match node.kind() {
            Kind::Arg if self.referent(node.parent()?.callee()?).declaration() == wrapped => {
                Some((node.text(), node.child(Role::Value)?))
            }
            Kind::Index => {
                let collected = self.referent(node.child(Role::Object)?).declaration()?.parent();
                collected.filter(|it| it.kind() == Kind::Param)?;
                Some((node.child(Role::Element)?.text(), assigned_to(node)?))
            }
            _ => None,
        };
        let filled = decorator.subtree().filter_map(given).filter(|it| self.is_request_data(it.1));
        let names = Vec::from_iter(filled.map(|it| it.0));
        parameters
            .filter(|it| it.child(Role::Pattern).is_some_and(|it| names.contains(&it.text())))
            .collect()
    }

    /// Whether a value is request data, with nothing between that could have checked it.
    pub(crate) fn is_request_data(&self, value: Node<'a>) -> bool {
        self.is_request_data_within(value, MAX_STEPS)
    }

    fn is_request_data_within(&self, value: Node<'a>, steps: u8) -> bool {
        let Some(steps) = steps.checked_sub(1) else { return false };
        let is_data = |it: Node<'a>| self.is_request_data_within(it, steps);
        self.is_named_concept(value, REMOTE_INPUT)
            || match value.kind() {
                Kind::VariableRef => {
                    Some(self.follow(value)).is_some_and(|it| it != value && is_data(it))
                }
                Kind::Member | Kind::Index => value.child(Role::Object).is_some_and(is_data),
                Kind::Binary if !matches!(value.text(), "+" | "||" | "??") => false,
                Kind::FunctionCall => self.passed_on(value).into_iter().any(is_data),
                Kind::Binary
                | Kind::If
                | Kind::Template
                | Kind::Collection
                | Kind::Pair
                | Kind::Spread
                | Kind::Await
                | Kind::Cast => {
                    value.children().filter(|it| it.role() != Role::Condition).any(is_data)
                }
                _ => false,
            }
    }

    /// What a call's result is made from.
    fn passed_on(&self, call: Node<'a>) -> Vec<Node<'a>> {
        use Behaviour as B;
        let Some(callee) = call.callee().filter(|it| self.referent(*it).declaration().is_none())
        else {
            return Vec::new();
        };
        match self.behaviour(callee) {
            Some(B::Same | B::Copy | B::Derive | B::Concat | B::Format | B::Merge | B::Part) => {
                call.receiver().into_iter().chain(call.positional_arguments()).collect()
            }
            None | Some(B::Get | B::Replace) => Vec::from_iter(call.receiver()),
            _ => Vec::new(),
        }
    }
}

/// Whether a text has `object.name = …`, for another object than a method's own.
fn assigns_field(text: &str, name: &str) -> bool {
    crate::words::places(text, name).any(|at| {
        let value = text[at + name.len()..].trim_start_matches(' ').strip_prefix('=');
        let object = text[..at].strip_suffix('.');
        value.is_some_and(|value| !value.starts_with(['=', '>']))
            && object.is_some_and(|object| !object.ends_with("this") && !object.ends_with("self"))
    })
}

fn assigned_to(target: Node<'_>) -> Option<Node<'_>> {
    target.parent().filter(|_| target.role() == Role::Target)?.child(Role::Value)
}

/// A key is a text, a constant, or a literal of a type that is made for the purpose.
fn key_name(key: Node<'_>) -> &str {
    let named = key.child(Role::Type).or(key.child(Role::Argument)).unwrap_or(key);
    named.text().rsplit('.').next().unwrap_or_default()
}
