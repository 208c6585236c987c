//! What shows only over several changes. Each fact names the commits that it rests on.

mod co_change;
mod functions;
pub(crate) mod measure;
mod measuring;
pub(crate) mod past;

use std::cell::Cell;

use ocr_analysis::FilePair;
use ocr_uast::sentence::{Sentence, code, names, say};
use rustc_hash::FxHashSet;

use self::co_change::LeftOut;
use self::functions::{Growth, Versions};
use self::measure::{Measure, Size};
use self::past::{Past, PastChange, Timeline};
use crate::change::{Change, NEW, OLD};
use crate::code::functions::{Edit, Functions};
use crate::files::says_the_same;
use crate::notes::{Fact, FactKind, Notes, Place, Weight};

const COMMIT_CHARS: usize = 8;
/// In a larger change, what is left out or grows says little, and reading its past takes long.
const MOST_FILES: usize = 100;

pub(crate) fn survey<'c>(
    change: &Change<'c>,
    (pairs, functions): (&[FilePair<'_>], &Functions<'_, 'c>),
    past: &Past<'_>,
    notes: &mut Notes,
) {
    let Some(first) = change.files.first() else { return };
    let unread = |notes: &mut Notes, text| {
        let side = if first.paths[NEW].is_some() { NEW } else { OLD };
        notes.state(
            FactKind::Unread,
            Weight::Medium,
            first.at_line(side, first.edits.first()),
            text,
        );
    };
    if pairs.len() > MOST_FILES {
        return unread(
            notes,
            say!(
                "ocr looks for no trends in a change of over {MOST_FILES} files",
                "变更超过 {MOST_FILES} 个文件，ocr 不再查找趋势"
            ),
        );
    }
    let (timeline, has_gap) = (Timeline::new(past.paths, past.changes), Cell::new(false));
    let edited = Vec::from_iter(
        change.files.iter().filter(|file| !file.paths.contains(&None) && !says_the_same(file)),
    );
    let old_paths = Vec::from_iter(edited.iter().filter_map(|file| file.paths[OLD]));
    let touched =
        FxHashSet::from_iter(pairs.iter().flat_map(|pair| [pair.old, pair.new]).flatten());
    let is_absent = |path: &str| !touched.contains(path) && change.project.contains(path);
    for found in co_change::find(past, &timeline, &old_paths, &is_absent) {
        let file = edited[found.changed];
        notes.facts.extend(left_out(&found, file.at_line(NEW, file.edits.first())));
    }
    for edit in &functions.edits {
        let [Some(old), Some(new)] = &edit.sides else { continue };
        let Some(sides) = Measure::of(old).zip(Measure::of(new)) else { continue };
        let versions = Versions { past, steps: timeline.of(old.path), has_gap: &has_gap };
        notes.facts.extend(versions.growth(sides.into()).map(|found| growth(&found, edit)));
        notes.facts.extend(versions.fixes(sides.0).map(|found| repeated_fixes(&found, edit)));
    }
    let lost_versions = || {
        say!(
            "Some earlier versions of the changed files could not be read, as in a partial clone, so trends may be missing",
            "无法读取改动文件的部分早期版本（例如在部分克隆中），因此可能遗漏趋势"
        )
    };
    if let Some(gap) = past.gap.cloned().or_else(|| has_gap.get().then(lost_versions)) {
        unread(notes, gap);
    }
}

/// The kinds and files of the trends in a change that is itself in the past. `past` is what came before it.
pub fn trends_of<'p>(
    change: &PastChange,
    past: &Past<'p>,
    is_product: &dyn Fn(&str) -> bool,
) -> Vec<(FactKind, &'p str)> {
    if change.files.len() > MOST_FILES {
        return Vec::new();
    }
    let path = |place: u32| past.paths[place as usize].as_str();
    let (timeline, has_gap) = (Timeline::new(past.paths, past.changes), Cell::new(false));
    let edited = change
        .files
        .iter()
        .filter(|file| !file.contents.contains(&0) && file.contents[OLD] != file.contents[NEW]);
    let edited =
        Vec::from_iter(edited.filter(|file| (past.is_worth_naming)(path(file.paths[NEW]))));
    let old_paths = Vec::from_iter(edited.iter().map(|file| path(file.paths[OLD])));
    let touched = FxHashSet::from_iter(change.files.iter().flat_map(|file| file.paths).map(path));
    let left_out = co_change::find(past, &timeline, &old_paths, &|other| !touched.contains(other));
    let mut found = Vec::from_iter(
        left_out
            .iter()
            .map(|left_out| (FactKind::CoChange, path(edited[left_out.changed].paths[NEW]))),
    );
    for file in edited.into_iter().filter(|file| is_product(path(file.paths[NEW]))) {
        let [Some(before), Some(after)] =
            [OLD, NEW].map(|side| (past.measures)(path(file.paths[side]), file.contents[side]))
        else {
            continue;
        };
        let versions =
            Versions { past, steps: timeline.of(path(file.paths[OLD])), has_gap: &has_gap };
        for (old, new) in after
            .iter()
            .filter_map(|new| Some((new.among(&before).filter(|old| old.differs_from(new))?, *new)))
        {
            let kinds = [
                versions.growth([old, new]).map(|_| FactKind::Growth),
                versions.fixes(old).map(|_| FactKind::RepeatedFixes),
            ];
            found.extend(kinds.into_iter().flatten().map(|kind| (kind, path(file.paths[NEW]))));
        }
    }
    found
}

fn fact(kind: FactKind, place: Place, text: &Sentence, changes: &[&PastChange]) -> Fact {
    let commits = Vec::from_iter(changes.iter().map(|change| change.commit.clone()));
    let cited = names(commits.iter().map(|commit| &commit[..COMMIT_CHARS])).unwrap_or_default();
    let text = say!("{text}; see {cited}", "{text:#}；见 {cited:#}");
    Fact { commits, ..Fact::new(kind, Weight::Medium, place, text) }
}

fn left_out(found: &LeftOut<'_>, place: Place) -> Option<Fact> {
    let LeftOut { paths, together, least, out_of, .. } = found;
    let share = match *least == together.len() {
        true => say!("{least}", " {least}"),
        false => say!("at least {least}", "至少 {least}"),
    };
    let text = say!(
        "This change leaves out {others}, which changed with {file} in {share} of its last {out_of} changes",
        "本次变更没有改动 {others:#}，而 {file} 最近 {out_of} 次变更中有{share:#} 次是一起改动的",
        others = names(paths)?,
        file = code(ocr_uast::paths::file_name(&place.path)),
    );
    let left_out = paths.iter().map(|&path| path.to_owned()).collect();
    Some(Fact { left_out, ..fact(FactKind::CoChange, place, &text, together) })
}

fn growth(Growth { size, counts, changes }: &Growth<'_>, edit: &Edit<'_, '_>) -> Fact {
    let what = match size {
        Size::Branches => say!("branches", "分支"),
        Size::Parameters => say!("parameters", "参数"),
        Size::LogCalls => say!("log calls", "日志调用"),
    };
    let text = say!(
        "{subject} gains {what} for the {times} change in a row ({counts})",
        "{subject:#} 的{what:#}已连续 {times:#} 次变更都在增加（{counts}）",
        subject = edit.function().subject(),
        times = match changes.len() + 1 {
            3 => say!("3rd", "3"),
            times @ functions::MOST_GROWING_CHANGES => say!("{times}th or later", "至少 {times}"),
            times => say!("{times}th", "{times}"),
        },
        counts = Vec::from_iter(counts.iter().map(u32::to_string)).join(" → "),
    );
    fact(FactKind::Growth, edit.place(), &text, changes)
}

fn repeated_fixes(fixes: &[&PastChange], edit: &Edit<'_, '_>) -> Fact {
    let text = say!(
        "{subject} was edited by {number} fixes within a year",
        "{subject:#} 在一年内被 {number} 次修复改动过",
        subject = edit.function().subject(),
        number = fixes.len(),
    );
    fact(FactKind::RepeatedFixes, edit.place(), &text, fixes)
}
