//! The analysis's own checks, as functions that rules call.

use ocr_analysis::CHECKS;
use ocr_uast::fault::Fault;
use ocr_uast::{Constraint, Node, Query, Semantics};

/// A check, by its place in [`CHECKS`].
pub(super) struct Verdict(pub(super) usize);

impl Constraint for Verdict {
    fn name(&self) -> &str {
        CHECKS[self.0].name
    }

    fn is_about_the_change(&self) -> bool {
        CHECKS[self.0].is_about_the_change
    }

    fn holds(&self, query: &Query<'_, '_>) -> bool {
        fault_at(query.semantics, query.node, self.0).is_some()
    }
}

pub(crate) fn fault_at<'a>(
    semantics: &dyn Semantics<'a>,
    node: Node<'a>,
    check: usize,
) -> Option<Fault<'a>> {
    let faults = semantics.faults(node, check);
    faults.binary_search_by_key(&node.id(), |it| it.node.id()).ok().map(|at| faults[at].clone())
}
