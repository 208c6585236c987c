//! The guards that a change takes from routes, functions, classes, routers and settings.

use std::rc::Rc;

use ocr_index::{called_name, digest};
use ocr_uast::fault::Fault;
use ocr_uast::{Kind, Node, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use super::edits::Edit;
use super::{Comparison, RoutePair};
use crate::access::Access;
use crate::access::guards::{Guard, HELPER_DEPTH, Level, Refusal, Seat, atoms, only_logs};
use crate::access::habits::{is_said_to_be_open, place_of};
use crate::access::routes::{Route, Setting, is_router_call};
use crate::access::syntax::{annotations, arguments, line_of, name_of, parameters, spellings};
use crate::access::vocabulary::{
    ADMIN, CREATION, MUTATION, REFUSAL, Words, is_about_access, names_guard, words,
};
use crate::checks::syntax::{comments_above, next_sibling};

/// A guard that goes from so many places is one decision, and one finding.
const MANY_PLACES: usize = 3;

pub(super) enum Harm {
    Removed,
    /// Another guard stands in its place.
    Replaced(String),
    /// It refuses fewer callers, for this reason.
    Loosened(&'static str),
}

pub(super) struct Loss<'a> {
    /// On the old side.
    guard: Guard<'a>,
    harm: Harm,
    /// The function, class or call that had it, on the new side.
    host: Node<'a>,
    /// Where a guard that is still there stands now.
    remnant: Option<Node<'a>>,
    pub(super) routes: Vec<Rc<Route<'a>>>,
}

/// The guards of one route, function, class or file, before and after.
struct Sides<'a> {
    before: Vec<Guard<'a>>,
    after: Vec<Guard<'a>>,
    /// The code that they guard, before and after.
    code: (Option<Node<'a>>, Node<'a>),
    route: Option<Rc<Route<'a>>>,
    /// It holds for routes that are declared elsewhere.
    is_shared: bool,
}

impl<'a> Sides<'a> {
    /// The guards that only one side has, counting twins.
    fn unmatched(&self) -> (Vec<&Guard<'a>>, Vec<&Guard<'a>>) {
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

/// How often a handler's annotations and comments say that it refuses callers.
fn documented_refusals(handler: Node<'_>) -> usize {
    let described = annotations(handler).filter(|it| !names_guard(name_of(*it))).map(Node::source);
    comments_above(handler).chain(described).flat_map(words).filter(|it| REFUSAL.has(it)).count()
}

/// The name of a function, or of the one that makes it.
fn name_in_use(function: Node<'_>) -> &str {
    std::iter::once(function)
        .chain(function.ancestors())
        .filter(|it| it.kind() == Kind::Function)
        .map(called_name)
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}

/// Whether a check stood in a branch that did other things too, and that `code` no longer has.
fn went_with_its_branch(check: Node<'_>, before: Node<'_>, code: Node<'_>) -> bool {
    let mut arms = check
        .ancestors()
        .take_while(|it| *it != before)
        .filter(|it| it.role() == Role::Then && it.children().count() > 2);
    arms.any(|arm| {
        let has_own_exit = arm.children().last().is_some_and(|it| it.kind() == Kind::Return);
        has_own_exit
            && arm
                .parent()
                .and_then(|it| it.child(Role::Condition))
                .is_some_and(|it| !code.source().contains(it.source()))
    })
}

fn asks_as_much(one: &Guard<'_>, as_other: &Guard<'_>) -> bool {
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
        // A guard that many routes give up at once, each keeping another, is being retired.
        let is_retired = |name: &str| {
            let routes = Vec::from_iter(
                losses
                    .iter()
                    .filter(|it| it.guard.name == name && it.guard.seat != Seat::Router)
                    .flat_map(|it| &it.routes),
            );
            let places = losses.iter().filter(|it| it.guard.name == name).count();
            places >= MANY_PLACES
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

    fn sides_of_route(&self, before: &Route<'a>, route: &Rc<Route<'a>>) -> Option<Sides<'a>> {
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
        let has_successor = are.difference(&were).any(|it| {
            is_about_access(it) && !is_judged(it) && !crate::access::vocabulary::names_opening(it)
        });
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

    fn sides_of_code(&self, before: Option<Node<'a>>, code: Node<'a>) -> Option<Sides<'a>> {
        // What a page shows to whom is no access control.
        let is_a_page = code.subtree().any(|it| it.kind() == Kind::Element)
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
        let mut old = before.filter(|_| !is_opened).map(|it| of(self.old, it)).unwrap_or_default();
        // Outside a handler, a test for a missing user is as often one for a missing argument.
        old.retain(|it| {
            (it.refusal == Refusal::Denial
                || it.level > Level::Identity && (it.test.is_none() || is_about_access(&it.name)))
                && it.refusal > Refusal::Silence
                && (it.level > Level::Identity
                    || it.test.is_none()
                    || is_about_access(name_in_use(code)))
                && (it.seat != Seat::Body
                    || it.node.enclosing(Kind::Function).is_some_and(|it| {
                        Some(it) == before
                            || it.statement().kind() == Kind::Return
                                && it.enclosing(Kind::Function) == before
                    }))
        });
        Some(Sides {
            before: old,
            after: of(self.new, code),
            code: (before, code),
            route: None,
            is_shared: code.kind() == Kind::TypeDecl,
        })
    }

    /// The middleware that a file puts on routers and mounts, and its settings, by what they are for.
    fn sides_of_routers(&self, edit: &Edit<'a>) -> Vec<Sides<'a>> {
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
    fn is_still_written(&self, text: &str, beside: Node<'a>) -> bool {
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

    /// Whether a check's code stands as it did, and ocr only fails to see a guard in it now.
    fn is_still_there(&self, guard: &Guard<'a>, before: Node<'a>, code: Node<'a>) -> bool {
        let tested = guard.test.map(|it| it.subject);
        let origin = tested
            .into_iter()
            .flat_map(Node::own_code)
            .filter(|it| it.kind() == Kind::VariableRef)
            .filter_map(|it| self.old.last_value(it));
        let mut candidates =
            tested.unwrap_or(guard.node).own_code().chain(origin.flat_map(Node::own_code));
        let call = candidates.find(|it| it.kind().is_call() && guard.name.ends_with(name_of(*it)));
        let is_alike = |it: &Node<'a>| match call {
            Some(call) => {
                it.kind() == call.kind()
                    && name_of(*it) == name_of(call)
                    && it.subtree().len() >= call.subtree().len()
                    && it.role() != Role::Item
                    || it.role() == Role::Item && it.source() == call.source()
            }
            None => it.role() == Role::Condition && Some(it.source()) == tested.map(Node::source),
        };
        let is_ignored = |it: &Node<'a>| it.enclosing(Kind::If).is_some_and(only_logs);
        let count =
            |code: Node<'a>| code.subtree().filter(|it| is_alike(it) && !is_ignored(it)).count();
        let tests = |access: Access<'_, 'a>, code: Node<'a>| {
            code.subtree().filter(|it| access.test_at(*it).is_some()).count()
        };
        count(before) > 0
            && count(code) >= count(before)
            && (call.is_none() || tests(self.new, code) >= tests(self.old, before))
    }

    /// Whether a function has a new condition about the caller, or about what the guard looked at.
    fn has_new_test(&self, guard: &Guard<'a>, before: Node<'a>, code: Node<'a>) -> bool {
        let checked = guard.test.map_or(guard.node, |it| it.subject);
        let variables = FxHashSet::from_iter(
            checked
                .own_code()
                .filter(|it| it.kind() == Kind::VariableRef && !matches!(it.text(), "err" | "ok"))
                .map(Node::text),
        );
        let tested = code
            .subtree()
            .filter(|it| it.kind() != Kind::If)
            .filter_map(|it| self.new.test_at(it))
            .map(|it| it.subject)
            .filter(|it| !before.source().contains(it.source()));
        let conditions = code
            .subtree()
            .filter(|it| it.role() == Role::Condition)
            .chain(tested)
            .flat_map(|it| atoms(it, true));
        let old = FxHashSet::from_iter(
            before
                .subtree()
                .filter(|it| it.role() == Role::Condition)
                .flat_map(|it| atoms(it, true))
                .map(|(atom, truth)| (atom.source(), truth)),
        );
        conditions
            .filter(|(atom, truth)| !old.contains(&(atom.source(), *truth)))
            .flat_map(|it| it.0.own_code())
            .any(|it| {
                it.kind() == Kind::VariableRef && variables.contains(it.text())
                    || self.new.caller_in(it).is_some()
            })
    }

    /// Whether the work behind a guard is still done. A guard that goes with its work is no loss.
    fn guards_what_remains(&self, guard: &Guard<'a>, sides: &Sides<'a>) -> bool {
        let (Some(before), code, Seat::Body) = (sides.code.0, sides.code.1, guard.seat) else {
            return !guard.is_indirect;
        };
        if went_with_its_branch(guard.node, before, code)
            || self.is_still_there(guard, before, code)
            || self.has_new_test(guard, before, code)
        {
            return false;
        }
        let names = FxHashSet::from_iter(code.subtree().map(name_of));
        let statement = guard
            .node
            .ancestors()
            .take_while(|it| {
                it.child(Role::Init).is_some_and(|it| it.contains(guard.node))
                    || guard.node.statement().contains(*it)
            })
            .last()
            .unwrap_or(guard.node);
        let is_a_plain_check =
            |it: &Node<'a>| it.kind() == Kind::If && self.old.test_at(*it).is_some();
        let mut around = std::iter::once(statement)
            .chain(statement.ancestors())
            .take_while(|it| *it != before)
            .filter(|it| it.role() == Role::Item);
        let rest = |it: Node<'a>| {
            Vec::from_iter(
                std::iter::successors(next_sibling(it), |it| next_sibling(*it))
                    .filter(|it| !is_a_plain_check(it)),
            )
        };
        let inside = guard
            .test
            .filter(|it| !it.refuses_on)
            .and_then(|it| it.branch.child(Role::Then))
            .map(|it| vec![it]);
        let work = inside
            .or_else(|| around.find_map(|it| Some(rest(it)).filter(|it| !it.is_empty())))
            .unwrap_or_else(|| vec![statement]);
        let checked = guard.test.map_or(guard.node, |it| it.subject);
        let called = Vec::from_iter(
            work.iter()
                .flat_map(|it| it.subtree())
                .filter(|it| it.kind().is_call() && !checked.contains(*it))
                .map(name_of),
        );
        let remains =
            called.iter().filter(|it| names.contains(*it)).count() * 4 >= called.len() * 3;

        let mut objects = checked
            .own_code()
            .filter(|it| {
                it.kind() == Kind::VariableRef
                    && self.old.is_data(*it)
                    && !matches!(it.text(), "err" | "ok")
            })
            .filter(|object| {
                work.iter()
                    .flat_map(|it| it.subtree())
                    .any(|it| it.kind() == Kind::VariableRef && it.text() == object.text())
            })
            .peekable();
        let has_its_object = guard.level != Level::Object
            || objects.peek().is_none()
            || objects.any(|it| {
                names.contains(it.text())
                    || self.old.last_value(it).is_some_and(|it| {
                        it.own_code().any(|it| {
                            it.kind() == Kind::VariableRef
                                && self.old.local(it).is_some()
                                && self.old.caller_in(it).is_none()
                                && names.contains(it.text())
                        })
                    })
            });
        // The caller may now be handed to the store, which then finds only what is theirs.
        let handed = |access: Access<'_, 'a>, code: Node<'a>| {
            FxHashSet::from_iter(
                code.subtree()
                    .filter(|it| {
                        it.kind().is_call()
                            && arguments(*it)
                                .flat_map(Node::own_code)
                                .any(|it| access.caller_in(it).is_some())
                    })
                    .map(name_of),
            )
        };
        let is_handed_on = !handed(self.new, code).is_subset(&handed(self.old, before));
        let is_inlined = || {
            let callees = |code: Node<'a>| {
                FxHashSet::from_iter(
                    code.subtree()
                        .filter_map(Node::callee)
                        .filter(|it| it.kind() == Kind::Member)
                        .map(Node::spelling),
                )
            };
            let helper = self.old.function_called(guard.node).map(callees).unwrap_or_default();
            let (were, are) = (callees(before), callees(code));
            guard.node.callee().is_some_and(|it| !are.contains(&it.spelling()))
                && are.difference(&were).any(|it| helper.contains(it))
        };
        let is_swapped = || {
            statement.child(Role::Pattern).or(statement.child(Role::Target)).is_some_and(|it| {
                it.subtree().any(|it| {
                    !it.text().is_empty() && it.text() != "err" && names.contains(it.text())
                })
            }) && !names.contains(name_of(guard.node))
        };
        remains
            && has_its_object
            && !is_handed_on
            && (!guard.is_indirect
                || guard.level > Level::Identity
                    && guard.is_constant
                    && (is_swapped() || is_inlined()))
    }

    /// Whether the change puts a like guard into a middleware, a caller or a helper.
    fn has_moved(&self, guard: &Guard<'a>, from: &Sides<'a>, all: &[Sides<'a>]) -> bool {
        let (code, name) = (from.code.1, called_name(from.code.1));
        let mentions =
            |code: Node<'a>, name: &str| !name.is_empty() && spellings(code).any(|it| it == name);
        let takes_over = |other: &Sides<'a>| {
            let is_related = other.is_shared
                || from.is_shared
                || mentions(other.code.1, name)
                || mentions(code, called_name(other.code.1))
                || code.contains(other.code.1)
                || other.code.1.contains(code);
            let is_a_layer = other.route.is_none()
                && from.route.as_ref().is_some_and(|route| {
                    self.new
                        .protection(route)
                        .guards
                        .iter()
                        .any(|it| it.name == called_name(other.code.1))
                });
            let is_heir = |it: &&Guard<'a>| {
                (is_related || is_a_layer) && asks_as_much(it, guard)
                    || (other.route.is_none() || from.route.is_none())
                        && (it.id() == guard.id() || it.parts.contains(&guard.id()))
            };
            !std::ptr::eq(other, from) && other.unmatched().1.iter().any(is_heir)
        };
        let was_declared = guard.test.is_none() && !guard.is_indirect && !guard.parts.is_empty();
        all.iter().any(takes_over) || was_declared && !self.is_still_written(&guard.name, code)
    }

    pub(super) fn faults_of(&self, losses: Vec<Loss<'a>>) -> Vec<Fault<'a>> {
        let mut faults: Vec<(&Loss<'a>, Fault<'a>)> = Vec::new();
        for loss in &losses {
            let is_alike = |it: &Loss<'a>| {
                it.guard.name == loss.guard.name
                    || it.host == loss.host && it.guard.seat == loss.guard.seat
            };
            let is_wholesale = losses.iter().filter(|it| is_alike(it)).count() >= MANY_PLACES;
            let fault = self.fault_of(loss);
            match faults
                .iter_mut()
                .find(|it| is_wholesale && is_alike(it.0) || it.1.node == fault.node)
            {
                Some((_, first)) => first.evidence.push((fault.node, fault.explanation)),
                None => faults.push((loss, fault)),
            }
        }
        faults.into_iter().map(|it| it.1).collect()
    }

    fn fault_of(&self, loss: &Loss<'a>) -> Fault<'a> {
        let (guard, label) = (&loss.guard, loss.guard.label());
        let edit =
            self.edits.iter().find(|it| it.roots[0].is_some_and(|it| it.contains(guard.node)));
        let in_its_place = |edit: &Edit<'a>| {
            Some(
                edit.after(
                    guard.node,
                    Some(loss.host)
                        .filter(|it| {
                            guard.seat == Seat::Body
                                && edit.roots[1].is_some_and(|root| root.contains(*it))
                        })
                        .or(edit.roots[1])?,
                ),
            )
        };
        let short = |node: Node<'a>| node.child(Role::Condition).unwrap_or(node);
        let node = loss.remnant.map(short).or(match (guard.seat, &loss.routes[..]) {
            (Seat::Route | Seat::Handler | Seat::Router, [route]) => {
                Some(place_of(route, guard.seat))
            }
            (Seat::Handler | Seat::Class, routes) => {
                routes.first().and_then(|it| it.class).or(Some(loss.host))
            }
            _ => edit.and_then(in_its_place),
        });
        let subject = match &loss.routes[..] {
            [] if matches!(guard.seat, Seat::Router | Seat::Settings) => {
                let mut given = [guard.node.parent(), guard.node.receiver()]
                    .into_iter()
                    .flatten()
                    .flat_map(arguments);
                let path =
                    given.find(|it| it.kind() == Kind::StringLiteral && it.text().starts_with('/'));
                path.map_or("these routes".to_owned(), |it| format!("`{}`", it.text()))
            }
            [] if name_in_use(loss.host).is_empty() && called_name(loss.host).is_empty() => {
                "this code".to_owned()
            }
            [] if called_name(loss.host).is_empty() => format!("`{}`", name_in_use(loss.host)),
            [] => format!("`{}`", called_name(loss.host)),
            [route] => format!("`{}`", self.new.title(route)),
            [route, others @ ..] => {
                format!("`{}` and {} more", self.new.title(route), others.len())
            }
        };
        let explanation = match &loss.harm {
            Harm::Removed => format!("the guard `{label}` no longer protects {subject}"),
            Harm::Replaced(other) => {
                format!("the guard `{label}` of {subject} became `{other}`, which asks less")
            }
            Harm::Loosened(why) => {
                format!("the guard `{label}` of {subject} refuses fewer callers: {why}")
            }
        };
        let fault = Fault::new(
            node.or(loss.routes.first().map(|it| it.declaration)).unwrap_or(loss.host),
            explanation,
        );
        let mut fault =
            loss.routes.iter().take(1).fold(fault, |fault, it| self.new.through(it, fault));
        for route in loss.routes.iter().skip(1).take(5) {
            fault = fault
                .citing([route.declaration], &format!("`{}` loses it too", self.new.title(route)));
        }
        let is_deleted = edit.is_some() && loss.remnant.is_none() && guard.seat != Seat::Router;
        fault.removed = is_deleted
            .then(|| (self.old.resolver.path(guard.node).to_owned(), line_of(guard.node)));
        fault
    }
}
