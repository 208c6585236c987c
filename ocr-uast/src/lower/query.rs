//! Runs tree-sitter's own queries, for rules that need what the universal AST leaves out.

use std::ops::ControlFlow;

use tree_sitter::{Query, QueryCursor, QueryCursorOptions, QueryErrorKind, StreamingIterator};

use super::{Grammar, LowerError, ParseLimits, parse};
use crate::Span;

/// Bounds the matches that are in progress at once.
const MAX_OPEN_MATCHES: u32 = 4096;
/// One step is about a hundred moves of the cursor.
const MIN_STEPS: usize = 20_000;

/// A compiled tree-sitter query for one grammar.
#[derive(Debug)]
pub struct NativeQuery {
    grammar: &'static Grammar,
    query: Query,
}

/// A file as tree-sitter parsed it. Queries of one grammar can share it.
#[derive(Debug)]
pub struct NativeTree(tree_sitter::Tree);

impl NativeQuery {
    /// A mistake comes with its offset in `source`.
    pub fn new(grammar: &'static Grammar, source: &str) -> Result<Self, (usize, String)> {
        let query = Query::new(&grammar.language, source).map_err(|error| {
            let word = error.message.trim_matches('"');
            let message = match error.kind {
                QueryErrorKind::NodeType => format!("the grammar has no node called `{word}`"),
                QueryErrorKind::Field => format!("the grammar has no field called `{word}`"),
                QueryErrorKind::Capture => format!("there is no capture called `{word}`"),
                QueryErrorKind::Structure => "no tree of the grammar has this shape".to_owned(),
                QueryErrorKind::Syntax => "this is not a tree-sitter query".to_owned(),
                _ => error.message,
            };
            (error.offset, message)
        })?;
        let mut unknown = (0..query.pattern_count()).flat_map(|it| query.general_predicates(it));
        match unknown.next().map(|it| &*it.operator) {
            Some(name) => Err((
                source.find(name).unwrap_or(0),
                format!("there is no predicate called `#{name}`"),
            )),
            None => Ok(NativeQuery { grammar, query }),
        }
    }

    /// The names of its captures.
    pub fn captures(&self) -> &[&str] {
        self.query.capture_names()
    }

    /// Parses a file with its grammar.
    pub fn parse(&self, source: &str) -> Result<NativeTree, LowerError> {
        parse::parse_file(self.grammar, source, &ParseLimits::default())
            .map(|it| NativeTree(it.tree))
    }

    /// Each match, as its captures' numbers and places.
    pub fn matches(
        &self,
        tree: &NativeTree,
        source: &str,
    ) -> Result<Vec<Vec<(usize, Span)>>, LowerError> {
        let mut cursor = QueryCursor::new();
        cursor.set_match_limit(MAX_OPEN_MATCHES);
        let mut steps_left = source.len().max(MIN_STEPS);
        let mut progress = |_: &_| {
            steps_left = steps_left.saturating_sub(1);
            if steps_left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        // The parser's text may end in one more line feed than the file.
        let within = |node: tree_sitter::Node<'_>| {
            node.start_byte().min(source.len())..node.end_byte().min(source.len())
        };
        let text = |node: tree_sitter::Node<'_>| std::iter::once(&source.as_bytes()[within(node)]);
        let options = QueryCursorOptions::new().progress_callback(&mut progress);
        let mut found = Vec::new();
        cursor.matches_with_options(&self.query, tree.0.root_node(), text, options).for_each(
            |it| {
                let captures = it.captures().iter();
                found
                    .push(captures.map(|it| (it.index as usize, within(it.node).into())).collect());
            },
        );
        if steps_left == 0 || cursor.did_exceed_match_limit() {
            return Err(LowerError::TooMuchWork);
        }
        Ok(found)
    }
}
