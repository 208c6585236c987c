//! Follows findings from one review to the next.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::finding::STARS;
use crate::{EvidenceSource, Finding};

const DIGEST_CHARS: usize = 10;

/// What it takes to know a finding again. It holds no code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Identity {
    /// The finding's fingerprint.
    #[serde(rename = "f")]
    pub fingerprint: String,
    /// Its rule.
    #[serde(rename = "r")]
    pub rule_id: String,
    /// Its file.
    #[serde(rename = "p")]
    pub path: String,
    #[serde(rename = "t")]
    tree_path: String,
    #[serde(rename = "c")]
    code: String,
    #[serde(rename = "x")]
    context: String,
    #[serde(rename = "i", default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_imported: bool,
    /// Whether a secret is masked in its code. Release 0.1.0, which masked less, did not say.
    #[serde(rename = "m", default, skip_serializing_if = "Option::is_none")]
    is_masked: Option<bool>,
}

/// The later finding that an earlier one has become.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Successor {
    /// Its index among the later ones.
    pub index: usize,
    /// Whether more than a likeness says so.
    pub is_certain: bool,
}

/// Of the text without its white space.
pub(crate) fn digest(text: &str) -> String {
    let dense: String = text.split_whitespace().collect();
    blake3::hash(dense.as_bytes()).to_hex()[..DIGEST_CHARS].to_owned()
}

type Key = for<'i> fn(&'i Identity) -> [&'i str; 4];

/// What two findings of one rule must share, strongest first. Identical twins trade fingerprints
/// when one is added or removed, so the context is asked before the fingerprint alone.
const CERTAIN: [Key; 7] = [
    |it| [&it.fingerprint, &it.context, "", ""],
    |it| [&it.path, &it.tree_path, &it.code, &it.context],
    |it| [&it.fingerprint, "", "", ""],
    TWINS,
    |it| [&it.path, &it.code, &it.context, ""],
    |it| [&it.tree_path, &it.code, &it.context, ""],
    |it| [&it.path, &it.tree_path, &it.context, ""],
];
const TWINS: Key = |it| [&it.path, &it.tree_path, &it.code, ""];
const CODE: Key = |it| [&it.code, "", "", ""];
const PLACE: Key = |it| [&it.path, &it.tree_path, "", ""];

#[derive(Clone, Copy, PartialEq)]
enum Round {
    Certain,
    /// A secret that is masked now was part of the earlier fingerprint, code and perhaps context.
    MaskedSince,
    /// It counts only where one finding is left on each side.
    Likely,
}

impl Identity {
    /// The identity of `finding`.
    pub fn of(finding: &Finding) -> Self {
        Identity {
            fingerprint: finding.fingerprint.clone(),
            rule_id: finding.rule_id.clone(),
            path: finding.path.clone(),
            tree_path: digest(&finding.ast_path),
            code: digest(&finding.snippet.text),
            context: finding.snippet.context.clone(),
            is_imported: finding
                .evidence
                .first()
                .is_some_and(|it| it.source == EvidenceSource::Imported),
            is_masked: Some(finding.snippet.text.contains(STARS)),
        }
    }

    /// Whether only their order and their context tell the two apart.
    #[doc(hidden)]
    pub fn is_twin_of(&self, other: &Identity) -> bool {
        self.rule_id == other.rule_id && TWINS(self) == TWINS(other)
    }

    /// Whether `later` stands on the same code, as far as the two tell.
    #[doc(hidden)]
    pub fn has_code_of(&self, later: &Identity) -> bool {
        self.fingerprint == later.fingerprint
            || self.code == later.code
            || self.is_masked.is_none() && later.is_masked == Some(true)
    }

    /// For each of `earlier`, its successor among `later`, by fingerprint, tree path, code and
    /// context. No two have the same one.
    ///
    /// ```
    /// # use ocr_core::{Change, Identity, Reviewer};
    /// # let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
    /// let code = "import requests\nrequests.get(url, timeout=5, verify=False)\n";
    /// let before = reviewer.review(&Change::in_memory([], [("old.py", code)]))?;
    /// let after = reviewer.review(&Change::in_memory([], [("new.py", code)]))?;
    /// let [earlier, later] = [before, after].map(|it| [Identity::of(&it.findings[0])]);
    /// assert!(Identity::follow(&earlier, &later)[0].is_some_and(|it| it.is_certain));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(earlier: &[Identity], later: &[Identity]) -> Vec<Option<Successor>> {
        let mut successors: Vec<Option<Successor>> = vec![None; earlier.len()];
        let mut is_taken = vec![false; later.len()];
        let rounds = (CERTAIN.map(|it| (it, Round::Certain)).into_iter()).chain([
            (PLACE, Round::MaskedSince),
            (CODE, Round::Likely),
            (PLACE, Round::Likely),
        ]);
        for (key, round) in rounds {
            let takes_part =
                |it: &Identity, is_masked| round != Round::MaskedSince || it.is_masked == is_masked;
            let mut groups: HashMap<_, (Vec<usize>, VecDeque<usize>)> = HashMap::new();
            for (at, it) in earlier.iter().enumerate() {
                if successors[at].is_none() && takes_part(it, None) {
                    groups.entry((&it.rule_id, key(it))).or_default().0.push(at);
                }
            }
            for (at, it) in later.iter().enumerate() {
                if !is_taken[at] && takes_part(it, Some(true)) {
                    groups.entry((&it.rule_id, key(it))).or_default().1.push_back(at);
                }
            }
            let is_clear = |(old, new): &(Vec<_>, VecDeque<_>)| match round {
                Round::Certain => true,
                Round::MaskedSince => old.len() == new.len(),
                Round::Likely => old.len() == 1 && new.len() == 1,
            };
            // Of twins that have become fewer, only the context tells which one is left.
            let mut lost: HashMap<_, isize> = HashMap::new();
            let waiting = earlier.iter().zip(&successors).filter(|it| it.1.is_none());
            let free = later.iter().zip(&is_taken).filter(|it| !it.1);
            for (it, count) in waiting.map(|it| (it.0, 1)).chain(free.map(|it| (it.0, -1))) {
                *lost.entry((&it.rule_id, TWINS(it))).or_default() += count;
            }
            for (old, new) in groups.into_values().filter(is_clear) {
                for (at, index) in old.into_iter().zip(new) {
                    let (was, now) = (&earlier[at], &later[index]);
                    let is_a_guess = was.context != now.context
                        && was.is_twin_of(now)
                        && lost[&(&was.rule_id, TWINS(was))] > 0;
                    let is_certain = round != Round::Likely && !is_a_guess;
                    (successors[at], is_taken[index]) =
                        (Some(Successor { index, is_certain }), true);
                }
            }
        }
        successors
    }
}
