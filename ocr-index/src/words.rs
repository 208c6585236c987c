//! Tells which files may hold a word, without parsing them.

use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxBuildHasher;

/// One bit for this many bytes of text keeps false hits near one in a hundred.
const BYTES_PER_BIT: usize = 2;
/// Making a filter costs about as much as this many searches.
const SEARCHES_WITHOUT_FILTER: usize = 24;

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// Whether `word` stands in `text`, and not just inside a longer word.
pub(crate) fn holds(text: &str, word: &str) -> bool {
    let continues = |at: usize| text.as_bytes().get(at).is_some_and(|it| is_in_word(*it));
    let mut places = memchr::memmem::find_iter(text.as_bytes(), word.as_bytes());
    places.any(|at| !continues(at.wrapping_sub(1)) && !continues(at + word.len()))
}

/// Answers [`holds`] for one file. If it is asked often, it mostly does so without the text.
#[derive(Default)]
pub(crate) struct WordIndex {
    searches: AtomicUsize,
    filter: OnceLock<WordFilter>,
}

impl WordIndex {
    pub(crate) fn holds<'t>(&self, word: &str, read: impl FnOnce() -> Option<&'t str>) -> bool {
        let filter = self.filter.get();
        let may_hold = filter.is_none_or(|it| it.may_hold(word));
        let Some(text) = may_hold.then(read).flatten() else { return false };
        if filter.is_none()
            && self.searches.fetch_add(1, Ordering::Relaxed) == SEARCHES_WITHOUT_FILTER
        {
            self.filter.get_or_init(|| WordFilter::new(text));
        }
        holds(text, word)
    }
}

/// A Bloom filter of one file's words.
struct WordFilter(Box<[u64]>);

impl WordFilter {
    fn new(text: &str) -> Self {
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

    fn may_hold(&self, word: &str) -> bool {
        word.as_bytes().split(|it| !is_in_word(*it)).filter(|it| !it.is_empty()).all(|part| {
            let (slot, bits) = self.place(part);
            self.0[slot] & bits == bits
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_stay_the_same_once_there_is_a_filter() {
        let text = Some("func (u *User) SaveAll() { $el.größe(r#type) }");
        let index = WordIndex::default();
        for _ in 0..SEARCHES_WITHOUT_FILTER {
            for word in ["User", "SaveAll", "$el", "größe", "type"] {
                assert!(index.holds(word, || text), "{word}");
            }
            for word in ["Save", "All", "gr", "user"] {
                assert!(!index.holds(word, || text), "{word}");
            }
        }
        assert!(index.filter.get().is_some());
    }
}
