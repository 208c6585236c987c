//! A project's names, types, constants, library concepts and calls, in any language that has an adapter.
//!
//! Everything is computed on demand. A [`Project`] lowers the files of a [`Snapshot`] as they are
//! needed, and a resolver answers the questions of [`ocr_uast::Semantics`] about them.
//!
//! Programs use this crate through `ocr-analysis` and `ocr-core`.

mod absence;
mod call_graph;
mod call_table;
mod calls;
mod concepts;
mod constants;
mod context;
mod decorators;
mod dispatch;
mod edges;
mod expected;
mod handlers;
mod inference;
mod items;
mod languages;
mod meaning;
mod member_table;
mod members;
mod memo;
mod memory;
mod models;
mod modules;
mod names;
mod overloads;
mod parameters;
mod program;
mod project;
mod resolution;
mod resolver;
mod scopes;
mod semantics;
mod sites;
mod snapshot;
mod source_file;
mod suggest;
mod suppliers;
mod templates;
mod test_code;
mod test_declarations;
#[cfg(test)]
mod tests;
mod type_facts;
mod types;
mod values;
mod variables;
mod words;
mod written_types;
mod yaml;

pub use context::enclosing_loops;
pub use languages::{Language, Languages};
pub use project::{Parser, Project};
pub use snapshot::{MemorySnapshot, ReadError, Snapshot};
pub use source_file::SourceFile;
pub use suggest::{nearest, unknown};
pub use test_code::is_in_test_folder;
pub use values::returned_values;
pub use yaml::{FileError, from_yaml};
// These serve the other crates of ocr, and may change.
#[doc(hidden)]
pub use {
    absence::{includes_code, is_guarded, is_pascal_case},
    call_graph::{Callee, Tie, display_name},
    concepts::GUESSED_INPUT,
    constants::fold,
    edges::{Certainty, Edge, called_name},
    items::{CodeId, ItemTable, Site, code_around, digest, has_code},
    meaning::{Meaning, qualify},
    members::{MAX_ANCESTORS, is_property_parameter},
    memory::Memory,
    models::gaps::Trust,
    models::parse as parse_model,
    models::verify::{Verification, names_nothing, verify},
    names::receiver_type_name,
    parameters::written_type_of_pattern,
    program::Program,
    resolution::{Resolved, looked_up_name},
    resolver::Resolver,
    scopes::{Scopes, is_stored_into, is_type_scope, owner},
    templates::users_of,
    types::{Shape, Type},
    variables::Write,
    words::{StoredWords, is_in_word, keys as word_keys},
};
