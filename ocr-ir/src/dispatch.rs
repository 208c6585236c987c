//! The body that an abstract method has in effect.

use ocr_index::CodeId;
use ocr_uast::Form;

use crate::declarations::Declaration;
use crate::graph::{Block, Body, Call, Cause, Exit, Instruction, Op, Passing, Temp};
use crate::key::Key;

impl Body {
    /// Gives its arguments to any one of `implementations`, and returns the result.
    pub fn dispatch(method: &Declaration, implementations: &[CodeId]) -> Body {
        let count = method.parameters.len();
        let passing = method.parameters.iter().map(|it| match it.form {
            Form::Rest => Passing::Spread,
            Form::Map => Passing::SpreadNamed,
            Form::KeywordOnly => Passing::Named(Key::name(&it.name)),
            _ => Passing::Positional,
        });
        let call = Call {
            receiver: Some(Temp(count)),
            name: method.name.clone(),
            arguments: passing.zip((0..).map(Temp)).collect(),
            targets: implementations.to_vec(),
            is_returned: true,
            ..Call::default()
        };
        let ops =
            (0..count as u16).map(Op::Parameter).chain([Op::Receiver, Op::Call(Box::new(call))]);
        let exit = Exit::Return(Temp(count + 1));
        Body {
            instructions: ops
                .map(|op| Instruction { op, offset: 0, cause: Cause::Other })
                .collect(),
            blocks: vec![Block { instructions: 0..count + 2, exit, handler: None }],
            order: vec![0],
            variables: 1,
            is_dispatch: true,
            ..Body::default()
        }
    }
}
