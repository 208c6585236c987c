//! Prints a graph. Blocks are `b0`, values `%0` and variables `v0`.

use std::fmt;

use crate::graph::{Body, Call, Exit, Op, Passing, Selector, Temp};

impl fmt::Display for Temp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "%{}", self.0)
    }
}

/// Leaves out the blocks that nothing leads to, and those that only jump on.
impl fmt::Display for Body {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for id in self.reachable().into_iter().filter(|id| *id == 0 || self.landing(*id) == *id) {
            let block = &self.blocks[id];
            match block.handler {
                Some(handler) => writeln!(out, "b{id}, on error b{}:", self.landing(handler))?,
                None => writeln!(out, "b{id}:")?,
            }
            for at in block.instructions.clone() {
                match &self.instructions[at].op {
                    op @ (Op::Write(..) | Op::Assume(_)) => writeln!(out, "  {}", self.show(op))?,
                    op => writeln!(out, "  %{at} = {}", self.show(op))?,
                }
            }
            match block.exit {
                Exit::Jump(target) => writeln!(out, "  goto b{}", self.landing(target))?,
                Exit::Branch { test, targets, .. } => {
                    let [otherwise, then] = targets.map(|it| self.landing(it));
                    writeln!(out, "  if {test} goto b{then} else b{otherwise}")?;
                }
                Exit::Return(value) => writeln!(out, "  return {value}")?,
                Exit::Throw { error, .. } => writeln!(out, "  throw {error}")?,
                Exit::Stop => writeln!(out, "  stop")?,
            }
        }
        Ok(())
    }
}

impl Body {
    /// The first block from `id` on that does something. An empty loop is its own landing.
    fn landing(&self, id: usize) -> usize {
        let next = |id: &usize| match &self.blocks[*id] {
            block if block.instructions.is_empty() => match block.exit {
                Exit::Jump(target) => Some(target),
                _ => None,
            },
            _ => None,
        };
        let mut way = std::iter::successors(Some(id), next).take(self.blocks.len());
        way.find(|it| next(it).is_none()).unwrap_or(id)
    }

    fn show(&self, op: &Op) -> String {
        let part = |object: &Temp, selector: &Selector| match selector {
            Selector::Fixed(key) => format!("{object}{}", self.names.show(*key)),
            Selector::Computed(key) => format!("{object}[{key}]"),
        };
        match op {
            Op::Constant(literal) => literal.to_string(),
            Op::Unknown => "unknown".to_owned(),
            Op::Parameter(position) => format!("parameter {position}"),
            Op::Receiver => "receiver".to_owned(),
            Op::Outer => "outer".to_owned(),
            Op::Read(variable) => format!("v{}", variable.0),
            Op::Write(variable, value) => format!("v{} = {value}", variable.0),
            Op::Load(object, selector) | Op::Reach(object, selector) => part(object, selector),
            Op::Store(object, selector, value) => format!("{} <- {value}", part(object, selector)),
            Op::Object(_) => "object".to_owned(),
            Op::Declaration(_) => "declaration".to_owned(),
            Op::Address(value) => format!("address of {value}"),
            Op::Result(whole, position, _) => format!("result {position} of {whole}"),
            Op::Unary(operator, value) => format!("{operator} {value}"),
            Op::Binary(operator, left, right) => format!("{left} {operator} {right}"),
            Op::Slice(value, _) => format!("slice of {value}"),
            Op::Apply(behaviour, operands) => format!("{behaviour:?}({})", list(operands)),
            Op::Call(call) => self.show_call(call),
            Op::Scalar(value) => format!("scalar {value}"),
            Op::Watch { value, .. } | Op::WatchCall(value, _) => format!("watch {value}"),
            Op::CheckedItem(items) => format!("checked item of {items}"),
            Op::Assume(test) => format!("assume {test}"),
        }
    }

    fn show_call(&self, call: &Call) -> String {
        let arguments = call.arguments.iter().map(|(passing, value)| match passing {
            Passing::Positional => value.to_string(),
            Passing::Named(key) => format!("{} = {value}", self.names.show(*key)),
            Passing::Spread => format!("*{value}"),
            Passing::SpreadNamed => format!("**{value}"),
        });
        let receiver = call.receiver.map(|it| format!("{it}.")).unwrap_or_default();
        let known = match (call.behaviour, call.targets.is_empty()) {
            (Some(behaviour), _) => format!(" as {behaviour:?}"),
            (None, false) => " of the project".to_owned(),
            (None, true) => String::new(),
        };
        format!("call {receiver}{}({}){known}", call.name, list(arguments))
    }
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", ")
}
