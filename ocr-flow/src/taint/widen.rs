//! Makes a summary small, for a large cycle of calls: the fields of an object count as one.
//!
//! No taint is lost. Data whose fields were merged says so on its path.

use ocr_index::Site;
use ocr_ir::Key;
use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::Holder;
use super::origin::Origin;
use super::run::Run;

use super::summary::Arrival;
use super::trace::Trace;
use super::value::{Atom, Data, Value};
use crate::marks::Rules;
use crate::path::StepKind;

impl Run<'_> {
    /// The step that says where fields were merged.
    pub(super) fn merged(&self) -> Trace {
        Trace::step(Site { code: self.id, offset: 0 }, StepKind::Merged)
    }

    pub(super) fn widen(&mut self, returned: &Value) {
        let merged = &self.merged();
        self.summary.writes = self.widened_writes(returned, merged);
        self.summary.returned = self.widened_result(returned, merged);
        self.summary.thrown = widen(std::mem::take(&mut self.summary.thrown), merged);
        widen_sinks(&mut self.summary.sinks, merged);
        self.summary.is_widened = true;
    }

    /// One write for each input and each variable that gets taint.
    fn widened_writes(&self, returned: &Value, merged: &Trace) -> Vec<(Holder, Key, Value)> {
        let mut writes: Vec<(Holder, Key, Value)> = Vec::new();
        for (holder, key, value) in self.visible_writes(returned) {
            let Holder::Input(part) = holder else { continue };
            let held = self.load(value, Key::Rest).map_data(|it| it.doubt(merged));
            if held.data().next().is_none() {
                continue;
            }
            let (whole, key) = match part.is_global() {
                true if part.path.is_empty() => (part.clone(), key),
                true => (part.outermost(), Key::Content),
                false => (Origin::new(part.root), Key::Content),
            };
            let (whole, held) = (Holder::Input(whole), widen(held, merged));
            match writes.iter_mut().find(|it| it.0 == whole && it.1 == key) {
                Some((_, _, content)) => _ = content.join(&held),
                None => writes.push((whole, key, held.joined(&Atom::Untouched.into()))),
            }
        }
        writes
    }

    /// The objects in it become data that is made from all that they hold.
    fn widened_result(&self, returned: &Value, merged: &Trace) -> Value {
        let is_object = |it: &Atom| matches!(it, Atom::Object(..));
        let (objects, others): (Vec<_>, Vec<_>) =
            returned.atoms.iter().cloned().partition(is_object);
        let held = self.leaving(&Value::from_iter(objects), &FxHashSet::default());
        let atoms = others.into_iter().chain(held.map_data(|it| it.doubt(merged)).atoms);
        widen(Value { atoms: atoms.collect(), check: returned.check.clone() }, merged)
    }
}

fn widen_sinks(sinks: &mut Vec<Arrival>, merged: &Trace) {
    let mut arrived: FxHashMap<_, Rules> = FxHashMap::default();
    sinks.retain_mut(|Arrival { data, sink }| {
        widen_data(data, merged);
        let known = arrived.entry((*sink, data.origin.clone())).or_default();
        data.live &= !*known;
        *known |= data.live;
        data.live != 0
    });
}

fn widen(value: Value, merged: &Trace) -> Value {
    let Value { atoms, check } = value.map_data(|it| widen_data(it, merged));
    Value { check, ..Value::from_iter(atoms) }
}

fn widen_data(data: &mut Data, merged: &Trace) {
    if data.is_tainted() && !data.origin.is_source() && !data.origin.path.is_empty() {
        if data.origin.is_field() {
            data.doubt(merged);
        }
        data.origin = data.origin.widened();
    }
}
