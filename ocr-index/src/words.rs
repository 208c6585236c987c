//! Tells which files hold a word, without parsing them.
//!
//! A few questions are answered fastest from the text. Many pay for an index, first of one file's
//! words, and then of a whole group of files, which a later project can borrow. The answers are the same.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::Language;

/// Listing a file's words costs about as much as this many searches of its text.
const SEARCHES_BEFORE_LISTING: usize = 48;
const SEARCHES_BEFORE_INVERTING: usize = 128;

/// Whether a byte can be a part of a word that is searched for.
pub fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// The keys of the plain words in a text. `$el` and `r#type` are more than that.
pub fn keys(text: &str) -> impl Iterator<Item = u64> {
    let words = text.as_bytes().split(|it| !is_in_word(*it)).filter(|it| !it.is_empty());
    words.map(|it| FxBuildHasher.hash_one(it))
}

fn key(word: &str) -> Option<u64> {
    keys(word).next().filter(|_| word.bytes().all(is_in_word))
}

/// Whether `word` stands in `text`, and not just inside a longer word.
pub(crate) fn holds(text: &str, word: &str) -> bool {
    places(text, word).next().is_some()
}

pub(crate) fn places<'t>(text: &'t str, word: &'t str) -> impl Iterator<Item = usize> + 't {
    let continues = |at: usize| text.as_bytes().get(at).is_some_and(|it| is_in_word(*it));
    let places = memchr::memmem::find_iter(text.as_bytes(), word.as_bytes());
    places.filter(move |at| !continues(at.wrapping_sub(1)) && !continues(at + word.len()))
}

/// Answers [`holds`] for one file.
#[derive(Default)]
pub(crate) struct FileWords {
    searches: AtomicUsize,
    /// Sorted.
    keys: OnceLock<Box<[u64]>>,
}

impl FileWords {
    pub(crate) fn holds<'t>(&self, word: &str, read: impl FnOnce() -> Option<&'t str>) -> bool {
        let is_listed = self.keys.get().is_some()
            || self.searches.fetch_add(1, Ordering::Relaxed) >= SEARCHES_BEFORE_LISTING;
        match key(word).filter(|_| is_listed) {
            Some(key) => self.keys(read).binary_search(&key).is_ok(),
            None => read().is_some_and(|text| holds(text, word)),
        }
    }

    pub(crate) fn keys<'t>(&self, read: impl FnOnce() -> Option<&'t str>) -> &[u64] {
        self.keys.get_or_init(|| {
            let distinct: FxHashSet<u64> = keys(read().unwrap_or_default()).collect();
            let mut sorted: Box<[u64]> = distinct.into_iter().collect();
            sorted.sort_unstable();
            sorted
        })
    }
}

/// An index of a snapshot's words that outlives a run. It knows each file by its place among the paths.
pub trait StoredWords: Sync {
    /// The files of `language` that hold the word with this key, in order, but for those that are
    /// [`unindexed`](Self::unindexed). `None` if there is no index to ask.
    fn holders(&self, language: &Language, key: u64) -> Option<Arc<[u32]>>;

    /// The files of `language` that have to be searched, in order.
    fn unindexed(&self, language: &Language) -> &[u32];
}

/// What a stored index says of one word.
pub(crate) struct Listing<'s> {
    /// The files that hold the rarest of its parts.
    indexed: Arc<[u32]>,
    unindexed: &'s [u32],
    /// It has only one part, so no text has to confirm that a listed file holds it.
    is_plain: bool,
}

impl<'s> Listing<'s> {
    pub(crate) fn of(word: &str, language: &Language, index: &'s dyn StoredWords) -> Option<Self> {
        let lists: Option<Vec<_>> = keys(word).map(|key| index.holders(language, key)).collect();
        Some(Listing {
            indexed: lists?.into_iter().min_by_key(|files| files.len())?,
            unindexed: index.unindexed(language),
            is_plain: key(word).is_some(),
        })
    }

    /// `None` if only the file's text can tell.
    pub(crate) fn has(&self, file: usize) -> Option<bool> {
        let is_in = |files: &[u32]| files.binary_search(&(file as u32)).is_ok();
        match is_in(&self.indexed) {
            true => self.is_plain.then_some(true),
            false => (!is_in(self.unindexed)).then_some(false),
        }
    }

    /// `search` looks for the word in a file's text.
    pub(crate) fn holders(
        self,
        search: impl Fn(usize) -> bool + Copy + 's,
    ) -> impl Iterator<Item = usize> + 's {
        let Listing { indexed, unindexed, is_plain } = self;
        let listed = (0..indexed.len()).map(move |at| indexed[at] as usize);
        let others = unindexed.iter().map(|file| *file as usize).filter(move |file| search(*file));
        listed.filter(move |file| is_plain || search(*file)).chain(others)
    }
}

/// The files that a search goes through, each by its number.
pub(crate) trait Searched {
    fn holds(&self, file: usize, word: &str) -> bool;
    fn keys(&self, file: usize) -> &[u64];
}

/// Each word's key with each file that holds it, sorted.
pub(crate) struct Inverted(Vec<(u64, u32)>);

impl Inverted {
    pub(crate) fn new<'k>(files: impl Iterator<Item = (u32, &'k [u64])>) -> Self {
        let pairs = files.flat_map(|(file, keys)| keys.iter().map(move |key| (*key, file)));
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_unstable();
        Inverted(pairs)
    }

    fn holders(&self, key: u64) -> &[(u64, u32)] {
        let rest = &self.0[self.0.partition_point(|it| it.0 < key)..];
        &rest[..rest.partition_point(|it| it.0 == key)]
    }
}

/// An earlier project's index, with this project's numbers for its files.
pub(crate) struct Borrowed {
    pub(crate) inverted: Arc<Inverted>,
    /// `None` for a file that has changed or gone since.
    pub(crate) numbers: Vec<Option<u32>>,
    /// The files that it does not have.
    pub(crate) others: Vec<u32>,
}

impl Borrowed {
    /// `None` if `word` has no key.
    fn holders<'s>(
        &'s self,
        word: &'s str,
        all: &'s dyn Searched,
    ) -> Option<impl Iterator<Item = u32>> {
        let rarest =
            keys(word).map(|key| self.inverted.holders(key)).min_by_key(|files| files.len())?;
        let is_plain = key(word).is_some();
        let holds = move |file: &u32| all.holds(*file as usize, word);
        let listed = rarest.iter().filter_map(|(_, file)| self.numbers[*file as usize]);
        let listed = listed.filter(move |file| is_plain || holds(file));
        Some(self.others.iter().copied().filter(holds).chain(listed))
    }
}

/// Some files that are searched together: a folder's, or a language's.
pub(crate) struct Shelf {
    files: Vec<u32>,
    searches: AtomicUsize,
    inverted: OnceLock<Inverted>,
    borrowed: Option<Borrowed>,
}

impl Shelf {
    pub(crate) fn new(files: impl Iterator<Item = usize>) -> Self {
        let files = files.map(|it| it as u32).collect();
        Shelf { files, searches: AtomicUsize::new(0), inverted: OnceLock::new(), borrowed: None }
    }

    pub(crate) fn borrowing(self, borrowed: Borrowed) -> Self {
        Shelf { borrowed: Some(borrowed), ..self }
    }

    /// In order, unless the index is borrowed. They are found one by one, so that a caller who needs
    /// few pays for few.
    pub(crate) fn holders<'s>(
        &'s self,
        word: &'s str,
        all: &'s dyn Searched,
    ) -> impl Iterator<Item = usize> {
        let known = self.borrowed.as_ref().and_then(|index| index.holders(word, all));
        let is_inverted =
            || self.searches.fetch_add(1, Ordering::Relaxed) >= SEARCHES_BEFORE_INVERTING;
        let (listed, unsearched) = match key(word) {
            _ if known.is_some() => (&[][..], &[][..]),
            Some(key) if is_inverted() => (self.inverted(all).holders(key), &[][..]),
            _ => (&[][..], &self.files[..]),
        };
        let searched = unsearched.iter().filter(move |it| all.holds(**it as usize, word));
        let files = listed.iter().map(|(_, file)| file).chain(searched).copied();
        known.into_iter().flatten().chain(files).map(|it| it as usize)
    }

    fn inverted(&self, all: &dyn Searched) -> &Inverted {
        self.inverted.get_or_init(|| {
            Inverted::new(self.files.iter().map(|&file| (file, all.keys(file as usize))))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Texts([(&'static str, FileWords); 2]);

    impl Searched for Texts {
        fn holds(&self, file: usize, word: &str) -> bool {
            self.0[file].1.holds(word, || Some(self.0[file].0))
        }

        fn keys(&self, file: usize) -> &[u64] {
            self.0[file].1.keys(|| Some(self.0[file].0))
        }
    }

    #[test]
    fn the_answers_stay_the_same_once_there_is_an_index() {
        let texts = ["func (u *User) SaveAll() { $el.größe(r#type) }", "el(User.Save)"];
        let (texts, shelf) = (Texts(texts.map(|it| (it, FileWords::default()))), Shelf::new(0..2));
        let expected: [(&str, &[usize]); 8] = [
            ("User", &[0, 1]),
            ("SaveAll", &[0]),
            ("Save", &[1]),
            ("$el", &[0]),
            ("größe", &[0]),
            ("type", &[0]),
            ("gr", &[]),
            ("user", &[]),
        ];
        for (word, holders) in expected.iter().cycle().take(2 * SEARCHES_BEFORE_INVERTING) {
            assert_eq!(shelf.holders(word, &texts).collect::<Vec<_>>(), *holders, "{word}");
        }
        assert!(shelf.inverted.get().is_some());
    }
}
