//! Reads a change as a whole, for the other crates of ocr. Its items may change in any release.
//!
//! It gives two things. The *facts* of the brief say what the change does. *Flaws* are the faults
//! that no single source file shows: a missing migration, a weakened test, an unsafe workflow.

#![expect(missing_docs, reason = "only the other crates of ocr use it")]

mod change;
mod code;
mod dependencies;
mod dockerfiles;
mod files;
mod formats;
mod lines;
mod locks;
mod notes;
mod quoting;
mod replies;
mod routes;
mod schema;
mod settings;
mod survey;
mod testing;
mod trends;
mod wording;
mod workflows;

pub use notes::FactKind;
#[doc(hidden)]
pub use {
    change::Subject,
    files::Reading,
    formats::coverage::Coverage,
    notes::{Fact, Flaw, FlawKind, Place, Weight},
    schema::sources::is_migration,
    survey::Survey,
    testing::examples::{TestCase, tests_in},
    trends::measure::Measure,
    trends::past::{Past, PastChange, PastFile, Timeline, WINDOW, YEAR_SECONDS},
    trends::trends_of,
};
