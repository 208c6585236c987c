//! What the history says about a change and about a line.

use super::Repository;
use crate::{Change, LastChange, Manifest, Provenance, ReviewScope};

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
    /// The e-mail address that git knows its user by.
    #[doc(hidden)]
    pub fn user(&self) -> Option<String> {
        self.git.ask(&["config", "user.email"]).ok().flatten()
    }

    /// Its name in a history.
    pub fn name(&self) -> String {
        let remote = self.git.ask(&["config", "remote.origin.url"]).ok().flatten();
        Provenance::new(
            &remote.unwrap_or_else(|| self.root().display().to_string()),
            "",
            Vec::new(),
        )
        .repository
    }

    /// `head` or else the commit that is checked out, and the checked-out branch if it ends there.
    pub(crate) fn tip_and_branch(&self, head: Option<&str>) -> (String, Option<String>) {
        let ask = |arguments: &[&str]| self.git.ask(arguments).ok().flatten();
        let checked_out = ask(&["rev-parse", "--verify", "--quiet", "HEAD"]).unwrap_or_default();
        let tip = head.unwrap_or(&checked_out);
        let branch =
            ask(&["symbolic-ref", "--quiet", "--short", "HEAD"]).filter(|_| tip == checked_out);
        (tip.to_owned(), branch)
    }

    /// Whose change a review of this repository was of. Reviews that see different parts of the
    /// work are of different changes, so that what one leaves out does not count as fixed.
    pub fn provenance(&self, manifest: &Manifest) -> Provenance {
        let Manifest { base, head, inputs, .. } = manifest;
        let is_commit = |id: &str| !id.is_empty() && id.bytes().all(|it| it.is_ascii_hexdigit());
        let (tip, branch) = self.tip_and_branch(Some(head.as_str()).filter(|it| is_commit(it)));
        let place = branch.unwrap_or_else(|| tip.clone());
        let change = match inputs.scope {
            ReviewScope::Range => format!("branch {place} since {base:.10}"),
            ReviewScope::Commit => format!("commit {head}"),
            ReviewScope::Scan => format!("scan of {place}"),
            ReviewScope::Staged => format!("staged work on {place} at {base:.10}"),
            ReviewScope::Worktree => format!("work on {place} since {base:.10}"),
            _ => format!(
                "diff {}",
                crate::report::identity::digest(&format!(
                    "{}{}",
                    manifest.subject,
                    jiff::Timestamp::now()
                ))
            ),
        };
        let range = if is_commit(base) { format!("{base}..{tip}") } else { tip.clone() };
        let log = [&LOG[..], &["--max-count=-1", "--format=%ae", &range, "--"]].concat();
        let log = if inputs.scope == ReviewScope::Scan { None } else { self.git.run(&log).ok() };
        let mut authors: Vec<_> = log.unwrap_or_default().lines().map(str::to_owned).collect();
        authors
            .extend(self.user().filter(|_| head.is_empty() && inputs.scope != ReviewScope::Scan));
        Provenance::new(&self.name(), &change, authors)
    }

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
