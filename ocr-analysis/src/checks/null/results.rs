//! The result of a function that can return null, used with no test.

use std::cell::RefCell;

use ocr_index::{is_stored_into, returned_values};
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Node, Role, Semantics};
use rustc_hash::FxHashMap;

use super::{failing_access, is_tested};
use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::phrases::it_is_used;
use crate::checks::syntax::{
    awaited, called, code_digest, is_name, null_comparison, outwards, stored_in, value_given,
};

/// The callers of a function whose name more files hold are counted in this file alone.
const MAX_FILES: usize = 40;

pub(in crate::checks) fn unchecked<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let habits = RefCell::new(FxHashMap::default());
    let fault = |call: Node<'a>| {
        let value = first_bare_use(file, call)?;
        let function = file
            .resolver
            .target(call)
            .filter(|it| it.kind() == Kind::Function && file.analyzer.breakage(call).is_none())?;
        let [function] = file.resolver.overloads_for(function, call, false)[..] else {
            return None;
        };
        if function.modifiers().contains(ocr_uast::Modifiers::ASYNC) && awaited(call) == call {
            return None;
        }
        let null = returned_null(file, function)
            .filter(|_| is_reached(file, call, value) && !is_known_to_find(call))?;
        let checking: Vec<_> = habits
            .borrow_mut()
            .entry(function)
            .or_insert_with(|| {
                if null.role() == Role::Condition {
                    Some(Vec::new())
                } else {
                    checking_callers(file, function)
                }
            })
            .clone()?;
        let explanation = say!(
            "`{name}` can return null, which other code tests for",
            "`{name}` 可能返回 null，其他代码对此做了判空",
            name = called(call)
        );
        let fault = Fault::new(failing_access(file, value)?, explanation)
            .step(null, say!("it can be null here", "此处可能为 null"))
            .step(call, say!("it comes out of this call", "该值来自此调用"));
        Some(
            fault
                .step(value, it_is_used())
                .citing(checking, say!("this caller tests the result", "此调用方对返回值做了判空"))
                .guessed(true),
        )
    };
    let fallbacks = file.all(Kind::NullLiteral).filter_map(|it| null_fallback(file, it));
    file.all(Kind::FunctionCall)
        .filter(|_| !file.profile.lacks_null)
        .filter_map(fault)
        .chain(fallbacks)
        .collect()
}

/// `x = a || null`, and then `x.b`.
fn null_fallback<'a>(file: &File<'_, 'a>, null: Node<'a>) -> Option<Fault<'a>> {
    let either = null
        .parent()
        .filter(|it| null.role() == Role::Right && matches!(it.text(), "||" | "??"))?;
    let value = first_bare_use(file, either).filter(|it| {
        it.statement().parent() == either.statement().parent()
            && !outwards(*it)
                .take_while(|it| !it.contains(either))
                .any(|it| matches!(it.role(), Role::Then | Role::Else | Role::Right))
    })?;
    let fault = Fault::new(
        failing_access(file, value)?,
        say!(
            "`{name}` falls back on null, and is used with no test",
            "`{name}` 的后备值是 null，却未经判空就被使用",
            name = value.text()
        ),
    );
    Some(fault.step(null, say!("it is set to null", "该值被设为 null")).step(value, it_is_used()))
}

/// The variable that a call's result, or its first result, is stored in.
fn holder<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Node<'a>> {
    let target = stored_in(awaited(call))?;
    let first = if file.profile.multiple_results && target.form() == Form::Tuple {
        target.children().next()?
    } else {
        target
    };
    matches!(first.kind(), Kind::Bind | Kind::VariableRef).then_some(first)
}

/// The result, and the mentions of its variable up to the next assignment.
fn uses<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Vec<Node<'a>> {
    let Some((name, function)) = holder(file, call).zip(call.enclosing(Kind::Function)) else {
        return vec![awaited(call)];
    };
    let later = file
        .spelled(function, name.text())
        .filter(|it| it.kind() != Kind::Member && it.id() > call.id() && !call.contains(*it));
    // `x = x.trim()` reads before it stores.
    let mut end = u32::MAX;
    let in_force = later.filter(|it| {
        end = if is_stored_into(*it) { end.min(it.statement().span().end) } else { end };
        !is_stored_into(*it) && it.span().start < end
    });
    in_force.collect()
}

/// The first use of a result, if that needs it to be there, and nothing tests it.
pub(in crate::checks) fn first_bare_use<'a>(
    file: &File<'_, 'a>,
    call: Node<'a>,
) -> Option<Node<'a>> {
    let is_kept = awaited(call).role() == Role::Object || holder(file, call).is_some();
    let uses = is_kept.then(|| uses(file, call))?;
    let first = *uses.first()?;
    let is_tested_beside =
        uses.iter().any(|it| is_tested(*it) && it.statement() == first.statement());
    let is_assigned_in_a_test =
        awaited(call).parent().is_some_and(|it| it.kind() == Kind::Assign && is_tested(it));
    (first.role() == Role::Object && !is_assigned_in_a_test && !is_tested_beside).then_some(first)
}

fn is_reached<'a>(file: &File<'_, 'a>, call: Node<'a>, value: Node<'a>) -> bool {
    let Some(function) = call
        .enclosing(Kind::Function)
        .filter(|_| crate::flow::is_dereferenced(file.analyzer, value))
    else {
        return false;
    };
    let is_caught = outwards(value).any(|it| {
        it.role() == Role::Body
            && it.parent().is_some_and(|it| it.kind() == Kind::Try && file.profile.dynamic_types)
    });
    let mut is_reached = value == awaited(call);
    if !is_reached {
        file.paths(function).walk(false, |is_called, event| {
            *is_called |= event == Event::Call(call);
            is_reached |= *is_called && event == Event::Use(value);
            !is_reached && (!*is_called || event != Event::Caught)
        });
    }
    is_reached && !is_caught
}

/// Whether the function has asked about the same thing before: by the same call, or by a test of its arguments.
fn is_known_to_find(call: Node<'_>) -> bool {
    let Some(function) = call.enclosing(Kind::Function) else { return true };
    let digest = code_digest(call);
    let arguments: Vec<_> =
        call.children_in(Role::Argument).filter(|it| is_name(*it)).map(Node::text).collect();
    let is_asked = |it: Node<'_>| {
        it.kind() == Kind::FunctionCall && called(it) == called(call) && code_digest(it) == digest
            || is_name(it)
                && arguments.contains(&it.text())
                && matches!(it.role(), Role::Argument | Role::Left)
                && outwards(it).any(|it| it.role() == Role::Condition)
    };
    // With nothing to look for, the object's state decides, and a flag may forbid the null.
    let is_plain_search = call.children_in(Role::Argument).any(|it| !it.kind().is_literal())
        && call.children_in(Role::Argument).all(|it| it.kind() != Kind::BooleanLiteral);
    !is_plain_search || function.subtree().take_while(|it| *it != call).any(is_asked)
}

/// Where a function gives null for a reason that its caller cannot see.
fn returned_null<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Option<Node<'a>> {
    let resolver = file.resolver;
    let is_null = |it: Node<'a>| {
        it.kind() == Kind::NullLiteral
            || it.form() == Form::Tuple
                && file.profile.multiple_results
                && it.children().all(|it| it.kind() == Kind::NullLiteral)
    };
    let is_parameter = |it: Node<'a>| {
        resolver
            .referent(it)
            .declaration()
            .and_then(Node::parent)
            .is_some_and(|it| it.kind() == Kind::Param)
    };
    // Null for null, or for an empty argument.
    let is_asked_for = |value: Node<'a>| {
        let condition = outwards(value)
            .find(|it| it.kind() == Kind::If)
            .and_then(|it| it.child(Role::Condition));
        condition.is_some_and(|it| {
            it.subtree()
                .filter(|it| {
                    it.kind() == Kind::VariableRef
                        && it.role() != Role::Callee
                        && !ocr_index::is_pascal_case(it.text())
                })
                .all(is_parameter)
                && it.subtree().all(|it| it.kind() != Kind::SelfRef)
        })
    };
    let starts_null = |name: Node<'a>| {
        let variable = resolver
            .referent(name)
            .declaration()
            .filter(|it| name.kind() == Kind::VariableRef && function.contains(*it))?;
        let mentions = resolver.mentions_of(variable);
        let is_filled_in = mentions.iter().any(|it| {
            it.parent().is_some_and(|it| null_comparison(it).is_some()) || is_tested(*it)
        });
        // `if (found != null) { … } return found;` shows that the function itself expects one.
        let is_shrugged_off = |test: &Node<'a>| {
            let is_present =
                null_comparison(*test).is_some_and(|it| !it.1) && test.role() == Role::Condition;
            is_present
                && test.parent().is_some_and(|it| {
                    it.kind() == Kind::If
                        && it.child(Role::Else).is_none()
                        && crate::checks::syntax::next_sibling(it) == Some(name.statement())
                })
        };
        if let Some(test) = mentions.iter().filter_map(|it| it.parent()).find(is_shrugged_off) {
            return Some(test);
        }
        let is_optional = |it: &Node<'a>| {
            outwards(*it).any(|it| {
                matches!(it.kind(), Kind::Try | Kind::Loop | Kind::ForEach) && !it.contains(name)
            })
        };
        let mut writes = mentions.iter().filter(|it| **it != variable && is_stored_into(**it));
        value_given(variable).filter(|it| is_null(*it) && !is_filled_in && writes.all(is_optional))
    };
    let values = returned_values(function);
    let has_value = values.iter().any(|it| !is_null(*it));
    values
        .into_iter()
        .find_map(|it| {
            if is_null(it) { Some(it).filter(|it| !is_asked_for(*it)) } else { starts_null(it) }
        })
        .filter(|_| has_value)
}

/// The calls whose result is tested, if they clearly outnumber those whose result is used at once.
fn checking_callers<'a>(file: &File<'_, 'a>, function: Node<'a>) -> Option<Vec<Node<'a>>> {
    let calls = file.callers(function, MAX_FILES);
    let checking: Vec<_> = calls.iter().copied().filter(|it| is_result_tested(file, *it)).collect();
    let bare = calls
        .iter()
        .filter(|it| first_bare_use(file, **it).is_some() && !is_known_to_find(**it))
        .count();
    (checking.len() >= (3 * bare.saturating_sub(1)).max(1)).then_some(checking)
}

/// Whether the first statement that uses a call's result tests it.
pub(in crate::checks) fn is_result_tested<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let uses = uses(file, call);
    let mut at_first = uses.iter().take_while(|it| it.statement() == uses[0].statement());
    at_first.any(|it| {
        is_tested(*it) || it.role() == Role::Argument && it.parent().is_some_and(is_tested)
    }) || awaited(call).parent().is_some_and(|it| it.kind() == Kind::Assign && is_tested(it))
}

/// Whether the same function has made the same call before, perhaps to test it.
pub(in crate::checks) fn is_asked_before(call: Node<'_>) -> bool {
    let earlier = call
        .enclosing(Kind::Function)
        .into_iter()
        .flat_map(Node::subtree)
        .take_while(|it| *it != call);
    earlier
        .filter(|it| it.kind() == call.kind() && called(*it) == called(call))
        .any(|it| code_digest(it) == code_digest(call))
}
