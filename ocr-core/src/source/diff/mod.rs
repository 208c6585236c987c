//! A change that is given as a diff. The files on disk may be either of its sides.

mod apply;
mod parse;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use ocr_analysis::ReadError;

use ocr_uast::sentence::say;

use self::apply::{opposite, other_side, sketch};
use self::parse::FileDiff;
use crate::source::change::ChangedFile;
use crate::source::store::{Overlay, Store, decode};
use crate::source::{disk, scan};
use crate::{Change, Error, Side};

/// The largest diff, and the largest file that one is laid over.
const MAX_BYTES: u64 = 256 << 20;

impl Change {
    /// The change that a unified diff describes, in the project that holds `folder`. The files on
    /// disk may be its old side or its new side. Nothing is written.
    ///
    /// ```
    /// # let scratch = tempfile::tempdir()?;
    /// # let folder = scratch.path();
    /// let diff = b"--- /dev/null\n+++ b/app.py\n@@ -0,0 +1 @@\n+print(1)\n";
    /// assert!(ocr_core::Change::from_diff(folder, diff)?.paths().eq(["app.py"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_diff(folder: &Path, diff: &[u8]) -> Result<Self, Error> {
        if diff.len() as u64 > MAX_BYTES {
            return Err(Error::Diff(format!(
                "the diff is larger than the limit of {} MiB",
                MAX_BYTES >> 20
            )));
        }
        let mut diffs = parse::parse(diff)?;
        let (root, disk) = scan::project_at(folder)?;
        let here = disk::real_path(folder)?;
        for diff in &mut diffs {
            locate(diff, &root, &here)?;
        }
        let (mut old_edits, mut new_edits, mut files) =
            (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for series in into_series(diffs) {
            let (first, last) = (&series[0], &series[series.len() - 1]);
            let mut file = ChangedFile::new(first.old.clone(), last.new.clone());
            file.without_text = series.iter().find_map(|it| it.without_text);
            if file.without_text.is_none() {
                let sides = both_sides(&series, &*disk)?;
                file.partial = sides
                    .is_partial
                    .then_some("the file is not on disk, so only the diff's lines were read");
                file.old = file.old.filter(|_| !first.is_copy);
                for (edits, own, other, text) in [
                    (&mut old_edits, &file.old, &file.new, sides.old),
                    (&mut new_edits, &file.new, &file.old, sides.new),
                ] {
                    if let Some(absent) = other {
                        edits.entry(absent.clone()).or_insert(None);
                    }
                    edits.extend(own.clone().map(|path| (path, Some(text))));
                }
            }
            files.extend(Some(file).filter(|it| it.old.is_some() || it.new.is_some()));
        }
        let old = Arc::new(Overlay::new(Arc::clone(&disk), old_edits));
        let new = Arc::new(Overlay::new(disk, new_edits));
        let mut change = Change::new(Some(old), new, files, say!("a diff", "一份差异"));
        change.inputs.scope = crate::ReviewScope::Diff;
        change.on_disk(&root)
    }
}

/// Turns the names in a diff into paths of the project.
fn locate(diff: &mut FileDiff, root: &Path, here: &Path) -> Result<(), Error> {
    let names: Vec<String> = diff.new.iter().chain(&diff.old).cloned().collect();
    let without_folder = |name: &str| {
        name.split_once('/').filter(|(first, _)| !first.is_empty()).map(|it| it.1.to_owned())
    };
    let on_disk = |base: &Path, name: &str| {
        disk::relative_to(root, &base.join(name)).filter(|it| root.join(it).is_file())
    };
    let inside = |base: &Path, name: &str| {
        let outside =
            || Error::Diff(format!("the diff names {name}, which is outside the project"));
        disk::relative_to(root, &base.join(name)).filter(|it| !it.is_empty()).ok_or_else(outside)
    };
    if diff.has_exact_paths {
        // `git diff --relative` names files from the current folder.
        let holds = |base: &&Path| names.iter().any(|name| on_disk(base, name).is_some());
        let base = [root, here].into_iter().find(holds).unwrap_or(root);
        for name in diff.old.iter_mut().chain(&mut diff.new) {
            *name = inside(base, name)?;
        }
        return Ok(());
    }
    let shortened: Vec<Option<String>> = names.iter().map(|name| without_folder(name)).collect();
    let has_prefix = match (&names[..], &shortened[..]) {
        ([new, old], [Some(a), Some(b)]) => new != old && a == b,
        _ => names.iter().all(|name| name.starts_with("a/") || name.starts_with("b/")),
    };
    let preferred = shortened.iter().flatten().filter(|_| has_prefix);
    let mut candidates = preferred.chain(&names).chain(shortened.iter().flatten());
    let first = candidates.clone().next().cloned().unwrap_or_default();
    let found = candidates.find_map(|name| on_disk(here, name).or_else(|| on_disk(root, name)));
    let path = found.map_or_else(|| inside(root, &first), Ok)?;
    // `diff -N` shows a new file as one that had no lines.
    let is_whole = |side| matches!(&diff.hunks[..], [only] if only.block(side).offset == 0 && only.block(side).lines.is_empty());
    let is_absent = !root.join(&path).is_file();
    diff.old =
        diff.old.take().filter(|_| !(is_absent && is_whole(Side::Old))).map(|_| path.clone());
    diff.new = diff.new.take().filter(|_| !(is_absent && is_whole(Side::New))).map(|_| path);
    Ok(())
}

/// A mailbox of patches may change one file several times. Each series is one file's, in order.
fn into_series(diffs: Vec<FileDiff>) -> Vec<Vec<FileDiff>> {
    let mut all: Vec<Vec<FileDiff>> = Vec::new();
    let mut by_last_name: BTreeMap<String, usize> = BTreeMap::new();
    for diff in diffs {
        let earlier =
            diff.old.as_ref().filter(|_| !diff.is_copy).and_then(|name| by_last_name.remove(name));
        let at = earlier.unwrap_or(all.len());
        all.resize_with(all.len().max(at + 1), Vec::new);
        by_last_name.extend(diff.new.clone().map(|name| (name, at)));
        all[at].push(diff);
    }
    all
}

struct Sides {
    old: String,
    new: String,
    is_partial: bool,
}

/// One way to read the disk: as the old side of a series, or as its new side.
struct Reading {
    sides: Sides,
    /// Lower is likelier: the id differs, the hunks had to move, few lines had to be there.
    doubt: (bool, usize, std::cmp::Reverse<usize>),
}

fn both_sides(series: &[FileDiff], disk: &dyn Store) -> Result<Sides, Error> {
    let (first, last) = (&series[0], &series[series.len() - 1]);
    let name = last.new.as_ref().or(first.old.as_ref()).map_or("", String::as_str);
    let read = |path: &Option<String>| match path.as_ref().map(|path| disk.bytes(path, MAX_BYTES)) {
        None | Some(Err(ReadError::Missing)) => Ok(None),
        Some(Ok(bytes)) => Ok(Some(bytes)),
        Some(Err(error)) => Err(Error::Diff(format!("cannot apply the diff to {name}: {error}"))),
    };
    let on_disk = [(Side::New, read(&last.new)?), (Side::Old, read(&first.old)?)];
    if on_disk.iter().all(|(_, bytes)| bytes.is_none()) {
        let from_nothing = [(Side::Old, &first.old), (Side::New, &last.new)]
            .into_iter()
            .find(|(_, path)| path.is_none());
        let whole = from_nothing.and_then(|(side, _)| read_as(side, &[], series));
        let sketched = || Sides {
            old: sketch(Side::Old, &first.hunks),
            new: sketch(Side::New, &last.hunks),
            is_partial: true,
        };
        return Ok(whole.map_or_else(sketched, |it| it.sides));
    }
    let readings =
        on_disk.iter().filter_map(|(side, bytes)| read_as(*side, bytes.as_ref()?, series));
    let misfit = || {
        Error::Diff(format!("{name} on disk matches neither the old nor the new side of the diff"))
    };
    readings.min_by_key(|it| it.doubt).map(|it| it.sides).ok_or_else(misfit)
}

fn read_as(side: Side, bytes: &[u8], series: &[FileDiff]) -> Option<Reading> {
    let mut steps: Vec<&FileDiff> = series.iter().collect();
    if side == Side::New {
        steps.reverse();
    }
    let known = decode(bytes).into_owned();
    let (mut other, mut drift) = (known.clone(), 0);
    for step in &steps {
        let (text, moved) = other_side(&other, side, &step.hunks)?;
        (other, drift) = (text, drift + moved);
    }
    let far_end = steps.last()?;
    let far_path = if opposite(side) == Side::Old { &far_end.old } else { &far_end.new };
    if far_path.is_none() && !other.trim().is_empty() {
        return None;
    }
    let id = steps[0].ids.as_ref().map(|(old, new)| if side == Side::Old { old } else { new });
    let has_id = id.is_some_and(|id| blob_id(bytes).starts_with(id));
    let lines = steps[0].hunks.iter().map(|hunk| hunk.block(side).lines.len()).sum();
    let (old, new) = if side == Side::Old { (known, other) } else { (other, known) };
    Some(Reading {
        sides: Sides { old, new, is_partial: false },
        doubt: (!has_id, drift, std::cmp::Reverse(lines)),
    })
}

fn blob_id(bytes: &[u8]) -> String {
    let mut hash = sha1_smol::Sha1::from(format!("blob {}\0", bytes.len()));
    hash.update(bytes);
    hash.digest().to_string()
}
