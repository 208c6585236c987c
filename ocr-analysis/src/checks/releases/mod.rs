//! Locks and resources, judged by what the code around does with the same object.

pub(super) mod closing;
pub(super) mod guarded_fields;
mod operations;
pub(super) mod ordering;
pub(super) mod unlocking;

use ocr_uast::{Kind, Node, Role};

use super::syntax::{outwards, statements, whole_condition};

/// The `continue` or `break` that a test has led to.
fn jump_after(test: Node<'_>) -> Option<Node<'_>> {
    let branch = whole_condition(test).parent().filter(|it| it.kind() == Kind::If)?;
    statements(branch.child(Role::Then)?)
        .last()
        .filter(|it| matches!(it.kind(), Kind::Continue | Kind::Break))
}

/// Whether a release comes after an exit, and so does not run there. One in the exit's `finally` does
/// run, under whatever condition its author chose.
fn is_skipped_by(release: Node<'_>, exit: Node<'_>) -> bool {
    let mut clean_ups = outwards(release).filter(|block| block.role() == Role::Finally);
    release.id() > exit.id()
        && !exit.contains(release)
        && !clean_ups.any(|block| block.parent().is_some_and(|attempt| attempt.contains(exit)))
}
