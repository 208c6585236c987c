//! Does in a caller what a summary says, with the caller's own arguments.

use std::cell::RefCell;
use std::sync::Arc;

use ocr_index::CodeId;
use ocr_ir::Key;
use rustc_hash::FxHashMap;

use super::cells::Holder;
use super::context::Context;
use super::facts::{Check, Facts};
use super::interest::NEARBY_CALLS;
use super::origin::{Origin, Root};
use super::run::Run;
use super::summary::{Arrival, Summary};
use super::trace::Trace;
use super::value::{Atom, Data, Value};
use crate::path::StepKind;

/// The values that a caller gives to a function's inputs.
pub(super) struct Inputs {
    pub(super) receiver: Value,
    pub(super) parameters: Vec<Value>,
    pub(super) passed: Trace,
    /// The parts that have been looked up. A summary asks for the same few again and again.
    pub(super) parts: RefCell<FxHashMap<Origin, Value>>,
}

impl Run<'_> {
    /// The taint that a file's own statements leave in one of its variables.
    pub(super) fn initial_sources(&self, file: CodeId, variable: Key) -> Value {
        if file == self.id || !self.world.has_sources(file) {
            return Value::default();
        }
        let summary = self.world.summary(file, &Context::default());
        let written = summary.writes.iter().filter(|(_, key, _)| *key == variable);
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
            _ => self.root(Root::Outer, Trace::default()),
        };
        let is_empty = |value: &Value| matches!(*value.atoms, [] | [Atom::Plain]);
        origin
            .path
            .iter()
            .fold(root, |value, &key| if is_empty(&value) { value } else { self.load(&value, key) })
    }

    fn substitute_data(&self, data: &Data, inputs: &Inputs) -> Value {
        match data.origin.root {
            Root::SourceParameter(_) => return Value::plain(),
            Root::Source(_) => return self.handed_up(data),
            _ => {}
        }
        let onward = inputs.passed.then(&data.trace);
        let actual = self.actual(&data.origin, inputs);
        let actual = if data.live == u64::MAX { actual } else { self.clear(actual, !data.live) };
        actual.map_data(|it| it.is_flattened |= data.is_flattened).followed_by(&onward)
    }

    /// A source of the callee, as it comes out of the running call.
    fn handed_up(&self, data: &Data) -> Value {
        let exits = data.exits.saturating_add(u8::from(!self.body.is_dispatch));
        let spent = if exits > NEARBY_CALLS { self.options.nearby_only } else { 0 };
        let trace = data.trace.then(&self.step(StepKind::Result));
        self.input(Data { trace, exits, live: data.live & !spent, ..data.clone() })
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
        self.spend_on(&here);
        if let Some(check) = &value.check {
            let sides = [0, 1]
                .map(|side| check.0[side].as_ref().map(|it| self.substitute_facts(it, inputs)));
            here.check = Some(Arc::new(Check(sides)));
        }
        here
    }

    /// Does here what the callee does, and gives its result.
    pub(super) fn apply(&mut self, callee: &Summary, inputs: &Inputs) -> Value {
        self.spend((callee.sinks.len() + callee.writes.len()) as u64);
        self.summary.cut = self.summary.cut.or(callee.cut);
        self.may_widen |= callee.is_estimate || callee.is_widened;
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
