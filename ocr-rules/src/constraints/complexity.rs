//! Tests of how much a function branches.

use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Role};

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("complexity_over", &[Parameter::Number], |query| {
        let paths = 1 + query.node.own_code().filter(|&it| is_decision(it)).count();
        query.constants().find_map(|it| it.as_number()).is_some_and(|limit| paths as f64 > limit)
    })];

fn is_decision(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::If | Kind::ForEach | Kind::Catch => true,
        Kind::Loop => node.child(Role::Condition).is_some(),
        // Labels that share a body are one way through.
        Kind::Case => {
            let is_empty =
                |it: Node<'_>| it.kind() == Kind::Block && it.children().next().is_none();
            node.child(Role::Alternative).is_some() && !node.child(Role::Body).is_some_and(is_empty)
        }
        Kind::Binary => matches!(node.text(), "&&" | "||"),
        _ => false,
    }
}
