//! Collects the masked code and the rules' pages that go with a report.

mod marks;
mod rules;

use std::path::Path;

use self::marks::{FileMarks, Marks};
use super::AdvisorContext;
use crate::review::line_map::LineMap;
use crate::source::change::ChangedFile;
use crate::{Details, FileView, Inputs, Report, Side, SkipKind, ViewLine};

const LINES_AROUND: u32 = 3;
/// Past these, only the lines that the report points at are shown.
const MAX_CHANGED_LINES_OF_A_FILE: usize = 5_000;
const MAX_CHANGED_LINES: usize = 100_000;

impl AdvisorContext<'_> {
    pub(super) fn details(&self, report: &Report) -> Details {
        let suppressed = report.suppressed.iter().map(|it| &it.finding);
        let findings =
            Vec::from_iter(report.findings.iter().chain(&report.preview).chain(suppressed));
        Details {
            files: self.views(marks::of(self.review.change, report, &findings)),
            rules: self.rule_details(&findings),
        }
    }

    /// For a page's title. A replay has them from its report.
    pub(super) fn name_origin(&self, inputs: &mut Inputs) {
        let Some(repository) = self.repository().filter(|_| inputs.repository.is_none()) else {
            return;
        };
        let (name, head) = (repository.name(), &self.review.change.head);
        // Without a remote it goes by its folder, whose place is nobody else's concern.
        let folder = Some(Path::new(&name)).filter(|it| it.is_absolute()).and_then(Path::file_name);
        inputs.repository =
            Some(folder.map_or(name.clone(), |it| it.to_string_lossy().into_owned()));
        inputs.branch =
            repository.tip_and_branch(Some(head.as_str()).filter(|it| !it.is_empty())).1;
    }

    fn views(&self, mut marks: Marks) -> Vec<FileView> {
        let (change, mut left) = (self.review.change, MAX_CHANGED_LINES);
        let mut views = Vec::new();
        for outcome in self.review.outcomes.iter().filter(|_| change.old.is_some()) {
            let file = outcome.file;
            let own = file
                .old
                .iter()
                .chain(&file.new)
                .filter_map(|it| marks.remove(it))
                .reduce(FileMarks::with);
            let is_reported = change.reports_on(file.path());
            if own.is_none() && (file.is_dependent || !is_reported) {
                continue;
            }
            // A file that was not read in full was not searched for secrets in full either.
            let is_read = outcome
                .skipped
                .as_ref()
                .is_none_or(|(kind, _)| matches!(kind, SkipKind::Unsupported | SkipKind::Partial));
            let changed = if is_read && is_reported { outcome.lines.changed_lines() } else { 0 };
            let room = changed.min(left).min(MAX_CHANGED_LINES_OF_A_FILE);
            left -= room;
            let view = self.view(file, &outcome.lines, &own.unwrap_or_default(), room);
            views.push(FileView { is_cut: room < changed, ..view });
        }
        for (path, own) in marks {
            let file = ChangedFile::new(Some(path.clone()), Some(path));
            views.push(self.view(&file, &LineMap::default(), &own, 0));
        }
        views.sort_by_key(|it| it.new_path.clone().or_else(|| it.old_path.clone()));
        views
    }

    /// The marked lines, and the first `room` changed ones with those around them.
    fn view(&self, file: &ChangedFile, map: &LineMap, marks: &FileMarks, room: usize) -> FileView {
        let shown = |path: &Option<String>| path.as_ref().map(|it| self.review.change.shown(it));
        let mut view = FileView {
            old_path: shown(&file.old),
            new_path: shown(&file.new),
            lines: Vec::new(),
            is_cut: false,
            modes: file.modes.clone(),
            columns: Vec::new(),
        };
        if room == 0 && marks.lines.is_empty() {
            return view;
        }
        let text = file.new.as_ref().and_then(|it| self.review.new.read(it).ok());
        let rows = map.rows(text.map_or(0, |it| it.lines().count() as u32));
        let is_changed = |row: &(Option<u32>, Option<u32>)| row.0.is_none() || row.1.is_none();
        let mut changed = rows.iter().enumerate().filter(|it| is_changed(it.1));
        let diff_end = changed.nth(room).map_or(rows.len(), |it| it.0);
        let wanted = rows.iter().enumerate().filter(|&(at, &(before, after))| {
            let around = at.saturating_sub(LINES_AROUND as usize)..=at + LINES_AROUND as usize;
            at < diff_end && around.filter_map(|it| rows[..diff_end].get(it)).any(is_changed)
                || before.is_some_and(|it| marks.lines.contains(&(Side::Old, it)))
                || after.is_some_and(|it| marks.lines.contains(&(Side::New, it)))
        });
        view.lines
            .extend(wanted.map(|(_, &(before, after))| ViewLine(before, after, String::new())));
        if let Some(path) = file.old.as_ref().filter(|_| view.lines.iter().any(|it| it.1.is_none()))
        {
            self.with_masked(Side::Old, path, |code| {
                for ViewLine(before, _, text) in view.lines.iter_mut().filter(|it| it.1.is_none()) {
                    *text = code.line(before.unwrap_or(1), &[]).0;
                }
            });
        }
        if let Some(path) = &file.new {
            self.with_masked(Side::New, path, |code| {
                for (number, text) in
                    view.lines.iter_mut().filter_map(|it| Some((it.1?, &mut it.2)))
                {
                    let columns = marks.columns_of(number);
                    let moved;
                    (*text, moved) = code.line(number, &columns);
                    let pairs = columns.into_iter().zip(moved).filter(|(own, shown)| own != shown);
                    view.columns.extend(pairs.map(|(own, shown)| [number, own, shown]));
                }
            });
        }
        view
    }
}
