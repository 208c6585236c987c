//! The state of lowering one function, and its entry and exit.

use std::cell::RefCell;

use ocr_index::{Resolver, Site, digest, is_property_parameter};
use ocr_uast::{Behaviour, Kind, Node, NodeId, Profile, Role};
use rustc_hash::{FxHashMap, FxHashSet};

use super::jumps::Frame;
use crate::graph::{
    Block, BlockId, Body, Cause, Exit, Instruction, Op, RESULT, Selector, Temp, Variable,
};

use crate::key::{Key, Names};
use crate::literal::Literal;
use crate::results::mark_returned_calls;

const MAX_NESTING: u32 = 150;
/// A `finally` is lowered once for each way out, so nested ones multiply.
const INSTRUCTIONS_PER_NODE: usize = 64;
const MAX_DIGESTED_NODES: usize = 64;

pub(super) struct Builder<'b, 'a> {
    pub(super) resolver: &'b Resolver<'a>,
    pub(super) profile: &'a Profile,
    pub(super) function: Node<'a>,
    is_control_flow_only: bool,
    pub(super) watched: &'b FxHashSet<NodeId>,
    names: RefCell<Names>,
    pub(super) body: Body,
    current: BlockId,
    pub(super) handler: Option<BlockId>,
    pub(super) frames: Vec<Frame<'a>>,
    pub(super) labels: FxHashMap<&'a str, BlockId>,
    pub(super) deferred: Vec<Instruction>,
    pub(super) variables: FxHashMap<Node<'a>, Variable>,
    /// The names that nested functions mention.
    pub(super) captured: FxHashSet<&'a str>,
    /// The offset of the first watched node with each digest.
    spellings: FxHashMap<u64, u32>,

    pub(super) exit: BlockId,
    /// The list that a generator hands out.
    pub(super) yielded: Option<Temp>,
    nesting: u32,
}

/// Lowers a function, a file's own statements, or the initial values of a type's fields. The value
/// of each `watched` node passes through an [`Op::Watch`].
pub fn lower<'a>(resolver: &Resolver<'a>, function: Node<'a>, watched: &FxHashSet<NodeId>) -> Body {
    let mut body = build(resolver, false, function, watched);
    mark_returned_calls(&mut body);
    body
}

/// Lowers only a function's control flow and variables, which spares resolving most of its names.
pub fn control_flow<'a>(resolver: &Resolver<'a>, function: Node<'a>) -> Body {
    build(resolver, true, function, &FxHashSet::default())
}

fn build<'a>(
    resolver: &Resolver<'a>,
    is_control_flow_only: bool,
    function: Node<'a>,
    watched: &FxHashSet<NodeId>,
) -> Body {
    let profile = resolver.file_of(function).profile();
    let is_nested = |it: &Node<'a>| {
        *it != function
            && function.kind() == Kind::Function
            && matches!(it.kind(), Kind::Function | Kind::TypeDecl)
    };
    let nested = function.own_code().filter(is_nested).flat_map(Node::subtree);
    let mut builder = Builder {
        resolver,
        profile,
        function,
        is_control_flow_only,
        watched,
        names: RefCell::default(),
        body: Body {
            blocks: vec![Block::default(), Block::default()],
            order: vec![0],
            variables: 2,
            has_dynamic_members: profile.dynamic_members,
            ..Body::default()
        },
        current: 0,
        handler: None,
        frames: Vec::new(),
        labels: FxHashMap::default(),
        deferred: Vec::new(),
        variables: FxHashMap::default(),
        captured: nested
            .filter(|it| matches!(it.kind(), Kind::VariableRef | Kind::SelfRef))
            .map(Node::text)
            .collect(),
        spellings: FxHashMap::default(),

        exit: 1,
        yielded: None,
        nesting: 0,
    };
    builder.run();
    Body { names: builder.names.take(), ..builder.body }
}

impl<'a> Builder<'_, 'a> {
    fn run(&mut self) {
        let function = self.function;
        self.enter();
        let value = match function.child(Role::Body) {
            Some(body) => self.value(body),
            None => self.block(function),
        };
        self.leave_with(
            value,
            function.child(Role::Body).map_or(function, |it| it.child(Role::Tail).unwrap_or(it)),
        );
        self.start(self.exit);
        for call in std::mem::take(&mut self.deferred).into_iter().rev() {
            self.body.instructions.push(call);
        }
        let value = self.emit(Op::Read(RESULT), function);
        self.finish(Exit::Return(value));
    }

    fn enter(&mut self) {
        let function = self.function;
        self.share_receiver();
        if let Some(receiver) = function.child(Role::Receiver) {
            let value = self.emit(Op::Receiver, receiver);
            self.declare(receiver, value);
        }
        for (position, parameter) in (0..).zip(function.children_in(Role::Parameter)) {
            let value = self.emit(Op::Parameter(position), parameter);
            let mut value = self.watch(parameter, value);
            if let Some(default) = parameter.child(Role::Value).filter(|it| !it.kind().is_literal())
            {
                let default = self.value(default);
                value = self.emit(Op::Binary("??", value, default), parameter);
            }
            self.declare(parameter, value);
            if let Some(field) =
                parameter.child(Role::Pattern).filter(|it| is_property_parameter(*it))
            {
                let object = self.emit(Op::Receiver, field);
                self.emit(Op::Store(object, Selector::Fixed(self.key(field.text())), value), field);
            }
        }
        for result in function.children_in(Role::Result).filter(|it| it.kind() == Kind::Param) {
            let zero = self.emit(Op::Object(None), result);
            self.declare(result, zero);
        }
        if function.own_code().any(|it| it.kind() == Kind::Yield) {
            self.yielded = Some(self.emit(Op::Object(None), function));
        }
    }

    pub(super) fn is_control_flow_only(&self) -> bool {
        self.is_control_flow_only
    }

    /// A node that stands elsewhere, such as a declared type, counts as the function itself.
    pub(super) fn offset(&self, node: Node<'a>) -> u32 {
        let own = if self.function.contains(node) { node } else { self.function };
        (own.id().index() - self.function.id().index()) as u32
    }

    pub(super) fn site(&self, node: Node<'a>) -> Option<Site> {
        (!self.is_control_flow_only).then(|| self.resolver.site(node))
    }

    pub(super) fn declaration_value(&mut self, declared: Node<'a>, node: Node<'a>) -> Temp {
        self.emit(self.site(declared).map_or(Op::Unknown, |it| Op::Declaration(it.code)), node)
    }

    pub(super) fn key(&self, name: &str) -> Key {
        self.named(Key::name(name), name)
    }

    pub(super) fn named(&self, key: Key, name: &str) -> Key {
        if self.is_control_flow_only() { key } else { self.names.borrow_mut().note(key, name) }
    }

    pub(super) fn instruction(&self, op: Op, node: Node<'a>) -> Instruction {
        let cause = match node.kind() {
            _ if !matches!(op, Op::Write(..) | Op::Store(..)) => Cause::Other,
            _ if node.parent().is_some_and(|it| it.kind() == Kind::Param) => Cause::Other,
            Kind::Return => Cause::Return,
            Kind::Bind | Kind::VariableRef | Kind::Member | Kind::Index => Cause::Assignment,
            _ => Cause::Other,
        };
        Instruction { op, offset: self.offset(node), cause }
    }

    pub(super) fn emit(&mut self, op: Op, node: Node<'a>) -> Temp {
        self.body.instructions.push(self.instruction(op, node));
        Temp(self.body.instructions.len() - 1)
    }

    pub(super) fn apply(
        &mut self,
        behaviour: Behaviour,
        operands: &[Temp],
        node: Node<'a>,
    ) -> Temp {
        self.emit(Op::Apply(behaviour, operands.to_vec()), node)
    }

    pub(super) fn null(&mut self, node: Node<'a>) -> Temp {
        self.emit(Op::Constant(Literal::Null), node)
    }

    pub(super) fn new_variable(&mut self) -> Variable {
        self.body.variables += 1;
        Variable(self.body.variables - 1)
    }

    pub(super) fn new_block(&mut self) -> BlockId {
        self.body.blocks.push(Block::default());
        self.body.blocks.len() - 1
    }

    fn finish(&mut self, exit: Exit) {
        let block = &mut self.body.blocks[self.current];
        block.instructions.end = self.body.instructions.len();
        block.exit = exit;
    }

    /// Ends the current block with `exit`, and goes on in `next`.
    pub(super) fn end(&mut self, exit: Exit, next: BlockId) {
        self.finish(exit);
        let start = self.body.instructions.len();
        self.body.blocks[next] =
            Block { instructions: start..start, exit: Exit::Stop, handler: self.handler };
        self.body.order.push(next);
        self.current = next;
    }

    /// Runs on into `next`.
    pub(super) fn start(&mut self, next: BlockId) {
        self.end(Exit::Jump(next), next);
    }

    /// Ends the current block. Nothing reaches the code that follows.
    pub(super) fn divert(&mut self, exit: Exit) {
        let unreached = self.new_block();
        self.end(exit, unreached);
    }

    /// Runs `lower` unless that would go past a limit.
    pub(super) fn nested<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let room = self.function.subtree().len() * INSTRUCTIONS_PER_NODE;
        if self.nesting >= MAX_NESTING || self.body.instructions.len() > room {
            self.body.is_cut = true;
            return None;
        }
        self.nesting += 1;
        let lowered = lower(self);
        self.nesting -= 1;
        Some(lowered)
    }

    pub(super) fn watch(&mut self, node: Node<'a>, value: Temp) -> Temp {
        if !self.watched.contains(&node.id()) {
            return value;
        }
        let own = self.offset(node);
        let first = *self.spellings.entry(code_digest(node)).or_insert(own);
        self.emit(Op::Watch { value, first, is_parameter: node.kind() == Kind::Param }, node)
    }

    /// Numbers, truth values and enums carry no text.
    pub(super) fn typed(&mut self, written: Option<Node<'a>>, value: Temp) -> Temp {
        let is_restricted = |written: Node<'a>| {
            let mut annotations =
                written.parent().into_iter().flat_map(|it| it.children_in(Role::Annotation));
            annotations.any(|it| self.resolver.file_of(it).language().adapter().restricts_text(it))
        };
        match written.filter(|it| {
            !self.is_control_flow_only() && (self.resolver.is_scalar(*it) || is_restricted(*it))
        }) {
            Some(written) => self.emit(Op::Scalar(value), written),
            None => value,
        }
    }
}

/// Equal for equal code, whatever its layout.
pub(super) fn code_digest(node: Node<'_>) -> u64 {
    let parts = node.subtree().take(MAX_DIGESTED_NODES).map(|it| (it.kind(), it.text()));
    digest((node.subtree().len(), parts.collect::<Vec<_>>()))
}
