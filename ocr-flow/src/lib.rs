//! Where data goes: a summary of each function, and the flows from sources to sinks.
//!
//! A summary depends on the function's graph, its callees' summaries and the rules, and on nothing
//! else. So all threads share it, and two sides of a change can be compared by it.
//!
//! Programs use this crate through `ocr-analysis` and `ocr-core`.

mod engine;
mod entries;
mod marks;
mod outside;
mod path;
mod shared;
pub mod shell;
mod solver;
mod taint;
#[cfg(test)]
mod tests;

pub use entries::Entries;
pub use marks::{Marker, Marks, Refinements, TaintOptions};
pub use path::{Flow, Step, StepKind};
// These serve the other crates of ocr, and may change.
#[doc(hidden)]
pub use {
    engine::Engine, entries::functions_to_follow, outside::Depth, shared::Summaries, taint::Effect,
};
