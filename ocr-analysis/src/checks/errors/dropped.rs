//! An error that is thrown away, where the code around takes care of it.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Node, Role, Semantics};
use rustc_hash::FxHashMap;

use super::returns_error;
use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::syntax::{
    called, is_commented, mentions, next_sibling, null_comparison, outwards, statements, stored_in,
};

/// The callers of a function whose name more files hold are counted in this file alone.
const MAX_FILES: usize = 24;
/// Callers that check the error, for each one that does not.
const MAJORITY: usize = 4;

pub(in crate::checks) fn dropped<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    if file.profile.types.errors.is_empty() {
        return Vec::new();
    }
    let mut habits = FxHashMap::default();
    let unchecked = file
        .all(Kind::FunctionCall)
        .filter(|it| it.role() == Role::Item && !is_commented(*it) && !is_in_clean_up(*it))
        .filter_map(|call| {
            let can_report =
                call.enclosing(Kind::Function).is_some_and(|it| returns_error(file, it));
            let function = can_report
                .then(|| file.resolver.target(call))?
                .filter(|it| returns_error(file, *it) && can_fail(*it))?;
            let checking: &Vec<_> =
                habits.entry(function).or_insert_with(|| checking_callers(file, function));
            (!checking.is_empty()).then(|| {
                let explanation = say!(
                    "the error of `{name}` is dropped, which {others} other callers check",
                    "`{name}` 返回的错误被丢弃，而另外 {others} 个调用方都会检查它",
                    name = called(call),
                    others = checking.len()
                );
                Fault::new(call, explanation).citing(
                    checking.iter().copied(),
                    say!("this caller checks it", "此调用方检查了该错误"),
                )
            })
        });
    let mut faults = Vec::from_iter(unchecked);
    faults.extend(file.all(Kind::FunctionCall).filter_map(|it| unread_error(file, it)));
    faults.extend(file.all(Kind::If).filter_map(|it| other_error(file, it)));
    faults.extend(
        file.functions()
            .filter(|it| it.form() != Form::Lambda && returns_error(file, *it))
            .filter_map(success_for_failure),
    );
    faults
}

pub(in crate::checks) fn can_fail(function: Node<'_>) -> bool {
    let is_success = |it: &Node<'_>| {
        it.children().last().filter(|_| it.form() == Form::Tuple).unwrap_or(*it).kind()
            == Kind::NullLiteral
    };
    function.child(Role::Body).is_none()
        || !ocr_index::returned_values(function).iter().all(is_success)
}

/// The function is already on its way out with another error, or is tidying up.
pub(in crate::checks) fn is_in_clean_up(call: Node<'_>) -> bool {
    let is_handler = |it: Node<'_>| {
        it.role() == Role::Then && it.parent().is_some_and(|it| failure_test(it).is_some())
    };
    outwards(call).any(is_handler) || call.enclosing(Kind::Defer).is_some()
}

fn checking_callers<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Vec<Node<'a>> {
    let is_dropped = |it: &Node<'a>| {
        it.role() == Role::Item
            || it.parent().is_some_and(|it| {
                matches!(it.kind(), Kind::Defer | Kind::Spawn)
                    || it.children().any(|it| it.kind() == Kind::Wildcard)
            })
    };
    let (dropping, checking): (Vec<_>, Vec<_>) =
        file.callers(function, MAX_FILES).into_iter().partition(is_dropped);
    if checking.len() >= MAJORITY * dropping.len() { checking } else { Vec::new() }
}

/// The error that an `if` asks about.
fn failure_test(branch: Node<'_>) -> Option<&str> {
    let (name, is_null) = null_comparison(branch.child(Role::Condition)?)?;
    Some(name.text()).filter(|it| !is_null && it.to_ascii_lowercase().ends_with("err"))
}

/// `if err != nil { return nil }`, once, among branches that hand the error on.
fn success_for_failure(function: Node<'_>) -> Option<Fault<'_>> {
    let tests = function
        .own_code()
        .filter(|it| it.kind() == Kind::If)
        .filter_map(|it| Some((it.child(Role::Then)?, failure_test(it)?)));
    let (handing_on, others): (Vec<_>, Vec<_>) =
        tests.partition(|(branch, error)| mentions(*branch, error));
    let is_bare = |it: &(Node<'_>, &str)| {
        statements(it.0).next().is_some_and(|it| {
            it.kind() == Kind::Return
                && it
                    .descendants()
                    .all(|it| matches!(it.kind(), Kind::NullLiteral | Kind::Collection))
        })
    };
    let [(branch, error)] = Vec::from_iter(others.into_iter().filter(is_bare))[..] else {
        return None;
    };
    let only = statements(branch).next().filter(|it| {
        it.kind() == Kind::Return && !is_commented(branch.parent().unwrap_or(branch))
    })?;
    only.child(Role::Value)?;
    (handing_on.len() >= 2).then(|| {
        let explanation = say!(
            "`{error}` holds an error here, and the function returns success",
            "此处 `{error}` 中有错误，函数却返回成功"
        );
        Fault::new(only, explanation).citing(
            handing_on.iter().map(|it| it.0),
            say!("the error is propagated here", "此处把错误传递了出去"),
        )
    })
}

/// An error that is stored, and that no path reads before it is replaced or the function ends.
fn unread_error<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    let target = stored_in(call)?;
    let name = target.children().last().filter(|_| target.form() == Form::Tuple).unwrap_or(target);
    let statement = Some(call.statement()).filter(|it| {
        it.role() == Role::Item && name.text().to_ascii_lowercase().ends_with("err")
    })?;
    let is_tested_at_once = next_sibling(statement)
        .and_then(|it| it.child(Role::Condition).filter(|_| it.child(Role::Init).is_none()))
        .is_some_and(|it| mentions(it, name.text()));
    let function = call
        .enclosing(Kind::Function)
        .filter(|_| !is_tested_at_once && !is_commented(statement))?;
    let variable = file.resolver.referent(name).declaration()?;
    let uses = file.resolver.mentions_of(variable);
    // A closure, or a pointer to it, may read it at any time. A named result is read by name alone.
    let is_plain = |it: &Node<'a>| {
        it.enclosing(Kind::Function) == Some(function)
            && it.parent().is_none_or(|it| it.text() != "&")
    };
    let next = uses.iter().find(|it| it.id() > name.id() && !statement.contains(**it));
    if !uses.iter().all(is_plain) || next.is_some_and(|it| !ocr_index::is_stored_into(*it)) {
        return None;
    }
    let (mut is_read, mut is_lost) = (false, false);
    file.paths(function).walk(false, |holds_it, event| {
        match event {
            Event::Set(it) if it == name => *holds_it = true,
            _ if !*holds_it => return true,
            Event::Use(it) => {
                is_read |=
                    it.text() == name.text() && (uses.contains(&it) || it.kind() == Kind::Bind)
            }
            Event::Set(it) if uses.contains(&it) => (is_lost, *holds_it) = (true, false),
            Event::End => is_lost = true,
            _ => {}
        }
        !is_read
    });
    (is_lost
        && !is_read
        && !is_in_clean_up(call)
        && file.resolver.target(call).is_none_or(can_fail))
    .then(|| {
        let explanation = say!(
            "the error of `{callee}` is stored in `{name}`, and nothing reads it",
            "`{callee}` 返回的错误存入了 `{name}`，但从未被读取",
            callee = called(call),
            name = name.text()
        );
        Fault::new(call, explanation)
    })
}

/// `if closeErr != nil { return err }`.
fn other_error<'a>(file: &File<'_, 'a>, branch: Node<'a>) -> Option<Fault<'a>> {
    let (tested, then) = failure_test(branch)
        .zip(branch.child(Role::Then))
        .filter(|(tested, then)| !mentions(*then, tested))?;
    let is_other = |it: &Node<'a>| {
        it.kind() == Kind::VariableRef && it.text() == "err" && it.role() != Role::Target
    };
    let other = then
        .own_code()
        .find(is_other)
        .filter(|it| file.lookup(*it, "err").is_some_and(|it| !then.contains(it)))?;
    let is_set_here = then.own_code().any(|it| {
        it.text() == "err"
            && it.role() == Role::Target
            && it.statement() != other.statement()
            && it.id() < other.id()
    });
    let is_known = outwards(other)
        .any(|it| it != branch && it.child(Role::Condition).is_some_and(|it| mentions(it, "err")));
    (!is_set_here && !is_known && !is_commented(branch)).then(|| {
        let explanation = say!(
            "`{tested}` holds the error here, and `err` is used in its place",
            "此处的错误在 `{tested}` 中，使用的却是 `err`"
        );
        Fault::new(other, explanation)
            .citing(branch.child(Role::Condition), say!("it is tested here", "在此处检查"))
    })
}
