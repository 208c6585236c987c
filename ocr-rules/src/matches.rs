//! What a rule found.

use ocr_analysis::{Flow, Step};
use ocr_uast::{Kind, Node, Role, Semantics, Span};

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
    /// For a data-flow rule, the path from source to sink.
    pub flow: Vec<Step<'a>>,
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
        Match {
            rule,
            span: reported_span(node, rule),
            node: Some(node),
            captures,
            message,
            flow: Vec::new(),
        }
    }

    pub(crate) fn of_flow(
        rule: &'a Rule,
        flow: &Flow<'a>,
        at_source: bool,
        semantics: &dyn Semantics<'a>,
    ) -> Option<Self> {
        let (source, sink) = (flow.steps.first()?.node, flow.steps.last()?.node);
        let user = user_of(sink);
        let quoted = [
            source.child(Role::Pattern).unwrap_or(source),
            user.callee().or(user.child(Role::Target)).unwrap_or(user),
        ];
        let captures = quoted.into_iter().enumerate().collect();
        let node = if at_source { source } else { user };
        let method = node.callee().filter(|it| it.kind() == Kind::Member && !same_line(node, *it));
        let span = Span { start: method.map_or(node.span(), Node::text_span).start, ..node.span() };
        let found = Match::of_pattern(rule, node, None, &captures, semantics);
        Some(Match { span, flow: flow.steps.clone(), ..found })
    }

    pub(crate) fn of_secret(rule: &'a Rule, secret: &Secret) -> Self {
        let message = rule.message.fill(|_, _| secret.description.clone());
        Match {
            rule,
            span: secret.span,
            node: None,
            captures: Vec::new(),
            message,
            flow: Vec::new(),
        }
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

/// The call, assignment or access that takes a value which has arrived at a sink.
fn user_of(value: Node<'_>) -> Node<'_> {
    let passes_it_on = |it: &Node<'_>| {
        matches!(it.kind(), Kind::Arg | Kind::Pair | Kind::Collection | Kind::Spread)
            || it.role() == Role::Callee
    };
    let user = value.ancestors().find(|it| !passes_it_on(it));
    user.filter(|it| {
        it.kind().is_call() || matches!(it.kind(), Kind::Assign | Kind::Member | Kind::Index)
    })
    .unwrap_or(value)
}

fn same_line(call: Node<'_>, method: Node<'_>) -> bool {
    let before =
        call.tree().source().get(call.span().start as usize..method.text_span().start as usize);
    before.is_none_or(|it| !it.contains('\n'))
}
