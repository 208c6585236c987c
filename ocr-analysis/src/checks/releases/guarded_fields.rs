//! A field that is used without the lock which guards it nearly everywhere else.

use ocr_index::is_stored_into;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use super::operations::Locks;
use crate::checks::file::File;
use crate::checks::syntax::{called, comments_above, plain};

/// Other methods that hold the lock, for each one that does not.
const MAJORITY: usize = 2;

struct Access<'a> {
    node: Node<'a>,
    method: Node<'a>,
    /// The last names of the locks that are held.
    locks: Vec<String>,
}

pub(in crate::checks) fn unguarded<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let locks = Locks::new(file);
    let has_blocks = file.all(Kind::With).any(|block| {
        block.children_in(Role::Resource).any(|it| super::operations::is_lock(file, block, it))
    });
    let mut faults = mixed_with_atomics(file, &locks);
    if locks.operations.is_empty()
        && !has_blocks
        && file.functions().all(|it| !it.modifiers().contains(Modifiers::SYNCHRONIZED))
    {
        return faults;
    }
    let mut by_field: FxHashMap<Node<'a>, Vec<Access<'a>>> = FxHashMap::default();
    let bare = file.all(Kind::VariableRef).filter(|_| file.profile.implicit_receiver);
    for node in file.all(Kind::Member).chain(bare).filter(|it| it.role() != Role::Callee) {
        let is_own_field =
            || file.place(node).is_some_and(|it| it.root.is_none() && it.parts.len() == 1);
        let method = node
            .ancestors()
            .filter(|it| it.kind() == Kind::Function)
            .last()
            .filter(|it| it.form() == Form::Method && is_own_field());
        let field = method
            .and_then(|_| file.resolver.referent(node).declaration())
            .filter(|it| it.kind() != Kind::Function);
        if let Some((method, field)) = method.zip(field) {
            let held = locks
                .held_at(file, node)
                .into_iter()
                .map(|it| it.0.rsplit('.').next().unwrap_or_default().to_owned());
            by_field.entry(field).or_default().push(Access { node, method, locks: held.collect() });
        }
    }
    faults.extend(
        by_field.iter().filter_map(|(field, accesses)| exception(file, &locks, *field, accesses)),
    );
    faults
}

fn exception<'a>(
    file: &File<'_, 'a>,
    locks: &Locks<'a>,
    field: Node<'a>,
    accesses: &[Access<'a>],
) -> Option<Fault<'a>> {
    let lock = accesses.iter().filter(|it| is_changed(it.node)).find_map(|it| it.locks.first())?;
    let (guarded, mut bare): (Vec<_>, Vec<_>) =
        accesses.iter().partition(|it| it.locks.contains(lock));
    let declared = field.parent()?.source();
    // The lock of an object that is passed in is as likely held by the caller.
    let is_given = |access: &&Access<'a>| {
        file.lookup(access.node, lock)
            .and_then(Node::parent)
            .is_some_and(|it| it.kind() == Kind::Param)
    };
    if lock == field.text()
        || guarded.iter().any(is_given)
        || ["volatile", "oncurrent", "tomic", "sync."].iter().any(|it| declared.contains(it))
    {
        return None;
    }
    bare.retain(|it| !it.locks.is_empty() || !is_called_with_a_lock(file, locks, it.method));
    let methods =
        |all: &[&Access<'a>]| all.iter().map(|it| it.method).collect::<FxHashSet<_>>().len();
    let first = bare
        .iter()
        .min_by_key(|it| it.node.id())
        .filter(|_| methods(&bare) == 1 && methods(&guarded) >= MAJORITY)?;
    // A method that takes any lock has thought about which code needs it.
    let takes_a_lock = !locks.within(first.method).is_empty()
        || first.method.subtree().any(|it| it.kind() == Kind::With)
        || !first.locks.is_empty();
    // One read of a reference cannot tear, where the language says so. Going through what it holds can fail.
    let is_harmful = bare.iter().any(|it| {
        let is_serialized = it.node.parent().is_some_and(|call| {
            call.receiver().is_some() && call.child(Role::Argument) == Some(it.node)
        });
        is_changed(it.node)
            || is_serialized
            || it.node.role() == Role::Iterable
            || it.node.parent().is_some_and(|it| it.kind() == Kind::Index)
    });
    let has_another_lock = !first.locks.is_empty() && methods(&guarded) >= 2 * MAJORITY;
    (!takes_a_lock && is_harmful || has_another_lock).then(|| {
        let explanation = say!(
            "`{name}` is used without `{lock}`, which {others} other methods hold for it",
            "访问 `{name}` 时未持有 `{lock}`，而另外 {others} 个方法访问它时都持有该锁",
            name = field.text(),
            others = methods(&guarded)
        );
        Fault::new(first.node, explanation)
            .citing(
                guarded.iter().map(|it| it.node),
                say!("it is used with the lock here", "此处在持有锁时访问"),
            )
            .guessed(true)
    })
}

/// It is assigned to, or one of its entries is.
fn is_changed(field: Node<'_>) -> bool {
    let entry =
        field.parent().filter(|it| it.kind() == Kind::Index && field.role() == Role::Object);
    is_stored_into(field) || entry.is_some_and(is_stored_into)
}

/// Whether a method leaves the lock to its callers, or runs before other threads can see its object.
fn is_called_with_a_lock<'a>(file: &File<'_, 'a>, locks: &Locks<'a>, method: Node<'a>) -> bool {
    let name = method.text();
    let is_private = method.modifiers().contains(Modifiers::PRIVATE)
        || name.starts_with('_')
        || file.profile.capitals_export && name.starts_with(char::is_lowercase);
    let is_early =
        |it: Node<'a>| it.enclosing(Kind::Function).is_some_and(|it| it.form() != Form::Method);
    let is_call = |it: &Node<'a>| {
        it.role() == Role::Callee && file.resolver.declaration(*it).is_none_or(|it| it == method)
    };
    let mut calls = file.spelled(file.root, name).filter(is_call).peekable();
    let is_noted = comments_above(method)
        .any(|it| ["lock", "concurrent"].iter().any(|word| it.to_ascii_lowercase().contains(word)));
    plain(name).contains("lock")
        || is_noted
        || is_private && calls.peek().is_none()
        || calls.any(|it| is_early(it) || !locks.held_at(file, it).is_empty())
}

/// A field that one function changes atomically, and also reads plainly.
fn mixed_with_atomics<'a>(file: &File<'_, 'a>, locks: &Locks<'a>) -> Vec<Fault<'a>> {
    let plain_use = |address: Node<'a>| {
        let (field, function) =
            address.child(Role::Value).zip(address.enclosing(Kind::Function))?;
        let place = file.place(field).filter(|it| it.root.is_none())?;
        let is_plain = |it: &Node<'a>| {
            it.parent().is_some_and(|it| it.text() != "&")
                && file.place(*it).as_ref() == Some(&place)
        };
        let other = file.spelled(function, field.text()).find(is_plain)?;
        // Those who change it may all hold the lock.
        locks.held_at(file, other).is_empty().then_some(())?;
        let explanation = say!(
            "`{name}` is accessed non-atomically, though `{atomic}` shows that threads share it",
            "`{name}` 以非原子方式访问，但 `{atomic}` 表明它由多个线程共享",
            name = field.text(),
            atomic = called(address.parent()?)
        );
        Some(
            Fault::new(other, explanation)
                .citing([address], say!("it is used atomically here", "此处以原子方式访问")),
        )
    };
    file.resolver
        .concept_nodes(file.root, "atomic.target")
        .into_iter()
        .filter_map(plain_use)
        .collect()
}
