//! Facts about the tables and columns that a change's migrations touch.

use ocr_uast::sentence::{Sentence, clauses, code, list, names, say};

use super::edits::{Edited, Migrations};
use super::sources::is_migration;
use crate::change::{NEW, OLD};
use crate::formats::operation::{Action, Operation};
use crate::notes::{FactKind, Notes, Weight};

pub(super) fn state(migrations: &Migrations<'_, '_>, notes: &mut Notes) {
    for Edited { file, own, rewritten } in &migrations.0 {
        let is_read = notes.read.get(file.path()).is_none_or(Option::is_none);
        let mut state = |weight, place, text| notes.state(FactKind::Schema, weight, place, text);
        if let Some(span) = rewritten {
            let text = say!(
                "A migration that is already on the base branch is edited",
                "修改了基线分支上已有的迁移"
            );
            state(Weight::High, file.place(NEW, *span), text);
        } else if file.paths[NEW].is_none() && is_migration(file.path()) && !own[OLD].is_empty() {
            let name = code(ocr_uast::paths::file_name(file.path()));
            state(
                Weight::High,
                file.at_line(OLD, 1),
                say!("The migration {name} is deleted", "删除了迁移 {name}"),
            );
        }
        let steps = outcome(&own[NEW]);
        if is_read && steps.is_empty() && file.paths[OLD].is_none() && is_migration(file.path()) {
            let name = code(ocr_uast::paths::file_name(file.path()));
            let text = say!(
                "{name} is a new migration, in which ocr sees no change of a table or a column",
                "{name} 是新的迁移，ocr 未在其中看到表或列的变更"
            );
            state(Weight::Medium, file.at_line(NEW, 1), text);
        }
        let mut tables: Vec<&str> = Vec::new();
        for step in steps.iter().filter(|it| it.action != Action::Clear) {
            if !tables.contains(&step.table.as_str()) {
                tables.push(&step.table);
                let of_table = Vec::from_iter(
                    steps.iter().filter(|it| it.table == step.table).map(|it| &it.action),
                );
                let loses = of_table
                    .iter()
                    .any(|it| **it == Action::DropTable || it.lost_column().is_some());
                if let Some(text) = describe(&step.table, &of_table) {
                    state(
                        if loses { Weight::High } else { Weight::Medium },
                        file.place(NEW, step.span),
                        text,
                    );
                }
            }
        }
    }
}

/// Without the tables that a migration only passes through, as SQLite's way to alter one does.
fn outcome(steps: &[Operation]) -> Vec<Operation> {
    let mut kept: Vec<Operation> = Vec::new();
    for step in steps {
        let is_made_here =
            kept.iter().any(|it| it.table == step.table && it.action == Action::CreateTable);
        match &step.action {
            Action::DropTable if is_made_here => kept.retain(|it| it.table != step.table),
            Action::RenameTable(to) if is_made_here => {
                kept.iter_mut()
                    .filter(|it| it.table == step.table)
                    .for_each(|it| it.table.clone_from(to));
            }
            Action::DropTable
                if kept.iter().any(|it| it.action == Action::RenameTable(step.table.clone())) =>
            {
                let earlier = kept
                    .iter_mut()
                    .filter(|it| it.action == Action::RenameTable(step.table.clone()));
                earlier.for_each(|it| it.action = Action::DropTable);
            }
            _ => kept.push(step.clone()),
        }
    }
    kept
}

fn describe(table: &str, actions: &[&Action]) -> Option<Sentence> {
    let table = code(table);
    let of =
        |pick: &dyn Fn(&Action) -> Option<Sentence>| list(actions.iter().filter_map(|it| pick(it)));
    match [Action::DropTable, Action::CreateTable].map(|it| actions.contains(&&it)) {
        [true, true] => {
            return Some(say!(
                "The table {table} is dropped and made again",
                "删除并重建了表 {table}"
            ));
        }
        [true, false] => return Some(say!("The table {table} is dropped", "删除了表 {table}")),
        [false, true] => {
            let columns = names(actions.iter().filter_map(|it| it.column()));
            let columns =
                columns.map(|it| say!(", with {it}", "，包含 {it:#}")).unwrap_or_default();
            return Some(say!(
                "The table {table} is created{columns}",
                "新建了表 {table}{columns:#}"
            ));
        }
        [false, false] => {}
    }
    let added = of(&|it| match it {
        Action::AddColumn { name, needs_value: true } => {
            let name = code(name);
            Some(say!("{name} (required, no default)", "{name}（必填，无默认值）"))
        }
        Action::AddColumn { name, .. } | Action::DefineColumn(name) => Some(code(name)),
        _ => None,
    });
    let renamed = of(&|it| match it {
        Action::RenameColumn { from, to } => {
            let (from, to) = (code(from), code(to));
            Some(say!("{from} to {to}", "{from} 改名为 {to}"))
        }
        _ => None,
    });
    let changes = clauses([
        of(&|it| if let Action::RenameTable(to) = it { Some(code(to)) } else { None })
            .map(|it| say!("is renamed to {it}", "改名为 {it:#}")),
        of(&|it| if let Action::DropColumn(name) = it { Some(code(name)) } else { None })
            .map(|it| say!("drops {it}", "删除 {it:#}")),
        renamed.map(|it| say!("renames {it}", "把 {it:#}")),
        added.map(|it| say!("gains {it}", "新增 {it:#}")),
        of(&|it| if let Action::AlterColumn(name) = it { Some(code(name)) } else { None })
            .map(|it| say!("alters {it}", "修改 {it:#}")),
        actions.contains(&&Action::AddIndex).then(|| say!("gets an index", "新增索引")),
    ])?;
    Some(say!("The table {table} {changes}", "表 {table} {changes:#}"))
}
