//! Locks and resources, judged by what the code around does with the same object.

pub(super) mod closing;
pub(super) mod guarded_fields;
mod operations;
pub(super) mod ordering;
pub(super) mod unlocking;

use ocr_uast::{Kind, Node, Role};

use super::syntax::{statements, whole_condition};

/// The `continue` or `break` that a test has led to.
fn jump_after(test: Node<'_>) -> Option<Node<'_>> {
    let branch = whole_condition(test).parent().filter(|it| it.kind() == Kind::If)?;
    statements(branch.child(Role::Then)?)
        .last()
        .filter(|it| matches!(it.kind(), Kind::Continue | Kind::Break))
}
