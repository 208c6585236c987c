//! What the history says about a change and about a line.

use super::Repository;
use crate::{Change, LastChange};

/// The repository's settings could otherwise have a program run, or the output changed.
const LOG: [&str; 7] = [
    "log",
    "--max-count=5",
    "--no-patch",
    "--no-show-signature",
    "--no-ext-diff",
    "--no-textconv",
    "--no-color",
];

impl Repository {
    /// The branch, unless another one is under review, and the latest commits' subjects.
    pub(crate) fn background(&self, change: &Change) -> String {
        let ask = |arguments: &[&str]| self.git.ask(arguments).ok().flatten();
        let checked_out = ask(&["rev-parse", "--verify", "--quiet", "HEAD"]).unwrap_or_default();
        let head = if change.head.is_empty() { &checked_out } else { &change.head };
        let branch =
            ask(&["symbolic-ref", "--quiet", "--short", "HEAD"]).filter(|_| *head == checked_out);
        let subjects = self
            .git
            .run(&[&LOG[..], &["--format=Commit: %<(200,trunc)%s", head, "--"]].concat())
            .unwrap_or_default();
        let lines = branch
            .map(|it| format!("Branch: {it}"))
            .into_iter()
            .chain(subjects.lines().map(|it| it.trim_end().to_owned()));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// `revision` is `HEAD`, or an id that git gave out.
    pub(crate) fn last_change(&self, revision: &str, path: &str) -> Option<LastChange> {
        let (format, path) = ("--format=%H%x00%as%x00%an%x00%s", format!(":(literal){path}"));
        let line =
            self.git.ask(&[&LOG[..], &["-1", format, revision, "--", &path]].concat()).ok()??;
        let fields: Vec<_> = line.splitn(4, '\0').map(str::to_owned).collect();
        let [commit, date, author, subject] = fields.try_into().ok()?;
        Some(LastChange { commit, date, author, subject })
    }

    /// `commit` is an id that git gave out.
    pub(crate) fn has_file(&self, commit: &str, path: &str) -> Result<bool, crate::Error> {
        Ok(self.git.ask(&["cat-file", "-t", &format!("{commit}:{path}")])?.as_deref()
            == Some("blob"))
    }

    /// `commit` is an id that git gave out.
    pub(crate) fn line_history(&self, commit: &str, path: &str, line: u32) -> Option<String> {
        self.git
            .run(
                &[&LOG[..], &["--format=%as %s", &format!("-L{line},{line}:{path}"), commit]]
                    .concat(),
            )
            .ok()
    }
}
