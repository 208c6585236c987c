//! Which values stand for the request, and which for whoever sent it.

use ocr_index::{is_pascal_case, owner};
use ocr_uast::{Form, Kind, Node, Role, Semantics};

use crate::access::Access;
use crate::access::syntax::{
    annotations, arguments, bare, links, name_of, parameters, spellings, value_of,
};
use crate::access::vocabulary::{
    CREATION, CREDENTIAL, DEMAND, MUTATION, PERSON, TOKEN, Words, is_about_a_key, is_about_access,
    is_about_rights, words,
};

/// How many variables, fields and calls the request is followed through.
pub(super) const MAX_STEPS: u8 = 10;

pub(super) static REQUEST: Words =
    Words::new("req request ctx context c r g res response event locals socket info");
pub(super) static REQUEST_PART: Words = Words::new(
    "req request ctx context state locals headers header cookies cookie session meta extensions scope
     metadata handshake http switchtohttp getrequest getsession getcontext data",
);
static CURRENT: Words =
    Words::new("current logged login loggedin active signed authenticated auth me my");
static LINKING: Words = Words::new("from by for or with");
static FETCHING: Words = Words::new("get find load verify decode parse validate");
static API: Words = Words::new("api access auth");
pub(super) static KEY: Words = Words::new("id ids uuid pk name");
/// These read what the client says of itself, and prove nothing.
pub(super) static CLAIMED: Words =
    Words::new("param params parameter query form formvalue args body json post path var vars");
static UNWRAPPING: Words = Words::new(
    "split replace trim substring slice strip get unwrap expect ok or else map and then clone as ref into inner to lock read",
);

/// A value that stands for the caller, or for what proves who they are.
#[derive(Debug, Clone, Copy)]
pub(in crate::access) struct Caller {
    /// It is there if the caller is known. Otherwise it is one of their attributes.
    pub(in crate::access) is_whole: bool,
    /// It is a parameter, which may as well be given another user.
    pub(in crate::access) is_assumed: bool,
}

const CALLER: Caller = Caller { is_whole: true, is_assumed: false };

impl Caller {
    fn part(self, name: &str) -> Self {
        let is_same = PERSON.end(name)
            || PERSON.start(name) && KEY.end(name)
            || CREDENTIAL.are_in(name)
            || is_about_a_key(name)
            || KEY.has(name)
            || name == "0";
        Caller { is_whole: self.is_whole && is_same, ..self }
    }
}

impl<'a> Access<'_, 'a> {
    pub(in crate::access) fn caller_in(&self, value: Node<'a>) -> Option<Caller> {
        let value = bare(value_of(value));
        if value.kind().is_literal() {
            return None;
        }
        let known = self.memos.callers.borrow().get(&value).copied();
        known.unwrap_or_else(|| {
            self.memos.callers.borrow_mut().insert(value, None);
            let caller = self.nested(|| self.find_caller(value)).flatten();
            self.memos.callers.borrow_mut().insert(value, caller);
            caller
        })
    }

    fn find_caller(&self, value: Node<'a>) -> Option<Caller> {
        if self.is_modelled(value, "access.identity") {
            return Some(CALLER);
        }
        let of = |role| self.caller_in(value.child(role)?);
        match value.kind() {
            Kind::VariableRef => self.caller_in_variable(value),
            Kind::SelfRef => {
                let own = self.resolver.own_type(value).declaration()?.text();
                (PERSON.end(own) || CREDENTIAL.end(own) && !is_pascal_session(own))
                    .then_some(Caller { is_assumed: true, ..CALLER })
            }
            Kind::Member if self.holds_caller(value.child(Role::Object)?, value.text()) => {
                Some(CALLER.part(value.text()))
            }
            Kind::Member => of(Role::Object).map(|it| it.part(value.text())),
            Kind::Index => {
                let key = value.child(Role::Element)?;
                match self.is_request(value.child(Role::Object)?) {
                    true if is_key_of_caller(key) => Some(CALLER),
                    true => (name_of(value.child(Role::Object)?) == "session")
                        .then(|| CALLER.part(key.text())),
                    false => of(Role::Object).map(|it| it.part(key.text())),
                }
            }
            Kind::FunctionCall => self.caller_from_call(value),
            Kind::Binary if matches!(value.text(), "??" | "||") => {
                of(Role::Left).or_else(|| of(Role::Right))
            }
            Kind::If => of(Role::Then).or_else(|| of(Role::Else)),
            Kind::Match => of(Role::Subject),
            Kind::Block => of(Role::Tail),
            _ => None,
        }
    }

    /// Whether the member `name` of `object` is the caller: `request.user`, `self.current_user`.
    fn holds_caller(&self, object: Node<'a>, name: &str) -> bool {
        let is_person =
            PERSON.end(name) || PERSON.are_in(name) && (KEY.end(name) || is_about_rights(name));
        let is_proof = CREDENTIAL.end(name)
            || CREDENTIAL.start(name) && words(name).count() <= 2
            || TOKEN.has(name);
        (is_person || is_proof || is_about_rights(name)) && self.is_request(object)
            || (is_person && CURRENT.are_in(name) || name == "principal") && !self.is_data(object)
    }

    fn caller_in_variable(&self, name: Node<'a>) -> Option<Caller> {
        let Some(declaration) = self.local(name) else {
            return (PERSON.end(name.text()) && CURRENT.start(name.text())
                || name.text() == "principal")
                .then_some(CALLER);
        };
        if let Some(value) = self.last_value(name) {
            let is_taken_apart = declaration.parent().is_some_and(|it| it.kind() == Kind::Pair);
            return match is_taken_apart {
                true if self.holds_caller(value, name.text()) => Some(CALLER),
                true => self.caller_in(value).map(|it| it.part(name.text())),
                false => self.caller_in(value),
            };
        }
        self.caller_in_parameter(
            owner(declaration).filter(|it| it.kind() == Kind::Param)?,
            name.text(),
        )
    }

    fn caller_in_parameter(&self, parameter: Node<'a>, name: &str) -> Option<Caller> {
        // What a guard gives a handler is the caller that it found.
        let is_filled = parameter.child(Role::Value).is_some()
            || self.resolver.profile(parameter).impl_blocks
            || parameter.child(Role::Type).is_some_and(|it| it.subtree().len() > 2);
        if is_filled && !self.guards_of_parameter(parameter).is_empty() {
            return Some(CALLER);
        }
        let receiver_type = || self.resolver.own_type(parameter).declaration().map(Node::text);
        let written = parameter.child(Role::Type).into_iter().flat_map(spellings);
        let written = written.chain(receiver_type().filter(|_| parameter.role() == Role::Receiver));
        let marks =
            || annotations(parameter).chain(parameter.child(Role::Value)).flat_map(spellings);
        let is_person = |it: &str| {
            PERSON.end(it)
                || PERSON.start(it) && KEY.end(it)
                || PERSON.are_in(it) && CURRENT.are_in(it)
        };
        let is_current = |it: &str| {
            CREDENTIAL.end(it) && !it.eq_ignore_ascii_case("session") && !is_pascal_session(it)
                || PERSON.are_in(it) && (CURRENT.are_in(it) || CREDENTIAL.are_in(it))
        };
        if marks().any(|it| is_current(it) || PERSON.end(it))
            && !marks().any(|it| CLAIMED.are_in(it))
        {
            return Some(CALLER);
        }
        // A handler's `userId` is whichever the client sends.
        let is_of_handler = || {
            parameter.parent().is_some_and(|function| {
                parameters(function).next().is_some_and(|it| {
                    it.child(Role::Pattern).is_some_and(|it| it.text() == "request")
                }) || self
                    .routes_in(function.tree().root())
                    .iter()
                    .any(|it| it.handler == Some(function))
            })
        };
        if (KEY.end(name) || name.eq_ignore_ascii_case("username")) && is_of_handler() {
            return None;
        }
        let names = Vec::from_iter(written.chain([name]));
        let is_assumed = !names.iter().any(|it| is_current(it));
        let is_candidate = !is_assumed
            || names.iter().any(|it| is_person(it))
            || PERSON.are_in(name) && words(name).count() > 2;
        (is_candidate && !self.resolver.is_concept(parameter, "remote-input"))
            .then_some(Caller { is_whole: true, is_assumed })
    }

    fn caller_from_call(&self, call: Node<'a>) -> Option<Caller> {
        let (name, receiver) = (name_of(call), call.receiver());
        if MUTATION.start(name) || CREATION.start(name) {
            return None;
        }
        if let Some(whole) = receiver.and_then(|it| self.caller_in(it)) {
            let key = arguments(call).next().filter(|it| it.kind() == Kind::StringLiteral);
            return match words(name).all(|it| UNWRAPPING.has(it)) {
                true => {
                    Some(key.filter(|_| name == "get").map_or(whole, |it| whole.part(it.text())))
                }
                false => (arguments(call).next().is_none() || PERSON.end(name))
                    .then(|| whole.part(words(name).last().unwrap_or_default())),
            };
        }
        let is_of_request = receiver.is_some_and(|it| self.is_request(it))
            || name.eq_ignore_ascii_case("get")
                && arguments(call).next().is_some_and(|it| self.is_request(it));
        let mut keys = arguments(call)
            .chain(call.children_in(Role::TypeArgument))
            .filter(|it| !self.is_data(*it));
        let is_api_key = |key: Node<'a>| {
            key.kind() == Kind::StringLiteral
                && is_about_a_key(key.text())
                && words(key.text()).any(|it| API.has(it))
        };
        if receiver.is_some_and(|it| it.own_code().any(|it| self.is_request(it)))
            && arguments(call).any(is_api_key)
            || is_of_request
                && !CLAIMED.are_in(name)
                && words(name).count() <= 2
                && keys.any(is_key_of_caller)
        {
            return Some(CALLER);
        }
        let stem = words(name)
            .take_while(|it| !LINKING.has(it))
            .filter(|it| !KEY.has(it) && !is_about_rights(it) && *it != "Info");
        let names_person = stem.last().is_some_and(|it| PERSON.has(it))
            || receiver.is_some_and(|it| {
                (PERSON.are_in(name_of(it)) || CREDENTIAL.has(name_of(it))) && !self.is_data(it)
            }) && (LINKING.start(name) || name == "current");
        let noun = words(name).take_while(|it| !LINKING.has(it)).last().unwrap_or_default();
        let names_proof = CREDENTIAL.has(noun)
            || TOKEN.has(noun)
            || KEY.has(noun) && CREDENTIAL.are_in(name) && words(name).count() <= 3
            || noun.eq_ignore_ascii_case("key") && is_about_a_key(name);
        let start = links(call).last().and_then(Node::receiver).map_or("", name_of);
        if DEMAND.has(name)
            && CREDENTIAL.are_in(start)
            && arguments(call).any(|it| self.is_request(it))
        {
            return Some(CALLER);
        }
        static TENANT: Words =
            Words::new("team org organization organisation tenant workspace company");
        if TENANT.end(name) && CURRENT.are_in(name) && !arguments(call).any(|it| self.is_data(it)) {
            return Some(Caller { is_whole: false, ..CALLER });
        }
        let constructs =
            self.resolver.profile(call).calling_a_type_constructs && is_pascal_case(name);
        let given = || {
            arguments(call)
                .flat_map(|it| {
                    std::iter::once(it).chain(
                        it.children()
                            .filter(move |_| it.form() == Form::Map && it.subtree().len() <= 4),
                    )
                })
                .find_map(|it| self.caller_in(it).filter(|it| it.is_whole))
        };
        if constructs || !(names_person || names_proof) {
            // What is decoded from a credential, or looked up by it, is the caller too.
            let is_lookup = || {
                call.callee().is_some_and(|it| {
                    spellings(it)
                        .any(|it| PERSON.are_in(it) || CREDENTIAL.are_in(it) || TOKEN.are_in(it))
                })
            };
            return given().filter(|_| {
                !constructs
                    && arguments(call).count() <= 2
                    && is_lookup()
                    && FETCHING.start(name)
                    && words(name).count() <= 3
            });
        }
        let reads_the_request = !receiver.is_some_and(|it| self.is_data(it))
            && !arguments(call).any(|it| self.is_data(it));
        given().or(reads_the_request.then_some(CALLER))
    }

    /// The declaration of a variable or parameter of the function that holds `name`.
    pub(in crate::access) fn local(&self, name: Node<'a>) -> Option<Node<'a>> {
        let file = self.resolver.file_of(name);
        let declaration = file.scopes().lookup(name, name.text(), file.profile())?;
        let is_variable = matches!(declaration.kind(), Kind::Bind | Kind::VariableRef)
            && declaration.parent().is_some_and(|it| it.kind() != Kind::Import);
        (is_variable
            && declaration.enclosing(Kind::Function).is_some()
            && !self.resolver.is_field(declaration))
        .then_some(declaration)
    }

    /// The expression that a local variable was last given, whole or in part, above `name`.
    pub(in crate::access) fn last_value(&self, name: Node<'a>) -> Option<Node<'a>> {
        let mentions = self.resolver.mentions_of(self.local(name)?);
        let earlier = &mentions[..mentions.partition_point(|it| it.id() < name.id())];
        let mut values = earlier.iter().rev().filter_map(|it| value_written_at(*it));
        values.find(|it| {
            !it.contains(name)
                && it.span().start < name.span().start
                && it.kind() != Kind::NullLiteral
        })
    }
}

fn is_pascal_session(name: &str) -> bool {
    name.ends_with("Session")
        && !PERSON.are_in(name)
        && !words(name).any(|it| it != "Session" && CREDENTIAL.has(it))
        || name.ends_with("_session") && !PERSON.are_in(name) && !CREDENTIAL.start(name)
}

fn is_key_of_caller(key: Node<'_>) -> bool {
    spellings(key).take(3).any(|it| PERSON.are_in(it) || is_about_access(it))
        && !spellings(key).any(|it| {
            words(it).any(|word| {
                word.eq_ignore_ascii_case("agent") || word.eq_ignore_ascii_case("control")
            })
        })
}

fn value_written_at(mention: Node<'_>) -> Option<Node<'_>> {
    let is_pattern = |it: &Node<'_>| {
        matches!(it.kind(), Kind::Destructure | Kind::Pair | Kind::Arg | Kind::Collection)
    };
    let whole = mention.ancestors().take_while(is_pattern).last().unwrap_or(mention);
    let statement = whole.parent()?;
    match (statement.kind(), whole.role()) {
        (Kind::VarDecl | Kind::Is, Role::Pattern) | (Kind::Assign, Role::Target) => {
            statement.child(Role::Value)
        }
        (Kind::ForEach, Role::Pattern) => statement.child(Role::Iterable),
        (Kind::Case, Role::Alternative) if mention.kind() == Kind::Bind => {
            statement.parent()?.child(Role::Subject)
        }
        _ => None,
    }
}
