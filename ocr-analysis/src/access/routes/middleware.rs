//! The middleware that calls such as `use` put on a router.

use ocr_uast::{Kind, Node, Role};

use super::scopes::{GROUPS, Scope, USES, WRAPS, is_group};
use crate::access::Access;
use crate::access::syntax::{arguments, later_links, name_of, next_link};

impl<'a> Access<'_, 'a> {
    pub(super) fn add_middleware(&self, scope: &mut Scope<'a>, call: Node<'a>) {
        let selector = call.receiver().filter(|_| is_handler_link(call)).unwrap_or(call);
        let path = self.path_argument(selector).filter(|it| it.1.contains('/'));
        let layers = Vec::from_iter(arguments(call).filter(|it| {
            !it.kind().is_literal() && path.as_ref().is_none_or(|path| *it != path.0)
        }));
        // With a router among its arguments, the call is that router's mount.
        if name_of(call) != "use" || !layers.last().is_some_and(|it| self.is_router(*it)) {
            scope.add_under(path.as_ref().map_or("", |it| &it.1), layers);
        }
    }

    /// Adds the middleware of the calls and hooks on a router's variable.
    pub(super) fn with_uses(
        &self,
        mut scope: Scope<'a>,
        router: Node<'a>,
        declaration: Option<Node<'a>>,
        at: Option<Node<'a>>,
        within: Option<Node<'a>>,
    ) -> Scope<'a> {
        for (call, is_ordered) in self.uses_of(router, declaration).iter().copied() {
            let function = call.enclosing(Kind::Function);
            let is_in_other_group =
                function.is_some_and(|it| it.role() == Role::Argument && !it.contains(router));
            let is_later = at.is_some_and(|at| {
                is_ordered
                    && call.tree().root().contains(at)
                    && function == at.enclosing(Kind::Function)
                    && call.statement().id() > at.id()
            });
            if is_later
                || is_in_other_group
                || within.is_some_and(|it| !it.contains(call))
                || at.is_some_and(|at| call.contains(at))
            {
                continue;
            }
            match (call.kind(), name_of(call)) {
                (Kind::Annotation, _) => scope.add(call.parent()),
                (_, "prefix") => self.enter(&mut scope, call, None),
                _ => self.add_middleware(&mut scope, call),
            }
        }
        scope
    }

    /// Each call that adds middleware, and whether a route after it shows that their order counts.
    fn uses_of(
        &self,
        router: Node<'a>,
        declaration: Option<Node<'a>>,
    ) -> std::rc::Rc<[(Node<'a>, bool)]> {
        let key = declaration.unwrap_or(router);
        if let Some(known) = self.memos.uses.borrow().get(&key) {
            return known.clone();
        }
        let root = router.tree().root();
        let mentions =
            match declaration.filter(|it| root.contains(*it) || !self.resolver.is_field(*it)) {
                Some(variable) => self.resolver.mentions_of(variable).to_vec(),
                None => self
                    .resolver
                    .file_of(root)
                    .scopes()
                    .mentions(root, router.text())
                    .filter(|it| it.source() == router.source())
                    .collect(),
            };
        let is_use = |it: &Node<'a>| {
            USES.has(name_of(*it)) && !matches!(name_of(*it), "With" | "and" | "filter")
                || name_of(*it) == "prefix"
                || name_of(*it) == "before_app_request"
        };
        let last_other = mentions
            .iter()
            .filter(|it| {
                next_link(**it).is_none_or(|call| !is_use(&call))
                    && (next_link(**it).is_some() || it.role() == Role::Argument)
            })
            .filter(|it| {
                next_link(**it)
                    .is_some_and(|call| arguments(call).count() > 1 || GROUPS.has(name_of(call)))
                    || it.role() == Role::Argument
                        && it.parent().is_some_and(|call| call.role() == Role::Item)
            })
            .map(|it| it.id())
            .max();
        let calls = mentions.iter().flat_map(|it| later_links(*it).take_while(is_use));
        let on_wildcards = mentions
            .iter()
            .filter_map(|it| later_links(*it).nth(1))
            .filter(|it| handles_a_wildcard(*it));
        let is_for_this_router = |call: &Node<'a>| {
            call.kind() == Kind::Annotation
                || later_links(*call).all(|it| is_use(&it))
                || name_of(*call) == "use"
        };
        let is_stored = |call: &Node<'a>| {
            later_links(*call)
                .last()
                .unwrap_or(*call)
                .parent()
                .is_some_and(|it| it.kind() == Kind::VarDecl)
        };
        let uses: std::rc::Rc<[_]> = calls
            .filter(|it| is_for_this_router(it) && !is_stored(it))
            .chain(on_wildcards)
            .map(|it| {
                (
                    it,
                    name_of(it) == "use"
                        || name_of(it) == "Use" && last_other.is_some_and(|last| last > it.id()),
                )
            })
            .collect();
        self.memos.uses.borrow_mut().insert(key, uses.clone());
        uses
    }

    /// Whether a call with a router's name is made on one: it has a path, routes or middleware to show.
    pub(in crate::access) fn shapes_a_router(&self, call: Node<'a>) -> bool {
        let is_plain_use = matches!(
            name_of(call),
            "use"
                | "Use"
                | "layer"
                | "route_layer"
                | "wrap"
                | "hoop"
                | "addHook"
                | "add_middleware"
                | "include_router"
        );
        is_plain_use
            || GROUPS.has(name_of(call))
                && arguments(call).next().is_some_and(|it| it.kind() == Kind::StringLiteral)
            || name_of(call) == "Group"
    }

    /// The arguments of a router's call that are neither paths nor routers.
    pub(in crate::access) fn middleware_of(&self, call: Node<'a>) -> Vec<Node<'a>> {
        arguments(call).filter(|it| !it.kind().is_literal() && !self.is_router(*it)).collect()
    }
}

/// In `get("/x").handler(first).handler(second)`, each but the last is middleware.
pub(super) fn is_handler_link(call: Node<'_>) -> bool {
    matches!(name_of(call), "handler" | "blockingHandler")
        && call.receiver().is_some_and(|it| it.kind().is_call())
}

/// `route("/api/*").handler(middleware)`.
pub(super) fn handles_a_wildcard(call: Node<'_>) -> bool {
    let is_wildcard = |route: Node<'_>| {
        name_of(route) == "route" && arguments(route).all(|it| it.text().ends_with('*'))
    };
    is_handler_link(call) && call.receiver().is_some_and(is_wildcard)
}

/// The middleware that later calls in a chain put around `value`.
pub(super) fn wrapping_layers(value: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let has_path = |call: Node<'_>| arguments(call).any(|it| it.kind() == Kind::StringLiteral);
    // What follows `at("/x")` is for that path alone.
    let narrows = move |call: Node<'_>| {
        is_group(name_of(call)) && arguments(call).count() == 1 && has_path(call)
    };
    later_links(value)
        .take_while(move |it| !narrows(*it))
        .filter(move |it| WRAPS.has(name_of(*it)) && name_of(*it) != "With" && !has_path(*it))
        .flat_map(arguments)
}
