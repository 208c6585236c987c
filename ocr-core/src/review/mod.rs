//! One review: examine both sides of each file, keep what is new, and write the report.

pub(crate) mod assemble;
pub(crate) mod cache;
mod callers;
pub(crate) mod candidate;
mod examine;
mod exposure;
mod gaps;
pub(crate) mod line_map;
pub(crate) mod mask;
mod outcome;
mod pairing;
pub(crate) mod panics;
pub(crate) mod parsing;
pub(crate) mod past;
mod precedence;
mod reach;
mod sides;
mod steps;
pub(crate) mod suppress;
mod suspects;
mod unchanged;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use ocr_analysis::{AccessFindings, Memory, Parser, Program, Project, Reach, StoredWords};
use ocr_rules::Tracker;
use rayon::prelude::*;

use self::callers::{Climb, Tracked};

use self::examine::Effort;
use self::gaps::Gaps;

pub(crate) use self::mask::Mask;
pub(crate) use self::outcome::Outcome;
use self::panics::contain;
use self::past::History;
use self::sides::Sides;
use self::unchanged::{Sharing, Unchanged};
use self::words::{NewWords, OldWords};
use crate::advice::context;
use crate::advice::context::consult::consult;
use crate::policy::Policy;
use crate::policy::focus::{Focus, GENERATED};
use crate::review::cache::{CachingParser, Records};
use crate::review::parsing::{ContainedParser, SharingParser};
use crate::source::change::ChangedFile;
use crate::source::store::Texts;
use crate::{Builder, Change, Report, SkipKind};

/// Files are reviewed in batches, and between them summaries are dropped, and trees if there are too many.
const BATCH_FILES: usize = 2048;
const MAX_KEPT_NODES: usize = 8_000_000;
/// The most text that a warm reviewer keeps.
const MAX_KEPT_BYTES: usize = 512 << 20;

/// Gives the mask too, for what else is shown of the change.
pub(crate) fn run(
    options: &Builder,
    policy: &Policy,
    change: &Change,
    memory: Option<&Memory>,
) -> (Report, Mask) {
    let limits = policy.config.limits;
    let parser = ContainedParser { limits, guard: options.guard.as_deref() };
    let cache =
        options.cache.as_ref().and_then(|folder| CachingParser::new(&parser, folder, limits));
    let parser = cache.as_ref().map_or(&parser as &dyn Parser, |cache| cache);
    let records = cache.as_ref().map(|cache| &cache.records);
    let reviewed = review(options, policy, change, parser, memory, records);
    // The next run tries again.
    _ = cache.as_ref().map(CachingParser::prune);
    memory.into_iter().for_each(trim);
    reviewed
}

pub(crate) fn trim(memory: &Memory) {
    memory.trim(MAX_KEPT_NODES, MAX_KEPT_BYTES);
}

fn review(
    options: &Builder,
    policy: &Policy,
    change: &Change,
    parser: &dyn Parser,
    memory: Option<&Memory>,
    records: Option<&Records>,
) -> (Report, Mask) {
    let limits = policy.config.limits;
    let limit = u64::from(limits.file_kib) << 10;
    let parser = &SharingParser::new(parser);
    let new_texts = Texts { store: &*change.new, limit };
    let old_texts = Texts { store: &**change.old.as_ref().unwrap_or(&change.new), limit };
    let focus = Focus::new(policy, &old_texts, &new_texts);
    // A generated file of declarations tells which names the project's build supplies.
    let is_own_code = |path: &str, text: &str| {
        focus.exclusion(path, Some(text)).is_none_or(|it| it == GENERATED && path.contains(".d."))
    };
    // A scan reads every file anyway, and a warm reviewer has the texts and their words at hand.
    let unchanged =
        (change.old.is_some() && memory.is_none()).then(|| Unchanged::new(change, &new_texts));
    let unchanged = unchanged.as_ref();
    let new_words = unchanged
        .and(records)
        .and_then(|records| NewWords::new(change, &new_texts, &policy.languages, records));
    let old_words = new_words
        .as_ref()
        .zip(unchanged)
        .map(|(new, unchanged)| OldWords::new(new, &old_texts, unchanged));
    let snapshots = [&old_texts, &new_texts].map(|side| Sharing { side, unchanged });
    let words = [
        old_words.as_ref().map(|words| words as &dyn StoredWords),
        new_words.as_ref().map(|words| words as &dyn StoredWords),
    ];
    let [mut old, mut new] = [0, 1].map(|side| {
        let project =
            Project::new(&snapshots[side], &policy.languages, parser).searching(&is_own_code);
        let project = words[side].into_iter().fold(project, Project::indexed_by);
        memory.into_iter().fold(project, Project::remembering)
    });

    for path in contain(|| newly_named_tests(change, &old, &new)).unwrap_or_default() {
        new.keep_as_product(path);
    }

    let wants_trends = policy.config.trends && change.old.is_some() && !options.without_brief;
    let ((), history) = rayon::join(
        || reach::read_ahead(change, [&old, &new], &focus),
        || wants_trends.then(|| History::before(options, policy, change)),
    );
    let depth = options.impact_depth.unwrap_or(1);
    let reach = Reach {
        depth,
        files: options.impact_depth.map_or(limits.impact_files as usize, |_| usize::MAX),
    };
    let (impact, access) = rayon::join(
        || {
            change
                .old
                .as_ref()
                .map(|_| contain(|| reach::impact(change, [&old, &new], &focus, reach)))
        },
        || contain(|| reach::access(change, [&old, &new], &focus)),
    );
    let is_reviewed = |path: &str| focus.exclusion(path, None).is_none();
    // Where a scan is of most of the code, it costs least to follow the sources of the rest too.
    let scanned: BTreeSet<_> = change.paths().collect();
    let rest = unscanned_code(change, &scanned, policy, &is_reviewed);
    let is_most = rest.len()
        <= change.paths().filter(|it| policy.languages.for_path(it).is_some()).count() / 2;
    let mut trackers = [(); 2].map(|()| Tracker::new(&policy.rules));
    let climb = Climb {
        new: Tracked { project: &new, tracker: &trackers[1] },
        focus: &focus,
        max_files: limits.flow_files as usize,
    };
    let mut gaps = Gaps::default();
    let impact = impact.and_then(|it| gaps.of_search("its users", it));
    let access = gaps.of_search("its routes and guards", access).unwrap_or_default();
    let (affected, survey) =
        rayon::join(
            || {
                contain(|| match change.old {
                    Some(_) => Some(climb.after_change(
                        Tracked { project: &old, tracker: &trackers[0] },
                        &change.files,
                    )),
                    None if is_most => None,
                    None => Some(climb.towards(&scanned)),
                })
            },
            || {
                let survey = || {
                    reach::survey(
                        options,
                        change,
                        ([&old, &new], &focus),
                        (impact.as_ref(), &access),
                        history.as_ref(),
                    )
                };
                change.old.as_ref().map(|_| contain(survey))
            },
        );
    let affected = gaps.of_search("its callers", affected).flatten();
    let survey = survey.and_then(|it| gaps.of_search("related changes", it)).unwrap_or_default();
    let users = impact.as_ref().map(reach::dependent_paths).unwrap_or_default();
    let starts = affected.as_ref().map(|it| it.starts.clone()).unwrap_or_default();
    let dependents = users
        .iter()
        .chain(starts.keys())
        .chain(rest.into_iter().filter(|_| is_most))
        .cloned()
        .chain(access.paths().filter(|_| change.old.is_some()).map(str::to_owned))
        .chain(survey.flaws.iter().map(|it| it.path.clone()))
        .collect();
    let dependents = reach::unchanged_files(dependents, change.paths());
    let mut files: Vec<&ChangedFile> = change.files.iter().chain(&dependents).collect();
    files.sort_by_key(|file| file.path());
    let sides = Sides {
        policy,
        focus: &focus,
        is_scan: change.old.is_none(),
        has_partial_files: change.files.iter().any(|it| it.partial.is_some()),
        impact: impact.as_ref(),
        access: [&AccessFindings::default(), &access],
        survey: &survey,
        affected: affected.as_ref(),
        users: &users,
        scanned: &scanned,
    };
    let done = AtomicUsize::new(0);
    let mut outcomes = Vec::with_capacity(files.len());
    for (number, batch) in files.chunks(BATCH_FILES).enumerate() {
        if number > 0 {
            old.trim(MAX_KEPT_NODES);
            new.trim(MAX_KEPT_NODES);
            trackers = [(); 2].map(|()| Tracker::new(&policy.rules));
        }
        outcomes.par_extend(batch.par_iter().with_max_len(1).map(|file| {
            let outcome = sides.review(file, [&old, &new], &trackers);
            options
                .progress
                .iter()
                .for_each(|tell| tell(done.fetch_add(1, Ordering::Relaxed) + 1, files.len()));
            outcome
        }));
    }
    let effort = sides.effort_to_pair(&outcomes);
    let needs_old = effort > Effort::Secrets && change.old.is_some();
    for (number, batch) in outcomes.chunks_mut(BATCH_FILES).enumerate().filter(|_| needs_old) {
        if number > 0 {
            old.trim(MAX_KEPT_NODES);
            trackers = [(); 2].map(|()| Tracker::new(&policy.rules));
        }
        let changed = batch.par_iter_mut().with_max_len(1);
        changed.for_each(|outcome| sides.complete_old(outcome, effort, [&old, &new], &trackers));
    }
    let harmed = outcomes.iter().flat_map(|it| it.new.elsewhere.keys().cloned()).collect();
    let harmed = reach::unchanged_files(harmed, files.iter().map(|it| it.path()));
    outcomes.par_extend(harmed.par_iter().map(|file| sides.review(file, [&old, &new], &trackers)));
    outcomes.sort_by_key(|it| it.file.path());
    deliver_flows(&mut outcomes, &is_reviewed);
    report_flow_limits(&mut outcomes, &starts);
    let shortfall = affected
        .as_ref()
        .is_some_and(|it| it.is_cut_short)
        .then_some("data flow was not followed to all callers; see `limits.flow_files`");
    for outcome in outcomes.iter_mut().filter(|it| it.skipped.is_none() && !it.file.is_dependent) {
        outcome.skipped = shortfall.map(|it| (SkipKind::Partial, it.to_owned()));
    }
    let mask = outcome::mask_of(&outcomes);
    let (mut report, leads) = assemble::report(policy, change, &outcomes, &starts, &mask);
    report.impact = impact.iter().flat_map(|it| reach::summary(change, it, depth)).collect();
    if !sides.has_partial_files {
        report.warnings.extend(policy.idle_patterns(change.new.paths()));
        report.warnings.extend(policy.misplaced_settings(change.new.paths()));
        report.warnings.extend(policy.idle_models(&new));
    }
    gaps.list(change, &outcomes, [&old, &new], &mask, &mut report);
    if change.old.is_some() && !options.without_brief {
        report.brief = Some(assemble::brief(change, &survey, &leads, &report));
    }
    mask.report(change, &mut report);
    if options.advisors.is_empty() && options.imports.is_empty() && !options.with_details {
        return (report, mask);
    }

    consult(
        options,
        context::Review {
            policy,
            change,
            focus: &focus,
            outcomes: &outcomes,
            survey: &survey,
            old: &old,
            new: &new,
            mask,
        },
        report,
    )
}

/// The source files beside those that a scan was given.
fn unscanned_code<'c>(
    change: &'c Change,
    scanned: &BTreeSet<&str>,
    policy: &Policy,
    is_reviewed: &dyn Fn(&str) -> bool,
) -> Vec<&'c String> {
    if change.old.is_some() || change.inputs.paths.is_empty() {
        return Vec::new();
    }
    let others = change.new.paths().iter().filter(|it| !scanned.contains(it.as_str()));
    others.filter(|it| policy.languages.for_path(it).is_some() && is_reviewed(it)).collect()
}

/// The files that were product code before the change, and look like tests after it.
fn newly_named_tests<'c>(change: &'c Change, old: &Project<'_>, new: &Project<'_>) -> Vec<&'c str> {
    let is_test = |side: &Project<'_>, path: &str| {
        side.languages().for_path(path).is_some_and(|it| side.is_test_file(it, path))
    };
    let pairs = change.files.iter().filter_map(|it| it.old.as_deref().zip(it.new.as_deref()));
    pairs
        .filter(|(before, after)| is_test(new, after) && !is_test(old, before))
        .map(|it| it.1)
        .collect()
}

/// A limit in a caller's file leaves the changed file that led there partly reviewed.
fn report_flow_limits(outcomes: &mut [Outcome<'_>], starts: &BTreeMap<String, callers::Start>) {
    let mut reasons = BTreeMap::new();
    for Outcome { file, new, .. } in outcomes.iter_mut() {
        let start = starts.get(file.path()).map(|it| it.0.as_str());
        let changed = if file.is_dependent { start } else { Some(file.path()) };
        if let Some((path, reason)) = changed.zip(new.cut_short.take()) {
            reasons.entry(path).or_insert(reason);
        }
    }
    for outcome in outcomes.iter_mut().filter(|it| it.skipped.is_none()) {
        outcome.skipped = reasons.remove(outcome.file.path()).map(|it| (SkipKind::Partial, it));
    }
}

/// Moves each flow to the file where it does its harm, on both sides.
fn deliver_flows(outcomes: &mut [Outcome<'_>], is_reviewed: &dyn Fn(&str) -> bool) {
    let (mut old, mut new) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for outcome in outcomes.iter_mut() {
        for (side, waiting) in [(&mut outcome.old, &mut old), (&mut outcome.new, &mut new)] {
            for (path, found) in std::mem::take(&mut side.elsewhere) {
                waiting.entry(path).or_default().push(found);
            }
        }
    }
    for outcome in outcomes.iter_mut().filter(|it| is_reviewed(it.file.path())) {
        let file = outcome.file;
        for (side, waiting, path) in
            [(&mut outcome.old, &mut old, &file.old), (&mut outcome.new, &mut new, &file.new)]
        {
            let arrived = path.as_ref().and_then(|it| waiting.remove(it));
            arrived.into_iter().flatten().for_each(|it| side.absorb(it));
            side.settle();
        }
    }
}
