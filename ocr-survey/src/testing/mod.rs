//! What a change does to its tests, and which of its code they do not reach.

mod assertions;
mod cases;
pub(crate) mod examples;
mod reach;
mod unrun;
mod weakening;

use std::collections::VecDeque;

use ocr_index::digest;
use ocr_uast::sentence::{count, names, say};
use rustc_hash::FxHashMap;

use self::cases::Case;
use self::weakening::Weakening;
use crate::change::{Change, File, NEW, OLD};
use crate::code::functions::Functions;
use crate::notes::{FactKind, Notes, Weight};

pub(crate) fn survey<'c>(change: &Change<'c>, functions: &Functions<'_, 'c>, notes: &mut Notes) {
    let of_side = |side: usize| {
        Vec::from_iter(change.files.iter().flat_map(|file| cases::read(change, file, side)))
    };
    let (pairs, removed) = pair(of_side(OLD), of_side(NEW));
    let weakening = Weakening::new(change, functions, &pairs);
    for (before, case) in &pairs {
        weakening.check(before.as_ref(), case, notes);
    }
    if change.wants_brief {
        state(NEW, pairs.iter().filter(|it| it.0.is_none()).map(|it| &it.1), notes);
        state(OLD, removed.iter(), notes);
        let covered = unrun::state(change, functions, notes);
        reach::state(change, functions, &covered, notes);
    }
}

type Pairs<'f, 'c> = Vec<(Option<Case<'f, 'c>>, Case<'f, 'c>)>;

/// Each new case with what it was, and the old ones that are left. A case keeps its name or its body.
fn pair<'f, 'c>(
    old: Vec<Case<'f, 'c>>,
    new: Vec<Case<'f, 'c>>,
) -> (Pairs<'f, 'c>, Vec<Case<'f, 'c>>) {
    let keys: [fn(&Case<'_, '_>) -> u64; 5] = [
        |it| digest((it.file.path(), &it.suites, it.name, it.digest)),
        |it| digest((it.file.path(), &it.suites, it.name)),
        |it| digest((it.file.path(), it.name)),
        |it| it.digest,
        |it| digest(it.name),
    ];
    let mut old = Vec::from_iter(old.into_iter().map(Some));
    let mut pairs: Pairs<'f, 'c> = new.into_iter().map(|it| (None, it)).collect();
    for key in keys {
        let mut waiting: FxHashMap<u64, VecDeque<usize>> = FxHashMap::default();
        for (at, case) in old.iter().enumerate() {
            case.iter().for_each(|it| waiting.entry(key(it)).or_default().push_back(at));
        }
        for (before, case) in pairs.iter_mut().filter(|it| it.0.is_none()) {
            *before = waiting
                .get_mut(&key(case))
                .and_then(VecDeque::pop_front)
                .and_then(|at| old[at].take());
        }
    }
    (pairs, old.into_iter().flatten().collect())
}

fn state<'t, 'f: 't, 'c: 'f>(
    side: usize,
    cases: impl Iterator<Item = &'t Case<'f, 'c>>,
    notes: &mut Notes,
) {
    let mut cases = Vec::from_iter(cases.filter(|it| !it.is_suite));
    // A subtest is a part of its test.
    cases.dedup_by(|inner, outer| outer.code.contains(inner.code));
    for cases in cases.chunk_by(|a, b| std::ptr::eq(a.file, b.file)) {
        let (file, tests): (&File<'_>, _) = (cases[0].file, count(cases.len(), "test", "个测试"));
        let Some(named) = names(cases.iter().map(|it| it.name)) else { continue };
        let (weight, text) = match side {
            OLD => (
                Weight::Medium,
                say!("{tests} removed or renamed: {named}", "删除或重命名了 {tests:#}：{named:#}"),
            ),
            _ => (
                Weight::Low,
                say!("{tests} added or renamed: {named}", "新增或改名 {tests:#}：{named:#}"),
            ),
        };
        notes.state(FactKind::Test, weight, file.place(side, cases[0].span), text);
    }
}
