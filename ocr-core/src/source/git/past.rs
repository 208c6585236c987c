//! Reads which files the earlier changes touched. It needs no file's content, so a partial clone has it all.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ocr_survey::{PastChange, PastFile};
use ocr_uast::paths;
use regex::Regex;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Repository;
use crate::Error;

const LOG: [&str; 20] = [
    "--no-replace-objects",
    "-c",
    "log.showRoot=false",
    "-c",
    "log.diffMerges=separate",
    "log",
    "--first-parent",
    "-m",
    "--raw",
    "-z",
    "--no-renames",
    "--no-abbrev",
    "--no-show-signature",
    "--no-ext-diff",
    "--no-textconv",
    "--no-color",
    "--no-relative",
    "--encoding=UTF-8",
    "-O/dev/null",
    "--format=%H %ct %P%n%s%n%b",
];
/// So many more changes are read, for reviews whose base is a little older.
const SPARE_CHANGES: usize = 100;
/// So much of a content's id is kept.
const CONTENT_DIGITS: usize = 16;

/// A line of first parents.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) paths: Vec<String>,
    /// The newest first.
    pub(crate) changes: Vec<PastChange>,
    /// The last one's parent. Empty if it has none.
    next: String,
}

impl Log {
    /// The `count` changes up to `commit`, or all that there are. `None` if it does not hold them.
    pub(crate) fn up_to(&self, commit: &str, count: usize) -> Option<&[PastChange]> {
        let older =
            &self.changes[self.changes.iter().position(|change| change.commit == commit)?..];
        older.get(..count).or(self.next.is_empty().then_some(older))
    }

    /// Adds to `paths`, and gives the changes with the last one's parent.
    fn parse(&mut self, listing: &str) -> (Vec<PastChange>, String) {
        let mut places = FxHashMap::from_iter(self.paths.iter().cloned().zip(0..));
        let (mut changes, mut next) = (Vec::<PastChange>::new(), "");
        let mut fields = listing.split_terminator('\0');
        while let Some(field) = fields.next().map(|field| field.trim_start_matches('\n')) {
            let Some(columns) = field.strip_prefix(':') else {
                let (ids, message) = field.split_once('\n').unwrap_or((field, ""));
                let [commit, time, ref parents @ ..] = Vec::from_iter(ids.split_whitespace())[..]
                else {
                    continue;
                };
                next = parents.first().copied().unwrap_or_default();
                let (time, is_fix) =
                    (time.parse().unwrap_or_default(), is_fix(message, parents.len() > 1));
                changes.push(PastChange {
                    commit: commit.to_owned(),
                    time,
                    is_fix,
                    files: Vec::new(),
                });
                continue;
            };
            let (columns, path) =
                (Vec::from_iter(columns.split(' ')), fields.next().unwrap_or_default());
            let [old_mode, new_mode, old_id, new_id, _] = columns[..] else { continue };
            let contents = [(old_mode, old_id), (new_mode, new_id)].map(|(mode, id)| {
                let digits = id.get(..CONTENT_DIGITS).filter(|_| mode.starts_with("100"));
                digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(0)
            });
            let place = *places.entry(path.to_owned()).or_insert_with(|| {
                self.paths.push(path.to_owned());
                self.paths.len() as u32 - 1
            });
            if let Some(change) = changes.last_mut().filter(|_| contents[0] != contents[1]) {
                change.files.push(PastFile { paths: [place; 2], contents });
            }
        }
        for change in &mut changes {
            join_moves(&mut change.files, |file| file.contents[0] | file.contents[1]);
            join_moves(&mut change.files, |file| {
                paths::file_name(&self.paths[file.paths[0] as usize])
            });
        }
        (changes, next.to_owned())
    }
}

/// Takes a deleted file and a new one for a move, if only they have their `key`.
fn join_moves<K: Ord>(files: &mut Vec<PastFile>, key: impl Fn(&PastFile) -> K) {
    let mut ends: BTreeMap<K, Vec<PastFile>> = BTreeMap::new();
    for file in files.extract_if(.., |file| file.contents.contains(&0)) {
        ends.entry(key(&file)).or_default().push(file);
    }
    for mut ends in ends.into_values() {
        ends.sort_by_key(|file| file.contents[1]);
        match ends[..] {
            [from, to] if from.contents[1] == 0 && to.contents[0] == 0 => files.push(PastFile {
                paths: [from.paths[0], to.paths[1]],
                contents: [from.contents[0], to.contents[1]],
            }),
            _ => files.extend(ends),
        }
    }
}

/// Whether a message's title says that the commit mends the product, and not its looks or its build.
fn is_fix(message: &str, is_merge: bool) -> bool {
    static WORDS: LazyLock<Option<[Regex; 2]>> = LazyLock::new(|| {
        let mends = r"(?i-u:\b(fix(e[sd]|ing)?|(bug|hot)fix|regression)\b)|修复|修正";
        let chores = r"(?i-u:^(feat|docs|style|test|chore|build|ci|refactor)\w*[(:!]|\b(typos?|spelling|\w*lint\w*|clippy|ruff|mypy|warnings?|formatting|fmt|indentation|whitespace|comments?|docs?|tests?|ci|type (hints?|annotations?))\b)|错别字|注释|文档|格式";
        Some([Regex::new(mends).ok()?, Regex::new(chores).ok()?])
    });
    let mut lines = message.lines().filter(|line| !line.trim().is_empty());
    let subject = lines.next().unwrap_or_default();
    // Hosts put the pull request's title below a subject of their own.
    let title = lines
        .next()
        .filter(|_| {
            is_merge
                && subject.starts_with("Merge ")
                && !subject.starts_with("Merge pull request '")
        })
        .unwrap_or(subject);
    WORDS.as_ref().is_some_and(|[mends, chores]| mends.is_match(title) && !chores.is_match(title))
}

impl Repository {
    /// A log that holds the `count` changes up to `commit`. Only what `known` lacks is read.
    pub(crate) fn log(&self, commit: &str, count: usize, known: Option<Log>) -> Result<Log, Error> {
        let most = count.saturating_add(SPARE_CHANGES).min(i32::MAX as usize);
        let list = |ends: &[&str]| {
            self.git.run(&[&LOG[..], &[&format!("--max-count={most}")], ends, &["--"]].concat())
        };
        let extend = |mut log: Log| {
            let listing = list(&[commit, &format!("^{}", log.changes.first()?.commit)]).ok()?;
            let (newer, next) = log.parse(&listing);
            let joint = log.changes.iter().position(|change| change.commit == next)?;
            log.changes.splice(..joint, newer);
            if let Some(first_dropped) = log.changes.drain(most.min(log.changes.len())..).next() {
                log.next = first_dropped.commit;
            }
            log.up_to(commit, count).is_some().then_some(log)
        };
        if let Some(log) = known.and_then(extend) {
            return Ok(log);
        }
        let mut log = Log::default();
        (log.changes, log.next) = log.parse(&list(&[commit])?);
        Ok(log)
    }

    /// How many of the changes up to `commit` were made since a time, in seconds since 1970.
    pub(crate) fn count_since(&self, commit: &str, time: i64) -> Result<usize, Error> {
        let since = format!("--max-age={}", time.max(0));
        Ok(self
            .git
            .run(&["rev-list", "--count", "--first-parent", &since, commit, "--"])?
            .trim()
            .parse()
            .unwrap_or(0))
    }

    /// Reads the contents that a [`Log`] names. `None` is one that is missing, or larger than `limit`.
    pub(crate) fn contents(
        &self,
        limit: u64,
    ) -> impl Fn(u64) -> Option<Vec<u8>> + Send + Sync + use<> {
        let objects = super::Objects::by_id(&self.git);
        move |content| objects.read(&format!("{content:0CONTENT_DIGITS$x}^{{blob}}"), limit).ok()
    }

    /// When each of some lines was last changed, in seconds since 1970. White space does not count.
    pub(crate) fn line_times(
        &self,
        commit: &str,
        path: &str,
        lines: &[u32],
    ) -> Result<BTreeMap<u32, i64>, Error> {
        const MOST_RANGES: usize = 200;
        let ranges = Vec::from_iter(
            lines
                .iter()
                .filter(|_| lines.len() <= MOST_RANGES)
                .map(|line| format!("-L{line},{line}")),
        );
        let mut arguments =
            vec!["blame", "--line-porcelain", "-w", "--no-textconv", "--no-ignore-revs-file"];
        arguments.extend(ranges.iter().map(String::as_str).chain([commit, "--", path]));
        let (mut times, mut line) = (BTreeMap::new(), None);
        for row in self.git.run(&arguments)?.split('\n') {
            match row.strip_prefix("author-time ") {
                Some(time) => times.extend(line.zip(time.parse::<i64>().ok())),
                None if row.starts_with('\t') => line = None,
                None => line = line.or_else(|| row.split(' ').nth(2)?.parse::<u32>().ok()),
            }
        }
        Ok(times)
    }
}

#[cfg(test)]
mod tests {
    use super::is_fix;

    #[test]
    fn a_fix_mends_the_product() {
        for (message, is_merge, expected) in [
            ("Fix the total of an empty cart", false, true),
            ("fix(cart): round once", false, true),
            ("修复购物车金额", false, true),
            ("Merge pull request #7 from a/b\n\nFixes the total", true, true),
            (
                "Merge pull request 'Fix the total' (#7) from b into main\nReviewed-on: x",
                true,
                true,
            ),
            ("Merge pull request #7 from a/fix-up\n\nAdd coupons", true, false),
            ("Add coupons\nThis also fixes the total", false, false),
            ("Add a prefix to fixtures", false, false),
            ("Fix typo", false, false),
            ("Fix eslint warnings", false, false),
            ("chore(deps): fix versions", false, false),
        ] {
            assert_eq!(is_fix(message, is_merge), expected, "{message}");
        }
    }
}
