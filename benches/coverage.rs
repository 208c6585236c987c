//! Measures how much of the code below some folders the adapters understand.
//!
//! `cargo run --release -p ocr-benches --example coverage -- FOLDER…`

use std::collections::BTreeMap;
use std::path::Path;

use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Kind, Lines, conformance, paths};

const ADAPTERS: [&dyn Adapter; 5] = [
    &ocr_adapter_go::Go,
    &ocr_adapter_java::Java,
    &ocr_adapter_javascript::JavaScript,
    &ocr_adapter_python::Python,
    &ocr_adapter_rust::Rust,
];

#[derive(Default)]
struct Tally {
    files: usize,
    nodes: usize,
    opaque: usize,
    /// Each kind of trouble, how often it was seen, and one place.
    troubles: BTreeMap<String, (usize, String)>,
}

impl Tally {
    fn note(&mut self, trouble: String, place: impl FnOnce() -> String) {
        self.troubles.entry(trouble).or_insert_with(|| (0, place())).0 += 1;
    }

    fn add(&mut self, file: &Path) {
        let path = file.to_string_lossy();
        let claims = |adapter: &&dyn Adapter| {
            paths::extension(&path).is_some_and(|it| adapter.extensions().contains(&it))
        };
        let Some(adapter) = ADAPTERS.into_iter().find(claims) else { return };
        let Ok(bytes) = std::fs::read(file) else { return };
        self.files += 1;
        let tree = match adapter.lower(
            &path,
            String::from_utf8_lossy(&bytes).into(),
            &ParseLimits::default(),
        ) {
            Ok(tree) => tree,
            Err(error) => return self.note(error.to_string(), || path.to_string()),
        };
        conformance::check_spans(&tree);
        self.nodes += tree.node_count();
        self.opaque += tree.nodes().filter(|node| node.kind() == Kind::Opaque).count();
        let place = |offset| format!("{path}:{}", Lines::new(tree.source()).line(offset));
        if let Some(error) = tree.syntax_error() {
            return self.note("syntax error".to_owned(), || place(error.start));
        }
        for node in conformance::misplaced_nodes(&tree) {
            let parent = node.parent().unwrap_or(node).native_kind();
            self.note(format!("{} has no role in {parent}", node.native_kind()), || {
                place(node.span().start)
            });
        }
    }
}

fn main() {
    for folder in std::env::args().skip(1) {
        let mut tally = Tally::default();
        ignore::Walk::new(&folder).flatten().for_each(|entry| tally.add(entry.path()));
        let share = 100.0 * tally.opaque as f64 / tally.nodes.max(1) as f64;
        println!("{folder}: {} files, {} nodes, {share:.2}% opaque", tally.files, tally.nodes);
        for (trouble, (count, place)) in &tally.troubles {
            println!("  {count} × {trouble}, as at {place}");
        }
    }
}
