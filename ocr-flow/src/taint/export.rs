//! Picks what a function's callers can see of its last state.

use ocr_ir::Key;
use rustc_hash::FxHashSet;

use super::cells::Holder;
use super::run::Run;
use super::state::State;
use super::summary::Summary;
use super::value::{Atom, Value};

/// Past this many writes, only those that hold taint are kept.
const MAX_IDLE_WRITES: usize = 24;
/// Past this many, taint is said to be somewhere in its object, and not in which field.
const MAX_WRITES: usize = 48;
/// Further objects become data that is made from all that they hold.
const MAX_OBJECTS: usize = 24;
/// In a cycle of calls a larger summary is widened, or each round would find more parts to list.
const MAX_EXACT_ENTRIES: usize = 100;

type Write<'w> = (&'w Holder, Key, &'w Value);

/// The results of a function that gives several are told apart, whatever else it writes.
fn is_result(returned: &Value, holder: &Holder, key: Key) -> bool {
    const MAX_RESULTS: i64 = 8;
    let is_holder = |it: &Atom| matches!(*it, Atom::Object(id, _) if *holder == Holder::Object(id));
    matches!(key, Key::Index(0..MAX_RESULTS) | Key::Length) && returned.atoms.iter().any(is_holder)
}

impl Run<'_> {
    /// A summary in a cycle that `was_widened` stays so.
    pub(super) fn finish(mut self, exit: Option<(State, Value)>, was_widened: bool) -> Summary {
        let (state, returned) = exit.unwrap_or_default();
        self.state = state;
        (self.summary.writes, self.summary.returned) = self.exported(&returned);
        if was_widened || self.may_widen && self.summary.entries() > MAX_EXACT_ENTRIES {
            self.widen(&returned);
        }
        Summary { checked: self.state.facts, steps: self.steps.get(), ..self.summary }
    }

    /// The writes and the result.
    fn exported(&self, returned: &Value) -> (Vec<(Holder, Key, Value)>, Value) {
        let writes = self.visible_writes(returned);
        let objects: FxHashSet<_> = writes.iter().map(|it| it.0).collect();
        let mut exported: Vec<(Holder, Key, Value)> = Vec::new();
        let merged = self.merged();
        for &(holder, key, value) in &writes {
            if exported.len() < MAX_WRITES
                || is_result(returned, holder, key)
                || matches!(holder, Holder::Input(it) if it.path.is_empty() && it.is_global())
            {
                exported.push((holder.clone(), key, self.leaving(value, &objects)));
                continue;
            }
            // The parts of one input share an entry, or there would be no end to them.
            let holder = &match holder {
                Holder::Input(part) => Holder::Input(part.outermost()),
                object => object.clone(),
            };
            let rest = self.load(value, Key::Rest).map_data(|it| {
                it.origin = it.origin.widened();
                it.doubt(&merged);
            });
            let rest = Value::from_iter(rest.atoms).joined(&Atom::Untouched.into());
            match exported[MAX_WRITES..]
                .iter_mut()
                .find(|it| it.0 == *holder && it.1 == Key::Content)
            {
                Some((_, _, content)) => _ = content.join(&rest),
                None => exported.push((holder.clone(), Key::Content, rest)),
            }
        }
        (exported, self.leaving(returned, &objects))
    }

    /// The writes into inputs, and into the objects that those or the result hold.
    pub(super) fn visible_writes(&self, returned: &Value) -> Vec<Write<'_>> {
        let written = self.written_fields();
        let (mut own, mut found): (Vec<_>, Vec<_>) =
            written.filter(|it| self.is_news(it)).partition(|it| self.is_own_variable(it));
        let (mut writes, mut reached) = (Vec::new(), Vec::new());
        let mut waiting = vec![returned];
        loop {
            for write in found.drain(..) {
                if writes.len() < MAX_IDLE_WRITES
                    || is_result(returned, write.0, write.1)
                    || self.may_be_tainted(write.2)
                {
                    waiting.insert(0, write.2);
                    writes.push(write);
                }
            }
            let Some(value) = waiting.pop() else { return writes };
            for atom in &value.atoms {
                match *atom {
                    // A closure that leaves the function takes its variables along.
                    Atom::Declaration(_) => found.append(&mut own),
                    Atom::Object(id, _)
                        if reached.len() < MAX_OBJECTS && !reached.contains(&id) =>
                    {
                        if let Some((holder, _)) =
                            self.cells.fields.get_key_value(&Holder::Object(id))
                        {
                            reached.push(id);
                            found.extend(self.fields(holder).map(|(key, it)| (holder, key, it)));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    /// Whether it is a write into an input, and tells the caller something.
    fn is_news(&self, &(holder, _, value): &Write<'_>) -> bool {
        let Holder::Input(origin) = holder else { return false };
        let is_known = |it: &Atom| !matches!(it, Atom::Plain | Atom::Untouched);
        !origin.is_source()
            && (value.atoms.iter().any(is_known)
                || self.context.interest.covers(origin)
                || origin.is_global())
    }

    fn is_own_variable(&self, &(holder, key, _): &Write<'_>) -> bool {
        let variable = match holder {
            Holder::Input(origin) => *origin.path.first().unwrap_or(&key),
            Holder::Object(_) => key,
        };
        matches!(variable, Key::Captured { function, .. } if function == self.id || self.world.encloses(self.id, function))
    }

    /// A value as the caller gets it, which knows only the fields of `objects`.
    pub(super) fn leaving(&self, value: &Value, objects: &FxHashSet<&Holder>) -> Value {
        let mut left = Value::default();
        for atom in &value.atoms {
            match *atom {
                Atom::Object(id, class) if !objects.contains(&Holder::Object(id)) => {
                    let held = self.load(&atom.clone().into(), Key::Rest);
                    held.data().for_each(|it| _ = left.add(Atom::Data(it.clone())));
                    // Objects of one type that hold nothing are all alike.
                    left.add(
                        class.map_or(Atom::Plain, |it| Atom::Object(ocr_index::digest(it), class)),
                    );
                }
                _ => _ = left.add(atom.clone()),
            }
        }
        Value { check: value.check.clone(), ..left }
    }
}
