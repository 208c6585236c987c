//! A flow's steps, as a report shows them.

use std::ops::RangeInclusive;

use ocr_analysis::{Step, StepKind};
use ocr_uast::fault::Note;
use ocr_uast::paste::Paste;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Form, Kind, Lines, Node, Role, Semantics, Span};
use rustc_hash::FxHashSet;

use crate::FlowStep;
use crate::report::translation::fields;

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
    let into_sql = semantics
        .pasted_into_sql(sink)
        .map(|it| (it, say!("it is pasted into the statement", "该值被拼入语句")));
    let into_page = || {
        semantics
            .pasted_into_page(sink)
            .map(|it| (it, say!("it is written without escaping", "该值未经转义就被输出")))
    };
    let (Paste { path, span }, message) = into_sql.or_else(into_page)?;
    let text = semantics.files().text(&path)?;
    let step = shown(path, &Lines::new(&text), span, message);
    let lines = step.line..=step.end_line;
    Some((step, lines))
}

fn shown(path: String, lines: &Lines<'_>, span: Span, message: Sentence) -> FlowStep {
    let (message, message_zh) = fields(message);
    let (start, end) = (lines.position(span.start), lines.position(span.end));
    FlowStep {
        path,
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        message,
        message_zh,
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
fn message(Step { node, kind, .. }: Step<'_>) -> Sentence {
    let named = |node| match Node::child(node, Role::Pattern).unwrap_or(node) {
        parts if parts.kind() == Kind::Destructure => parts.child(Role::Type).unwrap_or(parts),
        whole => whole,
    };
    let name = |node| match named(node).spelling() {
        spelled if spelled.is_empty() => say!("the value", "此处"),
        spelled => say!("`{spelled}`", " `{spelled}`"),
    };
    let (own, user) = (name(node), node.ancestors().take(3).find(|it| it.kind().is_call()));
    match (kind, user) {
        (StepKind::Source, _) if node.kind() == Kind::NullLiteral => {
            say!("it is set to null", "该值被设为 null")
        }
        (StepKind::Source, _) => say!("it comes from {own}", "该值来自{own:#}"),
        (StepKind::Stored, _) => say!("it is stored in {own}", "该值被存入{own:#}"),
        (StepKind::Passed, _) => say!("it is passed to {own}", "该值被传给{own:#}"),
        (StepKind::Guessed, _) => say!(
            "it is passed to {own}, which was matched by name only",
            "该值被传给{own:#}（仅按名称推测）"
        ),
        (StepKind::Merged, _) => say!(
            "it may go through this function, which is too complex to track fields separately",
            "该值可能经过此函数；函数过于复杂，无法区分各个字段"
        ),
        (StepKind::Assumed, _) => say!(
            "this is assumed to be request data, though no library model confirms it",
            "推测这是请求数据，但没有库模型能够证实"
        ),
        (StepKind::Mixed, _) => say!(
            "it is assumed to be in this field too, since the object's fields are not tracked separately",
            "无法区分该对象的各个字段，因此认为此字段也含有该值"
        ),
        (StepKind::Omitted, _) => say!(
            "it goes on from here; the path is long, so the next steps are left out",
            "该值从这里继续传递；路径过长，随后的步骤已省略"
        ),
        (StepKind::Received, _) => say!("it arrives as {own}", "该值传入参数{own:#}"),
        (StepKind::Returned, _) => say!("it is returned", "该值被返回"),
        (StepKind::Result, _) => say!("it comes out of {own}", "该值返回自{own:#}"),
        (StepKind::Tested, _) => say!("this test shows that it is null", "此判断表明该值为空"),
        (StepKind::Leaked, _) => {
            say!("the function ends here with it still open", "函数在此结束，而它仍未关闭")
        }
        (_, Some(call)) => say!("it reaches {called}", "该值到达{called:#}", called = name(call)),
        (_, None) => say!("it is used", "该值被使用"),
    }
}
