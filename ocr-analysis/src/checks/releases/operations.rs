//! Calls that take and release locks, and the locks that are held at a place.

use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use crate::checks::file::File;
use crate::checks::syntax::{called, outwards, plain};

/// A call that takes or releases a lock. Two are about one lock if `lock` is the same.
pub(super) struct Operation<'a> {
    pub(super) call: Node<'a>,
    /// The object, and what the name says beside its verb: `RLock` and `RUnlock` agree.
    pub(super) lock: (String, String),
    pub(super) is_release: bool,
}

impl<'a> Operation<'a> {
    pub(super) fn of(call: Node<'a>) -> Option<Self> {
        let name = called(call);
        if !["ock", "cquire", "elease"].iter().any(|it| name.contains(it)) {
            return None;
        }
        let name = plain(name);
        let name = name.trim_start_matches("try").trim_end_matches("interruptibly");
        let verbs = [("unlock", true), ("lock", false), ("release", true), ("acquire", false)];
        let (verb, is_release) = verbs.into_iter().find(|(it, _)| name.contains(it))?;
        let object = call.receiver().map(Node::spelling).unwrap_or_default();
        Some(Operation {
            call,
            lock: (object.trim_start_matches("this.").to_owned(), name.replacen(verb, "", 1)),
            is_release,
        })
    }

    pub(super) fn is_deferred(&self) -> bool {
        self.call.ancestors().any(|it| it.kind() == Kind::Defer)
    }
}

/// Each function's operations, for those that both take and release a lock.
pub(super) struct Locks<'a> {
    pub(super) operations: Vec<Operation<'a>>,
}

impl<'a> Locks<'a> {
    pub(super) fn new(file: &File<'_, 'a>) -> Self {
        let mut operations: Vec<_> =
            file.all(Kind::FunctionCall).filter_map(Operation::of).collect();
        let locks = |is_release| -> rustc_hash::FxHashSet<_> {
            operations
                .iter()
                .filter(|it| it.is_release == is_release)
                .map(|it| it.lock.clone())
                .collect()
        };
        let (taken, released) = (locks(false), locks(true));
        operations.retain(|it| taken.contains(&it.lock) && released.contains(&it.lock));
        Locks { operations }
    }

    pub(super) fn within(&self, code: Node<'a>) -> &[Operation<'a>] {
        let from =
            &self.operations[self.operations.partition_point(|it| it.call.id() < code.id())..];
        &from[..from.partition_point(|it| code.contains(it.call))]
    }

    /// The locks that the code around `node` holds, each with the code that takes it.
    pub(super) fn held_at(&self, file: &File<'_, 'a>, node: Node<'a>) -> Vec<(String, Node<'a>)> {
        let mut held = Vec::new();
        for around in node.ancestors() {
            match around.kind() {
                Kind::With => {
                    let locks = around.children_in(Role::Resource).filter(|it| {
                        it.id() < node.id() && !it.contains(node) && is_lock(file, around, *it)
                    });
                    held.extend(
                        locks.map(|it| (it.spelling().trim_start_matches("this.").to_owned(), it)),
                    );
                }
                Kind::Function if around.modifiers().contains(Modifiers::SYNCHRONIZED) => {
                    held.push(("this".to_owned(), around))
                }
                Kind::Function => held.extend(
                    around
                        .children_in(Role::Annotation)
                        .filter_map(|it| Some((lock_of_decorator(file, it)?, it))),
                ),
                _ => {}
            }
        }
        let Some(function) = node.ancestors().filter(|it| it.kind() == Kind::Function).last()
        else {
            return held;
        };
        let earlier = self
            .within(function)
            .iter()
            .take_while(|it| it.call.id() < node.id() && !it.call.contains(node));
        let is_on_the_way = |it: &&Operation<'a>| {
            !it.is_deferred()
                && it.call.enclosing(Kind::Block).is_some_and(|block| {
                    block.contains(node)
                        || block.role() == Role::Finally
                        || !it.is_release && block.role() == Role::Body
                })
        };
        for operation in earlier.filter(is_on_the_way) {
            held.retain(|(name, _)| *name != operation.lock.0);
            held.extend(
                (!operation.is_release).then(|| (operation.lock.0.clone(), operation.call)),
            );
        }
        held
    }
}

pub(super) fn is_lock<'a>(file: &File<'_, 'a>, block: Node<'a>, resource: Node<'a>) -> bool {
    let is_named = matches!(resource.kind(), Kind::VariableRef | Kind::Member);
    block.form() == Form::Lock
        || is_named
            && (["lock", "mutex"].iter().any(|it| plain(resource.text()).ends_with(it))
                || file.resolver.is_concept(file.resolver.follow(resource), "lock.object"))
}

/// The lock that a decorator of the project holds while its function runs.
fn lock_of_decorator<'a>(file: &File<'_, 'a>, annotation: Node<'a>) -> Option<String> {
    let name = annotation.callee().filter(|_| file.profile.dynamic_types)?;
    let decorator =
        file.resolver.value(name).declaration().filter(|it| it.kind() == Kind::Function)?;
    let mut resources = decorator.subtree().filter(|it| it.role() == Role::Resource);
    resources
        .find(|it| outwards(*it).nth(1).is_some_and(|block| is_lock(file, block, *it)))
        .map(Node::spelling)
}
