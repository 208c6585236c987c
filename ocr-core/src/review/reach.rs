//! Carries a review beyond the changed files, to those that use what changed.

use std::collections::BTreeSet;

use ocr_analysis::{
    AccessFindings, Analyzer, Dependent, FilePair, Impact, Project, Reach, SymbolChange, SymbolKind,
};

use ocr_survey::{Past, Subject, Survey};
use ocr_uast::Semantics;
use rayon::prelude::*;

use super::panics::contain;
use super::past::History;
use crate::policy::focus::{Focus, GENERATED};
use crate::source::change::ChangedFile;
use crate::{Builder, Change, ImpactedSymbol};

/// The changed files, as the analysis takes them.
pub(super) fn pairs<'c>(
    change: &'c Change,
    [old, new]: [&Project<'_>; 2],
    focus: &Focus<'_>,
) -> Vec<FilePair<'c>> {
    let exclusion = |path: &str| {
        focus.exclusion(path, new.read(path).or_else(|_| old.read(path)).ok().as_deref())
    };
    let pairs = change.files.iter().map(|file| FilePair {
        old: file.old.as_deref(),
        new: file.new.as_deref(),
        // Generated code is not reviewed, but what it no longer declares breaks its users.
        has_symbols: file.partial.is_none()
            && file.without_text.is_none()
            && matches!(exclusion(file.path()), None | Some(GENERATED)),
    });
    pairs.collect()
}

/// Finds the library concepts in the changed files on all threads, since [`access`] needs them on one.
pub(super) fn read_ahead(change: &Change, [old, new]: [&Project<'_>; 2], focus: &Focus<'_>) {
    let edited =
        change.files.iter().filter(|file| change.old.is_some() && file.without_text.is_none());
    let sides = Vec::from_iter(edited.flat_map(|file| [(new, &file.new), (old, &file.old)]));
    sides.into_par_iter().with_max_len(1).for_each(|(project, path)| {
        // The step that needs the file meets the same panic, and reports it.
        _ = contain(|| {
            let file = project
                .unit(path.as_ref().filter(|path| focus.is_own_code(project, path))?)
                .ok()?;
            Some(Analyzer::new(project, file).concepts(file.tree().root()).len())
        });
    });
}

pub(super) fn impact<'s>(
    change: &Change,
    sides: [&Project<'s>; 2],
    focus: &Focus<'_>,
    reach: Reach,
) -> Impact {
    Impact::new(sides[0], sides[1], &pairs(change, sides, focus), reach, &|path| {
        matches!(focus.exclusion(path, None), None | Some(GENERATED))
    })
}

/// The routes that lack a check, and the checks that the change removes.
pub(super) fn access(
    change: &Change,
    sides: [&Project<'_>; 2],
    focus: &Focus<'_>,
) -> AccessFindings {
    let [old, new] = sides;
    let is_reviewed = |path: &str| focus.is_own_code(new, path);
    if change.old.is_none() {
        return AccessFindings::of_files(
            new,
            &Vec::from_iter(change.paths().filter(|it| is_reviewed(it))),
        );
    }
    let mut pairs = pairs(change, sides, focus);
    pairs.retain(|it| it.new.is_none_or(is_reviewed));
    AccessFindings::of_change(old, new, &pairs)
}

/// The facts of the brief, and the faults that no single source file shows.
pub(super) fn survey<'s>(
    options: &Builder,
    change: &Change,
    (sides, focus): ([&Project<'s>; 2], &Focus<'_>),
    (impact, access): (Option<&Impact>, &AccessFindings),
    history: Option<&History<'_>>,
) -> Survey {
    let text = |path: &str| sides[1].read(path).or_else(|_| sides[0].read(path)).ok();
    // Tools write migrations, and say so in a header. They are still the team's own.
    let is_reviewed = |path: &str| match focus.exclusion(path, text(path).as_deref()) {
        Some(GENERATED) => ocr_survey::is_migration(path),
        exclusion => exclusion.is_none(),
    };
    let survey = |past: Option<Past<'_>>| {
        Survey::new(&Subject {
            sides,
            files: &pairs(change, sides, focus),
            is_own: &|path| focus.exclusion(path, None).is_none(),
            is_reviewed: &is_reviewed,
            wants_brief: !options.without_brief,
            impact,
            routes: &access.routes,
            coverage: &options.coverage,
            past,
        })
    };
    history.map_or_else(
        || survey(None),
        |history| history.with_past(focus, 0, |past| survey(Some(past))),
    )
}

/// The unchanged files that hold a broken use, or that read a variable whose value changed.
pub(super) fn dependent_paths(impact: &Impact) -> BTreeSet<String> {
    let broken = impact
        .breakages
        .iter()
        .filter(|(_, found)| !found.is_empty())
        .map(|(path, _)| path.clone());
    let values = impact.symbols.iter().filter(|it| {
        it.change == SymbolChange::Body
            && matches!(it.kind, SymbolKind::Variable | SymbolKind::Field)
    });
    let readers = values.flat_map(|symbol| impact.graph.dependents(symbol, 1)).map(|it| it.path);
    broken.chain(readers).collect()
}

/// Those of `paths` that are not among `known`, as files that did not change.
pub(super) fn unchanged_files<'k>(
    mut paths: BTreeSet<String>,
    known: impl Iterator<Item = &'k str>,
) -> Vec<ChangedFile> {
    for path in known {
        paths.remove(path);
    }
    paths
        .into_iter()
        .map(|path| ChangedFile {
            is_dependent: true,
            ..ChangedFile::new(Some(path.clone()), Some(path))
        })
        .collect()
}

pub(super) fn summary(change: &Change, impact: &Impact, depth: usize) -> Vec<ImpactedSymbol> {
    let is_reported = |uses: &[Dependent]| uses.iter().any(|it| change.reports_on(&it.path));
    let symbols =
        impact.symbols.iter().filter(|it| it.change != SymbolChange::Added).map(|symbol| {
            ImpactedSymbol {
                name: symbol.label(),
                kind: symbol.kind,
                change: symbol.change,
                renamed_to: symbol.renamed_to.clone(),
                path: symbol.path.clone(),
                line: symbol.line,
                old_signature: symbol.old_header.clone(),
                new_signature: symbol.new_header.clone(),
                complete: symbol.is_complete,
                dependents: impact.graph.dependents(symbol, depth),
            }
        });
    // An import that went, and that nothing reached through, is no news.
    let shown = symbols.filter(|it| it.kind != SymbolKind::Export || !it.dependents.is_empty());
    shown.filter(|it| change.reports_on(&it.path) || is_reported(&it.dependents)).collect()
}
