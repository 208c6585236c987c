//! Tells which files may hold a word, without parsing them.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// One bit for this many bytes of text keeps false hits near one in a hundred.
const BYTES_PER_BIT: usize = 2;

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// Whether `word` stands in `text`, and not just inside a longer word.
pub(crate) fn holds(text: &str, word: &str) -> bool {
    let continues = |at: usize| text.as_bytes().get(at).is_some_and(|it| is_in_word(*it));
    let mut places = memchr::memmem::find_iter(text.as_bytes(), word.as_bytes());
    places.any(|at| !continues(at.wrapping_sub(1)) && !continues(at + word.len()))
}

/// A Bloom filter of one file's words.
pub(crate) struct WordFilter(Box<[u64]>);

impl WordFilter {
    pub(crate) fn new(text: &str) -> Self {
        let mut filter =
            WordFilter(vec![0; (text.len() / BYTES_PER_BIT / 64).next_power_of_two()].into());
        for word in text.as_bytes().split(|it| !is_in_word(*it)).filter(|it| !it.is_empty()) {
            let (slot, bits) = filter.place(word);
            filter.0[slot] |= bits;
        }
        filter
    }

    fn place(&self, word: &[u8]) -> (usize, u64) {
        let hash = FxBuildHasher.hash_one(word);
        (
            (hash >> 32) as usize & (self.0.len() - 1),
            1 << (hash & 63) | 1 << (hash >> 6 & 63) | 1 << (hash >> 12 & 63),
        )
    }

    pub(crate) fn may_hold(&self, word: &str) -> bool {
        word.as_bytes().split(|it| !is_in_word(*it)).filter(|it| !it.is_empty()).all(|part| {
            let (slot, bits) = self.place(part);
            self.0[slot] & bits == bits
        })
    }
}
