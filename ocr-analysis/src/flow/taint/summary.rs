//! What a function does, as its callers see it, and how a caller puts its own arguments in.

use std::cell::RefCell;
use std::rc::Rc;

use ocr_index::Resolver;
use ocr_uast::{Constant, Kind, Node};
use rustc_hash::FxHashMap;

use super::checks::{Check, Facts};
use super::heap::Holder;
use super::interest::Interest;
use super::origin::{Origin, Root};
use super::run::Run;
use super::state::State;
use super::trace::Trace;
use super::value::{Atom, Data, Value};
use crate::flow::Sites;
use crate::flow::{Flow, Key, Site, Step, StepKind};

const MAX_WRITES: usize = 32;

/// What a caller knows of a function's inputs.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Context {
    pub(super) interest: Interest,
    /// The values of those that the function branches on or calls.
    pub(crate) known: Vec<(Origin, Known)>,
}

impl Context {
    pub(crate) fn new(interest: Interest) -> Self {
        Context { interest, known: Vec::new() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Known {
    Constant(Literal),
    Declarations(Vec<Site>),
    /// An object of one of these types.
    Instance(Vec<Site>),
}

/// A constant that can be a key.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Literal {
    Text(String),
    Bits(u64),
    Boolean(bool),
    Null,
}

impl Literal {
    pub(super) fn new(constant: &Constant) -> Self {
        match constant {
            Constant::Text(text) => Literal::Text(text.clone()),
            Constant::Number(number) => Literal::Bits(number.to_bits()),
            Constant::Boolean(truth) => Literal::Boolean(*truth),
            _ => Literal::Null,
        }
    }

    pub(super) fn get(&self) -> Constant {
        match self {
            Literal::Text(text) => Constant::Text(text.clone()),
            Literal::Bits(bits) => Constant::Number(f64::from_bits(*bits)),
            Literal::Boolean(truth) => Constant::Boolean(*truth),
            Literal::Null => Constant::Null,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Arrival {
    pub(super) data: Data,
    pub(super) sink: Site,
}

impl Arrival {
    pub(crate) fn resolve<'a>(&self, resolver: &Resolver<'a>) -> Option<Flow<'a>> {
        let steps = self.data.trace.steps().into_iter().chain([(self.sink, StepKind::Sink)]);
        let steps = steps.map(|(site, kind)| Some(Step { node: resolver.node_at(site)?, kind }));
        Some(Flow { rules: self.data.live, steps: steps.collect::<Option<_>>()? })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Summary {
    /// The sources that reach a sink in it.
    pub(crate) flows: Vec<Arrival>,
    /// The inputs that do.
    pub(super) sinks: Vec<Arrival>,
    pub(super) returned: Value,
    pub(super) thrown: Value,
    /// The fields of its inputs, and of the objects that leave it.
    writes: Vec<(Holder, Key, Value)>,
    /// What has been checked whenever it returns.
    checked: Facts,
    pub(super) demands: Vec<Origin>,
}

impl Summary {
    /// Grows for as long as a cycle of calls has not settled.
    pub(crate) fn size(&self) -> usize {
        let values = self.writes.iter().map(|(_, _, it)| it).chain([&self.returned, &self.thrown]);
        self.flows.len() + self.sinks.len() + values.flat_map(Value::data).count()
    }

    /// Whether its callers get taint from it that they did not give it.
    pub(crate) fn hands_out_source(&self, rules: u64, resolver: &Resolver<'_>) -> bool {
        let is_global =
            |holder: &Holder| matches!(holder, Holder::Input(origin) if origin.root == Root::Outer);
        let written = self.writes.iter().filter(|it| !is_global(&it.0)).map(|it| &it.2);
        let mut data = written.chain([&self.returned]).flat_map(Value::data);
        data.any(|it| it.live & rules != 0 && outlives_call(it, resolver))
    }

    pub(crate) fn outline(&self) -> String {
        let place = |origin: &Origin| {
            let root = Some(origin.root).filter(|_| !origin.is_source());
            let path = origin
                .path
                .iter()
                .filter(|it| !matches!(it, Key::Variable(_) | Key::Captured(_) | Key::Piece(_)));
            format!("{root:?}{:?}", path.collect::<Vec<_>>())
        };
        let data = |what: &str, it: &Data| format!("{what} {} {}", place(&it.origin), it.live);
        let held = self.writes.iter().flat_map(|(_, _, it)| it.data()).chain(self.returned.data());
        let shown = self.returned.check.iter().flat_map(|it| it.0.iter().enumerate());
        let facts =
            shown.filter_map(|(side, it)| Some((side, it.as_ref()?))).chain([(2, &self.checked)]);
        let mut lines: Vec<String> = facts
            .flat_map(|(side, it)| {
                it.0.iter().map(move |(origin, rules)| format!("{side} {} {rules}", place(origin)))
            })
            .chain(self.sinks.iter().map(|it| data("sink", &it.data)))
            .chain(held.filter(|it| it.live != 0).map(|it| data("out", it)))
            .collect();
        lines.sort();
        lines.join("\n")
    }
}

/// A parameter is a source only until a call shows what it really gets.
fn outlives_call(data: &Data, resolver: &Resolver<'_>) -> bool {
    matches!(data.origin.root, Root::Source(site) if resolver.node_at(site).is_some_and(|it| it.kind() != Kind::Param))
}

/// The values that a caller gives to a function's inputs.
pub(super) struct Inputs {
    pub(super) receiver: Value,
    pub(super) parameters: Vec<Value>,
    pub(super) passed: Trace,
    /// The parts that have been looked up. A summary asks for the same few again and again.
    pub(super) parts: RefCell<FxHashMap<Origin, Value>>,
}

impl<'a> Run<'_, '_, 'a> {
    pub(super) fn finish(mut self, function: Node<'a>, exit: Option<(State, Value)>) -> Summary {
        let Some((state, returned)) = exit else { return self.summary };
        self.state = state;
        let is_own = |key: Key| {
            let resolver = self.engine.resolver;
            matches!(key, Key::Captured(site) if resolver.node_at(site).is_some_and(|it| function.contains(it)))
        };
        let is_news = |(holder, _, value): &(&Holder, Key, &Value)| {
            let is_known = |it: &Atom| !matches!(it, Atom::Plain | Atom::Untouched);
            value.atoms.iter().any(is_known)
                || matches!(holder, Holder::Input(origin) if self.context.interest.covers(origin) || origin.root == Root::Outer)
        };
        let is_outside =
            |holder: &Holder| matches!(holder, Holder::Input(origin) if !origin.is_source());
        let written = || {
            self.cells
                .places
                .iter()
                .filter_map(|(holder, key)| Some((holder, *key, self.field(holder, *key)?)))
        };
        let (own, mut writes): (Vec<_>, Vec<_>) = written().filter(|it| is_outside(it.0) && is_news(it)).partition(|(holder, key, _)| {
            is_own(*key) || matches!(holder, Holder::Input(origin) if origin.path.first().is_some_and(|it| is_own(*it)))
        });
        let (mut own, mut reached) = (Some(own), Vec::new());
        let mut waiting: Vec<&Value> = writes.iter().map(|it| it.2).chain([&returned]).collect();
        while let Some(value) = waiting.pop().filter(|_| writes.len() < MAX_WRITES) {
            let before = writes.len();
            for atom in &value.atoms {
                match atom {
                    // A closure that leaves the function takes its variables along.
                    Atom::Declaration(_) => writes.extend(own.take().into_iter().flatten()),
                    &Atom::Object(id, _) if !reached.contains(&id) => {
                        reached.push(id);
                        writes.extend(written().filter(|it| *it.0 == Holder::Object(id)));
                    }
                    _ => {}
                }
            }
            waiting.extend(writes[before..].iter().map(|it| it.2));
        }
        let is_empty = |atom: &Atom| matches!(*atom, Atom::Object(id, None) if !writes.iter().any(|it| *it.0 == Holder::Object(id)));
        let tidy = |value: &Value| {
            let atoms =
                value.atoms.iter().map(|it| if is_empty(it) { Atom::Plain } else { it.clone() });
            Value { check: value.check.clone(), ..atoms.collect() }
        };
        let exported = writes
            .iter()
            .take(MAX_WRITES)
            .map(|(holder, key, value)| ((*holder).clone(), *key, tidy(value)));
        let (writes, returned) = (exported.collect(), tidy(&returned));
        Summary { writes, returned, checked: self.state.facts, ..self.summary }
    }

    /// The taint that a file's own statements leave in one of its variables.
    pub(super) fn initial_sources(&self, variable: Site) -> Value {
        let declaration = self
            .engine
            .resolver
            .node_at(variable)
            .filter(|it| it.enclosing(Kind::Function).is_none());
        let file = declaration.map(|it| it.tree().root()).filter(|it| {
            self.engine.resolver.site(*it) != self.site && self.engine.has_sources(*it)
        });
        let summary = file.map(|it| self.engine.summary(it, Context::default()));
        let written = summary
            .iter()
            .flat_map(|it| &it.writes)
            .filter(|(_, key, _)| *key == Key::Variable(variable));
        written
            .flat_map(|(_, _, it)| it.data())
            .filter(|it| it.origin.is_source())
            .cloned()
            .map(Atom::Data)
            .collect()
    }

    /// What an input of the callee is here.
    pub(super) fn actual(&self, origin: &Origin, inputs: &Inputs) -> Value {
        let mut parts = inputs.parts.borrow_mut();
        parts.entry(origin.clone()).or_insert_with(|| self.look_up(origin, inputs)).clone()
    }

    fn look_up(&self, origin: &Origin, inputs: &Inputs) -> Value {
        let root = match origin.root {
            Root::Parameter(position) => {
                inputs.parameters.get(usize::from(position)).cloned().unwrap_or_default()
            }
            Root::Receiver => inputs.receiver.clone(),
            Root::Outer | Root::Source(_) => self.root(Root::Outer, Trace::default()),
        };
        let is_empty = |value: &Value| matches!(*value.atoms, [] | [Atom::Plain]);
        origin
            .path
            .iter()
            .fold(root, |value, &key| if is_empty(&value) { value } else { self.load(&value, key) })
    }

    fn substitute_data(&self, data: &Data, inputs: &Inputs) -> Value {
        if data.origin.is_source() {
            if !outlives_call(data, self.engine.resolver) {
                return Value::plain();
            }
            return self.input(Data {
                trace: data.trace.then(&self.step(StepKind::Result)),
                ..data.clone()
            });
        }
        let onward = inputs.passed.then(&data.trace);
        let actual = self.actual(&data.origin, inputs);
        let actual = if data.live == u64::MAX { actual } else { self.clear(actual, !data.live) };
        actual.followed_by(&onward)
    }

    fn substitute_facts(&self, facts: &Facts, inputs: &Inputs) -> Facts {
        let mut here = Facts::default();
        for (origin, rules) in facts.0.iter().filter(|(it, _)| !it.is_source()) {
            here.extend(&self.harmless(&self.actual(origin, inputs), *rules));
        }
        here
    }

    fn substitute(&self, value: &Value, inputs: &Inputs) -> Value {
        let mut here = Value::default();
        for atom in &value.atoms {
            match atom {
                Atom::Data(data) => here.join(&self.substitute_data(data, inputs)),
                &Atom::Object(id, class) => here.add(Atom::Object(self.object_id(id), class)),
                other => here.add(other.clone()),
            };
        }
        if let Some(check) = &value.check {
            let sides = [0, 1]
                .map(|side| check.0[side].as_ref().map(|it| self.substitute_facts(it, inputs)));
            here.check = Some(Rc::new(Check(sides)));
        }
        here
    }

    /// Does here what the callee does, and gives its result.
    pub(super) fn apply(&mut self, callee: &Summary, inputs: &Inputs) -> Value {
        self.engine.spend((callee.sinks.len() + callee.writes.len()) as u64);
        for Arrival { data, sink } in &callee.sinks {
            let onward = inputs.passed.then(&data.trace);
            self.sink(&self.actual(&data.origin, inputs), data.live, *sink, &onward);
        }
        let (returned, thrown) =
            (self.substitute(&callee.returned, inputs), self.substitute(&callee.thrown, inputs));
        let checked = self.substitute_facts(&callee.checked, inputs);
        let writes = callee.writes.iter().map(|(holder, key, value)| {
            let object = match holder {
                Holder::Object(id) => Atom::Object(self.object_id(*id), None).into(),
                Holder::Input(origin) => self.actual(origin, inputs),
            };
            (object, *key, self.substitute(value, inputs))
        });
        for (object, key, mut value) in writes.collect::<Vec<_>>() {
            let before = value.atoms.len();
            value.atoms.retain(|it| !matches!(it, Atom::Untouched));
            self.store(&object, key, &value, value.atoms.len() == before);
        }
        self.thrown.join(&thrown);
        self.state.assume(&checked);
        returned
    }
}
