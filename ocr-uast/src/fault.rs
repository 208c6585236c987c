//! What one of the analysis's own checks has found.

use crate::Node;
use crate::sentence::Sentence;

/// A mistake at one node, with what shows it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Fault<'a> {
    pub node: Node<'a>,
    /// A sentence without its full stop. It quotes names, and never a literal.
    pub explanation: Sentence,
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
pub type Note<'a> = (Node<'a>, Sentence);

impl<'a> Fault<'a> {
    pub fn new(node: Node<'a>, explanation: Sentence) -> Self {
        let (steps, evidence) = Default::default();
        Fault {
            node,
            explanation,
            steps,
            evidence,
            is_guess: false,
            rests_on_absence: false,
            removed: None,
        }
    }

    pub fn step(mut self, node: Node<'a>, text: Sentence) -> Self {
        self.steps.push((node, text));
        self
    }

    /// Cites the first few of `nodes`.
    pub fn citing(mut self, nodes: impl IntoIterator<Item = Node<'a>>, text: Sentence) -> Self {
        self.evidence.extend(nodes.into_iter().take(3).map(|it| (it, text.clone())));
        self
    }

    pub fn guessed(self, is_guess: bool) -> Self {
        Fault { is_guess, ..self }
    }
}
