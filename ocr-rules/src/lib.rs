//! Rule files, the pattern language and the built-in rules.
//!
//! A [`RuleSet`] is loaded from [`RuleSource`]s, and gives the [`Match`]es in a tree.

mod code;
mod constraints;
mod examples;
mod file;
mod flows;
mod load;
mod matches;
mod message;
mod metadata;
mod pattern;
mod rule;
mod secrets;
mod set;
mod taint;
#[cfg(test)]
mod tests;

pub use examples::TestOutcome;
pub use file::RuleSource;
pub use flows::FlowMatches;
pub use matches::Match;
pub use message::Message;
pub use metadata::{Category, RuleProfile, Severity};
pub use rule::{Rule, RuleInfo};
pub use secrets::{Secret, find_secrets};
pub use set::{RuleSet, TooManySteps};
