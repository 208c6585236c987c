//! Runs each part of the survey over one change.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ocr_uast::touched::TouchedFile;

use crate::change::{Change, NEW, OLD, Subject};
use crate::code::functions::Functions;
use crate::files::Reading;
use crate::notes::{Fact, Flaw, Notes};
use crate::{
    code, dependencies, dockerfiles, files, locks, replies, routes, schema, settings, testing,
    trends, workflows,
};

/// What a change does, and what it leaves undone.
#[derive(Default)]
pub struct Survey {
    /// The weightiest first.
    pub facts: Vec<Fact>,
    /// By path.
    pub flaws: Vec<Flaw>,
    /// The changed files that are worth reading, in the order to read them.
    pub reading: Vec<Reading>,
    /// The files that a reader of their format was given, each with what it could not read.
    pub read: BTreeMap<String, Option<String>>,
    /// For rules that ask what else the change touches.
    pub touched: Vec<TouchedFile>,
}

impl Survey {
    pub fn new(subject: &Subject<'_, '_>) -> Self {
        let (change, mut notes) = (Change::new(subject), Notes::default());
        let functions = Functions::new(&change);
        schema::survey(&change, &mut notes);
        dependencies::survey(&change, &mut notes);
        settings::survey(&change, &mut notes);
        replies::survey(&change, &mut notes);
        workflows::survey(&change, &mut notes);
        dockerfiles::survey(&change, &mut notes);
        testing::survey(&change, &functions, &mut notes);
        code::strangers::survey(&change, &functions, &mut notes);
        let mut reading = Vec::new();
        if change.wants_brief {
            routes::survey(&change, &functions, &mut notes);
            code::survey(&change, &functions, &mut notes);
            locks::survey(&change, subject.files, &mut notes);
            reading = files::survey(&change, &mut notes);
            if let Some(past) = &subject.past {
                trends::survey(&change, (subject.files, &functions), past, &mut notes);
            }
        }
        let Notes { mut facts, mut flaws, read } = notes;
        facts.sort_by(|a, b| {
            (Reverse(a.weight), a.kind, &a.place).cmp(&(Reverse(b.weight), b.kind, &b.place))
        });
        // A migration for each kind of database says the same thing several times.
        let mut said = rustc_hash::FxHashSet::default();
        facts.retain(|it| {
            let home = (it.kind != crate::FactKind::Schema).then(|| it.place.path.clone());
            said.insert((it.text.english.clone(), home))
        });
        flaws.sort_by(|a, b| (&a.path, a.span).cmp(&(&b.path, b.span)));
        Survey { facts, flaws, reading, read, touched: touched(subject, &change) }
    }

    /// The flaws of one file.
    pub fn flaws_in(&self, path: &str) -> &[Flaw] {
        let rest = &self.flaws[self.flaws.partition_point(|it| it.path.as_str() < path)..];
        &rest[..rest.partition_point(|it| it.path == path)]
    }
}

/// A lock file or generated code counts too, though its lines are not read.
fn touched(subject: &Subject<'_, '_>, change: &Change<'_>) -> Vec<TouchedFile> {
    let read = BTreeMap::from_iter(change.files.iter().map(|it| (it.path(), it)));
    let file = |pair: &ocr_analysis::FilePair<'_>| {
        let path = pair.new.or(pair.old)?;
        let [deleted_text, added_text] = [OLD, NEW]
            .map(|side| read.get(path).map(|it| it.edited_text(side)).unwrap_or_default());
        let added_lines = read.get(path).into_iter().flat_map(|it| it.edits.lines(NEW)).collect();
        Some(TouchedFile {
            path: path.to_owned(),
            is_new: pair.old.is_none(),
            added_lines,
            added_text,
            deleted_text,
        })
    };
    subject.files.iter().filter_map(file).collect()
}
