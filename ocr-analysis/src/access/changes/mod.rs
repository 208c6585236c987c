//! Compares the two sides of a change: which checks went, and which new routes break a habit.

mod edits;
mod explanations;
mod loosening;
mod losses;
mod remains;
mod sides;
mod validations;

use std::rc::Rc;

use ocr_index::{Project, Resolver, digest};
use ocr_uast::fault::Fault;
use ocr_uast::route::Past;
use ocr_uast::{Kind, Node, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use self::edits::Edit;
use self::losses::Loss;
use super::routes::Route;
use super::syntax::name_of;
use super::{Access, AccessFindings, Lapse, Memos};
use crate::FilePair;

/// A route on the new side, and what it was before.
type RoutePair<'a> = (Option<Rc<Route<'a>>>, Rc<Route<'a>>);

struct Comparison<'r, 'a> {
    old: Access<'r, 'a>,
    new: Access<'r, 'a>,
    edits: Vec<Edit<'a>>,
}

pub(super) fn review(
    old: &Project<'_>,
    new: &Project<'_>,
    files: &[FilePair<'_>],
) -> Option<AccessFindings> {
    let files = Vec::from_iter(files.iter().filter(|it| it.has_symbols));
    let first = files
        .iter()
        .find_map(|it| it.new.map_or_else(|| old.unit(it.old?).ok(), |path| new.unit(path).ok()))?;
    let resolvers = [Resolver::new(old, first), Resolver::new(new, first)];
    let memos = [Memos::default(), Memos::default()];
    let [old, new] = [0, 1].map(|side| Access { resolver: &resolvers[side], memos: &memos[side] });
    let edits = files.iter().filter_map(|it| Edit::new(it, old.resolver, new.resolver)).collect();
    Some(Comparison { old, new, edits }.run())
}

impl<'a> Comparison<'_, 'a> {
    fn run(&self) -> AccessFindings {
        let mut found = AccessFindings::default();
        let (routes, removed) = self.changed_routes();
        let edited = routes.iter().map(|(before, route)| {
            [before.as_ref().map(|it| self.old.state(it)), Some(self.new.state(route))]
        });
        found.routes =
            edited.chain(removed.iter().map(|it| [Some(self.old.state(it)), None])).collect();
        let losses = self.losses(&routes);
        let weakened = FxHashSet::from_iter(
            losses.iter().flat_map(|it: &Loss<'a>| &it.routes).map(Rc::as_ptr),
        );
        for (before, route) in routes.iter().filter(|it| !weakened.contains(&Rc::as_ptr(&it.1))) {
            let is_old_news = |_: &(Lapse, Fault<'a>)| {
                before.as_ref().is_some_and(|it| !self.asks_less(it, route))
            };
            let broken = self.new.broken_habit(route).filter(|it| !is_old_news(it));
            broken.into_iter().for_each(|it| found.add(self.new.resolver, it));
        }
        self.faults_of(losses)
            .into_iter()
            .for_each(|it| found.add(self.new.resolver, (Lapse::FormerGuard, it)));
        for edit in &self.edits {
            for (before, function) in edit.functions() {
                let is_handler = routes.iter().any(|it| it.1.handler == Some(function));
                let removed = self.removed_validations(edit, before, function, is_handler);
                removed
                    .into_iter()
                    .for_each(|it| found.add(self.new.resolver, (Lapse::FormerValidation, it)));
                found.pasts.insert(
                    (self.new.resolver.path(function).to_owned(), function.id()),
                    self.past(before, function, &routes),
                );
            }
        }
        found
    }

    /// An old route is news only if it did not do this before, and its own code is the cause.
    fn asks_less(&self, before: &Route<'a>, route: &Route<'a>) -> bool {
        let gains_an_id = self.new.takes_an_id(route) && !self.old.takes_an_id(before);
        (gains_an_id || self.old.is_scoped(before) && !self.new.is_scoped(route))
            && self.old.broken_habit(before).is_none()
    }

    fn past(&self, before: Node<'a>, function: Node<'a>, routes: &[RoutePair<'a>]) -> Past {
        let calls = before
            .subtree()
            .filter(|it| it.kind().is_call() || it.kind() == Kind::Annotation)
            .filter_map(Node::callee);
        let as_route = routes
            .iter()
            .filter(|it| it.1.handler == Some(function))
            .filter_map(|it| it.0.as_ref());
        Past {
            calls: calls.map(Node::spelling).collect(),
            guards: as_route
                .flat_map(|it| &self.old.protection(it).guards)
                .map(|it| it.label())
                .collect(),
        }
    }

    /// The routes whose declaration, routers, class or handler the change adds or edits, and those
    /// that it removes.
    fn changed_routes(&self) -> (Vec<RoutePair<'a>>, Vec<Rc<Route<'a>>>) {
        let of_side = |access: Access<'_, 'a>, side: usize| {
            let declared = self
                .edits
                .iter()
                .filter_map(|it| it.roots[side])
                .flat_map(|it| access.routes_in(it).to_vec());
            let handled = self
                .edits
                .iter()
                .flat_map(|it| it.changed(side))
                .flat_map(|it| access.routes_handled_by(it));
            let mut seen = FxHashSet::default();
            Vec::from_iter(declared.chain(handled).filter(|it| seen.insert(Rc::as_ptr(it))))
        };
        let mut pairs: Vec<RoutePair<'a>> =
            of_side(self.new, 1).into_iter().map(|it| (None, it)).collect();
        let mut waiting = of_side(self.old, 0);
        type Key<'k, 'a> = &'k dyn Fn(Access<'_, 'a>, &Route<'a>) -> Option<u64>;
        let named = |route: &Route<'a>| Some(route.handler_name()).filter(|it| !it.is_empty());
        let keys: [Key<'_, 'a>; 5] = [
            &|access, it| {
                Some(digest((
                    &it.method,
                    access.full_path(it),
                    it.handler_name(),
                    access.resolver.path(it.declaration),
                )))
            },
            &|access, it| {
                Some(digest((
                    &it.method,
                    &it.path,
                    it.handler_name(),
                    access.resolver.path(it.declaration),
                )))
            },
            &|access, it| Some(digest((&it.method, access.full_path(it)))),
            &|access, it| Some(digest((named(it)?, access.resolver.path(it.handler?)))),
            &|_, it| Some(digest(it.function()?.child(Role::Body)?.source())),
        ];
        for key in keys {
            let mut by_key: FxHashMap<u64, Vec<Rc<Route<'a>>>> = FxHashMap::default();
            waiting.iter().rev().for_each(|it| {
                by_key.entry(key(self.old, it).unwrap_or(0)).or_default().push(Rc::clone(it))
            });
            for (before, route) in pairs.iter_mut().filter(|it| it.0.is_none()) {
                *before = key(self.new, route).and_then(|it| by_key.get_mut(&it)?.pop());
            }
            let taken =
                FxHashSet::from_iter(pairs.iter().filter_map(|it| it.0.as_ref()).map(Rc::as_ptr));
            waiting.retain(|it| !taken.contains(&Rc::as_ptr(it)));
        }
        pairs.retain(|(before, route)| {
            before.as_ref().is_none_or(|it| own_code(self.old, it) != own_code(self.new, route))
        });
        (pairs, waiting)
    }
}

/// A digest of all that is written for one route.
fn own_code<'a>(access: Access<'_, 'a>, route: &Route<'a>) -> u64 {
    let path = access.full_path(route);
    let class = route.class.into_iter().flat_map(Node::children).filter(|it| {
        it.kind() != Kind::Function
            || access.resolver.profile(*it).routes.hooks.contains(&name_of(*it))
    });
    let parts = access
        .scope(route)
        .layers_for(&path)
        .chain(route.layers().iter().copied())
        .chain(route.function())
        .chain(class);
    parts.fold(0, |sum, it| digest((sum, it.source())))
}
