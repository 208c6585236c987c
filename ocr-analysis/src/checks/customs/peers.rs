//! The other calls of the function that a call runs.

use std::cmp::Reverse;

use ocr_index::called_name;
use ocr_uast::{Kind, Modifiers, Node, Role, Semantics, paths};

use crate::checks::file::File;
use crate::checks::syntax::{called, words};

/// How many of the files that hold its name are read, nearest first.
const MAX_FILES: usize = 8;
const MAX_CALLS: usize = 60;

/// Those with the same declaration. Where one is unknown, the object's name has to be the same, unless the function's own is long.
pub(super) fn of<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Vec<Node<'a>> {
    let (resolver, name, own) = (file.resolver, called(call), file.resolver.path(call));
    let (program, language) = (resolver.program(), resolver.file_of(call).language());
    let is_distinctive = words(name).count() > 1;
    let object = object_name(call);
    let sought = Vec::from_iter(
        [name].into_iter().chain(object.filter(|it| !is_distinctive && !it.is_empty())),
    );
    let mut holders =
        if name.is_empty() { Vec::new() } else { program.files_with(language, &sought) };
    holders.retain(|it| !program.is_test_file(language, it));
    holders.sort_by_key(|it| (*it != own, Reverse(paths::shared_depth(it, own))));
    let target = resolver.target(call);
    let is_peer = |other: &Node<'a>| match (target, resolver.target(*other)) {
        (Some(own), Some(other)) => own == other,
        _ => {
            object_name(*other) == object
                || is_distinctive && object_name(*other).is_some() == object.is_some()
        }
    };
    let roots = holders.into_iter().take(MAX_FILES).filter_map(|it| resolver.open(it));
    let calls = roots
        .flat_map(Node::subtree)
        .filter(|it| it.kind() == call.kind() && *it != call && called(*it) == name);
    calls.take(MAX_CALLS).filter(|it| !resolver.is_test(*it) && is_peer(it)).collect()
}

/// The last name of what a method is called on. In `db.users.update`, where each table has the same methods, it is `db`.
fn object_name(call: Node<'_>) -> Option<&str> {
    let object = call.receiver()?;
    let client = object.child(Role::Object).filter(|it| {
        it.kind() == Kind::VariableRef && it.text() != "self" || it.kind() == Kind::Member
    });
    Some(client.or(object.child(Role::Callee)).unwrap_or(object).text())
}

/// Whether the project declares a function of that long name, and each such one is asynchronous.
pub(super) fn are_declared_async<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let name = called(call);
    let roots =
        file.files_with(name, MAX_FILES).filter(|_| words(name).count() > 1).unwrap_or_default();
    let declared = roots
        .into_iter()
        .flat_map(Node::subtree)
        .filter(|it| it.kind() == Kind::Function && called_name(*it) == name);
    declared.map(|it| it.modifiers().contains(Modifiers::ASYNC)).min() == Some(true)
}
