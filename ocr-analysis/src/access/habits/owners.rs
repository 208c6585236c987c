//! A route that acts on any object whose id it is sent, where its siblings ask whose it is.

use std::rc::Rc;

use ocr_uast::fault::Fault;

use super::siblings::Kinship;
use super::traits::Weight;
use crate::access::Access;
use crate::access::guards::{Guard, Level, Seat};
use crate::access::routes::Route;

impl<'a> Access<'_, 'a> {
    pub(super) fn missing_owner_check(&self, route: &Route<'a>) -> Option<Fault<'a>> {
        let traits = self.traits(route);
        let lookup = traits.lookup.filter(|_| !self.minds_the_owner(route))?;
        let circles = self.circles(route);
        for circle in circles.iter().filter(|it| it.kinship == Kinship::Resource) {
            let comparable = circle.routes.iter().filter(|it| {
                !self.protection(it).is_open
                    && (self.traits(it).lookup.is_some() || self.owner_check(it).is_some())
            });
            let (minding, careless): (Vec<_>, Vec<_>) =
                comparable.partition(|it| self.minds_the_owner(it));
            let is_read = |it: &Route<'a>| self.traits(it).weight == Weight::Read;
            let is_of_like_weight =
                |it: &&&Rc<Route<'a>>| is_read(it) || traits.weight != Weight::Read;
            let checking = minding
                .iter()
                .filter(is_of_like_weight)
                .filter_map(|it| Some((Rc::clone(it), self.owner_check(it)?.clone())));
            let checking = Vec::from_iter(checking);
            let scoped = Vec::from_iter(
                minding
                    .iter()
                    .filter(is_of_like_weight)
                    .filter(|it| self.owner_check(it).is_none() && self.traits(it).is_scoped),
            );
            let careless = careless.iter().filter(|it| is_read(it) == is_read(route)).count();
            let is_the_habit = checking.len() + scoped.len()
                >= (careless * 4).max(if checking.is_empty() { 3 } else { 2 });
            // Who may not read an object may not change it.
            let follows_from_reading = traits.weight == Weight::Change
                && checking
                    .iter()
                    .any(|it| is_read(&it.0) && it.1.is_constant && !it.1.is_indirect);
            if is_the_habit || follows_from_reading {
                let others = match checking.len() + scoped.len() {
                    1 => format!("`{}` does", self.title(&checking[0].0)),
                    count => format!("{count} other routes for such objects do"),
                };
                let explanation = format!(
                    "`{}` uses an id from the request without checking that the caller may use that object, though {others}",
                    self.title(route)
                );
                let fault = self.fault_of(
                    route,
                    checking.first().map_or(Seat::Body, |it| it.1.seat),
                    explanation,
                    &checking,
                );
                let lookups = scoped
                    .iter()
                    .filter_map(|it| self.traits(it).lookup)
                    .take(3usize.saturating_sub(checking.len()));
                return Some(
                    fault
                        .citing(lookups, "this is given the caller too")
                        .step(lookup, "the id is used here"),
                );
            }
            if careless > 0
                && careless >= checking.len() + scoped.len()
                && traits.weight != Weight::Change
            {
                return None;
            }
        }
        None
    }

    fn owner_check<'r>(&self, route: &'r Route<'a>) -> Option<&'r Guard<'a>> {
        self.protection(route)
            .guards
            .iter()
            .filter(|it| it.level == Level::Object)
            .min_by_key(|it| it.is_indirect)
    }

    /// An administrator may use every object.
    fn minds_the_owner(&self, route: &Route<'a>) -> bool {
        self.protection(route).guards.iter().any(|it| it.level >= Level::Object)
            || self.traits(route).is_scoped
    }
}
