//! Which files describe a schema, and how each is read.

use ocr_analysis::syntax::has_word;
use ocr_uast::{Node, paths};

use super::calls;
use crate::formats::liquibase::{self, ChangeSet};
use crate::formats::operation::Script;
use crate::formats::sql;

const FOLDER_WORDS: [&str; 6] =
    ["migrat", "changelog", "liquibase", "flyway", "alembic", "evolutions"];

fn is_in_migrations(path: &str) -> bool {
    let folder = paths::folder(path).to_ascii_lowercase();
    FOLDER_WORDS.iter().any(|it| folder.contains(it))
}

/// One step of a schema's history. Its name or its folder's gives its turn, so it holds a digit.
pub fn is_migration(path: &str) -> bool {
    let name = paths::file_name(path);
    let has_turn = path.rsplit('/').take(2).any(|it| it.contains(|it: char| it.is_ascii_digit()));
    let is_numbered = name.trim_start_matches('V').starts_with(|it: char| it.is_ascii_digit());
    // Flyway runs an `R__` script again whenever it changes.
    let is_rerun = name.starts_with("R__")
        || has_word(path, &["seed", "seeds", "fixtures", "dump", "init", "initdb", "examples"])
            && !is_in_migrations(path);
    !is_rerun
        && ((is_in_migrations(path) || name.starts_with("changelog")) && has_turn
            || name.ends_with(".sql") && is_numbered)
}

/// A file that may define tables: a migration, a whole schema, or code among the migrations.
pub(super) fn may_define_tables(path: &str, is_code: bool) -> bool {
    let name = paths::file_name(path).to_ascii_lowercase();
    let is_the_way_back = name.split(['.', '_', '-']).any(|it| it == "down")
        || name.starts_with('u') && name.contains("__") && name[1..].starts_with(char::is_numeric);
    let is_near = is_in_migrations(path) || FOLDER_WORDS.iter().any(|it| name.contains(it));
    match paths::extension(&name) {
        Some("sql") => !is_the_way_back,
        Some("xml" | "yaml" | "yml") => is_near,
        _ => is_code && is_near,
    }
}

/// `None` for a file that turns out to be about something else.
pub(super) fn read(
    path: &str,
    text: &str,
    tree: Option<Node<'_>>,
) -> Option<Result<(Script, Vec<ChangeSet>), String>> {
    match tree {
        Some(root) => Some(Ok((calls::read(root), Vec::new()))),
        None if path.ends_with(".sql") => Some(sql::read(text).map(|it| (it, Vec::new()))),
        None => liquibase::is_changelog(text).then(|| liquibase::read(text)),
    }
}
