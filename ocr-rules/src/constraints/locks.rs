//! Tests of which locks are held at a place.

use std::ops::Range;

use ocr_uast::{ConstraintFn, Form, Kind, Modifiers, Node, Parameter, Query, Role, Semantics};

use super::asynchrony::frame;
use crate::code::snake_case;

pub(super) const ACQUIRE: &str = "lock.acquire";
pub(super) const RELEASE: &str = "lock.release";
/// A call whose result holds the lock for as long as it lives.
const GUARD: &str = "lock.guard";
const OBJECT: &str = "lock.object";

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("takes_lock", &[], |query| !holds(query.semantics, query.node).is_empty()),
    ConstraintFn::new("holds_locks", &[Parameter::Number], |query| {
        let wanted = query.constants().find_map(|it| it.as_number());
        wanted.is_some_and(|it| count_held(query.semantics, query.node) as f64 >= it)
    }),
    // An adapter whose locks wrap their data has its own version.
    ConstraintFn::new("is_locked_map", &[], |_| false),
    ConstraintFn::new("blocks_across_await", &[], blocks_across_await),
];

struct Hold<'a> {
    lock: Node<'a>,
    /// Whoever waits for it keeps a thread, and does not just suspend a task.
    blocks_thread: bool,
    bytes: Range<u32>,
}

/// The locks that a block or a call takes.
fn holds<'a>(semantics: &dyn Semantics<'a>, site: Node<'a>) -> Vec<Hold<'a>> {
    if site.kind() == Kind::With {
        let locks = site
            .children_in(Role::Resource)
            .filter(|&it| site.form() == Form::Lock || is_lock(semantics, it));
        let blocks_thread = !site.modifiers().contains(Modifiers::ASYNC);
        let bytes = site.span().start..site.span().end;
        return locks.map(|lock| Hold { lock, blocks_thread, bytes: bytes.clone() }).collect();
    }
    let end = if semantics.is_concept(site, ACQUIRE) {
        end_of_acquisition(semantics, site)
    } else if semantics.is_concept(site, GUARD) {
        end_of_guard(semantics, site)
    } else {
        None
    };
    let blocks_thread = site.parent().is_none_or(|it| it.kind() != Kind::Await);
    let hold = |(lock, end)| Hold { lock, blocks_thread, bytes: site.span().start..end };
    site.receiver().zip(end).map(hold).into_iter().collect()
}

fn is_lock<'a>(semantics: &dyn Semantics<'a>, resource: Node<'a>) -> bool {
    matches!(resource.kind(), Kind::VariableRef | Kind::Member)
        && (matches!(snake_case(resource.text()).rsplit('_').next(), Some("lock" | "mutex"))
            || semantics.is_concept(semantics.origin(resource), OBJECT))
}

/// The last name of the lock that a call, or a method taken as a value, works on.
pub(super) fn lock_name(operation: Node<'_>) -> &str {
    let lock = operation.receiver().or(operation.child(Role::Object));
    lock.map_or("", |it| it.callee().unwrap_or(it).text())
}

/// The first release that is not put off, or else the end of the block.
fn end_of_acquisition<'a>(semantics: &dyn Semantics<'a>, acquire: Node<'a>) -> Option<u32> {
    let block = acquire.enclosing(Kind::Block)?;
    let release = semantics.concepts_within(block).into_iter().find(|&(it, concept)| {
        concept == RELEASE
            && it.id() > acquire.id()
            && lock_name(it) == lock_name(acquire)
            && !it.ancestors().take_while(|&it| it != block).any(|it| it.kind() == Kind::Defer)
    });
    Some(release.map_or(block.span().end, |(it, _)| it.span().start))
}

fn end_of_guard<'a>(semantics: &dyn Semantics<'a>, call: Node<'a>) -> Option<u32> {
    // Streams have `read` and `write` too.
    let declared = || semantics.declaration(call.receiver()?)?.parent();
    let is_on_lock = call.callee()?.text() == "lock"
        || declared().is_some_and(|it| it.source().contains("Lock"));
    if !is_on_lock || call.child(Role::Argument).is_some() {
        return None;
    }
    let guard = std::iter::successors(Some(call), |it| unwrapper(*it)).last()?;
    let holder = guard.parent()?;
    if holder.kind() != Kind::VarDecl {
        return end_of_temporary(guard);
    }
    let name = holder.child(Role::Pattern).filter(|it| it.kind() == Kind::Bind)?;
    let is_moved = |it: &Node<'a>| {
        *it != name
            && !matches!(it.role(), Role::Object)
            && it.parent().is_some_and(|user| user.kind() != Kind::Unary)
    };
    let moved = semantics.uses(name).into_iter().find(is_moved);
    Some(moved.map_or(holder.parent()?.span().end, |it| it.span().start))
}

/// The expression that takes `value` out of its result or its future.
fn unwrapper(value: Node<'_>) -> Option<Node<'_>> {
    let user = value.parent()?;
    match user.kind() {
        Kind::Await | Kind::Propagate => Some(user),
        Kind::Member
            if ["unwrap", "expect", "map_err"].iter().any(|it| user.text().starts_with(it)) =>
        {
            user.parent()
        }
        _ => None,
    }
}

/// A guard in the head of a match or a loop lives until that ends.
fn end_of_temporary(guard: Node<'_>) -> Option<u32> {
    let links = std::iter::successors(Some(guard), |it| {
        it.parent().filter(|_| matches!(it.role(), Role::Object | Role::Callee))
    });
    let head = links.last().filter(|&it| it != guard)?;
    let user = head.parent()?;
    let scope = match (head.role(), user.kind()) {
        (Role::Subject | Role::Iterable, _) => user,
        (_, Kind::Is) => {
            user.parent().and_then(|it| it.child(Role::Then).or(it.child(Role::Body)))?
        }
        _ => return None,
    };
    Some(scope.span().end)
}

/// How many different locks its own function holds at `node`, with any that `node` takes.
fn count_held<'a>(semantics: &dyn Semantics<'a>, node: Node<'a>) -> usize {
    let Some(own) = frame(node) else { return 0 };
    let around = std::iter::once(node).chain(node.ancestors()).take_while(|&it| it != own);
    let calls = semantics.concepts_within(own).into_iter().filter_map(|(it, concept)| {
        (matches!(concept, ACQUIRE | GUARD) && frame(it) == Some(own)).then_some(it)
    });
    let sites = around.filter(|it| it.kind() == Kind::With).chain(calls);
    let held = sites.flat_map(|it| holds(semantics, it));
    let mut locks: Vec<&str> = held
        .filter(|it| it.bytes.contains(&node.span().start))
        .map(|it| it.lock.source())
        .collect();
    locks.extend(own.modifiers().contains(Modifiers::SYNCHRONIZED).then_some("this"));
    locks.sort_unstable();
    locks.dedup();
    locks.len()
}

/// Whether the node takes a lock for threads, and its task can be suspended before it lets go.
fn blocks_across_await(query: &Query<'_, '_>) -> bool {
    let Some(own) = frame(query.node).filter(|it| it.modifiers().contains(Modifiers::ASYNC)) else {
        return false;
    };
    let suspends = |it: &Node<'_>| {
        it.kind() == Kind::Await
            || matches!(it.kind(), Kind::With | Kind::ForEach)
                && it.modifiers().contains(Modifiers::ASYNC)
    };
    holds(query.semantics, query.node).iter().filter(|it| it.blocks_thread).any(|hold| {
        own.own_code().filter(suspends).any(|it| {
            hold.bytes.contains(&it.span().start)
                && it.span().end <= hold.bytes.end
                && frame(it) == Some(own)
        })
    })
}
