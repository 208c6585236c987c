//! Tests of asynchronous code, and of what becomes of a future.

use ocr_uast::{ConstraintFn, Kind, Modifiers, Node, Parameter, Query, Role, Semantics};

/// A library's call that gives a future.
const ASYNC_CALL: &str = "async.call";
/// A result type that makes its function asynchronous with no keyword.
const ASYNC_RESULT: &str = "async.result";

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("in_async", &[], |query| {
        frame(query.node).is_some_and(|it| {
            it.modifiers().contains(Modifiers::ASYNC)
                || it
                    .child(Role::Result)
                    .is_some_and(|it| query.semantics.is_concept(it, ASYNC_RESULT))
        })
    }),
    ConstraintFn::new("belongs_to", &[Parameter::Capture], |query| {
        query.node.enclosing(Kind::Function) == query.capture()
    }),
    ConstraintFn::new("gives_future", &[], |query| gives_future(query.semantics, query.node)),
    ConstraintFn::new("lacks_await", &[], lacks_await),
];

/// The function or the async block whose own code `node` is.
pub(super) fn frame(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|it| {
        it.kind() == Kind::Function
            || it.kind() == Kind::Block && it.modifiers().contains(Modifiers::ASYNC)
    })
}

fn gives_future<'a>(semantics: &dyn Semantics<'a>, call: Node<'a>) -> bool {
    // A decorator may run the function to its end, and a generator gives no future.
    let keeps_its_result = |annotation: Node<'a>| {
        annotation.callee().is_some_and(|it| matches!(it.text(), "staticmethod" | "classmethod"))
    };
    semantics.is_concept(call, ASYNC_CALL)
        || semantics.target(call).is_some_and(|function| {
            function.modifiers().contains(Modifiers::ASYNC)
                && function.children_in(Role::Annotation).all(keeps_its_result)
                && !function.own_code().any(|it| it.kind() == Kind::Yield)
        })
}

/// Whether a future is dropped before it has started, or is taken for the value that it will have.
fn lacks_await(query: &Query<'_, '_>) -> bool {
    let (semantics, call) = (query.semantics, query.node);
    let profile = semantics.profile(call);
    let Some(user) = call.parent() else { return false };
    let name = user.child(Role::Pattern).or(user.child(Role::Target)).filter(|_| {
        matches!(user.kind(), Kind::VarDecl | Kind::Assign) && call.role() == Role::Value
    });
    if call.role() == Role::Item || name.is_some_and(|it| it.kind() == Kind::Wildcard) {
        return profile.lazy_futures && gives_future(semantics, call);
    }
    // Elsewhere, the compiler refuses a future in place of its value.
    if !profile.dynamic_types {
        return false;
    }
    let is_misused = |it: Node<'_>| is_taken_for_value(it, profile.future_members);
    let Some(name) = name.filter(|it| matches!(it.kind(), Kind::Bind | Kind::VariableRef)) else {
        return is_misused(call) && gives_future(semantics, call);
    };
    gives_future(semantics, call)
        && semantics.declaration(name).is_some_and(|it| frame(it) == frame(call))
        && is_variable_misused(name, semantics.uses(name), profile.future_members)
}

fn is_variable_misused<'a>(name: Node<'a>, mut reads: Vec<Node<'a>>, own_members: &[&str]) -> bool {
    reads.retain(|&it| it != name);
    let (wrong, others): (Vec<_>, Vec<_>) =
        reads.into_iter().partition(|&it| is_taken_for_value(it, own_members));
    let is_settled = |it: &Node<'_>| {
        matches!(it.role(), Role::Object | Role::Target | Role::Pattern)
            || it.parent().is_some_and(|user| user.kind() == Kind::Await)
    };
    // A future may be tested for presence before it is passed on, but it has none of its value's members.
    let takes_member = wrong.iter().any(|it| it.role() == Role::Object);
    !wrong.is_empty() && (others.is_empty() || takes_member && !others.iter().any(is_settled))
}

fn is_taken_for_value(future: Node<'_>, own_members: &[&str]) -> bool {
    let Some(user) = future.parent() else { return false };
    match (user.kind(), future.role()) {
        (Kind::Member, _) => !own_members.iter().any(|it| user.text().starts_with(it)),
        (Kind::Binary, role) if matches!(user.text(), "&&" | "||") => {
            role == Role::Left || is_taken_for_value(user, own_members)
        }
        (Kind::Binary, _) => !matches!(user.text(), "??" | "," | "instanceof"),
        (Kind::Unary, _) => user.text() == "!",
        (Kind::VarDecl | Kind::Assign, Role::Value) => user
            .children()
            .any(|it| it != future && matches!(it.kind(), Kind::Destructure | Kind::Collection)),
        (Kind::Spread, _) | (Kind::Template, Role::Element) | (Kind::Index, Role::Object) => true,
        (_, Role::Condition | Role::Subject) => true,
        (_, Role::Iterable) => !user.modifiers().contains(Modifiers::ASYNC) && !is_for_await(user),
        _ => false,
    }
}

fn is_for_await(repeat: Node<'_>) -> bool {
    repeat.source().split_whitespace().nth(1).is_some_and(|it| it.starts_with("await"))
}
