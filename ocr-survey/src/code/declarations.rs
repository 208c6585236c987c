//! Facts about types, enums and constants.

use ocr_uast::sentence::{clauses, code, names, say};
use ocr_uast::{Kind, Modifiers, Node, Role};
use rustc_hash::{FxHashMap, FxHashSet};

use super::fields::{fields, is_enum, types};
use super::functions::fingerprint;
use super::signatures::uses;
use crate::change::{Change, File, NEW};
use crate::notes::{FactKind, Notes, Weight};
use crate::quoting::quoted;
use crate::schema::sources::is_migration;

pub(super) fn state<'c>(change: &Change<'c>, file: &File<'c>, notes: &mut Notes) {
    let [Some(old), Some(new)] = file.trees else { return };
    if is_migration(file.path()) {
        return;
    }
    let before = unique(types(old).map(|it| (it.text(), it)));
    for (name, class) in unique(types(new).map(|it| (it.text(), it))) {
        // A type that became an alias has its members elsewhere.
        let before = before.get(name).filter(|it| it.form() == class.form());
        if let Some(before) = before.filter(|_| !change.is_test_code(NEW, class)) {
            members(file, *before, class, notes);
        }
    }
    let before = unique(constants(old));
    for (name, declaration) in unique(constants(new)) {
        let values = before
            .get(name)
            .and_then(|it| it.child(Role::Value))
            .zip(declaration.child(Role::Value));
        let Some((was, now)) = values.filter(|(was, now)| fingerprint(*was) != fingerprint(*now))
        else {
            continue;
        };
        let Some(named) = name_in(declaration).filter(|it| !change.is_test_code(NEW, *it)) else {
            continue;
        };
        let (name, (_, uses)) = (code(name), uses(change, file.path(), named));
        let text = match quoted(was).zip(quoted(now)) {
            Some((was, now)) => say!(
                "{name} changes from {was} to {now}{uses}",
                "{name} 从 {was} 改为 {now}{uses:#}"
            ),
            None => say!("The value of {name} changes{uses}", "{name} 的值有改动{uses:#}"),
        };
        notes.state(FactKind::Logic, Weight::Low, file.place(NEW, named.span()), text);
    }
}

/// Those whose name stands once, since twins cannot be paired by it.
fn unique<'c>(all: impl Iterator<Item = (&'c str, Node<'c>)>) -> FxHashMap<&'c str, Node<'c>> {
    let (mut found, mut twins) = (FxHashMap::default(), Vec::new());
    all.for_each(|(name, node)| twins.extend(found.insert(name, node).map(|_| name)));
    twins.iter().for_each(|it| _ = found.remove(it));
    found
}

fn name_in(declaration: Node<'_>) -> Option<Node<'_>> {
    let name = declaration.child(Role::Pattern).or(declaration.child(Role::Target));
    name.filter(|it| matches!(it.kind(), Kind::Bind | Kind::VariableRef))
}

/// The variables of a file or a type whose value is data, and no function.
fn constants(root: Node<'_>) -> impl Iterator<Item = (&str, Node<'_>)> {
    let holders = [root].into_iter().chain(types(root));
    let declarations = holders
        .flat_map(Node::children)
        .filter(|it| matches!(it.kind(), Kind::VarDecl | Kind::Assign));
    let is_data =
        |it: &Node<'_>| it.subtree().all(|it| !matches!(it.kind(), Kind::Function | Kind::Import));
    declarations.filter(is_data).filter_map(|it| Some((name_in(it)?.text(), it)))
}

fn members<'c>(file: &File<'c>, before: Node<'c>, class: Node<'c>, notes: &mut Notes) {
    let of = |class: Node<'c>| {
        let variants = class.children().filter(|it| it.kind() == Kind::Variant);
        let is_data = |whole: Node<'c>| {
            !whole.modifiers().contains(Modifiers::PRIVATE | Modifiers::CONST)
                && whole.subtree().all(|it| it.kind() != Kind::Function)
        };
        Vec::from_iter(
            variants
                .chain(fields(class).into_iter().filter(|it| is_data(it.whole)).map(|it| it.name)),
        )
    };
    let only = |one: Node<'c>, other: Node<'c>| {
        let declared = other.children().map(|it| name_in(it).unwrap_or(it).text());
        let declared = FxHashSet::from_iter(declared);
        Vec::from_iter(of(one).into_iter().filter(|it| !declared.contains(it.text())))
    };
    let (gone, added) = (only(before, class), only(class, before));
    let place = file.place(NEW, added.first().unwrap_or(&class).text_span());
    // A field of a reply has a line of its own.
    if notes.facts.iter().any(|it| it.kind == FactKind::Reply && it.place == place) {
        return;
    }
    let what = if is_enum(class) { say!("member", "成员") } else { say!("field", "字段") };
    let changes = clauses([
        names(added.iter().map(|it| it.text()))
            .map(|it| say!("gains the {what} {it}", "新增{what:#} {it:#}")),
        names(gone.iter().map(|it| it.text()))
            .map(|it| say!("loses the {what} {it}", "去掉了{what:#} {it:#}")),
    ]);
    if let Some(changes) = changes {
        let (name, weight) =
            (code(class.text()), if is_enum(class) { Weight::Medium } else { Weight::Low });
        notes.state(
            FactKind::Signature,
            weight,
            place,
            say!("{name} {changes}", "{name} {changes:#}"),
        );
    }
}
