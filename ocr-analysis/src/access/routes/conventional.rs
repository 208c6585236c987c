//! Entry points that nothing registers by name: the methods of RPC services, and files that are routes.

use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use super::paths::VERBS;
use super::{ANY, RPC, Route};
use crate::access::Access;

impl<'a> Access<'_, 'a> {
    pub(super) fn conventional_routes(&self, root: Node<'a>) -> Vec<Route<'a>> {
        let mut routes = self.exported_handlers(root);
        let methods =
            self.resolver.concept_nodes(root, "rpc.request").into_iter().filter_map(Node::parent);
        let mut handlers = Vec::from_iter(
            methods.filter(|it| it.kind() == Kind::Function && it.form() != Form::Plain),
        );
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
                _ => Route::new(RPC, ocr_index::qualify(service, handler.text()), handler),
            };
            route.handled_by(handler)
        }));
        routes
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
            let offered = self.resolver.offer(root, export)?;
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
