//! The way that a value takes, as rules are given it.

use ocr_uast::Node;

/// One path along which a value does harm.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Flow<'a> {
    /// The taint rules that it is a finding of.
    pub rules: u64,
    /// From where the value starts to where it does harm. There are at least two.
    pub steps: Vec<Step<'a>>,
}

/// One place on a [`Flow`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// Where.
    pub node: Node<'a>,
    /// What happens there.
    pub kind: StepKind,
}

/// What happens to a value at one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepKind {
    /// It starts here.
    Source,
    /// It is stored in a variable or a field.
    Stored,
    /// It is given to a call.
    Passed,
    /// It is given to a call that only its name ties to a function.
    Guessed,
    /// It arrives in a parameter.
    Received,
    /// It is returned.
    Returned,
    /// It comes out of a call.
    Result,
    /// A test shows that it is null.
    Tested,
    /// It is used in a way that does harm.
    Sink,
    /// The function ends while it is still open.
    Leaked,
    /// It goes through a function that does so much that the fields of an object count as one.
    Merged,
    /// Only its name, or what other code stores there, makes it a source.
    Assumed,
    /// It was in one field of an object, and another field is read here that is not told apart.
    Mixed,
    /// From here on, steps are left out to keep the path readable.
    Omitted,
}

impl StepKind {
    /// Whether the value may not really take this step.
    #[doc(hidden)]
    pub fn is_doubtful(self) -> bool {
        matches!(self, StepKind::Guessed | StepKind::Merged | StepKind::Assumed | StepKind::Mixed)
    }
}

impl<'a> Flow<'a> {
    /// A path of two steps that belongs to no taint rule.
    #[doc(hidden)]
    pub fn between(start: (Node<'a>, StepKind), end: (Node<'a>, StepKind)) -> Self {
        Flow { rules: 0, steps: [start, end].map(|(node, kind)| Step { node, kind }).into() }
    }
}
