//! Works out the writes that bring a pull request's threads in line with a report.

use std::collections::BTreeMap;

use ocr_core::{Finding, Identity, ReviewScope};

use crate::anchor::{self, Diff};
use crate::bodies::{Ending, Writer};
use crate::host::{Draft, Resolver, Thread};
use crate::marker::{Kind, Marker};

/// With their identities, more could pass GitHub's limit on a comment's length.
const MAX_CARD_FINDINGS: usize = 25;
const MAX_IDENTITY_BYTES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Step {
    Edit,
    Close,
    Reopen,
}

#[derive(Default)]
pub(crate) struct Plan<'p> {
    /// Each with its new body.
    pub(crate) updates: Vec<(&'p Thread, Step, String)>,
    pub(crate) new: Vec<(Draft, Vec<&'p Finding>)>,
    /// Those that get no comment, for want of a line or of room.
    pub(crate) unplaced: Vec<&'p Finding>,
    pub(crate) folded: Vec<&'p Finding>,
    /// Those whose thread a person resolved.
    pub(crate) settled: Vec<&'p Finding>,
    pub(crate) dismissed: Vec<&'p Finding>,
    /// For each fingerprint that a thread follows, the one that the thread knew.
    pub(crate) former: BTreeMap<&'p str, &'p str>,
}

/// What has become of one thread's findings.
struct Fate<'p> {
    thread: &'p Thread,
    live: Vec<&'p Finding>,
    ending: Ending,
    is_unsure: bool,
    /// One of them is missing from a review that could not have found it.
    is_unknown: bool,
}

impl Fate<'_> {
    fn is_open(&self) -> bool {
        let is_due = self.stands() || self.is_unknown && !self.thread.note.marker.is_closed;
        is_due && !self.is_settled()
    }

    /// Whether it has a finding that is not dismissed.
    fn stands(&self) -> bool {
        self.live.iter().any(|it| it.dismissal.is_none())
    }

    /// Whether a person resolved it. With their own token, a person shares our account, but we
    /// resolve no thread whose findings stand.
    fn is_settled(&self) -> bool {
        match self.thread.resolver {
            Some(Resolver::Ocr) => !self.thread.note.marker.is_closed && self.stands(),
            resolver => resolver.is_some(),
        }
    }
}

pub(crate) fn plan<'p>(writer: &Writer<'p>, threads: &'p [Thread], diff: &Diff) -> Plan<'p> {
    let options = writer.options;
    let dismissed = writer.report.findings.iter().filter(|it| it.dismissal.is_some()).collect();
    let mut plan = Plan { dismissed, ..Plan::default() };
    let (mut fates, fresh) = follow(writer, threads, &mut plan.former);
    let mut by_file: BTreeMap<&str, Vec<&Finding>> = BTreeMap::new();
    for finding in fresh.into_iter().filter(|it| it.dismissal.is_none()) {
        let has_room = |it: &&mut Fate<'_>| {
            it.thread.note.marker.kind == Kind::Card
                && it.is_open()
                && !it.is_unknown
                && it.live[0].path == finding.path
        };
        match fates.iter_mut().find(has_room) {
            _ if finding.severity < options.fold_below && !finding.featured => {
                plan.folded.push(finding)
            }
            _ if !fits_a_marker(finding) => plan.unplaced.push(finding),
            Some(card) if card.live.len() < MAX_CARD_FINDINGS => card.live.push(finding),
            Some(_) => plan.unplaced.push(finding),
            None => by_file.entry(&finding.path).or_default().push(finding),
        }
    }
    let mut groups = Vec::new();
    for mut findings in by_file.into_values() {
        findings.sort_by_key(|it| std::cmp::Reverse(it.severity));
        if findings.len() >= options.card_size.max(2) {
            plan.unplaced.extend(findings.drain(findings.len().min(MAX_CARD_FINDINGS)..));
            groups.push((Kind::Card, findings));
        } else {
            groups.extend(findings.into_iter().map(|it| (Kind::Finding, vec![it])));
        }
    }
    groups.sort_by_key(|(_, findings)| std::cmp::Reverse(findings[0].severity));
    let room = options.max_comments.saturating_sub(fates.iter().filter(|it| it.is_open()).count());
    for (kind, mut findings) in groups {
        findings.sort_by_key(|it| place(it));
        let anchor = findings.iter().find_map(|it| anchor::find(diff, it));
        match anchor.filter(|_| plan.new.len() < room) {
            Some(anchor) => {
                let marker = writer.marker(kind, &findings);
                let lines = anchor.new_lines().filter(|_| anchor.path == findings[0].path);
                let body = writer.seal(&marker, &writer.thread(&marker, &findings, lines));
                plan.new.push((Draft { anchor, body }, findings));
            }
            None => plan.unplaced.extend(findings),
        }
    }
    for mut fate in fates {
        fate.live.sort_by_key(|it| place(it));
        plan.updates.extend(update(writer, &fate).map(|(step, body)| (fate.thread, step, body)));
        plan.settled
            .extend(fate.live.iter().filter(|it| fate.is_settled() && it.dismissal.is_none()));
    }
    plan
}

pub(crate) fn fits_a_marker(finding: &Finding) -> bool {
    serde_json::to_vec(&Identity::of(finding)).is_ok_and(|it| it.len() <= MAX_IDENTITY_BYTES)
}

pub(crate) fn place(finding: &Finding) -> (&str, u32, u32, &str) {
    (&finding.path, finding.line, finding.column, &finding.fingerprint)
}

/// Each thread's fate, and the findings that no thread has.
fn follow<'p>(
    writer: &Writer<'p>,
    threads: &'p [Thread],
    former: &mut BTreeMap<&'p str, &'p str>,
) -> (Vec<Fate<'p>>, Vec<&'p Finding>) {
    let report = writer.report;
    let mut threads: Vec<_> = threads.iter().collect();
    threads.sort_by_key(|it| it.note.marker.is_closed);
    let earlier: Vec<_> = threads.iter().flat_map(|it| it.note.marker.findings.clone()).collect();
    let suppressed = report.suppressed.iter().map(|it| &it.finding);
    let later: Vec<_> = report.findings.iter().chain(suppressed).map(Identity::of).collect();
    let mut successors = Identity::follow(&earlier, &later).into_iter();
    let mut fresh: Vec<_> = report.findings.iter().map(Some).collect();
    let fates = threads.into_iter().map(|thread| {
        let marker = &thread.note.marker;
        let mut fate = Fate {
            thread,
            live: Vec::new(),
            ending: Ending::Fixed,
            is_unsure: marker.is_unsure,
            is_unknown: false,
        };
        // A finding that is only like a settled one deserves a thread of its own.
        let is_settled = marker.is_closed || thread.resolver.is_some();
        for (identity, successor) in marker.findings.iter().zip(successors.by_ref()) {
            match successor.filter(|it| it.is_certain || !is_settled) {
                Some(it) if it.index < fresh.len() => {
                    former.insert(&report.findings[it.index].fingerprint, &identity.fingerprint);
                    fate.live.extend(fresh[it.index].take());
                    fate.is_unsure |= !it.is_certain;
                }
                Some(_) => fate.ending = Ending::Suppressed,
                None if later.contains(identity) => fate.ending = Ending::Doubled,
                None => {
                    fate.is_unknown |= report.manifest.inputs.scope != ReviewScope::Range
                        || !report.would_find(identity);
                }
            }
        }
        fate
    });
    (fates.collect(), fresh.into_iter().flatten().collect())
}

fn update(writer: &Writer<'_>, fate: &Fate<'_>) -> Option<(Step, String)> {
    let (note, is_a_persons) = (&fate.thread.note, fate.is_settled());
    if fate.is_unknown {
        return None;
    }
    let fresh = Marker { is_unsure: fate.is_unsure, ..writer.marker(note.marker.kind, &fate.live) };
    let is_open = !note.marker.is_closed && !is_a_persons;
    if fate.live.is_empty() {
        let marker = Marker { findings: note.marker.findings.clone(), is_closed: true, ..fresh };
        let body = writer.seal(&marker, &writer.closed(&marker, fate.ending));
        return match is_open {
            true => Some((Step::Close, body)),
            false => note.marker.is_dismissed.then_some((Step::Edit, body)),
        };
    }
    if !fate.stands() {
        let marker = Marker { is_closed: true, is_dismissed: true, ..fresh };
        let text = writer.dismissed(&fate.live);
        return match is_open {
            true => Some((Step::Close, writer.seal(&marker, &text))),
            false => writer.revise(note, &marker, &text).map(|body| (Step::Edit, body)),
        };
    }
    let lines = fate.thread.lines.filter(|_| fate.thread.path == fate.live[0].path);
    let text = writer.thread(&fresh, &fate.live, lines);
    if !is_a_persons && note.marker.is_closed {
        return Some((Step::Reopen, writer.seal(&fresh, &text)));
    }
    writer.revise(note, &fresh, &text).map(|body| (Step::Edit, body))
}
