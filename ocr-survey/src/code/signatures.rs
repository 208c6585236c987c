//! Facts about functions whose callers have to know of the change.

use ocr_analysis::syntax::line_of;
use ocr_analysis::{Dependent, Link, Resolution, SymbolChange};
use ocr_uast::sentence::{Sentence, clauses, code, count, list, names, say};
use ocr_uast::{Exports, Form, Kind, Lines, Modifiers, Node, Role, Semantics};

use super::functions::{Edit, Function, fingerprint, own_name};
use crate::change::{Change, NEW};
use crate::notes::{FactKind, Notes, Weight};
use crate::quoting::quoted;

/// So many uses make a change of a signature one of the first things to read.
const MANY_USES: usize = 10;

pub(super) fn state<'c>(change: &Change<'c>, edit: &Edit<'_, 'c>, notes: &mut Notes) {
    let [Some(before), Some(after)] = &edit.sides else { return };
    let renamed = (before.label != after.label).then(|| {
        let old = code(&before.label);
        say!("was named {old}", "原名为 {old}")
    });
    let changes = clauses(
        [renamed]
            .into_iter()
            .chain(parameters(before.node, after.node))
            .chain(results(before.node, after.node)),
    );
    let Some(changes) = changes.filter(|_| after.has_name) else { return };
    let (subject, (number, uses)) = (after.subject(), uses(change, after.path, after.node));
    let weight = match is_public(change, after) {
        true if number >= MANY_USES => Weight::High,
        true => Weight::Medium,
        false => Weight::Low,
    };
    notes.state(
        FactKind::Signature,
        weight,
        edit.place(),
        say!("{subject} {changes}{uses}", "{subject:#} {changes:#}{uses:#}"),
    );
}

/// The uses of a declaration that the search for impact found, as a number and in brackets.
pub(super) fn uses(change: &Change<'_>, path: &str, declaration: Node<'_>) -> (usize, Sentence) {
    let name = if declaration.kind() == Kind::Function {
        own_name(declaration)
    } else {
        declaration.text()
    };
    let found = change.impact.and_then(|impact| {
        let line = line_of(declaration);
        let from =
            impact.symbols.partition_point(|it| (it.path.as_str(), it.line + 1) < (path, line));
        let own =
            impact.symbols[from..].iter().take_while(|it| it.path == path && it.line <= line + 1);
        let symbol = own
            .filter(|it| it.name == name && it.change != SymbolChange::Removed)
            .min_by_key(|it| it.line.abs_diff(line))?;
        let mut places = impact.graph.dependents(symbol, 1);
        places.retain(|it| it.link != Link::Imports && it.resolution != Resolution::UniqueName);
        let spelling = |in_file: &[Dependent]| {
            let text = change.project.text(&in_file[0].path).unwrap_or_default();
            let changed = change.files.iter().find(|it| it.path() == in_file[0].path);
            let lines = changed.map_or_else(|| Lines::new(&text), |it| it.lines(NEW));
            in_file.iter().filter(|it| lines.text(it.line).contains(name)).count()
        };
        let by_file = places.chunk_by(|a, b| a.path == b.path).map(spelling);
        let by_file = Vec::from_iter(by_file.filter(|it| *it > 0));
        let number = by_file.iter().sum();
        let (uses, files) =
            (count(number, "use", "处使用"), count(by_file.len(), "file", "个文件"));
        let text = match symbol.is_complete {
            true => say!(" ({uses} found, in {files})", "（在 {files:#}中找到 {uses:#}）"),
            false => say!(" (at least {uses})", "（至少 {uses:#}）"),
        };
        (number > 0).then_some((number, text))
    });
    found.unwrap_or_default()
}

fn is_public<'c>(change: &Change<'c>, function: &Function<'c>) -> bool {
    let (Some(resolver), name) = (change.resolver(NEW), own_name(function.node)) else {
        return false;
    };
    let (profile, statement) = (resolver.profile(function.node), function.node.statement());
    let is_exported =
        statement.kind() == Kind::Export || statement.modifiers().contains(Modifiers::PUBLIC);
    !(function.node.modifiers().contains(Modifiers::PRIVATE)
        || name.starts_with(['_', '#'])
        || profile.capitals_export && name.starts_with(char::is_lowercase)
        || profile.exports == Exports::Marked
            && function.node.form() != Form::Method
            && !is_exported)
}

/// The names that a function binds its arguments to, with each one's parameter. An object's count one by one.
fn bound(function: Node<'_>) -> Vec<(&str, Node<'_>)> {
    let of = |parameter: Node<'_>| parameter.child(Role::Pattern).map(|it| it.id());
    let patterns = function
        .children_in(Role::Parameter)
        .filter_map(|it| Some((function.tree().node(of(it)?), it)));
    let names = patterns.flat_map(|(pattern, parameter)| {
        pattern
            .own_code()
            .filter(|it| it.kind() == Kind::Bind)
            .map(move |it| (it.text(), if it == pattern { parameter } else { it }))
    });
    names.collect()
}

fn parameters(before: Node<'_>, after: Node<'_>) -> [Option<Sentence>; 4] {
    let (old, new) = (bound(before), bound(after));
    let only = |one: &[(&str, Node<'_>)], other: &[(&str, Node<'_>)]| {
        let lacks = |name: &str| {
            other.iter().all(|it| it.0.trim_start_matches('_') != name.trim_start_matches('_'))
        };
        names(one.iter().map(|it| it.0).filter(|it| lacks(it)))
    };
    let kept = || {
        new.iter()
            .filter_map(|(name, now)| Some((name, old.iter().find(|it| it.0 == *name)?.1, *now)))
    };
    let differing = |role| {
        list(kept().filter_map(|(name, was, now)| {
            let (was, now) = (was.child(role)?, now.child(role)?);
            let (name, old, new) = (code(name), quoted(was)?, quoted(now)?);
            (fingerprint(was) != fingerprint(now))
                .then(|| say!("{name} from {old} to {new}", "{name} 从 {old} 改为 {new}"))
        }))
    };
    let taken = match (only(&old, &new), only(&new, &old)) {
        (Some(gone), Some(added)) => {
            Some(say!("takes {added} in place of {gone}", "以参数 {added:#} 取代 {gone:#}"))
        }
        (Some(gone), None) => Some(say!("no longer takes {gone}", "不再接收参数 {gone:#}")),
        (None, added) => added.map(|it| say!("now takes {it}", "新增参数 {it:#}")),
    };
    let is_reordered = taken.is_none()
        && before.children_in(Role::Parameter).count() == old.len()
        && old
            .iter()
            .zip(&new)
            .any(|(a, b)| a.0.trim_start_matches('_') != b.0.trim_start_matches('_'));
    [
        taken,
        is_reordered.then(|| say!("takes its parameters in another order", "调整了参数顺序")),
        differing(Role::Type).map(|it| say!("changes the type of {it}", "把参数类型 {it:#}")),
        differing(Role::Value).map(|it| say!("changes the default of {it}", "把默认值 {it:#}")),
    ]
}

fn results(before: Node<'_>, after: Node<'_>) -> [Option<Sentence>; 2] {
    let [old, new] = [before, after].map(|it| {
        Vec::from_iter(it.children_in(Role::Result).map(|it| it.child(Role::Type).unwrap_or(it)))
    });
    let differs = !old.iter().map(|it| fingerprint(*it)).eq(new.iter().map(|it| fingerprint(*it)));
    let shown = |types: &[Node<'_>]| {
        let all =
            types.iter().map(|it| quoted(*it).map(|_| it.source())).collect::<Option<Vec<_>>>()?;
        (!all.is_empty()).then(|| code(all.join(", ")))
    };
    let returned = shown(&new).filter(|_| differs).map(|new| match shown(&old) {
        Some(old) => say!("returns {new} instead of {old}", "返回类型从 {old} 改为 {new}"),
        None => say!("now declares the result {new}", "现在声明返回类型 {new}"),
    });
    let asynchrony = match [before, after].map(|it| it.modifiers().contains(Modifiers::ASYNC)) {
        [false, true] => Some(say!("is now async", "改为异步")),
        [true, false] => Some(say!("is no longer async", "不再是异步函数")),
        _ => None,
    };
    [returned, asynchrony]
}
