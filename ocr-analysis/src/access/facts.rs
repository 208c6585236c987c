//! Routes and guards as rules and reports see them.

use std::rc::Rc;

use ocr_uast::route::{GuardFacts, Past, RouteFacts};
use ocr_uast::{Kind, Node, Semantics};

use super::guards::{Guard, Level, Refusal, Seat};
use super::routes::Route;
use super::syntax::{line_of, name_of};
use super::{Access, AccessFindings, RouteState};

/// How many calls above a function its routes are looked for.
const MAX_CALLS_ABOVE: u8 = 3;
const MAX_CALLERS: usize = 8;
const MAX_FILES_OF_CALLERS: usize = 16;

impl<'a> Access<'_, 'a> {
    pub(crate) fn declared_in(&self, root: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.routes_in(root).iter().map(|it| self.facts(it)).collect()
    }

    /// The routes that `node` declares, or whose handler is or holds it.
    pub(crate) fn facts_at(&self, node: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.routes_at(node).iter().map(|it| self.facts(it)).collect()
    }

    /// The nearest circle of other routes, around the first route at `node`.
    pub(crate) fn siblings_at(&self, node: Node<'a>) -> Vec<RouteFacts<'a>> {
        let circles = self.routes_at(node).first().map(|it| self.circles(it)).unwrap_or_default();
        let circle = circles.iter().find(|it| it.routes.len() > 1).or(circles.last());
        circle.into_iter().flat_map(|it| &it.routes).map(|it| self.facts(it)).collect()
    }

    /// Every route that leads to `node`. Empty if it can be reached in some other way too.
    pub(crate) fn routes_leading_to(&self, node: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.routes_above(node, MAX_CALLS_ABOVE)
            .unwrap_or_default()
            .iter()
            .map(|it| self.facts(it))
            .collect()
    }

    fn routes_above(&self, node: Node<'a>, calls: u8) -> Option<Vec<Rc<Route<'a>>>> {
        let own = self.routes_at(node);
        if !own.is_empty() {
            return Some(own);
        }
        let function = node
            .ancestors()
            .filter(|it| it.kind() == Kind::Function)
            .find(|it| !ocr_index::called_name(*it).is_empty())?;
        let callers = (!self.resolver.has_common_name(function, MAX_FILES_OF_CALLERS))
            .then(|| self.resolver.callers(function))?;
        let callers = Vec::from_iter(callers.into_iter().filter(|it| !self.resolver.is_test(*it)));
        let above = callers.iter().map(|it| self.routes_above(*it, calls.checked_sub(1)?));
        (1..=MAX_CALLERS)
            .contains(&callers.len())
            .then(|| above.collect::<Option<Vec<_>>>())?
            .map(|it| it.concat())
    }

    fn routes_at(&self, node: Node<'a>) -> Vec<Rc<Route<'a>>> {
        let routes = self.routes_with(node.tree().root(), node).into_iter().map(|(_, route)| route);
        let declared = Vec::from_iter(routes.filter(|route| route.declaration == node));
        let functions =
            std::iter::once(node).chain(node.ancestors()).filter(|it| it.kind() == Kind::Function);
        let mut found =
            std::iter::once(declared).chain(functions.map(|it| self.routes_handled_by(it)));
        found.find(|it| !it.is_empty()).unwrap_or_default()
    }

    pub(super) fn state(&self, route: &Route<'a>) -> RouteState {
        let RouteFacts { method, path, declaration, handler, guards, is_public, .. } =
            self.facts(route);
        let file = |node| self.resolver.path(node).to_owned();
        RouteState {
            method,
            path,
            place: (file(declaration), line_of(declaration)),
            handler: handler.map(|it| (file(it), it.id())),
            guards: guards
                .into_iter()
                .map(|it| (it.label(), it.place != Seat::Body.name()))
                .collect(),
            is_public,
        }
    }

    fn facts(&self, route: &Route<'a>) -> RouteFacts<'a> {
        let protection = self.protection(route);
        let mut guards: Vec<&Guard<'a>> = Vec::new();
        for guard in protection.guards.iter().filter(|it| it.is_constant) {
            // That a helper looks for the caller once more says nothing new.
            let is_repeated = (guard.is_indirect
                || guard.seat == Seat::Body && guard.refusal < Refusal::Denial)
                && guard.level == Level::Identity
                && !guards.is_empty();
            if !is_repeated && guards.iter().all(|it| it.id() != guard.id()) {
                guards.push(guard);
            }
        }
        let describe = |it: &Guard<'a>| GuardFacts {
            node: it.node,
            name: it.label(),
            helper: Some(name_of(it.node)).filter(|name| it.is_indirect && !name.is_empty()),
            asks: it.level.name(),
            place: it.seat.name(),
        };
        RouteFacts {
            method: route.method.clone(),
            path: self.full_path(route),
            declaration: route.declaration,
            handler: route.handler,
            handler_name: route.handler_name(),
            guards: guards.into_iter().map(describe).collect(),
            is_public: protection.is_open,
        }
    }

    /// What the function that is or holds `node` called before the change, and which guards it had.
    pub(crate) fn past(&self, found: &AccessFindings, node: Node<'a>) -> Option<Past> {
        let mut functions =
            std::iter::once(node).chain(node.ancestors()).filter(|it| it.kind() == Kind::Function);
        functions
            .find_map(|it| found.pasts.get(&(self.resolver.path(it).to_owned(), it.id())))
            .cloned()
    }
}
