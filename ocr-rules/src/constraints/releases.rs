//! Whether a lock is released on every way out of its function.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role, Semantics};

use super::locks::{ACQUIRE, RELEASE, lock_name};
use crate::code::snake_case;

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("is_left_locked", &[], |query| is_left_locked(query).unwrap_or(false))];

fn is_left_locked(query: &Query<'_, '_>) -> Option<bool> {
    let (semantics, acquire) = (query.semantics, query.node);
    let statement = acquire.parent().filter(|it| it.kind() == Kind::Await).unwrap_or(acquire);
    let block = statement.parent().filter(|_| statement.role() == Role::Item)?;
    let function = acquire.enclosing(Kind::Function)?;
    let name = lock_name(acquire);
    let releases: Vec<Node<'_>> =
        function.subtree().filter(|&it| may_release(semantics, it, name)).collect();
    let leaks = if releases.is_empty() {
        // A callback may take the lock for the function around it.
        function.enclosing(Kind::Function).is_none()
    } else {
        !releases.iter().any(|&it| always_runs_after(it, acquire))
            && exits_early(block, statement, &releases)
    };
    Some(leaks && !is_handed_over(semantics, acquire))
}

/// A release, a helper that is named for one, or a call that is given the lock.
fn may_release<'a>(semantics: &dyn Semantics<'a>, node: Node<'a>, lock: &str) -> bool {
    let is_passed = |it: Node<'a>| {
        let value = it.child(Role::Value).filter(|_| it.kind() == Kind::Unary).unwrap_or(it);
        value.kind() != Kind::StringLiteral && value.text() == lock
    };
    let is_named_so = |it: Node<'a>| {
        let name = it.text().to_ascii_lowercase();
        name.contains("unlock") || name.contains("release")
    };
    matches!(node.kind(), Kind::Member | Kind::VariableRef) && is_named_so(node)
        || node.kind().is_call()
            && (semantics.is_concept(node, RELEASE)
                || node.children_in(Role::Argument).any(is_passed))
}

/// A release that was put off before the lock is taken, or one in a `finally` around it.
fn always_runs_after(release: Node<'_>, acquire: Node<'_>) -> bool {
    release.ancestors().any(|it| {
        it.kind() == Kind::Defer && it.id() < acquire.id()
            || it.role() == Role::Finally && it.parent().is_some_and(|it| it.contains(acquire))
    })
}

/// Whether a statement after `taken` leaves the function with no release on its way.
fn exits_early(block: Node<'_>, taken: Node<'_>, releases: &[Node<'_>]) -> bool {
    let is_covered = |exit: Node<'_>| {
        releases.iter().filter(|it| it.id() > taken.id()).any(|release| {
            let is_on_the_way =
                release.span().start < exit.span().end && !exits_without(*release, exit);
            is_on_the_way || always_runs_after(*release, exit)
        })
    };
    let is_exit = |it: &Node<'_>| {
        it.kind() == Kind::Return
            || it.kind() == Kind::Throw
                && it.enclosing(Kind::Try).is_none_or(|it| it.child(Role::Catch).is_none())
    };
    let later = block.children().filter(|it| it.id() > taken.id() && it.kind() != Kind::Function);
    later.flat_map(Node::own_code).filter(is_exit).any(|it| !is_covered(it))
}

/// Whether the branch that holds `release` ends the function before it could come to `exit`.
fn exits_without(release: Node<'_>, exit: Node<'_>) -> bool {
    let branch = release.statement().parent().filter(|it| it.role() == Role::Then);
    let last = branch.filter(|it| !it.contains(exit)).and_then(|it| it.children().last());
    last.is_some_and(|it| matches!(it.kind(), Kind::Return | Kind::Throw))
}

/// Whether some function of the file releases this lock before, or without, taking it.
fn is_handed_over<'a>(semantics: &dyn Semantics<'a>, acquire: Node<'a>) -> bool {
    let outermost = |it: Node<'a>| it.ancestors().filter(|it| it.kind() == Kind::Function).last();
    let of_this_lock = |concept| {
        let mut all = semantics.concept_nodes(acquire, concept);
        all.retain(|&it| lock_name(it) == lock_name(acquire));
        all
    };
    let taken = of_this_lock(ACQUIRE);
    let is_unpaired = |release: Node<'a>| {
        !taken.iter().any(|&it| it.id() < release.id() && outermost(it) == outermost(release))
    };
    let words = outermost(acquire).map(|it| snake_case(it.text())).unwrap_or_default();
    let says_so = words.split('_').any(|word| {
        word.ends_with("lock") || matches!(word, "locked" | "acquire" | "begin" | "enter" | "hold")
    });
    says_so || of_this_lock(RELEASE).into_iter().any(is_unpaired)
}
