//! Routes that a call adds to a router.

use ocr_uast::{Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

use super::handlers::is_middleware;
use super::middleware::{handles_a_wildcard, is_handler_link};
use super::paths::{VERBS, method_named, methods_given, split_method};
use super::scopes::is_group;
use super::{ANY, RPC, Route, is_router_call};
use crate::access::Access;
use crate::access::syntax::{arguments, bare, later_links, links, name_of, parameters, spellings};
use crate::access::vocabulary::{Words, words};

static REGISTRARS: Words = Words::new(
    "all any del handle handlefunc handler handlerfunc blockinghandler route router nsrouter path re_path url
     urlspec method methodfunc match add at ws websocket websocketroute register createcontext to and_then goal view",
);
/// A project's own function for it, such as `add_org_resource` or `handleRoute`.
static REGISTRAR_ENDS: Words =
    Words::new("route resource rule handler endpoint view sink get post put patch delete");
static PROCEDURES: Words = Words::new("query mutation subscription");

/// Whether a call's name may be that of one which adds a route.
pub(super) fn is_registrar(name: &str) -> bool {
    static LEADS: Words = Words::new("add register handle bind");
    VERBS.has(name) || REGISTRARS.has(name) || LEADS.start(name) && REGISTRAR_ENDS.end(name)
}

impl<'a> Access<'_, 'a> {
    pub(super) fn registered_routes(&self, root: Node<'a>) -> Vec<Route<'a>> {
        let calls = root.subtree().filter(|it| {
            matches!(it.kind(), Kind::FunctionCall | Kind::New) && arguments(*it).next().is_some()
        });
        let (mut routes, mut doubtful) = (Vec::new(), Vec::new());
        for call in calls {
            routes.extend(self.procedure(call));
            match self.registration(call) {
                Some((route, true)) => routes.push(route),
                Some((route, false)) => doubtful.push(route),
                None => {}
            }
        }
        // Once an object is seen to be a router, its other calls of that shape are routes too.
        let router = |route: &Route<'a>| {
            links(route.declaration)
                .last()
                .map(|it| it.receiver().map_or(name_of(it), Node::source))
        };
        let routers = FxHashSet::from_iter(routes.iter().map(router));
        routes.extend(doubtful.into_iter().filter(|it| routers.contains(&router(it))));
        routes
    }

    /// The route that a call adds, and whether that is beyond doubt.
    fn registration(&self, call: Node<'a>) -> Option<(Route<'a>, bool)> {
        let name = name_of(call);
        let starts_with_a_path = || {
            call.positional_arguments().take(2).any(|it| {
                it.kind() == Kind::StringLiteral && split_method(it.text()).1.starts_with('/')
            })
        };
        if adds_middleware(call)
            || self.mounts_a_router(call)
            || arguments(call)
                .all(|it| it.kind() == Kind::Collection && it.named("handler").is_some())
        {
            return None;
        }
        let is_named = is_registrar(name);
        let has_its_shape =
            || arguments(call).count() > 1 && starts_with_a_path() && !is_router_call(name);
        if !(is_named || has_its_shape()) {
            return None;
        }
        let path = self.path_argument(call);
        let given = Vec::from_iter(arguments(call).filter(|it| {
            path.as_ref().is_none_or(|path| {
                !it.contains(path.0) || it.kind() == Kind::Collection && *it != path.0
            })
        }));
        let is_handler_key = |it: &Node<'a>| {
            it.entry_name().is_none_or(|key| {
                matches!(
                    key,
                    "view_func" | "view" | "endpoint" | "handler" | "callback" | "viewset"
                )
            })
        };
        let candidates = Vec::from_iter(
            given
                .iter()
                .copied()
                .filter(|it| !it.kind().is_literal() && method_named(*it).is_none())
                .filter(is_handler_key),
        );
        let last = *candidates.last()?;
        let is_modelled = self.resolver.is_concept(call, "route");
        let has_path = match &path {
            Some((_, text)) => {
                !text.contains(char::is_whitespace) || split_method(text).0.is_some()
            }
            None => self.gets_path_elsewhere(call) || is_modelled && candidates.len() > 1,
        };
        let looks_like_a_path =
            path.as_ref().is_none_or(|it| it.1.contains('/') || it.1.is_empty() || it.1 == "*");
        // A call that looks something up has a result, and a key for its first argument.
        if !has_path
            || !is_modelled && !looks_like_a_path && !is_for_effect(call)
            || call.parent().is_some_and(|it| it.kind() == Kind::Await) && !is_modelled
        {
            return None;
        }
        // Some routers take middleware after the handler.
        let found = Vec::from_iter(candidates.iter().filter_map(|it| self.handler_in(*it)));
        let handler = found
            .iter()
            .copied()
            .rev()
            .find(|it| !is_middleware(*it) && self.takes_request(*it))
            .or(found.last().copied());
        let handler = handler.filter(|_| {
            self.handler_in(last).is_some()
                || !matches!(bare(last).kind(), Kind::VariableRef | Kind::Member)
                || found.iter().all(|it| !is_middleware(*it))
        });
        if handler.is_some_and(|it| self.sets_up_routes(it))
            || is_group(name) && given.iter().any(|it| holds_registration(*it))
        {
            return None;
        }
        let is_verb = VERBS.has(name) || matches!(name, "del");
        let is_sure = match handler {
            Some(class)
                if class.kind() == Kind::TypeDecl
                    && !self.methods_named_by(call, class).is_empty() =>
            {
                true
            }
            Some(code) if is_modelled => {
                code.kind() == Kind::Function
                    || code.child(Role::Base).is_some()
                    || self.takes_request(code)
            }
            Some(code) if code.kind() == Kind::TypeDecl => {
                is_named && is_view(code) && (looks_like_a_path || name == "register")
                    || is_named && looks_like_a_path && self.takes_request(code)
            }
            Some(code) if is_named => {
                (self.takes_request(code)
                    || path.is_none()
                        && is_verb
                        && call.receiver().is_none_or(|it| it.kind().is_call()))
                    && (looks_like_a_path || is_verb)
                    || name == "to" && links(call).any(|it| VERBS.has(name_of(it)))
            }
            Some(code) => self.takes_request(code) && is_for_effect(call),
            None => {
                let is_a_librarys =
                    |it: Node<'a>| self.resolver.names(it).iter().any(|it| it.contains('.'));
                let is_name = |it: Node<'a>| {
                    matches!(bare(it).kind(), Kind::Member | Kind::VariableRef)
                        && !is_a_librarys(bare(it))
                };
                is_modelled
                    && (is_verb || name.ends_with("Func"))
                    && (is_name(last) || arguments(last).any(is_name) && !is_a_librarys(last))
            }
        };
        let is_possible = handler.is_some()
            || is_verb
                && is_for_effect(call)
                && matches!(
                    bare(last).kind(),
                    Kind::Member | Kind::VariableRef | Kind::FunctionCall
                );
        let text = path.map(|it| it.1).unwrap_or_default();
        let (method, own_path) = split_method(&text);
        let mut route = Route::new(method.unwrap_or_else(|| method_of(call)), own_path, call);
        route.layers = given;
        let route = handler.into_iter().fold(route, Route::handled_by);
        (is_sure || is_possible).then_some((route, is_sure))
    }

    /// `mux.Handle("/api/", StripPrefix("/api", guard(api)))`.
    fn mounts_a_router(&self, call: Node<'a>) -> bool {
        let is_made = |it: Node<'a>| {
            let origin = self.resolver.follow(it);
            origin.kind().is_call()
                && matches!(name_of(origin), "NewServeMux" | "NewRouter" | "NewMux")
        };
        let handed = arguments(call).skip(1).flat_map(Node::own_code);
        name_of(call) == "Handle"
            && handed
                .filter(|it| it.kind() == Kind::VariableRef && it.role() == Role::Argument)
                .any(is_made)
    }

    /// `resource("/x").get(handler)`, or `route("/x", get(handler))`.
    fn gets_path_elsewhere(&self, call: Node<'a>) -> bool {
        let name = name_of(call);
        let has_path = |link: Node<'a>| {
            is_group(name_of(link)) && self.path_argument(link).is_some()
                || link.kind() == Kind::MacroCall && name_of(link) == "path"
        };
        let whole = later_links(call).last().unwrap_or(call);
        let outer =
            whole.parent().filter(|it| whole.role() == Role::Argument && it.kind().is_call());
        let takes_no_path = VERBS.has(name)
            || matches!(name, "to" | "any" | "all" | "goal" | "and_then")
            || words(name).any(|it| it.eq_ignore_ascii_case("handler"));
        let group = call.enclosing(Kind::Function).and_then(Node::parent);
        let is_in_a_group = call.receiver().is_none()
            && VERBS.has(name)
            && is_for_effect(call)
            && group.is_some_and(|it| it.kind().is_call() && has_path(it));
        is_in_a_group
            || takes_no_path
                && (links(call).skip(1).any(|it| {
                    has_path(it)
                        || VERBS.has(name_of(it))
                            && arguments(it).count() == 1
                            && self.path_argument(it).is_some()
                }) || outer.is_some_and(|it| {
                    matches!(name_of(it), "route" | "at" | "nest" | "default_service")
                }))
    }

    /// Whether a function adds routes, and so handles none.
    pub(in crate::access) fn sets_up_routes(&self, code: Node<'a>) -> bool {
        static ROUTER: Words = Words::new("router mux party group");
        let takes_router = || {
            parameters(code)
                .filter_map(|it| it.child(Role::Type))
                .any(|it| spellings(it).any(|it| ROUTER.end(it)))
        };
        let adds_one = |call: Node<'a>| {
            let path = call.positional_arguments().next().filter(|it| {
                it.kind() == Kind::StringLiteral
                    && (it.text().starts_with('/') || it.text().is_empty())
            });
            let is_registrar = VERBS.has(name_of(call))
                || matches!(name_of(call), "route" | "HandleFunc" | "Handle" | "Combo");
            is_registrar
                && path.is_some()
                && (arguments(call).count() > 1 || name_of(call) == "Combo")
                && is_for_effect(call)
                && call.parent().is_none_or(|it| it.kind() != Kind::Await)
        };
        code.kind() == Kind::Function
            && (takes_router()
                || code.subtree().any(|it| it.kind() == Kind::FunctionCall && adds_one(it)))
    }

    /// `name: someProcedure.input(…).query(handler)`.
    fn procedure(&self, call: Node<'a>) -> Option<Route<'a>> {
        let start = links(call).last().filter(|_| PROCEDURES.has(name_of(call)))?;
        let builder = start.receiver().unwrap_or(start);
        static PROCEDURE: Words = Words::new("procedure");
        let is_built_on_one = || {
            let origin = self.resolver.follow(builder);
            links(origin)
                .last()
                .and_then(Node::receiver)
                .is_some_and(|it| PROCEDURE.are_in(name_of(it)))
        };
        let holder = call.parent().filter(|it| {
            it.kind() != Kind::Await
                && (PROCEDURE.are_in(name_of(builder))
                    || it.kind() == Kind::Pair && is_built_on_one())
        })?;
        let name = holder.entry_name().or(holder.child(Role::Pattern).map(Node::text))?;
        let mut route =
            Route::new(RPC, name, call).handled_by(self.handler_in(arguments(call).last()?)?);
        let uses = links(call).filter(|it| name_of(*it) == "use").flat_map(arguments);
        route.layers = std::iter::once(builder).chain(uses).collect();
        Some(route)
    }
}

/// Whether a call that looks like a route's only puts middleware before others.
fn adds_middleware(call: Node<'_>) -> bool {
    let is_before_verbs =
        name_of(call) == "all" && later_links(call).any(|it| VERBS.has(name_of(it)));
    is_before_verbs
        || is_handler_link(call) && later_links(call).any(is_handler_link)
        || handles_a_wildcard(call)
}

/// Whether nothing looks at a call's result, but for the calls that are chained to it.
fn is_for_effect(call: Node<'_>) -> bool {
    let whole = later_links(call).last().unwrap_or(call);
    matches!(whole.role(), Role::Item | Role::Tail | Role::Body | Role::Element)
}

fn holds_registration(argument: Node<'_>) -> bool {
    links(argument).any(|it| {
        (VERBS.has(name_of(it)) || matches!(name_of(it), "to" | "any"))
            && arguments(it).next().is_some()
    })
}

fn is_view(class: Node<'_>) -> bool {
    static VIEW: Words = Words::new("view viewset set resource handler controller endpoint");
    VIEW.end(class.text()) && class.child(Role::Base).is_some()
}

fn method_of(call: Node<'_>) -> String {
    let name = name_of(call);
    let own = words(name).last().filter(|it| VERBS.has(it)).or((name == "del").then_some("delete"));
    let mut methods = Vec::from_iter(own.map(str::to_ascii_uppercase));
    if methods.is_empty() {
        let is_of_methods = |it: &Node<'_>| name_of(*it).to_ascii_lowercase().starts_with("method");
        let chained = links(call).skip(1).chain(later_links(call)).filter(is_of_methods);
        methods.extend(chained.chain([call]).flat_map(methods_given));
    }
    if methods.is_empty() {
        let parts = links(call).skip(1).flat_map(|it| {
            std::iter::once(it).chain(arguments(it).filter(move |_| name_of(it) == "and"))
        });
        methods.extend(parts.map(name_of).find(|it| VERBS.has(it)).map(str::to_ascii_uppercase));
    }
    if methods.is_empty() { ANY.to_owned() } else { methods.join(",") }
}
