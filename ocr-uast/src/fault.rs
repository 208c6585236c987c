//! What one of the analysis's own checks has found.

use crate::Node;

/// A mistake at one node, with what shows it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Fault<'a> {
    pub node: Node<'a>,
    /// A sentence without its full stop. It quotes names, and never a literal.
    pub explanation: String,
    /// The places that the faulty path goes through, in order.
    pub steps: Vec<Note<'a>>,
    /// Other code that the claim rests on.
    pub evidence: Vec<Note<'a>>,
    /// It rests on a name or a habit that is often wrong.
    pub is_guess: bool,
    /// It holds only if no other file supplies something.
    pub rests_on_absence: bool,
    /// The path and the line, on the old side, of the code whose removal causes it.
    pub removed: Option<(String, u32)>,
}

/// A place, and what it shows.
pub type Note<'a> = (Node<'a>, String);

impl<'a> Fault<'a> {
    pub fn new(node: Node<'a>, explanation: impl Into<String>) -> Self {
        let (steps, evidence) = Default::default();
        Fault {
            node,
            explanation: explanation.into(),
            steps,
            evidence,
            is_guess: false,
            rests_on_absence: false,
            removed: None,
        }
    }

    pub fn step(mut self, node: Node<'a>, text: impl Into<String>) -> Self {
        self.steps.push((node, text.into()));
        self
    }

    /// Cites the first few of `nodes`.
    pub fn citing(mut self, nodes: impl IntoIterator<Item = Node<'a>>, text: &str) -> Self {
        self.evidence.extend(nodes.into_iter().take(3).map(|it| (it, text.to_owned())));
        self
    }

    pub fn guessed(self, is_guess: bool) -> Self {
        Fault { is_guess, ..self }
    }
}
