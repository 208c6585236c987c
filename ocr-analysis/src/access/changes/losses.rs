//! The guards that a change takes from routes, functions, classes, routers and settings.

use std::rc::Rc;

use ocr_uast::Node;
use ocr_uast::sentence::Sentence;
use rustc_hash::FxHashSet;

use super::sides::Sides;
use super::{Comparison, RoutePair};
use crate::access::guards::{Guard, Level, Seat};
use crate::access::routes::Route;
use crate::access::vocabulary::{ADMIN, CREATION, MUTATION, Words, is_about_access};

/// A guard that goes from so many places is one decision, and one finding.
pub(super) const MANY_PLACES: usize = 3;

pub(super) enum Harm {
    Removed,
    /// Another guard stands in its place.
    Replaced(String),
    /// It refuses fewer callers, for this reason.
    Loosened(Sentence),
}

pub(super) struct Loss<'a> {
    /// On the old side.
    pub(super) guard: Guard<'a>,
    pub(super) harm: Harm,
    /// The function, class or call that had it, on the new side.
    pub(super) host: Node<'a>,
    /// Where a guard that is still there stands now.
    pub(super) remnant: Option<Node<'a>>,
    pub(super) routes: Vec<Rc<Route<'a>>>,
}

pub(super) fn asks_as_much(one: &Guard<'_>, as_other: &Guard<'_>) -> bool {
    one.level >= as_other.level.min(Level::Privilege)
}

impl<'a> Comparison<'_, 'a> {
    pub(super) fn losses(&self, routes: &[RoutePair<'a>]) -> Vec<Loss<'a>> {
        let handlers = FxHashSet::from_iter(routes.iter().filter_map(|it| it.1.handler));
        let mut all = Vec::from_iter(
            routes
                .iter()
                .filter_map(|(before, route)| self.sides_of_route(before.as_ref()?, route)),
        );
        let judged = FxHashSet::from_iter(
            routes
                .iter()
                .filter_map(|it| it.0.as_ref())
                .flat_map(|it| &self.old.protection(it).guards)
                .map(|it| it.node),
        );
        let of_routes = all.len();
        for edit in &self.edits {
            all.extend(
                edit.pairs()
                    .filter(|it| !handlers.contains(&it.1))
                    .filter_map(|(before, code)| self.sides_of_code(before, code)),
            );
            all.extend(self.sides_of_routers(edit));
        }
        let mut losses: Vec<Loss<'a>> = Vec::new();
        for (at, sides) in all.iter().enumerate() {
            for loss in self
                .losses_of(sides)
                .into_iter()
                .filter(|it| at < of_routes || !judged.contains(&it.guard.node))
            {
                if matches!(loss.harm, Harm::Removed) && self.has_moved(&loss.guard, sides, &all) {
                    continue;
                }
                match losses.iter_mut().find(|it| it.guard.node == loss.guard.node) {
                    Some(same) => same.routes.extend(loss.routes),
                    None => losses.push(loss),
                }
            }
        }
        // A guard that many routes give up at once, each keeping another, and that none beside them keeps, is being retired.
        let is_retired = |name: &str| {
            let routes = Vec::from_iter(
                losses
                    .iter()
                    .filter(|it| it.guard.name == name && it.guard.seat != Seat::Router)
                    .flat_map(|it| &it.routes),
            );
            let places = losses.iter().filter(|it| it.guard.name == name).count();
            let edited = self.edits.iter().filter_map(|it| it.roots[1]);
            let is_kept = || {
                edited
                    .flat_map(|it| self.new.routes_in(it).to_vec())
                    .any(|it| self.new.protection(&it).guards.iter().any(|it| it.name == name))
            };
            places >= MANY_PLACES
                && !is_kept()
                && !routes.is_empty()
                && routes.iter().filter(|it| !self.new.protection(it).guards.is_empty()).count() * 2
                    > routes.len()
        };
        let retired = FxHashSet::from_iter(
            losses.iter().map(|it| it.guard.name.clone()).filter(|it| is_retired(it)),
        );
        losses.retain(|it| !retired.contains(&it.guard.name));
        losses
    }

    fn losses_of(&self, sides: &Sides<'a>) -> Vec<Loss<'a>> {
        let (lost, gained) = sides.unmatched();
        let loss = |guard: &Guard<'a>, harm, remnant| Loss {
            guard: guard.clone(),
            harm,
            host: sides.code.1,
            remnant,
            routes: Vec::from_iter(sides.route.clone()),
        };
        let mut losses = Vec::new();
        for old in sides.before.iter().filter(|it| it.seat == Seat::Body && !it.is_indirect) {
            let loosened = self.loosening(old, &sides.after, sides.code.1).filter(|_| {
                gained.iter().all(|it| it.test.is_some()) && gained.len() <= lost.len().min(1)
            });
            losses.extend(
                loosened.map(|(remnant, why)| loss(old, Harm::Loosened(why), Some(remnant))),
            );
        }
        for old in lost {
            let is_inside_another = sides.after.iter().any(|it| {
                it.parts.contains(&old.id())
                    && (old.level != Level::Object || gained.iter().any(|new| new.node == it.node))
            });
            let is_doubled = |new: &Guard<'a>| {
                new.is_constant && old.level != Level::Object && new.id() == old.id()
            };
            if losses.iter().any(|it| it.guard.node == old.node)
                || is_inside_another
                || self.is_for_a_public_route(old, sides)
                || sides.after.iter().any(is_doubled)
            {
                continue;
            }
            match gained
                .iter()
                .find(|it| it.name == old.name)
                .or(gained.iter().max_by_key(|it| it.level))
            {
                Some(new)
                    if new.name == old.name
                        && !new.is_indirect
                        && self.is_weaker_permission(old, new)
                        || !asks_as_much(new, old)
                            && is_about_access(&old.label())
                            && self.guards_what_remains(old, sides)
                            && new.seat == old.seat =>
                {
                    losses.push(loss(old, Harm::Replaced(new.label()), Some(new.node)))
                }
                Some(new) if asks_as_much(new, old) || new.name == old.name => {}
                _ if self.guards_what_remains(old, sides) => {
                    losses.push(loss(old, Harm::Removed, None))
                }
                _ => {}
            }
        }
        losses
    }

    /// Whether a guard now takes a permission that more callers are likely to have.
    fn is_weaker_permission(&self, old: &Guard<'a>, new: &Guard<'a>) -> bool {
        static WRITING: Words = Words::new("write manage owner");
        static READING: Words = Words::new("read get view list viewer guest user member any");
        let rank = |guard: &Guard<'a>| {
            let of = |name: &String| match name {
                _ if ADMIN.are_in(name) => Some(3),
                _ if WRITING.are_in(name) || MUTATION.are_in(name) || CREATION.end(name) => Some(2),
                _ => READING.are_in(name).then_some(1),
            };
            guard.arguments.iter().filter_map(of).min()
        };
        // No renaming makes a reader of an administrator.
        let is_no_renaming = rank(old) == Some(3) && rank(new) == Some(1);
        let still_exists =
            is_no_renaming || old.arguments.iter().all(|it| self.is_still_written(it, new.node));
        still_exists
            && !old.arguments.iter().all(|it| new.arguments.contains(it) && it.contains(':'))
            && rank(old).zip(rank(new)).is_some_and(|(before, after)| after < before)
    }

    /// Whether the new side spells a name or a text anywhere. Otherwise it was renamed or given up.
    pub(super) fn is_still_written(&self, text: &str, beside: Node<'a>) -> bool {
        let words = Vec::from_iter(
            text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty()),
        );
        let program = self.new.resolver.program();
        let holders = program.files_with(self.new.resolver.file_of(beside).language(), &words);
        holders.iter().any(|it| program.text(it).is_some_and(|it| it.contains(text)))
    }

    /// A route such as `/version` loses its login on purpose.
    fn is_for_a_public_route(&self, guard: &Guard<'a>, sides: &Sides<'a>) -> bool {
        guard.level == Level::Identity
            && sides.route.as_ref().is_some_and(|it| self.new.ends_like_a_public_route(it))
    }
}
