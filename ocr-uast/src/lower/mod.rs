//! The lowering kit: turns a tree-sitter tree into a universal one, driven by a table.
//!
//! An adapter gives one [`Row`] for each named kind of its grammar. The kit walks the native tree
//! once and builds each node after its children. Where a table is not enough, a row's
//! [hook](Row::then) edits the new node through a [`Draft`].

mod coerce;
mod draft;
mod finish;
mod grammar;
mod parse;
mod query;
mod repair;
mod reshape;
mod row;
mod strings;
mod walk;

pub use draft::{Draft, DraftId};
pub use grammar::{Grammar, GrammarTable};
pub use parse::{LowerError, ParseLimits};
pub use query::{NativeQuery, NativeTree};
pub use repair::Repair;
pub use row::{COMMENT, Hook, OPAQUE, Row, SKIP, SPLICE, TOKEN, leaf, node, splice};
