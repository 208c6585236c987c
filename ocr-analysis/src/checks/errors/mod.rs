//! Mistakes on the paths that a failure takes.

pub(super) mod dropped;
pub(super) mod hidden;
pub(super) mod lost_results;
pub(super) mod replies;
pub(super) mod results;

use ocr_uast::{Node, Role};

use super::file::File;

/// Whether a function's last result is the language's error type.
pub(super) fn returns_error<'a>(file: &File<'_, 'a>, function: Node<'a>) -> bool {
    let last =
        function.children_in(Role::Result).last().map(|it| it.child(Role::Type).unwrap_or(it));
    last.is_some_and(|it| file.profile.types.errors.contains(&it.text()))
}
