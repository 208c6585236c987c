//! Rule files, the pattern language and the built-in rules.
//!
//! A [`RuleSet`] is loaded from [`RuleSource`]s, and gives the [`Match`]es in a tree.
//!
//! This crate serves `ocr-core`. Only what that re-exports is kept from one release to the next.

mod code;
mod constraints;
mod debug;
mod examples;
mod file;
mod filter;
mod fix;
mod flows;
mod index;
mod lint;
mod load;
mod matches;
mod message;
mod metadata;
mod pattern;
mod rule;
mod script;
mod secrets;
mod set;
mod source;
mod taint;
#[cfg(test)]
mod tests;
mod text;
mod tracker;

pub use debug::Arrival;
pub use examples::{RuleExample, TestOutcome};
pub use file::{ids_in, json_schema};
pub use filter::PathFilter;
pub use fix::{Repair, apply_edits, merge_edits};
pub use flows::FlowMatches;
pub use load::Host;
pub use matches::{Match, drop_excused};
pub use message::Message;
pub use metadata::{Category, Precision, RuleProfile, RuleStatus, Severity};
pub use rule::{Rule, RuleInfo, is_rule_id};
pub use script::{Script, ScriptEngine};
pub use secrets::{Secret, find_secrets};
pub use set::{RuleFailure, RuleSet};
pub use source::RuleSource;
#[doc(hidden)]
pub use tracker::Tracker;
