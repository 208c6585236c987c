//! The values of all variables and fields at one point of a function.

use std::rc::Rc;

use super::facts::Facts;
use super::value::{Atom, Value};

const CHUNK: usize = 16;

/// No value in it is empty.
type Chunk = [Option<Rc<Value>>; CHUNK];

/// Paths share the chunks and the values that neither has written, so a branch costs little in a
/// long function, and a join compares only what differs.
#[derive(Clone, Default)]
pub(super) struct State {
    chunks: Vec<Rc<Chunk>>,
    pub(super) facts: Facts,
}

impl State {
    pub(super) fn get(&self, cell: usize) -> Option<&Value> {
        self.shared(cell).map(Rc::as_ref)
    }

    fn shared(&self, cell: usize) -> Option<&Rc<Value>> {
        self.chunks.get(cell / CHUNK)?[cell % CHUNK].as_ref()
    }

    pub(super) fn set(&mut self, cell: usize, value: Value) {
        self.share(cell, (!value.is_empty()).then(|| Rc::new(value)));
    }

    fn share(&mut self, cell: usize, value: Option<Rc<Value>>) {
        if self.chunks.len() <= cell / CHUNK {
            self.chunks.resize(cell / CHUNK + 1, Rc::default());
        }
        Rc::make_mut(&mut self.chunks[cell / CHUNK])[cell % CHUNK] = value;
    }

    /// Whether one is a copy of the other, and neither has been written since.
    pub(super) fn is_copy_of(&self, other: &State) -> bool {
        self.chunks.len() == other.chunks.len()
            && self.chunks.iter().zip(&other.chunks).all(|(own, others)| Rc::ptr_eq(own, others))
            && self.facts == other.facts
    }

    /// Adds another path's state, and says whether that changed anything. From `first_field` on, a
    /// cell that only one path has written may still hold what it held before.
    pub(super) fn join(&mut self, other: &State, first_field: usize) -> bool {
        let facts = self.facts.meet(&other.facts);
        let mut changed = facts != self.facts;
        self.facts = facts;
        for chunk in 0..self.chunks.len().max(other.chunks.len()) {
            let both = self.chunks.get(chunk).zip(other.chunks.get(chunk));
            if both.is_some_and(|(own, others)| Rc::ptr_eq(own, others)) {
                continue;
            }
            for cell in chunk * CHUNK..(chunk + 1) * CHUNK {
                let is_field = cell >= first_field;
                if let Some(grown) = grown(self.shared(cell), other.shared(cell), is_field) {
                    self.share(cell, Some(grown));
                    changed = true;
                }
            }
        }
        changed
    }

    /// Makes the data that `facts` speak of harmless, wherever it is held.
    pub(super) fn assume(&mut self, facts: &Facts) {
        if facts.0.is_empty() {
            return;
        }
        self.facts.extend(facts);
        for cell in 0..self.chunks.len() * CHUNK {
            let is_affected = |value: &&Value| {
                value.data().any(|data| data.live & facts.harmless_for(&data.origin) != 0)
            };
            if let Some(value) = self.get(cell).filter(is_affected).cloned() {
                self.set(cell, value.map_data(|data| data.learn(facts)));
            }
        }
    }
}

/// What a cell holds after a join, if that is more than `own`.
fn grown(own: Option<&Rc<Value>>, other: Option<&Rc<Value>>, is_field: bool) -> Option<Rc<Value>> {
    let add = |own: &Value, other: &Value| {
        let mut joined = (!own.includes(other)).then(|| own.clone())?;
        joined.join(other).then(|| Rc::new(joined))
    };
    match (own, other) {
        (Some(own), Some(other)) if Rc::ptr_eq(own, other) => None,
        (Some(own), Some(other)) => add(own, other),
        (Some(own), None) if is_field => add(own, &Atom::Untouched.into()),
        (None, Some(other)) if is_field => add(&Atom::Untouched.into(), other),
        (None, Some(other)) => Some(Rc::clone(other)),
        (_, None) => None,
    }
}
