//! Finds the calls that a function's result is made from.

use ocr_uast::Behaviour;

use crate::graph::{Body, Exit, Op, Temp};

/// Sets [`Call::is_returned`](crate::Call::is_returned). The order of the instructions is ignored.
pub(crate) fn mark_returned_calls(body: &mut Body) {
    // A variable and its reads are one here, and come after the instructions.
    let first_variable = body.instructions.len();
    let holder = |mut value: Temp| loop {
        value = match body.instructions[value.0].op {
            Op::Read(variable) => return first_variable + variable.0,
            Op::Address(inner) | Op::Reach(inner, _) | Op::Watch { value: inner, .. } => inner,
            _ => return value.0,
        };
    };
    let mut made_from = vec![Vec::new(); first_variable + body.variables];
    for (at, instruction) in body.instructions.iter().enumerate() {
        let mut link = |whole: usize, part: Temp| made_from[whole].push(holder(part));
        match instruction.op {
            Op::Write(variable, value) => link(first_variable + variable.0, value),
            Op::Store(object, _, value) => link(holder(object), value),
            // The last of several results is an error or a flag.
            Op::Result(_, position, count) if position + 1 == count => {}
            Op::Result(value, ..)
            | Op::Load(value, _)
            | Op::Slice(value, _)
            | Op::WatchCall(value, _)
            | Op::Unary("||" | "??", value) => link(at, value),
            Op::Binary(_, left, right) => [left, right].into_iter().for_each(|it| link(at, it)),
            Op::Apply(behaviour, ref operands) => {
                link_operands(
                    &mut link,
                    [at, operands.first().map_or(at, |it| holder(*it))],
                    Some(behaviour),
                    operands.iter().copied(),
                );
            }
            Op::Call(ref call) => {
                let subject = call.operands().next().map_or(at, holder);
                link_operands(&mut link, [at, subject], call.behaviour, call.operands());
            }
            _ => {}
        }
    }
    let results = body.blocks.iter().filter_map(|block| match block.exit {
        Exit::Return(value) => Some(holder(value)),
        _ => None,
    });
    let mut waiting: Vec<usize> = results.collect();
    while let Some(at) = waiting.pop() {
        waiting.append(&mut made_from[at]);
        if let Some(Op::Call(call)) = body.instructions.get_mut(at).map(|it| &mut it.op) {
            call.is_returned = true;
        }
    }
}

fn link_operands(
    link: &mut impl FnMut(usize, Temp),
    [result, subject]: [usize; 2],
    behaviour: Option<Behaviour>,
    operands: impl Iterator<Item = Temp>,
) {
    use Behaviour as B;
    for operand in operands {
        match behaviour {
            Some(B::Clean | B::Parse | B::Equals | B::Contains | B::StartsWith | B::IsPresent) => {}
            Some(behaviour) if changes_subject(behaviour) => {
                link(subject, operand);
                link(result, operand);
            }
            _ => link(result, operand),
        }
    }
}

pub(crate) fn changes_subject(behaviour: Behaviour) -> bool {
    use Behaviour as B;
    matches!(behaviour, B::Append | B::Prepend | B::Put | B::Merge | B::Absorb)
}
