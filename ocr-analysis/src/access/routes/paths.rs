//! The paths and methods of routes.

use ocr_uast::{Constant, Form, Kind, Node, Role, Semantics};

use crate::access::Access;
use crate::access::syntax::{arguments, bare, name_of, options};
use crate::access::vocabulary::{Words, words};

pub(super) static VERBS: Words = Words::new("get post put patch delete head options");
static PATH_KEYS: Words = Words::new(
    "path value url uri route pattern rule prefix url_prefix url_path urlpatterns route_name regex",
);
const MAX_STEPS: u8 = 5;

impl<'a> Access<'_, 'a> {
    /// The text of a path, with `{name}` for each part that is not constant.
    pub(super) fn path_text(&self, value: Node<'a>) -> Option<String> {
        self.path_within(value, MAX_STEPS)
    }

    fn path_within(&self, value: Node<'a>, steps: u8) -> Option<String> {
        let (value, steps) = (bare(value), steps.checked_sub(1)?);
        let joined = |parts: &mut dyn Iterator<Item = Node<'a>>, between: &str| {
            let parts = Vec::from_iter(parts.map(|it| self.path_within(it, steps).ok_or(it)));
            let shown = parts
                .iter()
                .map(|it| it.clone().unwrap_or_else(|part| format!("{{{}}}", name_of(part))));
            parts.iter().any(Result::is_ok).then(|| Vec::from_iter(shown).join(between))
        };
        match value.kind() {
            Kind::StringLiteral | Kind::RegexLiteral => Some(value.text().to_owned()),
            Kind::Template => joined(&mut value.children_in(Role::Element), ""),
            Kind::Binary if value.text() == "+" => joined(&mut value.children(), ""),
            Kind::Binary if value.text() == "/" => joined(&mut value.children(), "/"),
            Kind::Binary if value.text() == "%" => {
                self.path_within(value.child(Role::Left)?, steps)
            }
            Kind::Collection if value.form() != Form::Map => {
                self.path_within(value.child(Role::Element)?, steps)
            }
            Kind::VariableRef | Kind::Member => match self.resolver.constant(value) {
                Some(Constant::Text(text)) => Some(text),
                _ => Some(self.resolver.follow(value))
                    .filter(|it| *it != value && !it.kind().is_call())
                    .and_then(|it| self.path_within(it, steps)),
            },
            Kind::FunctionCall | Kind::MacroCall if is_path_maker(name_of(value)) => joined(
                &mut arguments(value)
                    .chain(value.receiver().filter(|it| it.kind() == Kind::StringLiteral)),
                "/",
            ),
            Kind::FunctionCall if arguments(value).count() == 1 && value.receiver().is_none() => {
                self.path_within(value.child(Role::Argument)?, steps).filter(|it| {
                    it.starts_with('/')
                        && value.role() == Role::Argument
                        && value.parent().is_some_and(|it| it.kind() == Kind::Annotation)
                })
            }
            _ => None,
        }
    }

    /// The path among the arguments of a call or an annotation, and the argument that holds it.
    pub(super) fn path_argument(&self, call: Node<'a>) -> Option<(Node<'a>, String)> {
        let positional =
            call.positional_arguments().take(3).filter(|it| method_named(*it).is_none());
        let named = options(call).filter(|(key, _)| PATH_KEYS.has(key)).map(|it| it.1);
        positional.chain(named).find_map(|it| Some((it, self.path_text(it)?)))
    }
}

fn is_path_maker(name: &str) -> bool {
    static MAKERS: Words = Words::new("join sprintf format concat path url route prefix");
    MAKERS.end(name)
}

/// The method that a value is: `"GET"`, `http.MethodGet`, `RequestMethod.GET`.
pub(super) fn method_named(value: Node<'_>) -> Option<String> {
    let name = match value.kind() {
        Kind::StringLiteral => value.text(),
        Kind::Member | Kind::VariableRef => {
            value.text().strip_prefix("Method").unwrap_or(value.text())
        }
        _ => return None,
    };
    let is_constant = value.kind() == Kind::StringLiteral
        || name != value.text()
        || !name.contains(char::is_lowercase);
    (VERBS.has(name) && is_constant).then(|| name.to_ascii_uppercase())
}

/// The methods that a call or an entry is given, in any of its arguments.
pub(super) fn methods_given(call: Node<'_>) -> Vec<String> {
    let is_of_methods = |it: &Node<'_>| {
        it.entry_name()
            .is_none_or(|key| words(key).any(|it| it.to_ascii_lowercase().starts_with("method")))
    };
    let given = call
        .children()
        .filter(|it| it.role() != Role::Callee)
        .filter(is_of_methods)
        .map(crate::access::syntax::value_of);
    let values = given.flat_map(|it| {
        std::iter::once(it).chain(it.children().filter(move |_| it.kind() == Kind::Collection))
    });
    values.filter_map(method_named).collect()
}

/// `GET /users` has a method before its path.
pub(super) fn split_method(pattern: &str) -> (Option<String>, &str) {
    match pattern.split_once(' ').filter(|it| VERBS.has(it.0)) {
        Some((method, path)) => (Some(method.to_ascii_uppercase()), path.trim_start()),
        None => (None, pattern),
    }
}

pub(super) fn join(prefix: &str, path: &str) -> String {
    let pieces = [prefix, path].map(|it| it.trim_start_matches('^').trim_end_matches('$'));
    let parts =
        Vec::from_iter(pieces.iter().flat_map(|it| it.split('/')).filter(|it| !it.is_empty()));
    let ends_in_slash = pieces[1].len() > 1 && pieces[1].ends_with('/') && !parts.is_empty();
    format!("/{}{}", parts.join("/"), if ends_in_slash { "/" } else { "" })
}

/// The steps of a path. Those of `pins.create` are two.
pub(in crate::access) fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.split('/')
        .flat_map(|it| it.splitn(if is_placeholder(it) { 1 } else { 4 }, '.'))
        .filter(|it| !it.is_empty())
}

pub(in crate::access) fn is_placeholder(segment: &str) -> bool {
    segment.starts_with(':') || segment.contains(['{', '<', '(', '[', '*'])
}

/// Whether a path fits a pattern, in which `*` is one step and `**` any number.
pub(super) fn fits(pattern: &str, path: &str) -> bool {
    let mut steps = path.split('/').filter(|it| !it.is_empty());
    for wanted in pattern.split('/').filter(|it| !it.is_empty()) {
        if wanted == "**" {
            return pattern.ends_with("**")
                || pattern
                    .rsplit('/')
                    .next()
                    .is_some_and(|last| steps.next_back().is_some_and(|it| fits_step(last, it)));
        }
        if !steps.next().is_some_and(|it| fits_step(wanted, it)) {
            return false;
        }
    }
    steps.next().is_none()
}

fn fits_step(wanted: &str, step: &str) -> bool {
    match wanted.split_once('*') {
        Some((start, end)) => {
            step.starts_with(start) && step.ends_with(end.trim_start_matches('*'))
        }
        None => wanted == step || is_placeholder(wanted),
    }
}
