//! A route that asks less of its caller than its siblings do.

use std::rc::Rc;

use ocr_uast::Kind;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;

use super::Example;
use super::public::is_said_to_be_open;
use super::siblings::{Circle, Kinship, MAX_SIBLINGS};
use super::traits::Weight;
use crate::access::Access;
use crate::access::guards::{Guard, Level, Refusal, Seat};
use crate::access::routes::Route;
use crate::access::syntax::spellings;
use crate::access::vocabulary::{ADMIN, CREDENTIAL};

/// What some siblings have in common.
#[derive(Clone, Copy)]
pub(super) enum Habit<'h> {
    /// Some guard that asks at least so much.
    Asking(Level),
    /// The guard of this name.
    Using(&'h str),
}

impl Habit<'_> {
    fn is_kept_by(self, guard: &Guard<'_>) -> bool {
        match self {
            Habit::Asking(level) => asked_by(guard) >= level,
            Habit::Using(name) => guard.name == name,
        }
    }
}

/// A guard that all routes of a router share, and that names no permission, sets none of them apart.
pub(super) fn asked_by(guard: &Guard<'_>) -> Level {
    let is_shared = guard.seat == Seat::Settings
        || guard.seat == Seat::Router
            && guard.arguments.is_empty()
            && guard.level == Level::Privilege;
    if is_shared && guard.level < Level::Admin { Level::Identity } else { guard.level }
}

pub(super) struct Count<'a> {
    pub(super) keeping: Vec<Example<'a>>,
    pub(super) breaking: usize,
}

impl<'a> Access<'_, 'a> {
    pub(super) fn missing_guard(&self, route: &Route<'a>) -> Option<Fault<'a>> {
        if is_said_to_be_open(route) {
            return None;
        }
        let circles = self.circles(route);
        let count = self
            .shown_by_twins(route, &circles)
            .or_else(|| self.shown_by_majority(route, &circles))
            .or_else(|| self.shown_by_lighter_siblings(route, &circles))?;
        let (mut examples, total) = (count.keeping.clone(), count.keeping.len() + count.breaking);
        let uses = |name: &str| count.keeping.iter().filter(|it| it.1.name == name).count();
        examples.sort_by_key(|it| std::cmp::Reverse(uses(&it.1.name)));
        let guard = &examples.first()?.1;
        // A handler that was not found may have any guard.
        if route.handler.is_none() && guard.seat != Seat::Route {
            return None;
        }
        let siblings = match (examples.len(), total) {
            (1, _) => {
                say!("`{title}` has", "同类路由 `{title}` 有", title = self.title(&examples[0].0))
            }
            (2, 2) => say!("both comparable routes have", "两个同类路由都有"),
            (all, total) if all == total => {
                say!("all {all} comparable routes have", "全部 {all} 个同类路由都有")
            }
            (some, total) => say!(
                "{some} of {total} comparable routes have",
                "同类的 {total} 个路由中有 {some} 个带有"
            ),
        };
        let lack = if self.protection(route).guards.is_empty() {
            say!("has no guard", "没有任何防护")
        } else {
            say!("lacks a guard", "缺少一项防护")
        };
        let explanation = say!(
            "`{title}` {lack}, though {siblings} one such as `{label}`",
            "`{title}` {lack:#}，而{siblings:#} `{label}` 之类的防护",
            title = self.title(route),
            label = guard.label()
        );
        Some(self.fault_of(route, guard.seat, explanation, &examples))
    }

    /// The next level up from what a route asks, if it has no reason to ask less.
    fn habit_to_expect(&self, route: &Route<'a>) -> Option<Habit<'static>> {
        let traits = Some(self.traits(route)).filter(|_| !self.protection(route).is_open)?;
        let has_own_login = traits.takes_a_secret
            && self
                .protection(route)
                .guards
                .iter()
                .all(|it| matches!(it.seat, Seat::Body | Seat::Settings));
        // A route that works on the caller's own data needs no permission.
        let serves_itself = has_own_login
            || if traits.lookup.is_some() { traits.is_scoped } else { traits.uses_caller };
        match self.protection(route).guards.iter().map(asked_by).max() {
            None if !self.may_be_behind_a_login(route) => (!traits.expects_strangers
                && !traits.takes_a_secret
                && !self.is_set_up_for_strangers(route))
            .then_some(Habit::Asking(Level::Identity)),
            None | Some(Level::Identity) if !serves_itself => Some(Habit::Asking(Level::Privilege)),
            _ => None,
        }
    }

    /// Whether this file's callers are asked to sign in by something that ocr cannot see to be a guard.
    fn may_be_behind_a_login(&self, route: &Route<'a>) -> bool {
        let path = self.full_path(route);
        let mut layers =
            self.scope(route).layers_for(&path).filter(|it| it.kind() != Kind::Function);
        let asks_for_login = |it: &Rc<Route<'a>>| {
            self.protection(it)
                .guards
                .iter()
                .any(|it| it.level == Level::Identity && it.seat != Seat::Body)
        };
        let routes = self.routes_in(route.declaration.tree().root());
        // Handlers that ask for permissions and never for a login leave that to a filter.
        let only_asks_for_rights =
            routes.iter().take(MAX_SIBLINGS).flat_map(|it| &self.protection(it).guards).all(|it| {
                it.seat == Seat::Body && it.test.is_some() && it.level > Level::Identity
                    || it.is_indirect
            });
        (only_asks_for_rights || layers.any(|it| spellings(it).any(|it| CREDENTIAL.are_in(it))))
            && !routes.iter().take(MAX_SIBLINGS).any(asks_for_login)
    }

    fn shown_by_majority(&self, route: &Route<'a>, circles: &[Circle<'a>]) -> Option<Count<'a>> {
        let habit = self.habit_to_expect(route)?;
        let is_about_login = matches!(habit, Habit::Asking(Level::Identity));
        let is_read = self.traits(route).weight == Weight::Read;
        let mut is_contested = false;
        for circle in circles {
            if self.looks_public(route, circle.shared_steps)
                && (is_about_login || circle.kinship != Kinship::Resource)
            {
                return None;
            }
            let count = self.count(route, circle, habit);
            let (least, for_each_breach) = match (circle.kinship, is_about_login) {
                _ if is_contested => (8, 6),
                (Kinship::Resource, true) => (2, 3),
                (Kinship::Resource, false) => (2 + usize::from(is_read), 4),
                (Kinship::File, true) if is_read => (3, 8),
                (Kinship::File, true) => (3, 5),
                (Kinship::File, false) => (6, 12),
                (Kinship::Router, true) if self.traits(route).weight > Weight::Unknown => (5, 12),
                (Kinship::Router, true)
                    if self.traits(route).steps.iter().any(|it| ADMIN.has(it)) =>
                {
                    (3, 12)
                }
                (Kinship::Router, _) => return None,
            };
            if count.keeping.len() >= least.max(count.breaking * for_each_breach) {
                return Some(count);
            }
            // Where its nearest siblings are as open as it is, only a large majority further out counts.
            is_contested |= count.breaking > 0 && count.breaking >= count.keeping.len();
            if is_contested && (is_read || !is_about_login) {
                return None;
            }
        }
        None
    }

    /// What it takes to read or create an object, it also takes to change one.
    fn shown_by_lighter_siblings(
        &self,
        route: &Route<'a>,
        circles: &[Circle<'a>],
    ) -> Option<Count<'a>> {
        let (habit, own) = (self.habit_to_expect(route)?, self.traits(route));
        if own.weight != Weight::Change || own.lookup.is_none() || own.uses_caller {
            return None;
        }
        let circle = circles
            .iter()
            .filter(|it| it.kinship == Kinship::Resource)
            .take(2)
            .find(|it| it.routes.iter().any(|it| self.traits(it).weight == Weight::Create))?;
        let creating = circle.routes.iter().filter(|it| self.traits(it).weight == Weight::Create);
        let keeping = creating.map(|it| self.example(it, habit)).collect::<Option<Vec<_>>>()?;
        (!self.looks_public(route, circle.shared_steps)).then_some(Count { keeping, breaking: 0 })
    }

    pub(super) fn count(
        &self,
        route: &Route<'a>,
        circle: &Circle<'a>,
        habit: Habit<'_>,
    ) -> Count<'a> {
        let weight = self.traits(route).weight;
        let mut count = Count { keeping: Vec::new(), breaking: 0 };
        for sibling in &circle.routes {
            let is_read = self.traits(sibling).weight == Weight::Read;
            // Many applications let more callers read than write.
            let (can_keep, can_break) = if weight == Weight::Read {
                (is_read, is_read)
            } else {
                (
                    weight != Weight::Unknown
                        || is_read
                        || self.traits(sibling).weight == weight
                        || matches!(habit, Habit::Asking(Level::Identity)),
                    !is_read || weight == Weight::Unknown,
                )
            };
            let is_excused = || {
                self.protection(sibling).is_open
                    || self.protection(sibling).guards.is_empty()
                        && self.looks_public(sibling, circle.shared_steps)
            };
            match self.example(sibling, habit) {
                // A right to one object says nothing about a route that names none.
                Some((_, guard))
                    if guard.level == Level::Object
                        && self.traits(route).lookup.is_none()
                        && !matches!(habit, Habit::Asking(Level::Identity)) => {}
                // A test that only happens to involve the caller is no habit.
                Some((_, guard))
                    if guard.level == Level::Identity
                        && guard.seat == Seat::Body
                        && guard.refusal < Refusal::Denial => {}
                Some(example) => count.keeping.extend(can_keep.then_some(example)),
                None => {
                    count.breaking += usize::from(
                        can_break
                            && (sibling.handler.is_some() || route.handler.is_none())
                            && !is_excused(),
                    )
                }
            }
        }
        count
    }

    /// A sibling with the guard by which it keeps a habit. One that is its own shows that best.
    pub(super) fn example(&self, sibling: &Rc<Route<'a>>, habit: Habit<'_>) -> Option<Example<'a>> {
        let keeping = self.protection(sibling).guards.iter().filter(|it| habit.is_kept_by(it));
        let guard = keeping.min_by_key(|it| {
            (
                !it.is_constant,
                it.is_indirect,
                std::cmp::Reverse(it.refusal),
                it.level == Level::Object,
                it.seat == Seat::Settings,
            )
        })?;
        Some((Rc::clone(sibling), guard.clone()))
    }
}
