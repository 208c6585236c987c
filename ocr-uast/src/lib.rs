//! The universal AST of ocr, and everything that a language adapter implements or ships.
//!
//! - [`Tree`] and [`Node`] are what rules and analyses read. [`Kind`] is their schema.
//! - [`Adapter`] is one language. It builds trees with the [`lower`] kit, and is checked with the
//!   [`conformance`] kit.
//! - [`LibraryModel`] says what a library's names mean.
//! - [`Constraint`] is a test that rules can call, and [`Semantics`] is what it may ask.

mod adapter;
mod attributes;
mod behaviour;
mod breakage;
pub mod conformance;
#[doc(hidden)]
pub mod dependencies;
#[doc(hidden)]
pub mod derived;
#[doc(hidden)]
pub mod fault;
mod json;
mod kind;
pub mod lower;
mod model;
mod node;
#[doc(hidden)]
pub mod paste;
pub mod paths;
mod profile;
mod role;
#[doc(hidden)]
pub mod route;
mod semantics;
#[doc(hidden)]
pub mod sentence;
mod span;
mod stored;
#[doc(hidden)]
pub mod touched;
mod tree;

pub use adapter::{Adapter, DocumentedType, Files, ModuleResolver};
pub use attributes::{Form, Modifiers};
pub use behaviour::Behaviour;
pub use breakage::{Breakage, BreakageKind};
pub use json::{ControlFlowContext, json_schema};
pub use kind::Kind;
pub use model::{ConceptRow, LibraryModel, ModelSource, ParameterRow};
pub use node::Node;
pub use profile::{Exports, Profile, RouteWords, TypeWords};
pub use role::Role;
pub use semantics::{Argument, Constant, Constraint, ConstraintFn, Parameter, Query, Semantics};
pub use span::{Lines, Position, Span};
pub use tree::{NodeId, Tree};
