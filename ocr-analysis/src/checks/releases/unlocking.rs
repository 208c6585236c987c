//! One way out that skips the unlock which the others do.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Kind, Node, Role};

use super::operations::{Locks, Operation};
use super::{is_skipped_by, jump_after};
use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::syntax::{awaited, called, has_word, plain, stored_in};

pub(in crate::checks) fn skipped<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let locks = Locks::new(file);
    // What becomes of an outcome that is stored or handed on is not followed.
    let taken = locks
        .operations
        .iter()
        .filter(|it| !it.is_release && stored_in(awaited(it.call)).is_none())
        .filter(|it| awaited(it.call).role() != Role::Argument);
    let mut faults = Vec::from_iter(taken.filter_map(|it| skipping_exit(file, &locks, it)));
    faults
        .extend(file.functions().filter(|_| file.profile.errors_are_values).filter_map(other_kind));
    faults
}

fn skipping_exit<'a>(
    file: &File<'_, 'a>,
    locks: &Locks<'a>,
    taken: &Operation<'a>,
) -> Option<Fault<'a>> {
    let (call, function) = (taken.call, taken.call.enclosing(Kind::Function)?);
    let same: Vec<_> = locks.within(function).iter().filter(|it| it.lock == taken.lock).collect();
    let releases: Vec<_> = same.iter().filter(|it| it.is_release).map(|it| it.call).collect();
    let is_released_anyway = |it: &Node<'a>| {
        it.id() < call.id() && it.enclosing(Kind::Function) != Some(function)
            || it.id() < call.id() && it.enclosing(Kind::Defer).is_some()
    };
    // A function that starts by unlocking was called with the lock, and gives it back.
    let is_meant_to_keep_it =
        has_word(function.text(), &["lock", "acquire"]) || call.statement().kind() == Kind::Return;
    if same[0].is_release
        || is_meant_to_keep_it
        || taken.is_deferred()
        || releases.iter().any(is_released_anyway)
    {
        return None;
    }
    let mut found = None;
    file.paths(function).walk(
        (false, None),
        |(is_held, exit): &mut (bool, Option<Node<'a>>), event| {
            match event {
                Event::Call(it) if it == call && *is_held => found = found.or(*exit),
                Event::Call(it) if it == call => (*is_held, *exit) = (true, None),
                _ if !*is_held => return true,
                Event::Test(test, truth) if test.contains(call) => {
                    *is_held = truth && test == awaited(call)
                }
                Event::Test(test, true) => *exit = jump_after(test).or(*exit),
                Event::Test(test, false) => {
                    *exit = jump_after(test)
                        .filter(|_| test.parent().is_some_and(|it| it.text() == "!"))
                        .or(*exit)
                }
                Event::Call(it) | Event::Later(it) => {
                    *is_held = !releases.iter().any(|release| it.contains(*release))
                        && !may_release(file, it, taken)
                }
                Event::Leave(it) => *exit = Some(it).filter(|it| it.kind() == Kind::Return),
                Event::Caught => return false,
                Event::End => {
                    found = found.or(exit.filter(|exit| {
                        releases.iter().any(|release| is_skipped_by(*release, *exit))
                    }))
                }
                _ => {}
            }
            found.is_none()
        },
    );
    let exit = found?;
    let way = if exit.kind() == Kind::Return {
        say!("the function returns", "函数返回")
    } else {
        say!("the loop goes on", "进入下一轮循环")
    };
    let fault = Fault::new(
        call,
        say!(
            "{way} with the lock from `{name}` still held, which other paths release",
            "{way:#}时仍持有 `{name}` 获取的锁，而其他路径会释放它",
            name = call.callee()?.spelling()
        ),
    );
    let turn = exit
        .enclosing(Kind::If)
        .and_then(|it| it.child(Role::Condition))
        .filter(|it| it.id() > call.id());
    let fault = turn.into_iter().fold(fault.step(call, lock_taken()), |fault, it| {
        fault.step(it, say!("this condition skips the release", "此判断绕过了锁的释放"))
    });
    Some(
        fault
            .step(exit, say!("{way} here", "执行到此处，{way:#}"))
            .citing(releases, say!("another path releases it here", "另一条路径在此处释放锁")),
    )
}

fn lock_taken() -> Sentence {
    say!("the lock is taken", "在此处获取锁")
}

/// A helper that releases the same lock, or a call that is given it.
fn may_release<'a>(file: &File<'_, 'a>, call: Node<'a>, taken: &Operation<'a>) -> bool {
    let lock = taken.call.receiver().map_or("", Node::text);
    let releases = |it: Node<'a>| {
        Operation::of(it)
            .is_some_and(|other| other.is_release && it.receiver().map_or("", Node::text) == lock)
    };
    let has_own_release = |function: Node<'a>| {
        let first = function
            .subtree()
            .filter_map(Operation::of)
            .find(|it| it.call.receiver().map_or("", Node::text) == lock);
        first.is_some_and(|it| it.is_release)
    };
    let is_given = |it: Node<'a>| {
        it.subtree().any(|it| {
            !lock.is_empty() && it.text() == lock && it.role() != Role::Object
                || plain(it.text()).ends_with("unlock")
        })
    };
    call.subtree().any(releases)
        || call.kind().is_call()
            && (plain(called(call)).contains("unlock")
                && call.receiver().is_none_or(|it| taken.lock.0.starts_with(&it.spelling()))
                || call.children_in(Role::Argument).any(is_given) && !file.is_log(call)
                || ocr_uast::Semantics::target(file.resolver, call).is_some_and(has_own_release))
}

/// `RLock` is answered with `Unlock`, or the reverse.
fn other_kind(function: Node<'_>) -> Option<Fault<'_>> {
    let calls = function
        .own_code()
        .filter(|it| it.kind() == Kind::FunctionCall && it.child(Role::Argument).is_none());
    let operations: Vec<_> = calls
        .filter_map(Operation::of)
        .filter(|it| matches!(it.lock.1.as_str(), "" | "r"))
        .collect();
    operations.iter().enumerate().filter(|(_, it)| !it.is_release).find_map(|(at, taken)| {
        let next = operations[at + 1..].iter().find(|it| it.lock.0 == taken.lock.0)?;
        let is_other = next.is_release
            && next.lock.1 != taken.lock.1
            && next.call.statement().parent() == taken.call.statement().parent();
        is_other.then(|| {
            let fault = Fault::new(
                next.call,
                say!(
                    "`{release}` does not release what `{take}` has taken",
                    "`{release}` 不能释放 `{take}` 获取的锁",
                    release = called(next.call),
                    take = called(taken.call)
                ),
            );
            fault
                .step(taken.call, lock_taken())
                .step(next.call, say!("another kind of lock is released", "释放的是另一种锁"))
        })
    })
}
