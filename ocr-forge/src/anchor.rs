//! Where on the host's own diff a comment can stand.

use std::collections::BTreeMap;

use diffy::{Line, Patch};
use ocr_core::{Finding, Side};

/// A line of the diff, as all three hosts want it named.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Anchor {
    pub(crate) path: String,
    pub(crate) old_path: String,
    /// An unchanged line has both numbers.
    pub(crate) old_line: Option<u32>,
    pub(crate) new_line: Option<u32>,
    /// If a suggestion covers several new lines, the first. The anchor is the last.
    pub(crate) start_line: Option<u32>,
    /// The host's own patch does not vouch for it.
    pub(crate) is_guess: bool,
}

impl Anchor {
    pub(crate) fn new_lines(&self) -> Option<(u32, u32)> {
        self.new_line.map(|last| (self.start_line.unwrap_or(last), last))
    }
}

#[derive(Default)]
pub(crate) struct FileDiff {
    path: String,
    old_path: String,
    /// For each new line, its hunk and its old number.
    new: BTreeMap<u32, (usize, Option<u32>)>,
    deleted: Vec<u32>,
    /// The host says that it will never show these lines.
    pub(crate) is_too_large: bool,
}

pub(crate) struct Diff {
    pub(crate) files: Vec<FileDiff>,
    /// Whether a file that is not listed may be tried, since the host refuses a wrong line.
    pub(crate) takes_guesses: bool,
}

impl FileDiff {
    /// A host gives no patch for a file that is very large.
    pub(crate) fn new(old_path: String, path: String, patch: Option<&Patch<'_, str>>) -> Self {
        let mut file = FileDiff { path, old_path, ..FileDiff::default() };
        for (at, hunk) in patch.into_iter().flat_map(Patch::hunks).enumerate() {
            let (mut old, mut new) =
                (hunk.old_range().start() as u32.., hunk.new_range().start() as u32..);
            for line in hunk.lines() {
                match line {
                    Line::Context(_) => {
                        file.new.extend(new.next().map(|it| (it, (at, old.next()))))
                    }
                    Line::Insert(_) => file.new.extend(new.next().map(|it| (it, (at, None)))),
                    Line::Delete(_) => file.deleted.extend(old.next()),
                }
            }
        }
        file
    }

    /// From hunks with no header, as GitHub and GitLab give them.
    pub(crate) fn from_hunks(old_path: String, path: String, hunks: &str) -> Self {
        let hunks = format!("{}\n", hunks.strip_suffix('\n').unwrap_or(hunks));
        FileDiff::new(old_path, path, Patch::from_str(&hunks).ok().as_ref())
    }

    fn anchor(&self, old_line: Option<u32>, new_line: Option<u32>) -> Anchor {
        let (path, old_path) = (self.path.clone(), self.old_path.clone());
        Anchor { path, old_path, old_line, new_line, start_line: None, is_guess: false }
    }

    fn at(&self, line: u32) -> Option<Anchor> {
        self.new.get(&line).map(|&(_, old)| self.anchor(old, Some(line)))
    }

    fn over(&self, first: u32, last: u32) -> Option<Anchor> {
        let is_one_hunk = self.new.get(&first)?.0 == self.new.get(&last)?.0;
        let anchor = self.at(last).filter(|_| is_one_hunk)?;
        Some(Anchor { start_line: (first < last).then_some(first), ..anchor })
    }
}

/// The lines that its fix replaces, else its own, else the one that caused it.
pub(crate) fn find(diff: &Diff, finding: &Finding) -> Option<Anchor> {
    let in_own_file = |file: &FileDiff| {
        let fix = finding.fix.as_ref().and_then(|it| it.replacement.as_ref());
        let fix = fix.filter(|it| it.line <= finding.end_line && finding.line <= it.end_line);
        fix.and_then(|it| file.over(it.line, it.end_line)).or_else(|| {
            let mut shown = file.new.range(finding.line..=finding.end_line.max(finding.line));
            file.at(*shown.next()?.0)
        })
    };
    diff.files
        .iter()
        .find(|it| it.path == finding.path)
        .and_then(in_own_file)
        .or_else(|| at_cause(diff, finding))
}

fn at_cause(diff: &Diff, finding: &Finding) -> Option<Anchor> {
    let cause = finding.introduced_by.as_ref()?;
    let is_old = cause.side == Side::Old;
    let unlisted = FileDiff::new(cause.path.clone(), cause.path.clone(), None);
    let named = |it: &&FileDiff| cause.path == *if is_old { &it.old_path } else { &it.path };
    let file = diff.files.iter().find(named).or(diff.takes_guesses.then_some(&unlisted))?;
    let changed = file.anchor(is_old.then_some(cause.line), (!is_old).then_some(cause.line));
    // Where the host holds its patch back, the review's own comparison of the commits stands in.
    if file.new.is_empty() && file.deleted.is_empty() {
        return (!file.is_too_large).then_some(Anchor { is_guess: true, ..changed });
    }
    if is_old { file.deleted.contains(&cause.line).then_some(changed) } else { file.at(cause.line) }
}
