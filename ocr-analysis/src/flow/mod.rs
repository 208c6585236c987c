//! Data flow, as rules ask for it. `ocr-flow` follows taint. [`null`] and [`resources`] search a
//! function's graph for one bad path.

mod null;
mod resources;
mod taint;

use ocr_flow::{Flow, functions_to_follow};
use ocr_uast::{Node, Semantics};

pub(crate) use self::null::is_dereferenced;
pub use self::taint::FlowEngine;

impl<'a> crate::Analyzer<'a> {
    /// The paths on which a variable is used while it is null.
    pub fn null_flows(&self, root: Node<'a>) -> Vec<Flow<'a>> {
        let flows = functions_to_follow(&self.resolver, root).flat_map(|it| null::flows(self, it));
        flows.filter(|it| !self.is_test(it.steps[0].node)).collect()
    }

    /// The paths on which a resource is neither closed nor handed on.
    pub fn leaks(&self, root: Node<'a>) -> Vec<Flow<'a>> {
        let flows = functions_to_follow(&self.resolver, root);
        let flows = flows.flat_map(|it| resources::leaks(&self.resolver, it));
        flows.filter(|it| !self.is_test(it.steps[0].node)).collect()
    }
}
