//! A flow's steps, as a report shows them.

use std::ops::RangeInclusive;

use ocr_analysis::{Step, StepKind};
use ocr_uast::fault::Note;
use ocr_uast::paste::Paste;
use ocr_uast::{Form, Kind, Lines, Node, Role, Semantics, Span};
use rustc_hash::FxHashSet;

use crate::FlowStep;

/// A step, and the lines of the function that it is in.
pub(super) type PlacedStep = (FlowStep, RangeInclusive<u32>);

pub(super) fn describe<'a>(steps: &[Step<'a>], semantics: &dyn Semantics<'a>) -> Vec<PlacedStep> {
    let mut placed =
        place(&Vec::from_iter(steps.iter().map(|it| (it.node, message(*it)))), semantics);
    placed.extend(
        steps
            .last()
            .filter(|it| it.kind == StepKind::Sink)
            .and_then(|it| paste(it.node, semantics)),
    );
    placed
}

/// How many functions a flow goes through. A lambda counts with the function that it stands in.
pub(super) fn functions_on(flow: &[Step<'_>]) -> usize {
    let functions = flow.iter().map(|step| {
        let around = step.node.ancestors().filter(|it| it.kind() == Kind::Function);
        let named =
            around.reduce(|inner, outer| if inner.form() == Form::Lambda { outer } else { inner });
        named.unwrap_or(step.node.tree().root())
    });
    FxHashSet::from_iter(functions).len()
}

/// The last step, where that is in a template or a statement and not in the code.
fn paste<'a>(sink: Node<'a>, semantics: &dyn Semantics<'a>) -> Option<PlacedStep> {
    let into_sql =
        semantics.pasted_into_sql(sink).map(|it| (it, "it is pasted into the statement"));
    let into_page =
        || semantics.pasted_into_page(sink).map(|it| (it, "it is written without escaping"));
    let (Paste { path, span }, message) = into_sql.or_else(into_page)?;
    let text = semantics.files().text(&path)?;
    let step = shown(path, &Lines::new(&text), span, message.to_owned());
    let lines = step.line..=step.end_line;
    Some((step, lines))
}

fn shown(path: String, lines: &Lines<'_>, span: Span, message: String) -> FlowStep {
    let (start, end) = (lines.position(span.start), lines.position(span.end));
    FlowStep {
        path,
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        message,
    }
}

pub(super) fn place<'a>(steps: &[Note<'a>], semantics: &dyn Semantics<'a>) -> Vec<PlacedStep> {
    let by_file = steps.chunk_by(|a, b| a.0.tree().root() == b.0.tree().root());
    let mut described: Vec<PlacedStep> = by_file
        .flat_map(|steps| {
            let lines = steps[0].0.tree().lines();
            steps.iter().map(move |(node, message)| {
                let function = node.enclosing(Kind::Function).map(Node::span);
                (
                    shown(semantics.path(*node).to_owned(), &lines, node.span(), message.clone()),
                    function.map_or(1..=u32::MAX, |it| lines.line(it.start)..=lines.line(it.end)),
                )
            })
        })
        .collect();
    described.dedup_by(|(later, _), (earlier, _)| {
        (&later.path, later.line, later.column) == (&earlier.path, earlier.line, earlier.column)
            && earlier.message.starts_with(&later.message)
    });
    described
}

/// Only names are quoted, and never a literal, which could be a secret.
fn message(Step { node, kind, .. }: Step<'_>) -> String {
    let named = |node| match Node::child(node, Role::Pattern).unwrap_or(node) {
        parts if parts.kind() == Kind::Destructure => parts.child(Role::Type).unwrap_or(parts),
        whole => whole,
    };
    let name = |node| match named(node).spelling() {
        spelled if spelled.is_empty() => "the value".to_owned(),
        spelled => format!("`{spelled}`"),
    };
    let user = node.ancestors().take(3).find(|it| it.kind().is_call());
    match (kind, user) {
        (StepKind::Source, _) if node.kind() == Kind::NullLiteral => "it is set to null".to_owned(),
        (StepKind::Source, _) => format!("it comes from {}", name(node)),
        (StepKind::Stored, _) => format!("it is stored in {}", name(node)),
        (StepKind::Passed, _) => format!("it is passed to {}", name(node)),
        (StepKind::Guessed, _) => {
            format!("it is passed to {}, which only its name identifies", name(node))
        }
        (StepKind::Merged, _) => {
            "it may go through this function, which does too much for its fields to be told apart"
                .to_owned()
        }
        (StepKind::Assumed, _) => {
            "that is taken for request data, though no model proves it".to_owned()
        }
        (StepKind::Mixed, _) => {
            "it is taken to be in this field too, since the object's fields are not told apart"
                .to_owned()
        }
        (StepKind::Received, _) => format!("it arrives as {}", name(node)),
        (StepKind::Returned, _) => "it is returned".to_owned(),
        (StepKind::Result, _) => format!("it comes out of {}", name(node)),
        (StepKind::Tested, _) => "this test shows that it is null".to_owned(),
        (StepKind::Leaked, _) => "the function ends here with it still open".to_owned(),
        (_, Some(call)) => format!("it reaches {}", name(call)),
        (_, None) => "it is used".to_owned(),
    }
}
