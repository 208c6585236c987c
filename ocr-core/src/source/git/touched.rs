//! Finds the working files whose time stamp has changed and whose content has not.
//!
//! `git diff` leaves them out only if it may write the index, so ocr compares their ids itself.

use rustc_hash::FxHashSet;

use super::command::Git;
use super::raw::{LINK, Record, records};

/// Windows takes a command line of 32 KiB.
const MAX_ARGUMENT_BYTES: usize = 24 << 10;

/// The paths of those that `raw` lists.
pub(super) fn files<'r>(git: &Git, raw: &'r str) -> FxHashSet<&'r str> {
    let mut unhashed = records(raw);
    unhashed.retain(|Record { modes, ids, status, .. }| {
        *status == "M" && modes[0] == modes[1] && ids[1].bytes().all(|digit| digit == b'0')
    });
    let links =
        unhashed.iter().filter(|record| record.modes[1] == LINK && has_same_target(git, record));
    let mut touched = FxHashSet::from_iter(links.map(|record| record.paths[1]));
    unhashed.retain(|record| record.modes[1].starts_with("100"));
    let longest = unhashed.iter().map(|record| record.paths[1].len() + 3).max().unwrap_or(1);
    for batch in unhashed.chunks((MAX_ARGUMENT_BYTES / longest).max(1)) {
        let paths = batch.iter().map(|record| record.paths[1]);
        // A file that cannot be hashed stays in the change, whose review then says why.
        let ids = git
            .without_filters(&Vec::from_iter(["hash-object", "--"].into_iter().chain(paths)))
            .unwrap_or_default();
        let same = batch.iter().zip(ids.lines()).filter(|(record, id)| record.ids[0] == *id);
        touched.extend(same.map(|(record, _)| record.paths[1]));
    }
    touched
}

fn has_same_target(git: &Git, link: &Record<'_>) -> bool {
    let target = git.folder.join(link.paths[1]).read_link();
    target.is_ok_and(|now| {
        git.run(&["cat-file", "blob", link.ids[0]])
            .is_ok_and(|before| now.as_os_str() == before.as_str())
    })
}
