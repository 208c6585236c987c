//! Java spells types as `OrderLine` and methods as `addLine`.

use ocr_uast::{ConstraintFn, Form, Kind, Node};

pub(crate) const IS_MISNAMED: ConstraintFn =
    ConstraintFn::new("is_misnamed", &[], |query| is_misnamed(query.node));

fn is_misnamed(declaration: Node<'_>) -> bool {
    let name = declaration.text().trim_matches('_');
    match declaration.kind() {
        Kind::TypeDecl => name.starts_with(char::is_lowercase),
        _ => {
            declaration.form() == Form::Method
                && (name.starts_with(char::is_uppercase) || name.contains('_'))
        }
    }
}
