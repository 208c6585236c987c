//! The entry points that a file declares, and all that guards each.

mod annotated;
mod conventional;
mod handlers;
mod lookup;
mod middleware;
mod mounts;
mod paths;
mod registered;
mod scopes;
mod search;
mod setting_forms;
mod settings;
mod tables;

use std::cell::OnceCell;
use std::rc::Rc;

use ocr_uast::{Kind, Node, Role, Semantics};

pub(super) use self::lookup::RouteLookup;
pub(super) use self::paths::{is_placeholder, segments};
pub(super) use self::scopes::{Scope, is_router_call};
pub(super) use self::settings::Setting;
use super::Access;
use super::guards::{Guard, HELPER_DEPTH, Level, Seat};
use super::syntax::{annotations, name_of, options, parameters};

/// The method of a route that takes each.
pub(super) const ANY: &str = "ANY";
/// The method of a procedure, resolver or message handler.
pub(super) const RPC: &str = "RPC";

#[derive(Clone)]
pub(crate) struct Route<'a> {
    /// In capitals, with commas between several.
    pub(super) method: String,
    /// Its own part of the path.
    pub(super) path: String,
    /// The call, annotation, entry of a table or function that makes it a route.
    pub(super) declaration: Node<'a>,
    /// A function, or a class that leaves the work to a library.
    pub(super) handler: Option<Node<'a>>,
    pub(super) class: Option<Node<'a>>,
    /// What the declaration puts around the handler.
    layers: Vec<Node<'a>>,
    reach: OnceCell<Scope<'a>>,
    protection: OnceCell<Protection<'a>>,
}

#[derive(Clone)]
pub(super) struct Protection<'a> {
    /// Outermost first.
    pub(super) guards: Vec<Guard<'a>>,
    /// Its code or a model says that anyone may use it.
    pub(super) is_open: bool,
}

impl<'a> Route<'a> {
    fn new(method: impl Into<String>, path: impl Into<String>, declaration: Node<'a>) -> Self {
        let (handler, class, layers, reach, protection) = Default::default();
        Route {
            method: method.into(),
            path: path.into(),
            declaration,
            handler,
            class,
            layers,
            reach,
            protection,
        }
    }

    fn handled_by(self, handler: Node<'a>) -> Self {
        let class = handler.parent().filter(|it| it.kind() == Kind::TypeDecl);
        Route { handler: Some(handler), class: self.class.or(class), ..self }
    }

    /// Empty for a function that is written in place.
    pub(super) fn handler_name(&self) -> String {
        let name = self.handler.map_or("", ocr_index::called_name);
        match self.class.filter(|it| Some(*it) != self.handler) {
            Some(class) => format!("{}.{name}", class.text()),
            None => name.to_owned(),
        }
    }

    pub(super) fn function(&self) -> Option<Node<'a>> {
        self.handler.filter(|it| it.kind() == Kind::Function)
    }

    pub(super) fn layers(&self) -> &[Node<'a>] {
        &self.layers
    }
}

impl<'a> Access<'_, 'a> {
    /// The routes that a file declares, in order.
    pub(super) fn routes_in(&self, root: Node<'a>) -> Rc<[Rc<Route<'a>>]> {
        if let Some(known) = self.memos.routes.borrow().get(&root) {
            return Rc::clone(known);
        }
        let mut routes = Vec::new();
        if !self.resolver.is_test(root) {
            routes.extend(self.registered_routes(root));
            routes.extend(self.listed_routes(root));
            routes.extend(self.annotated_routes(root));
            let is_new = |it: &Route<'a>| {
                routes.iter().all(|known| {
                    known.handler != it.handler && (known.handler != it.class || it.class.is_none())
                })
            };
            routes
                .extend(Vec::from_iter(self.conventional_routes(root).into_iter().filter(is_new)));
        }
        routes.retain(|it| !self.resolver.is_test(it.declaration));
        routes
            .sort_by_key(|it| it.declaration.callee().unwrap_or(it.declaration).text_span().start);
        let routes: Rc<[_]> =
            routes.into_iter().flat_map(|it| self.one_for_each_method(it)).map(Rc::new).collect();
        self.memos.routes.borrow_mut().insert(root, Rc::clone(&routes));
        routes
    }

    /// The prefix and the layers that a route gets from the routers above it.
    pub(super) fn scope<'r>(&self, route: &'r Route<'a>) -> &'r Scope<'a> {
        route.reach.get_or_init(|| self.scope_of_declaration(route.declaration))
    }

    pub(super) fn full_path(&self, route: &Route<'a>) -> String {
        match route.method == RPC {
            true => route.path.clone(),
            false => {
                let path = paths::join(&self.scope(route).prefix, &route.path);
                self.base_path(route).map_or(path.clone(), |it| paths::join(&it, &path))
            }
        }
    }

    /// `GET /users/:id`.
    pub(super) fn title(&self, route: &Route<'a>) -> String {
        let path = self.full_path(route);
        if route.method == RPC || route.method == ANY {
            path
        } else {
            format!("{} {path}", route.method)
        }
    }

    pub(super) fn protection<'r>(&self, route: &'r Route<'a>) -> &'r Protection<'a> {
        route.protection.get_or_init(|| self.find_protection(route))
    }

    fn find_protection(&self, route: &Route<'a>) -> Protection<'a> {
        let path = self.full_path(route);
        let wrapped = route
            .handler
            .filter(|it| {
                route.class.is_none_or(|_| {
                    route.declaration.kind() == Kind::Annotation || it.kind() == Kind::TypeDecl
                })
            })
            .or(route.class);
        let of_layers = |layers: &mut dyn Iterator<Item = Node<'a>>, seat| {
            let binds_handler =
                |it: &Node<'a>| name_of(*it) == "bind" && self.handler_in(*it) == route.handler;
            let guards = layers
                .filter(|it| !binds_handler(it))
                .flat_map(|it| self.guards_of_layer(it, wrapped))
                .filter(|it| {
                    route.handler.is_none_or(|handler| self.code_named(it.node) != Some(handler))
                });
            Vec::from_iter(guards.map(|it| it.seated(seat)))
        };
        let marks = Vec::from_iter(route.function().into_iter().flat_map(|it| self.marks_of(it)));
        let mut class = route.class.map(|it| self.rules_of_class(it)).unwrap_or_default();
        let overridden = Vec::from_iter(
            marks.iter().flat_map(|it| options(*it).map(|it| it.0).chain([name_of(*it)])),
        );
        let of_class = class
            .guards
            .drain(..)
            .zip(class.sources)
            .filter(|(_, attribute)| attribute.is_empty() || !overridden.contains(attribute));
        let own = || {
            marks.iter().chain(&route.layers).flat_map(|it| {
                std::iter::once(*it)
                    .chain(it.children_in(Role::Argument).filter(|it| it.kind() == Kind::Arg))
            })
        };
        let is_marked_open = own().any(|it| self.is_opening(it));
        let mut is_open = is_marked_open || class.is_open || self.is_declared_public(route, &path);

        class.attributes.extend(overridden.iter().copied());
        let mut guards = self.guards_from_settings(route, &path, &class.attributes, &mut is_open);
        guards.extend(of_layers(&mut self.scope(route).layers_for(&path), Seat::Router));
        guards.extend(of_layers(&mut route.layers.iter().copied(), Seat::Route));
        guards.extend(of_class.filter(|_| !is_marked_open).map(|it| it.0.seated(Seat::Class)));
        let mut written = marks.iter().flat_map(|mark| {
            match *mark == route.declaration
                && annotated::handed_registrar(*mark).is_none()
                && !self.wraps_a_registrar(*mark)
            {
                true => Vec::from_iter(
                    mark.children().filter(|it| matches!(it.kind(), Kind::Arg | Kind::Collection)),
                ),
                false => vec![*mark],
            }
        });
        guards.extend(of_layers(&mut written, Seat::Handler));
        if let Some(function) = route.function() {
            let taken = parameters(function).flat_map(|it| self.guards_of_parameter(it));
            guards.extend(taken.map(|it| self.given_the_path(it, &path).seated(Seat::Handler)));
            guards.extend(self.guards_in(function, HELPER_DEPTH).iter().cloned());
        }
        Protection { guards, is_open }
    }

    /// A guard whose parameter a framework fills from the path decides on the object that the path names.
    fn given_the_path(&self, guard: Guard<'a>, path: &str) -> Guard<'a> {
        let function = self.code_named(guard.node).filter(|it| it.kind() == Kind::Function);
        let mut names =
            function.into_iter().flat_map(parameters).filter_map(|it| it.child(Role::Pattern));
        match names.any(|it| path.contains(&format!("{{{}}}", it.text()))) {
            true => Guard { level: guard.level.max(Level::Object), ..guard },
            false => guard,
        }
    }

    /// A handler's annotations, and those of the method that it implements.
    fn marks_of(&self, handler: Node<'a>) -> Vec<Node<'a>> {
        let declared = self
            .resolver
            .overridden(handler)
            .into_iter()
            .filter(|it| it.child(Role::Body).is_none());
        declared
            .chain([handler])
            .flat_map(annotations)
            .filter(|it| !paths::VERBS.has(name_of(*it)) || it.receiver().is_some())
            .collect()
    }

    fn is_declared_public(&self, route: &Route<'a>, path: &str) -> bool {
        let models = self.resolver.file_of(route.declaration).language().users_models();
        models.iter().flat_map(|it| &it.1.public_routes).any(|pattern| {
            let (method, pattern) = paths::split_method(pattern);
            method.is_none_or(|it| route.method.contains(&it)) && paths::fits(pattern, path)
        })
    }
}
