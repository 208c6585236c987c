//! A column that a migration drops or renames, while a model or a query still has it.

use ocr_analysis::syntax::plain;
use ocr_uast::sentence::{code, say};
use ocr_uast::{Kind, Span, paths};

use super::edits::Migrations;
use super::models;
use super::names::{is_column, spellings, type_stem};
use super::sources::{is_migration, may_define_tables};
use crate::change::{Change, NEW};
use crate::formats::operation::Action;
use crate::notes::{Flaw, FlawKind, Notes};

const MAX_COLUMNS: usize = 16;
/// How many files that spell the table and the column are read for one column.
const MAX_FILES: usize = 40;
const MAX_CITED: usize = 4;

pub(super) fn dropped_columns(
    change: &Change<'_>,
    migrations: &Migrations<'_, '_>,
    notes: &mut Notes,
) {
    let steps = Vec::from_iter(migrations.steps());
    let dropped = steps
        .iter()
        .enumerate()
        .filter_map(|(at, (file, step))| Some((at, file, step, step.action.lost_column()?)));
    let mut seen = rustc_hash::FxHashSet::default();
    for (at, file, step, column) in
        dropped.filter(|it| seen.insert((&it.2.table, it.3))).take(MAX_COLUMNS)
    {
        let mut later = steps[at + 1..]
            .iter()
            .map(|it| it.1)
            .filter(|it| plain(&it.table) == plain(&step.table));
        let comes_back = later.any(|it| {
            it.action == Action::CreateTable
                || it.action.column().is_some_and(|it| plain(it) == plain(column))
        });
        let is_respelled = step.action.column().is_some_and(|it| plain(it) == plain(column));
        // A migration that comes with an older turn, or a whole history, may be undone by one that was there.
        let is_last = change.project.starting_with(paths::folder(file.path())).iter().all(|it| {
            it.as_str() <= file.path()
                || change.is_changed(it)
                || !is_migration(it)
                || !change.project.may_mention(it, column)
        });
        let mut uses = if comes_back || is_respelled || !is_last {
            Vec::new()
        } else {
            uses(change, &step.table, column)
        }
        .into_iter();
        let Some((path, span)) = uses.next() else { continue };
        let verb = if step.action.column().is_some() {
            say!("renames", "重命名")
        } else {
            say!("drops", "删除")
        };
        let explanation = say!(
            "a migration in this change {verb} {column} of {table}, which is still used here",
            "本次变更中的迁移{verb:#}了表 {table} 的列 {column}，但此处仍在使用它",
            column = code(column),
            table = code(&step.table)
        );
        let flaw = Flaw::new(FlawKind::DroppedColumnInUse, path, span, explanation)
            .citing(file.place(NEW, step.span), say!("the migration", "该迁移"));
        let flaw = uses.take(MAX_CITED).fold(flaw, |flaw, (path, span)| {
            flaw.citing(change.place(path, span.start), say!("another use", "另一处使用"))
        });
        notes.flaws.push(flaw.caused_by(file.place(NEW, step.span)));
    }
}

/// The fields of the table's models first, and then the statements that name both.
fn uses<'c>(change: &Change<'c>, table: &str, column: &str) -> Vec<(&'c str, Span)> {
    let (words, stem) =
        (spellings(column), type_stem(table.split_once('_').map_or(table, |it| it.1)));
    let is_read = |path: &str| match change.language(path) {
        Some(_) => !may_define_tables(path, true),
        None => {
            matches!(paths::extension(path), Some("prisma" | "sql" | "xml")) && !is_migration(path)
        }
    };
    let holders = change.own_paths(is_read).filter(|path| {
        words.iter().any(|it| change.project.may_mention(path, it)) && !change.is_test(path)
    });
    let holders = holders.filter_map(|path| {
        Some((path, change.project.text(path).filter(|it| plain(it).contains(&stem))?))
    });
    let mut holders = Vec::from_iter(holders);
    holders.sort_by_key(|(path, _)| !plain(path).contains(&stem));
    let (mut fields, mut statements) = (Vec::new(), Vec::new());
    for (path, text) in holders.into_iter().take(MAX_FILES) {
        let tree = change.tree(path);
        let models = models::read(path, &text, tree)
            .into_iter()
            .filter(|it| it.is_marked && it.has_table(table));
        fields.extend(
            models
                .flat_map(|it| it.columns)
                .filter(|it| {
                    is_column(column, &it.name)
                        || is_column(&it.name, column) && it.name.len() == column.len()
                })
                .map(|it| (path, it.span)),
        );
        let pieces: Vec<(usize, &str)> = match tree {
            Some(root) => {
                let texts = root.subtree().filter(|it| {
                    matches!(it.kind(), Kind::StringLiteral | Kind::Template)
                        && !change.is_test_code(NEW, *it)
                });
                texts.map(|it| (it.span().start as usize, it.source())).collect()
            }
            None => {
                let ends = if path.ends_with(".xml") { "\n\n" } else { ";" };
                text.split_inclusive(ends)
                    .scan(0, |at, it| Some((std::mem::replace(at, *at + it.len()), it)))
                    .collect()
            }
        };
        let found = pieces
            .into_iter()
            .filter_map(|(start, it)| Some(start + place_in_query(it, table, column)?));
        statements.extend(found.map(|at| (path, Span::from(at..at + column.len()))));
    }
    statements.dedup();
    fields.extend(statements);
    fields
}

/// Where a query of this table names the column. In a join, the column has to carry the table's name or alias.
fn place_in_query(text: &str, table: &str, column: &str) -> Option<usize> {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let lower = text.to_ascii_lowercase();
    let pieces = lower
        .split_inclusive(|it| !is_in_word(it))
        .scan(0, |at, it| Some((std::mem::replace(at, *at + it.len()), it)));
    let words = Vec::from_iter(
        pieces
            .map(|(at, it)| (at, it.trim_end_matches(|it| !is_in_word(it))))
            .filter(|it| !it.1.is_empty()),
    );
    let sources = Vec::from_iter(
        (1..words.len()).filter(|at| ["from", "join", "into", "update"].contains(&words[at - 1].1)),
    );
    let own = *sources.iter().find(|at| words[**at].1.eq_ignore_ascii_case(table))?;
    let aliases = &words[own..words.len().min(own + 3)];
    let is_alone = sources.iter().all(|at| words[*at].1 == words[own].1 || words[*at].1 == "set");
    let is_of_table =
        |at: usize| match lower[..words[at].0].trim_end_matches(['"', '`']).ends_with('.') {
            true => aliases.iter().any(|it| it.1 == words[at - 1].1),
            false => is_alone && words[at - 1].1 != "as",
        };
    (1..words.len())
        .find(|at| words[*at].1.eq_ignore_ascii_case(column) && is_of_table(*at))
        .map(|at| words[at].0)
}
