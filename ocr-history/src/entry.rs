//! A finding as the history has it, with all that was said of it.

use std::collections::HashMap;

use ocr_core::{Fate, Identity, Opinion, Precedent};
use serde::Serialize;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::database::{Condition, day};
use crate::{Error, Filter, History};

/// One finding, over its whole life in one change.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Entry {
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
    /// What became of it. A person's word counts before its disappearing.
    pub outcome: Fate,
    /// The day when it was last seen.
    pub date: String,
    /// What people said, oldest first.
    pub feedback: Vec<Remark>,
    #[serde(skip)]
    pub(crate) stored: Stored,
}

#[derive(Debug, Clone)]
pub(crate) struct Stored {
    pub(crate) id: String,
    pub(crate) identity: Identity,
    pub(crate) fingerprints: String,
    pub(crate) authors: Vec<String>,
    pub(crate) is_preview: bool,
    pub(crate) is_fixed: bool,
    pub(crate) first_seen: i64,
}

/// What one person said of a finding.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Remark {
    /// Who.
    pub by: String,
    /// What.
    pub opinion: Opinion,
    /// Why.
    pub reason: String,
    /// Whether it is sure to be from someone who is no author of the change.
    pub is_independent: bool,
    #[serde(skip)]
    pub(crate) given_at: i64,
    #[serde(skip)]
    pub(crate) is_from_host: bool,
}

impl Remark {
    fn weight(&self) -> (bool, i64) {
        (self.is_independent && self.opinion != Opinion::Unclear, self.given_at)
    }
}

pub(crate) fn is_among(names: &[String], name: &str) -> bool {
    names.iter().any(|it| it.to_lowercase() == name.to_lowercase())
}

impl Entry {
    /// The word that counts: the last independent one, else the last.
    pub fn decision(&self) -> Option<&Remark> {
        self.feedback.iter().max_by_key(|it| it.weight())
    }

    /// Of two entries of the same finding, the heavier one counts.
    pub(crate) fn weight(&self) -> Option<(bool, i64)> {
        self.decision().map(Remark::weight)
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

    fn read(row: &AnyRow, remarks: &mut HashMap<String, Vec<Remark>>) -> Result<Self, Error> {
        let text = |name: &str| row.try_get::<String, _>(name);
        let number = |name: &str| row.try_get::<i64, _>(name);
        let stored = Stored {
            id: text("id")?,
            identity: serde_json::from_str(&text("identity")?)?,
            fingerprints: text("fingerprints")?,
            authors: serde_json::from_str(&text("authors")?)?,
            is_preview: number("is_preview")? != 0,
            is_fixed: number("is_fixed")? != 0,
            first_seen: number("first_seen")?,
        };
        let mut feedback = remarks.remove(&stored.id).unwrap_or_default();
        feedback.iter_mut().for_each(|it| it.is_independent &= !is_among(&stored.authors, &it.by));
        let mut entry = Entry {
            repository: text("repository")?,
            change: text("change")?,
            review_id: text("review_id")?,
            fingerprint: stored.identity.fingerprint.clone(),
            rule_id: text("rule_id")?,
            owner: text("owner")?,
            severity: text("severity")?,
            path: stored.identity.path.clone(),
            line: number("line")?.try_into().unwrap_or_default(),
            message: text("message")?,
            code: text("code")?,
            outcome: Fate::Open,
            date: day(number("last_seen")?),
            feedback,
            stored,
        };
        entry.outcome = match entry.decision().map(|it| it.opinion) {
            Some(Opinion::Reject) => Fate::Rejected,
            _ if entry.stored.is_fixed => Fate::Fixed,
            Some(Opinion::Accept) => Fate::Accepted,
            Some(_) => Fate::Unclear,
            None => Fate::Open,
        };
        Ok(entry)
    }
}

impl History {
    /// The findings, newest first.
    pub async fn entries(&self, filter: &Filter) -> Result<Vec<Entry>, Error> {
        self.select(&Condition::new(filter, "last_seen"), usize::MAX).await
    }

    pub(crate) async fn select(
        &self,
        condition: &Condition,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        let said = "SELECT feedback.* FROM feedback JOIN findings it ON it.id = finding_id";
        let mut remarks: HashMap<String, Vec<Remark>> = HashMap::new();
        for row in condition.fetch(&self.pool, said, "given_at", usize::MAX).await? {
            remarks.entry(row.try_get("finding_id")?).or_default().push(Remark {
                by: row.try_get("person")?,
                opinion: serde_json::from_value(row.try_get::<String, _>("opinion")?.into())?,
                reason: row.try_get("reason")?,
                is_independent: row.try_get::<i64, _>("is_verified")? != 0,
                given_at: row.try_get("given_at")?,
                is_from_host: row.try_get::<i64, _>("is_from_host")? != 0,
            });
        }
        let rows = condition
            .fetch(&self.pool, "SELECT it.* FROM findings it", "last_seen DESC, line, id", limit)
            .await?;
        rows.iter().map(|it| Entry::read(it, &mut remarks)).collect()
    }
}
