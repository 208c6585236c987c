//! Ways out of the order of the source: jumps, returns and errors.

use ocr_uast::{Behaviour, Kind, Node, Role};

use super::builder::Builder;
use crate::graph::{BlockId, Exit, Op, RESULT, THROWN, Temp, Variable};

/// Something around the current code that a jump has to know of.
#[derive(Clone, Copy)]
pub(super) enum Frame<'a> {
    Breakable {
        node: Node<'a>,
        end: BlockId,
        next_round: Option<BlockId>,
        result: Variable,
    },
    /// Code that runs on every way out, and the handler around it.
    Finally(Node<'a>, Option<BlockId>),
}

impl<'a> Builder<'_, 'a> {
    /// Runs the `finally` blocks of all but the first `kept` frames, and goes to `target`.
    fn unwind(&mut self, kept: usize, target: BlockId) {
        let (frames, handler) = (self.frames.clone(), self.handler);
        while self.frames.len() > kept {
            if let Some(Frame::Finally(code, outer)) = self.frames.pop() {
                self.run_under(outer);
                self.value(code);
            }
        }
        (self.frames, self.handler) = (frames, handler);
        self.divert(Exit::Jump(target));
    }

    fn run_under(&mut self, handler: Option<BlockId>) {
        self.handler = handler;
        let next = self.new_block();
        self.start(next);
    }

    pub(super) fn leave_with(&mut self, value: Temp, node: Node<'a>) {
        self.emit(Op::Write(RESULT, self.yielded.unwrap_or(value)), node);
        self.unwind(0, self.exit);
    }

    pub(super) fn return_statement(&mut self, node: Node<'a>) {
        let named =
            self.function.children_in(Role::Result).filter_map(|it| it.child(Role::Pattern));
        let value = match node.child(Role::Value) {
            Some(value) => self.value(value),
            None => match *named.map(|it| self.name(it)).collect::<Vec<_>>() {
                [] => self.null(node),
                [only] => only,
                ref several => self.apply(Behaviour::List, several, node),
            },
        };
        self.leave_with(value, node);
    }

    pub(super) fn jump(&mut self, node: Node<'a>) {
        let (label, value) = (node.text(), node.child(Role::Value).map(|it| self.value(it)));
        if node.kind() == Kind::Goto {
            let target = self.label(label);
            return self.divert(Exit::Jump(target));
        }
        let is_meant = |around: Node<'a>, is_loop: bool| match (label, node.kind()) {
            ("", Kind::Continue) => is_loop,
            ("", _) if self.profile.break_skips_matches => is_loop,
            ("", _) => around.kind() != Kind::Labeled && (value.is_none() || !is_loop),
            (_, Kind::Continue) => is_loop && around.parent().is_some_and(|it| it.text() == label),
            _ => around.kind() == Kind::Labeled && around.text() == label,
        };
        let found = self.frames.iter().rposition(|it| {
            matches!(*it, Frame::Breakable { node, next_round, .. } if is_meant(node, next_round.is_some()))
        });
        let Some((at, Frame::Breakable { end, next_round, result, .. })) =
            found.map(|at| (at, self.frames[at]))
        else {
            return;
        };
        if let Some(value) = value {
            self.emit(Op::Write(result, value), node);
        }
        self.unwind(at + 1, next_round.filter(|_| node.kind() == Kind::Continue).unwrap_or(end));
    }

    pub(super) fn label(&mut self, name: &'a str) -> BlockId {
        let fresh = self.new_block();
        *self.labels.entry(name).or_insert(fresh)
    }

    pub(super) fn throw(&mut self, node: Node<'a>) {
        let error = match node.child(Role::Value) {
            Some(value) => self.value(value),
            None => self.emit(Op::Read(THROWN), node),
        };
        self.divert(Exit::Throw { error, offset: self.offset(node) });
    }

    /// `value?` leaves the function unless the value is present.
    pub(super) fn propagate(&mut self, node: Node<'a>) -> Temp {
        let value = self.child_value(node, Role::Value);
        let test = self.apply(Behaviour::IsPresent, &[value], node);
        let targets = [self.new_block(), self.new_block()];
        self.end(Exit::Branch { test, offset: self.offset(node), targets }, targets[0]);
        let failure = self.null(node);
        self.leave_with(failure, node);
        self.start(targets[1]);
        value
    }

    pub(super) fn try_statement(&mut self, node: Node<'a>) -> Option<Temp> {
        // As an expression, it gives the value of the last branch that ran.
        let result = (node.role() != Role::Item).then(|| self.new_variable());
        let run = |builder: &mut Self, holder: Node<'a>, role| {
            let value = builder.child_value(holder, role);
            if let Some(result) = result.filter(|_| holder.child(role).is_some()) {
                builder.emit(Op::Write(result, value), holder);
            }
        };
        let (outer, finally) = (self.handler, node.child(Role::Finally));
        let (catches, end) = (self.new_block(), self.new_block());
        let escaping = finally.map(|_| self.new_block());
        self.frames.extend(finally.map(|code| Frame::Finally(code, outer)));
        self.run_under(Some(catches));
        run(self, node, Role::Body);
        self.run_under(escaping.or(outer));
        run(self, node, Role::Else);
        self.end(Exit::Jump(end), catches);
        let error = self.emit(Op::Read(THROWN), node);
        for catch in node.children_in(Role::Catch) {
            let targets = [self.new_block(), self.new_block()];
            let test = self.emit(Op::Unknown, catch);
            let exit = match catch.child(Role::Caught) {
                Some(_) => Exit::Branch { test, offset: self.offset(catch), targets },
                None => Exit::Jump(targets[1]),
            };
            self.end(exit, targets[1]);
            self.declare(catch, error);
            run(self, catch, Role::Body);
            self.end(Exit::Jump(end), targets[0]);
        }
        self.divert(Exit::Throw { error, offset: self.offset(node) });
        self.handler = outer;
        if let Some((code, escaping)) = finally.zip(escaping) {
            self.frames.pop();
            self.start(escaping);
            let error = self.emit(Op::Read(THROWN), node);
            self.value(code);
            self.divert(Exit::Throw { error, offset: self.offset(node) });
        }
        self.start(end);
        self.child_value(node, Role::Finally);
        result.map(|it| self.emit(Op::Read(it), node))
    }
}
