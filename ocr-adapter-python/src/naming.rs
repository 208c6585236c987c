//! Python spells classes as `OrderLine` and functions as `add_line`.

use ocr_uast::{ConstraintFn, Kind, Node};

pub(crate) const IS_MISNAMED: ConstraintFn =
    ConstraintFn::new("is_misnamed", &[], |query| is_misnamed(query.node));

fn is_misnamed(declaration: Node<'_>) -> bool {
    let name = declaration.text().trim_matches('_');
    match declaration.kind() {
        // Decorators and context managers are named as functions, though they are classes.
        Kind::TypeDecl => {
            let acts_as_function =
                |it: Node<'_>| matches!(it.text(), "__call__" | "__enter__" | "__get__");
            name.starts_with(char::is_lowercase) && !declaration.children().any(acts_as_function)
        }
        // Visitors and handlers are looked up as `visit_Name` and `do_GET`.
        _ => name.split('_').next().is_some_and(|it| it.contains(char::is_uppercase)),
    }
}
