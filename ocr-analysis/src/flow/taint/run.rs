//! Runs one function's blocks until their states stop changing.

use ocr_uast::{Behaviour, Constant, Kind, Node};

use super::heap::{Cells, Holder};
use super::origin::{Origin, Root};
use super::state::State;
use super::summary::{Context, Summary};
use super::trace::Trace;
use super::value::{Atom, Data, Value, is_truthy};
use crate::flow::Sites;
use crate::flow::ir::{BlockId, Body, Exit, Op, Selector, THROWN, Temp};
use crate::flow::{FlowEngine, Key, Mask, Site, StepKind};

const MAX_SWEEPS: usize = 12;
const MAX_DEMANDS: usize = 6;

pub(super) struct Run<'r, 'e, 'a> {
    pub(super) engine: &'r FlowEngine<'e, 'a>,
    pub(super) body: &'r Body<'a>,
    pub(super) context: &'r Context,
    pub(super) site: Site,
    /// The instruction that is running, and its node.
    pub(super) position: usize,
    pub(super) node: Node<'a>,
    pub(super) state: State,
    pub(super) cells: Cells,
    pub(super) summary: Summary,
    /// What the running call may throw.
    pub(super) thrown: Value,
    temps: Vec<Value>,
    entries: Vec<Option<State>>,
    /// A block's entry has changed since the block last ran.
    is_stale: Vec<bool>,
}

pub(crate) fn summarize<'a>(
    engine: &FlowEngine<'_, 'a>,
    function: Node<'a>,
    context: &Context,
) -> Summary {
    let body = &*engine.body(function);
    // Code that is left out matters only where there is taint to follow.
    if body.is_cut && (context.interest.has_taint() || engine.has_sources(function)) {
        engine.note_limit(function);
    }
    let mut run = Run {
        engine,
        body,
        context,
        site: engine.resolver.site(function),
        position: 0,
        node: function,
        state: State::default(),
        cells: Cells::default(),
        summary: Summary::default(),
        thrown: Value::default(),
        temps: vec![Value::default(); body.instructions.len()],
        entries: vec![None; body.blocks.len()],
        is_stale: vec![false; body.blocks.len()],
    };
    run.enter(0, &State::default());
    let mut exit = None;
    for _ in 0..MAX_SWEEPS {
        let Some(first) = body.order.iter().position(|&it| run.is_stale[it]) else { break };
        if !engine.spend((body.instructions.len() + body.order.len()) as u64) {
            engine.note_limit(function);
            break;
        }
        for &block in &body.order[first..] {
            exit = run.block(block).or(exit);
        }
    }
    run.finish(function, exit)
}

impl<'a> Run<'_, '_, 'a> {
    fn enter(&mut self, block: BlockId, state: &State) {
        self.is_stale[block] |= match &mut self.entries[block] {
            Some(entry) => entry.join(state, self.body.variables),
            entry => entry.replace(state.clone()).is_none(),
        };
    }

    fn raise(&mut self, handler: Option<BlockId>, error: &Value) {
        match handler {
            Some(handler) => {
                let mut state = self.state.clone();
                state.set(THROWN.0, error.clone());
                self.enter(handler, &state);
            }
            None => _ = self.summary.thrown.join(error),
        }
    }

    /// Gives the state and the result, if the block returns.
    fn block(&mut self, id: BlockId) -> Option<(State, Value)> {
        self.state = self.entries[id].clone()?;
        self.is_stale[id] = false;
        let block = &self.body.blocks[id];
        for position in block.instructions.clone() {
            let instruction = &self.body.instructions[position];
            (self.position, self.node) = (position, instruction.node);
            let may_fail = matches!(instruction.op, Op::Call(_) | Op::Load(..) | Op::Binary(..));
            if may_fail && block.handler.is_some() {
                self.raise(block.handler, &Value::plain());
            }
            self.temps[position] = self.execute(&instruction.op);
            let thrown = std::mem::take(&mut self.thrown);
            if !thrown.is_empty() {
                self.raise(block.handler, &thrown);
            }
        }
        match block.exit {
            Exit::Jump(target) => self.enter(target, &self.state.clone()),
            Exit::Branch { test, targets, .. } => self.branch(&self.temp(test), targets),
            Exit::Throw(error, _) => {
                let error = self.temp(error);
                let error = if block.handler.is_some() { error } else { self.derive(&error) };
                self.raise(block.handler, &error);
            }
            Exit::Return(value, _) => return Some((self.state.clone(), self.temp(value))),
            Exit::Stop => {}
        }
        None
    }

    fn branch(&mut self, test: &Value, targets: [BlockId; 2]) {
        self.demand(test);
        for (side, target) in targets.into_iter().enumerate() {
            if test.truth() != Some(side == 0) {
                let mut state = self.state.clone();
                test.check.iter().flat_map(|it| &it.0[side]).for_each(|facts| state.assume(facts));
                self.enter(target, &state);
            }
        }
    }

    pub(super) fn temp(&self, temp: Temp) -> Value {
        self.temps[temp.0].clone()
    }

    pub(super) fn step(&self, kind: StepKind) -> Trace {
        Trace::step(self.engine.resolver.site(self.node), kind)
    }

    /// Notes that the function would be understood better if these inputs were known.
    pub(super) fn demand(&mut self, value: &Value) {
        for data in value.data().filter(|it| it.origin.is_alias() && !it.origin.is_source()) {
            let demands = &mut self.summary.demands;
            if demands.len() < MAX_DEMANDS && !demands.contains(&data.origin) {
                demands.push(data.origin.clone());
            }
        }
    }

    pub(super) fn root(&self, root: Root, trace: Trace) -> Value {
        self.input(Data { origin: Origin::new(root), live: Mask::MAX, trace })
    }

    fn execute(&mut self, op: &Op<'a>) -> Value {
        match *op {
            Op::Constant(ref constant) => constant.clone().into(),
            Op::Unknown => Value::plain(),
            Op::Parameter(position) => {
                self.root(Root::Parameter(position), self.step(StepKind::Received))
            }
            Op::Receiver => self.root(Root::Receiver, Trace::default()),
            Op::Outer => self.root(Root::Outer, Trace::default()),
            Op::Read(variable) => self.state.get(variable.0).cloned().unwrap_or_else(Value::plain),
            Op::Write(variable, value) => {
                let value = self.stored(value).computed_under(&self.state.facts);
                self.state.set(variable.0, value);
                Value::default()
            }
            Op::Load(object, Selector::Fixed(key @ Key::Variable(variable))) => {
                let value = self.load(&self.temps[object.0], key);
                let is_unset = value
                    .data()
                    .any(|it| it.origin.root == Root::Outer && *it.origin.path == [key]);
                if is_unset { value.joined(&self.initial_sources(variable)) } else { value }
            }
            Op::Load(object, Selector::Fixed(key)) => self.load(&self.temps[object.0], key),
            Op::Load(object, Selector::Computed(key)) => {
                self.get(&self.temp(object), &self.temp(key))
            }
            Op::Reach(object, selector) => self.reach(&self.temp(object), selector),
            Op::Store(object, selector, value) => {
                let (object, value) = (self.temp(object), self.stored(value));
                match selector {
                    Selector::Fixed(key) => self.store(&object, key, &value, true),
                    Selector::Computed(key) => self.set(&object, &self.temp(key), &value),
                }
                object
            }
            Op::Object(class) => self.new_object(class.map(|it| self.engine.resolver.site(it))),
            Op::Declaration(declared) => {
                Atom::Declaration(self.engine.resolver.site(declared)).into()
            }
            Op::Address(value) => self.address(self.temp(value)),
            Op::Result(whole, position, count) => self.result(self.temp(whole), position, count),
            Op::Unary(operator, value) => self.unary(operator, self.temp(value)),
            Op::Binary(operator, left, right) => {
                self.binary(operator, self.temp(left), &self.temp(right))
            }
            Op::Apply(behaviour, ref operands) => self
                .behave(behaviour, &operands.iter().map(|&it| self.temp(it)).collect::<Vec<_>>()),
            Op::Call(ref call) => self.call(call),
            Op::Source(value, live, site) => {
                let source = Data {
                    origin: Origin::new(Root::Source(site)),
                    live,
                    trace: self.step(StepKind::Source),
                };
                let others = self.temp(value).map_data(|it| {
                    it.live &= if it.origin.is_source() { !live } else { Mask::MAX }
                });
                others.joined(&self.input(source))
            }
            Op::Sink(value, rules) => {
                self.sink(
                    &self.temp(value),
                    rules,
                    self.engine.resolver.site(self.node),
                    &Trace::default(),
                );
                Value::default()
            }
            Op::Clear(value, rules) => self.clear(self.temp(value), rules),
            Op::CheckedItem(items) => {
                let items = self.temp(items);
                let rules = self.cleared_by(&self.state.facts, &items, Key::Any);
                Value::plain().showing(true, &self.harmless(&items, rules))
            }
            Op::Assume(test) => {
                self.temp(test)
                    .check
                    .iter()
                    .flat_map(|it| &it.0[1])
                    .for_each(|it| self.state.assume(it));
                Value::default()
            }
            Op::Guard(result, ref checked, [if_false, if_true]) => {
                let checked =
                    checked.iter().fold(Value::default(), |all, it| all.joined(&self.temps[it.0]));
                self.temp(result)
                    .showing(false, &self.harmless(&checked, if_false))
                    .showing(true, &self.harmless(&checked, if_true))
            }
        }
    }

    fn stored(&self, value: Temp) -> Value {
        let value = self.temp(value);
        let is_parameter = self.node.parent().is_some_and(|it| it.kind() == Kind::Param);
        match self.node.kind() {
            _ if value.data().next().is_none() || is_parameter => value,
            Kind::Return => value.followed_by(&self.step(StepKind::Returned)),
            Kind::Bind | Kind::VariableRef | Kind::Member | Kind::Index => {
                value.followed_by(&self.step(StepKind::Stored))
            }
            _ => value,
        }
    }

    /// What an object holds is out of reach here, so only what is made from it can be cleared.
    pub(super) fn clear(&self, value: Value, rules: Mask) -> Value {
        let has_fields = |atom: &Atom| match atom {
            Atom::Object(id, _) => self.fields(&Holder::Object(*id)).next().is_some(),
            _ => false,
        };
        let value = match value.atoms.iter().any(has_fields) {
            true => Value { check: value.check.clone(), ..self.derive(&value) },
            false => value,
        };
        value.map_data(|it| it.live &= !rules)
    }

    fn reach(&mut self, object: &Value, selector: Selector) -> Value {
        let key = match selector {
            Selector::Fixed(key) => key,
            Selector::Computed(key) => self.key(object, &self.temp(key)),
        };
        let mut part = self.load(object, key);
        if part.atoms.iter().all(|it| Holder::of(it).is_none()) {
            part.add(Atom::Object(self.object_id(0), None));
            self.store(object, key, &part, true);
        }
        part
    }

    fn address(&mut self, value: Value) -> Value {
        if value.atoms.iter().any(|it| Holder::of(it).is_some()) {
            return value;
        }
        let pointer = self.new_object(None);
        self.store(&pointer, Key::Content, &value, true);
        pointer
    }

    /// A library's results are not told apart, except that the last is an error or a flag.
    fn result(&self, whole: Value, position: usize, count: usize) -> Value {
        let is_tuple = |atom: &Atom| self.length(&atom.clone().into()) == Some(count as i64);
        let (tuples, mut others): (Vec<_>, Vec<_>) = whole.atoms.into_iter().partition(is_tuple);
        if position + 1 == count && !others.is_empty() {
            others = vec![Atom::Plain];
        }
        let loaded = self.load(&tuples.into_iter().collect(), Key::Index(position as i64));
        loaded.joined(&Value { atoms: others.into(), check: whole.check })
    }

    fn unary(&mut self, operator: &str, mut value: Value) -> Value {
        // What is left of `a && b` or `a || b` when `a` decides it.
        let mut keep = |truth: bool| {
            value.atoms.retain(
                |it| !matches!(it, Atom::Constant(constant) if is_truthy(constant) != truth),
            );
            let mut check = super::checks::Check::of(&value);
            check.0[usize::from(!truth)] = None;
            check.0[usize::from(truth)].get_or_insert_default();
            Some(std::rc::Rc::new(check))
        };
        match operator {
            "&&" => Value { check: keep(false), ..value.map_data(|it| it.live = 0) },
            "||" => Value { check: keep(true), ..value },
            "??" => value,
            "!" => {
                self.demand(&value);
                value.negated()
            }
            "-" if value.constant().is_some() => {
                self.binary("-", Constant::Number(0.0).into(), &value)
            }
            _ => self.influence(&value),
        }
    }

    fn binary(&mut self, operator: &str, left: Value, right: &Value) -> Value {
        if let Some((a, b)) = left.constant().zip(right.constant()).filter(|_| operator != "??") {
            return ocr_index::fold(operator, a.clone(), b.clone())
                .map_or_else(Value::plain, Value::from);
        }
        match operator {
            "??" if left.constant().is_some_and(|it| *it != Constant::Null) => left,
            "??" | "||" => left.joined(right),
            "<" | "<=" | ">" | ">=" => {
                if right.constant().is_some() {
                    self.demand(&left);
                }
                Value::plain()
            }
            _ => self.behave(Behaviour::Derive, &[left, right.clone()]),
        }
    }
}
