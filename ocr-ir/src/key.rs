//! The steps that access paths are made of.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use ocr_index::CodeId;

/// One step from a value into a part of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    /// A field or a text key, by the hash of its name.
    Name(u64),
    Index(i64),
    /// A global variable or a static field, by its file or type and the hash of its name.
    Variable {
        file: CodeId,
        name: u32,
    },
    /// A function's variable that its closures see, by where it is declared.
    Captured {
        function: CodeId,
        offset: u32,
    },
    /// An entry whose key is not known.
    Any,
    /// The keys themselves.
    Keys,
    /// A list's items, or else the value itself: what a callback is given.
    Each,
    Length,
    /// What a pointer, a builder or a decoder's target holds as a whole.
    Content,
    /// Something made from all of the value.
    Derived,
    /// The same, joined with other text.
    Joined,
    /// The same, as a path in which each `..` has been resolved.
    Normalized,
    /// Some piece of the value, by a digest of the code that cuts it out.
    Piece(u64),
    /// Any part at any depth. It stands for parts that were too many to tell apart.
    Rest,
}

impl Key {
    pub fn name(name: &str) -> Self {
        name.parse().map_or_else(|_| Key::Name(FxBuildHasher.hash_one(name)), Key::Index)
    }
}

/// The names behind some keys, for printing.
#[derive(Debug, Clone, Default, Hash)]
pub struct Names(Vec<(Key, Box<str>)>);

impl Names {
    pub(crate) fn note(&mut self, key: Key, name: &str) -> Key {
        if let Err(at) = self.0.binary_search_by_key(&key, |(known, _)| *known) {
            self.0.insert(at, (key, name.into()));
        }
        key
    }

    pub fn extend(&mut self, other: &Names) {
        other.0.iter().for_each(|(key, name)| _ = self.note(*key, name));
    }

    /// The step as it follows a value: `.name`, `[0]` or `.<keys>`.
    pub fn show(&self, key: Key) -> String {
        let known = self.0.binary_search_by_key(&key, |(known, _)| *known);
        match (key, known) {
            (Key::Index(at), _) => format!("[{at}]"),
            (_, Ok(at)) => format!(".{}", self.0[at].1),
            (Key::Name(_), _) => "[text]".to_owned(),
            (Key::Variable { .. } | Key::Captured { .. }, _) => ".<variable>".to_owned(),
            (Key::Piece(_), _) => ".<piece>".to_owned(),
            _ => format!(".<{key:?}>").to_lowercase(),
        }
    }
}
