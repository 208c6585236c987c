//! Taint: runs a function once on symbolic inputs, and keeps what it does with them.

mod apply;
mod blocks;
mod calls;
mod cells;
mod checks;
mod collections;
mod context;
mod effect;
mod execute;
mod export;
mod facts;
mod heap;
mod interest;
mod library;
mod origin;
mod print;
mod run;
mod sinks;
mod state;
mod summary;
mod text;
mod trace;
mod value;
mod widen;
mod world;

pub(crate) use self::blocks::summarize;
pub(crate) use self::context::Context;
pub use self::effect::Effect;
pub(crate) use self::print::Legend;
pub(crate) use self::summary::{Arrival, Handover, Summary};
pub(crate) use self::world::{Code, World};
