//! Maps that several goroutines write at once, which ends the program.

use ocr_uast::{ConstraintFn, Form, Kind, Node, Query, Role};

pub(crate) const IS_SHARED_MAP: ConstraintFn =
    ConstraintFn::new("is_unguarded_shared_map", &[], |query| is_shared(query).unwrap_or(false));

/// Calls that may keep other goroutines out.
const LOCKS: [&str; 5] = ["Lock", "RLock", "TryLock", "Do", "Acquire"];

fn is_shared(query: &Query<'_, '_>) -> Option<bool> {
    let writer = query.node.enclosing(Kind::Function)?;
    let is_handler = |function: Node<'_>| function.children_in(Role::Parameter).count() <= 2;
    let mut parameters = writer.children_in(Role::Parameter);
    let serves_requests =
        is_handler(writer) && parameters.any(|it| query.semantics.is_concept(it, "request.handle"));
    let started = writer.parent().and_then(Node::parent).filter(|it| it.kind() == Kind::Spawn);
    if !serves_requests && started.is_none() {
        return Some(false);
    }
    let name = query.semantics.declaration(query.node)?;
    let declaration = name.parent().filter(|it| it.kind() == Kind::VarDecl && is_map(*it))?;
    let is_shared = match started {
        Some(spawn) => {
            let around = spawn.ancestors().take_while(|it| it.kind() != Kind::Function);
            let repeated =
                around.filter(|it| matches!(it.kind(), Kind::Loop | Kind::ForEach)).last()?;
            // A loop that waits for each goroutine runs them one at a time.
            !repeated.contains(declaration)
                && !repeated.own_code().any(|it| it.text() == "Wait" || it.text() == "<-")
        }
        None => declaration.enclosing(Kind::Function).is_none(),
    };
    Some(is_shared && !writer.subtree().any(|it| may_lock(query, it)))
}

fn is_map(declaration: Node<'_>) -> bool {
    let value = declaration.child(Role::Value);
    let made = value.and_then(|it| it.child(Role::Type).or(it.child(Role::Argument)));
    declaration
        .child(Role::Type)
        .or(made)
        .is_some_and(|it| it.kind() == Kind::TypeRef && it.form() == Form::Map)
}

/// A lock, a channel that serves as one, or a helper that is named for one.
fn may_lock(query: &Query<'_, '_>, node: Node<'_>) -> bool {
    let is_before = node.span().start < query.node.span().start;
    let name = node.callee().map_or("", Node::text);
    is_before
        && (LOCKS.contains(&name)
            || name.to_ascii_lowercase().contains("lock")
            || node.kind() == Kind::Binary && node.text() == "<-")
}
