//! Routes that an annotation makes of a function or a class.

use ocr_uast::{Kind, Modifiers, Node, Role, Semantics};

use super::paths::{VERBS, join, methods_given};
use super::registered::is_registrar;
use super::{ANY, RPC, Route};
use crate::access::Access;
use crate::access::syntax::{annotations, arguments, name_of};
use crate::access::vocabulary::{Words, words};

static ROUTING: Words = Words::new(
    "route api_route requestmapping all websocket ws expose view_config oai webservlet resource sse",
);
static PREFIXING: Words =
    Words::new("requestmapping path controller jsoncontroller restcontroller route");
static PROCEDURES: Words = Words::new("query mutation subscription message event grpc field on");

impl<'a> Access<'_, 'a> {
    pub(super) fn annotated_routes(&self, root: Node<'a>) -> Vec<Route<'a>> {
        let marks = root.subtree().filter(|it| {
            it.kind() == Kind::Annotation
                && it
                    .parent()
                    .is_some_and(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl))
        });
        marks.filter_map(|it| self.route_of_annotation(it)).collect()
    }

    fn route_of_annotation(&self, mark: Node<'a>) -> Option<Route<'a>> {
        let (code, name) = (mark.parent()?, name_of(mark));
        let verb = words(name)
            .next()
            .filter(|it| VERBS.has(it) && (name.len() == it.len() || name.ends_with("Mapping")));
        let handed = handed_registrar(mark);
        let verb = verb.or(handed.map(Node::text).filter(|it| VERBS.has(it)));
        let is_modelled = handed.is_some()
            || self.wraps_a_registrar(mark)
            || self.resolver.is_concept(mark, "route")
            || self.is_routed_by_its_description(mark);
        if !is_modelled && verb.is_none() && !ROUTING.has(name)
            || self.method_mark(code) == Some(mark)
        {
            return None;
        }
        let beside =
            annotations(code).filter(|it| name_of(*it) == "Path" && code.kind() == Kind::Function);
        let path = std::iter::once(mark)
            .chain(beside)
            .find_map(|it| self.path_argument(it))
            .map(|it| it.1);
        let path = path.or_else(|| {
            tokens(mark)
                .zip(tokens(mark).skip(1))
                .find(|it| it.0.text() == "path")
                .and_then(|it| self.path_text(it.1))
        });
        let class = code.parent().filter(|it| it.kind() == Kind::TypeDecl);
        let prefix = class.and_then(|it| self.prefix_of(it));
        let has_a_path = path.as_ref().is_some_and(|it| {
            it.contains('/') || it.is_empty() || verb.is_some() && mark.named("path").is_some()
        });
        // A macro may take the name of a constant for its path.
        let path = path.map(|it| it.rsplit("::").next().unwrap_or_default().to_owned());
        if !is_modelled && !has_a_path && (prefix.is_none() || mark.receiver().is_some()) {
            return None;
        }
        // `@Path` beside `@GET` is one route, and on a class it is a prefix.
        let is_prefix = match code.kind() {
            Kind::TypeDecl => PREFIXING.has(name) && mark.receiver().is_none(),
            _ => name == "Path",
        };
        if is_prefix {
            return None;
        }
        let handler = match code.child(Role::Body) {
            None if code.kind() == Kind::Function => {
                self.runnable(Some(code), code).filter(|it| *it != code)?
            }
            _ => code,
        };
        let mut given = methods_given(mark);
        given.extend(
            tokens(mark)
                .filter(|it| {
                    it.kind() == Kind::VariableRef
                        && VERBS.has(it.text())
                        && it.text().starts_with(char::is_lowercase)
                })
                .map(|it| it.text().to_ascii_uppercase()),
        );
        let route = match verb {
            None if PROCEDURES.are_in(name) && is_modelled => Route::new(
                RPC,
                class.map_or(code.text().to_owned(), |it| format!("{}.{}", it.text(), code.text())),
                mark,
            ),
            _ => {
                let is_read_by_default =
                    name == "route" && mark.receiver().is_some() && code.kind() == Kind::Function;
                let method = verb
                    .map(str::to_ascii_uppercase)
                    .or((!given.is_empty()).then(|| given.join(",")));
                let method =
                    method.unwrap_or(if is_read_by_default { "GET" } else { ANY }.to_owned());
                let unnamed = if name == "expose" { code.text() } else { "" };
                Route::new(
                    method,
                    join(&prefix.unwrap_or_default(), path.as_deref().unwrap_or(unnamed)),
                    mark,
                )
            }
        };
        Some(route.handled_by(handler))
    }

    /// Whether an annotation with a path is the project's own, and adds a route in its turn.
    pub(super) fn wraps_a_registrar(&self, mark: Node<'a>) -> bool {
        let has_path = mark
            .positional_arguments()
            .take(2)
            .any(|it| it.kind() == Kind::StringLiteral && it.text().starts_with('/'));
        let own = has_path
            .then(|| self.code_named(mark.callee()?))
            .flatten()
            .filter(|it| it.kind() == Kind::Function);
        own.is_some_and(|it| {
            it.subtree().any(|it| {
                it.kind() == Kind::Member
                    && (ROUTING.has(it.text())
                        || it.text().starts_with("add_") && is_registrar(it.text()))
            })
        })
    }

    /// Whether an annotation that describes a function is also what a macro makes its route of.
    fn is_routed_by_its_description(&self, mark: Node<'a>) -> bool {
        let file = self.resolver.file_of(mark);
        let is_in_use = |(name, router): &(&str, &str)| {
            *name == name_of(mark)
                && self.resolver.program().is_common(file.language(), None, router, 0)
        };
        let is_listed = |function: Node<'a>| {
            let mut files = self.files_naming(function).into_iter().chain([file.path()]);
            files.any(|it| {
                self.resolver.program().text(it).is_some_and(|it| it.contains("routes!("))
            })
        };
        file.profile().routes.descriptions.iter().any(is_in_use)
            && mark.parent().is_some_and(is_listed)
    }

    fn prefix_of(&self, class: Node<'a>) -> Option<String> {
        let marks = Vec::from_iter(
            self.lineage(class)
                .into_iter()
                .flat_map(annotations)
                .filter(|it| PREFIXING.has(name_of(*it))),
        );
        let is_bean_name = |it: &Node<'a>| marks.len() > 1 && name_of(*it).ends_with("Controller");
        let path = marks
            .iter()
            .filter(|it| !is_bean_name(it) && arguments(**it).next().is_some())
            .find_map(|it| self.path_argument(*it));
        marks.first().map(|_| path.map(|it| it.1).unwrap_or_default())
    }
}

/// The method of a router that the project's own annotation is given, as in `@protected(router.get, "/x")`.
pub(super) fn handed_registrar(mark: Node<'_>) -> Option<Node<'_>> {
    mark.child(Role::Argument).filter(|it| {
        it.kind() == Kind::Member
            && (VERBS.has(it.text()) || it.text() == "route")
            && it.text().starts_with(char::is_lowercase)
            && arguments(mark).count() > 1
    })
}

/// The object that an annotation adds its route to. In `rocket::get`, there is none.
pub(super) fn router_of(mark: Node<'_>) -> Option<Node<'_>> {
    let registrar = handed_registrar(mark)
        .or(mark.callee())
        .filter(|it| !it.modifiers().contains(Modifiers::STATIC))?;
    registrar.child(Role::Object)
}

/// An annotation's arguments, or their tokens where they are no valid code.
fn tokens(mark: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    arguments(mark).flat_map(|it| {
        std::iter::once(it).chain(it.children().filter(move |_| it.kind() == Kind::Opaque))
    })
}
