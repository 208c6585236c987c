//! A route that acts on any object whose id it is sent, where its siblings ask whose it is.

use std::rc::Rc;

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;

use super::siblings::Kinship;
use super::traits::Weight;
use super::unguarded::asked_by;
use crate::access::Access;
use crate::access::guards::{Guard, Level, Seat};
use crate::access::routes::Route;
use crate::access::syntax::spellings;

impl<'a> Access<'_, 'a> {
    pub(super) fn missing_owner_check(&self, route: &Route<'a>) -> Option<Fault<'a>> {
        let traits = self.traits(route);
        // The ids in what a route creates are those of other kinds of object.
        let is_about_one = traits.weight != Weight::Create
            || traits.steps.iter().any(|it| it == "*")
            || traits.lookup.is_some_and(|it| spellings(it).any(|it| it == "id"));
        let lookup = traits.lookup.filter(|_| {
            let reads_by_a_secret = traits.takes_a_secret && traits.weight != Weight::Change;
            is_about_one
                && !self.minds_the_owner(route)
                && !traits.consults_caller
                && !reads_by_a_secret
        })?;
        let id_used = || say!("the id is used here", "在此处使用该 ID");
        let circles = self.circles(route);
        for circle in circles.iter().filter(|it| it.kinship == Kinship::Resource) {
            let comparable = circle.routes.iter().filter(|it| {
                !self.protection(it).is_open
                    && names_the_same_object(&traits.steps, &self.traits(it).steps)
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
            // A permission that its siblings do not ask for may be one for all objects.
            let is_special = |guard: &Guard<'a>| {
                guard.level == Level::Privilege
                    && guard.seat != Seat::Body
                    && !minding
                        .iter()
                        .any(|it| self.protection(it).guards.iter().any(|it| it.id() == guard.id()))
            };
            if (is_the_habit || follows_from_reading)
                && !self.protection(route).guards.iter().any(is_special)
            {
                let others = match checking.len() + scoped.len() {
                    1 => say!(
                        "`{title}` does",
                        "路由 `{title}` 做了检查",
                        title = self.title(&checking[0].0)
                    ),
                    count => say!(
                        "{count} other routes for such objects do",
                        "另外 {count} 个处理此类对象的路由都做了检查"
                    ),
                };
                let explanation = say!(
                    "`{title}` uses an id from the request without checking that the caller may use that object, though {others}",
                    "`{title}` 使用了请求中的 ID，却未检查请求方是否有权访问该对象，而{others:#}",
                    title = self.title(route)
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
                        .citing(
                            lookups,
                            say!("the caller is passed here too", "此处同时传入了请求方"),
                        )
                        .step(lookup, id_used()),
                );
            }
            if let Some(creating) = self.creation_for_an_owner(route, &circle.routes) {
                let explanation = say!(
                    "`{title}` changes an object by an id from the request and never looks at the caller, though `{creator}` records the caller as the owner of each new one",
                    "`{title}` 按请求中的 ID 修改对象，却从不检查请求方，而 `{creator}` 会把请求方记为每个新对象的所有者",
                    title = self.title(route),
                    creator = self.title(creating)
                );
                let fault = self.fault_of(route, Seat::Body, explanation, &[]);
                return Some(
                    fault
                        .citing(
                            [creating.declaration],
                            say!("this stores the caller", "此处保存了请求方"),
                        )
                        .step(lookup, id_used()),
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

    /// The sibling that makes objects for their owners, if anyone who is signed in can change them by `route`.
    fn creation_for_an_owner<'r>(
        &self,
        route: &Route<'a>,
        siblings: &'r [Rc<Route<'a>>],
    ) -> Option<&'r Rc<Route<'a>>> {
        let own = self.traits(route);
        let is_for_everyone = |it: &Route<'a>| {
            self.protection(it).guards.iter().all(|it| asked_by(it) == Level::Identity)
        };
        let creates_them = |it: &&Rc<Route<'a>>| {
            let other = self.traits(it);
            other.weight == Weight::Create
                && other.records_owner
                && own.steps.strip_suffix(&["*".to_owned()]) == Some(&other.steps[..])
                && is_for_everyone(it)
        };
        siblings
            .iter()
            .find(creates_them)
            .filter(|_| own.weight == Weight::Change && !own.uses_caller && is_for_everyone(route))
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

/// Whether the first placeholders of two paths, if both have one, stand for the same kind of object.
fn names_the_same_object(one: &[String], other: &[String]) -> bool {
    let kind = |steps: &[String]| steps.iter().position(|it| it == "*");
    kind(one).zip(kind(other)).is_none_or(|(at, other_at)| one[..at] == other[..other_at])
}
