//! The instructions and blocks of a function.
//!
//! Each instruction gives one value, which later ones refer to by its position. Variables that no
//! closure sees are numbered. All others are fields of one object, [`Op::Outer`].

use std::ops::Range;

use ocr_uast::Behaviour;

use crate::key::{Key, Names};
use crate::literal::Literal;
use ocr_index::CodeId;

/// The value of the instruction at this position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Temp(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable(pub usize);

/// Holds the error that is on its way to a handler.
pub const THROWN: Variable = Variable(0);
/// Holds what the function is about to return.
pub const RESULT: Variable = Variable(1);

pub type BlockId = usize;

/// Its hash changes with what the code does and with its shape, but not with its layout or comments.
#[derive(Debug, Default, Hash)]
pub struct Body {
    pub instructions: Vec<Instruction>,
    /// The first is the entry.
    pub blocks: Vec<Block>,
    /// The blocks in the order of the source, so only loops lead backwards.
    pub order: Vec<BlockId>,
    pub variables: usize,
    /// Some code was nested too deeply, or was too long, and is left out.
    pub is_cut: bool,
    /// In its language, any code can give an object a member.
    pub has_dynamic_members: bool,
    /// It is no function's own code, and only passes a call on to those that implement the function.
    pub is_dispatch: bool,
    pub names: Names,
}

#[derive(Debug, Default, Hash)]
pub struct Block {
    pub instructions: Range<usize>,
    pub exit: Exit,
    /// Where an error goes that is thrown here.
    pub handler: Option<BlockId>,
}

/// Each `offset` says which of the function's nodes it was made from.
#[derive(Debug, Default, Clone, Copy, Hash)]
pub enum Exit {
    Jump(BlockId),
    /// `targets` are for false and for true.
    Branch {
        test: Temp,
        offset: u32,
        targets: [BlockId; 2],
    },
    Return(Temp),
    Throw {
        error: Temp,
        offset: u32,
    },
    #[default]
    Stop,
}

#[derive(Debug, Hash)]
pub struct Instruction {
    pub op: Op,
    /// Which of the function's nodes it was made from.
    pub offset: u32,
    pub cause: Cause,
}

/// What in the source a write or a store stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cause {
    Assignment,
    Return,
    /// A parameter, a literal's entry, or a value that the source has no name for.
    Other,
}

#[derive(Debug, Hash)]
pub enum Op {
    Constant(Literal),
    Unknown,
    Parameter(u16),
    Receiver,
    Outer,
    Read(Variable),
    Write(Variable, Temp),
    Load(Temp, Selector),
    /// A load of something that is about to be stored into, and so is an object.
    Reach(Temp, Selector),
    Store(Temp, Selector, Temp),
    /// A new, empty object, of a type of the project if one is given.
    Object(Option<CodeId>),
    /// A function or a type, as a value.
    Declaration(CodeId),
    /// Something that a callee can write through.
    Address(Temp),
    /// One of several results, and how many there are.
    Result(Temp, usize, usize),
    Unary(&'static str, Temp),
    Binary(&'static str, Temp, Temp),
    /// A range of a text or a list. Equal code has an equal digest.
    Slice(Temp, u64),
    /// What a library does, or syntax that does the same. The first operand is the subject.
    Apply(Behaviour, Vec<Temp>),
    Call(Box<Call>),
    /// The same value, whose type shows that it holds no free text.
    Scalar(Temp),
    /// The same value, at a node that the graph's reader asked to see.
    Watch {
        value: Temp,
        /// The offset of the first such node with the same code.
        first: u32,
        is_parameter: bool,
    },
    /// The same for a call's result, with the call's receiver and arguments.
    WatchCall(Temp, Vec<Temp>),
    /// Notes what a round of a loop has shown about its item, as a value that is true.
    CheckedItem(Temp),
    /// Takes a value to be true.
    Assume(Temp),
}

#[derive(Debug, Clone, Copy, Hash)]
pub enum Selector {
    Fixed(Key),
    Computed(Temp),
}

#[derive(Debug, Default, Hash)]
pub struct Call {
    /// The value that is called, where no name says what that is.
    pub function: Option<Temp>,
    pub receiver: Option<Temp>,
    pub receiver_type: ReceiverType,
    pub name: Box<str>,
    pub arguments: Vec<(Passing, Temp)>,
    /// The project's functions or type that the name stands for.
    pub targets: Vec<CodeId>,
    pub behaviour: Option<Behaviour>,
    /// What a library's function does that is given as an argument.
    pub callback: Option<Behaviour>,
    /// For a call that cuts a piece out. Equal code has an equal digest.
    pub digest: u64,
    /// For a parser, what a test of its outcome gives if it succeeded. `None` if the function does
    /// not go on after a failure.
    pub success: Option<bool>,
    /// The receiver's own type decides which method runs.
    pub is_virtual: bool,
    /// It is written with `new`.
    pub is_new: bool,
    /// Its name follows that of a type or a module.
    pub is_qualified: bool,
    /// Its name is declared in the project, perhaps as a field that holds a function.
    pub is_declared: bool,
    /// Nothing but its name tells which method it is.
    pub is_unresolved: bool,
    /// A library's result is taken to derive from the arguments.
    pub passes_arguments: bool,
    /// The function's own result may be made from this one's.
    pub is_returned: bool,
}

/// What the source tells of the object that a method is called on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum ReceiverType {
    Unknown,
    Library,
    /// It is the project's, or there is none.
    #[default]
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub enum Passing {
    Positional,
    Named(Key),
    Spread,
    SpreadNamed,
}

impl Exit {
    pub fn successors(&self) -> &[BlockId] {
        match self {
            Exit::Jump(target) => std::slice::from_ref(target),
            Exit::Branch { targets, .. } => targets,
            _ => &[],
        }
    }
}

impl Call {
    /// Its receiver, and then its arguments.
    pub fn operands(&self) -> impl Iterator<Item = Temp> {
        self.receiver.into_iter().chain(self.arguments.iter().map(|(_, value)| *value))
    }
}

impl Body {
    /// The blocks that some path from the entry leads to, in the order of the source.
    pub fn reachable(&self) -> Vec<BlockId> {
        let mut is_reached = vec![false; self.blocks.len()];
        let mut waiting = vec![0];
        while let Some(id) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[id], true) {
                let block = &self.blocks[id];
                waiting.extend(block.exit.successors().iter().chain(&block.handler));
            }
        }
        self.order.iter().copied().filter(|id| is_reached[*id]).collect()
    }
}
