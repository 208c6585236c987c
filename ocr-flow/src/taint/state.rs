//! The values of all variables and fields at one point of a function.

use std::rc::Rc;

use super::facts::Facts;
use super::value::{Atom, Value};

const CHUNK: usize = 16;

type Chunk = [Value; CHUNK];

/// Paths share the chunks that neither has written, so a branch costs little in a long function.
#[derive(Clone, Default)]
pub(super) struct State {
    chunks: Vec<Rc<Chunk>>,
    pub(super) facts: Facts,
}

impl State {
    pub(super) fn get(&self, cell: usize) -> Option<&Value> {
        self.chunks.get(cell / CHUNK).map(|it| &it[cell % CHUNK]).filter(|it| !it.is_empty())
    }

    pub(super) fn set(&mut self, cell: usize, value: Value) {
        if self.chunks.len() <= cell / CHUNK {
            self.chunks.resize(cell / CHUNK + 1, Rc::default());
        }
        Rc::make_mut(&mut self.chunks[cell / CHUNK])[cell % CHUNK] = value;
    }

    /// Adds another path's state, and says whether that changed anything. From `first_field` on, a
    /// cell that only one path has written may still hold what it held before.
    pub(super) fn join(&mut self, other: &State, first_field: usize) -> bool {
        let facts = self.facts.meet(&other.facts);
        let mut changed = facts != self.facts;
        self.facts = facts;
        let untouched = Value::from(Atom::Untouched);
        for chunk in 0..self.chunks.len().max(other.chunks.len()) {
            if self
                .chunks
                .get(chunk)
                .zip(other.chunks.get(chunk))
                .is_some_and(|(a, b)| Rc::ptr_eq(a, b))
            {
                continue;
            }
            for cell in chunk * CHUNK..(chunk + 1) * CHUNK {
                let unwritten = (cell >= first_field).then_some(&untouched);
                let (own, others) = (self.get(cell), other.get(cell));
                let Some(others) = others.or(unwritten.filter(|_| own.is_some())) else { continue };
                if own.is_some_and(|it| it.includes(others)) {
                    continue;
                }
                let mut joined = own.or(unwritten).cloned().unwrap_or_default();
                if joined.join(others) {
                    self.set(cell, joined);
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
                value.data().any(|it| it.live & facts.harmless_for(&it.origin) != 0)
            };
            if let Some(value) = self.get(cell).filter(is_affected).cloned() {
                self.set(cell, value.map_data(|data| data.learn(facts)));
            }
        }
    }
}
