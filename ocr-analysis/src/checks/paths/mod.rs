//! Walks the paths through one function, and leaves out those whose tests contradict each other.

mod facts;

use std::hash::Hash;

use ocr_index::Resolver;
use ocr_ir::{BlockId, Body, Exit, Instruction, Literal, Op, RESULT, control_flow};
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashSet;

use self::facts::{Facts, Tests};

/// A block is entered with at most so many different states.
const MAX_VISITS: u8 = 48;

/// Something that happens on a path.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Event<'a> {
    /// A variable or `this` is read.
    Use(Node<'a>),
    /// A variable, a member or an entry is stored into.
    Set(Node<'a>),
    Call(Node<'a>),
    /// A closure is made, or a call is put off.
    Later(Node<'a>),
    /// A condition, or the value of a case, comes out so.
    Test(Node<'a>, bool),
    /// A loop has another item, a handler takes the error, or a channel is ready; or not.
    Choice(Node<'a>, bool),
    /// A `return`, a `throw` or a body's end starts the way out.
    Leave(Node<'a>),
    /// An error is on its way to a handler.
    Caught,
    /// The function has returned.
    End,
}

struct Block<'a> {
    events: Vec<Event<'a>>,
    next: Vec<(Option<Event<'a>>, BlockId)>,
    handler: Option<BlockId>,
}

pub(super) struct Paths<'a> {
    blocks: Vec<Block<'a>>,
    tests: Tests<'a>,
}

impl<'a> Paths<'a> {
    pub(super) fn new(resolver: &Resolver<'a>, function: Node<'a>) -> Self {
        let body = control_flow(resolver, function);
        // A path through code that is left out would lack its events.
        let count = if body.is_cut { 0 } else { body.blocks.len() };
        let blocks: Vec<_> = (0..count).map(|id| block(&body, id, function)).collect();
        let events = blocks
            .iter()
            .flat_map(|it| it.events.iter().copied().chain(it.next.iter().filter_map(|it| it.0)));
        Paths { tests: Tests::new(events), blocks }
    }

    /// Shows `visit` the events of each path from the start, for as long as it says yes.
    pub(super) fn walk<S: Clone + Eq + Hash>(
        &self,
        start: S,
        mut visit: impl FnMut(&mut S, Event<'a>) -> bool,
    ) {
        let mut visits = vec![0; self.blocks.len()];
        let mut seen = FxHashSet::default();
        let mut waiting =
            Vec::from_iter((!visits.is_empty()).then(|| (0, start, Facts::default())));
        'paths: while let Some((id, mut state, mut facts)) = waiting.pop() {
            if visits[id] == MAX_VISITS || !seen.insert((id, state.clone(), facts.clone())) {
                continue;
            }
            visits[id] += 1;
            let block = &self.blocks[id];
            for &event in &block.events {
                if !visit(&mut state, event) {
                    continue 'paths;
                }
                if let Event::Set(target) = event {
                    self.tests.store(&mut facts, target);
                }
                if let Some(handler) = block.handler.filter(|_| may_throw(event)) {
                    let mut state = state.clone();
                    waiting.extend(
                        visit(&mut state, Event::Caught).then(|| (handler, state, facts.clone())),
                    );
                }
            }
            for &(event, next) in &block.next {
                let (mut state, mut facts) = (state.clone(), facts.clone());
                let is_possible = match event {
                    Some(Event::Test(test, truth)) => self.tests.assume(&mut facts, test, truth),
                    _ => true,
                };
                if is_possible && event.is_none_or(|it| visit(&mut state, it)) {
                    waiting.push((next, state, facts));
                }
            }
        }
    }
}

fn may_throw(event: Event<'_>) -> bool {
    match event {
        Event::Use(name) => name.parent().is_some_and(|it| it.kind() == Kind::Index),
        event => matches!(event, Event::Call(_)),
    }
}

fn block<'a>(body: &Body, id: BlockId, function: Node<'a>) -> Block<'a> {
    let node = |offset| function.descendant(offset).unwrap_or(function);
    let own = &body.blocks[id];
    let instructions = &body.instructions[own.instructions.clone()];
    let mut events: Vec<_> =
        instructions.iter().filter_map(|it| event(it, node(it.offset))).collect();
    events.dedup();
    let next = match own.exit {
        Exit::Jump(next) => vec![(None, next)],
        Exit::Branch { test, offset, targets } => {
            let is_ruled_out = |truth: bool| matches!(body.instructions[test.0].op, Op::Constant(Literal::Boolean(it)) if it != truth);
            let is_choice = matches!(
                node(offset).kind(),
                Kind::ForEach | Kind::Catch | Kind::Case | Kind::Propagate
            );
            let turn = if is_choice { Event::Choice } else { Event::Test };
            let sides = [false, true].into_iter().filter(|it| !is_ruled_out(*it));
            sides.map(|it| (Some(turn(node(offset), it)), targets[usize::from(it)])).collect()
        }
        Exit::Throw { offset, .. } => {
            events.extend((node(offset).kind() == Kind::Throw).then(|| Event::Leave(node(offset))));
            Vec::from_iter(own.handler.map(|it| (Some(Event::Caught), it)))
        }
        Exit::Return(_) => {
            events.push(Event::End);
            Vec::new()
        }
        Exit::Stop => Vec::new(),
    };
    Block { events, next, handler: own.handler }
}

fn event<'a>(instruction: &Instruction, node: Node<'a>) -> Option<Event<'a>> {
    use Kind::{Bind, Defer, Function, Index, Member, SelfRef, TypeDecl, Unary, VariableRef};
    match (&instruction.op, node.kind()) {
        (Op::Write(RESULT, _), _) => Some(Event::Leave(node)),
        (Op::Write(..) | Op::Store(..), Bind | VariableRef | Member | Index | Unary) => {
            (node.role() != Role::Callee).then_some(Event::Set(node))
        }
        (Op::Read(_) | Op::Load(..) | Op::Unknown, VariableRef | Bind)
        | (Op::Receiver | Op::Load(..), SelfRef) => Some(Event::Use(node)),
        (Op::Unknown, Defer | Function | TypeDecl) if instruction.offset > 0 => {
            Some(Event::Later(node))
        }
        (Op::Unknown | Op::Call(_) | Op::Apply(..), kind) if kind.is_call() => {
            (node.parent()?.kind() != Defer).then_some(Event::Call(node))
        }
        _ => None,
    }
}
