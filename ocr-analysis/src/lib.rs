//! Names, types, constants and library concepts, for any language that has an adapter.
//!
//! Everything is computed on demand. A [`Project`] lowers the files of a [`Snapshot`] as they are
//! needed, and an [`Analyzer`] answers the questions of [`ocr_uast::Semantics`] about them.
//!
//! This crate serves `ocr-core`. Only what that re-exports is kept from one release to the next.

mod analyzer;
mod calls;
mod concepts;
mod constants;
mod context;
mod elements;
mod flow;
mod impact;
mod languages;
mod meaning;
mod members;
mod models;
mod modules;
mod names;
mod parameters;
mod project;
mod scopes;
pub mod shell;
mod snapshot;
mod suggest;
#[cfg(test)]
mod tests;
mod values;
mod variables;
mod words;
mod yaml;

pub use analyzer::{Analyzer, is_in_test_folder};
pub use context::enclosing_loops;
pub use flow::{Flow, FlowEngine, Marker, Marks, Scope, Step, StepKind, TaintOptions};
pub use impact::{
    ChangedSymbol, Dependent, FilePair, Impact, Link, ProjectGraph, Reach, Resolution,
    SymbolChange, SymbolKind,
};
pub use languages::{Language, Languages};
pub use project::{Parser, Project, Unit};
pub use snapshot::{MemorySnapshot, ReadError, Snapshot};
pub use suggest::{nearest, unknown};
pub use values::returned_values;
pub use yaml::{FileError, from_yaml};
