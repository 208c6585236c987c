//! A function that works a result out, and ends without returning it.

use ocr_index::returned_values;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Behaviour, Form, Kind, Modifiers, Node, Role, Semantics};

use crate::checks::file::File;
use crate::checks::syntax::{
    awaited, called, next_sibling, outwards, statements, stored_in, value_given,
};

/// The callers of a function whose name more files hold are counted in this file alone.
const MAX_FILES: usize = 24;

pub(in crate::checks) fn lost<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    if !file.profile.dynamic_types {
        return Vec::new();
    }
    let functions = file.functions().filter(|it| it.form() != Form::Constructor);
    let in_functions = functions.filter_map(|it| {
        unreturned_variable(file, it)
            .or_else(|| unreturned_expression(file, it))
            .or_else(|| unread_last_value(file, it))
    });
    in_functions
        .chain(file.all(Kind::FunctionCall).filter_map(|it| use_of_nothing(file, it)))
        .collect()
}

fn ends_after_this() -> Sentence {
    say!("the function ends after this", "函数在此之后结束")
}

/// The function ends after this statement, with no `return`.
fn is_last(statement: Node<'_>) -> bool {
    let is_end = |it: Node<'_>| it.role() != Role::Item || next_sibling(it).is_none();
    outwards(statement).all(|it| is_end(it) && !matches!(it.kind(), Kind::Return | Kind::Throw))
}

fn gives_nothing(function: Node<'_>) -> bool {
    returned_values(function).is_empty() && function.own_code().all(|it| it.kind() != Kind::Yield)
}

/// The places that use what a function returns.
fn users<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Vec<Node<'a>> {
    let edges = (!file.resolver.has_common_name(function, MAX_FILES))
        .then(|| file.resolver.edges_to(function));
    let calls =
        edges.into_iter().flatten().map(|it| it.from).filter(|it| it.kind() == Kind::FunctionCall);
    calls.filter(|it| is_needed(awaited(*it))).collect()
}

fn is_needed(result: Node<'_>) -> bool {
    matches!(result.role(), Role::Object | Role::Iterable | Role::Condition)
        || stored_in(result).is_some_and(|it| it.kind() != Kind::Wildcard && it.text() != "_")
}

/// A new object that is filled up to the function's end, and goes nowhere.
fn unreturned_variable<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Option<Fault<'a>> {
    let fills = |mention: &Node<'a>| {
        let Some(access) = mention.parent().filter(|_| mention.role() == Role::Object) else {
            return false;
        };
        let adds = || {
            matches!(
                file.resolver.behaviour(access),
                Some(Behaviour::Append | Behaviour::Put | Behaviour::Merge)
            )
        };
        ocr_index::is_stored_into(access) && access.kind() == Kind::Index
            || access.parent().is_some_and(|it| it.role() == Role::Item) && adds()
    };
    let is_new = |it: Node<'a>| {
        it.kind() == Kind::Collection
            || it.kind().is_call()
                && it.child(Role::Argument).is_none()
                && ocr_index::is_pascal_case(called(it))
    };
    let names = function.own_code().filter(|it| {
        matches!(it.kind(), Kind::Bind | Kind::VariableRef) && value_given(*it).is_some_and(is_new)
    });
    names.into_iter().find_map(|name| {
        let variable = file.place(name).filter(|it| it.is_local(file.resolver, function))?.root?;
        let mentions = file.resolver.mentions_of(variable);
        let (&last, _) = mentions.split_last().filter(|(last, _)| {
            **last != name && mentions.iter().all(|it| *it == name || fills(it))
        })?;
        let end = statements(name.statement().parent()?)
            .last()
            .filter(|it| is_last(*it) && it.own_code().all(|it| it.kind() != Kind::Return))?;
        let is_expected = !gives_nothing(function)
            || !users(file, function).is_empty()
            || value_given(name)?.kind().is_call() && end.contains(last);
        is_expected.then(|| {
            let fault = Fault::new(
                name,
                say!(
                    "`{name}` is filled, and the function ends without returning it",
                    "`{name}` 已被填充，但函数直到结束都没有返回它",
                    name = name.text()
                ),
            );
            fault.step(last, say!("it is filled", "在此处填充")).step(
                end.subtree().filter(|it| it.role() == Role::Item).last().unwrap_or(end),
                ends_after_this(),
            )
        })
    })
}

/// A last statement that only looks something up, in a function whose result is used.
fn unreturned_expression<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Option<Fault<'a>> {
    let last = statements(function.child(Role::Body)?)
        .last()
        .filter(|it| it.role() == Role::Item && it.kind() == Kind::FunctionCall)?;
    let only_reads = || {
        matches!(
            last.callee().and_then(|it| file.resolver.behaviour(it)),
            Some(Behaviour::Get | Behaviour::Format)
        )
    };
    let users = (gives_nothing(function) && only_reads())
        .then(|| users(file, function))
        .filter(|it| !it.is_empty())?;
    Some(
        Fault::new(
            last,
            say!(
                "`{name}` drops this value and returns nothing, though its result is used",
                "`{name}` 丢弃了这个值且没有返回值，但其结果被使用",
                name = function.text()
            ),
        )
        .citing(users, say!("its result is used here", "其结果在此处被使用")),
    )
}

/// A variable that is set last, and never read, in a function that ought to have a result.
fn unread_last_value<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Option<Fault<'a>> {
    let is_unread = |name: &Node<'a>| {
        file.place(*name).is_some_and(|it| it.is_local(file.resolver, function))
            && file.resolver.uses(*name).len() == 1
    };
    let mut names = function.own_code().filter(|it| {
        it.role() == Role::Target && it.kind() == Kind::VariableRef && !it.text().starts_with('_')
    });
    let name =
        names.find(|it| value_given(*it).is_some() && is_last(it.statement()) && is_unread(it))?;
    let is_expected = gives_nothing(function)
        && (function.text().starts_with("get") || !users(file, function).is_empty());
    is_expected.then(|| {
        Fault::new(
            name,
            say!(
                "`{name}` is computed last, and the function ends without returning it",
                "`{name}` 在最后才算出，但函数没有返回它就结束了",
                name = name.text()
            ),
        )
    })
}

/// The result of a function that has none.
fn use_of_nothing<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    let result = Some(awaited(call))
        .filter(|it| is_needed(*it) && file.analyzer.breakage(call).is_none())?;
    let function = file.resolver.target(call).filter(|it| {
        matches!(it.form(), Form::Plain | Form::Method) && it.kind() == Kind::Function
    })?;
    let last = statements(function.child(Role::Body)?).last()?;
    let is_future = function.modifiers().contains(Modifiers::ASYNC) && result == call;
    let is_plain = !is_future
        && function.child(Role::Annotation).is_none()
        && file.resolver.referent(call.callee()?).declaration() == Some(function);
    let is_read = |name: Node<'a>| {
        file.resolver.uses(name).iter().any(|it| {
            it.id() > call.id()
                && !ocr_index::is_stored_into(*it)
                && it.parent().is_some_and(|it| it.kind() != Kind::Return)
        })
    };
    let acts = function.own_code().any(|it| it.kind().is_call() || it.kind() == Kind::Assign);
    let is_bare = is_plain
        && acts
        && gives_nothing(function)
        && last.kind() != Kind::Throw
        && !file.resolver.is_abstract(function)
        && file.resolver.twins(function).len() == 1;
    let is_used = || {
        stored_in(result).is_none_or(|it| it.kind() == Kind::Member || it.subtree().any(is_read))
    };
    (is_bare
        && is_used()
        && (function.form() == Form::Plain || !file.resolver.is_overridden(function)))
    .then(|| {
        let fault = Fault::new(
            call,
            say!(
                "`{name}` returns nothing, and its result is used",
                "`{name}` 没有返回值，但其结果被使用",
                name = called(call)
            ),
        );
        fault.step(last, ends_after_this()).step(call, say!("its result is used", "其结果被使用"))
    })
}
