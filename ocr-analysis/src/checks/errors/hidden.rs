//! A declaration that hides the variable which it was meant to assign to.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Node, Role};

use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::syntax::{mentions, null_comparison, outwards, value_given};

pub(in crate::checks) fn hiding<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let is_scoped = !file.profile.assignment_declares
        && !file.profile.lacks_null
        && !file.profile.implicit_receiver;
    file.all(Kind::Bind).filter(|_| is_scoped).filter_map(|it| later_read(file, it)).collect()
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    /// The outer variable holds something of use.
    has_value: bool,
    is_hidden: bool,
}

fn later_read<'a>(file: &File<'_, 'a>, inner: Node<'a>) -> Option<Fault<'a>> {
    let declaration = ocr_index::owner(inner)
        .filter(|it| it.kind() == Kind::VarDecl && it.child(Role::Value).is_some())?;
    let function = inner.enclosing(Kind::Function)?;
    let is_earlier = |it: &Node<'a>| it.kind() == Kind::Bind && it.id() < inner.id();
    file.spelled(function, inner.text()).next().filter(is_earlier)?;
    let block = file.resolver.file_of(inner).scopes().home(inner);
    // A function's body and its named results share one scope.
    Some(block).filter(|it| it.parent() != Some(function))?;
    let outer = file.lookup(block, inner.text()).filter(|it| {
        is_earlier(it) && file.resolver.referent(inner).declaration() == Some(inner)
    })?;
    let uses = file.resolver.mentions_of(outer);
    let is_followed = file.place(outer)?.is_local(file.resolver, function)
        && uses.iter().all(|it| it.parent().is_none_or(|it| it.text() != "&"));
    if !is_followed
        || outer.parent()?.role() == Role::Parameter
        || mentions(declaration.child(Role::Value)?, inner.text())
    {
        return None;
    }
    // A default that nothing replaces is as good as no value.
    let is_never_assigned = file.profile.multiple_results
        && file.resolver.writes(outer).len() == 1
        && ocr_index::owner(outer)
            .is_some_and(|it| !it.modifiers().contains(ocr_uast::Modifiers::CONST));
    let is_repair = repairs_failure(outer, inner);
    let mut found = None;
    file.paths(function).walk(State::default(), |state, event| {
        match event {
            Event::Set(it) if it == inner => state.is_hidden = is_repair || !state.has_value,
            Event::Set(it) if uses.contains(&it) => {
                let is_empty = it == outer
                    && it.role() == Role::Pattern
                    && value_given(it).is_none_or(|it| {
                        it.kind() == Kind::NullLiteral
                            || it.kind().is_literal() && is_never_assigned
                    })
                    && it
                        .parent()
                        .is_some_and(|it| matches!(it.kind(), Kind::VarDecl | Kind::Param));
                *state = State { has_value: !is_empty, is_hidden: false };
            }
            // Where the inner one is null, the two are the same.
            Event::Test(test, truth)
                if block.contains(test)
                    && null_comparison(test).is_some_and(|(it, is_null)| {
                        it.text() == inner.text() && is_null == truth
                    }) =>
            {
                state.is_hidden = false
            }
            Event::Test(test, truth)
                if null_comparison(test)
                    .is_some_and(|(it, is_null)| uses.contains(&it) && is_null == truth)
                    && !state.is_hidden =>
            {
                state.has_value = false
            }
            Event::Use(it)
                if state.is_hidden
                    && uses.contains(&it)
                    && !block.contains(it)
                    && it
                        .parent()
                        .and_then(null_comparison)
                        .is_none_or(|_| file.resolver.writes(outer).len() == 1 || is_repair) =>
            {
                found = found.or(Some(it))
            }
            Event::Leave(it) if block.contains(it) => return false,
            _ => {}
        }
        found.is_none()
    });
    let read =
        found.filter(|it| it.kind() != Kind::Bind || file.resolver.writes(outer).len() == 1)?;
    let fault = Fault::new(
        inner,
        say!(
            "this declares a new `{name}`, so the outer one has no value when it is read",
            "此处声明了新的 `{name}`，因此外层的同名变量在被读取时没有值",
            name = inner.text()
        ),
    );
    Some(
        fault
            .step(inner, say!("the value goes to the new variable", "值被赋给了新变量"))
            .step(read, say!("the outer one is read", "读取的是外层变量"))
            .citing([outer], say!("the outer one is declared here", "外层变量在此处声明"))
            .guessed(
                !is_repair && file.profile.errors_are_values && value_given(outer).is_some()
                    || outer.parent()?.form() == Form::Tuple && !is_repair,
            ),
    )
}

/// The inner one is declared in a branch on the error that came with the outer one.
fn repairs_failure(outer: Node<'_>, inner: Node<'_>) -> bool {
    let error = outer
        .parent()
        .filter(|it| it.form() == Form::Tuple)
        .and_then(|it| it.children().last())
        .filter(|it| *it != outer);
    let condition = outwards(inner)
        .find(|it| it.role() == Role::Then)
        .and_then(|it| it.parent()?.child(Role::Condition));
    error.zip(condition).is_some_and(|(error, test)| {
        // A bare `ok` is the branch of success.
        mentions(test, error.text())
            && test.kind() != Kind::VariableRef
            && null_comparison(test).is_none_or(|it| !it.1)
    })
}
