//! A node of the universal AST, as a Starlark value.

use std::fmt;

use allocative::Allocative;
use anyhow::{Context as _, Result, ensure};
use ocr_uast::{Constant, Kind, Node};
use starlark::any::ProvidesStaticType;
use starlark::environment::{Methods, MethodsBuilder};
use starlark::eval::Evaluator;
use starlark::values::none::NoneOr;
use starlark::values::{
    Heap, NoSerialize, StarlarkPagable, StarlarkValue, Value, ValueLike, starlark_value,
};
use starlark::{starlark_module, starlark_simple_value};

use crate::project::{Context, Nodes};

#[derive(Debug, ProvidesStaticType, NoSerialize, StarlarkPagable, Allocative)]
pub(crate) struct ScriptNode {
    number: usize,
    node_type: String,
    field: String,
    form: String,
    text: String,
}

starlark_simple_value!(ScriptNode);
starlark::methods_static!(METHODS = methods);

impl ScriptNode {
    pub(crate) fn new(number: usize, node: Node<'_>) -> Self {
        let [node_type, field, form, text] =
            [node.kind().name(), node.role().field(), node.form().name(), node.text()]
                .map(str::to_owned);
        ScriptNode { number, node_type, field, form, text }
    }

    fn ask<T>(
        &self,
        evaluator: &Evaluator<'_, '_, '_>,
        question: impl for<'a> Fn(Node<'a>, &Nodes<'_, 'a>) -> T,
    ) -> Result<T> {
        let context = evaluator.extra.and_then(|it| it.downcast_ref::<Context<'_>>());
        let mut answer = None;
        context.iter().for_each(|it| {
            it.0.visit(self.number, &mut |node, nodes| answer = Some(question(node, nodes)))
        });
        answer.context("a node can be used only while `check` runs")
    }
}

impl fmt::Display for ScriptNode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.node_type)
    }
}

#[starlark_value(type = "node")]
impl<'v> StarlarkValue<'v> for ScriptNode {
    fn get_methods() -> Option<&'static Methods> {
        Some(METHODS.methods())
    }

    fn get_attr(&self, name: &str, heap: Heap<'v>) -> Option<Value<'v>> {
        let attributes = [
            ("node_type", &self.node_type),
            ("field", &self.field),
            ("form", &self.form),
            ("text", &self.text),
        ];
        attributes.into_iter().find(|it| it.0 == name).map(|(_, text)| heap.alloc(text))
    }

    fn equals(&self, other: Value<'v>) -> starlark::Result<bool> {
        Ok(other.downcast_ref::<Self>().is_some_and(|it| it.number == self.number))
    }
}

/// A misspelt field would otherwise just have no children.
fn check_field(field: &str) -> Result<()> {
    let mut roles = Kind::ALL.iter().flat_map(|it| it.roles());
    ensure!(roles.any(|it| it.field() == field), "no node has a field called `{field}`");
    Ok(())
}

#[starlark_module]
fn methods(builder: &mut MethodsBuilder) {
    fn source(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<String> {
        this.ask(eval, |node, _| node.source().to_owned())
    }

    fn modifiers(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<String>> {
        this.ask(eval, |node, _| node.modifiers().names().collect())
    }

    fn parent(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<NoneOr<ScriptNode>> {
        this.ask(eval, |node, nodes| NoneOr::from_option(node.parent().map(|it| nodes.add(it))))
    }

    fn child(
        this: &ScriptNode,
        field: &str,
        eval: &mut Evaluator,
    ) -> anyhow::Result<NoneOr<ScriptNode>> {
        check_field(field)?;
        this.ask(eval, |node, nodes| {
            NoneOr::from_option(
                node.children().find(|it| it.role().field() == field).map(|it| nodes.add(it)),
            )
        })
    }

    fn children(
        this: &ScriptNode,
        field: Option<&str>,
        eval: &mut Evaluator,
    ) -> anyhow::Result<Vec<ScriptNode>> {
        field.map(check_field).transpose()?;
        this.ask(eval, |node, nodes| {
            nodes.add_all(
                node.children().filter(|it| field.is_none_or(|field| it.role().field() == field)),
            )
        })
    }

    fn ancestors(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<ScriptNode>> {
        this.ask(eval, |node, nodes| nodes.add_all(node.ancestors()))
    }

    fn descendants(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<ScriptNode>> {
        this.ask(eval, |node, nodes| nodes.add_all(node.descendants()))
    }

    fn path(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<String> {
        this.ask(eval, |node, nodes| nodes.semantics.path(node).to_owned())
    }

    fn in_test(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<bool> {
        this.ask(eval, |node, nodes| nodes.semantics.is_test(node))
    }

    fn names(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<String>> {
        this.ask(eval, |node, nodes| nodes.semantics.names(node))
    }

    fn types(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<String>> {
        this.ask(eval, |node, nodes| nodes.semantics.types(node))
    }

    fn concepts(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<String>> {
        this.ask(eval, |node, nodes| {
            nodes.semantics.concepts(node).into_iter().map(str::to_owned).collect()
        })
    }

    fn constant<'v>(
        this: &ScriptNode,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Value<'v>> {
        Ok(match this.ask(eval, |node, nodes| nodes.semantics.constant(node))? {
            Some(Constant::Text(text)) => eval.heap().alloc(text),
            Some(Constant::Number(number)) if number == number as i64 as f64 => {
                eval.heap().alloc(number as i64)
            }
            Some(Constant::Number(number)) => eval.heap().alloc(number),
            Some(Constant::Boolean(truth)) => Value::new_bool(truth),
            _ => Value::new_none(),
        })
    }

    fn origin(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<ScriptNode> {
        this.ask(eval, |node, nodes| nodes.add(nodes.semantics.origin(node)))
    }

    fn declaration(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<NoneOr<ScriptNode>> {
        this.ask(eval, |node, nodes| {
            let declared =
                nodes.semantics.target(node).or_else(|| nodes.semantics.declaration(node));
            NoneOr::from_option(declared.map(|it| nodes.add(it)))
        })
    }

    fn callers(this: &ScriptNode, eval: &mut Evaluator) -> anyhow::Result<Vec<ScriptNode>> {
        this.ask(eval, |node, nodes| nodes.add_all(nodes.semantics.callers(node)))
    }
}
