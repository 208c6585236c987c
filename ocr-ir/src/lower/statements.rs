//! Blocks, branches and loops. Each may have a value.

use ocr_uast::{Behaviour, Form, Kind, Modifiers, Node, Role};

use super::builder::Builder;
use super::expressions::known_operator;
use super::jumps::Frame;
use crate::Literal;
use crate::graph::{BlockId, Exit, Op, Selector, Temp, Variable};
use crate::key::Key;

impl<'a> Builder<'_, 'a> {
    pub(super) fn block(&mut self, node: Node<'a>) -> Temp {
        let is_declaration = |it: &Node<'a>| {
            it.role() != Role::Tail
                && matches!(
                    it.kind(),
                    Kind::Function
                        | Kind::TypeDecl
                        | Kind::Impl
                        | Kind::Import
                        | Kind::Module
                        | Kind::Annotation
                        | Kind::TypeRef
                        | Kind::Param
                )
        };
        let mut tail = None;
        for child in node.children().filter(|it| !is_declaration(it)) {
            tail = Some(self.value(child)).filter(|_| child.role() == Role::Tail);
        }
        tail.unwrap_or_else(|| self.null(node))
    }

    fn run_all(&mut self, node: Node<'a>, role: Role) {
        for child in node.children_in(role) {
            self.value(child);
        }
    }

    /// Goes on where `node` holds, and jumps to `otherwise` where it does not.
    pub(super) fn require(&mut self, node: Node<'a>, otherwise: BlockId) {
        let then = self.new_block();
        self.branch(node, [otherwise, then], then);
    }

    /// Jumps to the target for false or for true, and goes on in `next`.
    fn branch(&mut self, node: Node<'a>, targets: [BlockId; 2], next: BlockId) {
        let lowered =
            self.nested(|builder| match (node.kind(), node.text(), node.child(Role::Value)) {
                (Kind::Unary, "!", Some(operand)) => {
                    builder.branch(operand, [targets[1], targets[0]], next)
                }
                (Kind::Binary, operator @ ("&&" | "||"), _) => {
                    let operands = operands_of(node);
                    let Some((last, others)) = operands.split_last() else { return };
                    for &operand in others {
                        let mut early = targets;
                        let undecided = builder.new_block();
                        early[usize::from(operator == "&&")] = undecided;
                        builder.branch(operand, early, undecided);
                    }
                    builder.branch(*last, targets, next);
                }
                _ => {
                    let test = builder.value(node);
                    builder.end(Exit::Branch { test, offset: builder.offset(node), targets }, next);
                }
            });
        if lowered.is_none() {
            self.start(next);
        }
    }

    pub(super) fn require_value(&mut self, test: Temp, node: Node<'a>, otherwise: BlockId) {
        let then = self.new_block();
        self.end(
            Exit::Branch { test, offset: self.offset(node), targets: [otherwise, then] },
            then,
        );
    }

    fn give(&mut self, result: Variable, node: Node<'a>, role: Role) {
        let value = self.child_value(node, role);
        self.emit(Op::Write(result, value), node);
    }

    fn close(&mut self, end: BlockId, result: Variable, node: Node<'a>) -> Temp {
        self.start(end);
        self.emit(Op::Read(result), node)
    }

    pub(super) fn conditional(&mut self, node: Node<'a>) -> Temp {
        let (end, result) = (self.new_block(), self.new_variable());
        let is_chained = |it: &Node<'a>| it.kind() == Kind::If && !self.watched.contains(&it.id());
        let chain: Vec<_> =
            std::iter::successors(Some(node), |it| it.child(Role::Else).filter(is_chained))
                .collect();
        for &link in &chain {
            let otherwise = self.new_block();
            self.run_all(link, Role::Init);
            link.child(Role::Condition).into_iter().for_each(|it| self.require(it, otherwise));
            self.give(result, link, Role::Then);
            self.end(Exit::Jump(end), otherwise);
        }
        self.give(result, chain[chain.len() - 1], Role::Else);
        self.close(end, result, node)
    }

    /// `a && b`, `a || b` or `a ?? b`, as a value.
    pub(super) fn short_circuit(&mut self, node: Node<'a>) -> Temp {
        let (end, result) = (self.new_block(), self.new_variable());
        let operands = operands_of(node);
        for (at, &operand) in operands.iter().enumerate() {
            let mut value = self.value(operand);
            if at + 1 == operands.len() {
                self.emit(Op::Write(result, value), node);
                break;
            }
            let (decided, undecided) = (self.new_block(), self.new_block());
            let (test, targets) = match node.text() {
                "&&" => (value, [decided, undecided]),
                "||" => (value, [undecided, decided]),
                _ => (self.apply(Behaviour::IsPresent, &[value], node), [undecided, decided]),
            };
            self.end(Exit::Branch { test, offset: self.offset(operand), targets }, decided);
            value = self.emit(Op::Unary(known_operator(node.text()), value), node);
            self.emit(Op::Write(result, value), node);
            self.end(Exit::Jump(end), undecided);
        }
        self.close(end, result, node)
    }

    pub(super) fn repeat(&mut self, node: Node<'a>, inner: &mut dyn FnMut(&mut Self)) -> Temp {
        let [head, next_round, exhausted, end] = [(); 4].map(|()| self.new_block());
        let result = self.new_variable();
        self.run_all(node, Role::Init);
        let items = node.child(Role::Iterable).map(|it| self.value(it));
        let condition = node.child(Role::Condition);
        let tests_after = node.form() == Form::TestAfter;
        let is_filled = |it: Node<'a>| {
            it.kind() == Kind::Collection
                && it.children().any(|it| it.role() == Role::Element && it.kind() != Kind::Spread)
        };
        let has_items = node.child(Role::Iterable).is_some_and(is_filled);
        self.start(head);
        if let Some(items) = items {
            if !has_items {
                self.require_more(node, exhausted);
            }
            self.take_item(node, items);
        }
        condition.filter(|_| !tests_after).into_iter().for_each(|it| self.require(it, exhausted));
        self.frames.push(Frame::Breakable { node, end, next_round: Some(next_round), result });
        inner(self);
        self.frames.pop();
        self.start(next_round);
        let checked = items.map(|it| self.emit(Op::CheckedItem(it), node));
        self.run_all(node, Role::Update);
        condition.filter(|_| tests_after).into_iter().for_each(|it| self.require(it, exhausted));
        if has_items {
            self.require_more(node, exhausted);
        }
        self.end(Exit::Jump(head), exhausted);
        checked.into_iter().for_each(|it| _ = self.emit(Op::Assume(it), node));
        self.run_all(node, Role::Else);
        self.close(end, result, node)
    }

    fn require_more(&mut self, node: Node<'a>, exhausted: BlockId) {
        let more = self.emit(Op::Unknown, node);
        self.require_value(more, node, exhausted);
    }

    fn take_item(&mut self, node: Node<'a>, items: Temp) {
        let Some(pattern) = node.child(Role::Pattern) else { return };
        let is_counted = self.profile.loops_over_keys && pattern.form() == Form::Tuple;
        if node.form() == Form::Keys || is_counted {
            let keys = self.apply(Behaviour::Keys, &[items], node);
            let key = self.apply(Behaviour::Item, &[keys], node);
            let item = self.apply(Behaviour::Item, &[items], node);
            let names =
                pattern.children().filter(|_| is_counted).chain((!is_counted).then_some(pattern));
            return names.zip([key, item]).for_each(|(name, value)| self.assign(name, value));
        }
        let item = self.apply(Behaviour::Item, &[items], node);
        self.assign(pattern, item);
    }

    pub(super) fn comprehension(&mut self, node: Node<'a>) -> Temp {
        let built = self.emit(Op::Object(None), node);
        self.clauses(node, &node.children_in(Role::Clause).collect::<Vec<_>>(), built);
        built
    }

    /// `all(test for item in items)` and `any(…)`, as a loop that stops at the first item that decides.
    pub(super) fn quantifier(&mut self, call: Node<'a>) -> Option<Temp> {
        let items = call.child(Role::Argument).filter(|it| it.kind() == Kind::Comprehension)?;
        let decisive = match self.resolver.behaviour(call.callee()?)? {
            Behaviour::Every => false,
            Behaviour::Any => true,
            _ => return None,
        };
        let mut clauses = items.children_in(Role::Clause);
        let (Some(clause), None) = (clauses.next(), clauses.next()) else { return None };
        let test = items.child(Role::Value)?;
        let (decided, end, result) = (self.new_block(), self.new_block(), self.new_variable());
        self.repeat(clause, &mut |builder| {
            let next = builder.new_block();
            builder.branch(test, if decisive { [next, decided] } else { [decided, next] }, next);
        });
        for (truth, next) in [(!decisive, Some(decided)), (decisive, None)] {
            let value = self.emit(Op::Constant(Literal::Boolean(truth)), call);
            self.emit(Op::Write(result, value), call);
            next.into_iter().for_each(|it| self.end(Exit::Jump(end), it));
        }
        Some(self.close(end, result, call))
    }

    fn clauses(&mut self, node: Node<'a>, clauses: &[Node<'a>], built: Temp) {
        let Some((&clause, rest)) = clauses.split_first() else {
            return node.child(Role::Value).into_iter().for_each(|it| self.add_element(built, it));
        };
        self.nested(|builder| match clause.child(Role::Condition) {
            Some(condition) => {
                let skipped = builder.new_block();
                builder.require(condition, skipped);
                builder.clauses(node, rest, built);
                builder.start(skipped);
            }
            None => _ = builder.repeat(clause, &mut |builder| builder.clauses(node, rest, built)),
        });
    }

    pub(super) fn labeled(&mut self, node: Node<'a>) -> Temp {
        let (start, end, result) = (self.label(node.text()), self.new_block(), self.new_variable());
        // A label may be used again, and a `finally` is lowered several times.
        let start = if self.body.order.contains(&start) { self.new_block() } else { start };
        self.start(start);
        self.frames.push(Frame::Breakable { node, end, next_round: None, result });
        self.give(result, node, Role::Body);
        self.frames.pop();
        self.close(end, result, node)
    }

    pub(super) fn switch(&mut self, node: Node<'a>) -> Temp {
        let (end, result) = (self.new_block(), self.new_variable());
        self.run_all(node, Role::Init);
        let subject = node.child(Role::Subject).map(|it| self.value(it));
        subject.into_iter().for_each(|it| self.declare(node, it));
        let cases: Vec<_> = node.children_in(Role::Case).map(|it| (it, self.new_block())).collect();
        let mut default = end;
        for &(case, body) in &cases {
            let is_default = case.child(Role::Alternative).is_none();
            default =
                if is_default && case.child(Role::Condition).is_none() { body } else { default };
            for alternative in case.children_in(Role::Alternative) {
                let otherwise = self.new_block();
                match subject {
                    Some(subject) => {
                        let test = self.fits(alternative, subject);
                        self.require_value(test, alternative, otherwise);
                        self.bind_matched(alternative, subject);
                    }
                    None if node.form() == Form::Select => {
                        let ready = self.emit(Op::Unknown, case);
                        self.require_value(ready, case, otherwise);
                        self.value(alternative);
                    }
                    None => self.require(alternative, otherwise),
                }
                case.child(Role::Condition).into_iter().for_each(|it| self.require(it, otherwise));
                self.end(Exit::Jump(body), otherwise);
            }
        }
        // A match that gives a value, that the compiler checks, or that waits for a case, leaves no case out.
        let is_total = self.profile.exhaustive_matches
            || node.form() == Form::Select
            || !matches!(node.role(), Role::Item | Role::Body);
        self.divert(if default == end && is_total { Exit::Stop } else { Exit::Jump(default) });
        self.frames.push(Frame::Breakable { node, end, next_round: None, result });
        for (case, body) in cases {
            self.start(body);
            self.give(result, case, Role::Body);
            if !case.modifiers().contains(Modifiers::FALLS_THROUGH) {
                self.divert(Exit::Jump(end));
            }
        }
        self.frames.pop();
        self.close(end, result, node)
    }

    pub(super) fn declaration(&mut self, node: Node<'a>) {
        let Some(pattern) = node.child(Role::Pattern) else { return };
        let value = match node.child(Role::Value) {
            Some(value) => self.value(value),
            None if self.function.kind() == Kind::TypeDecl => return,
            None => {
                let class = node.child(Role::Type).filter(|it| it.form() == Form::Plain);
                let class = class.and_then(|it| self.resolver.resolve_type(it).declaration());
                let class =
                    class.filter(|it| it.form() == Form::Struct).and_then(|it| self.site(it));
                self.emit(Op::Object(class.map(|it| it.code)), node)
            }
        };
        if let Some(diverging) = node.child(Role::Else) {
            let test = self.fits(pattern, value);
            let targets = [self.new_block(), self.new_block()];
            self.end(Exit::Branch { test, offset: self.offset(pattern), targets }, targets[0]);
            self.value(diverging);
            self.end(Exit::Stop, targets[1]);
        }
        self.assign(pattern, value);
    }

    pub(super) fn assertion(&mut self, condition: Option<Node<'a>>) {
        let (failed, end) = (self.new_block(), self.new_block());
        condition.into_iter().for_each(|it| self.require(it, failed));
        self.end(Exit::Jump(end), failed);
        self.end(Exit::Stop, end);
    }

    pub(super) fn add_element(&mut self, collection: Temp, element: Node<'a>) {
        match element.kind() {
            Kind::Pair | Kind::Arg => {
                let key = match element.entry_name() {
                    Some(name) => Selector::Fixed(Key::name(name)),
                    None => Selector::Computed(self.child_value(element, Role::Key)),
                };
                let value = self.value(element);
                self.emit(Op::Store(collection, key, value), element);
            }
            kind => {
                let value = self.value(element);
                let behaviour =
                    if kind == Kind::Spread { Behaviour::Merge } else { Behaviour::Append };
                self.apply(behaviour, &[collection, value], element);
            }
        }
    }
}

/// The operands of a chain of one operator. Such chains run to thousands.
pub(super) fn operands_of(node: Node<'_>) -> Vec<Node<'_>> {
    let is_link = |it: &Node<'_>| it.kind() == Kind::Binary && it.text() == node.text();
    let links: Vec<_> =
        std::iter::successors(Some(node), |it| it.child(Role::Left).filter(is_link)).collect();
    let first = links.last().and_then(|it| it.child(Role::Left));
    first.into_iter().chain(links.iter().rev().filter_map(|it| it.child(Role::Right))).collect()
}
