//! The guards of each changed route, function, class, router and setting, before and after.

use std::rc::Rc;

use ocr_index::{called_name, digest};
use ocr_uast::{Kind, Node, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Comparison;
use super::edits::Edit;
use crate::access::Access;
use crate::access::guards::{Guard, HELPER_DEPTH, Level, Refusal, Seat, passes_on};
use crate::access::habits::is_said_to_be_open;
use crate::access::routes::{Route, Setting, is_router_call};
use crate::access::syntax::{annotations, arguments, name_of, parameters, spellings};
use crate::access::vocabulary::{REFUSAL, is_about_access, names_guard, names_opening, words};
use crate::checks::syntax::comments_above;

/// The guards of one route, function, class or file, before and after.
pub(super) struct Sides<'a> {
    pub(super) before: Vec<Guard<'a>>,
    pub(super) after: Vec<Guard<'a>>,
    /// The code that they guard, before and after.
    pub(super) code: (Option<Node<'a>>, Node<'a>),
    pub(super) route: Option<Rc<Route<'a>>>,
    /// It holds for routes that are declared elsewhere.
    pub(super) is_shared: bool,
}

impl<'a> Sides<'a> {
    /// The guards that only one side has, counting twins.
    pub(super) fn unmatched(&self) -> (Vec<&Guard<'a>>, Vec<&Guard<'a>>) {
        let (mut lost, mut gained) = (Vec::from_iter(&self.before), Vec::from_iter(&self.after));
        for is_strict in [true, false] {
            lost.retain(|old| {
                let is_same = |new: &&Guard<'a>| {
                    new.id() == old.id()
                        && new.is_indirect == old.is_indirect
                        && (!is_strict || new.node.source() == old.node.source())
                };
                gained.iter().position(is_same).map(|at| gained.remove(at)).is_none()
            });
        }
        (lost, gained)
    }
}

impl<'a> Comparison<'_, 'a> {
    pub(super) fn sides_of_route(
        &self,
        before: &Route<'a>,
        route: &Rc<Route<'a>>,
    ) -> Option<Sides<'a>> {
        let (old, new) = (self.old.protection(before), self.new.protection(route));
        // A layer that ocr cannot judge may be the guard's successor.
        let layers = |access: Access<'_, 'a>, route: &Route<'a>| {
            let marks = [route.function(), route.class].into_iter().flatten().flat_map(annotations);
            let path = access.full_path(route);
            let all = access
                .scope(route)
                .layers_for(&path)
                .chain(route.layers().iter().copied())
                .chain(marks);
            let taken = route.function().into_iter().flat_map(parameters).flat_map(spellings);
            FxHashSet::from_iter(
                all.flat_map(Node::own_code)
                    .filter(|it| {
                        it.kind() != Kind::Function
                            && it.enclosing(Kind::Function).is_none_or(|it| {
                                Some(it) != route.handler
                                    || route.declaration.kind() == Kind::Annotation
                            })
                    })
                    .map(name_of)
                    .chain(taken),
            )
        };
        let (were, are) = (layers(self.old, before), layers(self.new, route));
        let is_judged =
            |name: &str| new.guards.iter().any(|it| spellings(it.node).any(|it| it == name));
        let has_successor = are
            .difference(&were)
            .any(|it| is_about_access(it) && !is_judged(it) && !names_opening(it));
        let is_lost_from_sight = before.handler.is_some() && route.handler.is_none()
            || self.old.scope(before).is_mounted && !self.new.scope(route).is_mounted;
        let is_announced = before.handler.zip(route.handler).is_some_and(|(before, handler)| {
            documented_refusals(handler) < documented_refusals(before)
        }) || is_said_to_be_open(route) && !is_said_to_be_open(before);
        (!(new.is_open && !old.is_open || is_announced || has_successor || is_lost_from_sight))
            .then(|| Sides {
                before: old.guards.clone(),
                after: new.guards.clone(),
                code: (before.handler, route.handler.unwrap_or(route.declaration)),
                route: Some(Rc::clone(route)),
                is_shared: false,
            })
    }

    pub(super) fn sides_of_code(
        &self,
        before: Option<Node<'a>>,
        code: Node<'a>,
    ) -> Option<Sides<'a>> {
        // What a page shows to whom is no access control.
        let is_a_hook = |it: Node<'a>| {
            called_name(it).strip_prefix("use").is_some_and(|it| it.starts_with(char::is_uppercase))
        };
        let is_in_a_hook = self.new.resolver.profile(code).default_exports
            && std::iter::once(code)
                .chain(code.ancestors())
                .any(|it| it.kind() == Kind::Function && is_a_hook(it));
        let is_a_page = is_in_a_hook
            || code.subtree().any(|it| it.kind() == Kind::Element)
            || [".vue", ".svelte"].iter().any(|it| self.new.resolver.path(code).ends_with(it));
        if is_a_page || self.new.sets_up_routes(code) {
            return None;
        }
        let of = |access: Access<'_, 'a>, code: Node<'a>| match code.kind() {
            Kind::TypeDecl => access
                .rules_of_class(code)
                .guards
                .into_iter()
                .map(|it| it.seated(Seat::Class))
                .collect(),
            _ => {
                let marks =
                    annotations(code).flat_map(|it| access.guards_of_layer(it, None)).chain(
                        parameters(code)
                            .filter(|it| it.child(Role::Value).is_some())
                            .flat_map(|it| access.guards_of_parameter(it)),
                    );
                Vec::from_iter(
                    marks
                        .map(|it| it.seated(Seat::Handler))
                        .chain(access.guards_in(code, HELPER_DEPTH - 1).iter().cloned()),
                )
            }
        };
        let is_opened = annotations(code).any(|it| self.new.is_opening(it))
            || code.kind() == Kind::TypeDecl && self.new.rules_of_class(code).is_open;
        let old = before.filter(|_| !is_opened).map(|it| of(self.old, it)).unwrap_or_default();
        let is_made_for_access = is_about_access(name_in_use(code))
            || self.new.takes_request(code) && passes_on(code.child(Role::Body).unwrap_or(code));
        let is_own = |function: Node<'a>| {
            Some(function) == before
                || function.statement().kind() == Kind::Return
                    && function.enclosing(Kind::Function) == before
        };
        let is_sure = |it: &Guard<'a>| {
            let asks_for_more = it.level > Level::Identity;
            let refuses = match it.refusal {
                Refusal::Denial => true,
                Refusal::Failure => {
                    asks_for_more && (it.test.is_none() || is_about_access(&it.name))
                }
                Refusal::Silence => false,
            };
            // Outside a handler, a test for a missing user is as often one for a missing argument.
            refuses
                && (asks_for_more || it.test.is_none() || is_made_for_access)
                && (it.seat != Seat::Body || it.node.enclosing(Kind::Function).is_some_and(is_own))
        };
        let (old, doubtful): (Vec<_>, Vec<_>) = old.into_iter().partition(is_sure);
        let mut after = of(self.new, code);
        after.retain(|new| {
            old.iter().any(|it| it.id() == new.id())
                || doubtful.iter().all(|it| it.id() != new.id())
        });
        Some(Sides {
            before: old,
            after,
            code: (before, code),
            route: None,
            is_shared: code.kind() == Kind::TypeDecl,
        })
    }

    /// The middleware that a file puts on routers and mounts, and its settings, by what they are for.
    pub(super) fn sides_of_routers(&self, edit: &Edit<'a>) -> Vec<Sides<'a>> {
        let Some(root) = edit.roots[1] else { return Vec::new() };
        let of = |access: Access<'_, 'a>, root: Node<'a>| {
            let declarations =
                FxHashSet::from_iter(access.routes_in(root).iter().map(|it| it.declaration));
            let calls = root.subtree().filter(|it| {
                it.kind() == Kind::FunctionCall
                    && is_router_call(name_of(*it))
                    && !declarations.contains(it)
            });
            let mut hosts: FxHashMap<u64, (Node<'a>, Vec<Guard<'a>>)> = FxHashMap::default();
            for call in calls.filter(|it| access.shapes_a_router(*it)) {
                let path =
                    arguments(call).find(|it| it.kind() == Kind::StringLiteral).map(Node::text);
                let function = call
                    .ancestors()
                    .filter(|it| it.kind() == Kind::Function)
                    .map(called_name)
                    .find(|it| !it.is_empty());
                let host = if path.is_some() {
                    call
                } else {
                    call.enclosing(Kind::Function).unwrap_or(root)
                };
                let guards = access
                    .middleware_of(call)
                    .into_iter()
                    .flat_map(|it| access.guards_of_layer(it, None));
                hosts
                    .entry(digest((path, function)))
                    .or_insert((host, Vec::new()))
                    .1
                    .extend(guards.map(|it| it.seated(Seat::Router)));
            }
            for setting in access.settings_in(root).iter() {
                let guards = setting.guards.iter().map(|it| it.clone().seated(Seat::Settings));
                hosts
                    .entry(digest(&setting.patterns))
                    .or_insert((setting.node, Vec::new()))
                    .1
                    .extend(guards);
            }
            hosts
        };
        let mut before = edit.roots[0].map(|it| of(self.old, it)).unwrap_or_default();
        let mut sides =
            Vec::from_iter(of(self.new, root).into_iter().map(|(key, (host, after))| Sides {
                before: before.remove(&key).map(|it| it.1).unwrap_or_default(),
                after,
                code: (None, host),
                route: None,
                is_shared: true,
            }));
        sides.sort_by_key(|it| it.code.1.id());
        sides
            .extend(edit.roots[0].into_iter().flat_map(|it| self.sides_of_deleted_rules(it, root)));
        sides
    }

    /// The paths of a rule that is gone fall to the next one that fits them.
    fn sides_of_deleted_rules(&self, before: Node<'a>, root: Node<'a>) -> Vec<Sides<'a>> {
        let (old, new) = (self.old.settings_in(before), self.new.settings_in(root));
        let is_in = |all: &[Setting<'a>], one: &Setting<'a>| {
            all.iter().any(|it| it.patterns == one.patterns)
        };
        // A new rule may be an old one with other paths.
        if new.iter().any(|it| !is_in(&old, it)) {
            return Vec::new();
        }
        let seated = |rule: &Setting<'a>| {
            Vec::from_iter(rule.guards.iter().map(|it| it.clone().seated(Seat::Settings)))
        };
        let of_rule = |rule: &Setting<'a>| {
            let pattern = rule.patterns.first()?;
            let has_routes = self.is_still_written(pattern.trim_end_matches(['*', '/']), root);
            let heir = new.iter().find(|it| has_routes && it.is_rule_for(pattern))?;
            Some(Sides {
                before: seated(rule),
                after: seated(heir),
                code: (None, heir.node),
                route: None,
                is_shared: true,
            })
        };
        old.iter().filter(|it| !is_in(&new, it)).filter_map(of_rule).collect()
    }
}

/// How often a handler's annotations and comments say that it refuses callers.
fn documented_refusals(handler: Node<'_>) -> usize {
    let described = annotations(handler).filter(|it| !names_guard(name_of(*it))).map(Node::source);
    comments_above(handler).chain(described).flat_map(words).filter(|it| REFUSAL.has(it)).count()
}

/// The name of a function, or of the one that makes it.
pub(super) fn name_in_use(function: Node<'_>) -> &str {
    std::iter::once(function)
        .chain(function.ancestors())
        .filter(|it| it.kind() == Kind::Function)
        .map(called_name)
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}
