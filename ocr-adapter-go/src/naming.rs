//! Go joins the words of every name with capitals.

use ocr_uast::{ConstraintFn, Kind, Node, Role};

pub(crate) const IS_MISNAMED: ConstraintFn =
    ConstraintFn::new("is_misnamed", &[], |query| is_misnamed(query.node));

fn is_misnamed(declaration: Node<'_>) -> bool {
    let name = declaration.text().trim_matches('_');
    // A function with no body is written in assembly, and a name in capitals mirrors one in C.
    let is_foreign = declaration.kind() == Kind::Function
        && declaration.child(Role::Body).is_none()
        || !name.contains(char::is_lowercase);
    !is_foreign && name.split('_').skip(1).any(|it| it.starts_with(char::is_alphabetic))
}
