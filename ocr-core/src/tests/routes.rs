//! Holds the table of each small application in `tests/routes` against the one that it states.
//!
//! A file has a line that says what it shows, the application's files under `-- PATH --`, and under
//! `-- routes --` one line for each route: `METHOD PATH | GUARD:ASKS, …`.

use std::path::Path;

use super::builder;
use crate::{Change, Route};

fn row(route: &Route) -> String {
    let guards = Vec::from_iter(route.guards.iter().map(|it| format!("{}:{}", it.name, it.asks)));
    format!("{} {} | {}", route.method, route.route, guards.join(", ")).trim_end().to_owned()
}

#[test]
fn each_application_has_the_routes_and_guards_that_it_states() {
    let reviewer = builder().build();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/routes").read_dir().unwrap();
    let (mut count, mut wrong) = (0, String::new());
    for file in files.flatten() {
        let text = std::fs::read_to_string(file.path()).unwrap();
        let (sources, stated) = text.split_once("-- routes --\n").unwrap();
        let sources = sources.split("\n-- ").skip(1).map(|it| it.split_once(" --\n").unwrap());
        let table =
            reviewer.routes(&Change::in_memory(Vec::new(), Vec::from_iter(sources))).unwrap();
        let listed = Vec::from_iter(table.routes.iter().map(row)).join("\n");
        if listed != stated.trim_end() || !table.skipped.is_empty() {
            wrong += &format!("{}:\n{listed}\n{:?}\n", file.file_name().display(), table.skipped);
        }
        count += 1;
    }
    assert!(count > 0 && wrong.is_empty(), "{wrong}");
}
