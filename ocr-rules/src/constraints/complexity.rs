//! Tests of how much a function branches.

use ocr_analysis::syntax::is_decision;
use ocr_uast::{ConstraintFn, Parameter};

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("complexity_over", &[Parameter::Number], |query| {
        let paths = 1 + query.node.own_code().filter(|&it| is_decision(it)).count();
        query.constants().find_map(|it| it.as_number()).is_some_and(|limit| paths as f64 > limit)
    })];
