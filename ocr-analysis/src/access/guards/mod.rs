//! What looks at the caller and refuses a request: in a function's body, or in a layer around it.

mod body;
mod branches;
mod classes;
mod conditions;
mod identity;
mod layers;
mod logic;
mod openings;
mod optional;
mod parameters;
mod refusals;
mod requests;

use ocr_index::digest;
use ocr_uast::{Kind, Node, Role};

pub(super) use self::body::{HELPER_DEPTH, only_logs};
pub(super) use self::branches::Test;
pub(super) use self::identity::Caller;
pub(super) use self::logic::atoms;
pub(super) use self::refusals::{Refusal, passes_on, reads_marks};
use super::syntax::{arguments, name_of, spellings};
use super::vocabulary::{ADMIN, CREDENTIAL, is_about_a_key, is_about_rights, words};

const MAX_LABEL_ARGUMENTS: usize = 3;
const MAX_ARGUMENT_BYTES: usize = 60;

/// What a guard asks of the caller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// To be known.
    Identity,
    /// A role or a permission.
    Privilege,
    /// A right to the very object that the request names.
    Object,
    /// To be an administrator.
    Admin,
}

impl Level {
    /// What a guard's name and arguments say that it asks.
    pub(super) fn by_names<'n>(names: impl Iterator<Item = &'n str>) -> Level {
        let about_rights = Vec::from_iter(names.filter(|it| is_about_rights(it)));
        let offers_a_choice = |name: &&str| {
            words(name).any(|it| ["or", "any"].iter().any(|word| it.eq_ignore_ascii_case(word)))
        };
        match about_rights.iter().any(|it| ADMIN.are_in(it)) {
            true if !about_rights.iter().any(offers_a_choice) => Level::Admin,
            _ if about_rights.is_empty() => Level::Identity,
            _ => Level::Privilege,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Level::Identity => "login",
            Level::Privilege => "permission",
            Level::Object => "owner",
            Level::Admin => "admin",
        }
    }
}

/// Where a guard is written, seen from a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seat {
    Settings,
    Router,
    Route,
    Class,
    Handler,
    Body,
}

impl Seat {
    pub(super) fn name(self) -> &'static str {
        match self {
            Seat::Settings => "settings",
            Seat::Router => "router",
            Seat::Route => "route",
            Seat::Class => "class",
            Seat::Handler => "handler",
            Seat::Body => "body",
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Guard<'a> {
    /// Where it is applied.
    pub(super) node: Node<'a>,
    /// What it calls, or what it tests.
    pub(super) name: String,
    /// The permissions or roles that it is given.
    pub(super) arguments: Vec<String>,
    pub(super) level: Level,
    pub(super) seat: Seat,
    /// It, or a guard that it is made of, turns away callers who are not known.
    pub(super) asks_login: bool,
    /// The plainest way in which it refuses.
    pub(super) refusal: Refusal,
    /// It stands on every path.
    pub(super) is_constant: bool,
    /// It is a guard only if its function is given the caller.
    pub(super) needs_caller: bool,
    /// Its function hands the refusal to its caller, who can ignore it.
    pub(super) is_returned: bool,
    /// It is a step of a helper that does other work too.
    pub(super) is_indirect: bool,
    /// The ids of the guards that it is made of, at any depth.
    pub(super) parts: Vec<u64>,
    /// The branch that it is, if it is no call.
    pub(super) test: Option<Test<'a>>,
}

impl<'a> Guard<'a> {
    pub(super) fn new(node: Node<'a>, name: impl Into<String>, level: Level) -> Self {
        Guard {
            node,
            name: name.into(),
            arguments: Vec::new(),
            level,
            seat: Seat::Body,
            asks_login: level == Level::Identity,
            refusal: Refusal::Denial,
            is_constant: true,
            needs_caller: false,
            is_returned: false,
            is_indirect: false,
            parts: Vec::new(),
            test: None,
        }
    }

    /// A guard that applies `node`, which runs `inner`. With none of those, it goes by its name.
    pub(super) fn applying(node: Node<'a>, inner: &[Guard<'a>]) -> Self {
        let (name, given) = (name_of(node), constant_arguments(node));
        let by_names = match Level::by_names(given.iter().map(String::as_str).chain([name])) {
            // Of a list of roles, any will do.
            Level::Admin
                if !ADMIN.are_in(name)
                    && given.iter().any(|it| !ADMIN.are_in(it) && !it.contains(':')) =>
            {
                Level::Privilege
            }
            level => level,
        };
        let constant = inner.iter().filter(|it| it.is_constant).map(|it| it.level).max();
        // What is asked on some paths only is asked here if the arguments choose it.
        let partial = inner
            .iter()
            .map(|it| if it.level == Level::Admin { Level::Privilege } else { it.level })
            .max();
        let is_configured = !given.is_empty() || constant.is_none() && !names_login(name);
        let level = match constant.max(partial.filter(|_| is_configured)).max(Some(by_names)) {
            Some(Level::Object | Level::Privilege) if given.is_empty() && names_login(name) => {
                Level::Identity
            }
            level => level.unwrap_or(by_names),
        };
        let parts = inner.iter().flat_map(|it| it.parts.iter().copied().chain([it.id()]));
        let mut parts = Vec::from_iter(parts);
        parts.sort_unstable();
        parts.dedup();
        // What proves an identity may be a secret.
        let arguments = if level == Level::Identity { Vec::new() } else { given };
        let asks_login = level == Level::Identity || inner.iter().any(|it| it.asks_login);
        let refusal = inner.iter().map(|it| it.refusal).max().unwrap_or(Refusal::Denial);
        Guard { arguments, parts, asks_login, refusal, ..Guard::new(node, name, level) }
    }

    /// Equal for the same demand, wherever it is written.
    pub(super) fn id(&self) -> u64 {
        digest((&self.name, &self.arguments))
    }

    pub(super) fn label(&self) -> String {
        match &self.arguments[..] {
            [] => self.name.clone(),
            all if all.len() > MAX_LABEL_ARGUMENTS => {
                format!("{}({}, …)", self.name, all[..MAX_LABEL_ARGUMENTS].join(", "))
            }
            all => format!("{}({})", self.name, all.join(", ")),
        }
    }

    pub(super) fn seated(self, seat: Seat) -> Self {
        Guard { seat, ..self }
    }
}

/// Whether a name speaks of knowing the caller, and of no rights.
fn names_login(name: &str) -> bool {
    (CREDENTIAL.are_in(name) || is_about_a_key(name)) && !is_about_rights(name)
}

/// The texts, flags and constants among a call's or a type's arguments.
fn constant_arguments(call: Node<'_>) -> Vec<String> {
    let mut open = Vec::from_iter(
        arguments(call)
            .chain(call.children_in(Role::TypeArgument).filter(|_| call.kind() == Kind::TypeRef)),
    );
    open.reverse();
    let mut found = Vec::new();
    while let Some(given) = open.pop() {
        match given.kind() {
            Kind::Arg
                if given
                    .child(Role::Value)
                    .is_some_and(|it| it.source().eq_ignore_ascii_case("true")) =>
            {
                found.push(given.text().to_owned())
            }
            Kind::Arg | Kind::Pair | Kind::Collection | Kind::Binary => {
                let at = open.len();
                open.extend(given.children().filter(|it| it.role() != Role::Key));
                open[at..].reverse();
            }
            Kind::FunctionCall if arguments(given).next().is_none() => {
                open.extend(given.receiver())
            }
            Kind::StringLiteral
                if given.text().len() <= MAX_ARGUMENT_BYTES
                    && !given.text().is_empty()
                    && !given.text().starts_with('/') =>
            {
                found.push(given.text().to_owned())
            }
            Kind::TypeRef | Kind::VariableRef | Kind::Member
                if is_constant_name(given, name_of(call)) =>
            {
                found.extend(
                    spellings(given)
                        .take(2)
                        .find(|it| *it != "class" && *it != "value" && *it != "name")
                        .map(str::to_owned),
                );
            }
            _ => {}
        }
    }
    found
}

/// `Role.ADMIN`, `auth.PermManage` or `READ`, and not `user.ID` or `app.GetUsers`.
fn is_constant_name(name: Node<'_>, guard: &str) -> bool {
    let path = Vec::from_iter(std::iter::successors(Some(name), |it| it.child(Role::Object)));
    let starts_high = |it: &Node<'_>| it.text().starts_with(char::is_uppercase);
    path.iter().all(|it| !it.kind().is_call())
        && (path.last().is_some_and(starts_high)
            || starts_high(&name)
                && (is_about_rights(name.source())
                    || is_about_rights(guard)
                        && path.len() == 2
                        && path[1].text().len() > 4
                        && name.parent().is_some_and(|it| arguments(it).count() == 1)))
}
