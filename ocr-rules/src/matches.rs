//! What a rule found.

use ocr_uast::{Kind, Node, Semantics, Span};

use crate::message::Piece;
use crate::pattern::{Captures, Slot};
use crate::{Rule, Secret};

/// Longer captures are cut in a message.
const MAX_QUOTED_CHARS: usize = 60;

/// One place where a rule fires.
#[non_exhaustive]
pub struct Match<'a> {
    /// The rule.
    pub rule: &'a Rule,
    /// Where the finding stands.
    pub span: Span,
    /// The node that it stands on. A secret has none.
    pub node: Option<Node<'a>>,
    /// What each hole of the message holds, unmasked and uncut.
    holes: Vec<String>,
}

impl<'a> Match<'a> {
    pub(crate) fn of_pattern(
        rule: &'a Rule,
        matched: Node<'a>,
        at: Option<Slot>,
        captures: Captures<'a>,
        semantics: &dyn Semantics<'a>,
    ) -> Self {
        let captured =
            |slot: Slot| captures.iter().find(|(it, _)| *it == slot).map(|(_, node)| *node);
        let source = |slot| captured(slot).map_or("", Node::source).to_owned();
        let holes = rule.message.pieces.iter().filter_map(|piece| match *piece {
            Piece::Text(_) => None,
            Piece::Source(slot) => Some(source(slot)),
            Piece::Value(slot) => {
                Some(match captured(slot).and_then(|it| semantics.constant(it)) {
                    Some(value) => value.as_text().map_or_else(|| value.to_string(), str::to_owned),
                    None => source(slot),
                })
            }
        });
        let holes = holes.collect();
        let node = at.and_then(captured).unwrap_or(matched);
        Match { rule, span: reported_span(node), node: Some(node), holes }
    }

    pub(crate) fn of_secret(rule: &'a Rule, secret: &Secret) -> Self {
        let holes = vec![secret.description.clone(); rule.message.pieces.len()];
        Match { rule, span: secret.span, node: None, holes }
    }

    /// The rule's message. `mask` hides the secrets in a piece of code before it is cut short.
    pub fn message(&self, mask: &dyn Fn(&str) -> String) -> String {
        let mut holes = self.holes.iter().map(|hole| {
            let line = mask(hole).split_whitespace().collect::<Vec<_>>().join(" ");
            match line.char_indices().nth(MAX_QUOTED_CHARS) {
                Some((cut, _)) => format!("{}…", &line[..cut]),
                None => line,
            }
        });
        let pieces = self.rule.message.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            _ => holes.next().unwrap_or_default(),
        });
        pieces.collect()
    }
}

/// A declaration starts at its name, below its annotations.
fn reported_span(node: Node<'_>) -> Span {
    match node.kind() {
        Kind::Function | Kind::TypeDecl if !node.text().is_empty() => node.text_span(),
        _ => node.span(),
    }
}
