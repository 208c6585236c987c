//! A function as a control-flow graph, in one small form for every language.
//!
//! A [`Body`] is plain data: it borrows no tree, prints itself, and names other code by ids that
//! survive edits elsewhere. It knows nothing of what its readers look for.
//!
//! This crate serves the other crates of ocr, and its items may change.
#![doc(hidden)]

mod declarations;
mod dispatch;
mod graph;

mod key;
mod literal;
mod lower;
mod print;
mod results;
#[cfg(test)]
mod tests;

pub use declarations::{Construction, Declaration, Parameter, Sort};
pub use graph::{
    Block, BlockId, Body, Call, Cause, Exit, Instruction, Op, Passing, RESULT, ReceiverType,
    Selector, THROWN, Temp, Variable,
};

pub use key::{Key, Names};
pub use literal::Literal;
pub use lower::{control_flow, lower};
