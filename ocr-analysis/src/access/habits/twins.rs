//! A route that lacks a guard of the siblings which do the same work.

use std::rc::Rc;

use ocr_uast::Kind;

use super::siblings::Circle;
use super::unguarded::{Count, Habit};
use crate::access::Access;
use crate::access::guards::{Guard, Level, Refusal};
use crate::access::routes::Route;

impl<'a> Access<'_, 'a> {
    /// Routes whose handlers do the same work need the same guards.
    pub(super) fn shown_by_twins(
        &self,
        route: &Route<'a>,
        circles: &[Circle<'a>],
    ) -> Option<Count<'a>> {
        let own = self.traits(route);
        let names_of_layers = |route: &Route<'a>| {
            let guards = &self.protection(route).guards;
            Vec::from_iter(
                route
                    .layers()
                    .iter()
                    .filter(|it| {
                        matches!(it.kind(), Kind::VariableRef | Kind::Member)
                            && guards.iter().all(|guard| guard.node != **it)
                    })
                    .map(|it| it.text()),
            )
        };
        let is_twin = |sibling: &&Rc<Route<'a>>| {
            let other = self.traits(sibling);
            let shared = own.vocabulary.intersection(&other.vocabulary).count();
            let does_the_same = match sibling.handler == route.handler {
                true => {
                    names_of_layers(sibling) == names_of_layers(route)
                        && sibling.method == route.method
                }
                // A guard takes some calls of its own along when it goes.
                false => {
                    shared >= 2
                        && own.calls.is_subset(&other.calls)
                        && shared * 10 >= own.vocabulary.len() * 9
                        && shared * 10 >= other.vocabulary.len() * 6
                }
            };
            does_the_same
                && (other.uses_caller || !own.uses_caller)
                && (own.weight == other.weight || sibling.method == route.method)
                && self.protection(sibling).is_open == self.protection(route).is_open
        };
        let home = route.handler?.tree().root();
        let mut near = Vec::from_iter(
            circles
                .iter()
                .flat_map(|it| &it.routes)
                .filter(|it| it.handler.is_some_and(|it| home.contains(it))),
        );
        near.sort_by_key(|it| (it.handler.map(|it| it.id()), it.declaration.id()));
        near.dedup_by_key(|it| Rc::as_ptr(it));
        let mut twins = Vec::from_iter(near.into_iter().filter(is_twin).cloned());
        let likeness =
            |it: &Route<'a>| own.vocabulary.intersection(&self.traits(it).vocabulary).count();
        let closest = twins.iter().map(|it| likeness(it)).max()?;
        twins.retain(|it| likeness(it) == closest);
        let shared_steps = twins
            .iter()
            .map(|it| {
                self.traits(it).steps.iter().zip(&own.steps).take_while(|it| it.0 == it.1).count()
            })
            .max()?;
        if self.looks_public(route, shared_steps) && self.protection(route).guards.is_empty() {
            return None;
        }
        self.common_guard(route, &twins, 1)
    }

    /// A guard that each of `siblings` has, and that nothing on the route stands in for.
    fn common_guard(
        &self,
        route: &Route<'a>,
        siblings: &[Rc<Route<'a>>],
        least: usize,
    ) -> Option<Count<'a>> {
        let (own, first) =
            (&self.protection(route).guards, &self.protection(siblings.first()?).guards);
        let is_replaced = |guard: &Guard<'a>| {
            let is_special = |it: &&Guard<'a>| first.iter().all(|other| other.name != it.name);
            own.iter().any(|it| {
                it.name == guard.name && it.seat == guard.seat
                    || it.id() == guard.id()
                    || it.parts.contains(&guard.id())
            }) || own
                .iter()
                .filter(is_special)
                .any(|it| it.level >= guard.level.min(Level::Privilege))
        };
        let mut lacking = first.iter().filter(|it| {
            !is_replaced(it)
                && (it.level > Level::Identity || it.refusal == Refusal::Denial || own.is_empty())
        });
        lacking.find_map(|guard| {
            let keeping = Vec::from_iter(
                siblings.iter().filter_map(|it| self.example(it, Habit::Using(&guard.name))),
            );
            (keeping.len() == siblings.len() && keeping.len() >= least)
                .then_some(Count { keeping, breaking: 0 })
        })
    }
}
