//! Tests of how long a duration is.

use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Role, Semantics};

/// Each concept marks the constant for a unit, or a place that takes a count of it.
const UNITS: [(&str, f64); 4] = [
    ("time.seconds", 1.0),
    ("time.milliseconds", 1e-3),
    ("time.microseconds", 1e-6),
    ("time.nanoseconds", 1e-9),
];

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("lasts_less_than", &[Parameter::Number], |query| {
        let limit = query.constants().find_map(|it| it.as_number());
        // Zero stands for no limit at all.
        seconds(query.semantics, query.node)
            .zip(limit)
            .is_some_and(|(it, max)| 0.0 < it && it < max)
    })];

fn seconds<'a>(semantics: &dyn Semantics<'a>, duration: Node<'a>) -> Option<f64> {
    let unit = |node: Node<'a>| {
        UNITS.iter().find(|(concept, _)| semantics.is_concept(node, concept)).map(|it| it.1)
    };
    let count = |node: Node<'a>| semantics.constant(node)?.as_number();
    let origin = semantics.origin(duration);
    // Of a pair of timeouts, the first is the one for connecting.
    let first = origin.child(Role::Element).filter(|_| origin.kind() == Kind::Collection);
    if let Some(count) = count(first.unwrap_or(duration)) {
        let next =
            || duration.parent()?.children_in(Role::Argument).find(|it| it.id() > duration.id());
        return Some(count * unit(duration).or_else(|| unit(next()?))?);
    }
    match origin.kind() {
        Kind::Binary if origin.text() == "*" => {
            let (left, right) = (origin.child(Role::Left)?, origin.child(Role::Right)?);
            let product = |a, b| Some(count(a)? * unit(b)?);
            product(left, right).or_else(|| product(right, left))
        }
        Kind::FunctionCall if origin.callee().is_some_and(|it| it.kind() == Kind::Member) => {
            let argument = origin.child(Role::Argument)?;
            Some(count(argument)? * unit(argument)?)
        }
        _ => None,
    }
}
