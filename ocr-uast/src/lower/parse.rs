//! Runs tree-sitter within a budget that is counted in steps, so that it repeats.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser};

use super::Grammar;
use super::repair::{self, Parsed};
use crate::Span;

/// The parser reads in pieces of this size, and each piece that it asks for is one step.
const CHUNK_BYTES: usize = 1024;
/// Small files get the budget of a file of this size.
const MIN_BUDGET_KIB: u64 = 64;

thread_local! {
    static PARSER: RefCell<Parser> = RefCell::new(Parser::new());
}

/// How much work parsing one file may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseLimits {
    /// Parser steps for each KiB of source. A step is 100 parser operations, or 1 KiB read.
    pub steps_per_kib: u32,
}

impl Default for ParseLimits {
    fn default() -> Self {
        ParseLimits { steps_per_kib: 200 }
    }
}

/// Why a file has no tree.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LowerError {
    /// Parsing or lowering went past [`ParseLimits`].
    #[error("parsing it takes more work than the limit allows")]
    TooMuchWork,
    /// Offsets have 32 bits.
    #[error("it is larger than 1 GiB")]
    TooLarge,
    /// The grammar cannot be used.
    #[error("its grammar cannot be loaded: {0}")]
    Grammar(String),
}

pub(super) fn parse_file(
    grammar: &Grammar,
    source: &str,
    limits: &ParseLimits,
) -> Result<Parsed, LowerError> {
    if source.len() > 1 << 30 {
        return Err(LowerError::TooLarge);
    }
    let text = with_line_feeds(source.as_bytes());
    let tree = parse(grammar, &text, limits)?;
    if !tree.root_node().has_error() {
        return Ok(Parsed { tree, hidden_comments: Vec::new() });
    }
    Ok(repair::best_reading(grammar, source, &text, tree, limits))
}

/// Error recovery is slow and its result is of no use here, so this stops at the first error.
pub(super) fn parse_fragment(
    grammar: &Grammar,
    text: &[u8],
    limits: &ParseLimits,
) -> Option<tree_sitter::Tree> {
    let tree = parse_while(grammar, text, limits, |state| !state.has_error()).ok()?;
    (!tree.root_node().has_error()).then_some(tree)
}

pub(super) fn parse(
    grammar: &Grammar,
    text: &[u8],
    limits: &ParseLimits,
) -> Result<tree_sitter::Tree, LowerError> {
    parse_while(grammar, text, limits, |_| true)
}

fn parse_while(
    grammar: &Grammar,
    text: &[u8],
    limits: &ParseLimits,
    is_wanted: fn(&ParseState) -> bool,
) -> Result<tree_sitter::Tree, LowerError> {
    let budget = (text.len() as u64 / 1024).max(MIN_BUDGET_KIB) * u64::from(limits.steps_per_kib);
    let steps = Cell::new(0);
    let step_is_allowed = || {
        steps.set(steps.get() + 1);
        steps.get() <= budget
    };
    // A scanner that reads the same text again and again makes no progress calls, but it does read.
    let mut read = |offset: usize, _| match text.get(offset..) {
        Some(rest) if step_is_allowed() => &rest[..rest.len().min(CHUNK_BYTES)],
        _ => &[][..],
    };
    let mut progress = |state: &ParseState| {
        if step_is_allowed() && is_wanted(state) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    PARSER.with_borrow_mut(|parser| {
        parser.reset();
        parser.set_language(&grammar.language).map_err(|it| LowerError::Grammar(it.to_string()))?;
        let options = ParseOptions::new().progress_callback(&mut progress);
        let tree = parser.parse_with_options(&mut read, None, Some(options));
        tree.filter(|_| steps.get() <= budget).ok_or(LowerError::TooMuchWork)
    })
}

/// Compilers end a line at a lone CR. The grammars do not, so a comment would swallow the file.
fn with_line_feeds(text: &[u8]) -> Cow<'_, [u8]> {
    let mut fixed = Cow::Borrowed(text);
    for at in memchr::memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n')) {
        fixed.to_mut()[at] = b'\n';
    }
    // Some grammars need a line end after the last statement.
    if text.last().is_some_and(|&last| last != b'\n') {
        fixed.to_mut().push(b'\n');
    }
    fixed
}

pub(super) fn first_error(root: tree_sitter::Node<'_>) -> Option<Span> {
    if !root.has_error() {
        return None;
    }
    let mut cursor = root.walk();
    loop {
        let node = cursor.node();
        if node.is_error() || !cursor.goto_first_child() {
            return Some(node.byte_range().into());
        }
        while !cursor.node().has_error() {
            if !cursor.goto_next_sibling() {
                return Some(node.byte_range().into());
            }
        }
    }
}
