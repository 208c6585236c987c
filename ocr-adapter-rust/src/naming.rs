//! Rust spells types as `OrderLine` and functions as `add_line`.

use ocr_uast::{ConstraintFn, Kind, Node, Role};

pub(crate) const IS_MISNAMED: ConstraintFn =
    ConstraintFn::new("is_misnamed", &[], |query| is_misnamed(query.node));

fn is_misnamed(declaration: Node<'_>) -> bool {
    let name = declaration.text().trim_matches('_');
    match declaration.kind() {
        Kind::TypeDecl => name.starts_with(char::is_lowercase),
        // A function with no body may be declared by another language.
        _ => name.contains(char::is_uppercase) && declaration.child(Role::Body).is_some(),
    }
}
