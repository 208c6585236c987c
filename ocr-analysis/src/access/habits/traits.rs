//! What a route is about, and what its handler does with the request and the caller.

use std::rc::Rc;

use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashSet;

use crate::access::Access;
use crate::access::guards::Seat;
use crate::access::routes::{ANY, RPC, Route, is_placeholder, segments};
use crate::access::syntax::{annotations, arguments, name_of, next_link, spellings};
use crate::access::vocabulary::{CREATION, MUTATION, Words, is_about_rights, names_demand, words};

static KEY: Words = Words::new("id ids uuid uid pk slug guid");

static SECRET: Words = Words::new("token secret signature password otp nonce ticket jwt hmac");
static LOGGING: Words = Words::new("log logger audit");

/// How much a request can do, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::access) enum Weight {
    Read,
    Unknown,
    Create,
    Change,
}

pub(crate) struct Traits<'a> {
    /// Its path's steps, with `*` for each placeholder. For a procedure, the nouns of its name.
    pub(super) steps: Vec<String>,
    pub(super) weight: Weight,
    /// The names and texts in its handler, outside its guards.
    pub(super) vocabulary: FxHashSet<&'a str>,
    /// What it calls there.
    pub(super) calls: FxHashSet<&'a str>,
    /// The first call that is given an id from the request.
    pub(super) lookup: Option<Node<'a>>,
    pub(super) uses_caller: bool,
    /// It hands on the caller together with the id, so the store may limit it to what is theirs.
    pub(super) is_scoped: bool,
    /// It tests the caller, or hands them to some call before its reply.
    pub(super) consults_caller: bool,
    /// It takes a token, a code or a password from the request, and so has its own way to know the caller.
    pub(super) takes_a_secret: bool,
    /// It stores the caller in a field, as the owner of a new object.
    pub(super) records_owner: bool,
    /// It asks whether there is a caller, and goes on either way.
    pub(super) expects_strangers: bool,
}

impl<'a> Access<'_, 'a> {
    pub(super) fn traits(&self, route: &Route<'a>) -> Rc<Traits<'a>> {
        let key = (route.declaration, route.handler);
        if let Some(known) = self.memos.traits.borrow().get(&key) {
            return Rc::clone(known);
        }
        let traits = Rc::new(self.find_traits(route));
        self.memos.traits.borrow_mut().insert(key, Rc::clone(&traits));
        traits
    }

    pub(in crate::access) fn takes_an_id(&self, route: &Route<'a>) -> bool {
        self.traits(route).lookup.is_some()
    }

    pub(in crate::access) fn is_scoped(&self, route: &Route<'a>) -> bool {
        self.traits(route).is_scoped
    }

    fn find_traits(&self, route: &Route<'a>) -> Traits<'a> {
        let guards = Vec::from_iter(
            self.protection(route)
                .guards
                .iter()
                .filter(|it| {
                    it.seat == Seat::Body
                        && !it.is_indirect
                        && it.test.is_none_or(|it| it.refuses_on)
                })
                .map(|it| it.node),
        );
        let body = route.handler.map(|it| it.child(Role::Body).unwrap_or(it));
        let work = Vec::from_iter(
            body.into_iter()
                .flat_map(Node::subtree)
                .filter(|node| !guards.iter().any(|it| it.contains(*node))),
        );
        let is_value = |it: &Node<'a>| {
            matches!(it.kind(), Kind::VariableRef | Kind::Member | Kind::FunctionCall | Kind::Index)
                && !matches!(it.role(), Role::Callee | Role::Target)
        };
        let callers = Vec::from_iter(
            work.iter().copied().filter(is_value).filter(|it| self.caller_in(*it).is_some()),
        );
        let ids = Vec::from_iter(work.iter().copied().filter(|it| {
            !callers.iter().any(|caller| caller.contains(*it) || it.contains(*caller))
                && self.is_requested_id(*it, route)
        }));
        let is_with_an_id = |caller: &Node<'a>| {
            let statement = caller
                .ancestors()
                .take_while(|it| caller.statement().contains(*it))
                .filter(|it| {
                    it.kind().is_call()
                        || it.kind() == Kind::Binary
                        || it.kind() == Kind::Collection
                })
                .last();
            statement.is_some_and(|whole| {
                ids.iter().any(|it| whole.contains(*it))
                    && !spellings(whole).take(2).any(|it| LOGGING.are_in(it))
            })
        };
        let is_filed = |caller: &Node<'a>| {
            let holder = caller.ancestors().find(|it| it.kind() != Kind::Unary);
            self.caller_in(*caller).is_some_and(|it| it.is_whole)
                && holder.is_some_and(|it| {
                    it.kind() == Kind::Arg
                        || it.kind() == Kind::Pair
                        || it
                            .child(Role::Target)
                            .is_some_and(|it| matches!(it.kind(), Kind::Member | Kind::Index))
                        || name_of(it).starts_with("set")
                })
        };
        // The handler may narrow its work down to what the caller's rights allow.
        let is_asked_for_rights = |caller: &Node<'a>| {
            std::iter::once(*caller)
                .chain(caller.parent())
                .any(|it| it.kind() == Kind::Member && is_about_rights(it.text()))
        };
        let is_asked_for = |caller: &Node<'a>| {
            let mut around = std::iter::once(*caller).chain(caller.ancestors()).take(4);
            self.caller_in(*caller).is_some_and(|it| it.is_whole)
                && (around.any(|it| it.role() == Role::Condition)
                    || caller
                        .parent()
                        .is_some_and(|it| it.modifiers().contains(ocr_uast::Modifiers::OPTIONAL)))
        };
        let reply = body.and_then(|it| it.children().last());
        let is_consulted = |caller: &Node<'a>| {
            let mut around = std::iter::once(*caller)
                .chain(caller.ancestors())
                .take_while(|it| caller.statement().contains(*it));
            let is_reply = reply.is_some_and(|it| {
                it.contains(*caller) && matches!(it.kind(), Kind::Assign | Kind::Return)
            });
            next_link(*caller).is_some_and(|call| arguments(call).next().is_some())
                || around.any(|it| {
                    it.role() == Role::Condition
                        || it.role() == Role::Argument
                            && !is_reply
                            && it.parent().is_some_and(|call| {
                                !call
                                    .callee()
                                    .into_iter()
                                    .flat_map(spellings)
                                    .any(|it| LOGGING.are_in(it))
                            })
                })
        };
        let is_secret = |name: Node<'a>| {
            matches!(
                name.kind(),
                Kind::Bind | Kind::Member | Kind::StringLiteral | Kind::VariableRef
            ) && name.role() != Role::Callee
                && name.text().len() < 32
                && SECRET.end(name.text())
                && !name.text().to_ascii_lowercase().contains("csrf")
                && !name.text().to_ascii_lowercase().contains("status")
        };
        let is_spelled = |it: &&Node<'a>| {
            matches!(it.kind(), Kind::Member | Kind::StringLiteral | Kind::TypeRef)
                || it.kind() == Kind::VariableRef && self.local(**it).is_none()
        };
        Traits {
            steps: self.steps_of(route),
            weight: self.weight_of(route),
            vocabulary: work.iter().filter(is_spelled).map(|it| it.text()).collect(),
            calls: work.iter().filter(|it| it.kind().is_call()).map(|it| name_of(*it)).collect(),
            consults_caller: callers.iter().any(is_consulted),
            takes_a_secret: route.handler.into_iter().flat_map(Node::subtree).any(is_secret),
            lookup: ids.iter().find_map(|it| self.call_given(*it)),
            uses_caller: !callers.is_empty(),
            is_scoped: callers
                .iter()
                .any(|it| is_with_an_id(it) || is_filed(it) || is_asked_for_rights(it)),
            records_owner: callers.iter().any(is_filed),
            expects_strangers: callers.iter().any(is_asked_for)
                || work.iter().any(|it| it.role() == Role::Item && names_demand(name_of(*it))),
        }
    }

    fn is_requested_id(&self, value: Node<'a>, route: &Route<'a>) -> bool {
        let is_from_request = |code: Node<'a>| {
            code.own_code().any(|it| {
                it.kind() == Kind::VariableRef
                    && (self.is_request(it)
                        || self.local(it).is_some()
                            && self.last_value(it).is_none()
                            && it.text() != "self")
            })
        };
        let is_placeholder_name = || {
            segments(&self.full_path(route)).any(|it| {
                is_placeholder(it)
                    && it
                        .split(|it: char| !it.is_alphanumeric() && it != '_')
                        .any(|it| it == value.text())
            })
        };
        match value.kind() {
            _ if matches!(value.role(), Role::Callee | Role::Target | Role::Key) => false,
            Kind::VariableRef if KEY.end(value.text()) || is_placeholder_name() => {
                let given =
                    std::iter::successors(Some(value), |it| {
                        self.last_value(it.own_code().find(|it| {
                            it.kind() == Kind::VariableRef && self.local(*it).is_some()
                        })?)
                    });
                given.take(3).any(is_from_request)
            }
            Kind::Member => KEY.end(value.text()) && is_from_request(value),
            Kind::FunctionCall | Kind::Index => {
                (KEY.end(name_of(value))
                    && !words(name_of(value)).any(|it| it.eq_ignore_ascii_case("by"))
                    || value
                        .children()
                        .any(|it| it.kind() == Kind::StringLiteral && KEY.end(it.text())))
                    && is_from_request(value)
                    && arguments(value).count() <= 1
            }
            _ => false,
        }
    }

    /// The call that does something with an id, beyond reading or converting it.
    fn call_given(&self, id: Node<'a>) -> Option<Node<'a>> {
        static CONVERTING: Words = Words::new(
            "parse atoi int str string number integer long uuid valueof validate valid errorf sprintf format error log logger extract inner clone len redirect",
        );
        let calls = id.ancestors().take_while(|it| id.statement().contains(*it)).filter(|it| {
            it.kind() == Kind::FunctionCall && arguments(*it).any(|it| it.contains(id))
                || it.kind() == Kind::New
                    && id.statement().kind() == Kind::VarDecl
                    && it.role() != Role::Argument
        });
        calls
            .filter(|it| {
                !it.callee().into_iter().flat_map(spellings).take(2).any(|it| CONVERTING.are_in(it))
            })
            .last()
    }

    pub(super) fn steps_of(&self, route: &Route<'a>) -> Vec<String> {
        if route.method == RPC {
            let nouns = words(route.path.rsplit('.').next().unwrap_or_default()).skip(1);
            return nouns
                .map(|it| it.to_ascii_lowercase().trim_end_matches('s').to_owned())
                .collect();
        }
        let path = self.full_path(route);
        segments(&path)
            .map(|it| if is_placeholder(it) { "*".to_owned() } else { it.to_ascii_lowercase() })
            .collect()
    }

    pub(super) fn weight_of(&self, route: &Route<'a>) -> Weight {
        static READING: Words = Words::new(
            "get list info search find view show index detail details query count check page load read retrieve stream watch exists",
        );
        let name = route.handler.map_or("", ocr_index::called_name);
        let last =
            segments(&route.path).filter(|it| !is_placeholder(it)).last().unwrap_or_default();
        let says = |verbs: &Words| {
            verbs.start(name) && name != "post" && name != "get"
                || verbs.start(last)
                || verbs.end(name) && words(name).count() > 1
        };
        let has = |method: &str| route.method.contains(method);
        match route.method.as_str() {
            _ if has("PUT") || has("PATCH") || has("DELETE") => Weight::Change,
            "GET" | "HEAD" | "OPTIONS" | "GET,HEAD" => Weight::Read,
            _ if says(&MUTATION) => Weight::Change,
            _ if says(&READING) => Weight::Read,
            ANY | RPC
                if !says(&CREATION)
                    && !route
                        .function()
                        .into_iter()
                        .flat_map(annotations)
                        .any(|it| name_of(it).ends_with("POST")) =>
            {
                Weight::Unknown
            }
            _ => Weight::Create,
        }
    }
}
