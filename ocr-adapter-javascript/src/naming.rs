//! JavaScript spells classes as `OrderLine`, and functions as `addLine` or as components.

use ocr_uast::{ConstraintFn, Kind, Node, Role};

pub(crate) const IS_MISNAMED: ConstraintFn =
    ConstraintFn::new("is_misnamed", &[], |query| is_misnamed(query.node));

fn is_misnamed(declaration: Node<'_>) -> bool {
    let name = declaration.text().trim_matches(['_', '$', '#']);
    match declaration.kind() {
        Kind::TypeDecl => name.starts_with(char::is_lowercase),
        // An object's keys are often chosen by whoever reads them.
        _ => {
            declaration.role() != Role::Value
                && name.starts_with(char::is_lowercase)
                && name.contains('_')
        }
    }
}
