//! The index of one language's files: the stored segments that still serve, and new ones for the rest.

use std::cmp::Reverse;
use std::sync::Arc;

use ocr_analysis::{Language, Snapshot};

use super::segment::{Head, Segment, TextId, short};
use crate::review::cache::Records;
use crate::source::store::Texts;

/// Fewer files are searched as fast as a segment is written.
const MIN_TEXTS: usize = 32;
/// It bounds the memory that writing a segment takes.
const MAX_TEXTS: usize = 16_384;
/// With more small segments than this, all but the largest are written again as one.
const MAX_SMALL_SEGMENTS: usize = 6;

pub(super) struct LanguageIndex {
    /// Each file that has a content id, by its place among the paths. Sorted.
    files: Vec<(TextId, u32)>,
    segments: Vec<Segment>,
    /// In order.
    pub(super) unindexed: Vec<u32>,
}

impl LanguageIndex {
    /// `name` is the record that lists the segments. `None` if the files are too few to need any.
    pub(super) fn open(
        name: &str,
        language: &Language,
        snapshot: &Texts<'_>,
        records: &Records,
    ) -> Option<Self> {
        // No two indexes share a segment's file.
        let salt = blake3::hash(name.as_bytes());
        let (mut files, mut unindexed) = (Vec::new(), Vec::new());
        for (at, path) in (0..).zip(snapshot.paths()).filter(|(_, path)| language.claims(path)) {
            match snapshot.store.listed_id(path) {
                Some(id) => {
                    files.push((short(blake3::keyed_hash(salt.as_bytes(), id.as_bytes())), at))
                }
                None => unindexed.push(at),
            }
        }
        if files.len() < MIN_TEXTS {
            return None;
        }
        files.sort_unstable();
        let read = |id: TextId| {
            let path = &snapshot.paths()[files_with(&files, id).first()?.1 as usize];
            snapshot.read(path).ok().or_else(|| snapshot.read_to_search(path))
        };
        let stored: Vec<Head> = records.load(name).unwrap_or_default();
        let stored_count = stored.len();
        let mut segments = Vec::from_iter(
            stored
                .into_iter()
                .filter(|head| is_mostly_in_use(head, &files))
                .filter_map(|head| Segment::open(head, records, &read)),
        );
        drop_small(&mut segments);
        let mut is_changed = segments.len() != stored_count;
        let mut missing = Vec::from_iter(uncovered(&files, &segments).map(|(id, _)| id));
        missing.dedup();
        for ids in missing.chunks(MAX_TEXTS).filter(|_| missing.len() >= MIN_TEXTS) {
            segments.extend(Segment::create(ids, records, &read));
            is_changed = true;
        }
        if is_changed {
            records.store(name, &Vec::from_iter(segments.iter().map(|segment| &segment.head)));
        }
        unindexed.extend(uncovered(&files, &segments).map(|(_, at)| at));
        unindexed.sort_unstable();
        Some(LanguageIndex { files, segments, unindexed })
    }

    /// The indexed files that have a word, in order. `None` if a segment is damaged.
    pub(super) fn holders(&self, word: u64, records: &Records) -> Option<Arc<[u32]>> {
        let mut holders = Vec::new();
        for segment in &self.segments {
            let Some(numbers) = segment.holders(word) else {
                segment.delete(records);
                return None;
            };
            let ids = numbers.filter_map(|number| segment.head.texts.get(number));
            holders.extend(ids.flat_map(|id| files_with(&self.files, *id)).map(|(_, at)| *at));
        }
        holders.sort_unstable();
        holders.dedup();
        Some(holders.into())
    }
}

/// Copies of a file share one text.
fn files_with(files: &[(TextId, u32)], id: TextId) -> &[(TextId, u32)] {
    let rest = &files[files.partition_point(|(other, _)| *other < id)..];
    &rest[..rest.iter().take_while(|(other, _)| *other == id).count()]
}

fn is_mostly_in_use(head: &Head, files: &[(TextId, u32)]) -> bool {
    let in_use = head.texts.iter().filter(|id| !files_with(files, **id).is_empty()).count();
    in_use * 2 >= head.texts.len()
}

fn drop_small(segments: &mut Vec<Segment>) {
    segments.sort_by_key(|segment| Reverse(segment.head.texts.len()));
    let large = segments.partition_point(|segment| segment.head.texts.len() > MAX_TEXTS / 2);
    if segments.len() - large > MAX_SMALL_SEGMENTS {
        segments.truncate(large + 1);
    }
}

fn uncovered<'f>(
    files: &'f [(TextId, u32)],
    segments: &[Segment],
) -> impl Iterator<Item = (TextId, u32)> + use<'f> {
    let mut covered =
        Vec::from_iter(segments.iter().flat_map(|segment| &segment.head.texts).copied());
    covered.sort_unstable();
    files.iter().copied().filter(move |(id, _)| covered.binary_search(id).is_err())
}
