//! Turns a function's tree into its graph.
//!
//! Short-circuits, `finally`, `defer`, `?`, patterns and comprehensions all become plain branches.

mod builder;
mod calls;
mod expressions;
mod jumps;
mod names;
mod parsers;
mod patterns;
mod statements;

pub use self::builder::{control_flow, lower};
