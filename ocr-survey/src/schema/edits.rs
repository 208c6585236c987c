//! The changed files that define tables, and the faults that their new steps have by themselves.

use ocr_analysis::syntax::plain;
use ocr_index::digest;
use ocr_uast::sentence::{code, say};
use ocr_uast::{Kind, Node, Span, paths};
use rustc_hash::FxHashMap;

use super::sources::{self, is_migration, may_define_tables};
use crate::change::{Change, File, NEW, OLD};
use crate::formats::liquibase::ChangeSet;
use crate::formats::operation::{Action, Operation, Script};
use crate::formats::sql;
use crate::notes::{Flaw, FlawKind, Notes};

pub(super) struct Edited<'f, 'c> {
    pub(super) file: &'f File<'c>,
    /// The operations that only the old side has, and those that only the new has.
    pub(super) own: [Vec<Operation>; 2],
    /// Where it differs from what databases have already run.
    pub(super) rewritten: Option<Span>,
}

pub(super) struct Migrations<'f, 'c>(pub(super) Vec<Edited<'f, 'c>>);

impl<'f, 'c> Migrations<'f, 'c> {
    pub(super) fn new(change: &'f Change<'c>, notes: &mut Notes) -> Self {
        let files = change
            .product()
            .filter(|it| may_define_tables(it.path(), change.language(it.path()).is_some()));
        Migrations(files.filter_map(|it| Edited::new(it, notes)).collect())
    }

    /// Each new step, in the order in which they run.
    pub(super) fn steps(&self) -> impl Iterator<Item = (&'f File<'c>, &Operation)> + Clone {
        self.0.iter().flat_map(|edited| edited.own[NEW].iter().map(|it| (edited.file, it)))
    }

    pub(super) fn required_columns(&self, notes: &mut Notes) {
        let mut empty = rustc_hash::FxHashSet::default();
        for (file, step) in self.steps() {
            match &step.action {
                Action::CreateTable | Action::Clear => _ = empty.insert(plain(&step.table)),
                Action::RenameTable(to) if empty.contains(&plain(&step.table)) => {
                    _ = empty.insert(plain(to))
                }
                Action::AddColumn { name, needs_value: true }
                    if !empty.contains(&plain(&step.table)) && !is_for_mysql(file.path()) =>
                {
                    let (column, table) = (code(name), code(&step.table));
                    let explanation = say!(
                        "{column} is added to {table} as required and with no default, which fails if the table has rows",
                        "表 {table} 新增的列 {column} 必填且无默认值，表中已有数据时迁移会失败"
                    );
                    notes.flaws.push(Flaw::new(
                        FlawKind::RequiredColumn,
                        file.path(),
                        step.span,
                        explanation,
                    ));
                }
                _ => {}
            }
        }
    }

    pub(super) fn edited(&self, notes: &mut Notes) {
        for (file, span) in self.0.iter().filter_map(|it| Some((it.file, it.rewritten?))) {
            // One comment is enough for a line.
            if !is_of_a_release(file.path())
                && !notes.flaws.iter().any(|it| it.path == file.path() && it.span == span)
            {
                let explanation = say!(
                    "this migration is already on the base branch, so a database that has run it does not get the edit",
                    "此迁移已在基线分支上，执行过它的数据库不会应用这次修改"
                );
                notes.flaws.push(Flaw::new(
                    FlawKind::EditedMigration,
                    file.path(),
                    span,
                    explanation,
                ));
            }
        }
    }
}

/// A program that has one migration for each release, as in `v2.5.0.go`, adds to it until that release.
fn is_of_a_release(path: &str) -> bool {
    let version =
        paths::file_name(path).strip_prefix('v').and_then(|it| it.rsplit_once('.')).map(|it| it.0);
    version.is_some_and(|it| it.contains('.') && it.split('.').all(|it| it.parse::<u32>().is_ok()))
}

/// MySQL fills a required column with its type's zero.
fn is_for_mysql(path: &str) -> bool {
    ["mysql", "maria"].iter().any(|it| path.to_ascii_lowercase().contains(it))
}

impl<'f, 'c> Edited<'f, 'c> {
    fn new(file: &'f File<'c>, notes: &mut Notes) -> Option<Self> {
        let [old, new] = [OLD, NEW].map(|side| match file.paths[side] {
            Some(path) => sources::read(path, &file.texts[side], file.trees[side]),
            None => Some(Ok(Default::default())),
        });
        let (old, new) = (old?, new?);
        let refused = new
            .as_ref()
            .ok()
            .and_then(|it| it.0.unread.iter().find(|it| file.is_edited(NEW, **it)));
        let refused = refused.map(|it| {
            format!("the SQL parser refused the statement at line {}", file.line(NEW, *it))
        });
        notes.read.insert(
            file.path().to_owned(),
            new.as_ref().err().or(old.as_ref().err()).cloned().or(refused),
        );
        let ((old, old_sets), (new, sets)) = (old.ok()?, new.ok()?);
        let own = [only_in(&old, &new), only_in(&new, &old)];
        let rewritten = match file.paths {
            [Some(_), Some(_)] if !old_sets.is_empty() => rewritten_set(&old_sets, &sets),
            [Some(was), Some(now)]
                if is_migration(was) && paths::file_name(was) == paths::file_name(now) =>
            {
                rewritten_script(file, &own)
            }
            _ => None,
        };
        Some(Edited { file, own, rewritten })
    }
}

fn only_in(one: &Script, other: &Script) -> Vec<Operation> {
    let mut spare: FxHashMap<_, isize> = FxHashMap::default();
    other.operations.iter().for_each(|it| *spare.entry((&it.table, &it.action)).or_default() += 1);
    let own = one.operations.iter().filter(|it| {
        let left = spare.entry((&it.table, &it.action)).or_default();
        *left -= 1;
        *left < 0
    });
    own.cloned().collect()
}

/// Liquibase runs each change set once, so more may be added to a file.
fn rewritten_set(old: &[ChangeSet], new: &[ChangeSet]) -> Option<Span> {
    let differs = |set: &&ChangeSet| {
        let mut namesakes = old.iter().filter(|it| it.id == set.id).peekable();
        set.digest.is_some()
            && namesakes.peek().is_some()
            && namesakes.all(|it| it.digest.is_some() && it.digest != set.digest)
    };
    new.iter().find(differs).map(|it| it.span)
}

/// Code may be tidied, so only its steps count. Tools keep a checksum of SQL, so there every word does.
fn rewritten_script(file: &File<'_>, own: &[Vec<Operation>; 2]) -> Option<Span> {
    // A step that is still spelled may have moved into a helper.
    let is_gone =
        |step: &&Operation| !file.texts[NEW].contains(step.action.column().unwrap_or(&step.table));
    let lost = || own[OLD].iter().find(is_gone).map(|it| file.in_place_of(it.span));
    let of_step = || own[NEW].first().map(|it| it.span).or_else(lost);
    match file.trees {
        [Some(old), Some(new)] => of_step().or_else(|| rewritten_field(old, new)),
        _ if !file.path().ends_with(".sql")
            || sql::digest(&file.texts[OLD]) == sql::digest(&file.texts[NEW]) =>
        {
            None
        }
        _ => of_step().or_else(|| {
            let line = ocr_uast::Lines::new(&file.texts[NEW]).span(file.edits.first());
            Some(line)
        }),
    }
}

/// An option of a column that is another now, as a length or a default.
fn rewritten_field(old: Node<'_>, new: Node<'_>) -> Option<Span> {
    const OPTIONS: [&str; 9] = [
        "max_length",
        "length",
        "null",
        "nullable",
        "allowNull",
        "isNullable",
        "unique",
        "server_default",
        "defaultValue",
    ];
    let of = |root| {
        let options = Node::subtree(root)
            .filter(|it| it.entry_name().is_some_and(|it| OPTIONS.contains(&it)));
        Vec::from_iter(options.map(|it| {
            (
                digest(Vec::from_iter(
                    it.subtree().filter(|it| it.kind() != Kind::VariableRef).map(Node::text),
                )),
                it.span(),
            )
        }))
    };
    let (old, new) = (of(old), of(new));
    old.iter()
        .zip(&new)
        .find(|(was, now)| old.len() == new.len() && was.0 != now.0)
        .map(|it| it.1.1)
}
