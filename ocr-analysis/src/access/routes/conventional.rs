//! Entry points that nothing registers by name: the methods of RPC services, and files that are routes.

use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use super::paths::VERBS;
use super::scopes::Scope;
use super::{ANY, RPC, Route};
use crate::access::Access;
use crate::access::syntax::{annotations, arguments, name_of};
use crate::access::vocabulary::Words;

/// The types of a GraphQL schema whose fields a client can ask for first.
static GRAPHQL_ROOTS: Words =
    Words::new("query queries mutation mutations subscription subscriptions root");

impl<'a> Access<'_, 'a> {
    pub(super) fn conventional_routes(&self, root: Node<'a>) -> Vec<Route<'a>> {
        let mut routes = self.exported_handlers(root);
        routes.extend(root.subtree().flat_map(|it| self.mapped_resolvers(it)));
        let methods =
            self.resolver.concept_nodes(root, "rpc.request").into_iter().filter_map(Node::parent);
        let mut handlers = Vec::from_iter(
            methods.filter(|it| it.kind() == Kind::Function && it.form() != Form::Plain),
        );
        handlers.extend(root.children().flat_map(|it| self.methods_of_service(it)));
        handlers.sort_by_key(|it| it.id());
        handlers.dedup();
        routes.extend(handlers.into_iter().map(|handler| {
            let service = self.resolver.own_type(handler).declaration().map_or("", Node::text);
            let event = handler
                .parent()
                .and_then(|it| it.child(Role::Argument))
                .filter(|it| it.kind() == Kind::StringLiteral);
            // A servlet's path stands in a file that is not read.
            let route = match (
                self.method_handled_by(handler).filter(|_| handler.text().starts_with("do")),
                event,
            ) {
                (Some(method), _) => Route::new(method, format!("{{{service}}}"), handler),
                (_, Some(event)) => Route::new(RPC, event.text(), handler),
                _ => {
                    let field = handler.text().trim_start_matches("resolve_");
                    Route::new(RPC, ocr_index::qualify(service, field), handler)
                }
            };
            route.handled_by(handler)
        }));
        routes
    }

    fn methods_of_service(&self, service: Node<'a>) -> Vec<Node<'a>> {
        let marks = self.resolver.profile(service).routes.service_marks;
        let is_marked = annotations(service).any(|it| marks.contains(&name_of(it)));
        let methods = service.children_in(Role::Member).filter(|it| it.kind() == Kind::Function);
        match service.kind() {
            Kind::Impl
                if is_marked
                    && service
                        .child(Role::Type)
                        .is_some_and(|it| GRAPHQL_ROOTS.are_in(name_of(it))) =>
            {
                methods.collect()
            }
            Kind::TypeDecl if is_marked => methods
                .filter(|it| {
                    it.form() != Form::Constructor && it.modifiers().contains(Modifiers::PUBLIC)
                })
                .collect(),
            Kind::TypeDecl if GRAPHQL_ROOTS.end(service.text()) => {
                methods.filter(|it| it.text().starts_with("resolve_")).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `Query: { notes: (parent, args, context) => … }`.
    fn mapped_resolvers(&self, entry: Node<'a>) -> Vec<Route<'a>> {
        let is_root = |it: &&str| matches!(*it, "Query" | "Mutation" | "Subscription");
        let Some(root) =
            (entry.kind() == Kind::Pair).then(|| entry.entry_name()).flatten().filter(is_root)
        else {
            return Vec::new();
        };
        let fields = entry
            .child(Role::Value)
            .filter(|it| it.form() == Form::Map)
            .into_iter()
            .flat_map(Node::children);
        let of_field = |field: Node<'a>| {
            let given =
                field.child(Role::Value).filter(|_| field.kind() == Kind::Pair).unwrap_or(field);
            let handler = self.handler_in(given).filter(|it| it.kind() == Kind::Function)?;
            let name = ocr_index::qualify(root, field.entry_name().unwrap_or(field.text()));
            let mut route = Route::new(RPC, name, field).handled_by(handler);
            route.layers.extend(given.kind().is_call().then_some(given));
            Some(route)
        };
        fields.filter_map(of_field).collect()
    }

    /// The interceptors that are handed over with a method's service: `intercept(new Notes(), new Gate())`.
    pub(super) fn scope_of_service(&self, method: Node<'a>) -> Scope<'a> {
        static INTERCEPTING: Words = Words::new("intercept interceptor interceptors");
        let Some(service) = self.resolver.own_type(method).declaration() else {
            return Scope::default();
        };
        let may_intercept = |path: &&str| {
            self.resolver.program().text(path).is_some_and(|it| it.contains("ntercept"))
        };
        self.remembered_destination(service, || {
            let files = self
                .files_naming(service)
                .into_iter()
                .chain([self.resolver.path(service)])
                .filter(may_intercept);
            let code = files.filter_map(|it| self.resolver.open(it)).flat_map(Node::subtree);
            let makes_it =
                |given: Node<'a>| given.own_code().take(4).any(|it| name_of(it) == service.text());
            let intercepts = |call: Node<'a>| {
                std::iter::once(call)
                    .chain(arguments(call))
                    .any(|it| INTERCEPTING.are_in(name_of(it)))
            };
            let calls = code.filter(|it| {
                it.kind().is_call()
                    && arguments(*it).count() > 1
                    && arguments(*it).next().is_some_and(makes_it)
                    && intercepts(*it)
            });
            let mut scope = Scope::default();
            scope.add(calls.take(1).flat_map(|it| arguments(it).skip(1)));
            scope
        })
    }

    fn exported_handlers(&self, root: Node<'a>) -> Vec<Route<'a>> {
        let file = format!("/{}", self.resolver.path(root));
        let folders = self.resolver.profile(root).routes.route_files.iter();
        let exports = folders.filter_map(|(folder, export)| {
            Some((file.split_once(&format!("/{folder}/"))?.1, *folder, *export))
        });
        let of_export = |(rest, folder, export): (&str, &str, &str)| {
            let stem = rest.rsplit_once('.').map_or(rest, |it| it.0);
            let (stem, suffix) = stem
                .rsplit_once('.')
                .filter(|it| VERBS.has(it.1))
                .map_or((stem, None), |it| (it.0, Some(it.1)));
            let steps = stem
                .split('/')
                .filter(|it| !it.starts_with(['(', '+']) && !matches!(*it, "route" | "index"));
            let path = format!(
                "{}/{}",
                if folder.ends_with("api") { "/api" } else { "" },
                Vec::from_iter(steps).join("/")
            );
            let method =
                suffix.or(VERBS.has(export).then_some(export)).map(str::to_ascii_uppercase);
            let method = method.unwrap_or(
                match export {
                    "loader" | "load" => "GET",
                    "action" => "POST",
                    _ => ANY,
                }
                .to_owned(),
            );
            // A page's other `load` runs in the browser too.
            let is_on_server = export != "load" || rest.contains(".server.");
            let offered = self.resolver.offer(root, export).filter(|_| is_on_server)?;
            let given = offered
                .parent()
                .filter(|_| offered.kind() == Kind::Bind)
                .and_then(|it| it.child(Role::Value))
                .unwrap_or(offered);
            let handler = self.handler_in(given).filter(|it| it.kind() == Kind::Function)?;
            let is_component =
                export == "default" && handler.subtree().any(|it| it.kind() == Kind::Element);
            let is_plain =
                given.form() == Form::Lambda || given.modifiers().contains(Modifiers::PUBLIC);
            let mut route = Route::new(method, path, offered).handled_by(handler);
            route.layers.extend((!is_plain).then_some(given));
            (!is_component
                && (export != "default" || self.takes_request(handler) || given.kind().is_call()))
            .then_some(route)
        };
        exports.filter_map(of_export).collect()
    }
}
