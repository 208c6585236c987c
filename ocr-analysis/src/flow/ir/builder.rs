//! The state of lowering one function, and its entry and exit.

use ocr_index::{Resolver, is_property_parameter};
use ocr_uast::{Behaviour, Constant, Kind, Node, NodeId, Profile, Role};
use rustc_hash::{FxHashMap, FxHashSet};

use super::jumps::Frame;
use super::{Block, BlockId, Body, Exit, Instruction, Op, Selector, Temp, Variable};
use crate::flow::Sites;
use crate::flow::{Key, Marks, Mask, Site};

const MAX_NESTING: u32 = 150;
/// A `finally` is lowered once for each way out, so nested ones multiply.
const INSTRUCTIONS_PER_NODE: usize = 64;

pub(super) struct Builder<'b, 'a> {
    pub(super) resolver: &'b Resolver<'a>,
    pub(super) profile: &'a Profile,
    pub(super) function: Node<'a>,
    pub(super) marks: &'b FxHashMap<NodeId, Marks>,
    /// The rules whose taint no number carries.
    pub(super) text_rules: Mask,
    pub(super) is_outline: bool,
    pub(super) body: Body<'a>,
    current: BlockId,
    pub(super) handler: Option<BlockId>,
    pub(super) frames: Vec<Frame<'a>>,
    pub(super) labels: FxHashMap<&'a str, BlockId>,
    pub(super) deferred: Vec<Instruction<'a>>,
    pub(super) variables: FxHashMap<Node<'a>, Variable>,
    /// The names that nested functions mention.
    pub(super) captured: FxHashSet<&'a str>,
    spelled_sources: FxHashMap<&'a str, Site>,
    pub(super) result: Variable,
    pub(super) exit: BlockId,
    /// The list that a generator hands out.
    pub(super) yielded: Option<Temp>,
    nesting: u32,
}

/// Lowers a function, a file's own statements, or the initial values of a type's fields.
pub(crate) fn lower<'a>(
    resolver: &Resolver<'a>,
    function: Node<'a>,
    marks: &FxHashMap<NodeId, Marks>,
    text_rules: Mask,
) -> Body<'a> {
    build(resolver, function, marks, Some(text_rules))
}

/// Lowers only a function's control flow and variables, which spares resolving most of its names.
pub(crate) fn outline<'a>(resolver: &Resolver<'a>, function: Node<'a>) -> Body<'a> {
    build(resolver, function, &FxHashMap::default(), None)
}

fn build<'a>(
    resolver: &Resolver<'a>,
    function: Node<'a>,
    marks: &FxHashMap<NodeId, Marks>,
    text_rules: Option<Mask>,
) -> Body<'a> {
    let is_nested = |it: &Node<'a>| {
        *it != function
            && function.kind() == Kind::Function
            && matches!(it.kind(), Kind::Function | Kind::TypeDecl)
    };
    let nested = function.own_code().filter(is_nested).flat_map(Node::subtree);
    let mut builder = Builder {
        resolver,
        profile: resolver.file_of(function).profile(),
        function,
        marks,
        text_rules: text_rules.unwrap_or_default(),
        is_outline: text_rules.is_none(),
        body: Body {
            instructions: Vec::new(),
            blocks: vec![Block::default(), Block::default()],
            order: vec![0],
            variables: 2,
            is_cut: false,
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
        spelled_sources: FxHashMap::default(),
        result: Variable(1),
        exit: 1,
        yielded: None,
        nesting: 0,
    };
    builder.run();
    builder.body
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
            self.emit(call.op, call.node);
        }
        let value = self.emit(Op::Read(self.result), function);
        self.finish(Exit::Return(value, function));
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
            let mut value = self.marked(parameter, value);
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
                self.emit(
                    Op::Store(object, Selector::Fixed(Key::name(field.text())), value),
                    field,
                );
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

    pub(super) fn emit(&mut self, op: Op<'a>, node: Node<'a>) -> Temp {
        self.body.instructions.push(Instruction { op, node });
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
        self.emit(Op::Constant(Constant::Null), node)
    }

    pub(super) fn new_variable(&mut self) -> Variable {
        self.body.variables += 1;
        Variable(self.body.variables - 1)
    }

    pub(super) fn new_block(&mut self) -> BlockId {
        self.body.blocks.push(Block::default());
        self.body.blocks.len() - 1
    }

    fn finish(&mut self, exit: Exit<'a>) {
        let block = &mut self.body.blocks[self.current];
        block.instructions.end = self.body.instructions.len();
        block.exit = exit;
    }

    /// Ends the current block with `exit`, and goes on in `next`.
    pub(super) fn end(&mut self, exit: Exit<'a>, next: BlockId) {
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
    pub(super) fn divert(&mut self, exit: Exit<'a>) {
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

    /// Adds what the rules say about `node` to its value.
    pub(super) fn marked(&mut self, node: Node<'a>, mut value: Temp) -> Temp {
        let Some(&marks) = self.marks.get(&node.id()) else { return value };
        if marks.sources != 0 {
            let own = self.resolver.site(node);
            let site = *self.spelled_sources.entry(node.source()).or_insert(own);
            value = self.emit(Op::Source(value, marks.sources, site), node);
        }
        if marks.sanitizers != 0 {
            value = self.emit(Op::Clear(value, marks.sanitizers), node);
        }
        if marks.sinks != 0 {
            self.emit(Op::Sink(value, marks.sinks), node);
        }
        value
    }

    /// Numbers, truth values and enums carry no text.
    pub(super) fn typed(&mut self, written: Option<Node<'a>>, value: Temp) -> Temp {
        let is_restricted = |written: Node<'a>| {
            let mut annotations =
                written.parent().into_iter().flat_map(|it| it.children_in(Role::Annotation));
            annotations.any(|it| self.resolver.file_of(it).language().adapter().restricts_text(it))
        };
        match written.filter(|it| {
            self.text_rules != 0 && (self.resolver.is_scalar(*it) || is_restricted(*it))
        }) {
            Some(written) => self.emit(Op::Clear(value, self.text_rules), written),
            None => value,
        }
    }
}
