//! Tests of where a node stands in the flow of control.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};

use crate::code::snake_case;

const CLEAN_UP_NAMES: &[&str] = &[
    "drop",
    "__del__",
    "__exit__",
    "finalize",
    "close",
    "dispose",
    "disconnect",
    "shutdown",
    "destroy",
    "cleanup",
];

const SWITCH_WORDS: &[&str] = &[
    "verif", "secure", "insecure", "skip", "ignore", "allow", "trust", "strict", "disable",
    "enable",
];

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("in_transaction", &[], |query| {
        query.semantics.context(query.node).in_transaction
    }),
    ConstraintFn::new("has_error_handling", &[], |query| {
        query.semantics.context(query.node).has_error_handling
    }),
    ConstraintFn::new("in_error_path", &[], in_error_path),
    ConstraintFn::new("is_conditional", &[], is_conditional),
    ConstraintFn::new("is_only_used_conditionally", &[], is_only_used_conditionally),
    ConstraintFn::new("follows_exit_on_flag", &[], follows_exit_on_flag),
    ConstraintFn::new("is_fallback_attempt", &[], is_fallback_attempt),
    ConstraintFn::new("leaves_finally", &[], leaves_finally),
];

/// Each step from the node up to its function, as the child and its parent.
fn steps(node: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let children = std::iter::once(node).chain(node.ancestors());
    children.zip(node.ancestors()).take_while(|(_, outer)| outer.kind() != Kind::Function)
}

/// Whether the node runs while another failure is handled, or during clean-up.
fn in_error_path(query: &Query<'_, '_>) -> bool {
    let is_failure = |it: Node<'_>| {
        let is_error = |it: Node<'_>| it.text().to_ascii_lowercase().ends_with("err");
        match it.kind() {
            Kind::Binary => it.text() == "!=" && it.children().any(is_error),
            Kind::TypeRef | Kind::Member => is_error(it),
            _ => false,
        }
    };
    let is_handling = |(inner, outer): (Node<'_>, Node<'_>)| {
        let tests =
            outer.children().filter(|it| matches!(it.role(), Role::Condition | Role::Alternative));
        matches!(inner.role(), Role::Catch | Role::Finally)
            || matches!(inner.role(), Role::Then | Role::Body)
                && tests.flat_map(Node::subtree).any(is_failure)
    };
    let is_clean_up = |it: Node<'_>| {
        it.kind() == Kind::Defer
            || it.kind() == Kind::Function
                && CLEAN_UP_NAMES.contains(&it.text().to_ascii_lowercase().as_str())
    };
    steps(query.node).any(is_handling) || query.node.ancestors().any(is_clean_up)
}

/// Whether the node runs only in one branch of an `if` or a match.
fn is_conditional(query: &Query<'_, '_>) -> bool {
    let is_script_guard = |outer: Node<'_>| {
        outer.child(Role::Condition).is_some_and(|it| it.source().contains("__main__"))
    };
    steps(query.node).any(|(inner, outer)| {
        outer.kind() == Kind::If
            && matches!(inner.role(), Role::Then | Role::Else)
            && !is_script_guard(outer)
            || outer.kind() == Kind::Case
    })
}

/// Whether the node is part of a stored value that its file reads only in branches.
fn is_only_used_conditionally(query: &Query<'_, '_>) -> bool {
    let holder = steps(query.node).find(|(inner, outer)| {
        inner.role() == Role::Value && matches!(outer.kind(), Kind::Assign | Kind::VarDecl)
    });
    let name =
        holder.and_then(|(_, outer)| outer.child(Role::Target).or(outer.child(Role::Pattern)));
    let mut reads = name.map(|name| query.semantics.uses(name)).unwrap_or_default();
    reads.retain(|mention| !matches!(mention.role(), Role::Target | Role::Pattern));
    let is_chosen = |read: Node<'_>| {
        let choice = steps(read).find(|(inner, _)| matches!(inner.role(), Role::Then | Role::Else));
        choice
            .and_then(|(_, outer)| outer.child(Role::Condition))
            .is_some_and(|test| test.subtree().any(is_switch))
    };
    !reads.is_empty() && reads.into_iter().all(is_chosen)
}

fn is_switch(node: Node<'_>) -> bool {
    let name = snake_case(node.text());
    name.split('_').any(|word| SWITCH_WORDS.iter().any(|start| word.starts_with(start)))
}

/// Whether the function has returned earlier, unless a truth value such as a setting said otherwise.
fn follows_exit_on_flag(query: &Query<'_, '_>) -> bool {
    let is_flag = |test: Node<'_>| {
        let is_compared =
            |it: Node<'_>| it.kind() == Kind::Binary && !matches!(it.text(), "&&" | "||");
        // A bare name may as well be an object that is tested for being there.
        test.subtree().any(is_switch)
            || !query.semantics.profile(query.node).dynamic_types
                && !test.subtree().any(|it| is_compared(it) || it.kind().is_call())
    };
    let exits_on_flag = |statement: Node<'_>| {
        let last = statement
            .child(Role::Then)
            .map(|it| it.children().last().filter(|_| it.kind() == Kind::Block).unwrap_or(it));
        last.is_some_and(|it| it.kind() == Kind::Return)
            && statement.child(Role::Condition).is_some_and(is_flag)
    };
    steps(query.node)
        .filter(|(_, outer)| outer.kind() == Kind::Block)
        .any(|(inner, block)| block.children().take_while(|it| *it != inner).any(exits_on_flag))
}

/// Whether a block tries for a value, so that the code after it is the way on if it fails.
fn is_fallback_attempt(query: &Query<'_, '_>) -> bool {
    let block = query.node;
    let jumps =
        block.own_code().any(|it| matches!(it.kind(), Kind::Return | Kind::Break | Kind::Continue));
    let mut statements = block.own_code().filter(|it| it.role() == Role::Item);
    let has_default =
        |target| query.semantics.declaration(target).is_some_and(|it| it.id() < block.id());
    let mut targets =
        block.own_code().filter(|it| it.role() == Role::Target && it.kind() == Kind::VariableRef);
    let acts = |it: Node<'_>| it.kind().is_call() || it.kind() == Kind::Await;
    jumps || targets.any(has_default) || !statements.any(|it| acts(it) && !collects(query, it))
}

/// Whether a call only fills in a default, or adds to a collection in memory.
fn collects<'a>(query: &Query<'_, 'a>, call: Node<'a>) -> bool {
    let is_collection = |made: Node<'a>| {
        let maker = made.callee().map(|it| it.text().to_lowercase()).unwrap_or_default();
        made.kind() == Kind::Collection
            || made.child(Role::Argument).is_none()
                && ["list", "set", "map", "dict"].iter().any(|it| maker.ends_with(it))
    };
    match call.callee().map_or("", Node::text) {
        "setdefault" | "putIfAbsent" => true,
        "add" | "append" | "push" | "put" | "set" | "extend" => {
            call.receiver().map(|it| query.semantics.origin(it)).is_some_and(is_collection)
        }
        _ => false,
    }
}

/// Whether a `return`, `break` or `continue` jumps out of a `finally` block.
fn leaves_finally(query: &Query<'_, '_>) -> bool {
    let jump = query.node;
    let stops_at = |outer: Node<'_>| match (jump.kind(), outer.kind()) {
        (Kind::Return, _) => false,
        _ if !jump.text().is_empty() => {
            outer.kind() == Kind::Labeled && outer.text() == jump.text()
        }
        (kind, outer) => {
            matches!(outer, Kind::Loop | Kind::ForEach)
                || kind == Kind::Break && outer == Kind::Match
        }
    };
    steps(jump)
        .take_while(|(_, outer)| !stops_at(*outer))
        .any(|(inner, _)| inner.role() == Role::Finally)
}
