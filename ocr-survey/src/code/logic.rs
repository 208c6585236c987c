//! Facts about the conditions and calls of an edited function.

use ocr_analysis::syntax::code_digest;
use ocr_uast::sentence::{Sentence, clauses, list, say};
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashSet;

use super::effects::{callees, own_calls};
use super::functions::{Edit, Function};
use super::signatures::uses;
use crate::change::{Change, NEW, OLD};
use crate::notes::{FactKind, Notes, Weight};
use crate::quoting::quoted;
use crate::wording;

pub(super) fn state<'c>(
    change: &Change<'c>,
    edit: &Edit<'_, 'c>,
    moved: &FxHashSet<u64>,
    notes: &mut Notes,
) {
    let [lost, gained] = [OLD, NEW].map(|side| own_conditions(edit, side, moved));
    let tests = match (&lost[..], &gained[..]) {
        ([old], [new]) => quoted(*old)
            .zip(quoted(*new))
            .map(|(old, new)| say!("tests {new} in place of {old}", "以条件 {new} 取代 {old}")),
        _ => None,
    };
    let shown = |all: &[Node<'c>]| list(all.iter().filter_map(|it| quoted(*it)));
    let tests = tests.or_else(|| {
        clauses([
            shown(&gained).map(|it| say!("has the new condition {it}", "新增条件 {it:#}")),
            shown(&lost).map(|it| say!("drops the condition {it}", "去掉了条件 {it:#}")),
        ])
    });
    let [dropped, added] = [OLD, NEW].map(|side| own_calls(edit, side));
    let (unthrown, dropped): (Vec<_>, Vec<_>) =
        dropped.into_iter().partition(|it| it.parent().is_some_and(|it| it.kind() == Kind::Throw));
    let has_more = |kinds: &[Kind]| {
        let [old, new] = edit.sides.each_ref().map(|function| {
            function.iter().flat_map(|it| &it.code).filter(|it| kinds.contains(&it.kind())).count()
        });
        new > old
    };
    let called = |calls: &[Node<'c>]| {
        let conditions = || lost.iter().chain(&gained).filter(|it| quoted(**it).is_some());
        callees(&Vec::from_iter(
            calls.iter().copied().filter(|call| !conditions().any(|it| it.contains(*call))),
        ))
    };
    let changes = clauses([
        tests,
        has_more(&[Kind::Loop, Kind::ForEach]).then(|| say!("has a new loop", "新增循环")),
        has_more(&[Kind::Catch]).then(|| say!("has a new exception handler", "新增异常处理")),
        called(&unthrown).map(|it| say!("no longer throws {it}", "不再抛出 {it:#}")),
        called(&added).map(|it| say!("now calls {it}", "新调用 {it:#}")),
        called(&dropped).map(|it| say!("no longer calls {it}", "不再调用 {it:#}")),
    ]);
    let function = edit.function();
    let is_told = || {
        notes.facts.iter().any(|it| it.kind == FactKind::Reply && it.place.path == function.path)
    };
    let (subject, (number, uses)) =
        (function.subject(), uses(change, function.path, function.node));
    let lesser = || {
        let edited = || (number > 0).then(|| say!("is edited", "有改动"));
        replaced_value(edit).or_else(|| reworded(edit)).or_else(edited)
    };
    let Some(changes) = changes.or_else(|| if is_told() { None } else { lesser() }) else { return };
    let place = edit.place_of(gained.iter().chain(&added).next().copied().unwrap_or(function.node));
    notes.state(
        FactKind::Logic,
        Weight::Low,
        place,
        say!("{subject} {changes}{uses}", "{subject:#} {changes:#}{uses:#}"),
    );
}

fn reworded(edit: &Edit<'_, '_>) -> Option<Sentence> {
    let [Some(old), Some(new)] = &edit.sides else { return None };
    let is_in_its_file = edit.file.paths[OLD] == Some(old.path);
    is_in_its_file
        .then(|| wording::describe(edit.file, [Some(old.node), Some(new.node)]))?
        .map(|it| it.1)
}

fn conditions<'c>(edit: &Edit<'_, 'c>, side: usize) -> impl Iterator<Item = Node<'c>> {
    let code = edit.sides[side].iter().flat_map(|it| it.code.iter().copied());
    code.filter(|it| {
        it.role() == Role::Condition && it.parent().is_some_and(|it| it.kind() != Kind::Assert)
    })
    .flat_map(operands)
}

/// The conditions that one of these functions loses and another gains.
pub(super) fn moved_conditions(edits: &[Edit<'_, '_>]) -> FxHashSet<u64> {
    let [lost, gained] = [OLD, NEW].map(|side| {
        let own = edits.iter().flat_map(|it| own_conditions(it, side, &FxHashSet::default()));
        FxHashSet::from_iter(own.map(code_digest))
    });
    &lost & &gained
}

/// The conditions of one side that the other side has nowhere, not even as a part of one.
fn own_conditions<'c>(edit: &Edit<'_, 'c>, side: usize, moved: &FxHashSet<u64>) -> Vec<Node<'c>> {
    let other = FxHashSet::from_iter(conditions(edit, 1 - side).map(code_digest));
    let unparsed =
        Vec::from_iter(edit.sides[1 - side].iter().flat_map(|it| it.of_kind(Kind::Opaque)));
    let is_own = |test: &Node<'c>| {
        ![&other, moved].iter().any(|it| it.contains(&code_digest(*test)))
            && !unparsed.iter().any(|it| it.source().contains(test.source()))
    };
    conditions(edit, side).filter(is_own).collect()
}

/// The tests that `and` and `or` join.
fn operands(condition: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut pending) = (Vec::new(), vec![condition]);
    while let Some(test) = pending.pop() {
        match test.kind() == Kind::Binary && matches!(test.text(), "&&" | "||" | "and" | "or") {
            true => {
                pending.extend(test.child(Role::Right).into_iter().chain(test.child(Role::Left)))
            }
            false => found.push(test),
        }
    }
    found
}

/// For an edit that only puts other names or values into the same code.
fn replaced_value(edit: &Edit<'_, '_>) -> Option<Sentence> {
    let [Some(Function { code: old, .. }), Some(Function { code: new, .. })] = &edit.sides else {
        return None;
    };
    let has_same_shape =
        old.len() == new.len() && old.iter().zip(new).all(|(a, b)| a.kind() == b.kind());
    let mut differing =
        Vec::from_iter(old.iter().zip(new).filter(|(a, b)| has_same_shape && a.text() != b.text()));
    differing.dedup_by(|inner, outer| outer.1.contains(*inner.1) && quoted(*outer.1).is_some());
    let replaced = list(differing.into_iter().filter_map(|(old, new)| {
        let (old, new) = (quoted(*old)?, quoted(*new)?);
        Some(say!("{new} in place of {old}", "{new} 取代 {old}"))
    }))?;
    Some(say!("has {replaced}", "以 {replaced:#}"))
}
