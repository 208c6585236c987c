//! What rules ask about a project: its names, types and concepts, its data flow, and what a change breaks.
//!
//! Everything is computed on demand. A [`Project`] lowers the files of a [`Snapshot`] as they are
//! needed, and an [`Analyzer`] answers the questions of [`ocr_uast::Semantics`] about them.

mod access;
mod analyzer;
mod checks;
mod flow;
mod impact;
mod signatures;

pub use analyzer::Analyzer;
pub use flow::FlowEngine;
pub use impact::{
    ChangedSymbol, Dependent, FilePair, Impact, Link, ProjectGraph, Reach, Resolution,
    SymbolChange, SymbolKind,
};
/// The name that [`Entries`] had first.
pub use ocr_flow::Entries as Scope;
pub use ocr_flow::{
    Entries, Flow, Marker, Marks, Refinements, Step, StepKind, TaintOptions, shell,
};
/// The name that [`SourceFile`] had first.
pub use ocr_index::SourceFile as Unit;
pub use ocr_index::{
    FileError, Language, Languages, MemorySnapshot, Parser, Project, ReadError, Snapshot,
    SourceFile, enclosing_loops, from_yaml, is_in_test_folder, nearest, returned_values, unknown,
};
#[doc(hidden)]
pub use {
    access::{AccessFindings, RouteChange, RouteState},
    checks::{CHECKS, Check},
    ocr_flow::{Depth, Effect, Engine, Summaries},
    ocr_index::{
        Callee, Memory, Program, Resolver, StoredWords, Tie, Trust, called_name, display_name,
        has_code, names_nothing, parse_model, users_of, verify, word_keys,
    },
};

/// Small questions about the shape of code, for the other crates of ocr.
#[doc(hidden)]
pub mod syntax {
    pub use crate::access::syntax::{
        annotations, arguments, bare, later_links, line_of, links, name_of, options, value_of,
    };
    pub use crate::checks::syntax::{
        code_digest, comments_above, has_word, is_bytes, is_commented, is_decision, plain,
        statements, words,
    };
}
