//! Taint: runs a function once on symbolic inputs, and keeps what it does with them.

mod calls;
mod checks;
mod collections;
mod heap;
mod interest;
mod library;
mod origin;
mod parsers;
mod run;
mod sinks;
mod state;
mod summary;
mod text;
mod trace;
mod value;

pub(super) use self::interest::{Interest, NEARBY_CALLS};
pub(super) use self::run::summarize;
pub(super) use self::summary::{Context, Summary};
