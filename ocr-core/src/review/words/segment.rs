//! One file of the index: for each word, those of some texts that have it.
//!
//! The file is a row of buckets, and a search reads only the bucket of its word. Words are stored as
//! hashes under a key that is made from a few of the texts, so the file gives no secret away to
//! someone who lacks the repository.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use ocr_analysis::word_keys;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::review::cache::{Records, sealed, unsealed};

/// The key is made from so many texts. A segment is lost when one of them changes.
const KEY_TEXTS: usize = 4;
const WORDS_PER_BUCKET: usize = 32;

/// A digest of a text's content id.
pub(super) type TextId = u64;

/// Each word's hash, with the gaps between the numbers of the texts that have it.
type Bucket = Vec<(u64, Vec<u32>)>;

/// What has to be known of a segment before its file can be read.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Head {
    /// Sorted. A text's number is its place here.
    pub(super) texts: Vec<TextId>,
    /// Where each bucket ends in the file.
    ends: Vec<u64>,
}

impl Head {
    fn record_name(&self) -> String {
        let ids = self.texts.iter().flat_map(|id| id.to_le_bytes());
        format!("words {}", blake3::hash(&Vec::from_iter(ids)))
    }
}

pub(super) struct Segment {
    pub(super) head: Head,
    key: [u8; 32],
    file: Mutex<File>,
}

impl Segment {
    /// `None` if its file is gone, or a text that its key is made from.
    pub(super) fn open(
        head: Head,
        records: &Records,
        read: &dyn Fn(TextId) -> Option<Arc<str>>,
    ) -> Option<Self> {
        let file = Mutex::new(records.open(&head.record_name())?);
        Some(Segment { key: key_of(&head.texts, read)?, head, file })
    }

    /// Indexes those of the sorted `ids` whose text can be read.
    pub(super) fn create(
        ids: &[TextId],
        records: &Records,
        read: &dyn Fn(TextId) -> Option<Arc<str>>,
    ) -> Option<Self> {
        let (mut texts, mut words) = (Vec::new(), FxHashMap::<u64, Vec<u32>>::default());
        for (id, text) in ids.iter().filter_map(|id| Some((*id, read(*id)?))) {
            let number = texts.len() as u32;
            texts.push(id);
            for word in word_keys(&text) {
                let holders = words.entry(word).or_default();
                if holders.last() != Some(&number) {
                    holders.push(number);
                }
            }
        }
        let key = key_of(&texts, read).filter(|_| !texts.is_empty())?;
        let count = words.len() / WORDS_PER_BUCKET + 1;
        let mut buckets = vec![Bucket::new(); count];
        for (word, mut holders) in words {
            (1..holders.len()).rev().for_each(|at| holders[at] -= holders[at - 1]);
            let hash = hash(&key, word);
            buckets[(hash % count as u64) as usize].push((hash, holders));
        }
        let (mut bytes, mut ends) = (Vec::new(), Vec::new());
        for mut bucket in buckets {
            bucket.sort_unstable();
            bytes.extend(sealed(&bucket)?);
            ends.push(bytes.len() as u64);
        }
        let head = Head { texts, ends };
        records.store_bytes(&head.record_name(), &bytes);
        Some(Segment { file: Mutex::new(records.open(&head.record_name())?), head, key })
    }

    /// The numbers of the texts that have a word. `None` if the file is damaged.
    pub(super) fn holders(&self, word: u64) -> Option<impl Iterator<Item = usize> + use<>> {
        let (hash, ends) = (hash(&self.key, word), &self.head.ends);
        let at = (hash % ends.len() as u64) as usize;
        let start = at.checked_sub(1).map_or(0, |before| ends[before]);
        let mut bytes = vec![0; (ends[at] - start) as usize];
        {
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
        }
        let entry = unsealed::<Bucket>(&bytes)?.into_iter().find(|(known, _)| *known == hash);
        let gaps = entry.into_iter().flat_map(|(_, gaps)| gaps);
        Some(gaps.scan(0, |number, gap| {
            *number += gap as usize;
            Some(*number)
        }))
    }

    /// The next run then indexes its texts again.
    pub(super) fn delete(&self, records: &Records) {
        records.remove(&self.head.record_name());
    }
}

fn key_of(texts: &[TextId], read: &dyn Fn(TextId) -> Option<Arc<str>>) -> Option<[u8; 32]> {
    let mut hasher = blake3::Hasher::new_derive_key("ocr word index");
    for id in texts.iter().take(KEY_TEXTS) {
        hasher.update(read(*id)?.as_bytes());
    }
    Some(hasher.finalize().into())
}

fn hash(key: &[u8; 32], word: u64) -> u64 {
    short(blake3::keyed_hash(key, &word.to_le_bytes()))
}

pub(super) fn short(hash: blake3::Hash) -> u64 {
    hash.as_bytes().first_chunk().copied().map_or(0, u64::from_le_bytes)
}
