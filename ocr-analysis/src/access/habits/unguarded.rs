//! A route that asks less of its caller than its siblings do.

use std::rc::Rc;

use ocr_uast::fault::Fault;
use ocr_uast::{Kind, Node};

use super::Example;
use super::siblings::{Circle, Kinship, MAX_SIBLINGS};
use super::traits::Weight;
use crate::access::Access;
use crate::access::guards::{Guard, Level, Refusal, Seat};
use crate::access::routes::{Route, segments};
use crate::access::syntax::{annotations, links, name_of, spellings};
use crate::access::vocabulary::{ADMIN, CREDENTIAL, Words, is_about_a_key, names_opening};
use crate::checks::syntax::comments_above;

/// What is open on purpose in most applications.
static PUBLIC: Words = Words::new(
    "login logout signin signup signout sign logon register registration auth authenticate authorize
     health healthz healthcheck ping ready readyz live livez alive status version public callback
     webhook webhooks hook forgot forgotten lost report support contact reset recover recovery verify verification confirm activate
     activation robots favicon static assets captcha oauth oauth2 sso saml oidc openid token refresh
     setup install onboarding invite invitation confirmation resend session discovery subscribe subscription unsubscribe offline picture rss atom sitemap manifest known metrics
     docs openapi swagger embed error about privacy terms anonymous guest jwks locale locales i18n
     translations logo avatar theme css js",
);

/// What some siblings have in common.
#[derive(Clone, Copy)]
enum Habit<'h> {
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

struct Count<'a> {
    keeping: Vec<Example<'a>>,
    breaking: usize,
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
            (1, _) => format!("`{}` has", self.title(&examples[0].0)),
            (2, 2) => "both comparable routes have".to_owned(),
            (all, total) if all == total => format!("all {all} comparable routes have"),
            (some, total) => format!("{some} of {total} comparable routes have"),
        };
        let lack =
            if self.protection(route).guards.is_empty() { "has no guard" } else { "lacks a guard" };
        let explanation = format!(
            "`{}` {lack}, though {siblings} one such as `{}`",
            self.title(route),
            guard.label()
        );
        Some(self.fault_of(route, guard.seat, explanation, &examples))
    }

    /// The next level up from what a route asks, if it has no reason to ask less.
    fn habit_to_expect(&self, route: &Route<'a>) -> Option<Habit<'static>> {
        let traits = Some(self.traits(route)).filter(|_| !self.protection(route).is_open)?; // A route that works on the caller's own data needs no permission.
        let has_own_login = traits.takes_a_secret
            && self
                .protection(route)
                .guards
                .iter()
                .all(|it| matches!(it.seat, Seat::Body | Seat::Settings));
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

    /// Whether its router is called public, it has a limit or a captcha of its own, or the mount
    /// that must have found the caller whom it uses is out of sight.
    fn is_set_up_for_strangers(&self, route: &Route<'a>) -> bool {
        static THROTTLE: Words = Words::new("limiter ratelimit throttle captcha");
        let router = links(route.declaration).last().and_then(Node::receiver);
        let marks = route.function().into_iter().flat_map(annotations);
        let is_throttled =
            route.layers().iter().copied().chain(marks).any(|it| THROTTLE.are_in(name_of(it)));
        let is_adrift = router.is_some_and(|it| name_of(it) == "router")
            && !self.scope(route).is_mounted
            && self.traits(route).uses_caller;
        router.is_some_and(|it| names_opening(name_of(it))) || is_throttled || is_adrift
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

    /// Routes whose handlers do the same work need the same guards.
    fn shown_by_twins(&self, route: &Route<'a>, circles: &[Circle<'a>]) -> Option<Count<'a>> {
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

    fn count(&self, route: &Route<'a>, circle: &Circle<'a>, habit: Habit<'_>) -> Count<'a> {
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
    fn example(&self, sibling: &Rc<Route<'a>>, habit: Habit<'_>) -> Option<Example<'a>> {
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

    pub(in crate::access) fn ends_like_a_public_route(&self, route: &Route<'a>) -> bool {
        static OPEN: Words = Words::new(
            "login logout signin signup register health healthz ping version public callback",
        );
        self.steps_of(route).last().is_some_and(|it| OPEN.has(it))
    }

    /// Whether the steps that set a route apart from its siblings are those of a public one.
    fn looks_public(&self, route: &Route<'a>, shared_steps: usize) -> bool {
        let steps = self.steps_of(route);
        let (shared, own) = steps.split_at(shared_steps.min(steps.len()));
        let is_new = |word: &&str| {
            !shared.iter().any(|it| it.contains(word.to_ascii_lowercase().trim_end_matches('s')))
        };
        let name = route.handler_name();
        let path = self.full_path(route);
        // Whoever knows a secret link may use it.
        let has_secret = segments(&path).any(|it| {
            crate::access::routes::is_placeholder(it) && (is_about_a_key(it) || it.contains("hash"))
        });
        steps.iter().all(|it| it == "*")
            || has_secret
            || path.ends_with('*')
            || route.method == "OPTIONS"
            || own.iter().any(|it| PUBLIC.are_in(it) || it.contains("login"))
            || crate::access::vocabulary::words(&name).filter(is_new).any(|it| PUBLIC.has(it))
    }
}

pub(in crate::access) fn is_said_to_be_open(route: &Route<'_>) -> bool {
    let says_so = |comment: &str| {
        let comment = comment.to_ascii_lowercase();
        [
            "public",
            "anonymous",
            "unauthenticated",
            "no auth",
            "without auth",
            "open to",
            "not require auth",
        ]
        .iter()
        .any(|it| comment.contains(it))
    };
    [route.declaration.statement()]
        .into_iter()
        .chain(route.handler)
        .any(|it| comments_above(it).any(says_so))
}
