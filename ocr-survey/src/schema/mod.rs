//! What a change does to a database's schema, and whether its models and migrations keep step.

mod calls;
mod edits;
mod facts;
mod model;
pub(crate) mod models;
mod names;
mod prisma;
pub(crate) mod sources;
mod stale;
mod unmigrated;

use self::edits::Migrations;
use crate::change::Change;
use crate::notes::Notes;

pub(crate) fn survey(change: &Change<'_>, notes: &mut Notes) {
    let migrations = Migrations::new(change, notes);
    migrations.required_columns(notes);
    migrations.edited(notes);
    stale::dropped_columns(change, &migrations, notes);
    unmigrated::fields(change, &migrations, notes);
    prisma::unknown_models(change, notes);
    facts::state(&migrations, notes);
}
