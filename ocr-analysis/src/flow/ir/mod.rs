//! One intermediate form with a control-flow graph, for every language.
//!
//! Each instruction gives one value, which later ones refer to by its position. Variables that no
//! closure sees are numbered. All others are fields of one object, [`Op::Outer`].

mod builder;
mod calls;
mod expressions;
mod jumps;
mod names;
mod patterns;
mod statements;

use std::ops::Range;

use ocr_uast::{Behaviour, Constant, Node};

pub(crate) use self::builder::{lower, outline};
use super::{Key, Mask, Site};

/// The value of the instruction at this position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Temp(pub(crate) usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variable(pub(crate) usize);

/// Holds the error that is on its way to a handler.
pub(crate) const THROWN: Variable = Variable(0);

pub(crate) type BlockId = usize;

#[derive(Debug)]
pub(crate) struct Body<'a> {
    pub(crate) instructions: Vec<Instruction<'a>>,
    /// The first is the entry.
    pub(crate) blocks: Vec<Block<'a>>,
    /// The blocks in the order of the source, so only loops lead backwards.
    pub(crate) order: Vec<BlockId>,
    pub(crate) variables: usize,
    /// Some code was nested too deeply, or was too long, and is left out.
    pub(crate) is_cut: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Block<'a> {
    pub(crate) instructions: Range<usize>,
    pub(crate) exit: Exit<'a>,
    /// Where an error goes that is thrown here.
    pub(crate) handler: Option<BlockId>,
}

#[derive(Debug, Default, Clone, Copy)]
pub(crate) enum Exit<'a> {
    Jump(BlockId),
    /// `targets` are for false and for true.
    Branch {
        test: Temp,
        node: Node<'a>,
        targets: [BlockId; 2],
    },
    Return(Temp, Node<'a>),
    Throw(Temp, Node<'a>),
    #[default]
    Stop,
}

#[derive(Debug)]
pub(crate) struct Instruction<'a> {
    pub(crate) op: Op<'a>,
    pub(crate) node: Node<'a>,
}

#[derive(Debug)]
pub(crate) enum Op<'a> {
    Constant(Constant),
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
    Object(Option<Node<'a>>),
    /// A function or a type, as a value.
    Declaration(Node<'a>),
    /// Something that a callee can write through.
    Address(Temp),
    /// One of several results, and how many there are.
    Result(Temp, usize, usize),
    Unary(&'a str, Temp),
    Binary(&'a str, Temp, Temp),
    /// What a library does, or syntax that does the same. The first operand is the subject.
    Apply(Behaviour, Vec<Temp>),
    Call(Box<Call<'a>>),
    /// Adds taint. Places that spell the same source share a site.
    Source(Temp, Mask, Site),
    Sink(Temp, Mask),
    Clear(Temp, Mask),
    /// Notes what a round of a loop has shown about its item, as a value that is true.
    CheckedItem(Temp),
    /// Takes a value to be true.
    Assume(Temp),
    /// The others are harmless for some rules if the value is false, and for some if it is true.
    Guard(Temp, Vec<Temp>, [Mask; 2]),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Selector {
    Fixed(Key),
    Computed(Temp),
}

#[derive(Debug)]
pub(crate) struct Call<'a> {
    /// The value that is called, where no name says what that is.
    pub(crate) function: Option<Temp>,
    pub(crate) receiver: Option<Temp>,
    pub(crate) name: &'a str,
    pub(crate) arguments: Vec<(Passing<'a>, Temp)>,
    /// The project's functions or type that the name stands for.
    pub(crate) targets: Vec<Node<'a>>,
    pub(crate) behaviour: Option<Behaviour>,
    /// What a library's function does that is given as an argument.
    pub(crate) callback: Option<Behaviour>,
    /// The receiver's own type decides which method runs.
    pub(crate) is_virtual: bool,
    /// A library's result is taken to derive from the arguments.
    pub(crate) passes_arguments: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Passing<'a> {
    Positional,
    Named(&'a str),
    Spread,
    SpreadNamed,
}

impl Exit<'_> {
    pub(crate) fn successors(&self) -> &[BlockId] {
        match self {
            Exit::Jump(target) => std::slice::from_ref(target),
            Exit::Branch { targets, .. } => targets,
            _ => &[],
        }
    }
}
