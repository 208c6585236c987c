//! The libraries that a lock file moves, where no manifest says so.

use ocr_analysis::FilePair;
use ocr_uast::paths;
use ocr_uast::sentence::{code, list, say};

use crate::change::Change;
use crate::formats::lock;
use crate::notes::{FactKind, Notes, Weight};

pub(crate) fn survey(change: &Change<'_>, files: &[FilePair<'_>], notes: &mut Notes) {
    if notes.facts.iter().any(|it| it.kind == FactKind::Dependency) {
        return;
    }
    for (old_path, path) in files.iter().filter_map(|it| it.old.zip(it.new)) {
        let name = paths::file_name(path);
        let old = lock::read(name, || change.old_project.text(old_path));
        let Some((old, new)) = old.zip(lock::read(name, || change.project.text(path))) else {
            continue;
        };
        let mut steps = Vec::from_iter(new.iter().filter_map(|(library, now)| {
            let was = old.get(library)?;
            Some((library, was.difference(now).last()?, now.difference(was).last()?))
        }));
        steps.sort_by_key(|(_, was, now)| was.split('.').next() == now.split('.').next());
        let moved = list(steps.iter().map(|(library, was, now)| {
            let library = code(library);
            say!("{library} from {was} to {now}", "{library} 从 {was} 到 {now}")
        }));
        if let Some((moved, first)) = moved.zip(steps.first()) {
            let text = change.project.text(path).unwrap_or_default();
            let start = [format!("name = \"{}\"", first.0), format!("node_modules/{}\"", first.0)];
            let offset = start.iter().find_map(|it| text.find(it)).unwrap_or_default();
            let (place, name) = (change.place(path, offset as u32), code(name));
            let text = say!("{name} moves {moved}", "{name} 的版本变更：{moved:#}");
            notes.state(FactKind::Dependency, Weight::Low, place, text);
        }
    }
}
