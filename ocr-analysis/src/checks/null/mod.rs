//! Null that the code itself shows to be possible.

pub(super) mod beliefs;
pub(super) mod results;

use ocr_uast::{Kind, Node, Role};

use super::file::File;
use super::place::{Place, chains_from};
use super::syntax::null_comparison;
use crate::flow::is_dereferenced;

/// The chain that starts at `name` and is `place`.
fn mention_of<'a>(file: &File<'_, 'a>, name: Node<'a>, place: &Place<'a>) -> Option<Node<'a>> {
    let last =
        place.parts.iter().rfind(|it| **it != "()").copied().or(place.root.map(Node::text))?;
    let ends_so = |it: &Node<'a>| it.callee().unwrap_or(*it).text() == last;
    chains_from(name).filter(ends_so).find(|it| file.place(*it).as_ref() == Some(place))
}

/// The access that fails if `value` is null.
fn failing_access<'a>(file: &File<'_, 'a>, value: Node<'a>) -> Option<Node<'a>> {
    // A method may be written for a null object, but an error's never is.
    let is_foreign_method = |access: Node<'a>| {
        let is_call = file.profile.usable_nulls
            && value.role() == Role::Object
            && access.role() == Role::Callee;
        is_call && access.text() == "Error"
    };
    let access = value
        .parent()
        .filter(|it| is_dereferenced(file.analyzer, value) || is_foreign_method(*it))?;
    Some(access.parent().filter(|_| access.role() == Role::Callee).unwrap_or(access))
}

/// What a test shows to be absent or present, and whether true means absent.
fn presence_test(test: Node<'_>) -> (Node<'_>, bool) {
    null_comparison(test).unwrap_or((test.child(Role::Target).unwrap_or(test), false))
}

/// Whether some part of the code around a value asks if it is there.
fn is_tested(value: Node<'_>) -> bool {
    let Some(user) = value.parent() else { return false };
    let is_logical = matches!(user.kind(), Kind::Binary | Kind::Unary)
        && matches!(user.text(), "!" | "&&" | "||" | "??");
    // As `isinstance(value, dict)` does.
    let is_classified = value.role() == Role::Argument
        && user.receiver().is_none()
        && user.role() == Role::Condition;
    value.role() == Role::Condition
        || null_comparison(user).is_some()
        || user.modifiers().contains(ocr_uast::Modifiers::OPTIONAL)
        || is_logical
        || user.kind() == Kind::Is
        || is_classified
}
