//! A model's new field, for which no migration makes a column.
//!
//! The project's own habit decides: the model's other fields have to stand in its migrations.

use ocr_analysis::syntax::{has_word, plain};
use ocr_uast::paths;
use ocr_uast::sentence::{code, names, say};
use rustc_hash::FxHashSet;

use super::edits::Migrations;
use super::model::{Column, Model};
use super::models;
use super::names::is_column;
use super::sources::{self, may_define_tables};
use crate::change::{Change, File, NEW, OLD};
use crate::formats::operation::Action;
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Place, Weight};
use crate::wording::is_comment;

/// A type with no mark is looked at only in folders with these words.
const MODEL_FOLDERS: [&str; 8] =
    ["model", "models", "entity", "entities", "domain", "db", "database", "store"];
/// Calls and settings by which a program makes its own columns when it starts.
const SYNCHRONISERS: [&str; 2] = ["AutoMigrate", "Sync2"];
const SYNCHRONISING_SETTINGS: [&str; 3] =
    ["ddl-auto=update", "ddl-auto: update", "generation=update"];
/// A type with no mark needs so many fields that are columns, and no other.
const MIN_UNMARKED_FIELDS: usize = 4;
const MAX_MIGRATIONS: usize = 400;

pub(super) fn fields(change: &Change<'_>, migrations: &Migrations<'_, '_>, notes: &mut Notes) {
    for file in
        change.product().filter(|it| !it.paths.contains(&None) && !sources::is_migration(it.path()))
    {
        if file.path().ends_with(".prisma") {
            notes.read.insert(file.path().to_owned(), None);
        }
        let [old, new] =
            [OLD, NEW].map(|side| models::read(file.path(), &file.texts[side], file.trees[side]));
        let is_among_models = has_word(paths::folder(file.path()), &MODEL_FOLDERS);
        for model in new.iter().filter(|it| it.is_marked || is_among_models) {
            let Some(before) = old.iter().find(|it| it.name == model.name) else { continue };
            let old_names = FxHashSet::from_iter(before.columns.iter().map(|it| plain(&it.name)));
            let is_old = |column: &&Column| old_names.contains(&plain(&column.name));
            let (kept, added): (Vec<_>, Vec<_>) = model.columns.iter().partition(is_old);
            if let Some((first, fields)) = added
                .first()
                .zip(names(added.iter().map(|it| &it.field)))
                .filter(|_| file.trees[NEW].is_none())
            {
                let name = code(&model.name);
                notes.state(
                    FactKind::Schema,
                    Weight::Medium,
                    file.place(NEW, first.span),
                    say!("The model {name} gains {fields}", "模型 {name} 新增 {fields:#}"),
                );
            }
            let unmigrated = Vec::from_iter(
                added.into_iter().filter(|it| !is_migrated_in_change(change, file, model, it)),
            );
            // Where no mark names a field's column, any new one of the table may be it.
            let may_be_mapped =
                !model.is_marked && migrations.steps().any(|(_, it)| model.has_table(&it.table));
            if !unmigrated.is_empty() && !may_be_mapped {
                report(change, file, model, (&kept, &unmigrated), notes);
            }
        }
    }
}

/// Whether the change's other files make the column, or compute it in a query.
fn is_migrated_in_change(
    change: &Change<'_>,
    own: &File<'_>,
    model: &Model,
    column: &Column,
) -> bool {
    let name = plain(&column.name);
    change.files.iter().any(|file| {
        let added = plain(&file.edited_text(NEW));
        let is_source = !std::ptr::eq(file, own)
            && may_define_tables(file.path(), change.language(file.path()).is_some());
        // gorm's and xorm's migrations hand over a whole type.
        let takes_type = is_source
            && added.contains(&plain(&model.name))
            && ["automigrate", "sync"].iter().any(|it| added.contains(it));
        takes_type
            || added.contains(&name) && (is_source || added.contains("altertable"))
            || file
                .edited_text(NEW)
                .to_lowercase()
                .replace(['"', '`'], "")
                .contains(&format!(" as {}", column.name.to_lowercase()))
    })
}

fn report(
    change: &Change<'_>,
    file: &File<'_>,
    model: &Model,
    (kept, added): (&[&Column], &[&Column]),
    notes: &mut Notes,
) {
    let Some(History { columns, texts }) = History::of(change, model) else { return };
    let place_of =
        |column: &Column| columns.iter().find(|it| is_column(&it.0, &column.name)).map(|it| &it.1);
    for column in added.iter().filter(|it| {
        place_of(it).is_none()
            && !texts.iter().any(|(text, read)| {
                text.contains(&plain(&it.name))
                    && read.iter().all(|other| !is_column(other, &it.name))
            })
    }) {
        let likes = Vec::from_iter(kept.iter().filter(|it| {
            it.shape.is_none() || column.shape.is_none_or(|shape| it.shape == Some(shape))
        }));
        let stored = Vec::from_iter(likes.iter().filter_map(|it| Some((it, place_of(it)?))));
        let is_habit = match (model.is_marked, column.shape) {
            (true, None) => !stored.is_empty() && stored.len() * 3 >= likes.len() * 2,
            (true, Some(_)) => {
                stored.iter().any(|it| it.0.shape.is_some()) && stored.len() * 10 >= likes.len() * 9
            }
            (false, _) => stored.len() == kept.len() && kept.len() >= MIN_UNMARKED_FIELDS,
        };
        if let Some((sibling, place)) =
            stored.last().filter(|_| is_habit && !synchronises(change, file))
        {
            let (field, name) = (code(&column.field), code(&model.name));
            let explanation = say!(
                "{field} is a new field of {name}, and no migration makes its column",
                "{field} 是 {name} 的新字段，但没有迁移创建对应的列"
            );
            let habit = say!(
                "{some} of its {all} other fields have a column in the migrations, such as {example}",
                "其余 {all} 个字段中有 {some} 个在迁移中有对应的列，例如 {example}",
                some = stored.len(),
                all = likes.len(),
                example = code(&sibling.name)
            );
            let flaw = Flaw::new(FlawKind::MissingMigration, file.path(), column.span, explanation);
            notes.flaws.push(flaw.citing((*place).clone(), habit).guessed(column.shape.is_some()));
        }
    }
}

/// What the project's migrations make of one table.
struct History {
    columns: Vec<(String, Place)>,
    /// The names that each file spells, and the columns that were read from it. It may make any of the others.
    texts: Vec<(FxHashSet<String>, Vec<String>)>,
}

impl History {
    /// `None` if there are too many migrations to read.
    fn of(change: &Change<'_>, model: &Model) -> Option<Self> {
        let stems = [model.stem(), plain(&model.name)];
        let paths = change.own_paths(|it| may_define_tables(it, change.language(it).is_some()));
        let texts = paths.filter_map(|path| Some((path, change.project.text(path)?)));
        let naming = texts.filter(|(path, text)| {
            let text = text.to_ascii_lowercase().replace('_', "");
            stems.iter().any(|it| text.contains(it))
                && !has_word(paths::folder(path), &["test", "tests", "testdata"])
        });
        let naming = Some(Vec::from_iter(naming)).filter(|it| it.len() <= MAX_MIGRATIONS)?;
        let mut history = History { columns: Vec::new(), texts: Vec::new() };
        let (mut steps, mut former_names) = (Vec::new(), Vec::new());
        for (path, text) in naming {
            let Some(read) = sources::read(path, &text, change.tree(path)) else { continue };
            let script = read.map(|it| it.0).ok();
            let columns = script
                .iter()
                .flat_map(|it| &it.operations)
                .flat_map(|it| it.action.column().into_iter().chain(it.action.lost_column()));
            let is_whole = change.language(path).is_none()
                && script.as_ref().is_some_and(|it| it.unread.is_empty());
            let code = text.lines().filter(|it| !is_comment(it.trim_start()));
            let names = code.flat_map(|it| it.split(['"', '\'', '`', ' ', '(']));
            let is_in_doubt = !is_whole && names.clone().any(|it| model.has_table(it));
            let names = names.filter(|_| is_in_doubt).map(plain);
            history.texts.push((names.collect(), columns.map(str::to_owned).collect()));
            steps.extend(script.into_iter().flat_map(|it| it.operations).map(|it| (path, it)));
        }
        for (path, step) in steps.iter().rev() {
            let is_own = |table: &str| model.has_table(table) || former_names.contains(&table);
            match &step.action {
                Action::RenameTable(to) if is_own(to) => former_names.push(&step.table),
                action if is_own(&step.table) => {
                    history.columns.extend(
                        action
                            .column()
                            .map(|it| (it.to_owned(), change.place(path, step.span.start))),
                    );
                }
                _ => {}
            }
        }
        Some(history)
    }
}

fn synchronises(change: &Change<'_>, file: &File<'_>) -> bool {
    let holders = change.language(file.path()).into_iter().flat_map(|language| {
        SYNCHRONISERS.iter().flat_map(move |it| change.project.files_with(language, &[it]))
    });
    let mut settings = change
        .own_paths(|it| paths::file_name(it).starts_with("application.") && !change.is_test(it));
    holders.into_iter().any(|it| !may_define_tables(it, true) && !change.is_test(it))
        || settings.any(|path| {
            change
                .project
                .text(path)
                .is_some_and(|text| SYNCHRONISING_SETTINGS.iter().any(|it| text.contains(it)))
        })
}
