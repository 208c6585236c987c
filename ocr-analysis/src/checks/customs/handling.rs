//! What one call does with its result.

use ocr_index::returned_values;
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use crate::access::syntax::{later_links, links};
use crate::checks::errors::dropped::{can_fail, is_in_clean_up};
use crate::checks::errors::returns_error;
use crate::checks::file::File;
use crate::checks::null::results::{first_bare_use, is_asked_before, is_result_tested};
use crate::checks::syntax::{
    always_throws, awaited, branch_ended_by, called, has_word, is_commented, is_jump, mentions,
    next_sibling, stored_in, value_given,
};

const FAILURE_WORDS: [&str; 14] = [
    "error",
    "err",
    "fail",
    "failure",
    "forbidden",
    "unauthorized",
    "denied",
    "bad",
    "invalid",
    "found",
    "conflict",
    "exception",
    "allowed",
    "redirect",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict<'a> {
    Keeps,
    /// At the node where that does harm.
    Breaks(Node<'a>),
}

pub(super) fn awaiting<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Verdict<'a>> {
    let is_future_member =
        |it: Node<'a>| file.profile.future_members.iter().any(|start| it.text().starts_with(start));
    let is_taken_for_value = |it: Node<'a>| match it.role() {
        Role::Object => it.parent().is_some_and(|member| !is_future_member(member)),
        role => {
            role == Role::Condition
                || it.parent().is_some_and(|it| matches!(it.text(), "!" | "not"))
        }
    };
    let is_value_in_variable = || {
        let name =
            stored_in(call).filter(|it| matches!(it.kind(), Kind::Bind | Kind::VariableRef))?;
        let mut later = file.resolver.uses(name).into_iter().filter(|it| it.id() > call.id());
        later.next().filter(|it| {
            is_taken_for_value(*it) && later.all(|it| awaited(it) == it && it.role() != Role::Value)
        })
    };
    let is_on_an_awaited_builder = || {
        let builder =
            links(call).filter_map(Node::receiver).find(|it| it.kind() == Kind::VariableRef);
        // A builder that this function started may also be awaited through a last method.
        let is_started_here = builder
            .and_then(|name| file.resolver.referent(name).declaration())
            .is_some_and(|variable| {
                variable.enclosing(Kind::Function) == call.enclosing(Kind::Function)
                    && value_given(variable).is_some_and(|value| value.kind() == Kind::FunctionCall)
            });
        let is_awaited = |name: Node<'a>| {
            let mut chain = later_links(name).filter(|_| is_started_here);
            awaited(name) != name || chain.any(|link| awaited(link) != link)
        };
        let uses = builder.into_iter().flat_map(|name| file.resolver.uses(name));
        uses.filter(|name| name.id() > call.id()).any(is_awaited)
    };
    match () {
        () if awaited(call) != call => Some(Verdict::Keeps),
        // A query builder is chained, and awaited at its end.
        () if later_links(call).next().is_some() || is_on_an_awaited_builder() => None,
        () if call.role() == Role::Item
            || file.profile.dynamic_types
                && (is_taken_for_value(call) || is_value_in_variable().is_some()) =>
        {
            Some(Verdict::Breaks(call))
        }
        () => None,
    }
}

pub(super) fn can_await<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let is_async = |function: Node<'a>| function.modifiers().contains(Modifiers::ASYNC);
    // What declares neither may still hand on another function's future.
    let may_give_future = |function: Node<'a>| {
        is_async(function)
            || !returned_values(function).is_empty()
            || function.child(Role::Body).is_none()
    };
    call.kind() == Kind::FunctionCall
        && call.enclosing(Kind::Function).is_some_and(is_async)
        && call.children_in(Role::Argument).all(|it| it.kind() != Kind::Function)
        && file.resolver.target(call).is_none_or(may_give_future)
        && !file.is_log(call)
        && !is_in_a_page(file, call)
}

/// A page starts work and goes on, and calls back whoever gave it a handler.
fn is_in_a_page<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let is_page = file.all(Kind::Element).next().is_some()
        || has_word(called(call), &["on"]) && call.receiver().is_none();
    is_page && call.role() == Role::Item
}

/// A chain counts by its last call, as in `status(400).build()`.
pub(super) fn leaving<'a>(_: &File<'_, 'a>, call: Node<'a>) -> Option<Verdict<'a>> {
    let whole = awaited(later_links(call).last().unwrap_or(call));
    match whole.statement() {
        statement
            if matches!(statement.kind(), Kind::Return | Kind::Throw)
                || statement.role() == Role::Tail =>
        {
            Some(Verdict::Keeps)
        }
        statement if statement != whole => None,
        // A log line stands before a `return` too.
        statement if next_sibling(statement).is_some_and(is_jump) => {
            has_failing_status(call).then_some(Verdict::Keeps)
        }
        statement => {
            let test = branch_ended_by(statement)?
                .parent()
                .filter(|it| it.kind() == Kind::If && it.child(Role::Else).is_none())?;
            next_sibling(test)
                .filter(|it| it.kind() != Kind::Return || it.child(Role::Value).is_some())
                .map(|_| Verdict::Breaks(call))
        }
    }
}

/// Its name or its status says that it turns the request down, and it comes back to its caller.
pub(super) fn refuses<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let chain = || links(later_links(call).last().unwrap_or(call));
    let says_so = has_word(called(call), &FAILURE_WORDS) || has_failing_status(call);
    let never_returns = file.resolver.target(call).is_some_and(always_throws);
    says_so && !never_returns && !chain().any(|it| file.is_log(it))
}

fn has_failing_status(call: Node<'_>) -> bool {
    let is_status = |it: Node<'_>| match it.kind() {
        Kind::NumberLiteral => it.text().len() == 3 && it.text().starts_with(['4', '5']),
        Kind::Member | Kind::VariableRef => {
            it.text().starts_with("HTTP_4")
                || has_word(it.text(), &FAILURE_WORDS)
                    && has_word(&it.spelling(), &["status", "http"])
        }
        _ => false,
    };
    call.children_in(Role::Argument).flat_map(Node::own_code).any(is_status)
}

pub(super) fn checking<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Verdict<'a>> {
    let is_handed_on =
        call.parent().filter(|_| !file.profile.types.errors.is_empty())?.kind() == Kind::Return;
    if is_handed_on || call.role() == Role::Item {
        return Some(if is_handed_on { Verdict::Keeps } else { Verdict::Breaks(call) });
    }
    let results = stored_in(call)?;
    match results.children().last().filter(|_| results.form() == Form::Tuple).unwrap_or(results) {
        last if last.kind() == Kind::Wildcard || last.text() == "_" => Some(Verdict::Breaks(call)),
        last => last.text().to_ascii_lowercase().ends_with("err").then_some(Verdict::Keeps),
    }
}

/// The error is the project's own, and the new code handles others, so it could handle this one.
pub(super) fn can_report<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let handles_errors = |function: Node<'a>| {
        returns_error(file, function) || file.spelled(function, "err").next().is_some()
    };
    let is_tested = stored_in(call).and_then(|it| it.children().next()).is_some_and(|value| {
        next_sibling(call.statement())
            .and_then(|it| it.child(Role::Condition))
            .is_some_and(|it| mentions(it, value.text()))
    });
    call.enclosing(Kind::Function).is_some_and(handles_errors)
        && !is_tested
        && call.statement().role() == Role::Item
        && !is_in_clean_up(call)
        && !is_commented(call.statement())
        && file.resolver.target(call).is_some_and(|it| returns_error(file, it) && can_fail(it))
}

pub(super) fn testing<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Verdict<'a>> {
    match file.profile.lacks_null {
        true => None,
        false if is_result_tested(file, call) => Some(Verdict::Keeps),
        false => first_bare_use(file, call)
            .filter(|it| {
                it.parent().is_some_and(|it| {
                    !it.modifiers().contains(Modifiers::OPTIONAL)
                        && !file.profile.future_members.contains(&it.text())
                })
            })
            .map(|it| Verdict::Breaks(it.parent().unwrap_or(it))),
    }
}

/// It looks something up, and no error or option stands in for a missing result.
pub(super) fn may_find_nothing<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let is_null = |it: Node<'a>| it.kind() == Kind::NullLiteral;
    let gives_null =
        |function: Node<'a>| {
            function.children_in(Role::Result).flat_map(Node::subtree).any(|it| {
                is_null(it) || it.text().ends_with("Optional") && file.profile.dynamic_types
            }) || returned_values(function).iter().any(|it| {
                is_null(*it)
                    || it.children_in(Role::Argument).any(is_null)
                    || file.resolver.is_concept(*it, "value.search")
            })
        };
    // With an error beside it, a null is the usual sign of failure. Only `nil, nil` stands for nothing.
    let gives_nothing = |function: Node<'a>| {
        returned_values(function)
            .iter()
            .any(|it| it.form() == Form::Tuple && it.children().all(is_null))
    };
    let is_lookup = match file.resolver.target(call) {
        function if file.profile.multiple_results => function.is_some_and(gives_nothing),
        Some(function) => gives_null(function),
        None => {
            ["value.search", "db.read", "db.query"]
                .iter()
                .any(|it| file.resolver.is_concept(call, it))
                && !has_word(called(call), &["all", "many", "count", "list"])
        }
    };
    let given =
        || links(call).flat_map(|it| it.children_in(Role::Argument)).flat_map(Node::own_code);
    let insists = given().any(|it| {
        has_word(it.entry_name().unwrap_or_default(), &["reject", "required", "throw", "raise"])
    });
    let is_asserted = call.tree().source()[awaited(call).span().end as usize..]
        .trim_start_matches(')')
        .starts_with('!');
    is_lookup
        && !insists
        && !is_asserted
        && given().any(|it| it.kind() == Kind::VariableRef)
        && !is_asked_before(call)
}
