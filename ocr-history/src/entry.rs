//! A finding as the history has it, with all that was said of it.

use std::collections::HashMap;

use ocr_core::{Fate, Identity, Opinion, Precedent, without_secrets};
use serde::Serialize;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::database::{Condition, day};
use crate::remark::{self, is_among};
use crate::{Error, Filter, History, Remark};

/// One finding, over its whole life in one change.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its id, which stays the same when its fingerprint changes.
    pub id: String,
    /// Its repository.
    pub repository: String,
    /// Its change.
    pub change: String,
    /// The last review that had it.
    pub review_id: String,
    /// Its last fingerprint.
    pub fingerprint: String,
    /// Its rule.
    pub rule_id: String,
    /// That rule's owner, or nothing.
    pub owner: String,
    /// Its severity.
    pub severity: String,
    /// Its file.
    pub path: String,
    /// Its line.
    pub line: u32,
    /// What it said.
    pub message: String,
    /// Its code, with secrets masked.
    pub code: String,
    /// What became of it. A rejection counts before its disappearing.
    pub outcome: Fate,
    /// The day when it was last seen.
    pub date: String,
    /// Each person's last word, in this change or in another that has had it, oldest first.
    pub feedback: Vec<Remark>,
    /// All that they have said, with what was replaced or taken back.
    pub log: Vec<Remark>,
    #[serde(skip)]
    pub(crate) stored: Stored,
}

#[derive(Debug, Clone)]
pub(crate) struct Stored {
    /// Its entries in other changes have the same.
    pub(crate) lineage: String,
    pub(crate) identity: Identity,
    pub(crate) fingerprints: String,
    pub(crate) is_preview: bool,
    pub(crate) is_fixed: bool,
    pub(crate) is_suppressed: bool,
    /// In lower case.
    pub(crate) words: String,
    pub(crate) first_seen: i64,
}

impl Entry {
    /// The word that counts: the last independent one, else the last.
    pub fn decision(&self) -> Option<&Remark> {
        self.feedback.iter().max_by_key(|it| it.weight())
    }

    pub(crate) fn reason(&self) -> &str {
        self.decision().map_or("", |it| &it.reason)
    }

    pub(crate) fn has_had(&self, fingerprint_start: &str) -> bool {
        self.stored.fingerprints.contains(&format!(" {fingerprint_start}"))
    }

    /// What it is about, for comparing it with others.
    pub(crate) fn text(&self) -> String {
        format!("{}\n{}", self.message, self.code)
    }

    pub(crate) fn precedent(&self) -> Precedent {
        let mut it = Precedent::default();
        [it.rule_id, it.path, it.message, it.date] =
            [&self.rule_id, &self.path, &self.message, &self.date].map(String::clone);
        (it.line, it.outcome, it.reason) = (self.line, self.outcome, self.reason().to_owned());
        it
    }

    fn read(row: &AnyRow, logs: &HashMap<String, Vec<Remark>>) -> Result<Self, Error> {
        let text = |name: &str| row.try_get::<String, _>(name);
        let number = |name: &str| row.try_get::<i64, _>(name);
        let stored = Stored {
            lineage: text("lineage")?,
            words: text("words")?,
            is_suppressed: number("is_suppressed")? != 0,
            identity: serde_json::from_str(&text("identity")?)?,
            fingerprints: text("fingerprints")?,
            is_preview: number("is_preview")? != 0,
            is_fixed: number("is_fixed")? != 0,
            first_seen: number("first_seen")?,
        };
        let authors: Vec<String> = serde_json::from_str(&text("authors")?)?;
        let entry = Entry {
            id: text("id")?,
            repository: text("repository")?,
            change: text("change")?,
            review_id: text("review_id")?,
            fingerprint: stored.identity.fingerprint.clone(),
            rule_id: text("rule_id")?,
            owner: text("owner")?,
            severity: text("severity")?,
            path: stored.identity.path.clone(),
            line: number("line")?.try_into().unwrap_or_default(),
            // An earlier release masked less.
            message: without_secrets(&text("message")?),
            code: without_secrets(&text("code")?),
            outcome: Fate::Open,
            date: day(number("last_seen")?),
            feedback: Vec::new(),
            log: logs.get(&stored.lineage).cloned().unwrap_or_default(),
            stored,
        };
        Ok(entry.judged_for(&authors))
    }

    /// With its feedback and its outcome as they count in a change that has these authors.
    pub(crate) fn judged_for(mut self, authors: &[String]) -> Self {
        self.log
            .iter_mut()
            .for_each(|it| it.is_independent = it.was_independent && !is_among(authors, &it.by));
        self.feedback = remark::standing(&self.log);
        self.outcome = match self.decision().map(|it| it.opinion) {
            Some(Opinion::Reject) => Fate::Rejected,
            _ if self.stored.is_fixed => Fate::Fixed,
            _ if self.stored.is_suppressed => Fate::Suppressed,
            Some(Opinion::Accept) => Fate::Accepted,
            Some(_) => Fate::Unclear,
            None => Fate::Open,
        };
        self
    }
}

impl History {
    /// The findings, newest first.
    pub async fn entries(&self, filter: &Filter) -> Result<Vec<Entry>, Error> {
        self.select(&Condition::new(filter, "last_seen"), usize::MAX).await
    }

    /// Each finding once, as it was last seen, however many changes have had it.
    pub(crate) async fn distinct_entries(&self, filter: &Filter) -> Result<Vec<Entry>, Error> {
        self.select(&filter.findings(), usize::MAX).await
    }

    pub(crate) async fn select(
        &self,
        condition: &Condition,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        self.select_in_order(condition, "last_seen DESC, line, id", limit).await
    }

    pub(crate) async fn select_in_order(
        &self,
        condition: &Condition,
        order: &'static str,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        let rows =
            condition.fetch(&self.pool, "SELECT it.* FROM findings it", order, limit).await?;
        let lineages = rows.iter().map(|it| it.try_get("lineage")).collect::<Result<_, _>>()?;
        let logs = self.logs(lineages).await?;
        rows.iter().map(|it| Entry::read(it, &logs)).collect()
    }
}

impl Filter {
    /// Its findings, each once.
    pub(crate) fn findings(&self) -> Condition {
        let all = Condition::new(self, "last_seen");
        if self.change.is_some() { all } else { all.distinct() }
    }
}
