//! A result that is used although the call which gave it may have failed.

use ocr_index::returned_values;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Node, Role, Semantics};

use super::returns_error;
use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::phrases::it_is_used;
use crate::checks::syntax::{called, mentions, null_comparison, outwards, stored_in};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State<'a> {
    NotCalled,
    Untested,
    /// This test has shown a failure.
    Failed(Node<'a>),
    /// The same, and the error has been replaced since.
    Overwritten(Node<'a>),
}

pub(in crate::checks) fn despite_error<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let calls = file.all(Kind::FunctionCall).filter(|_| file.profile.multiple_results);
    calls.filter_map(|it| first_use(file, it)).collect()
}

fn first_use<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    let names = stored_in(call).filter(|it| it.form() == Form::Tuple)?;
    let (value, error) = names
        .children()
        .next()
        .zip(names.children().last())
        .filter(|(_, it)| it.text().to_ascii_lowercase().contains("err"))?;
    let function =
        call.enclosing(Kind::Function).filter(|_| !is_checked_at_once(call, error.text()))?;
    let variable = file.place(value).filter(|it| it.is_local(file.resolver, function))?.root?;
    let (uses, is_nullable) =
        (file.resolver.mentions_of(variable), gives_null_on_failure(file, call));
    let reaches_into = |name: Node<'a>| {
        name.parent().is_some_and(|it| match it.kind() {
            Kind::Member => {
                is_nullable == Some(true) && !takes_null(file, it)
                    || is_nullable.is_none()
                        && it.parent().is_none_or(|it| it.kind() != Kind::Collection)
            }
            Kind::Cast => {
                is_nullable != Some(false)
                    && stored_in(it).is_none_or(|it| it.form() != Form::Tuple)
            }
            _ => it.text() == "*" && it.kind() == Kind::Unary,
        })
    };
    uses.iter().find(|it| it.id() > call.id() && reaches_into(**it))?;
    let mut found = None;
    file.paths(function).walk(State::NotCalled, |state, event| {
        match (event, *state) {
            (Event::Set(it), _) if it == value => *state = State::Untested,
            (_, State::NotCalled) => {}
            (Event::Set(it), _) if uses.contains(&it) => *state = State::NotCalled,
            (Event::Test(test, _), _) if uses.iter().any(|it| test.contains(*it)) => return false,
            (Event::Test(test, truth), State::Untested) if mentions(test, error.text()) => {
                match null_comparison(test) {
                    Some((_, is_null)) if is_null == truth => return false,
                    Some(_) => *state = State::Failed(test),
                    // Only a test such as `IsNotExist` surely says yes to a failure.
                    None if test.kind().is_call() && !called(test).starts_with("Is") => {
                        return false;
                    }
                    None if truth => *state = State::Failed(test),
                    None if test.kind().is_call() => return false,
                    None => {}
                }
            }
            // A failure that the code picks out and goes on with may leave a usable result.
            (Event::Test(test, truth), State::Failed(_)) if mentions(test, error.text()) => {
                return null_comparison(test).is_some_and(|(_, is_null)| is_null != truth);
            }
            (Event::Set(it), State::Failed(test)) if it.text() == error.text() => {
                *state = State::Overwritten(test)
            }
            (Event::Test(test, _), State::Overwritten(_)) if mentions(test, error.text()) => {}
            (Event::Test(test, _), _)
                if names.children().any(|it| it != error && mentions(test, it.text())) =>
            {
                return false;
            }
            (Event::Test(test, _), State::Failed(first) | State::Overwritten(first)) => {
                return !shares_a_flag(test, first);
            }
            (Event::Call(it), State::Failed(_) | State::Overwritten(_)) => {
                return !file.may_not_return(it);
            }
            // Whoever is given the error may end the program, or test it.
            (Event::Call(it), State::Untested)
                if it != call && (it.role() == Role::Item || stored_in(it).is_some()) =>
            {
                return file.is_log(it)
                    || !it.children_in(Role::Argument).any(|it| it.text() == error.text());
            }
            (Event::Use(name), State::Untested)
                if is_nullable.is_none() && may_be_a_plain_value(name, error) => {}
            (Event::Use(name), _) if uses.contains(&name) && reaches_into(name) => {
                found = found.or(Some((name, *state)))
            }
            _ => {}
        }
        found.is_none()
    });
    let (name, state) = found?;
    let explanation = say!(
        "`{name}` is used although `{callee}` may have failed",
        "`{callee}` 可能已经失败，但 `{name}` 仍被使用",
        name = name.text(),
        callee = called(call)
    );
    let fault = Fault::new(name.parent()?, explanation)
        .step(call, say!("this call returns it, or an error", "此调用返回该值，失败时返回错误"));
    let fault = if let State::Failed(test) | State::Overwritten(test) = state {
        fault.step(test, say!("this test has found an error", "此判断已发现错误"))
    } else {
        fault
    };
    Some(fault.step(name, it_is_used()))
}

/// Whether a method works on a null receiver: it tests for that, or its type is a list or a map.
fn takes_null<'a>(file: &File<'_, 'a>, member: Node<'a>) -> bool {
    let method = file.resolver.referent(member).declaration();
    method.and_then(|it| Some((it, it.child(Role::Receiver)?))).is_some_and(|(method, receiver)| {
        let name = receiver.child(Role::Pattern).map_or("", Node::text);
        let made_of =
            file.resolver.own_type(method).declaration().and_then(|it| it.child(Role::Type));
        made_of.is_some_and(|it| matches!(it.form(), Form::List | Form::Map))
            || method.own_code().filter_map(null_comparison).any(|(it, _)| it.text() == name)
    })
}

/// A result of unknown type may be a struct, a time or a map, which is never null. Code shows that by
/// only asking it through a method, or by returning a part of it beside the error.
fn may_be_a_plain_value(name: Node<'_>, error: Node<'_>) -> bool {
    let statement = name.statement();
    let is_returned_with_error =
        statement.kind() == Kind::Return && mentions(statement, error.text());
    name.parent().is_some_and(|member| {
        member.role() == Role::Callee && statement.kind() != Kind::Defer
            || member.kind() == Kind::Member && is_returned_with_error
    })
}

/// `if err != nil { return … }` follows at once.
fn is_checked_at_once(call: Node<'_>, error: &str) -> bool {
    let statement = call.statement();
    let test = if statement.role() == Role::Init {
        statement.parent()
    } else {
        crate::checks::syntax::next_sibling(statement)
    };
    test.is_some_and(|it| {
        let compared = it.child(Role::Condition).and_then(null_comparison);
        compared.is_some_and(|(name, is_null)| name.text() == error && !is_null)
            && it.child(Role::Then).is_some_and(crate::checks::syntax::ends_in_jump)
    })
}

/// `None` for a library's function.
fn gives_null_on_failure<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<bool> {
    let function = file.resolver.target(call)?;
    let starts_with_null = |it: Node<'a>| {
        it.children().next().is_some_and(|it| it.kind() == Kind::NullLiteral)
            && it.form() == Form::Tuple
    };
    let first = function.child(Role::Result).map(|it| it.child(Role::Type).unwrap_or(it))?;
    let is_usable = matches!(first.form(), Form::List | Form::Map);
    let gives_null = returned_values(function).into_iter().any(starts_with_null)
        || function.child(Role::Body).is_none() && first.form() == Form::Pointer;
    Some(returns_error(file, function) && gives_null && !is_usable)
}

/// Whether `test` reads what the branch of `first` has set.
fn shares_a_flag(test: Node<'_>, first: Node<'_>) -> bool {
    let branch = outwards(first).find(|it| it.kind() == Kind::If);
    let mut set = branch
        .into_iter()
        .flat_map(Node::own_code)
        .filter(|it| ocr_index::is_stored_into(*it) && !it.text().is_empty());
    set.any(|it| mentions(test, it.text()))
}
