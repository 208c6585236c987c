//! What a caller knows of a function's inputs. A function has one summary for each context.

use ocr_index::CodeId;
use ocr_ir::{Key, Literal};

use super::origin::{Origin, Root};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Context {
    pub(super) interest: Interest,
    /// The values of the inputs that the function branches on or calls.
    pub(super) known: Vec<(Origin, Known)>,
    /// How many calls in a row have been given a constant. It stops a recursion that counts.
    pub(super) constant_calls: u8,
}

impl Context {
    /// No input holds taint, and calls are followed `depth` deep.
    pub(crate) fn idle(depth: u8) -> Self {
        Context::new(Interest { idle_depth: depth, ..Interest::default() })
    }

    /// As `idle`, and these calls are followed too, each from within the one before.
    pub(crate) fn towards(depth: u8, calls: Vec<CodeId>) -> Self {
        Context::new(Interest { idle_depth: depth, towards: calls, ..Interest::default() })
    }

    /// Any input may hold taint.
    pub(crate) fn tainted(has_receiver: bool, is_closure: bool, calls_left: Option<u8>) -> Self {
        Context::new(Interest {
            parameters: u32::MAX,
            receiver: has_receiver,
            captured: is_closure,
            idle_depth: 1,
            calls_left,
            ..Interest::default()
        })
    }

    /// The same, but nothing is followed more than so many `calls` deep.
    pub(crate) fn within(&self, calls: u8) -> Self {
        Context {
            interest: Interest { calls_left: Some(calls), ..self.interest.clone() },
            ..self.clone()
        }
    }

    pub(super) fn new(interest: Interest) -> Self {
        Context { interest, ..Context::default() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Known {
    Constant(Literal),
    Declarations(Vec<CodeId>),
    /// An object of one of these types.
    Instance(Vec<CodeId>),
}

/// The inputs of a function that may hold taint in this call, and how far to look without any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Interest {
    /// One bit for each parameter. The last stands for all later ones.
    pub(super) parameters: u32,
    pub(super) receiver: bool,
    pub(super) captured: bool,
    /// In order, and only those that the function or a near callee reads.
    pub(super) globals: Vec<Key>,
    /// How many calls they have passed, if all their taint is followed only nearby. Else 0.
    pub(super) distance: u8,
    /// Calls that get no taint still give constants, objects and sources of their own.
    pub(super) idle_depth: u8,
    /// A chain of calls that is known to lead to a source, however deep.
    pub(super) towards: Vec<CodeId>,
    /// How many calls deep anything is followed, where an estimate will do.
    pub(super) calls_left: Option<u8>,
}

impl Interest {
    pub(super) fn has_taint(&self) -> bool {
        self.parameters != 0 || self.receiver || self.captured || !self.globals.is_empty()
    }

    pub(super) fn bit(position: usize) -> u32 {
        1 << position.min(31)
    }

    pub(super) fn covers(&self, origin: &Origin) -> bool {
        match (origin.root, origin.path.first()) {
            (Root::Source(_) | Root::SourceParameter(_), _) => true,
            (Root::Parameter(position), _) => self.parameters & Interest::bit(position.into()) != 0,
            (Root::Receiver, _) => self.receiver,
            (Root::Outer, Some(Key::Captured { .. })) => self.captured,
            (Root::Outer, Some(variable @ Key::Variable { .. })) => self.globals.contains(variable),
            (Root::Outer, _) => self.captured || !self.globals.is_empty(),
        }
    }
}
