//! What a rule found.

use ocr_uast::{Kind, Node, Semantics, Span};

use crate::message::{Message, Piece};
use crate::pattern::{Captures, Slot};
use crate::{Rule, Secret};

/// One place where a rule fires.
#[non_exhaustive]
pub struct Match<'a> {
    /// The rule.
    pub rule: &'a Rule,
    /// Where the finding stands.
    pub span: Span,
    /// The node that it stands on. A secret has none.
    pub node: Option<Node<'a>>,
    /// The nodes that the pattern captured.
    pub captures: Vec<Node<'a>>,
    /// The rule's message, filled in.
    pub message: Message,
}

impl<'a> Match<'a> {
    pub(crate) fn of_pattern(
        rule: &'a Rule,
        matched: Node<'a>,
        at: Option<Slot>,
        captures: &Captures<'a>,
        semantics: &dyn Semantics<'a>,
    ) -> Self {
        let captured =
            |slot: Slot| captures.iter().find(|(it, _)| *it == slot).map(|(_, node)| *node);
        let message = rule.message.fill(|piece, slot| {
            let Some(node) = captured(slot) else { return String::new() };
            if let Piece::Breakage(_) = piece {
                return semantics
                    .breakage(node)
                    .map(|it| it.explanation.clone())
                    .unwrap_or_default();
            }
            let constant =
                matches!(piece, Piece::Value(_)).then(|| semantics.constant(node)).flatten();
            match constant {
                Some(value) => value.as_text().map_or_else(|| value.to_string(), str::to_owned),
                None => node.source().to_owned(),
            }
        });
        let node = at.and_then(captured).unwrap_or(matched);
        let captures = captures.iter().map(|(_, node)| *node).collect();
        Match { rule, span: reported_span(node, rule), node: Some(node), captures, message }
    }

    pub(crate) fn of_secret(rule: &'a Rule, secret: &Secret) -> Self {
        let message = rule.message.fill(|_, _| secret.description.clone());
        Match { rule, span: secret.span, node: None, captures: Vec::new(), message }
    }
}

/// A declaration starts at its name, below its annotations. So does a stale use at the end of a chain.
fn reported_span(node: Node<'_>, rule: &Rule) -> Span {
    let member = Some(node.callee().unwrap_or(node))
        .filter(|it| it.kind() == Kind::Member && rule.is_about_the_change());
    if let Some(member) = member {
        return Span { start: member.text_span().start, ..node.span() };
    }
    match node.kind() {
        Kind::Function | Kind::TypeDecl if !node.text().is_empty() => node.text_span(),
        _ => node.span(),
    }
}
