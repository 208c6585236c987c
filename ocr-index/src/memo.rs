//! Remembers answers in such a way that none depends on the order of the questions.
//!
//! A question that comes back to itself, or that lies too deep, gets "not known". What is worked out
//! from such an answer depends on where the inquiry began, so it is kept only until that inquiry ends.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// How many questions may wait on one another. Past it, the answer is "not known".
const MAX_DEPTH: u32 = 96;

pub(crate) struct Memo<K, T>(RefCell<FxHashMap<K, (T, Validity)>>);

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Memo(RefCell::default())
    }
}

#[derive(Clone, Copy)]
enum Validity {
    /// Wherever there is room for a chain of this many questions.
    Always(u32),
    /// Within the inquiry that has this number.
    During(u32),
    /// As the first question of an inquiry.
    First,
}

/// The questions that are waiting on one another.
#[derive(Default)]
pub(crate) struct Inquiry {
    number: Cell<u32>,
    depth: Cell<u32>,
    /// The greatest depth that the running question has reached.
    deepest: Cell<u32>,
    /// The running question rests on an answer that was cut short.
    is_tentative: Cell<bool>,
}

impl Inquiry {
    pub(crate) fn ask<K: Clone + Eq + Hash, T: Clone>(
        &self,
        memo: &Memo<K, T>,
        key: K,
        unknown: T,
        compute: impl FnOnce() -> T,
    ) -> T {
        let depth = self.depth.get();
        if depth == 0 {
            self.number.set(self.number.get().wrapping_add(1));
        }
        if let Some((known, _)) = memo.0.borrow().get(&key).filter(|it| self.accepts(it.1)) {
            return known.clone();
        }
        if depth >= MAX_DEPTH {
            self.is_tentative.set(true);
            return unknown;
        }
        let during = Validity::During(self.number.get());
        memo.0.borrow_mut().insert(key.clone(), (unknown, during));
        let outer = (self.deepest.replace(depth + 1), self.is_tentative.replace(false));
        self.depth.set(depth + 1);
        let answer = compute();
        self.depth.set(depth);
        let validity = match self.is_tentative.get() {
            false => Validity::Always(self.deepest.get() - depth),
            true if depth == 0 => Validity::First,
            true => during,
        };
        self.deepest.set(self.deepest.get().max(outer.0));
        self.is_tentative.set(self.is_tentative.get() || outer.1);
        memo.0.borrow_mut().insert(key, (answer.clone(), validity));
        answer
    }

    /// Whether a remembered answer holds here. If so, the running question now rests on it.
    fn accepts(&self, validity: Validity) -> bool {
        let depth = self.depth.get();
        match validity {
            Validity::Always(height) if depth + height <= MAX_DEPTH => {
                self.deepest.set(self.deepest.get().max(depth + height));
            }
            Validity::During(number) if number == self.number.get() => self.is_tentative.set(true),
            Validity::First if depth == 0 => {}
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many questions follow `at`, where each leads to `next` of itself.
    fn count(on: &(Inquiry, Memo<u32, u32>), at: u32, next: fn(u32) -> Option<u32>) -> u32 {
        on.0.ask(&on.1, at, 0, || next(at).map_or(0, |it| 1 + count(on, it, next)))
    }

    #[test]
    fn earlier_questions_change_no_answer() {
        let ring = |at: u32| Some((at + 1) % 5);
        let long_chain = |at: u32| (at < 2 * MAX_DEPTH).then_some(at + 1);
        for next in [ring as fn(u32) -> Option<u32>, long_chain] {
            let shared = Default::default();
            for at in (0..2 * MAX_DEPTH).rev() {
                assert_eq!(count(&shared, at, next), count(&Default::default(), at, next));
            }
        }
    }
}
