//! The prefix and the middleware that a route has from its router and the groups above that.

use ocr_index::{Meaning, Write, owner};
use ocr_uast::{Kind, Node, Role};

use super::annotated::router_of;
use super::middleware::{is_handler_link, wrapping_layers};
use super::paths::{VERBS, is_placeholder, join};
use crate::access::Access;
use crate::access::syntax::{arguments, bare, later_links, links, name_of, options};
use crate::access::vocabulary::Words;

/// Calls that give a router for a part of the paths.
pub(super) static GROUPS: Words = Words::new(
    "group route pathprefix scope resource with_path path combo party at basepath prefix namespace
     router apirouter blueprint mount nest mapgroup newgroup partyfunc newnamespace nsnamespace",
);
/// Calls that put middleware before the routes that follow.
pub(super) static USES: Words = Words::new(
    "use with hoop wrap guard addhook before and filter middleware middlewares add_middleware before_request on_request attach insertfilter",
);
/// Calls that put middleware around the routes before them.
pub(super) static WRAPS: Words =
    Words::new("layer route_layer wrap with around before middleware hoop filter");
/// Calls that are given another router.
static MOUNTS: Words = Words::new(
    "use mount nest nest_service merge service configure include_router register_blueprint add_namespace
     register push route group party handle path re_path url at add_router add_subapp add_routes subrouter routes",
);

pub(super) fn is_group(name: &str) -> bool {
    GROUPS.has(name)
}

pub(super) fn is_mount(name: &str) -> bool {
    MOUNTS.has(name)
}

/// Whether a call's name is that of one which shapes a router.
pub(in crate::access) fn is_router_call(name: &str) -> bool {
    GROUPS.has(name) || USES.has(name) || WRAPS.has(name) || MOUNTS.has(name)
}

#[derive(Clone, Default)]
pub(crate) struct Scope<'a> {
    pub(super) prefix: String,
    /// Each with the start of the paths that it holds for.
    layers: Vec<(Node<'a>, String)>,
    /// The call that hands it to another router was found.
    pub(in crate::access) is_mounted: bool,
}

impl<'a> Scope<'a> {
    pub(in crate::access) fn layers_for(&self, path: &str) -> impl Iterator<Item = Node<'a>> {
        let is_under = |start: &str| {
            let mut steps = path.split('/');
            start.trim_end_matches(['*', '/']).split('/').all(|wanted| {
                steps
                    .next()
                    .is_some_and(|it| it == wanted || is_placeholder(wanted) && is_placeholder(it))
            })
        };
        Vec::from_iter(
            self.layers.iter().filter(|it| it.1.is_empty() || is_under(&it.1)).map(|it| it.0),
        )
        .into_iter()
    }

    pub(in crate::access) fn has_layers_of(&self, other: &Self) -> bool {
        self.layers.iter().map(|it| it.0.source()).eq(other.layers.iter().map(|it| it.0.source()))
    }

    pub(super) fn add(&mut self, layers: impl IntoIterator<Item = Node<'a>>) {
        self.add_under("", layers);
    }

    pub(super) fn add_under(&mut self, path: &str, layers: impl IntoIterator<Item = Node<'a>>) {
        let start = if path.is_empty() { String::new() } else { join(&self.prefix, path) };
        for layer in layers {
            if self.layers.iter().all(|it| it.0 != layer) {
                self.layers.push((layer, start.clone()));
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.is_mounted && self.layers.is_empty() && self.prefix.is_empty()
    }
}

impl<'a> Access<'_, 'a> {
    pub(super) fn scope_of_declaration(&self, declaration: Node<'a>) -> Scope<'a> {
        match (declaration.kind(), declaration.parent()) {
            (Kind::Annotation, Some(code)) => match router_of(declaration) {
                Some(router) => self.scope_of_router(router, None),
                None if code.role() == Role::Item && code.kind() == Kind::Function => {
                    self.destination_of_code(code)
                }
                None => Scope::default(),
            },
            (Kind::FunctionCall, _)
                if matches!(name_of(declaration), "query" | "mutation" | "subscription") =>
            {
                Scope::default()
            }
            (Kind::FunctionCall, _) => self.scope_of_link(declaration),
            (Kind::Collection | Kind::New, _) => self.destination(declaration),
            (Kind::Function, _) => self.scope_of_service(declaration),
            _ => Scope::default(),
        }
    }

    /// What holds for a call in a chain, apart from its own arguments.
    pub(super) fn scope_of_link(&self, link: Node<'a>) -> Scope<'a> {
        let chain = Vec::from_iter(links(link));
        let start = chain.last().and_then(|it| it.receiver()).map(bare);
        // The `router` of a library's application is that application.
        let app = start.filter(|it| {
            it.text() == "router"
                && self.declaration_behind(*it).is_none()
                && !self.holds_router(*it)
        });
        let start = app.and_then(|it| it.child(Role::Object)).or(start);
        let mut scope = match start.filter(|it| self.holds_router(*it)) {
            Some(router) => self.scope_of_router(router, Some(link)),
            None => self
                .group_around(link)
                .unwrap_or_else(|| self.destination(later_links(link).last().unwrap_or(link))),
        };
        chain.iter().skip(1).rev().for_each(|it| self.apply(&mut scope, *it));
        scope.add(wrapping_layers(link));
        scope
    }

    /// What one call adds for the calls that are chained to it.
    fn apply(&self, scope: &mut Scope<'a>, link: Node<'a>) {
        let name = name_of(link);
        let is_given_routes = || {
            arguments(link).any(|it| {
                it.kind() == Kind::Function
                    || links(it)
                        .any(|it| VERBS.has(name_of(it)) || matches!(name_of(it), "to" | "any"))
            })
        };
        let is_maker = link.kind() == Kind::New
            || name == "new"
            || name.starts_with(char::is_uppercase)
                && link.receiver().is_none_or(|it| !self.holds_router(it) && !it.kind().is_call());
        if USES.has(name) || name == "all" && self.path_argument(link).is_none() {
            self.add_middleware(scope, link);
        } else if is_maker {
            let prefix = options(link).find(|it| it.0.ends_with("prefix") || it.0 == "path");
            scope.prefix = join(
                &scope.prefix,
                &prefix.and_then(|it| self.path_text(it.1)).unwrap_or_default(),
            );
            scope.add(arguments(link).filter(|it| it.kind() == Kind::Arg));
        } else if GROUPS.has(name) && !matches!(name, "mount" | "nest") && !is_given_routes()
            || VERBS.has(name) && arguments(link).count() == 1 && self.path_argument(link).is_some()
        {
            self.enter(scope, link, None);
        } else if is_handler_link(link) {
            scope.add(arguments(link));
        }
    }

    /// Goes into the group or the mount that `call` makes for `inner`.
    pub(super) fn enter(&self, scope: &mut Scope<'a>, call: Node<'a>, inner: Option<Node<'a>>) {
        let path = self
            .path_argument(call)
            .filter(|it| inner.is_none_or(|inner| !inner.contains(it.0) && !it.0.contains(inner)));
        let is_layer = |it: &Node<'a>| {
            inner.is_none_or(|inner| !it.contains(inner))
                && path.as_ref().is_none_or(|path| *it != path.0)
                && !self.is_router(*it)
        };
        scope.add(arguments(call).filter(is_layer));
        let text = path.as_ref().map_or("", |it| it.1.trim_end_matches('*'));
        scope.prefix = join(&scope.prefix, text);
    }

    /// Whether an argument is a router, and so no middleware.
    pub(super) fn is_router(&self, argument: Node<'a>) -> bool {
        static ROUTER: Words = Words::new("router routes blueprint hono koa express api app");
        let origin =
            self.resolver.follow(self.declaration_behind(bare(argument)).unwrap_or(argument));
        let is_made = |it: Node<'a>| links(it).last().is_some_and(|it| ROUTER.end(name_of(it)));
        ROUTER.end(name_of(argument))
            || name_of(argument) == "mount"
            || is_made(origin)
            || argument.kind() == Kind::Function && self.sets_up_routes(argument)
    }

    /// Whether the start of a chain is a value, and not a type or a module.
    fn holds_router(&self, start: Node<'a>) -> bool {
        let is_variable =
            |it: Node<'a>| matches!(it.kind(), Kind::Bind | Kind::VariableRef | Kind::Member);
        let is_own = |it: Node<'a>| {
            it.kind() == Kind::SelfRef || it.kind() == Kind::VariableRef && self.local(it).is_some()
        };
        let is_library = || {
            matches!(self.resolver.value(start), Meaning::Module { .. } | Meaning::Library(_))
                && self.declaration_behind(start).is_some_and(|it| {
                    it.parent()
                        .and_then(|it| it.child(Role::Value))
                        .is_some_and(|it| it.kind() == Kind::Import)
                })
        };
        self.declaration_behind(start).is_some_and(is_variable) && !is_library()
            || start.kind() == Kind::Member && start.subtree().any(is_own)
    }

    /// What holds for a route that is added to `router` by the call `at`.
    pub(super) fn scope_of_router(&self, router: Node<'a>, at: Option<Node<'a>>) -> Scope<'a> {
        let router = bare(router);
        let find = || {
            if router.kind().is_call() {
                let mut scope = self.scope_of_link(router);
                self.apply(&mut scope, router);
                return scope;
            }
            let declaration = self.declaration_behind(router);
            let lambda = router.enclosing(Kind::Function).filter(|it| {
                declaration.is_none_or(|own| {
                    !it.contains(own) || owner(own).is_some_and(|it| it.kind() == Kind::Param)
                })
            });
            let is_declared_in =
                |lambda: Node<'a>| declaration.is_some_and(|it| lambda.contains(it));
            let mut scope = match (lambda, self.group_around(router)) {
                (Some(lambda), Some(group)) if !is_declared_in(lambda) => {
                    return self.with_uses(group, router, declaration, at, Some(lambda));
                }
                (Some(_), Some(group)) => group,
                _ => declaration.map(|it| self.scope_of_variable(it)).unwrap_or_default(),
            };
            scope = self.with_uses(scope, router, declaration, at, None);
            scope
        };
        self.nested(find).unwrap_or_default()
    }

    /// The group whose function holds `node`, as in `group("/x", () => { … })`.
    fn group_around(&self, node: Node<'a>) -> Option<Scope<'a>> {
        let lambda = node.enclosing(Kind::Function).filter(|it| it.role() == Role::Argument)?;
        let call = lambda.parent().filter(|it| {
            it.kind().is_call() && (GROUPS.has(name_of(*it)) || MOUNTS.has(name_of(*it)))
        })?;
        let mut scope = self.nested(|| self.scope_of_link(call))?;
        self.enter(&mut scope, call, Some(lambda));
        Some(scope)
    }

    fn scope_of_variable(&self, declaration: Node<'a>) -> Scope<'a> {
        if let Some(known) = self.memos.routers.borrow().get(&declaration) {
            return known.clone();
        }
        self.memos.routers.borrow_mut().insert(declaration, Scope::default());
        let scope = match owner(declaration).filter(|it| it.kind() == Kind::Param) {
            Some(parameter) => self.scope_of_parameter(parameter),
            None => {
                let first = self.resolver.writes(declaration).iter().find_map(|it| match it {
                    Write::Value(value) | Write::Unwrapped(value) => Some(*value),
                    _ => None,
                });
                first.map_or_else(
                    || self.destination_of_variable(declaration),
                    |it| self.scope_of_router(it, Some(it)),
                )
            }
        };
        self.memos.routers.borrow_mut().insert(declaration, scope.clone());
        scope
    }
}
