//! What models speak of, as far as their text shows it unparsed. It may say yes too often.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::items::digest;

#[derive(Default)]
pub(super) struct Vocabulary {
    /// The digests of the words that a concept's name ends in.
    last_names: FxHashSet<u64>,
    last_prefixes: Vec<String>,
    /// The digests of all words.
    words: FxHashSet<u64>,
    pub(super) concepts: BTreeSet<String>,
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_$-@".contains(letter)
}

impl Vocabulary {
    /// Takes in a name, or a line of names.
    pub(super) fn add_names(&mut self, names: &str, are_concepts: bool) {
        for piece in names.split_inclusive(|it| !is_in_word(it)) {
            let word = piece.trim_end_matches(|it| !is_in_word(it));
            if word.is_empty() {
                continue;
            }
            self.words.insert(digest(word));
            match &piece[word.len()..] {
                _ if !are_concepts => {}
                "." | "/" | ":" => {}
                "*" if self.last_prefixes.iter().any(|it| it == word) => {}
                "*" => self.last_prefixes.push(word.to_owned()),
                _ => _ = self.last_names.insert(digest(word)),
            }
        }
    }

    /// Takes in one name of a concept, whatever signs it is spelt with.
    pub(super) fn add_name(&mut self, name: &str) {
        self.words.extend(name.split(['.', '/']).map(digest));
        let last = name.rsplit('.').next().unwrap_or(name);
        match last.strip_suffix('*') {
            Some(prefix) => self.last_prefixes.push(prefix.to_owned()),
            None => _ = self.last_names.insert(digest(last)),
        }
    }

    pub(super) fn add_text(&mut self, text: &str) {
        let mut are_concepts = false;
        for line in text.lines().filter(|it| !it.trim_start().starts_with('#')) {
            if line.starts_with(|it: char| it.is_ascii_alphabetic()) {
                are_concepts = line.starts_with("concepts:");
            }
            let names = match line.split_once("concept: ") {
                Some((_, rest)) => {
                    let (concept, names) = rest.split_once([',', '}', ' ']).unwrap_or((rest, ""));
                    let concept = concept.trim_matches(['"', '\'']);
                    if !self.concepts.contains(concept) {
                        self.concepts.insert(concept.to_owned());
                    }
                    names
                }
                None => line,
            };
            self.add_names(names, are_concepts);
        }
    }

    pub(super) fn may_end_in(&self, last: &str) -> bool {
        self.last_names.contains(&digest(last))
            || self.last_prefixes.iter().any(|prefix| last.starts_with(prefix))
    }

    pub(super) fn holds(&self, word: &str) -> bool {
        self.words.contains(&digest(word))
    }
}
