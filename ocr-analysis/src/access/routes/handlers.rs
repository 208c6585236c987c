//! From what a route is given to the code that handles it.

use ocr_index::returned_values;
use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use super::paths::{VERBS, join, methods_given};
use super::{ANY, Route};
use crate::access::Access;
use crate::access::syntax::{
    annotations, arguments, bare, name_of, options, parameters, spellings, value_of,
};
use crate::access::vocabulary::{Words, names_guard};

const MAX_WRAPPERS: u8 = 8;

impl<'a> Access<'_, 'a> {
    /// The function or class inside all wrappers.
    pub(super) fn handler_in(&self, given: Node<'a>) -> Option<Node<'a>> {
        self.handler_within(given, MAX_WRAPPERS)
    }

    fn handler_within(&self, given: Node<'a>, steps: u8) -> Option<Node<'a>> {
        static NO_WRAPPERS: Words = Words::new("include routes to route scope resource");
        let (given, steps) = (bare(value_of(given)), steps.checked_sub(1)?);
        let best_of = |parts: &mut dyn Iterator<Item = Node<'a>>| {
            let found = Vec::from_iter(
                parts
                    .filter(|it| !it.kind().is_literal())
                    .filter_map(|it| self.handler_within(it, steps)),
            );
            found.into_iter().max_by_key(|it| {
                (
                    !is_middleware(*it),
                    it.kind() == Kind::Function && self.takes_request(*it)
                        || it.kind() == Kind::TypeDecl && !names_guard(it.text()),
                )
            })
        };
        match given.kind() {
            Kind::Function => Some(given),
            Kind::VariableRef | Kind::Member | Kind::TypeRef | Kind::Import | Kind::Index => {
                let origin = self.resolver.follow(given);
                let is_wrapped = origin != given
                    && matches!(origin.kind(), Kind::FunctionCall | Kind::Collection);
                let wrapped = is_wrapped.then(|| self.handler_within(origin, steps)).flatten();
                wrapped.or_else(|| {
                    self.code_named(
                        given
                            .child(Role::Object)
                            .filter(|_| given.text() == "class")
                            .unwrap_or(given),
                    )
                })
            }
            Kind::Collection if given.form() == Form::Map => {
                self.handler_within(given.named("handler")?, steps)
            }
            Kind::Collection | Kind::Spread => {
                best_of(&mut given.children().filter(|it| it.role() != Role::Type))
            }
            Kind::FunctionCall | Kind::New | Kind::MacroCall => {
                let name = name_of(given);
                if NO_WRAPPERS.has(name)
                    || VERBS.has(name)
                        && arguments(given).next().is_some()
                        && self.function_called(given).is_none()
                {
                    return None;
                }
                let of_receiver = given
                    .receiver()
                    .filter(|_| matches!(name, "as_view" | "bind" | "as_asgi" | "layer"));
                if let Some(receiver) = of_receiver {
                    return self.handler_within(receiver, steps);
                }
                let wrapped =
                    best_of(&mut given.positional_arguments().filter(|it| !self.is_service(*it)));
                let makes_a_handler = |it: &Node<'a>| {
                    it.kind() == Kind::TypeDecl
                        || self.takes_request(*it)
                        || it.subtree().skip(1).any(|it| it.kind() == Kind::Function)
                };
                wrapped.or_else(|| self.code_named(given.callee()?).filter(makes_a_handler))
            }
            _ => None,
        }
    }

    /// An object that a handler's maker is given, such as a store.
    fn is_service(&self, argument: Node<'a>) -> bool {
        let class = self
            .code_named(bare(argument))
            .filter(|it| it.kind() == Kind::TypeDecl && !argument.kind().is_call());
        class.is_some_and(|it| self.handling_methods(it).is_empty())
    }

    /// Whether code is written to be given a request, or makes something that is.
    pub(in crate::access) fn takes_request(&self, handler: Node<'a>) -> bool {
        static TAKEN: Words = Words::new("req request ctx context reply responsewriter exchange");
        if handler.kind() == Kind::TypeDecl {
            return !self.handling_methods(handler).is_empty();
        }
        let functions = std::iter::once(handler).chain(
            returned_values(handler)
                .into_iter()
                .flat_map(Node::subtree)
                .filter(|it| it.kind() == Kind::Function)
                .take(1),
        );
        let mut taken = functions.flat_map(|it| parameters(it).take(3)).flat_map(Node::subtree);
        let is_handler_type =
            |it: Node<'a>| name_of(it).ends_with("HandlerFunc") || name_of(it).ends_with("Handler");
        taken.any(|it| TAKEN.end(it.text()) || TAKEN.has(name_of(it)))
            || handler.child(Role::Result).is_some_and(is_handler_type)
    }

    /// The methods that a framework calls on a class, each with the request's method.
    fn handling_methods(&self, class: Node<'a>) -> Vec<(Node<'a>, String)> {
        let own = class.children_in(Role::Member).filter(|it| it.kind() == Kind::Function);
        let mut found =
            Vec::from_iter(own.filter_map(|it| Some((it, self.method_handled_by(it)?))));
        if self.resolver.file_of(class).profile().methods_outside_types {
            let whole = ocr_index::Meaning::Declared(class);
            let serving = self.resolver.member(class, &whole, "ServeHTTP").declaration();
            found.extend(serving.map(|it| (it, ANY.to_owned())));
        }
        found
    }

    pub(super) fn method_handled_by(&self, method: Node<'a>) -> Option<String> {
        let name = method.text();
        if let Some(mark) = self.method_mark(method) {
            return Some(
                Some(methods_given(mark).join(","))
                    .filter(|it| !it.is_empty())
                    .unwrap_or("GET".to_owned()),
            );
        }
        let verb = ["do_", "do", "on_", "render_"]
            .iter()
            .find_map(|it| name.strip_prefix(it))
            .filter(|it| VERBS.has(it));
        let verb = match verb.unwrap_or(name) {
            "list" | "retrieve" => "GET",
            "create" => "POST",
            "update" => "PUT",
            "partial_update" => "PATCH",
            "destroy" => "DELETE",
            "handle" | "service" => ANY,
            verb if VERBS.has(verb) => verb,
            _ => return None,
        };
        let is_of_a_resource = VERBS.has(name)
            || parameters(method).take(1).any(|it| {
                spellings(it).chain(it.subtree().map(Node::text)).any(|it| {
                    it.to_ascii_lowercase().contains("req")
                        || it.ends_with("Context")
                        || it.ends_with("Exchange")
                })
            });
        (is_of_a_resource && !method.modifiers().contains(Modifiers::PRIVATE))
            .then(|| verb.to_ascii_uppercase())
    }

    pub(super) fn method_mark(&self, function: Node<'a>) -> Option<Node<'a>> {
        let marks = self.resolver.file_of(function).profile().routes.method_marks;
        annotations(function).find(|it| marks.contains(&name_of(*it)))
    }

    /// The methods that a registration names in a text, as in `"get:List;post:Create"`.
    pub(super) fn methods_named_by(
        &self,
        registration: Node<'a>,
        class: Node<'a>,
    ) -> Vec<(Node<'a>, String)> {
        let texts = arguments(registration).skip(2).filter(|it| it.kind() == Kind::StringLiteral);
        let pairs = texts.flat_map(|it| it.text().split(';')).filter_map(|it| it.split_once(':'));
        let whole = ocr_index::Meaning::Declared(class);
        pairs
            .filter_map(|(verbs, name)| {
                Some((
                    self.resolver.member(class, &whole, name).declaration()?,
                    if verbs == "*" { ANY.to_owned() } else { verbs.to_ascii_uppercase() },
                ))
            })
            .collect()
    }

    /// A route whose handler is a class is one route for each method of that class.
    pub(super) fn one_for_each_method(&self, route: Route<'a>) -> Vec<Route<'a>> {
        let Some(class) = route.handler.filter(|it| it.kind() == Kind::TypeDecl) else {
            let marked = route.function().and_then(|it| {
                self.method_handled_by(it).filter(|_| self.method_mark(it).is_some())
            });
            return vec![Route {
                method: marked.filter(|_| route.method == ANY).unwrap_or(route.method.clone()),
                ..route
            }];
        };
        let route = Route { class: Some(class), ..route };
        let mut methods = self.methods_named_by(route.declaration, class);
        if methods.is_empty() {
            methods = self.handling_methods(class);
        }
        let has_only_extras = methods.iter().all(|it| self.method_mark(it.0).is_some());
        let of_method = |(function, method): (Node<'a>, String)| {
            let mark = self.method_mark(function);
            let is_of_one =
                matches!(function.text(), "retrieve" | "update" | "partial_update" | "destroy")
                    || mark
                        .and_then(|it| it.named("detail"))
                        .is_some_and(|it| it.text().eq_ignore_ascii_case("true"));
            let extra = mark.map(|it| {
                options(it).find(|it| it.0 == "url_path").map_or(function.text(), |it| it.1.text())
            });
            let rest =
                Vec::from_iter(is_of_one.then_some("{id}").into_iter().chain(extra)).join("/");
            let path = if rest.is_empty() { route.path.clone() } else { join(&route.path, &rest) };
            Route { method, path, handler: Some(function), ..route.clone() }
        };
        methods.into_iter().map(of_method).chain(has_only_extras.then(|| route.clone())).collect()
    }
}

/// Whether a function hands a request on, or makes one that does.
pub(super) fn is_middleware(code: Node<'_>) -> bool {
    let takes_next = |function: Node<'_>| {
        parameters(function).flat_map(Node::subtree).any(|it| it.text() == "next")
    };
    let takes_handler = parameters(code)
        .filter_map(|it| it.child(Role::Type))
        .flat_map(spellings)
        .any(|it| it.ends_with("Handler") || it.ends_with("HandlerFunc"));
    let mut made = returned_values(code).into_iter().filter(|it| it.kind() == Kind::Function);
    code.kind() == Kind::Function
        && (takes_handler
            || made.any(takes_next) && names_guard(ocr_index::called_name(code))
            || takes_next(code) && names_guard(ocr_index::called_name(code)))
}
