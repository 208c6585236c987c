//! The whole `ocr` command, with Ruby and one constraint added.

use std::process::ExitCode;

use ocr_example_ruby::Ruby;
use ocr_uast::ConstraintFn;

/// Lets a rule say `where in_migration()`, as the one in `rules/` does.
const IN_MIGRATION: ConstraintFn = ConstraintFn::new("in_migration", &[], |query| {
    ocr_uast::paths::folder(query.semantics.path(query.node)).ends_with("db/migrate/")
});

fn main() -> ExitCode {
    ocr_cli::run(ocr_cli::builder().adapter(Ruby).constraint(IN_MIGRATION))
}
