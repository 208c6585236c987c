//! Variables that are read on a path where nothing has assigned to them.

use ocr_index::is_stored_into;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashSet;

use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::syntax::{ends_in_jump, is_name, outwards, whole_condition};

pub(in crate::checks) fn unassigned<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let mut faults = Vec::new();
    for function in file.functions().filter(|_| file.profile.assignment_declares) {
        let mut seen = FxHashSet::default();
        let names = function
            .own_code()
            .filter(|it| it.kind() == Kind::VariableRef && seen.insert(it.text()));
        faults.extend(names.filter_map(|it| Variable::new(file, function, it)?.first_bad_read()));
    }
    faults
}

struct Variable<'v, 'a> {
    file: &'v File<'v, 'a>,
    function: Node<'a>,
    name: &'a str,
    writes: Vec<Node<'a>>,
    /// The reads that no assignment plainly comes before.
    reads: Vec<Node<'a>>,
}

impl<'v, 'a> Variable<'v, 'a> {
    fn new(file: &'v File<'v, 'a>, function: Node<'a>, mention: Node<'a>) -> Option<Self> {
        let declaration = file
            .lookup(mention, mention.text())
            .filter(|it| is_name(*it) && function.contains(*it))?;
        let holder = declaration.parent()?;
        if matches!(holder.kind(), Kind::Param | Kind::Import)
            || file.resolver.file_of(function).scopes().home(declaration) != function
        {
            return None;
        }
        let is_own = |it: &Node<'a>| it.enclosing(Kind::Function) == Some(function);
        let all = file.resolver.mentions_of(declaration);
        let (writes, mut reads): (Vec<_>, Vec<_>) = all.iter().partition(|it| {
            it.kind() == Kind::Bind
                || is_stored_into(**it)
                    && it.parent().is_some_and(|it| it.kind() != Kind::Assign || it.text() == "=")
        });
        reads.retain(|read| {
            is_own(read)
                && !writes.iter().any(|it| comes_before(*it, *read))
                && !is_excused(*read, &writes)
        });
        // A definition, an import, or a nested function's write is no event of a path.
        let has_other_writes = || {
            let declares = |it: Node<'a>| {
                matches!(it.kind(), Kind::Function | Kind::TypeDecl) && it.text() == mention.text()
            };
            !writes.iter().all(is_own)
                || writes.iter().any(|it| it.parent().is_some_and(|it| it.kind() == Kind::Import))
                || function.descendants().any(declares)
        };
        (!reads.is_empty() && !has_other_writes()).then_some(Variable {
            file,
            function,
            name: mention.text(),
            writes,
            reads,
        })
    }

    fn first_bad_read(&self) -> Option<Fault<'a>> {
        let related = self.related_names();
        let mut found: Option<(Node<'a>, Option<Node<'a>>)> = None;
        self.file.paths(self.function).walk(None, |turn, event| match event {
            Event::Set(target) => !self.writes.contains(&target),
            Event::Use(name) if self.reads.contains(&name) => {
                found = found.filter(|it| it.0.id() < name.id()).or(Some((name, *turn)));
                false
            }
            Event::Call(call) => !self.file.may_not_return(call),
            Event::Choice(handler, true)
                if handler.kind() == Kind::Catch
                    && !may_catch_the_assignment(handler, &self.writes)
                    && self
                        .writes
                        .iter()
                        .any(|it| handler.parent().is_some_and(|whole| whole.contains(*it))) =>
            {
                false
            }
            Event::Test(test, truth) | Event::Choice(test, truth) => {
                let decided = if matches!(test.kind(), Kind::ForEach | Kind::Catch) {
                    test
                } else {
                    whole_condition(test)
                };
                let decided = outwards(decided)
                    .find(|it| {
                        matches!(
                            it.kind(),
                            Kind::If | Kind::Loop | Kind::ForEach | Kind::Match | Kind::Try
                        )
                    })
                    .unwrap_or(test);
                if !self.writes.iter().any(|it| decided.contains(*it)) {
                    return turn.is_none()
                        || test.kind() == Kind::ForEach
                        || !test.subtree().any(|it| is_name(it) && related.contains(it.text()));
                }
                *turn = Some(if decided.kind() == Kind::Try { test } else { decided });
                truth || !is_known_to_cover(decided)
            }
            _ => true,
        });
        let (read, turn) = found?;
        let mut fault = Fault::new(
            read,
            say!(
                "`{name}` is read here on a path that has not assigned to it",
                "此处读取了 `{name}`，但有一条路径尚未给它赋值",
                name = self.name
            ),
        );
        if let Some(turn) = turn {
            fault = fault
                .step(
                    turn,
                    say!("the path goes past the assignment here", "该路径在此处绕过了赋值"),
                )
                .step(read, say!("it is read", "该变量被读取"));
        }
        // A handler gets here only if the assignment itself can fail, or what comes before it.
        let is_in_handler = turn.is_some_and(|it| it.kind() == Kind::Catch && it.contains(read));
        Some(
            fault
                .citing(self.writes.iter().copied(), say!("it is assigned here", "在此处赋值"))
                .guessed(is_in_handler),
        )
    }

    /// The names that are tested or set beside the assignments. A later test of one may stand for theirs.
    fn related_names(&self) -> FxHashSet<&'a str> {
        let branches = self
            .writes
            .iter()
            .flat_map(|it| outwards(*it))
            .filter(|it| matches!(it.kind(), Kind::If | Kind::Try | Kind::Match));
        let branches = branches.filter(|it| !self.reads.iter().all(|read| it.contains(*read)));
        let is_deciding = |it: &Node<'a>| {
            is_stored_into(*it)
                || outwards(*it).any(|it| matches!(it.role(), Role::Condition | Role::Subject))
        };
        let is_own_object = |it: &Node<'a>| {
            self.file.place(*it).is_some_and(|it| it.root.is_none() && it.parts.is_empty())
        };
        let names = branches.flat_map(Node::own_code).filter(|it| {
            is_name(*it) && it.role() != Role::Callee && is_deciding(it) && !is_own_object(it)
        });
        names.map(Node::text).collect()
    }
}

/// Whether the assignment is a statement, or a head, of a block that holds the read further on.
fn comes_before(write: Node<'_>, read: Node<'_>) -> bool {
    let statement = write.statement();
    let holder = outwards(write).find(|it| {
        matches!(it.kind(), Kind::ForEach | Kind::Catch | Kind::Case | Kind::With | Kind::Block)
    });
    holder.is_some_and(|it| {
        it.contains(read)
            && write.id() < read.id()
            && (it.kind() != Kind::Block
                || statement.kind() == Kind::If
                || !statement.contains(read))
    })
}

/// Clean-up after a failure, a read that expects to fail, and one of what the last round has left.
fn is_excused(read: Node<'_>, writes: &[Node<'_>]) -> bool {
    let is_expected = |it: Node<'_>| {
        it.role() == Role::Body
            && it.parent().is_some_and(|it| {
                let mut caught =
                    it.children_in(Role::Catch).flat_map(|it| it.children_in(Role::Caught));
                caught.any(|it| matches!(it.text(), "NameError" | "UnboundLocalError"))
            })
    };
    let is_from_last_round = |it: Node<'_>| {
        matches!(it.kind(), Kind::Loop | Kind::ForEach)
            && writes.iter().any(|write| {
                it.contains(*write)
                    && (write.statement().id() > read.id()
                        || !it.contains(read)
                        || are_alternatives(*write, read))
            })
    };
    outwards(read).any(|it| {
        it.role() == Role::Finally
            || it.kind() == Kind::Outer
            || is_expected(it)
            || is_from_last_round(it)
    }) || writes
        .iter()
        .flat_map(|it| outwards(*it))
        .any(|it| it.kind() == Kind::Comprehension || !it.contains(read) && is_from_last_round(it))
}

/// Its author knows that a loop has items, and that a list of cases is complete.
fn is_known_to_cover(decided: Node<'_>) -> bool {
    let is_last_case = decided.role() == Role::Else
        && decided.child(Role::Else).is_none()
        && !decided.child(Role::Then).is_some_and(ends_in_jump);
    matches!(decided.kind(), Kind::Loop | Kind::ForEach | Kind::Match) || is_last_case
}

/// They stand in different arms of one choice.
fn are_alternatives(write: Node<'_>, read: Node<'_>) -> bool {
    outwards(read)
        .find(|it| it.contains(write))
        .is_some_and(|it| matches!(it.kind(), Kind::If | Kind::Match))
}

/// A handler of one kind of error is meant for some statement, which may well come after the assignment.
fn may_catch_the_assignment(handler: Node<'_>, writes: &[Node<'_>]) -> bool {
    let last = handler.parent().and_then(|it| it.child(Role::Body)).and_then(|it| {
        it.own_code().filter(|it| it.kind().is_call() || it.kind() == Kind::Index).last()
    });
    let is_last = last
        .is_some_and(|call| writes.iter().any(|it| it.statement().id() >= call.statement().id()));
    is_last || handler.children_in(Role::Caught).any(|it| it.text() == "Exception")
}
