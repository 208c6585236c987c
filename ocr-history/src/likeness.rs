//! How alike two texts are, by the words that they share.

use std::collections::BTreeSet;

pub(crate) struct Words(BTreeSet<String>);

impl Words {
    /// Chinese has no spaces, so there each two neighbouring characters count as a word.
    pub(crate) fn of(text: &str) -> Self {
        let text = text.to_lowercase();
        let ascii = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| it.len() > 1);
        let others =
            text.split(|it: char| it.is_ascii() || !it.is_alphanumeric()).flat_map(|run| {
                run.chars().zip(run.chars().skip(1)).map(|(a, b)| String::from_iter([a, b]))
            });
        Words(ascii.map(str::to_owned).chain(others).collect())
    }

    /// From 0 to 1: the share of all their words that both have.
    pub(crate) fn likeness(&self, other: &Words) -> f64 {
        let shared = self.0.intersection(&other.0).count();
        shared as f64 / (self.0.len() + other.0.len() - shared).max(1) as f64
    }
}
