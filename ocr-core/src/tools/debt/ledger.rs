//! Debt in groups, by rule and owner.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{Language, Severity, Skipped, Warning};

/// All of a revision's debt. No text in it holds a secret that was found.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Ledger {
    /// The repository, as `host/owner/name`, or its folder's name.
    pub repository: String,
    /// The revision, by its name.
    pub revision: String,
    /// Its commit.
    pub commit: String,
    /// Those whose code changes most come first.
    pub groups: Vec<DebtGroup>,
    /// How many findings were left out.
    pub left_out: usize,
    /// The files that could not be read, and may hold more.
    pub skipped: Vec<Skipped>,
    /// What else could not be read.
    pub notes: Vec<String>,
    /// The language of the texts.
    #[serde(skip)]
    pub language: Language,
    /// The rules whose debt was looked for in full. Only their tickets may be changed.
    #[serde(skip)]
    pub searched: BTreeSet<String>,
}

/// One rule's debt in the files of some owners.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct DebtGroup {
    /// The rule, or `todo`, or `expired-suppression` for those of rules that did not run.
    pub rule_id: String,
    /// What that finds.
    pub title: String,
    /// What to do.
    pub suggestion: String,
    /// Whether it tells how the product could be attacked.
    pub is_security: bool,
    /// From `CODEOWNERS`.
    pub owners: Vec<String>,
    /// How many of the last year's changes touched one of its files.
    pub changes: usize,
    /// Those whose file changes most come first.
    pub items: Vec<DebtItem>,
}

/// One thing to mend.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct DebtItem {
    /// What it is.
    pub kind: DebtKind,
    /// Its file.
    pub path: String,
    /// Its line.
    pub line: u32,
    /// What is wrong.
    pub text: String,
    /// A finding's.
    pub severity: Option<Severity>,
    /// How many of the last year's changes touched its file.
    pub changes: usize,
}

/// What a piece of debt is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DebtKind {
    /// A finding that still stands.
    Finding,
    /// An `ocr-ignore` comment whose last day has passed.
    ExpiredSuppression,
    /// An old note of unfinished work.
    Todo,
}

impl Ledger {
    /// `changes` has the commits of each file's changes, and `describe` gives a rule's empty group.
    pub(super) fn add_groups(
        &mut self,
        items: impl Iterator<Item = (String, Vec<String>, DebtItem)>,
        changes: &BTreeMap<String, BTreeSet<String>>,
        describe: impl Fn(&str) -> DebtGroup,
    ) {
        let mut grouped: BTreeMap<_, Vec<DebtItem>> = BTreeMap::new();
        for (rule_id, owners, item) in items {
            let changes = changes.get(&item.path).map_or(0, BTreeSet::len);
            grouped.entry((rule_id, owners)).or_default().push(DebtItem { changes, ..item });
        }
        for ((rule_id, owners), mut items) in grouped {
            items.sort_by_cached_key(|item| (Reverse(item.changes), item.path.clone(), item.line));
            let commits = BTreeSet::from_iter(
                items.iter().filter_map(|item| changes.get(&item.path)).flatten(),
            );
            self.groups.push(DebtGroup {
                changes: commits.len(),
                items,
                owners,
                rule_id: rule_id.clone(),
                ..describe(&rule_id)
            });
        }
        self.groups.sort_by_key(|group| {
            Reverse((
                group.changes,
                group.items.iter().map(|item| item.severity).max(),
                group.items.len(),
            ))
        });
    }

    pub(super) fn warn<'w>(&mut self, warnings: impl IntoIterator<Item = &'w Warning>) {
        self.notes.extend(
            warnings
                .into_iter()
                .map(|Warning { path, line, message }| format!("{path}:{line}: {message}")),
        );
    }
}
