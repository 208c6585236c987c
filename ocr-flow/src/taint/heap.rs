//! Reads and writes the fields of objects, whether they were made here or passed in.

use std::cell::Cell;
use std::hash::BuildHasher;

use ocr_index::CodeId;
use ocr_ir::{Key, Literal};
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use super::cells::Holder;
use super::context::Known;
use super::origin::Origin;
use super::run::{COMPARISONS_PER_STEP, Run};
use super::trace::Trace;
use super::value::{Atom, Data, Value};
use crate::path::StepKind;

/// Further entries of an object count as stored under unknown keys, unless they hold taint.
const MAX_FIELDS: usize = 48;
const MAX_IDLE_PATH: usize = 3;

impl Run<'_> {
    /// The fields of `holder` that have been written on the current path.
    pub(super) fn fields(&self, holder: &Holder) -> impl Iterator<Item = (Key, &Value)> {
        let cells = self.cells.fields.get(holder).into_iter().flatten();
        cells.filter_map(|&(key, cell)| Some((key, self.state.get(cell)?)))
    }

    /// The same for all holders, in the order of their first writes.
    pub(super) fn written_fields(&self) -> impl Iterator<Item = (&Holder, Key, &Value)> {
        let cells = self.cells.places.iter().zip(self.body.variables..);
        cells.filter_map(|((holder, key), cell)| Some((holder, *key, self.state.get(cell)?)))
    }

    pub(super) fn field(&self, holder: &Holder, key: Key) -> Option<&Value> {
        self.fields(holder).find(|(it, _)| *it == key).map(|(_, value)| value)
    }

    pub(super) fn put(
        &mut self,
        holder: &Holder,
        mut key: Key,
        mut value: Value,
        mut replaces: bool,
    ) {
        let known = self.cells.fields.get(holder).map_or(&[][..], Vec::as_slice);
        self.spend(known.len() as u64 / 16);
        if matches!(key, Key::Name(_) | Key::Index(_))
            && known.len() >= MAX_FIELDS
            && known.iter().all(|(it, _)| *it != key)
            && (matches!(key, Key::Index(_)) || !self.may_be_tainted(&value))
        {
            (key, replaces) = (Key::Any, false);
        }
        let fields = self.cells.fields.entry(holder.clone()).or_default();
        if fields.is_empty() && matches!(holder, Holder::Input(_)) {
            self.cells.inputs.push(holder.clone());
        }
        let cell =
            fields.iter().find(|(it, _)| *it == key).map(|(_, cell)| *cell).unwrap_or_else(|| {
                self.cells.places.push((holder.clone(), key));
                let cell = self.body.variables + self.cells.places.len() - 1;
                fields.push((key, cell));
                cell
            });
        if !replaces {
            value = self
                .state
                .get(cell)
                .cloned()
                .unwrap_or_else(|| Atom::Untouched.into())
                .joined(&value);
        }
        self.spend_on(&value);
        self.state.set(cell, value);
    }

    pub(super) fn store(&mut self, object: &Value, key: Key, value: &Value, replaces: bool) {
        let holders: Vec<_> = object.atoms.iter().filter_map(Holder::of).collect();
        let replaces = replaces && holders.len() == 1 && !matches!(key, Key::Any | Key::Keys);
        for holder in holders {
            let is_many =
                matches!(&holder, Holder::Input(origin) if origin.path.contains(&Key::Any));
            if key == Key::Content {
                let named = self
                    .fields(&holder)
                    .map(|(key, _)| key)
                    .filter(|it| matches!(it, Key::Name(_)));
                for field in named.collect::<Vec<_>>() {
                    self.put(&holder, field, self.load(value, field), false);
                }
            }
            self.put(&holder, key, value.clone(), replaces && !is_many);
        }
    }

    /// An object that stands for all that this instruction makes. `inner` tells a callee's apart.
    pub(super) fn object_id(&self, inner: u64) -> u64 {
        FxBuildHasher.hash_one((self.id, self.position, inner))
    }

    pub(super) fn new_object(&mut self, class: Option<CodeId>) -> Value {
        let id = self.object_id(0);
        self.put(&Holder::Object(id), Key::Length, Literal::Number(0.0).into(), true);
        Atom::Object(id, class).into()
    }

    /// How many items a list has, if that is always the same.
    pub(super) fn length(&self, list: &Value) -> Option<i64> {
        let [Atom::Object(id, _)] = *list.atoms else { return None };
        Some(self.field(&Holder::Object(id), Key::Length)?.constant()?.as_number()? as i64)
    }

    pub(super) fn key(&mut self, object: &Value, key: &Value) -> Key {
        self.demand(key);
        match key.constant() {
            Some(Literal::Text(name)) => Key::name(name),
            Some(&Literal::Number(at)) if at >= 0.0 => Key::Index(at as i64),
            Some(&Literal::Number(back)) => {
                self.length(object).map_or(Key::Any, |it| Key::Index(it + back as i64))
            }
            _ => Key::Any,
        }
    }

    /// An input as this run knows it: a constant or a function, if its context says so.
    pub(super) fn input(&self, mut data: Data) -> Value {
        match self.context.known.iter().find(|(origin, _)| *origin == data.origin) {
            Some((_, Known::Constant(constant))) => constant.clone().into(),
            Some((_, Known::Declarations(sites))) => {
                sites.iter().copied().map(Atom::Declaration).collect()
            }
            _ => {
                data.is_of_interest = self.context.interest.covers(&data.origin);
                data.learn(&self.state.facts);
                Value::from(Atom::Data(data)).map_data(|_| ())
            }
        }
    }

    pub(super) fn load(&self, object: &Value, key: Key) -> Value {
        match key {
            Key::Joined => {
                let mut joined = Value::plain();
                self.walk(object, &|it| it == Key::Content, &mut |it| {
                    joined.add(Atom::Data(it.child(key)));
                });
                let has_fields = |it: Holder| {
                    self.fields(&it).any(|(key, _)| !matches!(key, Key::Content | Key::Length))
                };
                if object.atoms.iter().filter_map(Holder::of).any(has_fields) {
                    joined
                        .join(&self.derive(object).map_data(|it| it.origin = it.origin.child(key)));
                }
                joined
            }
            Key::Derived | Key::Piece(_) => {
                self.derive(object).map_data(|it| it.origin = it.origin.child(key))
            }
            Key::Normalized => {
                let mut path = Value::plain();
                self.walk(object, &|_| true, &mut |it| _ = path.add(Atom::Data(it.child(key))));
                path.map_data(|it| it.live &= !self.options.verbatim_only)
            }
            Key::Rest => {
                let mut rest = Value::plain();
                self.flatten(object, &mut |it| _ = rest.add(Atom::Data(self.part_of(&it, key))));
                rest
            }
            _ => self.load_through(object, key, true),
        }
    }

    fn load_through(&self, object: &Value, key: Key, follows_content: bool) -> Value {
        let mut found = Value::default();
        self.spend(object.atoms.len() as u64);
        for atom in &object.atoms {
            let holder = Holder::of(atom);
            let fields = || holder.iter().flat_map(|it| self.fields(it));
            let is_list = || fields().any(|(it, _)| matches!(it, Key::Index(_) | Key::Any));
            if key == Key::Each && !matches!(atom, Atom::Data(_)) && !is_list() {
                found.add(atom.clone());
                continue;
            }
            let is_overridden = || {
                fields().any(|(it, value)| {
                    it == key && !value.atoms.iter().any(|it| matches!(it, Atom::Untouched))
                })
            };
            let mut is_set = false;
            for (field, value) in fields() {
                let is_read = match (key, field) {
                    (_, Key::Length) => false,
                    (Key::Name(_), Key::Content) if is_overridden() => false,
                    (_, Key::Content) if follows_content && key != Key::Content => {
                        found.join(&self.load_through(value, key, false));
                        false
                    }
                    (Key::Keys, _) | (_, Key::Keys | Key::Content) => key == field,
                    // Code that stores under computed names rarely means the one that is read by name.
                    (Key::Name(_), Key::Any) => false,
                    (Key::Any | Key::Each, _) | (_, Key::Any) => true,
                    _ => key == field,
                };
                if is_read {
                    is_set |=
                        key == field && !value.atoms.iter().any(|it| matches!(it, Atom::Untouched));
                    found.join(value);
                }
            }
            match (atom, key) {
                _ if is_set && key != Key::Any => false,
                // Deep inside an input that holds no taint, nothing is of interest.
                (Atom::Data(data), _)
                    if data.origin.path.len() >= MAX_IDLE_PATH && !data.is_of_interest =>
                {
                    found.add(Atom::Plain)
                }
                (Atom::Data(data), _) if data.origin.is_source() => {
                    let is_field = matches!(key, Key::Name(_));
                    let lost = self.options.verbatim_only
                        | if is_field { self.refinements.fieldless } else { 0 };
                    found.join(
                        &self.input(Data { live: data.live & !lost, ..self.part_of(data, key) }),
                    )
                }
                (Atom::Data(data), _) => found.join(&self.input(self.part_of(data, key))),
                (Atom::Constant(Literal::Text(text)), Key::Index(at)) => {
                    let character = text
                        .chars()
                        .nth(at as usize)
                        .map(|it| Literal::text(it.encode_utf8(&mut [0; 4])));
                    found.add(character.map_or(Atom::Plain, Atom::Constant))
                }
                _ => found.add(Atom::Plain),
            };
        }
        self.spend_on(&found);
        found.atoms.retain(|it| !matches!(it, Atom::Untouched));
        found
    }

    /// Something made from `value` and from all that it holds.
    pub(super) fn derive(&self, value: &Value) -> Value {
        let mut derived = Value::plain();
        self.flatten(value, &mut |data| {
            let live = data.live & !self.options.verbatim_only;
            if live != 0 {
                derived.add(Atom::Data(Data { live, ..data.child(Key::Derived) }));
            }
        });
        derived
    }

    /// A field of something that was made from a whole object may have nothing to do with the data.
    fn part_of(&self, data: &Data, key: Key) -> Data {
        let mut part = data.child(key);
        if data.is_flattened && matches!(key, Key::Name(_) | Key::Rest) {
            part.doubt(&Trace::step(self.site(), StepKind::Mixed));
        }
        part
    }

    /// Visits all the data in `value`, and marks what stood in a named field.
    fn flatten(&self, value: &Value, visit: &mut dyn FnMut(Data)) {
        let has_names = Cell::new(false);
        let mut unnamed = SmallVec::<[Origin; 4]>::new();
        let is_unnamed = |key| {
            let is_name = matches!(key, Key::Name(_));
            has_names.set(has_names.get() || is_name);
            !is_name
        };
        self.walk(value, &is_unnamed, &mut |it| {
            unnamed.push(it.origin.clone());
            visit(it.clone());
        });
        if has_names.get() {
            self.walk(value, &|_| true, &mut |it| {
                if !unnamed.contains(&it.origin) {
                    visit(Data { is_flattened: true, ..it.clone() });
                }
            });
        }
    }

    /// Visits the data in `value`, and in those of its fields that `enters` says yes to.
    pub(super) fn walk(
        &self,
        value: &Value,
        enters: &dyn Fn(Key) -> bool,
        visit: &mut dyn FnMut(&Data),
    ) {
        let (mut waiting, mut seen) = (Vec::new(), FxHashSet::default());
        let mut first = Some(value);
        while let Some(value) = first.take().or_else(|| waiting.pop()) {
            self.spend(1 + value.atoms.len() as u64 / 2);
            value.data().filter(|it| it.is_tainted()).for_each(&mut *visit);
            for holder in value.atoms.iter().filter_map(Holder::of) {
                let may_hold = match holder {
                    Holder::Object(_) => self.cells.fields.contains_key(&holder),
                    Holder::Input(_) => !self.cells.inputs.is_empty(),
                };
                if !may_hold || seen.contains(&holder) {
                    continue;
                }
                let is_below = |other: &&Holder| match (&holder, other) {
                    (Holder::Input(outer), Holder::Input(inner)) => {
                        outer != inner
                            && outer.covers(inner)
                            && enters(inner.path[outer.path.len()])
                    }
                    _ => false,
                };
                let inputs = match holder {
                    Holder::Input(_) => self.cells.inputs.as_slice(),
                    Holder::Object(_) => &[],
                };
                self.spend(inputs.len() as u64 / COMPARISONS_PER_STEP);
                let below = inputs.iter().filter(is_below);
                let fields = std::iter::once(&holder).chain(below).flat_map(|it| self.fields(it));
                waiting.extend(fields.filter(|(key, _)| enters(*key)).map(|(_, value)| value));
                seen.insert(holder.clone());
            }
        }
    }
}
