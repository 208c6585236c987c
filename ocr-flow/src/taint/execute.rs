//! What each instruction gives.

use std::sync::Arc;

use ocr_index::Site;
use ocr_ir::{Cause, Key, Literal, Op, Selector, Temp};
use ocr_uast::Behaviour;

use super::cells::Holder;
use super::origin::{Origin, Root};
use super::run::Run;
use super::trace::Trace;
use super::value::{Atom, Data, Value};
use crate::marks::{Marks, Rules};
use crate::path::StepKind;

/// Past this many possibilities, a variable forgets the objects that hold nothing.
const MAX_EMPTY_OBJECTS: usize = 5;

impl Run<'_> {
    pub(super) fn root(&self, root: Root, trace: Trace) -> Value {
        self.input(Data::new(Origin::new(root), Rules::MAX, trace))
    }

    pub(super) fn execute(&mut self, op: &Op) -> Value {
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
            Op::Load(object, Selector::Fixed(key @ Key::Variable { file, .. })) => {
                let value = self.load(&self.temps[object.0], key);
                let is_unset = value
                    .data()
                    .any(|it| it.origin.root == Root::Outer && *it.origin.path == [key]);
                if is_unset { value.joined(&self.initial_sources(file.file(), key)) } else { value }
            }
            Op::Load(object, Selector::Fixed(key)) => self.load(&self.temps[object.0], key),
            Op::Load(object, Selector::Computed(key)) => {
                let entry = self.get(&self.temp(object), &self.temp(key));
                self.entry_under(entry, key)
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
            Op::Object(class) => self.new_object(class),
            Op::Declaration(declared) => Atom::Declaration(declared).into(),
            Op::Address(value) => self.address(self.temp(value)),
            Op::Result(whole, position, count) => self.result(self.temp(whole), position, count),
            Op::Unary(operator, value) => self.unary(operator, self.temp(value)),
            Op::Binary(operator, left, right) => {
                self.binary(operator, self.temp(left), &self.temp(right))
            }
            Op::Apply(behaviour, ref operands) => self
                .behave(behaviour, &operands.iter().map(|&it| self.temp(it)).collect::<Vec<_>>()),
            Op::Call(ref call) => self.call(call),
            Op::Slice(whole, cut) => self.part(&self.temp(whole), &[], cut),
            Op::Scalar(value) => self.clear(self.temp(value), !self.options.any_value),
            Op::Watch { value, first, is_parameter } => {
                let site = Site { code: self.id, offset: first };
                let root =
                    if is_parameter { Root::SourceParameter(site) } else { Root::Source(site) };
                self.watch(self.temp(value), root)
            }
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
            Op::WatchCall(result, ref operands) => self.guard(self.temp(result), operands),
        }
    }

    pub(super) fn marks_of(&self, value: Temp) -> Marks {
        self.marks.get(&self.body.instructions[value.0].offset).copied().unwrap_or_default()
    }

    fn watch(&mut self, mut value: Value, root: Root) -> Value {
        let marks = self.marks_of(Temp(self.position));
        if marks.sources != 0 {
            let source = Data::new(Origin::new(root), marks.sources, self.step(StepKind::Source));
            let others = value.map_data(|it| {
                it.live &= if it.origin.is_source() { !marks.sources } else { Rules::MAX }
            });
            value = others.joined(&self.input(source));
        }
        if marks.sanitizers != 0 {
            value = self.clear(value, marks.sanitizers);
        }
        if marks.sinks != 0 {
            self.sink(&value, marks.sinks, self.site(), &Trace::default());
        }
        value
    }

    fn guard(&mut self, result: Value, operands: &[Temp]) -> Value {
        let Marks { guards, refusals, .. } = self.marks_of(Temp(self.position));
        if guards | refusals == 0 {
            return result;
        }
        let checked =
            operands.iter().fold(Value::default(), |all, it| all.joined(&self.temps[it.0]));
        // A call that is both shows as much by returning at all.
        self.state.assume(&self.harmless(&checked, guards & refusals));
        result
            .showing(false, &self.harmless(&checked, refusals))
            .showing(true, &self.harmless(&checked, guards))
    }

    fn stored(&self, value: Temp) -> Value {
        let mut value = self.temp(value);
        let mut empty = 0;
        value.atoms.retain(|atom| {
        let is_empty = matches!(*atom, Atom::Object(id, None) if !self.cells.fields.contains_key(&Holder::Object(id)));
        empty += usize::from(is_empty);
        !is_empty || empty <= MAX_EMPTY_OBJECTS
    });
        match self.body.instructions[self.position].cause {
            _ if value.data().next().is_none() => value,
            Cause::Return => value.followed_by(&self.step(StepKind::Returned)),
            Cause::Assignment => value.followed_by(&self.step(StepKind::Stored)),
            Cause::Other => value,
        }
    }

    /// What an object holds is out of reach here, so only what is made from it can be cleared.
    pub(super) fn clear(&self, value: Value, rules: Rules) -> Value {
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
        // Each `return` makes a tuple of its own, which has no length on the other paths.
        let is_tuple = |atom: &Atom| {
            let length = Holder::of(atom).and_then(|it| self.field(&it, Key::Length));
            matches!(atom, Atom::Object(..))
                && length
                    .is_some_and(|it| it.constants().any(|it| it.as_number() == Some(count as f64)))
        };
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
                |it| !matches!(it, Atom::Constant(constant) if constant.is_truthy() != truth),
            );
            let mut check = value.outcomes();
            check.0[usize::from(!truth)] = None;
            check.0[usize::from(truth)].get_or_insert_default();
            Some(Arc::new(check))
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
                self.binary("-", Literal::Number(0.0).into(), &value)
            }
            _ => self.influence(&value),
        }
    }

    fn binary(&mut self, operator: &str, left: Value, right: &Value) -> Value {
        if let Some((a, b)) = left.constant().zip(right.constant()).filter(|_| operator != "??") {
            return a.fold(operator, b).map_or_else(Value::plain, Value::from);
        }
        match operator {
            "??" if left.constant().is_some_and(|it| *it != Literal::Null) => left,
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
