//! The circles of routes that one is compared with, nearest first.

use std::rc::Rc;

use ocr_uast::{Node, Semantics, paths};

use crate::access::Access;
use crate::access::routes::Route;
use crate::access::syntax::name_of;
use crate::access::vocabulary::Words;

/// A file with fewer routes is seen together with those beside it.
const FEW_ROUTES: usize = 4;
const MAX_FILES_BESIDE: usize = 24;
/// A route is compared with so many of the nearest others at most.
pub(super) const MAX_SIBLINGS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::access) enum Kinship {
    /// They are about the same kind of object.
    Resource,
    /// Their handlers stand in one file.
    File,
    /// They are only declared side by side.
    Router,
}

pub(in crate::access) struct Circle<'a> {
    pub(in crate::access) routes: Vec<Rc<Route<'a>>>,
    pub(super) kinship: Kinship,
    /// How many steps of their paths all have in common.
    pub(super) shared_steps: usize,
}

impl<'a> Access<'_, 'a> {
    pub(in crate::access) fn circles(&self, route: &Route<'a>) -> Vec<Circle<'a>> {
        static NO_RESOURCE: Words = Words::new("api rest v1 v2 v3 v4 * app web");
        let is_other =
            |it: &Rc<Route<'a>>| (it.declaration, it.handler) != (route.declaration, route.handler);
        let root = route.declaration.tree().root();
        let all = self.routes_in(root);
        let own =
            self.routes_with(root, route.declaration).into_iter().find(|(_, same)| !is_other(same));
        let at = own.map_or(0, |(at, _)| at).saturating_sub(MAX_SIBLINGS / 2);
        let others = Vec::from_iter(
            all.iter().skip(at).take(MAX_SIBLINGS).filter(|it| is_other(it)).cloned(),
        );
        let steps = self.steps_of(route);
        let shared = |it: &Route<'a>| {
            self.steps_of(it).iter().zip(&steps).take_while(|(one, other)| one == other).count()
        };
        let beside = if others.len() < FEW_ROUTES { self.routes_beside(root) } else { Vec::new() };
        let near =
            Vec::from_iter(others.iter().chain(&beside).map(|it| (shared(it), Rc::clone(it))));
        let circle = |kinship, is_in: &dyn Fn(usize, &Route<'a>) -> bool| {
            // A router of its own sets a route apart on purpose, unless its path says otherwise.
            let is_kin = |other: &Route<'a>| {
                kinship == Kinship::Resource || self.scope(other).has_layers_of(self.scope(route))
            };
            let members =
                Vec::from_iter(near.iter().filter(|it| is_in(it.0, &it.1) && is_kin(&it.1)));
            Circle {
                shared_steps: members.iter().map(|it| it.0).min().unwrap_or(0),
                routes: members.into_iter().map(|it| Rc::clone(&it.1)).collect(),
                kinship,
            }
        };
        let plain = steps.iter().take_while(|it| NO_RESOURCE.has(it)).count();
        let home = |it: &Route<'a>| it.handler.map(|it| it.tree().root());
        let of_paths = |range: std::ops::RangeInclusive<usize>, kinship| {
            Vec::from_iter(range.rev().map(|least| circle(kinship, &|shared, _| shared >= least)))
        };
        // Steps that nearly all routes have name the application, and no resource.
        let common = (plain..=steps.len())
            .rfind(|least| {
                near.len() > 12
                    && near.iter().filter(|it| it.0 >= *least).count() * 10 > near.len() * 9
                    && route.class.is_none()
            })
            .unwrap_or(plain);
        let mut circles = of_paths(common + 1..=steps.len(), Kinship::Resource);
        let of_class =
            route.class.map(|_| circle(Kinship::Resource, &|_, it| it.class == route.class));
        let place = circles
            .iter()
            .position(|it| {
                of_class.as_ref().is_some_and(|class| it.routes.len() > class.routes.len())
            })
            .unwrap_or(circles.len());
        circles.splice(place..place, of_class);
        circles.push(circle(Kinship::File, &|_, it| home(it) == home(route)));
        circles.extend(of_paths(0..=common, Kinship::Router));
        let mut seen = Vec::new();
        circles.retain(|it| {
            let members = Vec::from_iter(it.routes.iter().map(Rc::as_ptr));
            let is_new = !members.is_empty() && !seen.contains(&members);
            seen.push(members);
            is_new
        });
        circles
    }

    /// The routes of the other files in a folder that use the same words to declare them.
    fn routes_beside(&self, root: Node<'a>) -> Vec<Rc<Route<'a>>> {
        let (program, path) = (self.resolver.program(), self.resolver.path(root));
        let routes = self.routes_in(root);
        let clues = routes.iter().map(|it| name_of(it.declaration)).filter(|it| !it.is_empty());
        let mut files = Vec::from_iter(
            clues
                .flat_map(|it| program.mentioning(paths::folder(path), it))
                .filter(|it| *it != path),
        );
        files.sort_unstable();
        files.dedup();
        let roots =
            files.into_iter().take(MAX_FILES_BESIDE).filter_map(|it| self.resolver.open(it));
        roots.flat_map(|it| self.routes_in(it).to_vec()).take(MAX_SIBLINGS).collect()
    }
}
