//! How the team has fixed findings: the code before, and the code that took its place.

use ocr_core::{Details, Fate, Report, ViewLine, without_secrets};
use serde::Serialize;
use sqlx::{AnyConnection, Row};

use crate::database::{Condition, storable};
use crate::likeness::Words;
use crate::{Entry, Error, History};

/// Less alike code is no new version of the finding's, which was then deleted or rewritten.
const LEAST_LIKENESS: f64 = 0.25;
const LINES_AROUND: u32 = 2;
/// How many of a rule's newest fixes are looked at for examples.
const MAX_CANDIDATES: usize = 50;

/// A finding that was fixed. It does not say by whom.
#[derive(Debug, Clone, Serialize)]
pub struct PastFix {
    /// Its file.
    pub path: String,
    /// The day when it was last seen.
    pub date: String,
    /// Its code.
    pub before: String,
    /// The same place after the fix.
    pub after: String,
}

/// The added lines that are most like the finding's, with those around them.
fn successor(entry: &Entry, report: &Report, details: &Details) -> Option<String> {
    let file = details.files.iter().find(|file| file.new_path.as_ref() == Some(&entry.path))?;
    let lines = Vec::from_iter(
        file.lines
            .iter()
            .filter_map(|ViewLine(old, new, text)| Some(((*new)?, old.is_none(), text.as_str()))),
    );
    let text = |first: u32, last: u32| {
        Vec::from_iter(
            lines.iter().filter(|(line, ..)| (first..=last).contains(line)).map(|(.., text)| *text),
        )
        .join("\n")
    };
    let standing = report
        .findings
        .iter()
        .filter(|finding| (&finding.path, &finding.rule_id) == (&entry.path, &entry.rule_id));
    let standing = Vec::from_iter(standing.map(|finding| finding.line..=finding.end_line));
    let (words, more) =
        (Words::of(&entry.code), entry.code.lines().count().saturating_sub(1) as u32);
    let added = lines.iter().filter(|(line, is_added, _)| {
        *is_added && !standing.iter().any(|lines| lines.contains(line))
    });
    let scored =
        added.map(|(line, ..)| (words.likeness(&Words::of(&text(*line, line + more))), *line));
    let (_, line) =
        scored.filter(|(likeness, _)| *likeness >= LEAST_LIKENESS).max_by(|one, other| {
            one.0
                .total_cmp(&other.0)
                .then(other.1.abs_diff(entry.line).cmp(&one.1.abs_diff(entry.line)))
        })?;
    Some(
        text(line.saturating_sub(LINES_AROUND), line + more + LINES_AROUND)
            .trim_matches('\n')
            .to_owned(),
    )
}

/// `report` is the first that no longer has the finding.
pub(crate) async fn put(
    connection: &mut AnyConnection,
    entry: &Entry,
    report: &Report,
    details: Option<&Details>,
) -> Result<(), Error> {
    sqlx::query("DELETE FROM fixes WHERE finding_id = $1")
        .bind(&entry.id)
        .execute(&mut *connection)
        .await?;
    if let Some(code) = details.and_then(|details| successor(entry, report, details)) {
        sqlx::query("INSERT INTO fixes VALUES ($1, $2)")
            .bind(&entry.id)
            .bind(storable(&code))
            .execute(connection)
            .await?;
    }
    Ok(())
}

impl History {
    /// The newest fixes among `findings`, each with other code.
    pub(crate) async fn past_fixes(
        &self,
        mut findings: Condition,
        rule_id: &str,
        most: usize,
    ) -> Result<Vec<PastFix>, Error> {
        findings.add(
            "it.rule_id = ? AND it.is_fixed = 1 AND it.id IN (SELECT finding_id FROM fixes)",
            rule_id,
        );
        let mut fixes = Vec::<PastFix>::new();
        for entry in self.select(&findings, MAX_CANDIDATES).await? {
            if entry.outcome == Fate::Fixed
                && fixes.len() < most
                && fixes.iter().all(|fix| fix.before != entry.code)
            {
                // ocr-ignore: performance/query-in-loop -- it runs only for the few fixes that are shown
                let row = sqlx::query("SELECT code FROM fixes WHERE finding_id = $1")
                    .bind(&entry.id)
                    .fetch_one(&self.pool)
                    .await?;
                let after = without_secrets(&row.try_get::<String, _>("code")?);
                fixes.push(PastFix {
                    path: entry.path,
                    date: entry.date,
                    before: entry.code,
                    after,
                });
            }
        }
        Ok(fixes)
    }
}
