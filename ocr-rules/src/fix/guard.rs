//! Holds a fix back where it would lose code, or change what the code around it means.

use ocr_uast::{Kind, Node, Role, Span};

use crate::pattern::{Captures, statements};

/// An import's node may be just its name. Alone on its line, it stands for the statement.
pub(super) fn whole_statement(node: Node<'_>, span: Span) -> Span {
    let text = node.tree().source();
    let line = crate::text::line_span(text, span);
    let code = &text[line.range()];
    let (start, end) =
        (line.end as usize - code.trim_start().len(), line.start as usize + code.trim_end().len());
    let is_beside =
        |it: Node<'_>| it != node && it.span().start < line.end && line.start < it.span().end;
    let is_alone = node.statement() == node
        && !node.parent().into_iter().flat_map(Node::children).any(is_beside);
    if node.kind() == Kind::Import && span == node.span() && is_alone {
        (start..end).into()
    } else {
        span
    }
}

/// Whether `target` holds, outside the `kept` captures, something that the rule did not speak of:
/// a comment, a `?.`, or a part that its snippet left out.
pub(super) fn loses_code(
    node: Node<'_>,
    target: Span,
    kept: &[Span],
    captures: &Captures<'_>,
    template: &str,
) -> bool {
    let is_lost = |span: Span| target.contains(span) && !kept.iter().any(|it| it.contains(span));
    let mut marks = node.tree().source()[target.range()]
        .match_indices("?.")
        .map(|(at, _)| target.start as usize + at);
    let is_optional =
        node.subtree().any(|it| it.modifiers().contains(ocr_uast::Modifiers::OPTIONAL));
    node.tree().comments().iter().any(|it| is_lost(*it))
        || captures.unspoken().any(|it| node.tree().root().contains(it) && is_lost(it.span()))
        || is_optional && !template.contains("?.") && marks.any(|at| is_lost((at..at + 2).into()))
}

/// Without braces, a body must keep a statement. Those that are like this one may go with it.
pub(super) fn may_delete(node: Node<'_>) -> bool {
    let is_like = |it: Node<'_>| {
        (it.kind(), it.callee().map(Node::spelling))
            == (node.kind(), node.callee().map(Node::spelling))
    };
    match (node.role(), node.parent().filter(|it| it.kind() == Kind::Block)) {
        (Role::Item | Role::Tail, Some(block)) => {
            block.source().starts_with('{') || !statements(block).all(is_like)
        }
        (role, _) => matches!(
            role,
            Role::Item | Role::Member | Role::Annotation | Role::Argument | Role::Element
        ),
    }
}

/// Whether code beside it could take a part of it for an operand.
pub(super) fn is_loose(node: Node<'_>) -> bool {
    use Kind::{Assign, Await, Binary, Cast, Function, If, Is, Range, Unary, Yield};
    matches!(
        node.kind(),
        Assign | Await | Binary | Cast | Function | If | Is | Range | Unary | Yield
    ) && node.statement() != node
}

pub(super) fn is_operand(node: Node<'_>) -> bool {
    matches!(node.role(), Role::Object | Role::Callee | Role::Left | Role::Right)
        || node.parent().is_some_and(|it| {
            matches!(it.kind(), Kind::Unary | Kind::Await | Kind::Cast | Kind::Propagate)
        })
}
