//! What was merged and is still to be mended: findings, expired suppressions and old TODOs.

mod comments;
mod ledger;
mod owners;

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use ocr_survey::{Timeline, WINDOW, YEAR_SECONDS};
use ocr_uast::paths;
use ocr_uast::sentence::{Sentence, say};
use rayon::prelude::*;

use self::comments::{Comments, Expired};
pub use self::ledger::{DebtGroup, DebtItem, DebtKind, Ledger};
use self::owners::Owners;
use crate::review::past::History;
use crate::{Category, Error, Finding, Language, Report, Repository, Reviewer};

const TODO: &str = "todo";
const EXPIRED: &str = "expired-suppression";

/// A revision's debt, before it is decided which findings count.
pub struct Debt {
    /// Its scan, to which a history can add what people have said.
    pub report: Report,
    repository: String,
    owners: Owners,
    /// By path.
    expired: Vec<(String, Expired)>,
    /// Each one's path, line, day and text. `None` if their ages are not known.
    todos: Option<Vec<(String, u32, Date, String)>>,
    /// The commits that touched each file within a year.
    changes: BTreeMap<String, BTreeSet<String>>,
    notes: Vec<String>,
}

impl Reviewer {
    /// The debt of `revision`, or of the default branch. A TODO counts once it is `todo_days` old.
    #[doc(hidden)]
    pub fn debt(
        &self,
        repository: &Repository,
        revision: Option<&str>,
        todo_days: u32,
    ) -> Result<Debt, Error> {
        let change = repository.scan_of(revision)?;
        let (policy, (report, mask)) = (self.rules_for(&change)?, self.review_once(&change)?);
        let history = History::read(&self.options, &policy, repository, (&change.head, WINDOW))?;
        let (owners, comments) = self.with_project(&change, |project, focus| {
            let is_own = |path: &&String| {
                focus.exclusion(path, project.read(path).ok().as_deref()).is_none()
            };
            let own = change.new.paths().par_iter().filter(is_own);
            let comments = own.filter_map(|path| {
                Some((path.clone(), comments::read(project, path, (policy.today, &mask))?))
            });
            (Owners::read(project.snapshot()), comments.collect::<Vec<_>>())
        })?;
        let newest = policy
            .today
            .saturating_sub(jiff::SignedDuration::from_hours(24 * i64::from(todo_days)));
        let todos = match history.is_shallow {
            true => Err("this clone is shallow, so its changes are counted only in part, and the age of a TODO is not known; `git fetch --unshallow` gets the rest".to_owned()),
            false => old_todos(repository, &change.head, &comments, newest).map_err(|error| format!("the age of a TODO is not known: {error}")),
        };
        let name = repository.name();
        let is_folder = std::path::Path::new(&name).is_absolute();
        Ok(Debt {
            report,
            repository: if is_folder {
                paths::file_name(&name.replace('\\', "/")).to_owned()
            } else {
                name
            },
            owners,
            changes: changes_of_a_year(&history, change.new.paths()),
            expired: comments
                .into_iter()
                .flat_map(|(path, found)| {
                    found.expired.into_iter().map(move |expired| (path.clone(), expired))
                })
                .collect(),
            notes: todos.as_ref().err().into_iter().cloned().collect(),
            todos: todos.ok(),
        })
    }
}

fn old_todos(
    repository: &Repository,
    commit: &str,
    comments: &[(String, Comments)],
    newest: Date,
) -> Result<Vec<(String, u32, Date, String)>, Error> {
    let of_file = |(path, Comments { todos, .. }): &(String, Comments)| {
        let times = repository.line_times(
            commit,
            path,
            &Vec::from_iter(todos.iter().map(|(line, _)| *line)),
        )?;
        let dated = todos.iter().filter_map(|(line, text)| {
            let day =
                Offset::UTC.to_datetime(Timestamp::from_second(*times.get(line)?).ok()?).date();
            (day <= newest).then(|| (path.clone(), *line, day, text.clone()))
        });
        Ok(Vec::from_iter(dated))
    };
    let files = comments.par_iter().filter(|(_, found)| !found.todos.is_empty());
    Ok(files.map(of_file).collect::<Result<Vec<_>, Error>>()?.concat())
}

/// The year ends with the last change, so that the counts stay as they are while the code does.
fn changes_of_a_year(
    history: &History<'_>,
    paths: &[String],
) -> BTreeMap<String, BTreeSet<String>> {
    let timeline = Timeline::new(history.paths(), history.changes());
    let since = history.changes().first().map_or(0, |last| last.time - YEAR_SECONDS);
    let of_file = |path: &String| {
        let recent = timeline.of(path).iter().filter(|step| step.change.time >= since);
        let commits = BTreeSet::from_iter(recent.map(|step| step.change.commit.clone()));
        (!commits.is_empty()).then(|| (path.clone(), commits))
    };
    paths.iter().filter_map(of_file).collect()
}

impl Debt {
    /// Groups it. `counts` is given each finding with its place in the report.
    pub fn ledger(&self, language: Language, counts: impl Fn(usize, &Finding) -> bool) -> Ledger {
        let report = self.report.in_language(language);
        let worded = |text: Sentence| language.pick(text.english, text.chinese);
        let item = |kind, path: &str, line, text| DebtItem {
            kind,
            path: path.to_owned(),
            line,
            text,
            severity: None,
            changes: 0,
        };
        let (mut items, mut listed) = (Vec::new(), BTreeSet::new());
        for (path, Expired { line, target, rule_id, last_day, reason }) in &self.expired {
            let mut nearby = report
                .findings
                .iter()
                .filter(|finding| (&finding.path, &finding.rule_id) == (path, rule_id));
            let finding = nearby.find(|finding| (finding.line..=finding.end_line).contains(target));
            let message =
                finding.map(|finding| format!("; {}", finding.message)).unwrap_or_default();
            let text = say!(
                "the suppression of `{rule_id}` expired on {last_day} ({reason}){message}",
                "对 `{rule_id}` 的抑制已于 {last_day} 到期（{reason}）{message}"
            );
            let found = item(DebtKind::ExpiredSuppression, path, *line, worded(text));
            listed.extend(finding.map(|finding| &finding.fingerprint));
            items.push((
                report.rule(rule_id).map_or(EXPIRED, |rule| &rule.id),
                DebtItem { severity: finding.map(|finding| finding.severity), ..found },
            ));
        }
        for (path, line, day, text) in self.todos.iter().flatten() {
            items.push((
                TODO,
                item(
                    DebtKind::Todo,
                    path,
                    *line,
                    worded(say!("{text} (since {day})", "{text}（始于 {day}）")),
                ),
            ));
        }
        let unlisted = report
            .findings
            .iter()
            .enumerate()
            .filter(|(_, finding)| !listed.contains(&finding.fingerprint));
        let (counted, left_out): (Vec<_>, Vec<_>) =
            unlisted.partition(|(at, finding)| counts(*at, finding));
        for (_, finding) in counted {
            let found =
                item(DebtKind::Finding, &finding.path, finding.line, finding.message.clone());
            items.push((&finding.rule_id, DebtItem { severity: Some(finding.severity), ..found }));
        }
        let searched = report
            .rules
            .iter()
            .map(|rule| rule.id.as_str())
            .chain([EXPIRED])
            .chain(self.todos.as_ref().map(|_| TODO));
        let mut ledger = Ledger {
            repository: self.repository.clone(),
            revision: report.manifest.subject.clone(),
            commit: report.manifest.head.clone(),
            groups: Vec::new(),
            left_out: left_out.len(),
            skipped: report.skipped.iter().filter(|file| file.kind.is_missed()).cloned().collect(),
            notes: self.notes.clone(),
            language,
            searched: searched.map(str::to_owned).collect(),
        };
        ledger.warn(&self.owners.warnings);
        ledger.warn(report.warnings.iter().filter(|warning| warning.path.starts_with(".ocr")));
        let items = items
            .into_iter()
            .map(|(rule_id, item)| (rule_id.to_owned(), self.owners.of(&item.path), item));
        ledger.add_groups(items, &self.changes, |rule_id| describe(&report, rule_id));
        ledger
    }
}

fn describe(report: &Report, rule_id: &str) -> DebtGroup {
    let pick =
        |english: &str, chinese: &str| report.manifest.language.pick(english, chinese).to_owned();
    let (title, suggestion) = match report.rule(rule_id) {
        Some(rule) => (rule.title.clone(), rule.suggestion.clone()),
        None if rule_id == TODO => (
            pick("Old TODO comments", "遗留已久的待办注释"),
            pick(
                "Finish the work, delete the comment, or name a ticket in it.",
                "完成这项工作、删除注释，或在其中注明工单。",
            ),
        ),
        None => (
            pick("Expired suppressions", "已到期的抑制注释"),
            pick("Delete the comment, or give it a new date.", "删除该注释，或更新其日期。"),
        ),
    };
    // A suppression of a rule that did not run may be about security too.
    let is_security =
        report.rule(rule_id).map_or(rule_id == EXPIRED, |rule| rule.category == Category::Security);
    DebtGroup { title, suggestion, is_security, ..DebtGroup::default() }
}
